#include "grid/map/title_lines.h"

#include "base/text/number.h"
#include "base/text/unicode.h"

bool gg_is_letter(uint32_t code)
{
    if (code < 0x80)
        return gg_is_ascii_letter(code);
    bool is_symbol = code < 0xC0 || (code >= 0x2000 && code < 0x3040) || code >= 0x1F000;
    return !is_symbol;
}

/* A line is a caption if it has a letter, if most of its characters are foreign to the map, and if
 * no character but a digit comes three times in a row. Leading '#' characters are ignored, so that
 * a Markdown heading such as "### Room 3" counts. */
static bool is_caption(const gg_text *text, const gg_line *line, gg_foreign_fn *is_foreign,
                       const void *context)
{
    bool has_letter = false;
    int64_t foreign_surplus = 0;
    int run = 0;
    gg_character last = {0};
    for (gg_character at = {0}; gg_next_visible(text, line, &at);) {
        if (at.code == '#' && last.code == 0)
            continue;
        run = at.code == last.code && at.x == last.x + last.width ? run + 1 : 1;
        if (run == 3 && !gg_is_digit(at.code))
            return false;
        has_letter |= gg_is_letter(at.code);
        foreign_surplus += is_foreign(context, at.code) ? 1 : -1;
        last = at;
    }
    return has_letter && foreign_surplus > 0;
}

void gg_skip_title_lines(gg_text *text, gg_foreign_fn *is_foreign, const void *context,
                         gg_report *report)
{
    gg_line first = {0};
    gg_line last = {0};
    gg_line caption = {0}; /* the first caption that is skipped */
    int above = 0;
    int below = 0;
    for (gg_line line = {0}; gg_next_line(text, &line);) {
        if (line.width == 0)
            continue;
        if (is_caption(text, &line, is_foreign, context)) {
            if (above + below == 0)
                caption = line;
            ++*(first.number ? &below : &above);
            continue;
        }
        if (first.number == 0)
            first = line;
        last = line;
        below = 0;
    }
    /* If every line looks like a caption, skip none. The map's reader can then report the first
     * line as an error in the map. */
    if (first.number == 0 || above + below == 0)
        return;
    gg_place place = gg_place_of_line(text, &caption);
    char others[40] = "";
    if (above + below > 1)
        gg_append(others, sizeof others, " and %d more", above + below - 1);
    gg_note(report, &place, "skipped the caption \"%s\"%s", gg_quote_line(text, &caption).text,
            others);
    gg_text_narrow(text, &first, &last);
}
