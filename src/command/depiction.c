#include "command/depiction.h"

#include "base/number.h"

/* Past this, finding the floor would take much memory, and letters stand on it only in a field. */
enum { MOST_FLOODED = 1 << 24 };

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

static bool touches(const gg_result *result, gg_point cell, gg_tile_kind kind)
{
    for (gg_heading heading = GG_N; heading <= GG_NW; heading++)
        if (usual_tile(result, cell, heading).kind == kind)
            return true;
    return false;
}

static bool spells(const gg_result *result, gg_point cell, gg_heading side)
{
    const gg_glyph *glyph = glyph_at(result, cell, side);
    return usual_tile(result, cell, side).kind == GG_TILE_LETTER && gg_is_alphanumeric(glyph->code);
}

static bool ends_word(const gg_result *result, gg_point cell, gg_heading side)
{
    uint32_t code = glyph_at(result, cell, side)->code;
    return spells(result, cell, side) || gg_utf8_contains(" ,;:()[]'\"", code) ||
           (usual_tile(result, cell, side).arms == GG_ARMS_VERTICAL &&
            glyph_at(result, cell, GG_STILL)->code == '.');
}

static bool is_in_word(const gg_result *result, gg_point cell)
{
    if (!(spells(result, cell, GG_W) && ends_word(result, cell, GG_E)) &&
        !(spells(result, cell, GG_E) && ends_word(result, cell, GG_W)))
        return false;
    bool is_in_number = gg_is_digit(glyph_at(result, cell, GG_W)->code) &&
                        gg_is_digit(glyph_at(result, cell, GG_E)->code);
    return is_in_number ||
           (!touches(result, cell, GG_TILE_FLOOR) && !touches(result, cell, GG_TILE_SOLID));
}

static bool is_ledge(const gg_result *result, gg_point cell)
{
    if (spells(result, cell, GG_W) && spells(result, cell, GG_E))
        return false;
    for (gg_heading heading = GG_N; heading <= GG_NW; heading++) {
        unsigned arms = usual_tile(result, cell, heading).arms;
        if (glyph_at(result, cell, heading)->code == '_' || (arms & ~GG_ARMS_HORIZONTAL))
            return !touches(result, cell, GG_TILE_FLOOR);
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
        bool is_word =
            gg_is_ascii_letter(code) && (spells(result, cell, GG_W) || spells(result, cell, GG_E));
        if (((shaft.arms & GG_BIT(heading)) || shaft.kind == GG_TILE_CORNER) && !is_word &&
            !touches(result, cell, GG_TILE_FLOOR))
            return (gg_tile){GG_TILE_TIP, (uint8_t)GG_BIT(gg_turn(heading, 4))};
    }
    return letter;
}

static gg_tile tile_at(const gg_result *result, gg_point cell)
{
    gg_symbol symbol = *gg_grid_cell(&result->grid, cell);
    uint32_t code = result->grid.glyphs[symbol].code;
    gg_tile tile = result->terrain.tiles[symbol];
    switch (result->terrain.lettered[symbol] ? 0 : code) {
    case '.':
    case '-':
    case '+':
    case '/':
    case '\\':
    case '#':
        return tile.kind == gg_tile_of(code).kind && is_in_word(result, cell) ? letter : tile;
    case '_':
        return tile.kind == GG_TILE_LETTER && is_ledge(result, cell) ? (gg_tile){GG_TILE_LEDGE, 0}
                                                                     : tile;
    case GG_FULL_BLOCK:
        return result->terrain.has_part_blocks && tile.kind == GG_TILE_SOLID ? letter : tile;
    case 0:
        return tile;
    default:
        return tile.kind == GG_TILE_LETTER &&
                       (code >= 0x2190 || code == '^' || (code | 2) == '>' || (code | 0x20) == 'v')
                   ? tip_or_letter(result, cell, code)
                   : tile;
    }
}

typedef struct flood {
    const gg_result *result;
    const int *counts;
    int64_t dots;
    bool *is_seen;
    gg_point *cells; /* of the group so far */
    size_t capacity;
    gg_pool pool;
} flood;

/* A letter that is commoner than the floor is the rock that the floor is cut from. The floor runs
 * under a slash too, unless that is an outer wall. */
