/* Along a row of pixels, a ribbon's light is a trapezium: its own width, blurred by a pixel or by
 * the width of its waveband. A ribbon that is flatter than 45 degrees goes by columns instead. A
 * "line" here is either.
 *
 * A trapezium's slope changes at four points. So however wide the ribbon is, it costs four entries
 * in a buffer of bends, and two running sums give the light. The entries are whole numbers, held in
 * doubles. The sums are therefore exact, and a pixel does not depend on the rectangle that it was
 * drawn in. Where a ribbon is narrow, or a surface cuts it off, its pixels are added directly. */
#include "view/light/ribbon_raster.h"

#include "base/maths.h"

#include <string.h>

/* Positions along a line are in steps of 1/256 pixel. Pixels are added LANES at a time. */
enum { STEP_BITS = 8, STEPS = 1 << STEP_BITS, LEAST_WIDTH = STEPS / 16, CHUNK = 64, LANES = 8 };

/* A ribbon has an amount of light. One that is a waveband also has the two numbers of a tint. */
enum { PLAIN = 1, TINTED = 1 + GG_TINT_PLANES };

/* At a pixel, what the bends just before it add to its light and to the slope from there on. */
typedef double bend __attribute__((vector_size(2 * sizeof(double)), may_alias));

/* Glass scatters some light, which shows the way that a beam takes through it. Glass that holds a
 * lamp is drawn as if frosted, so that its shape stands out from the light that leaves it. */
static const float gains[] = {[GG_IN_AIR] = 1, [GG_IN_GLASS] = 1.3F, [GG_IN_LIT_GLASS] = 5};

typedef struct linear {
    double slope, offset;
} linear;

static inline double value_at(linear function, double x)
{
    return function.slope * x + function.offset;
}

/* The pixels being drawn. With `by_columns`, x and y have changed places. */
typedef struct canvas {
    gg_pixel_map mapping;
    gg_rect pixels;
    bool by_columns;
    int channels;
    bend *bends;   /* for each line, each pixel and one more, and each channel */
    float *direct; /* for each line and channel: LANES spare floats, and then the pixels */
    double unit;   /* of the bends, in one unit of light */
} canvas;

/* A ribbon in a canvas's coordinates. Each function is of the line's number. */
typedef struct strip {
    linear sides[2], blur;
    /* The share of pixel x that lies within each end is across × x + down(y), clamped. */
    double across[2];
    linear down[2];
    float light[TINTED]; /* on each line, in all */
    int first, past;
} strip;

static inline gg_vector oriented(const canvas *target, gg_float_2d vector)
{
    return target->by_columns ? (gg_vector){vector.y, vector.x} : (gg_vector){vector.x, vector.y};
}

static inline gg_vector pixel_at(const canvas *target, gg_float_2d point)
{
    return gg_along(target->mapping.origin, oriented(target, point), target->mapping.scale);
}

/* Trims each end of a range of lines, for as long as both sides of the strip and its blur lie
 * before `limit`. With a `sign` of -1, it is for as long as they lie after it. */
static GG_INLINE void trim_lines(const strip *band, double limit, int sign, double range[2])
{
    double blur =
        gg_greater(fabs(value_at(band->blur, range[0])), fabs(value_at(band->blur, range[1])));
    double reaches[2][2]; /* how far past the limit each side is, at each end */
    for (int end = 0; end < 2; end++)
        for (int side = 0; side < 2; side++)
            reaches[end][side] =
                sign * (value_at(band->sides[side], range[end]) - limit) + 2 + blur / 2;
    for (int end = 0; end < 2; end++) {
        if (reaches[end][0] >= 0 || reaches[end][1] >= 0)
            continue;
        double share = 1;
        for (int side = 0; side < 2; side++)
            if (reaches[!end][side] > 0)
                share = gg_lesser(share,
                                  reaches[end][side] / (reaches[end][side] - reaches[!end][side]));
        range[end] += (range[!end] - range[end]) * share;
        return;
    }
}

