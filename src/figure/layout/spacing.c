/* Chooses how many panels stand in a row, and measures the space around each. */
#include "figure/layout/trial.h"

#include <math.h>

static const double slot_gap = 1.8; /* a multiple of the type size */

const char *gg_caption_of(const gg_figure *figure, int index)
{
    return figure->has_captions ? figure->panels[index].style->title : NULL;
}

double gg_slot_columns(const gg_layout_spec *spec)
{
    double widest = spec->cells.width;
    for (int i = 0; i < spec->figure->count; i++)
        if (gg_caption_of(spec->figure, i))
            widest = fmax(widest, gg_columns_of(gg_caption_of(spec->figure, i)));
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
                    (canvas[1] - rows * gap * (gg_caption_of(spec->figure, 0) ? 2.4 : 1)) /
                        whole.height) *
               (0.9 + 0.1 * fullness);
    if (is_text && page->line_length > 0)
        return columns * (gg_slot_columns(spec) + GG_TEXT_GAP) - GG_TEXT_GAP <= page->line_length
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

gg_vector gg_pitch_at(const gg_layout_spec *spec, double scale)
{
    return (gg_vector){stretched(scale, spec->shape.x), stretched(scale, spec->shape.y)};
}

gg_extent gg_grid_extent(const gg_layout_spec *spec, double scale)
{
    gg_vector pitch = gg_pitch_at(spec, scale);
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

double gg_caption_width(const gg_layout_spec *spec, const gg_spacing *around)
{
    return floor((around->wrap_width + around->gap) / spec->columns - around->gap);
}

/* Two panels' rows must line up to share their names. */
bool gg_omits_rows(const gg_layout_spec *spec, int index)
{
    const gg_panel *panel = &spec->figure->panels[index];
    return index % spec->columns > 0 && !spec->fills_slots && !spec->has_chains &&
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
                             .omits_rows = gg_omits_rows(spec, i)};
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

gg_extent gg_chained_grid(const gg_layout_spec *spec, int index, gg_vector pitch)
{
    gg_vector size = gg_panel_size(&spec->figure->panels[index]);
    if (spec->fills_slots)
        size = (gg_vector){spec->cells.width / spec->shape.x, spec->cells.height / spec->shape.y};
    return (gg_extent){ceil(size.x * pitch.x - 1e-6), ceil(size.y * pitch.y - 1e-6)};
}

double gg_overhang_of(const gg_layout_spec *spec, const gg_spacing *around, int index)
{
    const gg_panel *panel = &spec->figure->panels[index];
    const char *caption = gg_caption_of(spec->figure, index);
    double size = around->type_size;
    double width = caption ? gg_columns_of(caption) * panel->style->character.x : 0;
    if (!gg_is_half_blocks(panel)) {
        gg_axes_spec axes = {.type_size = size, .pitch = around->pitch};
        width = gg_measure_title(panel->font, caption, size * GG_CAPTION_SIZE,
                                 gg_caption_width(spec, around))
                    .width;
        width = fmax(fmax(width, gg_measure_own_bar(panel, size).width),
                     fmin(gg_measure_labels(panel, axes).least_width, around->least_width));
    }
    return ceil(
        fmax(width - gg_chained_grid(spec, index, around->pitch).width - gg_spacing_width(around),
             0) /
        2);
}

/* The gaps between chained grids are all alike, so each is as wide as any needs to be. */
static gg_spacing with_joints(const gg_layout_spec *spec, gg_spacing around)
{
    double most = 0;
    double before = 0;
    if (!spec->has_chains)
        return around;
    around.joint = gg_joint_width(spec->figure, around.type_size);
    for (int i = 0; i < spec->figure->count; i++) {
        double overhang = gg_overhang_of(spec, &around, i);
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
    gg_spacing around = {type_size, wrap_width, .pitch = gg_pitch_at(spec, scale),
                         .gap = is_blocks ? figure->panels->style->character.y
                                          : 2 * round(type_size * slot_gap / 2)};
    double width = gg_caption_width(spec, &around);
    /* A terminal prints the title and legend itself, and has room only for captions. */
    if (is_blocks) {
        for (int i = 0; i < figure->count; i++)
            if (gg_caption_of(figure, i))
                around.caption.height = around.gap;
        return with_joints(spec, around);
    }
    for (int i = 0; i < figure->count; i++) {
        around.caption =
            larger(around.caption, gg_measure_title(figure->panels->font, gg_caption_of(figure, i),
                                                    type_size * GG_CAPTION_SIZE, width));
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

double gg_height_above_grid(const gg_spacing *around)
{
    return around->caption.height + around->labels.top + around->axes.top;
}

double gg_height_around_grid(const gg_spacing *around)
{
    return gg_height_above_grid(around) + around->axes.bottom + around->labels.bottom +
           around->bar.height;
}

double gg_spacing_height(const gg_layout_spec *spec, const gg_spacing *around)
{
    return ceil(around->title.height) + spec->rows * gg_height_around_grid(around) +
           (spec->rows - 1) * around->gap + ceil(around->legend.height);
}

double gg_slot_width(const gg_layout_spec *spec, const gg_trial_layout *trial)
{
    const gg_spacing *around = &trial->around;
    if (spec->has_chains)
        return trial->grid.width + gg_spacing_width(around);
    return fmax(trial->grid.width + gg_spacing_width(around),
                fmax(around->caption.width, fmax(around->least_width, around->bar.width)));
}

double gg_row_width(const gg_layout_spec *spec, const gg_trial_layout *trial)
{
    return trial->around.lead + spec->columns * (gg_slot_width(spec, trial) + trial->around.gap) -
           trial->around.gap;
}
