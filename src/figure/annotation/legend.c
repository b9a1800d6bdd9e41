/* The legend: entries that flow in centred rows under the grid. */
#include "figure/annotation/annotations.h"

#include "figure/board/board.h"
#include "figure/layer/layers.h"
#include "figure/pieces.h"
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
static const double shortest_bar = 11;
static const double bar_overhang = 2; /* room for half of the bar's last number */

static double sample_width(const gg_legend_entry *entry, double size)
{
    gg_sample sample = entry->sample;
    bool is_line = sample == GG_SAMPLE_LINE || sample == GG_SAMPLE_PATH || sample == GG_SAMPLE_BAND;
    if (sample == GG_SAMPLE_BAR)
        return round(size * bar_length);
    if (sample == GG_SAMPLE_NONE)
        return 0;
    return round(size * (is_line ? line_length : swatch_side));
}

/* Between a bar and its name, with room for the point that shows clipped values. */
static double bar_gap(const gg_legend_entry *entry)
{
    return 2 * label_gap + entry->scale->clips_low;
}

static double entry_width(const gg_font *font, const gg_legend_entry *entry, double size)
{
    double extra = entry->sample == GG_SAMPLE_BAR ? bar_gap(entry) - label_gap + bar_overhang : 0;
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
    if (colours[ink].a == 0 || gg_delta_e(colours[ink], colours[GG_BACKGROUND]) < 0.2) {
        gg_ink outline = panel->ink[GG_ROLE_GRIDLINE];
        gg_border(pen, outline, (gg_box){low, high}, edge);
        low = gg_along(low, (gg_vector){1, 1}, edge);
        high = gg_along(high, (gg_vector){1, 1}, -edge);
    }
    if (ink != GG_BACKGROUND)
        gg_fill_box(pen, ink, low, high);
}

static void draw_cell_sample(const gg_drawing *drawing, const gg_pen *pen, gg_point cell,
                             gg_vector at, double side)
{
    draw_swatch(drawing->panel, pen, gg_cell_ink(drawing, cell), at, side);
    const gg_result *result = drawing->panel->result;
    gg_span cells = {cell, gg_max(result->grid.glyphs[gg_result_symbol(result, cell)].width, 1)};
    gg_pen small = gg_pen_for_sample(pen, cells, (gg_vector){at.x, at.y - floor(side / 2)}, side);
    if (drawing->draw_cell)
        drawing->draw_cell(drawing, cell, &small);
}

static void draw_letter_sample(const gg_panel *panel, gg_pen pen, const gg_legend_entry *entry,
                               gg_vector middle, double side)
{
    bool is_piece = entry->ink == panel->ink[GG_ROLE_TEXT] && gg_is_layer_piece(entry->character);
    gg_pen coloured = is_piece ? gg_piece_pen(&pen) : pen;
    if (gg_is_drawn_piece(panel, entry->character))
        gg_draw_chess_piece(&pen, is_piece ? (gg_colour){0} : panel->inks.colours[entry->ink],
                            entry->character, middle, side);
    else
        gg_draw_layer_letter(&coloured, entry->ink, entry->character, entry->arms, middle, side);
}

static void draw_entry(const gg_drawing *drawing, const gg_pen *pen, const gg_legend_entry *entry,
                       gg_vector at, double size)
{
    const gg_panel *panel = drawing->panel;
    double width = sample_width(entry, size);
    double band_weight = entry->dashes ? 0.5 : 1;
    double weight = fmax(1, round(size * (entry->sample == GG_SAMPLE_BAND ? band_weight : 0.24)));
    gg_vector label = {at.x, at.y + size / 2};
    if (entry->sample != GG_SAMPLE_BAR && entry->sample != GG_SAMPLE_NONE)
        label.x += width + label_gap * size;
    gg_write_text(pen, panel->ink[GG_ROLE_TEXT], entry->label, label, size, 0);

    if (entry->sample == GG_SAMPLE_BAR) {
        at.x = round(at.x + gg_text_width(pen->font, entry->label, size) + bar_gap(entry) * size);
        gg_draw_bar(panel, drawing->scene, pen, at, width, size);
        return;
    }
    gg_vector corner = {at.x, at.y - floor(width / 2)};
    gg_box square = {corner, gg_along(corner, (gg_vector){1, 1}, width)};
    double edge = fmax(round(width / 9), 1);
    gg_vector middle = {at.x + width / 2, at.y + fmod(weight / 2, 1)};
    if (entry->sample == GG_SAMPLE_CELL)
        draw_cell_sample(drawing, pen, entry->cell, at, width);
    else if (entry->sample == GG_SAMPLE_RING)
        gg_ring(pen, entry->ink, middle, size * 1.1, weight * 0.7);
    else if (entry->sample == GG_SAMPLE_CROSS)
        gg_x_mark(pen, entry->ink, middle, size * 0.8, weight * 0.7);
    else if (entry->sample == GG_SAMPLE_OUTLINE)
        gg_border(pen, entry->ink, square, edge);
    else if (entry->sample == GG_SAMPLE_HATCH)
        gg_hatch(pen, entry->ink, square, entry->arms, width / 2.5, edge / 2);
    else if (entry->sample == GG_SAMPLE_LETTER)
        draw_letter_sample(panel, *pen, entry, middle, width);
    else if (entry->sample == GG_SAMPLE_PATH || entry->sample == GG_SAMPLE_BAND ||
             (entry->sample == GG_SAMPLE_LINE && drawing->has_lines))
        gg_dashes_along(pen, entry->ink, (gg_vector){at.x + weight / 2, middle.y},
                        (gg_vector){at.x + width - weight / 2, middle.y}, weight, entry->dashes);
    else if (entry->sample != GG_SAMPLE_NONE)
        draw_swatch(panel, pen, entry->ink,
                    (gg_vector){at.x + width - round(swatch_side * size), at.y},
                    round(swatch_side * size));
    if (entry->sample == GG_SAMPLE_SWATCH && entry->arms)
        gg_hatch_over(pen, panel->inks.colours[entry->ink], square, entry->arms, size);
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
            /* A sample is upright, even if its grid is flipped. */
            pen.transform = (gg_transform){0};
            draw_entry(drawing, &pen, entry, at, size);
            x += entry_width(legend->font, entry, size) + entry_gap * size;
        }
        top += row.height;
    }
}

gg_extent gg_measure_own_bar(const gg_panel *panel, double size)
{
    if (!panel->own_bar.label)
        return (gg_extent){0};
    return (gg_extent){entry_width(panel->font, &panel->own_bar, size) -
                           (bar_length - shortest_bar) * size,
                       (gap_above / 2 + row_height + tick_height) * size};
}

void gg_draw_own_bar(const gg_drawing *drawing, gg_text_box box)
{
    const gg_panel *panel = drawing->panel;
    double size = box.size;
    double rest = entry_width(panel->font, &panel->own_bar, size) - bar_length * size;
    double length = round(gg_clamp(box.width - rest, shortest_bar * size, 1.5 * bar_length * size));
    gg_vector at = {floor(box.middle - (rest + length) / 2),
                    round(box.top + (gap_above + row_height) / 2 * size)};
    gg_pen pen = gg_add_marks(drawing, drawing->scene->canvas, GG_OF_LEGEND);
    gg_write_text(&pen, panel->ink[GG_ROLE_TEXT], panel->own_bar.label,
                  (gg_vector){at.x, at.y + size / 2}, size, 0);
    at.x = round(at.x + rest - bar_overhang * size);
    gg_draw_bar(panel, drawing->scene, &pen, at, length, size);
}
