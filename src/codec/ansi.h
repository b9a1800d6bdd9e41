/* ANSI colour. A code is written only where the colour changes. */
#ifndef GG_CODEC_ANSI_H
#define GG_CODEC_ANSI_H

#include "base/sink.h"
#include "codec/screen.h"
#include "scene/colour.h"

typedef enum gg_colour_depth { GG_NO_COLOUR, GG_256_COLOURS, GG_TRUE_COLOUR } gg_colour_depth;

typedef struct gg_ansi {
    gg_sink *sink;
    gg_colour_depth depth;
    gg_screen *screen;   /* which takes it all in place of the sink; or NULL */
    bool keeps_hues;     /* a dim colour becomes black, and not grey */
    size_t spaces;       /* held back until something follows them */
    uint32_t current[2]; /* foreground and background; 0 for the terminal's own */
} gg_ansi;

/* A colour that is mostly clear stands for the terminal's own. */
void gg_ansi_foreground(gg_ansi *ansi, gg_colour colour);
void gg_ansi_background(gg_ansi *ansi, gg_colour colour);

void gg_ansi_put_spaces(gg_ansi *ansi);
void gg_ansi_put(gg_ansi *ansi, const char *text);

/* Returns to the terminal's colours, and ends the line. */
void gg_ansi_end_line(gg_ansi *ansi);

static inline bool gg_is_clear(gg_colour colour)
{
    return colour.a <= GG_OPAQUE / 2;
}

#endif
