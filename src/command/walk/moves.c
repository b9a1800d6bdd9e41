#include "command/walk/moves.h"

#include "base/limits.h"
#include "base/text/unicode.h"
#include "command/reading.h"

#include <string.h>

static void skip_titles(gg_text *text, gg_line *first_title)
{
    for (;;) {
        gg_skip_blank_lines(text);
        gg_line line = gg_first_line(text);
        if (gg_quote_line(text, &line).text[0] != ';')
            return;
        if (first_title->number == 0)
            *first_title = line;
        gg_text_skip(text, &line);
    }
}

static bool is_arrows(const gg_text *text, const gg_line *line)
{
    gg_heading heading = GG_STILL;
    for (gg_character at = {0}; gg_next_visible(text, line, &at);)
        if (!gg_arrow_heading(at.code, &heading))
            return false;
    return true;
}

/* Counts the moves, and stores them unless walk->moves is NULL. Returns false at a character that
 * is not a key, or at the first move past the limit. *line and *at then point at that character. */
static bool scan_moves(const gg_text *text, gg_keys keys, gg_line *line, gg_character *at,
                       gg_walk *walk)
{
    walk->move_count = 0;
    for (*line = (gg_line){0}; gg_next_line(text, line);) {
        for (*at = (gg_character){0}; gg_next_visible(text, line, at);) {
            gg_heading heading = GG_STILL;
            if (at->code == ',')
                continue;
            if (!(gg_key_heading(keys, at->code, &heading) ||
                  gg_arrow_heading(at->code, &heading)) ||
                walk->move_count == GG_MAX_MOVES)
                return false;
            if (walk->moves)
                walk->moves[walk->move_count].direction = (uint8_t)heading;
            walk->move_count++;
        }
    }
    return true;
}

static bool is_all_moves(const gg_text *text, gg_keys keys)
{
    return scan_moves(text, keys, &(gg_line){0}, &(gg_character){0}, &(gg_walk){0});
}

static gg_status store_moves(const gg_typed_moves *typed, const gg_text *keys, gg_walked *walked,
                             gg_report *report)
{
    gg_walk *walk = &walked->walk;
    gg_line line;
    gg_character at = {0};
    if (!scan_moves(keys, typed->keys, &line, &at, walk)) {
        gg_place place = gg_place_of_cell(keys, &line, at.x);
        place.options = typed->moves ? "moves" : NULL;
        if (walk->move_count == GG_MAX_MOVES)
            return GG_FAIL(report, GG_TOO_LARGE, &place, "too many moves; %d would fit",
                           GG_MAX_MOVES);
        if (!gg_quote_line(keys, &line).text[strspn(gg_quote_line(keys, &line).text, "LURDlurd.")])
            return GG_FAIL(report, typed->moves ? GG_BAD_USAGE : GG_BAD_INPUT, &place,
                           "these look like Sokoban's moves, but walk pushes no boxes; to draw "
                           "such a route, use render --path 'X,Y MOVES'");
        return GG_FAIL(report, typed->moves ? GG_BAD_USAGE : GG_BAD_INPUT, &place,
                       "'%s' is not a move; use %s or other --keys%s",
                       gg_utf8_encode(gg_is_printable(at.code) ? at.code : '?').text,
                       gg_keys_description(typed->keys),
                       typed->moves ? "" : ", or give --moves if this line is part of the map");
    }
    GG_TRY(GG_ALLOCATE(&walked->result.pool, walk->moves, walk->move_count));
    scan_moves(keys, typed->keys, &line, &at, walk);
    return GG_OK;
}

/* Whether a line of the input looks like moves, in the chosen --keys or in keypad digits. A row of
 * dots does not count, although '.' is a move in vi. */
static bool looks_like_moves(const gg_typed_moves *typed, const gg_text *keys)
{
    if (!is_all_moves(keys, GG_KEYS_KEYPAD) && !is_all_moves(keys, typed->keys))
        return false;
    gg_line line = gg_first_line(keys);
    gg_quote start = gg_quote_line(keys, &line);
    for (gg_character at = {0}; gg_next_visible(keys, &line, &at);)
        /* With --moves, a line that has arrows is a row of the map. */
        if (gg_arrow_heading(at.code, &(gg_heading){0}))
            return false;
    return start.text[strspn(start.text, "., ")] != '\0';
}

/* Looks for moves written as a block of arrows below the map, after a blank line. If there are
 * some, narrows `map` and `moves` to their own lines. Returns false if there are none, if --moves
 * was given, or if the first line holds the moves. */
