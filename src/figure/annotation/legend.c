/* The legend: entries that flow in centred rows under the grid. */
#include "figure/annotation/annotations.h"

#include "base/maths.h"
#include "base/number.h"
#include "scene/font.h"

#include <math.h>

/* These are multiples of the height of a capital. */
static const double gap_above = 1.1;
static const double row_height = 2.3;
static const double tick_height = 1.7;
static const double entry_gap = 2.0;
static const double label_gap = 0.6;
static const double swatch_side = 1.6;
static const double line_length = 2.4;
static const double bar_length = 24;
static const double bar_overhang = 2; /* room for half of the bar's last number */

static double sample_width(const gg_legend_entry *entry, double size)
{
    static const double *const widths[] = {[GG_SAMPLE_SWATCH] = &swatch_side,
                                           [GG_SAMPLE_LINE] = &line_length,
                                           [GG_SAMPLE_CROSS] = &swatch_side,
                                           [GG_SAMPLE_BAR] = &bar_length,
                                           [GG_SAMPLE_CELL] = &swatch_side};
    return entry->sample == GG_SAMPLE_NONE ? 0 : round(*widths[entry->sample] * size);
}

static double entry_width(const gg_font *font, const gg_legend_entry *entry, double size)
{
    double extra = entry->sample == GG_SAMPLE_BAR ? label_gap + bar_overhang : 0;
    double gap = entry->sample == GG_SAMPLE_NONE ? 0 : label_gap;
    return sample_width(entry, size) + (gap + extra) * size +
           gg_text_width(font, entry->label, size);
}

/* Measures the row that starts at entry `first`. A row holds as many entries as fit in `width`, and
 * at least one. Returns the index after the row's last entry. */
static int fill_row(const gg_legend *legend, int first, double size, double width, gg_extent *row)
{
    *row = (gg_extent){-entry_gap * size, row_height * size};
    int end = first;
    for (; end < legend->count; end++) {
        double wider =
            row->width + entry_gap * size + entry_width(legend->font, &legend->entries[end], size);
        if (end > first && wider > width)
            break;
        row->width = wider;
        if (legend->entries[end].sample == GG_SAMPLE_BAR)
            row->height = (row_height + tick_height) * size;
    }
    return end;
}

static gg_extent measure_rows(const gg_legend *legend, double size, double width)
{
    gg_extent whole = {0, legend->count ? gap_above * size : 0};
    gg_extent row;
    for (int first = 0; first < legend->count;) {
        first = fill_row(legend, first, size, width, &row);
        whole = (gg_extent){fmax(whole.width, row.width), whole.height + row.height};
    }
    return whole;
}

/* Balances the rows: narrows the legend as far as possible without making it taller. This avoids a
 * last row with a single entry. */
gg_extent gg_measure_legend(const gg_legend *legend, double size, double width)
{
    gg_extent extent = measure_rows(legend, size, width);
    for (;;) {
        gg_extent narrower = measure_rows(legend, size, extent.width - 1);
        if (narrower.height > extent.height || narrower.width >= extent.width)
            return extent;
        extent = narrower;
    }
}

/* `at` is the middle of the swatch's left edge, in whole pixels. */
static void draw_swatch(const gg_panel *panel, const gg_pen *pen, gg_ink ink, gg_vector at,
                        double side)
{
    double edge = fmax(1, round(side / 24));
    gg_vector low = {at.x, at.y - floor(side / 2)};
    gg_vector high = {low.x + side, low.y + side};
    const gg_colour *colours = panel->inks.colours;
    if (colours[ink].a == 0 || gg_contrast(colours[ink], colours[GG_BACKGROUND]) < 0.2) {
        gg_ink outline = panel->ink[GG_ROLE_GRIDLINE];
        gg_box(pen, outline, low, (gg_vector){high.x, low.y + edge});
        gg_box(pen, outline, (gg_vector){low.x, high.y - edge}, high);
        gg_box(pen, outline, low, (gg_vector){low.x + edge, high.y});
        gg_box(pen, outline, (gg_vector){high.x - edge, low.y}, high);
        low = gg_along(low, (gg_vector){1, 1}, edge);
        high = gg_along(high, (gg_vector){1, 1}, -edge);
    }
    if (ink != GG_BACKGROUND)
        gg_box(pen, ink, low, high);
}

