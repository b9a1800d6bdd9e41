#include "job/transcribe.h"

#include "command/reading.h"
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
    gg_status status = gg_result_new(job->context.command, &result);
    if (status == GG_OK) {
        result->transcript = &text;
        status = job->context.command->solve(&request, result, &silent);
        gg_share_reading(shared, result);
    }
    gg_result_free(result);
    gg_pass_on(&silent, &job->report);
    input->bytes = (const unsigned char *)text.text;
    input->size = text.size;
    return status == GG_OK ? gg_buffer_status(&text) : status;
}

/* With --split, the pieces of all the section's inputs are stored as one. */
static gg_status transcribe_inputs(gg_job *job, const gg_part *part, gg_settings *settings,
                                   gg_shared_reading *shared)
{
    const gg_sources *inputs = &part->section->inputs;
    bool is_split = part->plan->options->split;
    gg_source *pieces = NULL;
    GG_TRY(GG_ALLOCATE(&settings->pool, pieces, inputs->count));
    for (size_t i = 0; i < inputs->count; i++) {
        pieces[i] = inputs->items[i];
        GG_TRY(transcribe_input(job, part, &pieces[i], &settings->pool, shared));
    }
    GG_TRY(gg_join_transcripts(&(gg_sources){pieces, .count = is_split ? inputs->count : 1},
                               is_split, &settings->pool, &settings->input));
    size_t kept = 0;
    GG_EACH_SETTING (setting, settings) {
        if (gg_is_further_input(setting) && is_split)
            continue;
        if (gg_is_further_input(setting))
            GG_TRY(gg_join_transcripts(&(gg_sources){++pieces, .count = 1}, false, &settings->pool,
                                       &setting->file));
        settings->items[kept++] = *setting;
    }
    settings->count = kept;
    return GG_OK;
}

/* For a layer or a route, which may be in pieces, or for a solver's pattern. */
static gg_status transcribe_file(gg_job *job, gg_reading reading, gg_sources pieces,
                                 gg_setting *setting, gg_pool *pool)
{
    bool is_split = pieces.count > 0;
    pieces = is_split ? pieces : (gg_sources){&setting->file, .count = 1};
    gg_source *copies = NULL;
    GG_TRY(GG_ALLOCATE(pool, copies, pieces.count));
    for (size_t i = 0; i < pieces.count; i++) {
        gg_buffer transcript = {.pool = pool};
        gg_text text;
        GG_TRY(gg_text_open(pieces.items[i], reading, pool, &text, &job->report));
        if (gg_solver_reads(job->context.command, setting->group)) {
            gg_skip_moving_ai_header(&text);
            gg_transcribe_pattern(&text, &transcript);
        } else {
            gg_transcribe_text(&text, &transcript);
        }
        GG_TRY(gg_buffer_status(&transcript));
        copies[i] = (gg_source){.bytes = (unsigned char *)transcript.text, .size = transcript.size};
    }
    return gg_join_transcripts(&(gg_sources){copies, .count = pieces.count}, is_split, pool,
                               &setting->file);
}

/* --lines chooses from the first file that the solver's options give, if they give any. */
static gg_status transcribe_options(gg_job *job, const gg_part *part, gg_settings *settings)
{
    const gg_command *command = job->context.command;
    const gg_option *first = NULL;
    size_t layer = 0;
    GG_EACH_SETTING (setting, settings)
        if (setting->file.name && gg_solver_reads(command, setting->group) &&
            (!first || setting->option < first))
            first = setting->option;
    GG_EACH_SETTING (setting, settings) {
        if (!setting->file.bytes || gg_is_further_input(setting))
            continue;
        gg_reading reading = gg_reading_of(command, &part->request);
        bool is_layer = strcmp(setting->option->name, "layer") == 0;
        reading.lines[0] = first && setting->option == first ? reading.lines[0] : 0;
        if (is_layer || strcmp(setting->option->name, "overlay") == 0)
            reading = gg_overlay_reading(reading);
        gg_sources pieces =
            is_layer && gg_is_on(setting) ? part->section->layers[layer++] : (gg_sources){0};
        GG_TRY(transcribe_file(job, reading, pieces, setting, &settings->pool));
    }
    return GG_OK;
}

gg_status gg_transcribe_files(gg_job *job, const gg_part *part, gg_settings *settings,
                              gg_shared_reading *shared)
{
    if (settings->input.bytes && !job->context.command->operand)
        GG_TRY(transcribe_inputs(job, part, settings, shared));
    job->report.drops_notes = true; /* they were given when the files were read */
    gg_status status = transcribe_options(job, part, settings);
    job->report.drops_notes = false;
    return status;
}

static bool hides_layer(const gg_overlay *layer, gg_rect shown)
{
    GG_EACH_POINT (at, layer->grid.bounds) {
        gg_point cell = {at.x + layer->origin.x, at.y + layer->origin.y};
        if (!gg_rect_contains(shown, cell) && gg_overlay_at(layer, cell) != ' ')
            return true;
    }
    return false;
}

/* A solver needs the whole of its grid, so --fit cover may trim a room. */
bool gg_hides_input(const gg_job *job)
{
    const gg_figure *figure = &job->figure;
    for (int i = 0; i < figure->count; i++) {
        const gg_panel *panel = &figure->panels[i];
        gg_rect shown = figure->layout.slots[i].viewport.window;
        gg_rect wanted = job->context.command->reads_terminal_text ? shown : panel->window;
        if (job->parts[i].request.input.name && !job->context.command->operand &&
            gg_rect_area(wanted) < gg_rect_area(panel->result->grid.bounds))
            return true;
        for (int layer = 0; layer < panel->layer_count; layer++)
            if (hides_layer(&panel->layers[layer].overlay, shown))
                return true;
    }
    return false;
}
