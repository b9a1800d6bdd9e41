/* kitty's graphics protocol. q=2 stops the terminal from answering into the user's prompt. */
#include "format/png.h"

static void put_piece(const gg_base64 *code, const char *piece, bool is_last)
{
    const gg_display *display = code->context;
    gg_put(code->sink, code->pieces == 0 ? "\033_Ga=T,f=100,q=2," : "\033_G");
    if (code->pieces == 0 && display->columns > 0)
        gg_put_format(code->sink, "c=%d,", display->columns);
    gg_put(code->sink, is_last ? "m=0;" : "m=1;");
    gg_put(code->sink, piece);
    gg_put(code->sink, is_last ? "\033\\\n" : "\033\\");
}

gg_status gg_write_kitty(const gg_scenes *scenes, const gg_output *output)
{
    return gg_write_png_in_base64(scenes, output, put_piece);
}
