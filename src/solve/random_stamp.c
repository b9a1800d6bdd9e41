/* Most random stamps clog, stall or crumble to dust. So candidates are grown for a few levels,
 * and the first that makes an open, well-joined flake is kept.
 *
 * A seed must make the same stamp in every release: any change here breaks that promise. */
#include "solve/stamps.h"

#include "base/random.h"
#include "solve/snowflake.h"

enum { LARGEST_SIDE = 5, TRIAL_LEVEL = 6, MOST_CANDIDATES = 2000 };

static void draw_candidate(gg_random *random, int side, bool symmetric, unsigned char *cells)
{
    gg_rect square = {0, 0, side, side};
    GG_EACH_POINT (at, square)
        cells[gg_rect_index(square, at)] = gg_random_below(random, 100) < 140 / side;
    /* The bottom-left cell joins the stamp to its corner. */
    cells[gg_rect_index(square, (gg_point){0, side - 1})] = 1;
    GG_EACH_POINT (at, square) {
        gg_point mirrored = {side - 1 - at.y, side - 1 - at.x};
        if (symmetric)
            cells[gg_rect_index(square, mirrored)] = cells[gg_rect_index(square, at)];
    }
}

static bool is_filled(const gg_snowflake *flake, gg_point at, gg_heading toward)
{
    return gg_snowflake_birth(flake, gg_step(at, toward)) >= 0;
}

static bool grows_well(const gg_snowflake *flake)
{
    int64_t specks = 0; /* cells that touch no other */
    int64_t tips = 0;   /* cells that touch just one */
    int64_t clots = 0;  /* filled 2 × 2 blocks */
    GG_EACH_POINT (at, flake->bounds) {
        if (!is_filled(flake, at, GG_STILL))
            continue;
        int neighbours = 0;
        for (gg_heading heading = GG_N; heading <= GG_NW; heading++)
            neighbours += is_filled(flake, at, heading);
        specks += neighbours == 0;
        tips += neighbours == 1;
        clots +=
            is_filled(flake, at, GG_E) && is_filled(flake, at, GG_SE) && is_filled(flake, at, GG_S);
    }
    int64_t count = flake->count;
    return flake->last_birth == TRIAL_LEVEL && flake->bounds.width > 4 * TRIAL_LEVEL &&
           count * 100 > gg_rect_area(flake->bounds) * 24 && specks == 0 && tips * 100 < count * 9 &&
           clots * 100 < count * 22;
}

gg_status gg_random_stamp(gg_pool *pool, uint64_t seed, gg_pattern *stamp)
{
    unsigned char *cells = gg_pool_alloc(pool, LARGEST_SIDE, LARGEST_SIDE);
    if (!cells)
        return GG_NO_MEMORY;
    gg_random random = {seed};
    bool symmetric = gg_random_below(&random, 6) > 0;
    bool is_good = false;
    for (int candidate = 0; candidate < MOST_CANDIDATES && !is_good; candidate++) {
        int side = LARGEST_SIDE - gg_random_below(&random, 2);
        draw_candidate(&random, side, symmetric, cells);
        *stamp = (gg_pattern){side, side, cells};
        gg_snowflake *flake = NULL;
        GG_TRY(gg_snowflake_grow(TRIAL_LEVEL, NULL, stamp, &flake));
        is_good = grows_well(flake);
        gg_snowflake_free(flake);
    }
    return GG_OK;
}
