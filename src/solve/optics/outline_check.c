/* Refuses a polyline or a curve that has no size, and glass that crosses itself. */
#include "solve/optics/surface.h"

#include <stdlib.h>

enum { CHORDS_PER_SPAN = 8 };

/* A straight piece of an outline. */
typedef struct chord {
    gg_vector from, to;
    gg_box box;
    size_t index, next; /* its own, and that of the chord after it along its contour */
} chord;

static int compare_lefts(const void *first, const void *second)
{
    double gap = ((const chord *)first)->box.low.x - ((const chord *)second)->box.low.x;
    return (gap > 0) - (gap < 0);
}

/* Whether `other` reaches both sides of the line through `one`, or touches it. */
static bool straddles(const chord *one, const chord *other)
{
    gg_vector run = gg_minus(one->to, one->from);
    return gg_cross(run, gg_minus(other->from, one->from)) *
               gg_cross(run, gg_minus(other->to, one->from)) <=
           0;
}

/* Sorts the chords, so that each is tested only against those that share some of its columns. */
static bool has_crossing(chord *chords, size_t count)
{
    gg_box all = chords->box;
    gg_vector extents = {0, 0};
    for (size_t i = 0; i < count; i++) {
        all = gg_box_of_both(all, chords[i].box);
        extents = gg_along(extents, gg_minus(chords[i].box.high, chords[i].box.low), 1);
    }
    /* If fewer would share rows than columns, their boxes are turned on their side. */
    for (chord *one = chords;
         one < chords + count && gg_cross(extents, gg_minus(all.high, all.low)) > 0; one++)
        one->box = (gg_box){{one->box.low.y, one->box.low.x}, {one->box.high.y, one->box.high.x}};
    qsort(chords, count, sizeof *chords, compare_lefts);
    for (const chord *a = chords; a < chords + count; a++) {
        for (const chord *b = a + 1; b < chords + count && b->box.low.x <= a->box.high.x; b++) {
            bool are_joined = a->next == b->index || b->next == a->index;
            if (gg_boxes_overlap(a->box, b->box) && !are_joined && straddles(a, b) &&
                straddles(b, a))
                return true;
        }
    }
    return false;
}

/* Links the chords of one contour, and says what is wrong with it, if anything. */
static const char *check_contour(chord *chords, size_t count, bool is_glass)
{
    double length = 0;
    double area = 0; /* which is 0 only if all the points are in a line */
    for (size_t i = 0; i < count; i++) {
        chords[i].next = chords[(i + 1) % count].index;
        length += gg_distance(chords[i].from, chords[i].to);
        area += fabs(
            gg_cross(gg_minus(chords[i].from, chords->from), gg_minus(chords[i].to, chords->from)));
    }
    if (length < GG_LEAST_SIZE)
        return "a shape of some size, through two different points at least";
    return is_glass && area < GG_LEAST_SIZE * GG_LEAST_SIZE
               ? "glass of some size, through three points that are not in a line"
               : NULL;
}

gg_status gg_check_outline(const gg_element *element, gg_pool *pool, const char **fault)
{
    gg_surfaces surfaces = {0};
    chord *chords = NULL;
    size_t pieces = element->kind == GG_CURVE ? CHORDS_PER_SPAN : 1;
    GG_TRY(gg_add_surfaces(element, pool, &surfaces));
    GG_TRY(GG_ALLOCATE(pool, chords, surfaces.count * pieces));
    size_t count = 0;
    for (size_t list = 0, at = 0; list < gg_count_contours(element) && !*fault; list++) {
        size_t first = count;
        for (; at < surfaces.count && surfaces.items[at].contour == (int)list; at++) {
            /* Pieces of one straight line would seem to touch each other. */
            size_t steps = surfaces.items[at].kind == GG_SEGMENT ? 1 : pieces;
            for (size_t step = 0; step < steps; step++, count++) {
                gg_vector from = gg_point_on(&surfaces.items[at], (double)step / (double)steps);
                gg_vector to = gg_point_on(&surfaces.items[at], (double)(step + 1) / (double)steps);
                chords[count] =
                    (chord){from, to, gg_box_with((gg_box){from, from}, to), .index = count};
            }
        }
        *fault = check_contour(chords + first, count - first, element->is_glass);
    }
    if (!*fault && element->is_glass && has_crossing(chords, count))
        *fault = element->contours > 1
                     ? "glass whose outlines cross neither themselves nor each other"
                     : "glass whose outline does not cross itself";
    return GG_OK;
}
