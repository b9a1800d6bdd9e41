/* --layout optics: candles, glass and mirrors, arranged by a seed. */
#ifndef GG_SOLVE_OPTICS_COMPOSITION_H
#define GG_SOLVE_OPTICS_COMPOSITION_H

#include "solve/optics/element.h"
#include "solve/room/candle.h"

/* Every number has at most two decimals, so a saved figure is short and draws the same. */
typedef struct gg_composition {
    gg_elements elements;
    gg_candles candles;          /* each in a cell of its own */
    double dispersion, exposure; /* the defaults of those options */
} gg_composition;

/* Adding 0 turns -0 into 0. */
static inline double gg_hundredths(double value)
{
    return round(value * 100) / 100 + 0.0;
}

static inline gg_vector gg_point_in_hundredths(gg_vector point)
{
    return (gg_vector){gg_hundredths(point.x), gg_hundredths(point.y)};
}

/* For an empty room of this size, walls included. With a `kind` of GG_UNSET the seed chooses the
 * kind. Otherwise it varies that kind, more widely. */
gg_status gg_compose_optics(gg_rect bounds, int kind, uint64_t seed, gg_pool *pool,
                            gg_composition *composition);

#endif
