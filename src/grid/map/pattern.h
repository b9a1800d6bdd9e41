/* Reads a pattern of live cells: a drawing, or a file of Conway's Life. */
#ifndef GG_GRID_MAP_PATTERN_H
#define GG_GRID_MAP_PATTERN_H

#include "base/text/buffer.h"
#include "grid/lines.h"

#include <gridglow/snowflake.h>

/* A start pattern is cropped to the bounding box of its cells. A stamp keeps the empty cells to its
 * left and below it, because they offset the stamp from the corner that it is placed on. */
gg_status gg_pattern_read(const gg_text *text, bool is_stamp, gg_pool *pool, gg_pattern *pattern,
                          gg_report *report);

/* Transcribes a pattern without its comments. */
void gg_transcribe_pattern(const gg_text *text, gg_buffer *transcript);

/* Whether the text is in one of the Life file formats, rather than a drawing. */
bool gg_is_life_file(const gg_text *text);

#endif
