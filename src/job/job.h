/* The inside of a job. */
#ifndef GG_JOB_JOB_H
#define GG_JOB_JOB_H

#include "codec/ansi.h"
#include "command/game.h"
#include "grid/split.h"
#include "plan/plan.h"

#include <gridglow/play.h>

/* What was said between one --next and another. */
typedef struct gg_section {
    gg_settings settings;
    gg_sources inputs; /* once they have been found; in the job's pool of what is solved */
    bool are_frames;
} gg_section;

/* What the job does for one panel. */
typedef struct gg_part {
    const gg_section *section;
    gg_settings settings; /* its section's, which owns them, with an input of its own */
    gg_plan plan;
    gg_result *result;
    gg_rect window;
} gg_part;

typedef struct gg_solution {
    gg_result *result;
    gg_request request;
} gg_solution;

/* What outlives preparing, while the job plays on a terminal. */
typedef struct gg_session {
    gg_screen screen;
    gg_game game; /* with a result of its own, once it has begun */
    uint32_t image;
    int64_t frame; /* one more than that which is on the screen, counted through every play */
    int turn;      /* how many seeds a screensaver has moved on */
    double start;  /* of that turn */
    bool has_started;
} gg_session;

struct gg_job {
    const gg_command *command;
    gg_pool pool;
    gg_section *sections; /* at least one */
    size_t section_count, section_capacity;
    gg_destination destination;
    gg_report report;
    gg_status spoiled; /* how describing the job failed, if it did */
    uint64_t chance;   /* drawn once, so that a job gives the same output every time it is run */

    /* The results outlive a change of style. */
    gg_pool solved;
    gg_solution *solutions;
    int solution_count;
    size_t solver_notes;

    /* What preparing adds. Each points into those before it. */
    bool is_prepared;
    gg_pool prepared;
    gg_part *parts; /* the first one's plan speaks for the whole figure */
    int part_count;
    int frame_count;  /* if its panels are frames; then the parts are only those that set the stage
                       */
    gg_figure figure; /* this and the rest only for what has a view */
    gg_scene still;
    gg_figure dark_figure; /* for --theme auto */
    gg_scene dark;
    gg_animation animation;
    bool is_screensaver; /* it plays once for each seed */
    gg_scenes scenes;

    gg_session session;
};

/* Those of the section that is being described. */
static inline gg_settings *gg_job_settings_now(const gg_job *job)
{
    return &job->sections[job->section_count - 1].settings;
}

/* Reads, solves and draws, unless that is done. */
gg_status gg_job_prepare_for(gg_job *job, gg_purpose purpose);

/* Each drops what the description has outdated: all but the results, or those too. */
void gg_job_unprepare(gg_job *job);
void gg_job_unsolve(gg_job *job);

/* Ends a public call: a failure that set no message gets its status's. */
gg_status gg_job_conclude(gg_job *job, gg_status status);

/* Starts one: clears the last error, unless it spoiled the job. */
gg_status gg_job_commence(gg_job *job);

bool gg_section_needs_input(const gg_job *job, const gg_section *section);

/* ---- parts.c ---- */

gg_status gg_job_add_section(gg_job *job);

/* Whether it was asked for panels, even if there turns out to be only one. */
bool gg_job_has_panels(const gg_job *job);

/* Finds how many panels there are, and whether they are frames. */
gg_status gg_job_count_panels(gg_job *job, int *count);

/* Gives a part the settings of one of them. */
void gg_job_find_part(const gg_job *job, int index, gg_part *part);

/* ---- prepare.c ---- */

gg_status gg_plan_part(const gg_job *job, gg_part *part, bool wants_picture, gg_report *report);

/* `first` is the figure's first panel, which may be this one. */
gg_status gg_make_panel(gg_part *part, const gg_panel *first, gg_panel *panel, gg_report *report);

/* ---- reel.c ---- */

/* Reads every frame, and gives the job as parts those that the figure must know of. */
gg_status gg_job_cast_frames(gg_job *job);

/* Makes the job's scenes draw each frame from its input, when it is asked for. */
void gg_job_load_reel(gg_job *job);

/* ---- solve.c ---- */

/* Gives each part its result and its window. */
gg_status gg_job_solve(gg_job *job);
/* Gives one that is planned a result, which must be freed even if this fails. */
gg_status gg_solve_part(const gg_command *command, gg_part *part, gg_report *report);
void gg_job_drop_solutions(gg_job *job);

/* ---- game.c ---- */

/* Gives the one part the game's result, and on the screen a window on it. */
gg_status gg_job_join_game(gg_job *job, gg_part *part);

/* Adds the game's words and its cursor to the screen. */
void gg_job_print_game(gg_job *job, gg_ansi *ansi);

/* ---- recipe.c ---- */

/* The command that makes the same picture again. NULL if memory runs out. */
const char *gg_write_recipe(const gg_job *job, gg_pool *pool);

#endif
