/* The public calls that describe a job. */
#include "job/job.h"

#include "base/limits.h"
#include "base/random.h"
#include "catalog/meanings.h"
#include "option/suggest.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { SEEDS_TO_TYPE = 1000000000 };

/* A seed for when no option gives one. It is drawn once, so that a job gives the same output each
 * time it is run. The clock and the job's address differ between runs, which is random enough. */
static uint64_t draw_chance(const gg_job *job)
{
    struct timespec now = {0};
    (void)timespec_get(&now, TIME_UTC);
    gg_random random = {(uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec};
    random.state = gg_random_bits(&random) ^ (uintptr_t)job;
    return (uint64_t)gg_random_below(&random, SEEDS_TO_TYPE);
}

static gg_status refuse_command(const char *name, gg_report *report)
{
    gg_suggestion suggestion = {.typed = name};
    for (size_t i = 0; gg_command_at(i); i++)
        gg_consider(&suggestion, gg_command_at(i)->name);
    if (!*name)
        return GG_FAIL(report, GG_BAD_USAGE, NULL,
                       "name a command (%s) or a file; 'gridglow -h' has examples",
                       suggestion.list);
    if (strstr(name, ".glow"))
        return GG_FAIL(report, GG_BAD_USAGE, NULL, "a figure needs a command: gridglow draw %.200s",
                       name);
    if (gg_command_meant(name))
        return GG_FAIL(report, GG_BAD_USAGE, NULL, "unknown command '%.60s'; use 'gridglow %s'",
                       name, gg_command_meant(name));
    if (suggestion.nearest)
        return GG_FAIL(report, GG_BAD_USAGE, NULL, "unknown command '%.60s'; did you mean %s?",
                       name, suggestion.nearest);
    return GG_FAIL(report, GG_BAD_USAGE, NULL,
                   "unknown command '%.60s', and no file has that name; the commands are %s", name,
                   suggestion.list);
}

gg_job *gg_job_new(const char *command)
{
    gg_job *job = calloc(1, sizeof *job);
    if (!job)
        return NULL;
    if (gg_add_panel(&job->given, 0, &job->report) != GG_OK) {
        gg_job_free(job);
        return NULL;
    }
    job->given.command = gg_command_find(command);
    job->context.destination.terminal = gg_detect_terminal(NULL);
    job->context.chance = draw_chance(job);
    job->description_status = job->given.command ? GG_OK : refuse_command(command, &job->report);
    return job;
}

/* A game survives a failed call, but not a new input. */
static void forget_results(gg_job *job)
{
    gg_job_unsolve(job);
    gg_game_free(&job->game);
    gg_job_unload(job);
}

void gg_job_free(gg_job *job)
{
    if (!job)
        return;
    forget_results(job);
    gg_pool_free(&job->playback.screen.pool);
    gg_pool_free(&job->given.pool);
    free(job);
}

static gg_status end_description(gg_job *job, gg_status status)
{
    gg_job_unprepare(job);
    job->description_status = status;
    return gg_job_end_call(job, status);
}

static gg_status set_option(gg_job *job, const char *name, const char *value)
{
    gg_statement statement;
    gg_job_unprepare(job);
    GG_TRY(gg_make_statement(job->given.command, name, value, &statement, &job->report));
    const gg_option *option = statement.option;
    const gg_command *solver = job->is_loaded ? job->document.command : job->given.command;
    if (gg_solver_reads(solver, statement.group) || option->topic == GG_TOPIC_INPUT ||
        (option->flags & GG_ADDS_PANEL) || option == gg_known(GG_OPTION_STYLE))
        forget_results(job);
    if (value && !(statement.value = gg_pool_string(&job->given.pool, value)))
        return GG_NO_MEMORY;
    job->figure_input = option->flags & GG_IS_INPUT ? (gg_source){0} : job->figure_input;
    return gg_extend_document(&job->given, statement, &job->report);
}

gg_status gg_job_set(gg_job *job, const char *option, const char *value)
{
    GG_TRY(gg_job_begin_call(job));
    return end_description(job, set_option(job, option, value));
}

/* The source's bytes are already the job's own. */
static gg_status keep_source(gg_job *job, const char *option_name, gg_source source)
{
    gg_document *given = &job->given;
    const gg_option *option = gg_known(GG_OPTION_INPUT);
    source.name = gg_pool_string(&given->pool, source.name);
    if (!source.name || !source.bytes)
        return GG_NO_MEMORY;
    forget_results(job);
    bool is_input = !option_name || gg_option_find(option_name) == option;
    if (is_input && given->command == &gg_draw_command) {
        gg_source *kept = option_name ? &job->figure_input : &job->figure_source;
        gg_pool_release(&given->pool, kept->name);
        gg_pool_release(&given->pool, kept->bytes);
        *kept = source;
        return GG_OK;
    }
    if (is_input && given->command->reads_nothing)
        return GG_FAIL(&job->report, GG_BAD_USAGE, NULL, "%s reads no input", given->command->name);
    if (!is_input)
        GG_TRY(gg_find_option(given->command, option_name, &option, &job->report));
    gg_statement *last =
        (gg_statement *)gg_find_statement(&given->panels[given->count - 1].statements, option);
    if (last && !last->file.name && gg_option_file_in(option, last->value, &(size_t){0})) {
        last->file = source;
        last->value = gg_rename_file(option, last->value, GG_UNNAMED_FILE, &given->pool);
        return last->value ? GG_OK : GG_NO_MEMORY;
    }
    if (!gg_option_reads_file(option))
        return GG_FAIL(&job->report, GG_BAD_USAGE, NULL, "--%s takes a value, not a file",
                       option_name);
    gg_statement statement = gg_statement_of(option, GG_UNNAMED_FILE);
    statement.file = source;
    return gg_extend_document(given, statement, &job->report);
}

gg_status gg_job_input(gg_job *job, const char *option, const char *name, const void *bytes,
                       size_t size)
{
    GG_TRY(gg_job_begin_call(job));
    name = name ? name : "input";
    if (size > GG_MAX_INPUT_BYTES)
        return end_description(job, gg_refuse_input_size(name, &job->report));
    const char *copy = gg_pool_copy(&job->given.pool, size ? bytes : "", size);
    return end_description(
        job,
        keep_source(job, option, (gg_source){name, (const unsigned char *)copy, .size = size}));
}

gg_status gg_job_read(gg_job *job, const char *option, const char *name, FILE *stream)
{
    GG_TRY(gg_job_begin_call(job));
    gg_source source = {.name = name ? name : "input"};
    gg_status status =
        gg_read_stream(stream, GG_MAX_INPUT_BYTES, &job->given.pool, &source, &job->report);
    return end_description(job, status == GG_OK ? keep_source(job, option, source) : status);
}

/* Whether a later panel turns off an option such as --random. */
static bool is_undone(const gg_document *document, size_t panel, const gg_option *option)
{
    for (panel++; panel < document->count && !(option->flags & GG_IS_INPUT); panel++)
        GG_EACH_STATEMENT (statement, &document->panels[panel].statements)
            if (statement->option == option)
                return true;
    return false;
}

/* The last panel inherits the last grid that was given, unless that was undone. */
bool gg_job_needs_input(const gg_job *job)
{
    const gg_document *given = &job->given;
    if (!given->command || given->command == &gg_draw_command)
        return !job->figure_source.name;
    for (size_t i = given->count; i-- > 0;)
        GG_EACH_STATEMENT (statement, &given->panels[i].statements)
            if (gg_gives_grid(statement) ||
                (gg_is_on(statement) && statement->option == gg_known(GG_OPTION_LAYOUT)))
                return is_undone(given, i, statement->option) && !given->command->reads_nothing;
    return !given->command->reads_nothing;
}

void gg_job_set_opener(gg_job *job, gg_open_fn *open, void *context)
{
    job->opener.open = open;
    job->opener.context = context;
}

void gg_job_set_terminal(gg_job *job, bool is_terminal, const char *const *environment)
{
    gg_job_unprepare(job);
    job->context.destination.is_terminal = is_terminal;
    job->context.destination.terminal = gg_detect_terminal(environment);
}

void gg_job_set_terminal_size(gg_job *job, int columns, int rows, int width, int height)
{
    gg_job_unprepare(job);
    job->playback.screen.rows = 0;
    job->playback.screen.needs_redraw = true;
    job->playback.shown = 0;
    job->context.destination.characters = (gg_point){columns, rows};
    job->context.destination.pixels = (gg_point){width, height};
}

gg_status gg_job_set_name(gg_job *job, const char *name)
{
    GG_TRY(gg_job_begin_call(job));
    job->context.name = name ? gg_pool_string(&job->given.pool, name) : NULL;
    return end_description(job, job->context.name || !name ? GG_OK : GG_NO_MEMORY);
}

void gg_job_set_preview(gg_job *job, bool is_preview)
{
    gg_job_unprepare(job);
    job->context.is_preview = is_preview;
}

void gg_job_set_full_screen(gg_job *job, bool is_full)
{
    gg_destination *destination = &job->context.destination;
    gg_job_set_terminal_size(job, destination->characters.x, destination->characters.y,
                             destination->pixels.x, destination->pixels.y);
    destination->is_full_screen = is_full;
}

/* The caller may read the notes so far, so they are given their lines first. */
static bool report_progress(void *context, const char *stage, double fraction)
{
    gg_job *job = context;
    gg_job_locate_notes(job);
    return job->progress(job->progress_context, stage, fraction);
}

void gg_job_set_progress(gg_job *job, gg_progress_fn *progress, void *context)
{
    job->progress = progress;
    job->progress_context = context;
    job->report.progress = progress ? report_progress : NULL;
    job->report.progress_context = job;
}

const gg_message *gg_job_error(const gg_job *job)
{
    return &job->report.error;
}

const gg_message *gg_job_note(const gg_job *job, size_t index)
{
    bool is_quiet = gg_was_given(job, GG_OPTION_QUIET);
    return index < job->report.note_count && !is_quiet ? &job->report.notes[index] : NULL;
}
