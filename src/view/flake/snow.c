#include "view/flake/snow.h"

#include "base/limits.h"
#include "base/maths.h"
#include "base/workers.h"
#include "view/flake/shape.h"
#include "view/flake/snowfall.h"
#include "view/flake/sprite.h"

#include <string.h>

enum { MOST_POINTS_PER_SIDE = 4, KINDS = 1 + GG_COMPANIONS };

/* clang-format off */
static const gg_option snow_rows[] = {
    {"scatter", "N", &gg_integer_value, offsetof(gg_snow_options, flakes), GG_TOPIC_PICTURE,
     "fill the canvas with N flakes, up to 10000", "With `--animate` the flakes fall in a loop. As text, it "
     "fills the terminal, or 80 by 24 characters.",
     .least = 1, .most = GG_MAX_FLAKES, .wants = GG_WANTS_COMPANIONS | GG_WANTS_SEED,
     .needs = "not-data !--crop !--axes !--gridlines !--key !--cell-size !--fit !--square"},
    {"seamless", NULL, &gg_switch_value, offsetof(gg_snow_options, is_seamless), GG_TOPIC_PICTURE,
     "make a --scatter picture tile seamlessly",
     .needs = "picture flat-ground --scatter !--margin !--title !--legend"},
    {"rotate", "DEGREES", &gg_real_value, offsetof(gg_snow_options, degrees), GG_TOPIC_PICTURE,
     "turn the flake clockwise", .least = -3600, .most = 3600,
     .needs = "picture !--scatter !--axes !--gridlines !--contours"},
};
/* clang-format on */

static const gg_snow_options defaults = {.degrees = NAN};
const gg_option_group gg_snow_group = GG_OPTION_GROUP(snow_rows, defaults);

typedef struct snow {
    gg_ice_shading ice;
    gg_snow_options options;
    gg_sprite sprites[KINDS]; /* this member and those below are only for a snowfall */
    gg_sky sky;
    gg_flake *flakes;
} snow;

/* A flake on the canvas. */
typedef struct placed {
    const gg_sprite *sprite;
    gg_vector centre, axis; /* `axis` is the cosine and sine of the rotation */
    double radius;
    float opacity;
    int level; /* the sprite's mip level, or -1 to shade the relief directly */
} placed;

typedef struct picture {
    const snow *state;
    gg_rect bounds, clip; /* `bounds` is the background's area; flakes are cut to `clip` */
    placed *flakes;       /* sorted back to front */
    size_t count;
    bool is_transient;
} picture;

gg_status gg_prepare_snow(gg_panel *panel, void (*shade)(gg_panel *panel, gg_ice_shading *ice))
{
    snow *state = panel->state = gg_pool_alloc(&panel->pool, 1, sizeof *state);
    if (!state)
        return GG_NO_MEMORY;
    state->options = *(const gg_snow_options *)gg_view_options(panel, &gg_snow_group);
    panel->is_smooth = true;
    panel->avoids_words = state->options.flakes == 0 && !panel->is_cropped && !panel->style->flips;
    panel->moments = INT64_MAX;
    if (state->options.flakes > 0) {
        panel->loops = true;
        panel->backdrop[0] = panel->style->animates ? 720 : 1800;
        panel->backdrop[1] = panel->backdrop[0] * 2 / 3;
    }
    if (!isnan(state->options.degrees)) {
        panel->has_no_cells = true;
        state->ice.turn = state->options.degrees / 360;
    }
    shade(panel, &state->ice);
    return GG_OK;
}

static gg_status make_sprite(const gg_panel *panel, const gg_result *result, double moment,
                             gg_pool *pool, gg_sprite *sprite)
{
    const gg_ice_shading *ice = &((const snow *)panel->state)->ice;
    GG_TRY(gg_relief_of(result, panel->style->shape, ice->is_polished ? GG_POLISHED : 0, moment,
                        pool, &sprite->relief));
    return gg_make_sprite(sprite, ice, pool);
}

typedef struct sprite_batch {
    const gg_panel *panel;
    gg_pool pools[KINDS];
} sprite_batch;

static gg_status sprite_task(void *context, gg_task task)
{
    sprite_batch *batch = context;
    const gg_result *result = batch->panel->result;
    GG_TRY(gg_progress(task.report, "shading", task.index, KINDS));
    return make_sprite(batch->panel, task.index ? result->companions[task.index - 1] : result, 1,
                       &batch->pools[task.index],
                       &((snow *)batch->panel->state)->sprites[task.index]);
}

