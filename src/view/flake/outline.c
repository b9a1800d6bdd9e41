/* outline: a flake as one piece with closed contours, for a cutter or a plotter. */
#include "base/text/number.h"
#include "view/contours.h"
#include "view/flake/shape.h"
#include "view/flake/silhouette.h"

#include <float.h>

/* Lengths in the silhouette's grid spacings. SPAN is the length of the piece's longer side. */
enum { SPAN = 1400, BORDER = 8, NARROWEST = 4, CHUNK = 256 };

/* The limits on --min-width and --hole, as fractions of the piece's shorter side. */
static const double most_width = 0.1;
static const double most_hole = 0.2;

typedef struct outline_options {
    gg_length min_width, hole;
} outline_options;

/* clang-format off */
static const gg_option rows[] = {
    {"min-width", "N", &gg_length_value, offsetof(outline_options, min_width), GG_TOPIC_PICTURE,
     "thicken any part of an outline narrower than N, such as 1.5mm",
     "The limit is a tenth of the piece's shorter side.", .needs = "picture"},
    {"hole", "N", &gg_length_value, offsetof(outline_options, hole), GG_TOPIC_PICTURE,
     "add a hanging loop to an outline, with a hole N wide, such as 3mm",
     "The limit is a fifth of the piece's shorter side.", .needs = "picture"},
};
/* clang-format on */

static const outline_options defaults;
static const gg_option_group outline_group = GG_OPTION_GROUP(rows, defaults);

typedef struct outline {
    gg_rect grid;                /* of the silhouette */
    double pitch;                /* pixels between its points */
    gg_path_builder edge, rings; /* on that grid */
    double line_width;
    gg_ink fill, ring_ink;
} outline;

/* The dimensions of the piece, in grid spacings. `size` is the space that it must fit, `width` is
 * the minimum width, and `hole` and `wall` are the hanging loop's inner diameter and thickness. */
typedef struct piece {
    gg_vector size;
    double width, hole, wall;
} piece;

static gg_status prepare(gg_panel *panel)
{
    outline *state = panel->state;
    panel->is_smooth = panel->has_no_cells = true;
    panel->covers = true; /* --size gives the size of the piece itself */
    gg_colour line = panel->inks.colours[gg_declare_role(panel, GG_ROLE_WALL)];
    gg_colour *background = &panel->inks.colours[GG_BACKGROUND];
    /* Vector output has no background or fill by default, because a cutter would cut out the
     * background and engrave the fill. */
    panel->is_cut_out = panel->style->medium == GG_MEDIUM_VECTORS;
    if (panel->is_cut_out && !panel->style->background.is_set)
        *background = (gg_colour){0};
    line.a = gg_is_half_blocks(panel) ? GG_OPAQUE : 34;
    if (panel->is_cut_out)
        line.a = 0;
    state->fill = gg_painted(panel, 'x', gg_intern_ink(&panel->inks, line));
    gg_scale_to_field(panel, (gg_ramp){0});
    GG_TRY(gg_choose_levels(panel));
    static const uint32_t ring_colours[] = {
        [GG_THEME_LIGHT] = 0x0A6CD6, [GG_THEME_DARK] = 0x4DB8FF, [GG_THEME_MONO] = 0x808080};
    if (panel->scale.level_count > 0)
        state->ring_ink = gg_intern_ink(&panel->inks, gg_rgb(ring_colours[panel->theme]));
    return GG_OK;
}

/* Samples a relief onto the shape's grid. `corner` is the position of the first grid point and
 * `pitch` is the grid spacing, both in cells. `ages`, if not NULL, gets when each point of ice
 * froze. */
