/* A plan is what a job will do with one panel of a document. Options are resolved here, so that
 * commands and views need not ask whether one was given. */
#ifndef GG_PLAN_PLAN_H
#define GG_PLAN_PLAN_H

#include "codec/terminal.h"
#include "document/document.h"
#include "figure/animation.h"
#include "format/format.h"

typedef enum gg_purpose {
    GG_FOR_WRITING,
    GG_FOR_BUFFER, /* pixels in the caller's memory, whatever the options say of formats */
    GG_FOR_DRAFT,  /* the same, but quickly */
    GG_FOR_FRAMES, /* the same, for each frame of an animation */
    GG_FOR_GAME    /* a game's screen, whatever the options say of the file written afterwards */
} gg_purpose;

static inline bool gg_is_for_buffer(gg_purpose purpose)
{
    return purpose == GG_FOR_BUFFER || purpose == GG_FOR_DRAFT || purpose == GG_FOR_FRAMES;
}

/* Where the output goes. Sizes are 0 where they are not known. */
typedef struct gg_destination {
    bool is_terminal;
    bool is_full_screen; /* the whole of the terminal is the job's to draw on */
    gg_purpose purpose;
    gg_terminal terminal;
    gg_point characters, pixels; /* the terminal's size */
} gg_destination;

/* What kind of output is made. The first two come straight from the result, and need no scene. */
typedef enum gg_mode {
    GG_MODE_PLAIN_TEXT,
    GG_MODE_DATA,
    GG_MODE_STILL,
    GG_MODE_ANIMATION, /* written to a file */
    GG_MODE_PLAYBACK,  /* an animation on the terminal */
    GG_MODE_GAME
} gg_mode;

/* What a job knows apart from its document. */
typedef struct gg_context {
    gg_destination destination;
    const char *name;         /* what {} in --text stands for; or NULL */
    uint64_t chance;          /* the seed, if no option gives one */
    int seeds_used;           /* how many pictures of a screensaver came before this one */
    const gg_view *game_view; /* the view that a game's player has chosen, or NULL */
    bool is_preview;          /* this is what --show shows of a picture that also goes to a file */
    bool is_live;             /* the input is one frame of many, which come one at a time */
} gg_context;

typedef struct gg_plan {
    const gg_context *context;
    const gg_document *document;
    const gg_command *command;
    int number;      /* of its panel, from 1. A document's plans are one array. */
    bool has_panels; /* panels were asked for, even if there turns out to be only one */
    /* Whether an operand, such as a negative level, asks for a picture. GG_UNSET if that depends
     * on an input that is yet to be read. */
    int wants_picture;
    gg_statements statements; /* all that hold for the panel, with those that it inherits */
    gg_values values;
    const gg_job_options *options;
    gg_implications implied;

    gg_mode mode;
    const gg_format *format;
    const gg_format *named_format; /* differs if a terminal shows a PNG by its own protocol */
    const gg_view *view;
    const gg_view *named_view; /* differs if a file names a view that the format cannot show */
    bool is_view_guessed;      /* no view was named for an input that has one of its own */
    bool has_dark_twin;        /* --theme auto: the output holds a dark picture too */
    bool is_left_to_chance;    /* the seed differs from run to run */
    bool is_reshaped; /* the output has another shape than the canvas that its room was made for */
    bool is_screensaver;        /* it plays for ever, and moves on from seed to seed */
    const char *solver_options; /* as text, to tell whether a result still stands */
    gg_request request;         /* for the first seed and the whole input */
    gg_style style;
    gg_page page;
    gg_motion motion;
    gg_display display;
} gg_plan;

static inline bool gg_is_moving(const gg_plan *plan)
{
    return plan->mode == GG_MODE_ANIMATION || plan->mode == GG_MODE_PLAYBACK;
}

/* Whether the plan is for an animation that has the whole terminal, and plays for ever. */
static inline bool gg_loops_on_full_screen(const gg_plan *plan)
{
    return plan->mode == GG_MODE_PLAYBACK && plan->motion.plays == 0 &&
           plan->context->destination.is_full_screen;
}

/* Makes a plan for each panel of the document, in `pool`. */
gg_status gg_make_plans(const gg_document *document, const gg_context *context, gg_pool *pool,
                        gg_plan **plans, gg_report *report);

/* Makes a plan with the format and the view of another, but with other values. */
gg_status gg_plan_again(const gg_plan *model, gg_statements statements, gg_pool *pool,
                        gg_plan *plan, gg_report *report);

static inline bool gg_is_typed(const gg_plan *plan, gg_known_option id)
{
    const gg_statement *statement = gg_given(&plan->statements, id);
    return statement && statement->origin == GG_FROM_USER;
}

static inline bool gg_names_ascii(const gg_plan *plan)
{
    return plan->options->format != GG_UNSET &&
           gg_format_at((size_t)plan->options->format) == &gg_ascii_format;
}

/* ---- choose_format.c ---- */

/* Chooses the plan's formats, colours and view, and its mode unless that is plain text. */
gg_status gg_choose_format(gg_plan *plan, gg_report *report);

/* With no file to write, --show and a named format are rivals. This drops the earlier. */
void gg_settle_show(gg_statements *statements);

/* Whether the plan could be an animation in its format. */
bool gg_can_move(const gg_plan *plan);

/* Where half blocks would show tables, and text can show them whole, chooses text. */
void gg_prefer_text(gg_plan *plans, size_t count);

/* ---- imply_view.c ---- */

/* Once the format is chosen, names a view if none is named and one is implied. */
gg_status gg_imply_view(gg_plan *plan, gg_report *report);

/* Parsed values point at their statements, which must not move when the view is added. So call this
 * before they are parsed. */
gg_status gg_leave_room_for_view(gg_statements *list, gg_pool *pool);

/* ---- fit_terminal.c ---- */

/* In characters: the size that the caller gave, within reason, or else 80 by 24. */
gg_point gg_screen_size(const gg_destination *destination);

/* Fits the page, the theme and the characters to the terminal, if the output goes there. */
void gg_fit_terminal(gg_plan *plan);

/* ---- applicability.c ---- */

/* Passes over one of any two of the solver's statements that cannot go together. They decide what
 * the command makes, and so come before the format and the view. */
void gg_settle_solver(gg_plan *plan);

/* Passes over each statement of a file that cannot apply. Returns whether there were any. */
bool gg_pass_over_statements(gg_plan *plan);

/* Whether all that was typed applies in the plan's format, and so does all that points at cells. */
bool gg_suits_format(const gg_plan *plan);

/* A usage error for a statement typed after `draw` that every panel passed over. */
gg_status gg_check_shared_statements(const gg_plan *plans, size_t count, gg_report *report);

/* A usage error for the first of the remaining statements that cannot apply. */
gg_status gg_check_statements(const gg_plan *plan, gg_report *report);

#endif
