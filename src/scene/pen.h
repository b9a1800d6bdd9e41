/* Marks, the shapes that lie over a picture's cells, and the pen that makes them. All in pixels. */
#ifndef GG_SCENE_PEN_H
#define GG_SCENE_PEN_H

#include "base/geometry.h"
#include "scene/inks.h"

/* Closed contours of straight lines. A hole runs the other way round from what surrounds it. */
typedef struct gg_path {
    gg_vector *points;
    size_t *ends; /* of each contour, in `points` */
    size_t contours;
} gg_path;

typedef enum gg_mark_kind {
    GG_MARK_STROKE, /* from 0 to 1, `size` wide, with round ends; a dot if it has no length */
    GG_MARK_BOX,    /* from its top left at 0 to its bottom right at 1 */
    GG_MARK_RING,   /* around 0 and through 1, `size` wide */
    GG_MARK_ARROW,  /* a triangle with its base, `size` wide, at 0 and its tip at 1 */
    GG_MARK_TEXT,   /* on the baseline from 0 to 1; its capitals are `size` high */
    GG_MARK_PATH,   /* within the box from 0 to 1; stroked `size` wide, or filled if that is 0 */
    GG_MARK_BEAM    /* light from 0 to 1, with a core `size` wide */
} gg_mark_kind;

enum { GG_SPREAD_STEPS = 256 };

/* The height of a capital in the usual sans-serif faces, as a share of the font's size. */
#define GG_CAP_SHARE 0.72

/* What a mark depicts, for a page to style it by. */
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
    GG_OF_TEXT
} gg_subject;

/* What a pen gives to all its marks. */
typedef struct gg_finish {
    gg_colour colour; /* in place of their inks, unless it is clear */
    uint8_t subject;
    bool is_bold;
} gg_finish;

/* The system's fonts. NULL stands for the built-in lettering. */
typedef struct gg_font gg_font;

typedef struct gg_mark {
    uint8_t kind;
    gg_ink ink;
    gg_ink end_ink; /* a stroke of a mesh fades to this */
    uint8_t spread; /* text is bolder on each side by this many steps of its size, for a halo */
    gg_finish finish;
    uint8_t thinning; /* in quarters, of its ink */
    float x0, y0, x1, y1, size;
    union {
        const char *text; /* lasts as long as the scene, as does a path */
        const gg_path *path;
        float glow[2]; /* the fourth root of a beam's power at each end: it fades evenly */
    };
} gg_mark;

typedef void gg_take_fn(void *context, const gg_mark *mark);

typedef struct gg_pen {
    gg_take_fn *take;
    void *context;
    /* Where the cells are: the corner of `first_cell` is at `origin`. */
    gg_point first_cell;
    gg_vector origin;
    double scale;
    gg_vector pitch;
    gg_finish finish;
    const gg_font *font;
} gg_pen;

typedef enum gg_dashes { GG_SOLID, GG_DASHED, GG_DOTTED } gg_dashes;

/* A heading as a vector of length 1. */
gg_vector gg_direction(gg_heading heading);

/* A share of a cell's width in whole pixels, at least 1. */
double gg_pen_width(const gg_pen *pen, double share);

/* The same pen, for one square cell somewhere else. */
gg_pen gg_pen_for_sample(const gg_pen *pen, gg_point cell, gg_vector corner, double side);

/* The way from a cell to its neighbour. */
gg_vector gg_cell_way(const gg_pen *pen, gg_heading heading);

gg_vector gg_cell_corner(const gg_pen *pen, gg_point cell);

/* The same on whole pixels, so that neighbours leave no seam. */
gg_vector gg_whole_corner(const gg_pen *pen, gg_point cell);

/* A cell's centre, moved by up to half a pixel so that a line `width` wide has sharp edges. */
gg_vector gg_cell_centre(const gg_pen *pen, gg_point cell, double width);

gg_mark gg_make_mark(gg_mark_kind kind, gg_ink ink, gg_vector from, gg_vector to, double size);

void gg_put_mark(const gg_pen *pen, gg_mark mark);

static inline gg_colour gg_mark_colour(const gg_mark *mark, const gg_inks *inks)
{
    gg_colour colour = mark->finish.colour.a ? mark->finish.colour : inks->colours[mark->ink];
    colour.a = (uint8_t)(colour.a * (4 - mark->thinning) / 4);
    return colour;
}

void gg_stroke(const gg_pen *pen, gg_ink ink, gg_vector from, gg_vector to, double width);
void gg_dashes_along(const gg_pen *pen, gg_ink ink, gg_vector from, gg_vector to, double width,
                     gg_dashes dashes);
void gg_dot(const gg_pen *pen, gg_ink ink, gg_vector centre, double diameter);
void gg_ring(const gg_pen *pen, gg_ink ink, gg_vector centre, double diameter, double width);
void gg_cross(const gg_pen *pen, gg_ink ink, gg_vector centre, double span, double width);
void gg_box(const gg_pen *pen, gg_ink ink, gg_vector top_left, gg_vector bottom_right);
void gg_arrowhead(const gg_pen *pen, gg_ink ink, gg_vector tip, gg_heading heading, double length);

/* Stroked, or filled if `width` is 0. */
void gg_draw_path(const gg_pen *pen, gg_ink ink, const gg_path *path, double width);

/* The pixels that a mark can touch. */
gg_rect gg_mark_bounds(const gg_mark *mark);

/* How far a beam's light reaches, in widths of its core. */
enum { GG_BEAM_REACH = 4 };

#endif
