/* Loads a job's figure and style, and puts their settings under the user's. */
#include "job/statements.h"

#include <string.h>

/* Sets *format to that of a picture that could have a record, or to NULL for any other input. */
static gg_status read_record(gg_job *job, gg_source source, gg_record *record,
                             const gg_format **format)
{
    for (size_t i = 0; (*format = gg_format_at(i)); i++) {
        gg_status status = (*format)->read_record
                               ? (*format)->read_record(source.bytes, source.size,
                                                        &job->loaded.pool, record, &job->report)
                               : GG_DIFFERENT;
        if (status != GG_DIFFERENT)
            return status;
    }
    return GG_OK;
}

static gg_status read_figure(gg_job *job, gg_source source, gg_file_access *access)
{
    gg_loaded *loaded = &job->loaded;
    gg_record record = {NULL, NULL, NULL};
    const gg_format *format = NULL;
    loaded->figure = (gg_document){&loaded->pool, .name = source.name};
    GG_TRY(read_record(job, source, &record, &format));
    *access = !format ? GG_ASKS_CALLER : record.figure ? GG_NAMES_NO_FILE : GG_LACKS_FILES;
    if (record.figure)
        source = (gg_source){source.name, (const unsigned char *)record.figure,
                             .size = strlen(record.figure)};
    if (*access != GG_LACKS_FILES)
        return gg_read_figure(source, &loaded->figure, &job->report);
    if (!record.command_line || strncmp(record.command_line, "gridglow ", strlen("gridglow ")) != 0)
        return GG_FAIL(
            &job->report, GG_BAD_INPUT, NULL,
            "this picture records no command: gridglow did not make it, or a program "
            "has removed its metadata%s",
            record.command_line && format->medium == GG_MEDIUM_VECTORS
                ? ", or it is an SVG from 1.0 or 1.1 whose title took the command's place"
                : "");
    loaded->recorded = record.command_line;
    return gg_split_command(record.command_line, &loaded->figure, &job->report);
}

/* A figure's `random auto` keeps the shape that it was made for. A figure with neither a size nor a
 * seed has made no room yet, and takes the output's shape. */
static gg_status find_stored_page(gg_job *job)
{
    gg_loaded *loaded = &job->loaded;
    const gg_settings *first = &loaded->sections.items->settings;
    gg_values values = {.count = 0};
    GG_EACH_SETTING (setting, first)
        if (setting->group == &gg_page_group)
            GG_TRY(gg_parse_setting(setting, &loaded->pool, &values));
    loaded->page = gg_resolve_page(&values);
    bool is_made = loaded->page.size[0] > 0 || gg_given(first, "seed");
    job->context.stored_page = is_made ? &loaded->page : NULL;
    return GG_OK;
}

static gg_status load(gg_job *job)
{
    gg_loaded *loaded = &job->loaded;
    const gg_settings *given = &job->given.items->settings;
    if (job->context.is_figure) {
        const gg_setting *input = gg_given(given, "input");
        gg_file_access access = GG_ASKS_CALLER;
        GG_TRY(read_figure(job, given->input, &access));
        job->context.command = loaded->figure.command;
        GG_TRY(gg_apply_figure(job, access, input ? input->file : (gg_source){0}));
        GG_TRY(find_stored_page(job));
    }
    const gg_setting *style = gg_given(given, "style");
    gg_document document = {.pool = &loaded->pool};
    if (!style)
        return GG_OK;
    GG_TRY(gg_read_style(style->file, &document, &job->report));
    return gg_apply_style(job, &document);
}

gg_status gg_job_load(gg_job *job)
{
    gg_status status = job->loaded.is_loaded ? GG_OK : load(job);
    job->loaded.is_loaded = true;
    if (status != GG_OK)
        gg_job_unload(job);
    GG_TRY(status);
    /* What was typed after `draw` can be checked only now that the command is known. */
    GG_EACH_SETTING (setting, &job->given.items->settings)
        if (job->context.is_figure && setting->value)
            GG_TRY(gg_find_option(job->context.command, setting->option->name,
                                  &(const gg_option *){NULL}, &job->report));
    return GG_OK;
}

void gg_job_unload(gg_job *job)
{
    gg_loaded *loaded = &job->loaded;
    gg_free_sections(&loaded->sections);
    gg_pool_free(&loaded->style.pool);
    gg_pool_free(&loaded->pool);
    *loaded = (gg_loaded){.is_loaded = false};
    job->context.command = gg_job_command(job);
    job->context.stored_page = NULL;
}

