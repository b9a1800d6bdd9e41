/* --contours: lines along which a field has one value. */
#ifndef GG_VIEW_CONTOURS_H
#define GG_VIEW_CONTOURS_H

#include "figure/drawing.h"
#include "scene/polyline.h"

extern const gg_option_group gg_contour_group;

/* Values at the points of a grid, with NAN where there is none. A point lies at `origin` plus its
 * coordinates times `pitch`, but no further out than `low` and `high`. */
typedef struct gg_height_map {
    gg_rect grid;
    double *values;
    gg_vector origin, pitch, low, high;
    /* The lines go around solid shapes, which are where the values are low. Shapes that touch only
     * at a corner stay apart. Each line starts at the top of its shape, and does not repeat its
     * first point. */
    bool is_solid;
} gg_height_map;

/* Adds the lines at one level. `links` is scratch memory, with two ints for each point. */
void gg_trace_level(const gg_height_map *map, double level, int32_t *links, gg_path_builder *lines);

/* Sets the levels of the panel's scale, as --contours asks. */
gg_status gg_choose_levels(gg_panel *panel);

void gg_note_missing_contours(const gg_panel *panel, gg_report *report);

/* Draws the contours of the panel's field. */
gg_status gg_add_contours(gg_drawing *drawing);

#endif
