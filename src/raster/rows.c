/* The part of rasterising that each worker does. Each band is drawn layer by layer, from the bottom
 * layer up. Rows that contain only cells need no band: a single row is drawn, and is returned with
 * the number of times that it repeats. */
#include "raster/cells.h"
#include "raster/coverage.h"

#include <math.h>
#include <string.h>

enum {
    PIXELS_PER_BAND = 1 << 17, /* so that a band's planes stay in the processor's cache */
    MOST_BAND_PIXELS = 1 << 23,
    WIDE = 1 << 13,
    IMAGE_BORDER = 2
};

struct gg_rows {
    const gg_raster *raster;
    gg_rect area;
    int y; /* the next row */
    bool is_indexed;
    size_t pixel_size, row_size;
    int band_height; /* divides GG_BIN_HEIGHT */
    gg_rect band;
    unsigned char *pixels; /* the band, or the single row where there are only cells */
    int clean_until;       /* above this y, the single row can be reused without clearing it */
    gg_pixel_row current_run;

    gg_cell_rows cells;
    gg_coverage coverage;
    unsigned char *scratch; /* for a layer of light or an image */
    gg_colour *image;
};

static size_t scratch_size(const gg_prepared_layer *prepared, gg_rect band)
{
    const gg_layer *layer = prepared->layer;
    if (layer->kind == GG_LAYER_IMAGE)
        return layer->image.scratch_per_pixel *
               (size_t)gg_rect_area(gg_rect_expand(band, IMAGE_BORDER));
    return layer->kind == GG_LAYER_GLOW ? gg_glow_scratch_size(prepared->glow, band) : 0;
}

static gg_status allocate_planes(gg_rows *rows, gg_pool *pool)
{
    gg_rect band = {0, 0, rows->area.width, rows->band_height};
    unsigned kinds = 0;
    size_t scratch = 0;
    for (size_t i = 0; i < rows->raster->count; i++) {
        size_t size = scratch_size(&rows->raster->layers[i], band);
        scratch = size > scratch ? size : scratch;
        kinds |= GG_BIT(rows->raster->layers[i].layer->kind);
    }
    bool has_bands = kinds & ~GG_BIT(GG_LAYER_CELLS);
    GG_TRY(GG_ALLOCATE(pool, rows->pixels, (size_t)(has_bands ? band.height : 1) * rows->row_size));
    GG_TRY(GG_ALLOCATE(pool, rows->scratch, scratch));
    if (kinds & GG_BIT(GG_LAYER_IMAGE))
        GG_TRY(GG_ALLOCATE(pool, rows->image, gg_rect_area(band)));
    if (kinds & GG_BIT(GG_LAYER_MARKS))
        GG_TRY(gg_coverage_begin(&rows->coverage, band, pool));
    return gg_cell_rows_begin(&rows->cells, band.width, pool);
}

static bool has_shading(const gg_raster *raster)
{
    GG_EACH_LAYER (layer, raster->scene)
        if (layer->kind == GG_LAYER_IMAGE || layer->kind == GG_LAYER_GLOW)
            return true;
    return false;
}

gg_status gg_rows_open(const gg_raster *raster, gg_rect area, bool indexed, gg_pool *pool,
                       gg_rows **opened)
{
    GG_TRY(GG_ALLOCATE(pool, *opened, 1));
    gg_rows *rows = *opened;
    *rows =
        (gg_rows){raster, area, .y = area.y, .is_indexed = indexed, .band_height = GG_BIN_HEIGHT};
    rows->pixel_size = indexed ? 1 : sizeof(gg_colour);
    rows->row_size = (size_t)area.width * rows->pixel_size;
    /* A mark is drawn again for each band that it crosses, so a wide picture of marks needs tall
     * bands. One with light or an image cannot afford them. */
    int64_t most = area.width > WIDE && !has_shading(raster) ? MOST_BAND_PIXELS : PIXELS_PER_BAND;
    while (rows->band_height > 1 && (int64_t)rows->band_height * area.width > most)
        rows->band_height /= 2;
    return allocate_planes(rows, pool);
}

gg_status gg_rows_of_scene(const gg_scene *scene, gg_pool *pool, gg_rows **opened)
{
    const gg_raster *raster = NULL;
    GG_TRY(gg_raster_new(scene, pool, &raster));
    return gg_rows_open(raster, scene->canvas, false, pool, opened);
}

