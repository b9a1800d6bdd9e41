/* What a job says about its figure and its style: missing inputs, likely slips, and the lines of
 * errors that are found only once it is planned or solved. */
#include "job/job.h"

#include "base/number.h"

#include <string.h>

#define REFUSE(job, ...) GG_FAIL(&(job)->report, GG_BAD_INPUT, NULL, __VA_ARGS__)

/* A recorded command's files have names but no bytes. */
static bool is_missing(gg_source source)
{
    return source.name && !source.bytes;
}

static gg_status check_recorded_files(gg_job *job, const gg_plan *plan)
{
    const gg_setting *lacked = NULL;
    GG_EACH_SETTING (setting, &plan->settings)
        lacked = gg_is_on(setting) && is_missing(setting->file) ? setting : lacked;
    if (is_missing(plan->settings.input) || (lacked && gg_is_further_input(lacked)))
        return REFUSE(
            job,
            "the picture holds none of its inputs, and --input replaces only the first; "
            "run its command again with the first input added, and the others for FILE: %s",
            job->loaded.recorded);
    if (gg_needs_input(job->context.command, &plan->settings))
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
    const gg_document *figure = &job->loaded.figure;
    if (!gg_needs_input(job->context.command, &plan->settings))
        return GG_OK;
    if (job->context.command->operand)
        return REFUSE(
            job, "the figure has no level; put it after the command, as in 'gridglow snowflake 3'");
    if (figure->input_count > 0 && !figure->inputs->is_used && *figure->inputs->name)
        return REFUSE(job, "the figure has no input; to use its part, add the line 'input %.200s'",
                      figure->inputs->name);
    return REFUSE(
        job,
        "the figure has no input; put the grid after a line of two dashes, or give --input FILE");
}

static void note_slips(const gg_document *document, gg_report *report)
{
    for (size_t i = 0; i < document->count; i++) {
        const gg_statement *statement = &document->statements[i];
        const char *value = statement->value;
        if (value && statement->line > 0 && strlen(value) > 2 &&
            (strncmp(value, "= ", 2) == 0 || (*value == '\'' && value[strlen(value) - 1] == '\'')))
            gg_note(report, &(gg_place){document->name, .line = statement->line},
                    "%s part of the value, which runs from after the name to the end of the line",
                    *value == '=' ? "this '=' is" : "these quotes are");
    }
    for (size_t i = 0; i < document->input_count; i++) {
        const gg_stored_input *input = &document->inputs[i];
        if (!input->is_used)
            gg_note(report, &(gg_place){document->name, .line = input->source.marker_line},
                    *input->name ? "nothing uses the part '%.200s'" : "nothing uses this part%s",
                    input->name);
    }
}

gg_status gg_job_check_figure(gg_job *job)
{
    for (size_t i = 0; i < job->plan_count && job->context.is_draw; i++)
        GG_TRY((job->loaded.recorded ? check_recorded_files : check_input)(job, &job->plans[i]));
    note_slips(&job->loaded.style_text, &job->report);
    note_slips(&job->loaded.figure, &job->report);
    return GG_OK;
}

/* Solvers and views know nothing of settings. But an error about an option starts with its name,
 * and may go on to name the cell that its value starts with, as in "--candle 30,1 is off the map".
 * Returns that statement, or NULL if it is not certain. */
static const gg_statement *find_culprit(const gg_job *job, const gg_document *document,
                                        const char *error)
{
    size_t length = strcspn(error, " ");
    const char *cell = error + strcspn(error, "0123456789");
    size_t cell_length = strspn(cell, "0123456789,");
    cell_length -= cell_length > 0 && cell[cell_length - 1] == ',';
    const gg_statement *found = NULL;
    int count = 0;
    for (size_t i = 0; i < document->count && strncmp(error, "--", 2) == 0; i++) {
        const gg_statement *own = &document->statements[i];
        if (strlen(own->name) != length - 2 || strncmp(own->name, error + 2, length - 2) != 0)
            continue;
        if (cell_length > 0 && own->value && strncmp(own->value, cell, cell_length) == 0 &&
            !gg_is_digit((unsigned char)own->value[cell_length]))
            return own;
        found = own;
        count++;
    }
    return count == 1 && !gg_given(gg_job_settings_now(job), found->name) ? found : NULL;
}

gg_status gg_job_locate_error(gg_job *job, gg_status status)
{
    const gg_document *documents[] = {&job->loaded.figure, &job->loaded.style_text};
    const gg_message *error = &job->report.error;
    const char *name = job->given.items->settings.input.name;
    for (size_t i = 0; i < GG_COUNT(documents) && status != GG_OK; i++) {
        const gg_statement *culprit =
            find_culprit(job, documents[i], error->text + error->place_length);
        if (culprit && culprit->line > 0) {
            gg_locate_error(&job->report, &(gg_place){documents[i]->name, .line = culprit->line});
            return status == GG_BAD_USAGE ? GG_BAD_INPUT : status;
        }
    }
    if (status != GG_OK && job->context.is_draw && name && error->place_length == 0)
        gg_locate_error(&job->report, &(gg_place){.source = name});
    return status;
}
