/* Loads a job's figure and style, and puts their settings under the user's. */
#include "document/parser.h"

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

static gg_status read_figure(gg_job *job, gg_source source, gg_provenance *provenance)
{
    gg_loaded *loaded = &job->loaded;
    gg_record record = {NULL, NULL, NULL};
    const gg_format *format = NULL;
    loaded->figure = (gg_document){&loaded->pool, .name = source.name};
    GG_TRY(read_record(job, source, &record, &format));
    *provenance = !format         ? GG_FIGURE_FILE
                  : record.figure ? GG_EMBEDDED_FIGURE
                                  : GG_RECORDED_COMMAND;
    loaded->is_embedded = record.figure;
    if (record.figure)
        source = (gg_source){source.name, (const unsigned char *)record.figure,
                             .size = strlen(record.figure)};
    if (*provenance != GG_RECORDED_COMMAND)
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
    if (job->context.is_draw) {
        const gg_setting *input = gg_given(given, "input");
        gg_provenance provenance = GG_FIGURE_FILE;
        GG_TRY(read_figure(job, given->input, &provenance));
        job->context.command = loaded->figure.command;
        GG_TRY(gg_apply_figure(job, provenance, input ? input->file : (gg_source){0}));
        GG_TRY(find_stored_page(job));
    }
    const gg_setting *style = gg_given(given, "style");
    loaded->style_text.pool = &loaded->pool;
    if (!style)
        return GG_OK;
    GG_TRY(gg_read_style(style->file, &loaded->style_text, &job->report));
    return gg_apply_style(job, &loaded->style_text);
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
        if (job->context.is_draw && setting->value)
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
    return job->context.is_draw ? add_shared(job, &job->given.items->settings, section, merged)
                                : GG_OK;
}
