#include "view/light/light_image.h"

#include "view/light/develop.h"

#include "base/maths.h"

/* The radii, in cells, of the highlight along a surface and of the glow around a flame. */
static const double gloss_reach = 0.42;
static const double flame_reach = 0.9;

static int count_planes(const gg_light_image *image)
{
    return image->tones->colours + (image->tones->has_tints ? GG_TINT_PLANES : 0);
}

/* Only ribbons need the scratch. */
static void add_traced_light(const gg_light_image *image, gg_pixel_map mapping, gg_rect pixels,
                             float *planes, void *scratch)
{
    if (image->geometry)
        gg_add_ribbons(&image->groups, image->tones->spectra, image->tones->colours, mapping,
                       pixels, planes, scratch);
    else
        gg_add_irradiance(&image->wedges, mapping, pixels, planes);
}

gg_status gg_sample_light(const gg_light_image *image, gg_pixel_map mapping, gg_rect pixels,
                          gg_pool *pool, float **planes)
{
    GG_TRY(GG_ALLOCATE(pool, *planes,
                       gg_rect_area(pixels) * count_planes(image) + GG_IRRADIANCE_SLACK));
    size_t padded_area = image->geometry ? (size_t)gg_rect_area(gg_rect_expand(pixels, 1)) : 0;
    void *scratch = gg_pool_take(pool, padded_area, gg_ribbon_scratch(&image->groups));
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

/* With ribbons, the light is also found for a border of one pixel, so that edges can be softened.
 */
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
    memcpy(totals, light, area * sizeof *totals);
    for (int colour = 1; colour < tones->colours; colour++)
        for (size_t i = 0; i < area; i++)
            totals[i] += light[(size_t)colour * area + i];

    for (int y = shown.y; y < shown.y + shown.height; y++, rows += stride) {
        size_t at = gg_rect_index(pixels, (gg_point){shown.x, y});
        gg_lit_row row = {.light = light + at,
                          .plane_size = area,
                          .totals = totals + at,
                          .gloss = gloss + at,
                          .stride = image->geometry ? pixels.width : 0,
                          .pixels = {{shown.x, y}, shown.width},
                          .is_dithered = !image->is_transient};
        gg_develop(tones, row, rows);
    }
}

gg_image gg_image_of_light(const gg_light_image *image)
{
    size_t scratch = (size_t)(count_planes(image) + 1) * sizeof(float);
    return (gg_image){
        paint, scratch + (image->geometry ? gg_ribbon_scratch(&image->groups) : sizeof(float)),
        .is_opaque = image->tones->shades[0][0][GG_ALPHA] >= 1};
}
