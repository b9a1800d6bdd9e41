/* From a part that is solved to its panel, with its title, its layers and its routes. */
#include "job/job.h"
#include "job/spell_out.h"

#include "base/limits.h"
#include "base/text/number.h"
#include "grid/map/maze.h"

static gg_status add_to_title(gg_style *style, const char *words, gg_pool *pool)
{
    char title[GG_LONGEST_LINE] = "";
    bool keeps_old = style->title && strlen(style->title) + strlen(words) + 1 < sizeof title;
    gg_append(title, sizeof title, "%s%s%s", keeps_old ? style->title : "", keeps_old ? " " : "",
              words);
    style->title = gg_pool_string(pool, title);
    return style->title ? GG_OK : GG_NO_MEMORY;
}

static gg_status add_seed_to_title(gg_part *part, gg_pool *pool)
{
    const gg_seeds *seeds = &part->plan->options->seeds;
    size_t length = 0;
    const char *name = gg_seed_name_at(seeds->text, (uint64_t)(part->nth % seeds->count), &length);
    if (!name || !gg_spells_out_seeds(part->plan))
        return add_to_title(&part->style, gg_format_integer((int64_t)part->result->seed).text,
                            pool);
    name = gg_pool_copy(pool, name, length);
    return name ? add_to_title(&part->style, name, pool) : GG_NO_MEMORY;
}

static gg_status read_layer(const gg_part *part, gg_pointer given, bool must_fit, gg_pool *pool,
                            gg_overlay *layer, gg_report *report)
{
    const gg_result *result = part->result;
    gg_grid *grid = &layer->grid;
    GG_TRY(gg_read_layer_grid(given.file, gg_plan_reading(part->plan), pool, grid, report));
    if (given.style == GG_AS_WALLS)
        return gg_read_maze(grid, result->grid.bounds, pool, report);
    gg_align_overlay(layer, &result->grid);
    if (part->request.wants & GG_WANTS_BOARD)
        GG_TRY(gg_pack_layer(layer, &result->grid, result->tiling, &result->spacing, pool));
    return gg_check_overlay(layer, &result->grid, must_fit, report);
}

/* An --overlay is the lowest layer. */
static gg_status read_layers(const gg_part *part, gg_panel *panel, gg_report *report)
{
    const gg_pointers *pointers = panel->pointers;
    size_t first = pointers->overlay.name != NULL;
    size_t count = first + pointers->layers.count;
    if (count > 0)
        GG_TRY(GG_ALLOCATE(&panel->pool, panel->layers, count));
    for (size_t i = 0; i < count; i++, panel->layer_count++) {
        gg_pointer given = i < first ? (gg_pointer){.file = pointers->overlay, .style = GG_AS_TINT}
                                     : pointers->layers.items[i - first];
        if (i >= first && part->inputs->layers[i - first].count > 0)
            given.file = part->inputs->layers[i - first].items[part->input];
        if (!given.file.name)
            return GG_FAIL(report, GG_BAD_USAGE, NULL,
                           "the file of a --layer was not handed over with gg_job_input");
        panel->layers[i].style = given.style;
        GG_TRY(read_layer(part, given, i < first, &panel->pool, &panel->layers[i].overlay, report));
    }
    return GG_OK;
}

/* One --between serves every gap after a plan's parts. Several serve one each. */
static gg_status choose_operator(gg_part *part, gg_report *report)
{
    const gg_texts *given = &part->style.operators;
    size_t parts = part->inputs->pieces.count * (size_t)part->plan->options->seeds.count;
    size_t gaps = parts - ((size_t)part->plan->number == part->plan->document->count);
    if (given->count > 1 && given->count != gaps && given->count != parts - 1)
        return GG_FAIL(report, GG_BAD_USAGE, GG_AT_OPTION("between"),
                       "there are %zu of --between for %zu gap%s; give one, or one for each gap",
                       given->count, gaps, gg_plural((int64_t)gaps));
    size_t nth = given->count == 1 ? 0 : (size_t)part->nth;
    part->style.between = nth < given->count ? given->items[nth] : NULL;
    return GG_OK;
}

gg_status gg_make_panel(gg_part *part, const gg_panel *first, gg_panel *panel, gg_report *report)
{
    const gg_plan *plan = part->plan;
    report->panel = plan->number;
    *panel = (gg_panel){.result = part->result,
                        .window = part->window,
                        .view = plan->view,
                        .style = &part->style,
                        .page = &plan->page,
                        .source_panel = plan->number,
                        .pointers = gg_values_of(&plan->values, &gg_pointer_group),
                        .artwork = plan->implied.artwork,
                        .is_cropped = plan->options->crop[2] > 0,
                        .is_frame = part->request.is_frame || part->request.is_game};
    for (int i = 0; i < GG_MAX_VIEW_GROUPS && plan->view->groups[i]; i++)
        panel->options[i] = gg_values_of(&plan->values, plan->view->groups[i]);
    if (part->request.input.caption)
        GG_TRY(add_to_title(&part->style, part->request.input.caption, &panel->pool));
    if (plan->options->seeds.is_list)
        GG_TRY(add_seed_to_title(part, &panel->pool));
    if (part->result->title[0] && !plan->style.title) {
        char title[sizeof part->result->title + 2] = "";
        gg_append(title, sizeof title, part->style.title ? "(%s)" : "%s", part->result->title);
        if (plan->mode != GG_MODE_GAME &&
            (plan->style.medium != GG_MEDIUM_TEXT || plan->has_panels))
            GG_TRY(add_to_title(&part->style, title, &panel->pool));
    }
    if (panel != first) { /* a figure has one page and one theme, whatever its views prefer */
        panel->page = first->page;
        part->style.theme = (int)gg_theme_of(first);
    }
    gg_choose_from_pairs(&part->style, gg_theme_of(first));
    GG_TRY(choose_operator(part, report));
    GG_TRY(gg_read_routes(panel, gg_plan_reading(plan), report));
    GG_TRY(gg_check_shape(panel, report));
    return read_layers(part, panel, report);
}
