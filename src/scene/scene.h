/* A picture as data: a background, and any number of layers over it. It is all that a picture
 * format sees, and it knows nothing of what the picture is of. */
#ifndef GG_SCENE_SCENE_H
#define GG_SCENE_SCENE_H

#include "base/pool.h"
#include "scene/legend.h"

/* What a scene is made for. */
typedef enum gg_medium {
    GG_MEDIUM_PIXELS,
    GG_MEDIUM_VECTORS, /* has fonts of its own */
    GG_MEDIUM_BLOCKS,  /* two pixels a character; words are printed, and nothing is anti-aliased */
    GG_MEDIUM_TEXT     /* one cell a character */
} gg_medium;

/* Where a grid's cells lie on the canvas. */
typedef struct gg_viewport {
    gg_rect bounds;  /* the pixels that belong to the grid and to what surrounds it */
    gg_rect window;  /* the cells that are shown */
    gg_point origin; /* the pixel at the window's top left */
    double scale;    /* pixels across a cell, the narrower way */
    gg_rect area;    /* the pixels that show cells */
    gg_rect clip;    /* the pixels that marks, light and images may touch */
    gg_vector pitch; /* pixels per cell, each way */
} gg_viewport;

/* A layer's callbacks only read their context, so any part may be asked for, in any order. */

/* Writes the ink of each cell of a span of the window. */
typedef void gg_cells_fn(const void *context, gg_span span, gg_ink *row);

typedef struct gg_spelling {
    char text[48];
} gg_spelling;

/* What a cell prints as in text, in as many columns as its viewport's pitch. `spare` may hold it.
 */
typedef const char *gg_character_fn(const void *context, gg_point cell, gg_spelling *spare);

/* Draws the marks of one cell, which reach no further than the cells next to it. It is asked about
 * those just beyond the window, and beyond the grid, too. */
typedef void gg_draw_fn(const void *context, gg_point cell, const gg_pen *pen);

/* Writes the colours of a few rows of the canvas, which start `stride` pixels apart. */
typedef void gg_image_fn(const void *context, gg_rect pixels, gg_colour *rows, size_t stride,
                         void *scratch);

typedef struct gg_cells {
    gg_cells_fn *fill;
    gg_character_fn *character;
    gg_ink wall_ink;  /* if it has one that is only walls */
    bool is_periodic; /* they repeat every twelve, so a sample can stand for many */
    bool is_speckled; /* they repeat no pattern, so a compressor need not look for one */
} gg_cells;

typedef struct gg_image {
    gg_image_fn *paint;
    size_t scratch_per_pixel; /* bytes that `paint` may use, for each pixel and a border of two */
    bool is_opaque;
} gg_image;

typedef struct gg_light {
    double halo;   /* how far it spreads, in pixels */
    bool is_night; /* it adds to what is under it; otherwise it is laid on like ink */
} gg_light;

typedef enum gg_layer_kind {
    GG_LAYER_CELLS, /* flat colours, which replace what is under them */
    GG_LAYER_IMAGE, /* colours computed on demand */
    GG_LAYER_LIGHT, /* beams, which add up */
    GG_LAYER_MARKS  /* coverage combines by maximum and is blended once, so joints are clean */
} gg_layer_kind;

typedef struct gg_scene gg_scene;

typedef struct gg_layer {
    gg_layer_kind kind;
    gg_viewport viewport;
    const gg_inks *inks; /* an image has none */
    const void *context;
    union {
        gg_cells cells;
        gg_image image;
        gg_light light;
        gg_draw_fn *draw; /* marks that belong to cells are drawn on demand; may be NULL */
    };
    gg_subject subject; /* of its marks, unless their pen names another */
    bool is_mesh;       /* its marks are all strokes, which may be joined up in any order */
    gg_mark *marks;     /* the others, and beams, are listed */
    size_t count, capacity;
    gg_scene *scene;
    struct gg_layer *above;
} gg_layer;

/* Words that are printed over the picture, where they cannot be drawn. */
typedef struct gg_caption {
    const char *text;
    gg_point at;              /* the column and row of its first character */
    gg_colour colour, ground; /* clear for the terminal's own */
    int order;
} gg_caption;

/* Ready for layers once its first four members are set. It must not move after that. */
struct gg_scene {
    gg_rect canvas;
    gg_colour background;
    gg_medium medium;
    bool is_dark; /* it is meant for a dark page, where its background is clear */

    /* For formats that print words. Where words can be drawn, layers hold them too. */
    const char *title;       /* or NULL */
    const gg_legend *legend; /* or NULL */
    gg_caption *captions;
    size_t caption_count, caption_capacity;

    const gg_font *font;
    bool is_passing; /* a frame that goes by, in which a dither would only cost bytes */
    gg_pool pool;
    gg_layer *bottom, *top;
    bool out_of_memory; /* something was lost, so whoever builds it need check only once */
    void (*release)(void *owned); /* frees what a frame was drawn from; may be NULL */
    void *owned;
    gg_layer lost; /* stands in for a layer that could not be added */
};

/* A still picture, and perhaps an animation. */
typedef struct gg_scenes {
    const gg_scene *still;
    const gg_scene *dark; /* the same for a dark page, or NULL */
    const char *recipe;   /* the command that makes it again */
    int dpi;              /* or 0 */

    int frames; /* 0 for none. Each has the still picture's canvas, and any thread may draw it */
    int plays;  /* 0 for ever */
    bool has_own_colours; /* each frame may, and so a few will not stand for them all */
    int (*centiseconds)(const void *context, int frame);
    gg_status (*draw)(const void *context, int frame, gg_scene *scene); /* to be freed, always */
    const void *context;
} gg_scenes;

#define GG_EACH_LAYER(layer, scene)                                                                \
    for (const gg_layer *(layer) = (scene)->bottom; layer; (layer) = (layer)->above)

/* Each returns the scene's own copy, on top or just above `under`. */
gg_layer *gg_add_layer(gg_scene *scene, gg_layer layer);
gg_layer *gg_insert_layer(gg_layer *under, gg_layer layer);

/* A copy that lasts as long as the scene, for a mark to hold. */
const char *gg_keep_text(gg_scene *scene, const char *text);

/* Among half blocks it is centred on a pixel, and in text it starts at a character. */
void gg_add_caption(gg_scene *scene, const char *text, gg_vector at, gg_colour colour,
                    gg_colour ground);

/* Leaves the scene zeroed. */
void gg_scene_free(gg_scene *scene);

/* A pen for a viewport's cells that only measures; one that hands a layer's marks to `take`; and
 * one that lists them. */
gg_pen gg_viewport_pen(const gg_viewport *viewport);
gg_pen gg_pen_to(const gg_layer *layer, gg_take_fn *take, void *context);
gg_pen gg_layer_pen(gg_layer *layer);

/* The cell that a point of the canvas lies in. */
static inline gg_point gg_cell_under(const gg_viewport *viewport, gg_point pixel)
{
    return (gg_point){
        viewport->window.x + (int)floor((pixel.x - viewport->origin.x) / viewport->pitch.x),
        viewport->window.y + (int)floor((pixel.y - viewport->origin.y) / viewport->pitch.y)};
}

static inline bool gg_has_whole_cells(const gg_viewport *viewport)
{
    return viewport->pitch.x == (int)viewport->pitch.x &&
           viewport->pitch.y == (int)viewport->pitch.y;
}

#endif
