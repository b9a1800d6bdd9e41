/* What Julia displays: a banner such as "3×2 Matrix{Float64}:", and then bare rows. */
#include "grid/loader/loader.h"

gg_status gg_load_julia(gg_table_reader *reader, GG_UNUSED gg_pool *pool, GG_UNUSED gg_table *table)
{
    gg_piece banner = {reader->rest.begin, reader->rest.begin + strcspn(reader->rest.begin, "\n")};
    gg_piece rest = {banner.begin + strspn(banner.begin, "0123456789"), gg_trimmed(banner).end};
    if (rest.begin == banner.begin || rest.end[-1] != ':' ||
        (!gg_starts_with(rest, "×") && !gg_starts_with(rest, "-element ")))
        return GG_DIFFERENT;
    const char *slice = strstr(rest.end, "\n[:, :, ");
    if (slice)
        GG_TRY(
            gg_ask_which(reader, slice + 1, "this array has three dimensions; display one slice"));
    gg_take_line(reader);
    gg_expect_bare_rows(reader);
    return GG_OK;
}
