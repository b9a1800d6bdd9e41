/* Marks, the shapes that lie over a picture's cells, and the pen that makes them. All in pixels. */
#ifndef GG_SCENE_PEN_H
#define GG_SCENE_PEN_H

#include "scene/inks.h"
#include "scene/transform.h"

#include <math.h>

/* Contours of straight lines. A hole winds in the opposite direction to the contour around
 * it. */
typedef struct gg_path {
    gg_vector *points;
    size_t *ends; /* for each contour, the index in `points` just past its last point */
    size_t contours;
    bool is_open;     /* a contour's last point is not joined to its first */
    bool is_borrowed; /* it is gg_polygon's, so a layer that lists its mark keeps a copy */
} gg_path;

typedef enum gg_mark_kind {
    GG_MARK_STROKE, /* from (x0, y0) to (x1, y1), `size` wide, round ends; a dot if no length */
    GG_MARK_BOX,    /* top left at (x0, y0), bottom right at (x1, y1) */
    GG_MARK_RING,   /* centred on (x0, y0), through (x1, y1), stroked `size` wide */
    GG_MARK_ARROW,  /* a triangle: its base, `size` wide, at (x0, y0) and its tip at (x1, y1) */
    /* Its baseline runs from (x0, y0) to (x1, y1): level, or rising at 45 or 90 degrees. Capitals
     * are `size` high. */
    GG_MARK_TEXT,
    GG_MARK_PATH, /* bounded by (x0, y0) and (x1, y1); stroked `size` wide, or filled if 0 */
    GG_MARK_BEAM  /* light from (x0, y0) to (x1, y1), with a core `size` wide */
} gg_mark_kind;

enum { GG_SPREAD_STEPS = 256 };

/* The height of a capital in the usual sans-serif faces, as a share of the font's size. */
#define GG_CAP_SHARE 0.72

/* What a mark depicts. SVG writes it as a class, so that a web page can style the mark. */
typedef enum gg_subject {
    GG_NO_SUBJECT,
    GG_OF_BACKGROUND,
    GG_OF_RAY,
    GG_OF_WALL,
    GG_OF_FLOOR,
    GG_OF_CANDLE,
    GG_OF_LETTER,
    GG_OF_TRAIL,
    GG_OF_TITLE,
    GG_OF_AXIS,
    GG_OF_LEGEND,
    GG_OF_LABEL,
    GG_OF_MARK,
    GG_OF_PATH,
    GG_OF_TEXT,
    GG_OF_LAYER,
    GG_OF_CONTOUR
} gg_subject;

/* The attributes that a pen copies to every mark that it makes. */
typedef struct gg_mark_style {
    gg_colour colour; /* overrides the mark's ink, unless its alpha is 0 */
    uint8_t subject;
    bool is_bold;
    bool is_light; /* the built-in lettering is thin, and spaced out to the length of its mark */
    /* Thickens text on each side by `spread / GG_SPREAD_STEPS` of its size, to make a halo. */
    uint8_t spread;
} gg_mark_style;

/* The system's fonts. NULL stands for the built-in lettering. */
typedef struct gg_font gg_font;

typedef struct gg_mark {
    uint8_t kind;
    gg_ink ink;
    gg_ink end_ink; /* a stroke in a mesh fades from `ink` to this ink */
    gg_mark_style style;
    uint8_t thinning; /* reduces the opacity by this many quarters */
    float x0, y0, x1, y1, size;
    union {
        const char *text; /* `text` and `path` must last until the mark has been drawn */
        const gg_path *path;
        /* The fourth root of a beam's power at each end. The root is interpolated linearly along
         * the beam, so that the beam fades evenly. */
        float glow[2];
    };
} gg_mark;

typedef void gg_take_fn(void *context, const gg_mark *mark);

typedef struct gg_pen {
    gg_take_fn *take;
    void *context;
    gg_transform transform;
    double scale;    /* pixels across the narrower side of a cell */
    gg_vector pitch; /* the width and height of a cell */
    gg_mark_style style;
    const gg_font *font;
    const struct gg_layer *layer; /* that the pen draws in, or NULL */
    /* On a terminal, words are printed as characters on `ground`, and lines are a pixel wide. */
    bool prints;
    gg_colour ground;
} gg_pen;

typedef enum gg_dashes { GG_SOLID, GG_DASHED, GG_DOTTED } gg_dashes;

/* A heading as a vector of length 1. */
gg_vector gg_direction(gg_heading heading);

