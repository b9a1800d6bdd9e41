/* Arranges panels in rows and columns. Chooses the number of columns, measures the space around
 * each panel, and positions the slots. */
#include "figure/layout/draft.h"

#include "base/limits.h"
#include "figure/board/board.h"

#include <math.h>

enum { TEXT_GAP = 3 };

/* These are multiples of the type size. */
static const double slot_gap = 1.8;
static const double caption_size = 0.8;

static const char *caption_of(const gg_figure *figure, int index)
{
    return figure->has_captions ? figure->panels[index].style->title : NULL;
}

static double slot_columns(const gg_layout_spec *spec)
{
    double widest = spec->cells.width;
    for (int i = 0; i < spec->figure->count; i++)
        if (caption_of(spec->figure, i))
            widest = fmax(widest, gg_columns_of(caption_of(spec->figure, i)));
    return widest;
}

/* Scores a number of columns; higher is better. On a canvas of fixed size, the best score gives the
 * largest cells. Text in a terminal prefers the fewest rows that fit the width. Otherwise the
 * figure should be about 1.6 times as wide as tall, but up to three panels prefer a single row. */
static double score_of(const gg_layout_spec *spec, int columns)
{
    const gg_page *page = spec->page;
    int count = spec->figure->count;
    int rows = (count + columns - 1) / columns;
    bool is_text = spec->figure->panels->style->medium == GG_MEDIUM_TEXT;
    gg_extent whole = {columns * spec->cells.width, rows * spec->cells.height * (is_text ? 2 : 1)};
    double fullness = (double)count / (columns * rows);
    const int *canvas = page->size[0] > 0 ? page->size : page->screen;
    double gap = gg_is_half_blocks(spec->figure->panels)
                     ? spec->figure->panels->style->character.y
                     : fmax(20, gg_max(canvas[0], canvas[1]) / 58.0);
    if (canvas[0] > 0 && !(page->size[0] == 0 && page->fills_screen))
        return fmin((canvas[0] - columns * gap) / whole.width,
                    (canvas[1] - rows * gap * (caption_of(spec->figure, 0) ? 2.4 : 1)) /
                        whole.height) *
               (0.9 + 0.1 * fullness);
    if (is_text && page->line_length > 0)
        return columns * (slot_columns(spec) + TEXT_GAP) - TEXT_GAP <= page->line_length
                   ? fullness - rows
                   : -count;
    double shape = whole.width / whole.height / 1.6;
    return count <= 3 && rows == 1 && (shape < 3.5 || is_text)
               ? 2
               : fmin(shape, 1 / shape) * fullness * fullness;
}

gg_layout_spec gg_make_layout_spec(const gg_figure *figure, const gg_page *page)
{
    gg_layout_spec spec = {figure, page,
                           .columns = page->columns ? gg_min(page->columns, figure->count) : 1};
    spec.fills_slots = gg_is_sheet(figure) && page->fit == GG_FIT_COVER;
    bool is_tall = figure->panels->has_tall_cells && page->cell_size == 0;
    spec.shape = page->shape.x > 0 ? page->shape : (gg_vector){1, is_tall ? 2 : 1};
    for (int i = 0; i < figure->count; i++) {
        gg_vector size = gg_panel_size(&figure->panels[i]);
        spec.cells = (gg_extent){fmax(spec.cells.width, size.x * spec.shape.x),
                                 fmax(spec.cells.height, size.y * spec.shape.y)};
    }
    spec.cells = (gg_extent){fmax(spec.cells.width, figure->least_cells.x * spec.shape.x),
                             fmax(spec.cells.height, figure->least_cells.y * spec.shape.y)};
    if (figure->is_stacked) {
        spec.columns = spec.rows = 1;
        return spec;
    }
    for (int columns = 2; columns <= figure->count && !page->columns; columns++)
        if (score_of(&spec, columns) > score_of(&spec, spec.columns))
            spec.columns = columns;
    spec.rows = (figure->count + spec.columns - 1) / spec.columns;
    gg_chain_rows(&spec);
    return spec;
}

/* Returns `scale * by`, the length of one side of a cell. If `scale` is a whole number, the length
 * is rounded down to whole pixels too, provided that this loses at most 4%. */
