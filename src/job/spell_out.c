#include "job/spell_out.h"

#include "base/text/number.h"
#include "view/views.h"

#include <string.h>

typedef struct speller {
    gg_saving saving; /* first, so that its callbacks find the rest */
    const gg_job *job;
    int part;
    gg_statements *statements;
} speller;

/* A .glow file keeps what was passed over, since it may be drawn in another view or format. A
 * picture keeps only what draws it. */
static bool is_kept(const gg_plan *plan, const gg_statement *statement, bool saves_figure)
{
    const gg_option *option = statement->option;
    if (!statement->value)
        return option->flags & GG_RECORDED_OFF;
    if (!saves_figure)
        return gg_is_on(statement) && !(option->flags & GG_UNRECORDED);
    return gg_is_allowed(option, GG_IN_FIGURES) && !(option->flags & GG_IS_SPENT) &&
           !(statement->is_passed_over && (statement->origin == GG_FROM_STYLE ||
                                           statement->is_overruled || !plan->request.saves_figure));
}

/* An unused paint or key gives no warning in a style, but would in a saved figure. So it is left
 * out. */
static bool is_unused(const gg_job *job, const gg_style *style, const gg_statement *statement)
{
    bool is_key = statement->option == gg_known(GG_OPTION_KEY);
    if (statement->origin != GG_FROM_STYLE || !statement->value ||
        (!is_key && statement->option != gg_known(GG_OPTION_PAINT)))
        return false;
    const gg_assignments *list = is_key ? &style->keys : &style->paints;
    for (const gg_assignment *assignment = list->items; assignment < list->items + list->count;
         assignment++) {
        size_t length = strlen(assignment->name.text);
        if (strncmp(statement->value, assignment->name.text, length) == 0 &&
            statement->value[length] == '=')
            return is_key ? !gg_uses_key(&job->figure, assignment)
                          : job->frame_count == 0 && !gg_uses_paint(&job->figure, assignment);
    }
    return false;
}

/* A NULL value drops the option. */
static gg_status set_option(speller *panel, const gg_option *option, const char *value)
{
    gg_pool *pool = panel->saving.pool;
    gg_statement statement = gg_statement_of(option, value ? gg_pool_string(pool, value) : NULL);
    if (value && !statement.value)
        return GG_NO_MEMORY;
    if (value && (option->flags & GG_IS_INPUT)) {
        statement.file = (gg_source){GG_UNNAMED_FILE, (const unsigned char *)statement.value,
                                     .size = strlen(value)};
        statement.value = GG_UNNAMED_FILE;
    }
    gg_drop_replaced(panel->statements, &statement, NULL);
    return value ? gg_add_statement(panel->statements, statement, pool) : GG_OK;
}

/* A recorded command can have only what its view takes. */
static gg_status set(gg_saving *saving, const char *name, const char *value)
{
    speller *panel = (speller *)saving;
    const gg_option *option = gg_option_find(name);
    bool applies = saving->saves_figure ||
                   gg_view_takes(panel->job->parts[panel->part].plan->view, gg_group_of(option));
    return applies ? set_option(panel, option, value) : GG_OK;
}

static gg_status set_default(gg_saving *saving, const char *name, const char *value)
{
    GG_EACH_STATEMENT (statement, ((speller *)saving)->statements)
        if (strcmp(statement->option->name, name) == 0)
            return GG_OK;
    return set(saving, name, value);
}

/* Sets what the plan or the solver worked out, whether or not an option said it. */
static gg_status add_outcome(speller *panel, const gg_part *part)
{
    const gg_plan *plan = part->plan;
    const gg_seeds *seeds = &plan->options->seeds;
    if (plan->command->operand) {
        GG_TRY(set_option(panel, gg_known(GG_OPTION_INPUT), NULL));
        GG_TRY(set_option(panel, gg_operand_of(plan->command),
                          gg_format_integer((int64_t)part->result->operand).text));
    }
    if (plan->options->colour == GG_COLOUR_NEVER && (plan->view->wants & GG_WANTS_COLOURS))
        GG_TRY(set_option(panel, gg_known(GG_OPTION_COLOR), "never"));
    if (plan->is_view_guessed && panel->job->figure.panels[panel->part].values.size > 0 &&
        panel->job->figure.panels[panel->part].has_values)
        GG_TRY(set_default(&panel->saving, "values", ""));
    if (gg_is_moving(plan))
        GG_TRY(set_option(panel, gg_known(GG_OPTION_ANIMATE), ""));
    if (part->plan->motion.animate == false) /* a tween that was kept would move again */
        GG_TRY(set_option(panel, gg_known(GG_OPTION_TWEEN), NULL));
    if (panel->saving.is_list)
        return set_option(panel, gg_known(GG_OPTION_SEED), seeds->numbers);
    if (seeds->is_list)
        GG_TRY(set_option(panel, gg_known(GG_OPTION_TITLE), part->style.title));
    bool has_seed = part->result->used_chance || (plan->request.wants & GG_WANTS_SEED) ||
                    (plan->has_panels && seeds->first != GG_UNSET);
    return set_option(panel, gg_known(GG_OPTION_SEED),
                      has_seed ? gg_format_integer((int64_t)part->result->seed).text : NULL);
}

