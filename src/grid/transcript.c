#include "grid/transcript.h"

#include "grid/ansi/colouring.h"

#include <string.h>

/* Copies the codes that colour something, from between two characters. */
static void copy_styles(const gg_text *text, size_t from, size_t to, gg_colouring *current,
                        gg_buffer *transcript)
{
    const unsigned char *end = text->source.bytes + to;
    for (const unsigned char *at = text->source.bytes + from;
         at < end && (at = memchr(at, GG_ESCAPE, (size_t)(end - at)));) {
        gg_escape code = gg_read_escape(at, (size_t)(end - at));
        gg_apply_escape(&code, current);
        if (code.kind == GG_STYLE_ESCAPE || code.kind == GG_IN_LINE_ESCAPE)
            gg_buffer_write(transcript, at, code.length);
        at += code.length;
    }
}

void gg_transcribe_line(const gg_text *text, const gg_line *line, bool keeps_styles,
                        gg_buffer *transcript)
{
    const unsigned char *bytes = text->source.bytes;
    gg_colouring current = {0};
    size_t copied = line->begin;
    if (line->is_ascii)
        gg_buffer_write(transcript, bytes + line->begin, line->end - line->begin);
    for (gg_character at = {0}; !line->is_ascii && gg_next_character(text, line, &at);) {
        if (keeps_styles)
            copy_styles(text, copied, at.begin, &current, transcript);
        if (at.code == GG_COLOURED_SPACE && keeps_styles)
            gg_buffer_add(transcript, " ");
        else
            gg_buffer_write(transcript, bytes + at.begin, at.next - at.begin);
        copied = at.next;
    }
    if (keeps_styles)
        copy_styles(text, copied, line->end, &current, transcript);
    /* Replaying starts each line with its own colours, so none need run on into a later piece. */
    gg_buffer_add(transcript, gg_same_colouring(current, (gg_colouring){0}) ? "\n" : "\033[0m\n");
}

void gg_begin_transcript(const gg_text *text, gg_buffer *transcript)
{
    gg_buffer_add(transcript, "");
    for (int i = 0; i < text->blank_lines; i++)
        gg_buffer_add(transcript, "\n");
}

void gg_transcribe_text(const gg_text *text, gg_buffer *transcript)
{
    gg_begin_transcript(text, transcript);
    for (gg_line line = {0}; gg_next_line(text, &line);)
        gg_transcribe_line(text, &line, false, transcript);
}

static bool has_blank_line(const gg_sources *pieces)
{
    for (size_t i = 0; i < pieces->count; i++) {
        gg_text text = gg_text_of(pieces->items[i], 1);
        for (gg_line line = {0}; gg_next_line(&text, &line);)
            if (line.width == 0 && !gg_has_coloured_space(&text, &line))
                return true;
    }
    return false;
}

/* A grid that was in a fence may show a fence of its own, and must then stay in a longer one. */
static void add_fence(gg_source piece, gg_buffer *text)
{
    gg_text lines = gg_text_of(piece, 1);
    int longest = 0;
    int fences = 0;
    for (gg_line line = {0}; gg_next_line(&lines, &line);) {
        longest = gg_max(longest, gg_fence_length(&lines, &line));
        fences += gg_fence_length(&lines, &line) > 0;
    }
    for (int i = 0; i <= longest && fences > 1; i++)
        gg_buffer_add(text, i < longest ? "`" : "`\n");
}

gg_status gg_join_transcripts(const gg_sources *pieces, bool is_split, gg_pool *pool,
                              gg_source *joined)
{
    gg_buffer text = {.pool = pool};
    bool needs_form_feeds = is_split && has_blank_line(pieces);
    for (size_t i = 0; i < pieces->count; i++) {
        gg_source piece = pieces->items[i];
        gg_buffer_add(&text, i > 0 && !needs_form_feeds ? "\n" : "");
        gg_buffer_add(&text, piece.caption ? piece.caption : "");
        gg_buffer_add(&text, piece.caption ? "\n" : "");
        add_fence(is_split ? (gg_source){0} : piece, &text);
        gg_buffer_write(&text, piece.bytes, piece.size);
        add_fence(is_split ? (gg_source){0} : piece, &text);
        gg_buffer_add(&text, needs_form_feeds ? "\f\n" : "");
    }
    *joined = (gg_source){"transcript", (const unsigned char *)text.text, .size = text.size};
    return gg_buffer_status(&text);
}
