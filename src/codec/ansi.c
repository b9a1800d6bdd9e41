#include "codec/ansi.h"

enum { FOREGROUND, BACKGROUND, DIMMEST_HUE = 72 };

/* The levels of the colour cube are 0, 95, 135, 175, 215 and 255. This is the last that is no more
 * than `channel`. */
static int step_below(int channel)
{
    return channel < 95 ? 0 : gg_min((channel - 55) / 40, 5);
}

static uint8_t cube_level(int step)
{
    return (uint8_t)(step ? 55 + 40 * step : 0);
}

/* How wrong `shown` looks in place of `wanted`. A change of hue counts for much more than one of
 * brightness or of strength. Otherwise a smooth blue breaks into blotches of teal and mauve. */
static int error_of(gg_colour wanted, gg_colour shown)
{
    int light =
        gg_brightness(wanted.r, wanted.g, wanted.b) - gg_brightness(shown.r, shown.g, shown.b);
    gg_point a = {wanted.r - wanted.g, (wanted.r + wanted.g) / 2 - wanted.b};
    gg_point b = {shown.r - shown.g, (shown.r + shown.g) / 2 - shown.b};
    int gap = (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
    int64_t across = a.x * b.y - a.y * b.x;
    return 4 * light * light + gap + (int)(12 * across * across / (a.x * a.x + a.y * a.y + 16));
}

/* The nearest xterm colour in the 6×6×6 cube or the grey ramp. Colours 0 to 15 are never used,
 * because they depend on the terminal's theme. */
static int nearest_of_256(gg_colour colour, bool keeps_hues)
{
    int brightest = gg_max(colour.r, gg_max(colour.g, colour.b));
    bool is_strong = gg_min(colour.r, gg_min(colour.g, colour.b)) < brightest * 0.7;
    /* The cube has no dim colours, and a grey would make a coloured halo look like fog. */
    if (keeps_hues && is_strong && brightest < DIMMEST_HUE)
        return 16;
    int grey = gg_min(gg_max(gg_brightness(colour.r, colour.g, colour.b) - 3, 0) / 10, 23);
    int best = 232 + grey;
    int least = keeps_hues && is_strong
                    ? INT32_MAX
                    : error_of(colour, gg_rgb((uint32_t)(8 + 10 * grey) * 0x010101));
    for (int corner = 0; corner < 8; corner++) {
        int r = gg_min(step_below(colour.r) + (corner & 1), 5);
        int g = gg_min(step_below(colour.g) + (corner >> 1 & 1), 5);
        int b = gg_min(step_below(colour.b) + (corner >> 2), 5);
        int error =
            error_of(colour, (gg_colour){cube_level(r), cube_level(g), cube_level(b), GG_OPAQUE});
        best = error < least ? 16 + 36 * r + 6 * g + b : best;
        least = gg_min(least, error);
    }
    return best;
}

static const uint32_t console[] = {0x000000, 0xAA0000, 0x00AA00, 0xAA5500, 0x0000AA, 0xAA00AA,
                                   0x00AAAA, 0xAAAAAA, 0x555555, 0xFF5555, 0x55FF55, 0xFFFF55,
                                   0x5555FF, 0xFF55FF, 0x55FFFF, 0xFFFFFF};

/* The nearest of the first `count` colours of the Linux console. */
static int nearest_of_16(gg_colour colour, int count)
{
    int best = 0;
    for (int i = 1; i < count; i++)
        best = error_of(colour, gg_rgb(console[i])) < error_of(colour, gg_rgb(console[best]))
                   ? i
                   : best;
    return best;
}

bool gg_can_be_background(const gg_ansi *ansi, gg_colour colour)
{
    return ansi->depth != GG_16_COLOURS || gg_is_clear(colour) || nearest_of_16(colour, 16) < 8;
}

gg_colour gg_shown_background(const gg_ansi *ansi, gg_colour colour)
{
    return ansi->depth == GG_16_COLOURS ? gg_rgb(console[nearest_of_16(colour, 8)]) : colour;
}

static void set_colour(gg_ansi *ansi, int plane, gg_colour colour)
{
    uint32_t wanted = 0;
    if (!gg_is_clear(colour) && ansi->depth == GG_TRUE_COLOUR)
        wanted = GG_IS_TRUE_COLOUR | (uint32_t)(colour.r << 16 | colour.g << 8 | colour.b);
    else if (!gg_is_clear(colour) && ansi->depth == GG_256_COLOURS)
        wanted = (uint32_t)nearest_of_256(colour, ansi->keeps_hues);
    else if (!gg_is_clear(colour) && ansi->depth == GG_16_COLOURS)
        wanted = GG_IS_BASIC_COLOUR | (uint32_t)nearest_of_16(colour, plane == FOREGROUND ? 16 : 8);
    if (ansi->screen)
        ansi->current[plane] = wanted;
    else
        gg_send_colour(ansi->sink, plane, wanted, &ansi->current[plane]);
}

void gg_ansi_foreground(gg_ansi *ansi, gg_colour colour)
{
    set_colour(ansi, FOREGROUND, colour);
}

void gg_ansi_background(gg_ansi *ansi, gg_colour colour)
{
    set_colour(ansi, BACKGROUND, colour);
}

void gg_ansi_put_spaces(gg_ansi *ansi)
{
    if (ansi->screen)
        ansi->screen->pen.x += (int)ansi->spaces;
    else
        gg_put_repeated(ansi->sink, ' ', ansi->spaces);
    ansi->spaces = 0;
}

void gg_ansi_put(gg_ansi *ansi, const char *text)
{
    gg_ansi_put_spaces(ansi);
    if (ansi->screen)
        gg_screen_print(ansi->screen, text, ansi->current);
    else
        gg_put(ansi->sink, text);
}

void gg_ansi_end_line(gg_ansi *ansi)
{
    if (ansi->screen)
        ansi->screen->pen = (gg_point){ansi->screen->origin.x, ansi->screen->pen.y + 1};
    else
        gg_put(ansi->sink,
               ansi->current[FOREGROUND] || ansi->current[BACKGROUND] ? "\033[0m\n" : "\n");
    ansi->current[FOREGROUND] = ansi->current[BACKGROUND] = 0;
    ansi->spaces = 0;
}
