#include "grid/map/pattern.h"

#include "base/limits.h"
#include "base/number.h"
#include "base/unicode.h"
#include "grid/grid.h"
#include "grid/transcript.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* A file is scanned twice. The first pass only measures the pattern. If the pattern fits the
 * limits, the second pass plots its cells. */
typedef struct plotter {
    int64_t left, top, right, bottom; /* bounds of the cells so far; right is 0 if none */
    int64_t rows;
    bool has_coordinates; /* the file gives coordinates, so the pattern has no margins */
    unsigned char *cells; /* NULL while measuring */
} plotter;

static void plot(plotter *plot, int64_t x, int64_t y, int64_t count)
{
    if (plot->cells) {
        memset(plot->cells + (y - plot->top) * (plot->right - plot->left) + (x - plot->left), 1,
               (size_t)count);
        return;
    }
    if (plot->right == 0 || y < plot->top)
        plot->top = y;
    if (plot->right == 0 || x < plot->left)
        plot->left = x;
    if (x + count > plot->right)
        plot->right = x + count;
    if (y >= plot->bottom)
        plot->bottom = y + 1;
}

static uint32_t first_code(const gg_text *text, const gg_line *line)
{
    gg_character first = {0};
    return gg_next_visible(text, line, &first) ? first.code : ' ';
}

static bool has_word(const gg_text *text, const gg_line *line)
{
    uint32_t last = 0;
    for (gg_character at = {0}; gg_next_character(text, line, &at); last = at.code)
        if (gg_is_ascii_letter(last) && gg_is_ascii_letter(at.code) && last != at.code)
            return true;
    return false;
}

/* Whether lines that start with '!' are the comments of a Life .cells file, since a drawing may use
 * '!' as a cell. They are comments only if the first line is one of them. In addition, one of them
 * must contain a word, or else the other lines must have an 'O' and nothing but '.' and 'O'. */
static bool has_comments(const gg_text *text)
{
    gg_line line = gg_first_line(text);
    if (first_code(text, &line) != '!')
        return false;
    bool has_live_cell = false;
    bool has_others = false;
    for (line = (gg_line){0}; gg_next_line(text, &line);) {
        bool is_row = first_code(text, &line) != '!';
        if (!is_row && has_word(text, &line))
            return true;
        for (gg_character at = {0}; is_row && gg_next_visible(text, &line, &at);) {
            has_live_cell |= at.code == 'O';
            has_others |= at.code != 'O' && at.code != '.';
        }
    }
    return has_live_cell && !has_others;
}

static void scan_drawing(const gg_text *text, plotter *cells)
{
    bool skips_comments = has_comments(text);
    int64_t y = 0;
    for (gg_line line = {0}; gg_next_line(text, &line);) {
        if (skips_comments && first_code(text, &line) == '!')
            continue;
        for (gg_character at = {0}; gg_next_visible(text, &line, &at);)
            if (at.code != '.')
                plot(cells, at.x, y, at.width);
        y++;
    }
    cells->rows = y;
}

/* Skips an RLE header such as "x = 3, y = 3", and the comments above it. Returns false if there is
 * no header. The header's sizes are ignored, because they are often wrong. */
static bool skip_rle_header(gg_text *text)
{
    gg_line line = {0};
    while (gg_next_line(text, &line) && (line.width == 0 || first_code(text, &line) == '#'))
        continue;
    gg_character at = {0};
    if (!gg_next_visible(text, &line, &at) || (at.code | 0x20) != 'x' ||
        !gg_next_visible(text, &line, &at) || at.code != '=' ||
        !gg_next_visible(text, &line, &at) || !gg_is_digit(at.code))
        return false;
    gg_text_skip(text, &line);
    return true;
}

typedef struct rle_cursor {
    int64_t x, y;
    int64_t count; /* the run length read since the last tag, or 0 */
} rle_cursor;

static bool take_rle_tag(rle_cursor *cursor, uint32_t tag, plotter *cells)
{
    bool is_letter = gg_is_ascii_letter(tag);
    int64_t count = cursor->count > 0 ? cursor->count : 1;
    /* Clamp a huge count so that sums cannot overflow. It stays large enough to be refused
     * later. */
    if (count > GG_MAX_GRID_CELLS)
        count = GG_MAX_GRID_CELLS + 1;
    cursor->count = 0;
    if (tag == '$') {
        cursor->x = 0;
        cursor->y += count;
        return true;
    }
    if (is_letter && tag != 'b')
        plot(cells, cursor->x, cursor->y, count);
    cursor->x += count;
    return is_letter || tag == '.';
}

