#include "view/light/light_image.h"

#include "base/maths.h"

/* The radii, in cells, of the highlight along a surface and of the glow around a flame. */
static const double gloss_reach = 0.42;
static const double flame_reach = 0.9;

static int count_planes(const gg_light_image *image)
{
    return image->tones->colours + (image->geometry ? GG_TINT_PLANES : 0);
}

/* Only ribbons need the scratch. */
static void add_traced_light(const gg_light_image *image, gg_pixel_map mapping, gg_rect pixels,
                             float *planes, void *scratch)
{
    if (image->geometry)
        gg_add_ribbons(&image->ribbons, image->tones->spectra, image->tones->colours, mapping,
                       pixels, planes, scratch);
    else
        gg_add_irradiance(&image->wedges, mapping, pixels, planes);
}

gg_status gg_sample_light(const gg_light_image *image, gg_pixel_map mapping, gg_rect pixels,
                          gg_pool *pool, float **planes)
{
    GG_TRY(GG_ALLOCATE(pool, *planes,
                       gg_rect_area(pixels) * count_planes(image) + GG_IRRADIANCE_SLACK));
    size_t padded_area = image->geometry ? (size_t)gg_rect_area(gg_rect_expand(pixels, 2)) : 0;
    void *scratch = gg_pool_take(pool, padded_area, GG_RIBBON_SCRATCH);
    if (!scratch)
        return GG_NO_MEMORY;
    add_traced_light(image, mapping, pixels, *planes, scratch);
    gg_pool_release(pool, scratch);
    return GG_OK;
}

gg_status gg_preview_light(const gg_light_image *image, gg_rect window, int side, gg_pool *pool,
                           gg_light_planes *preview)
{
    double scale = (double)side / gg_max(window.width, window.height);
    *preview =
        (gg_light_planes){{{-window.x * scale, -window.y * scale}, scale},
                          {0, 0, (int)ceil(window.width * scale), (int)ceil(window.height * scale)},
                          .count = count_planes(image)};
    return gg_sample_light(image, preview->mapping, preview->pixels, pool, &preview->planes);
}

static gg_vector pixel_of(gg_pixel_map mapping, gg_point cell, gg_vector within)
{
    return gg_along((gg_vector){mapping.origin.x - 0.5, mapping.origin.y - 0.5},
                    (gg_vector){cell.x + 0.5 + within.x, cell.y + 0.5 + within.y}, mapping.scale);
}

static gg_rect pixels_near(gg_vector a, gg_vector b, double reach, gg_rect pixels)
{
    double left = fmax(floor(fmin(a.x, b.x) - reach), pixels.x);
    double top = fmax(floor(fmin(a.y, b.y) - reach), pixels.y);
    double right = fmin(ceil(fmax(a.x, b.x) + reach) + 1, pixels.x + pixels.width);
    double bottom = fmin(ceil(fmax(a.y, b.y) + reach) + 1, pixels.y + pixels.height);
    return left < right && top < bottom
               ? (gg_rect){(int)left, (int)top, (int)(right - left), (int)(bottom - top)}
               : (gg_rect){0};
}

/* A line segment that reflects light, with its ends in pixels. `edge` and `halo` are the strengths
 * of its narrow highlight and its wide highlight. */
typedef struct surface {
    gg_vector from, to;
    float edge, halo;
} surface;

GG_WIDE_VECTORS static void add_glint(const surface *face, double scale, gg_rect pixels,
                                      float *restrict gloss)
{
    gg_rect box = pixels_near(face->from, face->to, gloss_reach * scale, pixels);
    float run_x = (float)(face->to.x - face->from.x);
    float run_y = (float)(face->to.y - face->from.y);
    float per_length = 1 / (run_x * run_x + run_y * run_y);
    float per_reach = (float)(1 / (gloss_reach * scale));
    float per_edge = (float)(1 / fmin(fmax(0.085 * scale, 2), gloss_reach * scale));
    float left = (float)face->from.x;
    float edge = face->edge;
    float halo = face->halo;
    for (int row = box.y; row < box.y + box.height; row++) {
        float *gains = gloss + gg_rect_index(pixels, (gg_point){box.x, row});
        float y = (float)(row - face->from.y);
        /* A long slanting segment is near only a part of each row of its box. */
        double middle = run_y != 0 ? left + y * run_x / run_y - (float)box.x : 0;
        double half =
            run_y != 0 ? gloss_reach * scale / sqrtf(per_length) / fabsf(run_y) + 1 : box.width;
        for (int i = (int)gg_clamp(middle - half, 0, box.width),
                 past = (int)gg_clamp(middle + half + 1, 0, box.width);
             i < past; i++) {
            float x = (float)(box.x + i) - left;
            float along = gg_unit_clamp((x * run_x + y * run_y) * per_length);
            float gap = sqrtf((x - along * run_x) * (x - along * run_x) +
                              (y - along * run_y) * (y - along * run_y));
            float near = gg_unit_clamp(1 - gap * per_reach);
            float nearest = gg_unit_clamp(1 - gap * per_edge);
            float gain = halo * (near * near) * (near * near) + edge * nearest * nearest * nearest;
            gains[i] = gain > gains[i] ? gain : gains[i];
        }
    }
}

