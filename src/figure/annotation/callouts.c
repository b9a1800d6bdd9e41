/* Places labels. Each tries many positions around its cell, and takes the one that hides the least.
 * A leader is the line from a label's box to its cell. */
#include "figure/annotation/pointers.h"

#include "base/maths.h"
#include "figure/layer/layers.h"

enum {
    ANGLES = 16,
    RINGS = 14,
    RINGS_OVER_NUMBERS = 20,
    SAMPLES = 6,
    MOST_REVISED = 60,
    REVISIONS = 6,
    MOST_ROWS = 3
};

static const double best_leader = 1.3; /* a multiple of the type size */

/* The penalties that score a label's position. For comparison, each type size of extra leader
 * length costs 1. */
static const double label_cost = 10000;
static const double cell_cost = 1000;
static const double number_cost = 600; /* the label hides a number */
static const double crossing_cost = 200;
static const double passing_cost = 40; /* a leader runs over another label or its cell */
static const double detail_cost = 14;

/* How much is lost if a cell is hidden, from 0 for bare floor to 3 for a number. */
static double detail_at(const gg_panel *panel, gg_point cell)
{
    gg_symbol symbol = gg_result_symbol(panel->result, cell);
    if (panel->result->terrain.is_board &&
        (gg_letter_layer_at(panel, cell) || gg_tile_at(panel->result, cell).kind == GG_TILE_LETTER))
        return 3;
    if (gg_letter_layer_at(panel, cell) ||
        (panel->view->is_busy && panel->view->is_busy(panel, cell)))
        return panel->field.is_typed || panel->has_values ? 3 : 1;
    if (symbol == ' ' || symbol == '.' || symbol == '@')
        return 0;
    return symbol == '#' ? 0.15 : 0.6;
}

/* Whether the grid has room for its labels, without hiding much. */
static bool is_roomy(const gg_panel *panel, size_t labels)
{
    enum { SIDE = 12 };
    gg_rect window = panel->window;
    double detail = 0;
    GG_EACH_POINT (at, ((gg_rect){0, 0, SIDE, SIDE}))
        detail +=
            detail_at(panel, (gg_point){window.x + (int)((at.x + 0.5) * window.width / SIDE),
                                        window.y + (int)((at.y + 0.5) * window.height / SIDE)});
    return window.height > 8 && gg_rect_area(window) >= 40 * (int64_t)labels &&
           detail < SIDE * SIDE * 1.2;
}

/* Makes room for a label with a side, as far as it would stand outside the grid. */
static void allow_for_side(const gg_panel *panel, const gg_pointer *label, gg_extent box,
                           gg_axes_spec spec, gg_sides *sides)
{
    gg_rect window = panel->window;
    gg_point cell = {label->block.x, label->block.y};
    gg_point way = gg_offset(label->side);
    gg_transform transform = gg_transform_of(&(gg_viewport){.window = window,
                                                            .pitch = spec.pitch,
                                                            .is_flipped = panel->style->flips,
                                                            .tiling = panel->result->tiling,
                                                            .edges = panel->table.edges});
    gg_vector at = gg_cell_middle(&transform, cell);
    gg_vector size = gg_panel_size(panel);
    at.x += panel->table.headers.x * spec.pitch.x;
    at.y += panel->table.headers.y * spec.pitch.y;
    double leader = fmin(spec.pitch.x, spec.pitch.y) * 0.6 + (best_leader + 0.4) * spec.type_size;
    gg_vector low = {at.x + way.x * leader + (way.x - 1) * box.width / 2,
                     at.y + way.y * leader + (way.y - 1) * box.height / 2};
    if (gg_rect_contains(window, cell))
        *sides = (gg_sides){fmax(sides->left, -low.x), fmax(sides->top, -low.y),
                            fmax(sides->right, low.x + box.width - size.x * spec.pitch.x),
                            fmax(sides->bottom, low.y + box.height - size.y * spec.pitch.y)};
}

/* The labels that may have to stand in one margin. */
typedef struct crowd {
    double length, depth; /* of all of them along the margin, and of the deepest across it */
} crowd;

static void join_crowd(crowd *labels, double length, double depth, double size)
{
    labels->length += length + size;
    labels->depth = fmax(labels->depth, depth + size * 0.8);
}

/* The depth of a margin that holds the labels in a few rows. */
static double margin_for(crowd labels, double room)
{
    return labels.depth * fmin(ceil(labels.length / fmax(room, 1)), MOST_ROWS);
}

