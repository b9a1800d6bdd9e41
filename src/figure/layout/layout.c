#include "figure/layout/draft.h"

#include "base/limits.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

enum {
    USUAL_SIDE = 1200,
    USUAL_SHEET_SIDE = 1600,
    USUAL_SMOOTH_SIDE = 1068, /* which its margin brings to the same */
    LARGEST_USUAL_CELL = 48,
    LARGEST_BLOCK_CELL = 9,
    USUAL_TYPE = 11,
    SMALLEST_TYPE = 5,
    LEAST_CAPTION_WRAP = 20,
    LEAST_WRAP = 40, /* in type sizes: a small picture widens to this before its words wrap */
};

/* Of the longer side: artwork with no cells to measure by needs air around it all the same. */
static const double smooth_margin = 0.0625;

static double width_of_words(const gg_furniture *around)
{
    return ceil(fmax(around->title.width, around->legend.width));
}

/* The size that was asked for, or that print needs; or 0. */
static double firm_type_size(const gg_page *page)
{
    return page->type_size > 0 ? page->type_size : ceil(page->least_capital / GG_AXIS_SIZE);
}

static double type_size_for(const gg_page *page, gg_extent picture)
{
    if (page->type_size > 0)
        return page->type_size;
    double longer = fmax(picture.width, picture.height);
    double shorter = fmin(picture.width, picture.height);
    return fmax(fmax(USUAL_TYPE, firm_type_size(page)), round(fmin(longer / 105, shorter / 12)));
}

/* Of all the panels together. */
static gg_extent all_cells(const gg_brief *asked)
{
    return (gg_extent){asked->cells.width * asked->columns, asked->cells.height * asked->rows};
}

static double longer_side(const gg_brief *asked)
{
    return fmax(all_cells(asked).width, all_cells(asked).height);
}

/* The cells that are left around the grid when no margin is asked for. */
static double margin_in_cells(const gg_brief *asked)
{
    const gg_page *page = asked->page;
    bool bleeds = asked->figure->panels->bleeds || page->fit == GG_FIT_COVER ||
                  gg_is_crisp(asked->figure->panels) || gg_is_sheet(asked->figure);
    return bleeds || page->margin != GG_UNSET ? 0
           : asked->figure->panels->is_smooth ? smooth_margin * longer_side(asked)
                                              : 0.5;
}

static double margin_in_pixels(const gg_brief *asked, const gg_furniture *around)
{
    if (asked->page->margin != GG_UNSET)
        return asked->page->margin;
    return (gg_furniture_height(asked, around) > 0 || asked->columns > 1) &&
                   !gg_is_crisp(asked->figure->panels)
               ? round(around->type_size * 1.2)
               : 0;
}

static void wrap_canvas(const gg_brief *asked, gg_draft *plan)
{
    const gg_furniture *around = &plan->around;
    double margin =
        fmax(margin_in_pixels(asked, around), floor(plan->scale * margin_in_cells(asked)));
    plan->canvas.width = fmax(gg_row_width(asked, plan), width_of_words(around)) + 2 * margin;
    plan->canvas.height =
        gg_furniture_height(asked, around) + asked->rows * plan->grid.height + 2 * margin;
}

static gg_draft draft_at_scale(const gg_brief *asked, double scale)
{
    gg_draft plan = {.scale = scale, .grid = gg_grid_extent(asked, scale)};
    double type_size = type_size_for(
        asked->page, (gg_extent){plan.grid.width * asked->columns, plan.grid.height * asked->rows});
    double least = gg_max(LEAST_WRAP, LEAST_CAPTION_WRAP * asked->columns) * type_size;
    plan.around = gg_furnish(asked, type_size, fmax(plan.grid.width * asked->columns, least));
    wrap_canvas(asked, &plan);
    return plan;
}

/* The largest type at which the annotations leave the grid over half the canvas, or at a firm size
 * some of it; or none. */
static gg_furniture furnish_canvas(const gg_brief *asked, gg_extent canvas)
{
    int firm = (int)firm_type_size(asked->page);
    int size = gg_max((int)type_size_for(asked->page, canvas), SMALLEST_TYPE);
    for (; size >= SMALLEST_TYPE; size = gg_max(size - 1 - size / 16, size > firm ? firm : 0)) {
        gg_furniture around = gg_furnish(asked, size, canvas.width);
        double margins = 2 * margin_in_pixels(asked, &around);
        around = gg_furnish(asked, size, canvas.width - margins);
        if (gg_is_crisp(asked->figure->panels) || gg_furniture_height(asked, &around) == 0 ||
            (gg_furniture_height(asked, &around) <=
                 (canvas.height - margins) * (size == firm ? 0.85 : 0.45) &&
             fmax(width_of_words(&around),
                  asked->columns *
                          (fmax(2 * around.axes.width, around.caption.width) + around.gap) -
                      around.gap) <= around.wrap_width))
            return around;
    }
    return (gg_furniture){.type_size = SMALLEST_TYPE, .is_left_out = true};
}

