/* The line under a printed table that explains its colours, or the marks that stand in for them. */
#include "figure/table/printed.h"

enum { LEVELS = 5, BAR_LENGTH = 24 };

bool gg_has_scale_line(const gg_panel *panel)
{
    return gg_has_scale(panel) && panel->style->legend != false &&
           panel->field.high > panel->field.low;
}

static const char *mark_of_level(const gg_panel *panel, int level)
{
    static const char *const marks[][LEVELS] = {{"_", ":", "+", "*", "@"},
                                                {"▁", "▂", "▄", "▆", "█"}};
    return marks[panel->style->draws_lines][level];
}

const char *gg_level_mark_at(const gg_panel *panel, gg_point cell)
{
    double value = gg_has_level_marks(panel) ? gg_value_at(panel->result, cell) : NAN;
    if (isnan(value) || value == GG_NOTHING)
        return " ";
    double position = gg_scale_position(&panel->scale, value);
    return mark_of_level(panel,
                         isnan(position) ? 0 : (int)gg_clamp(position * LEVELS, 0, LEVELS - 1));
}

static void put_bound(const gg_panel *panel, const gg_printer *printer, double position)
{
    const gg_colour_scale *scale = &panel->scale;
    double value = scale->low + position * (scale->high - scale->low);
    if (scale->is_log && position > 0 && position < 1)
        value = scale->low * gg_exp2(position * gg_log2(scale->high / scale->low));
    if (scale->is_whole && !scale->is_log && scale->high - scale->low >= 2 * LEVELS)
        value = ceil(value);
    gg_numeral numeral = gg_with_unit(gg_format_real(value, gg_scale_digits(scale)), scale->unit);
    gg_print(printer, numeral.text, 1, GG_NO_GROUND);
    gg_print(printer, " or less", position == 0 && scale->clips_low, GG_NO_GROUND);
    gg_print(printer, " or more", position == 1 && scale->clips_high, GG_NO_GROUND);
}

/* Without colour, each mark stands between the values that it covers. */
void gg_print_scale(const gg_panel *panel, const gg_printer *printer)
{
    gg_print(printer, panel->scale.is_log ? "log scale: " : "scale: ", 1, GG_NO_GROUND);
    put_bound(panel, printer, 0);
    int parts = gg_has_level_marks(panel) ? LEVELS : 2;
    for (int part = 0; part < parts; part++) {
        gg_print(printer, " ", 1, GG_NO_GROUND);
        gg_print(printer, mark_of_level(panel, part), gg_has_level_marks(panel), GG_NO_GROUND);
        for (int i = 0; i < BAR_LENGTH / parts && !gg_has_level_marks(panel); i++) {
            int step = part * BAR_LENGTH / parts + i;
            gg_print(
                printer, " ", 1,
                panel->inks.colours[gg_ramp_ink(panel->scale.ramp, step / (BAR_LENGTH - 1.0))]);
        }
        gg_print(printer, " ", 1, GG_NO_GROUND);
        put_bound(panel, printer, (part + 1.0) / parts);
    }
}
