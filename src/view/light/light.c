/* light: the room as it would look if its candles shone in all directions. */
#include "base/limits.h"
#include "base/maths.h"
#include "command/room/room.h"
#include "figure/drawing.h"
#include "view/exposure.h"
#include "view/light/lamps.h"
#include "view/light/light_image.h"
#include "view/room/bare.h"
#include "view/terrain.h"

/* A picture that is over LARGE_SIDE pixels long gets a haze that is twice as fine. */
enum { PREVIEW_SIDE = 160, LARGE_SIDE = 1000, LEAST_LINE_SCALE = 3 };

static const char shades[] = " .,:;o%&8";

typedef struct light_options {
    double wall_reflectance, spread;
} light_options;

#define FIELD(member) offsetof(light_options, member)

/* clang-format off */
static const gg_option rows[] = {
    {"wall-reflectance", "R", &gg_real_value, FIELD(wall_reflectance), GG_TOPIC_PICTURE,
     "the share of light that the outer walls reflect (default 0.1)",
     .most = 1, .needs = "not-data"},
    {"spread", "DEGREES", &gg_real_value, FIELD(spread), GG_TOPIC_PICTURE,
     "widen each ray into a fan of this angle (default 45, which fills the circle)",
     .least = 0.1, .most = 45, .needs = "not-data"},
};
/* clang-format on */

static const light_options defaults = {.wall_reflectance = 0.1, .spread = 45};
static const gg_option_group light_group = GG_OPTION_GROUP(rows, defaults);

typedef struct lit_room {
    gg_obstacles obstacles;
    gg_optics optics;
    gg_elements elements; /* of the options and of the layout */
    gg_geometry geometry;
    gg_outlines outlines;
    gg_lamps lamps;
    gg_vector *travels;   /* of each lamp, in an animation */
    gg_light_image still; /* the lamps at rest; each drawing sets its own `mapping` */
    gg_tones tones;
    gg_exposure exposure;
    gg_ink mirror, wall, block, glass, body, black;
    gg_ramp text_ramps[GG_MAX_LAMP_COLOURS];
} lit_room;

static void declare_inks(gg_panel *panel, lit_room *lit)
{
    gg_colour line = gg_role_colour(panel->style, panel->theme, GG_ROLE_WALL);
    bool is_dimmed = lit->tones.adds && !panel->style->foreground.is_set;
    gg_colour faint = line;
    faint.a = is_dimmed ? 72 : line.a;
    lit->wall = gg_intern_ink(&panel->inks, faint);
    faint.a = is_dimmed ? 95 : line.a * 2 / 3;
    lit->glass = gg_intern_ink(&panel->inks, faint);
    lit->body = gg_intern_ink(
        &panel->inks, (gg_colour){panel->theme == GG_THEME_MONO ? 128 : 90, 128,
                                  panel->theme == GG_THEME_MONO ? 128 : 255, line.a ? 14 : 0});
    lit->black = gg_intern_ink(&panel->inks, (gg_colour){2, 2, 6, line.a ? 235 : 0});
    /* In artwork, a mirror shows only by the light that it catches. */
    bool is_artwork = gg_is_bare(panel) && panel->style->medium < GG_MEDIUM_BLOCKS;
    faint.a = is_dimmed ? 110 : line.a;
    if (is_dimmed && is_artwork)
        faint.a = 0;
    lit->mirror = gg_intern_ink(&panel->inks, faint);
    faint.a = panel->style->foreground.is_set ? line.a : 150;
    if (is_dimmed)
        faint.a = gg_is_bare(panel) ? 14 : 40;
    lit->block = gg_intern_ink(&panel->inks, faint);
    for (int i = 0; i < lit->tones.colours && panel->style->medium == GG_MEDIUM_TEXT; i++) {
        gg_palette ramp = lit->tones.ramps[i];
        /* gg_declare_ramp trims the ends of a named palette where they would be invisible. */
        ramp.is_named = true;
        lit->text_ramps[i] = gg_declare_ramp(panel, &ramp, sizeof shades - 1, (gg_colour){0});
    }
}

