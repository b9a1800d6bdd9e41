/* What Octave's `save -text` writes: comments that describe a variable, and then its rows. */
#include "grid/loader/loader.h"

/* Octave writes its other kinds, such as integer and sparse matrices, as lists and not as rows. */
static bool is_written_as_rows(const char *type)
{
    static const char *const kinds[] = {"matrix\n", "float matrix\n", "scalar\n", "float scalar\n"};
    for (size_t i = 0; i < GG_COUNT(kinds); i++)
        if (strncmp(type, kinds[i], strlen(kinds[i])) == 0)
            return true;
    return false;
}

gg_status gg_load_octave(gg_table_reader *reader)
{
    bool has_banner = gg_starts_with(reader->rest, "# Created by Octave") ||
                      gg_starts_with(reader->rest, "# name: ");
    const char *type = has_banner ? strstr(reader->rest.begin, "\n# type: ") : NULL;
    if (!type)
        return GG_DIFFERENT;
    const char *second = strstr(type, "\n# name: ");
    if (second)
        GG_TRY(gg_refuse_ambiguous(reader, second + 1,
                                   "a second Octave variable starts here; save one alone"));
    if (!is_written_as_rows(type + strlen("\n# type: ")) || strstr(type, "\n# ndims: "))
        GG_TRY(gg_refuse_ambiguous(
            reader, type + 1, "this Octave variable is not a plain matrix; save full(double(x))"));
    while (gg_starts_with(reader->rest, "#"))
        gg_skip_line(reader);
    gg_expect_bare_rows(reader);
    return GG_OK;
}
