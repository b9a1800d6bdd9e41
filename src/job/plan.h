/* What a job will do, once its options are read together. */
#ifndef GG_JOB_PLAN_H
#define GG_JOB_PLAN_H

#include "figure/animation.h"
#include "job/catalog.h"
#include "job/terminal.h"

/* Where the output goes. Sizes are 0 where they are not known. */
typedef struct gg_destination {
    bool is_terminal;
    bool is_buffer; /* the caller's own pixels, whatever the options say of formats */
    gg_terminal terminal;
    int columns, rows, width, height;
} gg_destination;

typedef struct gg_plan {
    /* The caller sets these. */
    const gg_command *command;
    const gg_settings *settings;
    const gg_destination *destination;
    bool has_panels;
    int nth_seed; /* of a range */

    const gg_job_settings *asked;
    const gg_format *format;
    const gg_format *format_asked; /* PNG, where a terminal shows it in another way */
    const gg_view *view;
    bool is_plain; /* the result's own text or JSON: the view only judges the options */
    bool animates;
    bool follows_reader;    /* --theme auto */
    bool is_left_to_chance; /* the seed differs from run to run */
    gg_request request;
    gg_style style;
    gg_page page;
    gg_display display;
} gg_plan;

/* `chance` is the seed if no option gives one. */
gg_status gg_make_plan(gg_plan *plan, bool wants_picture, uint64_t chance, gg_report *report);

/* Chooses the plan's formats, and whether it animates. */
gg_status gg_choose_format(gg_plan *plan, bool wants_picture, gg_report *report);

/* A usage error for the first option that cannot apply to the plan, saying what would work. */
gg_status gg_check_options(const gg_plan *plan, gg_report *report);

#endif
