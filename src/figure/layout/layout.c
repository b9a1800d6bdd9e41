#include "figure/layout/trial.h"

#include "base/limits.h"
#include "figure/table/table.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

enum {
    DEFAULT_SIDE = 1200,
    DEFAULT_SHEET_SIDE = 1600,
    DEFAULT_SMOOTH_SIDE = 1068, /* about DEFAULT_SIDE once the margins are added */
    MAX_DEFAULT_CELL = 48,
    LARGEST_BLOCK_CELL = 9,
    DEFAULT_TYPE = 11,
    TABLE_TYPE = 12,
    SMALLEST_TYPE = 5,
    LEAST_CAPTION_WRAP = 20,
    /* In type sizes. A small picture is widened up to this width before its title or legend
     * wraps. */
    LEAST_WRAP = 40,
};

/* The default margin of a smooth picture, as a fraction of the longer side. The usual half a cell
 * would mean nothing in a picture that shows no cells. */
static const double smooth_margin = 0.0625;

static double text_width(const gg_spacing *around)
{
    return ceil(fmax(around->title.width, around->legend.width));
}

/* The type size that the layout tries to keep: --font-size, or else the least size that is legible
 * in print. Returns 0 if neither applies. */
static double wanted_type(const gg_page *page)
{
    return page->type_size > 0 ? page->type_size : ceil(page->least_capital / GG_AXIS_SIZE);
}

static double type_size_for(const gg_page *page, gg_extent picture)
{
    if (page->type_size > 0)
        return page->type_size;
    double longer = fmax(picture.width, picture.height);
    double shorter = fmin(picture.width, picture.height);
    return fmax(fmax(DEFAULT_TYPE, wanted_type(page)), round(fmin(longer / 105, shorter / 12)));
}

/* The size of all the grids together, in units of a cell's narrower side. */
static gg_extent all_cells(const gg_layout_spec *spec)
{
    return (gg_extent){spec->cells.width * spec->columns, spec->cells.height * spec->rows};
}

static double longer_side(const gg_layout_spec *spec)
{
    return fmax(all_cells(spec).width, all_cells(spec).height);
}

/* The default margin around the grid, in cells. Returns 0 if --margin was given. */
static double margin_in_cells(const gg_layout_spec *spec)
{
    const gg_panel *first = spec->figure->panels;
    if (first->bleeds || spec->page->fit == GG_FIT_COVER || gg_is_half_blocks(first) ||
        gg_is_sheet(spec->figure) || spec->page->margin != GG_UNSET)
        return 0;
    return first->is_smooth ? smooth_margin * longer_side(spec) : 0.5;
}

static double margin_in_pixels(const gg_layout_spec *spec, const gg_spacing *around)
{
    if (spec->page->margin != GG_UNSET)
        return spec->page->margin;
    bool is_alone = gg_spacing_height(spec, around) <= 0 && spec->columns == 1;
    return is_alone || gg_is_half_blocks(spec->figure->panels) ? 0 : round(around->type_size * 1.2);
}

static void fit_canvas(const gg_layout_spec *spec, gg_trial_layout *trial)
{
    const gg_spacing *around = &trial->around;
    double margin =
        fmax(margin_in_pixels(spec, around), floor(trial->scale * margin_in_cells(spec)));
    trial->canvas.width = fmax(gg_row_width(spec, trial), text_width(around)) + 2 * margin;
    trial->canvas.height =
        gg_spacing_height(spec, around) + spec->rows * trial->grid.height + 2 * margin;
}

static gg_trial_layout draft_at_scale(const gg_layout_spec *spec, double scale)
{
    gg_trial_layout trial = {.scale = scale, .grid = gg_grid_extent(spec, scale)};
    double type_size = type_size_for(
        spec->page, (gg_extent){trial.grid.width * spec->columns, trial.grid.height * spec->rows});
    double least = gg_max(LEAST_WRAP, LEAST_CAPTION_WRAP * spec->columns) * type_size;
    trial.around =
        gg_measure_spacing(spec, type_size, fmax(trial.grid.width * spec->columns, least), scale);
    fit_canvas(spec, &trial);
    return trial;
}