static void draw_cell_sample(const gg_drawing *drawing, const gg_pen *pen, gg_point cell,
                             gg_vector at, double side)
{
    gg_ink ink = GG_BACKGROUND;
    if (drawing->cells)
        drawing->cells->cells.fill(drawing, (gg_span){cell, 1}, &ink);
    draw_swatch(drawing->panel, pen, ink, at, side);
    gg_pen small = gg_pen_for_sample(pen, cell, (gg_vector){at.x, at.y - floor(side / 2)}, side);
    const gg_result *result = drawing->panel->result;
    small.pitch.x /= gg_max(result->grid.glyphs[gg_result_symbol(result, cell)].width, 1);
    if (drawing->draw_cell)
        drawing->draw_cell(drawing, cell, &small);
}

enum { MOST_TICKS = 16 };

/* Puts ticks at the multiples of a round step. `most` is how many labels fit along the bar. Returns
 * the number of ticks. */
static int find_even_ticks(const gg_colour_scale *scale, double most, double ticks[MOST_TICKS])
{
    double span = scale->high - scale->low;
    double step = gg_round_step(span / most);
    step = scale->is_whole ? fmax(step, 1) : step;
    double first = ceil(scale->low / step - 1e-9);
    int count = 0;
    for (; (first + count) * step <= scale->high + span * 1e-9 && count < MOST_TICKS; count++)
        ticks[count] = (first + count) * step + 0.0; /* never minus zero */
    return count;
}

/* Puts ticks at powers of ten, and also at 2 and 5 times each power if the range spans less than a
 * factor of 100. Falls back to evenly spaced ticks if that gives fewer than two. */
static int find_log_ticks(const gg_colour_scale *scale, double most, double ticks[MOST_TICKS])
{
    int count = 0;
    double power = 1;
    while (power > scale->low)
        power /= 10;
    const double factors[] = {1, 2, 5};
    size_t kinds = scale->high / scale->low < 100 ? GG_COUNT(factors) : 1;
    for (size_t i = 0; power <= scale->high * 1.000001 && count < MOST_TICKS; i++) {
        double position = gg_scale_position(scale, power * factors[i % kinds]);
        if (position > -1e-9 && position < 1 + 1e-9 &&
            (count == 0 || position - gg_scale_position(scale, ticks[count - 1]) >= 1 / most))
            ticks[count++] = power * factors[i % kinds];
        power *= (i + 1) % kinds ? 1 : 10;
    }
    return count < 2 ? find_even_ticks(scale, most / 1.5, ticks) : count;
}

/* Estimates the width of the widest tick label. A tick inside the range may have more digits than
 * either end, so an inner value is measured too. */
static double widest_tick(const gg_font *font, const gg_colour_scale *scale, double size)
{
    int digits = gg_scale_digits(scale);
    double third = scale->low + (scale->high - scale->low) / 3;
    const double values[] = {scale->low, scale->high,
                             digits > 3 && !scale->is_whole && !scale->is_log ? third : 0};
    double widest = 0;
    for (size_t i = 0; i < GG_COUNT(values); i++)
        widest = fmax(
            widest,
            gg_text_width(font, gg_with_unit(gg_format_real(values[i], digits), scale->unit).text,
                          size));
    return widest;
}