/* RLE for a rule with many states writes some cells as two letters, from "pA" to "yO". The first
 * letter is only a prefix, and must not count as a cell. */
static bool is_state_prefix(const gg_text *text, const gg_line *line, gg_character at)
{
    return at.code >= 'p' && at.code <= 'y' && gg_next_character(text, line, &at) &&
           at.code >= 'A' && at.code <= 'X';
}

static gg_status scan_rle(const gg_text *text, plotter *cells, gg_report *report)
{
    rle_cursor cursor = {0};
    for (gg_line line = {0}; gg_next_line(text, &line);) {
        if (first_code(text, &line) == '#')
            continue;
        for (gg_character at = {0}; gg_next_visible(text, &line, &at);) {
            if (at.code == '!')
                return GG_OK;
            if (gg_is_digit(at.code)) {
                cursor.count = gg_append_digit(cursor.count, at.code);
            } else if (!is_state_prefix(text, &line, at) &&
                       !take_rle_tag(&cursor, at.code, cells)) {
                return GG_FAIL(
                    report, GG_BAD_INPUT, GG_AT(gg_place_of_cell(text, &line, at.x)),
                    "'%s' is not part of an RLE pattern, which has counts, b, o, $ and !",
                    gg_utf8_encode(at.code).text);
            }
        }
    }
    return GG_OK;
}

/* Reads a column and a row. Life coordinates may be negative, so INT32_MAX is added to each to make
 * it positive. */
static bool take_position(const char *words, int64_t position[2])
{
    for (int i = 0; i < 2; i++) {
        words += strspn(words, " ");
        if (!gg_take_integer(&words, &position[i]) || llabs(position[i]) >= INT32_MAX)
            return false;
        position[i] += INT32_MAX;
    }
    return !*words;
}

/* A Life 1.06 file (`is_list`) gives the coordinates of one cell on each line. A Life 1.05 file
 * draws blocks of cells, and a "#P x y" line before each block gives its position. "#P" alone is 0
 * 0. */
static gg_status scan_life(const gg_text *text, bool is_list, plotter *cells, gg_report *report)
{
    int64_t at[2] = {INT32_MAX, INT32_MAX};
    cells->has_coordinates = true;
    for (gg_line line = {0}; gg_next_line(text, &line);) {
        gg_quote quote = gg_quote_line(text, &line);
        bool is_position_line = strncmp(quote.text, "#P", 2) == 0;
        if (line.width == 0 || (quote.text[0] == '#' && !is_position_line))
            continue;
        if (strcmp(quote.text, "#P") == 0)
            at[0] = at[1] = 0;
        else if ((is_position_line || is_list) &&
                 !take_position(quote.text + (is_position_line ? 2 : 0), at))
            return GG_FAIL(report, GG_BAD_INPUT, GG_AT(gg_place_of_line(text, &line)),
                           "this line of a Life file must give a column and a row");
        if (is_list && !is_position_line)
            plot(cells, at[0], at[1], 1);
        if (is_list || is_position_line)
            continue;
        for (gg_character cell = {0}; gg_next_visible(text, &line, &cell);)
            if (cell.code != '.')
                plot(cells, at[0] + cell.x - line.indent, at[1], 1);
        at[1]++;
    }
    return GG_OK;
}

static gg_status scan(gg_text text, plotter *cells, gg_report *report)
{
    gg_line first = gg_first_line(&text);
    gg_quote start = gg_quote_line(&text, &first);
    const char *header = start.text;
    if (gg_take_word(&header, "#Life 1.0"))
        return scan_life(&text, *header == '6', cells, report);
    if (gg_take_word(&header, "[M2]") || gg_take_word(&header, "#MCell"))
        return GG_FAIL(report, GG_BAD_INPUT, GG_AT(gg_place_of_line(&text, &first)),
                       "this is %s file; save the pattern as RLE",
                       start.text[0] == '[' ? "a macrocell" : "an MCell");
    if (skip_rle_header(&text))
        return scan_rle(&text, cells, report);
    scan_drawing(&text, cells);
    return GG_OK;
}

