/* The life of a figure and of its stages. */
#include "figure/figure.h"

#include "base/limits.h"
#include "base/unicode.h"
#include "figure/annotations.h"
#include "figure/layout.h"
#include "scene/font.h"

#include <inttypes.h>
#include <math.h>

static gg_status choose_window(gg_figure *figure, gg_report *report)
{
    const int *crop = figure->style->crop;
    gg_rect grid = figure->result->grid.bounds;
    gg_rect window = grid;
    if (crop[2] > 0)
        window = gg_rect_intersect(grid, (gg_rect){crop[0], crop[1], crop[2], crop[3]});
    if (window.width == 0)
        return GG_FAIL(report, GG_BAD_INPUT, NULL,
                       "--crop starts at %d,%d, off the grid, which runs from 0,0 to %d,%d",
                       crop[0], crop[1], grid.width - 1, grid.height - 1);
    int side = (int)sqrt((double)GG_MAX_VISITED_CELLS);
    if (gg_rect_area(window) > GG_MAX_VISITED_CELLS)
        return GG_FAIL(
            report, GG_TOO_LARGE, NULL,
            "%dx%d cells are past the limit of %" PRId64 "; level %d would fit whole, or "
            "a --crop of %dx%d",
            window.width, window.height, GG_MAX_VISITED_CELLS, (side - 1) / 4, side, side);
    figure->window = window;
    return GG_OK;
}

static gg_status declare_paints(gg_figure *figure)
{
    const gg_grid *grid = &figure->result->grid;
    const gg_assignments *paints = &figure->style->paints;
    figure->paint = gg_pool_alloc(&figure->pool, grid->glyph_count, sizeof *figure->paint);
    if (!figure->paint)
        return GG_NO_MEMORY;
    for (size_t symbol = 0; symbol < grid->glyph_count; symbol++) {
        figure->paint[symbol] = GG_UNSET;
        for (int i = 0; i < paints->count; i++)
            if (gg_names_glyph(&paints->items[i].name, &grid->glyphs[symbol]))
                figure->paint[symbol] = gg_intern_ink(&figure->inks, paints->items[i].colour);
    }
    return GG_OK;
}

/* Overlaps print as 'o' only in their view's text, so the result cannot find them. */
static bool find_key(const gg_figure *figure, const gg_glyph *name, gg_point *cell)
{
    uint32_t code = name->code;
    if (!(figure->view->traits & GG_HAS_OVERLAPS) || code == ' ')
        return gg_result_find(figure->result, figure->window, name, cell);
    GG_EACH_POINT (at, figure->window) {
        *cell = at;
        if (gg_result_symbol(figure->result, at) == 'x' &&
            code == (gg_snowflake_overlaps(figure->result->flake, at) ? 'o' : 'x'))
            return true;
    }
    return false;
}

static void complete_legend(gg_figure *figure, gg_report *report)
{
    const gg_style *style = figure->style;
    if (style->legend == GG_UNSET && !(figure->view->traits & GG_HAS_LEGEND))
        figure->entry_count = 0;
    char absent[200] = "";
    for (const gg_assignment *key = style->keys.items; key < style->keys.items + style->keys.count;
         key++) {
        gg_legend_entry entry = {.sample = GG_SAMPLE_CELL, .label = key->text};
        if (find_key(figure, &key->name, &entry.cell))
            gg_add_entry(figure, entry);
        else
            gg_append(absent, sizeof absent, " '%s'", key->name.text);
    }
    if (absent[0])
        gg_note(report, NULL, "the legend leaves out what the picture does not show:%s", absent);
    if (style->legend == false || style->medium == GG_MEDIUM_TEXT)
        figure->entry_count = 0;
}

static gg_status warn_of_missing_letters(gg_figure *figure, gg_report *report)
{
    uint32_t missing = figure->style->title ? gg_font_lacks(figure->style->title) : 0;
    for (int i = 0; i < figure->entry_count && !missing; i++)
        missing = gg_font_lacks(figure->entries[i].label);

    const gg_grid *grid = &figure->result->grid;
    if (figure->least_text > 0 && figure->layout.frame.scale >= figure->least_text) {
        const bool *shown = gg_symbols_shown(figure);
        if (!shown)
            return GG_NO_MEMORY;
        for (size_t symbol = GG_ASCII_SYMBOLS; symbol < grid->glyph_count && !missing; symbol++)
            if (shown[symbol] && figure->result->tiles[symbol].kind == GG_TILE_LETTER)
                missing = gg_font_lacks(grid->glyphs[symbol].text);
    }
    if (missing)
        gg_warn(
            report, NULL,
            "the built-in lettering has no '%s' (U+%04X) and draws an empty box; SVG can show it",
            gg_utf8_encode(missing).text, (unsigned)missing);
    return GG_OK;
}

gg_status gg_figure_open(gg_figure *figure, const gg_result *result, const gg_view *view,
                         const gg_style *style, gg_report *report)
{
    *figure = (gg_figure){.result = result, .view = view, .style = style, .moments = 1};
    GG_TRY(choose_window(figure, report));
    figure->theme = gg_choose_theme(style, view->traits & GG_IS_DARK);
    gg_declare_role(figure, GG_ROLE_BACKGROUND);
    if (style->title || style->axes || style->keys.count > 0 || style->legend == true)
        gg_declare_role(figure, GG_ROLE_TEXT);
    if (style->gridlines || style->keys.count > 0 || style->legend == true)
        gg_declare_role(figure, GG_ROLE_GRIDLINE);
    GG_TRY(declare_paints(figure));
    GG_TRY(view->prepare(figure));
    complete_legend(figure, report);
    GG_TRY(gg_lay_out(figure, report));
    return style->medium == GG_MEDIUM_PIXELS ? warn_of_missing_letters(figure, report) : GG_OK;
}

void gg_figure_close(gg_figure *figure)
{
    gg_pool_free(&figure->pool);
}

gg_status gg_stage_open(gg_stage *stage, const gg_figure *figure, double moment)
{
    *stage = (gg_stage){.figure = figure, .moment = moment};
    gg_scene *scene = &stage->scene;
    *scene = (gg_scene){.frame = figure->layout.frame, .inks = &figure->inks, .context = stage};
    scene->is_crisp = figure->style->medium == GG_MEDIUM_BLOCKS;
    gg_draw_gridlines(stage);
    GG_TRY(figure->view->draw(stage));
    GG_TRY(gg_annotate(stage));
    return scene->out_of_memory ? GG_NO_MEMORY : GG_OK;
}

void gg_stage_close(gg_stage *stage)
{
    gg_pool_free(&stage->scene.pool);
}
