/* Reads the moves of a walk: from --moves, from the line above the map, or from arrows below it. */
#ifndef GG_COMMAND_WALK_MOVES_H
#define GG_COMMAND_WALK_MOVES_H

#include "command/walk/player.h"
#include "grid/clean.h"

typedef struct gg_typed_moves {
    gg_keys keys;
    const char *moves; /* from --moves, or NULL */
    bool are_replaced; /* a game or a search makes the moves, so the input's are skipped */
    bool are_optional;
} gg_typed_moves;

/* Sets the walk's moves, and leaves `text` at the first row of the map. */
gg_status gg_read_moves(gg_typed_moves given, gg_text *text, gg_walked *walked, gg_report *report);

#endif
