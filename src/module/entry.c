#include "module/parts.h"

__attribute__((visibility("default"))) const gg_module gg_fonts_module = {
    .version = GG_VERSION,
    .open_face = gg_open_face,
    .close_face = gg_close_face,
    .has_family = gg_has_family,
    .measure = gg_measure_text,
    .find_missing = gg_find_missing,
    .next_break = gg_next_break,
    .paint = gg_paint_glyphs,
    .open_pdf = gg_open_pdf,
    .clip = gg_clip_pdf,
    .draw = gg_draw_in_pdf,
    .draw_wash = gg_draw_wash_in_pdf,
    .draw_image = gg_draw_image_in_pdf,
    .close_pdf = gg_close_pdf,
};
