/* The inside of a job. */
#ifndef GG_JOB_JOB_H
#define GG_JOB_JOB_H

#include "job/plan.h"

struct gg_job {
    const gg_command *command;
    gg_settings settings;
    gg_destination destination;
    gg_report report;
    gg_status spoiled; /* how describing the job failed, if it did */
    uint64_t chance;   /* drawn once, so that a job gives the same output every time it is run */

    /* The result outlives a change of style. */
    gg_result *result; /* NULL until it is solved */
    gg_request solved_for;
    size_t solver_notes;

    /* What preparing adds. Each part points into those before it. */
    bool is_prepared;
    gg_plan plan;
    gg_rect window;
    gg_figure figure; /* this and the rest only for what has a view */
    gg_scene still;
    gg_animation animation;
    gg_scenes scenes;
};

/* Reads, solves and draws, unless that is done. A buffer takes the picture whatever the format. */
gg_status gg_job_prepare_for(gg_job *job, bool for_buffer);

/* Each drops what the description has outdated: all but the result, or that too. */
void gg_job_unprepare(gg_job *job);
void gg_job_unsolve(gg_job *job);

/* Ends a public call: a failure that set no message gets its status's. */
gg_status gg_job_conclude(gg_job *job, gg_status status);

/* Starts one: clears the last error, unless it spoiled the job. */
gg_status gg_job_commence(gg_job *job);

#endif