static double stretched(double scale, double by)
{
    double whole = floor(scale * by + 1e-9);
    return scale == floor(scale) && whole >= scale * by * 0.96 ? whole : scale * by;
}

static gg_vector pitch_at(const gg_layout_spec *spec, double scale)
{
    return (gg_vector){stretched(scale, spec->shape.x), stretched(scale, spec->shape.y)};
}

gg_extent gg_grid_extent(const gg_layout_spec *spec, double scale)
{
    gg_vector pitch = pitch_at(spec, scale);
    return (gg_extent){ceil(spec->cells.width / spec->shape.x * pitch.x - 1e-6),
                       ceil(spec->cells.height / spec->shape.y * pitch.y - 1e-6)};
}

static gg_extent larger(gg_extent a, gg_extent b)
{
    return (gg_extent){ceil(fmax(a.width, b.width)), ceil(fmax(a.height, b.height))};
}

static gg_sides wider(gg_sides a, gg_sides b)
{
    return (gg_sides){ceil(fmax(a.left, b.left)), ceil(fmax(a.top, b.top)),
                      ceil(fmax(a.right, b.right)), ceil(fmax(a.bottom, b.bottom))};
}

static double caption_width(const gg_layout_spec *spec, const gg_spacing *around)
{
    return floor((around->wrap_width + around->gap) / spec->columns - around->gap);
}

/* Whether a panel's rows are named by the panel to its left. Their rows must line up for that. */
static bool omits_rows(const gg_layout_spec *spec, int index)
{
    const gg_panel *panel = &spec->figure->panels[index];
    return index % spec->columns > 0 && !spec->fills_slots && !spec->most_in_row &&
           gg_have_same_rows(panel - 1, panel);
}

/* Where panels share their row names, only the first column of slots needs the room for them. */
static void measure_axes(const gg_layout_spec *spec, gg_spacing *around)
{
    bool shares_rows = false;
    double later_left = 0;
    for (int i = 0; i < spec->figure->count; i++) {
        gg_axes_spec axes = {.type_size = around->type_size,
                             .pitch = around->pitch,
                             .omits_rows = omits_rows(spec, i)};
        gg_sides sides = gg_measure_axes(&spec->figure->panels[i], axes);
        around->axes = wider(around->axes, sides);
        shares_rows |= axes.omits_rows;
        if (i % spec->columns > 0)
            later_left = fmax(later_left, ceil(sides.left));
    }
    around->lead = shares_rows ? around->axes.left - later_left : 0;
    around->axes.left -= around->lead;
}

double gg_spacing_width(const gg_spacing *around)
{
    return around->labels.left + around->axes.left + around->axes.right + around->labels.right;
}

/* The size in pixels of one grid in a figure with chains. */
static gg_extent chained_grid(const gg_layout_spec *spec, int index, gg_vector pitch)
{
    gg_vector size = gg_panel_size(&spec->figure->panels[index]);
    if (spec->fills_slots)
        size = (gg_vector){spec->cells.width / spec->shape.x, spec->cells.height / spec->shape.y};
    return (gg_extent){ceil(size.x * pitch.x - 1e-6), ceil(size.y * pitch.y - 1e-6)};
}

/* How far a chained panel's caption, bar or labels stick out on each side of it. */
static double overhang_of(const gg_layout_spec *spec, const gg_spacing *around, int index)
{
    const gg_panel *panel = &spec->figure->panels[index];
    const char *caption = caption_of(spec->figure, index);
    double size = around->type_size;
    double width = caption ? gg_columns_of(caption) * panel->style->character.x : 0;
    if (!gg_is_half_blocks(panel)) {
        gg_axes_spec axes = {.type_size = size, .pitch = around->pitch};
        width =
            gg_measure_title(panel->font, caption, size * caption_size, caption_width(spec, around))
                .width;
        width = fmax(fmax(width, gg_measure_own_bar(panel, size).width),
                     fmin(gg_measure_labels(panel, axes).least_width, around->least_width));
    }
    return ceil(
        fmax(width - chained_grid(spec, index, around->pitch).width - gg_spacing_width(around), 0) /
        2);
}

