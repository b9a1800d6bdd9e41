/* heat: each cell of a field in the colour of its value, over the terrain. */
#include "base/text/number.h"
#include "command/map/table.h"
#include "command/room/room.h"
#include "view/contours.h"
#include "view/off_scale.h"
#include "view/terrain.h"
#include "view/values.h"
#include "view/walk/player.h"

/* Below this many pixels per cell, walls and mirrors are drawn as flat cells, so the picture can
 * use an indexed palette. */
enum { LEAST_LINE_SCALE = 6 };

enum { MOST_UNASKED_VALUES = 1000 };

typedef struct heat_options {
    double range[2];
    int is_log, shows_values;
} heat_options;

GG_PARSER(parse_range)
{
    double *range = field;
    return gg_valid_if(gg_take_real(&text, &range[0]) && gg_take_word(&text, ",") &&
                       gg_take_real(&text, &range[1]) && !*text && range[0] >= -1e150 &&
                       range[1] <= 1e150 && range[1] - range[0] >= 1e-150);
}

static const gg_value_kind range_value = {parse_range,
                                          .expected = "a lower and a higher number, such as 0,2.5"};

/* clang-format off */
static const gg_option rows[] = {
    {"range", "MIN,MAX", &range_value, offsetof(heat_options, range), GG_TOPIC_COLOURS,
     "set the range of the heat view's colour scale", .needs = "not-data"},
    {"log", NULL, &gg_switch_value, offsetof(heat_options, is_log), GG_TOPIC_COLOURS,
     "use a logarithmic colour scale",
     "Values of 0 or less get a colour of their own.", .needs = "not-data"},
    {"values", NULL, &gg_switch_value, offsetof(heat_options, shows_values), GG_TOPIC_ANNOTATIONS,
     "write each cell's value in the cell", .needs = "lettered"},
};
/* clang-format on */

static const heat_options defaults = {.shows_values = GG_UNSET};
static const gg_option_group heat_group = GG_OPTION_GROUP(rows, defaults);

/* The values in the window, which the legend must explain. */
typedef struct census {
    bool has_nothing, has_numbers;
    bool has_off_scale[GG_OFF_SCALE_KINDS];
    unsigned counts; /* in a field of counts, bit n stands for the count n */
} census;

static census take_census(const gg_panel *panel)
{
    const gg_field *field = &panel->field;
    gg_rect window = panel->window;
    census shown = {.counts = 0};
    for (int y = window.y; y < window.y + window.height; y++) {
        gg_field_reader row =
            gg_read_field(panel->result, field->row, (gg_span){{window.x, y}, window.width});
        for (int x = 0; x < window.width; x++) {
            double value = gg_next_value(&row);
            gg_off_scale kind = gg_off_scale_kind(&panel->scale, value);
            if (kind != GG_ON_SCALE) {
                shown.has_off_scale[kind] = true;
            } else if (gg_is_number(value)) {
                shown.has_numbers = true;
                shown.counts |= field->kind == GG_FIELD_COUNTS ? GG_BIT(value) : 0;
            }
            shown.has_nothing |= value == GG_NOTHING;
        }
        if (field->kind != GG_FIELD_COUNTS && !gg_may_leave_scale(panel) && shown.has_nothing &&
            shown.has_numbers)
            break;
    }
    return shown;
}

