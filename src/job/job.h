/* The inside of a job. Its settings become plans, its plans and inputs become parts, and each part
 * is solved and then drawn as a panel. prepare.c takes it through those steps. */
#ifndef GG_JOB_JOB_H
#define GG_JOB_JOB_H

#include "base/limits.h"
#include "base/workers.h"
#include "document/document.h"
#include "grid/split.h"
#include "plan/plan.h"
#include "play/playback.h"

#include <gridglow/play.h>

/* What was said between one --next and another. */
typedef struct gg_section {
    gg_settings settings;
    gg_sources inputs; /* its files, or their pieces with --split; in the job's `solved` pool */
    bool are_frames;   /* they were split as frames, which keep their indent */
    bool are_tables;
    /* With --split, the pieces of each --layer that has one for each input; else it is empty. */
    gg_sources layers[GG_MAX_LAYERS];
} gg_section;

/* Ready when zeroed. */
typedef struct gg_sections {
    gg_pool pool;
    gg_section *items;
    size_t count, capacity;
} gg_sections;

/* What was read from a style, and from the figure that `draw` was given. */
typedef struct gg_loaded {
    bool is_loaded;
    gg_pool pool;
    gg_settings style;
    gg_document figure, style_text;
    bool is_embedded;
    gg_sections sections; /* the figure's */
    const char *recorded; /* the command, if the figure is only a picture's recorded command */
    gg_page page;         /* the canvas that the figure itself gives */
    size_t fetched;       /* how many bytes came from the files that they name */
} gg_loaded;

/* The job's work for one panel: one input and one seed of a section. */
typedef struct gg_part {
    const gg_plan *plan;
    gg_request request;
    gg_style style; /* the plan's, but with this panel's title and the figure's theme */
    gg_result *result;
    gg_rect window;
    const gg_section *section;
    size_t input; /* its index among the section's inputs */
} gg_part;

/* A result, and the request that it answers. */
typedef struct gg_solution {
    gg_result *result;
    gg_request request;
} gg_solution;

/* The extremes of the live frames so far. Ready when zeroed. */
typedef struct gg_history {
    bool has_field;
    gg_field field; /* only its range and its kind */
    gg_point size;  /* in cells */
} gg_history;

struct gg_job {
    gg_context context; /* for `draw`, its command becomes the figure's once that is loaded */
    gg_sections given;  /* what the caller said; at least one */
    gg_loaded loaded;
    gg_open_fn *open;
    void *open_context;
    gg_report report;
    gg_status description_status; /* once describing the job has failed, every call fails so */

    /* The results and their notes outlive a change of style. */
    gg_pool solved;
    gg_solution *solutions;
    int solution_count;
    gg_report solver_report;

    /* What preparing adds. Each member points into those before it. */
    bool is_prepared;
    gg_pool prepared;
    gg_plan *plans; /* one for each section; the first speaks for the whole figure */
    size_t plan_count;
    gg_part *parts;
    int part_count;
    int frame_count;  /* above 0 if the panels are frames; `parts` is then only a sample of them */
    gg_figure figure; /* this and the rest are empty for plain text and data */
    gg_scene still;
    gg_figure dark_figure; /* for --theme auto */
    gg_scene dark;
    gg_animation animation;
    gg_scenes scenes;

    /* These outlive preparing, while the job plays on a terminal. */
    gg_playback playback;
    gg_game game;   /* with a result of its own, once it has begun */
    int seeds_used; /* how many pictures an endless animation has finished */
    gg_history history;
    /* A screensaver on the full screen plays copies of the job, each with the next seed. */
    gg_job *playing;  /* NULL while the job's own picture plays */
    gg_job *upcoming; /* being prepared in the background; or NULL */
    gg_background background;
    int seeds_skipped; /* whose pictures failed */
};

/* The settings of the section that is being described. */
static inline gg_settings *gg_job_settings_now(const gg_job *job)
{
    return &job->given.items[job->given.count - 1].settings;
}

/* The command that the job was made with. */
static inline const gg_command *gg_job_command(const gg_job *job)
{
    return job->context.is_draw ? &gg_draw_command : job->context.command;
}

/* The sections that become plans. */
static inline const gg_sections *gg_job_sections(const gg_job *job)
{
    return job->context.is_draw ? &job->loaded.sections : &job->given;
}

/* ---- job.c ---- */