/* Gathers the elements of the options and of the layout, and adds their colours to the lamps'. */
static gg_status gather_elements(gg_panel *panel, lit_room *lit)
{
    const gg_element_options *given = gg_view_options(panel, &gg_element_group);
    const gg_elements *lists[] = {&given->elements,
                                  &gg_as_room(panel->result)->composition.elements};
    gg_elements *all = &lit->elements;
    for (size_t list = 0; list < GG_COUNT(lists); list++) {
        for (size_t i = 0; i < lists[list]->count; i++) {
            gg_element element = lists[list]->items[i];
            if (element.modifiers.colour[0])
                element.modifiers.tint =
                    1 + gg_add_lamp_colour(panel, &lit->lamps, element.modifiers.colour);
            GG_TRY(GG_PUSH(&panel->pool, all, element));
        }
    }
    return GG_OK;
}

static gg_status check(gg_panel *panel, gg_report *report)
{
    const gg_element_options *given = gg_view_options(panel, &gg_element_group);
    int images = 0;
    for (size_t i = 0; i < given->elements.count; i++)
        if (given->elements.items[i].kind == GG_IMAGE && ++images > GG_MAX_IMAGES)
            return GG_FAIL(report, GG_TOO_LARGE, GG_AT_STATEMENT(given->elements.items[i].position),
                           "too many shapes are images; %d would fit", GG_MAX_IMAGES);
    return GG_OK;
}

static gg_status prepare(gg_panel *panel)
{
    const light_options *options = gg_view_options(panel, &light_group);
    const gg_element_options *given = gg_view_options(panel, &gg_element_group);
    const gg_lit_room *room = gg_as_room(panel->result);
    lit_room *lit = panel->state;
    GG_TRY(gg_find_obstacles(panel->result, &panel->pool, &lit->obstacles));
    GG_TRY(gg_find_lamps(panel, &panel->pool, &lit->lamps));
    GG_TRY(gather_elements(panel, lit));
    lit->tones.adds = lit->lamps.adds;
    lit->optics =
        (gg_optics){.mirror_reflectance = room->fading.reflectance,
                    .wall_reflectance = options->wall_reflectance,
                    .spread = options->spread,
                    .dispersion = given->dispersion != GG_UNSET ? given->dispersion
                                                                : room->composition.dispersion,
                    .is_coarse = panel->style->animates && panel->style->medium >= GG_MEDIUM_BLOCKS,
                    .is_draft = panel->style->is_draft};
    if (panel->theme == GG_THEME_MONO)
        lit->optics.dispersion = 0;
    lit->still = (gg_light_image){
        .obstacles = &lit->obstacles,
        .tones = &lit->tones,
        .lamps = lit->lamps.items,
        .lamp_count = lit->lamps.count,
        .flame = 0.35 * fmax(options->spread / 45, 0.02),
        .hides_outer_wall = gg_is_bare(panel),
        .has_glints =
            lit->tones.adds && gg_role_colour(panel->style, panel->theme, GG_ROLE_WALL).a > 0};
    for (; lit->tones.colours < lit->lamps.colours; lit->tones.colours++)
        lit->tones.ramps[lit->tones.colours] = gg_light_ramp(
            gg_lamp_palette(panel, &lit->lamps, lit->tones.colours), panel->theme, lit->tones.adds);
    if (panel->theme == GG_THEME_DARK && !panel->style->background.is_set)
        panel->inks.colours[GG_BACKGROUND] = gg_rgb(0x04040C);
    declare_inks(panel, lit);

    panel->loops = panel->bleeds = true;
    panel->is_smooth =
        panel->page->size[0] > 0 ||
        (gg_is_half_blocks(panel) && panel->page->screen[0] > 0 && panel->artwork.can_be_cropped);
    panel->covers = panel->artwork.can_be_cropped && panel->page->fit == GG_UNSET;
    /* The cells of a hidden wall would only leave a dark border around the canvas. */
    gg_rect inside = gg_rect_expand(panel->window, -1);
    if (gg_is_bare(panel) && panel->is_smooth && !panel->is_cropped && inside.width > 0 &&
        inside.height > 0)
        panel->window = inside;
    return GG_OK;
}

