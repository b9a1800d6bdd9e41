/* Reads a PNG's record from its text chunks. libpng would have to decode the image to reach text
 * that another program has moved after it, and would drop a text that is too large in silence. */
#include "format/png/png.h"

#include "base/limits.h"
#include "base/text/unicode.h"
#include "codec/deflate.h"
#include "format/png/chunks.h"

#include <png.h>

/* Moves past the next NUL, which ends a field of a text chunk. */
static bool skip_field(gg_bytes_left *rest)
{
    const unsigned char *end = rest->size > 0 ? memchr(rest->next, '\0', rest->size) : NULL;
    if (end)
        *rest = (gg_bytes_left){end + 1, rest->size - (size_t)(end + 1 - rest->next)};
    return end;
}

static bool is_utf8(const char *text)
{
    for (uint32_t code = 0; (code = gg_utf8_next(&text));)
        if (code == GG_NOT_A_CHARACTER)
            return false;
    return true;
}

/* gridglow writes iTXt, but a program that saves the picture again may use tEXt or zTXt. */
static gg_status read_text(const gg_chunk *chunk, gg_pool *pool, const char **text)
{
    gg_bytes_left rest = {chunk->data, chunk->size};
    bool is_international = gg_has_type(chunk, "iTXt");
    size_t flags = is_international ? 2 : gg_has_type(chunk, "zTXt");
    if (!skip_field(&rest) || rest.size < flags)
        return GG_BAD_INPUT;
    bool is_compressed = is_international ? rest.next[0] : flags > 0;
    rest = (gg_bytes_left){rest.next + flags, rest.size - flags};
    for (int field = 0; field < 2 && is_international; field++) /* a language and a translation */
        if (!skip_field(&rest))
            return GG_BAD_INPUT;
    gg_buffer buffer = {.pool = pool};
    if (is_compressed)
        GG_TRY(gg_inflate(rest.next, rest.size, GG_MAX_EMBEDDED_BYTES, &buffer));
    else
        gg_buffer_write(&buffer, rest.next, rest.size);
    GG_TRY(gg_buffer_status(&buffer));
    *text = buffer.text;
    /* Those two hold Latin-1, but some programs copy the bytes of UTF-8 into them. */
    if (is_international || !*text || is_utf8(*text))
        return GG_OK;
    gg_buffer converted = {.pool = pool};
    for (const char *at = *text; *at; at++)
        gg_buffer_add(&converted, gg_utf8_encode((unsigned char)*at).text);
    *text = converted.text;
    return gg_buffer_status(&converted);
}

static bool has_keyword(const gg_chunk *chunk, const char *keyword)
{
    return (gg_has_type(chunk, "iTXt") || gg_has_type(chunk, "tEXt") ||
            gg_has_type(chunk, "zTXt")) &&
           chunk->size > strlen(keyword) && memcmp(chunk->data, keyword, strlen(keyword) + 1) == 0;
}

static gg_status read_chunks(gg_bytes_left file, gg_pool *pool, gg_record *record)
{
    for (gg_chunk chunk; gg_take_chunk(&file, &chunk);) {
        /* ImageMagick writes the comment's keyword in lower case. */
        bool is_comment = has_keyword(&chunk, GG_COMMAND_KEYWORD) || has_keyword(&chunk, "comment");
        const char **text = is_comment                               ? &record->command_line
                            : has_keyword(&chunk, GG_FIGURE_KEYWORD) ? &record->figure
                            : has_keyword(&chunk, GG_ALT_KEYWORD)    ? &record->alt
                                                                     : NULL;
        /* Another program may add a comment of its own, before or after the command. */
        if (text &&
            (!*text || (is_comment && strncmp(*text, "gridglow ", strlen("gridglow ")) != 0)))
            GG_TRY(read_text(&chunk, pool, text));
        if (gg_has_type(&chunk, "IEND"))
            return GG_OK;
    }
    return GG_BAD_INPUT;
}

gg_status gg_read_png_record(const unsigned char *bytes, size_t size, gg_pool *pool,
                             gg_record *record, gg_report *report)
{
    if (size < GG_PNG_SIGNATURE_SIZE || png_sig_cmp(bytes, 0, GG_PNG_SIGNATURE_SIZE) != 0)
        return GG_DIFFERENT;
    gg_status status = read_chunks(
        (gg_bytes_left){bytes + GG_PNG_SIGNATURE_SIZE, size - GG_PNG_SIGNATURE_SIZE}, pool, record);
    if (status == GG_TOO_LARGE)
        return GG_FAIL(report, status, NULL,
                       "the text in this PNG inflates past the limit of %d MiB",
                       (int)(GG_MAX_EMBEDDED_BYTES >> 20));
    return status == GG_BAD_INPUT
               ? GG_FAIL(report, status, NULL, "this PNG is damaged or cut short")
               : status;
}
