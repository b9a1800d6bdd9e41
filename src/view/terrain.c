#include "view/terrain.h"

#include <math.h>

enum { LEAST_DOT_SCALE = 12, SMALLEST_CANDLE = 10, LEAST_POST_SCALE = 6 };

/* As soon as there is room, a wall is bolder than a ray. */
static double wall_width(const gg_pen *pen)
{
    return fmax(gg_pen_width(pen, 0.14), pen->scale < LEAST_POST_SCALE ? 1 : 2);
}

static bool has_letters(const gg_drawing *drawing)
{
    return drawing->viewport.scale >= GG_LEAST_LETTER_SCALE && !gg_is_crisp(drawing->panel);
}

static bool is_inland(unsigned corners)
{
    return corners == (GG_ARMS_SLASH | GG_ARMS_BACKSLASH);
}

static gg_ink fill_of(const gg_drawing *drawing, gg_symbol symbol, gg_tile tile)
{
    static const gg_role roles[] = {
        [GG_TILE_BLANK] = GG_ROLE_BACKGROUND, [GG_TILE_FLOOR] = GG_ROLE_FLOOR,
        [GG_TILE_SOLID] = GG_ROLE_BLOCK,      [GG_TILE_LINE] = GG_ROLE_WALL,
        [GG_TILE_CORNER] = GG_ROLE_WALL,      [GG_TILE_CANDLE] = GG_ROLE_CANDLE,
        [GG_TILE_LETTER] = GG_ROLE_LETTER,
    };
    const gg_panel *panel = drawing->panel;
    gg_ink bare = panel->result->terrain.has_floor ? panel->ink[GG_ROLE_FLOOR] : GG_BACKGROUND;
    gg_role role = roles[tile.kind];
    if (drawing->has_lines && (gg_is_line(tile) || tile.kind == GG_TILE_CANDLE))
        return bare;
    /* A letter that is in the way stands on a block. */
    if (tile.kind == GG_TILE_LETTER && panel->result->terrain.letters_block)
        role = GG_ROLE_BLOCK;
    else if (tile.kind == GG_TILE_LETTER && has_letters(drawing))
        return gg_painted(panel, symbol, bare);
    return gg_painted(panel, symbol, panel->ink[role]);
}

void gg_terrain_cells(const void *context, gg_span span, gg_ink *row)
{
    const gg_drawing *drawing = context;
    const gg_result *result = drawing->panel->result;
    gg_ink floor_ink = drawing->panel->ink[GG_ROLE_FLOOR];
    gg_result_fill(result, span, drawing->fill, row);
    const gg_terrain *terrain = &result->terrain;
    if (!drawing->has_lines && !terrain->letters_block && !terrain->is_drawing)
        return;
    for (int i = 0; i < span.count; i++) {
        gg_point at = {span.from.x + i, span.from.y};
        gg_tile tile = gg_tile_at(result, at);
        if (drawing->has_lines && gg_is_line(tile))
            row[i] = result->terrain.has_floor && is_inland(gg_floor_corners(result, at))
                         ? row[i]
                         : GG_BACKGROUND;
        else if (result->terrain.letters_block)
            row[i] = fill_of(drawing, gg_terrain_symbol(result, at), tile);
        else if (tile.kind == GG_TILE_LETTER && result->terrain.has_floor && row[i] == floor_ink &&
                 !gg_is_on_floor(result, at))
            row[i] = GG_BACKGROUND;
    }
}

/* Where an outer wall runs through a cell, the floor reaches the wall and no further. */
static void draw_floor_edge(const void *context, gg_point cell, const gg_pen *pen)
{
    const gg_panel *panel = ((const gg_drawing *)context)->panel;
    if (!gg_is_line(gg_tile_at(panel->result, cell)))
        return;
    unsigned corners = gg_floor_corners(panel->result, cell);
    gg_vector centre = gg_cell_centre(pen, cell, wall_width(pen));
    for (int corner = GG_NE; corner <= GG_NW && !is_inland(corners); corner += 2) {
        gg_point way = gg_offset(corner);
        gg_vector far = gg_cell_corner(pen, (gg_point){cell.x + (way.x > 0), cell.y + (way.y > 0)});
        gg_vector low = {floor(fmin(far.x, centre.x)), floor(fmin(far.y, centre.y))};
        gg_vector high = {ceil(fmax(far.x, centre.x)), ceil(fmax(far.y, centre.y))};
        if (corners & GG_BIT(corner))
            gg_box(pen, panel->ink[GG_ROLE_FLOOR], low, high);
    }
}

static void draw_candle(const gg_panel *panel, gg_ink wax, gg_point cell, const gg_pen *pen)
{
    gg_vector centre = gg_cell_centre(pen, cell, wall_width(pen));
    double diameter = fmax(pen->scale * 0.7, SMALLEST_CANDLE);
    if (pen->scale * 2.5 < diameter || gg_is_crisp(panel)) {
        gg_dot(pen, panel->theme == GG_THEME_MONO ? panel->ink[GG_ROLE_WALL] : wax, centre,
               pen->scale * 1.1);
        return;
    }
    gg_dot(pen, panel->ink[GG_ROLE_WALL], centre, diameter);
    gg_dot(pen, wax, centre, diameter - 2 * gg_pen_width(pen, 0.045));
    gg_dot(pen, panel->ink[GG_ROLE_FLAME], centre, diameter * 0.42);
}