/* If there are elements, or a lamp is aimed, makes the geometry that ribbons are traced in. */
static gg_status place_elements(gg_panel *panel, lit_room *lit, gg_report *report)
{
    const gg_elements *all = &lit->elements;
    size_t points = 0;
    for (size_t i = 0; i < all->count; i++) {
        gg_element *element = &all->items[i];
        if (points <= GG_MAX_ELEMENT_POINTS && all->count <= GG_MAX_ELEMENTS)
            GG_TRY(gg_trace_element(element, panel->style->font, &panel->pool, report));
        points += element->count;
        lit->tones.has_tints |= element->is_glass && lit->optics.dispersion > 0;
    }
    if (all->count == 0 && !lit->lamps.is_any_aimed)
        return GG_OK;
    if (all->count > GG_MAX_ELEMENTS || points > GG_MAX_ELEMENT_POINTS)
        return GG_FAIL(report, GG_TOO_LARGE, GG_AT_OPTION("glass mirror"),
                       "--glass and --mirror have %zu shapes and %zu points; %d shapes and %d "
                       "points would fit",
                       all->count, points, GG_MAX_ELEMENTS, GG_MAX_ELEMENT_POINTS);
    if (gg_rect_area(lit->obstacles.bounds) > GG_MAX_OPTICS_CELLS)
        return GG_FAIL(report, GG_TOO_LARGE, GG_AT_OPTION("candle"),
                       "the room is too large for an aimed candle; %d cells would fit",
                       GG_MAX_OPTICS_CELLS);
    lit->still.geometry = &lit->geometry;
    lit->still.outlines = &lit->outlines;
    for (int i = 0; i < lit->tones.colours; i++) {
        gg_palette palette = gg_lamp_palette(panel, &lit->lamps, i);
        gg_make_spectrum(gg_typical_colour(&palette), &lit->tones.spectra[i]);
    }
    GG_TRY(gg_make_geometry(&lit->obstacles, all, &panel->pool, &lit->geometry));
    return gg_trace_outlines(&lit->geometry, &panel->pool, &lit->outlines);
}

/* Traces the light, and makes a small picture of it, for the exposure and then for the haze. Wedges
 * are exact and several times faster than ribbons, but need every mirror to lie along the grid. */
static gg_status trace(const gg_panel *panel, gg_light_image *image, double scale, gg_pool *pool,
                       const gg_report *report)
{
    const lit_room *lit = panel->state;
    if (!image->geometry)
        return gg_trace_wedges(image->obstacles, image->lamps, image->lamp_count, lit->optics, pool,
                               &image->wedges, report);
    GG_TRY(gg_trace_ribbons(image->geometry, image->lamps, image->lamp_count, lit->optics, scale,
                            pool, &image->ribbons, report));
    GG_TRY(gg_group_ribbons(&image->ribbons, pool, &image->groups));
    if (image != &lit->still && !lit->tones.adds)
        return GG_OK; /* a frame needs no exposure, and light on paper has no haze */
    bool is_large = scale * gg_max(panel->window.width, panel->window.height) > LARGE_SIDE;
    return gg_preview_light(image, panel->window,
                            PREVIEW_SIDE << (is_large && !lit->optics.is_draft), pool,
                            &image->haze);
}

/* Light on paper has no haze. */
static gg_status make_haze(const lit_room *lit, gg_light_image *image, gg_pool *pool)
{
    image->haze.count = lit->tones.adds ? image->haze.count : 0;
    return gg_blur_haze(&image->haze, pool);
}

/* Measures a preview, averaged down to PREVIEW_SIDE. So the exposure depends on the window, but not
 * on the size of the picture. Glass and mirrors focus the light more as they grow, so that a speck
 * of either changes nothing. */
