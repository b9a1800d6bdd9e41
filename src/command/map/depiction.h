/* What the characters of a drawing depict where they stand. docs/text.md states the rules. */
#ifndef GG_COMMAND_MAP_DEPICTION_H
#define GG_COMMAND_MAP_DEPICTION_H

#include "command/command.h"

/* Completes a terrain that has its tiles, as far as `wants` asks. */
gg_status gg_depict(gg_result *result, unsigned wants);

/* ---- floor_under.c ---- */

/* Gives the terrain its `on_floor`. `dots` is how many cells are floor. */
gg_status gg_find_floor_under(gg_result *result, const int *counts, int64_t dots);

/* ---- terminal_art.c ---- */

/* Notes what a drawing needs of the terminal that it was made for. `counts` are of each symbol. */
void gg_detect_terminal_art(gg_result *result, const int *counts);

#endif
