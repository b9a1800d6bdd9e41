/* Converts input in other encodings to UTF-8, so that all later code sees only UTF-8. */
#ifndef GG_GRID_ENCODING_H
#define GG_GRID_ENCODING_H

#include "base/pool.h"
#include "grid/lines.h"

/* Whether iconv can read an encoding of this name. */
bool gg_is_encoding(const char *name);

/* Converts a source from `encoding` to UTF-8. If `encoding` is NULL, a source with a UTF-16
 * byte-order mark is converted, and any other source is left unchanged.
 *
 * Input that cannot be converted becomes the byte 0xFF, which is not valid UTF-8. Damage is
 * therefore an error only if it is in the lines that are read. */
gg_status gg_convert_source(gg_source *source, const char *encoding, gg_pool *pool,
                            gg_report *report);

#endif
