/* render, when its input is a table of numbers. */
#ifndef GG_COMMAND_MAP_TABLE_H
#define GG_COMMAND_MAP_TABLE_H

#include "command/map.h"

typedef struct gg_rendered {
    gg_result result;
    const double *values; /* each cell's value, in the form of gg_field; NULL for a map */
} gg_rendered;

extern const gg_option_group gg_table_group;

gg_status gg_read_numbers(const gg_request *request, gg_rendered *rendered, gg_report *report);

#endif
