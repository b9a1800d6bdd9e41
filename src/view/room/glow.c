/* glow: rays as light, in a colour for each candle, fading with their energy. */
#include "base/maths.h"
#include "base/random.h"
#include "view/room/bare.h"
#include "view/room/beams.h"
#include "view/terrain.h"

#include <math.h>

enum { LEAST_LINE_SCALE = 3, MOST_HUES = 6, MARGIN_CELLS = 24 };

/* Light fainter than this is not drawn. */
static const double min_energy = 0.02;

typedef struct glow_totals {
    const gg_panel *panel;
    double longest; /* the greatest distance at which light is visible */
    double total;   /* energy times length, over all rays */
    int64_t candles;
    uint64_t hash; /* a hash of the candles' positions */
    gg_ink wall, mirror;
    gg_ramp hues;
    gg_ink *inks; /* for each candle, in reading order */
} glow_totals;

typedef struct glow_drawing {
    const gg_drawing *drawing;
    gg_pen pen;
    double front, core, exposure;
    unsigned first_ray; /* the heading bit of the ray that also draws the candle's flame */
} glow_drawing;

static double energy_at(const gg_result *result, const gg_stretch *stretch, double steps)
{
    return gg_energy_at(gg_as_room(result)->fading, stretch, steps);
}

static gg_status measure_stretch(void *context, const gg_stretch *stretch)
{
    glow_totals *glow = context;
    double energy = energy_at(glow->panel->result, stretch, stretch->steps / 2.0);
    glow->total += energy * stretch->steps * gg_step_length(stretch->heading);
    if (energy > 4 * min_energy)
        glow->longest = fmax(glow->longest, gg_distance_at(stretch, stretch->steps));
    if (stretch->candle_index == glow->candles) {
        glow->candles++;
        glow->hash =
            glow->hash * 8191 + (uint64_t)stretch->candle.x * 131 + (uint64_t)stretch->candle.y;
    }
    return GG_OK;
}

/* With no --palette, each room has one of several sets of hues that go together. */
static void declare_hues(gg_panel *panel, glow_totals *glow)
{
    static const char *const dark[] = {
        "FF4F9E,FFA238,3CC8FF,8E6BFF,4DF0A8,FF6B4A", "33D6FF,FF5FB8,8F7BFF,FFC24D,4DF0A8,FF6B4A",
        "FF9A30,2FD9C7,FF5A6E,6F8BFF,B8F04D,E86BFF", "4DF0A8,4D9BFF,D96BFF,FFC24D,FF5A8A,3CE0F0",
        "FF7A3C,B45CFF,FF4F8B,3CC8FF,FFD24D,4DF0A8",
    };
    gg_random choice = {panel->is_frame ? 0 : glow->hash};
    const char *hues =
        panel->theme == GG_THEME_MONO ? "000000" : "D81B70,E88A00,0A7FD0,6A3FD8,00946B,E0482A";
    if (panel->theme == GG_THEME_DARK)
        hues = dark[gg_random_below(&choice, GG_COUNT(dark))];
    gg_palette palette = gg_choose_palette(panel, hues);
    int count = palette.count;
    /* Spread a named palette over the candles, stopping short of its white end. */
    if (palette.is_named) {
        count = glow->candles < MOST_HUES && !panel->is_frame ? (int)glow->candles : MOST_HUES;
        gg_palette ramp = palette;
        palette = (gg_palette){.count = count};
        for (int i = 0; i < count; i++)
            palette.stops[i] = gg_palette_at(&ramp, count > 1 ? 0.3 + 0.5 * i / (count - 1) : 0.6);
    }
    glow->hues = gg_declare_ramp(panel, &palette, count, (gg_colour){0});
}

/* Candles with no colour of their own take the hues in turn. */
static gg_status colour_candles(gg_panel *panel, glow_totals *glow)
{
    const gg_room *room = gg_room_of(panel);
    GG_TRY(GG_ALLOCATE(&panel->pool, glow->inks, glow->candles));
    int64_t index = 0;
    GG_EACH_POINT (cell, room->bounds) {
        if (gg_cell_at(room, cell) != GG_CELL_CANDLE)
            continue;
        const char *typed =
            gg_candle_colour(gg_find_candle(panel->result, cell), panel->style->palette.count > 0);
        gg_ink ink = (gg_ink)(glow->hues.first + index % glow->hues.count);
        gg_palette single;
        if (typed && gg_parse_palette(typed, panel->theme == GG_THEME_DARK, &single))
            ink = gg_intern_ink(&panel->inks, gg_typical_colour(&single));
        glow->inks[index++] = gg_painted(panel, *gg_grid_cell(&panel->result->grid, cell), ink);
    }
    return GG_OK;
}

