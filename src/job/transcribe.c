/* Gives a saved panel the transcripts of its files, and the options that say how to read them. */
#include "job/spell_out.h"

#include "command/reading.h"
#include "grid/map/maze.h"
#include "grid/map/pattern.h"
#include "grid/transcript.h"

#include <string.h>

void gg_share_reading(gg_shared_reading *shared, const gg_result *result)
{
    for (int i = 0; i < GG_READING_OPTIONS && result->reading[i].name; i++) {
        gg_reading_option *all = &shared->options[i];
        gg_reading_option one = result->reading[i];
        shared->differs[i] |= all->value && one.value && strcmp(all->value, one.value) != 0;
        one.value = all->value ? all->value : one.value;
        one.is_needed |= all->is_needed;
        *all = one;
    }
}

/* The command's own reader says what it reads, since only it knows which lines are titles. */
static gg_status transcribe_input(gg_job *job, const gg_part *part, gg_source *input, gg_pool *pool,
                                  gg_shared_reading *shared)
{
    gg_buffer text = {.pool = pool};
    gg_request request = part->request;
    request.input = *input;
    gg_result *result = NULL;
    gg_report silent = {.drops_notes = true};
    gg_status status = gg_result_new(job->document.command, &result);
    if (status == GG_OK) {
        result->transcript = &text;
        status = job->document.command->solve(&request, result, &silent);
        gg_share_reading(shared, result);
    }
    gg_result_free(result);
    gg_pass_on(&silent, &job->report);
    input->bytes = (const unsigned char *)text.text;
    input->size = text.size;
    return status == GG_OK ? gg_buffer_status(&text) : status;
}

/* With --split, all the pieces are stored as one input. Otherwise each after the first is an
 * --also. */
static gg_status transcribe_inputs(gg_job *job, gg_saved_parts saved, gg_statements *statements,
                                   gg_pool *pool, gg_shared_reading *shared)
{
    const gg_part *part = &job->parts[saved.part];
    bool is_split = part->plan->options->split;
    gg_source *pieces = NULL;
    GG_TRY(GG_ALLOCATE(pool, pieces, saved.input_count));
    for (size_t i = 0; i < saved.input_count; i++) {
        pieces[i] = part->inputs->pieces.items[saved.first_input + i];
        GG_TRY(transcribe_input(job, part, &pieces[i], pool, shared));
    }
    gg_drop_replaced(statements, &(gg_statement){.option = gg_known(GG_OPTION_ALSO)}, NULL);
    size_t step = is_split ? saved.input_count : 1;
    for (size_t i = 0; i < saved.input_count; i += step) {
        gg_statement input =
            gg_statement_of(gg_known(i == 0 ? GG_OPTION_INPUT : GG_OPTION_ALSO), GG_UNNAMED_FILE);
        GG_TRY(gg_join_transcripts(&(gg_sources){pieces + i, .count = step}, is_split, pool,
                                   &input.file));
        GG_TRY(gg_add_statement(statements, input, pool));
    }
    return GG_OK;
}

/* For a layer or a route, which may be in pieces, or for a solver's pattern. */
static gg_status transcribe_file(gg_job *job, gg_reading reading, gg_sources pieces,
                                 gg_statement *statement, gg_pool *pool)
{
    bool is_split = pieces.count > 1;
    pieces = pieces.count > 0 ? pieces : (gg_sources){&statement->file, .count = 1};
    gg_source *copies = NULL;
    GG_TRY(GG_ALLOCATE(pool, copies, pieces.count));
    for (size_t i = 0; i < pieces.count; i++) {
        gg_buffer transcript = {.pool = pool};
        gg_text text;
        GG_TRY(gg_text_open(pieces.items[i], reading, pool, &text, &job->report));
        if (gg_solver_reads(job->document.command, statement->group)) {
            gg_skip_moving_ai_header(&text);
            gg_transcribe_pattern(&text, &transcript);
        } else if (gg_is_maze_layer(statement)) {
            gg_grid maze;
            GG_TRY(gg_read_layer_grid(pieces.items[i], reading, pool, &maze, &job->report));
            gg_transcribe_maze(&maze, &transcript);
        } else {
            gg_transcribe_text(&text, &transcript);
        }
        GG_TRY(gg_buffer_status(&transcript));
        copies[i] = (gg_source){.bytes = (unsigned char *)transcript.text, .size = transcript.size};
    }
    return gg_join_transcripts(&(gg_sources){copies, .count = pieces.count}, is_split, pool,
                               &statement->file);
}

