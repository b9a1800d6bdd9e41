/* render, when its input is a table. */
#ifndef GG_COMMAND_MAP_TABLE_H
#define GG_COMMAND_MAP_TABLE_H

#include "command/map.h"
#include "grid/table/table.h"

typedef struct gg_rendered {
    gg_result result;
    gg_table table; /* with no values for a map */
} gg_rendered;

extern const gg_option_group gg_table_group;

/* How the options say that a table is written. */
gg_table_form gg_table_form_of(const gg_request *request);

gg_status gg_render_table(const gg_request *request, gg_rendered *rendered, gg_report *report);

gg_status gg_write_table_json(const gg_result *result, gg_json *json);

/* ---- survey.c ---- */

gg_status gg_survey_table(const gg_request *request, gg_implications *implied, gg_report *report);

/* ---- stored_table.c ---- */

/* `form` has the options that were given. */
gg_ambiguity_rule gg_choose_rule(const gg_request *request, gg_table_form form);

/* Sets the result's reading options, for a table that was read with `options`. */
gg_status gg_state_reading(const gg_table *table, gg_table_options options, gg_result *result);

#endif
