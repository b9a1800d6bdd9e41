#include "grid/plain.h"

enum { MINUS_SIGN = 0x2212 };

void gg_replace_text(gg_text *text, gg_slice bytes)
{
    text->source.bytes = (const unsigned char *)bytes.begin;
    text->begin = 0;
    text->end = text->source.size = (size_t)(bytes.end - bytes.begin);
}

static char *copy_plainly(const gg_text *text, const gg_line *line, char *to)
{
    for (gg_character at = {0}; gg_next_character(text, line, &at);) {
        const unsigned char *bytes = text->source.bytes + at.begin;
        if (at.code == MINUS_SIGN || (at.code == ' ' && *bytes != '\t')) {
            *to++ = at.code == ' ' ? ' ' : '-';
        } else {
            memcpy(to, bytes, at.next - at.begin);
            to += at.next - at.begin;
        }
    }
    return to;
}

gg_status gg_normalise_text(gg_text *text, gg_pool *pool)
{
    char *copy = gg_pool_alloc(pool, text->end - text->begin + 2, 1);
    char *to = copy;
    if (!copy)
        return GG_NO_MEMORY;
    for (gg_line line = {0}; gg_next_line(text, &line); *to++ = '\n') {
        if (line.is_ascii)
            to = (char *)memcpy(to, text->source.bytes + line.begin, line.end - line.begin) +
                 (line.end - line.begin);
        else
            to = copy_plainly(text, &line, to);
    }
    gg_replace_text(text, (gg_slice){copy, to});
    return GG_OK;
}

gg_place gg_place_of_byte(const gg_text *text, const char *byte)
{
    size_t offset = (size_t)(byte - (const char *)text->source.bytes);
    gg_line line = {0};
    while (gg_next_line(text, &line) && line.next <= offset)
        continue;
    gg_character at = {0};
    while (gg_next_character(text, &line, &at) && at.begin < offset)
        continue;
    return gg_place_of_cell(text, &line, at.x);
}
