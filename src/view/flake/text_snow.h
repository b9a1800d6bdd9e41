/* A snowfall in ASCII, which fills the terminal. */
#ifndef GG_VIEW_FLAKE_TEXT_SNOW_H
#define GG_VIEW_FLAKE_TEXT_SNOW_H

#include "figure/drawing.h"

/* The three steps of a view, for a panel in text that has --scatter. */
gg_status gg_prepare_text_snow(gg_panel *panel);
gg_status gg_fit_text_snow(gg_panel *panel, const gg_viewport *viewport);
gg_status gg_draw_text_snow(gg_drawing *drawing);

/* ---- text_flake.c: a flake as a small drawing ---- */

enum { GG_LARGEST_TEXT_FLAKE = 6 };

/* A character is twice as tall as it is wide, so a flake is twice as many columns as rows. Its
 * centre is in the middle, and NUL is a gap. */
typedef struct gg_text_flake {
    char rows[2 * GG_LARGEST_TEXT_FLAKE + 1][4 * GG_LARGEST_TEXT_FLAKE + 1];
} gg_text_flake;

/* Draws on a zeroed flake. `radius` is in rows, from 1. */
void gg_draw_text_flake(const gg_result *result, int radius, gg_text_flake *flake);

#endif
