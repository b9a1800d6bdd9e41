/* Ice is lit as in a dark-field photograph. Flat ice is clear. A slope is bright if it faces one of
 * three lamps, and otherwise dark, because it refracts the background away. */
#include "view/flake/ice_shading.h"

#include "base/maths.h"
#include "view/exposure.h"

enum { LAMPS = 3, LEAST_AIR = 12, CHUNK = 240 /* a multiple of every `per_sum` */ };

/* The slope table is not linear. This slope lies 70% of the way from the table's centre to its rim,
 * so gentle slopes get most of the entries. */
static const float steep = 0.46F;
static const float max_height = 3;

typedef struct lighting {
    gg_colour lamps[LAMPS], glint, shadow, thin, thick, sky[2];
    gg_vector towards[LAMPS];
    double strength; /* of the lamps */
    bool adds;       /* true if lamps add light; false if they are painted on like ink */
} lighting;

/* Where each lamp stands, in turns clockwise from the right, and its share of the light. */
static const struct {
    double turn, share;
} lamp_layout[LAMPS] = {{0.64, 1}, {0.965, 0.8}, {0.31, 0.62}};

/* Much like a Gaussian, and half as high at `width` from its middle. */
static double bell(double value, double middle, double width)
{
    double rest = 1 - 0.083 * (value - middle) * (value - middle) / (width * width);
    rest = rest > 0 ? rest * rest * rest * rest : 0;
    return rest * rest;
}

static gg_rgba blend_lamp(const lighting *light, gg_rgba under, gg_colour colour, double amount)
{
    if (!light->adds)
        return gg_rgba_over(under, gg_rgba_of(colour, 1), (float)fmin(amount, 1));
    gg_rgba lit = under + gg_rgba_of(colour, 1) * (float)amount;
    lit[GG_ALPHA] = under[GG_ALPHA] + (1 - under[GG_ALPHA]) * (float)fmin(amount * 0.8, 1);
    return lit;
}

static gg_rgba shade_of_slope(const void *context, double tilt, gg_vector facing)
{
    const lighting *light = context;
    gg_rgba shade =
        gg_rgba_of(light->shadow, 0.92 * gg_smoothstep(tilt, 0.22, 0.6) * fmin(light->strength, 1));
    double broad = 1.12 * gg_smoothstep(tilt, -0.04, 0.8) * (1 - 0.6 * bell(tilt, 0.56, 0.05));
    double glint = 1.3 * (bell(tilt, 0.68, 0.06) + 0.3 * bell(tilt, 0.42, 0.035));
    for (int lamp = 0; lamp < LAMPS; lamp++) {
        double toward = gg_dot(facing, light->towards[lamp]);
        if (toward <= 0)
            continue;
        double share = lamp_layout[lamp].share * light->strength;
        double square = toward * toward;
        double tenth = square * square * square * square * square;
        shade = blend_lamp(light, shade, light->lamps[lamp],
                           share * broad * square * (0.4 + 0.6 * toward));
        shade =
            blend_lamp(light, shade, light->glint, share * share * glint * tenth * tenth * square);
    }
    return shade;
}

double gg_slope_of_tilt(double tilt)
{
    return steep * tilt * tilt / fmax(1 - tilt * tilt, 1e-3);
}

void gg_fill_slopes(gg_ice_shading *ice, gg_slope_fn *shade, const void *context)
{
    gg_vector axis = gg_unit_vector(ice->turn);
    GG_EACH_POINT (at, ((gg_rect){0, 0, GG_SLOPE_STEPS + 1, GG_SLOPE_STEPS + 1})) {
        gg_vector uphill = {2.0 * at.x / GG_SLOPE_STEPS - 1, 2.0 * at.y / GG_SLOPE_STEPS - 1};
        double tilt = gg_length_of(uphill) + 1e-9;
        gg_vector facing = {-uphill.x / tilt, -uphill.y / tilt};
        ice->slopes[at.y][at.x] = shade(context, tilt, gg_turned_by(facing, axis));
    }
}

static void light_slopes(gg_ice_shading *ice, lighting light)
{
    for (int lamp = 0; lamp < LAMPS; lamp++)
        light.towards[lamp] = gg_unit_vector(lamp_layout[lamp].turn);
    gg_fill_slopes(ice, shade_of_slope, &light);
}

/* A colour's hue at another lightness, with at most a given chroma. */
static gg_colour adjust(gg_colour colour, double lightness, double most_chroma)
{
    gg_oklab original = gg_to_oklab(colour);
    double share =
        fmin(1, most_chroma / (gg_length_of((gg_vector){original.a, original.b}) + 1e-9));
    return gg_from_oklab((gg_oklab){lightness, original.a * share, original.b * share});
}

