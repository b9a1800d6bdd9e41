#include "job/plan.h"

#include "base/limits.h"
#include "base/unicode.h"

#include <math.h>

enum {
    USUAL_DPI = 300,
    USUAL_COLUMNS = 80,
    USUAL_ROWS = 24,
    NARROW_CHARACTER = 8,    /* pixels; guessing low keeps a picture on the screen */
    LARGEST_GRAPHIC = 10000, /* kitty's limit */
};

/* Plain text takes its colours from a view all the same: the one that the options speak of. */
static const gg_view *choose_view(const gg_plan *plan, const gg_settings *settings)
{
    if (settings->view != GG_UNSET)
        return gg_view_at((size_t)settings->view);
    if (plan->format->medium != GG_MEDIUM_TEXT)
        return gg_default_view(settings->puzzle);
    if (settings->style.palette.count > 0 && settings->puzzle == GG_ROOM)
        return &gg_heat_view;
    bool has_colours = plan->display.colours != GG_NO_COLOUR || settings->style.palette.count > 0;
    return has_colours && !settings->wants_all ? gg_default_view(settings->puzzle) : &gg_cells_view;
}

static gg_colour_depth choose_colours(const gg_format *format, const gg_settings *settings,
                                      const gg_destination *destination)
{
    /* Half blocks are a picture, so they keep their colour when they are redirected. */
    bool is_wanted = !destination->terminal.shuns_colour &&
                     (destination->is_terminal || format->medium == GG_MEDIUM_BLOCKS);
    if (settings->colour != GG_COLOUR_AUTO)
        is_wanted = settings->colour == GG_COLOUR_ALWAYS;
    return is_wanted && (format->traits & GG_TAKES_COLOUR) ? destination->terminal.depth
                                                           : GG_NO_COLOUR;
}

static int in_pixels(gg_length length, int dpi, int least)
{
    return (int)gg_clamp(
        round(length.per_inch > 0 ? length.amount / length.per_inch * dpi : length.amount), least,
        1e9);
}

static void settle_lengths(gg_plan *plan, const gg_settings *settings)
{
    bool has_size = gg_given(settings, "size");
    bool is_physical =
        (has_size && settings->size[0].per_inch > 0) || settings->margin.per_inch > 0;
    int dpi = plan->dpi = settings->dpi ? settings->dpi : is_physical ? USUAL_DPI : 0;
    for (int i = 0; i < 2 && has_size; i++)
        plan->page.size[i] = in_pixels(settings->size[i], dpi, 1);
    if (has_size)
        plan->page.cell_size = 0;
    plan->page.margin =
        gg_given(settings, "margin") ? in_pixels(settings->margin, dpi, 0) : GG_UNSET;
}

/* A size is exact only where the format was named: --show always fits the screen. */
static void settle_screen(gg_plan *plan, const gg_settings *settings,
                          const gg_destination *destination)
{
    gg_style *style = &plan->style;
    int columns = destination->columns > 0 ? destination->columns : USUAL_COLUMNS;
    int rows = destination->rows > 0 ? destination->rows : USUAL_ROWS;
    plan->display.columns = settings->columns;
    plan->display.text_columns = settings->columns ? settings->columns : columns;
    bool is_exact = plan->format == plan->format_asked && !gg_given(settings, "show") &&
                    !settings->columns && (plan->page.cell_size > 0 || plan->page.size[0] > 0);
    if (!(plan->format->traits & GG_FITS_TERMINAL) || is_exact)
        return;

    gg_point character = {1, 2};
    int spare_rows = 2; /* for the command and the next prompt */
    if (style->medium == GG_MEDIUM_BLOCKS) {
        bool has_legend = style->legend == GG_UNSET
                              ? (plan->view->traits & GG_HAS_LEGEND) || style->keys.count
                              : style->legend;
        spare_rows += has_legend + (style->title != NULL);
    } else if (destination->width >= columns && destination->height >= rows) {
        character = (gg_point){gg_min(destination->width / columns, 100),
                               gg_min(destination->height / rows, 200)};
    } else {
        character = (gg_point){NARROW_CHARACTER, 2 * NARROW_CHARACTER};
    }
    plan->page.fills_screen = settings->columns > 0;
    plan->page.screen[0] =
        gg_min(gg_min(plan->display.text_columns, LARGEST_GRAPHIC) * character.x, LARGEST_GRAPHIC);
    plan->page.screen[1] =
        settings->columns
            ? LARGEST_GRAPHIC
            : gg_min(gg_min(gg_max(rows - spare_rows, 2), LARGEST_GRAPHIC) * character.y,
                     LARGEST_GRAPHIC);
}

static gg_tildes meaning_of_tildes(const gg_request *request, gg_puzzle puzzle)
{
    if (gg_utf8_contains(request->walls, '~') || gg_utf8_contains(request->floors, '~') ||
        gg_utf8_contains(request->glyphs, '~'))
        return GG_TILDES_WATER;
    return puzzle == GG_WALK || puzzle == GG_RENDER ? GG_TILDES_DOUBTFUL : GG_TILDES_FENCE;
}

static gg_status settle_request(gg_plan *plan, const gg_settings *settings, int64_t level,
                                uint64_t chance, gg_report *report)
{
    gg_request *request = &plan->request;
    if (level > GG_MAX_LEVEL || level < -GG_MAX_LEVEL)
        return GG_FAIL(report, GG_TOO_LARGE, NULL,
                       "the level is past the limit; %d would fit, with a --crop", GG_MAX_LEVEL);
    request->level = (int)(level < 0 ? -level : level);
    /* Figures of a walk are kept in version control, so they must not change from run to run. */
    bool is_steady =
        plan->style.medium != GG_MEDIUM_TEXT && (GG_BIT(settings->puzzle) & GG_FOR_MOVES);
    request->seed = settings->seed != GG_UNSET ? (uint64_t)settings->seed : is_steady ? 0 : chance;
    plan->is_left_to_chance = settings->seed == GG_UNSET && !is_steady;
    request->reading.tildes = meaning_of_tildes(request, settings->puzzle);
    request->wants_all = settings->wants_all;
    request->wants_energy =
        (plan->view->traits & GG_HAS_MEASURE) || (plan->format->traits & GG_HOLDS_DATA);
    request->wants_overlaps = plan->view->traits & GG_HAS_OVERLAPS;
    return GG_OK;
}

gg_status gg_make_plan(gg_plan *plan, const gg_settings *settings,
                       const gg_destination *destination, int64_t level, uint64_t chance,
                       gg_report *report)
{
    *plan = (gg_plan){.request = settings->request, .style = settings->style};
    GG_TRY(gg_choose_format(plan, settings, destination, level < 0, report));
    plan->page = (gg_page){settings->cell_size, .fit = settings->fit};
    plan->display.colours = choose_colours(plan->format, settings, destination);
    plan->view = choose_view(plan, settings);
    plan->style.spells = settings->view != GG_UNSET && plan->view->spell;
    plan->style.medium = plan->format->medium;
    if (plan->style.medium == GG_MEDIUM_BLOCKS && plan->display.colours == GG_NO_COLOUR)
        plan->style.theme = GG_THEME_MONO;
    GG_TRY(gg_check_options(plan, settings, report));
    settle_lengths(plan, settings);
    settle_screen(plan, settings, destination);
    return settle_request(plan, settings, level, chance, report);
}
