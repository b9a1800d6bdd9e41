/* Positions each panel of text output. */
#include "figure/layout/trial.h"

#include "base/limits.h"

gg_slot gg_text_slot(const gg_layout_spec *spec, const gg_panel *panel, gg_point corner,
                     bool is_captioned)
{
    gg_rect window = panel->window;
    gg_vector size = gg_panel_size(panel);
    gg_rect area = {corner.x, corner.y + is_captioned,
                    (int)fmin(size.x * spec->shape.x, INT32_MAX / 2), (int)size.y};
    gg_viewport viewport = {.bounds = area,
                            .window = window,
                            .origin = {area.x, area.y},
                            .scale = 1,
                            .area = area,
                            .clip = area,
                            .pitch = spec->shape};
    return (gg_slot){
        .viewport = viewport, .caption = {area.x, corner.y, area.width, 1}, .room = area};
}

static gg_status refuse_text(gg_report *report)
{
    return GG_FAIL(report, GG_TOO_LARGE, GG_AT_OPTION("crop"),
                   "the panels are over %d characters across or down; a smaller --crop would fit",
                   INT32_MAX / 2);
}

static gg_status arrange_chained_text(const gg_layout_spec *spec, gg_layout *layout,
                                      gg_report *report)
{
    const gg_figure *figure = spec->figure;
    bool is_captioned = false;
    gg_rect boxes[GG_MAX_PANELS];
    double gap = GG_TEXT_GAP + gg_joint_width(figure, 0);
    if (fmax(spec->cells.width * spec->columns, spec->cells.height * spec->rows) > INT32_MAX / 4.0)
        return refuse_text(report);
    for (int i = 0; i < figure->count; i++)
        is_captioned |= gg_caption_of(figure, i) != NULL;
    for (int i = 0; i < figure->count; i++) {
        gg_extent grid = gg_chained_grid(spec, i, spec->shape);
        int caption = gg_caption_of(figure, i) ? gg_columns_of(gg_caption_of(figure, i)) : 0;
        boxes[i] = (gg_rect){.width = gg_max((int)grid.width, caption),
                             .height = (int)grid.height + is_captioned};
    }
    gg_point size = gg_place_chains(spec, (gg_rect){0}, (gg_point){(int)gap, 1}, boxes);
    layout->canvas = (gg_rect){0, 0, size.x, size.y};
    for (int i = 0; i < figure->count; i++)
        layout->slots[i] = gg_text_slot(spec, &figure->panels[i],
                                        (gg_point){boxes[i].x, boxes[i].y}, is_captioned);
    gg_find_joints(figure, layout->slots);
    return GG_OK;
}

/* In text output, each row of panels is only as tall as its tallest panel. */
gg_status gg_arrange_text(const gg_layout_spec *spec, gg_layout *layout, gg_report *report)
{
    const gg_figure *figure = spec->figure;
    if (spec->has_chains)
        return arrange_chained_text(spec, layout, report);
    int pitch = (int)fmin(gg_slot_columns(spec) + GG_TEXT_GAP, INT32_MAX / spec->columns);
    int in_row = figure->is_stacked ? figure->count : spec->columns;
    layout->canvas = (gg_rect){0, 0, spec->columns * pitch - GG_TEXT_GAP, 0};
    for (int first = 0; first < figure->count; first += in_row) {
        int past = gg_min(first + in_row, figure->count);
        int top = layout->canvas.height + (first > 0);
        if (top > INT32_MAX / 2)
            return refuse_text(report);
        bool is_captioned = false;
        for (int i = first; i < past; i++)
            is_captioned |= gg_caption_of(figure, i) != NULL;
        for (int i = first; i < past; i++) {
            layout->slots[i] = gg_text_slot(
                spec, &figure->panels[i], (gg_point){i % spec->columns * pitch, top}, is_captioned);
            layout->canvas.height = gg_max(layout->canvas.height,
                                           layout->slots[i].room.y + layout->slots[i].room.height);
        }
    }
    return GG_OK;
}
