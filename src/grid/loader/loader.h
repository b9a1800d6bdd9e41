/* Formats of table that start with a signature, and so need no guessing. Each is one file here and
 * one row in loaders.c. */
#ifndef GG_GRID_LOADER_LOADER_H
#define GG_GRID_LOADER_LOADER_H

#include "grid/table/reader.h"

/* Returns GG_DIFFERENT if the text lacks the format's signature. Otherwise a loader does as much as
 * its format settles: it fills the table, or finds the rows, or only takes off a banner. */
typedef gg_status gg_loader_fn(gg_table_reader *reader);

gg_loader_fn gg_load_array, gg_load_boxed, gg_load_esri, gg_load_julia, gg_load_matrix_market,
    gg_load_netpbm, gg_load_octave, gg_load_scaled, gg_load_series;

/* Runs the loader whose signature the text has, if there is one. */
gg_loader_fn gg_run_loader;

/* ---- For loaders. Each takes from the start of the reader's `rest`. ---- */

void gg_skip_line(gg_table_reader *reader);

/* Takes the next word, and transcribes it. Comments are passed over. The word is empty at the end
 * of the text. */
gg_slice gg_take_token(gg_table_reader *reader);

/* Take a value, or a whole number from 1 to `most`. `what` completes "the file ends before ...". */
gg_status gg_take_value(gg_table_reader *reader, const char *what, double *value);
gg_status gg_take_count(gg_table_reader *reader, const char *what, int64_t most, int64_t *count);

/* Allocates the table, and fills it with values in the order of its rows. They must be the rest of
 * the text. */
gg_status gg_take_all_values(gg_table_reader *reader, int64_t width, int64_t height);

gg_status gg_expect_end(gg_table_reader *reader);

/* For a format whose banner is followed by bare rows of numbers, unless an option says more. */
void gg_expect_bare_rows(gg_table_reader *reader);

#endif
