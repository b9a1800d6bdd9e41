/* Finds the part of a file that holds the grid. Every command reads its input through this. */
#ifndef GG_GRID_CLEAN_H
#define GG_GRID_CLEAN_H

#include "base/pool.h"
#include "grid/text.h"

/* What a row of tildes is: Markdown has fences of them, and maps have water. */
typedef enum gg_tildes { GG_TILDES_FENCE, GG_TILDES_DOUBTFUL, GG_TILDES_WATER } gg_tildes;

typedef struct gg_reading {
    int lines[2]; /* the first and last to read; 0 for all */
    int tab_width;
    const char *encoding; /* NULL for UTF-8, or UTF-16 with its mark */
    gg_tildes tildes;
    bool keeps_colours;
    bool keeps_place; /* its indent and the blank lines above it are cells, as a frame needs */
} gg_reading;

/* Narrows a source to the lines asked for, then to a Markdown fenced block if there is one, and
 * drops the blank lines around them. What is left is printable, and not empty. `pool` holds
 * the text if it had to be converted. */
gg_status gg_text_open(gg_source source, gg_reading reading, gg_pool *pool, gg_text *text,
                       gg_report *report);

/* Only the first of those steps, so the text may hold anything. */
gg_status gg_text_open_whole(gg_source source, gg_reading reading, gg_pool *pool, gg_text *text,
                             gg_report *report);

/* Drops blank lines from the front. */
void gg_skip_blank_lines(gg_text *text);

/* Drops a Moving AI header from the front, if there is one. */
void gg_skip_moving_ai_header(gg_text *text);

#endif