/* Returns the light of each line, for each unit of flux. */
static GG_INLINE double convert(const canvas *target, const gg_ribbon *ribbon, strip *band)
{
    gg_vector start = {0};
    double steepness = 0; /* pixels along the ribbon for each line */
    for (int i = 0; i < 2; i++) {
        gg_vector origin = pixel_at(target, ribbon->sides[i].origin);
        gg_vector direction = oriented(target, ribbon->sides[i].direction);
        double per_line = 1 / direction.y;
        double slope = direction.x * per_line;
        band->sides[i] = (linear){slope, origin.x - slope * origin.y};
        start = gg_along(start, origin, 0.5);
        steepness += 0.5 * per_line;

        gg_vector normal = oriented(target, ribbon->ends[i].normal);
        band->across[i] = normal.x;
        band->down[i] =
            (linear){normal.y, 0.5 - gg_dot(normal, pixel_at(target, ribbon->ends[i].point))};
    }
    double rate = ribbon->blur_rate * steepness * steepness;
    band->blur = (linear){rate, ribbon->blur * target->mapping.scale * steepness - rate * start.y};

    gg_rect pixels = target->pixels;
    double range[2] = {gg_greater(pixel_at(target, ribbon->low).y - 1, pixels.y - 1),
                       gg_lesser(pixel_at(target, ribbon->high).y + 1, pixels.y + pixels.height)};
    for (int pass = 0; pass <= (ribbon->band.count > 1) && range[0] < range[1]; pass++) {
        trim_lines(band, pixels.x, 1, range);
        trim_lines(band, pixels.x + pixels.width, -1, range);
    }
    band->first = (int)ceil(gg_clamp(range[0], pixels.y, pixels.y + pixels.height));
    band->past = (int)gg_clamp(range[1] + 1 - pixels.y, 0, pixels.height) + pixels.y;
    return target->mapping.scale * fabs(steepness);
}

/* A strip's trapezia on some lines, as arrays so that they are computed in vectors. Each starts at
 * `left`, counted from the start of its line. Its two sloping sides are `blur` wide and `width`
 * apart. */
typedef struct trapezia {
    int32_t left[CHUNK], width[CHUNK], blur[CHUNK];
    float slope[CHUNK]; /* for each unit of light */
    float cover[CHUNK]; /* at least 1 if neither end cuts it */
} trapezia;

static inline void measure(const strip *restrict band, int start, int first, int count,
                           trapezia *restrict shapes)
{
    const double furthest = 1 << 20; /* in pixels, so that steps fit in 32 bits */
    for (int i = 0; i < count; i++) {
        double y = first + i;
        double a = gg_clamp(value_at(band->sides[0], y), -furthest, furthest);
        double b = gg_clamp(value_at(band->sides[1], y), -furthest, furthest);
        double width = gg_greater(fabs(a - b), (double)LEAST_WIDTH / STEPS);
        double blur = gg_clamp(fabs(value_at(band->blur, y)), 1, furthest);
        double middle = (a + b) / 2;
        double half = (width + blur) / 2;
        int32_t left = (int32_t)((middle - half) * STEPS);
        shapes->left[i] = left - start * STEPS;
        shapes->width[i] = (int32_t)((middle - half + width) * STEPS) - left;
        shapes->blur[i] = (int32_t)(blur * STEPS);
        shapes->slope[i] = STEPS / ((float)shapes->width[i] * (float)shapes->blur[i]);
        double near =
            band->across[0] * middle - fabs(band->across[0]) * half + value_at(band->down[0], y);
        double far =
            band->across[1] * middle - fabs(band->across[1]) * half + value_at(band->down[1], y);
        shapes->cover[i] = (float)gg_lesser(near, far);
    }
}

static const float lanes[LANES] = {0, 1, 2, 3, 4, 5, 6, 7};