static void add_legend(gg_panel *panel)
{
    static const char *const numerals[] = {"1", "2", "3", "4", "5", "6", "7", "8", "9"};
    const gg_field *field = &panel->field;
    bool has_counts = field->kind == GG_FIELD_COUNTS;
    const gg_ink *off_scale = panel->state;
    census shown = take_census(panel);
    if (shown.has_numbers)
        gg_add_entry(panel, (gg_legend_entry){has_counts ? GG_SAMPLE_NONE : GG_SAMPLE_BAR,
                                              .label = field->name});
    for (int count = 1; count <= (int)GG_COUNT(numerals) && has_counts; count++)
        if (shown.counts & GG_BIT(count))
            gg_add_entry(panel,
                         (gg_legend_entry){GG_SAMPLE_SWATCH, gg_scale_ink(&panel->scale, count),
                                           .label = numerals[count - 1]});
    for (gg_off_scale kind = 0; kind < GG_OFF_SCALE_KINDS; kind++)
        if (shown.has_off_scale[kind])
            gg_add_entry(panel, gg_off_scale_entry(panel, kind, off_scale[kind]));
    if (shown.has_nothing && (panel->result->tiling == GG_SQUARES || panel->paint['.'] != GG_UNSET))
        gg_add_entry(panel, (gg_legend_entry){GG_SAMPLE_SWATCH, panel->ink[GG_ROLE_COLD],
                                              .label = field->nothing_name,
                                              .character = field->nothing_character});
}

/* The default palette. Each theme has two ramps. The first, used for tables, stops short of the
 * darkest colours, so that high values do not look like the dark walls. */
static const char *default_palette(const gg_panel *panel, bool is_log)
{
    static const char *const palettes[][2] = {
        [GG_THEME_LIGHT] = {"FFF4B8,FED676,FCA548,F06A45,CF3560,8A1F7C",
                            "FFDF8A,FCA548,EE6245,BC2E68,6E1A78,260F52"},
        [GG_THEME_DARK] = {"inferno", "inferno"},
        [GG_THEME_MONO] = {"E6E6E6,484848", "CFCFCF,1A1A1A"}};
    bool has_both_signs = panel->field.low < 0 && panel->field.high > 0 && !is_log;
    if (has_both_signs && panel->theme != GG_THEME_MONO)
        return "diverging";
    /* The light and dark ramps run in opposite directions. A picture that follows its reader's
     * theme must mean the same to every reader, so it takes the one ramp that shows on both. */
    if (panel->style->has_two_themes)
        return palettes[GG_THEME_LIGHT][0];
    return palettes[panel->theme][panel->field.nothing_is_least];
}

static gg_colour_scale resolve_range(gg_panel *panel, const heat_options *options, bool diverges)
{
    const gg_field *field = &panel->field;
    gg_scale_to_field(panel, (gg_ramp){0});
    gg_colour_scale scale = panel->scale;
    if (diverges && scale.low < 0 && scale.high > 0) {
        scale.high = fmax(scale.high, -scale.low);
        scale.low = -scale.high;
    }
    if (options->is_log) {
        scale.low = isfinite(field->least_positive) ? fmax(field->least_positive, 1e-150) : 1;
        scale.high = scale.high > scale.low * 1.000001 ? scale.high : scale.low * 10;
    }
    if (options->range[1] > options->range[0]) {
        scale.low = options->range[0];
        scale.high = options->range[1];
        scale.clips_high = field->high > scale.high;
    }
    scale.is_log = options->is_log && scale.low > 0;
    scale.clips_low =
        (field->nothing_is_least || scale.is_log ? field->least_positive : field->low) < scale.low;
    scale.is_whole &= scale.low == floor(scale.low) && scale.high == floor(scale.high);
    return scale;
}

/* A --range may be lopsided. The palette then loses some of its shorter side, so that zero keeps
 * the neutral colour and equal steps keep equal changes of colour. */
static void centre_on_zero(gg_palette *palette, const gg_colour_scale *scale, const gg_field *field)
{
    bool has_both_signs =
        (scale->low < 0 && scale->high > 0) || (field->low < 0 && field->high > 0);
    double reach = fmax(fabs(scale->low), fabs(scale->high));
    if (palette->kind != GG_DIVERGING || scale->is_log || !has_both_signs)
        return;
    palette->is_named = false; /* so that neither end is trimmed for contrast */
    palette->trimmed[0] = (1 + scale->low / reach) / 2;
    palette->trimmed[1] = (1 - scale->high / reach) / 2;
}

