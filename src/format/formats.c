/* The table of formats. */
#include "format/format.h"

#include <string.h>

extern const gg_format gg_apng_format, gg_svg_format, gg_json_format, gg_blocks_format,
    gg_kitty_format, gg_iterm_format, gg_sixel_format, gg_pdf_format, gg_gif_format, gg_glow_format;

static const gg_format *const formats[] = {
    &gg_ascii_format, &gg_png_format,    &gg_apng_format,  &gg_svg_format,
    &gg_json_format,  &gg_blocks_format, &gg_kitty_format, &gg_iterm_format,
    &gg_sixel_format, &gg_pdf_format,    &gg_gif_format,   &gg_glow_format,
};

const gg_format *gg_format_at(size_t index)
{
    return index < GG_COUNT(formats) ? formats[index] : NULL;
}

const gg_format *gg_format_named(const char *name)
{
    size_t index = 0;
    while (strcmp(formats[index]->name, name) != 0)
        index++;
    return formats[index];
}
