/* Reads a table whose cells hold any text. Each field is kept as it was typed. */
#include "grid/table/tally.h"

#include "base/limits.h"

enum { TOP = GG_HEADER_ON_TOP, LEFT = GG_HEADER_AT_LEFT, BOTH = GG_BOTH_HEADERS };

enum { SAMPLED = 40 }; /* rows and columns, to find the headers */

/* Scores a separator on the first lines: 1 for each that it cuts, and 1 more if that gives as many
 * fields as the line above has. */
static int count_even_rows(gg_slice rest, gg_separator separator)
{
    int score = 0;
    int above = 0;
    gg_slice line;
    for (int i = 0; i < GG_SAMPLED_ROWS && gg_take_record(&rest, separator, &line); i++) {
        int fields = gg_measure_row(line, separator).fields;
        score += fields > 1 ? 1 + (fields == above) : 0;
        above = fields;
    }
    return score;
}

/* Words hold spaces, so those separate only where nothing else does, and never in a .csv file. */
static gg_status choose_separator(gg_table_reader *reader)
{
    static const gg_separator by_priority[] = {GG_TABS, GG_SEMICOLONS, GG_COMMAS, GG_PIPES};
    int best = 0;
    if (reader->options.form.separator != GG_UNSET)
        return gg_choose_separator(reader);
    reader->separator = GG_TABS;
    const gg_source *source = &reader->text->source;
    bool is_named = gg_is_named_as_table(source);
    if (is_named && gg_is_word(strrchr(source->name, '.'), ".tsv"))
        return GG_OK;
    for (size_t i = 0; i < GG_COUNT(by_priority); i++) {
        int score = count_even_rows(reader->rest, by_priority[i]);
        reader->separator = score > best ? by_priority[i] : reader->separator;
        best = gg_max(score, best);
    }
    if (is_named)
        return GG_OK;
    if (count_even_rows(reader->rest, GG_SPACES) > 2 * best)
        reader->separator = GG_SPACES;
    else if (gg_has_only(reader->rest, "0123456789#.-\n"))
        return gg_choose_separator(reader); /* a block of digits, or one column */
    return GG_OK;
}

/* Titles have one field each, above rows that all have the same number. A spreadsheet pads them
 * with empty fields, and then an empty row must set them apart. */
static void skip_titles(gg_table_reader *reader)
{
    const gg_table_row *rows = reader->rows;
    size_t count = 0;
    bool are_padded = false;
    for (; count < GG_MOST_TITLES && count + 2 < reader->count; count++) {
        const gg_table_row *row = &rows[count];
        bool is_remark =
            gg_starts_with(row->text, "sep=") ||
            (gg_starts_with(row->text, "# ") && row->past != rows[reader->count - 1].fields);
        if (!is_remark && row->past > 0 && (row->past > 1 || !gg_has_letter(row->text)))
            break;
        are_padded |= row->fields > 1 && !is_remark;
    }
    bool are_titles =
        count > 0 && rows[count].past > 1 && (!are_padded || rows[count].follows_blank);
    for (size_t i = count; i < reader->count && are_titles; i++)
        are_titles = rows[i].fields == rows[count].fields;
    if (!are_titles)
        return;
    gg_note_skipped(reader, rows->text.begin, count, "above the table, as its title");
    reader->rest.begin = strchr(rows[count - 1].text.end, '\n') + 1;
    gg_drop_rows(reader, 0, count);
}

/* A line under aligned columns, such as pandas's "[3 rows x 2 columns]", was left in one piece. */
static void skip_footer(gg_table_reader *reader)
{
    const gg_table_row *last = &reader->rows[reader->count - 1];
    if (last->fields > 1 || last[-1].fields == 1)
        return;
    gg_note_skipped(reader, last->text.begin, 1, "below the table");
    reader->rest.end = last->text.begin;
    reader->count--;
}

/* R writes no field for the corner, so each name belongs to the next column. */
static bool lacks_corner(const gg_table_reader *reader, int width)
{
    const gg_table_row *rows = reader->rows;
    bool is_short = rows->fields == width - 1 && rows->past == width - 1 && reader->count > 1;
    for (size_t y = 1; y < reader->count && is_short; y++)
        is_short = rows[y].fields == width;
    int headers = reader->options.form.headers;
    return is_short && (headers == GG_UNSET ? *rows->text.begin == '"' : headers == BOTH);
}

static gg_status read_row(const gg_table_reader *reader, const gg_table_row *row, int width,
                          gg_pool *pool, const char **words)
{
    gg_field_cursor cursor = gg_cursor_at(row, 0);
    for (int x = 0; x < width; x++) {
        const char *start = cursor.rest.begin;
        GG_TRY(gg_read_name(pool, &cursor, 1, &words[x]));
        if (strlen(words[x]) > GG_LONGEST_CELL)
            return GG_FAIL(reader->report, GG_TOO_LARGE,
                           GG_AT(gg_place_of_byte(reader->text, start)),
                           "this cell is too long; %d bytes would fit", GG_LONGEST_CELL);
        for (char *tab = strchr(words[x], '\t'); tab; tab = strchr(tab, '\t'))
            *tab = ' ';
    }
    return GG_OK;
}

/* Whether the text of one of the first cells comes again among them. */
static bool comes_again(const gg_table *table, gg_point cell)
{
    gg_rect sample = gg_rect_intersect(table->bounds, (gg_rect){0, 0, SAMPLED, SAMPLED});
    const char *text = table->words[gg_rect_index(table->bounds, cell)];
    GG_EACH_POINT (at, sample)
        if (!gg_same_point(at, cell) &&
            strcmp(table->words[gg_rect_index(table->bounds, at)], text) == 0)
            return true;
    return false;
}

