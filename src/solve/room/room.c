/* Making a room and asking about its cells. The rays are in rays.c. */
#include "solve/room/room.h"

#include "base/limits.h"

#include <string.h>

static bool is_cell(gg_cell cell)
{
    return (unsigned)cell <= GG_CELL_CANDLE;
}

gg_status gg_room_new(int width, int height, const gg_cell *cells, gg_room **room)
{
    *room = NULL;
    if (width < 1 || height < 1)
        return GG_BAD_USAGE;
    if (!gg_grid_fits(width, height))
        return GG_TOO_LARGE;
    size_t area = (size_t)width * (size_t)height;
    for (size_t i = 0; cells && i < area; i++)
        if (!is_cell(cells[i]))
            return GG_BAD_USAGE;

    gg_pool pool = {0};
    gg_room *made = gg_pool_alloc(&pool, 1, sizeof *made);
    uint8_t *planes = gg_pool_alloc(&pool, area, 2);
    if (!made || !planes) {
        gg_pool_free(&pool);
        return GG_NO_MEMORY;
    }
    *made = (gg_room){
        .pool = pool, .bounds = {0, 0, width, height}, .cells = planes, .headings = planes + area};
    for (size_t i = 0; cells && i < area; i++)
        made->cells[i] = (uint8_t)cells[i];
    *room = made;
    return GG_OK;
}

void gg_build_walls(gg_room *room, bool are_mirrors)
{
    size_t width = (size_t)room->bounds.width;
    size_t area = (size_t)gg_rect_area(room->bounds);
    uint8_t end = are_mirrors ? GG_CELL_HORIZONTAL : GG_CELL_SOLID;
    uint8_t side = are_mirrors ? GG_CELL_VERTICAL : GG_CELL_SOLID;
    memset(room->headings, 0, area);
    for (size_t row = 0; row < area; row += width) {
        bool is_end = row == 0 || row + width == area;
        memset(room->cells + row, is_end ? end : GG_CELL_FLOOR, width);
        room->cells[row] = room->cells[row + width - 1] = is_end ? GG_CELL_SOLID : side;
    }
}

void gg_room_free(gg_room *room)
{
    if (room) {
        gg_pool pool = room->pool;
        gg_pool_free(&pool);
    }
}

int gg_room_width(const gg_room *room)
{
    return room->bounds.width;
}

int gg_room_height(const gg_room *room)
{
    return room->bounds.height;
}

gg_cell gg_room_cell(const gg_room *room, gg_point at)
{
    return gg_cell_at(room, at);
}

gg_status gg_room_set_cell(gg_room *room, gg_point at, gg_cell cell)
{
    if (!gg_rect_contains(room->bounds, at) || !is_cell(cell))
        return GG_BAD_USAGE;
    room->cells[gg_rect_index(room->bounds, at)] = (uint8_t)cell;
    return GG_OK;
}

unsigned gg_room_headings(const gg_room *room, gg_point at)
{
    return gg_rect_contains(room->bounds, at) ? room->headings[gg_rect_index(room->bounds, at)] : 0;
}

/* No two rays enter a cell with the same heading, so the number of passes is the number of bits in
 * the cell's mask of headings. */
int gg_room_passes(const gg_room *room, gg_point at)
{
    return __builtin_popcount(gg_room_headings(room, at));
}

double gg_room_energy(const gg_room *room, gg_point at)
{
    if (!room->has_energy || !gg_rect_contains(room->bounds, at))
        return 0;
    return room->energy[gg_rect_index(room->bounds, at)];
}
