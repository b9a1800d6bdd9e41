#include "grid/split.h"

#include "base/text/unicode.h"
#include "grid/ansi/colouring.h"
#include "grid/map/title_lines.h"

#include <gridglow/play.h>
#include <string.h>

/* Steps through a text, a segment at a time. That is a line, or its part between two breaks. */
typedef struct splitter {
    gg_text text;
    /* Whether blank lines, and lines of only spaces, are rows of a piece. If not, they end it. */
    bool keeps_blank_lines, keeps_spaces;
    gg_line line;
    size_t begin, end; /* of the segment */
    size_t resume;     /* where the next segment starts, if a break ends this one; else 0 */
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

static bool has_breaks(const unsigned char *bytes, size_t size, size_t among)
{
    for (size_t at = 0; at < among; at++)
        if (break_length(bytes + at, size - at) > 0)
            return true;
    return false;
}

static bool next_segment(splitter *split)
{
    const unsigned char *bytes = split->text.source.bytes;
    gg_line *line = &split->line;
    /* There is no empty row after a form feed that ends its line. */
    if (split->resume > 0 && (split->resume < line->end || bytes[split->resume - 1] != '\f'))
        split->begin = split->resume;
    else if (gg_next_line(&split->text, line))
        split->begin = line->begin;
    else
        return false;
    split->resume = 0;
    for (size_t at = split->begin; line->is_faulty && at < line->end && !split->resume; at++) {
        size_t length = break_length(bytes + at, line->end - at);
        split->end = at;
        split->resume = length > 0 ? at + length : 0;
    }
    split->end = split->resume > 0 ? split->end : line->end;
    return true;
}

/* Finds the next piece, which has no bytes if there is none. Returns the offset of the blank line,
 * the fence or the break that ends it, or 0 if it runs to the end of the text. */
static size_t next_piece(splitter *split, gg_source *piece)
{
    const unsigned char *bytes = split->text.source.bytes;
    *piece = split->text.source;
    piece->size = 0;
    for (bool has_begun = false; next_segment(split);) {
        gg_text part = split->text;
        part.begin = split->begin;
        part.end = split->end;
        gg_line line = gg_first_line(&part);
        bool is_blank =
            line.width == 0 && !gg_has_coloured_space(&part, &line) &&
            !(split->keeps_spaces && memchr(bytes + part.begin, ' ', part.end - part.begin));
        bool is_separator = is_blank ? !split->keeps_blank_lines
                                     : strncmp(gg_quote_line(&part, &line).text, "```", 3) == 0;
        if (!has_begun) {
            piece->bytes = bytes + part.begin;
            piece->first_line = split->line.number;
        }
        if (!is_blank && !is_separator)
            piece->size = (size_t)(bytes + part.end - piece->bytes);
        has_begun = !is_separator && !split->resume;
        if (!has_begun && piece->size > 0)
            return is_separator ? part.begin : part.end;
    }
    return 0;
}

gg_status gg_split_source(gg_source source, gg_reading reading, size_t most, gg_pool *pool,
                          gg_sources *pieces, gg_report *report)
{
    splitter split = {.resume = 0};
    gg_text *text = &split.text;
    *pieces = (gg_sources){0};
    GG_TRY(gg_text_open_whole(source, reading, pool, text, report));
    size_t size = text->end - text->begin;
    split.keeps_blank_lines =
        reading.keeps_margins && has_breaks(text->source.bytes + text->begin, size, size);
    for (gg_line line = {0};
         reading.keeps_margins && !split.keeps_spaces && gg_next_line(text, &line);)
        split.keeps_spaces = split.keeps_blank_lines || line.end == line.begin;
    while (pieces->count <= most) {
        gg_source piece;
        next_piece(&split, &piece);
        if (piece.size == 0)
            break;
        GG_TRY(GG_PUSH(pool, pieces, piece));
    }
    return pieces->count > 0 ? GG_OK
                             : GG_FAIL(report, GG_BAD_INPUT, GG_AT(gg_place_of_text(text)),
                                       "the input has nothing in it to --split");
}

static gg_text raw_text(const unsigned char *bytes, size_t size)
{
    return (gg_text){
        .source = {.bytes = bytes, .size = size}, .end = size, .first_line = 1, .tab_width = 1};
}

static size_t end_of_frame(const unsigned char *bytes, size_t size, bool keeps_blank_lines)
{
    splitter split = {.text = raw_text(bytes, size),
                      .keeps_blank_lines = keeps_blank_lines,
                      .keeps_spaces = true};
    size_t end = next_piece(&split, &(gg_source){0});
    /* A line that has not all come may look blank, and yet turn out to be a row. */
    return split.resume > 0 || split.line.next > split.line.end ? end : 0;
}

size_t gg_first_frame(const unsigned char *bytes, size_t size, bool *keeps_blank_lines)
{
    /* A break says that empty lines are rows. Only the first frame, which starts with no separator,
     * looks for one beyond its own end. Doing so for each would take quadratic time. */
    size_t end = size > 0 ? end_of_frame(bytes, size, *keeps_blank_lines) : 0;
    bool looks_ahead = end == 0 || !strchr("\r\n`\033", bytes[0]);
    if (*keeps_blank_lines || !has_breaks(bytes, size, looks_ahead ? size : end + 1))
        return end;
    *keeps_blank_lines = true;
    return end_of_frame(bytes, size, true);
}

/* The lines of a piece that are not blank. */
typedef struct line_tally {
    int lines;
    int64_t width;
    int worded;  /* the lines that have a word */
    int phrases; /* those of them that also have a space, a colon or an equals sign */
    bool is_faulty;
} line_tally;

/* A word has two different letters side by side, which a run of one kind of cell has not. */
static void tally_line(const gg_text *text, const gg_line *line, line_tally *found)
{
    bool has_word = false;
    bool has_gap = false;
    gg_character last = {0};
    for (gg_character at = {0}; gg_next_visible(text, line, &at); last = at) {
        bool touches = last.code && at.x == last.x + last.width;
        has_word |=
            touches && at.code != last.code && gg_is_letter(at.code) && gg_is_letter(last.code);
        has_gap |= (last.code && !touches) || at.code == ':' || at.code == '=';
    }
    found->lines++;
    found->width = line->width > found->width ? line->width : found->width;
    found->worded += has_word;
    found->phrases += has_word && has_gap;
}

/* Also copies the lines to `words`, without their escape codes, unless that is NULL. */
static line_tally tally_lines(gg_source piece, char *words, size_t size)
{
    line_tally found = {.lines = 0};
    for (splitter split = {.text = raw_text(piece.bytes, piece.size)}; next_segment(&split);) {
        gg_text part = split.text;
        part.begin = split.begin;
        part.end = split.end;
        gg_line line = gg_first_line(&part);
        found.is_faulty |= line.is_faulty;
        if (line.width == 0)
            continue;
        tally_line(&part, &line, &found);
        if (!words)
            continue;
        for (gg_character at = {0}; gg_next_character(&part, &line, &at);)
            gg_append_character(words, size, &part, at);
        gg_append(words, size, "\n");
    }
    return found;
}

/* A grid may be made of letters too, so the words must differ from the frame in shape and in kind.
 */
bool gg_read_closing_words(gg_source frame, gg_source rest, char *words, size_t size)
{
    words[0] = '\0';
    if (frame.size == 0 || rest.size == 0 || rest.size >= size)
        return false;
    line_tally said = tally_lines(rest, words, size);
    if (said.lines == 0 || said.is_faulty ||
        (said.lines > 1 ? said.phrases : said.worded) < said.lines)
        return false;
    line_tally drawn = tally_lines(frame, NULL, 0);
    if (said.lines == drawn.lines && said.width == drawn.width)
        return false;
    return drawn.worded < drawn.lines || (said.lines == 1 && said.phrases == 1 && drawn.lines > 1);
}

void gg_skip_closing_words(gg_sources *pieces, gg_report *report)
{
    char words[GG_CLOSING_WORDS_SIZE];
    size_t count = pieces->count;
    const unsigned char *end = pieces->items[count - 1].bytes + pieces->items[count - 1].size;
    for (size_t first = count - 1; first > 0; first--) {
        gg_source rest = pieces->items[first];
        rest.size = (size_t)(end - rest.bytes);
        if (rest.size >= sizeof words)
            break;
        if (gg_read_closing_words(pieces->items[first - 1], rest, words, sizeof words))
            pieces->count = first;
    }
    if (pieces->count == count)
        return;
    gg_text text = gg_text_of(pieces->items[pieces->count], 1);
    gg_skip_blank_lines(&text);
    gg_line line = gg_first_line(&text);
    gg_note(report, GG_AT(gg_place_of_line(&text, &line)),
            "skipped the words after the last grid, from \"%s\"", gg_quote_line(&text, &line).text);
}

gg_status gg_looks_like_frames(gg_source source, gg_reading reading, bool *has_frames)
{
    gg_pool pool = {0};
    gg_report silent = {.drops_notes = true};
    gg_sources pieces;
    gg_status status = gg_split_source(source, reading, 1, &pool, &pieces, &silent);
    *has_frames =
        status == GG_OK && pieces.count > 1 &&
        tally_lines(pieces.items[0], NULL, 0).lines == tally_lines(pieces.items[1], NULL, 0).lines;
    gg_pool_free(&pool);
    return status == GG_NO_MEMORY ? status : GG_OK;
}
