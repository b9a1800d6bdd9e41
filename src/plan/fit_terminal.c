/* Fits a plan to a terminal's size, background and characters. */
#include "plan/plan.h"

enum {
    USUAL_COLUMNS = 80,
    USUAL_ROWS = 24,
    LONGEST_SIDE = 2000,
    NARROW_CHARACTER = 8,    /* pixels; guessing low keeps a picture on the screen */
    LARGEST_GRAPHIC = 10000, /* kitty's limit */
    WIDEST_STRETCHED = 1280,
};

/* With --show and a named format, the file is written as it would be without --show. */
static bool is_for_show(const gg_plan *plan)
{
    const gg_job_options *options = plan->options;
    return options->show && (plan->context->is_preview || options->format == GG_UNSET);
}

gg_point gg_screen_size(const gg_destination *destination)
{
    gg_point size = destination->characters;
    return (gg_point){size.x > 0 ? gg_min(size.x, LONGEST_SIDE) : USUAL_COLUMNS,
                      size.y > 0 ? gg_min(size.y, LONGEST_SIDE) : USUAL_ROWS};
}

/* The size of a character in a picture's pixels. A screensaver has fewer pixels than the screen if
 * the terminal can stretch it, since each frame must be drawn and sent in time. */
static gg_point character_size(const gg_plan *plan, gg_point screen)
{
    gg_point pixels = plan->context->destination.pixels;
    if (plan->style.medium == GG_MEDIUM_BLOCKS)
        return plan->style.character;
    gg_point size = {NARROW_CHARACTER, 2 * NARROW_CHARACTER};
    if (pixels.x >= screen.x && pixels.y >= screen.y)
        size = (gg_point){gg_min(pixels.x / screen.x, 100), gg_min(pixels.y / screen.y, 200)};
    int width = gg_max(WIDEST_STRETCHED / screen.x, 1);
    if (gg_loops_on_full_screen(plan) && (plan->format->traits & GG_IS_STRETCHED) && width < size.x)
        size = (gg_point){width, (size.y * width + size.x - 1) / size.x};
    return size;
}

/* The lines that a picture must leave for other things. */
static int count_spare_rows(const gg_plan *plan)
{
    const gg_style *style = &plan->style;
    bool is_full = plan->context->destination.is_full_screen;
    int rows = is_full ? 0 : 2; /* for the command and the next prompt, or a game's words */
    if (style->medium != GG_MEDIUM_BLOCKS)
        return is_full ? !(plan->format->traits & GG_NEVER_SCROLLS) : rows;
    bool has_legend = style->legend == GG_UNSET
                          ? (plan->view->traits & GG_HAS_LEGEND) || style->keys.count
                          : style->legend;
    return rows + has_legend + (style->title || style->heading || plan->options->captions);
}

/* Unless an option gives its size, a picture that has the whole screen is as large as that. */
static void fill_screen(gg_plan *plan)
{
    gg_page *page = &plan->page;
    if (page->size[0] > 0 || page->cell_size > 0 || plan->options->columns)
        return;
    page->size[0] = page->screen[0];
    page->size[1] = page->screen[1];
    if (gg_loops_on_full_screen(plan) && plan->implied.artwork.fits_canvas && page->fit == GG_UNSET)
        page->fit = GG_FIT_COVER;
    if (plan->format->traits & GG_IS_STRETCHED)
        plan->display.columns = plan->display.text_columns;
}

/* A --size or --cell-size is kept exactly only if --format named the terminal format. --show
 * always fits the picture to the screen. */
