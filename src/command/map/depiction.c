#include "command/map/depiction.h"

#include "base/number.h"

/* In a grid with more cells than this, the flood fill that finds the floor under letters would take
 * too much memory. Letters then get floor only if the map has no outer wall. */
enum { MOST_FLOODED = 1 << 24 };

enum { LONGEST_WORD = 80 };

static const gg_tile letter = {GG_TILE_LETTER, 0};

static const gg_glyph *glyph_at(const gg_result *result, gg_point cell, gg_heading heading)
{
    return &result->grid.glyphs[gg_terrain_symbol(result, gg_step(cell, heading))];
}

/* What a neighbour would depict on its own. */
static gg_tile usual_tile(const gg_result *result, gg_point cell, gg_heading heading)
{
    return result->terrain.tiles[gg_terrain_symbol(result, gg_step(cell, heading))];
}

static bool is_alnum_at(const gg_result *result, gg_point cell, gg_heading side)
{
    const gg_glyph *glyph = glyph_at(result, cell, side);
    return usual_tile(result, cell, side).kind == GG_TILE_LETTER && gg_is_alphanumeric(glyph->code);
}

static bool ends_word(const gg_result *result, gg_point cell, gg_heading side)
{
    uint32_t code = glyph_at(result, cell, side)->code;
    return is_alnum_at(result, cell, side) || gg_utf8_contains(" ,;:()[]'\"", code) ||
           (usual_tile(result, cell, side).arms == GG_ARMS_VERTICAL &&
            glyph_at(result, cell, GG_STILL)->code == '.');
}

static bool is_in_word(const gg_result *result, gg_point cell)
{
    if (!(is_alnum_at(result, cell, GG_W) && ends_word(result, cell, GG_E)) &&
        !(is_alnum_at(result, cell, GG_E) && ends_word(result, cell, GG_W)))
        return false;
    bool is_in_number = gg_is_digit(glyph_at(result, cell, GG_W)->code) &&
                        gg_is_digit(glyph_at(result, cell, GG_E)->code);
    return is_in_number ||
           (!gg_touches(result, cell, GG_TILE_FLOOR) && !gg_touches(result, cell, GG_TILE_SOLID));
}

/* Whether a cell is part of a word in prose. The run of characters around the cell, up to a space
 * or an upright or box-drawing line, must hold a letter or digit. It must hold neither an arrow
 * such as "->" nor three equal line characters such as "---". */
static bool is_in_prose(const gg_result *result, gg_point cell)
{
    bool has_letter = false;
    for (int side = GG_E; side <= GG_W; side += 4) {
        gg_point at = cell;
        for (int steps = 0; steps < LONGEST_WORD; steps++, at = gg_step(at, side)) {
            uint32_t code = glyph_at(result, at, GG_STILL)->code;
            gg_tile tile = usual_tile(result, at, GG_STILL);
            if (code == ' ' || code == '|' || (tile.arms && code >= GG_ASCII_SYMBOLS))
                break;
            if (tile.arms && glyph_at(result, at, GG_W)->code == code &&
                glyph_at(result, at, GG_E)->code == code)
                return false;
            if (code == '-' && (glyph_at(result, at, GG_W)->code == '<' ||
                                glyph_at(result, at, GG_E)->code == '>'))
                return false;
            has_letter |= is_alnum_at(result, at, GG_STILL);
        }
    }
    return has_letter;
}

static bool is_reached_by_line(const gg_result *result, gg_point cell)
{
    for (int heading = GG_N; heading <= GG_W; heading += 2) {
        gg_tile next = usual_tile(result, cell, heading);
        if (next.arms || (next.kind == GG_TILE_CORNER && !result->terrain.is_prose))
            return true;
    }
    return false;
}

/* Whether a punctuation mark is a rounded corner of a diagram, where a '-' meets a '|'. Examples
 * are the dots of .--. and the backquote of `--. */
