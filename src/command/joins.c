#include "command/joins.h"

gg_arms gg_join_arms(const gg_result *result, gg_point cell, gg_join_rule *joins, unsigned bends)
{
    gg_tile tile = gg_tile_at(result, cell);
    unsigned joined = 0;
    for (gg_heading heading = GG_N; heading <= GG_NW; heading++)
        joined |= joins(result, cell, tile, heading) ? GG_BIT(heading) : 0;
    bends &= joined;
    bool is_corner = (bends & ~tile.arms) && (bends & (bends - 1));
    return (gg_arms){joined, is_corner ? 0 : tile.arms & ~joined};
}
