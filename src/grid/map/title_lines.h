/* Tells a caption such as "Input:" or "## Room 3" from a row of a map. */
#ifndef GG_GRID_MAP_TITLE_LINES_H
#define GG_GRID_MAP_TITLE_LINES_H

#include "grid/lines.h"

/* Whether a character could be a letter of some script. */
bool gg_is_letter(uint32_t code);

/* Whether a character is foreign to the map, that is, cannot be one of its cells. */
typedef bool gg_foreign_fn(const void *context, uint32_t code);

/* Drops the captions above and below a map, and adds a note to the report if there were any. */
void gg_skip_title_lines(gg_text *text, gg_foreign_fn *is_foreign, const void *context,
                         gg_report *report);

#endif
