#include "view/values.h"

#include "base/text/number.h"
#include "figure/annotation/pointers.h"
#include "figure/layer/layers.h"
#include "scene/lettering/lines.h"

#include <stdlib.h>
#include <string.h>

enum {
    SMALLEST_SIZE = 5,
    EASY_SIZE = 8,
    MOST_MEASURED = 20000,
    MOST_DIGITS = 15,
    USUAL_DIGITS = 3
};

/* The usual limits on a number's height and width, as fractions of a cell. */
static const double max_height = 0.3;
static const double max_width = 0.82;

static gg_numeral digits_of(const gg_number_format *style, double value)
{
    double magnitude = fabs(value);
    if (!style->is_fixed)
        return gg_format_real(value + 0.0,
                              magnitude >= 1000 && magnitude < 1e6 && value == floor(value)
                                  ? gg_max(style->digits, 6)
                                  : style->digits);
    gg_numeral numeral = gg_format_fixed(value, style->digits);
    bool is_zero = !strpbrk(numeral.text, "123456789");
    return is_zero ? gg_format_fixed(0, style->digits) : numeral; /* not "-0.00" */
}

static gg_numeral numeral_of(const gg_panel *panel, const gg_number_format *style, double value)
{
    if (isinf(value))
        return value > 0 ? (gg_numeral){"∞"} : (gg_numeral){"-∞"};
    return gg_with_unit(digits_of(style, value), panel->field.unit);
}

/* The width of a numeral, as a multiple of its cap height. */
static double width_of(const gg_font *font, const gg_numeral *numeral)
{
    return gg_text_width(font, numeral->text, 10) / 10;
}

/* The values that decide the style, and the room for each. */
typedef struct sample {
    const gg_panel *panel;
    gg_vector pitch;
    double *values; /* in rising order */
    int count;
    double tallest;
} sample;

static int compare_values(const void *first, const void *second)
{
    double a = *(const double *)first;
    double b = *(const double *)second;
    return (a > b) - (a < b);
}

static void take_sample(sample *taken)
{
    gg_rect window = taken->panel->window;
    int64_t stride = (gg_rect_area(window) + MOST_MEASURED - 1) / MOST_MEASURED | 1;
    for (int64_t i = 0; i < gg_rect_area(window); i += stride) {
        taken->values[taken->count] =
            gg_value_at(taken->panel->result, (gg_point){window.x + (int)(i % window.width),
                                                         window.y + (int)(i / window.width)});
        taken->count += gg_is_written(taken->values[taken->count]);
    }
    qsort(taken->values, (size_t)taken->count, sizeof *taken->values, compare_values);
}

/* Sets the size at which the numbers fit their cells, and their width at that size. */
static void fit_cells(const sample *taken, gg_number_format *style)
{
    double width = 0.1;
    int columns = 1;
    for (int i = 0; i < taken->count; i++) {
        if (i > 0 && taken->values[i] == taken->values[i - 1])
            continue;
        gg_numeral numeral = numeral_of(taken->panel, style, taken->values[i]);
        width = fmax(width, width_of(taken->panel->font, &numeral));
        columns = gg_max(columns, gg_columns_of(numeral.text));
    }
    if (gg_is_half_blocks(taken->panel)) {
        style->width = (double)columns * taken->panel->style->character.x;
        style->size = taken->pitch.x > style->width ? taken->tallest : 0;
        return;
    }
    style->size = floor(fmin(taken->tallest, taken->pitch.x * max_width / width) * 2) / 2;
    style->width = width * style->size;
}

/* Whether different values look different, and none but 0 looks like 0. */
static bool tells_apart(const sample *taken, const gg_number_format *style)
{
    gg_numeral zero = numeral_of(taken->panel, style, 0);
    gg_numeral last = {""};
    for (int i = 0; i < taken->count; i++) {
        if (i > 0 && taken->values[i] == taken->values[i - 1])
            continue;
        gg_numeral numeral = numeral_of(taken->panel, style, taken->values[i]);
        if (strcmp(numeral.text, last.text) == 0 ||
            (taken->values[i] != 0 && strcmp(numeral.text, zero.text) == 0))
            return false;
        last = numeral;
    }
    return true;
}

/* The fewest decimals that write every value exactly, up to `most`. */
static int decimals_needed(const sample *taken, int most)
{
    int decimals = 0;
    double unit = 1;
    for (int i = 0; i < taken->count; i++) {
        double value = taken->values[i];
        for (; decimals < most &&
               fabs(value * unit - round(value * unit)) > fabs(value * unit) * 1e-14;
             decimals++)
            unit *= 10;
    }
    return decimals;
}

/* Numbers with the same decimals are easy to compare. They get enough to tell about a hundred steps
 * of the range apart, but no more than the values have. Significant digits are for a logarithmic
 * scale, and for numbers that are all tiny or reach a billion. */
static gg_number_format usual_style(const sample *taken)
{
    const gg_field *field = &taken->panel->field;
    double largest = fmax(fabs(field->low), fabs(field->high));
    gg_number_format style = {.is_fixed = true};
    if (field->kind != GG_FIELD_REAL && largest < 1e9)
        return style;
    if (taken->panel->scale.is_log || largest >= 1e9 || largest < 1e-3)
        return (gg_number_format){.digits = USUAL_DIGITS};
    double steps = field->high - field->low >= 1e-3 ? field->high - field->low : largest;
    for (; steps < 60; style.digits++)
        steps *= 10;
    style.digits = decimals_needed(taken, style.digits);
    return style;
}

