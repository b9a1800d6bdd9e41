/* rays: the path of every ray, in the colour of the heading with which it left its candle. */
#include "view/beams.h"
#include "view/terrain.h"

#include <math.h>

enum {
    LEAST_LINE_SCALE = 2,
    LEAST_SHADE_SCALE = 8,
    LEAST_SHIFT_SCALE = 10,
    LEAST_ARROW_SCALE = 14,
    LEAST_BOLD_SCALE = 22
};

typedef struct ray_totals {
    const gg_panel *panel;
    double longest;
    unsigned first_headings; /* of the rays that cross the window */
} ray_totals;

typedef struct ray_drawing {
    gg_drawing *drawing;
    gg_pen pen;
    double front;
    uint8_t *lit_by; /* for each cell of the window, 1 + the first heading of a ray in it; or 0 */
} ray_drawing;

static gg_status measure_stretch(void *context, const gg_stretch *stretch)
{
    ray_totals *rays = context;
    gg_part part =
        gg_visible_part(stretch, (gg_part){0, stretch->steps}, rays->panel->window, INFINITY);
    if (part.last >= part.first) {
        rays->first_headings |= GG_BIT(stretch->first_heading);
        rays->longest = gg_clamp(gg_distance_at(stretch, part.last + 0.5), rays->longest, INFINITY);
    }
    return GG_OK;
}

static void add_floor_entry(gg_panel *panel, bool is_lit)
{
    const gg_room *room = gg_as_room(panel->result)->room;
    GG_EACH_POINT (at, panel->window) {
        if (gg_cell_at(room, at) != GG_CELL_FLOOR || is_lit != (gg_room_headings(room, at) != 0))
            continue;
        gg_ink ink = panel->ink[is_lit ? GG_ROLE_LIT : GG_ROLE_DARK];
        gg_add_entry(panel,
                     (gg_legend_entry){GG_SAMPLE_SWATCH,
                                       gg_painted(panel, gg_result_symbol(panel->result, at), ink),
                                       is_lit ? "lit" : "dark", .least_scale = LEAST_SHADE_SCALE});
        return;
    }
}

