/* What the views of a room's rays share: which part of a stretch shows, and when. */
#ifndef GG_VIEW_ROOM_BEAMS_H
#define GG_VIEW_ROOM_BEAMS_H

#include "command/room/room.h"
#include "figure/drawing.h"

/* Along a stretch, in steps from its start. Nothing is left if `last` is less than `first`. */
typedef struct gg_portion {
    double first, last;
} gg_portion;

/* The values of gg_ray_group. */
typedef struct gg_ray_choice {
    unsigned headings; /* the mask of the headings that --ray names; 0 draws every ray */
    int turns;         /* INT32_MAX follows each ray to its end */
} gg_ray_choice;

extern const gg_option_group gg_ray_group;

/* The mask of the headings that the drawn rays start with. */
unsigned gg_drawn_headings(const gg_panel *panel);

/* Visits the stretches that --ray and --turns leave. */
gg_status gg_each_drawn_stretch(const gg_panel *panel, gg_stretch_fn *visit, void *context);

/* From the start to where the ray is stopped: a wall's line, a block's face, or the room's edge. */
gg_portion gg_whole_portion(const gg_result *result, const gg_stretch *stretch);

/* As much of a part as lies over these cells, and before the light's front. */
gg_portion gg_visible_portion(const gg_stretch *stretch, gg_portion part, gg_rect cells,
                              double front);

/* A point of a stretch, in pixels, for a line `width` wide. */
gg_vector gg_stretch_point(const gg_pen *pen, const gg_stretch *stretch, double steps,
                           double width);

#endif
