#include "figure/annotations.h"

#include "base/number.h"
#include "scene/font.h"

#include <math.h>
#include <string.h>

/* In heights of the legend's capitals. */
static const double title_size = 1.45;
static const double title_leading = 2.5;
static const double axis_size = 0.85;
static const double axis_gap = 0.6;

enum { LONGEST_LINE = 1024 };

double gg_round_step(double least)
{
    double power = 1;
    while (power > least)
        power /= 10;
    while (power * 10 < least)
        power *= 10;
    return power * (power >= least ? 1 : power * 2 >= least ? 2 : power * 5 >= least ? 5 : 10);
}

gg_status gg_write_copy(gg_stage *stage, const gg_pen *pen, const char *text, gg_vector at,
                        double size, double anchor)
{
    const char *copy = gg_pool_copy(&stage->scene.pool, text, strlen(text));
    if (!copy)
        return GG_NO_MEMORY;
    gg_write_text(pen, stage->figure->ink[GG_ROLE_TEXT], copy, at, size, anchor);
    return GG_OK;
}

/* Takes the words that fit in a width, and at least one. A title is shorter than a line buffer. */
static void take_line(const char **text, double size, double width, char line[LONGEST_LINE])
{
    size_t kept = 0;
    for (size_t end = 0; (*text)[end]; kept = end) {
        end += strspn(*text + end, " ");
        end += strcspn(*text + end, " ");
        (void)snprintf(line, LONGEST_LINE, "%.*s", (int)end, *text);
        if (kept > 0 && gg_text_width(line, size) > width)
            break;
    }
    (void)snprintf(line, LONGEST_LINE, "%.*s", (int)kept, *text);
    *text += kept + strspn(*text + kept, " ");
}

gg_extent gg_measure_title(const gg_figure *figure, double size, double width)
{
    gg_extent extent = {0};
    double letters = round(size * title_size);
    char line[LONGEST_LINE];
    for (const char *rest = figure->style->title; rest && *rest;) {
        take_line(&rest, letters, width, line);
        extent.width = fmax(extent.width, gg_text_width(line, letters));
        extent.height += size * title_leading;
    }
    extent.height += extent.height > 0 ? size * 0.7 : 0;
    return extent;
}

static gg_status draw_title(gg_stage *stage, const gg_pen *pen)
{
    const gg_layout *layout = &stage->figure->layout;
    double letters = round(layout->type_size * title_size);
    gg_vector at = {layout->frame.width / 2.0, layout->title_top + letters * 1.35};
    char line[LONGEST_LINE];
    for (const char *rest = stage->figure->style->title; *rest;) {
        take_line(&rest, letters, layout->wrap_width, line);
        GG_TRY(gg_write_copy(stage, pen, line, at, letters, 0.5));
        at.y += layout->type_size * title_leading;
    }
    return GG_OK;
}

static double number_width(int number, double size)
{
    return gg_text_width(gg_format_real(number, 10).text, round(size * axis_size));
}

gg_extent gg_measure_axes(const gg_figure *figure, double size)
{
    gg_rect window = figure->window;
    return (gg_extent){ceil(number_width(window.y + window.height - 1, size) + size * axis_gap),
                       ceil(size * (axis_size + axis_gap) + 1)};
}

/* The multiples of a round step from `first` on; or `first` itself, if none is in the range. */
static int first_label(int first, int count, int step)
{
    int label = (first + step - 1) / step * step;
    return label < first + count ? label : first;
}

static int label_step(double spacing, double scale)
{
    return (int)gg_round_step(gg_clamp(spacing / scale, 1, 5e8));
}

static gg_status draw_axes(gg_stage *stage, const gg_pen *pen)
{
    const gg_frame *frame = &stage->scene.frame;
    gg_rect window = frame->window;
    double size = stage->figure->layout.type_size;
    double digits = round(size * axis_size);

    int step = label_step(number_width(window.x + window.width, size) + size, frame->scale);
    for (int x = first_label(window.x, window.width, step); x < window.x + window.width;
         x += step) {
        double half = number_width(x, size) / 2;
        double middle = gg_cell_centre(pen, (gg_point){x, 0}, 0).x;
        gg_vector at = {gg_clamp(middle, half, frame->width - half),
                        frame->area.y - size * axis_gap};
        if (middle >= frame->area.x && middle <= frame->area.x + frame->area.width)
            GG_TRY(gg_write_copy(stage, pen, gg_format_real(x, 10).text, at, digits, 0.5));
    }
    step = label_step(digits * 1.7, frame->scale);
    for (int y = first_label(window.y, window.height, step); y < window.y + window.height;
         y += step) {
        double middle = gg_cell_centre(pen, (gg_point){0, y}, 0).y;
        gg_vector at = {frame->area.x - size * axis_gap, fmin(middle + digits / 2, frame->height)};
        if (middle >= frame->area.y && middle <= frame->area.y + frame->area.height)
            GG_TRY(gg_write_copy(stage, pen, gg_format_real(y, 10).text, at, digits, 1));
    }
    return GG_OK;
}

void gg_draw_gridlines(gg_stage *stage)
{
    const gg_frame *frame = &stage->scene.frame;
    if (!stage->figure->style->gridlines || frame->scale < GG_LEAST_GRIDLINE_SCALE)
        return;
    gg_pen pen = gg_add_list_layer(&stage->scene, frame->area);
    gg_ink ink = stage->figure->ink[GG_ROLE_GRIDLINE];
    double width = gg_pen_width(&pen, 0.02);
    gg_vector low = {frame->origin.x, frame->origin.y};
    gg_vector high = {round(low.x + frame->window.width * frame->scale),
                      round(low.y + frame->window.height * frame->scale)};
    /* The outermost lines lie just inside the grid. */
    for (int column = 0; column <= frame->window.width; column++) {
        double x =
            gg_clamp(round(low.x + column * frame->scale - width / 2), low.x, high.x - width);
        gg_box(&pen, ink, (gg_vector){x, low.y}, (gg_vector){x + width, high.y});
    }
    for (int row = 0; row <= frame->window.height; row++) {
        double y = gg_clamp(round(low.y + row * frame->scale - width / 2), low.y, high.y - width);
        gg_box(&pen, ink, (gg_vector){low.x, y}, (gg_vector){high.x, y + width});
    }
}

gg_status gg_annotate(gg_stage *stage)
{
    const gg_layout *layout = &stage->figure->layout;
    if (layout->title_height == 0 && layout->legend_height == 0 && !layout->has_axes)
        return GG_OK;
    gg_pen pen = gg_add_list_layer(&stage->scene, gg_canvas(&layout->frame));
    if (layout->title_height > 0)
        GG_TRY(draw_title(stage, &pen));
    if (layout->has_axes)
        GG_TRY(draw_axes(stage, &pen));
    return layout->legend_height > 0 ? gg_draw_legend(stage, &pen) : GG_OK;
}