/* Adds settings that hold for every panel. A later panel takes them as if it had inherited them. */
static gg_status add_shared(const gg_job *job, const gg_settings *shared, size_t section,
                            gg_settings *merged)
{
    GG_EACH_SETTING (setting, shared) {
        gg_setting copy = *setting;
        copy.is_inherited = section > 0;
        copy.is_for_all = copy.origin == GG_FROM_USER && gg_job_sections(job)->count > 1;
        GG_TRY(gg_settings_add(merged, copy));
        if (copy.value && (copy.option->flags & GG_REPLACES_INPUT))
            merged->input = (gg_source){0};
    }
    return GG_OK;
}

gg_status gg_job_merge(const gg_job *job, size_t section, gg_settings *merged)
{
    const gg_settings *own = &gg_job_sections(job)->items[section].settings;
    merged->input = own->input;
    GG_TRY(add_shared(job, &job->loaded.style, section, merged));
    GG_EACH_SETTING (setting, own)
        GG_TRY(gg_settings_add(merged, *setting));
    return job->context.is_figure ? add_shared(job, &job->given.items->settings, section, merged)
                                  : GG_OK;
}

static bool is_missing(gg_source source)
{
    return source.name && !source.bytes;
}

static gg_status check_inputs(gg_job *job, const gg_plan *plan)
{
    const char *recorded = job->loaded.recorded;
    const char *lacked = is_missing(plan->settings.input) ? "also" : NULL;
    GG_EACH_SETTING (setting, &plan->settings)
        lacked = gg_is_on(setting) && is_missing(setting->file) ? setting->option->name : lacked;
    bool needs_input = gg_needs_input(job->context.command, &plan->settings);
    if (needs_input && !recorded)
        return GG_FAIL(&job->report, GG_BAD_INPUT, NULL,
                       "the figure has no %s, or give --input FILE",
                       job->context.command->operand
                           ? "level; put it after the command, as in 'gridglow snowflake 3'"
                           : "input; put the grid after a line of two dashes");
    if (lacked && strcmp(lacked, "also") == 0)
        return GG_FAIL(&job->report, GG_BAD_INPUT, NULL,
                       "the picture holds none of its inputs, and --input replaces only the first; "
                       "run its command with them, and add --embed: %s",
                       recorded);
    if (needs_input)
        return GG_FAIL(&job->report, GG_BAD_INPUT, NULL,
                       "the picture holds its command but not its input; give that with --input "
                       "FILE, and add --embed to store it");
    return lacked ? GG_FAIL(&job->report, GG_BAD_INPUT, NULL,
                            "the picture holds its command but not the file of --%s; as a grid is "
                            "given with --input, give that with --%s FILE",
                            lacked, lacked)
                  : GG_OK;
}

gg_status gg_job_check_figure(gg_job *job)
{
    const gg_document *figure = &job->loaded.figure;
    for (size_t i = 0; i < job->plan_count; i++)
        GG_TRY(check_inputs(job, &job->plans[i]));
    for (size_t i = 0; i < figure->input_count; i++)
        if (!figure->inputs[i].is_used)
            gg_note(&job->report,
                    &(gg_place){figure->name, .line = figure->inputs[i].source.marker_line},
                    "nothing uses the part %s%.200s%s",
                    *figure->inputs[i].name ? "'" : "with no name", figure->inputs[i].name,
                    *figure->inputs[i].name ? "'" : "");
    return GG_OK;
}

/* An error about an option starts with its name, and may go on to name the cell that its value
 * starts with, as in "--candle 30,1 is off the map". Returns the line of that statement, or 0 if it
 * is not certain. */
static int line_of_option(const gg_job *job, const char *error)
{
    const gg_document *figure = &job->loaded.figure;
    size_t length = strcspn(error, " ");
    const char *cell = error + strcspn(error, "0123456789");
    size_t cell_length = strspn(cell, "0123456789,");
    cell_length -= cell_length > 0 && cell[cell_length - 1] == ',';
    const gg_statement *found = NULL;
    int count = 0;
    for (size_t i = 0; i < figure->count && strncmp(error, "--", 2) == 0; i++) {
        const gg_statement *own = &figure->statements[i];
        if (strlen(own->name) != length - 2 || strncmp(own->name, error + 2, length - 2) != 0)
            continue;
        if (cell_length > 0 && own->value && strncmp(own->value, cell, cell_length) == 0)
            return own->line;
        found = own;
        count++;
    }
    return count == 1 && !gg_given(&job->given.items->settings, found->name) ? found->line : 0;
}

gg_status gg_job_locate_error(gg_job *job, gg_status status)
{
    const char *name = job->given.items->settings.input.name;
    if (status == GG_OK || !job->context.is_figure || !name || job->report.error.has_place)
        return status;
    int line = line_of_option(job, job->report.error.text);
    gg_locate_error(&job->report, &(gg_place){name, .line = line});
    return line > 0 && status == GG_BAD_USAGE ? GG_BAD_INPUT : status;
}
