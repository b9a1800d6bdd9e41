#include "figure/layer/layers.h"

#include "figure/annotation/pointers.h"
#include "figure/board/board.h"

enum { TINT_ALPHA = 120, HATCH_ALPHA = 130, CASING_ALPHA = 150, LEAST_PATTERN_BLOCKS = 4 };

static bool has_words(const gg_grid_layer *layer)
{
    for (int letter = 'a'; letter <= 'z'; letter++)
        if (letter != 'v' && layer->is_used[letter])
            return true;
    return false;
}

/* The headings that a letter points along. Among words, a 'v' needs other arrows to be one. */
static unsigned arms_of_letter(const gg_grid_layer *layer, gg_symbol symbol)
{
    const bool *has = layer->is_used;
    gg_sign sign = gg_sign_of(&layer->overlay.grid.glyphs[symbol]);
    if (symbol == 'v')
        return has['^'] || has['<'] || has['>'] || !has_words(layer) ? GG_BIT(GG_S) : 0;
    if (symbol == '^')
        return GG_BIT(GG_N);
    if (symbol == '>' || symbol == '<')
        return GG_BIT(symbol == '>' ? GG_E : GG_W);
    return sign.kind == GG_SIGN_ARROW ? sign.bits : 0;
}

/* An arrow points at the same cell when the rows go up. Its sample in the legend turns with it. */
static uint8_t shown_arms(const gg_panel *panel, unsigned arms)
{
    unsigned flipped = 0;
    for (gg_heading heading = GG_N; heading <= GG_NW; heading++)
        flipped |= arms & GG_BIT(heading) ? GG_BIT(gg_turn(GG_S, -(int)heading)) : 0;
    return (uint8_t)(panel->style->flips ? flipped : arms);
}

/* How many of the default colours and hatches earlier characters have taken. */
typedef struct taken_styles {
    size_t colours, hatches;
} taken_styles;

static void style_symbol(const gg_panel *panel, gg_grid_layer *layer, gg_symbol symbol,
                         taken_styles *taken)
{
    static const uint8_t hatches[] = {GG_ARMS_SLASH,
                                      GG_ARMS_BACKSLASH,
                                      GG_ARMS_SLASH | GG_ARMS_BACKSLASH,
                                      GG_ARMS_SLASH | GG_DENSE_HATCH,
                                      GG_ARMS_BACKSLASH | GG_DENSE_HATCH,
                                      GG_ARMS_SLASH | GG_ARMS_BACKSLASH | GG_DENSE_HATCH};
    const gg_glyph *glyph = &layer->overlay.grid.glyphs[symbol];
    const gg_assignments *paints = &panel->style->paints;
    gg_colour *colour = &layer->colours[symbol];
    if (glyph->width == 0) { /* the right half of a wide character */
        *colour = colour[-1];
        layer->arms[symbol] = layer->arms[symbol - 1];
        layer->is_used[symbol] = layer->is_used[symbol - 1];
        return;
    }
    if (layer->style == GG_AS_LETTERS)
        layer->arms[symbol] = shown_arms(panel, arms_of_letter(layer, symbol));
    else if (layer->style == GG_AS_HATCH)
        layer->arms[symbol] = hatches[taken->hatches++ % GG_COUNT(hatches)];
    else
        *colour = gg_pointer_colour(panel, NULL, GG_FOR_LAYER, taken->colours++);
    for (int i = 0; i < paints->count; i++) {
        if (gg_glyph_matches(&paints->items[i].name, glyph)) {
            *colour = paints->items[i].paint.colour;
            layer->is_used[symbol] = colour->a > 0;
        }
    }
    *colour = gg_cap_alpha(*colour, layer->style == GG_AS_TINT ? TINT_ALPHA : GG_OPAQUE);
}

gg_status gg_prepare_layers(gg_panel *panel)
{
    /* The two halves of --theme auto start with the same layers, but each needs its own colours. */
    const gg_grid_layer *shared = panel->layers;
    if (panel->layer_count > 0)
        GG_TRY(GG_ALLOCATE(&panel->pool, panel->layers, panel->layer_count));
    taken_styles taken = {0};
    for (int i = 0; i < panel->layer_count; i++) {
        gg_grid_layer *layer = &panel->layers[i];
        *layer = shared[i];
        const gg_grid *grid = &layer->overlay.grid;
        GG_TRY(GG_ALLOCATE(&panel->pool, layer->colours, grid->glyph_count));
        GG_TRY(GG_ALLOCATE(&panel->pool, layer->is_used, grid->glyph_count));
        GG_TRY(GG_ALLOCATE(&panel->pool, layer->arms, grid->glyph_count));
        for (int64_t cell = 0; cell < gg_rect_area(grid->bounds) && layer->style != GG_AS_WALLS;
             cell++)
            layer->is_used[grid->cells[cell]] = true;
        layer->is_used[' '] = layer->is_used['.'] = false;
        for (size_t symbol = 0; symbol < grid->glyph_count; symbol++)
            if (layer->is_used[symbol])
                style_symbol(panel, layer, (gg_symbol)symbol, &taken);
    }
    return GG_OK;
}

