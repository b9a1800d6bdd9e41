#include "grid/split.h"

#include "base/buffer.h"
#include "base/unicode.h"
#include "grid/ansi/colouring.h"

#include <string.h>

typedef struct splitter {
    gg_text text;
    gg_pool *pool;
    gg_sources *pieces;
    /* Whether blank lines, and lines of only spaces, are rows of a piece. If not, they end it. */
    bool keeps_blank_lines, keeps_spaces;
    bool is_open;   /* the next row continues the last piece */
    size_t begin;   /* the offset at which the next piece starts */
    int first_line; /* the next piece's first line; 0 until it is known */
} splitter;

/* The length in bytes of the frame break at `bytes`, or 0 if there is none. A break is a form feed,
 * or an escape code that clears the screen or moves the cursor back up. */
static size_t break_length(const unsigned char *bytes, size_t size)
{
    if (bytes[0] != GG_ESCAPE)
        return bytes[0] == '\f';
    gg_escape code = gg_read_escape(bytes, size);
    return code.kind == GG_FRAME_ESCAPE ? code.length : 0;
}

static void close_piece(splitter *split)
{
    split->is_open = false;
    split->first_line = 0;
}

/* Handles a line, or the part of a line between two breaks. A blank line or a fence ends the
 * current piece. Anything else extends that piece, or starts a new one. */
static gg_status add_segment(splitter *split, size_t begin, size_t end, int number)
{
    gg_text part = split->text;
    part.begin = begin;
    part.end = end;
    gg_line line = gg_first_line(&part);
    bool is_blank = line.width == 0 && !gg_has_coloured_space(&part, &line) &&
                    !(split->keeps_spaces && memchr(part.source.bytes + begin, ' ', end - begin));
    if (!split->is_open && (split->first_line == 0 || !split->keeps_blank_lines)) {
        split->begin = begin;
        split->first_line = number;
    }
    if (is_blank && split->keeps_blank_lines)
        return GG_OK;
    if (is_blank || strncmp(gg_quote_line(&part, &line).text, "```", 3) == 0) {
        close_piece(split);
        return GG_OK;
    }
    gg_sources *pieces = split->pieces;
    if (!split->is_open) {
        gg_source piece = part.source;
        piece.bytes += split->begin;
        piece.first_line = split->first_line;
        GG_TRY(GG_APPEND(split->pool, pieces->items, pieces->count, pieces->capacity, piece));
    }
    gg_source *last = &pieces->items[pieces->count - 1];
    last->size = (size_t)(part.source.bytes + end - last->bytes);
    split->is_open = true;
    return GG_OK;
}

static bool has_breaks(const gg_text *text)
{
    for (size_t at = text->begin; at < text->end; at++)
        if (break_length(text->source.bytes + at, text->end - at) > 0)
            return true;
    return false;
}

gg_status gg_split_source(gg_source source, gg_reading reading, size_t most, gg_pool *pool,
                          gg_sources *pieces, gg_report *report)
{
    splitter split = {.pool = pool, .pieces = pieces};
    *pieces = (gg_sources){0};
    GG_TRY(gg_text_open_whole(source, reading, pool, &split.text, report));
    split.keeps_blank_lines = reading.keeps_margins && has_breaks(&split.text);
    for (gg_line line = {0};
         reading.keeps_margins && !split.keeps_spaces && gg_next_line(&split.text, &line);)
        split.keeps_spaces = split.keeps_blank_lines || line.end == line.begin;
    for (gg_line line = {0}; pieces->count <= most && gg_next_line(&split.text, &line);) {
        size_t begin = line.begin;
        for (size_t at = begin; line.is_faulty && at < line.end && pieces->count <= most; at++) {
            size_t length = break_length(split.text.source.bytes + at, line.end - at);
            if (length == 0)
                continue;
            GG_TRY(add_segment(&split, begin, at, line.number));
            close_piece(&split);
            begin = at + length;
            at = begin - 1;
        }
        if (begin == line.begin || begin < line.end ||
            split.text.source.bytes[begin - 1] != '\f') /* no empty row after a final form feed */
            GG_TRY(add_segment(&split, begin, line.end, line.number));
    }
    return pieces->count > 0 ? GG_OK
                             : GG_FAIL(report, GG_BAD_INPUT, GG_AT(gg_place_of_text(&split.text)),
                                       "the input has nothing in it to --split");
}

size_t gg_first_frame(const unsigned char *bytes, size_t size, bool *has_breaks)
{
    /* Only the first frame starts with no separator. A break after it says that its empty lines are
     * rows. Looking ahead for every frame would take time that grows with the square of their
     * count. */
    for (size_t at = 0; at < size && !*has_breaks && !strchr("\r\n`\033", bytes[0]); at++)
        *has_breaks = break_length(bytes + at, size - at) > 0;
    size_t line = 0;
    bool has_rows = false;
    bool is_row = false; /* the line has something in it */
    for (size_t at = 0; at < size;) {
        size_t length = break_length(bytes + at, size - at);
        *has_breaks |= length > 0;
        if (length > 0 && (has_rows || is_row))
            return at;
        if (bytes[at] == '\n') {
            bool is_fence = at >= line + 3 && memcmp(bytes + line, "```", 3) == 0;
            if (has_rows && (is_fence || (!is_row && !*has_breaks)))
                return line;
            has_rows |= is_row && !is_fence;
            is_row = false;
            line = at + 1;
        }
        is_row |= length == 0 && !strchr("\033\r\n", bytes[at]);
        at += bytes[at] == GG_ESCAPE ? gg_read_escape(bytes + at, size - at).length : 1;
    }
    return 0;
}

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
            gg_text rest = text;
            gg_text_skip(&text, &line);
            gg_text_skip(&rest, &line);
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
