#include "plan/plan.h"

static double aspect_of_canvas(const gg_plan *plan)
{
    const gg_page *page = &plan->page;
    const gg_destination *terminal = plan->destination;
    if (plan->has_panels) /* none has the canvas to itself */
        return page->size[1] > page->size[0] ? 9.0 / 16 : 16.0 / 9;
    if (page->size[1] > 0)
        return (double)page->size[0] / page->size[1];
    if (page->screen[0] > 0 && !page->fills_screen)
        return (double)page->screen[0] / page->screen[1];
    bool is_text = plan->format->medium == GG_MEDIUM_TEXT;
    return is_text && terminal->is_terminal && terminal->columns > 0 && terminal->rows > 0
               ? (double)terminal->columns / terminal->rows
               : 16.0 / 9;
}

static void settle_request(gg_plan *plan, uint64_t chance)
{
    /* Figures are kept in version control, so a coin must not change them from run to run. */
    bool is_steady = plan->command->tosses_coins &&
                     (plan->format->medium != GG_MEDIUM_TEXT || plan->asked->play);
    int64_t seed = plan->asked->seeds.first + plan->nth_seed;
    seed = seed == GG_UNSET && is_steady ? 0 : seed;
    plan->is_left_to_chance = seed == GG_UNSET;
    plan->request = (gg_request){
        plan->settings, (seed == GG_UNSET ? chance : (uint64_t)seed) + (uint64_t)plan->turn,
        .wants = plan->format->traits & GG_HOLDS_DATA ? GG_WANTS_FIELD : plan->view->wants};
    if (plan->format->medium == GG_MEDIUM_TEXT)
        plan->request.wants &= ~(unsigned)(GG_WANTS_DEPICTION | GG_WANTS_COLOURS | GG_WANTS_SHAPES);
    if (plan->asked->colour == GG_COLOUR_NEVER || gg_given(plan->settings, "separator"))
        plan->request.wants &= ~(unsigned)GG_WANTS_COLOURS;
    plan->request.is_frame = plan->animates && plan->has_panels;
    plan->request.first_shown = (gg_point){plan->asked->crop[0], plan->asked->crop[1]};
    plan->request.aspect = aspect_of_canvas(plan);
    if (plan->command->usual_columns && plan->format->medium == GG_MEDIUM_TEXT)
        plan->request.columns =
            plan->asked->columns ? plan->asked->columns : plan->command->usual_columns;
    for (size_t i = 0; i < plan->settings->given_count; i++)
        plan->request.wants |= plan->settings->given[i].option->wants;
}

static bool is_plain(const gg_plan *plan)
{
    const gg_style *style = &plan->style;
    if (style->medium != GG_MEDIUM_TEXT || plan->destination->purpose == GG_FOR_GAME)
        return false;
    return (plan->format->traits & GG_HOLDS_DATA) || plan->asked->play ||
           !(style->spells || style->draws_lines || plan->asked->is_square ||
             plan->display.colours != GG_NO_COLOUR || plan->has_panels || plan->animates);
}

gg_status gg_make_plan(gg_plan *plan, bool wants_picture, uint64_t chance, gg_report *report)
{
    gg_style *style = &plan->style;
    plan->asked = gg_values(plan->settings, &gg_job_options);
    *style = *(const gg_style *)gg_values(plan->settings, &gg_style_options);
    GG_TRY(gg_choose_format(plan, wants_picture, report));
    style->spells = gg_given(plan->settings, "view") && plan->view->spell;
    style->medium = plan->format->medium;
    style->animates = plan->animates && !plan->has_panels;
    style->embeds_fonts = plan->format->traits & GG_EMBEDS_FONTS;
    plan->follows_reader = style->theme == GG_THEME_AUTO;
    if (plan->follows_reader)
        style->theme = plan->format->traits & GG_FOLLOWS_READER ? GG_THEME_LIGHT : GG_UNSET;
    GG_TRY(gg_check_options(plan, report));
    plan->page = gg_page_asked(plan->settings);
    gg_suit_terminal(plan);
    plan->is_plain = is_plain(plan);
    settle_request(plan, chance);
    return GG_OK;
}