gg_status gg_pattern_read(const gg_text *text, bool is_stamp, gg_pool *pool, gg_pattern *pattern,
                          gg_report *report)
{
    gg_place place = gg_place_of_text(text);
    plotter cells = {0};
    GG_TRY(scan(*text, &cells, report));
    if (cells.right == 0)
        return GG_FAIL(report, GG_BAD_INPUT, &place,
                       "the pattern has no cell; draw each as any character but a space or '.'");
    if (is_stamp && !cells.has_coordinates) {
        cells.left = 0;
        cells.bottom = cells.rows > cells.bottom ? cells.rows : cells.bottom;
    }
    int64_t width = cells.right - cells.left;
    int64_t height = cells.bottom - cells.top;
    if (is_stamp && (width > GG_MAX_STAMP_SIDE || height > GG_MAX_STAMP_SIDE))
        return GG_FAIL(report, GG_TOO_LARGE, &place,
                       "a stamp of %" PRId64 "x%" PRId64 " is past the limit; %dx%d would fit",
                       width, height, GG_MAX_STAMP_SIDE, GG_MAX_STAMP_SIDE);
    if (!gg_grid_fits(width, height))
        return gg_refuse_grid_size(report, &place, width, height);

    cells.cells = gg_pool_alloc(pool, (size_t)width, (size_t)height);
    if (!cells.cells)
        return GG_NO_MEMORY;
    *pattern = (gg_pattern){(int)width, (int)height, cells.cells};
    return scan(*text, &cells, report);
}

void gg_transcribe_pattern(const gg_text *text, gg_buffer *transcript)
{
    gg_text body = *text;
    gg_line first = gg_first_line(text);
    gg_quote start = gg_quote_line(text, &first);
    const char *version = start.text;
    bool is_life = gg_take_word(&version, "#Life 1.0");
    bool is_rle = !is_life && skip_rle_header(&body);
    uint32_t comment = is_life || is_rle ? '#' : 0;
    gg_buffer_add(transcript, "");
    if (is_life)
        gg_buffer_add(transcript, *version == '6' ? "#Life 1.06\n" : "#Life 1.05\n");
    if (!comment && has_comments(text)) {
        gg_buffer_add(transcript, "!Life\n");
        comment = '!';
    }
    for (gg_line line = {0}; gg_next_line(text, &line);) {
        if (first_code(text, &line) == comment &&
            !(is_life && strncmp(gg_quote_line(text, &line).text, "#P", 2) == 0))
            continue;
        const unsigned char *bytes = text->source.bytes;
        const unsigned char *end = is_rle && line.number >= body.first_line
                                       ? memchr(bytes + line.begin, '!', line.end - line.begin)
                                       : NULL;
        line.end = end ? (size_t)(end + 1 - bytes) : line.end;
        gg_transcribe_line(text, &line, false, transcript);
        if (end)
            return;
    }
}

/* Ordinary text may also start with '!' or "x = 1". So gg_is_life_file, which has to guess, makes
 * two further checks. This one is for a .cells file: its rows hold only '.', 'O' and '*'. */
static bool has_only_life_cells(const gg_text *text)
{
    for (gg_line line = {0}; gg_next_line(text, &line);)
        for (gg_character at = {0};
             first_code(text, &line) != '!' && gg_next_visible(text, &line, &at);)
            if (!gg_utf8_contains(".O*", at.code))
                return false;
    return true;
}

/* The check for an RLE file: its header also gives y, and its body has the closing '!'. */
static bool is_complete_rle(const gg_text *text, const gg_text *body)
{
    gg_line header = {0};
    while (gg_next_line(text, &header) && header.number + 1 < body->first_line)
        continue;
    return strchr(gg_quote_line(text, &header).text, 'y') &&
           memchr(body->source.bytes + body->begin, '!', body->end - body->begin);
}

bool gg_is_life_file(const gg_text *text)
{
    gg_text rest = *text;
    gg_line first = gg_first_line(text);
    gg_quote start = gg_quote_line(text, &first);
    if (strncmp(start.text, "#Life 1.0", 9) == 0 || strncmp(start.text, "[M2]", 4) == 0)
        return true;
    if (start.text[0] == '!')
        return has_comments(text) && has_only_life_cells(text);
    return (start.text[0] == '#' || start.text[0] == 'x') && skip_rle_header(&rest) &&
           is_complete_rle(text, &rest);
}
