/* rays: the path of every ray, in the colour of the heading with which it left its candle. */
#include "figure/annotation/badges.h"
#include "figure/annotation/pointers.h"
#include "view/room/beams.h"
#include "view/terrain.h"

#include <math.h>

enum {
    LEAST_LINE_SCALE = 2,
    LEAST_SHADE_SCALE = 8,
    LEAST_SHIFT_SCALE = 10,
    LEAST_ARROW_SCALE = 14,
    LEAST_BOLD_SCALE = 22,
    FURTHEST_ARROW = 12
};

typedef struct ray_totals {
    gg_panel *panel;
    double longest;
    unsigned first_headings; /* of the rays that cross the window */
    uint8_t *headings; /* of the drawn rays in each cell of the window; NULL if all are drawn */
    int turns;
    /* With --number and --turns, the inks for the stretches before a ray's last. */
    gg_ink pale[GG_HEADINGS];
} ray_totals;

typedef struct ray_drawing {
    gg_drawing *drawing;
    gg_pen pen;
    double front;
    /* For each cell of the window: 1 + the starting heading of a ray that crosses the cell, or 0 if
     * no ray does. */
    uint8_t *lit_by;
    uint8_t *headings; /* text only: the headings of the rays in each cell so far */
} ray_drawing;

static gg_status measure_stretch(void *context, const gg_stretch *stretch)
{
    ray_totals *rays = context;
    gg_portion part =
        gg_visible_portion(stretch, (gg_portion){0, stretch->steps}, rays->panel->window, INFINITY);
    if (part.last >= part.first) {
        rays->first_headings |= GG_BIT(stretch->first_heading);
        rays->longest = gg_clamp(gg_distance_at(stretch, part.last + 0.5), rays->longest, INFINITY);
    }
    rays->panel->steps += rays->panel->pointers->numbers && stretch->end == GG_RAY_TURNED;
    gg_point dir = gg_offset(stretch->heading);
    for (int step = gg_max((int)ceil(part.first), 1); rays->headings && step <= part.last; step++) {
        gg_point at = {stretch->from.x + dir.x * step, stretch->from.y + dir.y * step};
        if (gg_cell_at(gg_room_of(rays->panel), at) == GG_CELL_FLOOR)
            rays->headings[gg_rect_index(rays->panel->window, at)] |= GG_BIT(stretch->heading);
    }
    return GG_OK;
}

static unsigned headings_at(const gg_panel *panel, gg_point cell)
{
    const ray_totals *rays = panel->state;
    if (!rays->headings)
        return gg_room_headings(gg_room_of(panel), cell);
    return gg_rect_contains(panel->window, cell)
               ? rays->headings[gg_rect_index(panel->window, cell)]
               : 0;
}

static void add_floor_entry(gg_panel *panel, bool is_lit)
{
    const gg_room *room = gg_room_of(panel);
    GG_EACH_POINT (at, panel->window) {
        if (gg_cell_at(room, at) != GG_CELL_FLOOR || is_lit != (gg_room_headings(room, at) != 0))
            continue;
        gg_ink ink = panel->ink[is_lit ? GG_ROLE_LIT : GG_ROLE_DARK];
        gg_add_entry(panel,
                     (gg_legend_entry){GG_SAMPLE_SWATCH,
                                       gg_painted(panel, gg_result_symbol(panel->result, at), ink),
                                       is_lit ? "lit" : "dark", .character = is_lit ? NULL : "@",
                                       .least_scale = LEAST_SHADE_SCALE});
        return;
    }
}

/* In the mono theme rays are dashed, because nothing else would tell a ray from a mirror. */
static bool is_dashed(const gg_panel *panel)
{
    return panel->theme == GG_THEME_MONO && panel->style->medium < GG_MEDIUM_BLOCKS;
}

static void declare_inks(gg_panel *panel, ray_totals *rays, bool is_subset)
{
    const gg_colour *colours = panel->inks.colours;
    gg_declare_all_roles(panel);
    /* When only some rays are drawn, the floor is not shaded as lit or dark. That shading would
     * depend on rays that are not in the picture. */
    if (is_subset && panel->style->medium != GG_MEDIUM_TEXT)
        panel->ink[GG_ROLE_DARK] = panel->ink[GG_ROLE_LIT] = panel->ink[GG_ROLE_FLOOR];

    for (int heading = 0; heading < GG_HEADINGS; heading++) {
        gg_ink *ink = &panel->ink[GG_ROLE_RAY + heading];
        if (is_dashed(panel))
            *ink = gg_intern_ink(&panel->inks, gg_rgb(0x505050));
        rays->pale[heading] = *ink;
        if (panel->pointers->numbers && is_subset)
            rays->pale[heading] = gg_intern_ink(
                &panel->inks, gg_mix(colours[*ink], colours[panel->ink[GG_ROLE_FLOOR]], 0.5));
    }
    /* In mono half blocks, shaded floor would hide a ray that is only one block wide. */
    if (panel->theme == GG_THEME_MONO && gg_is_half_blocks(panel))
        panel->ink[GG_ROLE_DARK] = panel->ink[GG_ROLE_LIT];
}

