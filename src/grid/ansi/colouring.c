#include "grid/ansi/colouring.h"

#include "base/limits.h"
#include "base/text/buffer.h"

#include <string.h>

/* Applies every code between `at` and `end` to the current colouring. Erasing the rest of a line
 * fills it with the background, which is then stored in *erased. */
static void apply_codes(const unsigned char *at, const unsigned char *end, gg_colouring *current,
                        gg_colouring *erased)
{
    while (at < end && (at = memchr(at, GG_ESCAPE, (size_t)(end - at)))) {
        gg_escape code = gg_read_escape(at, (size_t)(end - at));
        gg_apply_escape(&code, current);
        erased->ground = code.final == 'K' ? current->ground : erased->ground;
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
        apply_codes(at, space, current, &(gg_colouring){0});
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
    if (source->size == 0 || !memchr(source->bytes, GG_ESCAPE, source->size))
        return GG_OK;
    const unsigned char *from = source->bytes;
    const unsigned char *end = from + source->size;
    gg_utf8 placeholder = gg_utf8_encode(GG_COLOURED_SPACE);
    gg_colouring current = {0};
    gg_buffer copy = {.pool = pool};
    for (const unsigned char *space; (space = next_coloured_space(from, end, &current));
         from = space + 1) {
        gg_buffer_write(&copy, from, (size_t)(space - from));
        gg_buffer_add(&copy, placeholder.text);
    }
    gg_buffer_write(&copy, from, (size_t)(end - from));
    source->bytes = (const unsigned char *)copy.text;
    source->size = copy.size;
    return gg_buffer_status(&copy);
}

static void colour_cells(const gg_grid *grid, gg_colouring *cells)
{
    const gg_text *text = &grid->text;
    const unsigned char *bytes = text->source.bytes;
    gg_colouring current = {0};
    apply_codes(bytes, bytes + text->begin, &current, &(gg_colouring){0});
    for (gg_line line = {0}; gg_next_line(text, &line); cells += grid->bounds.width) {
        gg_colouring erased = {0};
        gg_character at = {0};
        size_t applied_to = line.begin;
        for (; gg_next_character(text, &line, &at); applied_to = at.next) {
            apply_codes(bytes + applied_to, bytes + at.begin, &current, &erased);
            for (int half = 0; half < at.width && at.code != ' '; half++)
                cells[at.x - grid->indent + half] = current;
        }
        apply_codes(bytes + applied_to, bytes + line.end, &current, &erased);
        for (int64_t x = at.x > grid->indent ? at.x - grid->indent : 0; x < grid->bounds.width; x++)
            cells[x] = erased;
    }
}

gg_status gg_read_colourings(gg_grid *grid, gg_pool *pool, const gg_colouring **colourings,
                             gg_report *report)
{
    int64_t area = gg_rect_area(grid->bounds);
    *colourings = NULL;
    if (!memchr(grid->text.source.bytes, GG_ESCAPE, grid->text.end))
        return GG_OK;
    if (area > GG_MAX_COLOURED_CELLS)
        return GG_FAIL(report, GG_TOO_LARGE, GG_AT(gg_place_of_text(&grid->text)),
                       "coloured text can have %d cells; choose fewer with --lines, or drop the "
                       "colours with --color never",
                       GG_MAX_COLOURED_CELLS);
    for (int64_t i = 0; i < area; i++)
        grid->cells[i] =
            grid->glyphs[grid->cells[i]].code == GG_COLOURED_SPACE ? ' ' : grid->cells[i];
    gg_colouring *cells = NULL;
    GG_TRY(GG_ALLOCATE(pool, cells, area));
    colour_cells(grid, cells);
    *colourings = cells;
    return GG_OK;
}
