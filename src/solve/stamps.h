/* The built-in stamps, and random ones. */
#ifndef GG_SOLVE_STAMPS_H
#define GG_SOLVE_STAMPS_H

#include "base/pool.h"

#include <gridglow/snowflake.h>

/* From index 0, which is "beta"; NULL past the last. */
const char *gg_stamp_name(size_t index);

/* NULL for "random". */
const gg_pattern *gg_stamp_at(size_t index);

const gg_pattern *gg_beta_stamp(void);

/* A small stamp that grows well. Its cells are taken from `pool`. */
gg_status gg_random_stamp(gg_pool *pool, uint64_t seed, gg_pattern *stamp);

#endif
