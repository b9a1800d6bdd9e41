/* Positions each panel of a picture, with its caption, its axes and its bar. */
#include "figure/layout/trial.h"

#include "base/limits.h"
#include "figure/board/board.h"

/* Centres the grid along one axis, in the `pixels` pixels from `start`. Removes cells that are
 * entirely cut off from `first` and `count`. Returns the pixel at which the first remaining cell
 * starts. */
static int centre_cells(int *first, int *count, double scale, int start, int pixels)
{
    double hidden = fmax(0, floor((*count * scale - pixels) / 2));
    int dropped = (int)(hidden / scale);
    *first += dropped;
    *count -= 2 * dropped;
    return start - (int)(hidden - dropped * scale);
}

static gg_slot fill_slot(const gg_layout_spec *spec, const gg_trial_layout *trial,
                         const gg_panel *panel, gg_rect box, gg_rect bounds)
{
    const gg_spacing *around = &trial->around;
    gg_vector size = gg_panel_size(panel);
    double scale = spec->fills_slots ? fmax(trial->grid.width / (size.x * spec->shape.x),
                                            trial->grid.height / (size.y * spec->shape.y))
                                     : trial->scale;
    gg_vector pitch = gg_pitch_at(spec, scale);
    gg_viewport viewport = {.bounds = bounds,
                            .window = panel->window,
                            .scale = scale,
                            .pitch = pitch,
                            .is_flipped = panel->style->flips,
                            .tiling = panel->result->tiling,
                            .edges = panel->table.edges};
    gg_rect *window = &viewport.window;
    gg_rect area = {.width = (int)gg_clamp(ceil(size.x * pitch.x - 1e-6), 1, trial->grid.width),
                    .height = (int)gg_clamp(ceil(size.y * pitch.y - 1e-6), 1, trial->grid.height)};
    /* Maps and tables are aligned at the top, so that their rows line up. Snowflakes are
     * centred. */
    double below = panel->result->terrain.tiles ? 0 : (trial->grid.height - area.height) / 2;
    double width =
        spec->figure->is_stacked && panel->result->terrain.tiles ? trial->grid.width : area.width;
    area.x = box.x + (int)((box.width - width - gg_spacing_width(around)) / 2 +
                           around->labels.left + around->axes.left);
    area.y = box.y + (int)(gg_height_above_grid(around) + below);
    viewport.area = area;
    if (panel->table.edges || viewport.tiling != GG_SQUARES) {
        gg_vector lead = panel->table.edges ? panel->table.headers : gg_centring_shift(panel);
        viewport.origin =
            (gg_point){area.x + (int)(lead.x * pitch.x), area.y + (int)(lead.y * pitch.y)};
    } else {
        viewport.origin.x = centre_cells(&window->x, &window->width, pitch.x, area.x, area.width);
        viewport.origin.y = centre_cells(&window->y, &window->height, pitch.y, area.y, area.height);
    }
    bool shows_all = spec->page->fit != GG_FIT_COVER &&
                     gg_rect_area(*window) == gg_rect_area(panel->result->grid.bounds);
    /* The lines around hexagons lie across their sides, and so stick out a little. */
    int spare = viewport.tiling == GG_SQUARES ? 0 : (int)ceil(scale / 50);
    viewport.clip = shows_all ? bounds : gg_rect_intersect(gg_rect_expand(area, spare), bounds);

    double grid_middle = area.x + width / 2;
    double box_middle = box.x + box.width / 2.0;
    int below_caption = box.y + (int)around->caption.height;
    int room_height = box.height - (int)around->caption.height - (int)around->bar.height;
    gg_sides axes = around->axes;
    return (gg_slot){
        .viewport = viewport,
        .caption = {around->caption.width <= width ? grid_middle : box_middle, box.y,
                    gg_caption_width(spec, around),
                    around->caption.height > 0 ? around->type_size * GG_CAPTION_SIZE : 0},
        .bar = {around->bar.width <= width ? grid_middle : box_middle, below_caption + room_height,
                width, around->bar.height > 0 ? around->type_size : 0},
        .room = {bounds.x, below_caption, bounds.width, room_height},
        .with_axes = {area.x - (int)axes.left, area.y - (int)axes.top,
                      area.width + (int)(axes.left + axes.right),
                      area.height + (int)(axes.top + axes.bottom)}};
}

static gg_rect extend_left(gg_rect rect, int pixels)
{
    rect.x -= pixels;
    rect.width += pixels;
    return rect;
}