/* The style that loses none of the digits that were typed. */
static gg_number_format typed_style(const sample *taken, bool is_fixed)
{
    const gg_field *field = &taken->panel->field;
    if (field->typed_decimals > 0 && field->typed_decimals <= MOST_DIGITS &&
        fmax(-field->low, field->high) < 1e15)
        return (gg_number_format){.digits = field->typed_decimals, .is_fixed = true};
    return (gg_number_format){.digits =
                                  is_fixed ? decimals_needed(taken, MOST_DIGITS) : MOST_DIGITS,
                              .is_fixed = is_fixed};
}

/* A table's numbers keep all their digits, if that is easy to read. Otherwise they get more digits
 * than usual until they differ, as far as there is room. */
static gg_number_format choose_style(const sample *taken)
{
    gg_number_format style = usual_style(taken);
    fit_cells(taken, &style);
    if (!taken->panel->field.is_typed || style.size < SMALLEST_SIZE)
        return style;
    double easy = fmin(
        style.size, fmax(fmax(EASY_SIZE, taken->tallest * 0.6), taken->panel->page->least_capital));
    gg_number_format typed = typed_style(taken, style.is_fixed);
    fit_cells(taken, &typed);
    if (typed.size >= easy)
        return typed;
    for (gg_number_format finer = style; style.digits < MOST_DIGITS && !tells_apart(taken, &style);
         style = finer) {
        finer.digits++;
        fit_cells(taken, &finer);
        if (finer.size < easy)
            break;
    }
    return style;
}

static double tallest_in(const gg_panel *panel, const gg_viewport *viewport)
{
    double height = viewport->pitch.y;
    double size = height * (viewport->scale < 30 ? 0.42 : max_height);
    size = fmax(size, fmin(panel->page->least_capital, height * 0.6));
    if (gg_has_layer(panel, GG_AS_LETTERS))
        size = fmin(size, height * 0.27);
    /* Numbers that are larger than the names around them look out of place. */
    bool has_type = panel->x_axis.names || panel->y_axis.names || panel->page->type_size > 0;
    if (panel->has_axes && panel->page->least_capital > 0 &&
        !(panel->x_axis.names && panel->y_axis.names))
        size = fmin(size, gg_small_type(panel->page, panel->type_size, 0.85));
    if (gg_is_half_blocks(panel))
        return SMALLEST_SIZE;
    return has_type ? fmin(size, panel->type_size) : size;
}

gg_status gg_fit_values(gg_panel *panel, const gg_viewport *viewport, bool were_asked_for,
                        gg_report *report)
{
    gg_pool scratch = {0};
    sample taken = {panel, viewport->pitch, .tallest = tallest_in(panel, viewport)};
    GG_TRY(GG_ALLOCATE(&scratch, taken.values, MOST_MEASURED + 1));
    if (taken.tallest >= SMALLEST_SIZE) {
        take_sample(&taken);
        panel->values = choose_style(&taken);
    }
    gg_pool_free(&scratch);
    panel->has_values = panel->values.size >= SMALLEST_SIZE;
    if (!were_asked_for)
        panel->has_values &= gg_is_half_blocks(panel) ||
                             panel->values.size >= fmax(EASY_SIZE, panel->page->least_capital);
    else if (!panel->has_values)
        gg_note(report, GG_AT_OPTION("values"),
                "the cells are too small for --values, which are left out; a --crop or a larger "
                "picture would show them");
    else if (panel->values.size < panel->page->least_capital)
        gg_note(report, GG_AT_OPTION("values"),
                "to fit their cells, the --values are smaller than 7 pt");
    return GG_OK;
}

static void write_value(const void *context, gg_point cell, const gg_pen *pen)
{
    const gg_drawing *drawing = context;
    const gg_panel *panel = drawing->panel;
    double value = gg_value_at(panel->result, cell);
    if (!gg_is_written(value) || !gg_rect_contains(drawing->viewport.window, cell))
        return;
    gg_colour ground = gg_colour_under(drawing, cell);
    gg_numeral numeral = numeral_of(panel, &panel->values, value);
    bool is_shared = gg_has_layer(panel, GG_AS_LETTERS) || gg_has_label_in(panel, cell);
    gg_vector corner = gg_cell_corner(pen, cell);
    gg_vector centre = {corner.x + pen->pitch.x / 2,
                        corner.y + pen->pitch.y * (is_shared ? 1 - GG_LETTER_HEIGHT : 0.5)};
    double size = fmin(panel->values.size, pen->pitch.x * 0.94 / width_of(pen->font, &numeral));
    gg_pen coloured = *pen;
    coloured.style.colour = gg_readable_on(ground);
    coloured.ground = ground;
    gg_write_centred(&coloured, GG_BACKGROUND, numeral.text, centre, size);
}

void gg_add_values(gg_drawing *drawing)
{
    gg_add_cell_words(drawing, write_value, GG_OF_LETTER);
}
