/* The door: other encodings become UTF-8 here, and nothing past it sees them. */
#ifndef GG_GRID_ENCODING_H
#define GG_GRID_ENCODING_H

#include "base/pool.h"
#include "grid/text.h"

/* Whether iconv can read an encoding of this name. */
bool gg_is_encoding(const char *name);

/* Converts a source from `encoding`. If that is NULL, UTF-16 is known by its byte-order mark and
 * all else is left as it is. What cannot be converted becomes a byte that is not UTF-8, so it is
 * an error only in the lines that are read. */
gg_status gg_convert_source(gg_source *source, const char *encoding, gg_pool *pool,
                            gg_report *report);

#endif
