/* Tables in figures and pictures: how one is read, and what it must say to be read so again. */
#ifndef GG_COMMAND_MAP_STORED_TABLE_H
#define GG_COMMAND_MAP_STORED_TABLE_H

#include "command/command.h"
#include "grid/table/table.h"

/* `form` has the options that were given. */
gg_ambiguity_rule gg_choose_rule(const gg_request *request, gg_table_form form);

/* Sets the result's reading options, for a table that was read with `options`. */
gg_status gg_state_reading(const gg_table *table, gg_table_options options, gg_result *result);

#endif
