/* Takes lines, words and numbers from the text, for the loaders. */
#include "grid/loader/loader.h"

#include <inttypes.h>

void gg_skip_line(gg_table_reader *reader)
{
    reader->rest.begin += strcspn(reader->rest.begin, "\n");
    reader->rest.begin += reader->rest.begin < reader->rest.end;
}

gg_slice gg_take_token(gg_table_reader *reader)
{
    const char *at = reader->rest.begin;
    bool starts_line = false;
    while (at < reader->rest.end && (gg_is_blank(*at) || *at == reader->comment)) {
        starts_line |= *at == '\n';
        at += *at == reader->comment ? strcspn(at, "\n") : 1;
    }
    gg_slice token = {at, at};
    while (token.end < reader->rest.end && !gg_is_blank(*token.end) &&
           *token.end != reader->comment)
        token.end++;
    if (at > reader->rest.begin)
        gg_transcribe_slice(reader, gg_slice_from(starts_line ? "\n" : " "));
    gg_transcribe_slice(reader, token);
    reader->rest.begin = token.end;
    return token;
}

gg_status gg_take_value(gg_table_reader *reader, const char *what, double *value)
{
    gg_slice token = gg_take_token(reader);
    if (token.begin == token.end)
        return GG_FAIL_AT(reader, token.begin - 1, "the file ends before %s", what);
    gg_entry entry = gg_read_entry(token, gg_grouping_for(reader->options.form.decimal));
    if (entry.kind == GG_ENTRY_NUMBER && entry.value == reader->no_data)
        entry = (gg_entry){GG_NO_VALUE, .kind = GG_ENTRY_GAP};
    gg_status status = gg_check_entry(reader, token, entry);
    reader->takes_advice = false;
    *value = entry.value;
    return status;
}

gg_status gg_take_count(gg_table_reader *reader, const char *what, int64_t most, int64_t *count)
{
    double value = 0;
    GG_TRY(gg_take_value(reader, what, &value));
    if (!(value >= 1 && value <= (double)most && value == floor(value)))
        return GG_FAIL_AT(reader, reader->rest.begin - 1,
                          "%s must be a whole number from 1 to %" PRId64, what, most);
    *count = (int64_t)value;
    return GG_OK;
}

gg_status gg_take_all_values(gg_table_reader *reader, int64_t width, int64_t height)
{
    GG_TRY(gg_allocate_table(reader, width, height));
    double *value = reader->table->values;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++)
            GG_TRY(gg_take_value(reader, "all the values that its header promises", value++));
        GG_TRY(gg_progress(reader->report, "reading", y + 1, height));
    }
    return gg_expect_end(reader);
}

gg_status gg_expect_end(gg_table_reader *reader)
{
    gg_slice token = gg_take_token(reader);
    if (token.begin == token.end)
        return GG_OK;
    return GG_FAIL_AT(reader, token.begin, "the file has more values than its header promises");
}

void gg_expect_bare_rows(gg_table_reader *reader)
{
    gg_table_form *form = &reader->options.form;
    form->separator = form->separator == GG_UNSET ? GG_SPACES : form->separator;
    form->headers = form->headers == GG_UNSET ? 0 : form->headers;
}
