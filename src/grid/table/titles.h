/* Removes the lines that are not part of a table: titles above it, comments, and footers. */
#ifndef GG_GRID_TABLE_TITLES_H
#define GG_GRID_TABLE_TITLES_H

#include "grid/table/tally.h"

/* `headers` is as in gg_table_form. Also takes the '#' off a header such as numpy writes, and sets
 * it as the rows' known header. */
void gg_skip_table_titles(gg_table_rows *rows, int headers);

#endif
