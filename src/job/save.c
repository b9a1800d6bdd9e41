/* Writes a job back out: as a figure, as the command that a picture records, or as a style. None
 * holds a path, a time or a version, and the options are in the table's order, so the text changes
 * only when the picture does. */
#include "job/spell_out.h"

#include <string.h>

typedef struct saver {
    gg_document document;
    bool saves_figure;
    gg_statements previous; /* all that held for the last panel */
} saver;

static bool is_same_statement(const gg_statement *a, const gg_statement *b)
{
    return !a->value == !b->value && (!a->value || strcmp(a->value, b->value) == 0) &&
           gg_same_source(a->file, b->file);
}

/* The next statement of an option, from *index on; or NULL. */
static const gg_statement *next_of(const gg_statements *list, const gg_option *option,
                                   size_t *index)
{
    while (*index < list->count)
        if (list->items[(*index)++].option == option)
            return &list->items[*index - 1];
    return NULL;
}

static gg_status append(gg_document *document, gg_statement statement)
{
    assert(document->panels);
    gg_statements *list = &document->panels[document->count - 1].statements;
    return GG_PUSH(&document->pool, list, statement);
}

/* Adds what turns the statements of one option that a panel inherits into those that it needs. */
static gg_status add_changes(gg_document *document, const gg_statements *inherited,
                             const gg_statements *needed, const gg_option *option)
{
    size_t old_at = 0;
    size_t new_at = 0;
    const gg_statement *old = next_of(inherited, option, &old_at);
    const gg_statement *wanted = next_of(needed, option, &new_at);
    bool inherits = old;
    for (; wanted && old && is_same_statement(wanted, old);
         old = next_of(inherited, option, &old_at))
        wanted = next_of(needed, option, &new_at);
    if (old || (inherits && wanted && (option->flags & GG_RESTARTS))) {
        new_at = 0;
        wanted = next_of(needed, option, &new_at);
        if (wanted ? (option->flags & (GG_REPEATS | GG_RESTARTS)) == GG_REPEATS
                   : !(option->flags & GG_IS_INPUT))
            GG_TRY(append(document, gg_statement_of(option, NULL)));
    }
    for (; wanted; wanted = next_of(needed, option, &new_at))
        GG_TRY(append(document, *wanted));
    return GG_OK;
}

/* The operand comes first, and the options that a plan works out come last. */
static gg_status add_panel(gg_job *job, saver *save, gg_saved_parts saved)
{
    gg_document *document = &save->document;
    const gg_option *operand = gg_operand_of(document->command);
    const gg_option *last[] = {gg_known(GG_OPTION_COLOR), gg_known(GG_OPTION_ANIMATE),
                               gg_known(GG_OPTION_SEED)};
    unsigned skipped = document->count > 0 ? GG_OF_FIGURE : 0;
    gg_document_panel whole = {.line = 0};
    gg_statements inherited = {.count = 0};
    GG_TRY(gg_spell_out(job, saved, save->saves_figure, &document->pool, &whole));
    GG_TRY(gg_inherit(&save->previous, &document->pool, &inherited));
    GG_TRY(gg_add_panel(document, 0, &job->report));
    document->panels[document->count - 1].comment = whole.comment;
    save->previous = whole.statements;
    GG_TRY(add_changes(document, &inherited, &whole.statements, operand));
    const gg_option *option = NULL;
    for (size_t i = 0; (option = gg_option_at(i)); i++)
        if (!(option->flags & skipped) && option != operand && option != last[0] &&
            option != last[1] && option != last[2])
            GG_TRY(add_changes(document, &inherited, &whole.statements, option));
    for (size_t i = 0; i < GG_COUNT(last); i++)
        if (!(last[i]->flags & skipped))
            GG_TRY(add_changes(document, &inherited, &whole.statements, last[i]));
    return GG_OK;
}

