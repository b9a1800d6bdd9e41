#include "figure/layout.h"

#include "base/limits.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

enum {
    USUAL_SIDE = 1200,
    USUAL_SMOOTH_SIDE = 1068, /* which its margin brings to the same */
    LARGEST_USUAL_CELL = 48,
    LARGEST_BLOCK_CELL = 9,
    USUAL_TYPE = 11,
    SMALLEST_TYPE = 5,
    LEAST_WRAP = 40, /* in type sizes: a small picture widens to this before its words wrap */
};

/* Of the longer side: artwork with no cells to measure by needs air around it all the same. */
static const double smooth_margin = 0.0625;

typedef struct brief {
    const gg_panel *panel;
    const gg_page *page;
} brief;

/* The room that the annotations take around the grid, at one type size. */
typedef struct furniture {
    double type_size, wrap_width;
    gg_extent title, axes, legend;
} furniture;

/* A layout in real numbers, which cannot overflow before it is checked. */
typedef struct draft {
    furniture around;
    double scale;
    gg_extent grid; /* as much of it as shows */
    gg_extent canvas;
} draft;

static furniture furnish(const brief *asked, double type_size, double wrap_width)
{
    furniture around = {.type_size = type_size, .wrap_width = wrap_width};
    if (gg_is_crisp(asked->panel))
        return around;
    around.title = gg_measure_title(asked->panel, type_size, wrap_width);
    around.legend = gg_measure_legend(&asked->panel->legend, type_size, wrap_width);
    if (asked->panel->style->axes)
        around.axes = gg_measure_axes(asked->panel, type_size);
    return around;
}

static double height_of(const furniture *around)
{
    return ceil(around->title.height) + around->axes.height + ceil(around->legend.height);
}

static double width_of_words(const furniture *around)
{
    return ceil(fmax(around->title.width, around->legend.width));
}

static double type_size_for(gg_extent picture)
{
    double longer = fmax(picture.width, picture.height);
    double shorter = fmin(picture.width, picture.height);
    return fmax(USUAL_TYPE, round(fmin(longer / 105, shorter / 12)));
}

static int longer_side(const brief *asked)
{
    return gg_max(asked->panel->window.width, asked->panel->window.height);
}

/* The cells that are left around the grid when no margin is asked for. */
static double margin_in_cells(const brief *asked)
{
    const gg_page *page = asked->page;
    bool bleeds = asked->panel->bleeds || page->fit == GG_FIT_COVER || gg_is_crisp(asked->panel);
    return bleeds || page->margin != GG_UNSET ? 0
           : asked->panel->is_smooth          ? smooth_margin * longer_side(asked)
                                              : 0.5;
}

static double margin_in_pixels(const brief *asked, const furniture *around)
{
    if (asked->page->margin != GG_UNSET)
        return asked->page->margin;
    return height_of(around) > 0 ? round(around->type_size * 1.2) : 0;
}

static void wrap_canvas(const brief *asked, draft *plan)
{
    const furniture *around = &plan->around;
    double margin =
        fmax(margin_in_pixels(asked, around), floor(plan->scale * margin_in_cells(asked)));
    plan->canvas.width =
        fmax(around->axes.width + plan->grid.width, width_of_words(around)) + 2 * margin;
    plan->canvas.height = height_of(around) + plan->grid.height + 2 * margin;
}

static draft draft_at_scale(const brief *asked, double scale)
{
    draft plan = {.scale = scale,
                  .grid = {ceil(asked->panel->window.width * scale - 1e-6),
                           ceil(asked->panel->window.height * scale - 1e-6)}};
    double type_size = type_size_for(plan.grid);
    plan.around = furnish(asked, type_size, fmax(plan.grid.width, LEAST_WRAP * type_size));
    wrap_canvas(asked, &plan);
    return plan;
}

