/* An ESRI ASCII grid: lines such as "ncols 4", and then the values in the order of their rows. */
#include "grid/loader/loader.h"

#include "base/limits.h"
#include "base/text/number.h"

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

gg_status gg_load_esri(gg_table_reader *reader)
{
    const char *first = next_word(reader);
    const char *second = first + strcspn(first, "\n");
    second += strspn(second, " \t\n");
    bool has_rows_first = is_key(first, "nrows");
    if (!is_key(has_rows_first ? second : first, "ncols") ||
        !is_key(has_rows_first ? first : second, "nrows"))
        return GG_DIFFERENT;
    int64_t size[2];
    for (int i = 0; i < 2; i++) {
        gg_take_token(reader);
        GG_TRY(
            gg_take_count(reader, "the grid's size", GG_MAX_GRID_CELLS, &size[i ^ has_rows_first]));
    }
    reader->no_data = -9999; /* the format's default */
    for (const char *key = next_word(reader); is_about_place(key) || is_key(key, "nodata_value");
         key = next_word(reader)) {
        if (is_about_place(key)) {
            reader->rest.begin = key + strcspn(key, "\n");
            continue;
        }
        gg_take_token(reader);
        gg_slice word = gg_take_token(reader);
        if (!gg_holds_value(word))
            return GG_FAIL_AT(reader, word.begin, "NODATA_value must be a number");
        reader->no_data = gg_read_entry(word, 0).value;
    }
    return gg_take_all_values(reader, size[0], size[1]);
}
