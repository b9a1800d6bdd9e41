/* What Julia displays: a banner such as "3×2 Matrix{Float64}:", and then bare rows. */
#include "grid/loader/loader.h"

/* A DataFrame has a line of names, a line of types and a rule, and a bar after each row's number.
 * All but the names and the rows are blanked, in the reader's own copy of the text. */
static gg_status unframe(gg_table_reader *reader)
{
    gg_skip_line(reader);
    char *at = (char *)reader->rest.begin;
    for (int line = 0; at < reader->rest.end; at++) {
        line += *at == '\n';
        if (strncmp(at, "│", strlen("│")) == 0)
            memset(at, ' ', strlen("│"));
        else if ((line == 1 || line == 2) && *at != '\n')
            *at = ' ';
    }
    reader->options.form.headers =
        reader->options.form.headers == GG_UNSET ? GG_BOTH_HEADERS : reader->options.form.headers;
    gg_expect_bare_rows(reader);
    return GG_OK;
}

gg_status gg_load_julia(gg_table_reader *reader)
{
    gg_slice banner = {reader->rest.begin, reader->rest.begin + strcspn(reader->rest.begin, "\n")};
    gg_slice rest = {banner.begin + strspn(banner.begin, "0123456789"), gg_trimmed(banner).end};
    const char *frame = gg_starts_with(rest, "×") ? strstr(rest.begin, "DataFrame\n Row │") : NULL;
    if (frame && frame < banner.end)
        return unframe(reader);
    if (rest.begin == banner.begin || rest.end[-1] != ':' ||
        (!gg_starts_with(rest, "×") && !gg_starts_with(rest, "-element ")))
        return GG_DIFFERENT;
    const char *slice = strstr(rest.end, "\n[:, :, ");
    if (slice)
        GG_TRY(gg_refuse_ambiguous(reader, slice + 1,
                                   "this array has three dimensions; display one slice"));
    gg_skip_line(reader);
    gg_expect_bare_rows(reader);
    return GG_OK;
}
