#include "base/flood.h"

gg_status gg_flood_add(gg_flood *flood, gg_point cell)
{
    if (!flood->claim(flood->context, cell))
        return GG_OK;
    return GG_APPEND(flood->pool, flood->cells, flood->count, flood->capacity, cell);
}

gg_status gg_flood_spread(gg_flood *flood)
{
    for (size_t i = 0; i < flood->count; i++)
        for (int heading = GG_N; heading <= GG_NW; heading += flood->steps_diagonally ? 1 : 2)
            GG_TRY(gg_flood_add(flood, gg_step(flood->cells[i], heading)));
    return GG_OK;
}