static void sample_shape(const gg_relief *relief, gg_rect window, gg_vector corner, double pitch,
                         gg_silhouette *shape, double *ages)
{
    float *depth = shape->depths;
    for (int y = 0; y < shape->grid.height; y++) {
        for (int x = 0; x < shape->grid.width; x += CHUNK) {
            gg_facet facets[CHUNK];
            gg_probe probe = {{corner.x, corner.y + y * pitch},
                              {pitch, 0},
                              x,
                              .count = gg_min(CHUNK, shape->grid.width - x)};
            relief->sample(relief->context, probe, facets);
            for (int i = 0; i < probe.count; i++) {
                gg_vector at = gg_along(probe.origin, probe.step, x + i);
                double within = fmin(fmin(at.x - window.x, window.x + window.width - at.x),
                                     fmin(at.y - window.y, window.y + window.height - at.y));
                *depth++ = (float)(fmin(facets[i].edge, within + 0.5 * pitch) / pitch);
                if (ages)
                    *ages++ = depth[-1] > 0 ? facets[i].age : NAN;
            }
        }
    }
}

static gg_rect box_of(const gg_silhouette *shape)
{
    gg_rect box = {0};
    GG_EACH_POINT (at, shape->grid)
        if (gg_is_inside(shape, at) && !gg_rect_contains(box, at))
            box = gg_rect_union(box, (gg_rect){at.x, at.y, 1, 1});
    return box;
}

/* Samples the flake twice. The first pass finds its bounding box. The second scales it as large as
 * possible while leaving room for thickening and for the loop. */
static void fit_flake(const gg_relief *relief, gg_rect window, piece cut, gg_silhouette *shape,
                      double *ages)
{
    gg_vector half = {shape->grid.width / 2.0, shape->grid.height / 2.0};
    gg_vector middle = {window.x + window.width / 2.0, window.y + window.height / 2.0};
    double pitch = fmax(window.width / cut.size.x, window.height / cut.size.y);
    gg_vector corner = gg_along(middle, half, -pitch);
    sample_shape(relief, window, corner, pitch, shape, ages);
    gg_rect box = box_of(shape);
    if (box.width == 0)
        return;
    double loop = cut.hole > 0 ? cut.hole + 1.5 * cut.wall : 0;
    double spare = cut.width + 2;
    middle = gg_along(
        corner, (gg_vector){box.x + (box.width - 1) / 2.0, box.y + (box.height - 1) / 2.0}, pitch);
    pitch *= fmax((box.width + 1) / fmax(cut.size.x - spare, 1),
                  (box.height + 1) / fmax(cut.size.y - spare - loop, 1));
    sample_shape(relief, window,
                 gg_along(middle, (gg_vector){half.x - 0.5, half.y - 0.5 + loop / 2}, -pitch),
                 pitch, shape, ages);
}

/* Finds the centre of the hanging loop. The loop is lowered down the middle until half the
 * thickness of its wall overlaps the flake. */
static gg_vector place_loop(const gg_silhouette *shape, piece cut)
{
    double reach = (cut.hole + cut.wall) / 2;
    gg_vector centre = {(shape->grid.width - 1) / 2.0, box_of(shape).y + cut.wall};
    GG_EACH_POINT (at, shape->grid) {
        double across = at.x - centre.x;
        if (fabs(across) < reach && gg_is_inside(shape, at))
            centre.y = fmin(centre.y, at.y - sqrt(reach * reach - across * across));
    }
    return centre;
}

/* Counts the points that are outside the shape but have parts of the shape to both their left and
 * right. */
static int count_gaps(const gg_silhouette *shape)
{
    int gaps = 0;
    for (int y = 0; y < shape->grid.height; y++) {
        for (int x = 0, last = -1; x < shape->grid.width; x++) {
            if (gg_is_inside(shape, (gg_point){x, y})) {
                gaps += last < 0 ? 0 : x - last - 1;
                last = x;
            }
        }
    }
    return gaps;
}

/* Traces the rings, which are where the ice had reached at steps of its growth, and then the edge
 * of the piece. `heights` holds the age of each point if there are rings, and is overwritten. */
