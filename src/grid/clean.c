#include "grid/clean.h"

#include "base/text/number.h"
#include "base/text/unicode.h"
#include "grid/ansi/colouring.h"
#include "grid/ansi/replay.h"
#include "grid/encoding.h"

#include <string.h>

static gg_status select_lines(gg_text *text, const int range[2], gg_report *report)
{
    gg_line first = gg_line_at(text, range[0]);
    gg_line last = gg_line_at(text, range[1]);
    gg_place place = gg_place_of_text(text);
    place.options = "lines";
    if (first.number < range[0])
        return GG_FAIL(report, GG_BAD_INPUT, &place,
                       "--lines starts at line %d, but the input has only %d line%s", range[0],
                       last.number, gg_plural(last.number));
    gg_text_narrow(text, &first, &last);
    return GG_OK;
}

typedef struct fence {
    uint32_t marker; /* '`' or '~'; 0 if the line is not a Markdown fence */
    int length;
    bool has_label;
} fence;

static fence read_fence(const gg_text *text, const gg_line *line)
{
    fence found = {0};
    gg_character at = {0};
    if (line->width < 3 || !gg_next_visible(text, line, &at) || (at.code != '`' && at.code != '~'))
        return found;
    uint32_t marker = at.code;
    bool more = true;
    for (; more && at.code == marker; more = gg_next_character(text, line, &at))
        found.length++;
    for (; more; more = gg_next_character(text, line, &at)) {
        if (at.code == marker)
            return found;
        found.has_label |= at.code != ' ';
    }
    found.marker = found.length >= 3 ? marker : 0;
    return found;
}

int gg_fence_length(const gg_text *text, const gg_line *line)
{
    fence found = read_fence(text, line);
    return found.marker ? found.length : 0;
}

/* Whether a line of tildes is a map's water rather than a Markdown fence. With GG_TILDES_GUESS,
 * the line is a fence in only two cases. Either exactly three tildes are directly followed by a
 * letter, as in "~~~text". Or the line is just "~~~", and the next line has a different width and
 * no tilde. */
static bool is_water(const gg_text *text, gg_line line, gg_tildes tildes)
{
    if (tildes != GG_TILDES_GUESS)
        return tildes == GG_TILDES_WATER;
    gg_quote quote = gg_quote_line(text, &line);
    if (quote.text[3])
        return !gg_is_ascii_letter((unsigned char)quote.text[3]);
    int64_t width = line.width;
    return !gg_next_line(text, &line) || line.width == width ||
           strchr(gg_quote_line(text, &line).text, '~');
}

/* Finds the next fenced block after *line that has a closing fence, and leaves *line at that
 * fence. */
static bool find_block(const gg_text *text, gg_tildes tildes, gg_line *line, gg_text *block)
{
    fence opening = {0};
    while (gg_next_line(text, line)) {
        fence found = read_fence(text, line);
        if (!opening.marker && found.marker &&
            (found.marker == '`' || !is_water(text, *line, tildes))) {
            opening = found;
            *block = *text;
            gg_text_skip(block, line);
        } else if (opening.marker && found.marker == opening.marker &&
                   found.length >= opening.length && !found.has_label) {
            block->end = line->begin;
            return true;
        }
    }
    return false;
}

static gg_status select_block(gg_text *text, gg_tildes tildes, gg_report *report)
{
    gg_line line = {0};
    gg_text first;
    gg_text second;
    if (!find_block(text, tildes, &line, &first))
        return GG_OK;
    gg_line closing = line;
    int first_end = line.number - 1;
    if (find_block(text, tildes, &line, &second)) {
        gg_place place = gg_place_of_text(text);
        place.line += second.first_line - 1;
        return GG_FAIL(report, GG_BAD_INPUT, &place,
                       "more than one fenced block; choose one with --lines %d-%d or --lines %d-%d",
                       first.first_line, first_end, second.first_line, line.number - 1);
    }
    if (tildes == GG_TILDES_GUESS && read_fence(text, &closing).marker == '~')
        gg_note(report, GG_AT(gg_place_of_line(text, &closing)),
                "only the block that this fence closes was read; if it is part of the map, name "
                "'~' in --floor or --wall");
    *text = first;
    return GG_OK;
}

/* Fails with a message about the first character of the line that cannot be printed. */
static gg_status refuse_unprintable(const gg_text *text, const gg_line *line, gg_report *report)
{
    gg_character at = {0};
    while (gg_next_visible(text, line, &at) && gg_is_printable(at.code))
        continue;
    gg_place place = gg_place_of_cell(text, line, at.x);
    if (at.code == 0)
        return GG_FAIL(report, GG_BAD_INPUT, &place,
                       "a NUL byte: the file is binary, UTF-32, or UTF-16 without a byte-order "
                       "mark; save it as UTF-8, or name its --encoding");
    if (at.code == 0x1B)
        return GG_FAIL(report, GG_BAD_INPUT, &place,
                       "control character U+001B starts a code that cannot be followed; capture "
                       "the screen first with 'tmux capture-pane -e', or --split its frames");
    if (at.code != GG_NOT_A_CHARACTER)
        return GG_FAIL(report, GG_BAD_INPUT, &place,
                       "control character U+%04X cannot be part of a grid; remove it",
                       (unsigned)at.code);
    if (text->source.encoding)
        return GG_FAIL(report, GG_BAD_INPUT, &place,
                       "damaged %.40s; save the file as UTF-8, or name its true --encoding",
                       text->source.encoding);
    return GG_FAIL(
        report, GG_BAD_INPUT, &place,
        "byte 0x%02X is not UTF-8; if the file is plain text, name its encoding, such as "
        "--encoding cp437 or --encoding cp1252",
        text->source.bytes[at.begin]);
}

