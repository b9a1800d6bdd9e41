#include "figure/annotation/ticks.h"

#include "scene/font.h"

#include <stdlib.h>
#include <string.h>

enum { LEAST_TICKS = 3, USUAL_TICKS = 8, MOST_DECIMALS = 15 };

static double power_of_ten(int exponent)
{
    double power = 1;
    for (int i = 0; i < abs(exponent); i++)
        power *= 10;
    return exponent < 0 ? 1 / power : power;
}

static int exponent_of(double value)
{
    return value == 0 ? 0 : (int)floor(gg_log2(fabs(value)) * 0.30102999566398 + 1e-9);
}

/* The round steps in rising order: 1, 2, 2.5, 5, 10 and so on, where index 0 is 1. */
static double step_at(int index)
{
    static const double factors[] = {1, 2, 2.5, 5};
    int decade = (int)floor(index / 4.0);
    return factors[index - 4 * decade] * power_of_ten(decade);
}

static bool is_quarter(int index)
{
    return (index % 4 + 4) % 4 == 2;
}

static int first_step(double least)
{
    int index = 4 * exponent_of(least);
    while (step_at(index) < least * (1 - 1e-9))
        index++;
    return index;
}

static void fill_evenly(const gg_colour_scale *scale, double step, gg_ticks *ticks)
{
    double first = ceil(scale->low / step - 1e-9);
    double last = floor(scale->high / step + 1e-9);
    ticks->count = (int)gg_clamp(last - first + 1, 0, GG_MOST_TICKS);
    for (int i = 0; i < ticks->count; i++)
        ticks->values[i] = (first + i) * step + 0.0; /* never minus zero */
}

/* A stride of 0 gives 1, 2 and 5 times each power of ten, and any other every so many powers. */
static void fill_by_powers(const gg_colour_scale *scale, int stride, gg_ticks *ticks)
{
    ticks->count = 0;
    for (int index = first_step(scale->low);
         step_at(index) <= scale->high * (1 + 1e-9) && ticks->count < GG_MOST_TICKS; index++)
        if (stride == 0 ? !is_quarter(index) : index % (4 * stride) == 0)
            ticks->values[ticks->count++] = step_at(index);
}

static int decimals_of(double value, double precision)
{
    int decimals = 0;
    for (double unit = 1;
         decimals < MOST_DECIMALS && fabs(value - round(value * unit) / unit) > precision;
         decimals++)
        unit *= 10;
    return decimals;
}

static void append_fixed(gg_numeral *label, double value, int decimals)
{
    gg_append(label->text, sizeof label->text, "%s%s", value < 0 ? "−" : "",
              gg_format_fixed(fabs(value), decimals).text);
}

