/* A result as plain text, with no trailing spaces. */
#ifndef GG_COMMAND_PLAIN_TEXT_H
#define GG_COMMAND_PLAIN_TEXT_H

#include "base/sink.h"
#include "command/result.h"

/* The text that a cell prints as. A wide character covers two cells: the left cell prints the whole
 * character, and the right cell prints nothing. If one half was overwritten or lies outside the
 * window, the other half prints as a space. */
const char *gg_cell_text(const gg_result *result, gg_rect window, gg_point cell);

gg_status gg_write_plain_text(const gg_result *result, gg_rect window, gg_sink *sink,
                              const gg_report *report);

#endif