/* A label may not hide a number, so with --values it may have to go all the way to the margin. */
static gg_sides room_beside_numbers(const gg_panel *panel, gg_axes_spec spec)
{
    const gg_pointer_list *labels = &panel->pointers->labels;
    double size = spec.type_size;
    gg_vector grid = {gg_panel_size(panel).x * spec.pitch.x, gg_panel_size(panel).y * spec.pitch.y};
    crowd top = {0};
    crowd bottom = {0};
    crowd left = {0};
    crowd right = {0};
    for (size_t i = 0; i < labels->count; i++) {
        const gg_pointer *label = &labels->items[i];
        if (label->side == GG_STILL)
            continue;
        gg_extent box = gg_measure_label(panel, label->text, size, gg_label_wrap(size, INFINITY));
        gg_point way = gg_offset(label->side);
        if (way.y != 0)
            join_crowd(way.y < 0 ? &top : &bottom, fmin(box.width, grid.x - size), box.height,
                       size);
        else
            join_crowd(way.x < 0 ? &left : &right, fmin(box.height, grid.y - size), box.width,
                       size);
    }
    return (gg_sides){.left = margin_for(left, grid.y),
                      .top = margin_for(top, grid.x),
                      .right = margin_for(right, grid.y),
                      .bottom = margin_for(bottom, grid.x)};
}

gg_label_room gg_measure_labels(const gg_panel *panel, gg_axes_spec spec)
{
    const gg_pointer_list *labels = &panel->pointers->labels;
    double size = spec.type_size;
    gg_label_room room = {.least_width = 0};
    if (panel->has_values)
        room.sides = room_beside_numbers(panel, spec);
    double margin = 0;
    for (size_t i = 0; i < labels->count; i++) {
        const gg_pointer *label = &labels->items[i];
        gg_extent box = gg_measure_label(panel, label->text, size, gg_label_wrap(size, INFINITY));
        if (label->side != GG_STILL) {
            allow_for_side(panel, label, box, spec, &room.sides);
        } else if (!label->is_inside) {
            room.least_width =
                fmax(room.least_width, (box.width + size) * (labels->count > 2 ? 2 : 1));
            margin = fmax(margin, box.height + size * 0.8);
        }
    }
    if (margin > 0 && !is_roomy(panel, labels->count)) {
        room.sides.top = fmax(room.sides.top, margin);
        room.sides.bottom = fmax(room.sides.bottom, margin);
    }
    return room;
}

typedef struct placer {
    const gg_panel *panel;
    const gg_slot *slot;
    const gg_pointer_list *labels;
    gg_callout *callouts;
    gg_rect room;
    double unit; /* the type size, or 2 pixels in half blocks */
    /* For each label, the bounding box of its cell. Once the label is placed, this also covers its
     * leader and box. It is empty for a label that the others ignore. */
    gg_rect *extents;
    bool *is_placed;
    gg_vector ways[ANGLES];   /* the directions that a leader may take */
    size_t *near, near_count; /* the labels that the candidate boxes could touch */
} placer;

static bool overlap(gg_rect a, gg_rect b, int gap)
{
    return a.x < b.x + b.width + gap && b.x < a.x + a.width + gap && a.y < b.y + b.height + gap &&
           b.y < a.y + a.height + gap;
}

static gg_rect cell_around(const placer *place, gg_vector centre, double share)
{
    int half = (int)fmax(place->slot->viewport.scale * share / 2, place->unit / 3);
    return gg_rect_expand((gg_rect){(int)centre.x, (int)centre.y, 0, 0}, half + 1);
}

static bool leader_touches(const gg_callout *callout, gg_rect box)
{
    gg_vector start = gg_leader_start(callout);
    gg_vector run = gg_minus(callout->target, start);
    gg_rect span = {(int)fmin(start.x, callout->target.x), (int)fmin(start.y, callout->target.y),
                    (int)fabs(run.x) + 1, (int)fabs(run.y) + 1};
    double aside =
        (box.x + box.width / 2.0 - start.x) * run.y - (box.y + box.height / 2.0 - start.y) * run.x;
    return overlap(span, box, 0) &&
           2 * fabs(aside) <= box.width * fabs(run.y) + box.height * fabs(run.x);
}