/* Finds the largest type size at which the annotations fit the width and take at most 45% of the
 * height. At exactly the requested type size, they may take 85%. If no size fits, the annotations
 * are left out. */
static gg_spacing spacing_for_canvas(const gg_layout_spec *spec, gg_extent canvas, double scale)
{
    int wanted = (int)wanted_type(spec->page);
    int size = gg_max((int)type_size_for(spec->page, canvas), SMALLEST_TYPE);
    for (; size >= SMALLEST_TYPE; size = gg_max(size - 1 - size / 16, size > wanted ? wanted : 0)) {
        gg_spacing around = gg_measure_spacing(spec, size, canvas.width, scale);
        double margins = 2 * margin_in_pixels(spec, &around);
        around = gg_measure_spacing(spec, size, canvas.width - margins, scale);
        double height = gg_spacing_height(spec, &around);
        double slot =
            fmax(1.5 * gg_spacing_width(&around), fmax(around.caption.width, around.bar.width));
        double width = fmax(text_width(&around),
                            around.lead + spec->columns * (slot + around.gap) - around.gap);
        bool fits = height <= (canvas.height - margins) * (size == wanted ? 0.85 : 0.45) &&
                    width <= around.wrap_width;
        if (fits || height == 0 || gg_is_half_blocks(spec->figure->panels))
            return around;
    }
    return (gg_spacing){.type_size = SMALLEST_TYPE, .is_left_out = true};
}

/* Rounds the cell size down to whole pixels, unless that shrinks the grid by over 15%. A terminal
 * accepts any such loss. Smooth pictures and cells under a pixel are never rounded. */
static double whole_if_close(const gg_layout_spec *spec, double scale)
{
    bool is_close = floor(scale) >= scale * 0.85 || spec->page->screen[0] > 0;
    return !spec->figure->panels->is_smooth && scale >= 1 && is_close ? floor(scale) : scale;
}

/* `expected` is the scale that the axes and the labels allow for. */
static gg_status try_in_canvas(const gg_layout_spec *spec, gg_extent canvas, double expected,
                               gg_trial_layout *trial, gg_report *report)
{
    *trial =
        (gg_trial_layout){.around = spacing_for_canvas(spec, canvas, expected), .canvas = canvas};
    gg_extent cells = all_cells(spec);
    gg_extent spare = {canvas.width - trial->around.lead -
                           spec->columns * (gg_spacing_width(&trial->around) + trial->around.gap) +
                           trial->around.gap,
                       canvas.height - gg_spacing_height(spec, &trial->around)};
    double margins = 2 * margin_in_pixels(spec, &trial->around);
    gg_extent room = {spare.width - margins, spare.height - margins};
    gg_extent least = spec->page->margin == GG_UNSET ? room : spare;
    if (least.width < spec->columns || least.height < spec->rows)
        return GG_FAIL(report, GG_BAD_USAGE, GG_AT_OPTION("size cell-size"),
                       "a picture of %dx%d px has no room for %d panels; make it larger",
                       (int)canvas.width, (int)canvas.height, spec->figure->count);
    if (room.width < spec->columns || room.height < spec->rows)
        return GG_FAIL(report, GG_BAD_USAGE, GG_AT_OPTION("margin"),
                       "--margin leaves no room in a picture of %dx%d px; %d px would fit",
                       (int)canvas.width, (int)canvas.height,
                       (int)(fmin(spare.width - spec->columns, spare.height - spec->rows) / 2));

    if (spec->page->fit == GG_FIT_COVER) {
        trial->scale = fmax(room.width / cells.width, room.height / cells.height);
    } else {
        double extra = 2 * margin_in_cells(spec);
        double scale =
            fmin(fmin(room.width / cells.width, spare.width / (cells.width + extra)),
                 fmin(room.height / cells.height, spare.height / (cells.height + extra)));
        trial->scale = whole_if_close(spec, scale);
    }
    gg_extent whole = gg_grid_extent(spec, trial->scale);
    trial->grid = (gg_extent){fmin(floor(room.width / spec->columns), whole.width),
                              fmin(floor(room.height / spec->rows), whole.height)};
    trial->grid = (gg_extent){fmax(trial->grid.width, 1), fmax(trial->grid.height, 1)};
    return GG_OK;
}

