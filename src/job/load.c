/* Makes a job's document, from what the caller gave and the figure and the style that it names. */
#include "job/job.h"

static gg_status read_files(gg_job *job)
{
    gg_parser parser = {&job->read_figure, &job->opener, &job->report, .input = job->figure_input};
    job->read_style = (gg_document){.kind = GG_STYLE_FILE, .command = job->given.command};
    if (job->given.command == &gg_draw_command) {
        GG_TRY(gg_read_figure(&parser, job->figure_source));
        job->read_style.command = job->read_figure.command;
    }
    const gg_statement *style = gg_given(&job->given.panels->statements, GG_OPTION_STYLE);
    parser = (gg_parser){&job->read_style, &job->opener, .report = &job->report};
    return style ? gg_read_text(&parser, style->file) : GG_OK;
}

gg_status gg_job_load(gg_job *job)
{
    gg_document *document = &job->document;
    if (!job->is_loaded) {
        gg_job_unload(job); /* of what a failure left */
        GG_TRY(read_files(job));
    }
    job->is_loaded = true;
    *document = job->given.command == &gg_draw_command ? job->read_figure : job->given;
    document->defaults = job->read_style.defaults;
    if (document->kind != GG_ARGUMENTS)
        document->overrides = job->given.panels->statements;
    if (job->figure_input.name)
        GG_TRY(
            gg_find_option(document->command, "input", &(const gg_option *){NULL}, &job->report));
    /* What was typed after `draw` can be checked only now that the command is known. */
    GG_EACH_STATEMENT (statement, &document->overrides)
        if (statement->value)
            GG_TRY(gg_find_option(document->command, statement->option->name,
                                  &(const gg_option *){NULL}, &job->report));
    return GG_OK;
}

void gg_job_unload(gg_job *job)
{
    gg_pool_free(&job->read_figure.pool);
    gg_pool_free(&job->read_style.pool);
    job->read_figure = job->read_style = job->document = (gg_document){.count = 0};
    job->opener.fetched = 0;
    job->is_loaded = false;
}
