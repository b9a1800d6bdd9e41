/* What a character of a drawing depicts, from the characters that it touches and the run that it is
 * part of. Nothing further away has a say. docs/maps.md states the rules. */
#include "command/map/depiction.h"

#include "base/text/number.h"

#include <string.h>

enum { LONGEST_RUN = 80 };

static const gg_tile letter = {GG_TILE_LETTER, 0};

static uint32_t code_at(const gg_result *result, gg_point cell, gg_heading heading)
{
    return result->grid.glyphs[gg_terrain_symbol(result, gg_step(cell, heading))].code;
}

/* What a neighbour would depict on its own. */
static gg_tile usual_tile(const gg_result *result, gg_point cell, gg_heading heading)
{
    return result->terrain.tiles[gg_terrain_symbol(result, gg_step(cell, heading))];
}

static bool is_alnum_at(const gg_result *result, gg_point cell, gg_heading side)
{
    return usual_tile(result, cell, side).kind == GG_TILE_LETTER &&
           gg_is_alphanumeric(code_at(result, cell, side));
}

static bool is_one_of(uint32_t code, const char *characters)
{
    return code > 0 && code < GG_ASCII_SYMBOLS && strchr(characters, (int)code);
}

/* The last cell of the run of `characters` that starts at `cell`. */
static gg_point end_of_run(const gg_result *result, gg_point cell, gg_heading heading,
                           const char *characters)
{
    for (int steps = 0;
         steps < LONGEST_RUN && is_one_of(code_at(result, cell, heading), characters); steps++)
        cell = gg_step(cell, heading);
    return cell;
}

/* ---- Dots and blocks ---- */

/* Whether a '.' or a '#' is in text such as "v1.2", "wait..." or "C#". The characters up to the
 * next space or upright line must have at least as many letters as dots. A map's row gives itself
 * away by a longer run of dots or blocks, or by one letter over and over. */
static bool reads_as_text(const gg_result *result, gg_point cell)
{
    uint32_t here = code_at(result, cell, GG_STILL);
    gg_point left = end_of_run(result, cell, GG_W, here == '.' ? "." : "");
    gg_point right = end_of_run(result, cell, GG_E, here == '.' ? "." : "");
    if (!is_alnum_at(result, left, GG_W) && !is_alnum_at(result, right, GG_E) &&
        !is_one_of(code_at(result, left, GG_W), "_)") &&
        !is_one_of(code_at(result, right, GG_E), "_/"))
        return false;
    int balance = 0;
    int repeats = 0;
    for (int steps = 0; steps < LONGEST_RUN && !is_one_of(code_at(result, left, GG_W), " |");
         steps++)
        left = gg_step(left, GG_W);
    gg_point at = left;
    for (int steps = 0; steps < 2 * LONGEST_RUN && !is_one_of(code_at(result, at, GG_STILL), " |");
         steps++, at = gg_step(at, GG_E)) {
        uint32_t code = code_at(result, at, GG_STILL);
        repeats = code == code_at(result, at, GG_W) ? repeats + 1 : 1;
        balance += is_alnum_at(result, at, GG_STILL) - is_one_of(code, ".#");
        if (code == '.' ? repeats > 3 || (repeats == 2 && is_alnum_at(result, at, GG_E))
                        : repeats > (code == '#' ? 1 : 2) &&
                              (code == '#' || (gg_is_ascii_letter(code) && code != 'w')))
            return false;
    }
    return balance >= 0;
}

/* The arms of a round corner, such as the dots of .--. and the quotes of '--'; or 0. */
static unsigned elbow_arms(const gg_result *result, gg_point cell)
{
    bool is_top = code_at(result, cell, GG_STILL) == '.';
    gg_heading upright = is_top ? GG_S : GG_N;
    unsigned arms = (code_at(result, cell, GG_W) == '-' ? GG_BIT(GG_W) : 0) |
                    (code_at(result, cell, GG_E) == '-' ? GG_BIT(GG_E) : 0);
    /* In a tree, a lone last branch hangs from its parent's name. */
    bool is_branch = code_at(result, cell, GG_STILL) == '`' && arms == GG_BIT(GG_E) &&
                     code_at(result, gg_step(cell, GG_E), GG_E) == '-' &&
                     code_at(result, (gg_point){cell.x + 2, cell.y}, GG_E) == ' ';
    return is_branch ||
                   (arms && is_one_of(code_at(result, cell, upright), is_top ? "|'`+v" : "|.+^"))
               ? arms | GG_BIT(upright)
               : 0;
}

