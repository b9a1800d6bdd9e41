#include "view/light/spectrum.h"

#include "base/maths.h"

/* Linear red, green and blue at even steps from red to violet, chosen by eye. Both ends are
 * dark, so a rainbow has no hard edge. */
static const gg_rgba rainbow[] = {
    {0, 0, 0},        {0.05F, 0, 0},     {0.8F, 0, 0.015F}, {1, 0.06F, 0}, {0.95F, 0.42F, 0},
    {0.42F, 0.9F, 0}, {0, 1, 0.02F},     {0, 0.7F, 0.45F},  {0, 0.22F, 1}, {0.02F, 0.025F, 1},
    {0.2F, 0, 0.75F}, {0.05F, 0, 0.08F}, {0, 0, 0}};

static gg_rgba rainbow_at(int step)
{
    size_t gaps = GG_COUNT(rainbow) - 2;
    float place = 0.5F + ((float)step + 0.5F) / GG_SPECTRUM_STEPS * (float)gaps;
    int nearest = (int)(place + 0.5F);
    float weights[3];
    gg_spline_weights(place - (float)nearest, weights);
    return rainbow[nearest - 1] * weights[0] + rainbow[nearest] * weights[1] +
           rainbow[nearest + 1] * weights[2];
}

/* A coloured lamp is white light through a filter, so red light makes no blue in a prism. */
void gg_make_spectrum(gg_colour colour, gg_spectrum *spectrum)
{
    gg_rgba white = {0, 0, 0, 1};
    for (int step = 0; step < GG_SPECTRUM_STEPS; step++)
        white += rainbow_at(step);
    gg_rgba filter = {(float)gg_to_linear(colour.r / 255.0), (float)gg_to_linear(colour.g / 255.0),
                      (float)gg_to_linear(colour.b / 255.0), 0};
    filter += 0.02F;
    gg_rgba shares = spectrum->shares = filter / (filter[0] + filter[1] + filter[2]);
    /* A strong colour's own ramp already shows it richly, and pure hues beside that look garish. */
    float purity = 0.4F + 1.8F * fminf(fminf(shares[0], shares[1]), shares[2]);
    gg_rgba sum = {0};
    spectrum->sums[0] = (gg_tint){0};
    for (int step = 0; step < GG_SPECTRUM_STEPS; step++) {
        sum += rainbow_at(step) / white * shares;
        float amount = sum[0] + sum[1] + sum[2];
        spectrum->sums[step + 1] = (gg_tint){amount, (sum[0] - amount * shares[0]) * purity,
                                             (sum[2] - amount * shares[2]) * purity};
    }
}

static gg_tint mixed(gg_tint a, float of_a, gg_tint b, float of_b)
{
    return (gg_tint){a.amount * of_a + b.amount * of_b, a.red * of_a + b.red * of_b,
                     a.blue * of_a + b.blue * of_b};
}

static gg_tint sum_before(const gg_spectrum *spectrum, int index, int count)
{
    int step = gg_min(index * GG_SPECTRUM_STEPS / count, GG_SPECTRUM_STEPS - 1);
    float rest = (float)(index * GG_SPECTRUM_STEPS - step * count) / (float)count;
    return mixed(spectrum->sums[step], 1 - rest, spectrum->sums[step + 1], rest);
}

gg_tint gg_tint_of(const gg_spectrum *spectrum, gg_waveband band)
{
    return mixed(sum_before(spectrum, band.index + 1, band.count), band.count,
                 sum_before(spectrum, band.index, band.count), -(float)band.count);
}
