#include "figure/figure.h"

#include "base/workers.h"
#include "figure/board/board.h"
#include "figure/table/table.h"

#include <string.h>

static bool is_same_text(const char *a, const char *b)
{
    return a == b || (a && b && strcmp(a, b) == 0);
}

/* What --key renames the field to, or NULL. */
static const char *bar_name(const gg_panel *panel)
{
    const gg_assignments *keys = &panel->style->keys;
    for (int i = 0; i < keys->count; i++)
        if (is_same_text(keys->items[i].name.text, panel->result->field.name))
            return keys->items[i].text;
    return NULL;
}

static bool share_a_bar(const gg_panel *a, const gg_panel *b)
{
    return a->view == b->view && is_same_text(a->result->field.name, b->result->field.name) &&
           is_same_text(a->result->field.unit, b->result->field.unit) &&
           is_same_text(a->style->palette_text, b->style->palette_text) &&
           (!bar_name(a) || !bar_name(b) || is_same_text(bar_name(a), bar_name(b))) &&
           (!a->view->scales_alike || a->view->scales_alike(a, b));
}

/* Widens a panel's range to cover every panel that shares its colour bar, so that a colour means
 * the same value in all of them. */
static gg_field shared_field(const gg_figure *figure, const gg_panel *panel)
{
    gg_field shared = panel->result->field;
    for (int i = 0; i < figure->count && shared.name; i++)
        if (share_a_bar(panel, &figure->panels[i]))
            gg_widen_field(&shared, &figure->panels[i].result->field);
    return shared;
}

static gg_status prepare_panel(const gg_figure *figure, gg_panel *panel, gg_report *report)
{
    report->panel = panel->source_panel;
    panel->field = shared_field(figure, panel);
    panel->has_neighbours = gg_is_sheet(figure);
    panel->is_lettered = figure->count > 1 || figure->title;
    GG_TRY(panel->view->check ? panel->view->check(panel, report) : GG_OK);
    GG_TRY(gg_panel_prepare(panel));
    gg_prepare_axes(panel);
    return gg_prepare_pointers(panel, report);
}

static gg_status fit_panel(const gg_figure *figure, gg_panel *panel, const gg_slot *slot,
                           gg_report *report)
{
    report->panel = panel->source_panel;
    if (panel->style->words && panel->style->medium != GG_MEDIUM_TEXT)
        GG_TRY(gg_set_words_on(panel, &slot->viewport, report));
    panel->type_size = figure->layout.type_size;
    if (gg_is_printed_table(panel))
        gg_note_printed_table(panel, report);
    if (panel->view->fit)
        GG_TRY(panel->view->fit(panel, &slot->viewport, report));
    return gg_fit_pointers(panel, slot, report);
}

static gg_status fit_own_panel(void *context, gg_task task)
{
    const gg_figure *figure = context;
    return fit_panel(figure, &figure->panels[task.index], &figure->layout.slots[task.index],
                     task.report);
}

static bool asks_to_join(const gg_panel *panel)
{
    return panel->style->between || panel->pointers->links.count > 0;
}

/* Whether the very same statements ask two panels to join. */
static bool join_alike(const gg_panel *a, const gg_panel *b)
{
    const gg_pointer_list *first = &a->pointers->links;
    const gg_pointer_list *second = &b->pointers->links;
    return a->source_panel == b->source_panel ||
           (a->style->between == b->style->between && first->count == second->count &&
            (first->count == 0 ||
             first->items->statement->value == second->items->statement->value));
}

/* An option that holds for several panels joins each to the next, and the last has none to join. */
static gg_status join_panels(gg_figure *figure, gg_report *report)
{
    gg_panel *last = &figure->panels[figure->count - 1];
    for (gg_panel *panel = figure->panels; panel < last && gg_is_sheet(figure); panel++) {
        report->panel = panel->source_panel;
        panel->is_joined = asks_to_join(panel);
        panel[1].earlier_pointers = panel->pointers;
        GG_TRY(gg_check_links(panel, panel + 1, report));
    }
    report->panel = last->source_panel;
    bool is_shared = last > figure->panels && join_alike(last - 1, last);
    if (!asks_to_join(last) || is_shared || figure->is_stacked)
        return GG_OK;
    return GG_FAIL(report, GG_BAD_USAGE, GG_AT_OPTION("link between"),
                   "the last panel has no next one for --%s to join; give it to the panel before",
                   last->style->between ? "between" : "link");
}

