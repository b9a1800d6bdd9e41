/* The built-in stamps, and random ones. */
#ifndef GG_SOLVE_FLAKE_STAMPS_H
#define GG_SOLVE_FLAKE_STAMPS_H

#include "base/pool.h"

#include <gridglow/snowflake.h>

/* The name of a stamp, counting from 0, which is "beta". Returns NULL past the last stamp. */
const char *gg_stamp_name(size_t index);

/* The pattern of a stamp. Returns NULL for "random", which has no fixed pattern. */
const gg_pattern *gg_stamp_at(size_t index);

enum { GG_BETA_STAMP = 0 };

/* Makes a small random stamp that grows well. Its cells are allocated from `pool`. */
gg_status gg_random_stamp(gg_pool *pool, uint64_t seed, gg_pattern *stamp);

#endif
