/* render, when its input is a table of numbers. */
#ifndef GG_COMMAND_MAP_TABLE_H
#define GG_COMMAND_MAP_TABLE_H

#include "command/map.h"
#include "grid/table/table.h"

typedef struct gg_rendered {
    gg_result result;
    gg_table table; /* with no values for a map */
} gg_rendered;

extern const gg_option_group gg_table_group;

gg_status gg_read_numbers(const gg_request *request, gg_rendered *rendered, gg_report *report);

gg_status gg_write_table_json(const gg_result *result, gg_json *json);

#endif
