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

/* As gg_open_input, and closes up the cells if they have a --separator. Tildes are water if the map
 * names '~'. */
gg_status gg_open_map(const gg_request *request, gg_tildes usual, gg_result *result, gg_text *text,
                      gg_report *report);

/* What a character depicts, once --wall, --floor and a Moving AI header have had their say.
 * Returns false, and the character's usual tile, if none of them speaks of it. */
bool gg_assigned_tile(const gg_map *map, bool is_moving_ai, const gg_glyph *glyph, gg_tile *tile);

/* Gives the terrain its `lettered`: the characters of --glyph. */
gg_status gg_letter_glyphs(const gg_map *map, gg_result *result);

/* Turns the walls of a Moving AI map into '#', so that '@' is free to mean what it does here. */
void gg_rewrite_moving_ai_walls(const gg_map *map, gg_grid *grid);

/* Fails as bad input unless the point that `option` gave is on the grid. */
gg_status gg_check_on_grid(const gg_grid *grid, const char *option, gg_point at, gg_report *report);

typedef struct gg_shell_word {
    char text[GG_MESSAGE_SIZE / 2];
} gg_shell_word;

/* Only the last --wall or --floor counts, so advice repeats what was given, which may be NULL. */
gg_shell_word gg_quote_with(const char *given, const char *more);

#endif
