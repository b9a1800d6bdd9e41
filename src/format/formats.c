/* The table of formats. */
#include "format/format.h"

#include "base/text/words.h"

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

const char *gg_extension_of(const char *name)
{
    const char *slash = name ? strrchr(name, '/') : NULL;
    const char *base = slash ? slash + 1 : name;
    const char *dot = base ? strrchr(base, '.') : NULL;
    return dot && dot > base && dot[1] ? dot + 1 : NULL;
}

const gg_format *gg_format_for(const char *name)
{
    const char *extension = gg_extension_of(name);
    for (size_t i = 0; extension && i < GG_COUNT(formats); i++)
        if (formats[i]->extension && gg_is_word(extension, formats[i]->extension))
            return formats[i];
    return NULL;
}