/* The gaps between chained grids are all alike, so each is as wide as any needs to be. */
static gg_spacing with_joints(const gg_layout_spec *spec, gg_spacing around)
{
    double most = 0;
    double before = 0;
    if (!spec->most_in_row)
        return around;
    around.joint = gg_joint_width(spec->figure, around.type_size);
    for (int i = 0; i < spec->figure->count; i++) {
        double overhang = overhang_of(spec, &around, i);
        around.joint = fmax(around.joint, i > 0 ? before + overhang : 0);
        most = fmax(most, overhang);
        before = overhang;
    }
    around.lead = (spec->columns - 1) * around.joint + 2 * most;
    return around;
}

gg_spacing gg_measure_spacing(const gg_layout_spec *spec, double type_size, double wrap_width,
                              double scale)
{
    const gg_figure *figure = spec->figure;
    bool is_blocks = gg_is_half_blocks(figure->panels);
    gg_spacing around = {type_size, wrap_width, .pitch = pitch_at(spec, scale),
                         .gap = is_blocks ? figure->panels->style->character.y
                                          : 2 * round(type_size * slot_gap / 2)};
    double width = caption_width(spec, &around);
    /* A terminal prints the title and legend itself, and has room only for captions. */
    if (is_blocks) {
        for (int i = 0; i < figure->count; i++)
            if (caption_of(figure, i))
                around.caption.height = around.gap;
        return with_joints(spec, around);
    }
    for (int i = 0; i < figure->count; i++) {
        around.caption =
            larger(around.caption, gg_measure_title(figure->panels->font, caption_of(figure, i),
                                                    type_size * caption_size, width));
        const gg_panel *panel = &figure->panels[i];
        gg_axes_spec axes = {.type_size = type_size, .pitch = around.pitch};
        gg_label_room labels = gg_measure_labels(panel, axes);
        around.labels = wider(around.labels, labels.sides);
        around.least_width = fmax(around.least_width, ceil(fmin(labels.least_width, width)));
        around.bar = larger(around.bar, gg_measure_own_bar(panel, type_size));
    }
    measure_axes(spec, &around);
    around.title = gg_measure_title(figure->panels->font, figure->title, type_size, wrap_width);
    around.legend = gg_measure_legend(&figure->legend, type_size, wrap_width);
    return with_joints(spec, around);
}

static double height_above_grid(const gg_spacing *around)
{
    return around->caption.height + around->labels.top + around->axes.top;
}

static double height_around_grid(const gg_spacing *around)
{
    return height_above_grid(around) + around->axes.bottom + around->labels.bottom +
           around->bar.height;
}

double gg_spacing_height(const gg_layout_spec *spec, const gg_spacing *around)
{
    return ceil(around->title.height) + spec->rows * height_around_grid(around) +
           (spec->rows - 1) * around->gap + ceil(around->legend.height);
}

static double slot_width(const gg_layout_spec *spec, const gg_draft *draft)
{
    const gg_spacing *around = &draft->around;
    if (spec->most_in_row)
        return draft->grid.width + gg_spacing_width(around);
    return fmax(draft->grid.width + gg_spacing_width(around),
                fmax(around->caption.width, fmax(around->least_width, around->bar.width)));
}

double gg_row_width(const gg_layout_spec *spec, const gg_draft *draft)
{
    return draft->around.lead + spec->columns * (slot_width(spec, draft) + draft->around.gap) -
           draft->around.gap;
}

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

