/* What a terminal's characters are, so that only those that change are sent. */
#ifndef GG_CODEC_SCREEN_H
#define GG_CODEC_SCREEN_H

#include "base/geometry.h"
#include "base/sink.h"
#include "base/unicode.h"

typedef struct gg_screen_cell {
    uint32_t colours[2];             /* as gg_ansi holds them */
    char text[GG_LONGEST_EMOJI + 4]; /* empty for a space */
    bool is_covered;                 /* by the wide character before it */
    bool is_reversed;
} gg_screen_cell;

/* Ready when zeroed. Between updates the cursor rests at the start of the line below its rows. */
typedef struct gg_screen {
    gg_pool pool;
    gg_rect bounds;
    gg_screen_cell *shown, *wanted;
    gg_point pen;
    int rows;          /* that it has taken on the terminal */
    bool is_forgotten; /* so what is on those is not known */
} gg_screen;

/* Starts the next picture, blank. What is printed beyond the size is cut off. */
gg_status gg_screen_begin(gg_screen *screen, int columns, int rows);

void gg_screen_print(gg_screen *screen, const char *text, const uint32_t colours[2]);

/* Moves the cursor to the top left of its rows, having made sure of at least this many. */
void gg_screen_enter(gg_screen *screen, int rows, gg_sink *sink);

/* Sends what has changed. */
void gg_screen_update(gg_screen *screen, gg_sink *sink);

#endif