static bool may_stand_on_floor(const flood *group, gg_point cell)
{
    gg_tile tile = gg_tile_at(group->result, cell);
    if (tile.arms & ~GG_ARMS_STRAIGHT)
        return !touches(group->result, cell, GG_TILE_BLANK);
    return tile.kind == GG_TILE_LETTER &&
           group->counts[*gg_grid_cell(&group->result->grid, cell)] <= group->dots;
}

static gg_status join_group(flood *group, gg_point cell, size_t *count)
{
    bool *is_seen = &group->is_seen[gg_rect_index(group->result->grid.bounds, cell)];
    if (*is_seen)
        return GG_OK;
    group->cells =
        gg_pool_grow(&group->pool, group->cells, &group->capacity, *count + 1, sizeof cell);
    if (!group->cells)
        return GG_NO_MEMORY;
    group->cells[(*count)++] = cell;
    *is_seen = true;
    return GG_OK;
}

static gg_status settle_group(flood *group, gg_point first)
{
    const gg_result *result = group->result;
    size_t count = 0;
    int64_t balance = result->terrain.is_open;
    GG_TRY(join_group(group, first, &count));
    for (size_t i = 0; i < count; i++) {
        for (gg_heading heading = GG_N; heading <= GG_NW; heading++) {
            gg_point next = gg_step(group->cells[i], heading);
            gg_tile_kind kind = gg_tile_at(result, next).kind;
            if (may_stand_on_floor(group, next))
                GG_TRY(join_group(group, next, &count));
            else if (gg_rect_contains(result->grid.bounds, next))
                balance +=
                    (kind == GG_TILE_FLOOR) - (kind == GG_TILE_BLANK || kind == GG_TILE_LETTER);
        }
    }
    for (size_t i = 0; i < count; i++)
        result->terrain.on_floor[gg_rect_index(result->grid.bounds, group->cells[i])] = balance > 0;
    return GG_OK;
}

static gg_status find_floor(gg_result *result, flood *group)
{
    size_t area = (size_t)gg_rect_area(result->grid.bounds);
    result->terrain.on_floor = gg_pool_alloc(&result->pool, area, sizeof(bool));
    group->is_seen = gg_pool_alloc(&group->pool, area, sizeof(bool));
    if (!result->terrain.on_floor || !group->is_seen)
        return GG_NO_MEMORY;
    GG_EACH_POINT (cell, result->grid.bounds)
        if (may_stand_on_floor(group, cell))
            GG_TRY(settle_group(group, cell));
    return GG_OK;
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

static gg_status depict_map(gg_result *result, const int *counts)
{
    const gg_grid *grid = &result->grid;
    gg_terrain *terrain = &result->terrain;
    terrain->at = tile_at;
    terrain->has_bar =
        gg_pool_alloc(&result->pool, counts['_'] ? (size_t)grid->bounds.width : 0, sizeof(bool));
    if (!terrain->has_bar)
        return GG_NO_MEMORY;
    for (int64_t i = 0; counts['_'] && i < gg_rect_area(grid->bounds); i++)
        terrain->has_bar[i % grid->bounds.width] |= grid->cells[i] == '|';

    flood group = {result, .counts = counts};

    for (size_t symbol = 0; symbol < grid->glyph_count; symbol++)
        group.dots += terrain->tiles[symbol].kind == GG_TILE_FLOOR ? counts[symbol] : 0;

    terrain->has_floor = group.dots > 0;
    terrain->is_open = is_open_field(result);
    gg_status status = group.dots > 0 && gg_rect_area(grid->bounds) <= MOST_FLOODED
                           ? find_floor(result, &group)
                           : GG_OK;
    gg_pool_free(&group.pool);
    return status;
}

gg_status gg_depict(gg_result *result, unsigned wants)
{
    const gg_grid *grid = &result->grid;
    if (!(wants & (GG_WANTS_DEPICTION | GG_WANTS_SHAPES)))
        return GG_OK;
    int *counts = gg_pool_alloc(&result->pool, grid->glyph_count, sizeof *counts);
    if (!counts)
        return GG_NO_MEMORY;
    for (int64_t i = 0; i < gg_rect_area(grid->bounds); i++)
        counts[grid->cells[i]]++;
    gg_judge_terminal_art(result, counts);
    return wants & GG_WANTS_DEPICTION ? depict_map(result, counts) : GG_OK;
}
