#include "codec/ansi.h"

enum { FOREGROUND, BACKGROUND, DIMMEST_HUE = 88 };

/* The levels of the colour cube are 0, 95, 135, 175, 215 and 255. */
static int cube_step(int channel)
{
    return channel < 48 ? 0 : channel < 115 ? 1 : (channel - 35) / 40;
}

static uint8_t cube_level(int step)
{
    return (uint8_t)(step ? 55 + 40 * step : 0);
}

/* The nearest xterm colour in the 6×6×6 cube or the grey ramp. Colours 0 to 15 are never used,
 * because they depend on the terminal's theme. */
static int nearest_of_256(gg_colour colour, bool keeps_hues)
{
    int r = cube_step(colour.r);
    int g = cube_step(colour.g);
    int b = cube_step(colour.b);
    int grey = gg_min(gg_max((colour.r + colour.g + colour.b) / 3 - 3, 0) / 10, 23);
    gg_colour in_cube = {cube_level(r), cube_level(g), cube_level(b), GG_OPAQUE};
    gg_colour in_greys = gg_rgb((uint32_t)(8 + 10 * grey) * 0x010101);
    bool is_grey = gg_colour_distance(colour, in_greys) < gg_colour_distance(colour, in_cube);
    int brightest = gg_max(colour.r, gg_max(colour.g, colour.b));
    /* The cube has no dim colours, so the nearest match is often a grey, which would make a
     * coloured halo look like fog. Use black (16) instead. */
    if (keeps_hues && gg_min(colour.r, gg_min(colour.g, colour.b)) < brightest * 0.7)
        return brightest < DIMMEST_HUE ? 16 : 16 + 36 * r + 6 * g + b;
    return is_grey ? 232 + grey : 16 + 36 * r + 6 * g + b;
}

static void set_colour(gg_ansi *ansi, int plane, gg_colour colour)
{
    uint32_t wanted = 0;
    if (!gg_is_clear(colour) && ansi->depth == GG_TRUE_COLOUR)
        wanted = GG_IS_TRUE_COLOUR | (uint32_t)(colour.r << 16 | colour.g << 8 | colour.b);
    else if (!gg_is_clear(colour) && ansi->depth == GG_256_COLOURS)
        wanted = (uint32_t)nearest_of_256(colour, ansi->keeps_hues);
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
        ansi->screen->pen = (gg_point){0, ansi->screen->pen.y + 1};
    else
        gg_put(ansi->sink,
               ansi->current[FOREGROUND] || ansi->current[BACKGROUND] ? "\033[0m\n" : "\n");
    ansi->current[FOREGROUND] = ansi->current[BACKGROUND] = 0;
    ansi->spaces = 0;
}
