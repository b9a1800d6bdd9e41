/* iTerm2's inline images. Some terminals need the size first, so the PNG is made twice. */
#include "codec/base64.h"

#include <inttypes.h>

static void put_piece(const gg_document *document, gg_sink *sink, const char *piece, bool is_first,
                      bool is_last)
{
    if (is_first && document->columns > 0)
        gg_put_format(sink, ";width=%d", document->columns);
    gg_put(sink, is_first ? ":" : "");
    gg_put(sink, piece);
    gg_put(sink, is_last ? "\a\n" : "");
}

gg_status gg_write_iterm(const gg_document *document, gg_sink *sink, gg_pool *scratch)
{
    (void)scratch;
    int64_t size = 0;
    GG_TRY(gg_write_document(gg_write_png, document, gg_count_bytes, &size));
    gg_put_format(sink, "\033]1337;File=inline=1;size=%" PRId64, size);
    return gg_write_png_in_base64(document, sink, put_piece);
}
