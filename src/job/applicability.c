/* An option that cannot apply is an error, never silently ignored. */
#include "job/plan.h"

#include "base/unicode.h"

#include <string.h>

#define FOR_A_PICTURE "add --show, --png or -o NAME.png"

/* NULL if the need is met; otherwise what would meet it. */
static const char *unmet(gg_need need, const gg_plan *plan, const gg_settings *settings)
{
    const gg_format *format = plan->format;
    const gg_request *request = &plan->request;
    bool is_text = format->medium == GG_MEDIUM_TEXT;
    bool is_data = format->traits & GG_HOLDS_DATA;
    switch (need) {
    case GG_NEEDS_PICTURE:
        return is_text ? "needs a picture; " FOR_A_PICTURE : NULL;
    case GG_NEEDS_VIEW:
        return is_data ? "does not apply to JSON; leave it out, or write a picture or ASCII" : NULL;
    case GG_NEEDS_PRINT:
        return is_text || (plan->format_asked->traits & GG_FITS_TERMINAL)
                   ? "needs PNG or SVG; add -o NAME.png or -o NAME.svg"
                   : NULL;
    case GG_NEEDS_TERMINAL:
        return format->traits & GG_FITS_TERMINAL
                   ? NULL
                   : "needs a terminal picture; add --show, or for a file use --size";
    case GG_NEEDS_PNG:
        return format->traits & GG_CAN_ANIMATE ? NULL : "needs PNG; write it with -o NAME.apng";
    case GG_NEEDS_TEXT:
        return is_text && !is_data && !plan->style.spells
                   ? NULL
                   : "is for the plain ASCII output; a picture shows both sides of a tie without "
                     "it";
    case GG_NEEDS_GRID:
        if (request->random_size[0] > 0)
            return "is for a room that is read; leave it out, or leave out --random";
        return settings->puzzle == GG_SNOWFLAKE && !request->start.name && !request->stamp_file.name
                   ? "is for a grid that is read; add --start FILE or --stamp FILE"
                   : NULL;
    default:
        return NULL;
    }
}

/* For an option, or for an animation if `name` is NULL. */
static gg_status check_view(const char *name, unsigned trait, const gg_plan *plan,
                            const gg_settings *settings, gg_report *report)
{
    /* JSON has no view, but it does hold energies. */
    if ((plan->view->traits & trait) == trait ||
        (trait == GG_HAS_ENERGY && (plan->format->traits & GG_HOLDS_DATA)))
        return GG_OK;
    char views[200] = "";
    for (size_t i = 0; gg_view_at(i); i++)
        if ((gg_view_at(i)->traits & trait) && (gg_view_at(i)->puzzles & GG_BIT(settings->puzzle)))
            gg_append(views, sizeof views, "%s--view %s", views[0] ? " or " : "",
                      gg_view_at(i)->name);
    if (!views[0])
        return GG_FAIL(report, GG_BAD_USAGE, NULL,
                       "%s has nothing to animate; write a still picture with -o NAME.png",
                       gg_command_at(settings->puzzle)->name);
    return GG_FAIL(report, GG_BAD_USAGE, NULL, "%s%s needs %s", name ? "--" : "an animation",
                   name ? name : "", views);
}

static gg_status check_option(const gg_option *option, const gg_plan *plan,
                              const gg_settings *settings, gg_report *report)
{
    const char *advice = unmet(option->need, plan, settings);
    if (advice)
        return GG_FAIL(report, GG_BAD_USAGE, NULL, "--%s %s", option->name, advice);
    if (option->requires && !gg_given(settings, option->requires) &&
        !((plan->animates || plan->is_for_buffer) && strcmp(option->requires, "animate") == 0))
        return GG_FAIL(report, GG_BAD_USAGE, NULL, "--%s needs --%s", option->name,
                       option->requires);
    return check_view(option->name, option->view_trait, plan, settings, report);
}

static gg_status check_combinations(const gg_plan *plan, const gg_settings *settings,
                                    gg_report *report)
{
    if (plan->format->medium == GG_MEDIUM_TEXT && !(plan->view->traits & GG_HAS_TEXT_FORM))
        return GG_FAIL(report, GG_BAD_USAGE, NULL, "--view %s needs a picture; " FOR_A_PICTURE,
                       plan->view->name);
    if (settings->colour == GG_COLOUR_ALWAYS && !plan->is_for_buffer &&
        !(plan->format->traits & (GG_TAKES_COLOUR | GG_FITS_TERMINAL)))
        return GG_FAIL(report, GG_BAD_USAGE, NULL,
                       "--color is for ASCII and half blocks, not for %s; leave it out",
                       plan->format->name);
    if (settings->style.measure == GG_MEASURE_PASSES &&
        (gg_given(settings, "reach") || gg_given(settings, "reflectance")))
        return GG_FAIL(report, GG_BAD_USAGE, NULL,
                       "--reach and --reflectance need --measure energy");
    if (settings->check && settings->output && strcmp(settings->output, "-") == 0)
        return GG_FAIL(report, GG_BAD_USAGE, NULL, "--check needs a file to look at; give -o FILE");
    if (plan->request.random_size[0] > 0 && plan->request.input.name)
        return GG_FAIL(report, GG_BAD_USAGE, NULL,
                       "--random makes a room, so no file is read; leave out one of them");
    for (const char *walls = plan->request.walls; walls && *walls;) {
        uint32_t code = gg_utf8_next(&walls);
        if (gg_utf8_contains(plan->request.floors, code))
            return GG_FAIL(report, GG_BAD_USAGE, NULL,
                           "'%s' is in both --wall and --floor; take it out of one",
                           gg_utf8_encode(code).text);
    }
    return plan->animates ? check_view(NULL, GG_HAS_MOTION, plan, settings, report) : GG_OK;
}

gg_status gg_check_options(const gg_plan *plan, const gg_settings *settings, gg_report *report)
{
    for (size_t i = 0; i < settings->given_count; i++) {
        const gg_option *option = settings->given[i].option;
        /* What has no say in the pixels is no concern of a buffer. */
        if (settings->given[i].value && !(plan->is_for_buffer && (option->flags & GG_UNRECORDED)))
            GG_TRY(check_option(option, plan, settings, report));
    }
    return check_combinations(plan, settings, report);
}
