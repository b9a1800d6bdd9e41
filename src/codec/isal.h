/* Deflate by ISA-L, which is optional. On shaded pictures it is several times faster than zlib, and
 * its output is smaller. That output may differ between processors, but it inflates the same. */
#ifndef GG_CODEC_ISAL_H
#define GG_CODEC_ISAL_H

#include "base/text/buffer.h"

typedef struct gg_isal gg_isal;

/* Sets *opened to NULL if ISA-L is not installed, or gridglow was built without it. */
gg_status gg_isal_open(gg_pool *pool, gg_isal **opened);

/* Starts a piece, which may refer back to a dictionary. */
void gg_isal_begin(gg_isal *isal, const uint8_t *dictionary, size_t size);

/* Compresses onto the end of a piece. `flush` is zlib's Z_NO_FLUSH, Z_SYNC_FLUSH or Z_FINISH. */
void gg_isal_compress(gg_isal *isal, const uint8_t *bytes, size_t size, int flush,
                      gg_buffer *piece);

#endif
