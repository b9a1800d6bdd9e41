#include "grid/map/pattern.h"

#include "base/limits.h"
#include "base/text/number.h"
#include "base/text/unicode.h"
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

/* Whether the lines that do not start with '!' have no characters but these. */
static bool rows_have_only(const gg_text *text, const char *allowed)
{
    for (gg_line line = {0}; gg_next_line(text, &line);) {
        bool is_row = first_code(text, &line) != '!';
        for (gg_character at = {0}; is_row && gg_next_visible(text, &line, &at);)
            if (!gg_utf8_contains(allowed, at.code))
                return false;
    }
    return true;
}

/* Whether lines that start with '!' are the comments of a Life .cells file, since a drawing may use
 * '!' as a cell. They are comments only if the first line is one of them. In addition, one of them
 * must contain a word, or else the other lines must have an 'O' and nothing but '.' and 'O'. */
static bool has_comments(const gg_text *text)
{
    gg_line line = gg_first_line(text);
    if (first_code(text, &line) != '!')
        return false;
    for (line = (gg_line){0}; gg_next_line(text, &line);)
        if (first_code(text, &line) == '!' && has_word(text, &line))
            return true;
    return rows_have_only(text, ".O") && !rows_have_only(text, ".");
}

static void scan_drawing(const gg_text *text, plotter *cells)
{
    bool skips_comments = has_comments(text);
    cells->rows = 0;
    for (gg_line line = {0}; gg_next_line(text, &line);) {
        if (skips_comments && first_code(text, &line) == '!')
            continue;
        for (gg_character at = {0}; gg_next_visible(text, &line, &at);)
            if (at.code != '.')
                plot(cells, at.x, cells->rows, at.width);
        cells->rows++;
    }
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

/* RLE for a rule with many states writes some cells as two letters, from "pA" to "yO". The first
 * letter is only a prefix, and must not count as a cell. */
static bool is_state_prefix(const gg_text *text, const gg_line *line, gg_character at)
{
    return at.code >= 'p' && at.code <= 'y' && gg_next_character(text, line, &at) &&
           at.code >= 'A' && at.code <= 'X';
}

static void take_run(plotter *cells, uint32_t tag, int64_t typed, int64_t *x, int64_t *y)
{
    /* A huge count is clamped so that sums cannot overflow. It stays large enough to be refused
     * later. */
    int64_t count = (int64_t)gg_clamp((double)typed, 1, (double)GG_MAX_GRID_CELLS + 1);
    if (gg_is_ascii_letter(tag) && tag != 'b')
        plot(cells, *x, *y, count);
    *x = tag == '$' ? 0 : *x + count;
    *y += tag == '$' ? count : 0;
}

static gg_status scan_rle(const gg_text *text, plotter *cells, gg_report *report)
{
    int64_t x = 0;
    int64_t y = 0;
    int64_t typed = 0; /* the run length read since the last tag, or 0 */
    for (gg_line line = {0}; gg_next_line(text, &line);) {
        if (first_code(text, &line) == '#')
            continue;
        for (gg_character at = {0}; gg_next_visible(text, &line, &at);) {
            if (at.code == '!')
                return GG_OK;
            if (gg_is_digit(at.code))
                typed = gg_append_digit(typed, at.code);
            if (gg_is_digit(at.code) || is_state_prefix(text, &line, at))
                continue;
            if (!gg_is_ascii_letter(at.code) && at.code != '.' && at.code != '$')
                return GG_FAIL(
                    report, GG_BAD_INPUT, GG_AT(gg_place_of_cell(text, &line, at.x)),
                    "'%s' is not part of an RLE pattern, which has counts, b, o, $ and !",
                    gg_utf8_encode(at.code).text);
            take_run(cells, at.code, typed, &x, &y);
            typed = 0;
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
            at[0] = at[1] = INT32_MAX;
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
    GG_TRY(gg_check_grid_size(report, &place, width, height));

    GG_TRY(GG_ALLOCATE(pool, cells.cells, width * height));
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

/* Ordinary text may also start with '!' or "x = 1". So the rows of a .cells file must hold only
 * cells, and an RLE file must have y in its header and a closing '!'. */
bool gg_is_life_file(const gg_text *text)
{
    gg_text rest = *text;
    gg_line first = gg_first_line(text);
    gg_quote start = gg_quote_line(text, &first);
    if (strncmp(start.text, "#Life 1.0", 9) == 0 || strncmp(start.text, "[M2]", 4) == 0)
        return true;
    if (start.text[0] == '!')
        return has_comments(text) && rows_have_only(text, ".O*");
    if ((start.text[0] != '#' && start.text[0] != 'x') || !skip_rle_header(&rest))
        return false;
    gg_line header = gg_line_at(text, rest.first_line - 1);
    return strchr(gg_quote_line(text, &header).text, 'y') &&
           memchr(rest.source.bytes + rest.begin, '!', rest.end - rest.begin);
}
