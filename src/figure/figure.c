#include "figure/figure.h"

#include "scene/font.h"

#include <string.h>

/* Panels that measure the same thing take the range of them all. */
static gg_field shared_field(const gg_figure *figure, const gg_field *own)
{
    gg_field shared = *own;
    for (int i = 0; i < figure->count && own->name; i++) {
        const gg_field *other = &figure->panels[i].result->field;
        if (!other->name || strcmp(other->name, own->name) != 0)
            continue;
        shared.low = fmin(shared.low, other->low);
        shared.high = fmax(shared.high, other->high);
        shared.least_positive = fmin(shared.least_positive, other->least_positive);
        shared.kind = other->kind == shared.kind ? shared.kind : GG_FIELD_REAL;
    }
    return shared;
}

static gg_status prepare_panel(gg_figure *figure, int index, gg_report *report)
{
    gg_panel *panel = &figure->panels[index];
    panel->field = shared_field(figure, &panel->result->field);
    panel->has_neighbours = figure->count > 1;
    panel->is_lettered = panel->has_neighbours || figure->title;
    GG_TRY(gg_panel_prepare(panel));
    GG_TRY(gg_prepare_pointing(panel, &figure->overprints[index].pointing, report));
    figure->moments = panel->moments > figure->moments ? panel->moments : figure->moments;
    figure->loops &= panel->loops;
    return gg_progress(figure->count > 1 ? report : NULL, "preparing", index + 1, figure->count);
}

static gg_status fit_panel(gg_figure *figure, int index, const gg_page *page, gg_report *report)
{
    gg_panel *panel = &figure->panels[index];
    gg_overprint *over = &figure->overprints[index];
    const gg_slot *slot = &figure->layout.slots[index];
    if (panel->style->words)
        GG_TRY(gg_set_words_on(panel, &slot->viewport, page, &over->words, report));
    if (panel->view->fit)
        GG_TRY(panel->view->fit(panel, &slot->viewport, page, report));
    return gg_fit_pointing(panel, slot, figure->layout.type_size, &over->pointing, report);
}

gg_status gg_figure_prepare(gg_figure *figure, const gg_page *page, gg_report *report)
{
    const gg_style *style = figure->panels->style;
    figure->has_captions = figure->count > 1 || style->heading || style->medium == GG_MEDIUM_TEXT;
    figure->title = figure->has_captions ? style->heading : style->title;
    figure->loops = true;
    figure->overprints =
        gg_pool_alloc(&figure->pool, (size_t)figure->count, sizeof *figure->overprints);
    if (!figure->overprints)
        return GG_NO_MEMORY;
    for (int i = 0; i < figure->count; i++)
        GG_TRY(prepare_panel(figure, i, report));
    GG_TRY(gg_gather_legend(figure, report));
    GG_TRY(gg_lay_out_words(figure, page, report));
    for (int i = 0; i < figure->count; i++)
        GG_TRY(fit_panel(figure, i, page, report));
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

static void annotate_panel(const gg_figure *figure, int index, gg_drawing *drawing)
{
    const gg_panel *panel = drawing->panel;
    const gg_slot *slot = &figure->layout.slots[index];
    const char *caption = figure->has_captions ? panel->style->title : NULL;
    gg_draw_pointing(&figure->overprints[index].pointing, drawing);
    if (caption && slot->caption.size > 0)
        gg_draw_title(drawing, figure->layout.canvas, caption, slot->caption);
    if (panel->has_axes && figure->layout.has_axes)
        gg_draw_axes(drawing, figure->layout.type_size);
    if (panel->style->words)
        gg_draw_words(&figure->overprints[index].words, drawing->scene);
}

gg_status gg_draw_figure(const gg_figure *figure, double moment, gg_scene *scene)
{
    const gg_panel *first = figure->panels;
    const gg_layout *layout = &figure->layout;
    *scene = (gg_scene){layout->canvas,       first->inks.colours[GG_BACKGROUND],
                        first->style->medium, first->theme == GG_THEME_DARK,
                        figure->title,        .legend = &figure->legend,
                        .font = first->font};
    gg_drawing *drawings = gg_pool_alloc(&scene->pool, (size_t)figure->count, sizeof *drawings);
    if (!drawings)
        return GG_NO_MEMORY;
    for (int i = 0; i < figure->count; i++) {
        drawings[i] =
            (gg_drawing){&figure->panels[i], layout->slots[i].viewport, moment, .scene = scene};
        GG_TRY(gg_draw_panel(&drawings[i]));
        annotate_panel(figure, i, &drawings[i]);
    }
    if (layout->title.size > 0)
        gg_draw_title(drawings, layout->canvas, figure->title, layout->title);
    if (layout->legend.size > 0)
        gg_draw_legend(&figure->legend, drawings, layout->legend);
    return scene->out_of_memory ? GG_NO_MEMORY : GG_OK;
}
