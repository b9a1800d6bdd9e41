/* The settings that would make one of a prepared job's panels again, with nothing left to chance or
 * to play. */
#ifndef GG_JOB_SNAPSHOT_H
#define GG_JOB_SNAPSHOT_H

#include "job/job.h"

typedef struct gg_snapshot {
    gg_settings settings; /* its pool holds everything, and must be freed even after a failure */
    const char *comment;  /* or NULL */
} gg_snapshot;

/* Whether a part needs a section of its own, and is not covered by that of the part before it. */
bool gg_begins_section(const gg_job *job, int part);

/* Fills a zeroed snapshot for a figure file, or else for a recorded command. A figure's has the
 * transcript of each file. */
gg_status gg_take_snapshot(gg_job *job, int part, bool saves_figure, gg_snapshot *snapshot);

#endif