static void arrange_chains(const gg_layout_spec *spec, const gg_trial_layout *trial, int top,
                           gg_layout *layout)
{
    const gg_figure *figure = spec->figure;
    const gg_spacing *around = &trial->around;
    gg_vector pitch = gg_pitch_at(spec, trial->scale);
    gg_rect boxes[GG_MAX_PANELS];
    for (int i = 0; i < figure->count; i++) {
        gg_extent grid = spec->fills_slots ? trial->grid : gg_chained_grid(spec, i, pitch);
        boxes[i] = (gg_rect){.width = (int)(grid.width + gg_spacing_width(around)),
                             .height = (int)(grid.height + gg_height_around_grid(around))};
    }
    gg_place_chains(spec, (gg_rect){0, top, layout->canvas.width, 0},
                    (gg_point){(int)(around->gap + around->joint), (int)around->gap}, boxes);
    for (int i = 0; i < figure->count; i++) {
        gg_trial_layout alone = *trial;
        alone.grid = spec->fills_slots ? trial->grid : gg_chained_grid(spec, i, pitch);
        gg_rect bounds = gg_rect_expand(boxes[i], (int)around->gap / 2);
        int overhang = (int)gg_overhang_of(spec, around, i);
        bounds =
            (gg_rect){bounds.x - overhang, bounds.y, bounds.width + 2 * overhang, bounds.height};
        layout->slots[i] = fill_slot(spec, &alone, &figure->panels[i], boxes[i],
                                     gg_rect_intersect(bounds, layout->canvas));
    }
    gg_find_joints(figure, layout->slots);
}

void gg_arrange(const gg_layout_spec *spec, const gg_trial_layout *trial, gg_layout *layout)
{
    const gg_figure *figure = spec->figure;
    const gg_spacing *around = &trial->around;
    double top = floor(
        (trial->canvas.height - gg_spacing_height(spec, around) - spec->rows * trial->grid.height) /
        2);
    gg_rect first = {(int)((trial->canvas.width - gg_row_width(spec, trial)) / 2 + around->lead),
                     (int)(top + ceil(around->title.height)), (int)gg_slot_width(spec, trial),
                     (int)(gg_height_around_grid(around) + trial->grid.height)};
    int gap = (int)around->gap;
    layout->canvas = (gg_rect){0, 0, (int)trial->canvas.width, (int)trial->canvas.height};
    layout->kept->box = first;
    if (spec->has_chains)
        arrange_chains(spec, trial, first.y, layout);
    for (int i = 0; i < figure->count && !spec->has_chains; i++) {
        gg_rect box = first;
        box.x += i % spec->columns * (box.width + gap);
        box.y += i / spec->columns % spec->rows * (box.height + gap);
        int lead = i % spec->columns == 0 ? (int)around->lead : 0;
        gg_rect bounds =
            gg_is_sheet(figure)
                ? gg_rect_intersect(extend_left(gg_rect_expand(box, gap / 2), lead), layout->canvas)
                : layout->canvas;
        gg_slot *slot = &layout->slots[i];
        *slot = fill_slot(spec, trial, &figure->panels[i], box, bounds);
        slot->with_axes = extend_left(slot->with_axes, lead);
        slot->omits_rows = gg_omits_rows(spec, i);
    }
    double middle = layout->canvas.width / 2.0;
    double size = layout->type_size = around->type_size;
    layout->title =
        (gg_text_box){middle, top, around->wrap_width, around->title.height > 0 ? size : 0};
    layout->legend = (gg_text_box){middle, first.y + spec->rows * (first.height + gap) - gap,
                                   around->wrap_width, around->legend.height > 0 ? size : 0};
    bool has_axes = around->lead + around->axes.left + around->axes.top + around->axes.bottom > 0;
    layout->axes = (gg_axes_spec){.type_size = has_axes ? size : 0, .pitch = around->pitch};
}

gg_slot gg_slot_for(const gg_figure *figure, const gg_panel *frame_panel)
{
    const gg_arrangement *kept = figure->layout.kept;
    if (frame_panel->style->medium == GG_MEDIUM_TEXT)
        return gg_text_slot(&kept->spec, frame_panel, (gg_point){0, 0},
                            figure->layout.slots->room.y > 0);
    return fill_slot(&kept->spec, &kept->trial, frame_panel, kept->box, figure->layout.canvas);
}
