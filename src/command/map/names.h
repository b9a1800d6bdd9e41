/* The names of a table's rows and columns, as a picture shows them. */
#ifndef GG_COMMAND_MAP_NAMES_H
#define GG_COMMAND_MAP_NAMES_H

#include "base/pool.h"

/* Puts each name on one line, rounds the long fractions in it, and cuts it if it is still too long.
 * *shown is NULL if `names` is. */
gg_status gg_shorten_names(const char *const *names, int count, gg_pool *pool,
                           const char *const **shown);

#endif
