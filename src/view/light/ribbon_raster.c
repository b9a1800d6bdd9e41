/* Along a row of pixels, a ribbon's light is a trapezium: its own width, blurred by a pixel or by
 * the width of its waveband. A trapezium's slope changes at four points. So however wide the ribbon
 * is, it costs four entries in a buffer of second differences, and two running sums give the light.
 * A ribbon that is flatter than 45 degrees goes by columns instead. A "line" here is either.
 *
 * The entries are whole numbers, held in doubles. The sums are therefore exact, and a pixel does
 * not depend on the rectangle that it was drawn in. Where a surface cuts a ribbon off, its pixels
 * are computed one at a time. */
#include "view/light/ribbon_raster.h"

#include "base/maths.h"

#include <string.h>

/* Positions along a line are in steps of 1/256 pixel. */
enum { STEP_BITS = 8, STEPS = 1 << STEP_BITS, LEAST_WIDTH = STEPS / 16, CHUNK = 64 };

/* The light of two lamp colours, and the two numbers of a tint. */
typedef double channels __attribute__((vector_size(4 * sizeof(double)), aligned(8), may_alias));

/* Glass scatters some light, which shows the way that a beam takes through it. Glass that holds
 * a lamp is drawn as if frosted, so that its shape stands out from the light that leaves it. */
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
    channels *differences;  /* each line has two spare entries */
    gg_rgba *sums;          /* always by rows */
    size_t step, line_step; /* in `sums` */
    double unit;            /* of the differences, in one unit of light */
} canvas;

/* A ribbon in a canvas's coordinates. Each function is of the line's number. */
typedef struct strip {
    linear sides[2], blur;
    /* The share of pixel x that lies within each end is across × x + down(y), clamped. */
    double across[2];
    linear down[2];
    gg_rgba light; /* on each line, in all */
    int first, past;
} strip;

static gg_vector oriented(const canvas *target, gg_float_2d vector)
{
    return target->by_columns ? (gg_vector){vector.y, vector.x} : (gg_vector){vector.x, vector.y};
}

static gg_vector pixel_at(const canvas *target, gg_float_2d point)
{
    return gg_along(target->mapping.origin, oriented(target, point), target->mapping.scale);
}

/* Narrows the range of lines to those on which either side of the strip has `sign` × (x - limit)
 * above 0. */
static void keep_lines_beyond(const strip *band, double limit, int sign, double range[2])
{
    double crossings[2];
    for (int i = 0; i < 2; i++)
        crossings[i] = (limit - band->sides[i].offset) / band->sides[i].slope;
    if (band->sides[0].slope * band->sides[1].slope < 1e-12)
        return;
    if (band->sides[0].slope * sign > 0)
        range[0] = fmax(range[0], fmin(crossings[0], crossings[1]));
    else
        range[1] = fmin(range[1], fmax(crossings[0], crossings[1]));
}

static void convert(const canvas *target, const gg_ribbon *ribbon, strip *band)
{
    gg_vector start = {0};
    double steepness = 0; /* pixels along the ribbon for each line */
    for (int i = 0; i < 2; i++) {
        gg_vector origin = pixel_at(target, ribbon->sides[i].origin);
        gg_vector direction = oriented(target, ribbon->sides[i].direction);
        double slope = direction.x / direction.y;
        band->sides[i] = (linear){slope, origin.x - slope * origin.y};
        start = gg_along(start, origin, 0.5);
        steepness += 0.5 / direction.y;
        gg_vector normal = oriented(target, ribbon->ends[i].normal);
        band->across[i] = normal.x;
        band->down[i] =
            (linear){normal.y, 0.5 - gg_dot(normal, pixel_at(target, ribbon->ends[i].point))};
    }
    double rate = ribbon->blur_rate * steepness * steepness;
    band->blur = (linear){rate, ribbon->blur * target->mapping.scale * steepness - rate * start.y};
    band->light *= (float)(ribbon->flux * target->mapping.scale * fabs(steepness));
    double range[2] = {pixel_at(target, ribbon->least).y - 1, pixel_at(target, ribbon->most).y + 1};
    double margin =
        2 + fmax(fabs(value_at(band->blur, range[0])), fabs(value_at(band->blur, range[1]))) / 2;
    gg_rect pixels = target->pixels;
    keep_lines_beyond(band, pixels.x - margin, 1, range);
    keep_lines_beyond(band, pixels.x + pixels.width + margin, -1, range);
    band->first = (int)ceil(gg_clamp(range[0], pixels.y, pixels.y + pixels.height));
    band->past = (int)floor(gg_clamp(range[1] + 1, pixels.y, pixels.y + pixels.height));
}