static bool is_elbow(const gg_result *result, gg_point cell)
{
    bool has_dash =
        glyph_at(result, cell, GG_W)->code == '-' || glyph_at(result, cell, GG_E)->code == '-';
    gg_heading upright = glyph_at(result, cell, GG_STILL)->code == '.' ? GG_S : GG_N;
    return has_dash && glyph_at(result, cell, upright)->code == '|' && !result->terrain.has_floor;
}

/* Whether a run of '=' has a corner at each end, like the +====+ under a table's header. */
static bool runs_between_corners(const gg_result *result, gg_point cell)
{
    for (int side = GG_E; side <= GG_W; side += 4) {
        gg_point at = cell;
        for (int steps = 0; steps < LONGEST_WORD && glyph_at(result, at, side)->code == '=';
             steps++)
            at = gg_step(at, side);
        if (usual_tile(result, at, side).kind != GG_TILE_CORNER)
            return false;
    }
    return true;
}

static bool is_ledge(const gg_result *result, gg_point cell)
{
    if (is_alnum_at(result, cell, GG_W) && is_alnum_at(result, cell, GG_E))
        return false;
    for (gg_heading heading = GG_N; heading <= GG_NW; heading++) {
        unsigned arms = usual_tile(result, cell, heading).arms;
        if (glyph_at(result, cell, heading)->code == '_' || (arms & ~GG_ARMS_HORIZONTAL))
            return !gg_touches(result, cell, GG_TILE_FLOOR);
    }
    return false;
}

static gg_tile tip_or_letter(const gg_result *result, gg_point cell, uint32_t code)
{
    static const char *const tips[] = {"^▲↑", ">▶►→", "vV▼↓", "<◀◄←"};
    for (size_t side = 0; side < GG_COUNT(tips); side++) {
        if (!gg_utf8_contains(tips[side], code))
            continue;
        gg_heading heading = (gg_heading)(2 * side);
        gg_tile shaft = usual_tile(result, cell, gg_turn(heading, 4));
        bool is_word = gg_is_ascii_letter(code) &&
                       (is_alnum_at(result, cell, GG_W) || is_alnum_at(result, cell, GG_E));
        if (((shaft.arms & GG_BIT(heading)) || shaft.kind == GG_TILE_CORNER) && !is_word &&
            !gg_touches(result, cell, GG_TILE_FLOOR))
            return (gg_tile){GG_TILE_TIP, (uint8_t)GG_BIT(gg_turn(heading, 4))};
    }
    return letter;
}

static gg_tile tile_of_letter(const gg_result *result, gg_point cell, uint32_t code)
{
    if (code == '_')
        return is_ledge(result, cell) && !(result->terrain.is_prose && is_in_prose(result, cell))
                   ? (gg_tile){GG_TILE_LEDGE, 0}
                   : letter;
    if (code == '=')
        return runs_between_corners(result, cell) ? gg_tile_of('-') : letter;
    if (code == '\'' || code == '`')
        return is_elbow(result, cell) ? gg_tile_of('+') : letter;
    return code >= 0x2190 || gg_utf8_contains("^<>vV", code) ? tip_or_letter(result, cell, code)
                                                             : letter;
}

static gg_tile tile_at(const gg_result *result, gg_point cell)
{
    gg_symbol symbol = *gg_grid_cell(&result->grid, cell);
    uint32_t code = result->grid.glyphs[symbol].code;
    gg_tile tile = result->terrain.tiles[symbol];
    if (code == ' ' || code == '|' || result->terrain.lettered[symbol] ||
        tile.kind != gg_tile_of(code).kind)
        return tile;
    if (tile.kind == GG_TILE_LETTER)
        return tile_of_letter(result, cell, code);
    if (code >= GG_ASCII_SYMBOLS)
        return code == GG_FULL_BLOCK && result->terrain.has_part_blocks ? letter : tile;
    if (code == '.' && !result->terrain.has_floor)
        return is_elbow(result, cell) ? gg_tile_of('+') : letter;
    if (code == '+' && !is_reached_by_line(result, cell))
        return letter;
    return is_in_word(result, cell) || (result->terrain.is_prose && is_in_prose(result, cell))
               ? letter
               : tile;
}

