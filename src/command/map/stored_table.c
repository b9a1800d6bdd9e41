/* Tables in figures and pictures: how one is read, and what it must say to be read so again. */
#include "command/map/table.h"

#include <string.h>

enum { HEADERS, SEPARATOR, DECIMAL };

/* Every picture of numbers states its decimal mark. One that does not is from 1.2, or earlier. */
gg_ambiguity_rule gg_choose_rule(const gg_request *request, gg_table_form form)
{
    if (request->input.owner == GG_OF_PICTURE && form.decimal == GG_UNSET &&
        !(request->wants & GG_WANTS_WORDS))
        return GG_TAKE_PICTURED;
    if (request->input.owner != GG_OF_FIGURE_FILE)
        return GG_REFUSE;
    return request->saves_figure ? GG_TAKE_FIRST : GG_REFUSE_IN_FIGURE;
}

static bool has_same_cells(const gg_table *a, const gg_table *b)
{
    if (memcmp(&a->bounds, &b->bounds, sizeof a->bounds) != 0)
        return false;
    size_t count = (size_t)gg_rect_area(a->bounds);
    for (size_t i = 0; i < count && a->words; i++)
        if (strcmp(a->words[i], b->words[i]) != 0)
            return false;
    return a->words || memcmp(a->values, b->values, count * sizeof *a->values) == 0;
}

/* GG_OK if the transcript gives the same table in this form. */
static gg_status read_again(const gg_buffer *transcript, gg_table_form form, const gg_table *table)
{
    gg_source source = {"", (const unsigned char *)transcript->text, .size = transcript->size};
    gg_text text = gg_text_of(source, 8);
    gg_pool pool = {0};
    gg_table found;
    gg_table_options options = {form, GG_REFUSE_IN_FIGURE, .keeps_words = table->words};
    gg_status status =
        gg_read_table(&text, options, &pool, &found, &(gg_report){.drops_notes = true});
    if (status == GG_OK && !has_same_cells(&found, table))
        status = GG_DIFFERENT;
    gg_pool_free(&pool);
    return status;
}

/* Finds the fewest options that a transcript needs, as a mask. A figure that states no more than
 * that can still be a template for other tables. */
static gg_status find_needed(const gg_table *table, gg_table_options options, unsigned *needed)
{
    gg_status status = gg_buffer_status(options.transcript);
    for (*needed = 0; *needed + 1 < GG_BIT(GG_READING_OPTIONS) && status == GG_OK; ++*needed) {
        gg_table_form form = {
            .separator = (*needed & GG_BIT(SEPARATOR) ? table->form : options.form).separator,
            .headers = (*needed & GG_BIT(HEADERS) ? table->form : options.form).headers,
            .decimal = (*needed & GG_BIT(DECIMAL) ? table->form : options.form).decimal};
        gg_status tried = read_again(options.transcript, form, table);
        if (tried == GG_OK || tried == GG_NO_MEMORY)
            return tried;
    }
    return status;
}

static const char *name_of(const char *const *names, int choice)
{
    return choice == GG_UNSET ? NULL : names[choice];
}

gg_status gg_state_reading(const gg_table *table, gg_table_options options, gg_result *result)
{
    unsigned needed = options.rule == GG_TAKE_PICTURED ? ~0U : 0;
    if (options.transcript)
        GG_TRY(find_needed(table, options, &needed));
    gg_reading_option *reading = result->reading;
    reading[HEADERS] =
        (gg_reading_option){"headers", .value = name_of(gg_header_names, table->form.headers)};
    reading[SEPARATOR] = (gg_reading_option){
        "separator", .value = name_of(gg_separator_names, table->form.separator)};
    reading[DECIMAL] = (gg_reading_option){
        "decimal", name_of(gg_decimal_names, table->form.decimal),
        .picture_default = table->words ? NULL : gg_decimal_names[GG_DECIMAL_POINT]};
    for (int i = 0; i < GG_READING_OPTIONS; i++)
        reading[i].is_needed = needed & GG_BIT(i);
    return GG_OK;
}