/* A view that gives candles no colours saves those that the command's last such view would, so that
 * the room keeps them if it is drawn in that view later. */
static gg_status name_in_theme(const gg_panel *panel, gg_pool *pool, gg_colour_name **names)
{
    gg_panel other = *panel;
    const gg_view *view = NULL;
    for (size_t i = 0; (view = gg_view_at(panel->result->command, i)); i++)
        other.view = view->name_colours && !panel->view->name_colours ? view : other.view;
    return other.view->name_colours(&other, pool, names);
}

static gg_status name_colours(const gg_saving *saving, size_t count, const char ***names)
{
    const gg_job *job = ((const speller *)saving)->job;
    int part = ((const speller *)saving)->part;
    const gg_figure *dark_figure = job->plans->has_dark_twin ? &job->dark_figure : &job->figure;
    gg_colour_name *light = NULL;
    gg_colour_name *dark = NULL;
    GG_TRY(name_in_theme(&job->figure.panels[part], saving->pool, &light));
    GG_TRY(name_in_theme(&dark_figure->panels[part], saving->pool, &dark));
    GG_TRY(GG_ALLOCATE(saving->pool, *names, count));
    char(*pairs)[2 * sizeof light->text] = NULL;
    GG_TRY(GG_ALLOCATE(saving->pool, pairs, count));
    for (size_t i = 0; i < count; i++) {
        bool is_pair = strcmp(light[i].text, dark[i].text) != 0;
        if (light[i].text[0] && dark[i].text[0])
            gg_append(pairs[i], sizeof pairs[i], is_pair ? "%s/%s" : "%s", light[i].text,
                      dark[i].text);
        (*names)[i] = pairs[i];
    }
    return GG_OK;
}

/* States how the inputs were read, wherever they could be read otherwise. */
static gg_status state_reading(speller *panel, const gg_shared_reading *shared)
{
    bool is_picture = !panel->job->plans->request.saves_figure;
    for (int i = 0; i < GG_READING_OPTIONS && shared->options[i].name; i++) {
        gg_reading_option option = shared->options[i];
        const char *value = option.value ? option.value : option.picture_default;
        bool is_stated = option.is_needed || (is_picture && option.picture_default);
        if (is_stated && shared->differs[i] && panel->saving.saves_figure)
            return GG_DIFFERENT;
        if (is_stated && value && !shared->differs[i])
            GG_TRY(set_default(&panel->saving, option.name, value));
    }
    return GG_OK;
}

/* A part that is saved as a panel of its own keeps only what joins it to the next. */
static gg_status join_alone(speller *panel, int part)
{
    const gg_panel *drawn = &panel->job->figure.panels[part];
    GG_TRY(set(&panel->saving, "between", NULL));
    return drawn->is_joined ? set(&panel->saving, "between", drawn->style->between)
                            : set(&panel->saving, "link", NULL);
}

gg_status gg_spell_out(gg_job *job, gg_saved_parts saved, bool saves_figure, gg_pool *pool,
                       gg_document_panel *panel)
{
    const gg_part *part = &job->parts[saved.part];
    const gg_plan *plan = part->plan;
    gg_statements *list = &panel->statements;
    speller spelled = {{.pool = pool,
                        .saves_figure = saves_figure,
                        .is_list = plan->options->seeds.is_list && !gg_spells_out_seeds(plan),
                        .needs_grid = saved.needs_grid,
                        .is_reshaped = plan->is_reshaped,
                        .covers = job->figure.panels[saved.part].covers &&
                                  gg_covers_canvas(&job->figure) &&
                                  (saves_figure || plan->page.size[0] > 0),
                        .artwork = job->figure.panels[saved.part].artwork,
                        .set = set,
                        .set_default = set_default,
                        .name_colours = name_colours},
                       job,
                       saved.part,
                       list};
    GG_EACH_STATEMENT (statement, &plan->statements)
        if (is_kept(plan, statement, saves_figure) && !is_unused(job, &plan->style, statement))
            GG_TRY(GG_PUSH(pool, list, *statement));
    gg_shared_reading shared = {.differs = {false}};
    if (saves_figure)
        GG_TRY(gg_transcribe_files(job, saved, list, pool, &shared));
    for (int i = saved.part; !saves_figure && i < job->part_count && job->parts[i].plan == plan;
         i++)
        gg_share_reading(&shared, job->parts[i].result);
    GG_TRY(state_reading(&spelled, &shared));
    GG_TRY(add_outcome(&spelled, part));
    bool is_apart = saved.input_count < part->inputs->pieces.count || gg_spells_out_seeds(plan);
    if (is_apart && job->frame_count == 0)
        GG_TRY(join_alone(
            &spelled, saved.part + (int)(saved.first_input * (size_t)plan->options->seeds.count)));
    GG_TRY(plan->command->spell_out
               ? plan->command->spell_out(&part->request, part->result, &spelled.saving)
               : GG_OK);
    panel->comment = spelled.saving.comment;
    return GG_OK;
}