/* The room for names and labels depends on the scale, and the scale on that room. So the layout
 * starts from the largest scale, and is made again until the scale is what it allowed for. */
static gg_status draft_in_canvas(const gg_layout_spec *spec, gg_extent canvas,
                                 gg_trial_layout *trial, gg_report *report)
{
    enum { MOST_TRIES = 5 };
    double expected =
        fmin(canvas.width / all_cells(spec).width, canvas.height / all_cells(spec).height);
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        GG_TRY(try_in_canvas(spec, canvas, expected, trial, report));
        if (trial->scale >= expected || gg_spacing_width(&trial->around) + trial->around.lead == 0)
            break;
        expected = trial->scale * (tries > 1 ? 0.98 : 1);
    }
    return GG_OK;
}

static double default_cell_size(const gg_layout_spec *spec)
{
    const gg_panel *first = spec->figure->panels;
    if (spec->page->cell_size > 0)
        return spec->page->cell_size;
    /* A table's rows are as high as its text needs. */
    for (const gg_panel *panel = first; panel < first + spec->figure->count; panel++)
        if (panel->table.capital > 0 && gg_is_half_blocks(panel))
            return GG_HALF_BLOCK_ROW * panel->style->character.x;
        else if (panel->table.capital > 0)
            return ceil(fmax(spec->page->type_size > 0 ? 0 : TABLE_TYPE, wanted_type(spec->page)) /
                        panel->table.capital);
    if (gg_is_half_blocks(first))
        return LARGEST_BLOCK_CELL * first->style->character.x;
    double lone_side = first->is_smooth ? DEFAULT_SMOOTH_SIDE : DEFAULT_SIDE;
    double size = (gg_is_sheet(spec->figure) ? DEFAULT_SHEET_SIDE : lone_side) / longer_side(spec);
    return first->is_smooth ? size
                            : gg_clamp(floor(size), 1, ceil(MAX_DEFAULT_CELL / spec->shape.y));
}

/* Drafts a picture for a terminal. A --size is scaled to fit the screen, and keeps its proportions.
 * Without --size, the canvas is only as large as the figure needs. */
static gg_status draft_on_screen(const gg_layout_spec *spec, gg_trial_layout *trial,
                                 gg_report *report)
{
    const gg_page *page = spec->page;
    gg_extent screen = {page->screen[0], page->screen[1]};
    if (page->size[0] > 0) {
        double shrink = fmin(screen.width / page->size[0], screen.height / page->size[1]);
        shrink = page->fills_screen ? shrink : fmin(shrink, 1);
        gg_extent canvas = {fmax(round(page->size[0] * shrink), 1),
                            fmax(round(page->size[1] * shrink), 1)};
        return draft_in_canvas(spec, canvas, trial, report);
    }
    *trial = draft_at_scale(spec, default_cell_size(spec));
    bool stretches = page->fills_screen && page->cell_size == 0;
    if (stretches || trial->canvas.width > screen.width || trial->canvas.height > screen.height) {
        /* The type size depends on the size of the canvas. A screen with no set height would count
         * as a huge canvas, so limit the height. */
        double shape = fmax(1, all_cells(spec).height / all_cells(spec).width);
        screen.height = fmin(screen.height, ceil(screen.width * shape * 2));
        GG_TRY(draft_in_canvas(spec, screen, trial, report));
        fit_canvas(spec, trial);
    }
    trial->canvas.width =
        page->fills_screen ? screen.width : fmin(trial->canvas.width, screen.width);
    return GG_OK;
}

