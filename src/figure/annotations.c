#include "figure/annotations.h"

#include "base/maths.h"
#include "base/number.h"
#include "scene/font.h"

#include <math.h>

/* In heights of the legend's capitals. */
static const double title_size = 1.45;
static const double title_leading = 2.5;
static const double axis_size = 0.85;
static const double axis_gap = 0.6;

gg_extent gg_measure_title(const gg_panel *panel, double size, double width)
{
    gg_extent extent = {0};
    double letters = round(size * title_size);
    char line[GG_LONGEST_LINE];
    for (const char *rest = panel->style->title; rest && *rest;) {
        gg_take_line(&rest, letters, width, line);
        extent.width = fmax(extent.width, gg_text_width(line, letters));
        extent.height += size * title_leading;
    }
    extent.height += extent.height > 0 ? size * 0.7 : 0;
    return extent;
}

void gg_draw_title(const gg_drawing *drawing, const gg_pen *pen, gg_text_box box)
{
    double letters = round(box.size * title_size);
    gg_vector at = {box.middle, box.top + letters * 1.35};
    char line[GG_LONGEST_LINE];
    for (const char *rest = drawing->panel->style->title; *rest;) {
        gg_take_line(&rest, letters, box.width, line);
        gg_write_text(pen, drawing->panel->ink[GG_ROLE_TEXT], gg_keep_text(drawing->scene, line),
                      at, letters, 0.5);
        at.y += box.size * title_leading;
    }
}

static double number_width(int number, double size)
{
    return gg_text_width(gg_format_real(number, 10).text, round(size * axis_size));
}

gg_extent gg_measure_axes(const gg_panel *panel, double size)
{
    gg_rect window = panel->window;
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

void gg_draw_axes(const gg_drawing *drawing, const gg_pen *pen, double size)
{
    const gg_viewport *viewport = &drawing->viewport;
    gg_rect window = viewport->window;
    gg_rect bounds = viewport->bounds;
    double digits = round(size * axis_size);

    int step = label_step(number_width(window.x + window.width, size) + size, viewport->scale);
    for (int x = first_label(window.x, window.width, step); x < window.x + window.width;
         x += step) {
        double half = number_width(x, size) / 2;
        double middle = gg_cell_centre(pen, (gg_point){x, 0}, 0).x;
        gg_vector at = {gg_clamp(middle, bounds.x + half, bounds.x + bounds.width - half),
                        viewport->area.y - size * axis_gap};
        if (middle >= viewport->area.x && middle <= viewport->area.x + viewport->area.width)
            gg_write_text(pen, drawing->panel->ink[GG_ROLE_TEXT],
                          gg_keep_text(drawing->scene, gg_format_real(x, 10).text), at, digits,
                          0.5);
    }
    step = label_step(digits * 1.7, viewport->scale);
    for (int y = first_label(window.y, window.height, step); y < window.y + window.height;
         y += step) {
        double middle = gg_cell_centre(pen, (gg_point){0, y}, 0).y;
        gg_vector at = {viewport->area.x - size * axis_gap,
                        fmin(middle + digits / 2, bounds.y + bounds.height)};
        if (middle >= viewport->area.y && middle <= viewport->area.y + viewport->area.height)
            gg_write_text(pen, drawing->panel->ink[GG_ROLE_TEXT],
                          gg_keep_text(drawing->scene, gg_format_real(y, 10).text), at, digits, 1);
    }
}
