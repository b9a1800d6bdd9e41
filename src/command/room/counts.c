/* Simple facts about a room's cells. */
#include "command/room/room.h"

int64_t gg_count_cells(const gg_room *room, gg_cell kind)
{
    int64_t count = 0;
    for (int64_t i = 0; i < gg_rect_area(room->bounds); i++)
        count += room->cells[i] == kind;
    return count;
}

int64_t gg_count_dark(const gg_room *room)
{
    int64_t count = 0;
    for (int64_t i = 0; i < gg_rect_area(room->bounds); i++)
        count += room->cells[i] == GG_CELL_FLOOR && !room->headings[i];
    return count;
}

gg_symbol gg_floor_symbol(const gg_result *result)
{
    bool uses_dots =
        result->terrain.tiles['.'].kind == GG_TILE_FLOOR && gg_grid_count(&result->grid, '.') > 0;
    return uses_dots ? '.' : ' ';
}
