/* A candle as --candle describes it. */
#ifndef GG_SOLVE_ROOM_CANDLE_H
#define GG_SOLVE_ROOM_CANDLE_H

#include "base/geometry.h"
#include "base/report.h"

typedef struct gg_candle {
    gg_point cell;                 /* the nearest to `at` */
    gg_vector at;                  /* 3,4 is the centre of that cell */
    const char *colour;            /* for gg_parse_palette; or NULL */
    double power, aim, fan, width; /* each is NAN if it was not given */
    bool is_hidden;
    bool is_moving;       /* its cell has a candle only because one is passing through */
    bool is_by_seed;      /* a layout chose its colour, so a palette outranks that */
    int turn;             /* which of the usual colours a layout gave it, or GG_UNSET */
    gg_position position; /* of its statement */
} gg_candle;

typedef struct gg_candles {
    gg_candle *items;
    size_t count, capacity;
} gg_candles;

enum { GG_USUAL_FAN = 20 }; /* in degrees, for a candle that has only an aim */

/* The colour that a candle was given, or NULL. */
static inline const char *gg_candle_colour(gg_candle candle, bool has_palette)
{
    return candle.is_by_seed && has_palette ? NULL : candle.colour;
}

static inline bool gg_is_aimed(const gg_candle *candle)
{
    return !isnan(candle->aim) || !isnan(candle->fan) || !isnan(candle->width);
}

static inline gg_candle gg_candle_at(gg_vector at)
{
    return (gg_candle){.cell = {(int)floor(at.x + 0.5), (int)floor(at.y + 0.5)},
                       .at = at,
                       .power = NAN,
                       .aim = NAN,
                       .fan = NAN,
                       .width = NAN,
                       .turn = GG_UNSET};
}

#endif
