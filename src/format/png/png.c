/* PNG and APNG. libpng writes the chunks, and data.c makes the compressed image data that goes
 * in the IDAT and fdAT chunks. */
#include "format/png/png.h"

#include "base/limits.h"
#include "format/frames.h"
#include "format/png/data.h"
#include "format/png/libpng.h"

#include <string.h>

typedef struct png_writer {
    const gg_scenes *scenes;
    const gg_output *output;
    const gg_raster *still;
    gg_libpng library;
    gg_png_layout layout;
    gg_sink *chunks;   /* cuts image data into chunks */
    gg_colour *shown;  /* the picture that the frames written so far leave on the screen */
    bool is_in_frames; /* the still image is done, so image data goes in fdAT chunks */
    uint32_t sequence; /* the next sequence number; fcTL and fdAT chunks share one count */
} png_writer;

/* The sink records a failed write, and libpng is not told, so a write never causes a longjmp. */
static void write_bytes(png_structp png, png_bytep bytes, size_t size)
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
}

static void set_text(const gg_libpng *library, const char *key, const char *text, int compression)
{
    png_text entry = {compression, (char *)key, .text = (char *)text};
    if (text)
        png_set_text(library->png, library->info, &entry, 1);
}

static void write_header(png_writer *writer)
{
    const gg_scenes *scenes = writer->scenes;
    gg_rect canvas = scenes->still->canvas;
    const gg_pixel_format *format = writer->layout.format;
    png_structp png = writer->library.png;
    png_infop info = writer->library.info;
    int direct_type = format->is_opaque ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_RGBA;
    int type = format->is_indexed ? PNG_COLOR_TYPE_PALETTE : direct_type;
    png_set_write_fn(png, writer->output->sink, write_bytes, skip_flush);
    png_set_IHDR(png, info, (png_uint_32)canvas.width, (png_uint_32)canvas.height,
                 gg_min(writer->layout.pixel_bits, 8), type, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_sRGB(png, info, PNG_sRGB_INTENT_PERCEPTUAL);
    if (format->is_indexed)
        set_palette(&writer->library, &format->palette);
    png_uint_32 per_metre = (png_uint_32)lround(scenes->dpi / 0.0254);
    if (scenes->dpi > 0)
        png_set_pHYs(png, info, per_metre, per_metre, PNG_RESOLUTION_METER);
    /* ffmpeg looks for acTL only near the start of a file, so it must come before any long text. */
    png_write_info_before_PLTE(png, info);
    png_byte control[8];
    png_save_uint_32(control, (png_uint_32)scenes->frames);
    png_save_uint_32(control + 4, (png_uint_32)scenes->plays);
    if (scenes->frames > 0)
        png_write_chunk(png, (png_const_bytep) "acTL", control, sizeof control);
    const gg_record *record = &scenes->record;
    set_text(&writer->library, "Title", scenes->still->title, PNG_ITXT_COMPRESSION_NONE);
    set_text(&writer->library, GG_ALT_KEYWORD, record->alt, PNG_ITXT_COMPRESSION_NONE);
    set_text(&writer->library, GG_COMMAND_KEYWORD, record->command_line, PNG_ITXT_COMPRESSION_NONE);
    set_text(&writer->library, GG_FIGURE_KEYWORD, record->figure, PNG_ITXT_COMPRESSION_zTXt);
    png_write_info(png, info);
}

static bool write_data_chunk(void *context, const void *bytes, size_t size)
{
    png_writer *writer = context;
    png_structp png = writer->library.png;
    png_byte number[4];
    size_t number_size = writer->is_in_frames ? sizeof number : 0;
    png_save_uint_32(number, writer->is_in_frames ? writer->sequence++ : 0);
    png_write_chunk_start(png, (png_const_bytep)(writer->is_in_frames ? "fdAT" : "IDAT"),
                          (png_uint_32)(number_size + size));
    png_write_chunk_data(png, number, number_size);
    png_write_chunk_data(png, bytes, size);
    png_write_chunk_end(png);
    return writer->output->sink->status == GG_OK;
}

static void begin_frame(png_writer *writer, gg_rect area, int centiseconds, bool blends)
{
    const int fields[] = {(int)writer->sequence++, area.width, area.height, area.x, area.y};
    png_byte control[26] = {0};
    for (size_t i = 0; i < GG_COUNT(fields); i++)
        png_save_uint_32(control + 4 * i, (png_uint_32)fields[i]);
    png_save_uint_16(control + 20, (unsigned)centiseconds);
    png_save_uint_16(control + 22, 100);
    control[25] = blends;
    png_write_chunk(writer->library.png, (png_const_bytep) "fcTL", control, sizeof control);
}

/* Writes only the rectangle that a frame changes. The frame is normally blended over the previous
 * frame, with transparent pixels where nothing changed. If a changed pixel is not opaque, blending
 * would give the wrong colour, so the frame replaces its rectangle instead. APNG does not allow an
 * empty frame, so a frame with no changes is written as one pixel. */
static gg_status write_changes(void *context, const gg_frame *frame)
{
    png_writer *writer = context;
    bool is_opaque = false;
    gg_rect area = gg_diff_frame(frame, writer->shown, &is_opaque);
    area = area.width > 0 ? area : (gg_rect){0, 0, 1, 1};
    begin_frame(writer, area, frame->centiseconds, is_opaque && frame->index > 0);
    const gg_colour *pixels = is_opaque ? frame->pixels : writer->shown;
    return gg_write_png_pixels(pixels + gg_rect_index(frame->canvas, (gg_point){area.x, area.y}),
                               (size_t)frame->canvas.width, area, writer->chunks,
                               writer->output->report->threads);
}

static gg_status write_whole_frame(png_writer *writer, int index, gg_scene *scene)
{
    const gg_scenes *scenes = writer->scenes;
    const gg_raster *raster = NULL;
    GG_TRY(scenes->draw(scenes->context, index, scene));
    GG_TRY(gg_raster_new(scene, &scene->pool, &raster));
    begin_frame(writer, scene->canvas, scenes->centiseconds(scenes->context, index), false);
    return gg_write_png_data(raster, scene->canvas, &writer->layout, writer->chunks,
                             writer->output->report);
}

static gg_status write_frames(png_writer *writer)
{
    const gg_scenes *scenes = writer->scenes;
    int64_t area = gg_rect_area(scenes->still->canvas);
    writer->is_in_frames = true;
    if (!gg_has_whole_frames(scenes)) {
        GG_TRY(GG_ALLOCATE(writer->library.pool, writer->shown, area));
        return gg_each_frame(scenes, 1, write_changes, writer, writer->output->report);
    }
    for (int index = 0; index < scenes->frames; index++) {
        gg_scene scene = {.top = NULL};
        gg_status status = write_whole_frame(writer, index, &scene);
        gg_scene_free(&scene);
        GG_TRY(status);
    }
    return GG_OK;
}

/* After the header, only raw chunks are written, which cannot make libpng longjmp. So the functions
 * that write them may safely hold memory outside libpng's pool.
 *
 * The still image comes before the first frame, and is not part of the animation. */
static gg_status write_all(void *context)
{
    png_writer *writer = context;
    const gg_scenes *scenes = writer->scenes;
    const gg_report *report = writer->output->report;
    write_header(writer);
    writer->chunks = gg_sink_new(writer->library.pool, write_data_chunk, writer);
    if (!writer->chunks)
        return GG_NO_MEMORY;
    GG_TRY(gg_write_png_data(writer->still, scenes->still->canvas, &writer->layout, writer->chunks,
                             report));
    if (scenes->frames > 0)
        GG_TRY(write_frames(writer));
    png_write_chunk(writer->library.png, (png_const_bytep) "IEND", NULL, 0);
    return GG_OK;
}

static gg_status write_png(const gg_scenes *scenes, const gg_output *output)
{
    png_writer writer = {.scenes = scenes, .output = output};
    GG_TRY(gg_raster_new(scenes->still, output->scratch, &writer.still));
    writer.layout = gg_choose_png_layout(scenes, writer.still);
    return gg_libpng_run(&writer.library, true, output->scratch, write_all, &writer);
}

gg_status gg_write_embedded_png(const gg_scenes *scenes, const gg_output *output,
                                gg_write_fn *write, void *context)
{
    gg_scenes embedded = *scenes;
    embedded.is_compared_by_bytes = true;
    return gg_write_scenes(write_png, &embedded, *output, write, context);
}

gg_status gg_write_png_in_base64(const gg_scenes *scenes, const gg_output *output,
                                 gg_piece_fn *put_piece)
{
    gg_base64 code = {output->sink, .put_piece = put_piece};
    GG_TRY(gg_write_embedded_png(scenes, output, gg_base64_take, &code));
    gg_base64_end(&code);
    return GG_OK;
}

static gg_status check_limits(const gg_scenes *scenes, gg_report *report)
{
    gg_rect canvas = scenes->still->canvas;
    if (gg_rect_area(canvas) > GG_MAX_BROWSER_PIXELS)
        gg_note(report, GG_AT_OPTION("size cell-size"),
                "at %dx%d px, the picture is too large for browsers to open", canvas.width,
                canvas.height);
    return GG_OK;
}

static bool holds(const char *found, const char *wanted)
{
    return wanted ? found && strcmp(found, wanted) == 0 : !found;
}

/* An optimiser may strip a picture's command, so that is not compared. A description counts only
 * if gridglow wrote it. */
static gg_status compare_record(const gg_record *wanted, const unsigned char *bytes, size_t size,
                                gg_pool *scratch)
{
    gg_record found = {NULL, NULL, NULL};
    gg_status status =
        gg_read_png_record(bytes, size, scratch, &found, &(gg_report){.note_count = 0});
    if (status != GG_OK)
        return status == GG_NO_MEMORY ? status : GG_DIFFERENT;
    bool has_alt = wanted->alt || (found.command_line && strstr(found.command_line, " --alt "));
    return holds(found.figure, wanted->figure) && (!has_alt || holds(found.alt, wanted->alt))
               ? GG_OK
               : GG_DIFFERENT;
}

/* Frames too large to hold in memory cannot be compared by their pixels. */
static gg_status compare(const gg_scenes *scenes, const unsigned char *bytes, size_t size,
                         gg_pool *scratch, gg_report *report)
{
    GG_TRY(compare_record(&scenes->record, bytes, size, scratch));
    if (!gg_has_whole_frames(scenes))
        return gg_compare_png(scenes, bytes, size, scratch, report);
    gg_bytes_left rest = {bytes, size};
    gg_status status =
        gg_write_scenes(write_png, scenes, (gg_output){.report = report}, gg_match_bytes, &rest);
    return gg_verdict(status, rest);
}

/* clang-format off */
const gg_format gg_png_format = {
    .name = "png", .extension = "png", .medium = GG_MEDIUM_PIXELS,
    .traits = GG_IS_BINARY | GG_CAN_ANIMATE, .write = write_png,
    .recorded_as = "png", .check_limits = check_limits, .compare = compare,
    .read_record = gg_read_png_record};
const gg_format gg_apng_format = {
    .name = "apng", .extension = "apng", .medium = GG_MEDIUM_PIXELS,
    .traits = GG_IS_BINARY | GG_CAN_ANIMATE | GG_IMPLIES_ANIMATION, .write = write_png,
    .recorded_as = "png", .check_limits = check_limits, .compare = compare,
    .read_record = gg_read_png_record};
/* clang-format on */
