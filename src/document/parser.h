/* Turns the statements of a figure or a style into settings. A file may come from a stranger, so
 * this is where it is held to what a file may say, and to the files that it may name. */
#ifndef GG_JOB_STATEMENTS_H
#define GG_JOB_STATEMENTS_H

#include "job/job.h"

typedef enum gg_provenance {
    GG_FIGURE_FILE,     /* a file that it names is opened by the job's caller */
    GG_EMBEDDED_FIGURE, /* it may name no file */
    GG_RECORDED_COMMAND /* its files are only GG_UNNAMED_FILE */
} gg_provenance;

/* Fills the job's loaded sections from its loaded figure. If `input` has a name, it replaces the
 * first panel's input. */
gg_status gg_apply_figure(gg_job *job, gg_provenance provenance, gg_source input);

/* Fills the job's loaded style. */
gg_status gg_apply_style(gg_job *job, gg_document *style);

#endif