static gg_status make_sprites(gg_panel *panel, int count, gg_report *report)
{
    sprite_batch batch = {.panel = panel};
    gg_status status =
        gg_run_tasks((gg_tasks){count, report->threads, .work = sprite_task, .context = &batch,
                                .report = report, .stage = "shading"});
    for (int i = 0; i < count; i++)
        if (gg_pool_adopt(&panel->pool, &batch.pools[i]) != GG_OK)
            status = GG_NO_MEMORY;
    return status;
}

static void note_coarseness(const gg_panel *panel, const gg_viewport *viewport, gg_report *report)
{
    enum { COARSE_SCALE = 8, LARGE_SIDE = 2500 };
    if (panel->result->type == GG_CRYSTAL_RESULT && panel->result->operand < GG_MAX_RADIUS / 2 &&
        viewport->scale > COARSE_SCALE && viewport->area.width > LARGE_SIDE)
        gg_note(report, GG_AT_OPTION("radius"),
                "at this size the ice looks soft up close; a larger radius, as in 'crystal %d', is "
                "sharper, but is another crystal",
                (int)gg_clamp(ceil((double)panel->result->operand * viewport->scale / 500) * 100,
                              100, GG_MAX_RADIUS));
}

gg_status gg_fit_snow(gg_panel *panel, const gg_viewport *viewport, gg_report *report)
{
    snow *state = panel->state;
    int count = state->options.flakes;
    if (count == 0) {
        if (!state->ice.is_polished)
            note_coarseness(panel, viewport, report);
        return GG_OK;
    }
    GG_TRY(make_sprites(panel, gg_min(count, KINDS), report));
    GG_TRY(GG_ALLOCATE(&panel->pool, state->flakes, count));
    gg_rect area = viewport->area;
    gg_rect words = {panel->words.x - area.x, panel->words.y - area.y, panel->words.width,
                     panel->words.height};
    state->sky = gg_make_sky((gg_vector){area.width, area.height}, words,
                             state->options.is_seamless, panel->style->animates);
    gg_scatter_flakes(&state->sky, panel->result->seed, state->flakes, count);
    return GG_OK;
}

/* The sample points for a row of pixels, `per_pixel` to each pixel, in a flake's rotated
 * coordinates. The origin is the flake's centre, and one unit is `unit` pixels. */
static gg_probe probe_of(const placed *flake, gg_span pixels, double y, int per_pixel, double unit)
{
    gg_vector step = {flake->axis.x / unit, -flake->axis.y / unit};
    gg_vector origin = gg_along((gg_vector){0, 0}, step, 0.5 / per_pixel - flake->centre.x);
    origin = gg_along(origin, (gg_vector){-step.y, step.x}, y - flake->centre.y);
    return (gg_probe){origin,
                      {step.x / per_pixel, step.y / per_pixel},
                      pixels.from.x * per_pixel,
                      .count = pixels.count * per_pixel};
}

/* Shades a span directly from the flake's relief, supersampled enough to catch the finest
 * glints. */
static void shade_span(const gg_ice_shading *ice, const placed *flake, gg_span pixels, gg_rgba *row,
                       gg_rgba *shades)
{
    const gg_relief *relief = &flake->sprite->relief;
    double scale = flake->radius / relief->radius;
    int side = (int)gg_clamp(ceil(2.2 / (scale * relief->detail)), 1, MOST_POINTS_PER_SIDE);
    memset(shades, 0, (size_t)pixels.count * sizeof *shades);
    for (int line = 0; line < side; line++) {
        gg_probe probe = probe_of(flake, pixels, pixels.from.y + (line + 0.5) / side, side, scale);
        probe.origin = gg_along(probe.origin, relief->centre, 1);
        gg_shade_relief(ice, relief, probe, 1 / (scale * side), side, 1 / (float)(side * side),
                        shades);
    }
    for (int i = 0; i < pixels.count; i++)
        row[i] = gg_rgba_over(row[i], shades[i], flake->opacity);
}

/* The part of a row within a distance of a flake's centre. */
static gg_span chord(const placed *flake, double reach, gg_rect within, int y)
{
    double down = y + 0.5 - flake->centre.y;
    double half = sqrt(fmax(reach * reach - down * down, 0));
    int left = (int)gg_clamp(flake->centre.x - half, within.x, within.x + within.width);
    int right = (int)gg_clamp(ceil(flake->centre.x + half), left, within.x + within.width);
    return (gg_span){{left, y}, half > 0 ? right - left : 0};
}

