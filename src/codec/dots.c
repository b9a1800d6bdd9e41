#include "codec/dots.h"

/* Colours that are nearer than this are one colour, since dots would only be noise. */
enum { LEAST_CONTRAST = 3 * 9 * 9 };

/* Bit n of `mask` is dot n in reading order. */
static uint32_t code_of(gg_dots dots, unsigned mask)
{
    static const uint8_t braille_bits[] = {0, 3, 1, 4, 2, 5, 6, 7};
    enum { LEFT_HALF = 0x15, RIGHT_HALF = 0x2A, WHOLE = 0x3F };
    if (mask == 0)
        return ' ';
    if (dots == GG_SEXTANTS) /* Unicode leaves out those that it already had as blocks */
        return mask == LEFT_HALF    ? U'▌'
               : mask == RIGHT_HALF ? U'▐'
               : mask == WHOLE      ? U'█'
                                    : 0x1FB00 + mask - 1 - (mask > LEFT_HALF) - (mask > RIGHT_HALF);
    uint32_t code = 0x2800;
    for (int i = 0; i < GG_PATCH_AREA; i++)
        code |= (mask >> i & 1) << braille_bits[i];
    return code;
}

/* Gives each dot its colour, and returns how many there are. Three rows of sextants share the four
 * rows of pixels. */
static int sample_dots(gg_dots dots, const gg_colour *patch, gg_colour ground, gg_colour *colours)
{
    int count = dots == GG_SEXTANTS ? 6 : 8;
    for (int i = 0; i < count; i++) {
        gg_colour upper = patch[i].a ? patch[i] : ground;
        colours[i] = upper;
        if (dots == GG_SEXTANTS)
            colours[i] = gg_blend(upper, patch[i + 2].a ? patch[i + 2] : ground, i / 2 + 1, 4);
    }
    return count;
}

static gg_colour mean_of(const gg_colour *colours, int count, unsigned mask)
{
    gg_colour mean = {0};
    for (int i = 0, seen = 0; i < count; i++)
        if (mask >> i & 1)
            mean = gg_blend(mean, colours[i], 1, ++seen);
    return mean;
}

static unsigned nearer_to(const gg_colour *colours, int count, gg_colour ink, gg_colour paper)
{
    unsigned mask = 0;
    for (int i = 0; i < count; i++)
        mask |= gg_colour_distance(colours[i], ink) < gg_colour_distance(colours[i], paper)
                    ? GG_BIT(i)
                    : 0;
    return mask;
}

/* Two steps of k-means, starting from the two dots that differ most. */
gg_dotted gg_match_dots(gg_dots dots, const gg_colour patch[GG_PATCH_AREA], gg_colour ground)
{
    gg_colour colours[GG_PATCH_AREA];
    int count = sample_dots(dots, patch, ground, colours);
    unsigned all = GG_BIT(count) - 1;
    gg_dotted made = {' ', colours[0], colours[0]};
    bool has_gaps = false;
    for (int i = 0; i < GG_PATCH_AREA; i++)
        has_gaps |= patch[i].a == 0;
    for (int i = 0; i < count; i++)
        for (int j = 0; j < i; j++)
            if (gg_colour_distance(colours[i], colours[j]) >
                gg_colour_distance(made.ink, made.paper))
                made = (gg_dotted){' ', colours[i], colours[j]};
    if (gg_colour_distance(made.ink, made.paper) < LEAST_CONTRAST)
        return (gg_dotted){' ', .paper = has_gaps ? (gg_colour){0} : mean_of(colours, count, all)};
    if (gg_colour_distance(made.ink, ground) < gg_colour_distance(made.paper, ground))
        made = (gg_dotted){' ', made.paper, made.ink};
    unsigned mask = 0;
    for (int step = 0; step < 2; step++) {
        mask = nearer_to(colours, count, made.ink, made.paper);
        /* Braille dots are small, and would be lost between two mean colours. */
        if (dots == GG_BRAILLE)
            break;
        made.ink = mean_of(colours, count, mask);
        made.paper = mean_of(colours, count, all & ~mask);
    }
    return (gg_dotted){code_of(dots, mask), made.ink, has_gaps ? (gg_colour){0} : made.paper};
}

/* The thresholds differ from dot to dot, so that a grey has some dots but not all. */
uint32_t gg_threshold_dots(gg_dots dots, const gg_colour patch[GG_PATCH_AREA])
{
    static const uint8_t thresholds[] = {48, 128, 160, 80, 64, 144, 176, 96};
    gg_colour colours[GG_PATCH_AREA];
    unsigned mask = 0;
    for (int i = sample_dots(dots, patch, gg_rgb(0), colours); i-- > 0;)
        mask |= colours[i].g > thresholds[i] ? GG_BIT(i) : 0;
    return code_of(dots, mask);
}