/* --lines chooses from the first file that the solver's options give, if they give any. */
static gg_status transcribe_options(gg_job *job, gg_saved_parts saved, gg_statements *statements,
                                    gg_pool *pool)
{
    const gg_part *part = &job->parts[saved.part];
    const gg_command *command = part->plan->command;
    const gg_option *first = NULL;
    const gg_sources *layer = part->inputs->layers;
    GG_EACH_STATEMENT (statement, statements)
        if (statement->file.name && gg_solver_reads(command, statement->group) &&
            (!first || statement->option < first))
            first = statement->option;
    GG_EACH_STATEMENT (statement, statements) {
        GG_TRY(gg_absorb_file(statement, pool, &job->report));
        if (!statement->file.bytes || statement->group == &gg_job_group)
            continue;
        gg_reading reading = gg_reading_of(command, &part->request);
        bool is_layer = statement->option == gg_known(GG_OPTION_LAYER);
        reading.lines[0] = first && statement->option == first ? reading.lines[0] : 0;
        if (is_layer || statement->option == gg_known(GG_OPTION_OVERLAY))
            reading = gg_overlay_reading(reading);
        gg_sources pieces = is_layer && gg_is_on(statement) ? *layer++ : (gg_sources){0};
        if (pieces.count > 0)
            pieces = (gg_sources){pieces.items + saved.first_input, .count = saved.input_count};
        GG_TRY(transcribe_file(job, reading, pieces, statement, pool));
    }
    return GG_OK;
}

gg_status gg_transcribe_files(gg_job *job, gg_saved_parts saved, gg_statements *statements,
                              gg_pool *pool, gg_shared_reading *shared)
{
    if (job->parts[saved.part].request.input.bytes && !job->document.command->operand)
        GG_TRY(transcribe_inputs(job, saved, statements, pool, shared));
    job->report.drops_notes = true; /* they were given when the files were read */
    gg_status status = transcribe_options(job, saved, statements, pool);
    job->report.drops_notes = false;
    return status;
}

int gg_layer_overhang(const gg_panel *panel, gg_rect shown, gg_heading side)
{
    gg_point way = gg_offset(side);
    gg_point last = {shown.x + (way.x > 0 ? shown.width - 1 : 0),
                     shown.y + (way.y > 0 ? shown.height - 1 : 0)};
    int most = INT32_MIN;
    for (int i = 0; i < panel->layer_count; i++) {
        const gg_overlay *layer = &panel->layers[i].overlay;
        GG_EACH_POINT (at, layer->grid.bounds) {
            gg_point cell = {at.x + layer->origin.x, at.y + layer->origin.y};
            if (gg_overlay_at(layer, cell) != ' ')
                most = gg_max(most, (cell.x - last.x) * way.x + (cell.y - last.y) * way.y);
        }
    }
    return most;
}

/* A solver needs the whole of its grid, so --fit cover and --bare may trim a room. */
bool gg_hides_input(const gg_job *job)
{
    const gg_figure *figure = &job->figure;
    for (int i = 0; i < figure->count; i++) {
        const gg_panel *panel = &figure->panels[i];
        gg_rect shown = figure->layout.slots[i].viewport.window;
        gg_rect wanted = job->document.command->reads_terminal_text ? shown : job->parts[i].window;
        if (job->parts[i].request.input.name && !job->document.command->operand &&
            gg_rect_area(wanted) < gg_rect_area(panel->result->grid.bounds))
            return true;
        const gg_viewport *viewport = &figure->layout.slots[i].viewport;
        gg_vector size = gg_panel_size(panel);
        if (panel->table.edges && (size.x * viewport->pitch.x > viewport->area.width + 1 ||
                                   size.y * viewport->pitch.y > viewport->area.height + 1))
            return true;
        for (gg_heading side = GG_N; side <= GG_W; side += 2)
            if (gg_layer_overhang(panel, shown, side) > 0)
                return true;
    }
    return false;
}