static void paint_flake(const picture *image, const placed *flake, gg_rect pixels, gg_rgba *shades,
                        gg_rgba *spare)
{
    gg_rect within = gg_rect_intersect(pixels, image->clip);
    double reach = flake->radius * GG_SPRITE_REACH;
    const gg_sprite *sprite = flake->sprite;
    int bottom = (int)gg_clamp(ceil(flake->centre.y + reach), within.y, within.y + within.height);
    for (int y = (int)gg_clamp(flake->centre.y - reach, within.y, bottom); y < bottom; y++) {
        gg_span wide = chord(flake, reach, within, y);
        gg_probe probe = probe_of(flake, wide, y + 0.5, 1, reach);
        gg_rgba *row = shades + gg_rect_index(pixels, wide.from);
        if (flake->level >= 0) {
            gg_blend_plane(&sprite->levels[flake->level], probe, flake->opacity, row);
        } else {
            gg_span span = chord(flake, flake->radius + 1, within, y);
            shade_span(&image->state->ice, flake, span, shades + gg_rect_index(pixels, span.from),
                       spare);
        }
        if (sprite->bloom.shades)
            gg_blend_plane(&sprite->bloom, probe, flake->opacity, row);
    }
}

/* Fills in the background, which is brightest a little above the middle. With --seamless the
 * background is flat, so that tiles match where they meet. */
static inline void paint_sky(const picture *image, gg_rect pixels, gg_rgba *shades,
                             float *brightness)
{
    const gg_rgba *sky = image->state->ice.sky;
    gg_rgba middle = sky[0];
    gg_rgba edge = sky[1];
    bool is_flat = image->state->options.is_seamless;
    gg_rect bounds = image->bounds;
    if (sky[0][GG_ALPHA] < 1) { /* the scene's own background shows through */
        memset(shades, 0, (size_t)gg_rect_area(pixels) * sizeof *shades);
        return;
    }
    for (int y = pixels.y; y < pixels.y + pixels.height; y++) {
        float down = (float)((y - bounds.y + 0.5) / bounds.height - 0.42);
        for (int x = 0; x < pixels.width; x++) {
            float across = ((float)(pixels.x + x - bounds.x) + 0.5F) / (float)bounds.width - 0.5F;
            float near = 1 / (1 + 2.6F * (across * across + down * down));
            brightness[x] = is_flat ? 0.6F : near * near * near;
        }
        for (int x = 0; x < pixels.width; x++)
            *shades++ = gg_mix_rgba(edge, middle, brightness[x]);
    }
}

GG_WIDE_VECTORS static void paint(const void *context, gg_rect pixels, gg_colour *rows,
                                  size_t stride, void *scratch)
{
    const picture *image = context;
    gg_rgba *shades = scratch;
    paint_sky(image, pixels, shades, (float *)(shades + gg_rect_area(pixels)));
    for (size_t i = 0; i < image->count; i++)
        paint_flake(image, &image->flakes[i], pixels, shades, shades + gg_rect_area(pixels));
    bool no_dither =
        image->is_transient || image->state->ice.tints_by_age || image->state->options.is_seamless;
    for (int y = 0; y < pixels.height; y++, rows += stride, shades += pixels.width)
        gg_pack_shades(shades, (gg_span){{pixels.x, pixels.y + y}, pixels.width},
                       image->state->ice.sky[0][GG_ALPHA] >= 1, !no_dither, rows);
}

static placed place_flake(const gg_sprite *sprite, gg_flake flake)
{
    placed placing = {.sprite = sprite,
                      .centre = flake.centre,
                      .axis = gg_unit_vector(flake.turn),
                      .radius = flake.radius,
                      .opacity = (float)flake.opacity,
                      .level = -1};
    double texel = 2 * GG_SPRITE_REACH * flake.radius / GG_SPRITE_SIDE;
    while (placing.level + 1 < GG_SPRITE_LEVELS &&
           ldexp(texel, placing.level + 1) <= fmax(flake.blur * 2.6, 0.7))
        placing.level++;
    return placing;
}

/* Places the flakes for one frame. If the sky repeats, each flake also has copies one period away.
 * Only the copies that overlap the canvas are kept. */
