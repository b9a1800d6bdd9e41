#include "grid/ansi/colouring.h"

#include "base/limits.h"

#include <string.h>

enum { PLACEHOLDER = 0xF8FE /* a private-use character */ };

/* Applies every code between `at` and `end` to the current colouring. */
static void apply_codes(const unsigned char *at, const unsigned char *end, gg_colouring *current)
{
    while (at < end && (at = memchr(at, GG_ESCAPE, (size_t)(end - at)))) {
        gg_escape code = gg_read_escape(at, (size_t)(end - at));
        gg_apply_escape(&code, current);
        at += code.length;
    }
}

/* The next space from `at` that shows: it has a background colour, reverse video or a line, or
 * NULL. */
static const unsigned char *next_coloured_space(const unsigned char *at, const unsigned char *end,
                                                gg_colouring *current)
{
    for (const unsigned char *space; at < end && (space = memchr(at, ' ', (size_t)(end - at)));
         at = space + 1) {
        apply_codes(at, space, current);
        if (current->ground || (current->attributes & (GG_REVERSED | GG_UNDERLINED | GG_STRUCK)))
            return space;
    }
    return NULL;
}

bool gg_has_coloured_space(const gg_text *text, const gg_line *line)
{
    return !line->is_ascii &&
           next_coloured_space(text->source.bytes + line->begin, text->source.bytes + line->end,
                               &(gg_colouring){0});
}

gg_status gg_reveal_coloured_spaces(gg_source *source, gg_pool *pool)
{
    const unsigned char *end = source->bytes + source->size;
    gg_colouring current = {0};
    size_t count = 0;
    if (source->size == 0 || !memchr(source->bytes, GG_ESCAPE, source->size))
        return GG_OK;
    for (const unsigned char *at = source->bytes; (at = next_coloured_space(at, end, &current));
         at++)
        count++;
    gg_utf8 placeholder = gg_utf8_encode(PLACEHOLDER);
    size_t length = strlen(placeholder.text);
    unsigned char *copy = NULL;
    GG_TRY(GG_ALLOCATE(pool, copy, source->size + count * (length - 1)));
    const unsigned char *from = source->bytes;
    source->bytes = copy;
    source->size += count * (length - 1);
    current = (gg_colouring){0};
    for (const unsigned char *space; (space = next_coloured_space(from, end, &current));
         from = space + 1) {
        memcpy(copy, from, (size_t)(space - from));
        memcpy(copy + (space - from), placeholder.text, length);
        copy += (size_t)(space - from) + length;
    }
    memcpy(copy, from, (size_t)(end - from));
    return GG_OK;
}

static void colour_cells(const gg_grid *grid, gg_colouring *cells)
{
    const gg_text *text = &grid->text;
    gg_colouring current = {0};
    size_t applied_to = 0;
    for (gg_line line = {0}; gg_next_line(text, &line);) {
        for (gg_character at = {0}; gg_next_visible(text, &line, &at);) {
            apply_codes(text->source.bytes + applied_to, text->source.bytes + at.begin, &current);
            applied_to = at.next;
            size_t index = gg_rect_index(grid->bounds, (gg_point){(int)(at.x - grid->indent),
                                                                  line.number - text->first_line});
            for (int half = 0; half < at.width; half++)
                cells[index + (size_t)half] = current;
        }
    }
}

gg_status gg_read_colourings(gg_grid *grid, gg_pool *pool, const gg_colouring **colourings,
                             gg_report *report)
{
    int64_t area = gg_rect_area(grid->bounds);
    *colourings = NULL;
    if (!memchr(grid->text.source.bytes, GG_ESCAPE, grid->text.end))
        return GG_OK;
    for (int64_t i = 0; i < area; i++)
        grid->cells[i] = grid->glyphs[grid->cells[i]].code == PLACEHOLDER ? ' ' : grid->cells[i];
    if (area > GG_MAX_COLOURED_CELLS) {
        gg_note(report, NULL,
                "the colours of more than %d cells are not kept; --lines chooses fewer",
                GG_MAX_COLOURED_CELLS);
        return GG_OK;
    }
    gg_colouring *cells = NULL;
    GG_TRY(GG_ALLOCATE(pool, cells, area));
    colour_cells(grid, cells);
    *colourings = cells;
    return GG_OK;
}