/* A trapezium that starts at `left`. Its two sloping sides are `blur` wide and `width` apart. */
typedef struct trapezium {
    int64_t left, width, blur;
} trapezium;

static void add_pixels(const canvas *target, const strip *band, int y, trapezium shape)
{
    gg_rect pixels = target->pixels;
    double first = fmax((double)(shape.left >> STEP_BITS) + 1, pixels.x);
    double last = fmin((double)((shape.left + shape.width + shape.blur) >> STEP_BITS),
                       pixels.x + pixels.width - 1);
    double down[] = {value_at(band->down[0], y), value_at(band->down[1], y)};
    for (int i = 0; i < 2; i++) {
        double edge = -down[i] / band->across[i];
        first = band->across[i] > 0 && edge > first ? floor(edge) : first;
        last = band->across[i] < 0 && edge < last ? edge : last;
    }
    if (!(first <= last))
        return;
    float top = (float)(shape.width < shape.blur ? shape.width : shape.blur);
    gg_rgba light = band->light * (float)(STEPS / ((double)shape.width * (double)shape.blur));
    gg_rgba *sum = target->sums + (size_t)(y - pixels.y) * target->line_step +
                   (size_t)(first - pixels.x) * target->step;
    for (int64_t x = (int64_t)first; x <= (int64_t)last; x++, sum += target->step) {
        float rise = (float)(x * STEPS - shape.left);
        float fall = (float)(shape.left + shape.width + shape.blur - x * STEPS);
        float height = rise < fall ? rise : fall;
        float cover =
            gg_unit_clamp(gg_unit_clamp((float)(band->across[0] * (double)x + down[0])) +
                          gg_unit_clamp((float)(band->across[1] * (double)x + down[1])) - 1);
        *sum += light * (cover * (height < top ? height : top));
    }
}

/* From `at` on, the light rises by `slope` more in each step. `at` counts from the line's start. */
static inline void add_bend(channels *line, int count, int64_t at, const channels *slope)
{
    int64_t next = (at >> STEP_BITS) + 1;
    next = next < 0 ? 0 : next < count ? next : count;
    channels rise = *slope * (double)(next * STEPS - at);
    line[next] += rise;
    line[next + 1] += *slope * STEPS - rise;
}

/* A strip's trapezia on some lines, as arrays so that they are computed in vectors. */
typedef struct trapezia {
    int32_t left[CHUNK], width[CHUNK], blur[CHUNK];
    double per_area[CHUNK];
    double cover[CHUNK]; /* at least 1 if neither end cuts it */
} trapezia;

static inline double larger(double a, double b)
{
    return a > b ? a : b;
}

static inline void measure(const strip *restrict band, int first, int count,
                           trapezia *restrict shapes)
{
    const double furthest = 1 << 21; /* in pixels, so that steps fit in 32 bits */
    for (int i = 0; i < count; i++) {
        double y = first + i;
        double a = gg_clamp(value_at(band->sides[0], y), -furthest, furthest);
        double b = gg_clamp(value_at(band->sides[1], y), -furthest, furthest);
        double width = larger(fabs(a - b), (double)LEAST_WIDTH / STEPS);
        double blur = gg_clamp(fabs(value_at(band->blur, y)), 1, furthest);
        double middle = (a + b) / 2;
        double half = (width + blur) / 2;
        shapes->left[i] = (int32_t)((middle - half) * STEPS);
        shapes->width[i] = (int32_t)((middle - half + width) * STEPS) - shapes->left[i];
        shapes->blur[i] = (int32_t)(blur * STEPS);
        shapes->per_area[i] = 1 / ((double)shapes->width[i] * shapes->blur[i]);
        double start =
            band->across[0] * middle - fabs(band->across[0]) * half + value_at(band->down[0], y);
        double end =
            band->across[1] * middle - fabs(band->across[1]) * half + value_at(band->down[1], y);
        shapes->cover[i] = start < end ? start : end;
    }
}

GG_WIDE_VECTORS static void add_strip(const canvas *target, const strip *band)
{
    const double rounder = 0x1.8p52; /* adding and taking away this rounds to a whole number */
    const gg_rect pixels = target->pixels;
    channels light = __builtin_convertvector(band->light, channels) * (target->unit * STEPS);
    channels *line = target->differences + (ptrdiff_t)(band->first - pixels.y) * (pixels.width + 2);
    for (int first = band->first; first < band->past; first += CHUNK) {
        trapezia shapes;
        int count = gg_min(band->past - first, CHUNK);
        measure(band, first, count, &shapes);
        for (int i = 0; i < count; i++, line += pixels.width + 2) {
            trapezium shape = {shapes.left[i], shapes.width[i], shapes.blur[i]};
            int64_t start = shape.left - (int64_t)pixels.x * STEPS;
            if (start + shape.width + shape.blur < 0 || start >> STEP_BITS >= pixels.width)
                continue;
            if (shapes.cover[i] < 1) {
                add_pixels(target, band, first + i, shape);
                continue;
            }
            channels up = light * shapes.per_area[i] + rounder - rounder;
            channels down = -up;
            add_bend(line, pixels.width, start, &up);
            add_bend(line, pixels.width, start + shape.width + shape.blur, &up);
            add_bend(line, pixels.width, start + shape.blur, &down);
            add_bend(line, pixels.width, start + shape.width, &down);
        }
    }
}

