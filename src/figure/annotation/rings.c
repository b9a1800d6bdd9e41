/* Marks that a result or a game asks for: rings around cells, a goal and a cursor. */
#include "figure/annotation/pointers.h"

static gg_colour ring_colour(const gg_panel *panel)
{
    static const uint32_t colours[] = {
        [GG_THEME_LIGHT] = 0xD81B60, [GG_THEME_DARK] = 0xFF5C93, [GG_THEME_MONO] = 0};
    return gg_rgb(panel->view->traits & GG_HAS_BACKGROUND && panel->theme == GG_THEME_DARK
                      ? 0xFFFFFF
                      : colours[panel->theme]);
}

/* The plain views show nothing but their cells. */
static size_t count_rings(const gg_panel *panel)
{
    return panel->view->traits & GG_IS_PLAIN || panel->style->medium == GG_MEDIUM_TEXT
               ? 0
               : panel->result->ringed_count;
}

void gg_prepare_rings(gg_panel *panel)
{
    if (count_rings(panel) > 0 && panel->legend.count < GG_MAX_OWN_ENTRIES &&
        panel->inks.count < GG_MAX_INKS)
        gg_add_entry(panel, (gg_legend_entry){GG_SAMPLE_RING,
                                              gg_intern_ink(&panel->inks, ring_colour(panel)),
                                              .label = panel->result->ringed_name});
}

void gg_draw_rings(const gg_drawing *drawing)
{
    const gg_panel *panel = drawing->panel;
    const gg_style *style = panel->style;
    bool has_cursor = style->has_cursor && style->medium == GG_MEDIUM_PIXELS;
    if (count_rings(panel) == 0 && !has_cursor && !style->has_goal)
        return;
    gg_pen pen = gg_add_marks(drawing, drawing->viewport.clip, GG_OF_MARK);
    pen.style.colour = ring_colour(panel);
    double width = pen.prints ? 1 : fmax(pen.scale * 0.08, 1.5);
    double diameter = pen.prints ? pen.scale + 1 : fmax(pen.scale * 1.04, 9);
    for (size_t i = 0; i < count_rings(panel); i++)
        if (gg_rect_contains(drawing->viewport.window, panel->result->ringed[i]))
            gg_ring(
                &pen, GG_BACKGROUND,
                gg_cell_centre(&pen, panel->result->ringed[i], fmax(gg_pen_width(&pen, 0.14), 2)),
                diameter, width);
    if (style->has_goal)
        gg_ring(&pen, GG_BACKGROUND, gg_cell_centre(&pen, style->goal, 0), pen.scale * 0.8,
                width * 1.5);
    if (has_cursor)
        gg_border(&pen, GG_BACKGROUND, gg_whole_cell(&pen, style->cursor), round(width));
}
