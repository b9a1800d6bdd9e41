/* kitty's graphics protocol. q=2 suppresses the terminal's reply, which would otherwise appear at
 * the user's prompt. */
#include "format/png/png.h"

static void put_piece(const gg_base64 *code, const char *piece, bool is_last)
{
    gg_put(code->sink, code->pieces == 0 ? "" : "\033_G");
    gg_put(code->sink, is_last ? "m=0;" : "m=1;");
    gg_put(code->sink, piece);
    gg_put(code->sink, "\033\\");
}

static void erase(uint32_t image, gg_sink *sink)
{
    gg_put_format(sink, "\033_Ga=d,d=I,i=%u,q=2\033\\", (unsigned)image);
}

/* During playback, frames alternate between two image ids. The old image is deleted only after the
 * new image is shown, so the picture does not flicker. */
static gg_status write_kitty(const gg_scenes *scenes, const gg_output *output)
{
    const gg_display *display = &output->display;
    gg_put(output->sink, "\033_Ga=T,f=100,q=2,");
    if (display->columns > 0)
        gg_put_format(output->sink, "c=%d,r=%d,", display->columns,
                      gg_rows_taken(display, scenes->still->canvas));
    if (display->image)
        gg_put_format(output->sink, "i=%u,C=1,", (unsigned)display->image);
    GG_TRY(gg_write_png_in_base64(scenes, output, put_piece));
    if (display->image)
        erase(display->image ^ 1, output->sink);
    else
        gg_put_byte(output->sink, '\n');
    return GG_OK;
}

/* clang-format off */
const gg_format gg_kitty_format = {
    "kitty", NULL, GG_MEDIUM_PIXELS, .write = write_kitty,
    .traits = GG_FITS_TERMINAL | GG_IS_STRETCHED | GG_NEVER_SCROLLS,
    .recorded_as = "png", .erase = erase};
/* clang-format on */