static void append_scientific(gg_numeral *label, double value, int exponent, int decimals)
{
    static const char *const raised[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    if (decimals != GG_UNSET)
        append_fixed(label, value / power_of_ten(exponent), decimals);
    gg_append(label->text, sizeof label->text, "%s10%s", decimals != GG_UNSET ? "×" : "",
              exponent < 0 ? "⁻" : "");
    gg_numeral digits = gg_format_real(abs(exponent), 4);
    for (const char *digit = digits.text; *digit; digit++)
        gg_append(label->text, sizeof label->text, "%s", raised[*digit - '0']);
}

/* The decimals that tell the ticks apart, once they are divided by a power of ten. */
static int decimals_of_ticks(const gg_ticks *ticks, int exponent)
{
    double step = ticks->count > 1 ? fabs(ticks->values[1] - ticks->values[0]) : 1;
    double unit = power_of_ten(exponent);
    int decimals = 0;
    for (int i = 0; i < ticks->count; i++)
        decimals = gg_max(decimals, decimals_of(ticks->values[i] / unit, step / unit * 1e-4));
    return decimals;
}

static void label_evenly(gg_ticks *ticks)
{
    double largest = fmax(fabs(ticks->values[0]), fabs(ticks->values[ticks->count - 1]));
    int exponent = largest >= 1e7 || largest < 1e-3 ? exponent_of(largest) : 0;
    /* A date such as 20240101 is no shorter with an exponent. */
    if (exponent > 0 && exponent <= MOST_DECIMALS &&
        decimals_of_ticks(ticks, exponent) > exponent - 4)
        exponent = 0;
    int decimals = decimals_of_ticks(ticks, exponent);
    for (int i = 0; i < ticks->count; i++) {
        if (exponent == 0 || ticks->values[i] == 0)
            append_fixed(&ticks->labels[i], ticks->values[i], ticks->values[i] == 0 ? 0 : decimals);
        else
            append_scientific(&ticks->labels[i], ticks->values[i], exponent, decimals);
    }
}

static void label_powers(gg_ticks *ticks)
{
    bool is_plain = ticks->values[0] > 0.9e-3 && ticks->values[ticks->count - 1] < 1.1e4;
    bool has_factors = ticks->count > 1 && ticks->values[1] < 9 * ticks->values[0];
    for (int i = 0; i < ticks->count; i++) {
        double value = ticks->values[i];
        if (is_plain)
            append_fixed(&ticks->labels[i], value, decimals_of(value, value * 1e-6));
        else
            append_scientific(&ticks->labels[i], value, exponent_of(value),
                              has_factors ? 0 : GG_UNSET);
    }
}

static bool is_even(const gg_ticks *ticks)
{
    const double *values = ticks->values;
    return ticks->count < LEAST_TICKS ||
           fabs(values[2] - 2 * values[1] + values[0]) < 0.1 * fabs(values[1] - values[0]);
}

bool gg_label_ticks(const gg_colour_scale *scale, gg_tick_room room, gg_ticks *ticks)
{
    memset(ticks->labels, 0, (size_t)ticks->count * sizeof *ticks->labels);
    if (ticks->count > 0)
        (is_even(ticks) ? label_evenly : label_powers)(ticks);
    bool fits = true;
    for (int i = 0; i < ticks->count; i++)
        ticks->labels[i] = gg_with_unit(ticks->labels[i], scale->unit);
    for (int i = 1, last = 0; i < ticks->count; i++) {
        double apart = room.length * fabs(gg_scale_position(scale, ticks->values[i]) -
                                          gg_scale_position(scale, ticks->values[last]));
        double width = room.is_stacked
                           ? 1.2 * room.size
                           : (gg_text_width(room.font, ticks->labels[i].text, room.size) +
                              gg_text_width(room.font, ticks->labels[last].text, room.size)) /
                                 2;
        fits &= apart >= width + 1.1 * room.size;
        if (apart < width + 0.25 * room.size ||
            strcmp(ticks->labels[i].text, ticks->labels[last].text) == 0)
            ticks->labels[i].text[0] = '\0';
        else
            last = i;
    }
    return fits;
}

/* Tries ever fewer ticks until they fit, but keeps the last that were enough. */
static bool find_powers(const gg_colour_scale *scale, gg_tick_room room, gg_ticks *ticks)
{
    gg_ticks tried;
    ticks->count = 0;
    for (int stride = scale->high >= scale->low * 100;; stride++) {
        fill_by_powers(scale, stride, &tried);
        if (tried.count < LEAST_TICKS)
            return ticks->count > 0;
        bool fits = gg_label_ticks(scale, room, &tried);
        *ticks = tried;
        if (fits && tried.count <= USUAL_TICKS + 1)
            return true;
    }
}

void gg_find_ticks(const gg_colour_scale *scale, gg_tick_room room, gg_ticks *ticks)
{
    if (scale->is_log && find_powers(scale, room, ticks))
        return;
    gg_ticks tried;
    double least = (scale->high - scale->low) / USUAL_TICKS;
    ticks->count = 0;
    for (int index = first_step(scale->is_whole ? fmax(least, 1) : least);; index++) {
        fill_evenly(scale, step_at(index), &tried);
        if (tried.count < LEAST_TICKS && ticks->count > 0)
            return;
        /* Quarters are the last resort, if the next step would leave too few. */
        if (is_quarter(index) &&
            ((scale->is_whole && step_at(index) < 10) ||
             floor(scale->high / step_at(index + 1)) - ceil(scale->low / step_at(index + 1)) >=
                 LEAST_TICKS - 1))
            continue;
        bool fits = gg_label_ticks(scale, room, &tried);
        *ticks = tried;
        if (fits || tried.count <= LEAST_TICKS)
            return;
    }
}

static void keep_inner(const gg_colour_scale *scale, gg_ticks *levels)
{
    int kept = 0;
    for (int i = 0; i < levels->count; i++)
        if (fabs(gg_scale_position(scale, levels->values[i]) - 0.5) < 0.5 - 1e-9)
            levels->values[kept++] = levels->values[i];
    levels->count = kept;
}

void gg_find_levels(const gg_colour_scale *scale, int wanted, gg_ticks *levels)
{
    enum { TRIES = 64, EVEN_TRIES = 6 };
    gg_ticks tried = {.count = 0};
    int first = first_step((scale->high - scale->low) / (wanted + 1)) - EVEN_TRIES / 2;
    bool has_powers = scale->is_log && scale->high > scale->low * 10;
    levels->count = 0;
    for (int i = 0; i < (has_powers ? TRIES : EVEN_TRIES); i++) {
        if (has_powers)
            fill_by_powers(scale, i, &tried);
        else
            fill_evenly(scale, step_at(first + i), &tried);
        keep_inner(scale, &tried);
        if (tried.count > 0 && tried.count < GG_MOST_TICKS - 2 &&
            (levels->count == 0 || abs(tried.count - wanted) <= abs(levels->count - wanted)))
            *levels = tried;
    }
}