static gg_status trace_piece(gg_panel *panel, const gg_silhouette *shape, double *heights,
                             gg_pool *scratch)
{
    outline *state = panel->state;
    int64_t area = gg_rect_area(shape->grid);
    gg_height_map map = {.grid = shape->grid,
                         .values = heights,
                         .pitch = {1, 1},
                         .high = {INFINITY, INFINITY},
                         .tolerance = 0.15};
    int32_t *links = NULL;
    GG_TRY(GG_ALLOCATE(scratch, links, 2 * area));
    state->grid = shape->grid;
    state->edge.pool = state->rings.pool = &panel->pool;
    for (int64_t i = 0; i < area && panel->scale.level_count > 0; i++)
        heights[i] = shape->depths[i] > 0 ? heights[i] : NAN;
    for (int i = 0; i < panel->scale.level_count; i++)
        gg_trace_level(&map, panel->scale.levels[i] / panel->result->field.high, links,
                       &state->rings);

    /* A depth of exactly 0 is outside the piece, so the level is just below it. */
    map.is_solid = true;
    map.tolerance = 0.12;
    for (int64_t i = 0; i < area; i++)
        heights[i] = -shape->depths[i];
    gg_trace_level(&map, -DBL_MIN, links, &state->edge);
    return state->edge.out_of_memory || state->rings.out_of_memory ? GG_NO_MEMORY : GG_OK;
}

static gg_status cut_piece(gg_panel *panel, piece cut, gg_pool *scratch, gg_report *report)
{
    gg_relief relief;
    GG_TRY(gg_relief_of(panel->result, panel->style->shape, GG_JOINED, 1, scratch, &relief));
    gg_rect grid = {0, 0, (int)cut.size.x + 2 * BORDER, (int)cut.size.y + 2 * BORDER};
    gg_silhouette shape = {.grid = grid};
    GG_TRY(GG_ALLOCATE(scratch, shape.depths, gg_rect_area(grid)));
    double *ages = NULL;
    GG_TRY(GG_ALLOCATE(scratch, ages, gg_rect_area(grid)));
    fit_flake(&relief, panel->window, cut, &shape, panel->scale.level_count > 0 ? ages : NULL);
    gg_vector loop = cut.hole > 0 ? place_loop(&shape, cut) : (gg_vector){0, 0};
    if (cut.hole > 0) {
        gg_add_disc(&shape, loop, cut.hole / 2 + cut.wall);
        gg_punch_hole(&shape, loop, cut.hole / 2);
    }
    int gaps = count_gaps(&shape);
    GG_TRY(gg_strengthen(&shape, cut.width, scratch));
    if (count_gaps(&shape) < gaps / 4 && gaps > gg_rect_area(grid) / 50)
        gg_warn(report, GG_AT_OPTION("size min-width"),
                "most of the gaps are too fine to cut and are filled; try a smaller flake, a "
                "larger --size or less --min-width");
    /* Punch the hole again, because gg_strengthen fills small holes. */
    if (cut.hole > 0)
        gg_punch_hole(&shape, loop, cut.hole / 2);
    return trace_piece(panel, &shape, ages, scratch);
}

/* Converts the length option `name` to pixels, in *pixels. Fails if the result is above `most`
 * pixels. */
static gg_status resolve_length(const char *name, gg_length length, const gg_page *page,
                                double most, double *pixels, gg_report *report)
{
    *pixels = gg_page_pixels(page, length);
    if (page->dpi > 0 && length.amount > 0 && length.per_inch == 0)
        gg_warn(report, GG_AT_OPTION(name), "--%s has no unit, so it is in pixels: %smm", name,
                gg_format_real(*pixels * 25.4 / page->dpi, 2).text);
    if (*pixels <= most)
        return GG_OK;
    double unit = length.per_inch > 0 ? gg_page_pixels(page, (gg_length){1, 25.4}) : 1;
    return GG_FAIL(report, GG_BAD_USAGE, GG_AT_OPTION(name),
                   "--%s is too large for this --size; it must be from 0 to %s%s", name,
                   gg_format_real(most / unit * 0.995, 3).text, length.per_inch > 0 ? "mm" : "");
}

