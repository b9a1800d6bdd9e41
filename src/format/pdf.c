/* Writes a scene as vector PDF, through the module. Layers of light and images are embedded as
 * pixels. */
#include "base/limits.h"
#include "format/format.h"
#include "raster/raster.h"
#include "scene/font.h"

#include <inttypes.h>

enum {
    CHUNK = 4096,
    MIN_OVERLAPPED_BOX = 8,
    SCREEN_DPI = 96,
    POINTS_PER_INCH = 72,
    LONGEST_IMAGE_SIDE = 32767
};

typedef struct pdf_writer {
    const gg_output *output;
    const gg_module *module;
    gg_pdf *pdf; /* NULL in check_limits's dry run, which only counts shapes and pixels */
    const gg_inks *inks;
    int64_t shapes, pixels;
    gg_rows *rows;
    int rows_done, row_count;
    gg_status status; /* the first failure, which next_row has no way to return */
    gg_ink cells[CHUNK];
} pdf_writer;

static void draw(pdf_writer *writer, gg_mark mark, gg_colour colour)
{
    if (colour.a == 0)
        return;
    writer->shapes += mark.kind == GG_MARK_PATH ? (int64_t)mark.path->contours : 1;
    if (writer->pdf)
        writer->module->draw(writer->pdf, &mark, colour);
}

/* Draws one mark. A large opaque box is extended by half a pixel under its neighbours, to hide
 * seams. A stroke that fades between two inks is drawn as two halves, each in one colour. */
static void take_mark(void *context, const gg_mark *mark)
{
    pdf_writer *writer = context;
    gg_mark halves[] = {*mark, *mark};
    if (mark->kind == GG_MARK_BOX &&
        fminf(mark->x1 - mark->x0, mark->y1 - mark->y0) >= MIN_OVERLAPPED_BOX &&
        gg_mark_colour(mark, writer->inks).a == GG_OPAQUE) {
        halves[0].x1 += 0.5F;
        halves[0].y1 += 0.5F;
    }
    if (mark->end_ink != mark->ink) {
        halves[0].x1 = halves[1].x0 = (mark->x0 + mark->x1) / 2;
        halves[0].y1 = halves[1].y0 = (mark->y0 + mark->y1) / 2;
        draw(writer, halves[1], writer->inks->colours[mark->end_ink]);
    }
    draw(writer, halves[0], gg_mark_colour(mark, writer->inks));
}

static void clip(const pdf_writer *writer, gg_rect area)
{
    if (writer->pdf)
        writer->module->clip(writer->pdf, area);
}

static void fill(pdf_writer *writer, gg_vector low, gg_vector high, gg_colour colour)
{
    draw(writer, gg_make_mark(GG_MARK_BOX, 0, low, high, 0), colour);
}

/* Draws each run of cells of one ink as a box. Viewers show a seam where two shapes only touch, so
 * an opaque run is extended by `overlap` of a cell, under the runs to its right and below it. */
static void put_runs(pdf_writer *writer, const gg_layer *layer, gg_span span, double overlap)
{
    gg_pen pen = gg_viewport_pen(&layer->viewport);
    layer->cells.fill(layer->context, span, writer->cells);
    for (int x = 0, end = 0; x < span.count; x = end) {
        while (end < span.count && writer->cells[end] == writer->cells[x])
            end++;
        gg_colour colour = layer->inks->colours[writer->cells[x]];
        gg_box run = gg_block_corners(&pen, (gg_rect){span.from.x + x, span.from.y, end - x, 1});
        if (overlap > 0 || layer->scene->has_wash ||
            !gg_same_colour(colour, layer->scene->background))
            fill(writer, run.low, gg_along(run.high, pen.pitch, overlap), colour);
    }
}

static gg_status put_cells(pdf_writer *writer, const gg_layer *layer)
{
    gg_rect window = layer->viewport.window;
    if (gg_rect_area(layer->viewport.area) == 0)
        return GG_OK;
    double overlap = 0.4;
    for (int ink = 0; ink < layer->inks->count; ink++)
        overlap = layer->inks->colours[ink].a == GG_OPAQUE ? overlap : 0;
    clip(writer, layer->viewport.area);
    for (int y = 0; y < window.height; y++) {
        for (int x = 0; x < window.width; x += CHUNK) {
            put_runs(
                writer, layer,
                (gg_span){gg_shown_cell(&layer->viewport, x, y), gg_min(CHUNK, window.width - x)},
                overlap);
            GG_TRY(gg_shapes_done(writer->output, writer->shapes, y, window.height));
        }
    }
    return GG_OK;
}

static const gg_colour *next_row(void *context)
{
    pdf_writer *writer = context;
    if (writer->status == GG_OK)
        writer->status =
            gg_shapes_done(writer->output, writer->shapes, writer->rows_done++, writer->row_count);
    return writer->status == GG_OK ? gg_next_colours(writer->rows) : NULL;
}

/* Embeds a layer as pixels. An image layer is rasterised alone. Light adds to what is under it, so
 * a layer of light is rasterised together with all the layers below it. */
