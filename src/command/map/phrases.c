/* Finds the letters of a drawing that are words, and not pieces on a map or a grid of letters. A
 * token is a run of letters, and a phrase is tokens with single spaces between. */
#include "command/map/depiction.h"

#include "base/text/number.h"

enum { FIRST_SYMBOL = 0x2190 };

typedef struct token {
    int end;
    int alnums, letters, repeats; /* `repeats` counts the characters that equal the one before */
    bool has_piece; /* a symbol or an emoji, which stands for something in its own cell */
    bool is_on_board, touches_block, touches_floor;
} token;

static bool is_in_token(const gg_result *result, gg_point cell)
{
    if (gg_tile_at(result, cell).kind != GG_TILE_LETTER || gg_is_lettered(result, cell))
        return false;
    /* An underline or a strike runs from edge to edge of its cells, so its letters must fill them.
     */
    bool is_ruled = result->has_rules &&
                    (result->colourings[gg_rect_index(result->grid.bounds, cell)].attributes &
                     (GG_UNDERLINED | GG_STRUCK));
    return !is_ruled && gg_sign_of(gg_glyph_at(result, cell)).kind == GG_NO_SIGN;
}

static token read_token(const gg_result *result, gg_point start)
{
    token found = {.end = start.x};
    for (gg_point at = start; is_in_token(result, at); at.x = ++found.end) {
        const gg_glyph *glyph = gg_glyph_at(result, at);
        bool is_alnum = gg_is_alphanumeric(glyph->code);
        found.alnums += is_alnum;
        found.letters += is_alnum && !gg_is_digit(glyph->code);
        found.repeats += glyph->width == 1 && !gg_is_digit(glyph->code) &&
                         glyph == gg_glyph_at(result, gg_step(at, GG_W));
        found.has_piece |= glyph->code >= FIRST_SYMBOL && !is_alnum && glyph->width > 0 &&
                           !gg_is_punctuation(glyph->code);
        found.is_on_board |= result->terrain.on_board[gg_rect_index(result->grid.bounds, at)];
        for (gg_heading heading = GG_N; heading <= GG_NW; heading++) {
            gg_tile_kind kind = gg_tile_at(result, gg_step(at, heading)).kind;
            found.touches_block |= kind == GG_TILE_SOLID;
            found.touches_floor |= kind == GG_TILE_FLOOR;
        }
        found.touches_floor |= result->terrain.on_floor &&
                               result->terrain.on_floor[gg_rect_index(result->grid.bounds, at)];
    }
    return found;
}

static bool may_be_word(gg_point start, token word)
{
    int length = word.end - start.x;
    return length > 0 && !word.has_piece && !word.touches_floor &&
           (!word.touches_block || word.alnums >= 3) &&
           (word.alnums == 0 || 2 * word.repeats <= length) && !word.is_on_board;
}

static void mark(gg_result *result, gg_point start, int end)
{
    for (; start.x < end; start.x++)
        result->terrain.in_phrase[gg_rect_index(result->grid.bounds, start)] = true;
}

/* Marks the phrase that starts here, if any, and returns the column after it. Tokens with no real
 * word among them, such as "1 2 3", each stand alone and so keep their columns. */
static int mark_phrase(gg_result *result, gg_point start)
{
    bool has_word = false;
    int end = start.x;
    for (gg_point at = start;; at.x = end + 1) {
        token word = read_token(result, at);
        if (!may_be_word(at, word)) {
            mark(result, start, has_word ? end : start.x);
            return gg_max(word.end, at.x + (at.x == start.x));
        }
        end = word.end;
        has_word |= word.letters >= 2;
        mark(result, at, word.alnums > 0 ? end : at.x);
        if (gg_terrain_symbol(result, (gg_point){end, at.y}) != ' ') {
            mark(result, start, has_word ? end : start.x);
            return end;
        }
    }
}

gg_status gg_find_phrases(gg_result *result)
{
    gg_rect bounds = result->grid.bounds;
    GG_TRY(GG_ALLOCATE(&result->pool, result->terrain.in_phrase, gg_rect_area(bounds)));
    for (int y = 0; y < bounds.height; y++)
        for (int x = 0; x < bounds.width;)
            x = is_in_token(result, (gg_point){x, y}) ? mark_phrase(result, (gg_point){x, y})
                                                      : x + 1;
    return GG_OK;
}
