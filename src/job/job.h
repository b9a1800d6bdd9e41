/* The inside of a job, which draws one document. The document becomes plans, the plans and their
 * inputs become parts, and each part is solved and then drawn as a panel. prepare.c takes those
 * steps. */
#ifndef GG_JOB_JOB_H
#define GG_JOB_JOB_H

#include "base/limits.h"
#include "base/workers.h"
#include "command/reading.h"
#include "document/parser.h"
#include "document/tween.h"
#include "grid/split.h"
#include "plan/plan.h"
#include "play/playback.h"

#include <gridglow/play.h>

/* The inputs of one plan: its files, or their pieces with --split. */
typedef struct gg_plan_inputs {
    gg_sources pieces; /* in the job's `solved` pool, since results point into them */
    bool are_frames;   /* they were split as frames, which keep their indent */
    bool are_tables;
    /* With --split, the pieces of each --layer that has one for each input; else it is empty. */
    gg_sources layers[GG_MAX_LAYERS];
} gg_plan_inputs;

/* The job's work for one panel: one input and one seed of a plan. */
typedef struct gg_part {
    const gg_plan *plan;
    gg_request request;
    gg_style style; /* the plan's, but with this panel's title and the figure's theme */
    gg_result *result;
    gg_rect window;
    const gg_plan_inputs *inputs;
    size_t input; /* its index among those */
    int nth;      /* of its plan's parts, from 0 */
} gg_part;

/* A result, and the request that it answers. */
typedef struct gg_solution {
    gg_result *result;
    gg_request request;
    const char *solver_options;
} gg_solution;

/* The extremes of the live frames so far. Ready when zeroed. */
typedef struct gg_history {
    bool has_field;
    gg_field field; /* only its range and its kind */
    gg_point size;  /* in cells */
} gg_history;

/* A screensaver plays a job for each seed in turn. The first is the job that has this. */
typedef struct gg_screensaver {
    gg_job *playing;  /* NULL during the first */
    gg_job *upcoming; /* being prepared; or NULL */
    gg_background background;
    int seeds_skipped; /* whose pictures failed */
} gg_screensaver;

struct gg_job {
    /* What the caller gave. For `draw`, the input is the figure, and --input is kept apart. */
    gg_document given;
    gg_source figure_source, figure_input;
    gg_opener opener;
    gg_context context;
    /* What was read from those, and the document that all of it makes. The last is a shallow copy,
     * whose pool must never be used or freed. */
    bool is_loaded;
    gg_document read_figure, read_style, document;
    gg_progress_fn *progress;
    void *progress_context;
    gg_report report;
    gg_status description_status; /* once describing the job has failed, every call fails so */

    /* The results and their notes outlive a change of style. */
    gg_pool solved;
    gg_plan_inputs *inputs; /* one for each plan */
    gg_solution *solutions;
    int solution_count;
    gg_report solver_report;

    /* What preparing adds. Each member points into those before it. */
    bool is_prepared;
    gg_pool prepared;
    gg_plan *plans; /* one for each panel of the document; the first speaks for the whole figure */
    gg_part *parts;
    int part_count;
    int frame_count;  /* above 0 if the panels are frames; `parts` is then only a sample of them */
    gg_tween tween;   /* with --tween, `parts` is the keyframes */
    bool is_cyclic;   /* the last keyframe looks like the first */
    gg_figure figure; /* this and the rest are empty for plain text and data */
    gg_scene still;
    gg_figure dark_figure; /* for --theme auto */
    gg_scene dark;
    gg_animation animation;
    gg_scenes scenes;
    struct gg_things *things; /* for an editor, once it has asked; or NULL */

    /* These outlive preparing, while the job plays on a terminal. */
    gg_playback playback;
    gg_game game; /* with a result of its own, once it has begun */
    gg_history history;
    gg_screensaver screensaver;
};

/* Whether the caller gave an option of the whole figure, such as --play. */
static inline bool gg_was_given(const gg_job *job, gg_known_option id)
{
    return gg_given(&job->given.panels->statements, id);
}

/* ---- job.c ---- */

