/* crystal: a snow crystal, with an arm pointing up. */
#ifndef GG_COMMAND_FLAKE_CRYSTAL_H
#define GG_COMMAND_FLAKE_CRYSTAL_H

#include "command/result.h"
#include "solve/flake/crystal.h"

/* The distance between two columns of the lattice, whose sites are 1 apart. */
#define GG_COLUMN_PITCH 0.8660254037844386

typedef struct gg_grown_crystal {
    gg_result result;
    gg_weather weather;
    gg_crystal *crystal;
    gg_vector cell; /* the width and height of a cell of the result, in lattice units */
} gg_grown_crystal;

static inline const gg_grown_crystal *gg_as_crystal(const gg_result *result)
{
    assert(result->type == GG_CRYSTAL_RESULT);
    return (const gg_grown_crystal *)result;
}

/* crystal_cells.c: sets the result's grid and field. If `columns` is above 0, the grid is text of
 * that width. If it is 0, the cells are squares that are one lattice site wide. */
void gg_sample_crystal(gg_grown_crystal *grown, int columns);
gg_rect gg_crystal_bounds(int reach, int columns);

/* crystal_relief.c */
gg_relief_fn gg_crystal_relief;

#endif
