/* The part of rasterising that is done once for a scene. */
#include "raster/prepared.h"

static gg_status prepare_layer(gg_prepared_layer *prepared, const gg_layer *layer, gg_rect canvas,
                               gg_pool *pool)
{
    const gg_viewport *viewport = &layer->viewport;
    bool has_cells = layer->kind == GG_LAYER_CELLS;
    prepared->layer = layer;
    prepared->extent = gg_rect_intersect(has_cells ? viewport->area : viewport->clip, canvas);
    if (has_cells && !gg_has_whole_cells(viewport))
        GG_TRY(gg_linear_inks_new(layer->inks, pool, &prepared->linear_inks));
    if (layer->kind == GG_LAYER_GLOW)
        GG_TRY(gg_glow_new(layer, pool, &prepared->glow));
    return gg_bin_marks(layer, prepared->extent, pool, &prepared->bins);
}

gg_status gg_raster_new(const gg_scene *scene, gg_pool *pool, const gg_raster **made)
{
    gg_raster *raster = NULL;
    GG_TRY(GG_ALLOCATE(pool, raster, 1));
    raster->scene = scene;
    GG_EACH_LAYER (layer, scene)
        raster->count++;
    GG_TRY(GG_ALLOCATE(pool, raster->layers, raster->count));
    gg_prepared_layer *next = raster->layers;
    GG_EACH_LAYER (layer, scene)
        GG_TRY(prepare_layer(next++, layer, scene->canvas, pool));
    gg_choose_pixel_format(raster);
    *made = raster;
    return GG_OK;
}

const gg_pixel_format *gg_raster_format(const gg_raster *raster)
{
    return &raster->format;
}
