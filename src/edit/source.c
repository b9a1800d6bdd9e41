/* Brings any input into an editor, as the text of a figure. */
#include "job/job.h"

#include "grid/encoding.h"

#include <gridglow/edit.h>

static gg_status write_own_text(gg_job *job, gg_write_fn *write, void *context)
{
    gg_pool pool = {0};
    gg_source source = job->figure_source;
    gg_status status = gg_convert_source(&source, NULL, &pool, &job->report);
    if (status == GG_OK && memchr(source.bytes, 0, source.size))
        status = GG_FAIL(&job->report, GG_BAD_INPUT, &(gg_place){.source = source.name},
                         "this is no figure, nor a PNG or SVG that gridglow made");
    gg_text text = gg_text_of(source, 1);
    if (status == GG_OK && text.end > text.begin &&
        !write(context, source.bytes + text.begin, text.end - text.begin))
        status = GG_IO_FAILED;
    gg_pool_free(&pool);
    return gg_job_end_call(job, status);
}

/* An input that is refused may need only one more option, so it is stored as it stands. */
static gg_status write_raw_input(gg_job *job, gg_statements given, gg_write_fn *write,
                                 void *context)
{
    gg_document figure = {.command = job->given.command};
    gg_buffer text = {.pool = &figure.pool};
    gg_status status = gg_add_panel(&figure, 0, &job->report);
    GG_EACH_STATEMENT (statement, &given) {
        gg_statement copy = *statement;
        if (status != GG_OK || !copy.value || !gg_is_allowed(copy.option, GG_IN_FIGURES))
            continue;
        status = gg_convert_source(&copy.file, NULL, &figure.pool, &job->report);
        status = status == GG_OK ? gg_extend_document(&figure, copy, &job->report) : status;
    }
    status = status == GG_OK ? gg_write_document(&figure, &text, &job->report) : status;
    if (status == GG_OK && !write(context, text.text, text.size))
        status = GG_IO_FAILED;
    gg_pool_free(&figure.pool);
    return gg_job_end_call(job, status);
}

gg_status gg_job_write_source(gg_job *job, gg_write_fn *write, void *context)
{
    GG_TRY(gg_job_set(job, "format", "glow"));
    gg_status status = gg_job_validate(job);
    if (job->read_figure.kind == GG_FIGURE_FILE && job->opener.fetched == 0 &&
        !job->figure_input.name && status != GG_NO_MEMORY) {
        job->report.error = (gg_message){0};
        return write_own_text(job, write, context);
    }
    GG_TRY(status);
    const gg_plan *plan = job->plans;
    if (!plan || job->document.kind != GG_ARGUMENTS || job->document.count > 1)
        return gg_job_write(job, write, context);
    const char *view = plan->named_view ? plan->named_view->name : plan->implied.likely_view;
    bool is_table = plan->implied.input_view || plan->implied.likely_view;
    if (view && !plan->named_view)
        GG_TRY(gg_job_set(job, "view", view));
    status = gg_job_write(job, write, context);
    if (status != GG_BAD_INPUT || !is_table || job->report.error.line == 0)
        return status;
    GG_TRY(gg_job_set(job, "view", view));
    return write_raw_input(job, job->given.panels->statements, write, context);
}
