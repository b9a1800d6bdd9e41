/* What the files of the SVG writer share. */
#ifndef GG_FORMAT_SVG_MARKS_H
#define GG_FORMAT_SVG_MARKS_H

#include "format/format.h"
#include "scene/scene.h"

typedef struct gg_svg {
    gg_sink *sink;
    const gg_font *font;
    const gg_inks *inks; /* of the layer being written */
    /* The number of shapes written so far. Shapes are counted instead of elements, because a shape
     * costs a viewer as much when it shares an element with others. */
    int64_t shapes;
    bool path_is_open;
    gg_mark path; /* the first mark of the open path */
} gg_svg;

/* A gg_take_fn that writes a mark. Consecutive marks of the same style share one path element. */
void gg_svg_take(void *context, const gg_mark *mark);

/* Continues the open path if the mark has the same kind, colour, subject and size. Otherwise closes
 * that path and opens a new path. */
void gg_svg_join_path(gg_svg *svg, const gg_mark *mark);
void gg_svg_point(gg_svg *svg, const char *command, double x, double y);
void gg_svg_end_path(gg_svg *svg);

/* Defines a gradient between a mark's ends, with evenly spaced stops. */
void gg_svg_gradient(gg_svg *svg, const char *id, const gg_mark *line, const gg_colour *stops,
                     int count);

/* Writes a line between a mark's ends, with a gradient from `ends[0]` to `ends[1]`. If `width` is
 * 0, the line inherits its stroke width. */
void gg_svg_fading_line(gg_svg *svg, const char *id, const gg_mark *mark, const gg_colour ends[2],
                        double width);

/* Writes ` name="value"`, with the value rounded to two decimal places. */
void gg_svg_number(gg_svg *svg, const char *name, double value);

/* Writes ` fill="#rrggbb"` or the like, and its opacity. */
void gg_svg_colour(gg_svg *svg, const char *name, gg_colour colour);

/* Writes ` class="gg-wall gg-stroke"` or the like, if there is a subject. */
void gg_svg_class(gg_svg *svg, gg_subject subject, const char *painted);

void gg_svg_text(gg_svg *svg, const char *text);

/* ---- glow.c ---- */

/* `clip` is the id of a clip path. */
void gg_svg_glow(gg_svg *svg, const gg_layer *layer, const char *clip);

/* ---- mesh.c ---- */

/* Writes a layer's strokes joined into long paths, so that a plotter seldom lifts its pen. */
gg_status gg_svg_mesh(gg_svg *svg, const gg_layer *layer, const gg_output *output);

/* ---- record.c: the title and metadata ---- */

void gg_put_svg_record(gg_svg *svg, const gg_scenes *scenes);
gg_read_record_fn gg_read_svg_record;

#endif
