/* Shared by the views that draw a room's rays: which part of each stretch is visible, and when. A
 * stretch is a straight piece of a ray, such as from one mirror to the next. */
#ifndef GG_VIEW_ROOM_BEAMS_H
#define GG_VIEW_ROOM_BEAMS_H

#include "command/room/room.h"
#include "figure/drawing.h"

/* Part of a stretch, measured in steps from the stretch's start. The portion is empty if `last` is
 * less than `first`. */
typedef struct gg_portion {
    double first, last;
} gg_portion;

/* The values of gg_ray_group. */
typedef struct gg_ray_choice {
    unsigned headings; /* the mask of the headings that --ray names; 0 draws every ray */
    int turns;         /* INT32_MAX follows each ray to its end */
} gg_ray_choice;

extern const gg_option_group gg_ray_group;

static inline const gg_room *gg_room_of(const gg_panel *panel)
{
    return gg_as_room(panel->result)->room;
}

/* The mask of the headings that the drawn rays start with. */
unsigned gg_drawn_headings(const gg_panel *panel);

/* Visits each stretch that --ray and --turns select for drawing. */
gg_status gg_each_drawn_stretch(const gg_panel *panel, gg_stretch_fn *visit, void *context);

/* The portion from a stretch's start to where the ray visibly stops: at a wall's line, a block's
 * face, or the room's edge. */
gg_portion gg_whole_portion(const gg_result *result, const gg_stretch *stretch);

/* Clips `part` to `cells`, and to `front`, the distance that the light has travelled so far. */
gg_portion gg_visible_portion(const gg_stretch *stretch, gg_portion part, gg_rect cells,
                              double front);

/* The position in pixels of the point `steps` along a stretch, aligned for a line `width` wide. */
gg_vector gg_stretch_point(const gg_pen *pen, const gg_stretch *stretch, double steps,
                           double width);

#endif
