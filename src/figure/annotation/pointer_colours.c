/* The colours of paths, marks and layers. */
#include "figure/annotation/pointers.h"

enum { COLOURS = 6 };

typedef enum use { FOR_PATH, FOR_MARK, FOR_LAYER } use;

/* The default colour of the pointer with index `turn`. Paths and layers cycle through the
 * colours. All marks share one colour. */
static gg_colour default_colour(const gg_panel *panel, use kind, size_t turn)
{
    static const uint32_t colours[][COLOURS] = {
        [GG_THEME_LIGHT] = {0x0A6CD6, 0xD81B60, 0x00946B, 0xE67E00, 0x7A3FD0, 0x85691C},
        [GG_THEME_DARK] = {0x4DB8FF, 0xFF5C93, 0x1FC79A, 0xF2AE2E, 0xB394FF, 0xF0E442},
        [GG_THEME_MONO] = {0x000000, 0x909090, 0x505050, 0xC0C0C0, 0x303030, 0x707070},
    };
    size_t first = panel->theme == GG_THEME_MONO ? 0 : kind;
    return gg_rgb(colours[panel->theme][(first + turn) % COLOURS]);
}

static gg_colour colour_of(const gg_panel *panel, const gg_pointer *pointer, use kind, size_t turn)
{
    return pointer->colour.is_set ? gg_half_of(pointer->colour.pair, panel->theme)
                                  : default_colour(panel, kind, turn);
}

gg_colour gg_path_colour(const gg_panel *panel, size_t nth)
{
    return colour_of(panel, &panel->pointers->paths.items[nth], FOR_PATH, nth);
}

gg_colour gg_layer_colour(const gg_panel *panel, size_t nth)
{
    return default_colour(panel, FOR_LAYER, nth);
}

gg_colour gg_marked_block_colour(const gg_panel *panel, const gg_pointer *mark)
{
    return colour_of(panel, mark, FOR_MARK, 0);
}
