/* Places and draws labels. Each label tries many positions around its cell, and takes the position
 * that hides the least. A leader is the line from a label's box to its cell. */
#include "figure/annotation/pointers.h"

#include "base/maths.h"
#include "scene/font.h"

#include <math.h>

enum { ANGLES = 16, RINGS = 12, SAMPLES = 6 };

/* These are multiples of the type size. */
static const double longest_line = 20;
static const double leading = 1.65;
static const double padding = 0.6;
static const double best_leader = 1.3;

/* The penalties that score a label's position. For comparison, each type size of extra leader
 * length costs 1. */
static const double label_cost = 10000;
static const double cell_cost = 1000;
static const double crossing = 30;
static const double detail_cost = 14;

static gg_extent measure(const gg_font *font, const char *text, double size, double width)
{
    gg_extent extent = {0, (2 * padding + 1 - leading) * size * gg_line_spacing(font)};
    for (char line[GG_LONGEST_LINE]; *text;) {
        extent.height += leading * size * gg_line_spacing(font);
        gg_wrap_line(font, &text, size, width, line);
        extent.width = fmax(extent.width, gg_text_width(font, line, size));
    }
    return (gg_extent){ceil(extent.width + 2.4 * padding * size), ceil(extent.height)};
}

gg_extent gg_measure_labels(const gg_pointer_layout *pointing, const gg_panel *panel,
                            double type_size)
{
    gg_rect window = panel->window;
    const gg_pointer_list *labels = &pointing->pointers->labels;
    gg_extent most = {0};
    for (size_t i = 0; i < labels->count; i++) {
        gg_extent own =
            measure(panel->font, labels->items[i].text, type_size, longest_line * type_size);
        most = (gg_extent){fmax(most.width, (own.width + type_size) * (labels->count > 2 ? 2 : 1)),
                           fmax(most.height, own.height + type_size * 0.5)};
    }
    /* If the grid is large for the number of labels, the labels fit over it and need no extra
     * height. */
    bool is_roomy = window.height > 8 && gg_rect_area(window) >= 40 * (int64_t)labels->count;
    return (gg_extent){most.width, is_roomy ? 0 : most.height};
}

typedef struct placer {
    const gg_panel *panel;
    const gg_viewport *viewport;
    gg_pointer_layout *pointing;
    gg_rect room;
    double unit; /* the type size, or 2 pixels in half blocks */
    /* For each label, the bounding box of its cell. Once the label is placed, this also covers its
     * leader and box. */
    gg_rect *extents;
    size_t *near, near_count; /* the labels that the candidate boxes could touch */
} placer;

static gg_vector nearest_in(gg_rect box, gg_vector to)
{
    return (gg_vector){gg_clamp(to.x, box.x, box.x + box.width),
                       gg_clamp(to.y, box.y, box.y + box.height)};
}