/* A line width: the fraction `share` of a cell's width, rounded to whole pixels and at least 1. */
double gg_pen_width(const gg_pen *pen, double share);

/* The same for a line that must stand out, which is at least 2 pixels wide except on a terminal. */
double gg_bold_width(const gg_pen *pen, double share);

/* A copy of the pen that draws a square of `side` pixels with its top left at `corner`, as for a
 * sample in a legend. The square shows `cells`, which are side by side. */
gg_pen gg_pen_for_sample(const gg_pen *pen, gg_span cells, gg_vector corner, double side);

/* A copy of the pen that draws one cell as a smaller square in its middle. */
gg_pen gg_pen_within(const gg_pen *pen, gg_point cell, double share);

/* The vector in pixels from a cell to its neighbour. */
gg_vector gg_cell_way(const gg_pen *pen, gg_heading heading);

/* The way that a heading among the cells points on the canvas, as a vector of length 1. */
gg_vector gg_cell_direction(const gg_pen *pen, gg_heading heading);

/* The corner of a cell that is at its top left on the canvas. For a hexagon, this and the functions
 * below take the square of the same width around its middle, where its contents go. */
gg_vector gg_cell_corner(const gg_pen *pen, gg_point cell);

/* The width of the cells in a column, in pixels. */
double gg_cell_width(const gg_pen *pen, int x);

gg_box gg_block_corners(const gg_pen *pen, gg_rect cells);

/* Like gg_block_corners, but rounded to whole pixels so that neighbouring cells leave no seam.
 * Cells smaller than a pixel are not rounded. */
gg_box gg_whole_block(const gg_pen *pen, gg_rect cells);
gg_box gg_whole_cell(const gg_pen *pen, gg_point cell);

/* A cell's centre, moved by up to half a pixel so that a line `width` wide has sharp edges. */
gg_vector gg_cell_centre(const gg_pen *pen, gg_point cell, double width);

gg_mark gg_make_mark(gg_mark_kind kind, gg_ink ink, gg_vector from, gg_vector to, double size);

static inline double gg_mark_length(const gg_mark *mark)
{
    double across = mark->x1 - mark->x0;
    double down = mark->y1 - mark->y0;
    return down == 0 ? across : sqrt(across * across + down * down);
}

void gg_put_mark(const gg_pen *pen, gg_mark mark);

static inline gg_colour gg_mark_colour(const gg_mark *mark, const gg_inks *inks)
{
    gg_colour colour = mark->style.colour.a ? mark->style.colour : inks->colours[mark->ink];
    colour.a = (uint8_t)(colour.a * (4 - mark->thinning) / 4);
    return colour;
}

void gg_stroke(const gg_pen *pen, gg_ink ink, gg_vector from, gg_vector to, double width);
void gg_dashes_along(const gg_pen *pen, gg_ink ink, gg_vector from, gg_vector to, double width,
                     gg_dashes dashes);
void gg_disc(const gg_pen *pen, gg_ink ink, gg_vector centre, double diameter);
void gg_ring(const gg_pen *pen, gg_ink ink, gg_vector centre, double diameter, double width);
void gg_x_mark(const gg_pen *pen, gg_ink ink, gg_vector centre, double span, double width);
void gg_fill_box(const gg_pen *pen, gg_ink ink, gg_vector top_left, gg_vector bottom_right);

/* Strokes the four sides of a box. */
void gg_stroke_box(const gg_pen *pen, gg_ink ink, gg_box box, double width);

/* Fills a border with square corners, just inside a box. */
void gg_border(const gg_pen *pen, gg_ink ink, gg_box box, double width);

/* `heading` is among the cells. */
void gg_arrowhead(const gg_pen *pen, gg_ink ink, gg_vector tip, gg_heading heading, double length);

/* Stroked, or filled if `width` is 0. */
void gg_draw_path(const gg_pen *pen, gg_ink ink, const gg_path *path, double width);

/* The same for one closed contour, whose points need not last. */
void gg_polygon(const gg_pen *pen, gg_ink ink, gg_vector *points, size_t count, double width);

/* Fills a cell of any shape. A hexagon's sides lie `inset` pixels inside it. */
void gg_fill_cell(const gg_pen *pen, gg_ink ink, gg_point cell, double inset);

/* The pixels that a mark can touch. */
gg_rect gg_mark_bounds(const gg_mark *mark);

/* How far a beam's light reaches, in widths of its core. */
enum { GG_BEAM_REACH = 4 };

#endif
