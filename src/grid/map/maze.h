/* The walls between cells, from a maze as programs print it. */
#ifndef GG_GRID_MAP_MAZE_H
#define GG_GRID_MAP_MAZE_H

#include "grid/grid.h"

#include "base/text/buffer.h"

/* Replaces a typed maze by a grid with these bounds, whose cells hold their walls. It is bad input
 * if the maze has another size. */
gg_status gg_read_maze(gg_grid *grid, gg_rect bounds, gg_pool *pool, gg_report *report);

/* A cell's symbol is this, with a bit flipped for each wall. So a cell with no walls is a space,
 * which layers skip. */
enum { GG_NO_WALLS = ' ' };

/* The mask of the headings in which a cell of such a grid has a wall. */
static inline unsigned gg_walls_at(const gg_grid *maze, gg_point cell)
{
    return *gg_grid_cell(maze, cell) ^ GG_NO_WALLS;
}

/* Writes the walls of a typed maze, without whatever is written in it or around it. */
void gg_transcribe_maze(const gg_grid *typed, gg_buffer *transcript);

#endif
