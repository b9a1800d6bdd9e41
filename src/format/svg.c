/* SVG: the same scene as the pixels, with real text. */
#include "format/svg_marks.h"

#include "base/limits.h"
#include "base/number.h"

#include <math.h>

enum { CHUNK = 4096, NO_RUN = -1 };

typedef struct cell_runs {
    gg_ink inks[CHUNK];
    int first[GG_MAX_INKS]; /* where each ink's first run starts */
    int next[CHUNK];        /* by a run's start, where the next of its ink starts */
} cell_runs;

static gg_status row_done(const gg_document *document, const gg_svg *svg, int row)
{
    if (svg->shapes > GG_MAX_SVG_ELEMENTS)
        return GG_TOO_LARGE;
    return gg_row_done(document, svg->sink, row, svg->scene->frame.window.height);
}

static void put_rect(gg_svg *svg, gg_rect rect)
{
    gg_put_format(svg->sink, "M%d %dh%dv%dh%dz", rect.x, rect.y, rect.width, rect.height,
                  -rect.width);
}

static void begin_filled_path(gg_svg *svg, gg_colour colour)
{
    gg_put(svg->sink, "<path");
    gg_svg_colour(svg, "fill", colour);
    gg_put(svg->sink, " d=\"");
}

/* `at` is the chunk's first cell, counted from the window's corner. */
static void put_runs(gg_svg *svg, cell_runs *runs, gg_point at, int count, int first_ink)
{
    const gg_inks *inks = svg->scene->inks;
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
        begin_filled_path(svg, inks->colours[ink]);
        for (int x = runs->first[ink]; x != NO_RUN; x = runs->next[x], svg->shapes++) {
            int end = x;
            while (end < count && runs->inks[end] == ink)
                end++;
            put_rect(svg, (gg_rect){at.x + x, at.y, end - x, 1});
        }
        gg_put(svg->sink, "\"/>\n");
    }
}

/* Cells replace the background, so where one lets it through, it is cut away under them all. */
static bool has_see_through_cells(const gg_scene *scene)
{
    for (int ink = 0; ink < scene->inks->count && scene->cells; ink++)
        if (scene->inks->colours[ink].a != GG_OPAQUE)
            return true;
    return false;
}

static gg_status put_ground(const gg_document *document, gg_svg *svg, gg_pool *scratch)
{
    const gg_scene *scene = svg->scene;
    const gg_frame *frame = &scene->frame;
    bool is_cut = has_see_through_cells(scene);
    if (scene->inks->colours[GG_BACKGROUND].a > 0) {
        begin_filled_path(svg, scene->inks->colours[GG_BACKGROUND]);
        put_rect(svg, gg_canvas(frame));
        if (is_cut)
            put_rect(svg, frame->area);
        gg_put(svg->sink, "\" fill-rule=\"evenodd\"/>\n");
    }
    cell_runs *runs = gg_pool_alloc(scratch, 1, sizeof *runs);
    if (!runs)
        return GG_NO_MEMORY;
    gg_put_format(svg->sink,
                  "<g clip-path=\"url(#grid)\"><g shape-rendering=\"crispEdges\" "
                  "transform=\"translate(%d %d) scale(%s)\">\n",
                  frame->origin.x, frame->origin.y, gg_format_real(frame->scale, 9).text);
    for (int y = 0; y < frame->window.height && scene->cells; y++) {
        for (int x = 0; x < frame->window.width; x += CHUNK) {
            gg_span span = {{frame->window.x + x, frame->window.y + y},
                            gg_min(CHUNK, frame->window.width - x)};
            scene->cells(scene->context, span, runs->inks);
            put_runs(svg, runs, (gg_point){x, y}, span.count,
                     is_cut ? GG_BACKGROUND : GG_BACKGROUND + 1);
            GG_TRY(row_done(document, svg, y));
        }
    }
    gg_put(svg->sink, "</g></g>\n");
    return GG_OK;
}

static void put_beam(gg_svg *svg, const gg_mark *beam)
{
    gg_colour ends[2];
    for (int end = 0; end < 2; end++) {
        ends[end] = svg->scene->inks->colours[beam->ink];
        ends[end].a = (uint8_t)(ends[end].a * fmin(1, beam->glow[end] * beam->glow[end] * 1.1));
    }
    bool is_flame = beam->x0 == beam->x1 && beam->y0 == beam->y1;
    gg_svg_fading_line(svg, beam, ends, is_flame ? beam->size * 1.6 : 0);
}

/* The beams are defined once, and laid down several times, from wide and faint to sharp. At night
 * the last coat is white where the light is strongest. */
