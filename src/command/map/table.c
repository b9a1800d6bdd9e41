#include "command/map/table.h"

#include "base/text/number.h"
#include "command/map/names.h"
#include "grid/table/entry.h"

#include <string.h>

#define FIELD(member) offsetof(gg_table_form, member)

/* clang-format off */
static const gg_option rows[] = {
    {"headers", "WHERE", &gg_choice_value, FIELD(headers), GG_TOPIC_INPUT,
     "where a table has its headers", "By default, a row or column of words is a header.",
     .names = gg_header_names},
    {"decimal", "MARK", &gg_choice_value, FIELD(decimal), GG_TOPIC_INPUT,
     "a table's decimal mark", "The other mark then separates thousands.",
     .names = gg_decimal_names},
};
/* clang-format on */

static const gg_table_form defaults = {GG_UNSET, GG_UNSET, GG_UNSET};
const gg_option_group gg_table_group = GG_OPTION_GROUP(rows, defaults);

static const gg_rendered *as_rendered(const gg_result *result)
{
    assert(result->type == GG_RENDER_RESULT);
    return (const gg_rendered *)result;
}

static void value_row(const gg_result *result, gg_span span, double *values)
{
    memcpy(values,
           as_rendered(result)->table.values + gg_rect_index(result->grid.bounds, span.from),
           (size_t)span.count * sizeof *values);
}

/* A digit prints as itself, so that --paint can name it. */
static gg_symbol symbol_of(double value)
{
    if (isnan(value))
        return '#';
    if (value == GG_NOTHING)
        return '.';
    if (isinf(value))
        return value > 0 ? '>' : '<';
    /* The sign is tested last, since mixed signs defeat branch prediction. */
    bool is_digit = fabs(value) < 10 && (int)value == value && value >= 0;
    return is_digit ? (gg_symbol)('0' + (int)value) : 'o';
}

static gg_field field_of(const gg_table *table)
{
    gg_field field = {.row = value_row,
                      .name = "value",
                      .kind = GG_FIELD_WHOLE,
                      .low = INFINITY,
                      .high = -INFINITY,
                      .least_positive = INFINITY,
                      .nothing_name = "no value",
                      .nothing_character = ".",
                      .unit = table->is_percent ? "%" : NULL,
                      .is_typed = true,
                      .typed_decimals = table->decimals};
    for (int64_t i = 0; i < gg_rect_area(table->bounds); i++) {
        double value = table->values[i];
        if (!gg_is_number(value))
            continue;
        gg_cover_value(&field, value);
        if (field.kind == GG_FIELD_WHOLE && value != floor(value))
            field.kind = GG_FIELD_REAL;
    }
    if (field.low > field.high)
        field.low = field.high = 0;
    return field;
}

/* A corner such as "True \ Predicted" names the rows, and then the columns. */
static gg_status split_corner(const char *corner, gg_result *result)
{
    const char *mark = corner && gg_is_label(corner) ? strchr(corner, '\\') : NULL;
    if (!mark)
        return GG_OK;
    gg_slice rows_part = gg_trimmed((gg_slice){corner, mark});
    result->x_title = mark + strspn(mark, "\\ ");
    result->y_title =
        gg_pool_copy(&result->pool, rows_part.begin, (size_t)gg_slice_length(rows_part));
    return result->y_title ? GG_OK : GG_NO_MEMORY;
}

gg_table_form gg_table_form_of(const gg_request *request)
{
    const gg_map *map = gg_values_of(request->options, &gg_map_group);
    gg_table_form form = *(const gg_table_form *)gg_values_of(request->options, &gg_table_group);
    form.separator = map->separator;
    return form;
}

static gg_status keep_words(const gg_table *table, gg_result *result)
{
    result->words = table->words;
    result->column_names = table->column_names;
    result->row_names = table->row_names;
    result->field.is_typed = true;
    GG_TRY(GG_ALLOCATE(&result->pool, result->is_numeric, table->bounds.width));
    memset(result->is_numeric, true, (size_t)table->bounds.width);
    GG_EACH_POINT (at, table->bounds) {
        const char *text = table->words[gg_rect_index(table->bounds, at)];
        *gg_grid_cell(&result->grid, at) = *text ? 'o' : ' ';
        result->is_numeric[at.x] &= gg_holds_value(gg_slice_from(text));
    }
    return GG_OK;
}

