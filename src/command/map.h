/* What room, walk and render share: the meaning of a map's characters. */
#ifndef GG_COMMAND_MAP_H
#define GG_COMMAND_MAP_H

#include "command/reading.h"

/* The values of gg_map_group. Each is NULL or GG_UNSET if it was not given. */
typedef struct gg_map {
    const char *walls, *floors, *glyphs;
    int separator; /* gg_separator */
} gg_map;

extern const gg_option_group gg_map_group;

/* Opens the input as gg_open_input does, and removes any --separator from between the cells.
 * `usual` says how to read a row of tildes. But if --wall, --floor or --glyph names '~', such a row
 * is always part of the map, and never a Markdown fence. */
gg_status gg_open_map(const gg_request *request, gg_tildes usual, gg_result *result, gg_text *text,
                      gg_report *report);

/* Sets *tile to what a character depicts. Returns true if --wall, --floor or a Moving AI header
 * decided the tile. Otherwise returns false, and *tile is the character's usual tile. */
bool gg_assigned_tile(const gg_map *map, bool is_moving_ai, const gg_glyph *glyph, gg_tile *tile);

/* Allocates terrain.lettered, and sets it for each character that --glyph names. */
gg_status gg_letter_glyphs(const gg_map *map, gg_result *result);

/* Turns the walls of a Moving AI map into '#'. That format uses '@' for a wall, but gridglow needs
 * '@' for the player and for dark floor. */
void gg_rewrite_moving_ai_walls(const gg_map *map, gg_grid *grid);

/* Fails as bad input unless the point that `option` gave is on the grid. */
gg_status gg_check_on_grid(const gg_grid *grid, const char *option, gg_point at, gg_report *report);

typedef struct gg_shell_word {
    char text[GG_MESSAGE_SIZE / 2];
} gg_shell_word;

/* Joins `given`, which may be NULL, and `more`, and quotes them for a shell. Only the last --wall
 * or --floor counts, so advice to add characters must repeat the characters already given. */
gg_shell_word gg_quote_with(const char *given, const char *more);

#endif
