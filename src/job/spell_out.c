#include "job/spell_out.h"

#include "base/limits.h"
#include "base/number.h"
#include "job/transcribe.h"
#include "view/views.h"

#include <string.h>

/* A list of seeds stays a list, unless their rooms were made for another canvas. */
static bool is_spelled_out(const gg_plan *plan)
{
    return !plan->options->seeds.is_list || plan->is_reshaped;
}

bool gg_begins_section(const gg_job *job, int part)
{
    const gg_plan *plan = job->parts[part].plan;
    return part == 0 || plan != job->parts[part - 1].plan ||
           (plan->options->seeds.is_list && is_spelled_out(plan));
}

/* A .glow file keeps what was passed over, since it may be drawn in another view or format. A
 * picture keeps only what draws it. */
static bool is_kept(const gg_plan *plan, const gg_setting *setting, bool saves_figure)
{
    const gg_option *option = setting->option;
    if (!setting->value)
        return option->flags & GG_RECORDED_OFF;
    if (!saves_figure)
        return gg_is_on(setting) && !(option->flags & GG_UNRECORDED);
    return gg_is_allowed(setting, GG_IN_FIGURES) &&
           !gg_list_has("input seed lines encoding", option->name) &&
           !(setting->is_passed_over && (setting->origin == GG_FROM_STYLE ||
                                         setting->is_overruled || !plan->request.saves_figure));
}

/* An unused paint or key gives no warning in a style, but would in a saved figure. So it is left
 * out. */
static bool is_unused(const gg_job *job, const gg_style *style, const gg_setting *setting)
{
    const char *name = setting->option->name;
    if (setting->origin != GG_FROM_STYLE || !setting->value || !gg_list_has("paint key", name))
        return false;
    bool is_key = strcmp(name, "key") == 0;
    const gg_assignments *list = is_key ? &style->keys : &style->paints;
    for (const gg_assignment *own = list->items; own < list->items + list->count; own++) {
        size_t length = strlen(own->name.text);
        if (strncmp(setting->value, own->name.text, length) == 0 && setting->value[length] == '=')
            return is_key ? !gg_uses_key(&job->figure, own)
                          : job->frame_count == 0 && !gg_uses_paint(&job->figure, own);
    }
    return false;
}

/* A NULL value drops the option. */
static gg_status set(gg_settings *settings, const char *name, const char *value)
{
    const gg_option *option = gg_option_find(name);
    const char *copy = value ? gg_pool_copy(&settings->pool, value, strlen(value)) : NULL;
    if (value && !copy)
        return GG_NO_MEMORY;
    GG_TRY(gg_settings_add(settings, (gg_setting){gg_group_of(option), option, .value = copy}));
    if (!value)
        settings->count--; /* it has dropped the others, and must not be written as no-NAME */
    return GG_OK;
}

/* Sets what the plan or the solver worked out, whether or not an option said it. */
static gg_status add_outcome(const gg_job *job, const gg_part *part, gg_settings *settings)
{
    const gg_plan *plan = part->plan;
    const gg_seeds *seeds = &plan->options->seeds;
    if (job->context.command->operand) {
        settings->input = (gg_source){0};
        GG_TRY(set(settings, job->context.command->operand,
                   gg_format_real((double)part->result->operand, 16).text));
    }
    if (plan->options->colour == GG_COLOUR_NEVER && (plan->view->wants & GG_WANTS_COLOURS))
        GG_TRY(set(settings, "color", "never"));
    if (gg_is_moving(plan))
        GG_TRY(set(settings, "animate", ""));
    if (!is_spelled_out(plan))
        return set(settings, "seed", seeds->text);
    if (seeds->is_list)
        GG_TRY(set(settings, "title", part->style.title));
    bool has_seed = part->result->used_chance || (plan->request.wants & GG_WANTS_COMPANIONS) ||
                    (job->context.has_panels && seeds->first != GG_UNSET);
    return has_seed ? set(settings, "seed", gg_format_real((double)part->result->seed, 16).text)
                    : GG_OK;
}

/* A view that gives candles no colours saves those that the command's last such view would, so that
 * the room keeps them if it is drawn in that view later. */
static gg_status name_in_theme(const gg_panel *panel, gg_pool *pool, gg_colour_name **names)
{
    gg_panel other = *panel;
    const gg_view *view = NULL;
    for (size_t i = 0; (view = gg_view_at(panel->result->command, i)); i++)
        other.view = view->name_candles && !panel->view->name_candles ? view : other.view;
    return other.view->name_candles(&other, pool, names);
}

typedef struct themed_panels {
    const gg_panel *light, *dark; /* the same, unless the theme is auto */
} themed_panels;

