/* Fits a plan to a terminal's size, background and characters. */
#include "plan/plan.h"

enum {
    USUAL_COLUMNS = 80,
    USUAL_ROWS = 24,
    LONGEST_SIDE = 2000,
    NARROW_CHARACTER = 8,    /* pixels; guessing low keeps a picture on the screen */
    LARGEST_GRAPHIC = 10000, /* kitty's limit */
};

gg_point gg_screen_size(const gg_destination *destination)
{
    gg_point size = destination->characters;
    return (gg_point){size.x > 0 ? gg_min(size.x, LONGEST_SIDE) : USUAL_COLUMNS,
                      size.y > 0 ? gg_min(size.y, LONGEST_SIDE) : USUAL_ROWS};
}

/* A --size or --cell-size is kept exactly only if --format named the terminal format. --show
 * always fits the picture to the screen. */
static void fit_screen(gg_plan *plan)
{
    const gg_destination *destination = &plan->context->destination;
    const gg_style *style = &plan->style;
    int columns = gg_screen_size(destination).x;
    int rows = gg_screen_size(destination).y;
    plan->display.columns = plan->options->columns;
    plan->display.text_columns = plan->options->columns ? plan->options->columns : columns;
    plan->page.line_length = destination->is_terminal ? columns : 0;
    bool is_exact = plan->mode != GG_MODE_GAME && plan->format == plan->named_format &&
                    !plan->options->show && !plan->options->columns &&
                    (plan->page.cell_size > 0 || plan->page.size[0] > 0);
    if (!(plan->format->traits & GG_FITS_TERMINAL) || is_exact)
        return;

    gg_point character = {1, 2};
    int spare_rows = 2; /* for the command and the next prompt, or a game's words */
    if (style->medium == GG_MEDIUM_BLOCKS) {
        bool has_legend = style->legend == GG_UNSET
                              ? (plan->view->traits & GG_HAS_LEGEND) || style->keys.count
                              : style->legend;
        spare_rows += has_legend + (style->title || style->heading);
    } else if (destination->pixels.x >= columns && destination->pixels.y >= rows) {
        character = (gg_point){gg_min(destination->pixels.x / columns, 100),
                               gg_min(destination->pixels.y / rows, 200)};
    } else {
        character = (gg_point){NARROW_CHARACTER, 2 * NARROW_CHARACTER};
    }
    plan->display.character = character;
    plan->page.fills_screen = plan->options->columns > 0;
    plan->page.screen[0] =
        gg_min(gg_min(plan->display.text_columns, LARGEST_GRAPHIC) * character.x, LARGEST_GRAPHIC);
    plan->page.screen[1] =
        plan->options->columns
            ? LARGEST_GRAPHIC
            : gg_min(gg_min(gg_max(rows - spare_rows, 2), LARGEST_GRAPHIC) * character.y,
                     LARGEST_GRAPHIC);
}

/* Without --theme or --bg, a picture is drawn on the terminal's own background. If that is not
 * known it is taken to be dark, and a pixel format paints it dark in case the guess is wrong. */
static void choose_background(gg_plan *plan)
{
    gg_style *style = &plan->style;
    gg_ground ground = plan->context->destination.terminal.ground;
    bool is_shown = plan->context->destination.is_terminal || plan->options->show;
    bool is_light = ground == GG_LIGHT_GROUND;
    if (style->medium == GG_MEDIUM_BLOCKS && plan->display.colours == GG_NO_COLOUR) {
        plan->display.is_inverted = style->theme == (is_light ? GG_THEME_DARK : GG_THEME_LIGHT);
        style->theme = GG_THEME_MONO;
    }
    if (!is_shown || style->theme != GG_UNSET ||
        (style->background.is_set && !style->background.pair.is_pair))
        return;
    if (style->medium == GG_MEDIUM_TEXT) {
        style->theme = is_light ? GG_THEME_LIGHT : GG_THEME_DARK;
    } else if ((plan->format->traits & GG_FITS_TERMINAL) &&
               !(plan->view->traits & GG_HAS_BACKGROUND)) {
        style->theme = is_light ? GG_THEME_LIGHT : GG_THEME_DARK;
        style->background.is_set |=
            ground != GG_UNKNOWN_GROUND || style->medium == GG_MEDIUM_BLOCKS;
    }
}

static void choose_characters(gg_plan *plan)
{
    const gg_job_options *options = plan->options;
    bool is_game = plan->mode == GG_MODE_GAME;
    plan->display.is_ascii = options->charset == GG_UNSET
                                 ? plan->context->destination.terminal.lacks_unicode
                                 : options->charset == GG_CHARSET_ASCII;
    if (plan->style.medium != GG_MEDIUM_TEXT)
        return;
    plan->style.draws_lines =
        is_game ? !plan->display.is_ascii : options->charset == GG_CHARSET_UNICODE;
    plan->style.shows_view |= plan->view->character_at && (is_game || gg_is_moving(plan));
    plan->page.shape = (gg_vector){options->is_square ? 2 : 1, 1};
}

void gg_fit_terminal(gg_plan *plan)
{
    choose_background(plan);
    choose_characters(plan);
    fit_screen(plan);
}