/* The heights of a trapezium at LANES pixels from `x`. */
static inline void find_heights(const trapezia *shapes, int i, int x, float *restrict heights)
{
    float start = (float)(x * STEPS - shapes->left[i]);
    float length = (float)(shapes->width[i] + shapes->blur[i]);
    float top = (float)gg_min(shapes->width[i], shapes->blur[i]);
#pragma GCC unroll 1
    for (int lane = 0; lane < LANES; lane++) {
        float rise = start + lanes[lane] * STEPS;
        float height = gg_lesserf(rise, length - rise);
        heights[lane] = gg_clamp_to(height, top) * shapes->slope[i];
    }
}

static inline void add_heights(float *restrict pixels, const float *restrict heights, float light)
{
#pragma GCC unroll 1
    for (int lane = 0; lane < LANES; lane++)
        pixels[lane] += heights[lane] * light;
}

/* Adds a trapezium that an end cuts. The groups of pixels start from where the ribbon does, and not
 * from where the rectangle does, so that they are rounded alike in any rectangle. */
static GG_INLINE void add_cut(const canvas *target, const strip *band, int channels,
                              const trapezia *shapes, int i, int y, float *line)
{
    gg_rect pixels = target->pixels;
    double first = (shapes->left[i] >> STEP_BITS) + 1 + pixels.x;
    double last = ((shapes->left[i] + shapes->width[i] + shapes->blur[i]) >> STEP_BITS) + pixels.x;
    double down[] = {value_at(band->down[0], y), value_at(band->down[1], y)};
    for (int end = 0; end < 2; end++) {
        double across = band->across[end];
        double at_first = across * first + down[end];
        double at_last = across * last + down[end];
        if (at_first <= 0 && at_last <= 0)
            return;
        if (last - first >= LANES && at_first < 0)
            first = floor(-down[end] / across);
        else if (last - first >= LANES && at_last < 0)
            last = -down[end] / across;
    }
    int x = (int)first - pixels.x;
    x += x < 0 ? -x / LANES * LANES : 0;
    const float across[] = {(float)band->across[0], (float)band->across[1]};
    for (int past = gg_min((int)last - pixels.x + 1, pixels.width); x < past; x += LANES) {
        float heights[LANES];
        float near = (float)(band->across[0] * (x + pixels.x) + down[0]);
        float far = (float)(band->across[1] * (x + pixels.x) + down[1]);
        find_heights(shapes, i, x, heights);
#pragma GCC unroll 1
        for (int lane = 0; lane < LANES; lane++)
            heights[lane] *= gg_unit_clamp(gg_unit_clamp(near + across[0] * lanes[lane]) +
                                           gg_unit_clamp(far + across[1] * lanes[lane]) - 1);
        for (int channel = 0; channel < channels; channel++)
            add_heights(line + (ptrdiff_t)channel * (pixels.width + 2 * LANES) + x, heights,
                        band->light[channel]);
    }
}

/* From `at` on, the light of each channel rises by its slope more in each step. */
static GG_INLINE void add_bend(const canvas *target, bend *line, int32_t at, const bend *slopes,
                               int channels, int sign)
{
    int next = gg_max(gg_min((at >> STEP_BITS) + 1, target->pixels.width), 0);
    bend steps = {sign * (next * STEPS - at), sign * STEPS};
    line += (ptrdiff_t)next * target->channels;
    for (int channel = 0; channel < channels; channel++)
        line[channel] += slopes[channel] * steps;
}