static gg_slot fill_slot(const gg_layout_spec *spec, const gg_draft *draft, const gg_panel *panel,
                         gg_rect box, gg_rect bounds)
{
    const gg_spacing *around = &draft->around;
    gg_vector size = gg_panel_size(panel);
    double scale = spec->fills_slots ? fmax(draft->grid.width / (size.x * spec->shape.x),
                                            draft->grid.height / (size.y * spec->shape.y))
                                     : draft->scale;
    gg_vector pitch = pitch_at(spec, scale);
    gg_viewport viewport = {.bounds = bounds,
                            .window = panel->window,
                            .scale = scale,
                            .pitch = pitch,
                            .is_flipped = panel->style->flips,
                            .tiling = panel->result->tiling,
                            .edges = panel->table.edges};
    gg_rect *window = &viewport.window;
    gg_rect area = {.width = (int)gg_clamp(ceil(size.x * pitch.x - 1e-6), 1, draft->grid.width),
                    .height = (int)gg_clamp(ceil(size.y * pitch.y - 1e-6), 1, draft->grid.height)};
    /* Maps and tables are aligned at the top, so that their rows line up. Snowflakes are
     * centred. */
    double below = panel->result->terrain.tiles ? 0 : (draft->grid.height - area.height) / 2;
    double width =
        spec->figure->is_stacked && panel->result->terrain.tiles ? draft->grid.width : area.width;
    area.x = box.x + (int)((box.width - width - gg_spacing_width(around)) / 2 +
                           around->labels.left + around->axes.left);
    area.y = box.y + (int)(height_above_grid(around) + below);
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
    viewport.clip = shows_all || viewport.tiling != GG_SQUARES ? bounds : area;

    double grid_middle = area.x + width / 2;
    double box_middle = box.x + box.width / 2.0;
    int below_caption = box.y + (int)around->caption.height;
    int room_height = box.height - (int)around->caption.height - (int)around->bar.height;
    gg_sides axes = around->axes;
    return (gg_slot){.viewport = viewport,
                     .caption = {around->caption.width <= width ? grid_middle : box_middle, box.y,
                                 caption_width(spec, around),
                                 around->caption.height > 0 ? around->type_size * caption_size : 0},
                     .bar = {around->bar.width <= width ? grid_middle : box_middle,
                             below_caption + room_height, width,
                             around->bar.height > 0 ? around->type_size : 0},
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

/* An operator stands midway between its grids, or their axes. */
static void find_joints(const gg_figure *figure, gg_slot *slots)
{
    for (int i = 0; i + 1 < figure->count; i++) {
        const gg_panel *next = &figure->panels[i + 1];
        bool has_axes = (next->has_axes || next->y_axis.title) && slots[i + 1].with_axes.width > 0;
        gg_rect left = slots[i].viewport.area;
        gg_rect right = has_axes ? slots[i + 1].with_axes : slots[i + 1].viewport.area;
        int height = left.height - (next->style->medium >= GG_MEDIUM_BLOCKS);
        slots[i].joint = (gg_vector){(left.x + left.width + right.x) / 2.0, left.y + height / 2.0};
    }
}

static void arrange_chains(const gg_layout_spec *spec, const gg_draft *draft, int top,
                           gg_layout *layout)
{
    const gg_figure *figure = spec->figure;
    const gg_spacing *around = &draft->around;
    gg_vector pitch = pitch_at(spec, draft->scale);
    gg_rect boxes[GG_MAX_PANELS];
    for (int i = 0; i < figure->count; i++) {
        gg_extent grid = spec->fills_slots ? draft->grid : chained_grid(spec, i, pitch);
        boxes[i] = (gg_rect){.width = (int)(grid.width + gg_spacing_width(around)),
                             .height = (int)(grid.height + height_around_grid(around))};
    }
    gg_place_chains(spec, (gg_rect){0, top, layout->canvas.width, 0},
                    (gg_point){(int)(around->gap + around->joint), (int)around->gap}, boxes);
    for (int i = 0; i < figure->count; i++) {
        gg_draft alone = *draft;
        alone.grid = spec->fills_slots ? draft->grid : chained_grid(spec, i, pitch);
        gg_rect bounds = gg_rect_expand(boxes[i], (int)around->gap / 2);
        int overhang = (int)overhang_of(spec, around, i);
        bounds =
            (gg_rect){bounds.x - overhang, bounds.y, bounds.width + 2 * overhang, bounds.height};
        layout->slots[i] = fill_slot(spec, &alone, &figure->panels[i], boxes[i],
                                     gg_rect_intersect(bounds, layout->canvas));
    }
    find_joints(figure, layout->slots);
}

void gg_arrange(const gg_layout_spec *spec, const gg_draft *draft, gg_layout *layout)
{
    const gg_figure *figure = spec->figure;
    const gg_spacing *around = &draft->around;
    double top = floor(
        (draft->canvas.height - gg_spacing_height(spec, around) - spec->rows * draft->grid.height) /
        2);
    gg_rect first = {(int)((draft->canvas.width - gg_row_width(spec, draft)) / 2 + around->lead),
                     (int)(top + ceil(around->title.height)), (int)slot_width(spec, draft),
                     (int)(height_around_grid(around) + draft->grid.height)};
    int gap = (int)around->gap;
    layout->canvas = (gg_rect){0, 0, (int)draft->canvas.width, (int)draft->canvas.height};
    layout->kept->box = first;
    if (spec->most_in_row)
        arrange_chains(spec, draft, first.y, layout);
    for (int i = 0; i < figure->count && !spec->most_in_row; i++) {
        gg_rect box = first;
        box.x += i % spec->columns * (box.width + gap);
        box.y += i / spec->columns % spec->rows * (box.height + gap);
        int lead = i % spec->columns == 0 ? (int)around->lead : 0;
        gg_rect bounds =
            gg_is_sheet(figure)
                ? gg_rect_intersect(extend_left(gg_rect_expand(box, gap / 2), lead), layout->canvas)
                : layout->canvas;
        gg_slot *slot = &layout->slots[i];
        *slot = fill_slot(spec, draft, &figure->panels[i], box, bounds);
        slot->with_axes = extend_left(slot->with_axes, lead);
        slot->omits_rows = omits_rows(spec, i);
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

static gg_slot text_slot(const gg_layout_spec *spec, const gg_panel *panel, gg_point corner,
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
    double gap = TEXT_GAP + gg_joint_width(figure, 0);
    if (fmax(spec->cells.width * spec->columns, spec->cells.height * spec->rows) > INT32_MAX / 4.0)
        return refuse_text(report);
    for (int i = 0; i < figure->count; i++)
        is_captioned |= caption_of(figure, i) != NULL;
    for (int i = 0; i < figure->count; i++) {
        gg_extent grid = chained_grid(spec, i, spec->shape);
        int caption = caption_of(figure, i) ? gg_columns_of(caption_of(figure, i)) : 0;
        boxes[i] = (gg_rect){.width = gg_max((int)grid.width, caption),
                             .height = (int)grid.height + is_captioned};
    }
    gg_point size = gg_place_chains(spec, (gg_rect){0}, (gg_point){(int)gap, 1}, boxes);
    layout->canvas = (gg_rect){0, 0, size.x, size.y};
    for (int i = 0; i < figure->count; i++)
        layout->slots[i] =
            text_slot(spec, &figure->panels[i], (gg_point){boxes[i].x, boxes[i].y}, is_captioned);
    find_joints(figure, layout->slots);
    return GG_OK;
}

/* In text output, each row of panels is only as tall as its tallest panel. */
gg_status gg_arrange_text(const gg_layout_spec *spec, gg_layout *layout, gg_report *report)
{
    const gg_figure *figure = spec->figure;
    if (spec->most_in_row)
        return arrange_chained_text(spec, layout, report);
    int pitch = (int)fmin(slot_columns(spec) + TEXT_GAP, INT32_MAX / spec->columns);
    int in_row = figure->is_stacked ? figure->count : spec->columns;
    layout->canvas = (gg_rect){0, 0, spec->columns * pitch - TEXT_GAP, 0};
    for (int first = 0; first < figure->count; first += in_row) {
        int past = gg_min(first + in_row, figure->count);
        int top = layout->canvas.height + (first > 0);
        if (top > INT32_MAX / 2)
            return refuse_text(report);
        bool is_captioned = false;
        for (int i = first; i < past; i++)
            is_captioned |= caption_of(figure, i) != NULL;
        for (int i = first; i < past; i++) {
            layout->slots[i] = text_slot(spec, &figure->panels[i],
                                         (gg_point){i % spec->columns * pitch, top}, is_captioned);
            layout->canvas.height = gg_max(layout->canvas.height,
                                           layout->slots[i].room.y + layout->slots[i].room.height);
        }
    }
    return GG_OK;
}

gg_slot gg_slot_for(const gg_figure *figure, const gg_panel *frame_panel)
{
    const gg_arrangement *kept = figure->layout.kept;
    if (frame_panel->style->medium == GG_MEDIUM_TEXT)
        return text_slot(&kept->spec, frame_panel, (gg_point){0, 0},
                         figure->layout.slots->room.y > 0);
    return fill_slot(&kept->spec, &kept->draft, frame_panel, kept->box, figure->layout.canvas);
}