/* Whether a neighbour is a block, or floor that is neither text nor a corner. */
static bool is_terrain_at(const gg_result *result, gg_point cell, gg_heading heading)
{
    gg_tile_kind kind = usual_tile(result, cell, heading).kind;
    uint32_t code = code_at(result, cell, heading);
    cell = gg_step(cell, heading);
    return (kind == GG_TILE_FLOOR || kind == GG_TILE_SOLID) &&
           !(code == '.' && elbow_arms(result, cell)) &&
           !(is_one_of(code, ".#") && reads_as_text(result, cell));
}

/* With `only`, just terrain of that kind counts. */
static bool touches_terrain(const gg_result *result, gg_point cell, int only)
{
    for (gg_heading heading = GG_N; heading <= GG_NW; heading++)
        if ((only == GG_UNSET || usual_tile(result, cell, heading).kind == only) &&
            is_terrain_at(result, cell, heading))
            return true;
    return false;
}

static gg_tile tile_of_dot(const gg_result *result, gg_point cell)
{
    unsigned arms = elbow_arms(result, cell);
    if (arms && !touches_terrain(result, cell, GG_TILE_FLOOR))
        return (gg_tile){GG_TILE_LINE, (uint8_t)arms};
    bool is_number = gg_is_digit(code_at(result, cell, GG_W)) &&
                     gg_is_digit(code_at(result, cell, GG_E)) && reads_as_text(result, cell);
    bool is_floor =
        !is_number && (touches_terrain(result, cell, GG_UNSET) ||
                       (code_at(result, cell, GG_W) != ' ' && code_at(result, cell, GG_E) != ' ' &&
                        !reads_as_text(result, cell) && !is_alnum_at(result, cell, GG_W)));
    return is_floor ? gg_tile_of('.') : letter;
}

/* ---- Lines ---- */

static bool has_upright(const gg_result *result, gg_point cell)
{
    return (usual_tile(result, cell, GG_N).arms & GG_BIT(GG_S)) ||
           (usual_tile(result, cell, GG_S).arms & GG_BIT(GG_N));
}

/* Whether the cell beyond the end of a run continues a drawing. */
static bool leads_on(const gg_result *result, gg_point end, gg_heading side)
{
    uint32_t code = code_at(result, end, side);
    return usual_tile(result, end, side).arms || code == (side == GG_E ? '>' : '<') ||
           (is_one_of(code, ".'`") && elbow_arms(result, gg_step(end, side)));
}

/* Whether a run of '-', '+' and '_' is punctuation, as in "well-lit", "C++" and "__init__". It must
 * be short, lie against a word, and lead to no other line. "A--B" is a line, but "-rw-r--r--" is
 * not. */
static bool is_punctuation(const gg_result *result, gg_point cell)
{
    gg_point left = end_of_run(result, cell, GG_W, "-+_");
    gg_point right = end_of_run(result, cell, GG_E, "-+_");
    int length = right.x - left.x + 1;
    bool has_left = is_alnum_at(result, left, GG_W);
    bool has_right = is_alnum_at(result, right, GG_E);
    bool is_spaced = length == 1 && code_at(result, cell, GG_W) == ' ' &&
                     code_at(result, cell, GG_E) == ' ' &&
                     is_alnum_at(result, gg_step(cell, GG_E), GG_E) &&
                     is_alnum_at(result, (gg_point){cell.x + 2, cell.y}, GG_E);
    if (length > 2 || (!has_left && !has_right && !is_spaced) ||
        touches_terrain(result, cell, GG_UNSET))
        return false;
    if (length == 1 && code_at(result, cell, GG_STILL) == '-' &&
        gg_is_digit(code_at(result, cell, GG_E)) && code_at(result, cell, GG_W) != '<')
        return true;
    if (leads_on(result, left, GG_W) || leads_on(result, right, GG_E) ||
        (code_at(result, left, GG_STILL) == '+' && has_upright(result, left)) ||
        (code_at(result, right, GG_STILL) == '+' && has_upright(result, right)))
        return false;
    if (length == 1 || code_at(result, cell, GG_STILL) != '-' || !has_left)
        return true;
    gg_point start = left;
    for (int steps = 0; steps < LONGEST_RUN &&
                        (is_alnum_at(result, start, GG_W) || code_at(result, start, GG_W) == '-');
         steps++) {
        start = gg_step(start, GG_W);
        if (code_at(result, start, GG_STILL) == '-' && code_at(result, start, GG_W) != '-' &&
            code_at(result, start, GG_E) != '-')
            return true;
    }
    return false;
}

