/* ISA-L is loaded when a picture first needs it. Linking it would slow every short run, and would
 * break static programs on systems that ship it only as a shared library, as Debian does. */
#include "codec/isal.h"

#if GG_HAS_ISAL

#include <dlfcn.h>
#include <isa-l/igzip_lib.h>
#include <pthread.h>
#include <string.h>
#include <zlib.h>

#ifdef __APPLE__
#define LIBRARY "libisal.2.dylib"
#else
#define LIBRARY "libisal.so.2"
#endif

/* On shaded pixels level 2 is as fast as level 1, and its output is a little smaller. */
enum { LEVEL = 2, OUTPUT_CHUNK = 1 << 16 };

struct gg_isal {
    uint8_t scratch[ISAL_DEF_LVL2_DEFAULT];
    struct isal_zstream stream;
    uint8_t chunk[OUTPUT_CHUNK];
};

static struct {
    void (*init)(struct isal_zstream *);
    int (*set_dict)(struct isal_zstream *, uint8_t *, uint32_t);
    int (*deflate)(struct isal_zstream *);
} library;

/* ISO C has no cast from dlsym's result to a function, so its bytes are copied. */
static void find(void *handle, const char *name, void *function)
{
    void *found = handle ? dlsym(handle, name) : NULL;
    memcpy(function, &found, sizeof found);
}

static void load(void)
{
    void *handle = dlopen(LIBRARY, RTLD_LAZY | RTLD_LOCAL);
    find(handle, "isal_deflate_init", &library.init);
    find(handle, "isal_deflate_set_dict", &library.set_dict);
    find(handle, "isal_deflate", &library.deflate);
}

gg_status gg_isal_open(gg_pool *pool, gg_isal **opened)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load);
    *opened = NULL;
    return library.init && library.set_dict && library.deflate ? GG_ALLOCATE(pool, *opened, 1)
                                                               : GG_OK;
}

void gg_isal_begin(gg_isal *isal, const uint8_t *dictionary, size_t size)
{
    library.init(&isal->stream);
    isal->stream.level = LEVEL;
    isal->stream.level_buf = isal->scratch;
    isal->stream.level_buf_size = sizeof isal->scratch;
    if (size > 0)
        library.set_dict(&isal->stream, (uint8_t *)dictionary, (uint32_t)size);
}

void gg_isal_compress(gg_isal *isal, const uint8_t *bytes, size_t size, int flush, gg_buffer *piece)
{
    struct isal_zstream *stream = &isal->stream;
    stream->next_in = (uint8_t *)bytes;
    stream->avail_in = (uint32_t)size;
    stream->flush = flush == Z_SYNC_FLUSH ? SYNC_FLUSH : NO_FLUSH;
    stream->end_of_stream = flush == Z_FINISH;
    do {
        stream->next_out = isal->chunk;
        stream->avail_out = OUTPUT_CHUNK;
        piece->out_of_memory |=
            library.deflate(stream) != COMP_OK; /* the one way to fail a piece */
        gg_buffer_write(piece, isal->chunk, OUTPUT_CHUNK - stream->avail_out);
    } while (!piece->out_of_memory && (stream->avail_out == 0 || stream->avail_in > 0));
}

#else

gg_status gg_isal_open(GG_UNUSED gg_pool *pool, gg_isal **opened)
{
    *opened = NULL;
    return GG_OK;
}

void gg_isal_begin(GG_UNUSED gg_isal *isal, GG_UNUSED const uint8_t *dictionary,
                   GG_UNUSED size_t size)
{
}

void gg_isal_compress(GG_UNUSED gg_isal *isal, GG_UNUSED const uint8_t *bytes,
                      GG_UNUSED size_t size, GG_UNUSED int flush, GG_UNUSED gg_buffer *piece)
{
}

#endif
