#include "scene/palette.h"

#include "base/number.h"

#include <string.h>

static const char diverging[] = "diverging";

/* viridis, magma and inferno are sampled from the maps of Nathaniel Smith, Stéfan van der Walt
 * and Eric Firing (CC0). */
static const struct {
    const char *name, *stops;
} palettes[] = {
    {"ice", "7B4FD8,4A6CF0,4DB8F5,B5EEFF,FFFFFF"},
    {"ember", "A82A84,DB4460,F6793B,FFB83F,FFF4CC"},
    {"aurora", "7448EA,4088DA,2CC6C2,7BEFA4,F2FFD6"},
    {"viridis", "440154,472D7B,3B528B,2C728E,21918C,28AE80,5EC962,ADDC30,FDE725"},
    {"magma", "000004,1D1147,51127C,832681,B73779,E75263,FC8961,FEC488,FCFDBF"},
    {"inferno", "000004,210C4A,57106E,8A226A,BC3754,E45A31,F98E09,F9CB35,FCFFA4"},
    {"gray", "000000,FFFFFF"},
    {diverging, "123F8C,2F74B8,7DB1D8,C7DFEC,F7F5F0,F8CDB0,EC8F68,CB4735,8C1225"},
};

const char *gg_palette_name(size_t index)
{
    return index < GG_COUNT(palettes) ? palettes[index].name : NULL;
}

bool gg_parse_palette(const char *text, gg_palette *palette)
{
    *palette = (gg_palette){0};
    for (size_t i = 0; i < GG_COUNT(palettes) && !palette->is_named; i++) {
        palette->is_named = strcmp(text, palettes[i].name) == 0;
        palette->diverges = palette->is_named && palettes[i].name == diverging;
        if (palette->is_named)
            text = palettes[i].stops;
    }
    do {
        while (gg_take_word(&text, " "))
            continue;
        if (palette->count == GG_MAX_STOPS ||
            !gg_take_colour(&text, &palette->stops[palette->count++]))
            return false;
    } while (gg_take_word(&text, ","));
    return *text == '\0';
}

gg_colour gg_palette_at(const gg_palette *palette, double position)
{
    double place = gg_clamp(position, 0, 1) * (palette->count - 1);
    int below = (int)place;
    if (place == below)
        return palette->stops[below];
    return gg_mix(palette->stops[below], palette->stops[below + 1], place - below);
}
