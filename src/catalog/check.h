/* Makes statements from names and values, and explains what is wrong with either. */
#ifndef GG_CATALOG_CHECK_H
#define GG_CATALOG_CHECK_H

#include "catalog/catalog.h"

/* The name of the command's option that is most like a mistyped name, or NULL if none is. */
const char *gg_nearest_option(const gg_command *command, const char *name);

/* Finds an option of this command. If it has none of that name, the error suggests one. */
gg_status gg_find_option(const gg_command *command, const char *name, const gg_option **option,
                         gg_report *report);

/* The user's statement of an option. It points at `value`. */
static inline gg_statement gg_statement_of(const gg_option *option, const char *value)
{
    return (gg_statement){option, gg_group_of(option), value, .origin = GG_FROM_USER};
}

/* Makes one from the arguments of gg_job_set, and checks that its value can be parsed. */
gg_status gg_make_statement(const gg_command *command, const char *name, const char *value,
                            gg_statement *statement, gg_report *report);

/* As gg_parse_statement, with an error that says what the value must be. */
gg_status gg_parse_or_refuse(const gg_command *command, const gg_statement *statement,
                             gg_pool *pool, gg_values *values, gg_report *report);

#endif
