/* An ESRI ASCII grid: lines such as "ncols 4", and then the values in the order of their rows. */
#include "grid/loader/loader.h"

#include "base/limits.h"
#include "base/number.h"

static bool is_key(const char *text, const char *key)
{
    return gg_take_word(&text, key) && (*text == ' ' || *text == '\t');
}

static const char *next_word(const gg_table_reader *reader)
{
    return reader->rest.begin + strspn(reader->rest.begin, " \t\n");
}

/* Where the grid lies on the earth is not drawn, so it is not transcribed either. */
static bool is_about_place(const char *text)
{
    static const char *const keys[] = {"xllcorner", "yllcorner", "xllcenter", "yllcenter",
                                       "cellsize",  "dx",        "dy"};
    for (size_t i = 0; i < GG_COUNT(keys); i++)
        if (is_key(text, keys[i]))
            return true;
    return false;
}

gg_status gg_load_esri(gg_table_reader *reader, gg_pool *pool, gg_table *table)
{
    const char *second = next_word(reader) + strcspn(next_word(reader), "\n") + 1;
    if (!is_key(next_word(reader), "ncols") || !is_key(second + strspn(second, " \t\n"), "nrows"))
        return GG_DIFFERENT;
    int64_t size[2];
    for (int i = 0; i < 2; i++) {
        gg_take_token(reader, 0);
        GG_TRY(gg_take_count(reader, 0, i ? "nrows" : "ncols", GG_MAX_GRID_CELLS, &size[i]));
    }
    double no_data = -9999; /* the format's default */
    for (const char *key;
         key = next_word(reader), is_about_place(key) || is_key(key, "nodata_value");) {
        if (is_about_place(key)) {
            reader->rest.begin = key + strcspn(key, "\n");
            continue;
        }
        gg_take_token(reader, 0);
        no_data = gg_read_entry(gg_take_token(reader, 0), 0).value;
    }
    GG_TRY(gg_allocate_table(reader, size[0], size[1], pool, table));
    GG_TRY(gg_take_all_values(reader, 0, table));
    for (int64_t i = 0; i < size[0] * size[1]; i++)
        if (table->values[i] == no_data)
            table->values[i] = GG_NO_VALUE;
    return GG_OK;
}
