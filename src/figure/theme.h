/* The colours that each theme gives to the parts of a picture. */
#ifndef GG_FIGURE_THEME_H
#define GG_FIGURE_THEME_H

#include "figure/style.h"

typedef enum gg_role {
    GG_ROLE_BACKGROUND,
    GG_ROLE_TEXT,
    GG_ROLE_GRIDLINE,
    GG_ROLE_WALL,
    GG_ROLE_BLOCK,
    GG_ROLE_FLOOR, /* also drawn under walls and mirrors */
    GG_ROLE_FLOOR_DOT,
    GG_ROLE_LETTER,
    GG_ROLE_LIT,
    GG_ROLE_DARK,
    GG_ROLE_COLD, /* dark floor on a heatmap */
    GG_ROLE_CANDLE,
    GG_ROLE_FLAME,
    GG_ROLE_ASKED,
    GG_ROLE_SLID,
    GG_ROLE_BLOCKED,
    GG_ROLE_PLAYER,
    GG_ROLE_ON_PLAYER,
    GG_ROLE_FLAKE,
    GG_ROLE_OVERLAP,
    GG_ROLE_BLACK, /* black and white are for letters where no other colour is legible */
    GG_ROLE_WHITE,
    GG_ROLE_RAY, /* the first of eight, clockwise from north */
    GG_ROLES = GG_ROLE_RAY + GG_HEADINGS
} gg_role;

/* The theme's own background. */
gg_colour gg_paper_of(gg_theme theme);

/* The colour of a role, with --fg and --bg applied. In text output, a transparent colour means the
 * terminal's default colour. */
gg_colour gg_role_colour(const gg_style *style, gg_theme theme, gg_role role);

#endif
