/* iTerm2's inline images. Some terminals need the size in bytes before the data, so the PNG is
 * encoded twice: once to count the bytes, and once to send them. */
#include "format/png/png.h"

#include <inttypes.h>

static gg_status write_iterm(const gg_scenes *scenes, const gg_output *output)
{
    int64_t size = 0;
    GG_TRY(gg_write_embedded_png(scenes, output, gg_count_bytes, &size));
    gg_put_format(output->sink, "\033]1337;File=inline=1;size=%" PRId64, size);
    if (output->display.columns > 0)
        gg_put_format(output->sink, ";width=%d", output->display.columns);
    gg_put(output->sink, ":");
    GG_TRY(gg_write_png_in_base64(scenes, output, NULL));
    gg_put(output->sink, output->display.image ? "\a" : "\a\n");
    return GG_OK;
}

/* clang-format off */
const gg_format gg_iterm_format = {
    "iterm", NULL, GG_MEDIUM_PIXELS, .traits = GG_FITS_TERMINAL | GG_IS_STRETCHED,
    .write = write_iterm, .recorded_as = "png"};
/* clang-format on */