static gg_status prepare(gg_panel *panel)
{
    ray_totals *rays = panel->state;
    rays->panel = panel;
    const gg_ray_choice *choice = gg_view_options(panel, &gg_ray_group);
    rays->turns = choice->turns;
    bool is_subset = choice->headings || choice->turns < INT32_MAX;
    if (is_subset)
        GG_TRY(GG_ALLOCATE(&panel->pool, rays->headings, gg_rect_area(panel->window)));
    GG_TRY(gg_each_drawn_stretch(panel, measure_stretch, rays));
    declare_inks(panel, rays, is_subset);

    for (gg_heading heading = GG_N; heading <= GG_NW; heading++) {
        bool is_mono = panel->theme == GG_THEME_MONO;
        if ((rays->first_headings & GG_BIT(heading)) && !(is_mono && panel->legend.count > 0))
            gg_add_entry(panel,
                         (gg_legend_entry){GG_SAMPLE_LINE, panel->ink[GG_ROLE_RAY + heading],
                                           is_mono ? "ray" : gg_heading_name(heading),
                                           .dashes = is_dashed(panel) ? GG_DASHED : GG_SOLID});
    }
    if (panel->ink[GG_ROLE_DARK] != panel->ink[GG_ROLE_LIT]) {
        add_floor_entry(panel, true);
        add_floor_entry(panel, false);
    }
    return GG_OK;
}

static void light_cells(ray_drawing *rays, const gg_stretch *stretch)
{
    gg_rect window = rays->drawing->viewport.window;
    gg_portion part =
        gg_visible_portion(stretch, (gg_portion){1, stretch->steps}, window, rays->front + 0.5);
    gg_point dir = gg_offset(stretch->heading);
    for (int step = (int)ceil(part.first); step <= part.last; step++) {
        gg_point at = {stretch->from.x + dir.x * step, stretch->from.y + dir.y * step};
        rays->lit_by[gg_rect_index(window, at)] = (uint8_t)(1 + stretch->first_heading);
        if (rays->headings)
            rays->headings[gg_rect_index(window, at)] |= GG_BIT(stretch->heading);
    }
}

/* A dot where the ray is absorbed, and an open arrow where it escapes. */
static void draw_ending(const ray_drawing *rays, const gg_stretch *stretch, gg_ink ink,
                        gg_vector end, double width)
{
    const gg_pen *pen = &rays->pen;
    if (stretch->end == GG_RAY_ESCAPED) {
        for (int side = -3; side <= 3; side += 6) {
            gg_vector barb = gg_cell_direction(pen, gg_turn(stretch->heading, side));
            gg_stroke(pen, ink, end, gg_along(end, barb, pen->scale * 0.24), width);
        }
    } else if (stretch->end == GG_RAY_ABSORBED) {
        gg_tile stop = gg_tile_at(rays->drawing->panel->result, stretch->to);
        double clearance = stop.kind == GG_TILE_SOLID ? 0.12 : 0.26;
        if (stop.arms & GG_BIT(gg_turn(stretch->heading, 4))) /* the ray hits a mirror's end */
            clearance = 0.66;
        else if (stop.kind == GG_TILE_CORNER && gg_is_diagonal(stretch->heading))
            clearance = 0.33;
        else if (stop.kind == GG_TILE_CANDLE)
            clearance = 0.44;
        gg_disc(pen, ink,
                gg_along(end, gg_cell_direction(pen, stretch->heading), -clearance * pen->scale),
                fmax(pen->scale * 0.22, width * 3));
    }
}

/* Where a stretch's arrowhead goes, in steps from its start. The best place is the middle of the
 * first cell that no other ray crosses. Failing that, the arrowhead goes between two cells. */
