/* Most random stamps make a poor flake: it fills in solid, stops growing, or breaks into isolated
 * cells. So each candidate is grown for a few levels, and the first that makes an open, well-joined
 * flake is kept.
 *
 * A seed must make the same stamp in every release: any change here breaks that promise. */
#include "solve/flake/stamps.h"

#include "base/random.h"
#include "solve/flake/snowflake.h"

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

typedef struct shape_counts {
    int64_t isolated;      /* cells that touch no other */
    int64_t tips;          /* cells that touch at most one other */
    int64_t diagonal_only; /* cells with no orthogonal neighbour, as in a wire fence */
    int64_t solid_blocks;  /* filled 2 × 2 blocks */
    int neighbourhoods;    /* how many distinct patterns of eight neighbours occur */
} shape_counts;

static shape_counts count_shapes(const gg_snowflake *flake)
{
    enum {
        SIDES = 1 << GG_N | 1 << GG_E | 1 << GG_S | 1 << GG_W,
        BLOCK = 1 << GG_E | 1 << GG_SE | 1 << GG_S
    };
    shape_counts counts = {0};
    bool is_seen[1 << GG_HEADINGS] = {false};
    GG_EACH_POINT (at, flake->bounds) {
        if (!is_filled(flake, at, GG_STILL))
            continue;
        unsigned around = 0;
        for (gg_heading heading = GG_N; heading <= GG_NW; heading++)
            around |= is_filled(flake, at, heading) ? GG_BIT(heading) : 0;
        counts.isolated += around == 0;
        counts.tips += (around & (around - 1)) == 0;
        counts.diagonal_only += (around & SIDES) == 0;
        counts.solid_blocks += (around & BLOCK) == BLOCK;
        counts.neighbourhoods += !is_seen[around];
        is_seen[around] = true;
    }
    return counts;
}

static bool grows_well(const gg_snowflake *flake)
{
    shape_counts counts = count_shapes(flake);
    int64_t cells = flake->count;
    bool spreads = flake->last_birth == TRIAL_LEVEL && flake->bounds.width > 4 * TRIAL_LEVEL &&
                   cells * 100 > gg_rect_area(flake->bounds) * 24;
    return spreads && counts.isolated == 0 && counts.tips * 100 < cells * 9 &&
           counts.diagonal_only * 100 < cells * 45 && counts.solid_blocks * 100 < cells * 16 &&
           counts.neighbourhoods >= 36;
}

gg_status gg_random_stamp(gg_pool *pool, uint64_t seed, gg_pattern *stamp)
{
    unsigned char *cells = gg_pool_alloc(pool, LARGEST_SIDE, LARGEST_SIDE);
    if (!cells)
        return GG_NO_MEMORY;
    gg_random random = {seed};
    bool symmetric = gg_random_below(&random, 8) > 0;
    int side = LARGEST_SIDE - gg_random_below(&random, 2);
    bool is_good = false;
    for (int candidate = 0; candidate < MOST_CANDIDATES && !is_good; candidate++) {
        draw_candidate(&random, side, symmetric, cells);
        *stamp = (gg_pattern){side, side, cells};
        gg_snowflake *flake = NULL;
        GG_TRY(gg_snowflake_grow(TRIAL_LEVEL, NULL, stamp, &flake));
        is_good = grows_well(flake);
        gg_snowflake_free(flake);
    }
    return GG_OK;
}
