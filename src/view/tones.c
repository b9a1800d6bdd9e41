#include "view/tones.h"

#include "base/maths.h"
#include "base/random.h"

#include <stdlib.h>

enum { AMBER, ICE, ORCHID, JADE, GOLD, ROSE, IRIS, LAGOON, RAMPS, STOPS = 9, LANDMARKS = 7 };

static const char *const night_ramps[RAMPS] = {
    [AMBER] = "05040C,210B33,5E1240,AA2431,E85A1E,FB9A2C,FFD06A,FFF0BE,FFFFFF",
    [ICE] = "03040C,0A143A,0F2F70,125CAA,1C92D8,4CC4F0,9AE6FA,D8F8FF,FFFFFF",
    [ORCHID] = "05040E,1A0C3E,47127A,8C1A9C,D6309C,FB649E,FFA6B4,FFE0DA,FFFFFF",
    [JADE] = "02060C,061C30,08434E,0B7566,22AB78,6CD682,C0F09A,F0FCD0,FFFFFF",
    [GOLD] = "03050C,0B1830,2C2C44,75452E,BE7420,EDAA2E,FCD96C,FFF4C0,FFFFFF",
    [ROSE] = "05040C,1C0C34,52103F,9C1642,E22E48,FF6E5C,FFB08C,FFE4CC,FFFFFF",
    [IRIS] = "04040E,100E3C,261C80,4A34C4,7A5CF0,AE90FF,DCC0FF,F8EAFF,FFFFFF",
    [LAGOON] = "04040E,140E3C,172C6C,105E8C,0C98A0,34CCB4,94F0CE,DCFFEE,FFFFFF",
};

static const char *const paper_ramps[] = {
    "FFFFFF,FFF4D6,FFDE96,FFB95A,F98A38,E6562E,B82A38,74143C,360A30",
    "FFFFFF,E4F6FC,B4E4F6,76C8EE,3CA0E0,2070C8,1C44A0,1A226A,100E38",
    "FFFFFF,FDEAF2,FAC6E0,F496CC,E464BC,B83CAE,7E2496,48166E,1E0C3C",
    "FFFFFF,EEF9DE,C8EEB0,8CD992,4ABB84,1C937C,10666C,0C3C52,081A30",
};

static gg_colour relit(gg_colour colour, double lightness, double chroma)
{
    gg_oklab own = gg_to_oklab(colour);
    return gg_from_oklab((gg_oklab){lightness, own.a * chroma, own.b * chroma});
}

static gg_palette ramp_through(gg_colour colour, bool adds)
{
    static const double lightness[STOPS] = {0.11, 0.22, 0.35, 0.49, 0.63, 0.76, 0.87, 0.95, 1};
    static const double chroma[STOPS] = {0.1, 0.35, 0.6, 0.85, 1, 0.85, 0.5, 0.2, 0};
    gg_palette ramp = {.count = STOPS};
    for (int i = 0; i < STOPS; i++) {
        int stop = adds ? i : STOPS - 1 - i;
        gg_colour hue = gg_mix(colour, gg_rgb(0x2020C0), adds && i < 3 ? 0.6 - 0.2 * i : 0);
        ramp.stops[i] = relit(hue, adds ? lightness[stop] : 1 - 0.1 * i, chroma[stop]);
    }
    return ramp;
}

/* A drawn room burns as a candle does, and a random one as its seed says. */
static void choose_own_ramps(gg_tones *tones, const gg_panel *panel)
{
    static const uint8_t schemes[][3] = {
        {AMBER, ICE, ORCHID},  {ICE, ROSE, GOLD},       {ORCHID, LAGOON, GOLD},
        {JADE, ORCHID, ICE},   {GOLD, IRIS, ROSE},      {ROSE, LAGOON, IRIS},
        {IRIS, AMBER, LAGOON}, {LAGOON, AMBER, ORCHID}, {AMBER, LAGOON, IRIS},
        {ICE, GOLD, ORCHID},
    };
    gg_random random = {panel->result->seed ^ 0x4C69676874};
    int scheme = panel->result->used_chance ? gg_random_below(&random, GG_COUNT(schemes)) : 0;
    tones->colours = gg_min(tones->colours, panel->theme == GG_THEME_MONO ? 1 : 3);
    for (int i = 0; i < tones->colours; i++)
        gg_parse_palette(panel->theme == GG_THEME_MONO ? "FFFFFF,E8E8E8,B0B0B0,606060,000000"
                         : tones->adds                 ? night_ramps[schemes[scheme][i]]
                                       : paper_ramps[(size_t)(scheme + i) % GG_COUNT(paper_ramps)],
                         &tones->ramps[i]);
}

