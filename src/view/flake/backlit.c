/* backlit: a flake as a microscope shows it, with coloured lamps behind. Flat ice is clear, and
 * shows the background. A slope bends the line of sight aside, onto a ring of lamps. A steep slope
 * bends it past the lamps, into the dark. */
#include "base/maths.h"
#include "base/random.h"
#include "view/exposure.h"
#include "view/flake/snow.h"

enum { LAMPS = 6 };

typedef struct lighting {
    uint32_t ground[3];    /* the background, from the top down */
    uint32_t lamps[LAMPS]; /* around the ring */
    uint32_t dark;         /* beyond the ring */
} lighting;

/* clang-format off */
static const lighting lightings[] = {
    /* Bright and dark grounds take turns, and so do their hues. */
    {{0x2457C0, 0x9A8CB8, 0xFFBE8E}, {0xFFFBF0, 0xFF9A4C, 0xE0308A, 0x4A3AB8, 0x2CACFF, 0xD0F6FF}, 0x24124C}, /* dawn */
    {{0x030E1C, 0x07303C, 0x12685E}, {0xF0FFE0, 0x90F860, 0x00C8A0, 0x2860E0, 0xA850F0, 0xFFA8E8}, 0x00101A}, /* aurora */
    {{0xFBF6EE, 0xE6EAF2, 0xB9CBE4}, {0xFFD040, 0xFF6A3C, 0xD82890, 0x4838C8, 0x0898E0, 0x30D0A8}, 0x242C68}, /* paper */
    {{0x16030C, 0x4A0A1E, 0x9A2028}, {0xFFF8DC, 0xFFCC58, 0xFF7C28, 0xC01840, 0xFF7090, 0xFFE0B8}, 0x1A020A}, /* garnet */
    {{0x1B4F9E, 0x6C9FD6, 0xD4E8F8}, {0xFFFFFF, 0xFFEECC, 0x4C9CF0, 0x103C94, 0x2478DC, 0xC8EEFF}, 0x081E54}, /* glacier */
    {{0x06070F, 0x0E1226, 0x222A4C}, {0xFFF0D0, 0xFFA030, 0xE04828, 0x2C3CB0, 0x2890FF, 0xA0E0FF}, 0x020208}, /* midnight */
    {{0xFFF0DC, 0xFFB8B0, 0xE8608C}, {0xFFFFFF, 0xFFC830, 0xFF4860, 0x8818A0, 0x5058F0, 0xB8E8FF}, 0x50104C}, /* blush */
    {{0x020A2C, 0x082A7C, 0x0C78C8}, {0xFFFFFF, 0xFFE8C0, 0x60A8FF, 0x1048C8, 0x28C0FF, 0xC8F8FF}, 0x020A30}, /* cobalt */
    {{0x04607C, 0x30B0B4, 0xD0F8E4}, {0xFFFFFF, 0xFFF4B8, 0x30E0C0, 0x064078, 0x1088E0, 0xC8FFFF}, 0x032C48}, /* lagoon */
    {{0x0C0628, 0x301468, 0x8A2C8E}, {0xFFF0FF, 0xFF78C0, 0xFFA040, 0x6030E0, 0x18C0FF, 0xB0FFF8}, 0x0C0428}, /* neon */
    {{0xC4F2E6, 0x9CB8EC, 0x7A62C8}, {0xFFFFFF, 0xFFE0E8, 0xE060D0, 0x3828A8, 0x1098E0, 0xB0FFF0}, 0x1C1660}, /* opal */
    {{0x080604, 0x20140A, 0x5C3810}, {0xFFFCEC, 0xFFD870, 0xF09820, 0xA04808, 0xFFB848, 0xFFF0C0}, 0x0C0602}, /* gold */
};
static const lighting grey =
    {{0xFFFFFF, 0xFFFFFF, 0xFFFFFF}, {0xFFFFFF, 0xD0D0D0, 0x787878, 0x383838, 0x909090, 0xE8E8E8}, 0x000000};
/* clang-format on */

/* The index of refraction of ice for red, green and blue light. The differences are exaggerated,
 * so that edges get coloured fringes. */
static const double indices[] = {1.28, 1.31, 1.35};

typedef struct microscope {
    gg_rgba lamps[LAMPS], dark;
    double turn; /* of the ring */
    double reflectance;
    float gain;
} microscope;

/* The angle in degrees by which a surface of this slope bends a line of sight. */
static double deviation(double slope, double index)
{
    double sine = slope / sqrt(1 + slope * slope) / index;
    return 360 * (gg_rough_turns_of((gg_vector){1, slope}) -
                  gg_rough_turns_of((gg_vector){sqrt(1 - sine * sine), sine}));
}

/* Rises from 0 to 1 around `middle`, partly over a wide range and partly over a narrow one. A lamp
 * has a rim, and the line that the rim draws on the ice stays sharp at any size. */
static double edge(double value, double middle, double wide, double narrow)
{
    return 0.5 * gg_smoothstep(value, middle - wide, middle + wide) +
           0.5 * gg_smoothstep(value, middle - narrow, middle + narrow);
}

static gg_rgba ring_at(const microscope *scope, double turn)
{
    double place = (turn - floor(turn)) * LAMPS;
    int lamp = (int)place % LAMPS;
    return gg_mix_rgba(scope->lamps[lamp], scope->lamps[(lamp + 1) % LAMPS],
                       (float)edge(place - floor(place), 0.5, 0.5, 0.07));
}

