#include "codec/ansi.h"

enum { FOREGROUND, BACKGROUND, IS_SET = 1 << 24 };

/* The levels of the colour cube are 0, 95, 135, 175, 215 and 255. */
static int cube_step(int channel)
{
    return channel < 48 ? 0 : channel < 115 ? 1 : (channel - 35) / 40;
}

static uint8_t cube_level(int step)
{
    return (uint8_t)(step ? 55 + 40 * step : 0);
}

/* From the cube and the greys: the first sixteen depend on the terminal's theme. */
static int nearest_of_256(gg_colour colour)
{
    int r = cube_step(colour.r);
    int g = cube_step(colour.g);
    int b = cube_step(colour.b);
    int grey = gg_min(gg_max((colour.r + colour.g + colour.b) / 3 - 3, 0) / 10, 23);
    gg_colour in_cube = {cube_level(r), cube_level(g), cube_level(b), GG_OPAQUE};
    gg_colour in_greys = gg_rgb((uint32_t)(8 + 10 * grey) * 0x010101);
    bool is_grey = gg_colour_distance(colour, in_greys) < gg_colour_distance(colour, in_cube);
    return is_grey ? 232 + grey : 16 + 36 * r + 6 * g + b;
}

static void set(gg_ansi *ansi, int plane, gg_colour colour)
{
    uint32_t wanted = 0;
    if (!gg_is_clear(colour) && ansi->depth == GG_TRUE_COLOUR)
        wanted = IS_SET | (uint32_t)(colour.r << 16 | colour.g << 8 | colour.b);
    else if (!gg_is_clear(colour) && ansi->depth == GG_256_COLOURS)
        wanted = (uint32_t)nearest_of_256(colour);
    if (wanted == ansi->current[plane])
        return;
    ansi->current[plane] = wanted;
    if (!wanted)
        gg_put_format(ansi->sink, "\033[%d9m", 3 + plane);
    else if (ansi->depth == GG_256_COLOURS)
        gg_put_format(ansi->sink, "\033[%d8;5;%dm", 3 + plane, (int)wanted);
    else
        gg_put_format(ansi->sink, "\033[%d8;2;%d;%d;%dm", 3 + plane, colour.r, colour.g, colour.b);
}

void gg_ansi_foreground(gg_ansi *ansi, gg_colour colour)
{
    set(ansi, FOREGROUND, colour);
}

void gg_ansi_background(gg_ansi *ansi, gg_colour colour)
{
    set(ansi, BACKGROUND, colour);
}

void gg_ansi_end_line(gg_ansi *ansi)
{
    if (ansi->current[FOREGROUND] || ansi->current[BACKGROUND])
        gg_put(ansi->sink, "\033[0m");
    ansi->current[FOREGROUND] = ansi->current[BACKGROUND] = 0;
    gg_put_byte(ansi->sink, '\n');
}