static void fit_screen(gg_plan *plan)
{
    const gg_destination *destination = &plan->context->destination;
    gg_point screen = gg_screen_size(destination);
    int columns = plan->options->columns;
    plan->display.columns = columns;
    plan->display.text_columns = columns ? columns : screen.x;
    plan->page.line_length = destination->is_terminal ? screen.x : 0;
    plan->page.characters = (gg_point){
        plan->display.text_columns,
        gg_max(screen.y - (destination->is_terminal && !destination->is_full_screen ? 2 : 0), 1)};
    bool is_exact = plan->mode != GG_MODE_GAME && plan->format == plan->named_format &&
                    !is_for_show(plan) && !columns && !destination->is_full_screen &&
                    (plan->page.cell_size > 0 || plan->page.size[0] > 0);
    if (!(plan->format->traits & GG_FITS_TERMINAL) || is_exact)
        return;
    gg_point character = plan->display.character = character_size(plan, screen);
    int rows = gg_max(screen.y - count_spare_rows(plan), 2);
    plan->page.fills_screen = columns > 0;
    plan->page.screen[0] = gg_min(plan->display.text_columns * character.x, LARGEST_GRAPHIC);
    plan->page.screen[1] = columns ? LARGEST_GRAPHIC : gg_min(rows * character.y, LARGEST_GRAPHIC);
    if (destination->is_full_screen)
        fill_screen(plan);
}

/* Whether the picture is drawn over an earlier one, which would show through its clear pixels. */
static bool must_cover_last_picture(const gg_plan *plan)
{
    bool is_redrawn = gg_is_moving(plan) || plan->mode == GG_MODE_GAME ||
                      plan->context->destination.is_full_screen;
    return is_redrawn && plan->style.medium == GG_MEDIUM_PIXELS && !plan->format->erase;
}

/* Without --theme or --bg, a picture is drawn on the terminal's own background. If that is not
 * known it is taken to be dark. */
static void choose_background(gg_plan *plan)
{
    gg_style *style = &plan->style;
    gg_ground ground = plan->context->destination.terminal.ground;
    bool is_light = ground == GG_LIGHT_GROUND;
    /* Coloured text in a pipe is on its way to the terminal, perhaps through a pager. */
    bool is_shown = plan->context->destination.is_terminal || is_for_show(plan) ||
                    (is_light && style->medium == GG_MEDIUM_TEXT && style->has_colour);
    if (style->medium == GG_MEDIUM_BLOCKS && plan->display.colours == GG_NO_COLOUR) {
        plan->display.is_inverted = style->theme == (is_light ? GG_THEME_DARK : GG_THEME_LIGHT);
        style->theme = GG_THEME_MONO;
    }
    if (!is_shown || style->theme != GG_UNSET ||
        (style->background.is_set && !style->background.pair.is_pair &&
         !gg_is_clear(style->background.pair.light)))
        return;
    if (style->medium == GG_MEDIUM_TEXT) {
        style->theme = is_light ? GG_THEME_LIGHT : GG_THEME_DARK;
    } else if ((plan->format->traits & GG_FITS_TERMINAL) &&
               (!(plan->view->traits & GG_HAS_BACKGROUND) ||
                (style->background.is_set && !style->background.pair.is_pair))) {
        style->theme = is_light ? GG_THEME_LIGHT : GG_THEME_DARK;
        style->background.is_set |= ground != GG_UNKNOWN_GROUND || !must_cover_last_picture(plan);
    }
}

static void choose_characters(gg_plan *plan)
{
    const gg_job_options *options = plan->options;
    bool is_game = plan->mode == GG_MODE_GAME;
    bool prefers_ascii =
        plan->context->destination.terminal.lacks_unicode || (is_game && gg_names_ascii(plan));
    plan->display.is_ascii =
        options->charset == GG_UNSET ? prefers_ascii : options->charset == GG_CHARSET_ASCII;
    if (options->charset >= GG_CHARSET_SEXTANT && !is_game)
        plan->display.dots = options->charset == GG_CHARSET_SEXTANT ? GG_SEXTANTS : GG_BRAILLE;
    plan->style.character =
        plan->display.dots ? (gg_point){GG_PATCH_WIDTH, GG_PATCH_HEIGHT} : (gg_point){1, 2};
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
    if (gg_loops_on_full_screen(plan) && plan->implied.artwork.fits_canvas &&
        plan->style.legend == GG_UNSET)
        plan->style.legend = false;
    fit_screen(plan);
}