void gg_choose_ramps(gg_tones *tones, gg_panel *panel, int lamps)
{
    gg_colour *background = &panel->inks.colours[GG_BACKGROUND];
    bool is_dark = panel->theme == GG_THEME_DARK;
    if (is_dark && !panel->style->background.is_set)
        *background = gg_rgb(0x04040C);
    tones->adds = background->a == GG_OPAQUE ? gg_is_dark(*background) : is_dark;
    tones->colours = gg_min(lamps, GG_MAX_LAMP_COLOURS);
    gg_palette palette = panel->style->palette;
    if (panel->paint['C'] != GG_UNSET)
        palette = (gg_palette){{panel->inks.colours[panel->paint['C']]}, 1, false};
    if (palette.count == 0) {
        choose_own_ramps(tones, panel);
    } else if (palette.is_named || palette.count > lamps) {
        tones->colours = 1;
        tones->ramps[0] = palette;
        for (int i = 0; i < palette.count && palette.is_named && !tones->adds; i++)
            tones->ramps[0].stops[i] = palette.stops[palette.count - 1 - i];
    } else {
        tones->colours = gg_min(tones->colours, palette.count);
        for (int i = 0; i < tones->colours; i++)
            tones->ramps[i] = ramp_through(palette.stops[i], tones->adds);
    }
}

static int compare_floats(const void *a, const void *b)
{
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

/* A place on the curve from light to tone. */
typedef struct landmark {
    double octave, tone;
} landmark;

/* Each share of the lit area gets its own stretch of the ramp, so that neither the bright parts nor
 * the dim ones go flat; but only so far, so that even light still looks even. */
static void find_landmarks(const float *lit, size_t count, landmark marks[LANDMARKS])
{
    static const double shares[LANDMARKS] = {0, 0.15, 0.5, 0.85, 0.97, 0.997, 1};
    static const double usual[LANDMARKS] = {0, 0.1, 0.27, 0.52, 0.69, 0.85, 1};
    enum { ANCHOR = 3 };
    for (int i = 0; i < LANDMARKS; i++)
        marks[i] = (landmark){gg_log2(lit[(size_t)(shares[i] * (double)(count - 1))]), usual[i]};
    for (int i = ANCHOR + 1; i < LANDMARKS; i++) {
        double rise = marks[i].tone - marks[i - 1].tone;
        double gap = i + 1 < LANDMARKS ? marks[i].octave - marks[i - 1].octave : 0;
        marks[i].octave = marks[i - 1].octave +
                          gg_clamp(gap, rise / (i + 1 < LANDMARKS ? 0.2 : 0.09), rise / 0.07);
    }
    for (int i = ANCHOR; i-- > 0;) {
        double rise = marks[i + 1].tone - marks[i].tone;
        double gap = i > 0 ? marks[i + 1].octave - marks[i].octave : 0;
        marks[i].octave =
            marks[i + 1].octave - gg_clamp(gap, rise / (i > 0 ? 0.22 : 0.09), rise / 0.085);
    }
}

/* Straight from one landmark to the next, but with every corner rounded. */
static double tone_at(const landmark marks[LANDMARKS], double octave)
{
    double tone = 0;
    for (int i = 1; i < LANDMARKS; i++) {
        double from = octave - marks[i - 1].octave;
        double to = octave - marks[i].octave;
        double share = 0.5 + (sqrt(from * from + 0.2) - sqrt(to * to + 0.2)) / (from - to) / 2;
        tone += (marks[i].tone - marks[i - 1].tone) * share;
    }
    return tone;
}

void gg_expose(gg_tones *tones, float *samples, size_t count, double stops, gg_colour background)
{
    qsort(samples, count, sizeof *samples, compare_floats);
    /* A few beams in a dark room are exposed as though the dark were dim, or they would be. */
    size_t dark = 0;
    while (dark < count && samples[dark] <= samples[count - 1] * 1e-6F)
        dark++;
    landmark marks[LANDMARKS];
    find_landmarks(dark < count ? samples + dark : (const float[]){1},
                   dark < count ? count - dark : 1, marks);
    double least = marks[0].octave - 4;
    tones->gain = (float)gg_exp2(stops - least);
    gg_shade ground = gg_shade_of(background, 1);
    for (int step = 0; step < GG_TONE_STEPS; step++) {
        double within = (double)(step & ((1 << GG_OCTAVE_BITS) - 1)) / (1 << GG_OCTAVE_BITS);
        double light = (1 + within) * (1 << (step >> GG_OCTAVE_BITS)) - 1;
        tones->tones[step] = step ? (float)tone_at(marks, least + gg_log2(light)) : 0;
    }
    for (int colour = 0; colour < tones->colours; colour++) {
        enum { KNOTS = 64 }; /* between which shades are mixed, finer than a colour can be */
        gg_shade knots[KNOTS + 2] = {0};
        for (int i = 0; i <= KNOTS; i++) {
            double tone = (double)i / KNOTS;
            gg_shade light = gg_shade_of(gg_palette_at(&tones->ramps[colour], tone), 1);
            if (tones->adds)
                light[GG_ALPHA] *= (float)gg_ease(tone, 0, 0.5);
            knots[i] =
                gg_shade_over(ground, light, (float)gg_ease(tone, 0, tones->adds ? 0.08 : 0.25));
        }
        for (int step = 0; step < GG_TONE_STEPS; step++) {
            float at = tones->tones[step] * KNOTS;
            tones->shades[colour][step] =
                gg_mix_shades(knots[(int)at], knots[(int)at + 1], at - (float)(int)at);
        }
    }
}
