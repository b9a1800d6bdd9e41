/* SVG: the same scene as the pixels, with real text. */
#include "format/svg/marks.h"
#include "scene/font.h"

#include "base/limits.h"
#include "base/text/number.h"
#include "base/text/unicode.h"
#include "format/png/png.h"

#include <string.h>
#include <zlib.h>

enum { CHUNK = 4096, NO_RUN = -1, LIBXML2_LIMIT = 10000000 };

typedef struct cell_runs {
    gg_ink inks[CHUNK];
    int first[GG_MAX_INKS]; /* where each ink's first run starts */
    int next[CHUNK]; /* indexed by a run's start: where the next run of the same ink starts */
} cell_runs;

typedef struct svg_writer {
    gg_svg svg;
    const gg_output *output;
    gg_rect *clips; /* the clip paths defined so far; layers with the same clip share one */
    size_t clip_count, clip_capacity;
    cell_runs runs;
} svg_writer;

/* An id is derived from the rectangle that it names. When several SVGs are inlined in one web page,
 * equal ids then mean equal clip paths, so a clash does no harm. */
static gg_numeral id_of_rect(gg_rect rect)
{
    gg_numeral id = {""};
    gg_append(id.text, sizeof id.text, "clip-%x-%x-%x-%x", (unsigned)rect.x, (unsigned)rect.y,
              (unsigned)rect.width, (unsigned)rect.height);
    return id;
}

static void put_rect(gg_svg *svg, gg_rect rect)
{
    const int numbers[] = {rect.x, rect.y, rect.width, rect.height, -rect.width};
    for (size_t i = 0; i < GG_COUNT(numbers); i++) {
        gg_put_byte(svg->sink, "M hvh"[i]);
        gg_put_integer(svg->sink, numbers[i]);
    }
    gg_put_byte(svg->sink, 'z');
}

static void begin_filled_path(gg_svg *svg, gg_colour colour, gg_subject subject)
{
    gg_put(svg->sink, "<path");
    gg_svg_class(svg, subject, "fill");
    gg_svg_colour(svg, "fill", colour);
    gg_put(svg->sink, " d=\"");
}

/* Writes a chunk of one row of cells, as one path for each ink. `at` is the chunk's first cell,
 * counted from the window's corner. */
static void put_runs(gg_svg *svg, cell_runs *runs, gg_point at, int count, int first_ink,
                     gg_ink wall_ink)
{
    const gg_inks *inks = svg->inks;
    for (int ink = 0; ink < inks->count; ink++)
        runs->first[ink] = NO_RUN;
    for (int x = count - 1; x >= 0; x--) {
        if (x > 0 && runs->inks[x - 1] == runs->inks[x])
            continue;
        runs->next[x] = runs->first[runs->inks[x]];
        runs->first[runs->inks[x]] = x;
    }
    for (int ink = first_ink; ink < inks->count; ink++) {
        if (runs->first[ink] == NO_RUN || inks->colours[ink].a == 0)
            continue;
        begin_filled_path(svg, inks->colours[ink],
                          ink == wall_ink && wall_ink != GG_BACKGROUND ? GG_OF_WALL
                                                                       : GG_NO_SUBJECT);
        for (int x = runs->first[ink]; x != NO_RUN; x = runs->next[x], svg->shapes++) {
            int end = x;
            while (end < count && runs->inks[end] == ink)
                end++;
            put_rect(svg, (gg_rect){at.x + x, at.y, end - x, 1});
        }
        gg_put(svg->sink, "\"/>\n");
    }
}

static gg_status define_clip(svg_writer *writer, gg_rect rect)
{
    for (size_t i = 0; i < writer->clip_count; i++)
        if (memcmp(&writer->clips[i], &rect, sizeof rect) == 0)
            return GG_OK;
    gg_put_format(writer->svg.sink, "<clipPath id=\"%s\"><path d=\"", id_of_rect(rect).text);
    put_rect(&writer->svg, rect);
    gg_put(writer->svg.sink, "\"/></clipPath>\n");
    return GG_APPEND(writer->output->scratch, writer->clips, writer->clip_count,
                     writer->clip_capacity, rect);
}