static gg_status make_draft(const gg_layout_spec *spec, gg_trial_layout *trial, gg_report *report)
{
    const gg_page *page = spec->page;
    if (page->screen[0] > 0)
        return draft_on_screen(spec, trial, report);
    if (page->size[0] > 0)
        return draft_in_canvas(spec, (gg_extent){page->size[0], page->size[1]}, trial, report);
    *trial = draft_at_scale(spec, default_cell_size(spec));
    return GG_OK;
}

gg_status gg_check_picture_size(double width, double height, int frames, double scale,
                                gg_report *report)
{
    double pixels = width * height * frames;
    if (fmax(width, height) <= GG_MAX_PICTURE_SIDE && pixels <= (double)GG_MAX_PIXELS)
        return GG_OK;
    double shrink =
        fmin(GG_MAX_PICTURE_SIDE / fmax(width, height), sqrt((double)GG_MAX_PIXELS / pixels));
    char advice[80] = "";
    if (scale * shrink >= 1)
        gg_append(advice, sizeof advice, "--cell-size %d or ", (int)(scale * shrink));
    gg_append(advice, sizeof advice, "--size %dx%d", gg_max((int)(width * shrink), 1),
              gg_max((int)(height * shrink), 1));
    return GG_FAIL(report, GG_TOO_LARGE, GG_AT_OPTION("size cell-size"),
                   "a picture of %" PRId64 "x%" PRId64
                   " px is past the limit of %d px a side and %" PRId64 " px%s; %s would fit",
                   (int64_t)width, (int64_t)height, GG_MAX_PICTURE_SIDE, GG_MAX_PIXELS,
                   frames > 1 ? " in all its frames" : " in all", advice);
}

static bool drop_unseen_entries(gg_legend *legend, double scale)
{
    int count = legend->count;
    legend->count = 0;
    for (int i = 0; i < count; i++)
        if (scale >= legend->entries[i].least_scale)
            legend->entries[legend->count++] = legend->entries[i];
    return legend->count < count;
}

/* For a --size that gives only a width: sets the page's height to what the figure needs at that
 * width. */
static gg_status find_height(gg_figure *figure, gg_page *page, gg_report *report)
{
    const int *backdrop = figure->panels->backdrop;
    gg_page open = *page;
    open.size[0] = open.screen[0] = 0;
    open.fit = GG_FIT_CONTAIN;
    gg_layout_spec spec = gg_make_layout_spec(figure, &open);
    gg_extent cells = backdrop[0] > 0
                          ? (gg_extent){backdrop[0] * spec.columns, backdrop[1] * spec.rows}
                          : all_cells(&spec);
    gg_trial_layout trial = {
        .canvas = {page->size[0], round(page->size[0] * cells.height / cells.width)}};
    page->columns = spec.columns;
    if (backdrop[0] == 0) {
        page->type_size = open.type_size = (int)type_size_for(page, trial.canvas);
        for (bool again = true; again; again = drop_unseen_entries(&figure->legend, trial.scale)) {
            GG_TRY(draft_in_canvas(&spec, (gg_extent){page->size[0], GG_LARGEST_OPTION}, &trial,
                                   report));
            page->type_size = (int)trial.around.type_size;
        }
        /* Give the top and bottom the same margin as the sides. With less, the height would limit
         * the scale, and the figure would not fill the width. */
        double margin = fmax(margin_in_pixels(&spec, &trial.around),
                             ceil(trial.scale * margin_in_cells(&spec)));
        trial.canvas.height =
            gg_spacing_height(&spec, &trial.around) + spec.rows * trial.grid.height + 2 * margin;
    }
    page->size[1] = (int)gg_clamp(trial.canvas.height, 1, GG_LARGEST_OPTION);
    return GG_OK;
}