/* `channels` is a constant wherever this is called, so that its loops unroll. */
static GG_INLINE void add_strip(const canvas *restrict target, const strip *restrict band,
                                int channels)
{
    const double rounder = 0x1.8p52; /* adding and taking away this rounds to a whole number */
    const int length = target->pixels.width;
    const ptrdiff_t bend_stride = (ptrdiff_t)(length + 1) * target->channels;
    const ptrdiff_t direct_stride = (ptrdiff_t)(length + 2 * LANES) * target->channels;
    bend *bends = target->bends + (band->first - target->pixels.y) * bend_stride;
    float *direct = target->direct + (band->first - target->pixels.y) * direct_stride + LANES;
    for (int first = band->first; first < band->past; first += CHUNK) {
        trapezia shapes;
        int count = gg_min(band->past - first, CHUNK);
        measure(band, target->pixels.x, first, count, &shapes);
        for (int i = 0; i < count; i++, bends += bend_stride, direct += direct_stride) {
            int32_t left = shapes.left[i];
            int32_t right = left + shapes.width[i] + shapes.blur[i];
            int x = (left >> STEP_BITS) + 1;
            if (right < 0 || x >= length)
                continue;
            if (shapes.cover[i] < 1) {
                add_cut(target, band, channels, &shapes, i, first + i, direct);
            } else if (right - left <= LANES * STEPS) {
                float heights[LANES];
                find_heights(&shapes, i, x, heights);
                for (int channel = 0; channel < channels; channel++)
                    add_heights(direct + (ptrdiff_t)channel * (length + 2 * LANES) + x, heights,
                                band->light[channel]);
            } else {
                bend slopes[TINTED];
                double slope = shapes.slope[i] * target->unit;
                for (int channel = 0; channel < channels; channel++)
                    slopes[channel] =
                        (bend){slope, slope} * band->light[channel] + rounder - rounder;
                add_bend(target, bends, left, slopes, channels, 1);
                add_bend(target, bends, left + shapes.blur[i], slopes, channels, -1);
                add_bend(target, bends, left + shapes.width[i], slopes, channels, -1);
                add_bend(target, bends, right, slopes, channels, 1);
            }
        }
    }
}

/* Adds the running sums of a line's bends to its direct light, and clears the bends. */
static GG_INLINE void integrate(const canvas *target, int channels, bend *restrict bends,
                                float *restrict direct)
{
    const int length = target->pixels.width;
    const double per_unit = 1 / target->unit;
    double light[TINTED] = {0};
    double slope[TINTED] = {0};
    for (int x = 0; x <= length; x++) {
        for (int channel = 0; channel < channels; channel++, bends++) {
            light[channel] += slope[channel] + (*bends)[0];
            slope[channel] += (*bends)[1];
            *bends = (bend){0, 0};
            direct[channel * (length + 2 * LANES) + x] += (float)(light[channel] * per_unit);
        }
    }
}

/* Adds one channel of some lines to its plane. Rounding may have left an amount of light just below
 * 0, but a tint has either sign. */
static GG_INLINE void add_lines(const canvas *target, int channel, ptrdiff_t start, int lines,
                                float *restrict to)
{
    const ptrdiff_t length = target->pixels.width;
    const ptrdiff_t padded = length + 2 * (ptrdiff_t)LANES;
    const ptrdiff_t stride = padded * target->channels;
    const float *restrict from = target->direct + start * stride + channel * padded + LANES;
    float least = channel == 0 ? 0 : -INFINITY;
    for (ptrdiff_t x = 0; x < length && target->by_columns; x++)
        for (ptrdiff_t line = 0; line < lines; line++)
            to[x * target->pixels.height + start + line] +=
                gg_greaterf(from[line * stride + x], least);
    for (ptrdiff_t line = 0; line < lines && !target->by_columns; line++)
        for (ptrdiff_t x = 0; x < length; x++)
            to[(start + line) * length + x] += gg_greaterf(from[line * stride + x], least);
}

/* Moves the light of some lines to the planes, and leaves the buffers clear. */
static GG_INLINE void flush(const canvas *target, int first, int past, float *const planes[TINTED])
{
    const ptrdiff_t length = target->pixels.width;
    const ptrdiff_t stride = (length + 2 * (ptrdiff_t)LANES) * target->channels;
    for (ptrdiff_t start = first; start < past; start += LANES) {
        int lines = gg_min(past - (int)start, LANES);
        float *direct = target->direct + start * stride;
        for (ptrdiff_t line = 0; line < lines; line++) {
            bend *bends = target->bends + (start + line) * (length + 1) * target->channels;
            if (target->channels == PLAIN)
                integrate(target, PLAIN, bends, direct + line * stride + LANES);
            else
                integrate(target, TINTED, bends, direct + line * stride + LANES);
        }
        for (int channel = 0; channel < target->channels; channel++)
            add_lines(target, channel, start, lines, planes[channel]);
        memset(direct, 0, (size_t)(lines * stride) * sizeof *direct);
    }
}

