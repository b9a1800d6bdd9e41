/* Chooses the format, from the options, the output's name and where the output goes. */
#include "plan/plan.h"

#include "base/number.h"
#include "view/views.h"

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
            "no format has the extension .%.40s; use .png, .apng, .gif, .svg, .pdf, .json or .txt, "
            "or give --format",
            extension);
    } else {
        plan->format_asked = named ? named : implies_png ? gg_format_named("png") : ascii;
    }
    return GG_OK;
}

static bool asks_for_plain_text(const gg_settings *settings)
{
    for (size_t i = 0; i < settings->given_count; i++)
        if (settings->given[i].value && settings->given[i].option->need == GG_NEEDS_PLAIN_TEXT)
            return true;
    return false;
}

/* Plain text takes its colours from a view all the same: the one that the options speak of. */
static const gg_view *choose_view(const gg_plan *plan)
{
    const char *name = gg_given(plan->settings, "view");
    if (plan->game_view && plan->destination->purpose == GG_FOR_GAME)
        return plan->game_view;
    if (name)
        return gg_view_named(plan->command, name);
    if (plan->format->medium != GG_MEDIUM_TEXT)
        return gg_view_of(plan->command, 0);
    bool has_palette = gg_given(plan->settings, "palette");
    bool shows_more =
        plan->animates || plan->asked->charset == GG_CHARSET_UNICODE ||
        plan->destination->purpose == GG_FOR_GAME ||
        (plan->display.colours != GG_NO_COLOUR && !asks_for_plain_text(plan->settings));
    size_t index = 0;
    for (; gg_view_of(plan->command, index + 1); index++) {
        const gg_view *view = gg_view_of(plan->command, index);
        if ((view->traits & GG_HAS_TEXT_FORM) &&
            (has_palette ? gg_view_takes(view, gg_option_find("palette")) : shows_more))
            break;
    }
    return gg_view_of(plan->command, index);
}

static gg_colour_depth choose_colours(const gg_plan *plan)
{
    const gg_format *format = plan->format;
    const gg_destination *destination = plan->destination;
    /* Half blocks are a picture, so they keep their colour when they are redirected. */
    bool is_wanted = !destination->terminal.shuns_colour &&
                     (destination->is_terminal || format->medium == GG_MEDIUM_BLOCKS);
    if (plan->asked->colour != GG_COLOUR_AUTO)
        is_wanted = plan->asked->colour == GG_COLOUR_ALWAYS;
    return is_wanted && (format->traits & GG_TAKES_COLOUR) ? destination->terminal.depth
                                                           : GG_NO_COLOUR;
}

/* Light is a picture if there are colours to draw it in. Any other view is clearest as text. */
static void choose_for_game(gg_plan *plan)
{
    plan->format = gg_format_named("ascii");
    plan->display.colours = choose_colours(plan);
    plan->view = choose_view(plan);
    if (!(plan->view->traits & GG_HAS_TEXT_FORM) ||
        ((plan->view->traits & GG_HAS_OWN_GROUND) && plan->display.colours != GG_NO_COLOUR))
        plan->format = gg_format_named("blocks");
    plan->format_asked = plan->format;
}

static bool is_animated(const gg_plan *plan, int animate)
{
    const gg_format *named = format_of(extension_of(plan->asked->output));
    bool is_on_screen = plan->destination->is_terminal && !(plan->format->traits & GG_HOLDS_DATA) &&
                        plan->format->medium != GG_MEDIUM_VECTORS;
    if (!(plan->format->traits & GG_CAN_ANIMATE) || animate != GG_UNSET)
        return animate == true && (is_on_screen || (plan->format->traits & GG_CAN_ANIMATE));
    if (plan->format->traits & GG_ANIMATES_IF_IT_CAN)
        return plan->has_panels || gg_view_takes(choose_view(plan), gg_option_find("animate"));
    return (plan->format->traits | (named ? named->traits : 0)) & GG_IMPLIES_ANIMATION;
}

static gg_status choose_for_writing(gg_plan *plan, bool wants_picture, gg_report *report)
{
    const gg_motion *motion = gg_values(plan->settings, &gg_motion_options);
    GG_TRY(choose_asked(
        plan, (wants_picture && plan->asked->png != false) || motion->animate == true, report));
    plan->format = plan->format_asked;
    plan->animates = is_animated(plan, motion->animate);
    plan->plays = plan->animates && plan->destination->is_terminal;
    if (!(plan->format->traits & GG_IS_BINARY) || !plan->destination->is_terminal)
        return GG_OK;
    if (plan->format->medium == GG_MEDIUM_VECTORS)
        return GG_FAIL(report, GG_BAD_USAGE, NULL,
                       "a terminal cannot show PDF; write it with -o NAME.pdf");
    plan->format = best_for_terminal(plan);
    return GG_OK;
}

gg_status gg_choose_format(gg_plan *plan, bool wants_picture, gg_report *report)
{
    plan->format = plan->format_asked = gg_format_named("png");
    if (plan->destination->purpose == GG_FOR_GAME)
        choose_for_game(plan);
    else if (plan->destination->purpose == GG_FOR_WRITING)
        GG_TRY(choose_for_writing(plan, wants_picture, report));
    plan->display.colours = choose_colours(plan);
    plan->view = choose_view(plan);
    return GG_OK;
}
