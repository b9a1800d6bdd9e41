#include "view/values.h"

#include "base/number.h"
#include "figure/annotation/layers.h"
#include "figure/annotation/pointers.h"
#include "scene/font.h"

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

static gg_numeral digits_of(const gg_value_style *style, double value)
{
    double magnitude = fabs(value);
    if (!style->is_fixed)
        return gg_format_real(value + 0.0,
                              magnitude >= 1000 && magnitude < 1e6 && value == floor(value)
                                  ? gg_max(style->digits, 6)
                                  : style->digits);
    gg_numeral numeral = gg_format_fixed(value, style->digits);
    bool shows_as_zero = !strpbrk(numeral.text, "123456789");
    return shows_as_zero && value != 0 ? gg_format_real(value, 1) : numeral;
}

static gg_numeral numeral_of(const gg_value_style *style, double value)
{
    return gg_with_unit(digits_of(style, value), style->unit);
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

static void take_sample(sample *own)
{
    gg_rect window = own->panel->window;
    int64_t stride = (gg_rect_area(window) + MOST_MEASURED - 1) / MOST_MEASURED | 1;
    for (int64_t i = 0; i < gg_rect_area(window); i += stride) {
        own->values[own->count] =
            gg_value_at(own->panel->result, (gg_point){window.x + (int)(i % window.width),
                                                       window.y + (int)(i / window.width)});
        own->count += isfinite(own->values[own->count]) != 0;
    }
    qsort(own->values, (size_t)own->count, sizeof *own->values, compare_values);
}

/* The size at which the numbers fit their cells. With `skips_tiny`, a rare value that is far
 * smaller than the rest does not count, and will be narrowed alone. */
static double size_for(const sample *own, const gg_value_style *style, bool skips_tiny)
{
    const gg_field *field = &own->panel->field;
    double least = skips_tiny && style->is_fixed ? fmax(fabs(field->low), field->high) / 1000 : 0;
    double width = 0.1;
    size_t columns = 1;
    for (int i = 0; i < own->count; i++) {
        if (i > 0 && own->values[i] == own->values[i - 1])
            continue;
        gg_numeral numeral = numeral_of(style, fabs(own->values[i]) >= least ? own->values[i] : 0);
        width = fmax(width, width_of(own->panel->font, &numeral));
        columns = strlen(numeral.text) > columns ? strlen(numeral.text) : columns;
    }
    if (gg_is_half_blocks(own->panel))
        return own->pitch.x > (double)columns * own->panel->style->character.x ? own->tallest : 0;
    return floor(fmin(own->tallest, own->pitch.x * max_width / width) * 2) / 2;
}

static bool tells_apart(const sample *own, const gg_value_style *style)
{
    for (int i = 1; i < own->count; i++)
        if (own->values[i] != own->values[i - 1] &&
            strcmp(digits_of(style, own->values[i]).text,
                   digits_of(style, own->values[i - 1]).text) == 0)
            return false;
    return true;
}

/* Enough decimals to tell about a hundred steps of the range apart, but no more than the values
 * have. Significant digits suit a range that is very wide or very narrow better. */
static gg_value_style usual_style(const sample *own)
{
    const gg_field *field = &own->panel->field;
    double largest = fmax(fabs(field->low), fabs(field->high));
    double span = field->high > field->low ? field->high - field->low : fmax(largest, 1);
    gg_value_style style = {.is_fixed = true, .unit = field->unit};
    if (field->kind != GG_FIELD_REAL && largest < 1e9)
        return style;
    if (own->panel->scale.is_log || largest >= 1e9 || span < 1e-3)
        return (gg_value_style){USUAL_DIGITS, .unit = field->unit};
    double unit = 1;
    for (int i = 0; i < own->count; i++)
        for (;
             span * unit < 60 && fabs(own->values[i] * unit - round(own->values[i] * unit)) > 1e-6;
             style.digits++)
            unit *= 10;
    return style;
}

/* A table's numbers are shown as they were typed, if that is easy to read. Otherwise they get more
 * digits than usual until they differ, as far as there is room. */
static gg_value_style choose_style(const sample *own)
{
    const gg_field *field = &own->panel->field;
    gg_value_style style = usual_style(own);
    style.size = size_for(own, &style, true);
    if (!field->is_typed || style.size < SMALLEST_SIZE)
        return style;
    double easy = fmin(style.size,
                       fmax(fmax(EASY_SIZE, own->tallest * 0.6), own->panel->page->least_capital));
    bool is_fixed = field->typed_decimals > 0 && field->typed_decimals <= MOST_DIGITS &&
                    fmax(-field->low, field->high) < 1e15;
    gg_value_style typed = {is_fixed ? field->typed_decimals : MOST_DIGITS, is_fixed,
                            .unit = field->unit};
    typed.size = size_for(own, &typed, false);
    if (typed.size >= easy)
        return typed;
    for (gg_value_style finer = style; style.digits < MOST_DIGITS && !tells_apart(own, &style);
         style = finer) {
        finer.digits++;
        finer.size = size_for(own, &finer, true);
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
    if (gg_has_layer_letters(panel))
        size = fmin(size, height * 0.27);
    /* Numbers that are larger than the names around them look out of place. */
    bool has_type = panel->x_axis.names || panel->y_axis.names || panel->page->type_size > 0;
    if (panel->has_axes && panel->page->least_capital > 0 &&
        !(panel->x_axis.names && panel->y_axis.names))
        size = fmin(size, gg_small_type(panel->page, panel->type_size, 0.85));
    return gg_is_half_blocks(panel) ? SMALLEST_SIZE
           : has_type               ? fmin(size, panel->type_size)
                                    : size;
}

gg_status gg_fit_values(const gg_panel *panel, const gg_viewport *viewport, gg_value_style *style,
                        gg_report *report)
{
    gg_pool scratch = {0};
    sample own = {panel, viewport->pitch, .tallest = tallest_in(panel, viewport)};
    GG_TRY(GG_ALLOCATE(&scratch, own.values, MOST_MEASURED + 1));
    if (own.tallest >= SMALLEST_SIZE) {
        take_sample(&own);
        *style = choose_style(&own);
    }
    gg_pool_free(&scratch);
    if (style->size < SMALLEST_SIZE) {
        style->size = 0;
        gg_note(report, NULL,
                "the cells are too small for --values, which are left out; a --crop or a larger "
                "picture would show them");
    }
    return GG_OK;
}

typedef struct writer {
    const gg_drawing *drawing;
    const gg_value_style *style;
} writer;

static void write_value(const void *context, gg_point cell, const gg_pen *pen)
{
    const writer *own = context;
    const gg_drawing *drawing = own->drawing;
    double value = gg_value_at(drawing->panel->result, cell);
    if (!isfinite(value) || !gg_rect_contains(drawing->viewport.window, cell))
        return;
    gg_colour ground = gg_colour_under(drawing, cell);
    gg_numeral numeral = numeral_of(own->style, value);
    bool is_shared = gg_has_layer_letters(drawing->panel) || gg_has_label_in(drawing->panel, cell);
    gg_vector corner = gg_cell_corner(pen, cell);
    gg_vector centre = {corner.x + pen->pitch.x / 2,
                        corner.y + pen->pitch.y *
                                       (is_shared ? 1 - gg_letter_height(drawing->panel) : 0.5)};
    if (gg_is_half_blocks(drawing->panel)) {
        gg_print_text(drawing->scene, numeral.text, centre, gg_readable_on(ground), ground);
        return;
    }
    double size = fmin(own->style->size, pen->pitch.x * 0.94 / width_of(pen->font, &numeral));
    gg_pen coloured = *pen;
    coloured.finish.colour = gg_readable_on(ground);
    gg_write_text(&coloured, GG_BACKGROUND, numeral.text,
                  (gg_vector){centre.x, centre.y + size / 2}, size, 0.5);
}

void gg_add_values(gg_drawing *drawing, const gg_value_style *style)
{
    writer *own = gg_pool_alloc(&drawing->scene->pool, 1, sizeof *own);
    drawing->scene->out_of_memory |= !own;
    if (!own)
        return;
    *own = (writer){drawing, style};
    if (gg_is_half_blocks(drawing->panel)) {
        gg_pen pen = gg_viewport_pen(&drawing->viewport);
        GG_EACH_POINT (cell, drawing->viewport.window)
            write_value(own, cell, &pen);
        return;
    }
    gg_layer *layer = gg_add_cell_marks(drawing, write_value);
    layer->context = own;
    layer->subject = GG_OF_LETTER;
}
