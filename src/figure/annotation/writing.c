/* Where numbers and a layer's letters are written, so that lines and labels can keep off them. */
#include "figure/annotation/pointers.h"

#include "figure/annotation/layers.h"

/* A line is tested at this many places in each cell. After MOST_TESTS it is left whole. */
enum { TESTS_PER_CELL = 48, MOST_TESTS = 1 << 22 };

bool gg_has_writing(const gg_panel *panel)
{
    return panel->has_values || gg_has_layer_letters(panel);
}

static bool overlaps(gg_vector low, gg_vector high, gg_vector centre, gg_vector size)
{
    return low.x < centre.x + size.x / 2 && high.x > centre.x - size.x / 2 &&
           low.y < centre.y + size.y / 2 && high.y > centre.y - size.y / 2;
}

/* `low` and `high` are measured from the corner of the cell. */
static bool touches_cell(const gg_writing *writing, gg_point cell, gg_vector low, gg_vector high)
{
    const gg_panel *panel = writing->panel;
    gg_vector pitch = writing->viewport->pitch;
    bool is_shared = panel->has_values && gg_has_layer_letters(panel);
    double height = is_shared ? GG_LETTER_HEIGHT : 0.5;
    double side = gg_layer_letter_side(panel, writing->viewport->scale) * 0.7;
    if (gg_letter_layer_at(panel, cell) &&
        overlaps(low, high, (gg_vector){pitch.x / 2, pitch.y * height}, (gg_vector){side, side}))
        return true;
    return panel->has_values && panel->view->is_busy(panel, cell) &&
           overlaps(low, high, (gg_vector){pitch.x / 2, pitch.y * (1 - height)},
                    (gg_vector){panel->values.width, panel->values.size});
}

bool gg_touches_writing(const gg_writing *writing, gg_vector low, gg_vector high)
{
    const gg_viewport *viewport = writing->viewport;
    gg_rect window = viewport->window;
    gg_vector pitch = viewport->pitch;
    low = (gg_vector){low.x - writing->margin - viewport->origin.x,
                      low.y - writing->margin - viewport->origin.y};
    high = (gg_vector){high.x + writing->margin - viewport->origin.x,
                       high.y + writing->margin - viewport->origin.y};
    gg_point first = {(int)gg_clamp(low.x / pitch.x, 0, window.width),
                      (int)gg_clamp(low.y / pitch.y, 0, window.height)};
    gg_point past = {(int)gg_clamp(high.x / pitch.x + 1, 0, window.width),
                     (int)gg_clamp(high.y / pitch.y + 1, 0, window.height)};
    for (int y = first.y; y < past.y; y++) {
        for (int x = first.x; x < past.x; x++) {
            gg_vector corner = {x * pitch.x, y * pitch.y};
            if (touches_cell(writing, gg_shown_cell(viewport, x, y), gg_minus(low, corner),
                             gg_minus(high, corner)))
                return true;
        }
    }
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
            bool is_tested = tests < MOST_TESTS;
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
