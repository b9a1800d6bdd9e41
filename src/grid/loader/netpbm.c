/* A plain PGM image: "P2", its width, its height, its greatest value, and then the values. */
#include "grid/loader/loader.h"

#include "base/limits.h"

/* One column may be named "P2" too, but then no line has two numbers. */
static bool has_signature(gg_slice text)
{
    if (!gg_starts_with(text, "P") || !text.begin[1] || !strchr("123", text.begin[1]) ||
        !gg_is_blank(text.begin[2]))
        return false;
    const char *size = text.begin + 2;
    while (*(size += strspn(size, " \t\n")) == '#')
        size += strcspn(size, "\n");
    size_t digits = strspn(size, "0123456789");
    size_t spaces = strspn(size + digits, " \t");
    return digits > 0 && spaces > 0 && strspn(size + digits + spaces, "0123456789") > 0;
}

gg_status gg_load_netpbm(gg_table_reader *reader)
{
    if (!has_signature(reader->rest))
        return GG_DIFFERENT;
    if (reader->rest.begin[1] != '2') {
        GG_TRY(gg_refuse_ambiguous(reader, reader->rest.begin,
                                   "this is a PBM or PPM image; convert it to a plain PGM"));
        return GG_DIFFERENT;
    }
    int64_t width = 0;
    int64_t height = 0;
    reader->comment = '#';
    gg_take_token(reader);
    GG_TRY(gg_take_count(reader, "the PGM's width", GG_MAX_GRID_CELLS, &width));
    GG_TRY(gg_take_count(reader, "the PGM's height", GG_MAX_GRID_CELLS, &height));
    GG_TRY(gg_take_count(reader, "the PGM's greatest value", UINT16_MAX, &(int64_t){0}));
    return gg_take_all_values(reader, width, height);
}