const gg_grid_layer *gg_find_in_layers(const gg_panel *panel, const gg_glyph *name,
                                       gg_symbol *symbol)
{
    for (int i = panel->layer_count; i-- > 0;) {
        const gg_grid *grid = &panel->layers[i].overlay.grid;
        for (size_t index = 0; index < grid->glyph_count; index++) {
            *symbol = (gg_symbol)index;
            if (panel->layers[i].is_used[index] && gg_glyph_matches(name, &grid->glyphs[index]))
                return &panel->layers[i];
        }
    }
    return NULL;
}

bool gg_describe_layer(gg_panel *panel, const gg_glyph *name, gg_legend_entry *entry)
{
    static const gg_sample samples[] = {[GG_AS_LETTERS] = GG_SAMPLE_LETTER,
                                        [GG_AS_OUTLINE] = GG_SAMPLE_OUTLINE,
                                        [GG_AS_HATCH] = GG_SAMPLE_HATCH,
                                        [GG_AS_TINT] = GG_SAMPLE_SWATCH};
    gg_symbol symbol = 0;
    const gg_grid_layer *layer = gg_find_in_layers(panel, name, &symbol);
    if (!layer)
        return false;
    gg_colour colour = layer->colours[symbol];
    entry->sample = samples[layer->style];
    entry->arms = layer->arms[symbol];
    entry->character = layer->overlay.grid.glyphs[symbol].text;
    entry->ink = colour.a == 0 ? panel->ink[GG_ROLE_TEXT]
                               : gg_intern_ink(&panel->inks,
                                               gg_over(panel->inks.colours[GG_BACKGROUND], colour));
    return true;
}

gg_colour gg_colour_under(const gg_drawing *drawing, gg_point cell)
{
    const gg_panel *panel = drawing->panel;
    gg_colour colour = gg_over(gg_likely_ground(panel->theme == GG_THEME_DARK),
                               panel->inks.colours[gg_cell_ink(drawing, cell)]);
    for (int i = 0; i < panel->layer_count; i++)
        if (panel->layers[i].style == GG_AS_TINT)
            colour = gg_over(
                colour, panel->layers[i].colours[gg_overlay_at(&panel->layers[i].overlay, cell)]);
    return panel->path_colours
               ? gg_over(colour, panel->path_colours[gg_rect_index(drawing->viewport.window, cell)])
               : colour;
}

typedef struct painter {
    const gg_drawing *drawing;
    const gg_grid_layer *layer;
    bool is_casing;
} painter;

/* Both halves of a wide character have one symbol here. */
static gg_symbol region_at(const painter *paint, gg_point cell)
{
    gg_symbol symbol = gg_overlay_at(&paint->layer->overlay, cell);
    bool is_shown = paint->layer->is_used[symbol] &&
                    gg_rect_contains(paint->drawing->panel->result->grid.bounds, cell);
    return is_shown ? symbol - (paint->layer->overlay.grid.glyphs[symbol].width == 0) : 0;
}

/* The line lies inside its region, so that two regions that touch each keep their own. */
static void outline_cell(const painter *paint, gg_point cell, gg_box box, const gg_pen *pen)
{
    double width = gg_bold_width(pen, 0.065);
    width += paint->is_casing ? ceil(width / 3) : 0;
    for (gg_heading heading = GG_N; heading <= GG_NW; heading++) {
        gg_point way = gg_offset(gg_shown_heading(&pen->transform, heading));
        gg_symbol region = region_at(paint, cell);
        if (region_at(paint, gg_step(cell, heading)) == region ||
            (gg_is_diagonal(heading) &&
             (region_at(paint, gg_step(cell, gg_turn(heading, 1))) != region ||
              region_at(paint, gg_step(cell, gg_turn(heading, -1))) != region)))
            continue;
        gg_fill_box(pen, GG_BACKGROUND,
                    (gg_vector){way.x > 0 ? box.high.x - width : box.low.x,
                                way.y > 0 ? box.high.y - width : box.low.y},
                    (gg_vector){way.x < 0 ? box.low.x + width : box.high.x,
                                way.y < 0 ? box.low.y + width : box.high.y});
    }
}