static void add_glints(const gg_light_image *image, gg_point cell, gg_rect pixels, float *gloss)
{
    unsigned obstacle = gg_obstacle_at(image->obstacles, cell);
    bool is_dull = obstacle & (GG_OBSTACLE_OUTER | GG_OBSTACLE_BLOCK);
    for (gg_heading heading = GG_N; heading <= GG_NW && is_dull && image->hides_outer_wall;
         heading++)
        if (gg_obstacle_at(image->obstacles, gg_step(cell, heading)) == GG_OBSTACLE_OUTSIDE)
            return;
    /* In a bare room nothing else shows a mirror, and one in dim light should stay dim. */
    float edge = image->hides_outer_wall ? 3.5F : 22;
    for (gg_heading heading = GG_N; heading <= GG_NW && obstacle; heading++) {
        gg_point from = {0, 0};
        gg_point to = gg_offset(heading);
        if ((obstacle & GG_OBSTACLE_BLOCK) && !gg_is_diagonal(heading) &&
            gg_obstacle_at(image->obstacles, gg_step(cell, heading)) < GG_OBSTACLE_BLOCK) {
            from = gg_offset(gg_turn(heading, -1));
            to = gg_offset(gg_turn(heading, 1));
        } else if (!(obstacle & GG_BIT(heading))) {
            continue;
        }
        surface face = {pixel_of(image->mapping, cell, (gg_vector){from.x / 2.0, from.y / 2.0}),
                        pixel_of(image->mapping, cell, (gg_vector){to.x / 2.0, to.y / 2.0}),
                        is_dull ? fminf(edge, 4) : edge, is_dull ? 0.45F : 1.1F};
        add_glint(&face, image->mapping.scale, pixels, gloss);
    }
}

static void add_path_glints(const gg_path *path, surface face, gg_pixel_map mapping, gg_rect pixels,
                            float *gloss)
{
    double top = (pixels.y - 1 - mapping.origin.y) / mapping.scale - gloss_reach;
    double bottom = top + (pixels.height + 2) / mapping.scale + 2 * gloss_reach;
    gg_vector origin = {mapping.origin.x - 0.5, mapping.origin.y - 0.5};
    for (size_t contour = 0, i = 1; contour < path->contours; contour++, i++) {
        for (; i < path->ends[contour]; i++) {
            const gg_vector *ends = &path->points[i - 1];
            if ((ends[0].y < top && ends[1].y < top) || (ends[0].y > bottom && ends[1].y > bottom))
                continue;
            face.from = gg_along(origin, ends[0], mapping.scale);
            face.to = gg_along(origin, ends[1], mapping.scale);
            add_glint(&face, mapping.scale, pixels, gloss);
        }
    }
}

/* Fills `gloss` with the extra gain that makes a highlight near each surface. The gain multiplies
 * the light that already reaches a pixel. So a highlight appears wherever light strikes a mirror,
 * and never on the mirror's dark side. */
static void find_highlights(const gg_light_image *image, gg_rect pixels, float *gloss)
{
    gg_pixel_map mapping = image->mapping;
    if (mapping.scale < 4 || !image->has_glints)
        return;
    gg_rect cells = {(int)floor((pixels.x - mapping.origin.x) / mapping.scale),
                     (int)floor((pixels.y - mapping.origin.y) / mapping.scale),
                     (int)(pixels.width / mapping.scale) + 2,
                     (int)(pixels.height / mapping.scale) + 2};
    cells = gg_rect_intersect(gg_rect_expand(cells, 1), image->obstacles->bounds);
    GG_EACH_POINT (cell, cells)
        add_glints(image, cell, pixels, gloss);
    if (!image->geometry)
        return;
    add_path_glints(&image->outlines->mirrors, (surface){.edge = 10, 0.6F}, mapping, pixels, gloss);
    add_path_glints(&image->outlines->glass, (surface){.edge = 3, 0.25F}, mapping, pixels, gloss);
}

