/* What a job will do, once its options are read together. */
#ifndef GG_PLAN_PLAN_H
#define GG_PLAN_PLAN_H

#include "codec/terminal.h"
#include "figure/animation.h"
#include "format/format.h"
#include "plan/catalog.h"

typedef enum gg_purpose {
    GG_FOR_WRITING,
    GG_FOR_BUFFER, /* the caller's own pixels, whatever the options say of formats */
    GG_FOR_GAME    /* its screen, whatever they say of what is written afterwards */
} gg_purpose;

/* Where the output goes. Sizes are 0 where they are not known. */
typedef struct gg_destination {
    bool is_terminal;
    gg_purpose purpose;
    gg_terminal terminal;
    int columns, rows, width, height;
} gg_destination;

typedef struct gg_plan {
    /* The caller sets these. */
    const gg_command *command;
    const gg_settings *settings;
    const gg_destination *destination;
    bool has_panels;
    int nth_seed;             /* of a range */
    int turn;                 /* of a screensaver */
    const gg_view *game_view; /* that the player has chosen, or NULL */

    const gg_job_settings *asked;
    const gg_format *format;
    const gg_format *format_asked; /* PNG, where a terminal shows it in another way */
    const gg_view *view;
    bool is_plain; /* the result's own text or JSON: the view only judges the options */
    bool animates;
    bool plays;             /* that animation, on the terminal */
    bool follows_reader;    /* --theme auto */
    bool is_left_to_chance; /* the seed differs from run to run */
    gg_request request;
    gg_style style;
    gg_page page;
    gg_display display;
} gg_plan;

/* `chance` is the seed if no option gives one. */
gg_status gg_make_plan(gg_plan *plan, bool wants_picture, uint64_t chance, gg_report *report);

/* Chooses the plan's formats and its view, and whether it animates. */
gg_status gg_choose_format(gg_plan *plan, bool wants_picture, gg_report *report);

/* In characters: what the caller said, within reason, or else the usual. */
gg_point gg_screen_size(const gg_destination *destination);

/* Fits the page and the colours to the terminal, if that is where they go. */
void gg_suit_terminal(gg_plan *plan);

/* A usage error for the first option that cannot apply to the plan, saying what would work. */
gg_status gg_check_options(const gg_plan *plan, gg_report *report);

#endif