/* The largest type at which the annotations leave the grid over half the canvas; or none. */
static furniture furnish_canvas(const brief *asked, gg_extent canvas, gg_report *report)
{
    for (int size = (int)type_size_for(canvas); size >= SMALLEST_TYPE; size -= 1 + size / 16) {
        furniture around = furnish(asked, size, canvas.width);
        double margins = 2 * margin_in_pixels(asked, &around);
        around = furnish(asked, size, canvas.width - margins);
        if (height_of(&around) == 0 ||
            (height_of(&around) <= (canvas.height - margins) * 0.45 &&
             fmax(width_of_words(&around), 2 * around.axes.width) <= around.wrap_width))
            return around;
    }
    gg_note(report, NULL,
            "the picture is too small for its title, axes or legend, which are left out");
    return (furniture){.type_size = SMALLEST_TYPE};
}

/* Cells are whole pixels unless that would leave over 15% of the canvas unused both ways. */
static double whole_if_close(const brief *asked, double scale)
{
    bool is_screen = asked->page->screen[0] > 0;
    return !asked->panel->is_smooth && scale >= 1 && (floor(scale) >= scale * 0.85 || is_screen)
               ? floor(scale)
               : scale;
}

static gg_status draft_in_canvas(const brief *asked, gg_extent canvas, draft *plan,
                                 gg_report *report)
{
    *plan = (draft){.around = furnish_canvas(asked, canvas, report), .canvas = canvas};
    gg_extent cells = {asked->panel->window.width, asked->panel->window.height};
    gg_extent spare = {canvas.width - plan->around.axes.width,
                       canvas.height - height_of(&plan->around)};
    double margins = 2 * margin_in_pixels(asked, &plan->around);
    gg_extent room = {spare.width - margins, spare.height - margins};
    if (room.width < 1 || room.height < 1)
        return GG_FAIL(report, GG_BAD_USAGE, NULL,
                       "--margin leaves no room in a picture of %dx%d px; %d px would fit",
                       (int)canvas.width, (int)canvas.height,
                       (int)((fmin(spare.width, spare.height) - 1) / 2));

    if (asked->page->fit == GG_FIT_COVER) {
        plan->scale = fmax(room.width / cells.width, room.height / cells.height);
    } else {
        double extra = 2 * margin_in_cells(asked);
        double scale =
            fmin(fmin(room.width / cells.width, spare.width / (cells.width + extra)),
                 fmin(room.height / cells.height, spare.height / (cells.height + extra)));
        plan->scale = whole_if_close(asked, scale);
    }
    plan->grid = (gg_extent){fmin(room.width, ceil(cells.width * plan->scale - 1e-6)),
                             fmin(room.height, ceil(cells.height * plan->scale - 1e-6))};
    plan->grid = (gg_extent){fmax(plan->grid.width, 1), fmax(plan->grid.height, 1)};
    return GG_OK;
}

static double usual_cell_size(const brief *asked)
{
    const gg_page *page = asked->page;
    if (page->cell_size > 0)
        return page->cell_size;
    if (gg_is_crisp(asked->panel))
        return LARGEST_BLOCK_CELL;
    int cells = longer_side(asked);
    if (asked->panel->is_smooth)
        return (double)USUAL_SMOOTH_SIDE / cells;
    return gg_min(gg_max(USUAL_SIDE / cells, 1), LARGEST_USUAL_CELL);
}

/* A --size is shrunk to the screen and keeps its shape. Otherwise the canvas hugs the figure. */
static gg_status draft_on_screen(const brief *asked, draft *plan, gg_report *report)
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
        double shape = fmax(1, (double)asked->panel->window.height / asked->panel->window.width);
        screen.height = fmin(screen.height, ceil(screen.width * shape * 2));
        GG_TRY(draft_in_canvas(asked, screen, plan, report));
        wrap_canvas(asked, plan);
    }
    plan->canvas.width = page->fills_screen ? screen.width : fmin(plan->canvas.width, screen.width);
    return GG_OK;
}