/* Cells are whole pixels unless that would leave over 15% of the canvas unused both ways. */
static double whole_if_close(const gg_brief *asked, double scale)
{
    bool is_screen = asked->page->screen[0] > 0;
    return !asked->figure->panels->is_smooth && scale >= 1 &&
                   (floor(scale) >= scale * 0.85 || is_screen)
               ? floor(scale)
               : scale;
}

static gg_status draft_in_canvas(const gg_brief *asked, gg_extent canvas, gg_draft *plan,
                                 gg_report *report)
{
    *plan = (gg_draft){.around = furnish_canvas(asked, canvas), .canvas = canvas};
    gg_extent cells = all_cells(asked);
    gg_extent spare = {canvas.width -
                           asked->columns * (plan->around.axes.width + plan->around.gap) +
                           plan->around.gap,
                       canvas.height - gg_furniture_height(asked, &plan->around)};
    double margins = 2 * margin_in_pixels(asked, &plan->around);
    gg_extent room = {spare.width - margins, spare.height - margins};
    if (spare.width < asked->columns || spare.height < asked->rows)
        return GG_FAIL(report, GG_BAD_USAGE, NULL,
                       "a picture of %dx%d px has no room for %d panels; make it larger",
                       (int)canvas.width, (int)canvas.height, asked->figure->count);
    if (room.width < asked->columns || room.height < asked->rows)
        return GG_FAIL(report, GG_BAD_USAGE, NULL,
                       "--margin leaves no room in a picture of %dx%d px; %d px would fit",
                       (int)canvas.width, (int)canvas.height,
                       (int)(fmin(spare.width - asked->columns, spare.height - asked->rows) / 2));

    if (asked->page->fit == GG_FIT_COVER) {
        plan->scale = fmax(room.width / cells.width, room.height / cells.height);
    } else {
        double extra = 2 * margin_in_cells(asked);
        double scale =
            fmin(fmin(room.width / cells.width, spare.width / (cells.width + extra)),
                 fmin(room.height / cells.height, spare.height / (cells.height + extra)));
        plan->scale = whole_if_close(asked, scale);
    }
    gg_extent whole = gg_grid_extent(asked, plan->scale);
    plan->grid = (gg_extent){fmin(floor(room.width / asked->columns), whole.width),
                             fmin(floor(room.height / asked->rows), whole.height)};
    plan->grid = (gg_extent){fmax(plan->grid.width, 1), fmax(plan->grid.height, 1)};
    return GG_OK;
}

static double usual_cell_size(const gg_brief *asked)
{
    const gg_page *page = asked->page;
    if (page->cell_size > 0)
        return page->cell_size;
    if (gg_is_crisp(asked->figure->panels))
        return LARGEST_BLOCK_CELL;
    bool is_smooth = asked->figure->panels->is_smooth;
    double side = gg_is_sheet(asked->figure) ? USUAL_SHEET_SIDE
                  : is_smooth                ? USUAL_SMOOTH_SIDE
                                             : USUAL_SIDE;
    return is_smooth ? side / longer_side(asked)
                     : gg_clamp(floor(side / longer_side(asked)), 1,
                                ceil(LARGEST_USUAL_CELL / asked->shape.y));
}

/* A --size is shrunk to the screen and keeps its shape. Otherwise the canvas hugs the figure. */
static gg_status draft_on_screen(const gg_brief *asked, gg_draft *plan, gg_report *report)
{
    const gg_page *page = asked->page;
    gg_extent screen = {page->screen[0], page->screen[1]};
    if (page->size[0] > 0) {
        double shrink = fmin(screen.width / page->size[0], screen.height / page->size[1]);
        shrink = page->fills_screen ? shrink : fmin(shrink, 1);
        gg_extent canvas = {fmax(round(page->size[0] * shrink), 1),
                            fmax(round(page->size[1] * shrink), 1)};
        return draft_in_canvas(asked, canvas, plan, report);
    }
    *plan = draft_at_scale(asked, usual_cell_size(asked));
    bool stretches = page->fills_screen && page->cell_size == 0;
    if (stretches || plan->canvas.width > screen.width || plan->canvas.height > screen.height) {
        /* Type is sized for the canvas, so a screen with no set height must not pass for one. */
        double shape = fmax(1, all_cells(asked).height / all_cells(asked).width);
        screen.height = fmin(screen.height, ceil(screen.width * shape * 2));
        GG_TRY(draft_in_canvas(asked, screen, plan, report));
        wrap_canvas(asked, plan);
    }
    plan->canvas.width = page->fills_screen ? screen.width : fmin(plan->canvas.width, screen.width);
    return GG_OK;
}

