/* PNG and APNG, through libpng. */
#include "codec/deflate.h"
#include "format/animation.h"
#include "format/libpng.h"

#include <math.h>

typedef struct png_writer {
    const gg_document *document;
    gg_sink *sink;
    gg_libpng library;
    gg_png_layout layout;
    gg_sink *chunks;   /* cuts image data into chunks */
    bool is_in_frames; /* past the still image */
    uint32_t sequence; /* which a frame's chunks share */
} png_writer;

/* A failed write is left in the sink, so libpng never has to jump for it. */
static void take_bytes(png_structp png, png_bytep bytes, size_t size)
{
    gg_put_bytes(png_get_io_ptr(png), bytes, size);
}

static void skip_flush(png_structp png)
{
    (void)png;
}

static void set_palette(const gg_libpng *library, const gg_inks *palette)
{
    png_color colours[GG_MAX_INKS] = {{0}};
    png_byte alphas[GG_MAX_INKS];
    int translucent_end = 0;
    for (int i = 0; i < palette->count; i++) {
        gg_colour colour = palette->colours[i];
        colours[i] = (png_color){colour.r, colour.g, colour.b};
        alphas[i] = colour.a;
        translucent_end = colour.a == GG_OPAQUE ? translucent_end : i + 1;
    }
    png_set_PLTE(library->png, library->info, colours, palette->count);
    if (translucent_end > 0)
        png_set_tRNS(library->png, library->info, alphas, translucent_end, NULL);
    png_set_check_for_invalid_index(library->png, 0); /* it would look at every pixel again */
}

static void set_text(const gg_libpng *library, const char *key, const char *text)
{
    png_text entry = {
        .compression = PNG_ITXT_COMPRESSION_NONE, .key = (char *)key, .text = (char *)text};
    if (text)
        png_set_text(library->png, library->info, &entry, 1);
}