static gg_status make_draft(const brief *asked, draft *plan, gg_report *report)
{
    const gg_page *page = asked->page;
    if (page->screen[0] > 0)
        return draft_on_screen(asked, plan, report);
    if (page->size[0] > 0)
        return draft_in_canvas(asked, (gg_extent){page->size[0], page->size[1]}, plan, report);
    *plan = draft_at_scale(asked, usual_cell_size(asked));
    return GG_OK;
}

/* Centres one axis of the grid in the pixels that show it, and drops the cells cut off whole. */
static int centre_cells(int *first, int *count, double scale, int start, int pixels)
{
    double hidden = fmax(0, floor((*count * scale - pixels) / 2));
    int dropped = (int)(hidden / scale);
    *first += dropped;
    *count -= 2 * dropped;
    return start - (int)(hidden - dropped * scale);
}

static gg_layout arrange(const brief *asked, const draft *plan)
{
    const furniture *around = &plan->around;
    double top = floor((plan->canvas.height - height_of(around) - plan->grid.height) / 2);
    gg_viewport viewport = {{0, 0, (int)plan->canvas.width, (int)plan->canvas.height},
                            asked->panel->window,
                            .scale = plan->scale};
    gg_rect area = viewport.area =
        (gg_rect){(int)((plan->canvas.width - plan->grid.width + around->axes.width) / 2),
                  (int)(top + ceil(around->title.height) + around->axes.height),
                  (int)plan->grid.width, (int)plan->grid.height};
    gg_rect *window = &viewport.window;
    viewport.origin.x = centre_cells(&window->x, &window->width, plan->scale, area.x, area.width);
    viewport.origin.y = centre_cells(&window->y, &window->height, plan->scale, area.y, area.height);
    bool shows_all = asked->page->fit != GG_FIT_COVER &&
                     gg_rect_area(*window) == gg_rect_area(asked->panel->result->grid.bounds);
    viewport.clip = shows_all ? viewport.bounds : area;

    double middle = viewport.bounds.width / 2.0;
    double size = around->type_size;
    return (gg_layout){
        viewport,
        {middle, top, around->wrap_width, around->title.height > 0 ? size : 0},
        {middle, area.y + area.height, around->wrap_width, around->legend.height > 0 ? size : 0},
        around->axes.height > 0 ? size : 0};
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

gg_status gg_lay_out(gg_panel *panel, const gg_page *page, gg_layout *layout, gg_report *report)
{
    const gg_style *style = panel->style;
    if (style->medium == GG_MEDIUM_TEXT) {
        gg_rect area = {0, 0, panel->window.width, panel->window.height};
        *layout = (gg_layout){.viewport = {area, panel->window, {0, 0}, 1, area, area}};
        return GG_OK;
    }
    gg_page filled = *page;
    if (page->size[0] == 0)
        memcpy(filled.size, panel->backdrop, sizeof filled.size);
    if (filled.size[0] > 0 && (panel->covers || panel->backdrop[0] > 0))
        filled.fit = GG_FIT_COVER;
    const brief *asked = &(brief){panel, &filled};
    draft plan;
    size_t notes = report->note_count;
    GG_TRY(make_draft(asked, &plan, report));
    if (drop_unseen_entries(&panel->legend, plan.scale)) {
        report->note_count = notes;
        GG_TRY(make_draft(asked, &plan, report));
    }
    GG_TRY(gg_check_picture_size(plan.canvas.width, plan.canvas.height, 1, plan.scale, report));
    *layout = arrange(asked, &plan);
    if (style->gridlines && plan.scale < GG_LEAST_GRIDLINE_SCALE)
        gg_note(report, NULL, "gridlines need cells of %d px or more, and are left out",
                GG_LEAST_GRIDLINE_SCALE);
    if (style->axes && style->medium == GG_MEDIUM_BLOCKS)
        gg_note(report, NULL, "half blocks are too coarse for axes, which are left out");
    return GG_OK;
}
