#include "option/settings.h"

#include <string.h>

static gg_group_values *values_of(const gg_settings *settings, const gg_option_group *group)
{
    for (size_t i = 0; i < settings->group_count; i++)
        if (settings->groups[i].group == group)
            return &settings->groups[i];
    return NULL;
}

const void *gg_values(const gg_settings *settings, const gg_option_group *group)
{
    const gg_group_values *own = values_of(settings, group);
    return own && own->values ? own->values : group->defaults;
}

static const gg_setting *last_given(const gg_settings *settings, const char *name)
{
    static const gg_setting none;
    for (size_t i = settings->given_count; i-- > 0;)
        if (strcmp(settings->given[i].option->name, name) == 0)
            return &settings->given[i];
    return &none;
}

const char *gg_given(const gg_settings *settings, const char *name)
{
    return last_given(settings, name)->value;
}

bool gg_given_here(const gg_settings *settings, const char *name)
{
    return gg_given(settings, name) && !last_given(settings, name)->is_inherited;
}

gg_source gg_given_file(const gg_settings *settings, const char *name)
{
    return last_given(settings, name)->file;
}

static void release_source(gg_settings *settings, gg_source source)
{
    gg_pool_release(&settings->pool, source.name);
    gg_pool_release(&settings->pool, source.bytes);
}

/* Drops an option and any in a list that are on, so that a job which is set over and over does not
 * grow. */
static void forget(gg_settings *settings, const gg_option *option, const char *others)
{
    size_t kept = 0;
    for (size_t i = 0; i < settings->given_count; i++) {
        gg_setting old = settings->given[i];
        if (old.option == option ||
            (old.value && gg_index_in_list(others, old.option->name) >= 0)) {
            gg_pool_release(&settings->pool, old.value);
            release_source(settings, old.file);
        } else {
            settings->given[kept++] = old;
        }
    }
    settings->given_count = kept;
}

static gg_status parse(gg_group_values *own, const gg_setting *given)
{
    const gg_option *option = given->option;
    if (given->file.name)
        return GG_OK;
    return option->kind->parse(option, given->value, (char *)own->values + option->field,
                               &own->pool);
}

/* From the defaults, so that a group's values are always just what was given. */
static gg_status parse_group(gg_settings *settings, const gg_option_group *group)
{
    gg_group_values *own = values_of(settings, group);
    if (!own) {
        own = gg_pool_grow(&settings->pool, settings->groups, &settings->group_capacity,
                           settings->group_count + 1, sizeof *own);
        if (!own)
            return GG_NO_MEMORY;
        settings->groups = own;
        own += settings->group_count++;
        *own = (gg_group_values){.group = group};
    }
    gg_pool_free(&own->pool);
    own->values = gg_pool_alloc(&own->pool, 1, group->size);
    if (!own->values)
        return GG_NO_MEMORY;
    memcpy(own->values, group->defaults, group->size);
    for (size_t i = 0; i < settings->given_count; i++)
        if (settings->given[i].group == group)
            GG_TRY(parse(own, &settings->given[i]));
    return GG_OK;
}

gg_status gg_settings_add(gg_settings *settings, gg_setting setting)
{
    gg_setting *given = gg_pool_grow(&settings->pool, settings->given, &settings->given_capacity,
                                     settings->given_count + 1, sizeof *given);
    if (!given)
        return GG_NO_MEMORY;
    settings->given = given;
    bool restarts = (setting.option->flags & GG_RESTARTS) && !setting.is_inherited &&
                    last_given(settings, setting.option->name)->is_inherited;
    bool repeats = (setting.option->flags & GG_REPEATS) && !restarts;
    if (!repeats)
        forget(settings, setting.option, setting.value ? setting.option->replaces : NULL);
    given[settings->given_count++] = setting;
    gg_group_values *own = values_of(settings, setting.group);
    return repeats && own ? parse(own, &setting) : parse_group(settings, setting.group);
}

gg_status gg_settings_inherit(gg_settings *settings, const gg_settings *last)
{
    settings->input = last->input;
    settings->is_input_inherited = true;
    for (size_t i = 0; i < last->given_count; i++) {
        gg_setting copy = last->given[i];
        if (copy.option->flags & GG_UNINHERITED)
            continue;
        copy.is_inherited = true;
        if (copy.value &&
            !(copy.value = gg_pool_copy(&settings->pool, copy.value, strlen(copy.value))))
            return GG_NO_MEMORY;
        GG_TRY(gg_settings_add(settings, copy));
    }
    return GG_OK;
}

gg_status gg_settings_remove(gg_settings *settings, const gg_option_group *group,
                             const gg_option *option)
{
    forget(settings, option, NULL);
    return parse_group(settings, group);
}

void gg_settings_set_input(gg_settings *settings, gg_source input)
{
    release_source(settings, settings->input);
    settings->input = input;
    settings->is_input_inherited = false;
}

void gg_settings_free(gg_settings *settings)
{
    for (size_t i = 0; i < settings->group_count; i++)
        gg_pool_free(&settings->groups[i].pool);
    gg_pool_free(&settings->pool);
}
