/* The outlines of glass and mirrors, as paths in cells. */
#ifndef GG_VIEW_LIGHT_OUTLINES_H
#define GG_VIEW_LIGHT_OUTLINES_H

#include "figure/drawing.h"
#include "solve/optics/geometry.h"

typedef struct gg_outlines {
    gg_path mirrors;
    gg_path glass;  /* without the parts that lie inside other glass */
    gg_path bodies; /* of the glass, closed */
    gg_path black;  /* the bodies of black shapes, whose edges count as glass */
    double length;  /* of all the elements, even hidden ones */
} gg_outlines;

gg_status gg_trace_outlines(const gg_geometry *geometry, gg_pool *pool, gg_outlines *outlines);

/* Adds a layer with a path in cells, stroked `width` pixels wide, or filled if that is 0. */
gg_status gg_add_outline(gg_drawing *drawing, const gg_path *path, gg_ink ink, double width);

#endif
