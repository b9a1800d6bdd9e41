#include "plan/plan.h"

#include <string.h>

static double aspect_of_canvas(const gg_plan *plan, const gg_page *page)
{
    const gg_destination *terminal = &plan->context->destination;
    if (plan->context->has_panels) /* no panel has the canvas to itself */
        return page->size[1] > page->size[0] ? 9.0 / 16 : 16.0 / 9;
    if (page->size[1] > 0)
        return (double)page->size[0] / page->size[1];
    if (page->screen[0] > 0 && !page->fills_screen)
        return (double)page->screen[0] / page->screen[1];
    bool is_text = plan->format->medium == GG_MEDIUM_TEXT && page == &plan->page;
    return is_text && terminal->is_terminal && terminal->characters.x > 0 &&
                   terminal->characters.y > 0
               ? (double)terminal->characters.x / terminal->characters.y
               : 16.0 / 9;
}

static unsigned wants_of(const gg_plan *plan)
{
    unsigned wants = plan->mode == GG_MODE_DATA ? GG_WANTS_FIELD : plan->view->wants;
    if (plan->mode == GG_MODE_DATA && plan->context->command->reads_tables)
        wants |= plan->view->wants & GG_WANTS_NUMBERS;
    if (plan->format->medium == GG_MEDIUM_TEXT)
        wants &= ~(unsigned)(GG_WANTS_DEPICTION | GG_WANTS_COLOURS | GG_WANTS_SHAPES);
    if (plan->options->colour == GG_COLOUR_NEVER || gg_given(&plan->settings, "separator"))
        wants &= ~(unsigned)GG_WANTS_COLOURS;
    GG_EACH_SETTING (setting, &plan->settings)
        wants |= gg_is_on(setting) ? setting->option->wants : 0;
    return wants;
}

static void resolve_request(gg_plan *plan)
{
    const gg_command *command = plan->context->command;
    const gg_job_options *options = plan->options;
    gg_request *request = &plan->request;
    bool is_text = plan->format->medium == GG_MEDIUM_TEXT;
    int64_t seed = options->seeds.first;
    /* Figures are kept in version control, so a coin must not change them from run to run. */
    if (seed == GG_UNSET && command->tosses_coins && (!is_text || options->play))
        seed = 0;
    plan->is_left_to_chance = seed == GG_UNSET;
    request->seed = plan->is_left_to_chance ? plan->context->chance : (uint64_t)seed;
    request->wants = wants_of(plan);
    request->is_frame = (gg_is_moving(plan) && plan->context->has_panels) || plan->context->is_live;
    request->is_coarse =
        is_text || (gg_loops_on_full_screen(plan) && plan->format->medium == GG_MEDIUM_BLOCKS);
    request->screen =
        is_text && gg_loops_on_full_screen(plan)
            ? (gg_point){plan->page.characters.x / (int)plan->page.shape.x, plan->page.characters.y}
            : (gg_point){0, 0};
    request->is_game = options->play;
    request->saves_figure = plan->format->traits & GG_SAVES_FIGURE;
    request->first_shown = (gg_point){options->crop[0], options->crop[1]};
    /* Frames from a list of seeds follow the output, since no record could spell out so many rooms.
     */
    const gg_setting *random = gg_given(&plan->settings, "random");
    const gg_page *stored =
        random && random->origin == GG_FROM_FIGURE && !(request->is_frame && options->seeds.is_list)
            ? plan->context->stored_page
            : NULL;
    request->aspect = aspect_of_canvas(plan, stored ? stored : &plan->page);
    plan->is_reshaped = request->aspect != aspect_of_canvas(plan, &plan->page);
    GG_EACH_SETTING (setting, &plan->settings)
        if (gg_is_on(setting) && setting->origin != GG_FROM_USER &&
            gg_solver_reads(command, setting->group))
            request->key = request->key * 31 + (uintptr_t)setting->option + strlen(setting->value);
    if (command->usual_columns && is_text)
        request->columns = options->columns ? options->columns : command->usual_columns;
}

static void resolve_style(gg_plan *plan)
{
    gg_style *style = &plan->style;
    *style = *(const gg_style *)gg_values_of(&plan->values, &gg_style_group);
    style->medium = plan->format->medium;
    style->is_view_named = gg_given(&plan->settings, "view") || plan->outlook.text_view;
    style->shows_view = style->is_view_named && plan->view->character_at;
    style->animates = gg_is_moving(plan) && !plan->context->has_panels;
    style->embeds_fonts = plan->format->traits & GG_EMBEDS_FONTS;

    plan->has_dark_twin =
        style->theme == GG_THEME_AUTO && (plan->format->traits & GG_HOLDS_TWO_THEMES);
    style->has_two_themes = plan->has_dark_twin;
    if (style->theme == GG_THEME_AUTO)
        style->theme = plan->has_dark_twin ? GG_THEME_LIGHT : GG_UNSET;
}