/* Whether the background needs a hole under a layer. Cells replace the background, but SVG blends
 * over it. So a hole is cut if any ink is not opaque, or if the layer's background ink differs from
 * the scene's background. */
static bool cuts_background(const gg_layer *layer)
{
    if (layer->kind != GG_LAYER_CELLS || gg_rect_area(layer->viewport.area) == 0)
        return false;
    for (int ink = 0; ink < layer->inks->count; ink++)
        if (layer->inks->colours[ink].a != GG_OPAQUE)
            return true;
    return !gg_same_colour(layer->inks->colours[GG_BACKGROUND], layer->scene->background);
}

static void put_background(gg_svg *svg, const gg_scene *scene)
{
    begin_filled_path(svg, scene->background, GG_OF_BACKGROUND);
    put_rect(svg, scene->canvas);
    GG_EACH_LAYER (layer, scene)
        if (cuts_background(layer) && !scene->has_wash)
            put_rect(svg, layer->viewport.area);
    gg_put(svg->sink, "\" fill-rule=\"evenodd\"/>\n");
}

static gg_status put_cells(svg_writer *writer, const gg_layer *layer)
{
    const gg_viewport *viewport = &layer->viewport;
    gg_rect window = viewport->window;
    if (gg_rect_area(viewport->area) == 0)
        return GG_OK;
    int first_ink = cuts_background(layer) ? GG_BACKGROUND : GG_BACKGROUND + 1;
    gg_put_format(writer->svg.sink, "<g clip-path=\"url(#%s)\">", id_of_rect(viewport->area).text);
    gg_put_format(
        writer->svg.sink,
        "<g shape-rendering=\"crispEdges\" transform=\"translate(%d %d) scale(%s %s)\">\n",
        viewport->origin.x, viewport->origin.y, gg_format_real(viewport->pitch.x, 9).text,
        gg_format_real(viewport->pitch.y, 9).text);
    for (int y = 0; y < window.height; y++) {
        for (int x = 0; x < window.width; x += CHUNK) {
            gg_span span = {gg_shown_cell(viewport, x, y), gg_min(CHUNK, window.width - x)};
            layer->cells.fill(layer->context, span, writer->runs.inks);
            put_runs(&writer->svg, &writer->runs, (gg_point){x, y}, span.count, first_ink,
                     layer->cells.wall_ink);
            GG_TRY(gg_shapes_done(writer->output, writer->svg.shapes, y, window.height));
        }
    }
    gg_put(writer->svg.sink, "</g></g>\n");
    return GG_OK;
}

/* Paints the image layer in `context`, shifted so that the corner of its clip is at (0, 0). */
static void paint_translated(const void *context, gg_rect pixels, gg_colour *rows, size_t stride,
                             void *scratch)
{
    const gg_layer *layer = context;
    pixels.x += layer->viewport.clip.x;
    pixels.y += layer->viewport.clip.y;
    gg_paint_image(layer, pixels, rows, stride, scratch);
}

/* Like a clip path's, a gradient's id comes from all that it holds. */
static gg_status put_wash(gg_svg *svg, const gg_wash *wash, gg_rect area)
{
    gg_mark line = gg_make_mark(GG_MARK_STROKE, 0, wash->from, wash->to, 0);
    const float ends[] = {line.x0, line.y0, line.x1, line.y1};
    uLong sum = crc32(0, (const Bytef *)wash->stops, (uInt)wash->count * sizeof *wash->stops);
    gg_numeral id = {""};
    gg_append(id.text, sizeof id.text, "wash-%08lx", crc32(sum, (const Bytef *)ends, sizeof ends));
    gg_svg_gradient(svg, id.text, &line, wash->stops, wash->count);
    gg_put(svg->sink, "<path");
    gg_svg_class(svg, GG_OF_BACKGROUND, "fill");
    gg_put_format(svg->sink, " fill=\"url(#%s)\" d=\"", id.text);
    put_rect(svg, area);
    gg_put(svg->sink, "\"/>\n");
    return GG_OK;
}

