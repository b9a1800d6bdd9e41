#include "grid/table/tally.h"

#include <math.h>

static void add_number(gg_tally *tally, double value)
{
    int count = tally->kinds[GG_ENTRY_NUMBER];
    tally->first = count == 1 ? value : tally->first;
    tally->step = count == 2 ? value - tally->last : tally->step;
    tally->rises += count > 1 && value > tally->last;
    tally->falls += count > 1 && value < tally->last;
    tally->is_uneven |=
        count > 2 && fabs(value - tally->last - tally->step) > fabs(tally->step) / 1e6;
    tally->fractions += value != floor(value);
    tally->least = count == 1 || value < tally->least ? value : tally->least;
    tally->most = count == 1 || value > tally->most ? value : tally->most;
    tally->last = value;
}

gg_tally gg_tally_block(const gg_table_row *rows, size_t count, int left, int right)
{
    gg_tally tally = {.filled = 0};
    for (const gg_table_row *row = rows; row < rows + count; row++) {
        gg_field_cursor cursor = gg_cursor_at(row, left);
        for (int field = left; field < right && gg_next_field(&cursor); field++) {
            gg_entry entry = gg_read_entry(cursor.field, 0);
            tally.kinds[entry.kind]++;
            tally.filled += entry.kind != GG_ENTRY_EMPTY;
            tally.quoted += entry.kind != GG_ENTRY_EMPTY && cursor.quoted.begin;
            tally.longest = gg_max(tally.longest, gg_slice_length(cursor.field));
            if (entry.kind == GG_ENTRY_NUMBER)
                add_number(&tally, entry.value);
        }
    }
    return tally;
}