/* Whether the end of a slash, at the corner `end` of its cell, meets a line in the next row: a
 * slash that carries on or turns back, or a ledge above. */
static bool meets_line(const gg_result *result, gg_point cell, gg_tile tile, gg_heading end)
{
    gg_heading upright = gg_offset(end).y < 0 ? GG_N : GG_S;
    unsigned other = tile.arms ^ (GG_ARMS_SLASH | GG_ARMS_BACKSLASH);
    if (usual_tile(result, cell, end).arms == tile.arms ||
        usual_tile(result, cell, upright).arms == other)
        return true;
    gg_point next = gg_step(cell, end);
    return upright == GG_N && code_at(result, cell, end) == '_' &&
           !is_alnum_at(result, next, GG_W) && !is_alnum_at(result, next, GG_E);
}

/* A slash against a word is part of it, unless it stands on a map or is an edge of a shape. An edge
 * meets as many lines as it touches words. */
static bool is_slash_in_word(const gg_result *result, gg_point cell, gg_tile tile)
{
    int sides = is_alnum_at(result, cell, GG_W) + is_alnum_at(result, cell, GG_E);
    bool is_spaced = code_at(result, cell, GG_W) == ' ' && code_at(result, cell, GG_E) == ' ' &&
                     is_alnum_at(result, gg_step(cell, GG_W), GG_W) &&
                     is_alnum_at(result, gg_step(cell, GG_E), GG_E) &&
                     is_alnum_at(result, (gg_point){cell.x + 2, cell.y}, GG_E);
    sides += is_spaced; /* as in "yes / no" */
    int ends = 0;
    for (gg_heading heading = GG_NE; heading <= GG_NW; heading += 2)
        ends += (tile.arms & GG_BIT(heading)) && meets_line(result, cell, tile, heading);
    if (sides > 0 && ends >= sides)
        return false;
    return (sides > 0 || code_at(result, cell, GG_W) == ':') &&
           !touches_terrain(result, cell, GG_UNSET);
}

/* Whether a line reaches a '+', perhaps through others. A wall drawn only in '+' has a bend. */
static bool is_reached_by_line(const gg_result *result, gg_point cell)
{
    for (int heading = GG_N; heading <= GG_W; heading += 2) {
        gg_point end = end_of_run(result, cell, heading, "+");
        bool is_bent =
            !gg_same_point(end, cell) && (code_at(result, end, gg_turn(heading, 2)) == '+' ||
                                          code_at(result, end, gg_turn(heading, -2)) == '+');
        if (is_bent ||
            (usual_tile(result, end, heading).arms &&
             (gg_same_point(end, cell) ||
              (usual_tile(result, end, heading).arms & GG_BIT(gg_turn(heading, 4))))) ||
            (!gg_same_point(end, cell) && (usual_tile(result, end, gg_turn(heading, 2)).arms |
                                           usual_tile(result, end, gg_turn(heading, -2)).arms)))
            return true;
    }
    return false;
}

/* Whether a run of '=' has a corner at each end, like the +====+ under a table's header, or is the
 * shaft of an arrow. */