static gg_status put_image(svg_writer *writer, const gg_layer *layer)
{
    gg_rect clip = layer->viewport.clip;
    if (layer->image.wash)
        return put_wash(&writer->svg, layer->image.wash, clip);
    gg_scene image_scene = {.canvas = {0, 0, clip.width, clip.height}};
    gg_layer translated = {.kind = GG_LAYER_IMAGE,
                           .viewport.clip = image_scene.canvas,
                           .context = layer,
                           .image = layer->image,
                           .scene = &image_scene};
    translated.image.paint = paint_translated;
    image_scene.bottom = image_scene.top = &translated;
    gg_put_format(writer->svg.sink,
                  "<image x=\"%d\" y=\"%d\" "
                  "width=\"%d\" height=\"%d\" xlink:href=\"data:image/png;base64,",
                  clip.x, clip.y, clip.width, clip.height);
    GG_TRY(gg_write_png_in_base64(&(gg_scenes){.still = &image_scene}, writer->output, NULL));
    gg_put(writer->svg.sink, "\"/>\n");
    return GG_OK;
}

static gg_status put_glow(svg_writer *writer, const gg_layer *layer)
{
    GG_TRY(define_clip(writer, layer->viewport.clip));
    gg_svg_glow(&writer->svg, layer, id_of_rect(layer->viewport.clip).text);
    return GG_OK;
}

static gg_status put_marks(svg_writer *writer, const gg_layer *layer)
{
    gg_svg *svg = &writer->svg;
    gg_rect clip = layer->viewport.clip;
    if (layer->subject == GG_OF_CONTOUR) { /* a cutter's software selects by group */
        gg_put(svg->sink, "<g class=\"gg-contours\">\n");
    } else if (gg_rect_area(clip) < gg_rect_area(layer->scene->canvas)) {
        GG_TRY(define_clip(writer, clip));
        gg_put_format(svg->sink, "<g clip-path=\"url(#%s)\">\n", id_of_rect(clip).text);
    } else {
        gg_put(svg->sink, "<g>\n");
    }
    if (layer->is_mesh)
        GG_TRY(gg_svg_mesh(svg, layer, writer->output));
    else
        GG_TRY(gg_put_marks(writer->output, layer, gg_svg_take, svg, &svg->shapes));
    gg_svg_end_path(svg);
    gg_put(svg->sink, "</g>\n");
    return GG_OK;
}

static void put_length(gg_svg *svg, const char *name, int pixels, int dpi)
{
    if (dpi > 0)
        gg_put_format(svg->sink, " %s=\"%smm\"", name, gg_format_real(pixels * 25.4 / dpi, 6).text);
    else
        gg_svg_number(svg, name, pixels);
}

/* Writes each family of the font's list as a quoted CSS string, unless it is a plain word. A
 * generic family such as sans-serif works only without quotes. */
static void put_families(gg_svg *svg, const gg_font *font)
{
    for (const char *at = font && font->family ? font->family : ""; *(at += strspn(at, ", "));) {
        const char *end = at + strcspn(at, ",");
        bool is_word = *at != '-';
        for (const char *letter = at; letter < end; letter++)
            is_word &= gg_is_ascii_letter((unsigned char)*letter) || *letter == '-';
        gg_put(svg->sink, is_word ? "" : "'");
        for (; at < end; at++)
            gg_put_format(svg->sink, strchr("'\"\\<>&", *at) ? "\\%06x" : "%c", *at);
        gg_put(svg->sink, is_word ? ", " : "', ");
    }
}

static void put_head(gg_svg *svg, const gg_scenes *scenes)
{
    gg_rect canvas = scenes->still->canvas;
    gg_put(
        svg->sink,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\"");
    put_length(svg, "width", canvas.width, scenes->dpi);
    put_length(svg, "height", canvas.height, scenes->dpi);
    gg_put_format(svg->sink,
                  " viewBox=\"0 0 %d %d\" role=\"img\" fill=\"none\" stroke-linecap=\"round\" "
                  "text-anchor=\"middle\" "
                  "class=\"gridglow\" font-family=\"",
                  canvas.width, canvas.height);
    put_families(svg, scenes->still->font);
    gg_put(svg->sink, "Helvetica, Arial, sans-serif\">\n");
}

