/* Where numbers and a layer's letters are written, so that lines and labels can keep off them. */
#include "figure/annotation/pointers.h"

#include "figure/layer/layers.h"

/* A line is tested at this many places in each cell. After MOST_TESTS it is left whole. */
enum { TESTS_PER_CELL = 48, MOST_TESTS = 1 << 22 };

bool gg_has_writing(const gg_panel *panel)
{
    return panel->has_values || gg_has_layer(panel, GG_AS_LETTERS);
}

bool gg_has_label_in(const gg_panel *panel, gg_point cell)
{
    const gg_pointer_list *labels = &panel->pointers->labels;
    for (size_t i = 0; i < labels->count; i++)
        if (labels->items[i].is_inside && gg_rect_contains(labels->items[i].block, cell))
            return true;
    return false;
}

static bool overlaps(gg_box box, gg_vector centre, gg_vector size)
{
    return box.low.x < centre.x + size.x / 2 && box.high.x > centre.x - size.x / 2 &&
           box.low.y < centre.y + size.y / 2 && box.high.y > centre.y - size.y / 2;
}

static bool touches_text(const gg_panel *panel, const gg_pen *pen, gg_point cell, gg_box box)
{
    gg_box text = panel->view->writing_at(panel, pen, cell);
    gg_vector size = gg_minus(text.high, text.low);
    return size.x > 0 && overlaps(box, gg_along(text.low, size, 0.5), size);
}

static bool touches_cell(const gg_panel *panel, const gg_pen *pen, gg_point cell, gg_box box)
{
    bool is_shared =
        panel->has_values && (gg_has_layer(panel, GG_AS_LETTERS) || gg_has_label_in(panel, cell));
    double height = is_shared ? GG_LETTER_HEIGHT : 0.5;
    double side = gg_layer_letter_side(panel, pen->scale) * 0.7;
    gg_vector top = gg_cell_corner(pen, cell);
    top.x += gg_cell_width(pen, cell.x) / 2;
    if (gg_letter_layer_at(panel, cell) &&
        overlaps(box, (gg_vector){top.x, top.y + pen->pitch.y * height}, (gg_vector){side, side}))
        return true;
    if (panel->result->terrain.is_board && gg_tile_at(panel->result, cell).kind == GG_TILE_LETTER)
        return overlaps(box, (gg_vector){top.x, top.y + pen->pitch.y / 2}, (gg_vector){side, side});
    if (!panel->has_values || !panel->view->is_busy(panel, cell))
        return false;
    if (panel->view->writing_at)
        return touches_text(panel, pen, cell, box);
    return overlaps(box, (gg_vector){top.x, top.y + pen->pitch.y * (1 - height)},
                    (gg_vector){panel->values.width, panel->values.size});
}

bool gg_touches_writing(const gg_writing *writing, gg_vector low, gg_vector high)
{
    gg_rect window = writing->viewport->window;
    gg_pen pen = gg_viewport_pen(writing->viewport);
    gg_vector margin = {writing->margin, writing->margin};
    gg_box box = {gg_minus(low, margin), gg_along(high, margin, 1)};
    if (gg_rect_contains(writing->words, (gg_point){(int)low.x, (int)low.y}))
        return true;
    gg_vector one = gg_to_cells(&pen.transform, box.low);
    gg_vector other = gg_to_cells(&pen.transform, box.high);
    double stagger = pen.transform.tiling == GG_SQUARES ? 0 : 0.5;
    gg_point first = {(int)fmax(one.x - stagger, window.x),
                      (int)fmax(fmin(one.y, other.y) - stagger, window.y)};
    gg_point past = {(int)gg_clamp(other.x + 1, 0, window.x + window.width),
                     (int)gg_clamp(fmax(one.y, other.y) + 1, 0, window.y + window.height)};
    for (gg_point cell = first; cell.y < past.y; cell.y++)
        for (cell.x = first.x; cell.x < past.x; cell.x++)
            if (touches_cell(writing->panel, &pen, cell, box))
                return true;
    for (int x = first.x;
         x < past.x && box.low.y < writing->viewport->origin.y && pen.transform.edges; x++)
        if (touches_text(writing->panel, &pen, (gg_point){x, GG_UNSET}, box))
            return true;
    for (int y = first.y;
         y < past.y && box.low.x < writing->viewport->origin.x && pen.transform.edges; y++)
        if (touches_text(writing->panel, &pen, (gg_point){GG_UNSET, y}, box))
            return true;
    return false;
}

void gg_break_at_writing(const gg_writing *writing, const gg_path *lines, gg_path_builder *parts)
{
    double stride = fmax(writing->viewport->scale / TESTS_PER_CELL, 1);
    int64_t tests = 0;
    for (size_t contour = 0, i = 1; contour < lines->contours; contour++, i++) {
        bool was_clear = false;
        for (; i < lines->ends[contour]; i++) {
            gg_vector from = lines->points[i - 1];
            gg_vector run = gg_minus(lines->points[i], from);
            /* A terminal prints its words over any line. */
            bool is_tested = tests < MOST_TESTS && !gg_is_half_blocks(writing->panel);
            int steps = is_tested ? (int)(gg_distance(from, lines->points[i]) / stride) + 1 : 1;
            for (int step = 0; step <= steps; step++, tests++) {
                gg_vector at = gg_along(from, run, (double)step / steps);
                bool is_clear = !is_tested || !gg_touches_writing(writing, at, at);
                if (is_clear ? !was_clear || step == steps : was_clear)
                    gg_add_point(parts, at);
                if (was_clear && !is_clear)
                    gg_end_contour(parts, 0);
                was_clear = is_clear;
            }
        }
        gg_end_contour(parts, 0);
    }
}
