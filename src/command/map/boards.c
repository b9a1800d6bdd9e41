/* Finds the boards in a drawing, such as a game or a word search, whose letters must keep their
 * columns. A run is the characters between two spaces or walls. A stack is runs that lie one above
 * another in exactly the same columns. */
#include "command/map/depiction.h"

#include "base/text/number.h"

#include <string.h>

/* A game needs few characters: one for each side, one for an empty square, and perhaps one more. */
enum { FEW_KINDS = 4 };

static bool is_in_run(const gg_result *result, gg_point cell)
{
    gg_tile tile = gg_tile_at(result, cell);
    return tile.kind != GG_TILE_BLANK && tile.kind != GG_TILE_SOLID &&
           tile.kind != GG_TILE_CORNER && !(tile.arms & GG_ARMS_VERTICAL);
}

/* The length of the run that starts at a cell, or 0 if none starts there. */
static int run_from(const gg_result *result, gg_point start)
{
    if (is_in_run(result, gg_step(start, GG_W)))
        return 0;
    int length = 0;
    while (is_in_run(result, (gg_point){start.x + length, start.y}))
        length++;
    return length;
}

/* What a stack holds. Rows with no letter or digit, such as the lines of a frame, do not count. */
typedef struct contents {
    int rows;
    int changes; /* how many rows differ from the one before */
    int kinds;   /* of character, counted up to one more than FEW_KINDS */
    const gg_glyph *seen[FEW_KINDS + 1];
    bool has_lower_case;
} contents;

static void add_row(const gg_result *result, gg_rect stack, int y, contents *found)
{
    bool has_alnum = false;
    for (int x = stack.x; x < stack.x + stack.width; x++)
        has_alnum |= gg_is_alphanumeric(gg_glyph_at(result, (gg_point){x, y})->code);
    bool differs = false;
    for (int x = stack.x; x < stack.x + stack.width && has_alnum; x++) {
        const gg_glyph *glyph = gg_glyph_at(result, (gg_point){x, y});
        int kind = 0;
        while (kind < found->kinds && found->seen[kind] != glyph)
            kind++;
        if (kind == found->kinds && kind <= FEW_KINDS)
            found->seen[found->kinds++] = glyph;
        found->has_lower_case |= glyph->code >= 'a' && glyph->code <= 'z';
        differs |= found->rows > 0 && glyph != gg_glyph_at(result, (gg_point){x, y - 1});
    }
    found->rows += has_alnum;
    found->changes += differs;
}

/* In a column of prices, dates or file names, some punctuation is the same in every row. */
static bool is_listing(const gg_result *result, gg_rect stack)
{
    for (int x = stack.x; x < stack.x + stack.width; x++) {
        const gg_glyph *top = gg_glyph_at(result, (gg_point){x, stack.y});
        bool is_same = top->width > 0 && !gg_is_alphanumeric(top->code);
        for (int y = stack.y + 1; y < stack.y + stack.height && is_same; y++)
            is_same = gg_glyph_at(result, (gg_point){x, y}) == top;
        if (is_same)
            return true;
    }
    return false;
}

static bool is_board(const gg_result *result, gg_rect stack)
{
    contents found = {0};
    for (int y = stack.y; y < stack.y + stack.height; y++)
        add_row(result, stack, y, &found);
    if (found.changes > 0 && found.kinds <= FEW_KINDS &&
        found.rows * stack.width >= 2 * found.kinds)
        return true;
    if (is_listing(result, stack))
        return false;
    if (stack.width == result->grid.bounds.width && (found.rows > 1 || stack.height > 2))
        return true;
    /* A few short words may stack by chance, so in lower case it takes more rows. */
    return stack.width > 2 && found.changes >= (found.has_lower_case ? 3 : 2);
}

/* A board whose empty squares are spaces has no stacks, but its few letters give it away. */
static bool is_all_board(const gg_result *result, const int *counts)
{
    int kinds = 0;
    int64_t letters = 0;
    for (size_t symbol = 0; symbol < result->grid.glyph_count; symbol++) {
        if (counts[symbol] > 0 && gg_is_alphanumeric(result->grid.glyphs[symbol].code)) {
            kinds++;
            letters += counts[symbol];
        }
    }
    return result->grid.bounds.height > 1 && kinds < FEW_KINDS && letters > kinds;
}

/* A dot on a board is an empty square, unless it is a decimal point or an option lettered it. */
static bool is_empty_square(const gg_result *result, gg_point cell)
{
    return gg_terrain_symbol(result, cell) == '.' &&
           result->terrain.tiles['.'].kind == GG_TILE_FLOOR &&
           gg_tile_at(result, cell).kind == GG_TILE_LETTER &&
           !(gg_is_digit(gg_glyph_at(result, gg_step(cell, GG_W))->code) &&
             gg_is_digit(gg_glyph_at(result, gg_step(cell, GG_E))->code));
}

/* Floor would spread from a board into a caption that touches it. */
static bool has_caption(const gg_result *result, gg_rect stack)
{
    for (int x = stack.x; x < stack.x + stack.width; x++)
        if (gg_tile_at(result, (gg_point){x, stack.y - 1}).kind == GG_TILE_LETTER ||
            gg_tile_at(result, (gg_point){x, stack.y + stack.height}).kind == GG_TILE_LETTER)
            return true;
    return false;
}

static int64_t mark_board(gg_result *result, gg_rect stack)
{
    bool has_floor = !has_caption(result, stack);
    int64_t dots = 0;
    GG_EACH_POINT (cell, stack) {
        size_t index = gg_rect_index(result->grid.bounds, cell);
        result->terrain.on_board[index] = true;
        if (has_floor && is_empty_square(result, cell)) {
            result->terrain.depicted[index] = gg_tile_of('.');
            dots++;
        }
    }
    return dots;
}

int64_t gg_find_boards(gg_result *result, const int *counts)
{
    gg_rect bounds = result->grid.bounds;
    if (is_all_board(result, counts))
        memset(result->terrain.on_board, true, (size_t)gg_rect_area(bounds));
    int64_t dots = 0;
    GG_EACH_POINT (start, bounds) {
        gg_rect stack = {start.x, start.y, run_from(result, start), 1};
        if (stack.width < 2 || run_from(result, gg_step(start, GG_N)) == stack.width)
            continue;
        while (run_from(result, (gg_point){start.x, start.y + stack.height}) == stack.width)
            stack.height++;
        if (stack.height > 1 && is_board(result, stack))
            dots += mark_board(result, stack);
    }
    return dots;
}