static bool scales_alike(const gg_panel *panel, const gg_panel *other)
{
    const heat_options *a = gg_view_options(panel, &heat_group);
    const heat_options *b = gg_view_options(other, &heat_group);
    return a->is_log == b->is_log && a->range[0] == b->range[0] && a->range[1] == b->range[1];
}

static bool is_busy(const gg_panel *panel, gg_point cell)
{
    return gg_is_written(gg_value_at(panel->result, cell));
}

static gg_status prepare(gg_panel *panel)
{
    const heat_options *options = gg_view_options(panel, &heat_group);
    /* Until it is known whether they fit. */
    panel->has_values = options->shows_values == true ||
                        (options->shows_values == GG_UNSET && panel->style->is_view_guessed &&
                         gg_rect_area(panel->window) <= MOST_UNASKED_VALUES);
    panel->has_values &= panel->style->medium != GG_MEDIUM_TEXT;
    gg_declare_all_roles(panel);
    /* A named palette starts dark. Cells that nothing reached rank below every value, so they must
     * be darker still. */
    gg_ink *cold = &panel->ink[GG_ROLE_COLD];
    if (panel->style->palette.is_named && panel->field.nothing_is_least)
        *cold =
            gg_intern_ink(&panel->inks, gg_role_colour(panel->style, GG_THEME_DARK, GG_ROLE_COLD));
    gg_palette palette = gg_choose_palette(panel, default_palette(panel, options->is_log));
    /* A diverging palette is pale in the middle, so empty cells are grey to differ from it. */
    if (palette.kind == GG_DIVERGING && panel->theme == GG_THEME_LIGHT)
        *cold = gg_intern_ink(&panel->inks, gg_rgb(0xA4A8B0));
    *cold = gg_painted(panel, (gg_symbol)*panel->field.nothing_character, *cold);
    palette.is_named &= panel->field.nothing_is_least || panel->theme == GG_THEME_DARK;
    panel->scale = resolve_range(panel, options, palette.kind == GG_DIVERGING);
    centre_on_zero(&palette, &panel->scale, &panel->field);
    if (gg_may_leave_scale(panel))
        gg_declare_off_scale(panel, &palette, panel->state);
    panel->scale.ramp = gg_declare_ramp(panel, &palette, GG_MAX_INKS, panel->inks.colours[*cold]);
    add_legend(panel);
    return gg_choose_levels(panel);
}

/* Whether, as text, a digit stands for a ninth of the scale and not for itself. */
static bool is_scaled(const gg_panel *panel)
{
    const gg_field *field = &panel->field;
    return field->kind == GG_FIELD_REAL || field->low < 0 || field->high > 9;
}

static void note_scale(const gg_panel *panel, gg_report *report)
{
    const gg_colour_scale *scale = &panel->scale;
    int digits = gg_scale_digits(scale);
    gg_note(report, GG_AT_OPTION("view"),
            "the digits 1 to 9 divide the %s from %s to %s into equal %s", panel->field.name,
            gg_format_real(scale->low, digits).text, gg_format_real(scale->high, digits).text,
            scale->is_log ? "ratios" : "steps");
}

static gg_status fit(gg_panel *panel, const gg_viewport *viewport, gg_report *report)
{
    const heat_options *options = gg_view_options(panel, &heat_group);
    if (options->is_log && !panel->scale.is_log)
        return GG_FAIL(report, GG_BAD_USAGE, GG_AT_OPTION("range"),
                       "with --log, a --range must start above 0");
    if (panel->has_values)
        GG_TRY(gg_fit_values(panel, viewport, options->shows_values == true, report));
    if (panel->style->shows_view && panel->style->medium == GG_MEDIUM_TEXT && is_scaled(panel) &&
        !panel->result->is_table && !panel->is_frame)
        note_scale(panel, report);
    gg_note_missing_contours(panel, report);
    return GG_OK;
}

/* A cell's value at the drawing's moment, given its final value `last`. A field with no history is
 * animated by revealing its cells in order, from the lowest value to the highest. */
