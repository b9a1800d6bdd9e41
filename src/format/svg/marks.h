/* Marks as SVG elements. */
#ifndef GG_FORMAT_SVG_MARKS_H
#define GG_FORMAT_SVG_MARKS_H

#include "format/format.h"
#include "scene/scene.h"

typedef struct gg_svg {
    gg_sink *sink;
    const gg_font *font;
    const gg_inks *inks; /* of the layer being written */
    int64_t shapes;      /* so far. Many may share one element, but each costs a viewer as much */
    bool path_is_open;
    gg_mark path; /* the first mark in it */
} gg_svg;

/* A gg_take_fn. Marks in a row that look alike share a path. */
void gg_svg_take(void *context, const gg_mark *mark);

/* Goes on with the open path if the mark looks like it, and otherwise opens another. */
void gg_svg_join_path(gg_svg *svg, const gg_mark *mark);
void gg_svg_point(gg_svg *svg, const char *command, double x, double y);
void gg_svg_end_path(gg_svg *svg);

/* A line between a mark's ends, from one colour to another. A width of 0 is inherited. */
void gg_svg_fading_line(gg_svg *svg, const char *id, const gg_mark *mark, const gg_colour ends[2],
                        double width);

/* Writes ` name="value"`, to a hundredth. */
void gg_svg_number(gg_svg *svg, const char *name, double value);

/* Writes ` fill="#rrggbb"` or the like, and its opacity. */
void gg_svg_colour(gg_svg *svg, const char *name, gg_colour colour);

/* Writes ` class="gg-wall gg-stroke"` or the like, if there is a subject. */
void gg_svg_class(gg_svg *svg, gg_subject subject, const char *painted);

void gg_svg_text(gg_svg *svg, const char *text);

/* ---- svg_light.c ---- */

/* `clip` is the id of a clip path. */
void gg_svg_light(gg_svg *svg, const gg_layer *layer, const char *clip);

#endif
