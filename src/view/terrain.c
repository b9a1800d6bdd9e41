#include "view/terrain.h"

#include "figure/board/board.h"
#include "figure/layer/layers.h"
#include "figure/pieces.h"
#include "figure/signs.h"
#include "view/coloured.h"
#include "view/map/phrases.h"

#include <math.h>

enum { LEAST_DOT_SCALE = 12, SMALLEST_CANDLE = 10, LEAST_POST_SCALE = 6 };

/* A wall is drawn thicker than a ray whenever the cells are large enough. */
static double wall_width(const gg_pen *pen)
{
    return fmax(gg_pen_width(pen, 0.14), pen->scale < LEAST_POST_SCALE ? 1 : 2);
}

static bool shows_letter(const gg_drawing *drawing, gg_symbol symbol)
{
    return gg_has_letters(drawing) ||
           (symbol >= GG_ASCII_SYMBOLS &&
            gg_shows_small(&drawing->panel->result->grid.glyphs[symbol], drawing->viewport.scale));
}

static bool is_all_floor(unsigned corners)
{
    return corners == (GG_ARMS_SLASH | GG_ARMS_BACKSLASH);
}

static gg_ink fill_of(const gg_drawing *drawing, gg_symbol symbol, gg_tile tile)
{
    static const gg_role roles[] = {
        [GG_TILE_BLANK] = GG_ROLE_BACKGROUND, [GG_TILE_FLOOR] = GG_ROLE_FLOOR,
        [GG_TILE_SOLID] = GG_ROLE_BLOCK,      [GG_TILE_LINE] = GG_ROLE_WALL,
        [GG_TILE_CORNER] = GG_ROLE_WALL,      [GG_TILE_CANDLE] = GG_ROLE_CANDLE,
        [GG_TILE_LETTER] = GG_ROLE_LETTER,    [GG_TILE_LEDGE] = GG_ROLE_WALL,
        [GG_TILE_TIP] = GG_ROLE_WALL,
    };
    const gg_panel *panel = drawing->panel;
    gg_ink bare = panel->result->terrain.has_floor ? panel->ink[GG_ROLE_FLOOR] : GG_BACKGROUND;
    gg_role role = roles[tile.kind];
    if (drawing->has_lines && (gg_is_line(tile) || tile.kind == GG_TILE_CANDLE))
        return bare;
    /* A letter that blocks the player is drawn on a block. */
    if (tile.kind == GG_TILE_LETTER && panel->result->terrain.letters_block)
        role = GG_ROLE_BLOCK;
    else if (tile.kind == GG_TILE_LETTER && shows_letter(drawing, symbol))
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
    if (!drawing->has_lines && !terrain->letters_block && !gg_has_letters(drawing) &&
        result->grid.glyph_count == GG_ASCII_SYMBOLS)
        return;
    for (int i = 0; i < span.count; i++) {
        gg_point at = {span.from.x + i, span.from.y};
        gg_tile tile = gg_tile_at(result, at);
        if (terrain->letters_block && gg_is_line(tile) && gg_is_lettered(result, at))
            row[i] = fill_of(drawing, gg_terrain_symbol(result, at), (gg_tile){GG_TILE_LETTER, 0});
        else if (drawing->has_lines && gg_is_line(tile))
            row[i] = terrain->has_floor && is_all_floor(gg_floor_corners(result, at))
                         ? floor_ink
                         : GG_BACKGROUND;
        else if (terrain->letters_block)
            row[i] = fill_of(drawing, gg_terrain_symbol(result, at), tile);
        else if (tile.kind == GG_TILE_LETTER &&
                 shows_letter(drawing, gg_terrain_symbol(result, at)))
            row[i] = gg_painted(drawing->panel, gg_terrain_symbol(result, at),
                                gg_is_on_floor(result, at) ? floor_ink : GG_BACKGROUND);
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
    for (int corner = GG_NE; corner <= GG_NW && !is_all_floor(corners); corner += 2) {
        gg_point way = gg_offset(corner);
        gg_vector far =
            gg_to_canvas(&pen->transform, (gg_vector){cell.x + (way.x > 0), cell.y + (way.y > 0)});
        gg_vector low = {floor(fmin(far.x, centre.x)), floor(fmin(far.y, centre.y))};
        gg_vector high = {ceil(fmax(far.x, centre.x)), ceil(fmax(far.y, centre.y))};
        if (corners & GG_BIT(corner))
            gg_fill_box(pen, panel->ink[GG_ROLE_FLOOR], low, high);
    }
}

static void draw_candle(const gg_panel *panel, gg_ink wax, gg_point cell, const gg_pen *pen)
{
    gg_vector centre = gg_cell_centre(pen, cell, wall_width(pen));
    double diameter = fmax(pen->scale * 0.7, SMALLEST_CANDLE);
    if (pen->scale * 2.5 < diameter || pen->prints) {
        gg_disc(pen, panel->theme == GG_THEME_MONO ? panel->ink[GG_ROLE_WALL] : wax, centre,
                pen->scale * 1.1);
        return;
    }
    gg_disc(pen, panel->ink[GG_ROLE_WALL], centre, diameter);
    gg_disc(pen, wax, centre, diameter - 2 * gg_pen_width(pen, 0.045));
    gg_disc(pen, panel->ink[GG_ROLE_FLAME], centre, diameter * 0.42);
}

static bool is_goal(const gg_result *result, gg_point cell)
{
    while (result->terrain.has_goals && cell.x > 0 && gg_terrain_symbol(result, cell) != '#')
        cell.x--;
    return result->terrain.has_goals && gg_terrain_symbol(result, cell) == '#';
}

/* Whether a letter belongs with words, and not to a map. */
static bool is_prose(const gg_panel *panel, gg_point cell)
{
    const gg_result *result = panel->result;
    if (gg_is_in_phrase(panel, cell))
        return true;
    if (!result->terrain.in_phrase || result->terrain.has_goals || gg_is_on_floor(result, cell) ||
        gg_touches(result, cell, GG_TILE_SOLID) || gg_touches(result, cell, GG_TILE_FLOOR))
        return false;
    return result->terrain.on_board[gg_rect_index(result->grid.bounds, cell)] ||
           gg_is_in_phrase(panel, (gg_point){cell.x - 2, cell.y}) ||
           gg_is_in_phrase(panel, (gg_point){cell.x + 2, cell.y}) ||
           gg_tile_at(result, gg_step(cell, GG_W)).kind == GG_TILE_LETTER ||
           gg_tile_at(result, gg_step(cell, GG_E)).kind == GG_TILE_LETTER;
}

/* A counter is a piece if it stands on something, or among the lines of a board. A colour from an
 * escape code is how a program shows the side itself. */
static bool is_piece(const gg_panel *panel, const gg_glyph *glyph, gg_point cell, gg_ink under)
{
    const gg_result *result = panel->result;
    if (gg_colours_at(panel, cell).ink.a > 0)
        return false;
    return gg_is_piece(glyph->code) ||
           (gg_is_counter(glyph->code) &&
            (under != GG_BACKGROUND || gg_touches(result, cell, GG_TILE_LINE) ||
             gg_touches(result, cell, GG_TILE_CORNER)));
}

/* A board's letters leave more room around them than a map's. They are bold if a layer adds others.
 */
static void draw_on_board(const gg_drawing *drawing, gg_point cell, const gg_pen *pen)
{
    const gg_panel *panel = drawing->panel;
    const gg_glyph *glyph = &panel->result->grid.glyphs[gg_typed_symbol(panel->result, cell)];
    double share = pen->transform.tiling == GG_SQUARES ? 0.96 : GG_HEXAGON_SHARE;
    if (gg_letter_layer_at(panel, cell)) /* which takes its place */
        return;
    if (gg_is_drawn_piece(panel, glyph->text)) {
        gg_draw_chess_piece(pen, pen->style.colour, glyph->text,
                            gg_cell_middle(&pen->transform, cell), pen->scale * share);
        return;
    }
    bool is_sign = gg_sign_of(glyph).kind != GG_NO_SIGN;
    gg_pen plain = gg_pen_within(
        pen, cell, is_sign || pen->scale < 2 * GG_LEAST_LETTER_SCALE ? share : share * 0.78);
    plain.style.is_bold |= gg_has_layer(panel, GG_AS_LETTERS);
    gg_pen sided =
        gg_is_counter(glyph->code) && !plain.style.colour.a ? gg_piece_pen(&plain) : plain;
    gg_draw_character(panel->result, &sided, drawing->letter_inks[gg_cell_ink(drawing, cell)],
                      glyph, cell, gg_pen_width(pen, 0.065));
}

/* Draws a letter in an ink that is readable on the cell's fill. Block characters take the wall's
 * colour. In a walk or a Sokoban level, a '.' that is not floor marks a goal, and is drawn as a
 * cross. */
static void draw_letter(const gg_drawing *drawing, gg_point cell, const gg_pen *pen)
{
    const gg_panel *panel = drawing->panel;
    gg_symbol symbol = gg_typed_symbol(panel->result, cell);
    const gg_glyph *glyph = &panel->result->grid.glyphs[symbol];
    if (!shows_letter(drawing, symbol) || (pen->prints && !gg_shows_small(glyph, pen->scale)))
        return;
    if (panel->result->terrain.is_board) {
        draw_on_board(drawing, cell, pen);
        return;
    }
    gg_ink under = gg_cell_ink(drawing, cell);
    gg_role role = is_prose(panel, cell) ? GG_ROLE_TEXT : GG_ROLE_LETTER;
    gg_ink ink =
        gg_letter_ink(drawing, under, gg_is_block(gg_sign_of(glyph)) ? GG_ROLE_WALL : role);
    gg_pen plain = *pen;
    gg_pen sided = is_piece(panel, glyph, cell, under) ? gg_piece_pen(&plain) : plain;
    if (symbol == '.' && (panel->result->terrain.letters_block || is_goal(panel->result, cell)))
        gg_x_mark(pen, ink, gg_cell_centre(pen, cell, 0), pen->scale * 0.36,
                  gg_pen_width(pen, 0.07));
    else
        gg_draw_character(panel->result, &sided, ink, glyph, cell, gg_pen_width(pen, 0.065));
}

static gg_sign round_corner(unsigned arms)
{
    gg_sign corner = {GG_SIGN_BOX, .is_hollow = true};
    for (int side = 0; side < 4; side++)
        corner.edges[side] = arms & GG_BIT(2 * side) ? GG_LIGHT_LINE : 0;
    return corner;
}

/* A line that is heavy, double, dashed or rounded keeps its look, unless it is a mirror. */
static void draw_line(const gg_drawing *drawing, gg_point cell, bool is_joined, const gg_pen *pen)
{
    const gg_panel *panel = drawing->panel;
    const gg_result *result = panel->result;
    gg_tile tile = gg_tile_at(result, cell);
    gg_symbol symbol = gg_terrain_symbol(result, cell);
    gg_sign box = gg_sign_of_code(result->grid.glyphs[symbol].code);
    if (symbol < GG_ASCII_SYMBOLS && __builtin_popcount(tile.arms) == 2 &&
        (tile.arms & GG_ARMS_VERTICAL) && (tile.arms & GG_ARMS_HORIZONTAL))
        box = round_corner(tile.arms);
    double width = wall_width(pen);
    gg_ink wall = gg_painted(panel, symbol, panel->ink[GG_ROLE_WALL]);
    bool is_styled = box.is_hollow || box.weight ||
                     ((box.edges[0] | box.edges[1] | box.edges[2] | box.edges[3]) > GG_LIGHT_LINE);
    if (box.kind == GG_SIGN_BOX && is_styled && !result->terrain.lines_are_mirrors)
        gg_draw_box_sign(pen, wall, box, cell, width);
    else if (is_joined || tile.kind > GG_TILE_CORNER)
        gg_draw_joined(result, cell, wall, width, pen);
    else
        gg_draw_arms(tile.arms ? tile.arms : GG_ARMS_STRAIGHT, cell, wall, width, pen);

    /* Among mirrors a corner absorbs light, so it is marked with a post. */
    if (tile.kind == GG_TILE_CORNER && result->terrain.lines_are_mirrors) {
        gg_vector centre = gg_cell_centre(pen, cell, width);
        double half = width / 2 + (pen->scale < LEAST_POST_SCALE ? 0 : gg_pen_width(pen, 0.06));
        gg_fill_box(pen, wall, gg_along(centre, (gg_vector){1, 1}, -half),
                    gg_along(centre, (gg_vector){1, 1}, half));
    }
}

static gg_subject subject_of(gg_tile tile)
{
    if (gg_is_line(tile))
        return GG_OF_WALL;
    if (tile.kind == GG_TILE_CANDLE)
        return GG_OF_CANDLE;
    return tile.kind == GG_TILE_FLOOR ? GG_OF_FLOOR : GG_OF_LETTER;
}

static void draw_tile(const gg_drawing *drawing, gg_point cell, bool is_joined, const gg_pen *pen)
{
    const gg_panel *panel = drawing->panel;
    const gg_result *result = panel->result;
    gg_tile tile = gg_tile_at(result, cell);
    if (tile.kind != GG_TILE_BLANK && gg_is_lettered(result, cell) && gg_has_letters(drawing))
        tile.kind = GG_TILE_LETTER;
    if (tile.kind == GG_TILE_BLANK || tile.kind == GG_TILE_SOLID ||
        (tile.kind == GG_TILE_FLOOR &&
         (result->terrain.lines_are_mirrors || result->terrain.is_board ||
          pen->scale < LEAST_DOT_SCALE ||
          (result->terrain.letters_block && (panel->view->wants & GG_WANTS_FIELD)))) ||
        (tile.kind != GG_TILE_LETTER && !drawing->has_lines))
        return;
    gg_pen coloured = gg_coloured_pen(panel, cell, pen);
    if (is_joined)
        coloured.style.subject = subject_of(tile);
    if (tile.kind == GG_TILE_CANDLE)
        draw_candle(panel,
                    gg_painted(panel, gg_terrain_symbol(result, cell), panel->ink[GG_ROLE_CANDLE]),
                    cell, &coloured);
    else if (gg_is_line(tile))
        draw_line(drawing, cell, is_joined, &coloured);
    else if (tile.kind == GG_TILE_LETTER &&
             !(is_joined && gg_is_in_phrase(panel, cell) && !panel->refers_to_cells))
        draw_letter(drawing, cell, &coloured);
    else if (tile.kind == GG_TILE_FLOOR)
        gg_disc(&coloured, panel->ink[GG_ROLE_FLOOR_DOT],
                gg_cell_centre(pen, cell, wall_width(pen)), fmax(2, pen->scale * 0.09));
}

static void draw_joined_tile(const void *context, gg_point cell, const gg_pen *pen)
{
    draw_tile(context, cell, true, pen);
}

void gg_draw_lone_tile(const void *context, gg_point cell, const gg_pen *pen)
{
    draw_tile(context, cell, false, pen);
}

/* The ink for a letter on a cell of ink `under`. The theme's text colour or its opposite is
 * preferred. If neither is readable there, the letter is black or white. */
static gg_ink letter_ink_on(const gg_panel *panel, gg_ink under)
{
    static const gg_role roles[] = {GG_ROLE_TEXT, GG_ROLE_ON_PLAYER, GG_ROLE_BLACK};
    const gg_colour *colours = panel->inks.colours;
    gg_colour ground = gg_over(gg_likely_ground(panel->theme == GG_THEME_DARK), colours[under]);
    for (size_t i = 0; i < GG_COUNT(roles); i++)
        if (gg_contrast_ratio(colours[panel->ink[roles[i]]], ground) >= GG_READABLE_RATIO)
            return panel->ink[roles[i]];
    return panel->ink[GG_ROLE_WHITE];
}

gg_status gg_add_terrain(gg_drawing *drawing, double least_line_scale, gg_cells_fn *cells)
{
    const gg_result *result = drawing->panel->result;
    GG_TRY(gg_add_cells(drawing, cells));
    drawing->line_character = gg_line_character;
    drawing->cells->cells.wall_ink = drawing->panel->ink[GG_ROLE_BLOCK];
    drawing->has_lines = drawing->viewport.scale >= least_line_scale;
    for (size_t symbol = 0; symbol < result->grid.glyph_count; symbol++)
        drawing->fill[symbol] = fill_of(drawing, (gg_symbol)symbol, result->terrain.tiles[symbol]);
    for (int ink = 0; ink < drawing->panel->inks.count && drawing->panel->least_letter_scale > 0;
         ink++)
        drawing->letter_inks[ink] = letter_ink_on(drawing->panel, (gg_ink)ink);
    if (drawing->has_lines && result->terrain.has_floor && !result->terrain.is_board)
        gg_add_base(drawing, GG_LAYER_MARKS, GG_NO_SUBJECT)->draw = draw_floor_edge;
    gg_add_grounds(drawing);
    return GG_OK;
}

void gg_add_terrain_marks(gg_drawing *drawing)
{
    gg_print_letters(drawing);
    if (!drawing->has_lines && (drawing->panel->result->grid.glyph_count == GG_ASCII_SYMBOLS ||
                                drawing->viewport.scale < 1))
        return;
    gg_add_cell_marks(drawing, draw_joined_tile, GG_NO_SUBJECT);
    if (gg_draws_letters(drawing) && !drawing->panel->refers_to_cells)
        gg_add_phrases(drawing);
    drawing->draw_cell = gg_draw_lone_tile;
}

static void draw_glyph(const void *context, gg_point cell, const gg_pen *pen)
{
    const gg_panel *panel = ((const gg_drawing *)context)->panel;
    if (gg_is_lettered(panel->result, cell))
        gg_draw_character(panel->result, pen, panel->ink[GG_ROLE_TEXT],
                          &panel->result->grid.glyphs[gg_typed_symbol(panel->result, cell)], cell,
                          gg_pen_width(pen, 0.065));
}

void gg_add_glyphs(gg_drawing *drawing)
{
    if (drawing->panel->result->terrain.typed && gg_draws_letters(drawing))
        gg_add_cell_marks(drawing, draw_glyph, GG_OF_LETTER);
}
