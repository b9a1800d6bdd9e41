/* Chooses the format, from the options, the output's name and where the output goes. */
#include "plan/plan.h"

#include "view/views.h"

#include <string.h>

static bool asks_for_dots(const gg_plan *plan)
{
    return plan->options->charset >= GG_CHARSET_SEXTANT && gg_is_typed(plan, GG_OPTION_CHARSET);
}

static const gg_format *best_for_terminal(const gg_plan *plan)
{
    const gg_destination *destination = &plan->context->destination;
    bool has_graphics = destination->is_terminal && plan->options->colour != GG_COLOUR_NEVER &&
                        !asks_for_dots(plan);
    return gg_format_named(has_graphics ? destination->terminal.graphics : "blocks");
}

static gg_status refuse_extension(const char *extension, gg_report *report)
{
    char known[GG_MESSAGE_SIZE / 2] = "";
    for (size_t i = 0; gg_format_at(i); i++)
        if (gg_format_at(i)->extension && gg_format_at(i) != &gg_png_format)
            gg_append(known, sizeof known, "%s.%s", known[0] ? ", " : "",
                      gg_format_at(i)->extension);
    return GG_FAIL(report, GG_BAD_USAGE, GG_AT_OPTION("output format show"),
                   "no format has the extension .%.40s; use .png, or one of %s", extension, known);
}

void gg_settle_show(gg_statements *statements)
{
    const gg_statement *output = gg_given(statements, GG_OPTION_OUTPUT);
    const gg_statement *show = gg_given(statements, GG_OPTION_SHOW);
    const gg_statement *format = gg_given(statements, GG_OPTION_FORMAT);
    format = format ? format : gg_given(statements, GG_OPTION_PNG);
    if (show && format && (!output || strcmp(output->value, "-") == 0))
        gg_drop_replaced(statements,
                         &(gg_statement){.option = (show < format ? show : format)->option}, NULL);
}

/* An option comes first, then the output's extension, and last what the other statements imply. */
static gg_status choose_named_format(gg_plan *plan, gg_report *report)
{
    const gg_job_options *options = plan->options;
    const char *extension = gg_extension_of(options->output);
    const gg_format *by_extension = gg_format_for(options->output);
    bool implies_png = (plan->wants_picture == true && options->png != false) ||
                       gg_is_typed(plan, GG_OPTION_ANIMATE);
    bool is_named = options->format != GG_UNSET || options->png == true;
    bool may_be_shown = !is_named && (!extension || by_extension == &gg_ascii_format);
    if ((options->show && plan->context->is_preview) ||
        (may_be_shown && (options->show || asks_for_dots(plan)))) {
        plan->named_format = best_for_terminal(plan);
    } else if (options->format != GG_UNSET) {
        plan->named_format = gg_format_at((size_t)options->format);
    } else if (options->png == true) {
        plan->named_format = &gg_png_format;
    } else if (extension && !by_extension) {
        return refuse_extension(extension, report);
    } else if (by_extension) {
        plan->named_format = by_extension;
    } else {
        plan->named_format = implies_png ? &gg_png_format : &gg_ascii_format;
    }
    return GG_OK;
}

static bool needs_plain_text(const gg_statements *statements)
{
    GG_EACH_STATEMENT (statement, statements)
        if (gg_is_on(statement) && gg_list_has(statement->option->needs, "plain-text"))
            return true;
    return false;
}

/* Even plain text has a view, which gives it colours on a terminal. Without --view, that is the
 * first view that takes a typed --palette, or else the first with a text form. Text with no colour
 * or motion gets the command's last view, which adds nothing. */
static const gg_view *choose_view(const gg_plan *plan)
{
    const gg_command *command = plan->command;
    bool is_text = plan->format->medium == GG_MEDIUM_TEXT;
    const gg_view *named = plan->named_view;
    const char *implied = is_text && plan->mode != GG_MODE_GAME ? plan->implied.text_view
                                                                : plan->implied.picture_view;
    if (plan->context->game_view && plan->mode == GG_MODE_GAME)
        return plan->context->game_view;
    if (named && (!is_text || (named->traits & GG_HAS_TEXT_FORM) || plan->options->play))
        return named;
    if (!named && (implied || !is_text))
        return gg_view_at(command, implied ? (size_t)gg_find_view(command, implied) : 0);
    bool has_palette = gg_is_typed(plan, GG_OPTION_PALETTE);
    bool shows_more =
        gg_is_moving(plan) || gg_given(&plan->statements, GG_OPTION_SCATTER) ||
        plan->mode == GG_MODE_GAME || plan->options->charset == GG_CHARSET_UNICODE ||
        (plan->display.colours != GG_NO_COLOUR && !needs_plain_text(&plan->statements));
    size_t index = 0;
    for (; gg_view_at(command, index + 1); index++) {
        const gg_view *view = gg_view_at(command, index);
        if ((view->traits & GG_HAS_TEXT_FORM) &&
            (has_palette ? gg_view_takes(view, &gg_palette_group) : shows_more))
            break;
    }
    return gg_view_at(command, index);
}

static gg_colour_depth choose_colours(const gg_plan *plan)
{
    const gg_format *format = plan->format;
    const gg_destination *destination = &plan->context->destination;
    /* Half blocks are a picture, so they keep their colour when they are redirected. */
    bool is_wanted = !destination->terminal.shuns_colour &&
                     (destination->is_terminal || format->medium == GG_MEDIUM_BLOCKS);
    if (plan->options->colour != GG_COLOUR_AUTO)
        is_wanted = plan->options->colour == GG_COLOUR_ALWAYS;
    return is_wanted && (format->traits & GG_TAKES_COLOUR) ? destination->terminal.depth
                                                           : GG_NO_COLOUR;
}

