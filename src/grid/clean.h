/* Finds the part of a file that holds the grid. Every command reads its input through this. */
#ifndef GG_GRID_CLEAN_H
#define GG_GRID_CLEAN_H

#include "base/pool.h"
#include "grid/lines.h"

/* How to read a row of tildes. In Markdown it is a code fence, but on a map it is water.
 * GG_TILDES_GUESS decides from the row and the line after it. */
typedef enum gg_tildes { GG_TILDES_FENCE, GG_TILDES_GUESS, GG_TILDES_WATER } gg_tildes;

typedef struct gg_reading {
    int lines[2]; /* the first and last line to read; 0 for all lines */
    int tab_width;
    const char *encoding; /* NULL for UTF-8, or for UTF-16 with a byte-order mark */
    gg_tildes tildes;
    bool keeps_colours;
    /* The text is what a terminal would show of it. In a table, a CR still ends a line. */
    bool is_replayed, is_table;
    /* Keep the indent and the blank lines above the grid as cells. The frames of an animation need
     * this to stay aligned with each other. */
    bool keeps_margins;
} gg_reading;

/* Narrows a source to `reading.lines`, then to a Markdown fenced block if there is one, and then
 * drops the blank lines at both ends. The text that is left is printable and not empty. If the
 * source had to be converted, the converted copy is allocated from `pool`. */
gg_status gg_text_open(gg_source source, gg_reading reading, gg_pool *pool, gg_text *text,
                       gg_report *report);

/* Like gg_text_open, but stops after narrowing to `reading.lines`. The text may still be empty, or
 * hold fences and characters that cannot be printed. */
gg_status gg_text_open_whole(gg_source source, gg_reading reading, gg_pool *pool, gg_text *text,
                             gg_report *report);

/* How many marks a line has, if it could be a Markdown fence; else 0. */
int gg_fence_length(const gg_text *text, const gg_line *line);

/* Drops blank lines from the front. */
void gg_skip_blank_lines(gg_text *text);

/* Drops the header of a Moving AI benchmark map (its "type", "height", "width" and "map" lines)
 * from the front of the text, if there is one. */
void gg_skip_moving_ai_header(gg_text *text);

#endif
