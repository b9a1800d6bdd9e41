/* What a picture is made of, from the bottom up: a background, a flat colour for each cell, light,
 * and layers of marks. Every output draws from this, and none knows what the picture is of. */
#ifndef GG_SCENE_SCENE_H
#define GG_SCENE_SCENE_H

#include "base/pool.h"
#include "scene/colour.h"
#include "scene/pen.h"

enum { GG_MAX_INKS = 256, GG_BACKGROUND = 0, GG_MAX_LAYERS = 10 };

/* Declared before anything is drawn, so that a flat picture can be written with a palette. */
typedef struct gg_inks {
    gg_colour colours[GG_MAX_INKS];
    int count;
} gg_inks;

/* Writes the ink of each cell of a span of the window. It replaces the background. */
typedef void gg_cells_fn(const void *context, gg_span span, gg_ink *row);

/* Draws the marks of one cell, which reach no further than the cells next to it. It is asked about
 * those just beyond the window, and beyond the grid, too. */
typedef void gg_draw_fn(const void *context, gg_point cell, const gg_pen *pen);

/* Within a layer coverage combines by maximum and is blended once, so joints are clean. Marks that
 * belong to cells are drawn on demand; the others are kept in a list. */
typedef struct gg_layer {
    gg_draw_fn *draw; /* NULL for a list */
    gg_mark *marks;
    size_t count, capacity;
    gg_rect clip;
    struct gg_scene *scene;
} gg_layer;

/* Where the cells lie on the canvas. */
typedef struct gg_frame {
    int width, height; /* of the canvas */
    gg_rect window;    /* the cells that are shown */
    gg_point origin;   /* the pixel at the window's top left */
    double scale;      /* pixels per cell */
    gg_rect area;      /* the pixels that show cells */
    gg_rect clip;      /* the pixels that the cells' marks may touch */
} gg_frame;

typedef struct gg_scene {
    gg_pool pool;
    gg_frame frame;
    const gg_inks *inks;
    const void *context; /* for `cells` and each layer's `draw` */
    gg_cells_fn *cells;  /* NULL leaves the background */
    gg_layer light;      /* beams, which add up; used if its `scene` is set */
    double halo;         /* how far their light spreads, in pixels */
    bool is_night;       /* light adds to what is under it; otherwise it is laid on like ink */
    gg_layer layers[GG_MAX_LAYERS];
    int layer_count;
    bool is_speckled;   /* its cells repeat no pattern, so a compressor need not look for one */
    bool is_crisp;      /* no anti-aliasing: for pixels as large as half a character */
    bool out_of_memory; /* a listed mark was lost */
} gg_scene;

/* The ink of a colour, added if it is new. Once the inks run out, the nearest one. */
gg_ink gg_intern_ink(gg_inks *inks, gg_colour colour);

/* A pen for the scene's cells that hands its marks to `take`. */
gg_pen gg_scene_pen(const gg_scene *scene, gg_take_fn *take, void *context);

/* Each adds a layer on top. The scene must not move while a pen is in use. */
void gg_add_cell_layer(gg_scene *scene, gg_draw_fn *draw);
gg_pen gg_add_list_layer(gg_scene *scene, gg_rect clip);

/* Adds a layer under the others. No pen may be in use. */
void gg_add_bottom_layer(gg_scene *scene, gg_draw_fn *draw);

/* Turns the light on, and returns the pen for its beams. */
gg_pen gg_add_light(gg_scene *scene, double halo);

/* Hands a layer's marks for these cells to a pen; all of them, if it is a list. */
void gg_draw_layer(const gg_scene *scene, const gg_layer *layer, gg_rect cells, const gg_pen *pen);

static inline gg_rect gg_canvas(const gg_frame *frame)
{
    return (gg_rect){0, 0, frame->width, frame->height};
}

static inline bool gg_has_whole_cells(const gg_frame *frame)
{
    return frame->scale == (int)frame->scale;
}

#endif