static gg_status prepare(gg_panel *panel)
{
    ray_totals *rays = panel->state = gg_pool_alloc(&panel->pool, 1, sizeof *rays);
    if (!rays)
        return GG_NO_MEMORY;
    rays->panel = panel;
    GG_TRY(gg_room_each_stretch(gg_as_room(panel->result)->room, measure_stretch, rays));
    panel->moments = INT64_MAX;
    gg_declare_all_roles(panel);
    /* Without colour, a shade of floor would drown a ray that is one block wide. */
    if (panel->theme == GG_THEME_MONO && gg_is_crisp(panel))
        panel->ink[GG_ROLE_DARK] = panel->ink[GG_ROLE_LIT];

    for (gg_heading heading = GG_N; heading <= GG_NW; heading++) {
        bool is_mono = panel->theme == GG_THEME_MONO;
        if ((rays->first_headings & GG_BIT(heading)) && !(is_mono && panel->legend.count > 0))
            gg_add_entry(panel,
                         (gg_legend_entry){GG_SAMPLE_LINE, panel->ink[GG_ROLE_RAY + heading],
                                           .label = is_mono ? "ray" : gg_heading_name(heading)});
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
    gg_part part =
        gg_visible_part(stretch, (gg_part){1, stretch->steps}, window, rays->front + 0.5);
    gg_point way = gg_offset(stretch->heading);
    for (int step = (int)ceil(part.first); step <= part.last; step++) {
        gg_point at = {stretch->from.x + way.x * step, stretch->from.y + way.y * step};
        rays->lit_by[gg_rect_index(window, at)] = (uint8_t)(1 + stretch->first_heading);
    }
}

/* A dot where the ray is absorbed, and an open arrow where it escapes. */
static void draw_ending(const ray_drawing *rays, const gg_stretch *stretch, gg_ink ink,
                        gg_vector end, double width)
{
    const gg_pen *pen = &rays->pen;
    if (stretch->end == GG_RAY_ESCAPED) {
        for (int side = -3; side <= 3; side += 6) {
            gg_vector barb = gg_direction(gg_turn(stretch->heading, side));
            gg_stroke(pen, ink, end, gg_along(end, barb, pen->scale * 0.24), width);
        }
    } else if (stretch->end == GG_RAY_ABSORBED) {
        gg_tile stop = gg_tile_at(rays->drawing->panel->result, stretch->to);
        double clearance = stop.kind == GG_TILE_SOLID    ? 0.12
                           : stop.kind == GG_TILE_CANDLE ? 0.44
                                                         : 0.26;
        if (stop.arms & GG_BIT(gg_turn(stretch->heading, 4))) /* it meets a mirror end on */
            clearance = 0.66;
        else if (stop.kind == GG_TILE_CORNER && gg_is_diagonal(stretch->heading))
            clearance = 0.33;
        gg_dot(pen, ink, gg_along(end, gg_direction(stretch->heading), -clearance * pen->scale),
               fmax(pen->scale * 0.22, width * 3));
    }
}

/* A ray often retraces another backwards, so each is shifted to its right. It is also cut short by
 * that much at a mirror, which makes it meet its next stretch on or before the mirror's line. */
static void draw_line(const ray_drawing *rays, const gg_stretch *stretch)
{
    const gg_panel *panel = rays->drawing->panel;
    const gg_pen *pen = &rays->pen;
    double width = fmax(gg_pen_width(pen, 0.055), pen->scale < LEAST_BOLD_SCALE ? 1 : 2);
    double shift = pen->scale < LEAST_SHIFT_SCALE || gg_is_crisp(rays->drawing->panel)
                       ? 0
                       : ceil(width / 2 + pen->scale / 100);
    double step = pen->scale * gg_step_length(stretch->heading);
    gg_part whole = gg_whole_part(panel->result, stretch);
    whole.first += shift / step;
    whole.last -= stretch->end == GG_RAY_TURNED ? shift / step : 0;
    gg_part part = gg_visible_part(stretch, whole,
                                   gg_rect_expand(rays->drawing->viewport.window, 1), rays->front);
    if (part.last < part.first)
        return;

    gg_ink ink = panel->ink[GG_ROLE_RAY + stretch->first_heading];
    gg_vector right = gg_direction(gg_turn(stretch->heading, 2));
    gg_vector from = gg_along(gg_stretch_point(pen, stretch, part.first, width), right, shift);
    gg_vector to = gg_along(gg_stretch_point(pen, stretch, part.last, width), right, shift);
    gg_stroke(pen, ink, from, to, width);
    if (pen->scale >= LEAST_SHIFT_SCALE && part.last == whole.last)
        draw_ending(rays, stretch, ink, to, width);
    double tip = (stretch->steps == 2 ? 0.9 : 1.1) + 0.13 * pen->scale / step;
    if (pen->scale >= LEAST_ARROW_SCALE && stretch->steps >= 2 && tip >= part.first &&
        tip <= part.last)
        gg_arrowhead(pen, ink, gg_along(gg_stretch_point(pen, stretch, tip, width), right, shift),
                     stretch->heading, fmax(pen->scale * 0.3, 6));
}

static gg_status draw_stretch(void *context, const gg_stretch *stretch)
{
    ray_drawing *rays = context;
    light_cells(rays, stretch);
    if (rays->drawing->has_lines)
        draw_line(rays, stretch);
    return GG_OK;
}

static void shade_floor(const void *context, gg_span span, gg_ink *row)
{
    const gg_drawing *drawing = context;
    const gg_panel *panel = drawing->panel;
    const gg_result *result = panel->result;
    const ray_drawing *rays = drawing->state;
    bool has_shade = drawing->viewport.scale >= LEAST_SHADE_SCALE;
    gg_terrain_cells(drawing, span, row);
    for (int i = 0; i < span.count; i++) {
        gg_point at = {span.from.x + i, span.from.y};
        if (gg_cell_at(gg_as_room(result)->room, at) != GG_CELL_FLOOR)
            continue;
        gg_rect window = drawing->viewport.window;
        int lit_by = gg_rect_contains(window, at) ? rays->lit_by[gg_rect_index(window, at)] : 0;
        gg_role role = !lit_by              ? GG_ROLE_DARK
                       : drawing->has_lines ? GG_ROLE_LIT
                                            : GG_ROLE_RAY + lit_by - 1;
        if (drawing->has_lines && !has_shade) /* a fine chequer would only hide the rays */
            role = GG_ROLE_FLOOR;
        row[i] =
            gg_painted(panel, lit_by ? *gg_grid_cell(&result->grid, at) : '@', panel->ink[role]);
    }
}

static gg_status draw(gg_drawing *drawing)
{
    gg_scene *scene = drawing->scene;
    ray_drawing *rays = drawing->state = gg_pool_alloc(&scene->pool, 1, sizeof *rays);
    uint8_t *lit_by =
        gg_pool_alloc(&scene->pool, (size_t)gg_rect_area(drawing->viewport.window), 1);
    if (!rays || !lit_by)
        return GG_NO_MEMORY;
    double longest = ((const ray_totals *)drawing->panel->state)->longest;
    *rays =
        (ray_drawing){drawing, .front = gg_front_at(drawing->moment, longest), .lit_by = lit_by};
    GG_TRY(gg_lay_terrain(drawing, LEAST_LINE_SCALE, shade_floor));
    if (drawing->has_lines)
        rays->pen = gg_add_marks(drawing, drawing->viewport.clip);
    GG_TRY(gg_room_each_stretch(gg_as_room(drawing->panel->result)->room, draw_stretch, rays));
    gg_add_terrain_marks(drawing);
    return GG_OK;
}

/* None of these can be taken for a mirror. */
static char spell(const gg_drawing *drawing, gg_point cell)
{
    unsigned headings = gg_room_headings(gg_as_room(drawing->panel->result)->room, cell);
    for (gg_heading heading = GG_N; heading < GG_S && headings; heading++) {
        unsigned back = GG_BIT(gg_turn(heading, 4));
        if (headings == GG_BIT(heading))
            return "^,>`"[heading];
        if (headings == back)
            return "v,<`"[heading];
        if (headings == (GG_BIT(heading) | back))
            return ":,~`"[heading];
    }
    return headings ? '*' : '\0';
}

const gg_view gg_rays_view = {
    "rays",
    GG_HAS_TEXT_FORM | GG_HAS_LEGEND,
    .takes = "animate duration",
    .prepare = prepare,
    .draw = draw,
    .spell = spell,
};