static void draw_bar(const gg_drawing *drawing, const gg_pen *pen, gg_vector at, double length,
                     double size)
{
    const gg_panel *panel = drawing->panel;
    const gg_colour_scale *scale = &panel->scale;
    double top = at.y - round(size * 0.65);
    double bottom = at.y + round(size * 0.65);
    /* A viewer that scales the picture would let the paper show between bands that only touch. So
     * each opaque band runs on to the end of the bar, under the later ones. */
    int bands = scale->ramp.count;
    bool is_opaque = true;
    for (int i = 0; i < bands; i++)
        is_opaque &= panel->inks.colours[scale->ramp.first + i].a == GG_OPAQUE;
    for (int i = 0; i < bands; i++)
        gg_box(pen, (gg_ink)(scale->ramp.first + i),
               (gg_vector){at.x + round(length * i / bands), top},
               (gg_vector){at.x + round(is_opaque ? length : length * (i + 1) / bands), bottom});

    double ticks[MOST_TICKS];
    double most = length / (widest_tick(pen->font, scale, size) + (scale->is_log ? 0.6 : 2) * size);
    int count = (scale->is_log ? find_log_ticks : find_even_ticks)(scale, most, ticks);
    /* On a scale of integers, each value is a band of the bar, with its tick in the middle. */
    double inset = scale->is_whole ? length / scale->ramp.count / 2 : 0;
    double weight = fmax(1, round(size / 11));
    for (int i = 0; i < count; i++) {
        double value = ticks[i];
        double x =
            at.x + round(inset + gg_scale_position(scale, value) * (length - weight - 2 * inset));
        gg_box(pen, panel->ink[GG_ROLE_TEXT], (gg_vector){x, bottom},
               (gg_vector){x + weight, bottom + round(size * 0.4)});
        gg_write_text(
            pen, drawing->panel->ink[GG_ROLE_TEXT],
            gg_keep_text(drawing->scene, gg_with_unit(gg_format_real(value, 13), scale->unit).text),
            (gg_vector){x + weight / 2, bottom + size * 1.7}, round(size * 0.9), 0.5);
    }
}

static void draw_entry(const gg_drawing *drawing, const gg_pen *pen, const gg_legend_entry *entry,
                       gg_vector at, double size)
{
    const gg_panel *panel = drawing->panel;
    double width = sample_width(entry, size);
    double weight = fmax(1, round(size * 0.24));
    gg_vector label = {at.x, at.y + size / 2};
    if (entry->sample != GG_SAMPLE_BAR && entry->sample != GG_SAMPLE_NONE)
        label.x += width + label_gap * size;
    gg_write_text(pen, panel->ink[GG_ROLE_TEXT], entry->label, label, size, 0);

    if (entry->sample == GG_SAMPLE_BAR) {
        at.x = round(at.x + gg_text_width(pen->font, entry->label, size) + 2 * label_gap * size);
        draw_bar(drawing, pen, at, width, size);
        return;
    }
    gg_vector middle = {at.x + width / 2, at.y + fmod(weight / 2, 1)};
    if (entry->sample == GG_SAMPLE_CELL)
        draw_cell_sample(drawing, pen, entry->cell, at, width);
    else if (entry->sample == GG_SAMPLE_CROSS)
        gg_cross(pen, entry->ink, middle, size * 0.8, weight * 0.7);
    else if (entry->sample == GG_SAMPLE_LINE && drawing->has_lines)
        gg_dashes_along(pen, entry->ink, (gg_vector){at.x + weight / 2, middle.y},
                        (gg_vector){at.x + width - weight / 2, middle.y}, weight, entry->dashes);
    else if (entry->sample != GG_SAMPLE_NONE)
        draw_swatch(panel, pen, entry->ink,
                    (gg_vector){at.x + width - round(swatch_side * size), at.y},
                    round(swatch_side * size));
}

void gg_draw_legend(const gg_legend *legend, const gg_drawing *drawings, gg_text_box box)
{
    gg_pen pen = {0};
    double size = box.size;
    double width = gg_measure_legend(legend, size, box.width).width;
    double top = box.top + gap_above * size;
    gg_extent row;
    for (int first = 0; first < legend->count;) {
        int end = fill_row(legend, first, size, width, &row);
        double x = box.middle - row.width / 2;
        for (; first < end; first++) {
            const gg_legend_entry *entry = &legend->entries[first];
            gg_vector at = {floor(x), round(top + row_height * size / 2)};
            const gg_drawing *drawing = &drawings[entry->panel];
            if (first == 0 || entry->panel != entry[-1].panel)
                pen = gg_add_marks(drawing, drawing->scene->canvas, GG_OF_LEGEND);
            draw_entry(drawing, &pen, entry, at, size);
            x += entry_width(legend->font, entry, size) + entry_gap * size;
        }
        top += row.height;
    }
}
