#include "figure/annotation/annotations.h"

#include "scene/font.h"

#include <math.h>

/* These are multiples of the type size, which is the height of a capital in the legend. */
static const double title_size = 1.45;
static const double title_leading = 2.5;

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