/* How many cells of a block are words. With `are_unique`, those that come again do not count. */
static int count_words(const gg_table *table, gg_rect block, bool are_unique)
{
    int count = 0;
    GG_EACH_POINT (at, block)
        count += gg_holds_word(gg_slice_from(table->words[gg_rect_index(table->bounds, at)])) &&
                 !(are_unique && comes_again(table, at));
    return count;
}

/* Names are words that stand nowhere else. Row names must also differ in kind from their rows. Both
 * are names if the corner is empty, or is such as "x \ y", or is a word before 0, 1, 2 or years. */
static int find_headers(const gg_table_reader *reader, const gg_table *table)
{
    int width = gg_min(table->bounds.width, SAMPLED);
    int height = gg_min(table->bounds.height, SAMPLED);
    const char *corner = table->words[0];
    if (height == 1)
        return 0;
    gg_tally top = gg_tally_block(reader->rows, 1, 1, width);
    bool may_be_names = top.filled == width - 1 || top.kinds[GG_ENTRY_WORD] > 0 ||
                        lacks_corner(reader, table->bounds.width);
    if (width > 1 && (*corner ? strchr(corner, '\\') && corner[1] : may_be_names))
        return BOTH;
    if (width > 2 && gg_holds_word(gg_slice_from(corner)) && gg_counts_up(&top))
        return BOTH;
    gg_rect body = {1, 1, width - 1, height - 1};
    bool has_plain_body = 10 * count_words(table, body, false) < body.width * body.height;
    bool has_side =
        has_plain_body && count_words(table, (gg_rect){0, 1, 1, height - 1}, true) == height - 1;
    bool has_top = reader->known_header == reader->rows->text.begin ||
                   count_words(table, (gg_rect){0, 0, width, 1}, true) == width;
    return (has_top ? TOP : 0) | (has_side ? LEFT : 0);
}

/* Moves the names out of the cells. */
static gg_status take_headers(int headers, gg_pool *pool, gg_table *table)
{
    gg_rect all = table->bounds;
    int top = (headers & TOP) && all.height > 1;
    int left = (headers & LEFT) && all.width > 1;
    const char **words = table->words;
    table->bounds = (gg_rect){0, 0, all.width - left, all.height - top};
    table->form.headers = top * TOP | left * LEFT;
    table->corner = top && left ? words[0] : NULL;
    table->column_names = top ? words + left : NULL;
    table->words += top * (ptrdiff_t)all.width;
    if (!left)
        return GG_OK;
    GG_TRY(GG_ALLOCATE(pool, table->row_names, table->bounds.height));
    for (int y = 0; y < table->bounds.height; y++) {
        const char **row = words + gg_rect_index(all, (gg_point){0, y + top});
        table->row_names[y] = row[0];
        memmove(table->words + gg_rect_index(table->bounds, (gg_point){0, y}), row + 1,
                (size_t)table->bounds.width * sizeof *row);
    }
    return GG_OK;
}

static gg_status check_size(const gg_table_reader *reader, int64_t cells)
{
    if (cells <= GG_MAX_WORDED_CELLS)
        return GG_OK;
    return GG_FAIL(reader->report, GG_TOO_LARGE, GG_AT(gg_place_of_text(reader->text)),
                   "a table of text can have %d cells; choose some rows with --lines",
                   GG_MAX_WORDED_CELLS);
}

gg_status gg_spell_values(gg_table_reader *reader)
{
    gg_table *table = reader->table;
    GG_TRY(check_size(reader, gg_rect_area(table->bounds)));
    GG_TRY(GG_ALLOCATE(reader->pool, table->words, gg_rect_area(table->bounds)));
    for (int64_t i = 0; i < gg_rect_area(table->bounds); i++) {
        gg_numeral numeral = gg_spell_value(table->values[i], GG_EXACT_DIGITS, false);
        if (!(table->words[i] = gg_pool_string(reader->pool, numeral.text)))
            return GG_NO_MEMORY;
    }
    return GG_OK;
}

gg_status gg_read_words(gg_table_reader *reader)
{
    gg_table *table = reader->table;
    gg_pool *pool = reader->pool;
    if (reader->separator != GG_IN_BRACKETS) {
        GG_TRY(choose_separator(reader));
        table->form.separator =
            reader->separator <= GG_NO_SEPARATOR ? (int)reader->separator : GG_UNSET;
        GG_TRY(gg_find_rows(reader));
        if (reader->separator == GG_ALIGNED)
            skip_footer(reader);
        skip_titles(reader);
    }
    while (reader->count > 0 && reader->rows[reader->count - 1].past == 0)
        reader->count--;
    int width = 0;
    for (size_t y = 0; y < reader->count; y++)
        width = gg_max(width, reader->rows[y].past);
    if (width == 0)
        return GG_FAIL(reader->report, GG_BAD_INPUT, GG_AT(gg_place_of_text(reader->text)),
                       "the table has no values");
    GG_TRY(check_size(reader, width * (int64_t)reader->count));
    table->bounds = (gg_rect){0, 0, width, (int)reader->count};
    GG_TRY(GG_ALLOCATE(pool, table->words, gg_rect_area(table->bounds)));
    table->words[0] = "";
    for (size_t y = 0; y < reader->count; y++) {
        int left = y == 0 && lacks_corner(reader, width);
        const char **words = table->words + y * (size_t)width;
        GG_TRY(read_row(reader, &reader->rows[y], width - left, pool, words + left));
        table->is_ragged |= left + reader->rows[y].fields < width;
    }
    int given = reader->options.form.headers;
    int headers = given == GG_UNSET ? find_headers(reader, table) : given;
    if (reader->separator != GG_IN_BRACKETS)
        gg_transcribe_slice(reader, reader->rest);
    return take_headers(headers, pool, table);
}