static bool is_double_line(const gg_result *result, gg_point cell)
{
    gg_point left = end_of_run(result, cell, GG_W, "=");
    gg_point right = end_of_run(result, cell, GG_E, "=");
    return (usual_tile(result, right, GG_E).kind == GG_TILE_CORNER &&
            usual_tile(result, left, GG_W).kind == GG_TILE_CORNER) ||
           (right.x - left.x >= 2 &&
            (code_at(result, right, GG_E) == '>' || code_at(result, left, GG_W) == '<'));
}

static bool is_ledge(const gg_result *result, gg_point cell)
{
    if ((is_alnum_at(result, cell, GG_W) && is_alnum_at(result, cell, GG_E)) ||
        is_punctuation(result, cell))
        return false;
    for (gg_heading heading = GG_N; heading <= GG_NW; heading++)
        if (code_at(result, cell, heading) == '_' ||
            (usual_tile(result, cell, heading).arms & ~GG_ARMS_HORIZONTAL))
            return !touches_terrain(result, cell, GG_TILE_FLOOR);
    return false;
}

static gg_tile tip_or_letter(const gg_result *result, gg_point cell, uint32_t code)
{
    static const char *const tips[] = {"^▲↑", ">▶►→", "vV▼↓", "<◀◄←"};
    for (size_t side = 0; side < GG_COUNT(tips); side++) {
        if (!gg_utf8_contains(tips[side], code))
            continue;
        gg_heading heading = (gg_heading)(2 * side);
        gg_heading back = gg_turn(heading, 4);
        gg_tile shaft =
            code_at(result, cell, back) == '=' && is_double_line(result, gg_step(cell, back))
                ? gg_tile_of('-')
                : usual_tile(result, cell, back);
        unsigned arms = is_one_of(code_at(result, cell, back), ".'`")
                            ? elbow_arms(result, gg_step(cell, back))
                            : shaft.arms;
        bool is_word = gg_is_ascii_letter(code) &&
                       (is_alnum_at(result, cell, GG_W) || is_alnum_at(result, cell, GG_E));
        if (((arms & GG_BIT(heading)) || shaft.kind == GG_TILE_CORNER) && !is_word &&
            !touches_terrain(result, cell, GG_TILE_FLOOR))
            return (gg_tile){GG_TILE_TIP, (uint8_t)GG_BIT(back)};
    }
    return letter;
}

static gg_tile tile_of_letter(const gg_result *result, gg_point cell, uint32_t code)
{
    if (code == '_')
        return is_ledge(result, cell) ? (gg_tile){GG_TILE_LEDGE, 0} : letter;
    if (code == '=')
        return is_double_line(result, cell) ? gg_tile_of('-') : letter;
    if (code == '\'' || code == '`')
        return elbow_arms(result, cell) && !touches_terrain(result, cell, GG_TILE_FLOOR)
                   ? (gg_tile){GG_TILE_LINE, (uint8_t)elbow_arms(result, cell)}
                   : letter;
    return code >= 0x2190 || is_one_of(code, "^<>vV") ? tip_or_letter(result, cell, code) : letter;
}

gg_tile gg_tile_in_context(const gg_result *result, gg_point cell)
{
    gg_symbol symbol = *gg_grid_cell(&result->grid, cell);
    uint32_t code = result->grid.glyphs[symbol].code;
    gg_tile tile = result->terrain.tiles[symbol];
    if (code == ' ' || code == '|' || result->terrain.lettered[symbol] ||
        tile.kind != gg_tile_of(code).kind)
        return tile;
    if (tile.kind == GG_TILE_LETTER)
        return tile_of_letter(result, cell, code);
    switch (code) {
    case '.':
        return tile_of_dot(result, cell);
    case '#':
        return reads_as_text(result, cell) && !touches_terrain(result, cell, GG_UNSET) ? letter
                                                                                       : tile;
    case '+':
        return is_reached_by_line(result, cell) && !is_punctuation(result, cell) ? tile : letter;
    case '-':
        return is_punctuation(result, cell) ? letter : tile;
    case '/':
    case '\\':
        return is_slash_in_word(result, cell, tile) ? letter : tile;
    default:
        return code == GG_FULL_BLOCK && result->terrain.has_part_blocks ? letter : tile;
    }
}
