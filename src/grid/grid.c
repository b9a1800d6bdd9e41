#include "grid/grid.h"

#include "base/limits.h"

#include <inttypes.h>
#include <string.h>

gg_status gg_grid_allocate(gg_grid *grid, gg_pool *pool, int width, int height)
{
    grid->bounds = (gg_rect){0, 0, width, height};
    size_t area = (size_t)gg_rect_area(grid->bounds);
    GG_TRY(GG_ALLOCATE(pool, grid->cells, area));
    for (size_t i = 0; i < area; i++)
        grid->cells[i] = ' ';
    return GG_OK;
}

gg_status gg_check_grid_size(gg_report *report, const gg_place *place, int64_t width,
                             int64_t height)
{
    if (gg_grid_fits(width, height))
        return GG_OK;
    int64_t rows = GG_MAX_GRID_CELLS / width;
    char advice[80] = "";
    if (rows > 0)
        gg_append(advice, sizeof advice, "at this width %" PRId64 " row%s would fit", rows,
                  gg_plural(rows));
    else
        gg_append(advice, sizeof advice, "a single row of that many would fit");
    return GG_FAIL(report, GG_TOO_LARGE, place,
                   "a grid of %" PRId64 "x%" PRId64 " is past the limit of %" PRId64 " cells; %s",
                   width, height, GG_MAX_GRID_CELLS, advice);
}

typedef struct extent {
    int64_t left, right;
    int lines;
    bool is_double_spaced;
} extent;

static extent measure(const gg_text *text)
{
    extent found = {.left = INT64_MAX, .is_double_spaced = true};
    for (gg_line line = {0}; gg_next_line(text, &line); found.lines++) {
        found.is_double_spaced &= (line.width == 0) == (found.lines % 2 == 1);
        if (line.width > 0 && line.indent < found.left)
            found.left = line.indent;
        if (line.width > found.right)
            found.right = line.width;
    }
    found.is_double_spaced &= found.lines >= 3;
    return found;
}

/* Reads the character `at` and the combining marks that follow it. Returns false if they are too
 * long for a glyph's text. */
static bool read_glyph(const gg_text *text, const gg_line *line, gg_character at, gg_glyph *glyph)
{
    *glyph = (gg_glyph){.code = at.code, .width = (uint8_t)at.width};
    size_t length = 0;
    do {
        size_t size = at.next - at.begin;
        if (length + size >= sizeof glyph->text)
            return false;
        memcpy(glyph->text + length, text->source.bytes + at.begin, size);
        length += size;
    } while (gg_next_character(text, line, &at) && at.width == 0);
    return true;
}

static gg_status read_row(gg_grid *grid, gg_pool *pool, const gg_line *line, gg_symbol *row,
                          gg_report *report)
{
    const gg_text *text = &grid->text;
    if (line->is_plain) {
        const unsigned char *bytes = text->source.bytes + line->begin;
        for (int64_t x = line->indent; x < line->width; x++)
            row[x - grid->indent] = bytes[x];
        return GG_OK;
    }
    for (gg_character at = {0}; gg_next_visible(text, line, &at);) {
        gg_glyph glyph;
        gg_symbol symbol = 0;
        bool fits = read_glyph(text, line, at, &glyph);
        gg_status status = fits ? gg_grid_intern(grid, pool, &glyph, &symbol) : GG_TOO_LARGE;
        if (status == GG_TOO_LARGE)
            return GG_FAIL(report, status, GG_AT(gg_place_of_cell(text, line, at.x)), "%s",
                           fits ? "too many different characters; about 30,000 would fit"
                                : "too many combining marks on one character; 8 would fit");
        GG_TRY(status);
        for (int half = 0; half < at.width; half++)
            row[at.x - grid->indent + half] = (gg_symbol)(symbol + half);
    }
    return GG_OK;
}

gg_status gg_grid_read(gg_grid *grid, gg_pool *pool, const gg_text *text, bool keeps_blank_lines,
                       gg_report *report)
{
    gg_place place = gg_place_of_text(text);
    extent size = measure(text);
    size.right = text->keeps_indent && size.right == 0 ? 1 : size.right;
    if (size.right == 0)
        return GG_FAIL(report, GG_BAD_INPUT, &place, "the input ends before any map begins");
    size.left = text->keeps_indent ? 0 : size.left;
    grid->text = *text;
    grid->indent = size.left;
    grid->lines_per_row = size.is_double_spaced && !keeps_blank_lines ? 2 : 1;
    int64_t width = size.right - size.left;
    int height = (size.lines - 1) / grid->lines_per_row + 1;
    GG_TRY(gg_check_grid_size(report, &place, width, height));
    if (grid->lines_per_row == 2)
        gg_note(report, &place, "every second line is blank, so those lines were dropped");

    GG_TRY(gg_grid_allocate(grid, pool, (int)width, height));
    for (gg_line line = {0}; gg_next_line(text, &line);) {
        gg_point start = {0, (line.number - text->first_line) / grid->lines_per_row};
        GG_TRY(read_row(grid, pool, &line, gg_grid_cell(grid, start), report));
    }
    return GG_OK;
}

gg_place gg_grid_place(const gg_grid *grid, gg_point at)
{
    gg_line line = gg_line_at(&grid->text, grid->text.first_line + at.y * grid->lines_per_row);
    return gg_place_of_cell(&grid->text, &line, grid->indent + at.x);
}

int64_t gg_grid_count(const gg_grid *grid, gg_symbol symbol)
{
    int64_t count = 0;
    int64_t area = gg_rect_area(grid->bounds);
    for (int64_t i = 0; i < area; i++)
        count += grid->cells[i] == symbol;
    return count;
}
