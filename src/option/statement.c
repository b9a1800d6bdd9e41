#include "option/statement.h"

#include "base/buffer.h"

#include <assert.h>
#include <string.h>

const gg_setting *gg_given(const gg_settings *settings, const char *name)
{
    for (size_t i = settings->count; i-- > 0;)
        if (strcmp(settings->items[i].option->name, name) == 0 && gg_is_on(&settings->items[i]))
            return &settings->items[i];
    return NULL;
}

static void release_source(gg_settings *settings, gg_source source)
{
    gg_pool_release(&settings->pool, source.name);
    gg_pool_release(&settings->pool, source.bytes);
}

/* Their memory is freed, so that a job which is set over and over does not grow. */
static void drop_replaced(gg_settings *settings, const gg_setting *by)
{
    size_t kept = 0;
    GG_EACH_SETTING (old, settings) {
        if (old->option == by->option ||
            (old->value && by->value && gg_list_has(by->option->replaces, old->option->name))) {
            /* An inherited value is another section's, which may already have freed it. */
            if (old->is_inherited)
                continue;
            gg_pool_release(&settings->pool, old->value);
            release_source(settings, old->file);
        } else {
            settings->items[kept++] = *old;
        }
    }
    settings->count = kept;
}

static bool adds_to_earlier(const gg_settings *settings, const gg_setting *setting)
{
    const gg_option *option = setting->option;
    const gg_setting *last = option->flags & GG_RESTARTS ? gg_given(settings, option->name) : NULL;
    return (option->flags & GG_REPEATS) && setting->value &&
           !(last && last->is_inherited && !setting->is_inherited);
}

gg_status gg_settings_add(gg_settings *settings, gg_setting setting)
{
    if (!adds_to_earlier(settings, &setting))
        drop_replaced(settings, &setting);
    return GG_APPEND(&settings->pool, settings->items, settings->count, settings->capacity,
                     setting);
}

gg_status gg_settings_inherit(gg_settings *settings, const gg_settings *previous)
{
    settings->input = previous->input;
    settings->is_input_inherited = true;
    GG_EACH_SETTING (setting, previous) {
        gg_setting copy = *setting;
        copy.is_inherited = true;
        if (!(copy.option->flags & GG_UNINHERITED))
            GG_TRY(gg_settings_add(settings, copy));
    }
    return GG_OK;
}

void gg_settings_set_input(gg_settings *settings, gg_source input)
{
    release_source(settings, settings->input);
    settings->input = input;
    settings->is_input_inherited = false;
}

const char *gg_rename_file(const gg_option *option, const char *value, const char *name,
                           gg_pool *pool)
{
    size_t length = 0;
    const char *old = gg_option_file_in(option, value, &length);
    gg_buffer renamed = {.pool = pool};
    gg_buffer_write(&renamed, value, old ? (size_t)(old - value) : 0);
    gg_buffer_add(&renamed, name);
    gg_buffer_add(&renamed, old ? old + length : "");
    return renamed.out_of_memory ? NULL : renamed.text;
}

gg_status gg_parse_setting(const gg_setting *setting, gg_pool *pool, gg_values *values)
{
    const gg_option_group *group = setting->group;
    const gg_option *option = setting->option;
    if (setting->is_passed_over || (option->value && !setting->value))
        return GG_OK;
    char *fields = (char *)gg_values_of(values, group);
    if (fields == group->defaults) {
        fields = gg_pool_take(pool, 1, group->size);
        if (!fields)
            return GG_NO_MEMORY;
        assert(values->count < GG_MAX_GROUPS);
        values->defaults[values->count] = group->defaults;
        values->structs[values->count++] = memcpy(fields, group->defaults, group->size);
    }
    if (setting->file.name && option->kind->take_file) {
        GG_TRY(option->kind->parse(option, setting->value, fields + option->field, pool));
        option->kind->take_file(fields + option->field, setting->file);
        return GG_OK;
    }
    if (!setting->file.name)
        return option->kind->parse(option, setting->value, fields + option->field, pool);
    memcpy(fields + option->field, &setting->file, sizeof setting->file);
    return GG_OK;
}
