/* Gives a saved panel the transcripts of its files, and the options that say how to read them. */
#ifndef GG_JOB_TRANSCRIBE_H
#define GG_JOB_TRANSCRIBE_H

#include "job/spell_out.h"

/* The reading options that all the inputs of a saved panel share. Ready when zeroed. */
typedef struct gg_shared_reading {
    gg_reading_option options[GG_READING_OPTIONS];
    bool differs[GG_READING_OPTIONS];
} gg_shared_reading;

void gg_share_reading(gg_shared_reading *shared, const gg_result *result);

/* Replaces each file of a saved panel's statements with its transcript. */
gg_status gg_transcribe_files(gg_job *job, gg_saved_parts saved, gg_statements *statements,
                              gg_pool *pool, gg_shared_reading *shared);

/* Whether the picture of a prepared job leaves out part of a grid that its figure would hold. */
bool gg_hides_input(const gg_job *job);

#endif