static double distance_between(gg_vector a, gg_vector b)
{
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

static bool overlap(gg_rect a, gg_rect b, int gap)
{
    return a.x < b.x + b.width + gap && b.x < a.x + a.width + gap && a.y < b.y + b.height + gap &&
           b.y < a.y + a.height + gap;
}

static gg_rect cell_around(const placer *place, gg_vector centre)
{
    int half = (int)fmax(place->viewport->scale / 2, place->unit / 3);
    return gg_rect_expand((gg_rect){(int)centre.x, (int)centre.y, 0, 0}, half + 1);
}

static bool leader_crosses(const gg_callout *callout, gg_rect box)
{
    gg_vector start = nearest_in(callout->box, callout->target);
    gg_vector run = {callout->target.x - start.x, callout->target.y - start.y};
    gg_rect span = {(int)fmin(start.x, callout->target.x), (int)fmin(start.y, callout->target.y),
                    (int)fabs(run.x) + 1, (int)fabs(run.y) + 1};
    double aside =
        (box.x + box.width / 2.0 - start.x) * run.y - (box.y + box.height / 2.0 - start.y) * run.x;
    return overlap(span, box, 0) &&
           2 * fabs(aside) <= box.width * fabs(run.y) + box.height * fabs(run.x);
}

/* Estimates how much detail a box would hide, by sampling the cells under it. Bare floor scores 0,
 * and so does empty space outside the grid. Walls, other characters, the view's lines and the axes
 * score more, up to 1. */
static double detail_under(const placer *place, gg_rect box)
{
    const gg_viewport *viewport = place->viewport;
    const gg_panel *panel = place->panel;
    double sum = 0;
    GG_EACH_POINT (sample, ((gg_rect){0, 0, 2 * SAMPLES, SAMPLES / 2})) {
        gg_point at = {box.x + box.width * sample.x / (2 * SAMPLES - 1),
                       box.y + box.height * sample.y / (SAMPLES / 2 - 1)};
        gg_point cell = gg_cell_under(viewport, at);
        if (!gg_rect_contains(viewport->window, cell)) {
            sum += panel->has_axes && (cell.x < viewport->window.x || cell.y < viewport->window.y)
                       ? 1
                       : 0;
            continue;
        }
        gg_symbol symbol = gg_result_symbol(panel->result, cell);
        bool is_busy = panel->view->is_busy && panel->view->is_busy(panel, cell);
        sum += is_busy                                           ? 1
               : symbol == ' ' || symbol == '.' || symbol == '@' ? 0
               : symbol == '#'                                   ? 0.15
                                                                 : 0.6;
    }
    return sum / (SAMPLES * SAMPLES);
}

static double cost_of_others(const placer *place, size_t index, const gg_callout *own, double limit)
{
    const gg_pointer_layout *pointing = place->pointing;
    double cost = 0;
    for (size_t nth = 0; nth < place->near_count && cost < limit; nth++) {
        size_t i = place->near[nth];
        const gg_callout *other = &pointing->callouts[i];
        cost += overlap(own->box, cell_around(place, other->target), 0)
                    ? cell_cost * (i == index ? 5 : 1)
                    : 0;
        if (i < index)
            cost += overlap(own->box, other->box, (int)(place->unit * 0.3)) ? label_cost
                    : leader_crosses(own, other->box) || leader_crosses(other, own->box) ? crossing
                                                                                         : 0;
    }
    return cost;
}

static double cost_of_pointers(const placer *place, gg_rect box)
{
    const gg_viewport *viewport = place->viewport;
    const gg_pointers *pointers = place->pointing->pointers;
    gg_point corner = gg_cell_under(viewport, (gg_point){box.x, box.y});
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
            if (leader_crosses(&(gg_callout){{from.x, from.y, 0, 0}, {to.x, to.y}}, cells))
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

/* Finds the candidate boxes for one length of leader, and lists the nearby labels in
 * `place->near`. */
static void find_boxes(placer *place, size_t index, double leader, gg_rect boxes[ANGLES])
{
    const gg_callout *own = &place->pointing->callouts[index];
    gg_rect area = place->extents[index];
    for (int i = 0; i < ANGLES; i++) {
        gg_vector dir = gg_unit_vector((double)i / ANGLES - 0.125);
        gg_vector at =
            gg_along(own->target, dir, place->viewport->scale * 0.6 + leader * place->unit);
        boxes[i] = box_beyond(place, own->box, at, dir);
        area = gg_rect_union(area, boxes[i]);
    }
    place->near_count = 0;
    for (size_t i = 0; i < place->pointing->pointers->labels.count; i++)
        if (overlap(area, place->extents[i], (int)place->unit + 2) && place->extents[i].width > 0)
            place->near[place->near_count++] = i;
}

/* Moves a label to its cheapest position, and returns the cost of that position. */
static double place_callout(placer *place, size_t index)
{
    gg_callout *own = &place->pointing->callouts[index];
    gg_callout tried = *own;
    double least = INFINITY;
    double leader = best_leader;
    for (int ring = 0; ring < RINGS && leader < least; ring++) {
        gg_rect boxes[ANGLES];
        find_boxes(place, index, leader, boxes);
        for (int i = 0; i < ANGLES; i++) {
            tried.box = boxes[i];
            double length = distance_between(nearest_in(tried.box, own->target), own->target) -
                            place->viewport->scale * 0.6;
            /* Prefer diagonal leaders, which cannot be mistaken for lines of the grid. */
            double cost = best_leader + fabs(length / place->unit - best_leader) +
                          (i % 4 == 0 ? 0 : 0.5) + detail_cost * detail_under(place, tried.box);
            cost += cost < least ? cost_of_others(place, index, &tried, least) : 0;
            cost += cost < least ? cost_of_pointers(place, tried.box) : 0;
            if (cost < least) {
                least = cost;
                own->box = tried.box;
            }
        }
        leader = leader * 1.3 + 0.8;
    }
    place->extents[index] = gg_rect_union(place->extents[index], own->box);
    return least;
}

/* Once a label has had to cover another, later labels of its cell would fare no better. They go
 * under it without a search, which keeps the work in bounds. */
static void place_all(placer *place, gg_report *report)
{
    gg_callout *callouts = place->pointing->callouts;
    size_t count = place->pointing->pointers->labels.count;
    for (size_t i = 0; i < count; i++) {
        double cost = place->extents[i].width > 0 ? place_callout(place, i) : 0;
        if (cost >= cell_cost)
            gg_warn(report, NULL,
                    "there is no room to keep every label clear; a larger --cell-size or --margin "
                    "would help");
        for (size_t later = i + 1; later < count && cost >= label_cost; later++) {
            gg_callout *other = &callouts[later];
            if (other->box.width > 0 && distance_between(other->target, callouts[i].target) == 0) {
                other->box =
                    box_beyond(place, other->box, nearest_in(callouts[i].box, other->target),
                               (gg_vector){callouts[i].box.x - other->target.x,
                                           callouts[i].box.y - other->target.y});
                place->extents[later].width = 0;
            }
        }
    }
}

gg_status gg_place_callouts(gg_panel *panel, const gg_slot *slot, gg_pointer_layout *pointing,
                            gg_report *report)
{
    const gg_pointer_list *labels = &pointing->pointers->labels;
    bool is_blocks = gg_is_half_blocks(panel);
    double size = pointing->type_size;
    placer place = {panel, &slot->viewport, pointing,
                    gg_rect_expand(slot->room, is_blocks ? 0 : -(int)(size / 3)),
                    .unit = is_blocks ? 2 : size};
    if (labels->count == 0)
        return GG_OK;
    GG_TRY(GG_ALLOCATE(&panel->pool, pointing->callouts, labels->count));
    GG_TRY(GG_ALLOCATE(&panel->pool, place.extents, labels->count));
    GG_TRY(GG_ALLOCATE(&panel->pool, place.near, labels->count));
    pointing->wrap_width = fmin(longest_line * size, place.room.width - 2.4 * padding * size);
    gg_pen pen = gg_viewport_pen(&slot->viewport);
    for (size_t i = 0; i < labels->count; i++) {
        const gg_pointer *label = &labels->items[i];
        gg_point cell = {label->block.x, label->block.y};
        gg_extent extent = is_blocks
                               ? (gg_extent){gg_columns_of(label->text), 3}
                               : measure(panel->font, label->text, size, pointing->wrap_width);
        if (!gg_rect_contains(slot->viewport.window, cell)) {
            gg_note(report, NULL, "labels of cells that are not shown are left out");
            continue;
        }
        pointing->callouts[i] =
            (gg_callout){{0, 0, gg_max((int)extent.width, 1), (int)extent.height},
                         gg_cell_centre(&pen, cell, 0)};
        place.extents[i] = cell_around(&place, pointing->callouts[i].target);
    }
    place_all(&place, report);
    return GG_OK;
}

static void draw_box(const gg_pen *pen, gg_ink ink, gg_rect box, double inset, double rounding)
{
    gg_vector low = {box.x + inset + rounding, box.y + inset + rounding};
    gg_vector high = {box.x + box.width - inset - rounding, box.y + box.height - inset - rounding};
    const gg_vector corners[] = {low, {high.x, low.y}, high, {low.x, high.y}};
    gg_box(pen, ink, gg_along(low, (gg_vector){1, 1}, -rounding / 2),
           gg_along(high, (gg_vector){1, 1}, rounding / 2));
    for (int side = 0; side < 4; side++)
        gg_stroke(pen, ink, corners[side], corners[(side + 1) % 4], 2 * rounding);
}

static void draw_words(const gg_pointer_layout *pointing, gg_scene *scene, const gg_pen *pen,
                       size_t index)
{
    gg_rect box = pointing->callouts[index].box;
    const char *text = pointing->pointers->labels.items[index].text;
    double size = pointing->type_size;
    double edge = fmax(round(size / 12), 1);
    gg_vector at = {box.x + box.width / 2.0,
                    round(box.y + (padding + 0.95) * size * (1 + gg_line_spacing(pen->font)) / 2)};
    if (scene->medium == GG_MEDIUM_BLOCKS) {
        gg_print_text(scene, text, (gg_vector){at.x, box.y + 1},
                      pointing->inks.colours[pointing->paper],
                      pointing->inks.colours[pointing->text]);
        return;
    }
    draw_box(pen, pointing->text, box, 0, size * 0.4);
    draw_box(pen, pointing->paper, box, edge, size * 0.4 - edge);
    for (char line[GG_LONGEST_LINE]; *text;) {
        gg_wrap_line(pen->font, &text, size, pointing->wrap_width, line);
        gg_write_text(pen, pointing->text, gg_keep_text(scene, line), at, size, 0.5);
        at.y += leading * size * gg_line_spacing(pen->font);
    }
}

/* A leader stops short of its cell's centre, so that what is there can be read. */
static void draw_leader(const gg_callout *callout, const gg_pen *pen, gg_ink ink, double width,
                        double spread)
{
    gg_vector start = nearest_in(callout->box, callout->target);
    double length = distance_between(start, callout->target);
    gg_vector back = {start.x - callout->target.x, start.y - callout->target.y};
    gg_vector end = gg_along(callout->target, back, fmin(pen->scale * 0.3 / fmax(length, 1), 1));
    gg_stroke(pen, ink, start, end, width + spread);
    gg_dot(pen, ink, end, (pen->scale < 4 * width ? 2 : 4) * width + spread);
}

void gg_draw_callouts(const gg_pointer_layout *pointing, const gg_drawing *drawing)
{
    bool is_blocks = gg_is_half_blocks(drawing->panel);
    double width = is_blocks ? 0.8 : fmax(pointing->type_size / 9, 1);
    gg_pen pen = gg_add_marks_in(drawing, &pointing->inks, drawing->viewport.bounds, GG_OF_LABEL);
    for (int pass = is_blocks; pass < 3; pass++) {
        for (size_t i = 0; i < pointing->pointers->labels.count; i++) {
            if (pointing->callouts[i].box.width == 0)
                continue;
            if (pass == 2)
                draw_words(pointing, drawing->scene, &pen, i);
            else
                draw_leader(&pointing->callouts[i], &pen, pass ? pointing->text : pointing->paper,
                            width, pass ? 0 : 2);
        }
    }
}