static gg_status write_job(gg_job *job, saver *save, gg_buffer *text)
{
    for (int i = 0; i < job->part_count; i++) {
        const gg_part *part = &job->parts[i];
        size_t inputs = part->inputs->pieces.count;
        if (i > 0 && part->plan == part[-1].plan && !gg_spells_out_seeds(part->plan))
            continue;
        gg_status status = add_panel(job, save, (gg_saved_parts){i, .input_count = inputs});
        for (size_t input = 0; status == GG_DIFFERENT && input < inputs; input++)
            GG_TRY(add_panel(job, save, (gg_saved_parts){i, input, .input_count = 1}));
        GG_TRY(status == GG_DIFFERENT ? GG_OK : status);
    }
    if (save->saves_figure)
        return gg_write_document(&save->document, text, &job->report);
    GG_TRY(append(&save->document,
                  gg_statement_of(gg_known(GG_OPTION_FORMAT), job->plans->format->recorded_as)));
    return gg_join_command(&save->document, text);
}

static gg_status save_job(gg_job *job, bool saves_figure, size_t most, const char **saved)
{
    saver save = {.document.command = job->document.command, .saves_figure = saves_figure};
    gg_buffer text = {.pool = &job->prepared};
    gg_status status = write_job(job, &save, &text);
    gg_pool_free(&save.document.pool);
    *saved = text.text;
    if (status == GG_OK && text.size > most)
        return GG_FAIL(&job->report, GG_TOO_LARGE, NULL,
                       "the figure with its inputs is too large to store; %d MiB would fit",
                       (int)(most >> 20));
    return status;
}

gg_status gg_job_make_record(gg_job *job, gg_record *record)
{
    const gg_plan *plan = job->plans;
    const gg_format *format = plan->format;
    bool embeds = format->read_record && (plan->options->embed || plan->request.is_game);
    record->alt = plan->style.alt;
    if (gg_is_for_buffer(job->context.destination.purpose))
        return GG_OK;
    if (embeds && gg_hides_input(job)) {
        embeds = false;
        if (plan->options->embed)
            return GG_FAIL(
                &job->report, GG_BAD_INPUT, NULL,
                "--embed would store cells that the picture cuts away; leave it out, and "
                "keep the figure with -o NAME.glow");
    }
    if (format->read_record && !embeds && job->document.kind == GG_EMBEDDED_FIGURE &&
        job->document.input_count > 0)
        gg_note(&job->report, NULL,
                "the new picture will not hold the figure's input; --embed stores it");
    if (embeds || (format->traits & GG_SAVES_FIGURE))
        GG_TRY(save_job(job, true, embeds ? GG_MAX_EMBEDDED_BYTES : GG_MAX_INPUT_BYTES,
                        &record->figure));
    return format->recorded_as ? save_job(job, false, SIZE_MAX, &record->command_line) : GG_OK;
}

/* The style is what holds for the last panel. */
static gg_status write_style(gg_job *job, gg_document *style, gg_buffer *text)
{
    gg_statements *lists = NULL;
    GG_TRY(GG_ALLOCATE(&style->pool, lists, job->given.count));
    GG_TRY(gg_resolve_panels(&job->given, &style->pool, lists, &job->report));
    GG_TRY(gg_add_panel(style, 0, &job->report));
    GG_EACH_STATEMENT (statement, &lists[job->given.count - 1])
        if (gg_is_allowed(statement->option, GG_IN_STYLES) && !statement->file.name &&
            !(statement->option->flags & GG_REPLACES_INPUT))
            GG_TRY(append(style, *statement));
    return gg_write_document(style, text, &job->report);
}

gg_status gg_job_write_style(gg_job *job, gg_write_fn *write, void *context)
{
    GG_TRY(gg_job_begin_call(job));
    gg_document style = {.kind = GG_STYLE_FILE};
    gg_buffer text = {.pool = &style.pool};
    gg_status status = write_style(job, &style, &text);
    if (status == GG_OK && text.size > 0 && !write(context, text.text, text.size))
        status = GG_IO_FAILED;
    gg_pool_free(&style.pool);
    return gg_job_end_call(job, status);
}