static double value_now(const gg_drawing *drawing, gg_point cell, double last)
{
    const gg_panel *panel = drawing->panel;
    const double *past = drawing->state;
    if (past)
        return past[gg_rect_index(panel->result->grid.bounds, cell)];
    return gg_is_written(last) &&
                   gg_clamp(gg_scale_position(&panel->scale, last), 0, 1) > drawing->moment
               ? GG_NOTHING
               : last;
}

static void colour_field(const void *context, gg_span span, gg_ink *row)
{
    const gg_panel *panel = ((const gg_drawing *)context)->panel;
    const gg_result *result = panel->result;
    const gg_ink *off_scale = panel->state;
    gg_field_reader values = gg_read_field(result, result->field.row, span);
    const gg_symbol *symbols = gg_grid_cell(&result->grid, span.from);
    gg_colour_scale scale = panel->scale;
    bool moves = ((const gg_drawing *)context)->moment < 1;
    gg_terrain_cells(context, span, row);
    for (int i = 0; i < span.count; i++) {
        double value = gg_next_value(&values);
        if (moves)
            value = value_now(context, (gg_point){span.from.x + i, span.from.y}, value);
        gg_off_scale kind = gg_off_scale_kind(&scale, value);
        if (value == GG_NOTHING)
            row[i] = panel->ink[GG_ROLE_COLD];
        else if (kind != GG_ON_SCALE)
            row[i] = gg_painted(panel, symbols[i], off_scale[kind]);
        else if (!isnan(value))
            row[i] = gg_painted(panel, symbols[i], gg_scale_ink(&scale, value));
    }
}

static gg_status draw(gg_drawing *drawing)
{
    const gg_result *result = drawing->panel->result;
    const double *past = NULL;
    if (drawing->moment < 1 && result->field.past)
        GG_TRY(result->field.past(result, drawing->moment, &drawing->scene->pool, &past));
    drawing->state = (void *)past;
    drawing->draw_over = drawing->panel->has_values && drawing->moment == 1 ? gg_add_values : NULL;
    GG_TRY(gg_add_terrain(drawing, LEAST_LINE_SCALE, colour_field));
    drawing->cells->cells.is_speckled = true;
    drawing->cells->cells.ramp = drawing->panel->scale.ramp;
    gg_hatch_off_scale(drawing);
    GG_TRY(gg_add_contours(drawing));
    gg_add_terrain_marks(drawing);
    gg_add_player(drawing);
    return GG_OK;
}

static uint32_t character_at(const gg_drawing *drawing, gg_point cell)
{
    const gg_result *result = drawing->panel->result;
    const gg_colour_scale *scale = &drawing->panel->scale;
    double value = gg_value_at(result, cell);
    if (!gg_is_written(value))
        return value == GG_NOTHING && result->terrain.letters_block
                   ? (uint32_t)*result->field.nothing_character
                   : 0;
    value = drawing->moment < 1 ? value_now(drawing, cell, value) : value;
    if (!gg_is_written(value))
        return ' ';
    if (isinf(value))
        return 0;
    if (is_scaled(drawing->panel))
        value = gg_clamp(ceil(9 * gg_scale_position(scale, value)), 1, 9);
    return (uint32_t)('0' + (int)value);
}

const gg_view gg_heat_view = {
    "heat",
    GG_HAS_TEXT_FORM | GG_HAS_LEGEND | GG_CAN_MOVE,
    .groups = {&heat_group, &gg_aspect_group, &gg_palette_group, &gg_table_group, &gg_measure_group,
               &gg_reach_group, &gg_reflectance_group, &gg_contour_group},
    .wants = GG_WANTS_FIELD | GG_WANTS_NUMBERS,
    .state_size = GG_OFF_SCALE_KINDS * sizeof(gg_ink), /* an ink for each kind */
    .prepare = prepare,
    .fit = fit,
    .draw = draw,
    .character_at = character_at,
    .scales_alike = scales_alike,
    .is_busy = is_busy,
};
