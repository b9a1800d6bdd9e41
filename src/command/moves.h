/* The moves of a walk: from --moves, or from the line above the map. */
#ifndef GG_COMMAND_MOVES_H
#define GG_COMMAND_MOVES_H

#include "command/command.h"

/* Sets the walk's moves, and leaves `text` at the first row of the map. */
gg_status gg_read_moves(const gg_request *request, gg_text *text, gg_result *result,
                        gg_report *report);

#endif
