/* Each step is a loop of its own over a short run of pixels. Those that do arithmetic are kept
 * apart from those that read tables, so that they vectorise. */
#include "view/light/develop.h"

#include "base/maths.h"

enum { RUN = 64, CHANNELS = 4 };

typedef union shade_run {
    gg_rgba pixels[RUN];
    float channels[RUN * CHANNELS];
} shade_run;

static inline float fourth_power(float value)
{
    return value * value * (value * value);
}

/* A pixel that a bright beam only grazes has enough light to look fully lit, which would make the
 * beam's edge stepped. So a pixel between a much darker and a much brighter one is dimmed, until
 * its tone lies as far between theirs as its light does. The eighth root stands in for the tone. */
static GG_INLINE void soften_edges(const float *totals, ptrdiff_t stride, float faintest, int count,
                                   float *restrict amounts)
{
    float lows[RUN];
    float highs[RUN];
    int edges = 0;
    for (int i = 0; i < count; i++) {
        const float *at = totals + i;
        lows[i] =
            gg_lesserf(gg_lesserf(at[-1], at[1]), gg_lesserf(at[-stride], at[stride])) + faintest;
        highs[i] = gg_greaterf(gg_greaterf(at[-1], at[1]), gg_greaterf(at[-stride], at[stride]));
        edges |= highs[i] > 2 * lows[i];
    }
    for (int i = 0; i < (edges ? count : 0); i++) {
        float ratio = highs[i] / lows[i];
        float share = (totals[i] - lows[i]) / (highs[i] - lows[i]);
        float root = 1 + (sqrtf(sqrtf(sqrtf(ratio))) - 1) * share;
        float softened = lows[i] * fourth_power(root * root);
        float weight = gg_unit_clamp(ratio / 2 - 1);
        bool is_between = (weight > 0) & (share > 0) & (share < 1);
        amounts[i] = is_between ? totals[i] + (softened - totals[i]) * weight : totals[i];
    }
}

/* The brightness comes from the total light. Each colour is weighted by the square of its light, so
 * the strongest mostly decides the hue. Where light is focused, a mean of fourth powers favours the
 * brighter of each channel, so that crossing beams add up instead of turning grey. */
static GG_INLINE void mix_lamps(const gg_tones *tones, const gg_lit_row *row, const int *steps,
                                int count, shade_run *restrict shades)
{
    float focus = tones->adds ? tones->focus : 0;
    float weights[GG_MAX_LAMP_COLOURS][RUN];
    float sums[RUN] = {0};
    for (int colour = 0; colour < tones->colours; colour++) {
        for (int i = 0; i < count; i++) {
            float share = row->light[(size_t)colour * row->plane_size + (size_t)i] * tones->gain;
            sums[i] += weights[colour][i] = share * share + 1e-12F;
        }
    }
    for (int i = 0; i < count; i++)
        sums[i] = 1 / sums[i];
    shade_run powers;
    for (int i = 0; i < count; i++) {
        gg_rgba mean = {0};
        gg_rgba power = {0};
        for (int colour = 0; colour < tones->colours; colour++) {
            gg_rgba shade = tones->shades[colour][steps[i]];
            gg_rgba weighted = shade * weights[colour][i];
            mean += weighted;
            power += weighted * shade * (shade * shade);
        }
        shades->pixels[i] = mean * sums[i];
        powers.pixels[i] = power * sums[i];
    }
    for (int i = 0; i < (focus > 0 ? count * CHANNELS : 0); i++)
        shades->channels[i] += (sqrtf(sqrtf(powers.channels[i])) - shades->channels[i]) * focus;
}

/* The red, green and blue of light, and how far glass has parted it from the lamps' own colours. */
typedef struct hue_run {
    float hues[3][RUN];
    float parted[RUN];
} hue_run;