/* A game is a picture if the terminal has pixels, and otherwise text, which is clearer than half
 * blocks. But those serve a view that has no text form, or that is better in colour. */
static void choose_for_game(gg_plan *plan)
{
    plan->mode = GG_MODE_GAME;
    plan->format = &gg_ascii_format;
    plan->display.colours = choose_colours(plan);
    plan->view = choose_view(plan);
    const gg_format *best = best_for_terminal(plan);
    bool wants_text = gg_names_ascii(plan);
    if (best->medium == GG_MEDIUM_PIXELS && !wants_text)
        plan->format = best;
    else if (!(plan->view->traits & GG_HAS_TEXT_FORM) ||
             ((plan->view->traits & GG_PLAYS_IN_BLOCKS) && plan->display.colours != GG_NO_COLOUR &&
              !wants_text))
        plan->format = gg_format_named("blocks");
    plan->named_format = plan->format;
}

bool gg_can_move(const gg_plan *plan)
{
    return plan->has_panels || (choose_view(plan)->traits & GG_CAN_MOVE) ||
           gg_given(&plan->statements, GG_OPTION_PATH);
}

static bool is_animated(const gg_plan *plan)
{
    unsigned traits = plan->format->traits;
    const gg_format *by_extension = gg_format_for(plan->options->output);
    bool can_play = plan->context->destination.is_terminal && !plan->format->write_data &&
                    plan->format->medium != GG_MEDIUM_VECTORS;
    bool can_move = gg_can_move(plan);
    int animate = plan->motion.animate;
    if (animate == GG_UNSET && plan->motion.tweens && plan->has_panels)
        animate = true;
    if (animate == true && !gg_is_typed(plan, GG_OPTION_ANIMATE) &&
        !gg_is_typed(plan, GG_OPTION_TWEEN) &&
        (!can_move || plan->format->medium == GG_MEDIUM_TEXT))
        animate = GG_UNSET;                        /* a file's is passed over */
    if (plan->context->is_preview && by_extension) /* it moves if the file does */
        traits = can_play && !plan->context->is_live
                     ? by_extension->traits | (traits & GG_CAN_ANIMATE)
                     : 0;
    if (plan->context->is_preview && plan->context->is_live)
        return false;
    if (!(traits & GG_CAN_ANIMATE) || animate != GG_UNSET)
        return animate == true && (can_play || (traits & GG_CAN_ANIMATE));
    if (traits & GG_ANIMATES_IF_IT_CAN)
        return can_move;
    return (traits | (by_extension ? by_extension->traits : 0)) & GG_IMPLIES_ANIMATION;
}

static gg_status choose_for_writing(gg_plan *plan, gg_report *report)
{
    bool is_terminal = plan->context->destination.is_terminal;
    GG_TRY(choose_named_format(plan, report));
    plan->format = plan->named_format;
    if (plan->format->write_data)
        plan->mode = GG_MODE_DATA;
    else if (is_animated(plan))
        plan->mode = is_terminal && !(plan->format->traits & GG_SAVES_FIGURE) ? GG_MODE_PLAYBACK
                                                                              : GG_MODE_ANIMATION;
    if (!(plan->format->traits & GG_IS_BINARY) || !is_terminal)
        return GG_OK;
    if (plan->format->medium == GG_MEDIUM_VECTORS)
        return GG_FAIL(report, GG_BAD_USAGE, GG_AT_OPTION("output format show"),
                       "a terminal cannot show this format; write it with -o NAME.%s",
                       plan->format->extension);
    plan->format = best_for_terminal(plan);
    return GG_OK;
}

gg_status gg_choose_format(gg_plan *plan, gg_report *report)
{
    const gg_statement *named = gg_given(&plan->statements, GG_OPTION_VIEW);
    plan->named_view =
        named ? gg_view_at(plan->command, (size_t)gg_find_view(plan->command, named->value)) : NULL;
    plan->mode = GG_MODE_STILL;
    plan->format = plan->named_format = &gg_png_format;
    if (plan->context->destination.purpose == GG_FOR_GAME)
        choose_for_game(plan);
    else if (plan->context->destination.purpose == GG_FOR_WRITING)
        GG_TRY(choose_for_writing(plan, report));
    else if (plan->context->destination.purpose == GG_FOR_FRAMES)
        plan->mode = GG_MODE_ANIMATION;
    plan->display.colours = choose_colours(plan);
    plan->view = choose_view(plan);
    return GG_OK;
}

static bool prints_whole(const gg_plan *plan)
{
    gg_plan as_text = *plan;
    as_text.format = as_text.named_format = &gg_ascii_format;
    int64_t width = plan->implied.table_width;
    bool fits = (plan->view->wants & GG_WANTS_WORDS) ||
                ((plan->view->wants & GG_WANTS_NUMBERS) && width > 0 &&
                 width <= gg_screen_size(&plan->context->destination).x);
    return fits && plan->format->medium == GG_MEDIUM_BLOCKS && plan->options->format == GG_UNSET &&
           !asks_for_dots(plan) && gg_suits_format(&as_text);
}

void gg_prefer_text(gg_plan *plans, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!prints_whole(&plans[i]))
            return;
    for (gg_plan *plan = plans; plan < plans + count; plan++) {
        plan->format = plan->named_format = &gg_ascii_format;
        plan->display.colours = choose_colours(plan);
    }
}
