/* What a picture records of how it was made. It holds no path, time or version, and its options
 * are in the table's order, so it changes only when the picture does. */
#include "job/plan.h"

#include "base/number.h"

#include <string.h>

typedef struct recipe {
    gg_pool *pool;
    char *text;
    size_t length, capacity;
    bool out_of_memory;
} recipe;

static void add_bytes(recipe *command, const char *bytes, size_t size)
{
    char *text = gg_pool_grow(command->pool, command->text, &command->capacity,
                              command->length + size + 1, 1);
    command->out_of_memory |= !text;
    if (!text)
        return;
    memcpy(text + command->length, bytes, size);
    command->text = text;
    command->length += size;
    text[command->length] = '\0';
}

static void add(recipe *command, const char *before, const char *word)
{
    add_bytes(command, before, strlen(before));
    add_bytes(command, word, strlen(word));
}

/* Quoted for a POSIX shell, where it needs to be. */
static void add_value(recipe *command, const char *value)
{
    static const char safe[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789,.-+=_:/@";
    if (*value && value[strspn(value, safe)] == '\0') {
        add(command, " ", value);
        return;
    }
    add(command, " '", "");
    for (; *value; value++) {
        if (*value == '\'')
            add(command, "'\\''", "");
        else /* only moves can hold a control character, and there it is a space */
            add_bytes(command, (unsigned char)*value < ' ' ? " " : value, 1);
    }
    add(command, "'", "");
}

static void add_option(recipe *command, const gg_settings *settings, const gg_option *option)
{
    for (size_t i = 0; i < settings->given_count; i++) {
        const gg_setting *given = &settings->given[i];
        if (given->option != option || !given->value)
            continue;
        add(command, " --", option->name);
        if (option->value)
            add_value(command, given->value);
    }
}

const char *gg_write_recipe(const gg_plan *plan, const gg_result *result, gg_pool *pool)
{
    const gg_settings *settings = plan->settings;
    recipe command = {.pool = pool};
    add(&command, "gridglow ", plan->command->name);
    if (plan->command->operand)
        add(&command, " ", gg_format_real((double)result->operand, 16).text);
    const gg_option *option = NULL;
    for (size_t i = 0; (option = gg_option_at(i)); i++)
        if (!(option->flags & GG_UNRECORDED))
            add_option(&command, settings, option);
    for (size_t i = 0; i < settings->given_count; i++)
        if (!settings->given[i].value && (settings->given[i].option->flags & GG_RECORDED_OFF))
            add(&command, " --no-", settings->given[i].option->name);
    if (plan->animates)
        add(&command, " --animate", "");
    if (result->used_chance || (plan->request.wants & GG_WANTS_COMPANIONS))
        add(&command, " --seed ", gg_format_real((double)result->seed, 16).text);
    return command.out_of_memory ? NULL : command.text;
}
