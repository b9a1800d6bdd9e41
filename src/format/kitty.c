/* kitty's graphics protocol. q=2 stops the terminal from answering into the user's prompt. */
#include "codec/base64.h"

static void put_piece(const gg_document *document, gg_sink *sink, const char *piece, bool is_first,
                      bool is_last)
{
    gg_put(sink, is_first ? "\033_Ga=T,f=100,q=2," : "\033_G");
    if (is_first && document->columns > 0)
        gg_put_format(sink, "c=%d,", document->columns);
    gg_put(sink, is_last ? "m=0;" : "m=1;");
    gg_put(sink, piece);
    gg_put(sink, is_last ? "\033\\\n" : "\033\\");
}

gg_status gg_write_kitty(const gg_document *document, gg_sink *sink, gg_pool *scratch)
{
    (void)scratch;
    return gg_write_png_in_base64(document, sink, put_piece);
}
