/* A .glow file. The job plans it as a picture, so that it holds what a picture would show, and has
 * already put its text in the record. */
#include "format/format.h"

static gg_status write_figure(const gg_scenes *scenes, const gg_output *output)
{
    gg_put(output->sink, scenes->record.figure);
    return gg_row_done(output, 1, 1);
}

const gg_format gg_glow_format = {"glow", "glow", GG_MEDIUM_PIXELS,
                                  GG_SAVES_FIGURE | GG_CAN_ANIMATE | GG_HOLDS_TWO_THEMES,
                                  .write = write_figure};
