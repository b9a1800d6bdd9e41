/* Panels as frames. Each is read and solved when it is wanted, and then let go. A few of them are
 * kept as a stacked figure, which so has the scale, the size and the legend of them all. */
#include "job/job.h"

#include "base/workers.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_LABELS = 64, LEAST_SHARED_FRAMES = 16 };

/* The frame that is greatest in each of these is kept. */
enum {
    WIDTH,
    HEIGHT,
    SMALLNESS,
    LOW,
    HIGH,
    LEAST_POSITIVE,
    UNEVENNESS,
    CAPTION,
    FOREIGNNESS,
    MEASURES
};

typedef struct frame {
    gg_part part;
    gg_guest guest;
    gg_report report;
    bool needs_fonts;
} frame;

static void release_frame(void *owned)
{
    frame *own = owned;
    gg_panel_free(&own->guest.panel);
    gg_result_free(own->part.result);
    free(own);
}

/* It must be released even if this fails. */
static gg_status read_frame(const gg_job *job, int index, const gg_panel *first, frame *own)
{
    gg_part *part = &own->part;
    gg_job_find_part(job, index, part);
    GG_TRY(gg_plan_part(job, part, false, &own->report));
    GG_TRY(gg_solve_part(job->command, part, &own->report));
    GG_TRY(gg_crop_result(part->result, part->plan.asked->crop, &part->window, &own->report));
    return gg_make_panel(part, first ? first : &own->guest.panel, &own->guest.panel, &own->report);
}

typedef struct casting {
    gg_job *job;
    frame *frames[2 * GG_MAX_THREADS];
    gg_status statuses[2 * GG_MAX_THREADS];
    bool *is_kept;
    int greatest[MEASURES];
    double measures[MEASURES];
    const char *labels[MOST_LABELS];
    int label_count;
    const gg_section *section;
} casting;

/* Its failure is left for the caller's thread, which has the message to pass on. */
static gg_status audition(void *context, int index, GG_UNUSED int worker, int slot)
{
    casting *cast = context;
    frame *own = cast->frames[slot] = calloc(1, sizeof *own);
    if (!own)
        return GG_NO_MEMORY;
    gg_panel *panel = &own->guest.panel;
    gg_status status = read_frame(cast->job, index, NULL, own);
    if (status == GG_OK) {
        panel->field = panel->result->field;
        status = gg_panel_prepare(panel);
    }
    if (status == GG_OK)
        status = gg_prepare_pointing(panel, &own->guest.over.pointing, &own->report);
    if (status == GG_OK)
        status = gg_needs_fonts(panel, own->guest.over.pointing.asked, &own->needs_fonts);
    cast->statuses[slot] = status;
    return GG_OK;
}

static gg_status note_label(casting *cast, int index, const char *label)
{
    for (int i = 0; i < cast->label_count; i++)
        if (strcmp(cast->labels[i], label) == 0)
            return GG_OK;
    if (cast->label_count == MOST_LABELS)
        return GG_OK;
    cast->is_kept[index] = true;
    label = cast->labels[cast->label_count++] =
        gg_pool_copy(&cast->job->prepared, label, strlen(label));
    return label ? GG_OK : GG_NO_MEMORY;
}

static gg_status judge(casting *cast, int index, const frame *own)
{
    const gg_panel *panel = &own->guest.panel;
    const gg_style *style = panel->style;
    const double measures[MEASURES] = {
        [WIDTH] = panel->window.width,
        [HEIGHT] = panel->window.height,
        [SMALLNESS] = -gg_min(panel->window.width, panel->window.height),
        [LOW] = -panel->field.low,
        [HIGH] = panel->field.high,
        [LEAST_POSITIVE] = -panel->field.least_positive,
        [UNEVENNESS] = panel->field.kind == GG_FIELD_REAL,
        [CAPTION] = style->title ? gg_columns_of(style->title) : 0,
        [FOREIGNNESS] = own->needs_fonts,
    };
    for (int i = 0; i < MEASURES; i++) {
        if (index == 0 || measures[i] > cast->measures[i]) {
            cast->measures[i] = measures[i];
            cast->greatest[i] = index;
        }
    }
    cast->is_kept[index] = own->part.section != cast->section;
    cast->section = own->part.section;
    for (int i = 0; i < panel->legend.count; i++)
        GG_TRY(note_label(cast, index, panel->legend.entries[i].label));
    for (int i = 0; i < style->keys.count; i++)
        if (gg_result_find(panel->result, panel->window, &style->keys.items[i].name,
                           &(gg_point){0}))
            GG_TRY(note_label(cast, index, style->keys.items[i].text));
    return GG_OK;
}

static gg_status take_frame(void *context, int index, int slot)
{
    casting *cast = context;
    gg_report *report = &cast->job->report;
    frame *own = cast->frames[slot];
    gg_status status = cast->statuses[slot];
    gg_pass_on(&own->report, report);
    if (status == GG_OK)
        status = judge(cast, index, own);
    release_frame(own);
    cast->frames[slot] = NULL;
    return status == GG_OK ? gg_progress(report, "reading", index + 1, cast->job->frame_count)
                           : status;
}

gg_status gg_job_cast_frames(gg_job *job)
{
    int count = job->frame_count;
    casting cast = {job, .is_kept = gg_pool_alloc(&job->prepared, (size_t)count, sizeof(bool))};
    if (!cast.is_kept)
        return GG_NO_MEMORY;
    gg_status status = gg_run_tasks(
        (gg_tasks){count, gg_threads_for(job->report.threads, count, LEAST_SHARED_FRAMES), audition,
                   take_frame, &cast});
    for (size_t slot = 0; slot < GG_COUNT(cast.frames); slot++)
        if (cast.frames[slot])
            release_frame(cast.frames[slot]);
    GG_TRY(status);
    cast.is_kept[count - 1] = true;
    for (int i = 0; i < MEASURES; i++)
        cast.is_kept[cast.greatest[i]] = true;
    size_t kept = 0;
    for (int i = 0; i < count; i++)
        kept += cast.is_kept[i];
    job->parts = gg_pool_alloc(&job->prepared, kept, sizeof *job->parts);
    for (int i = 0; i < count && job->parts; i++)
        if (cast.is_kept[i])
            gg_job_find_part(job, i, &job->parts[job->part_count++]);
    return job->parts ? GG_OK : GG_NO_MEMORY;
}

static gg_status draw_frame(const void *animation, int index, gg_scene *scene)
{
    const gg_job *job = ((const gg_animation *)animation)->owner;
    if (index + 1 == job->frame_count)
        return gg_draw_figure(&job->figure, 1, scene);
    frame *own = calloc(1, sizeof *own);
    if (!own)
        return GG_NO_MEMORY;
    gg_status status = read_frame(job, index, job->figure.panels, own);
    if (status == GG_OK)
        status = gg_draw_guest(&job->figure, &own->guest, scene, &own->report);
    scene->release = release_frame;
    scene->owned = own;
    return status;
}

void gg_job_load_reel(gg_job *job)
{
    job->animation.owner = job;
    job->scenes.draw = draw_frame;
}