static gg_status put_pixels(pdf_writer *writer, const gg_layer *layer)
{
    gg_rect area = gg_rect_intersect(layer->viewport.clip, layer->scene->canvas);
    writer->pixels += gg_rect_area(area);
    if (writer->pixels > GG_MAX_PDF_PIXELS || gg_max(area.width, area.height) > LONGEST_IMAGE_SIDE)
        return GG_TOO_LARGE;
    if (!writer->pdf || area.width <= 0)
        return GG_OK;
    gg_scene part = {area, .medium = GG_MEDIUM_PIXELS, .has_wash = layer->scene->has_wash,
                     .font = layer->scene->font};
    bool includes_lower_layers = layer->kind == GG_LAYER_GLOW;
    if (includes_lower_layers && layer->scene->background.a == GG_OPAQUE)
        part.background = layer->scene->background;
    for (const gg_layer *source = includes_lower_layers ? layer->scene->bottom : layer;
         source != layer->above; source = source->above) {
        gg_layer copy = *source;
        copy.above = NULL;
        gg_add_layer(&part, copy);
    }
    gg_status status =
        part.out_of_memory ? GG_NO_MEMORY : gg_rows_of_scene(&part, &part.pool, &writer->rows);
    if (status == GG_OK) {
        writer->rows_done = 0;
        writer->row_count = area.height;
        clip(writer, area);
        writer->module->draw_image(writer->pdf, area, next_row, writer);
        status = writer->status;
    }
    gg_scene_free(&part);
    return status;
}

static gg_status put_scene(pdf_writer *writer, const gg_scene *scene)
{
    fill(writer, (gg_vector){0, 0}, (gg_vector){scene->canvas.width, scene->canvas.height},
         scene->background);
    GG_EACH_LAYER (layer, scene) {
        writer->inks = layer->inks;
        if (layer->kind == GG_LAYER_CELLS) {
            GG_TRY(put_cells(writer, layer));
        } else if (layer->kind == GG_LAYER_MARKS) {
            clip(writer, layer->viewport.clip);
            GG_TRY(gg_put_marks(writer->output, layer, take_mark, writer, &writer->shapes));
        } else if (layer->kind == GG_LAYER_IMAGE && layer->image.wash) {
            clip(writer, layer->viewport.clip);
            if (writer->pdf)
                writer->module->draw_wash(writer->pdf, layer->image.wash);
        } else {
            GG_TRY(put_pixels(writer, layer));
        }
    }
    return GG_OK;
}

static double points_per_pixel(const gg_scenes *scenes)
{
    return (double)POINTS_PER_INCH / (scenes->dpi ? scenes->dpi : SCREEN_DPI);
}

/* cairo writes the page when the PDF is closed, even if drawing failed. After a failure the bytes
 * are dropped, so that a partial page cannot be mistaken for a complete PDF. */
static bool write_unless_failed(void *context, const void *bytes, size_t size)
{
    const pdf_writer *writer = context;
    if (writer->status == GG_OK)
        gg_put_bytes(writer->output->sink, bytes, size);
    return writer->output->sink->status == GG_OK;
}

static gg_status write_pdf(const gg_scenes *scenes, const gg_output *output)
{
    const gg_scene *scene = scenes->still;
    pdf_writer writer = {output, .module = scene->font->module};
    writer.pdf = writer.module->open_pdf(scene->canvas, points_per_pixel(scenes), scene->title,
                                         scenes->record.command_line, scene->font->face,
                                         write_unless_failed, &writer);
    writer.status = put_scene(&writer, scene);
    bool succeeded = writer.module->close_pdf(writer.pdf);
    GG_TRY(writer.status);
    GG_TRY(output->sink->status);
    return succeeded ? GG_OK : GG_NO_MEMORY;
}

static gg_status check_limits(const gg_scenes *scenes, gg_report *report)
{
    gg_rect canvas = scenes->still->canvas;
    int longer = gg_max(canvas.width, canvas.height);
    if (longer * points_per_pixel(scenes) > GG_MAX_PDF_INCHES * POINTS_PER_INCH)
        return GG_FAIL(
            report, GG_TOO_LARGE, GG_AT_OPTION("size cell-size"),
            "a PDF has at most %d inches a side; give a smaller --size, or for a size in "
            "pixels --dpi %d",
            GG_MAX_PDF_INCHES, longer / GG_MAX_PDF_INCHES + 1);
    gg_output output = {report, .sink = &(gg_sink){.status = GG_OK}};
    pdf_writer writer = {.output = &output};
    gg_status status = put_scene(&writer, scenes->still);
    if (status != GG_TOO_LARGE)
        return status;
    if (writer.shapes > GG_MAX_VECTOR_SHAPES)
        return GG_FAIL(report, status, NULL,
                       "the PDF would pass the limit of %d shapes; a smaller --crop would fit, or "
                       "the whole picture as PNG",
                       GG_MAX_VECTOR_SHAPES);
    return GG_FAIL(report, status, GG_AT_OPTION("dpi size"),
                   "the images in a PDF are limited to %d px a side and %" PRId64
                   " px in all; a lower --dpi would fit, or PNG",
                   LONGEST_IMAGE_SIDE, GG_MAX_PDF_PIXELS);
}

/* clang-format off */
const gg_format gg_pdf_format = {
    .name = "pdf", .extension = "pdf", .medium = GG_MEDIUM_VECTORS,
    .traits = GG_IS_BINARY | GG_EMBEDS_FONTS,
    .write = write_pdf, .recorded_as = "pdf", .check_limits = check_limits};
/* clang-format on */
