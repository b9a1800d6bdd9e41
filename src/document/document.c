/* Builds a list of sections, from a caller's calls or from a figure's lines. */
#include "job/job.h"

#include "base/limits.h"

#include <string.h>

static gg_settings *last_of(const gg_sections *sections)
{
    return &sections->items[sections->count - 1].settings;
}

bool gg_is_further_input(const gg_setting *setting)
{
    return setting->file.name && strcmp(setting->option->name, "also") == 0;
}

gg_source gg_last_input(const gg_settings *settings)
{
    gg_source input = settings->input;
    GG_EACH_SETTING (setting, settings)
        input = gg_is_further_input(setting) ? setting->file : input;
    return input;
}

gg_status gg_refuse_panel_count(gg_report *report)
{
    return GG_FAIL(report, GG_TOO_LARGE, NULL,
                   "a figure can have at most %d panels, and an animation %d as its frames",
                   GG_MAX_PANELS, GG_MAX_FRAMES);
}

gg_status gg_add_section(gg_sections *sections, gg_report *report)
{
    if (sections->count == GG_MAX_FRAMES)
        return gg_refuse_panel_count(report);
    GG_TRY(GG_APPEND(&sections->pool, sections->items, sections->count, sections->capacity,
                     (gg_section){0}));
    if (sections->count == 1)
        return GG_OK;
    const gg_settings *previous = &sections->items[sections->count - 2].settings;
    GG_TRY(gg_settings_inherit(last_of(sections), previous));
    last_of(sections)->input = gg_last_input(previous);
    return GG_OK;
}

gg_status gg_set_in_section(gg_sections *sections, gg_setting setting)
{
    unsigned flags = setting.option->flags;
    const char *value = setting.value;
    for (size_t i = flags & GG_OF_FIGURE ? 0 : sections->count - 1; i < sections->count; i++) {
        gg_settings *settings = &sections->items[i].settings;
        if (value && !(setting.value = gg_pool_copy(&settings->pool, value, strlen(value))))
            return GG_NO_MEMORY;
        GG_TRY(gg_settings_add(settings, setting));
    }
    if ((flags & GG_REPLACES_INPUT) && value && last_of(sections)->is_input_inherited)
        gg_settings_set_input(last_of(sections), (gg_source){0});
    return GG_OK;
}

gg_status gg_give_section_input(gg_sections *sections, gg_source input)
{
    gg_settings *settings = last_of(sections);
    gg_settings_set_input(settings, input);
    GG_EACH_SETTING (old, settings)
        if (old->is_inherited && (old->option->flags & GG_REPLACES_INPUT))
            return gg_settings_add(settings,
                                   (gg_setting){old->group, old->option, .origin = old->origin});
    return GG_OK;
}

void gg_free_sections(gg_sections *sections)
{
    for (size_t i = 0; i < sections->count; i++)
        gg_pool_free(&sections->items[i].settings.pool);
    gg_pool_free(&sections->pool);
    *sections = (gg_sections){.count = 0};
}

bool gg_needs_input(const gg_command *command, const gg_settings *settings)
{
    GG_EACH_SETTING (setting, settings)
        if (gg_is_on(setting) && (setting->option->flags & GG_REPLACES_INPUT) &&
            command != &gg_draw_command)
            return false;
    return !settings->input.name && !(command && command->reads_nothing);
}