static void outline_hexagon(const painter *paint, gg_point cell, const gg_pen *pen)
{
    double width = gg_bold_width(pen, 0.065);
    width += paint->is_casing ? ceil(width / 3) : 0;
    bool is_inside[GG_HEXAGON_SIDES + 2]; /* beyond each side, from the side -1 */
    for (int side = -1; side <= GG_HEXAGON_SIDES; side++)
        is_inside[side + 1] = region_at(paint, gg_hexagon_beyond(pen->transform.tiling, cell,
                                                                 side)) == region_at(paint, cell);
    for (int side = 0; side < GG_HEXAGON_SIDES; side++)
        if (!is_inside[side + 1])
            gg_stroke(pen, GG_BACKGROUND,
                      gg_hexagon_turn(pen, cell, side, 0, is_inside[side], width / 2),
                      gg_hexagon_turn(pen, cell, side, 1, is_inside[side + 2], width / 2), width);
}

static void draw_region(const void *context, gg_point cell, const gg_pen *pen)
{
    const painter *paint = context;
    const gg_panel *panel = paint->drawing->panel;
    gg_layer_style style = paint->layer->style;
    gg_symbol symbol = region_at(paint, cell);
    if (!symbol || !gg_rect_contains(paint->drawing->viewport.window, cell))
        return;
    gg_box box = gg_whole_cell(pen, cell);
    gg_pen coloured = *pen;
    coloured.style.colour = paint->layer->colours[symbol];
    if (paint->is_casing)
        coloured.style.colour = gg_cap_alpha(gg_paper_of(panel->theme), CASING_ALPHA);
    else if (coloured.style.colour.a == 0)
        coloured.style.colour = gg_cap_alpha(gg_readable_on(gg_colour_under(paint->drawing, cell)),
                                             panel->has_values ? HATCH_ALPHA * 2 / 3 : HATCH_ALPHA);
    /* Half blocks are too coarse for a pattern, so a tint stands in. */
    if (pen->prints && (style == GG_AS_HATCH || pen->scale < LEAST_PATTERN_BLOCKS)) {
        style = GG_AS_TINT;
        coloured.style.colour = gg_cap_alpha(coloured.style.colour, TINT_ALPHA);
    }
    double period = round(gg_clamp(pen->scale / 3, panel->type_size * 0.8, panel->type_size * 1.5));
    unsigned arms = paint->layer->arms[symbol];
    if (style == GG_AS_TINT)
        gg_fill_cell(&coloured, GG_BACKGROUND, cell, gg_hexagon_inset(panel, pen));
    else if (style == GG_AS_HATCH)
        gg_hatch(&coloured, GG_BACKGROUND, box, arms, fmax(period, 4), fmax(period / 9, 1));
    else if (pen->transform.tiling != GG_SQUARES)
        outline_hexagon(paint, cell, &coloured);
    else
        outline_cell(paint, cell, box, &coloured);
}

static gg_status add_region_layer(gg_drawing *drawing, painter paint)
{
    painter *kept = NULL;
    GG_TRY(GG_ALLOCATE(&drawing->scene->pool, kept, 1));
    *kept = paint;
    gg_subject subject = paint.is_casing ? GG_NO_SUBJECT : GG_OF_LAYER;
    gg_layer *layer = paint.layer->style == GG_AS_HATCH
                          ? gg_add_base(drawing, GG_LAYER_MARKS, subject)
                          : gg_add_cell_marks(drawing, draw_region, subject);
    layer->draw = draw_region;
    layer->context = kept;
    layer->viewport.clip = drawing->viewport.area;
    return GG_OK;
}

gg_status gg_draw_regions(gg_drawing *drawing)
{
    const gg_panel *panel = drawing->panel;
    for (int i = 0; i < panel->layer_count; i++) {
        const gg_grid_layer *layer = &panel->layers[i];
        if (layer->style == GG_AS_OUTLINE && !gg_is_half_blocks(panel))
            GG_TRY(add_region_layer(drawing, (painter){drawing, layer, true}));
        if (layer->style != GG_AS_LETTERS && layer->style != GG_AS_WALLS)
            GG_TRY(add_region_layer(drawing, (painter){drawing, layer, false}));
    }
    return GG_OK;
}