/* Whether still text would be no more than the result's own characters. */
static bool is_plain_text(const gg_plan *plan)
{
    const gg_style *style = &plan->style;
    bool has_extras = style->shows_view || style->draws_lines || plan->options->is_square ||
                      plan->display.colours != GG_NO_COLOUR || plan->context->has_panels ||
                      plan->options->captions || gg_given(&plan->settings, "scatter") ||
                      plan->context->destination.is_full_screen;
    return plan->mode == GG_MODE_STILL && style->medium == GG_MEDIUM_TEXT &&
           (plan->options->play || !has_extras);
}

/* A --palette replaces the colours that a weaker origin, such as a saved room, gives its candles.
 */
static gg_status drop_outranked_colours(gg_settings *settings)
{
    const gg_setting *palette = gg_given(settings, "palette");
    GG_EACH_SETTING (setting, settings) {
        if (!palette || setting->origin >= palette->origin || !setting->value ||
            !setting->option->kind->without_colour)
            continue;
        if (!(setting->value =
                  setting->option->kind->without_colour(setting->value, &settings->pool)))
            return GG_NO_MEMORY;
    }
    return GG_OK;
}

/* A value goes into pictures and their records, which must be valid text. Most parsers refuse
 * anything else. For the others, earlier releases exited with 0, so this is only a warning. */
static void drop_what_is_not_text(gg_settings *settings, gg_report *report)
{
    GG_EACH_SETTING (setting, settings) {
        if (!setting->value || (setting->option->flags & (GG_UNRECORDED | GG_READS_FILE)) ||
            gg_is_printable_text(setting->value, "\t\r\n"))
            continue;
        gg_warn(report, NULL, "--%s '%.60s' is not printable UTF-8, and is left out",
                setting->option->name, setting->value);
        setting->is_passed_over = setting->is_overruled = true;
    }
}

static gg_status parse_settings(gg_plan *plan, gg_report *report)
{
    const gg_command *command = plan->context->command;
    *plan = (gg_plan){plan->context, plan->previous, .settings = plan->settings};
    GG_EACH_SETTING (setting, &plan->settings) {
        GG_TRY(gg_parse_or_refuse(command, setting, &plan->settings.pool, &plan->values, report));
        /* A style's settings come first, so all the paints and keys so far are its own. */
        if (setting->origin == GG_FROM_STYLE && setting->group == &gg_style_group &&
            gg_is_on(setting)) {
            gg_style *style = (gg_style *)gg_values_of(&plan->values, &gg_style_group);
            style->paints.optional_count = style->paints.count;
            style->keys.optional_count = style->keys.count;
        }
    }
    plan->options = gg_values_of(&plan->values, &gg_job_group);
    plan->motion = *(const gg_motion *)gg_values_of(&plan->values, &gg_motion_group);
    plan->page = gg_resolve_page(&plan->values);
    plan->request = (gg_request){&plan->values, .input = plan->settings.input};
    return command->foresee ? command->foresee(&plan->request, &plan->outlook, report) : GG_OK;
}

static gg_status resolve(gg_plan *plan, gg_report *report)
{
    for (;;) {
        GG_TRY(gg_choose_format(plan, report));
        resolve_style(plan);
        gg_fit_terminal(plan);
        if (is_plain_text(plan))
            plan->mode = GG_MODE_PLAIN_TEXT;
        resolve_request(plan);
        if (!gg_pass_over_settings(plan))
            return gg_check_settings(plan, report);
        GG_TRY(parse_settings(plan, report));
    }
}

gg_status gg_make_plans(gg_context *context, gg_plan *plans, size_t count, gg_report *report)
{
    for (size_t i = 0; i < count; i++) {
        plans[i].context = context;
        plans[i].previous = i > 0 ? &plans[i - 1] : NULL;
        drop_what_is_not_text(&plans[i].settings, report);
        GG_TRY(drop_outranked_colours(&plans[i].settings));
        GG_TRY(parse_settings(&plans[i], report));
        context->wants_picture |= plans[i].outlook.wants_picture == true && !context->is_draw;
    }
    context->has_panels = count > 1 || plans->options->split || plans->options->seeds.is_list ||
                          gg_given(&plans->settings, "also");
    for (size_t i = 0; i < count; i++)
        GG_TRY(resolve(&plans[i], report));
    return gg_check_shared_settings(plans, count, report);
}
