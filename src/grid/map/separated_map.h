/* Reads a map whose cells have separators between them. */
#ifndef GG_GRID_MAP_SEPARATED_MAP_H
#define GG_GRID_MAP_SEPARATED_MAP_H

#include "grid/table/delimited.h"

/* Removes the separators between the cells of a map. For example, "#,.,#" becomes "#.#". The text
 * must be plain. */
gg_status gg_remove_separators(gg_text *text, gg_separator separator, gg_pool *pool,
                               gg_report *report);

#endif