static void put_light(gg_svg *svg)
{
    static const struct {
        double width, blur, opacity; /* the first two in halos */
    } coats[] = {{4, 9, 0.2}, {2, 2.4, 0.36}, {1.1, 0.7, 0.6}, {0.55, 0.1, 1}, {0.4, 0.12, 0.85}};
    static const char whiten[] =
        "<feColorMatrix values=\"0 0 0 0 1 0 0 0 0 1 0 0 0 0 1 0 0 0 2 -1\"/>";
    const gg_scene *scene = svg->scene;
    gg_put(svg->sink, "<defs><g id=\"light\">\n");
    for (size_t i = 0; i < scene->light.count && svg->shapes <= GG_MAX_SVG_ELEMENTS; i++)
        put_beam(svg, &scene->light.marks[i]);
    gg_put(svg->sink, "</g></defs>\n");
    for (size_t i = 0; i < GG_COUNT(coats) - !scene->is_night; i++) {
        gg_put_format(svg->sink,
                      "<filter id=\"coat%zu\" filterUnits=\"userSpaceOnUse\" x=\"0\" y=\"0\" "
                      "width=\"100%%\" height=\"100%%\" "
                      "color-interpolation-filters=\"sRGB\">%s<feGaussianBlur",
                      i, i + 1 == GG_COUNT(coats) ? whiten : "");
        gg_svg_number(svg, "stdDeviation", scene->halo * coats[i].blur);
        gg_put_format(svg->sink,
                      "/></filter>\n<use href=\"#light\" filter=\"url(#coat%zu)\" "
                      "clip-path=\"url(#marks)\"%s",
                      i, scene->is_night ? " style=\"mix-blend-mode:screen\"" : "");
        gg_svg_number(svg, "stroke-width", scene->halo * coats[i].width);
        gg_svg_number(svg, "opacity",
                      coats[i].opacity * (scene->is_night || coats[i].opacity == 1 ? 1 : 0.6));
        gg_put(svg->sink, "/>\n");
    }
}

static gg_status put_layer(const gg_document *document, gg_svg *svg, const gg_layer *layer)
{
    const gg_scene *scene = svg->scene;
    gg_pen pen = gg_scene_pen(scene, gg_svg_take, svg);
    gg_rect cells = gg_rect_expand(scene->frame.window, 1);
    bool is_clipped = gg_rect_area(layer->clip) < gg_rect_area(gg_canvas(&scene->frame));
    gg_put(svg->sink, is_clipped ? "<g clip-path=\"url(#grid)\">\n" : "<g>\n");
    for (int y = 0; y < (layer->draw ? cells.height : 1); y++) {
        gg_draw_layer(scene, layer, (gg_rect){cells.x, cells.y + y, cells.width, 1}, &pen);
        GG_TRY(row_done(document, svg, gg_max(y - 1, 0)));
    }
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

static void put_clip(gg_svg *svg, const char *name, gg_rect rect)
{
    gg_put_format(svg->sink, "<clipPath id=\"%s\"><path d=\"", name);
    put_rect(svg, rect);
    gg_put(svg->sink, "\"/></clipPath>\n");
}

gg_status gg_write_svg(const gg_document *document, gg_sink *sink, gg_pool *scratch)
{
    const gg_scene *scene = &document->stage->scene;
    const gg_frame *frame = &scene->frame;
    const char *title = document->stage->figure->style->title;
    gg_svg svg = {.sink = sink, .scene = scene};
    gg_put(sink, "<svg xmlns=\"http://www.w3.org/2000/svg\"");
    put_length(&svg, "width", frame->width, document->dpi);
    put_length(&svg, "height", frame->height, document->dpi);
    gg_put_format(sink,
                  " viewBox=\"0 0 %d %d\" role=\"img\" fill=\"none\" stroke-linecap=\"round\" "
                  "text-anchor=\"middle\" "
                  "font-family=\"Helvetica, Arial, sans-serif\">\n<title>",
                  frame->width, frame->height);
    gg_svg_text(&svg, title ? title : document->recipe);
    gg_put(sink, "</title>\n");
    put_clip(&svg, "grid", frame->area);
    GG_TRY(put_ground(document, &svg, scratch));
    if (scene->light.scene) {
        put_clip(&svg, "marks", frame->clip);
        put_light(&svg);
    }
    for (int i = 0; i < scene->layer_count; i++)
        GG_TRY(put_layer(document, &svg, &scene->layers[i]));
    gg_put(sink, "</svg>\n");
    return row_done(document, &svg, frame->window.height);
}

/* The only way to know the count is to make the file, which stops as soon as it is too large. */
gg_status gg_vet_svg(const gg_document *document)
{
    int64_t size = 0;
    gg_status status = gg_write_document(gg_write_svg, document, gg_count_bytes, &size);
    if (status != GG_TOO_LARGE)
        return status;
    return GG_FAIL(
        document->report, status, NULL,
        "the SVG would pass the limit of %d elements; a smaller --crop would fit, or the "
        "whole picture as PNG",
        GG_MAX_SVG_ELEMENTS);
}
