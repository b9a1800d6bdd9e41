/* An optical element is a piece of glass or a mirror, of any shape. Its numbers are as a user
 * writes them: 3,4 is the centre of that cell, and angles are degrees clockwise from east. */
#ifndef GG_SOLVE_OPTICS_ELEMENT_H
#define GG_SOLVE_OPTICS_ELEMENT_H

#include "base/buffer.h"
#include "base/geometry.h"
#include "base/report.h"

#define GG_LEAST_SIZE 0.001

typedef enum gg_element_kind { GG_POLYLINE, GG_CURVE, GG_ELLIPSE, GG_ARC } gg_element_kind;

typedef struct gg_element {
    gg_element_kind kind;
    bool is_glass;
    gg_vector centre, radii; /* of an ellipse or an arc */
    double turn;             /* of an ellipse */
    double from, to;         /* an arc runs clockwise between these angles */
    gg_vector *points;       /* of a polyline or a curve */
    size_t count;
    gg_position position; /* of its statement */
} gg_element;

typedef struct gg_elements {
    gg_element *items;
    size_t count, capacity;
} gg_elements;

/* Reads text such as "circle 8,5,2". Returns GG_BAD_USAGE if it is not an element. *fault then
 * completes "it must be ...", or is NULL if the text has none of the forms. */
gg_status gg_read_element(const char *text, bool is_glass, gg_pool *pool, gg_element *element,
                          const char **fault);

/* Sets *fault if a polyline or a curve is not an element. Defined in outline_check.c. */
gg_status gg_check_outline(const gg_element *element, gg_pool *pool, const char **fault);

/* Writes what gg_read_element reads. */
void gg_write_element(const gg_element *element, gg_buffer *text);

#endif