static double arrow_position(const gg_panel *panel, const gg_stretch *stretch)
{
    unsigned both_ways = GG_BIT(stretch->heading) | GG_BIT(gg_turn(stretch->heading, 4));
    gg_point at = gg_step(stretch->from, stretch->heading);
    for (int step = 1; step < gg_min(stretch->steps, FURTHEST_ARROW);
         step++, at = gg_step(at, stretch->heading))
        if (!(headings_at(panel, at) & ~both_ways))
            return step;
    return gg_is_diagonal(stretch->heading)
               ? 0.76
               : 1.5 - (stretch->steps == 2); /* diagonals cross at corners too */
}

static void draw_arrow(const ray_drawing *rays, const gg_stretch *stretch, gg_portion part,
                       gg_mark line)
{
    const gg_panel *panel = rays->drawing->panel;
    const gg_pen *pen = &rays->pen;
    bool is_subset = ((const ray_totals *)panel->state)->headings;
    double length = fmax(pen->scale * (is_subset ? 0.44 : 0.3), 6);
    double step = pen->scale * gg_step_length(stretch->heading);
    double tip = (is_subset && stretch->steps < 2 ? 0.5 : arrow_position(panel, stretch)) +
                 length * 0.55 / step;
    if (pen->scale >= LEAST_ARROW_SCALE && (stretch->steps >= 2 || is_subset) &&
        tip >= part.first && tip <= part.last)
        gg_arrowhead(pen, line.ink,
                     gg_along((gg_vector){line.x0, line.y0},
                              gg_cell_direction(pen, stretch->heading), (tip - part.first) * step),
                     stretch->heading, length);
}

/* Draws a stretch as a line. A ray often retraces another backwards, so each line is shifted to its
 * own right to keep both visible. At a mirror the line is also shortened by the same distance, so
 * that it meets the next stretch on or in front of the mirror. */
static void draw_line(const ray_drawing *rays, const gg_stretch *stretch)
{
    const gg_panel *panel = rays->drawing->panel;
    const gg_pen *pen = &rays->pen;
    const ray_totals *totals = panel->state;
    double width = fmax(gg_pen_width(pen, totals->headings ? 0.095 : 0.055),
                        pen->scale < LEAST_BOLD_SCALE ? 1 : 2);
    double shift =
        pen->scale < LEAST_SHIFT_SCALE || pen->prints ? 0 : ceil(width / 2 + pen->scale / 100);
    double step = pen->scale * gg_step_length(stretch->heading);
    gg_portion whole = gg_whole_portion(panel->result, stretch);
    whole.first += shift / step;
    whole.last -= stretch->end == GG_RAY_TURNED ? shift / step : 0;
    gg_portion part = gg_visible_portion(
        stretch, whole, gg_rect_expand(rays->drawing->viewport.window, 1), rays->front);
    if (part.last < part.first)
        return;

    bool is_earlier = totals->turns < INT32_MAX && stretch->reflections + 1 < totals->turns &&
                      stretch->end == GG_RAY_TURNED;
    gg_ink ink = is_earlier ? totals->pale[stretch->first_heading]
                            : panel->ink[GG_ROLE_RAY + stretch->first_heading];
    gg_vector right = gg_cell_direction(pen, gg_turn(stretch->heading, 2));
    gg_vector from = gg_along(gg_stretch_point(pen, stretch, part.first, width), right, shift);
    gg_vector to = gg_along(gg_stretch_point(pen, stretch, part.last, width), right, shift);
    gg_dashes_along(pen, ink, from, to, width,
                    is_dashed(panel) && pen->scale >= LEAST_ARROW_SCALE ? GG_DASHED : GG_SOLID);
    if (pen->scale >= LEAST_SHIFT_SCALE && part.last == whole.last)
        draw_ending(rays, stretch, ink, to, width);
    draw_arrow(rays, stretch, part, gg_make_mark(GG_MARK_STROKE, ink, from, to, width));
}

/* The side of a mirror's cell that the ray does not reach. */
static gg_heading behind_mirror(const gg_result *result, const gg_stretch *stretch)
{
    unsigned arms = gg_tile_at(result, stretch->to).arms;
    for (int turn = -1; turn <= 1; turn++)
        if (arms & GG_BIT(gg_turn(stretch->heading, turn + 2)))
            return gg_turn(stretch->heading, turn);
    return stretch->heading;
}

static gg_status draw_stretch(void *context, const gg_stretch *stretch)
{
    ray_drawing *rays = context;
    light_cells(rays, stretch);
    if (rays->drawing->has_lines)
        draw_line(rays, stretch);
    const gg_panel *panel = rays->drawing->panel;
    if (panel->pointers->numbers && stretch->end == GG_RAY_TURNED &&
        gg_distance_at(stretch, stretch->steps) <= rays->front)
        gg_add_badge(rays->drawing, stretch->to, behind_mirror(panel->result, stretch),
                     stretch->reflections + 1,
                     panel->inks.colours[panel->ink[GG_ROLE_RAY + stretch->first_heading]]);
    return GG_OK;
}

