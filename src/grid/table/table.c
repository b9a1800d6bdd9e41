#include "grid/loader/loader.h"

/* To find advice for an error, a table of up to this size is read again in other ways. */
enum { MOST_BYTES_FOR_ADVICE = 1 << 22 };

/* Copies the whole lines that a slice lies in, and any rule under them. */
static void transcribe_lines(const gg_table_reader *reader, gg_slice slice)
{
    if (!slice.begin)
        return;
    while (slice.begin > reader->rest.begin && slice.begin[-1] != '\n')
        slice.begin--;
    slice.end += strcspn(slice.end, "\n") + 1;
    gg_slice next = {slice.end, slice.end + strcspn(slice.end, "\n")};
    if (reader->separator == GG_PIPES && gg_is_rule(next))
        slice.end = next.end + 1;
    gg_transcribe_slice(reader, slice);
}

static void transcribe_rows(const gg_table_reader *reader, const gg_table_layout *layout)
{
    if (layout->has_blank_header)
        transcribe_lines(reader, (gg_slice){reader->rest.begin, reader->rest.begin});
    for (size_t i = 0; i < reader->count; i++) {
        transcribe_lines(reader, reader->rows[i].text);
        if (i == 0)
            transcribe_lines(reader, reader->index_name);
    }
}

/* The choice of --separator that gives the rows again, or GG_UNSET if their form shows it. */
static int separator_option(const gg_table_reader *reader)
{
    gg_slice text = reader->rest;
    if (reader->separator == GG_TABS && !gg_has_byte(text, '\t') && !gg_has_byte(text, ','))
        return GG_COMMAS;
    if (reader->separator == GG_ALIGNED)
        return GG_SPACES;
    return reader->separator <= GG_NO_SEPARATOR ? (int)reader->separator : GG_UNSET;
}

static gg_status read_numbers(gg_table_reader *reader)
{
    gg_table *table = reader->table;
    if (reader->separator != GG_IN_BRACKETS) {
        GG_TRY(gg_choose_separator(reader));
        GG_TRY(gg_find_rows(reader));
    }
    if (reader->count == 0)
        return GG_FAIL(reader->report, GG_BAD_INPUT, GG_AT(gg_place_of_text(reader->text)),
                       "the table has no values");
    gg_table_layout layout;
    GG_TRY(gg_skip_table_titles(reader));
    GG_TRY(gg_lay_out_table(reader, &layout));
    GG_TRY(gg_read_values(reader, &layout));
    table->form.separator = separator_option(reader);
    table->form.headers =
        (table->column_names ? GG_HEADER_ON_TOP : 0) | (table->row_names ? GG_HEADER_AT_LEFT : 0);
    if (reader->options.transcript && reader->separator != GG_IN_BRACKETS)
        transcribe_rows(reader, &layout);
    return GG_OK;
}

static gg_status read_table(gg_table_reader *reader)
{
    *reader->table = (gg_table){.form = {GG_UNSET, GG_UNSET, GG_UNSET}};
    GG_TRY(gg_normalise_text(reader->text, reader->pool));
    reader->no_data = NAN;
    reader->rest = gg_slice_of(reader->text);
    GG_TRY(gg_run_loader(reader));
    /* Under a common factor, what was typed is not the value. */
    reader->has_words = reader->options.keeps_words && !reader->table->values && !reader->factor;
    if (reader->has_words)
        return gg_read_words(reader);
    if (!reader->table->values)
        GG_TRY(read_numbers(reader));
    return reader->options.keeps_words ? gg_spell_values(reader) : GG_OK;
}

/* Reads the text again in silence. GG_OK if that gives a table. */
static gg_status try_reading(gg_text text, gg_table_form form)
{
    gg_pool pool = {0};
    gg_table_reader reader = {.text = &text,
                              .options.form = form,
                              .table = &(gg_table){.values = NULL},
                              .pool = &pool,
                              .scratch = &pool,
                              .report = &(gg_report){.drops_notes = true}};
    gg_status status = read_table(&reader);
    gg_pool_free(&pool);
    return status;
}

/* Adds to the error each choice of --headers that mends it. A block may be a column instead. */
static gg_status add_advice(const gg_text *text, gg_table_form form, bool is_block,
                            gg_message *error)
{
    const char *joint = gg_advice_in(error) ? ", or" : ";";
    bool is_first = true;
    form.separator = is_block ? GG_COMMAS : form.separator;
    for (int headers = 0; headers <= (is_block ? 0 : GG_BOTH_HEADERS); headers++) {
        form.headers = is_block ? form.headers : headers;
        gg_status status = try_reading(*text, form);
        if (status == GG_NO_MEMORY)
            return status;
        if (status == GG_OK && is_block)
            gg_append(error->text, sizeof error->text,
                      "%s for one column of numbers give --separator comma", joint);
        else if (status == GG_OK && is_first)
            gg_append(error->text, sizeof error->text,
                      "%s if this is in a header, give --headers %s", joint,
                      gg_header_names[headers]);
        else if (status == GG_OK)
            gg_append(error->text, sizeof error->text, " or --headers %s",
                      gg_header_names[headers]);
        is_first &= status != GG_OK;
    }
    return GG_OK;
}

gg_status gg_read_table(gg_text *text, gg_table_options options, gg_pool *pool, gg_table *table,
                        gg_report *report)
{
    gg_text original = *text;
    gg_pool scratch = {0};
    gg_table_reader reader = {.text = text,
                              .options = options,
                              .table = table,
                              .pool = pool,
                              .scratch = &scratch,
                              .report = report};
    gg_status status = read_table(&reader);
    gg_pool_free(&scratch);
    if (status != GG_BAD_INPUT || !reader.takes_advice ||
        original.end - original.begin > MOST_BYTES_FOR_ADVICE)
        return status;
    if (add_advice(&original, options.form, reader.separator == GG_NO_SEPARATOR, &report->error) ==
        GG_OK)
        return status;
    report->error = (gg_message){0};
    return GG_NO_MEMORY;
}
