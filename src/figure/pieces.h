/* The pieces of board games, whose sides differ only in being solid or hollow. In pale ink a solid
 * piece would look white, so a piece is always drawn in black, on white. */
#ifndef GG_FIGURE_PIECES_H
#define GG_FIGURE_PIECES_H

#include "figure/drawing.h"

/* Whether a character is a piece of chess, draughts or shogi. */
bool gg_is_piece(uint32_t code);

/* Whether it is a plain shape that comes solid and hollow, such as the ● and ○ of Go. These are
 * pieces on a board, but bullets among words. */
bool gg_is_counter(uint32_t code);

/* Returns a pen that draws in black with a white backing. `through` takes the marks, and must last
 * as long as the new pen is used. */
gg_pen gg_piece_pen(gg_pen *through);

#endif
