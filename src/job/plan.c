#include "job/plan.h"

enum {
    USUAL_COLUMNS = 80,
    USUAL_ROWS = 24,
    NARROW_CHARACTER = 8,    /* pixels; guessing low keeps a picture on the screen */
    LARGEST_GRAPHIC = 10000, /* kitty's limit */
};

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
    if (name)
        return gg_view_named(plan->command, name);
    if (plan->format->medium != GG_MEDIUM_TEXT)
        return gg_view_of(plan->command, 0);
    bool has_palette = plan->style.palette.count > 0;
    bool has_colours =
        plan->display.colours != GG_NO_COLOUR && !asks_for_plain_text(plan->settings);
    size_t index = 0;
    for (; gg_view_of(plan->command, index + 1); index++) {
        const gg_view *view = gg_view_of(plan->command, index);
        if ((view->traits & GG_HAS_TEXT_FORM) &&
            (has_palette ? gg_view_takes(view, gg_option_find("palette")) : has_colours))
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

/* A size is exact only where the format was named: --show always fits the screen. */
static void settle_screen(gg_plan *plan)
{
    const gg_destination *destination = plan->destination;
    const gg_style *style = &plan->style;
    int columns = destination->columns > 0 ? destination->columns : USUAL_COLUMNS;
    int rows = destination->rows > 0 ? destination->rows : USUAL_ROWS;
    plan->display.columns = plan->asked->columns;
    plan->display.text_columns = plan->asked->columns ? plan->asked->columns : columns;
    plan->page.line_length = destination->is_terminal ? columns : 0;
    bool is_exact = plan->format == plan->format_asked && !plan->asked->show &&
                    !plan->asked->columns && (plan->page.cell_size > 0 || plan->page.size[0] > 0);
    if (!(plan->format->traits & GG_FITS_TERMINAL) || is_exact)
        return;

    gg_point character = {1, 2};
    int spare_rows = 2; /* for the command and the next prompt */
    if (style->medium == GG_MEDIUM_BLOCKS) {
        bool has_legend = style->legend == GG_UNSET
                              ? (plan->view->traits & GG_HAS_LEGEND) || style->keys.count
                              : style->legend;
        spare_rows += has_legend + (style->title || style->heading);
    } else if (destination->width >= columns && destination->height >= rows) {
        character = (gg_point){gg_min(destination->width / columns, 100),
                               gg_min(destination->height / rows, 200)};
    } else {
        character = (gg_point){NARROW_CHARACTER, 2 * NARROW_CHARACTER};
    }
    plan->page.fills_screen = plan->asked->columns > 0;
    plan->page.screen[0] =
        gg_min(gg_min(plan->display.text_columns, LARGEST_GRAPHIC) * character.x, LARGEST_GRAPHIC);
    plan->page.screen[1] =
        plan->asked->columns
            ? LARGEST_GRAPHIC
            : gg_min(gg_min(gg_max(rows - spare_rows, 2), LARGEST_GRAPHIC) * character.y,
                     LARGEST_GRAPHIC);
}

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
    bool is_steady = plan->command->tosses_coins && plan->format->medium != GG_MEDIUM_TEXT;
    int64_t seed = plan->asked->seeds.first + plan->nth_seed;
    seed = seed == GG_UNSET && is_steady ? 0 : seed;
    plan->is_left_to_chance = seed == GG_UNSET;
    plan->request = (gg_request){plan->settings, seed == GG_UNSET ? chance : (uint64_t)seed,
                                 .wants = plan->format->traits & GG_HOLDS_DATA ? GG_WANTS_FIELD
                                                                               : plan->view->wants};
    if (plan->format->medium == GG_MEDIUM_TEXT)
        plan->request.wants &= ~(unsigned)(GG_WANTS_DEPICTION | GG_WANTS_COLOURS | GG_WANTS_SHAPES);
    if (plan->asked->colour == GG_COLOUR_NEVER || gg_given(plan->settings, "separator"))
        plan->request.wants &= ~(unsigned)GG_WANTS_COLOURS;
    plan->request.aspect = aspect_of_canvas(plan);
    if (plan->command->usual_columns && plan->format->medium == GG_MEDIUM_TEXT)
        plan->request.columns =
            plan->asked->columns ? plan->asked->columns : plan->command->usual_columns;
    for (size_t i = 0; i < plan->settings->given_count; i++)
        plan->request.wants |= plan->settings->given[i].option->wants;
}

gg_status gg_make_plan(gg_plan *plan, bool wants_picture, uint64_t chance, gg_report *report)
{
    gg_style *style = &plan->style;
    plan->asked = gg_values(plan->settings, &gg_job_options);
    *style = *(const gg_style *)gg_values(plan->settings, &gg_style_options);
    GG_TRY(gg_choose_format(plan, wants_picture, report));
    plan->display.colours = choose_colours(plan);
    plan->view = choose_view(plan);
    style->spells = gg_given(plan->settings, "view") && plan->view->spell;
    style->medium = plan->format->medium;
    style->animates = plan->animates;
    style->embeds_fonts = plan->format->traits & GG_EMBEDS_FONTS;
    plan->follows_reader = style->theme == GG_THEME_AUTO;
    if (plan->follows_reader)
        style->theme = plan->format->traits & GG_FOLLOWS_READER ? GG_THEME_LIGHT : GG_UNSET;
    bool has_colours = plan->display.colours != GG_NO_COLOUR;
    plan->is_plain =
        (plan->format->traits & GG_HOLDS_DATA) ||
        (style->medium == GG_MEDIUM_TEXT && !style->spells && !has_colours && !plan->has_panels);
    if (style->medium == GG_MEDIUM_BLOCKS && !has_colours)
        style->theme = GG_THEME_MONO;
    GG_TRY(gg_check_options(plan, report));
    plan->page = gg_page_asked(plan->settings);
    settle_screen(plan);
    settle_request(plan, chance);
    return GG_OK;
}
