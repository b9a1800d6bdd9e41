/* Panels as the frames of an animation. There can be thousands, so each is read and solved when it
 * is drawn, and then freed. A first pass reads them all and keeps a sample. The figure is laid out
 * for that sample, and so has a size, a colour scale and a legend that suit every frame. */
#include "job/job.h"
#include "job/spell_out.h"

#include "base/workers.h"
#include "figure/table/table.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_LABELS = 64, LEAST_SHARED_FRAMES = 16 };

/* The sample has the frame that is greatest in each of these measures. */
enum {
    WIDTH,
    HEIGHT,
    TABLE_HEIGHT,
    SMALLNESS,
    LOW,
    HIGH,
    LEAST_POSITIVE,
    HAS_FRACTIONS,
    TITLE_WIDTH,
    TEXT_WIDTH,
    TEXT_LINES,
    NEEDS_FONTS,
    /* gg_hides_input sees only the sample, so that must have any frame that hides something. */
    HIDDEN_CELLS,
    OVERHANGS, /* one for each side */
    MEASURES = OVERHANGS + 4
};

typedef struct frame {
    gg_part part;
    gg_panel panel;
    bool needs_fonts;
    gg_result *solved; /* the part's result, unless that is a keyframe's */
    gg_pool pool;
} frame;

static void release_frame(void *owned)
{
    frame *current = owned;
    if (!current)
        return;
    gg_panel_free(&current->panel);
    gg_result_free(current->solved);
    gg_pool_free(&current->pool);
    free(current);
}

/* Makes a frame, which must be released even if this fails. */
static gg_status read_frame(const gg_job *job, int index, const gg_panel *first, frame **made,
                            gg_report *report)
{
    frame *current = *made = calloc(1, sizeof *current);
    if (!current)
        return GG_NO_MEMORY;
    gg_part *part = &current->part;
    if (job->plans->request.is_tweened)
        GG_TRY(gg_find_part_between(job, index, &current->pool, part, report));
    else
        gg_job_find_part(job, index, part);
    if (!part->result) {
        gg_status status = gg_solve_part(part, report);
        current->solved = part->result;
        GG_TRY(status);
    }
    GG_TRY(gg_crop_result(part->result, part->plan->options->crop, &part->window, report));
    return gg_make_panel(part, first ? first : &current->panel, &current->panel, report);
}

typedef struct frame_sampler {
    gg_job *job;
    frame *frames[2 * GG_MAX_THREADS];

    bool *is_kept;
    int greatest[MEASURES];
    double measures[MEASURES];
    const char *labels[MOST_LABELS];
    int label_count;
    const gg_plan *plan; /* of the last frame. Each plan's first frame is kept */
} frame_sampler;

static gg_status prepare_frame(void *context, gg_task task)
{
    frame_sampler *sampler = context;
    GG_TRY(read_frame(sampler->job, task.index, NULL, &sampler->frames[task.slot], task.report));
    frame *current = sampler->frames[task.slot];
    gg_panel *panel = &current->panel;
    panel->field = panel->result->field;
    GG_TRY(gg_panel_prepare(panel));
    gg_prepare_axes(panel);
    GG_TRY(gg_prepare_pointers(panel, task.report));
    return gg_needs_fonts(panel, &current->needs_fonts);
}

static gg_status note_label(frame_sampler *sampler, int index, const char *label)
{
    for (int i = 0; i < sampler->label_count; i++)
        if (strcmp(sampler->labels[i], label) == 0)
            return GG_OK;
    if (sampler->label_count == MOST_LABELS)
        return GG_OK;
    sampler->is_kept[index] = true;
    label = sampler->labels[sampler->label_count++] =
        gg_pool_string(&sampler->job->prepared, label);
    return label ? GG_OK : GG_NO_MEMORY;
}