static gg_status trim(gg_text *text, gg_reading reading, gg_report *report)
{
    bool keeps_margins = reading.keeps_margins;
    gg_line first = {0};
    gg_line last = {0};
    for (gg_line line = {0}; gg_next_line(text, &line);) {
        if (line.is_faulty)
            return refuse_unprintable(text, &line, report);
        /* In a table, a line of tabs is a row of empty fields. */
        if (line.width > 0 || (reading.is_table && memchr(text->source.bytes + line.begin, '\t',
                                                          line.end - line.begin)))
            last = line;
        if (first.number == 0)
            first = last;
    }
    /* A frame that was split from a longer input may be empty. Keep one blank line of it. */
    bool was_erased = first.number == 0 && text->source.was_overwritten;
    keeps_margins |= was_erased;
    if (was_erased || (first.number == 0 && keeps_margins && text->source.first_line > 0))
        first = last = gg_first_line(text);
    if (first.number == 0)
        return GG_FAIL(report, GG_BAD_INPUT, GG_AT(gg_place_of_text(text)), "%s",
                       text->source.size == 0 ? "the input is empty"
                                              : "the input is empty but for blank lines");
    first = keeps_margins ? gg_first_line(text) : first;
    text->keeps_indent = keeps_margins;
    text->blank_lines = first.number - text->first_line;
    gg_text_narrow(text, &first, &last);
    return GG_OK;
}

/* Adds a note if the first row looks like a fence that select_block did not accept. Such a fence is
 * never closed, or is quoted with '>', or has a space before its label, as in "~~~ text". */
static void note_stray_fence(const gg_text *text, gg_tildes tildes, gg_report *report)
{
    gg_line line = gg_first_line(text);
    gg_quote quote = gg_quote_line(text, &line);
    const char *words = quote.text + strspn(quote.text, "> ");
    bool has_tildes =
        tildes != GG_TILDES_WATER && strncmp(words, "~~~", 3) == 0 &&
        (words > quote.text || gg_is_ascii_letter((unsigned char)words[strspn(words, "~ ")]));
    gg_place place = gg_place_of_line(text, &line);
    if (has_tildes || strncmp(words, "```", 3) == 0)
        gg_note(
            report, &place,
            "this looks like a Markdown fence, but was read as a row; --lines chooses the rows");
}

/* DOS ends a text with Ctrl-Z. ANSI art keeps a SAUCE record of its title and author after that. */
static void end_at_control_z(gg_source *source, int first_line, gg_report *report)
{
    const unsigned char *end = source->size > 0 ? memchr(source->bytes, 0x1A, source->size) : NULL;
    for (const unsigned char *at = source->bytes; end && at < end && first_line > 1; at++)
        first_line -= *at == '\n';
    if (!end || first_line > 1) /* --lines may choose what comes after it */
        return;
    size_t rest = source->size - (size_t)(end - source->bytes) - 1;
    if (rest > 5 && end[1] != 0x1A && memcmp(end + 1, "SAUCE", 5) != 0 &&
        memcmp(end + 1, "COMNT", 5) != 0)
        gg_note(report, &(gg_place){.source = source->name},
                "the text ends at a Ctrl-Z, so the %zu bytes after it were not read", rest);
    source->size -= rest + 1;
}

gg_status gg_text_open_whole(gg_source source, gg_reading reading, gg_pool *pool, gg_text *text,
                             gg_report *report)
{
    bool is_piece = source.first_line > 0;
    if (!is_piece) {
        GG_TRY(gg_convert_source(&source, reading.encoding, pool, report));
        end_at_control_z(&source, reading.lines[0], report);
    }
    if (!is_piece && reading.is_replayed)
        GG_TRY(gg_replay_output(&source, reading.tab_width, !reading.is_table, pool, report));
    if (reading.keeps_colours)
        GG_TRY(gg_reveal_coloured_spaces(&source, pool));
    *text = gg_text_of(source, reading.tab_width);
    /* Other kinds of document are refused because their bytes are not text. RTF needs its own
     * check, because it is valid ASCII and TextEdit saves it by default. */
    if (source.size >= 6 && memcmp(source.bytes, "{\\rtf1", 6) == 0)
        return GG_FAIL(report, GG_BAD_INPUT, GG_AT(gg_place_of_text(text)),
                       "this is a rich-text document; gridglow reads plain text");
    return reading.lines[0] > 0 && !is_piece ? select_lines(text, reading.lines, report) : GG_OK;
}

gg_status gg_text_open(gg_source source, gg_reading reading, gg_pool *pool, gg_text *text,
                       gg_report *report)
{
    GG_TRY(gg_text_open_whole(source, reading, pool, text, report));
    GG_TRY(select_block(text, reading.tildes, report));
    GG_TRY(trim(text, reading, report));
    note_stray_fence(text, reading.tildes, report);
    return GG_OK;
}

void gg_skip_blank_lines(gg_text *text)
{
    for (gg_line line = {0}; gg_next_line(text, &line) && line.width == 0;)
        gg_text_skip(text, &line);
}

void gg_skip_moving_ai_header(gg_text *text)
{
    /* Some files give the width first. */
    static const char *const starts[][2] = {
        {"type ", "type "}, {"height ", "width "}, {"width ", "height "}, {"map", "map"}};
    gg_text rest = *text;
    for (size_t i = 0; i < GG_COUNT(starts); i++) {
        gg_line line = gg_first_line(&rest);
        gg_quote quote = gg_quote_line(&rest, &line);
        const char *words = quote.text;
        if (!gg_take_word(&words, starts[i][0]) && !gg_take_word(&words, starts[i][1]))
            return;
        gg_text_skip(&rest, &line);
        gg_skip_blank_lines(&rest);
    }
    *text = rest;
    text->is_moving_ai = true;
}
