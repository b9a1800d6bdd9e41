/* Chooses the format, from the options, the output's name and where the output goes. */
#include "job/plan.h"

#include "base/number.h"

#include <string.h>

/* NULL if the name has none. The dot of a hidden file starts no extension. */
static const char *extension_of(const char *name)
{
    const char *slash = name ? strrchr(name, '/') : NULL;
    const char *base = slash ? slash + 1 : name;
    const char *dot = base ? strrchr(base, '.') : NULL;
    return dot && dot > base && dot[1] ? dot + 1 : NULL;
}

static bool is_extension(const char *extension, const char *known)
{
    return extension && known && gg_take_word(&extension, known) && !*extension;
}

static const gg_format *format_of(const char *extension)
{
    for (size_t i = 0; gg_format_at(i); i++)
        if (is_extension(extension, gg_format_at(i)->extension))
            return gg_format_at(i);
    return NULL;
}

static const gg_format *best_for_terminal(const gg_plan *plan)
{
    const gg_destination *destination = plan->destination;
    bool has_graphics = destination->is_terminal && plan->asked->colour != GG_COLOUR_NEVER;
    return gg_format_named(has_graphics ? destination->terminal.graphics : "blocks");
}

static gg_status choose_asked(gg_plan *plan, bool implies_png, gg_report *report)
{
    const char *extension = extension_of(plan->asked->output);
    const gg_format *named = format_of(extension);
    const gg_format *ascii = gg_format_named("ascii");
    if (gg_given(plan->settings, "format")) {
        plan->format_asked = gg_format_at((size_t)plan->asked->format);
    } else if (plan->asked->png == true) {
        plan->format_asked = gg_format_named("png");
    } else if (plan->asked->show) {
        /* In 1.0 the extensions of the optional formats meant nothing, and were accepted. */
        if (named && named != ascii && !(named->traits & GG_IS_OPTIONAL))
            return GG_FAIL(
                report, GG_BAD_USAGE, NULL,
                "--show draws on the terminal, not into a .%s file; leave out one of them",
                extension);
        plan->format_asked = best_for_terminal(plan);
    } else if (extension && !named) {
        return GG_FAIL(
            report, GG_BAD_USAGE, NULL,
            "no format has the extension .%.40s; use .png, .apng, .svg, .pdf, .json or .txt, "
            "or give --format",
            extension);
    } else {
        plan->format_asked = named ? named : implies_png ? gg_format_named("png") : ascii;
    }
    return GG_OK;
}

gg_status gg_choose_format(gg_plan *plan, bool wants_picture, gg_report *report)
{
    const gg_destination *destination = plan->destination;
    const gg_motion *motion = gg_values(plan->settings, &gg_motion_options);
    plan->format = plan->format_asked = gg_format_named("png");
    if (destination->is_buffer)
        return GG_OK;
    bool implies_png = (wants_picture && plan->asked->png != false) || motion->animate == true;
    GG_TRY(choose_asked(plan, implies_png, report));
    plan->format = plan->format_asked;
    bool is_binary = plan->format->traits & GG_IS_BINARY;
    const gg_format *named = format_of(extension_of(plan->asked->output));
    bool is_implied = (plan->format->traits | (named ? named->traits : 0)) & GG_IMPLIES_ANIMATION;
    plan->animates = (plan->format->traits & GG_CAN_ANIMATE) &&
                     (motion->animate == GG_UNSET ? is_implied : motion->animate);
    if (!is_binary || !destination->is_terminal)
        return GG_OK;
    if (plan->format->medium == GG_MEDIUM_VECTORS)
        return GG_FAIL(report, GG_BAD_USAGE, NULL,
                       "a terminal cannot show PDF; write it with -o NAME.pdf");
    if (plan->animates)
        return GG_FAIL(report, GG_BAD_USAGE, NULL,
                       "an animation cannot play in the terminal; write it with -o NAME.apng");
    plan->format = best_for_terminal(plan);
    return GG_OK;
}
