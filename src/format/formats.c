#include "format/format.h"

#include <string.h>

/* clang-format off */
static const gg_format formats[] = {
    {"ascii",  "txt",  GG_MEDIUM_TEXT,    GG_TAKES_COLOUR,  .write = gg_write_ascii},
    {"png",    "png",  GG_MEDIUM_PIXELS,  GG_IS_BINARY | GG_CAN_ANIMATE,
                                                            gg_write_png, gg_vet_png, gg_compare_png},
    {"apng",   "apng", GG_MEDIUM_PIXELS,  GG_IS_BINARY | GG_CAN_ANIMATE | GG_IMPLIES_ANIMATION,
                                                            gg_write_png, gg_vet_png, gg_compare_png},
    {"svg",    "svg",  GG_MEDIUM_VECTORS, GG_FOLLOWS_READER, gg_write_svg, .vet = gg_vet_svg},
    {"json",   "json", GG_MEDIUM_TEXT,    GG_HOLDS_DATA,    .write = NULL},
    {"blocks", NULL,   GG_MEDIUM_BLOCKS,  GG_FITS_TERMINAL | GG_TAKES_COLOUR,
                                                            .write = gg_write_blocks},
    {"kitty",  NULL,   GG_MEDIUM_PIXELS,  GG_FITS_TERMINAL, .write = gg_write_kitty},
    {"iterm",  NULL,   GG_MEDIUM_PIXELS,  GG_FITS_TERMINAL, .write = gg_write_iterm},
    {"sixel",  NULL,   GG_MEDIUM_PIXELS,  GG_FITS_TERMINAL, .write = gg_write_sixel},
    {"pdf",    "pdf",  GG_MEDIUM_VECTORS, GG_IS_BINARY | GG_IS_OPTIONAL | GG_EMBEDS_FONTS,
     gg_write_pdf, .vet = gg_vet_pdf},
    {"gif",    "gif",  GG_MEDIUM_PIXELS,  GG_IS_BINARY | GG_IS_OPTIONAL | GG_CAN_ANIMATE | GG_ANIMATES_IF_IT_CAN,
     gg_write_gif, .vet = gg_vet_gif},
};
/* clang-format on */

const gg_format *gg_format_at(size_t index)
{
    return index < GG_COUNT(formats) ? &formats[index] : NULL;
}

const gg_format *gg_format_named(const char *name)
{
    const gg_format *format = formats;
    while (strcmp(format->name, name) != 0)
        format++;
    return format;
}

gg_status gg_write_scenes(gg_format_fn *format, const gg_scenes *scenes, gg_output output,
                          gg_write_fn *write, void *context)
{
    gg_pool scratch = {0};
    output.scratch = &scratch;
    output.sink = gg_sink_new(&scratch, write, context);
    gg_status status = output.sink ? format(scenes, &output) : GG_NO_MEMORY;
    if (status == GG_OK)
        status = gg_sink_flush(output.sink);
    gg_pool_free(&scratch);
    return status;
}

bool gg_count_bytes(void *context, const void *bytes, size_t size)
{
    (void)bytes;
    *(int64_t *)context += (int64_t)size;
    return true;
}

bool gg_match_bytes(void *context, const void *bytes, size_t size)
{
    gg_expected *rest = context;
    if (size > rest->size || memcmp(rest->bytes, bytes, size) != 0)
        return false;
    rest->bytes += size;
    rest->size -= size;
    return true;
}

gg_status gg_compare_bytes(gg_format_fn *format, const gg_scenes *scenes, gg_output output,
                           const unsigned char *bytes, size_t size)
{
    gg_expected rest = {bytes, size};
    return gg_verdict(gg_write_scenes(format, scenes, output, gg_match_bytes, &rest), rest);
}