static void write_header(png_writer *writer)
{
    const gg_document *document = writer->document;
    const gg_frame *frame = &document->stage->scene.frame;
    const gg_pixel_format *format = &writer->layout.format;
    png_structp png = writer->library.png;
    png_infop info = writer->library.info;
    int type = format->is_indexed  ? PNG_COLOR_TYPE_PALETTE
               : format->is_opaque ? PNG_COLOR_TYPE_RGB
                                   : PNG_COLOR_TYPE_RGBA;
    png_set_write_fn(png, writer->sink, take_bytes, skip_flush);
    png_set_IHDR(png, info, (png_uint_32)frame->width, (png_uint_32)frame->height,
                 gg_min(writer->layout.pixel_bits, 8), type, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_sRGB(png, info, PNG_sRGB_INTENT_PERCEPTUAL);
    if (format->is_indexed)
        set_palette(&writer->library, &format->palette);
    png_uint_32 per_metre = (png_uint_32)lround(document->dpi / 0.0254);
    if (document->dpi > 0)
        png_set_pHYs(png, info, per_metre, per_metre, PNG_RESOLUTION_METER);
    set_text(&writer->library, "Title", document->stage->figure->style->title);
    set_text(&writer->library, "Comment", document->recipe);
    png_write_info(png, info);
}

/* Each row's filter is chosen here: libpng's way of trying them all takes most of its time. */
static gg_status write_rows(png_writer *writer)
{
    const gg_scene *scene = &writer->document->stage->scene;
    png_structp png = writer->library.png;
    gg_scanlines lines;
    GG_TRY(gg_scanlines_open(&lines, scene, gg_canvas(&scene->frame), &writer->layout,
                             writer->library.pool));
    png_set_compression_level(png, writer->layout.level);
    png_set_compression_strategy(png, writer->layout.strategy);
    png_set_compression_buffer_size(png, GG_SINK_SIZE);
    /* The first row must allow Up, or libpng keeps no row to subtract. */
    png_set_filter(png, 0, PNG_FILTER_NONE | PNG_FILTER_UP);
    for (int y = 0; y < scene->frame.height;) {
        gg_pixel_row row = gg_scanlines_next(&lines);
        for (int i = 0; i < row.repeat; i++, y++) {
            if (y > 0)
                png_set_filter(png, 0,
                               i > 0 || writer->layout.filters_all_up ? PNG_FILTER_UP
                                                                      : PNG_FILTER_NONE);
            png_write_row(png, row.pixels);
            GG_TRY(gg_row_done(writer->document, writer->sink, y + 1, scene->frame.height));
        }
    }
    png_write_end(png, NULL);
    return GG_OK;
}

static bool write_data_chunk(void *context, const void *bytes, size_t size)
{
    png_writer *writer = context;
    png_structp png = writer->library.png;
    png_byte number[4];
    size_t numbered = writer->is_in_frames ? sizeof number : 0;
    png_save_uint_32(number, writer->is_in_frames ? writer->sequence++ : 0);
    png_write_chunk_start(png, (png_const_bytep)(writer->is_in_frames ? "fdAT" : "IDAT"),
                          (png_uint_32)(numbered + size));
    png_write_chunk_data(png, number, numbered);
    png_write_chunk_data(png, bytes, size);
    png_write_chunk_end(png);
    return writer->sink->status == GG_OK;
}

/* Each frame replaces its rectangle and is left there. APNG has no empty frame. */
static gg_status write_frame(void *context, const gg_animation_frame *frame)
{
    png_writer *writer = context;
    gg_rect area = frame->changed.width > 0 ? frame->changed : (gg_rect){0, 0, 1, 1};
    const int fields[] = {(int)writer->sequence++, area.width, area.height, area.x, area.y};
    png_byte control[26] = {0};
    for (size_t i = 0; i < GG_COUNT(fields); i++)
        png_save_uint_32(control + 4 * i, (png_uint_32)fields[i]);
    png_save_uint_16(control + 20, (unsigned)frame->centiseconds);
    png_save_uint_16(control + 22, 100);
    png_write_chunk(writer->library.png, (png_const_bytep) "fcTL", control, sizeof control);
    return gg_deflate_area(frame->scene, area, &writer->layout, writer->chunks, NULL);
}

/* Whole chunks cannot make libpng jump, so what is called from here may hold memory of its own.
 * The still image comes before the first frame, and is not part of the animation. */
static gg_status write_chunks(png_writer *writer)
{
    const gg_document *document = writer->document;
    const gg_scene *scene = &document->stage->scene;
    writer->chunks = gg_sink_new(writer->library.pool, write_data_chunk, writer);
    if (!writer->chunks)
        return GG_NO_MEMORY;
    png_byte control[8] = {0}; /* the second half, 0 plays, is for ever */
    png_save_uint_32(control, (png_uint_32)document->frames);
    if (document->frames > 0)
        png_write_chunk(writer->library.png, (png_const_bytep) "acTL", control, sizeof control);
    GG_TRY(gg_deflate_area(scene, gg_canvas(&scene->frame), &writer->layout, writer->chunks,
                           document->report));
    writer->is_in_frames = true;
    GG_TRY(gg_each_frame(document, write_frame, writer));
    png_write_chunk(writer->library.png, (png_const_bytep) "IEND", NULL, 0);
    return GG_OK;
}

static gg_status write_all(void *context)
{
    png_writer *writer = context;
    const gg_scene *scene = &writer->document->stage->scene;
    write_header(writer);
    if (writer->document->frames > 0 ||
        gg_is_worth_splicing(scene, scene->frame.width, &writer->layout))
        return write_chunks(writer);
    return write_rows(writer);
}

gg_status gg_write_png(const gg_document *document, gg_sink *sink, gg_pool *scratch)
{
    png_writer writer = {.document = document, .sink = sink};
    writer.layout = gg_choose_png_layout(&document->stage->scene);
    GG_TRY(gg_libpng_open(&writer.library, true, scratch));
    return gg_libpng_run(&writer.library, write_all, &writer, GG_IO_FAILED);
}
