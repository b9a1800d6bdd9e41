/* Traces light among curved mirrors and glass. The light is a list of ribbons, each of which lies
 * between two rays that are nearly parallel and that run between the same two surfaces. */
#ifndef GG_SOLVE_OPTICS_RIBBONS_H
#define GG_SOLVE_OPTICS_RIBBONS_H

#include "base/report.h"
#include "solve/optics/geometry.h"
#include "solve/room/lamp.h"

/* Floats, since there may be several hundred thousand ribbons. */
typedef struct gg_float_2d {
    float x, y;
} gg_float_2d;

/* One of `count` equal parts of the spectrum, from 0 at the red end. A count of 1 is all of it. */
typedef struct gg_waveband {
    uint8_t index, count;
} gg_waveband;

typedef enum gg_light_medium {
    GG_IN_AIR,
    GG_IN_GLASS,
    GG_IN_LIT_GLASS /* the piece that holds the lamp, which this light has never left */
} gg_light_medium;

typedef struct gg_ribbon {
    gg_float_2d low, high; /* the corners of its bounding box, blur included */
    struct {
        gg_float_2d origin, direction;
    } sides[2];
    /* It is cut off where it starts and where it ends. Each normal points into the ribbon. */
    struct {
        gg_float_2d point, normal;
    } ends[2];
    /* The two ends of its waveband lie this far apart across the ribbon: `blur` at its start, plus
     * `blur_rate` for each cell along it. The sum may be negative. */
    float blur, blur_rate;
    float flux; /* the light at a point is this over the ribbon's width there */
    gg_waveband band;
    uint8_t colour;
    uint8_t medium; /* gg_light_medium */
} gg_ribbon;

typedef struct gg_ribbons {
    gg_ribbon *items;
    size_t count, capacity;
    double flux; /* that all the lamps give */
    /* Shares of that: what surfaces absorbed, what was too faint to follow, and what was left at
     * the limits on work. */
    double absorbed, faint, lost;
} gg_ribbons;

/* Where in the spectrum glass has an index of exactly 1.5, from 0 for red to 1 for violet. */
#define GG_GREEN_POSITION 0.47

/* Traces the strongest light first, and stops after a fixed amount of work. The ribbons are fine
 * enough to draw at `scale` pixels to a cell. */
gg_status gg_trace_ribbons(const gg_geometry *geometry, const gg_lamp *lamps, int count,
                           gg_optics optics, double scale, gg_pool *pool, gg_ribbons *ribbons,
                           const gg_report *report);

#endif
