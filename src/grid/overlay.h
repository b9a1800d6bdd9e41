/* A second grid, whose characters are drawn over those of a base grid. */
#ifndef GG_GRID_OVERLAY_H
#define GG_GRID_OVERLAY_H

#include "grid/clean.h"
#include "grid/grid.h"

typedef struct gg_overlay {
    gg_grid grid;    /* with no cells if there is no overlay */
    gg_point origin; /* the cell of the base grid under the overlay's top-left cell */
} gg_overlay;

/* How an overlay is read, if its base is read as `reading` says. */
gg_reading gg_overlay_reading(gg_reading reading);

/* Reads a layer's characters as they stand. */
gg_status gg_read_layer_grid(gg_source source, gg_reading reading, gg_pool *pool, gg_grid *grid,
                             gg_report *report);

/* Sets the origin of an overlay whose grid was read. */
void gg_align_overlay(gg_overlay *overlay, const gg_grid *base);

/* Notes an overlay of another size. One that is larger than `base` is an error if it
 * `must_fit`. */
gg_status gg_check_overlay(const gg_overlay *overlay, const gg_grid *base, bool must_fit,
                           gg_report *report);

/* The overlay's symbol at a cell of the base grid. Returns a space outside the overlay, and where
 * the overlay has a '.'. */
static inline gg_symbol gg_overlay_at(const gg_overlay *overlay, gg_point cell)
{
    gg_point at = {cell.x - overlay->origin.x, cell.y - overlay->origin.y};
    gg_symbol symbol =
        gg_rect_contains(overlay->grid.bounds, at) ? *gg_grid_cell(&overlay->grid, at) : ' ';
    return symbol == '.' ? ' ' : symbol;
}

#endif