void gg_rows_seek(gg_rows *rows, int top, int bottom)
{
    rows->y = rows->area.y = top;
    rows->area.height = bottom - top;
    rows->band = (gg_rect){0};
    rows->clean_until = rows->current_run.repeat = 0;
}

static void *band_pixel(const gg_rows *rows, int x, int y)
{
    return rows->pixels + gg_rect_index(rows->band, (gg_point){x, y}) * rows->pixel_size;
}

static void clear_rows(gg_rows *rows, int count)
{
    if (rows->is_indexed) {
        memset(rows->pixels, GG_BACKGROUND, (size_t)count * rows->row_size);
        return;
    }
    gg_colour background = rows->raster->scene->background;
    for (int x = 0; x < rows->area.width; x++)
        ((gg_colour *)rows->pixels)[x] = background;
    for (int y = 1; y < count; y++)
        memcpy(rows->pixels + (size_t)y * rows->row_size, rows->pixels, rows->row_size);
}

static void blend_row(gg_colour *under, const gg_colour *top, int count)
{
    for (int x = 0; x < count; x++)
        if (top[x].a > 0)
            under[x] = gg_over(under[x], top[x]);
}

static void blend_cells(gg_rows *rows, const gg_prepared_layer *prepared, gg_rect part)
{
    for (int y = part.y, same_until = y; y < part.y + part.height; y++) {
        if (y >= same_until)
            same_until = gg_draw_cell_row(&rows->cells, prepared,
                                          (gg_span){{part.x, y}, part.width}, false, rows->image);
        blend_row(band_pixel(rows, part.x, y), rows->image, part.width);
    }
}

static void draw_cells(gg_rows *rows, const gg_prepared_layer *prepared, gg_rect part)
{
    for (int y = part.y, same_until = y; y < part.y + part.height; y++) {
        void *row = band_pixel(rows, part.x, y);
        if (y < same_until)
            memcpy(row, band_pixel(rows, part.x, y - 1), (size_t)part.width * rows->pixel_size);
        else
            same_until = gg_draw_cell_row(
                &rows->cells, prepared, (gg_span){{part.x, y}, part.width}, rows->is_indexed, row);
    }
}

static void draw_image(gg_rows *rows, const gg_layer *layer, gg_rect part)
{
    if (layer->image.is_opaque) {
        gg_paint_image(layer, part, band_pixel(rows, part.x, part.y), (size_t)rows->band.width,
                       rows->scratch);
        return;
    }
    gg_paint_image(layer, part, rows->image, (size_t)part.width, rows->scratch);
    for (int y = 0; y < part.height; y++)
        blend_row(band_pixel(rows, part.x, part.y + y), rows->image + (ptrdiff_t)y * part.width,
                  part.width);
}

/* The cells whose marks can reach these pixels. */
static gg_rect cells_near(const gg_viewport *viewport, gg_rect pixels)
{
    gg_transform transform = gg_transform_of(viewport);
    gg_vector first = gg_to_cells(&transform, (gg_vector){pixels.x, pixels.y});
    gg_vector last =
        gg_to_cells(&transform, (gg_vector){pixels.x + pixels.width, pixels.y + pixels.height});
    gg_rect under = {.x = (int)floor(first.x), .y = (int)floor(fmin(first.y, last.y))};
    under.width = (int)ceil(last.x) - under.x;
    under.height = (int)ceil(fmax(first.y, last.y)) - under.y;
    return gg_rect_intersect(gg_rect_expand(under, 1), gg_drawn_cells(viewport));
}

static void draw_marks(gg_rows *rows, const gg_prepared_layer *prepared, gg_rect part)
{
    const gg_layer *layer = prepared->layer;
    gg_coverage *coverage = &rows->coverage;
    coverage->inks = layer->inks;
    coverage->font = layer->scene->font;
    coverage->is_blocks = layer->scene->medium == GG_MEDIUM_BLOCKS;
    coverage->band = rows->band;
    coverage->clip = part;
    if (layer->draw) {
        gg_pen pen = gg_pen_to(layer, gg_coverage_take, coverage);
        gg_rect cells = cells_near(&layer->viewport, part);
        GG_EACH_POINT (cell, cells)
            layer->draw(layer->context, cell, &pen);
    }
    gg_bin bin = gg_bin_at(prepared->bins, part.y);
    for (size_t i = 0; i < bin.count; i++)
        gg_coverage_take(coverage, bin.marks[i]);
    if (rows->is_indexed)
        gg_composite_indexed(coverage, prepared->entries, rows->raster->first_edge, rows->pixels);
    else
        gg_composite(coverage, (gg_colour *)rows->pixels);
}

