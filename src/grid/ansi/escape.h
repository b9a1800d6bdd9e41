/* Parses a terminal's escape codes, and follows the colours and attributes that they set. */
#ifndef GG_GRID_ANSI_ESCAPE_H
#define GG_GRID_ANSI_ESCAPE_H

#include "base/colours.h"

enum { GG_ESCAPE = 0x1B, GG_MOST_PARAMETERS = 32 };

typedef enum gg_escape_kind {
    GG_UNKNOWN_ESCAPE,
    GG_STYLE_ESCAPE,   /* sets colours or attributes */
    GG_SILENT_ESCAPE,  /* changes nothing that is shown: a link, a title, hiding the cursor */
    GG_IN_LINE_ESCAPE, /* moves or erases within the cursor's line */
    /* Chooses a set of characters. `final` is '(' for the usual set and ')' for the one after SO,
     * and the first value is 1 for line drawing. */
    GG_CHARSET_ESCAPE,
    GG_FRAME_ESCAPE /* clears the screen or moves back up, as between frames */
} gg_escape_kind;

typedef struct gg_escape {
    gg_escape_kind kind;
    size_t length; /* in bytes; only 1 if it is unknown */
    char final;    /* the letter that says what it does */
    /* Its numbers, such as the 1 and 31 of "ESC[1;31m". One that is left out is 0. The extra room
     * lets a reader look past the last. */
    int count;
    uint16_t values[GG_MOST_PARAMETERS + 6];
    bool follows_colon[GG_MOST_PARAMETERS + 6];
} gg_escape;

/* `bytes` must start with GG_ESCAPE. */
gg_escape gg_read_escape(const unsigned char *bytes, size_t size);

/* Whether a reader that keeps no cursor can skip the code. grep erases the rest of the line after
 * each colour, which changes nothing unless the cursor has moved back. */
static inline bool gg_can_skip(const gg_escape *code)
{
    return code->kind == GG_STYLE_ESCAPE || /* tput's reset also chooses ASCII: */
           (code->kind == GG_CHARSET_ESCAPE && code->final == '(' && !code->values[0]) ||
           code->kind == GG_SILENT_ESCAPE ||
           (code->kind == GG_IN_LINE_ESCAPE && code->final == 'K');
}

void gg_apply_escape(const gg_escape *code, gg_colouring *current);

typedef struct gg_escape_text {
    char text[64];
} gg_escape_text;

/* One code that sets exactly this colouring, whatever came before. */
gg_escape_text gg_escape_for(gg_colouring colouring);

#endif
