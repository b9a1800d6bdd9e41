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
        return REFUSE(job,
                      "the picture holds none of its inputs, and --input gives only one; run its "
                      "command with the first added, and the others for FILE: %s",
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
        job->report.panel = job->plans[i].number;
        GG_TRY((document->command_line ? check_recorded_files : check_input)(job, &job->plans[i]));
        const gg_plan *plan = &job->plans[i];
        if (document->kind == GG_ARGUMENTS && plan->implied.likely_view && !plan->named_view &&
            !gg_given(&plan->statements, GG_OPTION_SEPARATOR) &&
            !(plan->implied.may_be_board && (plan->request.wants & GG_WANTS_BOARD)))
            gg_note(&job->report, NULL, "this looks like a table; --view %s would draw it as one",
                    plan->implied.likely_view);
        if (document->kind == GG_ARGUMENTS && plan->implied.has_records && !plan->named_view)
            gg_note(
                &job->report, NULL,
                "this JSON is drawn as its text; for a table, save it as CSV or as a list of rows");
        note_slips(&job->plans[i].statements, &job->report);
    }
    const gg_job_options *options = job->plans->options;
    if (options->seeds.is_list && options->output && strstr(options->output, "{}"))
        gg_note(&job->report, NULL,
                "the seeds are panels of one picture; for a file each, add --each");
    for (size_t i = 0; i < document->input_count; i++) {
        const gg_stored_input *input = &document->inputs[i];
        if (!input->is_used)
            gg_note(&job->report, &(gg_place){document->name, .line = input->source.marker_line},
                    *input->name ? "nothing uses the part '%.200s'" : "nothing uses this part%s",
                    input->name);
    }
    return GG_OK;
}

/* The last statement of any of the message's options, in the first panel that it may be about. */
static const gg_statement *find_cause(const gg_job *job, const gg_message *message)
{
    const gg_statement *found = NULL;
    for (size_t i = 0; job->plans && i < job->document.count && !found; i++)
        if (message->panel == GG_WHOLE_FIGURE || message->panel == job->plans[i].number)
            GG_EACH_STATEMENT (statement, &job->plans[i].statements)
                if (gg_is_on(statement) && gg_list_has(message->options, statement->option->name))
                    found = statement;
    return found;
}

/* Returns whether the message is about a statement in a file. */
static bool locate(const gg_job *job, gg_message *message)
{
    const gg_document *figure = &job->read_figure;
    const gg_statement *cause = find_cause(job, message);
    if (cause)
        gg_move_message(message, cause->position);
    if (message->source)
        return message->line > 0 &&
               (message->source == figure->name || message->source == job->read_style.name);
    /* Nobody sees the lines within a picture, and a fault before the plans is in what was typed. */
    bool has_line = figure->kind == GG_FIGURE_FILE && job->plans;
    int line = has_line ? figure->panels[gg_max(message->panel - 1, 0)].line : 0;
    if (!cause)
        gg_move_message(message, (gg_position){figure->name, line});
    return false;
}

void gg_job_locate_notes(gg_job *job)
{
    for (size_t i = 0; i < job->report.note_count; i++)
        locate(job, &job->report.notes[i]);
}

gg_status gg_job_locate_messages(gg_job *job, gg_status status)
{
    gg_report *report = &job->report;
    gg_job_locate_notes(job);
    report->panel = GG_WHOLE_FIGURE;
    return locate(job, &report->error) && status == GG_BAD_USAGE ? GG_BAD_INPUT : status;
}
