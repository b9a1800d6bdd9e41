/* Text as plain bytes, for readers that split lines into fields. */
#ifndef GG_GRID_PLAIN_H
#define GG_GRID_PLAIN_H

#include "base/pool.h"
#include "base/text/words.h"
#include "grid/lines.h"

/* Replaces the text with a "plain" copy that ends in a NUL. In the copy, Unicode spaces and minus
 * signs are ASCII, every line ends in '\n', and colour codes are removed. Tabs are kept. */
gg_status gg_normalise_text(gg_text *text, gg_pool *pool);

void gg_replace_text(gg_text *text, gg_slice bytes);

gg_place gg_place_of_byte(const gg_text *text, const char *byte);

static inline gg_slice gg_slice_of(const gg_text *text)
{
    return (gg_slice){(const char *)text->source.bytes + text->begin,
                      (const char *)text->source.bytes + text->end};
}

#endif
