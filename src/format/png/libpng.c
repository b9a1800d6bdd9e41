#include "format/png/libpng.h"

#include <setjmp.h>

static png_voidp allocate(png_structp png, png_alloc_size_t size)
{
    gg_libpng *library = png_get_mem_ptr(png);
    void *memory = gg_pool_alloc(library->pool, size, 1);
    library->out_of_memory |= !memory;
    return memory;
}

static void release(png_structp png, png_voidp memory)
{
    (void)png;
    (void)memory;
}

static void on_error(png_structp png, png_const_charp message)
{
    (void)message;
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png, png_const_charp message)
{
    (void)png;
    (void)message;
}

gg_status gg_libpng_run(gg_libpng *library, bool for_writing, gg_pool *pool,
                        gg_status (*work)(void *context), void *context)
{
    *library = (gg_libpng){.pool = pool, .failure = for_writing ? GG_IO_FAILED : GG_DIFFERENT};
    library->png = (for_writing ? png_create_write_struct_2 : png_create_read_struct_2)(
        PNG_LIBPNG_VER_STRING, NULL, on_error, ignore_warning, library, allocate, release);
    library->info = png_create_info_struct(library->png);
    if (!library->info)
        return GG_NO_MEMORY;
    if (setjmp(png_jmpbuf(library->png)))
        return library->out_of_memory ? GG_NO_MEMORY : library->failure;
    gg_status status = work(context);
    /* When an allocation fails, libpng may drop something, such as text, with only a warning. */
    return library->out_of_memory ? GG_NO_MEMORY : status;
}
