/* Decides whether a scene fits a palette: flat cells, boxes on whole pixels, and lettering in one
 * ink on the background, whose soft edges get entries of their own. */
#include "raster/raster.h"

#include "raster/coverage.h"

#include <math.h>

enum { NO_INK = -1 };

static bool is_flat_mark(const gg_scene *scene, const gg_mark *mark, int *text_ink)
{
    if (scene->inks->colours[mark->ink].a != GG_OPAQUE)
        return false;
    if (mark->kind == GG_MARK_BOX)
        return mark->x0 == floorf(mark->x0) && mark->y0 == floorf(mark->y0) &&
               mark->x1 == floorf(mark->x1) && mark->y1 == floorf(mark->y1);
    if (mark->kind != GG_MARK_TEXT || (*text_ink != NO_INK && *text_ink != mark->ink))
        return false;
    *text_ink = mark->ink;
    return !gg_rect_contains(scene->frame.area, (gg_point){(int)mark->x0, (int)mark->y0});
}

static bool is_flat(const gg_scene *scene, int *text_ink)
{
    if (scene->light.scene || !gg_has_whole_cells(&scene->frame))
        return false;
    for (const gg_layer *layer = scene->layers; layer < scene->layers + scene->layer_count;
         layer++) {
        if (layer->draw)
            return false;
        for (size_t i = 0; i < layer->count; i++)
            if (!is_flat_mark(scene, &layer->marks[i], text_ink))
                return false;
    }
    return *text_ink == NO_INK || scene->inks->count + GG_FULL_COVER - 1 <= GG_MAX_INKS;
}

gg_pixel_format gg_pixel_format_of(const gg_scene *scene)
{
    int text_ink = NO_INK;
    gg_pixel_format format = {is_flat(scene, &text_ink), true, *scene->inks};
    gg_inks *palette = &format.palette;
    for (int i = 0; i < palette->count; i++)
        format.is_opaque &= palette->colours[i].a == GG_OPAQUE;
    if (format.is_indexed && text_ink != NO_INK)
        for (int cover = 1; cover < GG_FULL_COVER; cover++)
            palette->colours[palette->count++] =
                gg_cover(palette->colours[GG_BACKGROUND], palette->colours[text_ink], cover);
    return format;
}
