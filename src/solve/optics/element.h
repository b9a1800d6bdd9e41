/* An optical element is a piece of glass or a mirror, of any shape. Its numbers are as a user
 * writes them: 3,4 is the centre of that cell, and angles are degrees clockwise from east. */
#ifndef GG_SOLVE_OPTICS_ELEMENT_H
#define GG_SOLVE_OPTICS_ELEMENT_H

#include "base/geometry.h"
#include "base/report.h"
#include "base/source.h"
#include "base/text/buffer.h"

#define GG_LEAST_SIZE 0.001

/* A text or an image has no surfaces until it has been traced into a curve. */
typedef enum gg_element_kind {
    GG_POLYLINE,
    GG_CURVE,
    GG_ELLIPSE,
    GG_ARC,
    GG_TEXT,
    GG_IMAGE
} gg_element_kind;

/* The words after a shape's '='. */
typedef struct gg_modifiers {
    bool is_hidden, is_black, is_coated;
    double degrees;  /* of rotation, about its centre or that of its outline */
    char colour[64]; /* for gg_parse_palette; or empty */
    int tint;        /* which of the lamps' colours that is, plus 1; or 0 */
} gg_modifiers;

typedef struct gg_element {
    gg_element_kind kind;
    bool is_glass;
    gg_vector centre, radii; /* both radii of a text are its height, and of an image its width */
    double turn;             /* of an ellipse */
    double from, to;         /* an arc runs clockwise between these angles */
    gg_vector *points;       /* of a polyline or a curve */
    size_t count;
    /* The index past each list of points; or NULL if they are one list. One inside another is a
     * hole. */
    size_t *ends;
    size_t contours;
    const char *words; /* of a text, or the name of an image */
    gg_source file;    /* of an image */
    gg_modifiers modifiers;
    gg_position position; /* of its statement */
} gg_element;

typedef struct gg_elements {
    gg_element *items;
    size_t count, capacity;
} gg_elements;

/* Reads text such as "circle 8,5,2", which must last as long as the element. Returns GG_BAD_USAGE
 * if it is not an element. *fault then completes "it must be ...", or is NULL if the text has none
 * of the forms. */
gg_status gg_read_element(const char *text, bool is_glass, gg_pool *pool, gg_element *element,
                          const char **fault);

/* Sets *fault if a polyline or a curve is not an element. Defined in outline_check.c. */
gg_status gg_check_outline(const gg_element *element, gg_pool *pool, const char **fault);

/* Where the file's name starts, if the text is that of an image; or else NULL. */
const char *gg_find_image_name(const char *text);

/* Writes what gg_read_element reads, but for the `words`. A circle is written as an ellipse if
 * `is_in_full`. */
void gg_write_element(const gg_element *element, bool is_in_full, gg_buffer *text);

static inline size_t gg_count_contours(const gg_element *element)
{
    return element->ends ? element->contours : 1;
}

/* One of an element's lists of points, as an element. */
static inline gg_element gg_contour_of(const gg_element *element, size_t index)
{
    gg_element contour = *element;
    if (element->ends) {
        size_t first = index > 0 ? element->ends[index - 1] : 0;
        contour.points += first;
        contour.count = element->ends[index] - first;
        contour.ends = NULL;
    }
    return contour;
}

#endif
