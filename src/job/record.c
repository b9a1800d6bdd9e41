/* What a picture records of how it was made. It holds no path, time or version, and its options
 * are in the table's order, so it changes only when the picture does. */
#include "job/job.h"

#include "base/number.h"

#include <string.h>

typedef struct text_buffer {
    gg_pool *pool;
    char *text;
    size_t length, capacity;
    bool out_of_memory;
} text_buffer;

static void add_bytes(text_buffer *command, const char *bytes, size_t size)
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

static void add(text_buffer *command, const char *before, const char *word)
{
    add_bytes(command, before, strlen(before));
    add_bytes(command, word, strlen(word));
}

/* Quoted for a POSIX shell, where it needs to be. */
static void add_value(text_buffer *command, const char *value)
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

/* `previous` is the section before, which is empty for the first. */
static void add_option(text_buffer *command, const gg_settings *settings,
                       const gg_settings *previous, const gg_option *option)
{
    bool was_inherited = false;
    GG_EACH_SETTING (setting, previous)
        was_inherited |=
            setting->option == option && setting->value && !(option->flags & GG_UNINHERITED);
    bool is_first = true;
    GG_EACH_SETTING (setting, settings) {
        if (setting->option != option)
            continue;
        /* A repeatable option that starts afresh must first undo what it would inherit. */
        bool undoes = was_inherited && is_first && !setting->is_inherited &&
                      (!setting->value || (option->flags & GG_REPEATS));
        if (undoes || (!setting->value && (option->flags & GG_RECORDED_OFF)))
            add(command, " --no-", option->name);
        if (setting->value && !setting->is_inherited)
            add(command, " --", option->name);
        if (setting->value && !setting->is_inherited && option->value)
            add_value(command, setting->value);
        is_first = false;
    }
}

/* `part` is the first of its section. */
static void add_section(text_buffer *command, const gg_part *part, const gg_settings *last)
{
    const gg_plan *plan = part->plan;
    if (plan->context->command->operand)
        add(command, " ", gg_format_real((double)part->result->operand, 16).text);
    else if (last && plan->settings.input.name && !plan->settings.is_input_inherited)
        add(command, " FILE", "");
    const gg_option *option = NULL;
    for (size_t i = 0; (option = gg_option_at(i)); i++)
        if (!(option->flags & (last ? GG_UNRECORDED | GG_OF_FIGURE : GG_UNRECORDED)))
            add_option(command, &plan->settings, last ? last : &(gg_settings){.count = 0}, option);
    if (plan->options->colour == GG_COLOUR_NEVER && (plan->view->wants & GG_WANTS_COLOURS) && !last)
        add(command, " --color never", "");
    if (gg_is_moving(plan) && !last)
        add(command, " --animate", "");
    if (plan->options->seeds.is_range)
        add(command, " --seed ", gg_given(&plan->settings, "seed")->value);
    else if (part->result->used_chance || (plan->request.wants & GG_WANTS_COMPANIONS) ||
             (plan->context->has_panels && plan->options->seeds.first != GG_UNSET))
        add(command, " --seed ", gg_format_real((double)part->result->seed, 16).text);
}

const char *gg_job_record_command(const gg_job *job, gg_pool *pool)
{
    text_buffer command = {.pool = pool};
    add(&command, "gridglow ", job->context.command->name);
    add_section(&command, job->parts, NULL);
    for (const gg_part *part = job->parts + 1; part < job->parts + job->part_count; part++) {
        if (part->plan != part[-1].plan) {
            add(&command, " --next", "");
            add_section(&command, part, &part[-1].plan->settings);
        }
    }
    add(&command, " --format ", job->plans->format->recorded_as);
    return command.out_of_memory ? NULL : command.text;
}
