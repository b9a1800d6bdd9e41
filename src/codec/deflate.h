/* Compresses an area of a scene as PNG image data, for what libpng's rows cannot do: the frames of
 * an animation, and splicing. Of a large cell's rows all but one repeat, and under the Up filter
 * those are zeros; they are deflated once, and the same bytes are spliced in for every cell. */
#ifndef GG_CODEC_DEFLATE_H
#define GG_CODEC_DEFLATE_H

#include "format/format.h"
#include "format/scanlines.h"

/* Writes the zlib stream to `sink`. `report` takes progress, and may be NULL. */
gg_status gg_deflate_area(const gg_scene *scene, gg_rect area, const gg_png_layout *layout,
                          gg_sink *sink, const gg_report *report);

/* Whether splicing pays: on small cells and small pictures it only makes the file larger. */
bool gg_is_worth_splicing(const gg_scene *scene, int width, const gg_png_layout *layout);

#endif