/* A list of x, y and value reads as two columns, whose rows repeat their names. */
static void note_long_form(const gg_table *table, gg_report *report)
{
    enum { SAMPLED = 100 };
    int count =
        table->row_names && table->bounds.width == 2 ? gg_min(table->bounds.height, SAMPLED) : 0;
    int repeats = 0;
    for (int y = 1; y < count; y++)
        repeats += *table->row_names[y] && strcmp(table->row_names[y], table->row_names[0]) == 0;
    if (repeats > 0 && count >= 4)
        gg_note(report, NULL,
                "row names repeat, and each row is drawn as it stands; pivot a list of x, y and "
                "value to get a grid");
}

gg_status gg_render_table(const gg_request *request, gg_rendered *rendered, gg_report *report)
{
    gg_result *result = &rendered->result;
    gg_grid *grid = &result->grid;
    gg_table table;
    gg_table_form form = gg_table_form_of(request);
    gg_table_options options = {form, gg_choose_rule(request, form), result->transcript,
                                .keeps_words = request->wants & GG_WANTS_WORDS};
    GG_TRY(gg_open_input(request, GG_TILDES_FENCE, result, &grid->text, report));
    GG_TRY(gg_read_table(&grid->text, options, &result->pool, &table, report));
    GG_TRY(gg_state_reading(&table, options, result));
    if (result->transcript)
        return GG_OK;
    GG_TRY(gg_grid_allocate(grid, &result->pool, table.bounds.width, table.bounds.height));
    GG_TRY(gg_result_allocate_tiles(result));
    rendered->table = table;
    result->corner = table.corner;
    result->is_table =
        table.words || table.form.separator != GG_NO_SEPARATOR || (request->wants & GG_WANTS_BOARD);
    if (table.words)
        return keep_words(&table, result);
    note_long_form(&table, report);
    result->terrain.tiles['#'].kind = GG_TILE_SOLID;
    for (int64_t i = 0; i < gg_rect_area(table.bounds); i++)
        grid->cells[i] = symbol_of(table.values[i]);
    GG_TRY(gg_shorten_names(table.column_names, table.bounds.width, &result->pool,
                            &result->column_names));
    GG_TRY(
        gg_shorten_names(table.row_names, table.bounds.height, &result->pool, &result->row_names));
    result->field = field_of(&table);
    return split_corner(table.corner, result);
}

static void write_strings(gg_json *json, const char *const *names, int first, int count)
{
    gg_put(json->sink, names ? "[" : "null");
    for (int i = 0; i < count && names; i++) {
        gg_json_string(json, names[first + i]);
        gg_put(json->sink, i + 1 < count ? ", " : "]");
    }
}

static gg_status write_words(gg_json *json, const gg_table *table)
{
    gg_rect window = json->window;
    gg_json_key(json, "cells");
    for (int y = window.y; y < window.y + window.height; y++) {
        gg_put(json->sink, y == window.y ? "[\n    " : ",\n    ");
        write_strings(json, table->words + gg_rect_index(table->bounds, (gg_point){0, y}), window.x,
                      window.width);
    }
    gg_put(json->sink, "\n  ]");
    return GG_OK;
}

static void known_values(const gg_result *result, gg_span span, double *values)
{
    value_row(result, span, values);
    for (int i = 0; i < span.count; i++)
        values[i] = values[i] == GG_NOTHING ? NAN : values[i];
}

gg_status gg_write_table_json(const gg_result *result, gg_json *json)
{
    const gg_table *table = &as_rendered(result)->table;
    gg_rect window = json->window;
    if (!table->values && !table->words)
        return GG_OK;
    gg_json_key(json, "column_names");
    write_strings(json, table->column_names, window.x, window.width);
    gg_json_key(json, "row_names");
    write_strings(json, table->row_names, window.y, window.height);
    if (table->words)
        return write_words(json, table);
    return gg_json_field(json, "values", result, known_values, window, GG_EXACT_DIGITS);
}