/* What is seen along a line of sight that is bent by `degrees` towards `turn`. The ring is
 * twisted, so that a slope changes hue as it steepens. */
static gg_rgba seen_at(const microscope *scope, double turn, double degrees)
{
    gg_rgba lamp = ring_at(scope, turn + scope->turn + degrees * 0.02);
    gg_rgba lit = lamp * scope->gain;
    lit[GG_ALPHA] = 1;
    lit *= (float)edge(degrees, 2.2, 2.2, 0.2);
    /* Steeper still, the surface reflects the far side of the ring. That keeps dark lines thin. */
    double darkness = 0.92 * edge(degrees, 11.5, 3, 0.45);
    gg_rgba reflection = ring_at(scope, turn + scope->turn + 0.5);
    return gg_mix_rgba(gg_mix_rgba(lit, scope->dark, (float)darkness), reflection,
                       (float)(scope->reflectance * edge(degrees, 17, 2, 0.6)));
}

static gg_rgba shade_of_slope(const void *context, double tilt, gg_vector facing)
{
    double slope = gg_slope_of_tilt(tilt);
    gg_rgba shade = {0};
    for (int channel = GG_RED; channel <= GG_BLUE; channel++) {
        gg_rgba seen =
            seen_at(context, gg_rough_turns_of(facing), deviation(slope, indices[channel]));
        shade[channel] = seen[channel];
        shade[GG_ALPHA] = channel == GG_GREEN ? seen[GG_ALPHA] : shade[GG_ALPHA];
    }
    return shade;
}

/* Consecutive seeds go through the lightings in turn. A theme that was asked for, by --theme or by
 * --bg, leaves only the bright ones or only the dark ones. */
static const lighting *choose_lighting(const gg_panel *panel)
{
    size_t index = panel->result->seed % GG_COUNT(lightings);
    if (panel->theme == GG_THEME_MONO)
        return &grey;
    if (panel->style->is_theme_named || panel->style->background.is_set)
        index = index / 2 * 2 + (panel->theme == GG_THEME_DARK);
    return &lightings[index];
}

static void make_backlit(gg_panel *panel, gg_ice_shading *ice)
{
    gg_random random = {panel->result->seed ^ 0x6261636B6C6974U};
    const lighting *light = choose_lighting(panel);
    double lean = gg_random_real(&random, -0.11, 0.11);
    ice->slant = copysign(gg_random_real(&random, 0.012, 0.055), lean);
    bool is_dark = gg_to_oklab(gg_rgb(light->ground[0])).l < 0.3;
    microscope scope = {.reflectance = is_dark ? 0.8 : 0.35,
                        .dark = gg_rgba_of(gg_rgb(light->dark), 1),
                        .turn = gg_random_real(&random, 0.1, 0.4),
                        .gain = (float)gg_exp2(gg_exposure_or(panel, 0) / 2)};
    gg_palette palette = gg_chosen_ice_colours(panel);
    for (int i = 0; i < LAMPS; i++) {
        /* A palette goes down one side of the ring and back up the other. */
        double position = fabs(2.0 * i / LAMPS - 1);
        scope.lamps[i] = gg_rgba_of(
            palette.count ? gg_palette_at(&palette, position) : gg_rgb(light->lamps[i]), 1);
    }
    gg_fill_slopes(ice, shade_of_slope, &scope);

    for (int i = 0; i <= GG_TINT_STEPS; i++)
        ice->tints[i] = gg_rgba_of(gg_rgb(is_dark ? light->lamps[LAMPS - 1] : 0xFFFFFF),
                                   (is_dark ? 0.4 : 1.2) * (0.12 + 0.12 * i / GG_TINT_STEPS));
    ice->rim = scope.dark * (is_dark ? 0 : 0.55F);
    ice->sparkle = is_dark ? 0.55F : 0;
    ice->is_polished = true;
    if (panel->style->background.is_set || light == &grey)
        return;
    gg_gradient ground = {.count = GG_COUNT(light->ground), .lean = lean};
    for (int i = 0; i < ground.count; i++)
        ground.colours[i] = gg_rgb(light->ground[i]);
    const gg_snow_options *snow = gg_view_options(panel, &gg_snow_group);
    panel->gradient = snow->is_seamless ? panel->gradient : ground;
    panel->inks.colours[GG_BACKGROUND] = snow->is_seamless ? ground.colours[1] : (gg_colour){0};
}

static gg_status prepare(gg_panel *panel)
{
    GG_TRY(gg_prepare_snow(panel, make_backlit));
    if (panel->style->words_at == GG_UNSET && panel->avoids_words)
        panel->words_at = GG_AT_BOTTOM;
    return GG_OK;
}

const gg_view gg_backlit_view = {
    "backlit",
    GG_IS_DARK | GG_HAS_BACKGROUND | GG_IS_SLOW_TO_FIT | GG_CAN_MOVE,
    .groups = {&gg_snow_group, &gg_palette_group, &gg_exposure_group},
    .wants = GG_WANTS_SEED,
    .prepare = prepare,
    .fit = gg_fit_snow,
    .draw = gg_draw_snow,
};
