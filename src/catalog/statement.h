/* Makes settings from names and values, and explains what is wrong with either. */
#ifndef GG_PLAN_SET_H
#define GG_PLAN_SET_H

#include "catalog/catalog.h"
#include "option/statement.h"

/* The name of the command's option that is most like a mistyped name, or NULL if none is. */
const char *gg_nearest_option(const gg_command *command, const char *name);

/* Finds an option of this command. If it has none of that name, the error suggests one. */
gg_status gg_find_option(const gg_command *command, const char *name, const gg_option **option,
                         gg_report *report);

/* Makes a setting from the arguments of gg_job_set, and checks that its value can be parsed. The
 * setting points at `value`. */
gg_status gg_make_setting(const gg_command *command, const char *name, const char *value,
                          gg_setting *setting, gg_report *report);

/* As gg_parse_setting, with an error that says what the value must be. */
gg_status gg_parse_or_refuse(const gg_command *command, const gg_setting *setting, gg_pool *pool,
                             gg_values *values, gg_report *report);

#endif