static void shade_floor(const void *context, gg_span span, gg_ink *row)
{
    const gg_drawing *drawing = context;
    const gg_panel *panel = drawing->panel;
    const ray_drawing *rays = drawing->state;
    bool is_subset = ((const ray_totals *)panel->state)->headings;
    bool has_shade = drawing->viewport.scale >= LEAST_SHADE_SCALE;
    gg_terrain_cells(drawing, span, row);
    for (int i = 0; i < span.count; i++) {
        gg_point at = {span.from.x + i, span.from.y};
        if (gg_cell_at(gg_room_of(panel), at) != GG_CELL_FLOOR)
            continue;
        gg_rect window = drawing->viewport.window;
        int lit_by = gg_rect_contains(window, at) ? rays->lit_by[gg_rect_index(window, at)] : 0;
        gg_role role = GG_ROLE_DARK;
        if (lit_by)
            role = drawing->has_lines ? GG_ROLE_LIT : GG_ROLE_RAY + lit_by - 1;
        if (drawing->has_lines && !has_shade) /* a fine chequer would only hide the rays */
            role = GG_ROLE_FLOOR;
        gg_symbol symbol = lit_by || is_subset ? *gg_grid_cell(&panel->result->grid, at) : '@';
        row[i] = gg_painted(panel, symbol, panel->ink[role]);
    }
}

static gg_status draw(gg_drawing *drawing)
{
    gg_pool *pool = &drawing->scene->pool;
    int64_t area = gg_rect_area(drawing->viewport.window);
    double longest = ((const ray_totals *)drawing->panel->state)->longest;
    ray_drawing *rays = NULL;
    GG_TRY(GG_ALLOCATE(pool, rays, 1));
    *rays = (ray_drawing){drawing, .front = gg_front_at(drawing->moment, longest)};
    drawing->state = rays;
    GG_TRY(GG_ALLOCATE(pool, rays->lit_by, area));
    if (drawing->scene->medium == GG_MEDIUM_TEXT)
        GG_TRY(GG_ALLOCATE(pool, rays->headings, area));
    GG_TRY(gg_add_terrain(drawing, LEAST_LINE_SCALE, shade_floor));
    if (drawing->has_lines)
        rays->pen = gg_add_marks(drawing, drawing->viewport.clip, GG_OF_RAY);
    GG_TRY(gg_each_drawn_stretch(drawing->panel, draw_stretch, rays));
    gg_add_terrain_marks(drawing);
    return GG_OK;
}

/* The character that shows the rays in a floor cell, or 0 to keep the cell's own. The characters
 * are chosen so that none can be mistaken for a mirror. */
static uint32_t character_at(const gg_drawing *drawing, gg_point cell)
{
    gg_rect window = drawing->viewport.window;
    if (!gg_rect_contains(window, cell) ||
        gg_cell_at(gg_room_of(drawing->panel), cell) != GG_CELL_FLOOR)
        return 0;
    unsigned headings =
        ((const ray_drawing *)drawing->state)->headings[gg_rect_index(window, cell)];
    if (!headings && drawing->moment < 1)
        return drawing->panel->style->draws_lines ? U'░' : ' ';
    if (drawing->panel->style->draws_lines)
        return U"\0│╱*─┼**╲*╳*****"[(headings | headings >> 4) & 0xF];
    for (gg_heading heading = GG_N; heading < GG_S && headings; heading++) {
        unsigned back = GG_BIT(gg_turn(heading, 4));
        if (headings == GG_BIT(heading))
            return U"^,>`"[heading];
        if (headings == back)
            return U"v,<`"[heading];
        if (headings == (GG_BIT(heading) | back))
            return U":,~`"[heading];
    }
    return headings ? '*' : 0;
}

static bool is_busy(const gg_panel *panel, gg_point cell)
{
    return headings_at(panel, cell) != 0;
}

const gg_view gg_rays_view = {
    "rays",
    GG_HAS_TEXT_FORM | GG_HAS_LEGEND | GG_CAN_MOVE | GG_HAS_STEPS,
    .groups = {&gg_ray_group},
    .state_size = sizeof(ray_totals),
    .prepare = prepare,
    .draw = draw,
    .character_at = character_at,
    .is_busy = is_busy,
};
