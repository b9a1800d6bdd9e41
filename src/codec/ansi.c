#include "codec/ansi.h"

#include "scene/inks.h"

enum { FOREGROUND, BACKGROUND };

enum { NEAR_A_RAMP = 16 };

/* The nearest of the ramps' colours, if it is within `reach` in sRGB; or NULL. */
static const gg_match *find_match(const gg_ansi *ansi, gg_colour colour, int reach)
{
    const gg_match *best = NULL;
    int least = reach * reach + 1;
    for (int i = 0; i < ansi->match_count && least > 0; i++) {
        int distance = gg_colour_distance(colour, ansi->matches[i].colour);
        best = distance < least ? &ansi->matches[i] : best;
        least = gg_min(least, distance);
    }
    return best;
}

void gg_ansi_add_ramp(gg_ansi *ansi, const gg_colour *colours, int count)
{
    if (ansi->depth != GG_256_COLOURS || count < 1 || ansi->match_count + count > GG_MOST_MATCHES)
        return;
    bool is_new = false;
    for (int i = 0; i < count && !is_new; i++)
        is_new = !find_match(ansi, colours[i], 0);
    if (!is_new)
        return;
    gg_match_ramp(colours, count, ansi->matches + ansi->match_count);
    ansi->match_count += count;
}

/* Where cells are smaller than pixels, a pixel is their average, which lies near their ramp. */
static int match_256(const gg_ansi *ansi, gg_colour colour)
{
    const gg_match *match = find_match(ansi, colour, NEAR_A_RAMP);
    return match ? match->index : gg_nearest_of_256(colour, ansi->keeps_hues);
}

static const uint32_t console[] = {0x000000, 0xAA0000, 0x00AA00, 0xAA5500, 0x0000AA, 0xAA00AA,
                                   0x00AAAA, 0xAAAAAA, 0x555555, 0xFF5555, 0x55FF55, 0xFFFF55,
                                   0x5555FF, 0xFF55FF, 0x55FFFF, 0xFFFFFF};

/* The nearest of the first `count` colours of the Linux console. */
static int nearest_of_16(gg_colour colour, int count)
{
    int best = 0;
    for (int i = 1; i < count; i++)
        best = gg_colour_error(colour, gg_rgb(console[i])) <
                       gg_colour_error(colour, gg_rgb(console[best]))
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
    if (ansi->depth == GG_256_COLOURS)
        return gg_colour_of_256(match_256(ansi, colour));
    return ansi->depth == GG_16_COLOURS ? gg_rgb(console[nearest_of_16(colour, 8)]) : colour;
}

/* A colour as gg_send_colour takes it. */
static uint32_t code_of(const gg_ansi *ansi, int plane, gg_colour colour)
{
    if (gg_is_clear(colour) || ansi->depth == GG_NO_COLOUR)
        return 0;
    if (ansi->depth == GG_TRUE_COLOUR)
        return GG_IS_TRUE_COLOUR | (uint32_t)(colour.r << 16 | colour.g << 8 | colour.b);
    if (ansi->depth == GG_256_COLOURS)
        return (uint32_t)match_256(ansi, colour);
    return GG_IS_BASIC_COLOUR | (uint32_t)nearest_of_16(colour, plane == FOREGROUND ? 16 : 8);
}

static uint32_t code_of_typed(const gg_ansi *ansi, int plane, uint32_t typed)
{
    for (int i = 0; i < GG_BASIC_COLOURS; i++)
        if (typed == gg_basic_colour(i))
            return GG_IS_BASIC_COLOUR | (uint32_t)i;
    return typed ? code_of(ansi, plane, gg_rgb(typed)) : 0;
}

static void set_code(gg_ansi *ansi, int plane, uint32_t code)
{
    if (ansi->screen)
        ansi->current[plane] = code;
    else
        gg_send_colour(ansi->sink, plane, code, &ansi->current[plane]);
}

void gg_ansi_foreground(gg_ansi *ansi, gg_colour colour)
{
    set_code(ansi, FOREGROUND, code_of(ansi, FOREGROUND, colour));
}

void gg_ansi_background(gg_ansi *ansi, gg_colour colour)
{
    set_code(ansi, BACKGROUND, code_of(ansi, BACKGROUND, colour));
}

void gg_ansi_colouring(gg_ansi *ansi, gg_colouring colouring)
{
    set_code(ansi, FOREGROUND,
             code_of_typed(ansi, FOREGROUND, colouring.ink) | colouring.attributes
                                                                  << GG_ATTRIBUTE_SHIFT);
    set_code(ansi, BACKGROUND, code_of_typed(ansi, BACKGROUND, colouring.ground));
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
