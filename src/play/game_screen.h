/* A game's screen: the part of its result that shows, and the words under that. */
#ifndef GG_PLAY_GAME_SCREEN_H
#define GG_PLAY_GAME_SCREEN_H

#include "codec/ansi.h"
#include "command/game.h"
#include "figure/page.h"
#include "figure/style.h"

/* Changes the page and the style to suit a screen of this many characters, each of this many
 * pixels, and returns the cells that show. */
gg_rect gg_fit_game(gg_game *game, gg_point screen, gg_point character, gg_style *style,
                    gg_page *page);

/* Adds the game's words to a screen on which its picture has been printed, and its cursor if the
 * view could not draw that. `character` is the size of one in the picture's pixels. */
void gg_print_game(gg_game *game, const gg_viewport *viewport, gg_point character, gg_ansi *ansi);

#endif