/* Drop what a change has outdated: all but the results, or the results too. */
void gg_job_unprepare(gg_job *job);
void gg_job_unsolve(gg_job *job);

/* Whether the animation is endless, and plays once for each of a run of seeds. */
bool gg_job_is_screensaver(const gg_job *job);

/* Frees a screensaver's copy of a job, or NULL. */
void gg_free_job_copy(gg_job *copy);

/* Starts a public call: clears the last error, unless that came from describing the job. */
gg_status gg_job_begin_call(gg_job *job);

/* Ends a public call: a failure that set no message gets its status's text. */
gg_status gg_job_end_call(gg_job *job, gg_status status);

/* ---- sections.c: each function acts on the last section ---- */

/* Starts another section, which inherits from the last. */
gg_status gg_add_section(gg_sections *sections, gg_report *report);

/* Copies the setting's value. An option of the whole figure is set in the earlier sections too. */
gg_status gg_set_in_section(gg_sections *sections, gg_setting setting);

gg_status gg_give_section_input(gg_sections *sections, gg_source input);

void gg_free_sections(gg_sections *sections);

bool gg_needs_input(const gg_command *command, const gg_settings *settings);

/* Whether a setting is an --also. */
bool gg_is_further_input(const gg_setting *setting);

/* The input that the next section inherits. */
gg_source gg_last_input(const gg_settings *settings);

gg_status gg_refuse_panel_count(gg_report *report);

/* ---- stream.c ---- */

/* Reads a stream to its end, for a source that has only its name. Refuses more than `most` bytes.
 */
gg_status gg_read_stream(FILE *stream, size_t most, gg_pool *pool, gg_source *source,
                         gg_report *report);

gg_status gg_refuse_input_size(const char *name, gg_report *report);

/* ---- load.c ---- */

/* Reads the job's figure and its style, unless that is already done. */
gg_status gg_job_load(gg_job *job);
void gg_job_unload(gg_job *job);

/* Gives empty settings those of the style, then of a section, then any typed after `draw`. */
gg_status gg_job_merge(const gg_job *job, size_t section, gg_settings *merged);

/* ---- figure_messages.c ---- */

/* Once there are plans, refuses a figure that lacks an input, and notes likely slips. */
gg_status gg_job_check_figure(gg_job *job);

/* If an error is about an option from a file, puts it at that line and returns GG_BAD_INPUT in
 * place of GG_BAD_USAGE. Any other error with no place gets the figure's name. */
gg_status gg_job_locate_error(gg_job *job, gg_status status);

/* ---- parts.c ---- */

/* Splits the inputs of a job that has its plans, and counts its panels. */
gg_status gg_job_count_parts(gg_job *job, int *count);

/* Starts the part for one of those panels. */
void gg_job_find_part(const gg_job *job, int index, gg_part *part);

/* Starts the panel for a part that is solved. `first` is the figure's first panel, or this one. */
gg_status gg_make_panel(gg_part *part, const gg_panel *first, gg_panel *panel, gg_report *report);

/* ---- solve.c ---- */

/* Gives each part its result and its window. */
gg_status gg_job_solve(gg_job *job);

/* Gives a part a new result, which must be freed even if this fails. */
gg_status gg_solve_part(gg_part *part, gg_report *report);

/* ---- frames.c ---- */

/* Reads every frame, and keeps as the job's parts those that set the size, scale and legend. */
gg_status gg_job_sample_frames(gg_job *job);

/* Reads, solves and draws one frame. It is the `draw` of the job's scenes. */
gg_status gg_job_draw_frame(const void *animation, int index, gg_scene *scene);

/* ---- screensaver.c ---- */

/* Starts to prepare the picture of the next seed, unless that has been done. */
gg_status gg_begin_next_picture(gg_job *job);

/* Makes the next picture the one that plays, if it is ready. Returns whether it was. */
bool gg_take_next_picture(gg_job *job);

/* ---- live.c ---- */

/* Widens a live frame's range of values to that of the frames before it, and records its own. */
void gg_widen_to_history(gg_history *history, const gg_part *part);

/* ---- save.c ---- */

/* Fills in what the output says of how it was made. The figure must be prepared. */
gg_status gg_job_make_record(gg_job *job, gg_record *record);

/* ---- prepare.c ---- */

/* Plans, solves and draws, unless that is already done for this purpose. */
gg_status gg_job_prepare_for(gg_job *job, gg_purpose purpose);

#endif