static gg_status fit(gg_panel *panel, const gg_viewport *viewport, gg_report *report)
{
    const outline_options *options = gg_view_options(panel, &outline_group);
    const gg_page *page = panel->page;
    outline *state = panel->state;
    double longer = gg_max(viewport->area.width, viewport->area.height);
    double shorter = gg_min(viewport->area.width, viewport->area.height);
    double width = 0;
    double hole = 0;
    GG_TRY(resolve_length("min-width", options->min_width, page, shorter * most_width, &width,
                          report));
    GG_TRY(resolve_length("hole", options->hole, page, shorter * most_hole, &hole, report));
    state->line_width = gg_is_half_blocks(panel) ? 0 : fmax(longer / 900, 1);

    double pitch = state->pitch = longer / SPAN;
    piece cut = {.size = {fmax(viewport->area.width - state->line_width, pitch) / pitch,
                          fmax(viewport->area.height - state->line_width, pitch) / pitch},
                 .width = fmax(width / pitch, NARROWEST),
                 .hole = hole / pitch};
    cut.wall = fmax(cut.width + 2, cut.hole / 2);
    gg_pool scratch = {0};
    gg_status status = cut_piece(panel, cut, &scratch, report);
    gg_pool_free(&scratch);
    GG_TRY(status);
    gg_note_missing_contours(panel, report);
    return GG_OK;
}

/* Copies a path into the scene, in pixels and centred in the area. */
static gg_status place_path(const gg_drawing *drawing, const gg_path_builder *traced,
                            gg_path *placed)
{
    const outline *state = drawing->panel->state;
    gg_rect area = drawing->viewport.area;
    gg_vector middle = {(state->grid.width - 1) / 2.0, (state->grid.height - 1) / 2.0};
    *placed = traced->path;
    GG_TRY(GG_ALLOCATE(&drawing->scene->pool, placed->points, traced->count));
    gg_transform transform = {
        .origin = {area.x + area.width / 2.0, area.y + area.height / 2.0},
        .step = {state->pitch, drawing->viewport.is_flipped ? -state->pitch : state->pitch}};
    for (size_t i = 0; i < traced->count; i++)
        placed->points[i] = gg_to_canvas(&transform, gg_minus(traced->path.points[i], middle));
    return GG_OK;
}

static gg_status draw(gg_drawing *drawing)
{
    const gg_panel *panel = drawing->panel;
    const outline *state = panel->state;
    gg_path *path = NULL;
    GG_TRY(GG_ALLOCATE(&drawing->scene->pool, path, 1));
    GG_TRY(place_path(drawing, &state->edge, path));
    if (panel->inks.colours[state->fill].a > 0) {
        gg_pen pen = gg_add_marks(drawing, drawing->viewport.bounds, GG_NO_SUBJECT);
        gg_draw_path(&pen, state->fill, path, 0);
    }
    if (state->rings.count > 0) {
        gg_path_builder rings = {&drawing->scene->pool, .count = state->rings.count};
        gg_pen pen = gg_add_marks(drawing, drawing->viewport.bounds, GG_OF_CONTOUR);
        GG_TRY(place_path(drawing, &state->rings, &rings.path));
        GG_TRY(gg_stroke_lines(&pen, state->ring_ink, &rings, fmax(state->line_width, 0.6)));
    }
    if (state->line_width > 0) {
        gg_pen pen = gg_add_marks(drawing, drawing->viewport.bounds, GG_NO_SUBJECT);
        gg_draw_path(&pen, panel->ink[GG_ROLE_WALL], path, state->line_width);
    }
    return GG_OK;
}

const gg_view gg_outline_view = {
    "outline",
    GG_IS_SLOW_TO_FIT,
    .groups = {&outline_group, &gg_contour_group},
    .state_size = sizeof(outline),
    .prepare = prepare,
    .fit = fit,
    .draw = draw,
};
