#include "view/flake/sprite.h"

#include "base/maths.h"

enum { POINTS_PER_SIDE = 2, HAZE_LEVEL = 3, SAMPLES_PER_TEXEL = 2, MOST_GAP = 16 };

/* Light above this blooms. */
static const float bloom_threshold = 0.42F;

static gg_status allocate(gg_plane *plane, int side, gg_pool *pool)
{
    plane->side = side;
    return GG_ALLOCATE(pool, plane->shades, side * side);
}

/* Samples a plane with a quadratic spline filter, so that no texel grid shows however much the
 * plane is enlarged. */
static inline gg_rgba sample_at(const gg_plane *plane, gg_vector at)
{
    float x = (float)((at.x + 1) / 2 * plane->side);
    float y = (float)((at.y + 1) / 2 * plane->side);
    if (!(x >= 1 && y >= 1 && x < (float)plane->side - 1 && y < (float)plane->side - 1))
        return (gg_rgba){0};
    float across[3];
    float down[3];
    gg_spline_weights(x - (float)(int)x - 0.5F, across);
    gg_spline_weights(y - (float)(int)y - 0.5F, down);
    const gg_rgba *row = plane->shades + (ptrdiff_t)((int)y - 1) * plane->side + (int)x - 1;
    gg_rgba sum = {0};
    for (int j = 0; j < 3; j++, row += plane->side)
        sum += (row[0] * across[0] + row[1] * across[1] + row[2] * across[2]) * down[j];
    return sum;
}

static gg_vector texel_centre(const gg_plane *plane, gg_point at)
{
    return (gg_vector){(2 * at.x + 1.0) / plane->side - 1, (2 * at.y + 1.0) / plane->side - 1};
}

/* Makes the next mip level, at half the size. Each level fades out towards a circular rim, so that
 * even the smallest looks round and not square. */
static gg_status downsample(const gg_plane *from, gg_plane *to, gg_pool *pool)
{
    GG_TRY(allocate(to, from->side / 2, pool));
    gg_rect whole = {0, 0, to->side, to->side};
    GG_EACH_POINT (at, whole) {
        gg_vector middle = texel_centre(to, at);
        double from_rim = (1 - gg_length_of(middle)) * to->side / 2;
        to->shades[gg_rect_index(whole, at)] =
            sample_at(from, middle) * (float)gg_smoothstep(from_rim, 1.4, 2.6);
    }
    return GG_OK;
}

static gg_status make_bloom(gg_sprite *sprite, const gg_ice_shading *ice, gg_pool *pool)
{
    const gg_plane *full = &sprite->levels[0];
    gg_plane bright = {0};
    gg_plane glints[2] = {{0}};
    GG_TRY(allocate(&bright, full->side, pool));
    for (int i = 0; i < full->side * full->side; i++)
        bright.shades[i] =
            full->shades[i] * (float)gg_clamp(full->shades[i][GG_GREEN] - bloom_threshold, 0, 1);
    GG_TRY(downsample(&bright, &glints[0], pool));
    GG_TRY(downsample(&glints[0], &glints[1], pool));
    gg_rect whole = {0, 0, glints[0].side, glints[0].side};
    GG_EACH_POINT (at, whole) {
        gg_vector middle = texel_centre(&glints[0], at);
        gg_rgba *shade = &glints[0].shades[gg_rect_index(whole, at)];
        *shade = (*shade + sample_at(&glints[1], middle) * 2) * ice->sparkle +
                 ice->haze * sample_at(&sprite->levels[HAZE_LEVEL], middle)[GG_ALPHA];
        (*shade)[GG_ALPHA] = 0;
    }
    sprite->bloom = glints[0];
    gg_pool_release(pool, bright.shades);
    gg_pool_release(pool, glints[1].shades);
    return GG_OK;
}

gg_status gg_make_sprite(gg_sprite *sprite, const gg_ice_shading *ice, gg_pool *pool)
{
    const gg_relief *relief = &sprite->relief;
    GG_TRY(allocate(&sprite->levels[0], GG_SPRITE_SIDE, pool));
    int points = GG_SPRITE_SIDE * POINTS_PER_SIDE;
    double pitch = 2 * GG_SPRITE_REACH * relief->radius / points;
    gg_vector corner = gg_along(relief->centre, (gg_vector){pitch, pitch}, -(points - 1) / 2.0);
    for (int y = 0; y < points; y++)
        gg_shade_relief(
            ice, relief,
            (gg_probe){{corner.x, corner.y + y * pitch}, {pitch, 0}, 0, .count = points}, pitch,
            POINTS_PER_SIDE, 1.0F / (POINTS_PER_SIDE * POINTS_PER_SIDE),
            sprite->levels[0].shades + (ptrdiff_t)(y / POINTS_PER_SIDE) * GG_SPRITE_SIDE);
    for (int level = 1; level < GG_SPRITE_LEVELS; level++)
        GG_TRY(downsample(&sprite->levels[level - 1], &sprite->levels[level], pool));
    return ice->sparkle > 0 ? make_bloom(sprite, ice, pool) : GG_OK;
}

void gg_blend_plane(const gg_plane *plane, gg_probe probe, float opacity, gg_rgba *row)
{
    /* A plane that is much enlarged is so smooth that it is sampled only at every few points, with
     * straight lines between. The points are counted from the probe's origin, not from `first`, so
     * a pixel's value does not depend on where the row begins. */
    double texels_per_point = (fabs(probe.step.x) + fabs(probe.step.y)) * plane->side / 2;
    int gap = (int)gg_clamp(1 / (SAMPLES_PER_TEXEL * texels_per_point), 1, MOST_GAP);
    int past = probe.first + probe.count;
    int from = probe.first - probe.first % gap;
    gg_rgba left = sample_at(plane, gg_along(probe.origin, probe.step, from));
    for (; from < past; from += gap) {
        gg_rgba right = sample_at(plane, gg_along(probe.origin, probe.step, from + gap));
        gg_rgba rise = (right - left) * (1 / (float)gap);
        for (int i = gg_max(from, probe.first); i < gg_min(from + gap, past); i++, row++)
            *row = gg_rgba_over(*row, left + rise * (float)(i - from), opacity);
        left = right;
    }
}