static gg_status prepare(gg_panel *panel)
{
    glow_totals *glow = panel->state;
    glow->panel = panel;
    GG_TRY(gg_room_each_stretch(gg_room_of(panel), measure_stretch, glow));
    panel->bleeds = true;
    panel->covers = panel->artwork.fits_canvas && panel->page->fit == GG_UNSET;

    bool is_dark = panel->theme == GG_THEME_DARK;
    if (is_dark && !panel->style->background.is_set)
        panel->inks.colours[GG_BACKGROUND] = gg_rgb(0x070812);
    /* Walls are drawn dim, so that the light stands out. */
    gg_colour paper = gg_rgb(is_dark ? 0x070812 : 0xFFFFFF);
    gg_colour wall = gg_role_colour(panel->style, panel->theme, GG_ROLE_WALL);
    bool is_chosen = panel->style->foreground.is_set;
    glow->wall =
        gg_intern_ink(&panel->inks, is_chosen ? wall : gg_mix(paper, wall, is_dark ? 0.3 : 0.35));
    glow->mirror = gg_intern_ink(&panel->inks, is_chosen ? wall : gg_mix(paper, wall, 0.95));
    declare_hues(panel, glow);
    return colour_candles(panel, glow);
}

static void draw_beam(const glow_drawing *glow, gg_ink ink, gg_vector from, gg_vector to,
                      double core, const double power[2])
{
    gg_mark beam = gg_make_mark(GG_MARK_BEAM, ink, from, to, core);
    for (int end = 0; end < 2; end++)
        beam.glow[end] = (float)sqrt(sqrt(power[end] * glow->exposure));
    gg_put_mark(&glow->pen, beam);
}

static gg_status draw_stretch(void *context, const gg_stretch *stretch)
{
    const glow_drawing *glow = context;
    const gg_panel *panel = glow->drawing->panel;
    const gg_result *result = panel->result;
    gg_rect near = gg_rect_expand(glow->drawing->viewport.window, MARGIN_CELLS);
    gg_ink ink = ((const glow_totals *)panel->state)->inks[stretch->candle_index];
    double width = glow->pen.prints ? 1 : 0;
    if (stretch->reflections == 0 && GG_BIT(stretch->first_heading) == glow->first_ray &&
        gg_rect_contains(near, stretch->candle)) {
        gg_vector flame = gg_cell_centre(&glow->pen, stretch->candle, width);
        draw_beam(glow, ink, flame, flame, glow->core * 4, (const double[]){3, 3});
    }
    gg_portion part =
        gg_visible_portion(stretch, gg_whole_portion(result, stretch), near, glow->front);
    if (part.last <= part.first || energy_at(result, stretch, part.first) < min_energy)
        return GG_OK;
    /* The energy is squared, because the tone curve and the eye both flatten differences. */
    double first = energy_at(result, stretch, part.first);
    double last = energy_at(result, stretch, part.last);
    draw_beam(glow, ink, gg_stretch_point(&glow->pen, stretch, part.first, width),
              gg_stretch_point(&glow->pen, stretch, part.last, width), glow->core,
              (const double[]){first * first, last * last});
    return GG_OK;
}

/* A mirror beside lit floor is drawn brighter than the walls and the mirrors in the dark. */
static bool is_lit_mirror(const gg_room *room, gg_point cell)
{
    bool is_lit = false;
    for (gg_heading heading = GG_N; heading <= GG_NW; heading++) {
        gg_point before = gg_step(cell, gg_turn(heading, 4));
        is_lit |= (gg_room_headings(room, before) & GG_BIT(heading)) ||
                  gg_cell_at(room, before) == GG_CELL_CANDLE;
    }
    return is_lit && !gg_touches_outside(room, cell);
}

static void draw_wall(const void *context, gg_point cell, const gg_pen *pen)
{
    const gg_panel *panel = ((const gg_drawing *)context)->panel;
    const glow_totals *glow = panel->state;
    if (!gg_is_line(gg_tile_at(panel->result, cell)) || gg_is_hidden_wall(panel, cell))
        return;
    gg_ink ink = is_lit_mirror(gg_room_of(panel), cell) ? glow->mirror : glow->wall;
    gg_draw_joined(panel->result, cell,
                   gg_painted(panel, gg_result_symbol(panel->result, cell), ink),
                   gg_pen_width(pen, 0.08), pen);
}

/* Colours the flat cells. Floor is found by the kind of cell and not by its symbol, because dark
 * floor prints as '@', and --wall may make '@' a wall too. */
