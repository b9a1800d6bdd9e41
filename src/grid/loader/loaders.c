#include "grid/loader/loader.h"

/* An array comes last, since its signature is only a bracket. */
static gg_loader_fn *const loaders[] = {gg_load_esri,   gg_load_matrix_market, gg_load_netpbm,
                                        gg_load_octave, gg_load_julia,         gg_load_boxed,
                                        gg_load_scaled, gg_load_series,        gg_load_array};

gg_status gg_run_loader(gg_table_reader *reader)
{
    gg_status status = GG_DIFFERENT;
    /* In a CSV file of text, a bracket is only part of its cell, so there is no array. */
    int separator = reader->options.form.separator;
    bool is_delimited =
        reader->options.keeps_words && (gg_is_named_as_table(&reader->text->source) ||
                                        (separator != GG_UNSET && separator < GG_SPACES));
    for (size_t i = 0; i < GG_COUNT(loaders) - is_delimited && status == GG_DIFFERENT; i++)
        status = loaders[i](reader);
    if (status == GG_OK && reader->table->values && reader->options.form.headers > 0)
        gg_note(reader->report, GG_AT(gg_place_of_text(reader->text)),
                "this format has no names, so --headers has no effect");
    return status == GG_DIFFERENT ? GG_OK : status;
}
