#include "grid/colouring.h"

#include "base/limits.h"
#include "base/number.h"

#include <string.h>

enum { ESCAPE = 0x1B, MOST_PARAMETERS = 32, PLACEHOLDER = 0xF8FE /* a private-use character */ };

/* A colour of the terminal's 256: first 16 basic colours, then a 6 × 6 × 6 cube, then 24 greys. */
static uint32_t colour_of_index(int index)
{
    static const uint32_t basic[] = {0x000000, 0xCD3131, 0x0DA05B, 0xD4B800, 0x2460C8, 0xBC3FBC,
                                     0x11A8CD, 0xE5E5E5, 0x666666, 0xF14C4C, 0x23D17B, 0xF5F543,
                                     0x3B8EEA, 0xD670D6, 0x29C8E0, 0xFFFFFF};
    static const uint32_t levels[] = {0, 95, 135, 175, 215, 255};
    if (index < 16 || index >= 232)
        return GG_IS_COLOURED |
               (index < 16 ? basic[index] : (uint32_t)(8 + 10 * (index - 232)) * 0x010101);
    index -= 16;
    return GG_IS_COLOURED | levels[index / 36] << 16 | levels[index / 6 % 6] << 8 |
           levels[index % 6];
}

/* The numbers of one colour code, such as the 1 and 31 of "ESC[1;31m". */
typedef struct parameters {
    uint8_t values[MOST_PARAMETERS + 6];
    bool is_subparameter[MOST_PARAMETERS +
                         6]; /* the value follows a ':', so it is a sub-parameter */
    int count;
} parameters;

/* Reads an extended colour, "38;5;N" or "38;2;R;G;B", that starts at parameter `at`. In the form
 * with colons, a colour space may come before R. Returns the index of the last parameter used. */
static int take_colour(const parameters *code, int at, uint32_t *colour)
{
    if (code->values[at + 1] != 2) {
        *colour = code->values[at + 1] == 5 ? colour_of_index(code->values[at + 2]) : *colour;
        return at + 2;
    }
    const uint8_t *rgb = code->values + at + 2 + code->is_subparameter[at + 5];
    *colour = GG_IS_COLOURED | (uint32_t)(rgb[0] << 16 | rgb[1] << 8 | rgb[2]);
    return at + 4;
}

/* Applies parameter `at` to the current colouring. Returns the index of the last parameter used. */
static int apply_parameter(const parameters *code, int at, gg_colouring *current)
{
    int value = code->values[at];
    int tens = value / 10;
    uint32_t unused = 0;
    uint32_t *colour = tens == 3 || tens == 9    ? &current->ink
                       : tens == 4 || tens == 10 ? &current->ground
                                                 : &unused;
    if (value == 38 || value == 48 || value == 58) /* 58 colours underlines, and is ignored */
        return take_colour(code, at, colour);
    if (value == 0)
        *current = (gg_colouring){0};
    else if (value == 1 || value == 22)
        current->is_bold = value == 1;
    else if (value == 7 || value == 27)
        current->is_reversed = value == 7;
    else
        *colour = value % 10 < 8 ? colour_of_index(value % 10 + (value >= 90 ? 8 : 0)) : 0;
    return at;
}

/* Applies every colour code between `at` and `end` to the current colouring. */
static void apply_codes(const unsigned char *at, const unsigned char *end, gg_colouring *current)
{
    while (at < end && (at = memchr(at, ESCAPE, (size_t)(end - at)))) {
        if (++at == end || *at != '[')
            continue;
        parameters code = {.count = 1};
        for (at++; at < end && (gg_is_digit(*at) || *at == ';' || *at == ':'); at++) {
            if (gg_is_digit(*at))
                code.values[code.count - 1] =
                    (uint8_t)gg_min(code.values[code.count - 1] * 10 + *at - '0', 255);
            else if (code.count < MOST_PARAMETERS)
                code.is_subparameter[code.count++] = *at == ':';
        }
        for (int i = 0; at < end && *at == 'm' && i < code.count; i++)
            i = code.is_subparameter[i] ? i : apply_parameter(&code, i, current);
    }
}

/* The next space from `at` that has a background colour or is in reverse video, or NULL. */
static const unsigned char *next_coloured_space(const unsigned char *at, const unsigned char *end,
                                                gg_colouring *current)
{
    for (const unsigned char *space; at < end && (space = memchr(at, ' ', (size_t)(end - at)));
         at = space + 1) {
        apply_codes(at, space, current);
        if (current->ground || current->is_reversed)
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
    if (source->size == 0 || !memchr(source->bytes, ESCAPE, source->size))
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
    if (!memchr(grid->text.source.bytes, ESCAPE, grid->text.end))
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