/* Whether the ends of one leader lie on opposite sides of another. */
static bool straddles(const gg_callout *leader, const gg_callout *line)
{
    gg_vector run = gg_minus(gg_leader_start(line), line->target);
    gg_vector first = gg_minus(gg_leader_start(leader), line->target);
    gg_vector second = gg_minus(leader->target, line->target);
    return gg_cross(run, first) * gg_cross(run, second) < 0;
}

/* Estimates how much detail a box would hide, by sampling what is under it. */
static double detail_under(const placer *place, gg_rect box)
{
    const gg_viewport *viewport = &place->slot->viewport;
    double sum = 0;
    GG_EACH_POINT (sample, ((gg_rect){0, 0, 2 * SAMPLES, SAMPLES / 2})) {
        gg_point at = {box.x + box.width * sample.x / (2 * SAMPLES - 1),
                       box.y + box.height * sample.y / (SAMPLES / 2 - 1)};
        gg_point cell = gg_cell_under(viewport, at);
        if (gg_rect_contains(viewport->window, cell))
            sum += detail_at(place->panel, cell);
        else if (gg_rect_contains(place->slot->with_axes, at))
            sum += 4;
    }
    return sum / (SAMPLES * SAMPLES);
}

/* With --values, a label hides no number, and as little else as it can, even if it has a side. */
static double cost_of_numbers(const placer *place, gg_rect box)
{
    const gg_panel *panel = place->panel;
    const gg_viewport *viewport = &place->slot->viewport;
    gg_writing writing = {panel, viewport, .margin = place->unit / 2};
    if (!panel->has_values)
        return 0;
    if (gg_touches_writing(&writing, (gg_vector){box.x, box.y},
                           (gg_vector){box.x + box.width, box.y + box.height}))
        return number_cost;
    return detail_cost * detail_under(place, box);
}

static double cost_of_others(const placer *place, size_t index, const gg_callout *callout,
                             double limit)
{
    double cost = 0;
    gg_rect extent = gg_rect_union(callout->box, cell_around(place, callout->target, 1));
    for (size_t nth = 0; nth < place->near_count && cost < limit; nth++) {
        size_t i = place->near[nth];
        if (!overlap(extent, place->extents[i], (int)place->unit + 2))
            continue;
        const gg_callout *other = &place->callouts[i];
        if (overlap(callout->box, cell_around(place, other->target, 1), 0))
            cost += cell_cost * (i == index ? 5 : 1);
        else if (gg_distance(callout->target, other->target) > 0 &&
                 leader_touches(callout, cell_around(place, other->target, 0.6)))
            cost += passing_cost;
        if (i == index || !place->is_placed[i])
            continue;
        if (overlap(callout->box, other->box, (int)(place->unit * 0.3)))
            cost += label_cost;
        else if (straddles(callout, other) && straddles(other, callout))
            cost += crossing_cost;
        else if (leader_touches(callout, other->box) || leader_touches(other, callout->box))
            cost += 2 * passing_cost;
    }
    return cost;
}

static double cost_of_pointers(const placer *place, gg_rect box)
{
    const gg_viewport *viewport = &place->slot->viewport;
    const gg_pointers *pointers = place->panel->pointers;
    gg_point corner = gg_cell_under(
        viewport, (gg_point){box.x, viewport->is_flipped ? box.y + box.height : box.y});
    gg_rect cells = {corner.x, corner.y, (int)ceil(box.width / viewport->pitch.x + 0.5),
                     (int)ceil(box.height / viewport->pitch.y + 0.5)};
    for (size_t i = 0; i < pointers->marks.count; i++)
        if (overlap(cells, pointers->marks.items[i].block, 0))
            return detail_cost / 2;
    size_t steps_left = 1000; /* so that a long path does not slow every label */
    for (size_t i = 0; i < pointers->paths.count; i++) {
        const gg_point_list *route = &pointers->paths.items[i].route;
        for (size_t step = 1; step < route->count && steps_left > 0; step++, steps_left--) {
            gg_point from = route->points[step - 1];
            gg_point to = route->points[step];
            if (leader_touches(&(gg_callout){{from.x, from.y, 0, 0}, {to.x, to.y}}, cells))
                return detail_cost;
        }
    }
    return 0;
}

/* Moves `box` beyond the point `at` in the direction `dir`, with its nearest side or corner on the
 * point. Then clamps the box to the room for labels. */
