/* From a job's plans to its parts, and from a part to its panel. A plan has a part for each
 * of its seeds and each piece of each of its inputs. */
#include "job/job.h"
#include "job/spell_out.h"

#include "base/limits.h"
#include "base/number.h"
#include "command/reading.h"
#include "grid/map/maze.h"

#include <string.h>

static gg_reading reading_of(const gg_plan *plan)
{
    return gg_reading_of(plan->command, &plan->request);
}

/* Without --split, frames are one tall grid, which is seldom what an animation's file is meant for.
 */
static gg_status note_unsplit_frames(gg_job *job, const gg_plan *plan, gg_source input)
{
    bool may_move = gg_is_moving(plan) || ((plan->format->traits & GG_ANIMATES_IF_IT_CAN) &&
                                           plan->motion.animate != false);
    bool has_frames = false;
    if (may_move && !plan->has_panels && input.name && plan->command->frames_drift)
        GG_TRY(gg_looks_like_frames(input, reading_of(plan), &has_frames));
    if (has_frames)
        gg_note(&job->report, NULL,
                "the input is drawn as one grid; --split would make a frame of each part");
    return GG_OK;
}

static gg_status add_input(gg_job *job, const gg_plan *plan, gg_source input, gg_sources *all)
{
    GG_TRY(note_unsplit_frames(job, plan, input));
    gg_sources pieces = {&input, 1, 1};
    if (plan->options->split && input.name)
        GG_TRY(gg_split_source(input, reading_of(plan), GG_MAX_FRAMES, &job->solved, &pieces,
                               &job->report));
    if (pieces.count > 1 && (plan->request.is_frame || plan->options->captions))
        gg_skip_closing_words(&pieces, &job->report);
    if (plan->options->captions && input.name)
        GG_TRY(gg_take_captions(&pieces, reading_of(plan), GG_LONGEST_LABEL, &job->solved,
                                &job->report));
    for (size_t i = 0; i < pieces.count; i++)
        GG_TRY(GG_APPEND(&job->solved, all->items, all->count, all->capacity, pieces.items[i]));
    return all->count > GG_MAX_FRAMES ? gg_refuse_panel_count(&job->report) : GG_OK;
}

static gg_status split_layers(gg_job *job, const gg_plan *plan, gg_plan_inputs *inputs)
{
    const gg_pointers *pointers = gg_values_of(&plan->values, &gg_pointer_group);
    gg_reading reading = reading_of(plan);
    reading.lines[0] = 0;
    reading.keeps_margins = true;
    for (size_t i = 0; i < pointers->layers.count; i++) {
        gg_source file = pointers->layers.items[i].file;
        gg_sources *pieces = &inputs->layers[i];
        *pieces = (gg_sources){0};
        if (plan->options->split && inputs->pieces.count > 1 && file.bytes)
            GG_TRY(gg_split_source(file, reading, inputs->pieces.count, &job->prepared, pieces,
                                   &job->report));
        pieces->count = pieces->count == inputs->pieces.count ? pieces->count : 0;
    }
    return GG_OK;
}

static gg_status find_inputs(gg_job *job, const gg_plan *plan, gg_plan_inputs *inputs)
{
    if (inputs->pieces.count > 0 && inputs->are_frames == plan->request.is_frame &&
        inputs->are_tables == reading_of(plan).is_table)
        return GG_OK;
    inputs->pieces.count = 0;
    inputs->are_frames = plan->request.is_frame;
    inputs->are_tables = reading_of(plan).is_table;
    GG_TRY(add_input(job, plan, plan->options->input, &inputs->pieces));
    GG_EACH_STATEMENT (statement, &plan->statements)
        if (statement->option == gg_known(GG_OPTION_ALSO) && statement->file.name)
            GG_TRY(add_input(job, plan, statement->file, &inputs->pieces));
    return GG_OK;
}

gg_status gg_job_count_parts(gg_job *job, int *count)
{
    bool are_frames = job->plans->request.is_frame;
    *count = 0;
    if (!job->inputs)
        GG_TRY(GG_ALLOCATE(&job->solved, job->inputs, job->document.count));
    for (size_t i = 0; i < job->document.count; i++) {
        gg_plan_inputs *inputs = &job->inputs[i];
        job->report.panel = job->plans[i].number;
        GG_TRY(find_inputs(job, &job->plans[i], inputs));
        GG_TRY(split_layers(job, &job->plans[i], inputs));
        int pieces = (int)inputs->pieces.count;
        if (!gg_product_fits(pieces, job->plans[i].options->seeds.count,
                             (are_frames ? GG_MAX_FRAMES : GG_MAX_PANELS) - *count))
            return gg_refuse_panel_count(&job->report);
        *count += pieces * (int)job->plans[i].options->seeds.count;
    }
    job->frame_count = are_frames ? *count : 0;
    return GG_OK;
}

void gg_job_find_part(const gg_job *job, int index, gg_part *part)
{
    const gg_plan_inputs *inputs = job->inputs;
    const gg_plan *plan = job->plans;
    for (; index >= (int64_t)inputs->pieces.count * plan->options->seeds.count; inputs++, plan++)
        index -= (int)inputs->pieces.count * (int)plan->options->seeds.count;
    *part = (gg_part){plan,
                      plan->request,
                      .style = plan->style,
                      .inputs = inputs,
                      .input = (size_t)(index / plan->options->seeds.count),
                      .nth = index};
    part->request.input = inputs->pieces.items[part->input];
    const gg_seeds *seeds = &plan->options->seeds;
    if (seeds->is_list)
        gg_seed_at(seeds->text, (uint64_t)(index % seeds->count), &part->request.seed);
}

static gg_status add_to_title(gg_style *style, const char *words, gg_pool *pool)
{
    char title[GG_LONGEST_LINE] = "";
    bool keeps_old = style->title && strlen(style->title) + strlen(words) + 1 < sizeof title;
    gg_append(title, sizeof title, "%s%s%s", keeps_old ? style->title : "", keeps_old ? " " : "",
              words);
    style->title = gg_pool_copy(pool, title, strlen(title));
    return style->title ? GG_OK : GG_NO_MEMORY;
}

static gg_status add_seed_to_title(gg_part *part, gg_pool *pool)
{
    const gg_seeds *seeds = &part->plan->options->seeds;
    size_t length = 0;
    const char *name = gg_seed_name_at(seeds->text, (uint64_t)(part->nth % seeds->count), &length);
    if (!name || !gg_spells_out_seeds(part->plan))
        return add_to_title(&part->style, gg_format_real((double)part->result->seed, 16).text,
                            pool);
    name = gg_pool_copy(pool, name, length);
    return name ? add_to_title(&part->style, name, pool) : GG_NO_MEMORY;
}

static gg_status read_layer(const gg_part *part, gg_pointer given, bool must_fit, gg_pool *pool,
                            gg_overlay *layer, gg_report *report)
{
    const gg_result *result = part->result;
    gg_grid *grid = &layer->grid;
    GG_TRY(gg_read_layer_grid(given.file, reading_of(part->plan), pool, grid, report));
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
    GG_TRY(gg_read_routes(panel, reading_of(plan), report));
    GG_TRY(gg_check_shape(panel, report));
    return read_layers(part, panel, report);
}
