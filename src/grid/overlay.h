/* A second grid, whose characters lie over those of another. */
#ifndef GG_GRID_OVERLAY_H
#define GG_GRID_OVERLAY_H

#include "grid/clean.h"
#include "grid/grid.h"

typedef struct gg_overlay {
    gg_grid grid;    /* with no cells if there is no overlay */
    gg_point origin; /* the cell under its first */
} gg_overlay;

/* Fails unless it fits on `base`. */
gg_status gg_read_overlay(gg_source source, gg_reading reading, const gg_grid *base, gg_pool *pool,
                          gg_overlay *overlay, gg_report *report);

/* A space where it has nothing to show. */
static inline gg_symbol gg_overlay_at(const gg_overlay *overlay, gg_point cell)
{
    gg_point at = {cell.x - overlay->origin.x, cell.y - overlay->origin.y};
    gg_symbol symbol =
        gg_rect_contains(overlay->grid.bounds, at) ? *gg_grid_cell(&overlay->grid, at) : ' ';
    return symbol == '.' ? ' ' : symbol;
}

#endif