static bool is_open_field(const gg_result *result)
{
    gg_rect bounds = result->grid.bounds;
    int64_t balance = 0;
    for (int y = 0; y < bounds.height; y++) {
        int step = y == 0 || y + 1 == bounds.height ? 1 : gg_max(bounds.width - 1, 1);
        for (int x = 0; x < bounds.width; x += step)
            balance += gg_tile_at(result, (gg_point){x, y}).kind == GG_TILE_FLOOR ? 2 : -1;
    }
    return balance > 0;
}

/* Whether the grid is prose: it has far more letters than dots, and no single letter dominates. The
 * second test rules out a map whose walls are drawn with one letter. */
static bool is_prose(const gg_grid *grid, const int *counts)
{
    int64_t letters = 0;
    int commonest = 0;
    for (size_t symbol = 0; symbol < grid->glyph_count; symbol++) {
        bool is_alnum = gg_is_alphanumeric(grid->glyphs[symbol].code);
        letters += is_alnum ? counts[symbol] : 0;
        commonest = is_alnum ? gg_max(commonest, counts[symbol]) : commonest;
    }
    return letters > 2 * (int64_t)counts['.'] && letters > 3 * (int64_t)commonest;
}

/* Whether the drawing really has floor. Dots in prose are full stops, and so is a dot that touches
 * neither floor nor a block. Any other floor character always counts. */
static bool has_open_floor(const gg_result *result)
{
    GG_EACH_POINT (cell, result->grid.bounds) {
        if (usual_tile(result, cell, GG_STILL).kind != GG_TILE_FLOOR)
            continue;
        bool is_explicit = glyph_at(result, cell, GG_STILL)->code != '.';
        if (is_explicit || (!result->terrain.is_prose && (gg_touches(result, cell, GG_TILE_FLOOR) ||
                                                          gg_touches(result, cell, GG_TILE_SOLID))))
            return true;
    }
    return false;
}

static gg_status depict_map(gg_result *result, const int *counts)
{
    const gg_grid *grid = &result->grid;
    gg_terrain *terrain = &result->terrain;
    terrain->at = tile_at;
    GG_TRY(
        GG_ALLOCATE(&result->pool, terrain->has_bar, counts['_'] ? (size_t)grid->bounds.width : 0));
    for (int64_t i = 0; counts['_'] && i < gg_rect_area(grid->bounds); i++)
        terrain->has_bar[i % grid->bounds.width] |= grid->cells[i] == '|';

    int64_t dots = 0;

    for (size_t symbol = 0; symbol < grid->glyph_count; symbol++)
        dots += terrain->tiles[symbol].kind == GG_TILE_FLOOR ? counts[symbol] : 0;

    terrain->is_prose = is_prose(grid, counts);
    terrain->has_floor = dots > 0 && has_open_floor(result);
    terrain->is_open = is_open_field(result);
    return terrain->has_floor && gg_rect_area(grid->bounds) <= MOST_FLOODED
               ? gg_find_floor_under(result, counts, dots)
               : GG_OK;
}

gg_status gg_depict(gg_result *result, unsigned wants)
{
    const gg_grid *grid = &result->grid;
    if (!(wants & (GG_WANTS_DEPICTION | GG_WANTS_SHAPES)))
        return GG_OK;
    int *counts = NULL;
    GG_TRY(GG_ALLOCATE(&result->pool, counts, grid->glyph_count));
    for (int64_t i = 0; i < gg_rect_area(grid->bounds); i++)
        counts[grid->cells[i]]++;
    gg_detect_terminal_art(result, counts);
    return wants & GG_WANTS_DEPICTION ? depict_map(result, counts) : GG_OK;
}
