#include "codec/xterm_colours.h"

#include "base/colours.h"
#include "scene/inks.h"

#include <math.h>

enum { DIMMEST_HUE = 72, CANDIDATES = 16 };

/* The levels of the colour cube are 0, 95, 135, 175, 215 and 255. This is the last that is no more
 * than `channel`. */
static int step_below(int channel)
{
    return channel < 95 ? 0 : gg_min((channel - 55) / 40, 5);
}

/* How wrong `shown` looks in place of `wanted`. A change of hue counts for much more than one of
 * brightness or of strength. Otherwise a smooth blue breaks into blotches of teal and mauve. */
int gg_colour_error(gg_colour wanted, gg_colour shown)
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
int gg_nearest_of_256(gg_colour colour, bool keeps_hues)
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
                    : gg_colour_error(colour, gg_rgb((uint32_t)(8 + 10 * grey) * 0x010101));
    for (int corner = 0; corner < 8; corner++) {
        int r = gg_min(step_below(colour.r) + (corner & 1), 5);
        int g = gg_min(step_below(colour.g) + (corner >> 1 & 1), 5);
        int b = gg_min(step_below(colour.b) + (corner >> 2), 5);
        int error = gg_colour_error(colour, gg_colour_of_256(16 + 36 * r + 6 * g + b));
        best = error < least ? 16 + 36 * r + 6 * g + b : best;
        least = gg_min(least, error);
    }
    return best;
}

gg_colour gg_colour_of_256(int index)
{
    return gg_rgb(gg_xterm_rgb(index));
}

static double chroma_of(gg_oklab colour)
{
    return sqrt(colour.a * colour.a + colour.b * colour.b);
}

/* The pale middle of a diverging scale has faint hues, which tell its sides apart. */
static bool is_neutral(gg_oklab colour)
{
    return chroma_of(colour) < (colour.l > 0.85 ? 0.011 : 0.03);
}

/* How wrong `shown` looks in a ramp. A turn of hue counts however pale the colour is. A duller
 * colour counts for far more than a stronger one, since it looks muddy between its neighbours. */
static double error_in_ramp(gg_oklab wanted, gg_oklab shown)
{
    double light = shown.l - wanted.l;
    if (is_neutral(wanted) != is_neutral(shown))
        return INFINITY;
    if (is_neutral(wanted))
        return 10 * light * light;
    double gain = chroma_of(shown) - chroma_of(wanted);
    double turn =
        1 - (wanted.a * shown.a + wanted.b * shown.b) / (chroma_of(wanted) * chroma_of(shown));
    return light * light + (gain < 0 ? 6 : 0.1) * gain * gain + 0.01 * turn;
}

/* The cost of going from one shown colour to the next, where the ramp's lightness changes by
 * `rise`. A step against the ramp would put values in the wrong order. */
static double cost_of_step(gg_oklab from, gg_oklab to, double rise)
{
    gg_oklab step = {.l = to.l - from.l, .a = to.a - from.a, .b = to.b - from.b};
    if (is_neutral(from) || is_neutral(to))
        return 0;
    return 0.02 * (step.l * step.l + step.a * step.a + step.b * step.b) +
           (step.l * rise < 0 ? 0.01 : 0);
}

/* A colour that may stand for one of a ramp's, with the cheapest way to it from the ramp's start.
 */
typedef struct candidate {
    float cost;
    uint8_t index;    /* among the 256 */
    uint8_t previous; /* among the candidates for the colour before */
} candidate;

static void find_candidates(gg_oklab wanted, const gg_oklab *palette, double weight,
                            candidate best[CANDIDATES])
{
    for (int i = 0; i < CANDIDATES; i++)
        best[i] = (candidate){.cost = INFINITY, .index = 16};
    for (int index = 16; index < 256; index++) {
        candidate found = {.cost = (float)(weight * error_in_ramp(wanted, palette[index])),
                           .index = (uint8_t)index};
        for (int i = CANDIDATES - 1; i >= 0 && found.cost < best[i].cost; i--) {
            if (i + 1 < CANDIDATES)
                best[i + 1] = best[i];
            best[i] = found;
        }
    }
}

static void join_candidates(const candidate *before, candidate *after, const gg_oklab *palette,
                            double rise)
{
    for (candidate *to = after; to < after + CANDIDATES; to++) {
        double least = INFINITY;
        for (int i = 0; i < CANDIDATES; i++) {
            double cost =
                before[i].cost + cost_of_step(palette[before[i].index], palette[to->index], rise);
            to->previous = cost < least ? (uint8_t)i : to->previous;
            least = fmin(least, cost);
        }
        to->cost += (float)least;
    }
}

/* The nearest match for each colour alone zigzags through the cube. This finds the path through it
 * whose errors and steps together cost the least. The ends weigh more, or the path would save its
 * steps by stopping short of them. */
void gg_match_ramp(const gg_colour *colours, int count, gg_match *matches)
{
    enum { LOOK_BACK = 8 }; /* far enough that rounding does not decide which way a ramp runs */
    gg_oklab palette[256] = {{0}};
    for (int index = 16; index < 256; index++)
        palette[index] = gg_to_oklab(gg_colour_of_256(index));
    candidate steps[GG_MAX_INKS][CANDIDATES];
    for (int i = 0; i < count; i++) {
        gg_oklab wanted = gg_to_oklab(colours[i]);
        find_candidates(wanted, palette, i == 0 || i == count - 1 ? 0.1 : 1.0 / count, steps[i]);
        if (i > 0)
            join_candidates(steps[i - 1], steps[i], palette,
                            wanted.l - gg_to_oklab(colours[gg_max(i - LOOK_BACK, 0)]).l);
    }
    int chosen = 0;
    for (int i = 1; i < CANDIDATES; i++)
        chosen = steps[count - 1][i].cost < steps[count - 1][chosen].cost ? i : chosen;
    for (int i = count - 1; i >= 0; i--) {
        matches[i] = (gg_match){.colour = colours[i], .index = steps[i][chosen].index};
        chosen = steps[i][chosen].previous;
    }
}