gg_status gg_figure_prepare(gg_figure *figure, gg_report *report)
{
    const gg_style *style = figure->panels->style;
    figure->has_captions = figure->count > 1 || style->heading || style->medium == GG_MEDIUM_TEXT;
    figure->title = figure->has_captions ? style->heading : style->title;

    GG_TRY(join_panels(figure, report));
    for (int i = 0; i < figure->count; i++) {
        GG_TRY(prepare_panel(figure, &figure->panels[i], report));
        GG_TRY(gg_progress(figure->count > 1 ? report : NULL, "preparing", i + 1, figure->count));
    }
    report->panel = GG_WHOLE_FIGURE;
    GG_TRY(gg_gather_legend(figure, report));
    GG_TRY(gg_lay_out_words(figure, report));
    gg_note_omissions(figure, report);
    int64_t work =
        figure->panels->view->traits & GG_IS_SLOW_TO_FIT ? gg_rect_area(figure->layout.canvas) : 0;
    int threads = gg_threads_for(report->threads, work, GG_LEAST_SHARED_WORK);
    GG_TRY(gg_run_tasks((gg_tasks){figure->count, threads, .work = fit_own_panel, .context = figure,
                                   .report = report, .stage = "fitting"}));
    if (figure->is_stacked && figure->panels->view->match_frames)
        figure->panels->view->match_frames(figure->panels, figure->count);
    return GG_OK;
}

void gg_figure_free(gg_figure *figure)
{
    for (int i = 0; i < figure->count; i++)
        gg_panel_free(&figure->panels[i]);
    gg_close_font(&figure->font);
    gg_pool_free(&figure->pool);
    *figure = (gg_figure){0};
}

static gg_status draw_panel(gg_drawing *drawing)
{
    GG_TRY(drawing->panel->view->draw(drawing));
    gg_shape_cells(drawing);
    gg_draw_gridlines(drawing);
    return drawing->scene->out_of_memory ? GG_NO_MEMORY : GG_OK;
}

static bool has_margin_words(const gg_figure *figure, const gg_panel *panel)
{
    return gg_is_sheet(figure) || figure->title || panel->style->title || panel->has_axes;
}

/* Whether the first panel's gradient lies behind the whole figure. A view's own gradient does not
 * lie behind titles, whose colour was not chosen to suit it. */
static bool shares_gradient(const gg_figure *figure)
{
    const gg_panel *first = figure->panels;
    bool is_shared = first->gradient.count > 0 &&
                     (first->style->background.is_set || !has_margin_words(figure, first));
    for (int i = 1; i < figure->count && !figure->is_stacked; i++)
        is_shared &= gg_same_gradient(&first->gradient, &first[i].gradient);
    return is_shared;
}

/* The flat colour that is under everything. A terminal also prints words on it. */
static gg_colour background_of(const gg_figure *figure, const gg_panel *panel)
{
    if (panel->gradient.count == 0)
        return panel->inks.colours[GG_BACKGROUND];
    if (!shares_gradient(figure))
        return gg_paper_of(panel->theme);
    return gg_is_opaque_gradient(&panel->gradient) ? gg_gradient_at(&panel->gradient, 0.5)
                                                   : (gg_colour){0};
}

static gg_status draw_in_slot(const gg_figure *figure, const gg_slot *slot, gg_drawing *drawing)
{
    const gg_panel *panel = drawing->panel;
    const char *caption = figure->has_captions ? panel->style->title : NULL;
    drawing->viewport = slot->viewport;
    if (panel->gradient.count > 0 && !shares_gradient(figure))
        gg_add_gradient(drawing->scene, &panel->gradient,
                        has_margin_words(figure, panel) ? slot->viewport.area
                                                        : slot->viewport.bounds);
    GG_TRY(draw_panel(drawing));
    GG_TRY(gg_draw_pointers(drawing));
    if (caption && slot->caption.size > 0)
        gg_draw_title(drawing, figure->layout.canvas, caption, slot->caption);
    gg_axes_spec axes = figure->layout.axes;
    axes.omits_rows = slot->omits_rows;
    if (axes.type_size > 0)
        gg_draw_axes(drawing, axes);
    gg_draw_callouts(drawing);
    if (panel->own_bar.label && slot->bar.size > 0)
        gg_draw_own_bar(drawing, slot->bar);
    if (panel->set_words)
        gg_draw_words(panel->set_words, slot->viewport.bounds, drawing->scene);
    return GG_OK;
}

