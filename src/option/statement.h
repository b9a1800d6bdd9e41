/* A statement is one use of an option, from the command line, a figure or a style. */
#ifndef GG_OPTION_STATEMENT_H
#define GG_OPTION_STATEMENT_H

#include "option/values.h"

/* Who made a statement, from the weakest to the strongest. */
typedef enum gg_origin { GG_FROM_STYLE, GG_FROM_FIGURE, GG_FROM_USER } gg_origin;

struct gg_statement {
    const gg_option *option;
    const gg_option_group *group;
    const char *value; /* "" for a switch that is on, and NULL for --no-NAME */
    gg_source file; /* if it has a name, this file is the value, or the one that the value names */
    gg_origin origin;
    gg_position position;

    /* These are set only in a plan's copy. */
    bool is_inherited;   /* it was made for an earlier panel */
    bool is_passed_over; /* it cannot apply, and is ignored */
    bool is_overruled;   /* it was passed over because it cannot go with another statement */
};

/* Ready when zeroed. */
struct gg_statements {
    gg_statement *items;
    size_t count, capacity;
};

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

/* Parses a statement into its group's struct in `values`. Fails as a gg_parse_fn does. */
gg_status gg_parse_statement(const gg_statement *statement, gg_pool *pool, gg_values *values);

#endif