static gg_status place_snowfall(const gg_drawing *drawing, picture *image)
{
    const snow *state = image->state;
    gg_vector period = state->sky.period;
    gg_rect copies = {-(period.x > 0), -(period.y > 0), period.x > 0 ? 3 : 1, period.y > 0 ? 3 : 1};
    image->clip = drawing->viewport.area;
    size_t capacity = 0;
    for (int i = state->options.flakes; i-- > 0;) {
        gg_flake flake = gg_flake_at(&state->sky, state->flakes[i], drawing->moment);
        placed placing = place_flake(&state->sprites[i % KINDS], flake);
        double reach = flake.radius * GG_SPRITE_REACH;
        GG_EACH_POINT (copy, copies) {
            gg_vector at = {flake.centre.x + copy.x * period.x, flake.centre.y + copy.y * period.y};
            if (reach <= 0 || at.x < -reach || at.y < -reach || at.x > state->sky.size.x + reach ||
                at.y > state->sky.size.y + reach)
                continue;

            placing.centre = (gg_vector){image->clip.x + at.x, image->clip.y + at.y};
            GG_TRY(
                GG_APPEND(&drawing->scene->pool, image->flakes, image->count, capacity, placing));
        }
    }
    return GG_OK;
}

/* Shrinks a flake, and moves it up or down, until it is clear of --text at the top or bottom. */
static void make_room_for_words(const gg_panel *panel, gg_rect bounds, gg_flake *flake)
{
    double top = fmax(flake->centre.y - flake->radius, bounds.y);
    double bottom = fmin(flake->centre.y + flake->radius, bounds.y + bounds.height);
    double margin = bounds.height * 0.04;
    if (panel->words_at == GG_AT_BOTTOM && bottom > panel->words.y) {
        top = fmax(top - (bottom - panel->words.y), fmin(top, bounds.y + margin));
        bottom = panel->words.y;
    } else if (panel->words_at == GG_AT_TOP && top < panel->words.y + panel->words.height) {
        double overlap = panel->words.y + panel->words.height - top;
        bottom = fmin(bottom + overlap, fmax(bottom, bounds.y + bounds.height - margin));
        top += overlap;
    } else {
        return;
    }
    flake->centre.y = (top + bottom) / 2;
    flake->radius = gg_clamp((bottom - top) / 2, flake->radius / 4, flake->radius);
}

/* A flake may leave its cells only if nothing refers to them. One that is turned is made small
 * enough to stay in its square at any angle. */
static void pose_flake(const gg_drawing *drawing, gg_flake *flake)
{
    const gg_panel *panel = drawing->panel;
    const snow *state = panel->state;
    bool is_rotated = !isnan(state->options.degrees);
    flake->turn = state->ice.turn;
    if (panel->refers_to_cells || panel->is_cropped)
        return;
    flake->turn = is_rotated ? flake->turn : state->ice.slant;
    gg_rect grid = panel->result->grid.bounds;
    if (is_rotated || flake->turn != 0)
        flake->radius =
            fmin(flake->radius, gg_max(grid.width, grid.height) * drawing->viewport.scale / 2);
    if (panel->set_words && panel->avoids_words)
        make_room_for_words(
            panel, panel->has_neighbours ? drawing->viewport.area : drawing->viewport.bounds,
            flake);
}

static gg_status place_alone(const gg_drawing *drawing, picture *image)
{
    const gg_viewport *viewport = &drawing->viewport;
    gg_sprite *sprite = NULL;
    GG_TRY(GG_ALLOCATE(&drawing->scene->pool, sprite, 1));
    GG_TRY(GG_ALLOCATE(&drawing->scene->pool, image->flakes, 1));
    GG_TRY(make_sprite(drawing->panel, drawing->panel->result, drawing->moment,
                       &drawing->scene->pool, sprite));
    gg_vector cells = {sprite->relief.centre.x - viewport->window.x,
                       sprite->relief.centre.y - viewport->window.y};
    gg_flake flake = {
        gg_along((gg_vector){viewport->origin.x, viewport->origin.y}, cells, viewport->scale),
        sprite->relief.radius * viewport->scale, .opacity = 1};
    pose_flake(drawing, &flake);
    image->flakes[image->count++] = place_flake(sprite, flake);
    return GG_OK;
}

gg_status gg_draw_snow(gg_drawing *drawing)
{
    const snow *state = drawing->panel->state;
    picture *image = NULL;
    GG_TRY(GG_ALLOCATE(&drawing->scene->pool, image, 1));
    const gg_viewport *viewport = &drawing->viewport;
    *image = (picture){.state = state,
                       .bounds = gg_image_pixels(viewport, viewport->bounds),
                       .clip = gg_image_pixels(viewport, viewport->clip),
                       .is_transient = drawing->scene->is_transient};
    GG_TRY((state->options.flakes > 0 ? place_snowfall : place_alone)(drawing, image));
    gg_add_image(drawing, viewport->bounds, image,
                 (gg_image){paint, sizeof(gg_rgba), .is_opaque = state->ice.sky[0][GG_ALPHA] >= 1});
    return GG_OK;
}
