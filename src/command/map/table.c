#include "command/map/table.h"

#include "grid/table/table.h"

#include <string.h>

static const gg_option rows[] = {
    {"headers", "WHERE", &gg_choice_value, 0, GG_TOPIC_INPUT, "where a table has its headers",
     "By default, a row or column of words is a header.", GG_NAMES("none", "top", "left", "both")},
};

static const int unknown_headers = GG_UNSET;
const gg_option_group gg_table_group = GG_OPTION_GROUP(rows, unknown_headers);

static const gg_rendered *as_rendered(const gg_result *result)
{
    assert(result->type == GG_RENDER_RESULT);
    return (const gg_rendered *)result;
}

static void value_row(const gg_result *result, gg_span span, double *values)
{
    memcpy(values, as_rendered(result)->values + gg_rect_index(result->grid.bounds, span.from),
           (size_t)span.count * sizeof *values);
}

/* A digit prints as itself, so that --paint can name it. */
static gg_symbol symbol_of(double value)
{
    bool is_digit = value >= 0 && value <= 9 && value == (int)value;
    return isnan(value)          ? '#'
           : value == GG_NOTHING ? '.'
           : is_digit            ? (gg_symbol)('0' + (int)value)
                                 : 'o';
}

static void describe_field(const gg_table *table, gg_field *field)
{
    *field = (gg_field){value_row,
                        "value",
                        GG_FIELD_WHOLE,
                        INFINITY,
                        -INFINITY,
                        "no value",
                        ".",
                        .least_positive = INFINITY};
    for (int64_t i = 0; i < gg_rect_area(table->bounds); i++) {
        double value = table->values[i];
        if (!isfinite(value))
            continue;
        field->low = value < field->low ? value : field->low;
        field->high = value > field->high ? value : field->high;
        field->least_positive =
            value > 0 && value < field->least_positive ? value : field->least_positive;
        field->kind = value == floor(value) ? field->kind : GG_FIELD_REAL;
    }
    if (field->low > field->high)
        field->low = field->high = 0;
}

gg_status gg_read_numbers(const gg_request *request, gg_rendered *rendered, gg_report *report)
{
    const gg_map *map = gg_values_of(request->options, &gg_map_group);

    gg_result *result = &rendered->result;
    gg_grid *grid = &result->grid;
    gg_table table;
    int headers = *(const int *)gg_values_of(request->options, &gg_table_group);
    GG_TRY(gg_open_input(request, GG_TILDES_FENCE, result, &grid->text, report));
    GG_TRY(gg_read_table(&grid->text, (gg_table_form){map->separator, headers}, &result->pool,
                         &table, report));
    GG_TRY(gg_grid_allocate(grid, &result->pool, table.bounds.width, table.bounds.height));
    GG_TRY(gg_result_allocate_tiles(result));
    result->terrain.tiles['#'].kind = GG_TILE_SOLID;
    for (int64_t i = 0; i < gg_rect_area(table.bounds); i++)
        grid->cells[i] = symbol_of(table.values[i]);
    rendered->values = table.values;
    result->column_names = table.column_names;
    result->row_names = table.row_names;
    describe_field(&table, &result->field);
    return GG_OK;
}