/* The legend may take a sample from a frame that is not shown. Such a frame is drawn with an empty
 * clip, which sets up its drawing without showing anything. */
static gg_status draw_hidden(const gg_figure *figure, int index, gg_drawing *drawing)
{
    bool in_legend = false;
    for (int i = 0; i < figure->legend.count; i++)
        in_legend |= figure->legend.entries[i].panel == index &&
                     (figure->legend.entries[i].sample == GG_SAMPLE_CELL ||
                      figure->legend.entries[i].sample == GG_SAMPLE_LINE);
    drawing->viewport = figure->layout.slots[index].viewport;
    drawing->viewport.area = drawing->viewport.clip = drawing->viewport.bounds = (gg_rect){0};
    return in_legend ? draw_panel(drawing) : GG_OK;
}

static gg_status draw_scene(const gg_figure *figure, const gg_panel *frame_panel,
                            const gg_slot *slot, double moment, gg_scene *scene)
{
    const gg_panel *first = figure->panels;
    const gg_panel *shown = figure->is_stacked ? &first[figure->count - 1] : first;
    shown = frame_panel ? frame_panel : shown;
    const gg_layout *layout = &figure->layout;
    *scene = (gg_scene){.canvas = layout->canvas,
                        .background = background_of(figure, shown),
                        .medium = first->style->medium,
                        .is_dark = first->theme == GG_THEME_DARK,
                        .title = figure->title,
                        .legend = &figure->legend,
                        .character = first->style->character,
                        .font = first->font,
                        .is_transient = moment < 1 || (frame_panel && first->style->is_tweened)};
    if (shown->gradient.count > 0 && shares_gradient(figure))
        gg_add_gradient(scene, &shown->gradient, layout->canvas);
    gg_drawing *drawings = NULL;
    GG_TRY(GG_ALLOCATE(&scene->pool, drawings, (size_t)figure->count + 1));
    for (int i = 0; i < figure->count; i++) {
        bool is_shown = !frame_panel && (!figure->is_stacked || i + 1 == figure->count);
        drawings[i] = (gg_drawing){&figure->panels[i], .moment = moment, .scene = scene};
        GG_TRY(is_shown ? draw_in_slot(figure, &layout->slots[i], &drawings[i])
                        : draw_hidden(figure, i, &drawings[i]));
    }
    for (int i = 0; i < figure->count; i++)
        if (figure->panels[i].is_joined)
            gg_draw_joint(&drawings[i], &layout->slots[i]);
    if (frame_panel) {
        drawings[figure->count] = (gg_drawing){frame_panel, .moment = moment, .scene = scene};
        GG_TRY(draw_in_slot(figure, slot, &drawings[figure->count]));
    }
    if (layout->title.size > 0)
        gg_draw_title(drawings, layout->canvas, figure->title, layout->title);
    if (layout->legend.size > 0)
        gg_draw_legend(&figure->legend, drawings, layout->legend);
    return scene->out_of_memory ? GG_NO_MEMORY : GG_OK;
}

gg_status gg_draw_figure(const gg_figure *figure, double moment, gg_scene *scene)
{
    return draw_scene(figure, NULL, NULL, moment, scene);
}

gg_status gg_draw_frame_panel(const gg_figure *figure, gg_panel *frame_panel, gg_scene *scene,
                              gg_report *report)
{
    frame_panel->model = frame_panel->view == figure->panels->view ? figure->panels : NULL;
    frame_panel->font = figure->panels->font;
    GG_TRY(prepare_panel(figure, frame_panel, report));
    GG_TRY(gg_measure_table(figure, frame_panel));
    gg_slot slot = gg_slot_for(figure, frame_panel);
    GG_TRY(fit_panel(figure, frame_panel, &slot, report));
    return draw_scene(figure, frame_panel, &slot, 1, scene);
}
