/* heat: each cell of a field in the colour of its value, over the terrain. */
#include "base/number.h"
#include "command/command.h"
#include "view/terrain.h"

/* Below this, walls and mirrors are flat cells, and the picture fits a palette. */
enum { LEAST_LINE_SCALE = 6 };

GG_PARSER(parse_range)
{
    double *range = field;
    return gg_valid_if(gg_take_real(&text, &range[0]) && gg_take_word(&text, ",") &&
                       gg_take_real(&text, &range[1]) && !*text && range[0] >= -1e6 &&
                       range[1] <= 1e6 && range[1] - range[0] >= 1e-6);
}

static const gg_value_kind range_value = {parse_range,
                                          .expected = "a lower and a higher number, such as 0,2.5"};

static const gg_option options[] = {
    {"range", "MIN,MAX", &range_value, 0, GG_TOPIC_PUZZLE, "fix heat's scale, to compare two rooms",
     .flags = GG_OF_SOME_VIEWS, .need = GG_NEEDS_VIEW},
};

static const double no_range[2];
static const gg_option_group heat_options = GG_OPTION_GROUP(options, no_range);

/* A mask of what the window shows: bit 0 for nothing, and a count's own bit or else bit 1. */
static unsigned values_shown(const gg_panel *panel)
{
    const gg_field *field = &panel->result->field;
    gg_rect window = panel->window;
    unsigned shown = 0;
    for (int y = window.y; y < window.y + window.height; y++) {
        gg_field_reader row =
            gg_read_field(panel->result, field->row, (gg_span){{window.x, y}, window.width});
        for (int x = 0; x < window.width; x++) {
            double value = gg_next_value(&row);
            if (!isnan(value))
                shown |= GG_BIT(value == GG_NOTHING              ? 0
                                : field->kind == GG_FIELD_COUNTS ? value
                                                                 : 1);
        }
        if (field->kind != GG_FIELD_COUNTS && shown == (GG_BIT(0) | GG_BIT(1)))
            break;
    }
    return shown;
}

static void explain(gg_panel *panel)
{
    static const char *const numerals[] = {"1", "2", "3", "4", "5", "6", "7", "8", "9"};
    const gg_field *field = &panel->result->field;
    bool has_counts = field->kind == GG_FIELD_COUNTS;
    unsigned shown = values_shown(panel);
    if (shown > GG_BIT(0))
        gg_add_entry(panel, (gg_legend_entry){has_counts ? GG_SAMPLE_NONE : GG_SAMPLE_BAR,
                                              .label = field->name});
    for (int count = 1; count <= (int)GG_COUNT(numerals) && has_counts; count++)
        if (shown & GG_BIT(count))
            gg_add_entry(panel, (gg_legend_entry){GG_SAMPLE_SWATCH,
                                                  gg_scale_ink(&panel->legend.scale, count),
                                                  .label = numerals[count - 1]});
    if (shown & GG_BIT(0))
        gg_add_entry(panel, (gg_legend_entry){GG_SAMPLE_SWATCH, panel->ink[GG_ROLE_COLD],
                                              .label = field->nothing_name});
}

static gg_status prepare(gg_panel *panel)
{
    static const char *const palettes[] = {[GG_THEME_LIGHT] =
                                               "FFDF8A,FCA548,EE6245,BC2E68,6E1A78,260F52",
                                           [GG_THEME_DARK] = "inferno",
                                           [GG_THEME_MONO] = "CFCFCF,1A1A1A"};
    gg_declare_all_roles(panel);
    /* A named palette rises from dark, so nothing must be darker still, whatever the theme. */
    gg_ink *cold = &panel->ink[GG_ROLE_COLD];
    if (panel->style->palette.is_named)
        *cold =
            gg_intern_ink(&panel->inks, gg_role_colour(panel->style, GG_THEME_DARK, GG_ROLE_COLD));
    *cold = gg_painted(panel, (gg_symbol)panel->result->field.nothing_character, *cold);
    gg_palette palette = gg_choose_palette(panel, palettes[panel->theme]);
    gg_scale_to_field(panel,
                      gg_declare_ramp(panel, &palette, GG_MAX_INKS, panel->inks.colours[*cold]));
    const double *range = gg_values(panel->settings, &heat_options);
    if (range[1] > range[0]) {
        panel->legend.scale.low = range[0];
        panel->legend.scale.high = range[1];
    }
    explain(panel);
    return GG_OK;
}

static void colour_field(const void *context, gg_span span, gg_ink *row)
{
    const gg_panel *panel = ((const gg_drawing *)context)->panel;
    const gg_result *result = panel->result;
    gg_field_reader values = gg_read_field(result, result->field.row, span);
    const gg_symbol *symbols = gg_grid_cell(&result->grid, span.from);
    gg_colour_scale scale = panel->legend.scale;
    gg_terrain_cells(context, span, row);
    for (int i = 0; i < span.count; i++) {
        double value = gg_next_value(&values);
        if (value == GG_NOTHING)
            row[i] = panel->ink[GG_ROLE_COLD];
        else if (!isnan(value))
            row[i] = gg_painted(panel, symbols[i], gg_scale_ink(&scale, value));
    }
}

static gg_status draw(gg_drawing *drawing)
{
    GG_TRY(gg_lay_terrain(drawing, LEAST_LINE_SCALE, colour_field));
    drawing->cells->cells.is_speckled = true;
    gg_add_terrain_marks(drawing);
    return GG_OK;
}

static char spell(const gg_drawing *drawing, gg_point cell)
{
    const gg_result *result = drawing->panel->result;
    const gg_colour_scale *scale = &drawing->panel->legend.scale;
    double value = gg_value_at(result, cell);
    if (!isfinite(value))
        return '\0';
    if (result->field.kind != GG_FIELD_COUNTS)
        value = gg_clamp(ceil(9 * ((value - scale->low) / (scale->high - scale->low))), 1, 9);
    return (char)('0' + (int)value);
}

const gg_view gg_heat_view = {
    "heat",
    GG_HAS_TEXT_FORM | GG_HAS_LEGEND,
    .takes = "palette range measure reach reflectance",
    .groups = {&heat_options},
    .wants = GG_WANTS_FIELD,
    .prepare = prepare,
    .draw = draw,
    .spell = spell,
};
