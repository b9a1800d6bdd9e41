/* GIF, through giflib: one palette, and in each frame only the pixels that change. */
#include "base/limits.h"
#include "codec/ansi.h"
#include "codec/quantise.h"
#include "format/format.h"
#include "format/frames.h"

#if GG_HAS_GIFLIB

#include <gif_lib.h>

enum { SAMPLED_FRAMES = 8 };

typedef struct gif_writer {
    const gg_scenes *scenes;
    gg_sink *sink;
    GifFileType *file;
    gg_quantiser *quantiser;
    gg_inks palette; /* the index after the last colour is the transparent index */
    /* Whether the picture has transparent pixels. If so, every frame is written in full, because a
     * frame drawn over the previous frame cannot make a pixel transparent again. */
    bool has_transparency;
    gg_colour *shown; /* the colours on the screen, before quantising */
    GifPixelType *entries, *row;
} gif_writer;

/* A GIF pixel is either transparent or opaque. A mostly opaque pixel is blended over the likely
 * colour of the page, and any other pixel becomes transparent. */
static void flatten(const gif_writer *writer, const gg_frame *frame)
{
    gg_colour page = gg_likely_ground(writer->scenes->still->is_dark);
    gg_colour *end = frame->pixels + gg_rect_area(frame->canvas);
    for (gg_colour *pixel = frame->pixels; pixel < end; pixel++)
        if (pixel->a != GG_OPAQUE)
            *pixel = gg_is_clear(*pixel) ? (gg_colour){0} : gg_over(page, *pixel);
}

static gg_status count_colours(void *context, const gg_frame *frame)
{
    gif_writer *writer = context;
    for (int64_t i = 0; i < gg_rect_area(frame->canvas); i++)
        writer->has_transparency |= frame->pixels[i].a != GG_OPAQUE;
    if (writer->has_transparency)
        flatten(writer, frame);
    gg_count_colours(writer->quantiser, frame->pixels, (size_t)gg_rect_area(frame->canvas));
    return GG_OK;
}

/* The sink records a failed write, and giflib is not told. So if giflib fails, memory ran out. */
static int write_bytes(GifFileType *file, const GifByteType *bytes, int size)
{
    gg_put_bytes(file->UserData, bytes, (size_t)size);
    return size;
}

static bool write_header(const gif_writer *writer)
{
    GifColorType colours[GG_MAX_INKS] = {{0}};
    for (int i = 0; i < writer->palette.count; i++)
        colours[i] = (GifColorType){writer->palette.colours[i].r, writer->palette.colours[i].g,
                                    writer->palette.colours[i].b};
    int bits = GifBitSize(writer->palette.count + 1);
    gg_rect canvas = writer->scenes->still->canvas;
    GifFileType *file = writer->file;
    EGifSetGifVersion(file, true);
    if (!EGifPutScreenDesc(file, canvas.width, canvas.height, 8, writer->palette.count,
                           &(ColorMapObject){1 << bits, bits, false, colours}))
        return false;
    /* The NETSCAPE2.0 extension counts the repeats after the first play, and 0 means for ever. An
     * animation that plays once must therefore omit the extension. */
    int repeats = gg_max(writer->scenes->plays - 1, 0);
    return writer->scenes->frames == 0 || writer->scenes->plays == 1 ||
           (EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE) &&
            EGifPutExtensionBlock(file, 11, "NETSCAPE2.0") &&
            EGifPutExtensionBlock(
                file, 3, (GifByteType[]){1, (GifByteType)repeats, (GifByteType)(repeats >> 8)}) &&
            EGifPutExtensionTrailer(file));
}

static void fill_row(gif_writer *writer, const gg_frame *frame, gg_span span)
{
    size_t start = gg_rect_index(frame->canvas, span.from);
    bool replaces = writer->has_transparency || frame->index == 0;
    for (int i = 0; i < span.count; i++) {
        gg_colour colour = frame->pixels[start + (size_t)i];
        GifPixelType *old = &writer->entries[start + (size_t)i];
        int entry = colour.a ? gg_dithered(writer->quantiser, colour,
                                           (gg_point){span.from.x + i, span.from.y})
                             : writer->palette.count;
        writer->row[i] = (GifPixelType)(replaces || entry != *old ? entry : writer->palette.count);
        *old = colour.a ? (GifPixelType)entry : *old;
    }
}

