/* What turns cells into a board: hexagons, a checker, boxes and walls between the cells, and chess
 * pieces. */
#ifndef GG_FIGURE_BOARD_BOARD_H
#define GG_FIGURE_BOARD_BOARD_H

#include "figure/drawing.h"

/* ---- cells.c ---- */

/* Whether a cell is drawn. Every square is, but a hexagon must have something in it. */
bool gg_has_cell(const gg_panel *panel, gg_point cell);

/* Hexagons that make an outline may leave half a cell empty at one side. This is how many cells
 * they must move to be centred. */
gg_vector gg_centring_shift(const gg_panel *panel);

/* Declares the inks of a board, before the view declares its own. */
void gg_prepare_board(gg_panel *panel);

/* The ink of a cell to which the view gave `ink`. One that has no colour of its own takes the
 * board's. */
static inline gg_ink gg_checkered(const gg_panel *panel, gg_point cell, gg_ink ink)
{
    if (ink != GG_BACKGROUND && ink != panel->ground)
        return ink;
    return panel->has_checker && (cell.x + cell.y) % 2 ? panel->checker : panel->ground;
}

/* Once the view has drawn, gives its layer of cells a checker, or draws it as hexagons. */
void gg_shape_cells(gg_drawing *drawing);

/* The inset with which the panel fills a hexagon. */
double gg_hexagon_inset(const gg_panel *panel, const gg_pen *pen);

void gg_draw_gridlines(gg_drawing *drawing);

/* ---- walls.c ---- */

enum { GG_LEAST_WALL_SCALE = 2 }; /* below this, walls would hide the cells */

/* Draws the lines of --boxes, and the walls of any layer. */
void gg_draw_walls(gg_drawing *drawing);

/* ---- chess.c ---- */

/* Whether a character is a chess piece that the panel draws itself, with no font. */
bool gg_is_drawn_piece(const gg_panel *panel, const char *text);

/* Draws it in a square of `side` pixels. */
void gg_draw_chess_piece(const gg_pen *pen, const char *text, gg_vector centre, double side);

#endif
