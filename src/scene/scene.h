/* A scene is a picture as data: a background, and any number of layers over it. Picture formats see
 * only scenes, and a scene knows nothing of the grid or the result that it shows. */
#ifndef GG_SCENE_SCENE_H
#define GG_SCENE_SCENE_H

#include "base/colours.h"
#include "base/pool.h"
#include "scene/gradient.h"
#include "scene/legend.h"

/* The kind of output that a scene is built for. */
typedef enum gg_medium {
    GG_MEDIUM_PIXELS,
    GG_MEDIUM_VECTORS, /* the format draws text with its own fonts */
    GG_MEDIUM_BLOCKS, /* a few pixels a character; words are printed, and nothing is anti-aliased */
    GG_MEDIUM_TEXT    /* one cell a character */
} gg_medium;

/* Where a grid's cells lie on the canvas. */
typedef struct gg_viewport {
    gg_rect bounds;      /* the pixels that belong to the grid and to what surrounds it */
    gg_rect window;      /* the cells that are shown */
    gg_point origin;     /* the pixel at the window's top left */
    double scale;        /* pixels across the narrower side of a cell */
    gg_rect area;        /* the pixels that show cells */
    gg_rect clip;        /* the pixels that marks, light and images may touch */
    gg_vector pitch;     /* the width and height of a cell in pixels */
    bool is_flipped;     /* the window's first row is at the bottom */
    gg_tiling tiling;    /* hexagons are `pitch` across their flat sides */
    const double *edges; /* of the window's columns, as in a transform; or NULL */
} gg_viewport;

/* A layer's callbacks only read their context, so they may be called for any part of the layer, in
 * any order. */

/* Writes the ink of each cell of a span of the window. */
typedef void gg_cells_fn(const void *context, gg_span span, gg_ink *row);

typedef struct gg_cell_string {
    char text[48];
} gg_cell_string;

/* Returns the string that a cell prints as in text output. It is as many columns wide as the
 * viewport's pitch. The function may build the string in `spare`. */
typedef const char *gg_character_fn(const void *context, gg_point cell, gg_cell_string *spare);

/* Draws the marks of one cell. They must reach no further than the neighbouring cells. The function
 * is also called for the squares just outside the window, which may be outside the grid. */
typedef void gg_draw_fn(const void *context, gg_point cell, const gg_pen *pen);

/* Writes the colours of a few rows of the canvas, which start `stride` pixels apart. An image is
 * painted with its first row of cells at the top, and gg_paint_image flips it if need be. */
typedef void gg_image_fn(const void *context, gg_rect pixels, gg_colour *rows, size_t stride,
                         void *scratch);

/* Takes the pieces of a line of text in turn. `ground` is transparent for the terminal's own,
 * and `ink` for whichever is legible on it. */
typedef struct gg_printer {
    void (*put)(void *context, const char *text, gg_colour ink, gg_colour ground);
    void *context;
} gg_printer;

/* Prints one line of the viewport's area, counted from 0. */
typedef void gg_print_fn(const void *context, int line, const gg_printer *printer);

/* The colouring that the input gave a cell, which text output keeps. */
typedef gg_colouring gg_colouring_fn(const void *context, gg_point cell);

typedef struct gg_cells {
    gg_cells_fn *fill;
    gg_character_fn *character;
    gg_print_fn *print;         /* in place of `character`, for a table; or NULL */
    gg_colouring_fn *colouring; /* or NULL */
    gg_ink wall_ink;  /* the ink that is used only for walls, or GG_BACKGROUND if there is none */
    bool is_periodic; /* the pattern repeats every 12 cells, so a sample can stand for many */
    bool is_speckled; /* the cells look like noise, so a compressor need not search for repeats */
    gg_ramp ramp;     /* the inks that stand for values, if any do */
} gg_cells;

typedef struct gg_image {
    gg_image_fn *paint;
    /* The bytes of `scratch` that `paint` may use for each pixel. A border of two pixels around the
     * requested rectangle counts too. */
    size_t scratch_per_pixel;
    bool is_opaque;
    const gg_wash *wash; /* if the image is only this, a vector format needs no pixels; or NULL */
} gg_image;

typedef struct gg_glow_layer {
    double halo;      /* how far the light spreads, in pixels */
    bool is_additive; /* light is added to what is under it; otherwise it is blended like ink */
} gg_glow_layer;

typedef enum gg_layer_kind {
    GG_LAYER_CELLS, /* flat colours, which replace what is under them */
    GG_LAYER_IMAGE, /* colours computed on demand */
    GG_LAYER_GLOW,  /* beams, which add up */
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
        gg_glow_layer glow;
        gg_draw_fn *draw; /* marks that belong to cells are drawn on demand; may be NULL */
    };
    gg_subject subject; /* what the marks depict, unless their pen sets another subject */
    bool is_mesh;       /* every mark is a stroke, and a format may join them in any order */
    gg_mark *marks;     /* the listed marks: beams, and any that `draw` does not make */
    size_t count, capacity;
    gg_scene *scene;
    struct gg_layer *above;
} gg_layer;

/* Words that a terminal format prints over the picture, since it cannot draw them as marks. */
typedef struct gg_printed_text {
    const char *text;
    gg_point at;              /* the column and row of its first character */
    gg_colour colour, ground; /* text and background; transparent for the terminal's default */
    int order;
} gg_printed_text;