static void fill_walls(const void *context, gg_span span, gg_ink *row)
{
    const gg_drawing *drawing = context;
    const gg_result *result = drawing->panel->result;
    gg_result_fill(result, span, drawing->fill, row);
    for (int i = 0; i < span.count; i++) {
        gg_point at = {span.from.x + i, span.from.y};
        if (gg_cell_at(gg_as_room(result)->room, at) == GG_CELL_FLOOR)
            row[i] = gg_painted(drawing->panel, *gg_grid_cell(&result->grid, at), GG_BACKGROUND);
        else if (row[i] != GG_BACKGROUND && gg_is_hidden_wall(drawing->panel, at))
            row[i] = GG_BACKGROUND;
    }
}

static void draw_key(const void *context, gg_point cell, const gg_pen *pen)
{
    const gg_panel *panel = ((const gg_drawing *)context)->panel;
    if (gg_cell_at(gg_room_of(panel), cell) == GG_CELL_CANDLE)
        gg_disc(pen, ((const glow_totals *)panel->state)->inks[0], gg_cell_centre(pen, cell, 0),
                pen->scale * 0.6);
    draw_wall(context, cell, pen);
}

static gg_status draw(gg_drawing *drawing)
{
    const gg_panel *panel = drawing->panel;
    const gg_result *result = panel->result;
    const glow_totals *totals = panel->state;
    gg_colour background = panel->inks.colours[GG_BACKGROUND];
    bool is_additive =
        background.a == GG_OPAQUE ? gg_is_dark(background) : panel->theme == GG_THEME_DARK;
    drawing->has_lines = drawing->viewport.scale >= LEAST_LINE_SCALE;
    GG_TRY(gg_add_cells(drawing, fill_walls));
    drawing->cells->cells.wall_ink = totals->wall;
    for (size_t symbol = 0; symbol < result->grid.glyph_count; symbol++) {
        gg_tile_kind kind = result->terrain.tiles[symbol].kind;
        if (kind == GG_TILE_SOLID ||
            (gg_is_line(result->terrain.tiles[symbol]) && !drawing->has_lines))
            drawing->fill[symbol] = gg_painted(panel, (gg_symbol)symbol, totals->wall);
    }

    /* The exposure falls as the beams cover more of the room, so that a crowded room is not
     * overexposed. */
    double core =
        fmax(fmin(drawing->viewport.scale * 0.13,
                  gg_max(drawing->viewport.bounds.width, drawing->viewport.bounds.height) / 170.0),
             gg_is_half_blocks(drawing->panel) ? 0.6 : 1);
    double coverage =
        totals->total / (double)gg_rect_area(result->grid.bounds) * core / drawing->viewport.scale;
    unsigned rays = gg_drawn_headings(panel);
    gg_layer *layer = gg_add_base(drawing, GG_LAYER_GLOW, GG_OF_RAY);
    layer->glow = (gg_glow_layer){.halo = core * 2.6, .is_additive = is_additive};
    glow_drawing glow = {.drawing = drawing,
                         .pen = gg_layer_pen(layer),
                         .front = gg_front_at(drawing->moment, totals->longest),
                         .core = core,
                         .exposure = fmin(1, sqrt(0.05 / (coverage + 1e-9))),
                         .first_ray = rays & -rays};
    GG_TRY(gg_each_drawn_stretch(panel, draw_stretch, &glow));
    if (drawing->has_lines) {
        gg_add_cell_marks(drawing, draw_wall, GG_OF_WALL);
        drawing->draw_cell = draw_key;
    }
    gg_add_glyphs(drawing);
    return GG_OK;
}

static gg_status name_colours(const gg_panel *panel, gg_pool *pool, gg_colour_name **names)
{
    const glow_totals *glow = panel->state;
    GG_TRY(GG_ALLOCATE(pool, *names, glow->candles));
    for (int64_t i = 0; i < glow->candles; i++)
        (*names)[i] = gg_name_of_colour(panel->inks.colours[glow->inks[i]]);
    return GG_OK;
}

const gg_view gg_glow_view = {
    "glow",
    GG_IS_DARK | GG_HAS_BACKGROUND | GG_PLAYS_IN_BLOCKS | GG_IS_SLOW_TO_FIT | GG_CAN_MOVE,
    .groups = {&gg_ray_group, &gg_bare_group, &gg_palette_group, &gg_reach_group,
               &gg_reflectance_group},
    .state_size = sizeof(glow_totals),
    .prepare = prepare,
    .draw = draw,
    .name_colours = name_colours,
};