static void draw_letter(const gg_drawing *drawing, gg_symbol symbol, gg_point cell,
                        const gg_pen *pen)
{
    const gg_panel *panel = drawing->panel;
    gg_ink under = drawing->fill[symbol];
    bool is_bare = under == GG_BACKGROUND || under == panel->ink[GG_ROLE_FLOOR];
    gg_ink ink = is_bare ? panel->ink[GG_ROLE_LETTER] : drawing->letter_inks[under];
    gg_letter_cell(pen, ink, &panel->result->grid.glyphs[symbol], cell);
}

static void draw_tile(const gg_drawing *drawing, gg_point cell, bool is_joined, const gg_pen *pen)
{
    const gg_panel *panel = drawing->panel;
    const gg_result *result = panel->result;
    gg_tile tile = gg_tile_at(result, cell);
    if (tile.kind == GG_TILE_BLANK || tile.kind == GG_TILE_SOLID ||
        (tile.kind == GG_TILE_FLOOR && result->terrain.lines_are_mirrors))
        return;
    gg_symbol symbol = gg_terrain_symbol(result, cell);
    double width = wall_width(pen);
    gg_vector centre = gg_cell_centre(pen, cell, width);
    gg_ink wall = gg_painted(panel, symbol, panel->ink[GG_ROLE_WALL]);
    if (tile.kind == GG_TILE_CANDLE)
        draw_candle(panel, gg_painted(panel, symbol, panel->ink[GG_ROLE_CANDLE]), cell, pen);
    else if (gg_is_line(tile) && is_joined)
        gg_draw_joined(result, cell, wall, width, pen);
    else if (gg_is_line(tile))
        gg_draw_arms(tile.arms ? tile.arms : GG_ARMS_STRAIGHT, cell, wall, width, pen);
    else if (tile.kind == GG_TILE_LETTER && has_letters(drawing))
        draw_letter(drawing, symbol, cell, pen);
    else if (tile.kind == GG_TILE_FLOOR && pen->scale >= LEAST_DOT_SCALE)
        gg_dot(pen, panel->ink[GG_ROLE_FLOOR_DOT], centre, fmax(2, pen->scale * 0.09));

    /* Among mirrors a corner absorbs light, so it is marked with a post. */
    if (tile.kind == GG_TILE_CORNER && result->terrain.lines_are_mirrors) {
        double half = width / 2 + (pen->scale < LEAST_POST_SCALE ? 0 : gg_pen_width(pen, 0.06));
        gg_box(pen, wall, gg_along(centre, (gg_vector){1, 1}, -half),
               gg_along(centre, (gg_vector){1, 1}, half));
    }
}

static void draw_joined_tile(const void *context, gg_point cell, const gg_pen *pen)
{
    draw_tile(context, cell, true, pen);
}

void gg_draw_lone_tile(const void *context, gg_point cell, const gg_pen *pen)
{
    draw_tile(context, cell, false, pen);
}

/* One of the theme's two extremes if it can be read on the cell, and otherwise black or white. */
static gg_ink letter_ink_on(const gg_panel *panel, gg_ink under)
{
    static const gg_role roles[] = {GG_ROLE_TEXT, GG_ROLE_ON_PLAYER, GG_ROLE_BLACK};
    const gg_colour *colours = panel->inks.colours;
    gg_colour ground =
        gg_over(gg_rgb(panel->theme == GG_THEME_DARK ? 0 : 0xFFFFFF), colours[under]);
    for (size_t i = 0; i < GG_COUNT(roles); i++)
        if (gg_contrast_ratio(colours[panel->ink[roles[i]]], ground) >= GG_READABLE_RATIO)
            return panel->ink[roles[i]];
    return panel->ink[GG_ROLE_WHITE];
}

gg_status gg_lay_terrain(gg_drawing *drawing, double least_line_scale, gg_cells_fn *cells)
{
    const gg_result *result = drawing->panel->result;
    GG_TRY(gg_add_cells(drawing, cells));
    drawing->has_lines = drawing->viewport.scale >= least_line_scale;
    for (size_t symbol = 0; symbol < result->grid.glyph_count; symbol++)
        drawing->fill[symbol] = fill_of(drawing, (gg_symbol)symbol, result->terrain.tiles[symbol]);
    for (int ink = 0; ink < drawing->panel->inks.count && drawing->panel->least_letter_scale > 0;
         ink++)
        drawing->letter_inks[ink] = letter_ink_on(drawing->panel, (gg_ink)ink);
    if (drawing->has_lines && result->terrain.has_floor)
        drawing->base = gg_add_cell_marks(drawing, draw_floor_edge);
    return GG_OK;
}

void gg_add_terrain_marks(gg_drawing *drawing)
{
    if (!drawing->has_lines)
        return;
    gg_add_cell_marks(drawing, draw_joined_tile);
    drawing->draw_cell = gg_draw_lone_tile;
}
