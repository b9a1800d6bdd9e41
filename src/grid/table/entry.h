/* What one field of a table holds. */
#ifndef GG_GRID_TABLE_ENTRY_H
#define GG_GRID_TABLE_ENTRY_H

#include "grid/table/delimited.h"

typedef enum gg_entry_kind {
    GG_ENTRY_EMPTY,
    GG_ENTRY_NUMBER,
    GG_ENTRY_PERCENT,
    GG_ENTRY_BOOLEAN,
    GG_ENTRY_GAP, /* a word that is a value among values, such as NA or inf */
    GG_ENTRY_WALL,
    GG_ENTRY_FAULTY, /* meant as a value, but not one, such as $5 or #DIV/0! */
    GG_ENTRY_WORD,
    GG_ENTRY_KINDS
} gg_entry_kind;

typedef struct gg_entry {
    double value;     /* NAN for a wall, and GG_NO_VALUE for no value */
    const char *mark; /* its decimal mark, or NULL */
    gg_entry_kind kind;
    char grouping; /* the ',' or '.' that can only separate its thousands, as in 1,000.5; or 0 */
} gg_entry;

/* `grouping` is the table's separator of thousands, or 0 if that is not known. Without one, a
 * single comma or point is a decimal mark. */
gg_entry gg_read_entry(gg_slice field, char grouping);

static inline bool gg_is_value(gg_entry entry)
{
    return entry.kind < GG_ENTRY_FAULTY;
}

static inline bool gg_holds_value(gg_slice field)
{
    return gg_is_value(gg_read_entry(field, 0));
}

static inline bool gg_holds_word(gg_slice field)
{
    return gg_read_entry(field, 0).kind == GG_ENTRY_WORD;
}

static inline bool gg_is_ellipsis(gg_slice field)
{
    return gg_slice_length(field) >= 2 && gg_has_only(field, ".…⋮⋱");
}

#endif