static void draw_band(gg_rows *rows)
{
    gg_rect band = {rows->area.x, rows->y, rows->area.width,
                    rows->band_height - rows->y % rows->band_height};
    band = rows->band = gg_rect_intersect(band, rows->area);
    rows->clean_until = 0;
    clear_rows(rows, band.height);
    for (size_t i = 0; i < rows->raster->count; i++) {
        const gg_prepared_layer *prepared = &rows->raster->layers[i];
        gg_rect part = gg_rect_intersect(band, prepared->extent);
        if (part.width == 0)
            continue;
        switch (prepared->layer->kind) {
        case GG_LAYER_CELLS:
            (rows->raster->scene->has_wash ? blend_cells : draw_cells)(rows, prepared, part);
            break;
        case GG_LAYER_IMAGE:
            draw_image(rows, prepared->layer, part);
            break;
        case GG_LAYER_GLOW:
            gg_draw_glow(prepared->glow, gg_bin_at(prepared->bins, part.y), part,
                         band_pixel(rows, part.x, part.y), (size_t)band.width, rows->scratch);
            break;
        case GG_LAYER_MARKS:
            draw_marks(rows, prepared, part);
            break;
        }
    }
}

static gg_pixel_row next_band_rows(gg_rows *rows)
{
    int y = rows->y;
    if (y >= rows->band.y + rows->band.height)
        draw_band(rows);
    gg_pixel_row row = {band_pixel(rows, rows->band.x, y), 1};
    while (y + row.repeat < rows->band.y + rows->band.height &&
           memcmp(row.pixels, band_pixel(rows, rows->band.x, y + row.repeat), rows->row_size) == 0)
        row.repeat++;
    return row;
}

/* Whether the bin that holds row `y` contains only cells. */
static bool has_only_cells(const gg_raster *raster, int y)
{
    int top = y - y % GG_BIN_HEIGHT;
    for (size_t i = 0; i < raster->count; i++) {
        const gg_prepared_layer *prepared = &raster->layers[i];
        gg_rect extent = prepared->extent;
        if (prepared->layer->kind == GG_LAYER_CELLS || extent.y >= top + GG_BIN_HEIGHT ||
            extent.y + extent.height <= top)
            continue;
        if (prepared->layer->kind != GG_LAYER_MARKS || prepared->layer->draw ||
            gg_bin_at(prepared->bins, y).count > 0)
            return false;
    }
    return true;
}

static gg_pixel_row next_cell_rows(gg_rows *rows)
{
    int y = rows->y;
    int end = rows->area.y + rows->area.height;
    rows->band = (gg_rect){rows->area.x, y, rows->area.width, 1};
    if (y >= rows->clean_until) {
        clear_rows(rows, 1);
        rows->clean_until = end;
    }
    for (size_t i = 0; i < rows->raster->count; i++) {
        const gg_prepared_layer *prepared = &rows->raster->layers[i];
        if (prepared->layer->kind != GG_LAYER_CELLS)
            continue;
        gg_rect part = gg_rect_intersect(rows->band, prepared->extent);
        if (prepared->extent.y > y)
            end = gg_min(end, prepared->extent.y);
        if (part.width == 0)
            continue;
        end =
            gg_min(end, gg_draw_cell_row(&rows->cells, prepared, (gg_span){{part.x, y}, part.width},
                                         rows->is_indexed, band_pixel(rows, part.x, y)));
        rows->clean_until = gg_min(rows->clean_until, prepared->extent.y + prepared->extent.height);
    }
    int cells_only_end = y + GG_BIN_HEIGHT - y % GG_BIN_HEIGHT;
    while (cells_only_end < end && has_only_cells(rows->raster, cells_only_end))
        cells_only_end += GG_BIN_HEIGHT;
    return (gg_pixel_row){rows->pixels, gg_min(end, cells_only_end) - y};
}

gg_pixel_row gg_next_rows(gg_rows *rows)
{
    gg_pixel_row row =
        has_only_cells(rows->raster, rows->y) ? next_cell_rows(rows) : next_band_rows(rows);
    rows->y += row.repeat;
    return row;
}

const gg_colour *gg_next_colours(gg_rows *rows)
{
    if (rows->current_run.repeat == 0)
        rows->current_run = gg_next_rows(rows);
    rows->current_run.repeat--;
    return rows->current_run.pixels;
}
