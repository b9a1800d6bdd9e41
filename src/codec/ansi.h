/* ANSI colour. A code is written only where the colour changes. */
#ifndef GG_CODEC_ANSI_H
#define GG_CODEC_ANSI_H

#include "base/colours.h"
#include "base/sink.h"
#include "codec/screen.h"
#include "codec/xterm_colours.h"

typedef enum gg_colour_depth {
    GG_NO_COLOUR,
    GG_16_COLOURS,
    GG_256_COLOURS,
    GG_TRUE_COLOUR
} gg_colour_depth;

enum { GG_MOST_MATCHES = 1024 };

typedef struct gg_ansi {
    gg_sink *sink;
    gg_colour_depth depth;
    gg_screen *screen;   /* if not NULL, output goes here instead of to the sink */
    bool keeps_hues;     /* with 256 colours, a dim hue becomes black instead of grey */
    size_t spaces;       /* pending spaces, written only if something follows them */
    uint32_t current[2]; /* foreground and background; 0 for the terminal's default */
    gg_match matches[GG_MOST_MATCHES];
    int match_count;
} gg_ansi;

/* Declares a ramp of up to 256 colours that stand for values. With 256 colours, they then keep
 * their hues and their order. */
void gg_ansi_add_ramp(gg_ansi *ansi, const gg_colour *colours, int count);

/* A colour that is mostly transparent selects the terminal's default colour. */
void gg_ansi_foreground(gg_ansi *ansi, gg_colour colour);
void gg_ansi_background(gg_ansi *ansi, gg_colour colour);

/* Sets the colours and attributes that a program printed. The basic colours get their own codes
 * back, so that the terminal's theme still chooses them. */
void gg_ansi_colouring(gg_ansi *ansi, gg_colouring colouring);

/* Whether a colour can be a background. The Linux console's eight bright ones cannot. */
bool gg_can_be_background(const gg_ansi *ansi, gg_colour colour);

/* Roughly the colour that a background will have, where the terminal has few to choose from. */
gg_colour gg_shown_background(const gg_ansi *ansi, gg_colour colour);

void gg_ansi_put_spaces(gg_ansi *ansi);
void gg_ansi_put(gg_ansi *ansi, const char *text);

/* Returns to the terminal's colours, and ends the line. */
void gg_ansi_end_line(gg_ansi *ansi);

static inline bool gg_is_clear(gg_colour colour)
{
    return colour.a <= GG_OPAQUE / 2;
}

#endif