/* Adds the glow around a lamp's flame. The glow fades out within the neighbouring cells. It shrinks
 * as the lamp nears an obstacle, so that it never crosses a wall. */
static void add_flame(const gg_light_image *image, const gg_lamp *lamp, gg_rect pixels,
                      float *planes)
{
    if (lamp->is_hidden || lamp->width > 0)
        return;
    double reach = flame_reach;
    gg_rect around = gg_rect_expand((gg_rect){lamp->cell.x, lamp->cell.y, 1, 1}, 1);
    GG_EACH_POINT (cell, around)
        if (gg_obstacle_at(image->obstacles, cell))
            reach = fmin(reach, fmax(fabs(cell.x - lamp->cell.x - lamp->drift.x),
                                     fabs(cell.y - lamp->cell.y - lamp->drift.y)) -
                                    0.55);
    reach = fmax(reach, 0.1) * image->mapping.scale;
    double flame = lamp->strength * (lamp->fan > 0 ? 0.004 * sqrt(lamp->fan) : image->flame);
    gg_vector centre = pixel_of(image->mapping, lamp->cell, lamp->drift);
    gg_rect box = pixels_near(centre, centre, reach, pixels);
    float *plane = planes + lamp->colour * gg_rect_area(pixels);
    GG_EACH_POINT (at, box) {
        double x = (at.x - centre.x) / reach;
        double y = (at.y - centre.y) / reach;
        double near = fmax(1 - x * x - y * y, 0);
        plane[gg_rect_index(pixels, at)] +=
            (float)(near * near * near * flame / (x * x + y * y + 0.004));
    }
}

/* Mixes the lamp colours at one pixel. The brightness comes from the total light. Each colour is
 * weighted by the square of its light, so the strongest mostly decides the hue. */
static inline gg_rgba mix_lamps(const gg_tones *tones, const float *light, size_t area, float gain)
{
    float total = 0;
    for (int colour = 0; colour < tones->colours; colour++)
        total += light[(size_t)colour * area];
    int step = gg_tone_step(tones, total * gain);
    if (tones->colours == 1 || step == 0)
        return tones->shades[0][step];
    gg_rgba sum = {0};
    gg_rgba brightest = {0};
    float weights = 0;
    for (int colour = 0; colour < tones->colours; colour++) {
        float share = light[(size_t)colour * area] * tones->gain;
        gg_rgba weighted = tones->shades[colour][step] * (share * share);
        sum += weighted;
        weights += share * share;
        brightest += weighted * tones->shades[colour][step] * tones->shades[colour][step] *
                     tones->shades[colour][step];
    }
    if (tones->focus == 0 || !tones->adds)
        return sum * (1 / weights);
    /* A mean of fourth powers favours the brighter of each channel, so crossing beams add up
     * instead of turning grey. */
    for (int channel = 0; channel <= GG_ALPHA; channel++)
        brightest[channel] = sqrtf(sqrtf(brightest[channel] / weights));
    return gg_mix_rgba(sum * (1 / weights), brightest, tones->focus);
}

/* Moves a shade towards the light's true hue, as far as glass has parted its colours. */
static inline gg_rgba add_tint(const gg_tones *tones, gg_rgba shade, const float *light,
                               size_t area, float gain)
{
    float red = light[(size_t)tones->colours * area];
    float blue = light[(size_t)(tones->colours + 1) * area];
    gg_rgba hue = {red, -red - blue, blue, 0};
    float excess = sqrtf(red * red + blue * blue + hue[GG_GREEN] * hue[GG_GREEN]);
    float total = 0;
    for (int colour = 0; colour < tones->colours; colour++) {
        total += light[(size_t)colour * area];
        hue += tones->spectra[colour].shares * light[(size_t)colour * area];
    }
    if (!(excess > total * 0.004F) || total <= 0)
        return shade;
    const gg_vivid *vivid = &tones->vivid[gg_tone_step(tones, total * gain)];
    float most = hue[GG_RED];
    float least = hue[GG_RED];
    for (int channel = GG_GREEN; channel <= GG_BLUE; channel++) {
        most = hue[channel] > most ? hue[channel] : most;
        least = hue[channel] < least ? hue[channel] : least;
    }
    /* The grey is taken out, and the rest is scaled up. Using the least and the largest channel for
     * that would leave a crease wherever another channel takes over. */
    hue = hue / total + 0.01F;
    gg_rgba inverses = 1 / (hue * hue * hue * hue);
    hue -= 1 / sqrtf(sqrtf(inverses[GG_RED] + inverses[GG_GREEN] + inverses[GG_BLUE]));
    gg_rgba powers = hue * hue * hue * hue;
    hue *= 1.1F / sqrtf(sqrtf(powers[GG_RED] + powers[GG_GREEN] + powers[GG_BLUE] + 1e-12F));
    for (int channel = 0; channel < GG_ALPHA; channel++)
        hue[channel] = (sqrtf(fabsf(hue[channel]) + 0.03F) - 0.173F) * 1.12F;
    hue[GG_GREEN] *= 1 - vivid->warmth * hue[GG_RED];
    hue[GG_ALPHA] = 0;
    float parted = gg_unit_clamp((excess < most - least ? excess : most - least) / total * 1.25F);
    return gg_mix_rgba(shade, vivid->base + hue * vivid->hue,
                       parted * (2 - parted) * vivid->weight);
}

