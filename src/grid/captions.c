/* --captions: the line of words above each grid. */
#include "grid/split.h"

#include "base/text/buffer.h"
#include "base/text/unicode.h"
#include "grid/map/title_lines.h"

static gg_status read_caption(const gg_text *text, const gg_line *line, size_t longest,
                              gg_pool *pool, const char **caption, gg_report *report)
{
    gg_buffer words = {.pool = pool};
    for (gg_character at = {0};
         gg_next_character(text, line, &at) && at.x < line->width + (at.width == 0);) {
        char character[GG_LONGEST_EMOJI + 4] = "";
        gg_append_character(character, sizeof character, text, at);
        gg_buffer_add(&words, at.x >= line->indent ? character : "");
        if (words.size > longest)
            return GG_FAIL(report, GG_TOO_LARGE, GG_AT(gg_place_of_line(text, line)),
                           "this caption is too long; %zu bytes would fit", longest);
    }
    *caption = words.text;
    return gg_buffer_status(&words);
}

gg_status gg_take_captions(gg_sources *pieces, gg_reading reading, size_t longest, gg_pool *pool,
                           gg_report *report)
{
    size_t kept = 0;
    const char *caption = NULL;
    for (size_t i = 0; i < pieces->count; i++) {
        gg_text text;
        GG_TRY(gg_text_open_whole(pieces->items[i], reading, pool, &text, report));
        if (!caption) {
            gg_skip_blank_lines(&text);
            gg_line line = gg_first_line(&text);
            GG_TRY(read_caption(&text, &line, longest, pool, &caption, report));
            gg_text_skip(&text, &line);
            gg_text rest = text;
            gg_skip_blank_lines(&rest);
            bool is_last_empty = i + 1 == pieces->count && gg_first_line(&rest).width == 0;
            if (is_last_empty && (!reading.keeps_margins || text.begin >= text.end))
                return GG_FAIL(report, GG_BAD_INPUT, GG_AT(gg_place_of_line(&text, &line)),
                               "--captions took this line as a title, but no grid follows it");
            if (text.begin >= text.end && i + 1 < pieces->count)
                continue;
        }
        gg_source *piece = &pieces->items[kept++];
        *piece = text.source;
        piece->bytes += text.begin;
        piece->size = text.end - text.begin;
        piece->first_line = text.first_line;
        piece->caption = caption;
        caption = NULL;
    }
    pieces->count = kept;
    return GG_OK;
}