static gg_rect box_beyond(const placer *place, gg_rect box, gg_vector at, gg_vector dir)
{
    gg_rect room = place->room;
    double x = at.x + box.width * (gg_clamp(dir.x * 1.5, -1, 1) - 1) / 2;
    double y = at.y + box.height * (gg_clamp(dir.y * 1.5, -1, 1) - 1) / 2;
    box.x = (int)fmax(fmin(x, room.x + room.width - box.width), room.x);
    box.y = (int)fmax(fmin(y, room.y + room.height - box.height), room.y);
    return box;
}

/* Finds the candidate boxes for one length of leader, and lists the nearby labels in `place->near`.
 * Returns how many boxes there are. */
static int find_boxes(placer *place, size_t index, double leader, gg_rect boxes[ANGLES])
{
    const gg_callout *callout = &place->callouts[index];
    gg_heading side = place->labels->items[index].side;
    int count = side == GG_STILL ? ANGLES : 1;
    /* Labels that share a margin may need to lean, to either side of the way that they were given.
     */
    static const int leans[] = {0, 1, -1, 2, -2};
    if (side != GG_STILL && place->panel->has_values)
        count = GG_COUNT(leans);
    gg_rect area = cell_around(place, callout->target, 1);
    for (int i = 0; i < count; i++) {
        gg_vector dir = side == GG_STILL ? place->ways[i] : gg_direction(side);
        if (side != GG_STILL && i > 0)
            dir = gg_normalised(gg_along(dir, gg_perpendicular(dir), leans[i] * 0.4));
        gg_vector at = gg_along(callout->target, dir,
                                place->slot->viewport.scale * 0.6 + leader * place->unit);
        boxes[i] = box_beyond(place, callout->box, at, dir);
        area = gg_rect_union(area, boxes[i]);
    }
    place->near_count = 0;
    for (size_t i = 0; i < place->labels->count; i++)
        if (overlap(area, place->extents[i], (int)place->unit + 2) && place->extents[i].width > 0)
            place->near[place->near_count++] = i;
    return count;
}

/* The cost of the `nth` of find_boxes's boxes. The sum stops once it reaches `limit`. */
static double cost_of(const placer *place, size_t index, const gg_callout *tried, int nth,
                      double limit)
{
    bool has_side = place->labels->items[index].side != GG_STILL;
    double length =
        gg_distance(gg_leader_start(tried), tried->target) - place->slot->viewport.scale * 0.6;
    double cost = best_leader + fabs(length / place->unit - best_leader);
    if (has_side)
        cost += nth > 0 ? passing_cost / 2 : 0; /* it leans */
    else /* prefer diagonal leaders, which cannot be mistaken for lines of the grid */
        cost += nth % 4 == 0 ? 0 : 0.5;
    /* Most places in a crowd are taken, which is the quickest thing to find out. */
    for (size_t i = 0; i < place->near_count && cost < limit && limit < label_cost; i++)
        if (place->near[i] != index &&
            overlap(tried->box, place->callouts[place->near[i]].box, 0) &&
            place->is_placed[place->near[i]])
            return limit;
    cost += cost < limit ? cost_of_others(place, index, tried, limit - cost) : 0;
    cost += cost < limit && !has_side ? detail_cost * detail_under(place, tried->box) : 0;
    cost += cost < limit ? cost_of_numbers(place, tried->box) : 0;
    cost += cost < limit && !has_side ? cost_of_pointers(place, tried->box) : 0;
    return cost;
}

/* Moves a label to its cheapest position, and returns the cost of that position. One that was given
 * a side goes no further than it must to clear the other labels and any numbers. */
static double place_callout(placer *place, size_t index)
{
    gg_callout *callout = &place->callouts[index];
    gg_callout tried = *callout;
    double least = INFINITY;
    double leader = best_leader;
    int rings = place->panel->has_values ? RINGS_OVER_NUMBERS : RINGS;
    for (int ring = 0; ring < rings && leader < least; ring++) {
        gg_rect boxes[ANGLES];
        int count = find_boxes(place, index, leader, boxes);
        for (int i = 0; i < count; i++) {
            tried.box = boxes[i];
            double cost = cost_of(place, index, &tried, i, least);
            if (cost < least) {
                least = cost;
                callout->box = tried.box;
            }
        }
        leader = leader * 1.3 + 0.8;
    }
    place->extents[index] = gg_rect_union(cell_around(place, callout->target, 1), callout->box);
    place->is_placed[index] = true;
    return least;
}

