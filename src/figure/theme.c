#include "figure/theme.h"

/* The rays and moves use Okabe and Ito's colour-blind-safe palette, with two changes. The light
 * theme replaces yellow with brown, because yellow is too faint on white. The light and dark themes
 * both replace black with violet. */
/* clang-format off */
static const uint32_t colours[GG_ROLES][3] = {
    /*                       light     dark      mono */
    [GG_ROLE_BACKGROUND]  = {0xFFFFFF, 0x0E111D, 0xFFFFFF},
    [GG_ROLE_TEXT]        = {0x262E42, 0xD3DCEC, 0x000000},
    [GG_ROLE_GRIDLINE]    = {0xBCC4D2, 0x39425C, 0xB4B4B4},
    [GG_ROLE_WALL]        = {0x262E42, 0xB9C5DA, 0x000000},
    [GG_ROLE_BLOCK]       = {0x262E42, 0x46516F, 0x000000},
    [GG_ROLE_FLOOR]       = {0xF0F2F6, 0x1A2033, 0xFFFFFF},
    [GG_ROLE_FLOOR_DOT]   = {0xBFC6D4, 0x46506C, 0x909090},
    [GG_ROLE_LETTER]      = {0x0B62A4, 0x7CC7F5, 0x000000},
    [GG_ROLE_LIT]         = {0xFFF6DB, 0x35312E, 0xFFFFFF},
    [GG_ROLE_DARK]        = {0xD5DBE5, 0x06070D, 0xDADADA},
    [GG_ROLE_COLD]        = {0xDDE2EB, 0x05060A, 0xFFFFFF},
    [GG_ROLE_CANDLE]      = {0xFFB02E, 0xFFB02E, 0xFFFFFF},
    [GG_ROLE_FLAME]       = {0xFFF6DB, 0xFFF6DB, 0x000000},
    [GG_ROLE_ASKED]       = {0x0072B2, 0x56B4E9, 0x000000},
    [GG_ROLE_SLID]        = {0xE69F00, 0xF2AE2E, 0x000000},
    [GG_ROLE_BLOCKED]     = {0xF0603C, 0xFF7A59, 0x808080},
    [GG_ROLE_PLAYER]      = {0x005C94, 0x8FD3FA, 0x000000},
    [GG_ROLE_ON_PLAYER]   = {0xFFFFFF, 0x0E111D, 0xFFFFFF},
    [GG_ROLE_FLAKE]       = {0x7F93B8, 0x5A6FA3, 0xB0B0B0},
    [GG_ROLE_OVERLAP]     = {0xD55E00, 0xFFB02E, 0x000000},
    [GG_ROLE_BLACK]       = {0x000000, 0x000000, 0x000000},
    [GG_ROLE_WHITE]       = {0xFFFFFF, 0xFFFFFF, 0xFFFFFF},
    [GG_ROLE_RAY + GG_N]  = {0xE69F00, 0xF2AE2E, 0x000000},
    [GG_ROLE_RAY + GG_NE] = {0x46AAE4, 0x8FD3FA, 0x000000},
    [GG_ROLE_RAY + GG_E]  = {0x009E73, 0x1FC79A, 0x000000},
    [GG_ROLE_RAY + GG_SE] = {0x85691C, 0xF0E442, 0x000000},
    [GG_ROLE_RAY + GG_S]  = {0x0072B2, 0x3D93E0, 0x000000},
    [GG_ROLE_RAY + GG_SW] = {0xD55E00, 0xF2713A, 0x000000},
    [GG_ROLE_RAY + GG_W]  = {0xCC79A7, 0xE896C4, 0x000000},
    [GG_ROLE_RAY + GG_NW] = {0x6748A8, 0xA68CF2, 0x000000},
};
/* clang-format on */

gg_colour gg_paper_of(gg_theme theme)
{
    return gg_rgb(colours[GG_ROLE_BACKGROUND][theme]);
}

gg_colour gg_role_colour(const gg_style *style, gg_theme theme, gg_role role)
{
    bool is_foreground = role == GG_ROLE_TEXT || role == GG_ROLE_WALL || role == GG_ROLE_BLOCK ||
                         role == GG_ROLE_FLAKE;
    if (style->foreground.is_set && (is_foreground || role == GG_ROLE_LETTER))
        return style->foreground.colour;
    if (style->medium == GG_MEDIUM_TEXT) {
        if (role == GG_ROLE_DARK || role == GG_ROLE_COLD)
            return gg_rgb(0x6B7488); /* dim on any terminal, light or dark */
        if (is_foreground || role == GG_ROLE_FLOOR || role == GG_ROLE_LIT ||
            role == GG_ROLE_BACKGROUND)
            return (gg_colour){0};
    }
    if (style->medium == GG_MEDIUM_BLOCKS && theme == GG_THEME_DARK && role == GG_ROLE_BLOCK)
        /* In a 256-colour terminal, the theme's block colour is too close to the floor's. */
        return gg_rgb(0x8090B4);
    if (style->background.is_set && role == GG_ROLE_BACKGROUND)
        return style->background.colour.a && style->background.light.count == 0
                   ? style->background.colour
                   : (gg_colour){0};
    return gg_rgb(colours[role][theme]);
}