gg_palette gg_chosen_ice_colours(const gg_panel *panel)
{
    const gg_style *style = panel->style;
    if (panel->paint['x'] != GG_UNSET)
        return (gg_palette){{panel->inks.colours[panel->paint['x']]}, .count = 1};
    if (style->foreground.is_set && style->palette.count == 0)
        return (gg_palette){{style->foreground.colour}, .count = 1};
    return style->palette;
}

static lighting lighting_of(const gg_panel *panel)
{
    bool is_mono = panel->theme == GG_THEME_MONO;
    gg_palette palette = gg_chosen_ice_colours(panel);
    if (palette.count == 0)
        gg_parse_palette(is_mono ? "808080" : "2F6BE0,8C94FF,3CB8FF,C8ECFF", false, &palette);
    gg_colour deep = gg_palette_at(&palette, palette.is_named ? 0.2 : 0);
    gg_colour hues[LAMPS] = {gg_palette_at(&palette, palette.is_named ? 0.85 : 1),
                             gg_palette_at(&palette, 0.667),
                             gg_palette_at(&palette, palette.is_named ? 0.4 : 0.333)};
    if (panel->theme == GG_THEME_DARK)
        return (lighting){.lamps = {adjust(hues[0], 0.92, 0.09), adjust(hues[1], 0.8, 0.14),
                                    adjust(hues[2], 0.76, 0.13)},
                          .glint = gg_rgb(0xFFFFFF),
                          .shadow = adjust(deep, 0.1, 0.03),
                          .thin = adjust(deep, 0.5, 0.13),
                          .thick = adjust(hues[1], 0.7, 0.1),
                          .sky = {adjust(deep, 0.27, 0.075), adjust(deep, 0.125, 0.04)},
                          .adds = true};
    return (lighting){.lamps = {adjust(hues[0], 0.99, 0.02), adjust(hues[1], 0.74, 0.14),
                                adjust(hues[2], 0.66, 0.15)},
                      .glint = gg_rgb(0xFFFFFF),
                      .shadow = adjust(deep, 0.33, 0.12),
                      .thin = adjust(hues[1], 0.9, 0.06),
                      .thick = adjust(deep, 0.7, 0.12),
                      .sky = {gg_rgb(0xFFFFFF), adjust(deep, is_mono ? 1 : 0.92, 0.028)}};
}

void gg_make_ice(gg_panel *panel, gg_ice_shading *ice)
{
    lighting light = lighting_of(panel);
    /* The shades are sRGB, in which twice the light is about 1.4 times the value. */
    double gain = light.strength = gg_exp2(gg_exposure_or(panel, 0) / 2);
    light_slopes(ice, light);
    for (int i = 0; i <= GG_TINT_STEPS; i++) {
        double depth = gg_smoothstep(i, GG_TINT_STEPS * 0.3, GG_TINT_STEPS);
        ice->tints[i] = gg_rgba_of(gg_mix(light.thin, light.thick, depth),
                                   fmin((0.14 + 0.2 * depth) * (light.adds ? gain : 1 / gain), 1));
    }
    ice->rim = light.adds ? gg_rgba_of(light.lamps[0], fmin(0.72 * gain, 1))
                          : gg_rgba_of(light.shadow, 0.85);
    ice->haze = gg_rgba_of(light.thin, light.adds ? fmin(0.13 * gain, 0.5) : 0);
    ice->sparkle = light.adds ? 1 : 0;
    gg_colour *background = &panel->inks.colours[GG_BACKGROUND];
    bool is_chosen = panel->style->background.is_set;
    /* Among other panels the background is flat, or each panel would show as a separate tile. */
    if (panel->has_neighbours && panel->backdrop[0] == 0)
        light.sky[0] = light.sky[1] = gg_mix(light.sky[0], light.sky[1], 0.6);
    for (int i = 0; i < 2; i++)
        ice->sky[i] = gg_rgba_of(is_chosen ? *background : light.sky[i], 1);
    if (!is_chosen)
        *background = light.sky[1];
}

void gg_make_frosted(gg_panel *panel, gg_ice_shading *ice)
{
    gg_colour white = gg_rgb(0xFFFFFF);
    gg_ramp ramp = panel->scale.ramp;
    light_slopes(ice, (lighting){{white, white, white}, white, gg_rgb(0), .strength = 0.4});
    for (int i = 0; i <= GG_TINT_STEPS; i++)
        ice->tints[i] = gg_rgba_of(
            panel->inks
                .colours[gg_painted(panel, 'x', gg_ramp_ink(ramp, (double)i / GG_TINT_STEPS))],
            1);
    ice->tints_by_age = true;
    ice->sky[0] = ice->sky[1] = gg_rgba_of(panel->inks.colours[GG_BACKGROUND], 1);
}