/* Once a label has had to cover another, later labels of its cell would fare no better. They go
 * beside it without a search, which keeps the work in bounds. */
static void give_up_on_cell(placer *place, size_t index)
{
    gg_callout *callouts = place->callouts;
    gg_vector start = gg_leader_start(&callouts[index]);
    for (size_t i = 0; i < place->labels->count; i++) {
        if (!place->is_placed[i] && place->extents[i].width > 0 &&
            gg_distance(callouts[i].target, callouts[index].target) == 0) {
            callouts[i].box =
                box_beyond(place, callouts[i].box, start, gg_minus(start, callouts[i].target));
            place->extents[i].width = 0;
        }
    }
}

/* Places the labels that have a side, and then the others from the one at `first`. Returns the
 * greatest cost. */
static double place_in_turn(placer *place, size_t first)
{
    const gg_pointer_list *labels = place->labels;
    double worst = 0;
    for (size_t turn = 0, count = labels->count; count > 0 && turn < 2 * count; turn++) {
        size_t i = (first + turn) % count;
        if (place->extents[i].width == 0 ||
            (labels->items[i].side == GG_STILL) != (turn >= labels->count))
            continue;
        double cost = place_callout(place, i);
        worst = fmax(worst, cost);
        if (cost >= label_cost && labels->count > MOST_REVISED)
            give_up_on_cell(place, i);
    }
    return worst;
}

/* An early label may take the only good place for a later one. So a few labels are placed again,
 * each knowing where the others are, and then afresh in another order. */
static double place_all(placer *place)
{
    size_t count = place->labels->count;
    double worst = place_in_turn(place, 0);
    for (size_t again = 1;
         again < 2 * (size_t)REVISIONS && worst >= 2 * passing_cost && count <= MOST_REVISED;
         again++) {
        for (size_t i = 0; i < count && again % 2 == 0; i++)
            place->is_placed[i] = false;
        worst = place_in_turn(place, again / 2 * (count / REVISIONS + 1));
    }
    return worst;
}

gg_status gg_place_callouts(gg_panel *panel, const gg_slot *slot, gg_report *report)
{
    const gg_pointer_list *labels = &panel->pointers->labels;
    gg_pointer_layout *pointing = panel->pointing;
    double size = panel->type_size;
    placer place = {.panel = panel, .slot = slot, .labels = labels, .room = slot->room};
    if (labels->count == 0)
        return GG_OK;
    place.unit = gg_is_half_blocks(panel) ? panel->style->character.y : size;
    if (!gg_is_half_blocks(panel))
        place.room = gg_rect_expand(slot->room, -(int)(size / 3));
    GG_TRY(GG_ALLOCATE(&panel->pool, pointing->callouts, labels->count));
    place.callouts = pointing->callouts;
    GG_TRY(GG_ALLOCATE(&panel->pool, place.extents, labels->count));
    GG_TRY(GG_ALLOCATE(&panel->pool, place.is_placed, labels->count));
    GG_TRY(GG_ALLOCATE(&panel->pool, place.near, labels->count));
    for (int i = 0; i < ANGLES; i++)
        place.ways[i] = gg_unit_vector((double)i / ANGLES - 0.125);
    pointing->wrap_width = gg_label_wrap(size, place.room.width);
    gg_pen pen = gg_viewport_pen(&slot->viewport);
    for (size_t i = 0; i < labels->count; i++) {
        const gg_pointer *label = &labels->items[i];
        gg_point cell = {label->block.x, label->block.y};
        gg_extent extent = gg_measure_label(panel, label->text, size, pointing->wrap_width);
        if (!gg_rect_contains(slot->viewport.window, cell)) {
            gg_note(report, GG_AT_STATEMENT(label->statement->position),
                    "labels of cells that are not shown are left out");
        } else if (!label->is_inside) {
            pointing->callouts[i] =
                (gg_callout){{0, 0, gg_max((int)extent.width, 1), (int)extent.height},
                             gg_cell_centre(&pen, cell, 0)};
            place.extents[i] = cell_around(&place, pointing->callouts[i].target, 1);
        }
    }
    if (place_all(&place) >= crossing_cost)
        gg_warn(report, GG_AT_OPTION("label"),
                "there is no room to keep every label clear; a larger --cell-size or --margin "
                "would help");
    return GG_OK;
}
