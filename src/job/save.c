/* Writes a job back out: as a figure, as the command that a picture records, or as a style. None
 * holds a path, a time or a version, and the options are in the table's order, so the text changes
 * only when the picture does. */
#include "job/spell_out.h"

#include "base/limits.h"
#include "job/transcribe.h"

#include <string.h>

typedef struct saver {
    gg_document document;
    bool saves_figure;
    gg_snapshot *snapshots;
    size_t count;
    gg_source inherited_input;
} saver;

static bool is_same_source(gg_source a, gg_source b)
{
    return !a.name == !b.name && a.size == b.size &&
           (a.bytes == b.bytes || (a.bytes && b.bytes && memcmp(a.bytes, b.bytes, a.size) == 0));
}

static bool is_same_setting(const gg_setting *a, const gg_setting *b)
{
    return !a->value == !b->value && (!a->value || strcmp(a->value, b->value) == 0) &&
           is_same_source(a->file, b->file);
}

/* A value must fit on one line. A line break becomes an escape if the option has those, and any
 * other control character is only a space between moves or points. */
static const char *on_one_line(const gg_option *option, const char *value, gg_pool *pool)
{
    gg_buffer line = {.pool = pool};
    bool is_escaped = false;
    gg_buffer_add(&line, "");
    for (; *value; value++) {
        if (*value == '\n' && (option->flags & GG_HAS_ESCAPES))
            gg_buffer_add(&line, is_escaped ? "\\\\n" : "\\n");
        else
            gg_buffer_write(&line, (unsigned char)*value < ' ' ? " " : value, 1);
        is_escaped = *value == '\\' && !is_escaped;
    }
    return line.out_of_memory ? NULL : line.text;
}

/* Returns the name under which a file is stored. A new one is named after its option, since the
 * file's own name may be private. */
static const char *store(gg_document *document, const char *option, gg_source file)
{
    bool is_input = gg_list_has("input also", option);
    const char *stem = is_input ? "input" : option;
    int number = 1 + is_input;
    for (size_t i = 0; i < document->input_count; i++) {
        const gg_stored_input *stored = &document->inputs[i];
        if (*stored->name && is_same_source(stored->source, file))
            return stored->name;
        number += strncmp(stored->name, stem, strlen(stem)) == 0;
    }
    char name[64];
    (void)snprintf(name, sizeof name, number > 1 ? "%s-%d" : "%s", stem, number);
    const char *copy = gg_pool_copy(document->pool, name, strlen(name));
    gg_status status = GG_APPEND(document->pool, document->inputs, document->input_count,
                                 document->input_capacity, (gg_stored_input){copy, .source = file});
    return status == GG_OK ? copy : NULL;
}

/* A setting with no value is written as no-NAME. */
static gg_status add_setting(saver *save, gg_setting setting)
{
    gg_document *document = &save->document;
    const gg_option *option = setting.option;
    gg_statement statement = {.name = option->name};
    if (!setting.value) {
        gg_buffer name = {.pool = document->pool};
        gg_buffer_add(&name, "no-");
        gg_buffer_add(&name, option->name);
        GG_TRY(gg_buffer_status(&name));
        statement.name = name.text;
    } else if (option->value) {
        statement.value = on_one_line(option, setting.value, document->pool);
        if (statement.value && setting.file.name && save->saves_figure) {
            const char *name = store(document, option->name, setting.file);
            statement.value =
                name ? gg_rename_file(option, statement.value, name, document->pool) : NULL;
        }
        if (!statement.value)
            return GG_NO_MEMORY;
    }
    return gg_add_statement(document, statement);
}

/* The next setting of an option, from *index on; or NULL. */
static const gg_setting *next_of(const gg_settings *settings, const gg_option *option,
                                 size_t *index)
{
    while (*index < settings->count)
        if (settings->items[(*index)++].option == option)
            return &settings->items[*index - 1];
    return NULL;
}

/* Writes what turns the settings that a panel inherits into its own. */
static gg_status add_option(saver *save, const gg_settings *own, const gg_settings *previous,
                            const gg_option *option)
{
    size_t at = 0;
    size_t inherited_at = option->flags & GG_UNINHERITED ? previous->count : 0;
    const gg_setting *wanted = next_of(own, option, &at);
    const gg_setting *inherited = next_of(previous, option, &inherited_at);
    bool inherits = inherited;
    for (; wanted && inherited && is_same_setting(wanted, inherited);
         inherited = next_of(previous, option, &inherited_at))
        wanted = next_of(own, option, &at);
    if (inherited || (inherits && wanted && (option->flags & GG_RESTARTS))) {
        at = 0;
        wanted = next_of(own, option, &at);
        if (!wanted || (option->flags & (GG_REPEATS | GG_RESTARTS)) == GG_REPEATS)
            GG_TRY(add_setting(save, (gg_setting){.option = option}));
    }
    for (; wanted; wanted = next_of(own, option, &at))
        GG_TRY(add_setting(save, *wanted));
    return GG_OK;
}

/* The first panel's input is stored with no name, and a recorded command does not mention it. */
static gg_status add_input(saver *save, const gg_settings *own, bool is_first)
{
    gg_document *document = &save->document;
    bool is_new = own->input.name && !is_same_source(own->input, save->inherited_input);
    save->inherited_input = gg_last_input(own);

    if (is_new && is_first)
        return GG_APPEND(document->pool, document->inputs, document->input_count,
                         document->input_capacity, (gg_stored_input){"", .source = own->input});
    return is_new ? add_setting(save, (gg_setting){.option = gg_option_find("input"),
                                                   GG_UNNAMED_FILE,
                                                   own->input})
                  : GG_OK;
}

