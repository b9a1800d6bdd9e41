/* A page of PDF through cairo. */
#include "module/parts.h"

#include <cairo-pdf.h>
#include <glib.h>
#include <math.h>

struct gg_pdf {
    cairo_surface_t *surface;
    cairo_t *cairo;
    gg_face *face;
    gg_write_fn *write;
    void *context;

    /* Consecutive marks with the same colour and width share a path, so that no seam shows between
     * them. */
    bool has_path;
    gg_colour colour;
    double width; /* the path's stroke width, or 0 to fill the path */
};

static cairo_status_t write_bytes(void *context, const unsigned char *bytes, unsigned size)
{
    const gg_pdf *pdf = context;
    return pdf->write(pdf->context, bytes, size) ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

gg_pdf *gg_open_pdf(gg_rect canvas, double unit, const char *title, const char *command_line,
                    gg_face *face, gg_write_fn *write, void *context)
{
    gg_pdf *pdf = g_new0(gg_pdf, 1);
    *pdf = (gg_pdf){.face = face, .write = write, .context = context};
    pdf->surface = cairo_pdf_surface_create_for_stream(write_bytes, pdf, canvas.width * unit,
                                                       canvas.height * unit);
    /* 1.5 is the version that pdflatex writes. */
    cairo_pdf_surface_restrict_to_version(pdf->surface, CAIRO_PDF_VERSION_1_5);
    cairo_pdf_surface_set_metadata(pdf->surface, CAIRO_PDF_METADATA_CREATE_DATE, "");
    cairo_pdf_surface_set_metadata(pdf->surface, CAIRO_PDF_METADATA_SUBJECT, command_line);
    if (title)
        cairo_pdf_surface_set_metadata(pdf->surface, CAIRO_PDF_METADATA_TITLE, title);
    pdf->cairo = cairo_create(pdf->surface);
    cairo_scale(pdf->cairo, unit, unit);
    cairo_set_line_cap(pdf->cairo, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(pdf->cairo, CAIRO_LINE_JOIN_ROUND);
    return pdf;
}

static void end_path(gg_pdf *pdf)
{
    if (pdf->has_path)
        (pdf->width > 0 ? cairo_stroke : cairo_fill)(pdf->cairo);
    pdf->has_path = false;
}

static void join_path(gg_pdf *pdf, gg_colour colour, double width)
{
    if (pdf->has_path && gg_same_colour(colour, pdf->colour) && width == pdf->width)
        return;
    end_path(pdf);
    gg_set_source(pdf->cairo, colour);
    cairo_set_line_width(pdf->cairo, width);
    pdf->has_path = true;
    pdf->colour = colour;
    pdf->width = width;
}

void gg_clip_pdf(gg_pdf *pdf, gg_rect area)
{
    end_path(pdf);
    cairo_reset_clip(pdf->cairo);
    cairo_rectangle(pdf->cairo, area.x, area.y, area.width, area.height);
    cairo_clip(pdf->cairo);
}

static void add_circle(cairo_t *cairo, double x, double y, double radius)
{
    cairo_new_sub_path(cairo);
    cairo_arc(cairo, x, y, radius, 0, 2 * G_PI);
    cairo_close_path(cairo);
}

/* The triangle runs clockwise, as boxes and circles do. Shapes of opposite winding in one path
 * would leave a hole where they overlap. */
static void add_arrow(cairo_t *cairo, const gg_mark *mark)
{
    double dx = mark->x1 - mark->x0;
    double dy = mark->y1 - mark->y0;
    double normal_scale = mark->size / 2 / sqrt(dx * dx + dy * dy);
    cairo_move_to(cairo, mark->x1, mark->y1);
    cairo_line_to(cairo, mark->x0 - dy * normal_scale, mark->y0 + dx * normal_scale);
    cairo_line_to(cairo, mark->x0 + dy * normal_scale, mark->y0 - dx * normal_scale);
    cairo_close_path(cairo);
}

static void add_path(cairo_t *cairo, const gg_path *path)
{
    for (size_t contour = 0, i = 0; contour < path->contours; contour++) {
        cairo_new_sub_path(cairo);
        for (; i < path->ends[contour]; i++)
            cairo_line_to(cairo, path->points[i].x, path->points[i].y);
        if (!path->is_open)
            cairo_close_path(cairo);
    }
}

void gg_draw_in_pdf(gg_pdf *pdf, const gg_mark *mark, gg_colour colour)
{
    cairo_t *cairo = pdf->cairo;
    if (mark->kind == GG_MARK_TEXT) {
        end_path(pdf);
        gg_set_source(cairo, colour);
        gg_show_text(pdf->face, mark, cairo);
        return;
    }
    bool is_dot = mark->kind == GG_MARK_STROKE && mark->x0 == mark->x1 && mark->y0 == mark->y1;
    join_path(pdf, colour, is_dot || mark->kind == GG_MARK_ARROW ? 0 : mark->size);
    if (is_dot || mark->kind == GG_MARK_RING) {
        add_circle(cairo, mark->x0, mark->y0, is_dot ? mark->size / 2 : mark->x1 - mark->x0);
    } else if (mark->kind == GG_MARK_STROKE) {
        cairo_move_to(cairo, mark->x0, mark->y0);
        cairo_line_to(cairo, mark->x1, mark->y1);
    } else if (mark->kind == GG_MARK_BOX) {
        cairo_rectangle(cairo, mark->x0, mark->y0, mark->x1 - mark->x0, mark->y1 - mark->y0);
    } else if (mark->kind == GG_MARK_ARROW) {
        add_arrow(cairo, mark);
    } else {
        add_path(cairo, mark->path);
        end_path(pdf);
    }
}

void gg_draw_wash_in_pdf(gg_pdf *pdf, const gg_wash *wash)
{
    cairo_pattern_t *pattern =
        cairo_pattern_create_linear(wash->from.x, wash->from.y, wash->to.x, wash->to.y);
    for (int i = 0; i < wash->count; i++) {
        gg_colour stop = wash->stops[i];
        cairo_pattern_add_color_stop_rgba(pattern, (double)i / (wash->count - 1), stop.r / 255.0,
                                          stop.g / 255.0, stop.b / 255.0, stop.a / 255.0);
    }
    end_path(pdf);
    cairo_set_source(pdf->cairo, pattern);
    cairo_paint(pdf->cairo);
    cairo_pattern_destroy(pattern);
}

static uint32_t premultiplied(gg_colour colour)
{
    uint32_t alpha = colour.a;
    return alpha << 24 | (colour.r * alpha + 127) / 255 << 16 |
           (colour.g * alpha + 127) / 255 << 8 | (colour.b * alpha + 127) / 255;
}

void gg_draw_image_in_pdf(gg_pdf *pdf, gg_rect area, const gg_colour *(*next_row)(void *context),
                          void *context)
{
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, area.width, area.height);
    unsigned char *data = cairo_image_surface_get_data(image);
    for (size_t y = 0; data && y < (size_t)area.height; y++) {
        const gg_colour *colours = next_row(context);
        uint32_t *row = (uint32_t *)(data + y * (size_t)cairo_image_surface_get_stride(image));
        for (int x = 0; colours && x < area.width; x++)
            row[x] = premultiplied(colours[x]);
    }
    cairo_surface_mark_dirty(image);
    end_path(pdf);
    cairo_set_source_surface(pdf->cairo, image, area.x, area.y);
    cairo_paint(pdf->cairo);
    cairo_surface_destroy(image);
}

bool gg_close_pdf(gg_pdf *pdf)
{
    end_path(pdf);
    bool succeeded = cairo_status(pdf->cairo) == CAIRO_STATUS_SUCCESS;
    cairo_destroy(pdf->cairo);
    cairo_surface_finish(pdf->surface);
    succeeded &= cairo_surface_status(pdf->surface) == CAIRO_STATUS_SUCCESS;
    cairo_surface_destroy(pdf->surface);
    g_free(pdf);
    return succeeded;
}