/* Returns whether any of it is parted. */
static GG_INLINE bool find_hues(const gg_tones *tones, const gg_lit_row *row, int count,
                                hue_run *restrict found)
{
    const float *reds = row->light + (size_t)tones->colours * row->plane_size;
    const float *blues = reds + row->plane_size;
    int is_any_parted = 0;
    for (int i = 0; i < count; i++) {
        float green = -reds[i] - blues[i];
        found->hues[GG_RED][i] = reds[i];
        found->hues[GG_GREEN][i] = green;
        found->hues[GG_BLUE][i] = blues[i];
        float excess = sqrtf(reds[i] * reds[i] + blues[i] * blues[i] + green * green);
        bool is_parted = (excess > row->totals[i] * 0.004F) & (row->totals[i] > 0);
        found->parted[i] = is_parted ? excess : 0;
        is_any_parted |= found->parted[i] > 0;
    }
    if (!is_any_parted)
        return false;
    for (int colour = 0; colour < tones->colours; colour++)
        for (int channel = GG_RED; channel <= GG_BLUE; channel++)
            for (int i = 0; i < count; i++)
                found->hues[channel][i] += tones->spectra[colour].shares[channel] *
                                           row->light[(size_t)colour * row->plane_size + (size_t)i];
    for (int i = 0; i < count; i++) {
        float per_total = 1 / (row->totals[i] + 1e-30F);
        float red = found->hues[GG_RED][i] * per_total + 0.01F;
        float green = found->hues[GG_GREEN][i] * per_total + 0.01F;
        float blue = found->hues[GG_BLUE][i] * per_total + 0.01F;
        float range =
            gg_greaterf(gg_greaterf(red, green), blue) - gg_lesserf(gg_lesserf(red, green), blue);
        float parted = gg_unit_clamp(gg_lesserf(found->parted[i] * per_total, range) * 1.25F);
        found->parted[i] = parted * (2 - parted);
        /* The grey is taken out, and the rest is scaled up. Using the least and the largest channel
         * for that would leave a crease wherever another channel takes over. */
        float grey =
            1 /
            sqrtf(sqrtf(1 / fourth_power(red) + 1 / fourth_power(green) + 1 / fourth_power(blue)));
        red -= grey;
        green -= grey;
        blue -= grey;
        float scale =
            1.1F /
            sqrtf(sqrtf(fourth_power(red) + fourth_power(green) + fourth_power(blue) + 1e-12F));
        found->hues[GG_RED][i] = (sqrtf(fabsf(red * scale) + 0.03F) - 0.173F) * 1.12F;
        found->hues[GG_GREEN][i] = (sqrtf(fabsf(green * scale) + 0.03F) - 0.173F) * 1.12F;
        found->hues[GG_BLUE][i] = (sqrtf(fabsf(blue * scale) + 0.03F) - 0.173F) * 1.12F;
    }
    return true;
}

/* Moves each shade towards the light's true hue, as far as glass has parted its colours. */
static GG_INLINE void add_tints(const gg_tones *tones, const gg_lit_row *row, const int *steps,
                                int count, gg_rgba *restrict shades)
{
    hue_run found;
    for (int i = 0, past = find_hues(tones, row, count, &found) ? count : 0; i < past; i++) {
        if (!(found.parted[i] > 0))
            continue;
        const gg_vivid *vivid = &tones->vivid[steps[i]];
        float red = found.hues[GG_RED][i];
        gg_rgba hue = {red, found.hues[GG_GREEN][i] * (1 - vivid->warmth * red),
                       found.hues[GG_BLUE][i], 0};
        shades[i] =
            gg_mix_rgba(shades[i], vivid->base + hue * vivid->hue, found.parted[i] * vivid->weight);
    }
}

GG_WIDE_VECTORS static void develop_run(const gg_tones *tones, const gg_lit_row *row,
                                        gg_colour *colours)
{
    int count = row->pixels.count;
    float amounts[RUN];
    int steps[RUN];
    shade_run shades;
    memcpy(amounts, row->totals, (size_t)count * sizeof *amounts);
    if (row->stride)
        soften_edges(row->totals, row->stride, 8 / tones->gain, count, amounts);
    for (int i = 0; i < count; i++)
        steps[i] = gg_tone_step(tones, amounts[i] * (1 + row->gloss[i]));
    if (tones->colours > 1)
        mix_lamps(tones, row, steps, count, &shades);
    for (int i = 0; i < count && tones->colours == 1; i++)
        shades.pixels[i] = tones->shades[0][steps[i]];
    if (tones->has_tints)
        add_tints(tones, row, steps, count, shades.pixels);
    gg_pack_shades(shades.pixels, row->pixels, tones->shades[0][0][GG_ALPHA] >= 1, row->is_dithered,
                   colours);
}

void gg_develop(const gg_tones *tones, gg_lit_row row, gg_colour *colours)
{
    for (int left = row.pixels.count; left > 0; left -= RUN, colours += RUN) {
        row.pixels.count = gg_min(left, RUN);
        develop_run(tones, &row, colours);
        row.light += row.pixels.count;
        row.totals += row.pixels.count;
        row.gloss += row.pixels.count;
        row.pixels.from.x += RUN;
    }
}
