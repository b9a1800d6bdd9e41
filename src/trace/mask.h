/* The outline of some words, or of the shape in a PNG. Each is first drawn on a grid of pixels.
 * The edge is then traced, and a smooth curve is fitted to it. */
#ifndef GG_TRACE_MASK_H
#define GG_TRACE_MASK_H

#include "base/report.h"
#include "base/source.h"
#include "trace/marching.h"

/* A shape as pixels: the values are below 0 inside it, and there is a clear border around it. */
typedef struct gg_mask {
    gg_height_map map;
    gg_vector centre; /* in pixels */
    double size;      /* the same: the height of a capital, or the width of an image */
} gg_mask;

/* Draws one line in bold letters, from a system font if `family` is not NULL or the built-in
 * lettering lacks a character. */
gg_status gg_mask_of_words(const char *words, const char *family, gg_pool *pool, gg_mask *made,
                           gg_report *report);

/* The shape is what is opaque, or in an image with no transparency what is dark. */
gg_status gg_mask_of_png(gg_source file, gg_pool *pool, gg_mask *made, gg_report *report);

/* Fits a closed spline to each edge, and adds its knots as a contour. A corner is a knot that is
 * given twice. A `fineness` above 1 places more knots, and smooths less. Defined in fit.c. */
gg_status gg_fit_mask(const gg_mask *mask, double fineness, gg_pool *scratch,
                      gg_path_builder *knots);

#endif