static gg_status meter(gg_panel *panel, lit_room *lit)
{
    gg_light_planes preview = lit->still.haze;
    if (!lit->still.geometry)
        GG_TRY(gg_preview_light(&lit->still, panel->window, PREVIEW_SIDE, &panel->pool, &preview));
    int block = gg_max(preview.pixels.width, preview.pixels.height) / PREVIEW_SIDE; /* 1 or 2 */
    gg_rect means = {0, 0, (preview.pixels.width + block - 1) / block,
                     (preview.pixels.height + block - 1) / block};
    size_t count = (size_t)gg_rect_area(means);
    float *samples = NULL;
    GG_TRY(GG_ALLOCATE(&panel->pool, samples, 2 * count));
    const float *light = preview.planes;
    for (int colour = 0; colour < lit->tones.colours; colour++)
        GG_EACH_POINT (at, preview.pixels)
            samples[gg_rect_index(means, (gg_point){at.x >> (block - 1), at.y >> (block - 1)})] +=
                *light++ / (float)(block * block);
    double side = gg_max(panel->window.width, panel->window.height);
    double focus = lit->lamps.is_any_aimed ? 1 : fmin(2 * lit->outlines.length / side, 1);
    lit->exposure = gg_meter(samples, count, lit->lamps.unit, focus);
    gg_pool_release(&panel->pool, samples);
    if (!lit->still.geometry)
        gg_pool_release(&panel->pool, preview.planes);
    return GG_OK;
}

static void expose(const gg_panel *panel, lit_room *lit)
{
    double stops = gg_exposure_or(panel, gg_as_room(panel->result)->composition.exposure);
    gg_expose(&lit->tones, &lit->exposure, stops + gg_log2(lit->lamps.unit),
              panel->inks.colours[GG_BACKGROUND]);
}

static gg_status fit(gg_panel *panel, const gg_viewport *viewport, gg_report *report)
{
    lit_room *lit = panel->state;
    const gg_light_image *still = &lit->still;
    if (lit->lamps.candles > GG_MAX_LAMPS)
        return GG_FAIL(
            report, GG_TOO_LARGE, NULL,
            "the room has too many candles for the light view; %d would fit, or --view glow",
            GG_MAX_LAMPS);
    if (lit->lamps.has_too_many_colours)
        return GG_FAIL(report, GG_TOO_LARGE, GG_AT_OPTION("candle"),
                       "candles and shapes have too many colours for the light view; %d would fit, "
                       "or --view glow",
                       GG_MAX_LAMP_COLOURS);
    GG_TRY(place_elements(panel, lit, report));
    GG_TRY(trace(panel, &lit->still, viewport->scale, &panel->pool, report));
    bool loses_light = still->geometry ? still->ribbons.lost > 0.05
                                       : isfinite(still->wedges.reach) || still->wedges.lost > 0.02;
    /* Light is meant to be trapped in glass, in letters and in what a layout composed. */
    bool can_be_helped = gg_as_room(panel->result)->composition.elements.count == 0 &&
                         (lit->outlines.mirrors.contours > 0 || lit->elements.count == 0);
    for (size_t i = 0; i < lit->elements.count; i++)
        can_be_helped &= !lit->elements.items[i].words;
    if (loses_light && can_be_helped && !lit->optics.is_draft && !lit->optics.is_coarse)
        gg_note(report, GG_AT_OPTION("reflectance"),
                "there is too much light to follow it all, so the faintest is left out; a lower "
                "--reflectance leaves less to follow");
    GG_TRY(GG_ALLOCATE(&panel->pool, lit->travels, lit->lamps.count));
    for (int i = 0; i < lit->lamps.count && panel->style->animates; i++)
        lit->travels[i] = gg_plan_travel(&lit->lamps.items[i], i, &lit->obstacles, still->geometry);
    if (panel->model)
        lit->exposure = ((const lit_room *)panel->model->state)->exposure;
    else
        GG_TRY(meter(panel, lit));
    expose(panel, lit);
    return make_haze(lit, &lit->still, &panel->pool);
}

/* All frames get the mean exposure of the sample, or they would flicker. */
static void match_frames(gg_panel *panels, int count)
{
    gg_exposure mean = {.focus = 0};
    int lit_count = 0;
    for (int i = 0; i < count; i++)
        lit_count += panels[i].view == panels->view;
    for (int i = 0; i < count; i++)
        if (panels[i].view == panels->view)
            gg_add_exposure(&mean, &((const lit_room *)panels[i].state)->exposure, 1.0 / lit_count);
    for (int i = 0; i < count; i++) {
        if (panels[i].view == panels->view) {
            ((lit_room *)panels[i].state)->exposure = mean;
            expose(&panels[i], panels[i].state);
        }
    }
}

