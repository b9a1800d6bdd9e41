/* Which neighbours a line of a map is joined to. There are two rules for when two cells join: one
 * for how walls are drawn, and a stricter one for where light must not leak between them. */
#ifndef GG_COMMAND_JOINS_H
#define GG_COMMAND_JOINS_H

#include "command/result.h"

/* Whether `cell`, whose tile is `own`, joins its neighbour along a heading. */
typedef bool gg_join_rule(const gg_result *result, gg_point cell, gg_tile own, gg_heading heading);

/* Masks of headings. */
typedef struct gg_arms {
    unsigned joined;
    unsigned free; /* the tile's own arms that meet nothing */
} gg_arms;

/* Where a line turns a corner it has no free arms, since they would stick out. `bends` is the mask
 * of headings in which a join counts towards a corner. */
gg_arms gg_join_arms(const gg_result *result, gg_point cell, gg_join_rule *joins, unsigned bends);

#endif
