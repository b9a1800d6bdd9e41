#include "view/values.h"

#include "base/number.h"
#include "scene/font.h"

#include <string.h>

enum { SMALLEST_SIZE = 5, MOST_MEASURED = 20000 };

/* The usual limits on a number's height and width, as fractions of a cell. */
static const double max_height = 0.3;
static const double max_width = 0.82;

typedef struct writer {
    const gg_drawing *drawing;
    const gg_value_style *style;
    bool clears;
} writer;

static gg_numeral digits_of(const gg_value_style *style, double value)
{
    if (style->decimals == GG_UNSET)
        return gg_format_real(
            value, fabs(value) >= 1000 && fabs(value) < 1e6 && value == floor(value) ? 6 : 3);
    int64_t unit = 1;
    for (int i = 0; i < style->decimals; i++)
        unit *= 10;
    long long count = llround(fabs(value) * (double)unit);
    if (count == 0 && value != 0) /* a small value must not print as zero */
        return gg_format_real(value, 1);
    gg_numeral numeral = {""};
    gg_append(numeral.text, sizeof numeral.text, "%s%lld", value < 0 && count > 0 ? "-" : "",
              count / unit);
    if (style->decimals > 0)
        gg_append(numeral.text, sizeof numeral.text, ".%0*lld", style->decimals, count % unit);
    return numeral;
}

static gg_numeral numeral_of(const gg_value_style *style, double value)
{
    return gg_with_unit(digits_of(style, value), style->unit);
}

/* The width of a numeral, as a multiple of its cap height. */
static double width_of(const gg_font *font, const gg_numeral *numeral)
{
    return gg_text_width(font, numeral->text, 10) / 10;
}

/* The number of decimals to show: enough to tell about a hundred steps of the range apart, but no
 * more than the values have. Returns GG_UNSET if significant digits suit the range better. */
static int decimals_of(const gg_panel *panel, int stride)
{
    const gg_field *field = &panel->field;
    double largest = fmax(fabs(field->low), fabs(field->high));
    double span = field->high > field->low ? field->high - field->low : fmax(largest, 1);
    if (field->kind != GG_FIELD_REAL && largest < 1e9)
        return 0;
    if (panel->scale.is_log || largest >= 1e9 || span < 1e-3)
        return GG_UNSET;
    int decimals = 0;
    double unit = 1;
    for (int64_t i = 0; i < gg_rect_area(panel->window); i += stride) {
        double value = gg_value_at(panel->result,
                                   (gg_point){panel->window.x + (int)(i % panel->window.width),
                                              panel->window.y + (int)(i / panel->window.width)});
        for (;
             isfinite(value) && span * unit < 60 && fabs(value * unit - round(value * unit)) > 1e-6;
             decimals++)
            unit *= 10;
    }
    return decimals;
}

void gg_fit_values(const gg_panel *panel, const gg_viewport *viewport, gg_value_style *style,
                   gg_report *report)
{
    gg_rect window = panel->window;
    int stride = (int)(gg_rect_area(window) / MOST_MEASURED) | 1;
    double width = 0.1;
    double columns = 1;
    style->decimals = decimals_of(panel, stride);
    style->unit = panel->field.unit;
    for (int64_t i = 0; i < gg_rect_area(window); i += stride) {
        double value = gg_value_at(panel->result, (gg_point){window.x + (int)(i % window.width),
                                                             window.y + (int)(i / window.width)});
        gg_numeral numeral = numeral_of(
            style,
            isfinite(value) && fabs(value) >= fmax(fabs(panel->field.low), panel->field.high) / 1000
                ? value
                : 0);
        width = fmax(width, width_of(panel->font, &numeral));
        columns = fmax(columns, (double)strlen(numeral.text));
    }
    style->size = floor(fmin(viewport->pitch.y * (viewport->scale < 30 ? 0.42 : max_height),
                             viewport->pitch.x * (max_width / width)) *
                        2) /
                  2;
    if (gg_is_half_blocks(panel))
        style->size = viewport->pitch.x >= columns + 1 ? SMALLEST_SIZE : 0;
    if (style->size < SMALLEST_SIZE) {
        style->size = 0;
        gg_note(report, NULL,
                "the cells are too small for --values, which are left out; a --crop or a larger "
                "picture would show them");
    }
    style->inks = panel->inks;
    for (int ink = 0; ink < panel->inks.count; ink++) {
        gg_colour paper = gg_likely_ground(panel->theme == GG_THEME_DARK);
        style->readable[ink] =
            gg_intern_ink(&style->inks, gg_readable_on(gg_over(paper, panel->inks.colours[ink])));
    }
}

static void write_value(const void *context, gg_point cell, const gg_pen *pen)
{
    const writer *own = context;
    const gg_drawing *drawing = own->drawing;
    double value = gg_value_at(drawing->panel->result, cell);
    if (!isfinite(value) || !gg_rect_contains(drawing->viewport.window, cell))
        return;
    gg_ink ink = GG_BACKGROUND;
    drawing->cells->cells.fill(drawing, (gg_span){cell, 1}, &ink);
    gg_numeral numeral = numeral_of(own->style, value);
    gg_vector centre = gg_along(gg_cell_corner(pen, cell), pen->pitch, 0.5);
    const gg_colour *colours = own->style->inks.colours;
    if (gg_is_half_blocks(drawing->panel)) {
        gg_print_text(drawing->scene, numeral.text, centre, colours[own->style->readable[ink]],
                      colours[ink]);
        return;
    }
    double size = fmin(own->style->size, pen->pitch.x * 0.94 / width_of(pen->font, &numeral));
    double half = fmax(gg_text_width(pen->font, numeral.text, size) - size * 1.15, 0) / 2;
    if (own->clears)
        gg_stroke(pen, ink, (gg_vector){centre.x - half, centre.y},
                  (gg_vector){centre.x + half, centre.y},
                  fmin(size * 1.6, pen->pitch.x * 0.96 - 2 * half));
    gg_write_text(pen, own->style->readable[ink], numeral.text,
                  (gg_vector){centre.x, centre.y + size / 2}, size, 0.5);
}

void gg_add_values(gg_drawing *drawing, const gg_value_style *style, bool clears)
{
    writer *own = gg_pool_alloc(&drawing->scene->pool, 1, sizeof *own);
    drawing->scene->out_of_memory |= !own;
    if (!own)
        return;
    *own = (writer){drawing, style, clears};
    if (gg_is_half_blocks(drawing->panel)) {
        gg_pen pen = gg_viewport_pen(&drawing->viewport);
        GG_EACH_POINT (cell, drawing->viewport.window)
            write_value(own, cell, &pen);
        return;
    }
    gg_layer *layer = gg_add_cell_marks(drawing, write_value);
    layer->context = own;
    layer->inks = &style->inks;
    layer->subject = GG_OF_LETTER;
}
