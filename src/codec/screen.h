/* A copy of the characters on a terminal, so that an update sends only the ones that changed. */
#ifndef GG_CODEC_SCREEN_H
#define GG_CODEC_SCREEN_H

#include "base/geometry.h"
#include "base/sink.h"
#include "base/text/unicode.h"

typedef struct gg_screen_cell {
    uint32_t colours[2];             /* as gg_ansi holds them */
    char text[GG_LONGEST_EMOJI + 4]; /* empty for a space */
    bool is_covered;                 /* the right half of a wide character */
    bool is_reversed;
} gg_screen_cell;

/* A zeroed screen is ready to use. Between updates, the cursor rests at the start of the line below
 * the screen's rows. */
typedef struct gg_screen {
    gg_pool pool;
    gg_rect bounds;
    gg_screen_cell *shown, *wanted;
    gg_point pen;
    gg_point origin; /* where the picture starts, if the screen is full */
    bool is_full;    /* it is the whole terminal, so the cursor is placed from the top left and may
                        rest anywhere */
    int rows;        /* how many lines of the terminal the screen occupies */
    bool needs_redraw; /* those lines hold unknown text, so they must be cleared and redrawn */
} gg_screen;

/* Starts the next picture, blank, at `origin`. What is printed beyond the size is cut off. */
gg_status gg_screen_begin(gg_screen *screen, int columns, int rows);

void gg_screen_print(gg_screen *screen, const char *text, const uint32_t colours[2]);

/* A colour is 0 for the terminal's own, or an index among the 256, or one of these flags with 24
 * bits of RGB or an index among the 16. */
enum { GG_IS_TRUE_COLOUR = 1 << 24, GG_IS_BASIC_COLOUR = 1 << 25 };

/* A foreground also holds the attributes of a gg_colouring, from this bit up. */
enum { GG_ATTRIBUTE_SHIFT = 26 };

/* Sends the code for a foreground (plane 0) or background (plane 1), unless it is *current. */
void gg_send_colour(gg_sink *sink, int plane, uint32_t wanted, uint32_t *current);

/* These go around a picture in pixels, which is that many rows tall. */
void gg_screen_begin_image(gg_screen *screen, int rows, gg_sink *sink);
void gg_screen_end_image(const gg_screen *screen, gg_sink *sink);

/* Sends what has changed. */
void gg_screen_update(gg_screen *screen, gg_sink *sink);

#endif
