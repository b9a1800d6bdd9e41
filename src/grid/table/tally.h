/* Counts what kinds of entry a row, a column or a block of a table has, to tell names from values.
 */
#ifndef GG_GRID_TABLE_TALLY_H
#define GG_GRID_TABLE_TALLY_H

#include "grid/table/reader.h"

typedef struct gg_tally {
    int kinds[GG_ENTRY_KINDS];
    int filled, quoted, fractions; /* of the fields that are not empty */
    int longest;
    /* These describe the numbers, in their order. */
    double first, last, step, least, most;
    int rises, falls;
    bool is_uneven;
} gg_tally;

/* Tallies the fields from `left` to before `right`, in `count` rows. */
gg_tally gg_tally_block(const gg_table_row *rows, size_t count, int left, int right);

static inline gg_tally gg_tally_row(const gg_table_row *row)
{
    return gg_tally_block(row, 1, 0, INT32_MAX);
}

/* How many entries were meant as numbers or walls. */
static inline int gg_numbers_in(const gg_tally *tally)
{
    return tally->kinds[GG_ENTRY_NUMBER] + tally->kinds[GG_ENTRY_PERCENT] +
           tally->kinds[GG_ENTRY_WALL] + tally->kinds[GG_ENTRY_FAULTY];
}

/* Whether every entry is a number, and each is greater than the last, or each less. */
static inline bool gg_is_sorted(const gg_tally *tally)
{
    return tally->kinds[GG_ENTRY_NUMBER] == tally->filled && tally->filled > 0 &&
           gg_max(tally->rises, tally->falls) == tally->filled - 1;
}

/* Whether the entries are whole numbers that count up by one, as the numbers of rows do. */
static inline bool gg_counts_up(const gg_tally *tally)
{
    return gg_is_sorted(tally) && tally->fractions == 0 && tally->falls == 0 &&
           tally->last - tally->first == tally->filled - 1;
}

#endif
