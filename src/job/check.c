/* What a job says about its document: missing inputs, likely slips, and where its messages are. */
#include "job/job.h"

#include <string.h>

#define REFUSE(job, ...) GG_FAIL(&(job)->report, GG_BAD_INPUT, NULL, __VA_ARGS__)

/* A recorded command's files have names but no bytes. */
static bool is_missing(gg_source source)
{
    return source.name && !source.bytes;
}

static gg_status check_recorded_files(gg_job *job, const gg_plan *plan)
{
    const gg_statement *lacked = NULL;
    GG_EACH_STATEMENT (statement, &plan->statements)
        lacked = gg_is_on(statement) && is_missing(statement->file) ? statement : lacked;
    if (is_missing(plan->options->input) || (lacked && lacked->option == gg_known(GG_OPTION_ALSO)))
        return REFUSE(
            job,
            "the picture holds none of its inputs, and --input replaces only the first; "
            "run its command again with the first input added, and the others for FILE: %s",
            job->document.command_line);
    if (gg_needs_input(job->document.command, &plan->statements))
        return REFUSE(job,
                      "the picture holds its command but not its input; give that with --input "
                      "FILE, and add --embed to store it");
    if (lacked && (lacked->option->flags & GG_REPEATS))
        return REFUSE(job,
                      "the picture holds its command but not the file of --%s %s; give --no-%s, "
                      "and then each --%s again",
                      lacked->option->name, lacked->value, lacked->option->name,
                      lacked->option->name);
    return lacked ? REFUSE(job,
                           "the picture holds its command but not its input; give that with --%s "
                           "FILE here, not with --input",
                           lacked->option->name)
                  : GG_OK;
}

static gg_status check_input(gg_job *job, const gg_plan *plan)
{
    const gg_document *figure = &job->document;
    if (!gg_needs_input(job->document.command, &plan->statements))
        return GG_OK;
    if (figure->kind == GG_ARGUMENTS)
        return GG_FAIL(&job->report, GG_BAD_USAGE, NULL, "the job has no input");
    if (job->document.command->operand)
        return REFUSE(
            job, "the figure has no level; put it after the command, as in 'gridglow snowflake 3'");
    if (figure->input_count > 0 && !figure->inputs->is_used && *figure->inputs->name)
        return REFUSE(job, "the figure has no input; to use its part, add the line 'input %.200s'",
                      figure->inputs->name);
    return REFUSE(
        job,
        "the figure has no input; put the grid after a line of two dashes, or give --input FILE");
}

static void note_slips(const gg_statements *statements, gg_report *report)
{
    GG_EACH_STATEMENT (statement, statements) {
        const char *value = statement->value;
        if (value && statement->position.line > 0 && strlen(value) > 2 &&
            (strncmp(value, "= ", 2) == 0 || (*value == '\'' && value[strlen(value) - 1] == '\'')))
            gg_note(report, GG_AT_STATEMENT(statement->position),
                    "%s part of the value, which runs from after the name to the end of the line",
                    *value == '=' ? "this '=' is" : "these quotes are");
    }
}

gg_status gg_job_check_document(gg_job *job)
{
    const gg_document *document = &job->document;
    for (size_t i = 0; i < document->count; i++) {
        GG_TRY((document->command_line ? check_recorded_files : check_input)(job, &job->plans[i]));
        note_slips(&job->plans[i].statements, &job->report);
    }
    for (size_t i = 0; i < document->input_count; i++) {
        const gg_stored_input *input = &document->inputs[i];
        if (!input->is_used)
            gg_note(&job->report, &(gg_place){document->name, .line = input->source.marker_line},
                    *input->name ? "nothing uses the part '%.200s'" : "nothing uses this part%s",
                    input->name);
    }
    return GG_OK;
}

gg_status gg_job_locate_messages(gg_job *job, gg_status status)
{
    gg_report *report = &job->report;
    const gg_document *figure = &job->read_figure;
    const char *source = report->error.source;
    if (status == GG_BAD_USAGE && report->error.line > 0 &&
        (source == figure->name || source == job->read_style.name))
        status = GG_BAD_INPUT;
    gg_place start = {figure->name, .line = figure->count > 0 ? figure->panels->line : 0};
    gg_locate_message(&report->error, &start);
    for (size_t i = 0; i < report->note_count; i++)
        gg_locate_message(&report->notes[i], &start);
    return status;
}
