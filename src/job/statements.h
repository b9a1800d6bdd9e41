/* Turns the statements of a figure or a style into settings. A file may come from a stranger, so
 * this is where it is held to what a file may say, and to the files that it may name. */
#ifndef GG_JOB_STATEMENTS_H
#define GG_JOB_STATEMENTS_H

#include "job/job.h"

typedef enum gg_file_access {
    GG_ASKS_CALLER,   /* a file that it names is opened by the job's caller */
    GG_NAMES_NO_FILE, /* it was inside a picture */
    GG_LACKS_FILES    /* it is a recorded command, whose files are only GG_UNNAMED_FILE */
} gg_file_access;

/* Fills the job's loaded sections from its loaded figure. If `input` has a name, it replaces the
 * first panel's input. */
gg_status gg_apply_figure(gg_job *job, gg_file_access access, gg_source input);

/* Fills the job's loaded style. */
gg_status gg_apply_style(gg_job *job, gg_document *style);

#endif