static gg_status compare_frame(frame_sampler *sampler, int index, const frame *current)
{
    const gg_panel *panel = &current->panel;
    const gg_style *style = panel->style;
    gg_vector text = gg_measure_words(panel);
    double measures[MEASURES] = {
        [WIDTH] = panel->window.width,
        [HEIGHT] = panel->window.height,
        [TABLE_HEIGHT] = panel->window.height + (panel->result->column_names != NULL),
        [SMALLNESS] = -gg_min(panel->window.width, panel->window.height),
        [LOW] = -panel->field.low,
        [HIGH] = panel->field.high,
        [LEAST_POSITIVE] = -panel->field.least_positive,
        [HAS_FRACTIONS] = panel->field.kind == GG_FIELD_REAL,
        [TITLE_WIDTH] = style->title ? gg_columns_of(style->title) : 0,
        [TEXT_WIDTH] = text.x,
        [TEXT_LINES] = text.y,
        [NEEDS_FONTS] = current->needs_fonts,
        [HIDDEN_CELLS] =
            (double)(gg_rect_area(panel->result->grid.bounds) - gg_rect_area(current->part.window)),
    };
    for (int side = 0; side < 4; side++)
        measures[OVERHANGS + side] =
            gg_layer_overhang(panel, panel->window, (gg_heading)(2 * side));
    for (int i = 0; i < MEASURES; i++) {
        if (index == 0 || measures[i] > sampler->measures[i]) {
            sampler->measures[i] = measures[i];
            sampler->greatest[i] = index;
        }
    }
    sampler->is_kept[index] = current->part.plan != sampler->plan;
    sampler->plan = current->part.plan;
    for (int i = 0; i < panel->legend.count; i++)
        GG_TRY(note_label(sampler, index, panel->legend.entries[i].label));
    for (int i = 0; i < style->keys.count; i++)
        if (gg_result_find(panel->result, panel->window, &style->keys.items[i].name,
                           &(gg_point){0}))
            GG_TRY(note_label(sampler, index, style->keys.items[i].text));
    return GG_OK;
}

static gg_status take_frame(void *context, gg_task task)
{
    frame_sampler *sampler = context;
    GG_TRY(compare_frame(sampler, task.index, sampler->frames[task.slot]));
    release_frame(sampler->frames[task.slot]);
    sampler->frames[task.slot] = NULL;
    return gg_progress(task.report, "reading", task.index + 1, sampler->job->frame_count);
}

gg_status gg_job_sample_frames(gg_job *job)
{
    int count = job->frame_count;
    frame_sampler sampler = {.job = job};
    GG_TRY(GG_ALLOCATE(&job->prepared, sampler.is_kept, count));
    gg_status status = gg_run_tasks(
        (gg_tasks){count, gg_threads_for(job->report.threads, count, LEAST_SHARED_FRAMES),
                   prepare_frame, take_frame, &sampler, .report = &job->report});
    for (size_t slot = 0; slot < GG_COUNT(sampler.frames); slot++)
        release_frame(sampler.frames[slot]);
    GG_TRY(status);
    sampler.is_kept[count - 1] = true;
    for (int i = 0; i < MEASURES; i++)
        sampler.is_kept[sampler.greatest[i]] = true;
    size_t kept = 0;
    for (int i = 0; i < count; i++)
        kept += sampler.is_kept[i];
    GG_TRY(GG_ALLOCATE(&job->prepared, job->parts, kept));
    for (int i = 0; i < count; i++)
        if (sampler.is_kept[i])
            gg_job_find_part(job, i, &job->parts[job->part_count++]);
    return GG_OK;
}

static gg_status check_frame(void *context, gg_task task)
{
    const gg_job *job = context;
    frame *current = NULL;
    task.report->drops_notes = true; /* the keyframes gave theirs */
    gg_status status = read_frame(job, task.index, job->figure.panels, &current, task.report);
    task.report->drops_notes = false;
    if (status != GG_OK && status != GG_NO_MEMORY) {
        char cause[GG_MESSAGE_SIZE] = "";
        gg_append(cause, sizeof cause, "%s", task.report->error.text);
        task.report->error.text[0] = '\0';
        gg_append(task.report->error.text, sizeof cause, "on the way from panel %d, %s",
                  task.report->panel, cause);
    }
    release_frame(current);
    return status;
}

gg_status gg_job_check_frames(gg_job *job)
{
    int threads = gg_threads_for(job->report.threads, job->frame_count, LEAST_SHARED_FRAMES);
    return gg_run_tasks((gg_tasks){job->frame_count, threads, .work = check_frame, .context = job,
                                   .report = &job->report, .stage = "reading"});
}

gg_status gg_draw_panel_frame(const void *animation, int index, gg_scene *scene)
{
    const gg_job *job = ((const gg_animation *)animation)->owner;
    if (index + 1 == job->frame_count && !job->plans->request.is_tweened)
        return gg_draw_figure(&job->figure, 1, scene);
    frame *current = NULL;
    gg_report discarded = {.note_count = 0}; /* the first pass gave its messages */
    gg_status status = read_frame(job, index, job->figure.panels, &current, &discarded);
    if (status == GG_OK)
        status = gg_draw_frame_panel(&job->figure, &current->panel, scene, &discarded);
    scene->release = release_frame;
    scene->owned = current;
    return status;
}