/* Where each of a run of facets is found in the tables of shades, and how much of it shows. */
typedef struct lookups {
    float x[CHUNK], y[CHUNK], tint[CHUNK], rim[CHUNK], cover[CHUNK];
} lookups;

/* How fast the outline and the bright rim change, for each cell of distance from the edge. */
typedef struct steepness {
    float outline, rim;
} steepness;

/* This arithmetic is kept apart from reading the tables, so that it vectorises. */
static inline void find_lookups(const gg_facet *facets, int count, bool tints_by_age,
                                steepness sharpness, lookups *restrict found)
{

    for (int i = 0; i < count; i++) {
        gg_facet facet = facets[i];
        float slope = sqrtf(facet.slope_x * facet.slope_x + facet.slope_y * facet.slope_y);
        float shrink = GG_SLOPE_STEPS / 2.0F / (sqrtf(slope * (slope + steep)) + 1e-3F);
        found->x[i] = GG_SLOPE_STEPS / 2.0F + facet.slope_x * shrink;
        found->y[i] = GG_SLOPE_STEPS / 2.0F + facet.slope_y * shrink;
        found->tint[i] =
            gg_unit_clamp(tints_by_age ? facet.age : facet.height / max_height) * GG_TINT_STEPS;
        found->rim[i] = gg_unit_clamp(1.3F - 2.0F * facet.edge * sharpness.rim);
        found->cover[i] = gg_unit_clamp(facet.edge * sharpness.outline + 0.5F);
    }
}

static inline gg_rgba look_up(const gg_ice_shading *ice, const lookups *found, int i)
{
    gg_point entry = {(int)found->x[i], (int)found->y[i]};
    const gg_rgba *above = &ice->slopes[entry.y][entry.x];
    const gg_rgba *below = &ice->slopes[entry.y + 1][entry.x];
    float right = found->x[i] - (float)entry.x;
    gg_rgba lit = gg_mix_rgba(gg_mix_rgba(above[0], above[1], right),
                              gg_mix_rgba(below[0], below[1], right), found->y[i] - (float)entry.y);
    gg_rgba body = gg_rgba_over(ice->tints[(int)found->tint[i]], lit, 1);
    return found->rim[i] > 0 ? gg_rgba_over(body, ice->rim, found->rim[i]) : body;
}

GG_WIDE_VECTORS static void shade_facets(const gg_ice_shading *ice, const gg_facet *facets,
                                         int count, steepness sharpness, int per_sum, float weight,
                                         gg_rgba *sums)
{
    lookups found;
    find_lookups(facets, count, ice->tints_by_age, sharpness, &found);
    for (int i = 0; i < count; sums++) {
        gg_rgba sum = *sums;
        for (int past = gg_min(i + per_sum, count); i < past; i++)
            if (found.cover[i] > 0)
                sum += look_up(ice, &found, i) * (found.cover[i] * weight);
        *sums = sum;
    }
}

void gg_shade_relief(const gg_ice_shading *ice, const gg_relief *relief, gg_probe probe,
                     double footprint, int per_sum, float weight, gg_rgba *sums)
{
    steepness sharpness = {(float)(1 / fmin(footprint, 2 * relief->detail)),
                           (float)(1 / relief->detail)};
    for (int done = 0; done < probe.count; done += CHUNK) {
        gg_facet facets[CHUNK];
        int count = gg_min(CHUNK, probe.count - done);
        relief->sample(
            relief->context,
            (gg_probe){probe.origin, probe.step, probe.first + done, count, !ice->tints_by_age},
            facets);
        /* Much of a flake's circle is air, which needs no shading. */
        float nearest = -0.5F / sharpness.outline;
        for (int first = 0, past = 0; first < count; first = past) {
            while (first < count && facets[first].edge <= nearest)
                first++;
            if (first == count)
                break;
            past = first + 1;
            for (int air = 0; past < count && air < LEAST_AIR; past++)
                air = facets[past].edge <= nearest ? air + 1 : 0;
            first -= first % per_sum;
            past = gg_min((past + per_sum - 1) / per_sum * per_sum, count);
            shade_facets(ice, facets + first, past - first, sharpness, per_sum, weight,
                         sums + (done + first) / per_sum);
        }
    }
}