static gg_status make_draft(const gg_brief *asked, gg_draft *plan, gg_report *report)
{
    const gg_page *page = asked->page;
    if (page->screen[0] > 0)
        return draft_on_screen(asked, plan, report);
    if (page->size[0] > 0)
        return draft_in_canvas(asked, (gg_extent){page->size[0], page->size[1]}, plan, report);
    *plan = draft_at_scale(asked, usual_cell_size(asked));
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
    return GG_FAIL(report, GG_TOO_LARGE, NULL,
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

/* Gives a page that has only a width the height that its figure then takes. */
static gg_status find_height(gg_figure *figure, gg_page *page, gg_report *report)
{
    const int *backdrop = figure->panels->backdrop;
    gg_page open = *page;
    open.size[0] = open.screen[0] = 0;
    open.fit = GG_FIT_CONTAIN;
    gg_brief asked = gg_make_brief(figure, &open);
    gg_extent cells = backdrop[0] > 0
                          ? (gg_extent){backdrop[0] * asked.columns, backdrop[1] * asked.rows}
                          : all_cells(&asked);
    gg_draft plan = {.canvas = {page->size[0], round(page->size[0] * cells.height / cells.width)}};
    page->columns = asked.columns;
    if (backdrop[0] == 0) {
        page->type_size = open.type_size = (int)type_size_for(page, plan.canvas);
        for (bool again = true; again; again = drop_unseen_entries(&figure->legend, plan.scale)) {
            GG_TRY(draft_in_canvas(&asked, (gg_extent){page->size[0], GG_LARGEST_OPTION}, &plan,
                                   report));
            page->type_size = (int)plan.around.type_size;
        }
        /* With the margin that the sides have, or the height would be what limits the scale. */
        double margin = fmax(margin_in_pixels(&asked, &plan.around),
                             ceil(plan.scale * margin_in_cells(&asked)));
        plan.canvas.height =
            gg_furniture_height(&asked, &plan.around) + asked.rows * plan.grid.height + 2 * margin;
    }
    page->size[1] = (int)gg_clamp(plan.canvas.height, 1, GG_LARGEST_OPTION);
    return GG_OK;
}

void gg_note_omissions(const gg_figure *figure, gg_report *report)
{
    const gg_page *page = figure->panels->page;
    const gg_brief *asked = &figure->layout.kept->asked;
    const gg_draft *plan = &figure->layout.kept->plan;
    if (figure->panels->style->medium == GG_MEDIUM_TEXT)
        return;
    if (plan->around.is_left_out)
        gg_note(report, NULL,
                "the picture is too small for its title, axes or legend, which are left out");
    bool has_words =
        gg_furniture_height(asked, &plan->around) > (asked->rows - 1) * plan->around.gap;
    if (has_words && plan->around.type_size < firm_type_size(page) && page->screen[0] == 0)
        gg_note(report, NULL, "the lettering is smaller than %s, so that it fits",
                page->type_size ? "--font-size" : "7 pt");
    for (const gg_panel *panel = figure->panels; panel < figure->panels + figure->count; panel++) {
        if (panel->style->gridlines && plan->scale < GG_LEAST_GRIDLINE_SCALE)
            gg_note(report, NULL, "gridlines need cells of %d px or more, and are left out",
                    GG_LEAST_GRIDLINE_SCALE);
        if (panel->has_axes && gg_is_crisp(panel))
            gg_note(report, NULL, "half blocks are too coarse for axes, which are left out");
    }
}

gg_status gg_lay_out(gg_figure *figure, gg_report *report)
{
    const gg_panel *first = figure->panels;
    const gg_page *page = first->page;
    gg_page filled = *page;
    if (page->size[0] == 0)
        memcpy(filled.size, first->backdrop, sizeof filled.size);
    else if (page->size[1] == 0)
        GG_TRY(find_height(figure, &filled, report));
    if (filled.size[0] > 0 && ((first->covers && page->fit == GG_UNSET && !gg_is_sheet(figure)) ||
                               first->backdrop[0] > 0))
        filled.fit = GG_FIT_COVER;
    gg_brief asked = gg_make_brief(figure, &filled);
    GG_TRY(GG_ALLOCATE(&figure->pool, figure->layout.slots, figure->count));
    GG_TRY(GG_ALLOCATE(&figure->pool, figure->layout.kept, 1));
    if (first->style->medium == GG_MEDIUM_TEXT)
        return gg_arrange_text(&asked, &figure->layout, report);
    gg_draft plan;

    GG_TRY(make_draft(&asked, &plan, report));
    if (drop_unseen_entries(&figure->legend, plan.scale))
        GG_TRY(make_draft(&asked, &plan, report));
    if (page->margin > 0 && page->size[0] == 0 &&
        gg_check_picture_size(2.0 * page->margin, 2.0 * page->margin, 1, 0, report) != GG_OK)
        return GG_FAIL(
            report, GG_TOO_LARGE, NULL,
            "--margin alone is past the limit on a picture's size; a margin of %d px would fit",
            (int)(sqrt((double)GG_MAX_PIXELS) / 4));
    GG_TRY(gg_check_picture_size(plan.canvas.width, plan.canvas.height, 1, plan.scale, report));
    gg_arrange(&asked, &plan, &figure->layout);
    return GG_OK;
}
