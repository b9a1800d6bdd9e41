/* A candle that shines in more than eight directions, and the laws that its light obeys. */
#ifndef GG_SOLVE_ROOM_LAMP_H
#define GG_SOLVE_ROOM_LAMP_H

#include "base/geometry.h"

typedef struct gg_lamp {
    gg_point cell;
    gg_vector drift; /* offset from the cell's centre, under half a cell on each axis */
    int colour;
    double strength; /* the light one cell away */
    /* In degrees. With a `fan` of 0 the lamp has a candle's eight rays, which `aim` turns. */
    double aim, fan;
    double width;   /* if above 0, the light of the fan comes as a parallel beam this wide */
    bool is_hidden; /* no flame is drawn */
} gg_lamp;

typedef struct gg_optics {
    double mirror_reflectance, wall_reflectance;
    double spread;     /* the width in degrees of the fan around each of the eight rays */
    double dispersion; /* as --dispersion */
    bool is_draft;     /* all the light is wanted, but in fewer and wider pieces */
    bool is_coarse;    /* it is one frame of a picture made of characters, which hide faint light */
} gg_optics;

/* Cell 0,0 covers 0 to 1 on both axes. */
static inline gg_vector gg_lamp_position(const gg_lamp *lamp)
{
    return (gg_vector){lamp->cell.x + 0.5 + lamp->drift.x, lamp->cell.y + 0.5 + lamp->drift.y};
}

#endif
