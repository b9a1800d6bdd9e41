/* What turns cells into a board: hexagons, a checker, boxes and walls between the cells, and chess
 * pieces. */
#ifndef GG_FIGURE_BOARD_BOARD_H
#define GG_FIGURE_BOARD_BOARD_H

#include "figure/drawing.h"

/* A hexagon lacks a square's corners, so what is drawn in it is this much smaller. */
#define GG_HEXAGON_SHARE 0.86

/* ---- cells.c ---- */

/* Whether a cell is drawn. Every square is, but a hexagon must have something in it. */
static inline bool gg_has_cell(const gg_panel *panel, gg_point cell)
{
    const gg_result *result = panel->result;
    if (!gg_rect_contains(panel->window, cell))
        return false;
    if (result->tiling == GG_SQUARES)
        return true;
    gg_symbol symbol = gg_result_symbol(result, cell);
    return symbol != (result->field.row ? '.' : ' ') || panel->paint[symbol] != GG_UNSET;
}

/* Hexagons that make an outline may leave half a cell empty at one side. This is how many cells
 * they must move to be centred. */
gg_vector gg_centring_shift(const gg_panel *panel);

/* Declares the inks of a board, before the view declares its own. */
void gg_prepare_board(gg_panel *panel);

/* Once the view has drawn, gives its layer of cells a checker, or draws it as hexagons. */
void gg_shape_cells(gg_drawing *drawing);

/* The inset with which the panel fills a hexagon. */
double gg_hexagon_inset(const gg_panel *panel, const gg_pen *pen);

void gg_draw_gridlines(gg_drawing *drawing);

/* ---- walls.c ---- */

/* Draws the lines of --boxes, and the walls of any layer. */
gg_status gg_draw_walls(gg_drawing *drawing);

void gg_note_small_walls(const gg_panel *panel, double scale, gg_report *report);

/* ---- chess.c ---- */

/* Whether a character is a chess piece that the panel draws itself, with no font. */
bool gg_is_drawn_piece(const gg_panel *panel, const char *text);

/* Draws it in a square of `side` pixels. If `fill` is clear, it has the colour of its side. */
void gg_draw_chess_piece(const gg_pen *pen, gg_colour fill, const char *text, gg_vector centre,
                         double side);

#endif
