/* What a terminal can show, judged by the environment alone: asking it would eat type-ahead. */
#ifndef GG_JOB_TERMINAL_H
#define GG_JOB_TERMINAL_H

#include "format/format.h"

typedef struct gg_terminal {
    const char *graphics; /* the name of the best format for pictures */
    gg_colour_depth depth;
    bool shuns_colour;
} gg_terminal;

/* `environment` holds "NAME=value" strings and then NULL, or is NULL. */
gg_terminal gg_detect_terminal(const char *const *environment);

#endif