static gg_status put_scene(svg_writer *writer, const gg_scene *scene)
{
    static gg_status (*const put_layer[])(svg_writer *,
                                          const gg_layer *) = {[GG_LAYER_CELLS] = put_cells,
                                                               [GG_LAYER_IMAGE] = put_image,
                                                               [GG_LAYER_GLOW] = put_glow,
                                                               [GG_LAYER_MARKS] = put_marks};
    if (scene->background.a > 0)
        put_background(&writer->svg, scene);
    GG_EACH_LAYER (layer, scene) {
        writer->svg.inks = layer->inks;
        GG_TRY(put_layer[layer->kind](writer, layer));
        GG_TRY(gg_shapes_done(writer->output, writer->svg.shapes, 1, 1));
    }
    return GG_OK;
}

/* Writes the light scene and the dark scene, with a media query that chooses between them. A viewer
 * without media queries shows the light scene. */
static gg_status put_both_scenes(svg_writer *writer, const gg_scenes *scenes)
{
    gg_sink *sink = writer->svg.sink;
    gg_put(sink,
           "<style>@media (prefers-color-scheme: dark) {.gg-on-light {display: none} .gg-on-dark "
           "{display: inline}}</style>\n<g class=\"gg-on-light\">\n");
    GG_TRY(put_scene(writer, scenes->still));
    gg_put(sink, "</g>\n<g class=\"gg-on-dark\" display=\"none\">\n");
    GG_TRY(put_scene(writer, scenes->dark));
    gg_put(sink, "</g>\n");
    return GG_OK;
}

static gg_status write_svg(const gg_scenes *scenes, const gg_output *output)
{
    svg_writer writer = {.svg = {.sink = output->sink, .font = scenes->still->font}, output};
    put_head(&writer.svg, scenes);
    gg_put_svg_record(&writer.svg, scenes);
    /* Clip paths are defined outside the light and dark groups, because some viewers ignore
     * definitions inside a hidden group. Those of cells are always defined here. */
    const gg_scene *both[] = {scenes->still, scenes->dark};
    for (size_t i = 0; i < (scenes->dark ? 2 : 1); i++) {
        GG_EACH_LAYER (layer, both[i]) {
            if (layer->kind == GG_LAYER_CELLS)
                GG_TRY(define_clip(&writer, layer->viewport.area));
            else if (scenes->dark)
                GG_TRY(define_clip(&writer, layer->viewport.clip));
        }
    }
    GG_TRY(scenes->dark ? put_both_scenes(&writer, scenes) : put_scene(&writer, scenes->still));
    gg_put(output->sink, "</svg>\n");
    return GG_OK;
}

/* The only way to count the shapes is to write the SVG and discard the bytes. Writing stops as soon
 * as the count passes the limit. */
static gg_status check_limits(const gg_scenes *scenes, gg_report *report)
{
    int64_t size = 0;
    gg_status status =
        gg_write_scenes(write_svg, scenes, (gg_output){.report = report}, gg_count_bytes, &size);
    if (status == GG_OK && size > LIBXML2_LIMIT)
        gg_warn(report, NULL,
                "the SVG is over 10 MB, which programs built on libxml2 may refuse; a smaller "
                "--size or --dpi would fit, or PDF or PNG");
    if (status != GG_TOO_LARGE)
        return status;
    return GG_FAIL(
        report, status, NULL,
        "the SVG would pass the limit of %d elements; a smaller --crop would fit, or the "
        "whole picture as PNG",
        GG_MAX_VECTOR_SHAPES);
}

/* clang-format off */
const gg_format gg_svg_format = {
    .name = "svg", .extension = "svg", .medium = GG_MEDIUM_VECTORS,
    .traits = GG_HOLDS_TWO_THEMES, .write = write_svg,
    .recorded_as = "svg", .check_limits = check_limits, .read_record = gg_read_svg_record};
/* clang-format on */