static bool find_moves_below(const gg_typed_moves *typed, gg_text *map, gg_text *moves)
{
    gg_line first = gg_first_line(map);
    gg_line last_row = {0};
    gg_line last_drawn = {0};
    *moves = *map;
    gg_text_narrow(moves, &first, &first);
    if (typed->moves || is_all_moves(moves, typed->keys))
        return false;
    for (gg_line line = {0}; gg_next_line(map, &line);) {
        last_row = is_arrows(map, &line) ? last_row : line;
        last_drawn = line.width > 0 ? line : last_drawn;
    }
    *moves = *map;
    gg_text_skip(moves, &last_row);
    if (last_drawn.number == last_row.number || gg_first_line(moves).width > 0)
        return false;
    gg_text_narrow(map, &first, &last_row);
    return true;
}

/* Collections of Sokoban levels put lines such as "Title: 1" after each level. */
static void skip_credits(gg_text *text, gg_report *report)
{
    static const char *const fields[] = {"Title:", "Author:", "Comment:", "Date:", "Solution:"};
    gg_line first = gg_first_line(text);
    gg_line last_row = {0};
    for (gg_line line = {0}; gg_next_line(text, &line);
         last_row = line.width > 0 ? line : last_row) {
        gg_quote quote = gg_quote_line(text, &line);
        for (size_t i = 0; i < GG_COUNT(fields) && last_row.number > 0; i++) {
            if (strncmp(quote.text, fields[i], strlen(fields[i])) != 0)
                continue;
            gg_note(report, GG_AT(gg_place_of_line(text, &line)), "skipped \"%s\" and all after it",
                    quote.text);
            gg_text_narrow(text, &first, &last_row);
            return;
        }
    }
}

static gg_status take_moves_line(const gg_typed_moves *typed, gg_text *text, gg_walked *walked,
                                 gg_report *report)
{
    gg_line line = gg_first_line(text);
    gg_place place = gg_place_of_line(text, &line);
    gg_text keys = *text;
    gg_text rest = *text;
    gg_text_narrow(&keys, &line, &line);
    gg_text_skip(&rest, &line);
    bool could_be_row = gg_first_line(&rest).width == line.width;
    if (!typed->moves) {
        GG_TRY(store_moves(typed, &keys, walked, report));
        gg_transcribe_lines(&walked->result, &keys);
        if (could_be_row)
            gg_note(report, &place,
                    "this line was read as the moves; if it is part of the map, give --moves");
        *text = rest;
    } else if (looks_like_moves(typed, &keys)) {
        if (could_be_row)
            gg_note(report, &place,
                    "this line was read as a row; if it is moves, skip it with --lines");
        else if (!typed->are_replaced)
            gg_note(report, &place, "--moves replaces the moves on this line");
        *text = could_be_row ? *text : rest;
    }
    return GG_OK;
}

static bool has_moves(const gg_typed_moves *typed, gg_text text)
{
    gg_line line = gg_first_line(&text);
    gg_text keys = text;
    gg_text_narrow(&keys, &line, &line);
    return looks_like_moves(typed, &keys) || is_arrows(&text, &line) ||
           find_moves_below(typed, &text, &keys);
}

gg_status gg_read_moves(gg_typed_moves given, gg_text *text, gg_walked *walked, gg_report *report)
{
    const gg_typed_moves *typed = &given;
    gg_line title = {0};
    skip_titles(text, &title);
    gg_skip_moving_ai_header(text);
    given.are_replaced &= !given.moves;
    if (given.are_replaced || (!given.moves && given.are_optional && !has_moves(typed, *text)))
        given.moves = "";
    if (typed->moves) {
        gg_source option = {"--moves", (const unsigned char *)typed->moves,
                            .size = strlen(typed->moves)};
        gg_text keys = gg_text_of(option, 1);
        GG_TRY(store_moves(typed, &keys, walked, report));
    } else if (text->is_moving_ai) {
        return GG_FAIL(report, GG_BAD_INPUT, GG_AT(gg_place_of_text(text)),
                       "a Moving AI map has no moves or player; give --moves and --from X,Y");
    }
    gg_text below;
    bool has_moves_below = find_moves_below(typed, text, &below);
    if (has_moves_below) {
        GG_TRY(store_moves(typed, &below, walked, report));
    } else if (!text->is_moving_ai && text->begin < text->end) {
        GG_TRY(take_moves_line(typed, text, walked, report));
        skip_titles(text, &title);
        gg_skip_moving_ai_header(text);
    }
    skip_credits(text, report);
    gg_transcribe_lines(&walked->result, text);
    if (has_moves_below)
        gg_transcribe_lines(&walked->result, &below);
    if (title.number > 0)
        gg_note(report, GG_AT(gg_place_of_line(text, &title)), "skipped the title \"%s\"",
                gg_quote_line(text, &title).text);
    return GG_OK;
}
