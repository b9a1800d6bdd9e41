/* Finds the neighbours that a line cell of a map is joined to. The caller gives the rule for when
 * two cells join. view/joins.c has the rule for drawing walls, and room/obstacles.c has a stricter
 * rule that stops light leaking between cells. */
#ifndef GG_COMMAND_JOINS_H
#define GG_COMMAND_JOINS_H

#include "command/result.h"

/* Whether `cell`, whose tile is `tile`, joins its neighbour along a heading. */
typedef bool gg_join_rule(const gg_result *result, gg_point cell, gg_tile tile, gg_heading heading);

/* Masks of headings. */
typedef struct gg_arms {
    unsigned joined;
    unsigned free; /* the tile's own arms that meet nothing */
} gg_arms;

/* Finds a cell's arms. A cell where a line turns a corner has no free arms, since they would stick
 * out. Only joins along the headings in the mask `bends` count towards a corner. */
gg_arms gg_join_arms(const gg_result *result, gg_point cell, gg_join_rule *joins, unsigned bends);

#endif
