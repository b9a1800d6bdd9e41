/* What MATLAB and Octave display with a factor that all the values share, such as "1.0e+03 *". */
#include "grid/loader/loader.h"

#include "base/text/number.h"

gg_status gg_load_scaled(gg_table_reader *reader)
{
    gg_slice rest = reader->rest;
    gg_slice line = {NULL, NULL};
    /* Only the variable's name, as in "x =", comes before it. */
    while (gg_take_record(&rest, GG_PIPES, &line) &&
           (gg_has_only(line, " \t") || gg_trimmed(line).end[-1] == '='))
        continue;
    gg_slice after = gg_trimmed(line);
    double factor = 0;
    if (!gg_starts_with(after, "1.0") || !gg_take_real(&after.begin, &factor) ||
        !gg_has_only(after, " *") || !gg_has_byte(after, '*'))
        return GG_DIFFERENT;
    gg_transcribe_slice(reader, (gg_slice){line.begin, rest.begin});
    reader->factor = factor;
    reader->rest = rest;
    gg_expect_bare_rows(reader);
    return GG_OK;
}
