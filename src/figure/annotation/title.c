#include "figure/annotation/annotations.h"

#include "scene/lettering/lines.h"

#include <math.h>

/* These are multiples of the type size, which is the height of a capital in the legend. */
static const double title_size = 1.45;
static const double title_leading = 2.5;

static gg_lines lines_of(const gg_font *font, const char *title, double size, double width)
{
    return (gg_lines){.text = title,
                      .size = round(size * title_size),
                      .wrap_width = width,
                      .leading = size * title_leading * gg_line_spacing(font)};
}

gg_extent gg_measure_title(const gg_font *font, const char *title, double size, double width)
{
    gg_lines lines = lines_of(font, title, size, width);
    gg_lines_size taken = gg_measure_lines(font, lines);
    return (gg_extent){taken.width, taken.count > 0 ? taken.count * lines.leading + size * 0.7 : 0};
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
    gg_lines lines = lines_of(pen.font, title, box.size, box.width);
    gg_write_lines(
        &pen, panel->ink[GG_ROLE_TEXT], lines,
        (gg_vector){box.middle, box.top + lines.size * 1.35 * gg_line_spacing(pen.font)});
}