static inline float eighth_root(float value)
{
    return sqrtf(sqrtf(sqrtf(value)));
}

/* A pixel that a bright beam only grazes has enough light to look fully lit, which would make the
 * beam's edge stepped. So a pixel between a much darker and a much brighter one is dimmed, until
 * its tone lies as far between theirs as its light does. */
static inline float soften_edge(const float *total, ptrdiff_t stride, float faintest)
{
    float low = total[-1] < total[1] ? total[-1] : total[1];
    float high = total[-1] < total[1] ? total[1] : total[-1];
    for (int side = -1; side <= 1; side += 2) {
        low = total[side * stride] < low ? total[side * stride] : low;
        high = total[side * stride] > high ? total[side * stride] : high;
    }
    low += faintest;
    if (high < 2 * low || *total <= low || *total >= high)
        return 1;
    float root = eighth_root(low);
    root += (eighth_root(high) - root) * (*total - low) / (high - low);
    root *= root;
    root *= root;
    return 1 + (root * root / *total - 1) * gg_unit_clamp(high / low / 2 - 1);
}

/* With ribbons, the light is also found for a border of one pixel, for soften_edge. */
GG_WIDE_VECTORS static void paint(const void *context, gg_rect shown, gg_colour *rows,
                                  size_t stride, void *scratch)
{
    const gg_light_image *image = context;
    const gg_tones *tones = image->tones;
    gg_rect pixels = gg_rect_expand(shown, image->geometry != NULL);
    size_t area = (size_t)gg_rect_area(pixels);
    size_t floats = (size_t)(count_planes(image) + 1) * area + GG_IRRADIANCE_SLACK;
    float *gloss = memset(scratch, 0, floats * sizeof(float));
    float *light = gloss + area;
    float *totals = (float *)((gg_rgba *)scratch + floats / 4 + 1); /* once ribbons are drawn */
    find_highlights(image, pixels, gloss);
    add_traced_light(image, image->mapping, pixels, light, totals);
    gg_add_haze(&image->haze, tones->focus, image->mapping, pixels, light);
    for (int i = 0; i < image->lamp_count; i++)
        add_flame(image, &image->lamps[i], pixels, light);
    if (image->geometry) {
        memcpy(totals, light, area * sizeof *totals);
        for (int colour = 1; colour < tones->colours; colour++)
            for (size_t i = 0; i < area; i++)
                totals[i] += light[(size_t)colour * area + i];
    }

    float faintest = 8 / tones->gain;
    for (int y = shown.y; y < shown.y + shown.height; y++, rows += stride) {
        size_t at = gg_rect_index(pixels, (gg_point){shown.x, y});
        for (int x = 0; x < shown.width; x++, at++) {
            float gain = 1 + gloss[at];
            if (image->geometry)
                gain *= soften_edge(totals + at, pixels.width, faintest);
            gg_rgba shade = mix_lamps(tones, light + at, area, gain);
            if (tones->has_tints)
                shade = add_tint(tones, shade, light + at, area, gain);
            rows[x] = gg_colour_of(
                shade, image->is_transient ? 0.5F : gg_dither_threshold(shown.x + x, y));
        }
    }
}

gg_image gg_image_of_light(const gg_light_image *image)
{
    size_t scratch = (size_t)(count_planes(image) + 1) * sizeof(float);
    return (gg_image){paint, scratch + (image->geometry ? GG_RIBBON_SCRATCH : 0),
                      .is_opaque = image->tones->shades[0][0][GG_ALPHA] >= 1};
}