/* Adds the running sums to the canvas's `sums`, and leaves the differences cleared. */
GG_WIDE_VECTORS static void integrate(const canvas *target)
{
    channels *difference = target->differences;
    double per_unit = 1 / target->unit;
    for (int y = 0; y < target->pixels.height; y++) {
        channels slope = {0};
        channels light = {0};
        gg_rgba *sum = target->sums + (size_t)y * target->line_step;
        for (int x = 0; x < target->pixels.width; x++, sum += target->step) {
            slope += *difference;
            light += slope;
            *difference++ = (channels){0};
            *sum += __builtin_convertvector(light * per_unit, gg_rgba);
        }
        *difference++ = (channels){0};
        *difference++ = (channels){0};
    }
}

/* Adds the ribbons that run the canvas's way, and whose colour is one of a pair. */
static void add_pair(const canvas *target, const gg_ribbons *ribbons, const gg_spectrum *spectra,
                     int pair, gg_box_2d cells)
{
    bool has_any = false;
    for (size_t i = 0; i < ribbons->count; i++) {
        const gg_ribbon *ribbon = &ribbons->items[i];
        if (ribbon->most.y < cells.least.y || ribbon->least.y > cells.most.y ||
            ribbon->colour / 2 != pair ||
            (fabsf(ribbon->sides[0].direction.x) > fabsf(ribbon->sides[0].direction.y)) !=
                target->by_columns)
            continue;
        gg_tint tint = gg_tint_of(&spectra[ribbon->colour], ribbon->band);
        strip band;
        band.light = (gg_rgba){0, 0, tint.red, tint.blue};
        band.light[ribbon->colour % 2] = tint.amount;
        band.light *= gains[ribbon->medium];
        convert(target, ribbon, &band);
        has_any |= band.first < band.past;
        if (band.first < band.past)
            add_strip(target, &band);
    }
    if (has_any)
        integrate(target);
}

void gg_add_ribbons(const gg_ribbons *ribbons, const gg_spectrum *spectra, int colours,
                    gg_pixel_map mapping, gg_rect pixels, float *planes, void *scratch)
{
    size_t area = (size_t)gg_rect_area(pixels);
    gg_rgba *sums = scratch;
    /* An entry that lay across two cache lines would be much slower. */
    channels *differences = (channels *)(sums + area + (uintptr_t)(sums + area) / sizeof *sums % 2);
    gg_vector origin = {mapping.origin.x - 0.5, mapping.origin.y - 0.5};
    gg_box_2d cells = {{0, (pixels.y - 2 - origin.y) / mapping.scale},
                       {0, (pixels.y + pixels.height + 2 - origin.y) / mapping.scale}};
    /* The total light is scaled to 2^46, so that sums stay exact in a double's 53 bits. */
    double unit = 0x1p46 / (ribbons->flux * mapping.scale);
    const canvas rows = {{origin, mapping.scale}, pixels, false, differences, sums, 1,
                         (size_t)pixels.width,    unit};
    canvas columns = rows;
    columns.by_columns = true;
    columns.mapping.origin = (gg_vector){origin.y, origin.x};
    columns.pixels = (gg_rect){pixels.y, pixels.x, pixels.height, pixels.width};
    columns.step = rows.line_step;
    columns.line_step = rows.step;
    memset(differences, 0, (size_t)gg_rect_area(gg_rect_expand(pixels, 1)) * sizeof *differences);
    float *tints = planes + (size_t)colours * area;
    for (int pair = 0; 2 * pair < colours; pair++) {
        memset(sums, 0, area * sizeof *sums);
        add_pair(&rows, ribbons, spectra, pair, cells);
        add_pair(&columns, ribbons, spectra, pair, cells);
        for (int colour = 2 * pair; colour < gg_min(2 * pair + 2, colours); colour++)
            for (size_t i = 0; i < area; i++)
                planes[(size_t)colour * area + i] +=
                    sums[i][colour % 2] > 0 ? sums[i][colour % 2] : 0;
        for (size_t i = 0; i < area; i++) {
            tints[i] += sums[i][2];
            tints[area + i] += sums[i][3];
        }
    }
}
