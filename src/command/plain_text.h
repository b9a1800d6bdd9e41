/* A result as plain text, with no trailing spaces. */
#ifndef GG_COMMAND_PLAIN_TEXT_H
#define GG_COMMAND_PLAIN_TEXT_H

#include "base/sink.h"
#include "command/result.h"

/* What a cell prints as. A wide character is all in its left half, and prints only if both halves
 * are still there, within the window; a lone half is a space. */
const char *gg_cell_text(const gg_result *result, gg_rect window, gg_point cell);

gg_status gg_write_plain_text(const gg_result *result, gg_rect window, gg_sink *sink,
                              const gg_report *report);

#endif