static gg_status move_lamps(const gg_drawing *drawing, gg_light_image *image)
{
    const lit_room *lit = drawing->panel->state;
    gg_lamp *lamps = NULL;
    GG_TRY(GG_ALLOCATE(&drawing->scene->pool, lamps, image->lamp_count));
    for (int i = 0; i < image->lamp_count; i++)
        lamps[i] = gg_lamp_at_moment(lit->lamps.items[i], lit->travels[i], drawing->moment);
    image->lamps = lamps;
    GG_TRY(trace(drawing->panel, image, drawing->viewport.scale, &drawing->scene->pool, NULL));
    return make_haze(lit, image, &drawing->scene->pool);
}

/* Whether a cell is solid rock that touches no floor. Such rock is not drawn, like the outside, so
 * that a map shows only its walls. */
static bool is_buried(const gg_obstacles *obstacles, gg_point cell)
{
    for (gg_heading heading = GG_N; heading <= GG_STILL; heading++)
        if (gg_obstacle_at(obstacles, gg_step(cell, heading)) < GG_OBSTACLE_BLOCK)
            return false;
    return true;
}

static double line_width(const lit_room *lit, double scale)
{
    return fmax(scale * (lit->tones.adds ? 0.035 : 0.07), 1);
}

static void draw_obstacle(const void *context, gg_point cell, const gg_pen *pen)
{
    const gg_panel *panel = ((const gg_drawing *)context)->panel;
    const lit_room *lit = panel->state;
    unsigned obstacle = gg_obstacle_at(&lit->obstacles, cell);
    if (!obstacle || obstacle == GG_OBSTACLE_OUTSIDE || is_buried(&lit->obstacles, cell) ||
        (gg_rect_contains(panel->window, cell) && gg_is_hidden_wall(panel, cell)))
        return;
    gg_ink line = obstacle & GG_OBSTACLE_OUTER ? lit->wall : lit->mirror;
    gg_ink ink = gg_painted(panel, gg_result_symbol(panel->result, cell),
                            obstacle & GG_OBSTACLE_BLOCK ? lit->block : line);
    gg_box box = gg_whole_cell(pen, cell);
    if (obstacle & GG_OBSTACLE_BLOCK)
        gg_fill_box(pen, ink, box.low, box.high);
    gg_vector centre = gg_to_canvas(&pen->transform, (gg_vector){cell.x + 0.5, cell.y + 0.5});
    for (gg_heading heading = GG_N; heading <= GG_NW; heading++) {
        gg_point dir = gg_offset(gg_shown_heading(&pen->transform, heading));
        if (obstacle & GG_BIT(heading))
            gg_stroke(pen, ink, centre, gg_along(centre, (gg_vector){dir.x, dir.y}, pen->scale / 2),
                      line_width(lit, pen->scale));
    }
}

static void draw_key(const void *context, gg_point cell, const gg_pen *pen)
{
    const gg_panel *panel = ((const gg_drawing *)context)->panel;
    if (gg_tile_at(panel->result, cell).kind == GG_TILE_CANDLE)
        gg_disc(pen, panel->ink[GG_ROLE_TEXT], gg_cell_centre(pen, cell, 0), pen->scale * 0.5);
    draw_obstacle(context, cell, pen);
}

/* ---- Text output. The drawing's state holds an ink for each cell of the window. ---- */

static void colour_cells(const void *context, gg_span span, gg_ink *row)
{
    const gg_drawing *drawing = context;
    const gg_ink *inks = drawing->state;
    memcpy(row, inks + gg_rect_index(drawing->viewport.window, span.from), (size_t)span.count);
}

static gg_ink ink_of_floor(const lit_room *lit, const float *light, size_t stride)
{
    float total = 0;
    size_t strongest = 0;
    for (size_t colour = 0; colour < (size_t)lit->tones.colours; colour++) {
        total += light[colour * stride];
        strongest = light[colour * stride] > light[strongest * stride] ? colour : strongest;
    }
    return gg_ramp_ink(lit->text_ramps[strongest],
                       lit->tones.tones[gg_tone_step(&lit->tones, total)] * 1.15);
}

