/* An option that cannot apply is an error, never silently ignored. */
#include "plan/plan.h"

#include <string.h>

#define FOR_A_PICTURE "add --show, --png or -o NAME.png"

static const char *unmet_by_panels(const gg_plan *plan, bool is_data)
{
    if (is_data)
        return "does not apply to JSON; leave it out";
    if (plan->animates && plan->has_panels)
        return "places panels side by side, but in an animation they are frames; leave it out";
    return plan->has_panels
               ? NULL
               : "needs several panels, from --next, --split, several files or a range of seeds";
}

static const char *unless(bool is_met, const char *advice)
{
    return is_met ? NULL : advice;
}

/* NULL if the need is met; otherwise what would meet it. */
static const char *unmet(gg_need need, const gg_plan *plan)
{
    const gg_format *format = plan->format;
    bool is_text = format->medium == GG_MEDIUM_TEXT;
    bool is_data = format->traits & GG_HOLDS_DATA;
    bool is_ascii = is_text && !is_data;
    bool fits_terminal = format->traits & GG_FITS_TERMINAL;
    switch (need) {
    case GG_NEEDS_PICTURE:
        return unless(!is_text, "needs a picture; " FOR_A_PICTURE);
    case GG_NEEDS_CAPTIONS:
        return unless(!is_data && (!is_text || plan->has_panels),
                      "needs a picture; " FOR_A_PICTURE);
    case GG_NEEDS_PANELS:
        return unmet_by_panels(plan, is_data);
    case GG_NEEDS_VIEW:
        return unless(!is_data,
                      "does not apply to JSON; leave it out, or write a picture or ASCII");
    case GG_NEEDS_PRINT:
        return unless(!is_text && !(plan->format_asked->traits & GG_FITS_TERMINAL),
                      "needs PNG, SVG or PDF; add -o NAME.png or -o NAME.svg");
    case GG_NEEDS_TERMINAL:
        return unless(fits_terminal || (is_text && plan->command->usual_columns),
                      "needs a terminal picture; add --show, or for a file use --size");
    case GG_NEEDS_ANIMATION:
        return unless(plan->animates,
                      "needs PNG, GIF or a terminal; write it with -o NAME.apng or -o NAME.gif");
    case GG_NEEDS_TEXT:
        return unless(is_ascii, "is for text; leave it out, or for a picture use --aspect");
    case GG_NEEDS_CHARACTERS:
        return unless(is_ascii || fits_terminal, "is for text and for the terminal; leave it out");
    case GG_NEEDS_PLAIN_TEXT:
        return unless(
            is_ascii && !plan->style.spells,
            "is for the plain ASCII output; a picture shows both sides of a tie without it");
    case GG_NEEDS_GRID:
        return plan->command->reads_no_grid ? plan->command->reads_no_grid(plan->settings) : NULL;
    default:
        return NULL;
    }
}

/* `subject` is the option, or what implies it. JSON has no view to ask. */
static gg_status check_view(const gg_option *option, const char *subject, const gg_plan *plan,
                            gg_report *report)
{
    if (gg_view_takes(plan->view, option) || (plan->format->traits & GG_HOLDS_DATA))
        return GG_OK;
    char views[200] = "";
    for (size_t i = 0; gg_view_of(plan->command, i); i++)
        if (gg_view_takes(gg_view_of(plan->command, i), option))
            gg_append(views, sizeof views, "%s--view %s", views[0] ? " or " : "",
                      gg_view_of(plan->command, i)->name);
    return GG_FAIL(report, GG_BAD_USAGE, NULL, "%s%s needs %s%s", subject ? subject : "--",
                   subject ? "" : option->name, views,
                   subject ? ", or frames, such as from --split" : "");
}

static gg_status check_option(const gg_setting *given, const gg_plan *plan, gg_report *report)
{
    const gg_option *option = given->option;
    const char *advice = unmet(option->need, plan);
    if (advice)
        return GG_FAIL(report, GG_BAD_USAGE, NULL, "--%s %s", option->name, advice);
    bool is_about_motion = given->group == &gg_motion_options;
    if (is_about_motion && (plan->animates || plan->destination->purpose == GG_FOR_BUFFER))
        return GG_OK;
    if (option->requires && !gg_given(plan->settings, option->requires))
        return GG_FAIL(report, GG_BAD_USAGE, NULL, "--%s needs --%s", option->name,
                       option->requires);
    for (size_t i = 0; i < plan->settings->given_count; i++) {
        const gg_setting *other = &plan->settings->given[i];
        if (other->value && gg_index_in_list(option->excludes, other->option->name) >= 0)
            return GG_FAIL(report, GG_BAD_USAGE, NULL,
                           "--%s cannot go with --%s; leave out one of them", other->option->name,
                           option->name);
    }
    return check_view(option, NULL, plan, report);
}

static gg_status check_combinations(const gg_plan *plan, gg_report *report)
{
    const gg_job_settings *asked = plan->asked;
    if (plan->format->medium == GG_MEDIUM_TEXT && !(plan->view->traits & GG_HAS_TEXT_FORM))
        return GG_FAIL(report, GG_BAD_USAGE, NULL, "--view %s needs a picture; " FOR_A_PICTURE,
                       plan->view->name);
    if (asked->colour == GG_COLOUR_ALWAYS && plan->destination->purpose != GG_FOR_BUFFER &&
        !(plan->format->traits & (GG_TAKES_COLOUR | GG_FITS_TERMINAL)))
        return GG_FAIL(report, GG_BAD_USAGE, NULL,
                       "--color is for ASCII and half blocks, not for %s; leave it out",
                       plan->format->name);
    if (asked->check && asked->output && strcmp(asked->output, "-") == 0)
        return GG_FAIL(report, GG_BAD_USAGE, NULL, "--check needs a file to look at; give -o FILE");
    if (plan->follows_reader && !(plan->format->traits & (GG_FOLLOWS_READER | GG_FITS_TERMINAL)) &&
        plan->format->medium != GG_MEDIUM_TEXT)
        return GG_FAIL(report, GG_BAD_USAGE, NULL,
                       "--theme auto needs SVG; add -o NAME.svg, or choose light or dark");
    if (plan->animates && !plan->has_panels)
        GG_TRY(check_view(gg_option_find("animate"), "an animation", plan, report));
    return plan->command->check ? plan->command->check(plan->settings, report) : GG_OK;
}

/* A player goes from view to view, so an option need not apply to the first. */
static gg_status check_game(const gg_plan *plan, gg_report *report)
{
    if (plan->has_panels)
        return GG_FAIL(report, GG_BAD_USAGE, NULL, "--play takes one map; choose it with --lines");
    for (size_t i = 0; i < plan->settings->given_count; i++)
        if (plan->settings->given[i].value &&
            strcmp(plan->settings->given[i].option->name, "play") == 0)
            GG_TRY(check_option(&plan->settings->given[i], plan, report));
    return plan->command->check ? plan->command->check(plan->settings, report) : GG_OK;
}

gg_status gg_check_options(const gg_plan *plan, gg_report *report)
{
    if (plan->asked->play)
        return check_game(plan, report);
    for (size_t i = 0; i < plan->settings->given_count; i++) {
        const gg_setting *given = &plan->settings->given[i];
        /* What has no say in the pixels is no concern of a buffer. */
        if (given->value && !given->is_inherited &&
            !(plan->destination->purpose == GG_FOR_BUFFER &&
              (given->option->flags & GG_UNRECORDED)))
            GG_TRY(check_option(given, plan, report));
    }
    return check_combinations(plan, report);
}