void gg_note_omissions(const gg_figure *figure, gg_report *report)
{
    const gg_page *page = figure->panels->page;
    const gg_layout_spec *spec = &figure->layout.kept->spec;
    const gg_trial_layout *trial = &figure->layout.kept->trial;
    if (figure->panels->style->medium == GG_MEDIUM_TEXT)
        return;
    if (trial->around.is_left_out)
        gg_note(report, GG_AT_OPTION("size cell-size"),
                "the picture is too small for its title, axes or legend, which are left out");
    bool has_words = gg_spacing_height(spec, &trial->around) > (spec->rows - 1) * trial->around.gap;
    if (has_words && trial->around.type_size < wanted_type(page) && page->screen[0] == 0)
        gg_note(report, GG_AT_OPTION("font-size size"),
                "the lettering is smaller than %s, so that it fits",
                page->type_size ? "--font-size" : "7 pt");
    for (const gg_panel *panel = figure->panels; panel < figure->panels + figure->count; panel++) {
        if (panel->style->gridlines == true && trial->scale < GG_LEAST_GRIDLINE_SCALE)
            gg_note(report, GG_AT_OPTION("gridlines"),
                    "gridlines need cells of %d px or more, and are left out",
                    GG_LEAST_GRIDLINE_SCALE);
        gg_axes_spec axes = figure->layout.axes;
        if (axes.type_size > 0 &&
            gg_drops_names(panel, &figure->layout.slots[panel - figure->panels].viewport, axes))
            gg_note(report, GG_AT_OPTION("size cell-size"),
                    "some rows or columns have no room for their names; larger cells would show "
                    "them all");
        if ((panel->has_axes || panel->x_axis.title || panel->y_axis.title) &&
            gg_is_half_blocks(panel))
            gg_note(report, GG_AT_OPTION("axes"),
                    "half blocks are too coarse for axes, which are left out");
    }
}

bool gg_covers_canvas(const gg_figure *figure)
{
    bool covers = figure->panels->covers;
    for (int i = 0; i < figure->count && gg_is_sheet(figure); i++)
        covers &= figure->panels[i].covers && figure->panels[i].artwork.can_be_cropped;
    return covers;
}

gg_status gg_lay_out(gg_figure *figure, gg_report *report)
{
    const gg_panel *first = figure->panels;
    const gg_page *page = first->page;
    for (int i = 0; i < figure->count; i++)
        GG_TRY(gg_measure_table(figure, &figure->panels[i]));
    GG_TRY(GG_ALLOCATE(&figure->pool, figure->layout.slots, figure->count));
    GG_TRY(GG_ALLOCATE(&figure->pool, figure->layout.kept, 1));
    gg_arrangement *kept = figure->layout.kept;
    kept->page = *page;
    if (page->size[0] == 0)
        memcpy(kept->page.size, first->backdrop, sizeof page->size);
    else if (page->size[1] == 0)
        GG_TRY(find_height(figure, &kept->page, report));
    if (kept->page.size[0] > 0 && (gg_covers_canvas(figure) || first->backdrop[0] > 0))
        kept->page.fit = GG_FIT_COVER;
    kept->spec = gg_make_layout_spec(figure, &kept->page);
    if (first->style->medium == GG_MEDIUM_TEXT)
        return gg_arrange_text(&kept->spec, &figure->layout, report);

    gg_trial_layout *trial = &kept->trial;
    GG_TRY(make_draft(&kept->spec, trial, report));
    if (drop_unseen_entries(&figure->legend, trial->scale))
        GG_TRY(make_draft(&kept->spec, trial, report));
    if (page->margin > 0 && page->size[0] == 0 &&
        gg_check_picture_size(2.0 * page->margin, 2.0 * page->margin, 1, 0, report) != GG_OK)
        return GG_FAIL(
            report, GG_TOO_LARGE, GG_AT_OPTION("margin"),
            "--margin alone is past the limit on a picture's size; a margin of %d px would fit",
            (int)(sqrt((double)GG_MAX_PIXELS) / 4));
    GG_TRY(
        gg_check_picture_size(trial->canvas.width, trial->canvas.height, 1, trial->scale, report));
    gg_arrange(&kept->spec, trial, &figure->layout);
    return GG_OK;
}
