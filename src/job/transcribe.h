/* Gives a saved panel the transcripts of its files, and the options that say how to read them. */
#ifndef GG_JOB_TRANSCRIBE_H
#define GG_JOB_TRANSCRIBE_H

#include "job/job.h"

/* The reading options that all the inputs of a section share. Ready when zeroed. */
typedef struct gg_shared_reading {
    gg_reading_option options[GG_READING_OPTIONS];
    bool differs[GG_READING_OPTIONS];
} gg_shared_reading;

void gg_share_reading(gg_shared_reading *shared, const gg_result *result);

/* Replaces each file of the settings, which are those of the part's section, with its transcript.
 */
gg_status gg_transcribe_files(gg_job *job, const gg_part *part, gg_settings *settings,
                              gg_shared_reading *shared);

/* Whether the picture of a prepared job leaves out part of a grid that its figure would hold. */
bool gg_hides_input(const gg_job *job);

#endif