static gg_status write_frame(void *context, const gg_frame *frame)
{
    gif_writer *writer = context;
    gg_rect area = frame->canvas;
    if (writer->has_transparency)
        flatten(writer, frame);
    else
        area = gg_diff_frame(frame, writer->shown, &(bool){false});
    area = area.width > 0 ? area : (gg_rect){0, 0, 1, 1};
    GraphicsControlBlock control = {writer->has_transparency ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT,
                                    false, frame->centiseconds, writer->palette.count};
    GifByteType extension[4];
    bool succeeded =
        EGifPutExtension(writer->file, GRAPHICS_EXT_FUNC_CODE,
                         (int)EGifGCBToExtension(&control, extension), extension) &&
        EGifPutImageDesc(writer->file, area.x, area.y, area.width, area.height, false, NULL);
    for (int y = area.y; y < area.y + area.height && succeeded; y++) {
        fill_row(writer, frame, (gg_span){{area.x, y}, area.width});
        succeeded = EGifPutLine(writer->file, writer->row, area.width);
    }
    return succeeded ? writer->sink->status : GG_NO_MEMORY;
}

static gg_status write_gif(const gg_scenes *scenes, const gg_output *output)
{
    gg_rect canvas = scenes->still->canvas;
    gif_writer writer = {scenes, output->sink, .quantiser = gg_quantiser_new(output->scratch)};
    if (!writer.quantiser)
        return GG_NO_MEMORY;
    GG_TRY(GG_ALLOCATE(output->scratch, writer.shown, gg_rect_area(canvas)));
    GG_TRY(GG_ALLOCATE(output->scratch, writer.entries, gg_rect_area(canvas)));
    GG_TRY(GG_ALLOCATE(output->scratch, writer.row, canvas.width));
    /* The palette comes from a sample of the frames. If each frame may have its own colours and
     * holes, all are counted. */
    int step = scenes->has_own_colours ? 1 : scenes->frames / SAMPLED_FRAMES + 1;
    GG_TRY(gg_each_frame(scenes, step, count_colours, &writer, output->report));
    gg_choose_colours(writer.quantiser, GG_MAX_INKS - 1, &writer.palette);
    writer.file = EGifOpen(output->sink, write_bytes, NULL);
    if (!writer.file)
        return GG_NO_MEMORY;
    gg_status status = write_header(&writer)
                           ? gg_each_frame(scenes, 1, write_frame, &writer, output->report)
                           : GG_NO_MEMORY;
    EGifCloseFile(writer.file, NULL);
    return status;
}

static gg_status check_limits(const gg_scenes *scenes, gg_report *report)
{
    gg_rect canvas = scenes->still->canvas;
    if (scenes->dpi > 0)
        gg_note(report, GG_AT_OPTION("dpi size"),
                "a GIF cannot store --dpi or a size on paper, only pixels; PNG can");
    if (gg_max(canvas.width, canvas.height) <= GG_MAX_GIF_SIDE &&
        gg_rect_area(canvas) <= GG_MAX_HELD_PIXELS)
        return GG_OK;
    return GG_FAIL(report, GG_TOO_LARGE, GG_AT_OPTION("size cell-size"),
                   "a GIF of %dx%d px is past the limit of %d px a side and %d in all; a smaller "
                   "--size would fit, or PNG",
                   canvas.width, canvas.height, GG_MAX_GIF_SIDE, GG_MAX_HELD_PIXELS);
}

#else

static gg_status check_limits(GG_UNUSED const gg_scenes *scenes, gg_report *report)
{
    return GG_FAIL(
        report, GG_BAD_USAGE, NULL,
        "GIF needs giflib (libgif-dev), which this gridglow was built without; use .apng");
}

static gg_status write_gif(const gg_scenes *scenes, const gg_output *output)
{
    return check_limits(scenes, output->report);
}

#endif

/* clang-format off */
const gg_format gg_gif_format = {
    .name = "gif", .extension = "gif", .medium = GG_MEDIUM_PIXELS,
    .traits = GG_IS_BINARY | GG_CAN_ANIMATE | GG_ANIMATES_IF_IT_CAN,
    .write = write_gif, .check_limits = check_limits};
/* clang-format on */
