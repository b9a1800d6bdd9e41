/* Describes a position in the input for a message: its line, its column, and an excerpt with a
 * caret under it. */
#include "grid/lines.h"

enum { CELLS_BEFORE = 48, CELLS_SHOWN = 72 };

gg_place gg_place_of_text(const gg_text *text)
{
    return (gg_place){.source = text->source.name, .line = text->source.marker_line};
}

gg_place gg_place_of_line(const gg_text *text, const gg_line *line)
{
    return (gg_place){.source = text->source.name, .line = text->source.marker_line + line->number};
}

gg_place gg_place_of_cell(const gg_text *text, const gg_line *line, int64_t x)
{
    gg_place place = gg_place_of_line(text, line);
    char *excerpt = place.excerpt;
    int64_t left = x < CELLS_SHOWN ? 0 : x - CELLS_BEFORE;
    const char *lead = left ? "  ..." : "  ";
    int caret = 0;
    gg_append(excerpt, sizeof place.excerpt, "%s", lead);

    gg_character at = {0};
    while (gg_next_character(text, line, &at) && at.x < left + CELLS_SHOWN) {
        if (at.x < left || at.width == 0)
            continue;
        if (at.x <= x && x < at.x + at.width)
            place.column = at.column;
        if (at.x + at.width <= x)
            caret += at.width;
        for (int copies = at.code == ' ' ? at.width : 1; copies > 0; copies--)
            gg_append_character(excerpt, sizeof place.excerpt, text, at);
    }
    if (place.column == 0) { /* past the end of the line */
        place.column = at.columns_passed + 1;
        caret = (int)(x - left);
    }
    place.column += text->source.indent;
    gg_append(excerpt, sizeof place.excerpt, "%s\n%*s^\n",
              line->width > left + CELLS_SHOWN ? "..." : "", caret + (left ? 5 : 2), "");
    return place;
}