/* Adds the ribbons that lie within `reach`, which is a top and a bottom in cells. */
GG_WIDE_VECTORS static void add_group(const canvas *target, const gg_ribbon_entry *entries,
                                      size_t count, const gg_spectrum *spectrum,
                                      const float reach[2], float *const planes[TINTED])
{
    int first = INT32_MAX;
    int past = INT32_MIN;
    for (const gg_ribbon_entry *each = entries; each < entries + count; each++) {
        if (each->bottom < reach[0] || each->top > reach[1])
            continue;
        const gg_ribbon *ribbon = each->ribbon;
        strip band;
        float light = (float)convert(target, ribbon, &band) * ribbon->flux * gains[ribbon->medium];
        if (band.first >= band.past)
            continue;
        first = gg_min(first, band.first);
        past = gg_max(past, band.past);
        band.light[0] = light;
        if (ribbon->band.count == 1) {
            add_strip(target, &band, PLAIN);
            continue;
        }
        gg_tint tint = gg_tint_of(spectrum, ribbon->band);
        band.light[0] = light * tint.amount;
        band.light[1] = light * tint.red;
        band.light[2] = light * tint.blue;
        add_strip(target, &band, TINTED);
    }
    if (first < past)
        flush(target, first - target->pixels.y, past - target->pixels.y, planes);
}

static int most_channels(const gg_ribbon_groups *groups)
{
    return memchr(groups->is_tinted, true, sizeof groups->is_tinted) ? TINTED : PLAIN;
}

/* The bytes for each pixel of an area and its border. A pixel needs a bend and one float, and each
 * line needs 2 × LANES spare floats. The shortest line has only three pixels with its border, so
 * each pixel is given LANES - 2 floats to cover that. */
size_t gg_ribbon_scratch(const gg_ribbon_groups *groups)
{
    return (size_t)most_channels(groups) * (sizeof(bend) + (LANES - 2) * sizeof(float));
}

void gg_add_ribbons(const gg_ribbon_groups *groups, const gg_spectrum *spectra, int colours,
                    gg_pixel_map mapping, gg_rect pixels, float *planes, void *scratch)
{
    size_t area = (size_t)gg_rect_area(pixels);
    size_t longer = (size_t)gg_max(pixels.width, pixels.height);
    size_t bend_count = (area + longer) * (size_t)most_channels(groups);
    size_t direct_count = (area + longer * 2 * LANES) * (size_t)most_channels(groups);
    memset(scratch, 0, bend_count * sizeof(bend) + direct_count * sizeof(float));
    gg_vector origin = {mapping.origin.x - 0.5, mapping.origin.y - 0.5};
    const float reach[] = {(float)((pixels.y - 2 - origin.y) / mapping.scale),
                           (float)((pixels.y + pixels.height + 2 - origin.y) / mapping.scale)};
    for (int group = 0; group < 2 * colours; group++) {
        /* The total light is scaled to 2^44, so that sums stay exact in a double's 53 bits. */
        canvas target = {.mapping = {origin, mapping.scale},
                         .pixels = pixels,
                         .by_columns = group % 2,
                         .channels = groups->is_tinted[group] ? TINTED : PLAIN,
                         .bends = scratch,
                         .direct = (float *)((bend *)scratch + bend_count),
                         .unit = 0x1p44 / (groups->flux * mapping.scale)};
        if (target.by_columns) {
            target.mapping.origin = (gg_vector){origin.y, origin.x};
            target.pixels = (gg_rect){pixels.y, pixels.x, pixels.height, pixels.width};
        }
        float *tints = planes + (size_t)colours * area;
        float *const own[] = {planes + (size_t)(group / 2) * area, tints, tints + area};
        add_group(&target, groups->entries + groups->starts[group],
                  groups->starts[group + 1] - groups->starts[group], &spectra[group / 2], reach,
                  own);
    }
}
