/* Decides whether a scene can be drawn exactly with a palette. It can if it holds only flat cells,
 * boxes on whole pixels, and built-in lettering in one colour over the background. The anti-aliased
 * edges of the lettering get palette entries of their own. */
#include "raster/prepared.h"

#include "raster/coverage.h"

#include <math.h>

enum { NO_ENTRY = -1 };

/* Adds a layer's inks to the palette, and returns false if they do not fit. An ink keeps its index
 * where possible, so that the cells of a single grid need no mapping from inks to entries. */
static bool add_inks_to_palette(gg_inks *palette, gg_prepared_layer *prepared)
{
    const gg_inks *inks = prepared->layer->inks;
    prepared->inks_are_entries = true;
    for (int ink = 0; ink < inks->count; ink++) {
        gg_colour colour = inks->colours[ink];
        if (ink == palette->count)
            palette->colours[palette->count++] = colour;
        bool is_in_place = ink < palette->count && gg_same_colour(palette->colours[ink], colour);
        uint8_t entry = is_in_place ? (uint8_t)ink : gg_intern_ink(palette, colour);
        if (!gg_same_colour(palette->colours[entry], colour))
            return false;
        prepared->entries[ink] = entry;
        prepared->inks_are_entries &= is_in_place;
    }
    return true;
}

static bool is_over_cells(const gg_scene *scene, gg_point at)
{
    GG_EACH_LAYER (layer, scene)
        if (layer->kind == GG_LAYER_CELLS && gg_rect_contains(layer->viewport.area, at))
            return true;
    return false;
}

static bool is_flat_mark(const gg_prepared_layer *prepared, const gg_mark *mark, int *text_entry)
{
    if (prepared->layer->inks->colours[mark->ink].a != GG_OPAQUE || mark->style.colour.a ||
        mark->thinning)
        return false;
    if (mark->kind == GG_MARK_BOX)
        return mark->x0 == floorf(mark->x0) && mark->y0 == floorf(mark->y0) &&
               mark->x1 == floorf(mark->x1) && mark->y1 == floorf(mark->y1);
    int entry = prepared->entries[mark->ink];
    if (mark->kind != GG_MARK_TEXT || prepared->layer->scene->font ||
        (*text_entry != NO_ENTRY && *text_entry != entry))
        return false;
    *text_entry = entry;
    return !is_over_cells(prepared->layer->scene, (gg_point){(int)mark->x0, (int)mark->y0});
}

static bool is_flat(gg_prepared_layer *prepared, gg_inks *palette, int *text_entry)
{
    const gg_layer *layer = prepared->layer;
    bool may_be_flat = layer->kind == GG_LAYER_CELLS
                           ? gg_has_whole_cells(&layer->viewport)
                           : layer->kind == GG_LAYER_MARKS && !layer->draw;
    if (!may_be_flat || !add_inks_to_palette(palette, prepared))
        return false;
    for (size_t i = 0; i < layer->count; i++)
        if (!is_flat_mark(prepared, &layer->marks[i], text_entry))
            return false;
    return true;
}

/* Whether the canvas is opaque once a layer has been drawn on it. */
static bool stays_opaque(const gg_prepared_layer *prepared, gg_rect canvas, bool is_opaque)
{
    const gg_layer *layer = prepared->layer;
    if (layer->kind == GG_LAYER_IMAGE && layer->image.is_opaque)
        return is_opaque || gg_rect_area(prepared->extent) == gg_rect_area(canvas);
    bool replaces = layer->kind == GG_LAYER_CELLS && !layer->scene->has_wash;
    for (int ink = 0; replaces && ink < layer->inks->count; ink++)
        is_opaque &= layer->inks->colours[ink].a == GG_OPAQUE;
    return is_opaque;
}

void gg_choose_pixel_format(gg_raster *raster)
{
    const gg_scene *scene = raster->scene;
    gg_pixel_format *format = &raster->format;
    gg_inks *palette = &format->palette;
    *format = (gg_pixel_format){true, scene->background.a == GG_OPAQUE, {{scene->background}, 1}};
    int text_entry = NO_ENTRY;
    for (size_t i = 0; i < raster->count; i++) {
        format->is_indexed =
            format->is_indexed && is_flat(&raster->layers[i], palette, &text_entry);
        format->is_opaque = stays_opaque(&raster->layers[i], scene->canvas, format->is_opaque);
    }
    raster->first_edge = palette->count;
    if (text_entry == NO_ENTRY)
        return;
    format->is_indexed &= palette->count + GG_FULL_COVER - 1 <= GG_MAX_INKS;
    for (int cover = 1; cover < GG_FULL_COVER && format->is_indexed; cover++)
        palette->colours[palette->count++] =
            gg_cover(scene->background, palette->colours[text_entry], cover);
}
