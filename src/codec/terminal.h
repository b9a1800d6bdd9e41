/* Detects what a terminal can show, from the environment alone. Querying the terminal would mean
 * reading its reply, and that would swallow keys that the user has typed ahead. */
#ifndef GG_CODEC_TERMINAL_H
#define GG_CODEC_TERMINAL_H

#include "codec/ansi.h"

typedef enum gg_ground { GG_UNKNOWN_GROUND, GG_DARK_GROUND, GG_LIGHT_GROUND } gg_ground;

typedef struct gg_terminal {
    const char *graphics; /* the name of the best format for pictures */
    gg_colour_depth depth;
    bool shuns_colour, lacks_unicode;
    bool is_dumb; /* it cannot move its cursor */
    gg_ground ground;
} gg_terminal;

/* `environment` holds "NAME=value" strings and then NULL, or is NULL. */
gg_terminal gg_detect_terminal(const char *const *environment);

#endif