/* Drop what a change has outdated: all but the results, or the results too. */
void gg_job_unprepare(gg_job *job);
void gg_job_unsolve(gg_job *job);

/* Frees one of a screensaver's later jobs, or NULL. */
void gg_free_later_job(gg_job *later);

/* Starts a public call: clears the last error, unless that came from describing the job. */
gg_status gg_job_begin_call(gg_job *job);

/* Ends a public call: a failure that set no message gets its status's text. */
gg_status gg_job_end_call(gg_job *job, gg_status status);

/* ---- load.c ---- */

/* Sets the job's document. Its figure and its style are read, unless that is already done. */
gg_status gg_job_load(gg_job *job);
void gg_job_unload(gg_job *job);

/* ---- check.c ---- */

/* Once there are plans, refuses a document that lacks an input, and notes likely slips. */
gg_status gg_job_check_document(gg_job *job);

/* Gives each message the line of the option that it is about, or else of its panel. Returns the
 * status, but GG_BAD_INPUT for a GG_BAD_USAGE that is at a statement in a file. */
gg_status gg_job_locate_messages(gg_job *job, gg_status status);
void gg_job_locate_notes(gg_job *job);

/* ---- parts.c ---- */

static inline gg_reading gg_plan_reading(const gg_plan *plan)
{
    return gg_reading_of(plan->command, &plan->request);
}

/* Splits the inputs of a job that has its plans, and counts its panels. */
gg_status gg_job_count_parts(gg_job *job, int *count);

/* Starts the part for one of those panels. */
void gg_job_find_part(const gg_job *job, int index, gg_part *part);

/* ---- panels.c ---- */

/* Starts the panel for a part that is solved. `first` is the figure's first panel, or this one. */
gg_status gg_make_panel(gg_part *part, const gg_panel *first, gg_panel *panel, gg_report *report);

/* ---- solve.c ---- */

/* Gives each part its result and its window. */
gg_status gg_job_solve(gg_job *job);

gg_status gg_check_format_limits(const gg_plan *plan, const gg_scenes *scenes, gg_report *report);

/* Gives a part a new result, which must be freed even if this fails. */
gg_status gg_solve_part(gg_part *part, gg_report *report);

/* ---- frames.c ---- */

/* Reads every frame, and keeps as the job's parts those that set the size, scale and legend. */
gg_status gg_job_sample_frames(gg_job *job);

/* Reads every frame between keyframes, so that any error comes before the first is written. */
gg_status gg_job_check_frames(gg_job *job);

/* Reads, solves and draws one frame. It is the `draw` of the job's scenes. */
gg_status gg_draw_panel_frame(const void *animation, int index, gg_scene *scene);

/* ---- keyframes.c ---- */

/* Once the parts are counted: matches the keyframes, and counts the frames. */
gg_status gg_job_match_keyframes(gg_job *job);

/* Starts the part for a frame, with a plan in `pool`. Its result is a keyframe's, or else NULL. */
gg_status gg_find_part_between(const gg_job *job, int index, gg_pool *pool, gg_part *part,
                               gg_report *report);

/* Once frames can be drawn, sets `is_cyclic`. */
gg_status gg_job_find_cycle(gg_job *job);

/* ---- screensaver.c ---- */

/* Starts to prepare the job for the next seed, unless that has been done. */
gg_status gg_begin_next_picture(gg_job *job);

/* Makes that job the one that plays if it is ready, and otherwise makes sure that it is begun. */
gg_status gg_take_next_picture(gg_job *job);

/* ---- live.c ---- */

/* Widens a live frame's range of values to that of the frames before it, and records its own. */
void gg_widen_to_history(gg_history *history, const gg_part *part);

/* ---- save.c ---- */

/* Fills in what the output says of how it was made. The figure must be prepared. */
gg_status gg_job_make_record(gg_job *job, gg_record *record);

/* ---- prepare.c ---- */

/* Plans, solves and draws the job's document. */
gg_status gg_draw_document(gg_job *job);

/* Loads the document and draws it, unless that is already done for this purpose. */
gg_status gg_job_prepare_for(gg_job *job, gg_purpose purpose);

#endif