static gg_status draw_as_text(gg_drawing *drawing, const gg_light_image *image)
{
    const gg_panel *panel = drawing->panel;
    const lit_room *lit = panel->state;
    gg_rect window = drawing->viewport.window;
    size_t area = (size_t)gg_rect_area(window);
    gg_ink *inks = drawing->state = gg_pool_alloc(&drawing->scene->pool, area, sizeof *inks);
    float *light = NULL;
    if (!inks)
        return GG_NO_MEMORY;
    GG_TRY(
        gg_sample_light(image, (gg_pixel_map){{0, 0}, 1}, window, &drawing->scene->pool, &light));
    GG_EACH_POINT (cell, window) {
        gg_ink ink =
            gg_obstacle_at(&lit->obstacles, cell) ? lit->mirror : ink_of_floor(lit, light, area);
        if (gg_tile_at(panel->result, cell).kind == GG_TILE_CANDLE)
            ink = gg_ramp_ink(lit->text_ramps[0], 1);
        *inks++ = gg_painted(panel, gg_result_symbol(panel->result, cell), ink);
        light++;
    }
    drawing->line_character = gg_line_character;
    return gg_add_cells(drawing, colour_cells);
}

static uint32_t character_at(const gg_drawing *drawing, gg_point cell)
{
    const lit_room *lit = drawing->panel->state;
    if (gg_tile_at(drawing->panel->result, cell).kind != GG_TILE_FLOOR)
        return '\0';
    gg_ink ink = gg_cell_ink(drawing, cell);
    gg_ramp ramp = lit->text_ramps[0];
    return ink < ramp.first ? 0 : (uint32_t)shades[(ink - ramp.first) % ramp.count];
}

static gg_status draw(gg_drawing *drawing)
{
    const lit_room *lit = drawing->panel->state;
    const gg_viewport *viewport = &drawing->viewport;
    gg_light_image *image = NULL;
    GG_TRY(GG_ALLOCATE(&drawing->scene->pool, image, 1));
    *image = lit->still;
    image->is_transient = drawing->scene->is_transient;
    image->mapping = (gg_pixel_map){gg_along((gg_vector){viewport->origin.x, viewport->origin.y},
                                             (gg_vector){viewport->window.x, viewport->window.y},
                                             -viewport->scale),
                                    viewport->scale};
    if (drawing->moment > 0 && drawing->moment < 1)
        GG_TRY(move_lamps(drawing, image));
    if (drawing->scene->medium == GG_MEDIUM_TEXT)
        return draw_as_text(drawing, image);
    gg_add_image(drawing, viewport->area, image, gg_image_of_light(image));
    GG_TRY(gg_add_outline(drawing, &lit->outlines.bodies, lit->body, 0));
    GG_TRY(gg_add_outline(drawing, &lit->outlines.black, lit->black, 0));
    double width = line_width(lit, viewport->scale);
    GG_TRY(gg_add_outline(drawing, &lit->outlines.glass, lit->glass, width));
    GG_TRY(gg_add_outline(drawing, &lit->outlines.mirrors,
                          gg_is_bare(drawing->panel) && lit->tones.adds ? lit->glass : lit->mirror,
                          width));
    if (viewport->scale >= LEAST_LINE_SCALE)
        gg_add_cell_marks(drawing, draw_obstacle, GG_OF_WALL);
    gg_add_glyphs(drawing);
    drawing->draw_cell = draw_key;
    return GG_OK;
}

static gg_status name_colours(const gg_panel *panel, gg_pool *pool, gg_colour_name **names)
{
    gg_lamps lamps = {0};
    GG_TRY(gg_find_lamps(panel, pool, &lamps));
    GG_TRY(GG_ALLOCATE(pool, *names, lamps.count));
    for (int i = 0; i < lamps.count; i++)
        (*names)[i] = lamps.names[lamps.items[i].colour];
    return GG_OK;
}

const gg_view gg_light_view = {
    "light",
    GG_IS_DARK | GG_HAS_BACKGROUND | GG_PLAYS_IN_BLOCKS | GG_IS_SLOW_TO_FIT | GG_HAS_TEXT_FORM |
        GG_CAN_MOVE,
    .groups = {&light_group, &gg_exposure_group, &gg_element_group, &gg_bare_group,
               &gg_palette_group, &gg_reflectance_group},
    .state_size = sizeof(lit_room),
    .check = check,
    .prepare = prepare,
    .fit = fit,
    .match_frames = match_frames,
    .draw = draw,
    .name_colours = name_colours,
    .character_at = character_at,
};
