/* The colours of paths, marks and layers. */
#include "figure/annotation/pointers.h"

enum { COLOURS = 6 };

gg_colour gg_pointer_colour(const gg_panel *panel, const gg_pointer *pointer, gg_pointer_use use,
                            size_t nth)
{
    static const uint32_t colours[][COLOURS] = {
        [GG_THEME_LIGHT] = {0x0A6CD6, 0xD81B60, 0x00946B, 0xE67E00, 0x7A3FD0, 0x85691C},
        [GG_THEME_DARK] = {0x4DB8FF, 0xFF5C93, 0x1FC79A, 0xF2AE2E, 0xB394FF, 0xF0E442},
        [GG_THEME_MONO] = {0x000000, 0x909090, 0x505050, 0xC0C0C0, 0x303030, 0x707070},
    };
    if (pointer && pointer->colour.is_set)
        return gg_half_of(pointer->colour.pair, panel->theme);
    size_t first = panel->theme == GG_THEME_MONO ? 0 : use;
    return gg_rgb(colours[panel->theme][(first + nth) % COLOURS]);
}
