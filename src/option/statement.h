/* Lists of statements, and which statement replaces which. */
#ifndef GG_OPTION_STATEMENT_H
#define GG_OPTION_STATEMENT_H

#include "option/values.h"

/* Ready when zeroed. */
typedef struct gg_statements {
    gg_statement *items;
    size_t count, capacity;
} gg_statements;

#define GG_EACH_STATEMENT(statement, list)                                                         \
    for (gg_statement * (statement) = (list)->items,                                               \
                        *end = (list)->count ? (statement) + (list)->count : (statement);          \
         (statement) != end; (statement)++)

static inline bool gg_is_on(const gg_statement *statement)
{
    return statement->value && !statement->is_passed_over;
}

/* Drops the statements that another replaces. If `owner` is not NULL, it is the pool of their
 * values and files, which are freed. */
void gg_drop_replaced(gg_statements *list, const gg_statement *by, gg_pool *owner);

/* Adds a statement in the place of those. */
gg_status gg_add_statement(gg_statements *list, gg_statement statement, gg_pool *pool);

/* The last statement of an option that is on, or NULL. */
const gg_statement *gg_find_statement(const gg_statements *list, const gg_option *option);

/* A copy of a value with another name for the file that it names. NULL if memory runs out. */
const char *gg_rename_file(const gg_option *option, const char *value, const char *name,
                           gg_pool *pool);

/* If a statement's file cannot be stored as text, gives it a value that needs no file. */
gg_status gg_absorb_file(gg_statement *statement, gg_pool *pool, gg_report *report);

/* Parses a statement into its group's struct in `values`. Fails as a gg_parse_fn does. */
gg_status gg_parse_statement(const gg_statement *statement, gg_pool *pool, gg_values *values);

#endif
