#include "option/statement.h"

#include "base/text/buffer.h"

#include <assert.h>
#include <string.h>

const gg_statement *gg_find_statement(const gg_statements *list, const gg_option *option)
{
    for (size_t i = list->count; i-- > 0;)
        if (list->items[i].option == option && gg_is_on(&list->items[i]))
            return &list->items[i];
    return NULL;
}

/* An input and an option such as --random each take the place of the other, if that came from an
 * earlier panel or a weaker origin. Given together, they are an error. */
static bool replaces(const gg_statement *by, const gg_statement *old)
{
    if (!by->value && (by->option->flags & GG_IS_INPUT) && old->is_inherited)
        return false; /* a panel with no input of its own has that of the panel before */
    const unsigned both = GG_IS_INPUT | GG_REPLACES_INPUT;
    bool is_outranked = (old->is_inherited && !by->is_inherited) ||
                        (old->origin < by->origin && (old->option->flags & GG_IS_INPUT));
    return old->option == by->option ||
           (old->value && by->value &&
            (gg_list_has(by->option->replaces, old->option->name) ||
             (is_outranked && ((old->option->flags | by->option->flags) & both) == both)));
}

static bool adds_to_earlier(const gg_statements *list, const gg_statement *statement)
{
    const gg_option *option = statement->option;
    const gg_statement *last = option->flags & GG_RESTARTS ? gg_find_statement(list, option) : NULL;
    return (option->flags & GG_REPEATS) && statement->value &&
           !(last && last->is_inherited && !statement->is_inherited);
}

void gg_drop_replaced(gg_statements *list, const gg_statement *by, gg_pool *owner)
{
    size_t kept = adds_to_earlier(list, by) ? list->count : 0;
    for (size_t i = kept; i < list->count; i++) {
        gg_statement old = list->items[i];
        if (!replaces(by, &old)) {
            list->items[kept++] = old;
        } else if (owner) {
            gg_pool_release(owner, old.value);
            gg_pool_release(owner, old.file.name);
            gg_pool_release(owner, old.file.bytes);
        }
    }
    list->count = kept;
}

gg_status gg_add_statement(gg_statements *list, gg_statement statement, gg_pool *pool)
{
    gg_drop_replaced(list, &statement, NULL);
    return GG_PUSH(pool, list, statement);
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

gg_status gg_absorb_file(gg_statement *statement, gg_pool *pool, gg_report *report)
{
    if (!statement->file.bytes || !statement->option->kind->absorb_file)
        return GG_OK;
    gg_buffer value = {.pool = pool};
    GG_TRY(statement->option->kind->absorb_file(statement, &value, report));
    statement->value = value.text;
    statement->file = (gg_source){0};
    return GG_OK;
}

gg_status gg_parse_statement(const gg_statement *statement, gg_pool *pool, gg_values *values)
{
    const gg_option_group *group = statement->group;
    const gg_option *option = statement->option;
    if (statement->is_passed_over || (option->value && !statement->value))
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
    if (!statement->file.name || option->kind->find_file)
        return option->kind->parse(statement, statement->value, fields + option->field, pool);
    memcpy(fields + option->field, &statement->file, sizeof statement->file);
    return GG_OK;
}
