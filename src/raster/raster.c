#include "raster/raster.h"

#include "raster/bins.h"
#include "raster/cells.h"
#include "raster/coverage.h"
#include "raster/glow.h"

#include <math.h>
#include <string.h>

/* A band's planes should stay in the processor's cache. */
enum { PIXELS_PER_BAND = 1 << 17 };

struct gg_raster {
    const gg_scene *scene;
    gg_rect area;
    int y; /* the next row */
    bool is_indexed;
    bool has_cell_layer;
    size_t row_size;
    gg_ground ground;
    gg_glow *glow;
    gg_coverage coverage;
    gg_bins bins[GG_MAX_LAYERS];
    int band_height; /* divides a bin's */
    gg_rect band;
    void *pixels; /* of the band */
    gg_pixel_row held;
};

gg_status gg_raster_open(const gg_scene *scene, gg_rect area, bool indexed, gg_pool *pool,
                         gg_raster **opened)
{
    gg_raster *raster = *opened = gg_pool_alloc(pool, 1, sizeof *raster);
    if (!raster)
        return GG_NO_MEMORY;
    *raster = (gg_raster){scene, area, area.y, indexed, .band_height = GG_BIN_HEIGHT};
    raster->row_size = (size_t)area.width * (indexed ? 1 : sizeof(gg_colour));
    GG_TRY(gg_ground_open(&raster->ground, scene, area, indexed, pool));
    if (scene->layer_count == 0 && !scene->light.scene)
        return GG_OK;

    while (raster->band_height > 1 && raster->band_height * area.width > PIXELS_PER_BAND)
        raster->band_height /= 2;
    size_t band_pixels = (size_t)raster->band_height * (size_t)area.width;
    raster->pixels = gg_pool_alloc(pool, (size_t)raster->band_height, raster->row_size);
    if (!raster->pixels)
        return GG_NO_MEMORY;
    GG_TRY(gg_coverage_begin(&raster->coverage, scene, band_pixels, pool));
    for (int i = 0; i < scene->layer_count; i++) {
        raster->has_cell_layer |= scene->layers[i].draw != NULL;
        GG_TRY(gg_bin_marks(&raster->bins[i], &scene->layers[i], area, pool));
    }
    return scene->light.scene ? gg_glow_open(scene, area, band_pixels, pool, &raster->glow) : GG_OK;
}

/* Whether the bin that holds a row has nothing on it but the ground. */
static bool is_bare(const gg_raster *raster, int y)
{
    if (raster->glow || raster->has_cell_layer)
        return false;
    for (int i = 0; i < raster->scene->layer_count; i++)
        if (!gg_bin_is_empty(&raster->bins[i], y))
            return false;
    return true;
}

/* The cells whose marks can reach these pixels. */
static gg_rect cells_near(const gg_frame *frame, gg_rect pixels)
{
    gg_rect window = frame->window;
    double left = floor((pixels.x - frame->origin.x) / frame->scale);
    double top = floor((pixels.y - frame->origin.y) / frame->scale);
    double right = ceil((pixels.x + pixels.width - frame->origin.x) / frame->scale);
    double bottom = ceil((pixels.y + pixels.height - frame->origin.y) / frame->scale);
    gg_rect under = {window.x + (int)left, window.y + (int)top, (int)(right - left),
                     (int)(bottom - top)};
    return gg_rect_intersect(gg_rect_expand(under, 1), gg_rect_expand(window, 1));
}

static void draw_layer(gg_raster *raster, int index)
{
    const gg_scene *scene = raster->scene;
    const gg_layer *layer = &scene->layers[index];
    gg_coverage *coverage = &raster->coverage;
    coverage->band = raster->band;
    coverage->clip = gg_rect_intersect(raster->band, layer->clip);
    if (coverage->clip.width == 0)
        return;
    if (layer->draw) {
        gg_pen pen = gg_scene_pen(scene, gg_coverage_take, coverage);
        gg_draw_layer(scene, layer, cells_near(&scene->frame, coverage->clip), &pen);
    }
    gg_bin_draw(&raster->bins[index], raster->band.y, gg_coverage_take, coverage);
    if (raster->is_indexed)
        gg_composite_indexed(coverage, raster->pixels);
    else
        gg_composite(coverage, raster->pixels);
}

static unsigned char *band_row(const gg_raster *raster, int y)
{
    return (unsigned char *)raster->pixels + (size_t)(y - raster->band.y) * raster->row_size;
}

static void draw_band(gg_raster *raster)
{
    int top = raster->y;
    gg_rect band = {raster->area.x, top, raster->area.width,
                    raster->band_height - top % raster->band_height};
    band = raster->band = gg_rect_intersect(band, raster->area);
    for (int y = top; y < top + band.height; y++)
        memcpy(band_row(raster, y), gg_ground_row(&raster->ground, y).pixels, raster->row_size);
    if (raster->glow)
        gg_glow_shine(raster->glow, band, raster->pixels);
    for (int i = 0; i < raster->scene->layer_count; i++)
        draw_layer(raster, i);
}

static gg_pixel_row next_ground_row(gg_raster *raster)
{
    int y = raster->y;
    gg_pixel_row row = gg_ground_row(&raster->ground, y);
    int end = y + gg_min(row.repeat, raster->area.y + raster->area.height - y);
    int bare_end = y;
    while (bare_end < end && is_bare(raster, bare_end))
        bare_end += GG_BIN_HEIGHT - bare_end % GG_BIN_HEIGHT;
    row.repeat = gg_min(end, bare_end) - y;
    return row;
}

static gg_pixel_row next_band_row(gg_raster *raster)
{
    int y = raster->y;
    if (y >= raster->band.y + raster->band.height)
        draw_band(raster);
    gg_pixel_row row = {band_row(raster, y), 1};
    while (y + row.repeat < raster->band.y + raster->band.height &&
           memcmp(row.pixels, band_row(raster, y + row.repeat), raster->row_size) == 0)
        row.repeat++;
    return row;
}

gg_pixel_row gg_raster_next(gg_raster *raster)
{
    gg_pixel_row row = is_bare(raster, raster->y) ? next_ground_row(raster) : next_band_row(raster);
    raster->y += row.repeat;
    return row;
}

const gg_colour *gg_raster_next_colours(gg_raster *raster)
{
    if (raster->held.repeat == 0)
        raster->held = gg_raster_next(raster);
    raster->held.repeat--;
    return raster->held.pixels;
}
