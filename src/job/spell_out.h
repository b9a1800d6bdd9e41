/* All the statements that would make a panel of a prepared job again, with nothing left to chance
 * or to play, and the transcripts of its files. */
#ifndef GG_JOB_SPELL_OUT_H
#define GG_JOB_SPELL_OUT_H

#include "job/job.h"

/* What one panel of a saved document stands for: a part, and a run of its plan's inputs. */
typedef struct gg_saved_parts {
    int part;
    size_t first_input, input_count;
    bool needs_grid; /* as in a gg_saving */
} gg_saved_parts;

/* Whether a plan's list of seeds is saved as a panel for each. That is so if their rooms were made
 * for another canvas, or if their titles are names, which their numbers would not bring back. */
static inline bool gg_spells_out_seeds(const gg_plan *plan)
{
    const gg_seeds *seeds = &plan->options->seeds;
    return seeds->is_list && (plan->is_reshaped || (seeds->has_names && !plan->request.is_frame));
}

/* Fills a zeroed panel for a figure, or else for a recorded command. A figure's has the transcript
 * of each file. GG_DIFFERENT if the inputs need options that differ, and so a panel each. */
gg_status gg_spell_out(gg_job *job, gg_saved_parts saved, bool saves_figure, gg_pool *pool,
                       gg_document_panel *panel);

/* ---- transcribe.c ---- */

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

/* By how many cells the panel's layers pass one side of `shown`. It is 0 or less if they do not. */
int gg_layer_overhang(const gg_panel *panel, gg_rect shown, gg_heading side);

#endif