static gg_status name_candles(const gg_amendments *amendments, size_t count, const char ***names)
{
    const themed_panels *panels = amendments->owner;
    gg_colour_name *light = NULL;
    gg_colour_name *dark = NULL;
    GG_TRY(name_in_theme(panels->light, amendments->pool, &light));
    GG_TRY(name_in_theme(panels->dark, amendments->pool, &dark));
    GG_TRY(GG_ALLOCATE(amendments->pool, *names, count));
    char(*pairs)[2 * sizeof light->text] = NULL;
    GG_TRY(GG_ALLOCATE(amendments->pool, pairs, count));
    for (size_t i = 0; i < count; i++) {
        bool is_pair = strcmp(light[i].text, dark[i].text) != 0;
        if (light[i].text[0] && dark[i].text[0])
            gg_append(pairs[i], sizeof pairs[i], is_pair ? "%s/%s" : "%s", light[i].text,
                      dark[i].text);
        (*names)[i] = pairs[i];
    }
    return GG_OK;
}

static bool mentions(const gg_settings *settings, const char *name)
{
    GG_EACH_SETTING (setting, settings)
        if (strcmp(setting->option->name, name) == 0)
            return true;
    return false;
}

static gg_status amend(const gg_job *job, int index, bool saves_figure, gg_snapshot *snapshot)
{
    const gg_part *part = &job->parts[index];
    const gg_plan *plan = part->plan;
    const gg_panel *panel = &job->figure.panels[index];
    gg_settings *settings = &snapshot->settings;
    bool can_cover = gg_covers_canvas(&job->figure) && (saves_figure || plan->page.size[0] > 0);
    themed_panels panels = {panel,
                            job->plans->has_dark_twin ? &job->dark_figure.panels[index] : panel};
    gg_amendments amendments = {.pool = &settings->pool,
                                .saves_figure = saves_figure,
                                .is_list = !is_spelled_out(plan),
                                .is_reshaped = plan->is_reshaped,
                                .covers = panel->covers && can_cover,
                                .look = panel->look,
                                .name_candles = name_candles,
                                .owner = &panels,
                                .input.pool = &settings->pool};
    GG_TRY(job->context.command->amend(&part->request, part->result, &amendments));
    for (size_t i = 0; i < amendments.count; i++) {
        struct gg_amendment own = amendments.items[i];
        if ((own.is_default && mentions(settings, own.name)) ||
            (!saves_figure && !gg_view_takes(plan->view, gg_group_of(gg_option_find(own.name)))))
            continue;
        GG_TRY(set(settings, own.name, own.value));
    }
    if (amendments.input.text)
        settings->input = (gg_source){GG_UNNAMED_FILE, (unsigned char *)amendments.input.text,
                                      .size = amendments.input.size};
    snapshot->comment = amendments.comment;
    return GG_OK;
}

/* States how the section's inputs were read, wherever they could be read otherwise. */
static gg_status state_reading(gg_job *job, bool saves_figure, const gg_shared_reading *shared,
                               gg_settings *settings)
{
    bool is_picture = !job->plans->request.saves_figure;
    for (int i = 0; i < GG_READING_OPTIONS && shared->options[i].name; i++) {
        gg_reading_option option = shared->options[i];
        const char *value = option.value ? option.value : option.picture_default;
        if (gg_given(settings, option.name) ||
            !(option.is_needed || (is_picture && option.picture_default)))
            continue;
        if (shared->differs[i] && option.is_needed && saves_figure)
            return GG_FAIL(&job->report, GG_BAD_INPUT, NULL,
                           "these tables differ in their --%s, so one panel's options cannot store "
                           "them all; put --next between them",
                           option.name);
        if (value && !shared->differs[i])
            GG_TRY(set(settings, option.name, value));
    }
    return GG_OK;
}

gg_status gg_take_snapshot(gg_job *job, int part, bool saves_figure, gg_snapshot *snapshot)
{
    const gg_plan *plan = job->parts[part].plan;
    gg_settings *settings = &snapshot->settings;
    settings->input = plan->settings.input;
    GG_EACH_SETTING (setting, &plan->settings)
        if (is_kept(plan, setting, saves_figure) && !is_unused(job, &plan->style, setting))
            GG_TRY(GG_APPEND(&settings->pool, settings->items, settings->count, settings->capacity,
                             *setting));
    gg_shared_reading shared = {.differs = {false}};
    if (saves_figure)
        GG_TRY(gg_transcribe_files(job, &job->parts[part], settings, &shared));
    for (int i = part; !saves_figure && i < job->part_count && job->parts[i].plan == plan; i++)
        gg_share_reading(&shared, job->parts[i].result);
    GG_TRY(state_reading(job, saves_figure, &shared, settings));
    GG_TRY(add_outcome(job, &job->parts[part], settings));
    return job->context.command->amend ? amend(job, part, saves_figure, snapshot) : GG_OK;
}
