#include "view/contours.h"

#include "figure/annotation/ticks.h"

#include <stdlib.h>
#include <string.h>

/* Finer detail than this many pixels would only blot the picture, so smaller cells are averaged.
 * At most so many rows of each block are read. */
enum { LEAST_PITCH = 4, MOST_SIDE = 1000, MOST_ROWS = 4 };

static const gg_option rows[] = {
    {"contours", "N", &gg_integer_value, 0, GG_TOPIC_ANNOTATIONS,
     "draw about N level lines at round values, dashed below zero",
     "From 1 to 50. On an `outline` they are the rings of its growth.", .least = 1, .most = 50,
     .needs = "picture squares !--scatter"},
};

static const int no_contours;
const gg_option_group gg_contour_group = GG_OPTION_GROUP(rows, no_contours);

static int wanted_by(const gg_panel *panel)
{
    return *(const int *)gg_view_options(panel, &gg_contour_group);
}

gg_status gg_choose_levels(gg_panel *panel)
{
    gg_colour_scale *scale = &panel->scale;
    gg_colour_scale used = *scale;
    used.low = fmax(scale->low, panel->field.low);
    used.high = fmin(scale->high, panel->field.high);
    gg_ticks *levels = NULL;
    if (wanted_by(panel) == 0 || used.high - used.low < fmax(fabs(used.low) * 1e-12, 1e-150))
        return GG_OK;
    GG_TRY(GG_ALLOCATE(&panel->pool, levels, 1));
    gg_find_levels(&used, wanted_by(panel), levels);
    scale->levels = levels->values;
    scale->level_count = levels->count;
    return GG_OK;
}

void gg_note_missing_contours(const gg_panel *panel, gg_report *report)
{
    if (wanted_by(panel) > 0 && panel->scale.level_count == 0)
        gg_note(report, GG_AT_OPTION("contours"),
                "the values do not vary within the scale, so there are no --contours");
}

/* Writes the mean of each block of cells along one row of blocks. */
static void average_row(const gg_panel *panel, gg_rect cells, int block, double *means, int *counts)
{
    int blocks = (cells.width + block - 1) / block;
    int stride = (block + MOST_ROWS - 1) / MOST_ROWS;
    memset(counts, 0, (size_t)blocks * sizeof *counts);
    for (int y = gg_min(stride / 2, cells.height - 1); y < cells.height; y += stride) {
        gg_field_reader row = gg_read_field(panel->result, panel->field.row,
                                            (gg_span){{cells.x, cells.y + y}, cells.width});
        for (int x = 0; x < cells.width; x++) {
            double value = gg_next_value(&row);
            means[x / block] += gg_is_number(value) ? value : 0;
            counts[x / block] += gg_is_number(value);
        }
    }
    for (int i = 0; i < blocks; i++)
        means[i] = counts[i] > 0 ? means[i] / counts[i] : NAN;
    means[-1] = means[0];
    means[blocks] = means[blocks - 1];
}

/* The outer values are repeated on the grid's edge, so that lines run all the way to it. */
static gg_status sample_field(const gg_drawing *drawing, gg_pool *pool, gg_height_map *map)
{
    const gg_viewport *viewport = &drawing->viewport;
    gg_rect window = viewport->window;
    double least = gg_is_half_blocks(drawing->panel) ? 1 : LEAST_PITCH;
    int block = (int)ceil(
        fmax(least / viewport->scale, (double)gg_max(window.width, window.height) / MOST_SIDE));
    gg_pen pen = gg_viewport_pen(viewport);
    gg_box edges = gg_block_corners(&pen, window);
    gg_vector pitch = gg_scaled(pen.transform.step, block);
    *map = (gg_height_map){.grid = {0, 0, (window.width + block - 1) / block + 2,
                                    (window.height + block - 1) / block + 2},
                           .origin = gg_along(pen.transform.origin, pitch, -0.5),
                           .pitch = pitch,
                           .tolerance = 0.15,
                           .low = edges.low,
                           .high = edges.high};
    int *counts = NULL;
    size_t width = (size_t)map->grid.width;
    GG_TRY(GG_ALLOCATE(pool, map->values, gg_rect_area(map->grid)));
    GG_TRY(GG_ALLOCATE(pool, counts, width));
    double *row = map->values + width;
    for (int y = 0; y < window.height; y += block, row += width)
        average_row(
            drawing->panel,
            (gg_rect){window.x, window.y + y, window.width, gg_min(block, window.height - y)},
            block, row + 1, counts);
    memcpy(map->values, map->values + width, width * sizeof *row);
    memcpy(row, row - width, width * sizeof *row);
    return GG_OK;
}

static gg_status draw_level(const gg_drawing *drawing, const gg_height_map *map, double level,
                            int32_t *links, gg_pen pen)
{
    const gg_panel *panel = drawing->panel;
    double width = pen.prints ? 0.8 : fmax(panel->type_size / 9, 1);
    gg_path_builder lines = {.pool = &drawing->scene->pool};
    gg_trace_level(map, level, links, &lines);
    if (level < 0)
        lines = gg_dashed(&lines, 3.5 * width, 3.5 * width);
    pen.style.colour = gg_contour_colour(panel, level);
    /* Zero often wanders through noise, so it is faint. */
    pen.style.colour.a = level == 0 ? 90 : 210;
    return gg_stroke_lines(&pen, GG_BACKGROUND, &lines, width);
}

static gg_status draw_levels(gg_drawing *drawing, gg_pool *scratch)
{
    const gg_colour_scale *scale = &drawing->panel->scale;
    gg_height_map map;
    int32_t *links = NULL;
    GG_TRY(sample_field(drawing, scratch, &map));
    GG_TRY(GG_ALLOCATE(scratch, links, 2 * gg_rect_area(map.grid)));
    gg_pen pen = gg_add_marks(drawing, drawing->viewport.area, GG_OF_CONTOUR);
    for (int i = 0; i < scale->level_count; i++)
        if (gg_scale_position(scale, scale->levels[i]) <= drawing->moment)
            GG_TRY(draw_level(drawing, &map, scale->levels[i], links, pen));
    return GG_OK;
}

gg_status gg_add_contours(gg_drawing *drawing)
{
    if (drawing->viewport.tiling != GG_SQUARES) /* which inherited them from squares */
        return GG_OK;
    gg_pool scratch = {0};
    gg_status status =
        drawing->panel->scale.level_count > 0 ? draw_levels(drawing, &scratch) : GG_OK;
    gg_pool_free(&scratch);
    return status;
}