/* Set `canvas`, `background`, `medium` and `is_dark`, and zero the rest, before adding layers.
 * Layers point back to their scene, so the scene must not move after that. */
struct gg_scene {
    gg_rect canvas;
    gg_colour background;
    gg_medium medium;
    bool has_wash; /* part of the background is a gradient, which clear cells must let through */
    bool is_dark;  /* wherever the background is transparent, a dark page is expected */
    bool is_transient; /* a brief frame of an animation, in which dithering would only cost bytes */
    bool out_of_memory; /* set by any failed allocation, so the builder need check only once */

    /* The title, legend and captions as data, for formats that print words. In a medium that can
     * draw words, the layers hold the same words as marks. */
    const char *title;       /* or NULL */
    const gg_legend *legend; /* or NULL */
    gg_printed_text *captions;
    size_t caption_count, caption_capacity;

    gg_point character; /* its size in pixels, in GG_MEDIUM_BLOCKS */
    const gg_font *font;
    gg_pool pool;
    gg_layer *bottom, *top;
    void (*release)(void *owned); /* frees `owned`, a frame's source data; may be NULL */
    void *owned;
    gg_layer lost; /* returned in place of a layer that could not be allocated */
};

/* What a picture's file says about the picture. Each is NULL if the file does not say it. */
typedef struct gg_record {
    const char *command_line; /* makes the picture again, given the same inputs */
    const char *figure;       /* the text of a .glow file, which holds the inputs too */
    const char *alt;
} gg_record;

/* A still picture, and perhaps an animation. */
typedef struct gg_scenes {
    const gg_scene *still;
    const gg_scene *dark; /* the still picture for a dark page, or NULL */
    gg_record record;
    int dpi;                   /* or 0 */
    bool is_compared_by_bytes; /* by --check, so it must be compressed alike on every machine */

    /* The number of frames, or 0 if there is no animation. Every frame has the same canvas as the
     * still picture, and any thread may draw a frame. */
    int frames;
    int plays; /* how many times the animation plays; 0 loops for ever */
    /* Each frame may use different colours, so a few frames are not enough to choose a palette. */
    bool has_own_colours;
    int (*centiseconds)(const void *context, int frame);
    /* Builds the scene of one frame. The caller must free the scene, even after a failure. */
    gg_status (*draw)(const void *context, int frame, gg_scene *scene);
    const void *context;
} gg_scenes;

#define GG_EACH_LAYER(layer, scene)                                                                \
    for (const gg_layer *(layer) = (scene)->bottom; layer; (layer) = (layer)->above)

/* Each copies `layer` into the scene and returns the copy. gg_add_layer puts it on top, and
 * gg_insert_layer puts it just above `under`. */
gg_layer *gg_add_layer(gg_scene *scene, gg_layer layer);
gg_layer *gg_insert_layer(gg_layer *under, gg_layer layer);

/* Adds a layer that fills `area` with a gradient. */
void gg_add_gradient(gg_scene *scene, const gg_gradient *gradient, gg_rect area);

/* Returns a copy of `text` that lasts as long as the scene, for use in a text mark. */
const char *gg_keep_text(gg_scene *scene, const char *text);

/* In GG_MEDIUM_BLOCKS, the text is centred on the pixel `at`. In GG_MEDIUM_TEXT, `at` is the
 * column and row of its first character. */
void gg_print_text(gg_scene *scene, const char *text, gg_vector at, gg_colour colour,
                   gg_colour ground);

/* Leaves the scene zeroed. */
void gg_scene_free(gg_scene *scene);

/* Three ways to make a pen. The pen from gg_viewport_pen only measures cells, and cannot draw. The
 * pen from gg_pen_to passes each mark to `take`. The pen from gg_layer_pen appends each mark to the
 * layer's list. */
gg_pen gg_viewport_pen(const gg_viewport *viewport);
gg_pen gg_pen_to(const gg_layer *layer, gg_take_fn *take, void *context);
gg_pen gg_layer_pen(gg_layer *layer);

gg_transform gg_transform_of(const gg_viewport *viewport);

/* The cell that a pixel of the canvas shows. */
gg_point gg_cell_under(const gg_viewport *viewport, gg_point pixel);

/* The cell in a column and a row of the window, counted from its top left on the canvas. */
static inline gg_point gg_shown_cell(const gg_viewport *viewport, int column, int row)
{
    gg_rect window = viewport->window;
    return (gg_point){window.x + column,
                      window.y + (viewport->is_flipped ? window.height - 1 - row : row)};
}

/* The cells for which a gg_draw_fn is called. A square just outside the window may reach into it.
 */
static inline gg_rect gg_drawn_cells(const gg_viewport *viewport)
{
    return gg_rect_expand(viewport->window, viewport->tiling == GG_SQUARES);
}

/* The pixels of an image that are shown on these pixels of the canvas. */
gg_rect gg_image_pixels(const gg_viewport *viewport, gg_rect pixels);

/* Paints a layer's image as its viewport shows it. The rest is as for a gg_image_fn. */
void gg_paint_image(const gg_layer *layer, gg_rect pixels, gg_colour *rows, size_t stride,
                    void *scratch);

static inline bool gg_has_whole_cells(const gg_viewport *viewport)
{
    return viewport->pitch.x == (int)viewport->pitch.x &&
           viewport->pitch.y == (int)viewport->pitch.y;
}

#endif