static gg_status add_section(saver *save, const gg_snapshot *snapshot)
{

    const gg_settings *own = &snapshot->settings;
    bool is_first = snapshot == save->snapshots;
    const gg_settings *previous = is_first ? &(gg_settings){.count = 0} : &snapshot[-1].settings;
    const char *operand = gg_command_operand(save->document.command);
    if (!is_first)
        GG_TRY(gg_add_statement(&save->document, (gg_statement){.name = "next"}));
    GG_TRY(operand ? add_option(save, own, previous, gg_option_find(operand))
                   : add_input(save, own, is_first));
    unsigned skipped = is_first ? 0 : GG_OF_FIGURE;
    const gg_option *option = NULL;
    for (int is_last = 0; is_last < 2; is_last++) /* the options that a plan works out come last */
        for (size_t i = 0; (option = gg_option_at(i)); i++)
            if (!(option->flags & skipped) && !gg_list_has(operand, option->name) &&
                is_last == gg_list_has("color animate", option->name) &&
                strcmp(option->name, "seed") != 0)
                GG_TRY(add_option(save, own, previous, option));
    GG_TRY(add_option(save, own, previous, gg_option_find("seed")));
    return snapshot->comment
               ? gg_add_statement(&save->document, (gg_statement){.name = snapshot->comment})
               : GG_OK;
}

static gg_status write_job(gg_job *job, saver *save, gg_buffer *text)
{
    gg_document *document = &save->document;
    GG_TRY(GG_ALLOCATE(document->pool, save->snapshots, job->part_count));
    for (int part = 0; part < job->part_count; part++) {
        if (!gg_begins_section(job, part))
            continue;
        gg_snapshot *snapshot = &save->snapshots[save->count++];
        GG_TRY(gg_take_snapshot(job, part, save->saves_figure, snapshot));
        GG_TRY(add_section(save, snapshot));
    }
    if (!save->saves_figure) {
        GG_TRY(gg_add_statement(
            document, (gg_statement){"format", .value = job->plans->format->recorded_as}));
        return gg_join_command(document, text);
    }
    if (document->count > GG_MAX_FIGURE_OPTIONS || document->input_count > GG_MAX_FIGURE_PARTS)
        return GG_FAIL(&job->report, GG_TOO_LARGE, NULL,
                       "the figure is too long to save; %d options and %d inputs would fit",
                       GG_MAX_FIGURE_OPTIONS, GG_MAX_FIGURE_PARTS);
    return gg_write_document(document, text);
}

static gg_status save_job(gg_job *job, bool saves_figure, size_t most, const char **saved)
{
    gg_pool scratch = {0};
    saver save = {{&scratch, .command = job->context.command}, .saves_figure = saves_figure};
    gg_buffer text = {.pool = &job->prepared};
    gg_status status = write_job(job, &save, &text);
    for (size_t i = 0; i < save.count; i++)
        gg_pool_free(&save.snapshots[i].settings.pool);
    gg_pool_free(&scratch);
    GG_TRY(status);
    *saved = text.text;
    return text.size > most ? GG_FAIL(&job->report, GG_TOO_LARGE, NULL,
                                      "the figure with its inputs is too large to store; %d MiB "
                                      "would fit",
                                      (int)(most >> 20))
                            : GG_OK;
}

gg_status gg_job_make_record(gg_job *job, gg_record *record)
{
    const gg_plan *plan = job->plans;
    const gg_format *format = plan->format;
    bool embeds = format->read_record && (plan->options->embed || plan->request.is_game);
    record->alt = plan->style.alt;
    if (job->context.destination.purpose == GG_FOR_BUFFER)
        return GG_OK;
    if (embeds && gg_hides_input(job)) {
        embeds = false;
        if (plan->options->embed)
            return GG_FAIL(
                &job->report, GG_BAD_INPUT, NULL,
                "--embed would store cells that the picture cuts away; leave it out, and "
                "keep the figure with -o NAME.glow");
    }
    if (format->read_record && !embeds && job->loaded.is_embedded &&
        job->loaded.figure.input_count > 0)
        gg_note(&job->report, NULL,
                "the new picture will not hold the figure's input; --embed stores it");
    if (embeds || (format->traits & GG_SAVES_FIGURE))
        GG_TRY(save_job(job, true, embeds ? GG_MAX_EMBEDDED_BYTES : GG_MAX_INPUT_BYTES,
                        &record->figure));
    return format->recorded_as ? save_job(job, false, SIZE_MAX, &record->command_line) : GG_OK;
}

static gg_status write_style(gg_job *job, gg_pool *pool, gg_buffer *text)
{
    saver save = {.document.pool = pool};
    GG_EACH_SETTING (setting, gg_job_settings_now(job))
        if (gg_is_allowed(setting, GG_IN_STYLES) && !setting->file.name &&
            !(setting->option->flags & GG_REPLACES_INPUT))
            GG_TRY(add_setting(&save, *setting));
    return gg_write_document(&save.document, text);
}

gg_status gg_job_write_style(gg_job *job, gg_write_fn *write, void *context)
{
    GG_TRY(gg_job_begin_call(job));
    gg_pool pool = {0};
    gg_buffer text = {.pool = &pool};
    gg_status status = write_style(job, &pool, &text);
    if (status == GG_OK && text.size > 0 && !write(context, text.text, text.size))
        status = GG_IO_FAILED;
    gg_pool_free(&pool);
    return gg_job_end_call(job, status);
}
