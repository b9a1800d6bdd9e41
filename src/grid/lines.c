#include "grid/lines.h"

#include "base/text/unicode.h"
#include "grid/ansi/escape.h"

#include <string.h>

/* Outside a flag emoji, the tag characters spell ASCII that no terminal shows. */
enum { SHIFT_IN = 0x0F, IDEOGRAPHIC_SPACE = 0x3000, FIRST_TAG = 0xE0000, LAST_TAG = 0xE007F };

gg_text gg_text_of(gg_source source, int tab_width)
{
    bool has_mark = source.size >= 3 && memcmp(source.bytes, "\xEF\xBB\xBF", 3) == 0;
    return (gg_text){source, tab_width, .begin = has_mark ? 3 : 0, .end = source.size,
                     .first_line = source.first_line ? source.first_line : 1};
}

static bool skip_styling(const gg_text *text, const gg_line *line, gg_character *character)
{
    gg_escape code =
        gg_read_escape(text->source.bytes + character->begin, line->end - character->begin);
    if (!gg_can_skip(&code))
        return false;
    character->next = character->begin + code.length;
    character->columns_passed += (int)code.length - 1;
    return true;
}

static bool is_invisible(uint32_t code)
{
    return code == SHIFT_IN || code == 0x200B || code == 0x200E || code == 0x200F ||
           code == 0x2060 || code == 0xFEFF || (code >= FIRST_TAG && code <= LAST_TAG);
}

static bool is_space(uint32_t code)
{
    return code == '\t' || code == 0xA0 || (code >= 0x2000 && code <= 0x200A) || code == 0x202F ||
           code == 0x205F || code == IDEOGRAPHIC_SPACE;
}

bool gg_next_character(const gg_text *text, const gg_line *line, gg_character *character)
{
    if (character->column == 0)
        character->next = line->begin;
    character->x += character->width;
    character->width = 0;
    while (character->next < line->end) {
        character->begin = character->next;
        gg_rune rune =
            gg_decode_rune(text->source.bytes + character->begin, line->end - character->begin);
        uint32_t code = rune.code;
        character->next += (size_t)rune.size;
        character->column = character->columns_passed + 1;
        character->columns_passed += rune.codes;
        if (is_invisible(code) || (code == GG_ESCAPE && skip_styling(text, line, character)))
            continue;
        character->code = is_space(code) ? ' ' : code;
        character->width =
            code == '\t' ? text->tab_width - (int)(character->x % text->tab_width) : rune.width;
        return true;
    }
    return false;
}

bool gg_next_visible(const gg_text *text, const gg_line *line, gg_character *character)
{
    while (gg_next_character(text, line, character))
        if (character->code != ' ' && character->width > 0)
            return true;
    return false;
}

/* Where the run of printable ASCII from `at` ends. */
static size_t skip_plain(const gg_text *text, size_t at)
{
    const uint64_t each_byte = 0x0101010101010101U;
    const unsigned char *bytes = text->source.bytes;
    /* Test eight bytes at a time. Subtracting ' ' sets the top bit of a byte below ' ', and adding
     * 1 sets the top bit of DEL. A byte beyond ASCII already has its top bit set. */
    for (uint64_t word = 0; at + sizeof word <= text->end; at += sizeof word) {
        memcpy(&word, bytes + at, sizeof word);
        if ((word | (word - each_byte * ' ') | (word + each_byte)) & each_byte * 0x80)
            break;
    }
    while (at < text->end && bytes[at] >= ' ' && bytes[at] <= '~')
        at++;
    return at;
}

static void find_line_break(const gg_text *text, gg_line *line)
{
    const unsigned char *bytes = text->source.bytes;
    size_t plain_end = skip_plain(text, line->begin);
    size_t ascii_end = plain_end;
    while (ascii_end < text->end && bytes[ascii_end] == '\t')
        ascii_end = skip_plain(text, ascii_end + 1);
    size_t end = ascii_end;
    while (end < text->end && bytes[end] != '\n' && bytes[end] != '\r')
        end++;
    bool is_crlf = end + 1 < text->end && bytes[end] == '\r' && bytes[end + 1] == '\n';
    line->end = end;
    line->next = end + (end < text->end) + is_crlf;
    line->is_plain = end == plain_end;
    line->is_ascii = end == ascii_end;
}

static void measure_plain(const unsigned char *bytes, gg_line *line)
{
    line->width = (int64_t)(line->end - line->begin);
    while (line->width > 0 && bytes[line->width - 1] == ' ')
        line->width--;
    while (line->indent < line->width && bytes[line->indent] == ' ')
        line->indent++;
}

static void measure_tabbed(const gg_text *text, gg_line *line)
{
    const char *end = (const char *)text->source.bytes + line->end;
    int64_t x = 0;
    for (const char *run = (const char *)text->source.bytes + line->begin; run < end;) {
        const char *tab = memchr(run, '\t', (size_t)(end - run));
        gg_line part = {.end = (size_t)((tab ? tab : end) - run)};
        measure_plain((const unsigned char *)run, &part);
        line->indent = line->width == 0 && part.width > 0 ? x + part.indent : line->indent;
        line->width = part.width > 0 ? x + part.width : line->width;
        x += (int64_t)part.end;
        x += text->tab_width - x % text->tab_width;
        run = tab ? tab + 1 : end;
    }
}

bool gg_next_line(const gg_text *text, gg_line *line)
{
    size_t begin = line->number ? line->next : text->begin;
    if (begin >= text->end)
        return false;
    *line = (gg_line){.begin = begin, .number = line->number ? line->number + 1 : text->first_line};
    find_line_break(text, line);
    if (line->is_plain) {
        measure_plain(text->source.bytes + begin, line);
        return true;
    }
    if (line->is_ascii) {
        measure_tabbed(text, line);
        return true;
    }
    for (gg_character character = {0}; gg_next_visible(text, line, &character);) {
        if (line->width == 0)
            line->indent = character.x;
        line->width = character.x + character.width;
        line->is_faulty |= !gg_is_printable(character.code);
    }
    return true;
}

gg_line gg_first_line(const gg_text *text)
{
    gg_line line = {0};
    gg_next_line(text, &line);
    return line;
}

gg_line gg_line_at(const gg_text *text, int number)
{
    gg_line line = {0};
    while (line.number < number && gg_next_line(text, &line))
        continue;
    return line;
}

void gg_text_skip(gg_text *text, const gg_line *line)
{
    text->begin = line->next;
    text->first_line = line->number + 1;
}

void gg_text_narrow(gg_text *text, const gg_line *first, const gg_line *last)
{
    text->begin = first->begin;
    text->first_line = first->number;
    text->end = last->next;
}

void gg_append_character(char *buffer, size_t size, const gg_text *text, gg_character character)
{
    if (character.code == ' ' || !gg_is_printable(character.code))
        gg_append(buffer, size, character.code == ' ' ? " " : "?");
    else
        gg_append(buffer, size, "%.*s", (int)(character.next - character.begin),
                  (const char *)text->source.bytes + character.begin);
}

gg_quote gg_quote_line(const gg_text *text, const gg_line *line)
{
    gg_quote quote = {""};
    for (gg_character at = {0}; gg_next_character(text, line, &at) && at.x < line->width;) {
        if (strlen(quote.text) + (at.next - at.begin) + sizeof "..." > sizeof quote.text) {
            gg_append(quote.text, sizeof quote.text, "...");
            break;
        }
        if (at.x >= line->indent)
            gg_append_character(quote.text, sizeof quote.text, text, at);
    }
    return quote;
}
