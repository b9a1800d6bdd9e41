#include "grid/encoding.h"

#include "base/text/number.h"
#include "base/text/unicode.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>

static bool open_converter(const char *encoding, iconv_t *converter)
{
    *converter = iconv_open("UTF-8", encoding);
    return (intptr_t)*converter != -1;
}

bool gg_is_encoding(const char *name)
{
    iconv_t converter;
    /* iconv takes a name of only punctuation to mean the locale's encoding, and takes a slash to
     * start options such as "//IGNORE". Both are refused. */
    return (gg_is_ascii_letter((unsigned char)*name) || gg_is_digit((unsigned char)*name)) &&
           !strchr(name, '/') && open_converter(name, &converter) && iconv_close(converter) == 0;
}

/* `unit` is how many bytes to skip when the input cannot be converted. */
static gg_status convert(iconv_t converter, size_t unit, gg_source *source, gg_pool *pool)
{
    enum { SPARE = 64 };
    char *in = (char *)source->bytes;
    size_t left = source->size;
    char *text = NULL;
    size_t size = 0;
    size_t capacity = 0;
    for (bool is_done = false; !is_done;) {
        text = gg_pool_grow(pool, text, &capacity, size + left / 2 + SPARE, 1);
        if (!text)
            return GG_NO_MEMORY;
        char *out = text + size;
        size_t room = capacity - size - 1;
        /* A last call with no input flushes the converter, which may be holding back a letter in
         * case an accent follows. */
        is_done = left == 0;
        if (iconv(converter, is_done ? NULL : &in, &left, &out, &room) == (size_t)-1 &&
            errno != E2BIG) {
            size_t faulty = unit < left ? unit : left;
            in += faulty;
            left -= faulty;
            *out++ = '\xFF';
        }
        size = (size_t)(out - text);
    }
    source->bytes = (const unsigned char *)text;
    source->size = size;
    return GG_OK;
}

gg_status gg_convert_source(gg_source *source, const char *encoding, gg_pool *pool,
                            gg_report *report)
{
    if (source->marker_line > 0)
        return GG_OK;
    bool is_utf16 = source->size >= 2 && (memcmp(source->bytes, "\xFF\xFE", 2) == 0 ||
                                          memcmp(source->bytes, "\xFE\xFF", 2) == 0);
    source->encoding = encoding ? encoding : is_utf16 ? "UTF-16" : NULL;
    if (!source->encoding)
        return GG_OK;
    iconv_t converter;
    if (!open_converter(source->encoding, &converter))
        return GG_FAIL(report, GG_BAD_INPUT, &(gg_place){.source = source->name},
                       "this system cannot read %s; save the file as UTF-8", source->encoding);
    const char *name = source->encoding;
    gg_status status = convert(converter, gg_take_word(&name, "UTF-16") ? 2 : 1, source, pool);
    iconv_close(converter);
    return status;
}
