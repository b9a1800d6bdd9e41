#include "figure/annotation/annotations.h"

#include "base/maths.h"
#include "base/number.h"
#include "scene/font.h"

#include <math.h>

/* These are multiples of the type size, which is the height of a capital in the legend. */
static const double title_size = 1.45;
static const double title_leading = 2.5;
static const double axis_size = GG_AXIS_SIZE;
static const double axis_gap = 0.6;

gg_extent gg_measure_title(const gg_font *font, const char *title, double size, double width)
{
    gg_extent extent = {0};
    double height = round(size * title_size);
    char line[GG_LONGEST_LINE];
    for (const char *rest = title; rest && *rest;) {
        gg_wrap_line(font, &rest, height, width, line);
        extent.width = fmax(extent.width, gg_text_width(font, line, height));
        extent.height += size * title_leading * gg_line_spacing(font);
    }
    extent.height += extent.height > 0 ? size * 0.7 : 0;
    return extent;
}

void gg_draw_title(const gg_drawing *drawing, gg_rect clip, const char *title, gg_text_box box)
{
    const gg_panel *panel = drawing->panel;
    if (panel->style->medium >= GG_MEDIUM_BLOCKS) {
        gg_print_text(drawing->scene, title, (gg_vector){box.middle, box.top},
                      panel->inks.colours[panel->ink[GG_ROLE_TEXT]], drawing->scene->background);
        return;
    }
    gg_pen pen = gg_add_marks(drawing, clip, GG_OF_TITLE);
    double height = round(box.size * title_size);
    gg_vector at = {box.middle, box.top + height * 1.35 * gg_line_spacing(pen.font)};
    char line[GG_LONGEST_LINE];
    for (const char *rest = title; *rest;) {
        gg_wrap_line(pen.font, &rest, height, box.width, line);
        gg_write_text(&pen, panel->ink[GG_ROLE_TEXT], gg_keep_text(drawing->scene, line), at,
                      height, 0.5);
        at.y += box.size * title_leading * gg_line_spacing(pen.font);
    }
}

/* One of a grid's axes. */
typedef struct axis {
    const char *const *names; /* or NULL for numbers */
    int first, count;
    const gg_font *font;
} axis;

static axis columns_of(const gg_panel *panel, gg_rect window)
{
    return (axis){panel->result->column_names, window.x, window.width, panel->font};
}

static axis rows_of(const gg_panel *panel, gg_rect window)
{
    return (axis){panel->result->row_names, window.y, window.height, panel->font};
}

static const char *label_of(axis along, int index, gg_numeral *spare)
{
    *spare = gg_format_real(index, 10);
    return along.names ? along.names[index] : spare->text;
}

static double widest_label(axis along, double size)
{
    double widest = 0;
    gg_numeral spare;
    for (int i = along.names ? 0 : along.count - 1; i < along.count; i++)
        widest = fmax(widest, gg_text_width(along.font, label_of(along, along.first + i, &spare),
                                            round(size * axis_size)));
    return widest;
}

/* How many lines the column labels need. Long names are staggered over up to three lines, so that
 * neighbours do not overlap. */
static int tiers_of(axis columns, double size)
{
    return columns.names
               ? (int)gg_clamp(ceil((widest_label(columns, size) + size / 2) / (4.2 * size)), 1, 3)
               : 1;
}

gg_extent gg_measure_axes(const gg_panel *panel, double size)
{
    int tiers = tiers_of(columns_of(panel, panel->window), size);
    return (gg_extent){ceil(widest_label(rows_of(panel, panel->window), size) + size * axis_gap),
                       ceil(tiers * size * (axis_size + axis_gap) + 1)};
}

/* The first row or column to label. For numbers, this is the first multiple of `step` in the
 * window. For names, or if the window has no such multiple, it is the start of the window. */
static int first_label(axis along, int step)
{
    int label = (along.first + step - 1) / step * step;
    return label < along.first + along.count && !along.names ? label : along.first;
}

static int label_step(axis along, double cells)
{
    cells = gg_clamp(cells, 1, 5e8);
    return (int)(along.names ? ceil(cells) : gg_round_step(cells));
}

static void draw_columns(const gg_drawing *drawing, const gg_pen *pen, double size)
{
    const gg_viewport *viewport = &drawing->viewport;
    gg_rect bounds = viewport->bounds;
    axis along = columns_of(drawing->panel, viewport->window);
    double height = round(size * axis_size);
    double spacing =
        (widest_label(along, size) + (along.names ? size / 2 : size)) / viewport->pitch.x;
    int tiers = (int)fmin(tiers_of(along, size), ceil(spacing));
    int step = label_step(along, spacing / tiers);
    for (int x = first_label(along, step), nth = 0; x < along.first + along.count;
         x += step, nth++) {
        gg_numeral spare;
        const char *label = label_of(along, x, &spare);
        double half = gg_text_width(along.font, label, height) / 2;
        double middle = gg_cell_centre(pen, (gg_point){x, 0}, 0).x;
        gg_vector at = {gg_clamp(middle, bounds.x + half, bounds.x + bounds.width - half),
                        viewport->area.y -
                            size * (axis_gap + nth % tiers * (axis_size + axis_gap))};
        if (middle >= viewport->area.x && middle <= viewport->area.x + viewport->area.width)
            gg_write_text(pen, drawing->panel->ink[GG_ROLE_TEXT],
                          gg_keep_text(drawing->scene, label), at, height, 0.5);
    }
}

void gg_draw_axes(const gg_drawing *drawing, double size)
{
    const gg_viewport *viewport = &drawing->viewport;
    gg_pen pen = gg_add_marks(drawing, viewport->bounds, GG_OF_AXIS);
    axis along = rows_of(drawing->panel, viewport->window);
    double height = round(size * axis_size);
    int step = label_step(along, height * 1.7 / viewport->pitch.y);
    draw_columns(drawing, &pen, size);
    for (int y = first_label(along, step); y < along.first + along.count; y += step) {
        gg_numeral spare;
        double middle = gg_cell_centre(&pen, (gg_point){0, y}, 0).y;
        gg_vector at = {viewport->area.x - size * axis_gap,
                        fmin(middle + height / 2, viewport->bounds.y + viewport->bounds.height)};
        if (middle >= viewport->area.y && middle <= viewport->area.y + viewport->area.height)
            gg_write_text(&pen, drawing->panel->ink[GG_ROLE_TEXT],
                          gg_keep_text(drawing->scene, label_of(along, y, &spare)), at, height, 1);
    }
}
