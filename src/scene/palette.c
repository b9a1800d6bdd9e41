#include "scene/palette.h"

#include "base/text/number.h"

#include <stdio.h>
#include <string.h>

/* viridis, magma and inferno are sampled from the maps of Nathaniel Smith, Stéfan van der Walt
 * and Eric Firing (CC0). */
static const struct {
    const char *name;
    gg_palette_kind kind;
    const char *stops;
} palettes[] = {
    {"ice", GG_SEQUENTIAL, "7B4FD8,4A6CF0,4DB8F5,B5EEFF,FFFFFF"},
    {"ember", GG_SEQUENTIAL, "A82A84,DB4460,F6793B,FFB83F,FFF4CC"},
    {"aurora", GG_SEQUENTIAL, "7448EA,4088DA,2CC6C2,7BEFA4,F2FFD6"},
    {"viridis", GG_SEQUENTIAL, "440154,472D7B,3B528B,2C728E,21918C,28AE80,5EC962,ADDC30,FDE725"},
    {"magma", GG_SEQUENTIAL, "000004,1D1147,51127C,832681,B73779,E75263,FC8961,FEC488,FCFDBF"},
    {"inferno", GG_SEQUENTIAL, "000004,210C4A,57106E,8A226A,BC3754,E45A31,F98E09,F9CB35,FCFFA4"},
    {"gray", GG_SEQUENTIAL, "000000,FFFFFF"},
    {"diverging", GG_DIVERGING, "123F8C,2F74B8,7DB1D8,C7DFEC,F7F5F0,F8CDB0,EC8F68,CB4735,8C1225"},
    /* The hue shifts along each of these, so that neighbouring shafts of light look different. */
    {"amber", GG_LIGHT_ON_DARK, "05040C,1E0B33,5E1240,AA2431,E85A1E,FB9A2C,FFD06A,FFF0BE,FFFFFF"},
    {"frost", GG_LIGHT_ON_DARK, "03040C,0E1038,122878,0F56B8,0C94DE,34CCF0,92F0F4,DCFFF8,FFFFFF"},
    {"peony", GG_LIGHT_ON_DARK, "05040E,120C3E,401284,8C16A4,DA2896,FF6088,FFA690,FFE4C4,FFFFFF"},
    {"jade", GG_LIGHT_ON_DARK, "03050E,08163A,06405A,047468,14A862,62D450,C4F070,F6FCC0,FFFFFF"},
    {"dawn", GG_LIGHT_ON_DARK, "03050E,08163C,1A2C80,5E3CA8,BC4C9C,F87C6C,FFBE5C,FFEEA8,FFFFFF"},
    {"rose", GG_LIGHT_ON_DARK, "04050E,121034,4C0E48,9A0E44,E0203C,FF6448,FFAE7C,FFE6C4,FFFFFF"},
    {"iris", GG_LIGHT_ON_DARK, "03040E,08123C,162288,4430D0,8C48F4,D274FF,FFAEF0,FFE6F4,FFFFFF"},
    {"lagoon", GG_LIGHT_ON_DARK, "04040E,180C3C,1C2478,0C58A0,0098B0,20D0B0,90F4B8,E4FFDC,FFFFFF"},
    /* On paper, brighter light is a deeper colour, but the flame itself is white. */
    {"honey", GG_LIGHT_ON_PAPER, "FFFFFF,FFF0C8,FFD480,FFAA48,F87830,E4482C,C82834,F88830,FFFFFF"},
    {"sky", GG_LIGHT_ON_PAPER, "FFFFFF,DCF4FC,A4DEF6,62BEEE,3094E0,2068CC,2444B0,4C9CF0,FFFFFF"},
    {"petal", GG_LIGHT_ON_PAPER, "FFFFFF,FDE4EE,FAB8D8,F486C4,E454B4,BC34AC,8C24A0,E060D0,FFFFFF"},
};

const char *gg_palette_name(size_t index)
{
    return index < GG_COUNT(palettes) ? palettes[index].name : NULL;
}

static bool take_named(const char **text, gg_palette *palette)
{
    size_t length = strcspn(*text, ",/");
    bool is_reversed = length > 2 && strncmp(*text + length - 2, "_r", 2) == 0;
    size_t stem = is_reversed ? length - 2 : length;
    for (size_t i = 0; i < GG_COUNT(palettes); i++) {
        if (strlen(palettes[i].name) != stem || strncmp(*text, palettes[i].name, stem) != 0)
            continue;
        *palette = (gg_palette){.is_named = true, palettes[i].kind, .names = {palettes[i].name}};
        for (const char *stops = palettes[i].stops; *stops; gg_take_word(&stops, ","))
            gg_take_colour(&stops, &palette->stops[palette->count++]);
        if (is_reversed) { /* it is no longer a candle's light, nor known by that name */
            gg_reverse_palette(palette);
            palette->kind = palette->kind == GG_DIVERGING ? GG_DIVERGING : GG_SEQUENTIAL;
            palette->names[0] = NULL;
        }
        *text += length;
        return true;
    }
    return false;
}

/* `gray` names both a colour and a palette. In a list it is the colour. */
static bool take_item(const char **text, bool is_in_list, gg_palette *item)
{
    const char *start = *text;
    *item = (gg_palette){.count = 1};
    size_t length = strcspn(*text, ",/_");
    if ((!is_in_list || (*text)[length] == '_') && take_named(text, item))
        return true;
    if (gg_take_colour(text, item->stops))
        return true;
    *text = start;
    return take_named(text, item);
}

bool gg_parse_palette(const char *text, bool is_dark, gg_palette *palette)
{
    bool is_list = strchr(text, ',');
    *palette = (gg_palette){.count = 0};
    do {
        gg_palette pair[2];
        text += strspn(text, " ");
        if (palette->count == GG_MAX_STOPS || !take_item(&text, is_list, &pair[0]))
            return false;
        bool is_pair = gg_take_word(&text, "/");
        if (is_pair && !take_item(&text, is_list, &pair[1]))
            return false;
        const gg_palette *item = &pair[is_pair && is_dark];
        if (is_list) {
            palette->names[palette->count] = item->names[0];
            palette->stops[palette->count++] = gg_typical_colour(item);
        } else {
            *palette = *item;
        }
    } while (gg_take_word(&text, ","));
    return *text == '\0';
}

gg_colour gg_typical_colour(const gg_palette *palette)
{
    return gg_palette_at(palette, 0.625);
}

gg_colour gg_palette_at(const gg_palette *palette, double position)
{
    double place = gg_clamp(position, 0, 1) * (palette->count - 1);
    int below = (int)place;
    if (place == below)
        return palette->stops[below];
    return gg_mix(palette->stops[below], palette->stops[below + 1], place - below);
}

void gg_reverse_palette(gg_palette *palette)
{
    for (int low = 0, high = palette->count - 1; low < high; low++, high--) {
        gg_colour swapped = palette->stops[low];
        palette->stops[low] = palette->stops[high];
        palette->stops[high] = swapped;
    }
}

gg_colour_name gg_name_of_colour(gg_colour colour)
{
    gg_colour_name name;
    (void)snprintf(name.text, sizeof name.text,
                   colour.a == GG_OPAQUE ? "#%02x%02x%02x" : "#%02x%02x%02x%02x", colour.r,
                   colour.g, colour.b, colour.a);
    return name;
}

gg_colour_name gg_name_of_stop(const gg_palette *palette, int index)
{
    gg_colour_name name = gg_name_of_colour(palette->stops[index]);
    if (palette->names[index])
        (void)snprintf(name.text, sizeof name.text, "%s", palette->names[index]);
    return name;
}
