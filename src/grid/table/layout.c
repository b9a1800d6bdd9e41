/* Decides, once and from the whole table, which of its rows and columns are names. */
#include "grid/table/tally.h"

enum { TOP = GG_HEADER_ON_TOP, LEFT = GG_HEADER_AT_LEFT, BOTH = GG_BOTH_HEADERS, SAMPLED = 32 };

/* The regions of a table whose first row and column may be names. */
typedef struct evidence {
    gg_tally corner, top, side, body;
    gg_tally next; /* the row under `top` */
    gg_piece corner_text;
    bool is_header_known;
    bool lacks_corner; /* the first row is a field short */
    bool has_margin;   /* an empty column lies left of all this */
} evidence;

/* One reading if `other` is GG_UNSET. If both are the same, the alternative is a mistyped value. */
typedef struct readings {
    int first, other;
} readings;

static readings only(int headers)
{
    return (readings){headers, GG_UNSET};
}

static readings unless_mistyped(int headers)
{
    return (readings){headers, headers};
}

/* TRUE and FALSE are values among themselves, but names beside numbers. */
static int words_in(const gg_tally *line, const gg_tally *body)
{
    bool are_names =
        gg_numbers_in(line) == 0 && gg_numbers_in(body) > 0 && body->kinds[GG_ENTRY_BOOLEAN] == 0;
    return line->kinds[GG_ENTRY_WORD] + (are_names ? line->kinds[GG_ENTRY_BOOLEAN] : 0);
}

/* Whether numbers are written so unlike the values that they must be names: in quotes where the
 * values have none, or with no '%' where the values have one. */
static bool stands_apart(const gg_tally *line, const gg_tally *body)
{
    int percents = body->kinds[GG_ENTRY_PERCENT];
    bool has_no_plain_number = body->least == 0 && body->most == 0; /* 0 needs no '%' */
    bool has_marks = line->fractions > 0; /* a decimal comma needs quotes too */
    return line->filled > 0 && gg_numbers_in(body) > 0 &&
           ((line->quoted == line->filled && body->quoted == 0 &&
             (!has_marks || body->fractions > 0)) ||
            (percents > 0 && has_no_plain_number && line->kinds[GG_ENTRY_PERCENT] == 0 &&
             (line->least != 0 || line->most != 0)) ||
            (percents == 0 && line->kinds[GG_ENTRY_PERCENT] == line->filled));
}

static bool are_years(const gg_tally *line)
{
    return line->fractions == 0 && line->least >= 1800 && line->most <= 2200;
}

/* Whether a first row of numbers is so much more orderly than the next that it may be names. */
static bool may_be_names(const evidence *table)
{
    const gg_tally *top = &table->top;
    const gg_tally *next = &table->next;
    if (!gg_is_sorted(top) || top->falls > 0 || top->filled < 2)
        return false;
    if (top->fractions == 0 && table->body.fractions > 0 &&
        table->body.fractions == gg_numbers_in(&table->body))
        return true;
    if (top->filled == 2)
        return top->fractions == 0 &&
               ((top->first == 0 && top->last == 1 && table->body.most > 1) ||
                (top->first >= 10 && top->least > table->body.most));
    if (top->fractions > 0 && top->is_uneven && top->longest >= next->longest - 1)
        return false;
    return !gg_is_sorted(next) || next->falls > 0 || (!top->is_uneven && next->is_uneven);
}

/* Whether the first column is names, in a table whose corner is no help. */
static readings read_side(const evidence *table, int headers)
{
    const gg_tally *side = &table->side;
    int words = words_in(side, &table->body);
    int numbers = gg_numbers_in(side) + table->corner.kinds[GG_ENTRY_NUMBER];
    if (stands_apart(side, &table->body) &&
        table->corner.kinds[GG_ENTRY_NUMBER] <= table->corner.quoted)
        return side->kinds[GG_ENTRY_PERCENT] > 0 ? unless_mistyped(headers | LEFT)
                                                 : only(headers | LEFT);
    if (words == 0 || words + side->kinds[GG_ENTRY_GAP] < numbers)
        return only(headers);
    if (side->kinds[GG_ENTRY_BOOLEAN] == side->filled)
        return (readings){headers | LEFT, headers};
    bool is_mostly_words =
        words + table->corner.kinds[GG_ENTRY_WORD] * !headers > numbers && side->fractions == 0;
    return is_mostly_words ? only(headers | LEFT) : unless_mistyped(headers | LEFT);
}

/* The first row is names. Is the first column? */
static readings read_under_header(const evidence *table)
{
    if (table->corner.filled == table->corner.kinds[GG_ENTRY_WALL] ||
        gg_has_byte(table->corner_text, '\\'))
        return only(BOTH);
    readings found = read_side(table, TOP);
    if (found.first == TOP && gg_counts_up(&table->side) && table->side.filled >= 3 &&
        table->side.kinds[GG_ENTRY_EMPTY] == 0 && !table->has_margin)
        found.other = BOTH;
    return found;
}

static bool may_be_axis(const gg_tally *line)
{
    return line->kinds[GG_ENTRY_EMPTY] == 0 && gg_numbers_in(line) == line->filled &&
           line->kinds[GG_ENTRY_WALL] == 0 &&
           (gg_is_sorted(line) || (line->fractions == 0 && line->least >= 0));
}

/* The corner is empty, and the rest of the first row has no words. */
static readings read_under_empty_corner(const evidence *table, gg_ambiguity_rule rule)
{
    const gg_tally *top = &table->top;
    const gg_tally *side = &table->side;
    if (top->kinds[GG_ENTRY_EMPTY] > 0 || top->kinds[GG_ENTRY_WALL] > 0)
        return read_side(table, 0);
    if ((read_side(table, 0).first & LEFT) ||
        (gg_counts_up(top) && top->first == 0 &&
         (top->filled > 1 || (gg_counts_up(side) && side->first == 0))))
        return only(BOTH);
    if (table->lacks_corner)
        return only(0);
    bool is_sure =
        may_be_axis(top) && may_be_axis(side) && rule != GG_TAKE_PICTURED &&
        ((gg_is_sorted(top) && top->filled > 1) || (gg_is_sorted(side) && side->filled > 1));
    return is_sure ? only(BOTH) : (readings){0, BOTH};
}

/* The corner is a word, and the rest of the first row has none. */
static readings read_under_named_corner(const evidence *table)
{
    const gg_tally *top = &table->top;
    const gg_tally *side = &table->side;
    readings found = read_side(table, 0);
    if (gg_has_byte(table->corner_text, '\\') ||
        (found.first == LEFT && gg_is_sorted(top) && top->filled > 1 && are_years(top) &&
         !are_years(&table->next)))
        return only(BOTH);
    if (found.first == LEFT)
        return may_be_names(table) ? (readings){LEFT, BOTH} : found;
    if (top->kinds[GG_ENTRY_GAP] == top->filled && top->kinds[GG_ENTRY_EMPTY] == 0)
        return read_under_header(table); /* the likes of NA are names among names */
    if (side->kinds[GG_ENTRY_GAP] == side->filled)
        return (readings){LEFT, TOP};
    if (strchr("0123456789+-.", *table->corner_text.begin) ||
        gg_has_only(table->corner_text, "0123456789.OoIl"))
        return unless_mistyped(BOTH);
    bool is_pivot = gg_is_sorted(top) && gg_is_sorted(side) && top->filled > 1 && side->filled > 1;
    return is_pivot ? only(BOTH) : (readings){BOTH, TOP};
}

/* The first row is all values. `row` is the whole of it, and `column` the whole first column. */
static readings read_under_numbers(const evidence *table, const gg_tally *row,
                                   const gg_tally *column)
{
    readings found = read_side(table, 0);
    bool has_fractions = table->body.fractions + table->side.fractions > 0;
    bool has_only_fractions = has_fractions && table->body.fractions == gg_numbers_in(&table->body);
    bool are_footnotes =
        *table->corner_text.begin == '(' && row->first == -1 && row->last == -row->filled;
    if (found.first == 0 &&
        ((gg_counts_up(row) && row->first == 0 && has_fractions) || are_footnotes ||
         (gg_is_sorted(row) && row->filled > 1 && are_years(row) && !are_years(&table->next))))
        found.other = TOP;
    else if (found.first == 0 && gg_counts_up(column) && column->first == 0 &&
             column->filled >= 3 && has_only_fractions)
        found.other = LEFT;
    return found;
}

static readings read_mixed_row(const evidence *table)
{
    readings found = read_under_header(table);
    int words = words_in(&table->top, &table->body) +
                (found.first == TOP && table->corner.kinds[GG_ENTRY_WORD]);
    int numbers = gg_numbers_in(&table->top) + table->corner.kinds[GG_ENTRY_NUMBER];
    bool is_sure = table->corner.filled == 0 || (words > numbers && table->top.fractions == 0) ||
                   (are_years(&table->top) && !are_years(&table->next));
    return is_sure || found.other != GG_UNSET ? found : unless_mistyped(found.first);
}

/* A header with no corner starts one field later than it seems to. */
static int shift_of(const gg_table_reader *reader, const gg_table_layout *layout)
{
    return reader->count > 1 && reader->rows->fields == layout->right - 1 &&
           reader->rows[1].fields >= layout->right;
}

static evidence gather(const gg_table_reader *reader, const gg_table_layout *layout)
{
    const gg_table_row *top = &reader->rows[layout->body - 1];
    size_t count = reader->count - layout->body;
    int left = layout->left;
    int shift = shift_of(reader, layout);
    evidence table = {.corner =
                          gg_tally_block(reader->rows, shift ? 0 : layout->body, left, left + 1),
                      .top = gg_tally_block(top, 1, left + 1 - shift, layout->right - shift),
                      .side = gg_tally_block(top + 1, count, left, left + 1),
                      .body = gg_tally_block(top + 1, count < SAMPLED ? count : SAMPLED, left + 1,
                                             left + 1 + SAMPLED),
                      .next = gg_tally_block(top + 1, count > 0, left + 1, layout->right),
                      .corner_text = shift ? gg_piece_from("") : gg_field_at(top, left),
                      .lacks_corner = shift,
                      .has_margin = left > 0};
    /* A row that columns are aligned with may as well be the first row of values. */
    table.is_header_known =
        layout->body > 1 ||
        (reader->known_header && (reader->separator != GG_ALIGNED || table.corner.filled == 0));
    if (table.top.kinds[GG_ENTRY_WORD] > 0 && table.corner.filled > 0 &&
        table.side.kinds[GG_ENTRY_WORD] == 0 && !strstr(table.corner_text.begin, " \\ "))
        table.corner_text.end = table.corner_text.begin; /* a backslash may be part of a name */
    if (table.corner.kinds[GG_ENTRY_BOOLEAN] > 0 && table.side.kinds[GG_ENTRY_BOOLEAN] == 0 &&
        gg_numbers_in(&table.side) > 0 && gg_numbers_in(&table.body) > 0) {
        table.corner.kinds[GG_ENTRY_BOOLEAN] = 0; /* as in a table of true against predicted */
        table.corner.kinds[GG_ENTRY_WORD] = 1;
    }
    return table;
}

static readings read_one_column(const evidence *table)
{
    if (table->is_header_known || words_in(&table->corner, &table->side) > 0 ||
        stands_apart(&table->corner, &table->side))
        return only(TOP);
    bool is_numbered = gg_piece_length(table->corner_text) == 1 &&
                       *table->corner_text.begin == '0' && table->side.filled > 1 &&
                       table->side.fractions == gg_numbers_in(&table->side);
    return (readings){0, is_numbered ? TOP : GG_UNSET};
}

static readings find_readings(const gg_table_reader *reader, const gg_table_layout *layout)
{
    if (reader->separator == GG_NO_SEPARATOR || reader->index_name.begin)
        return only(reader->index_name.begin ? BOTH : 0);
    evidence table = gather(reader, layout);
    gg_tally row = gg_tally_row(reader->rows);
    if (layout->name_field != GG_UNSET)
        return only(table.is_header_known || row.kinds[GG_ENTRY_WORD] > 1 ||
                            (reader->count > 1 && are_years(&row) && !are_years(&table.side))
                        ? BOTH
                        : LEFT);
    if (layout->right - layout->left == 1)
        return read_one_column(&table);
    if (reader->count == 1)
        return only(words_in(&table.corner, &table.top) > 0 ||
                            stands_apart(&table.corner, &table.top)
                        ? LEFT
                        : 0);
    int words = words_in(&table.top, &table.body);
    int numbers = gg_numbers_in(&table.top) + table.corner.kinds[GG_ENTRY_NUMBER];
    if (table.is_header_known || (words > 0 && numbers == 0) ||
        (stands_apart(&table.top, &table.body) &&
         table.corner.kinds[GG_ENTRY_NUMBER] <= table.corner.quoted))
        return read_under_header(&table);
    /* One word after a number is more likely a mistake than a name, and is refused as a value. */
    if (words > 0 && (words >= numbers || gg_numbers_in(&table.corner) == 0 || reader->known_header))
        return read_mixed_row(&table);
    if (table.corner.filled == 0)
        return read_under_empty_corner(&table, reader->options.rule);
    if (table.corner.kinds[GG_ENTRY_WORD] > 0)
        return read_under_named_corner(&table);
    gg_tally column = gg_tally_block(
        reader->rows, reader->count < GG_SAMPLED_ROWS ? reader->count : GG_SAMPLED_ROWS,
        layout->left, layout->left + 1);
    return read_under_numbers(&table, &row, &column);
}

static bool is_word(gg_piece field)
{
    return gg_read_entry(field, 0).kind == GG_ENTRY_WORD;
}

/* The first word that stands among numbers: in the first row if that is mixed, and otherwise in the
 * first column. */
static gg_piece find_odd_word(const gg_table_reader *reader, const gg_table_layout *layout,
                              int headers)
{
    gg_tally top = gg_tally_row(reader->rows);
    bool is_top_mixed = (headers & TOP) && gg_numbers_in(&top) > 0;
    for (int x = layout->left + (top.kinds[GG_ENTRY_WORD] > 1); is_top_mixed && x < layout->right;
         x++)
        if (is_word(gg_field_at(reader->rows, x)))
            return gg_field_at(reader->rows, x);
    size_t y = (headers & TOP) != 0;
    while (y + 1 < reader->count && !is_word(gg_field_at(&reader->rows[y], layout->left)))
        y++;
    return gg_field_at(&reader->rows[y], layout->left);
}

static gg_status choose(gg_table_reader *reader, const gg_table_layout *layout, readings found)
{
    static const char *const conditions[] = {"there are no names", "only the first row is names",
                                             "only the first column is names",
                                             "the first row and column are names"};
    const char *at = gg_field_at(reader->rows, layout->left).begin;
    bool is_ragged = reader->rows[reader->count - 1].fields < layout->right; /* which is refused */
    if (found.other == GG_UNSET || is_ragged ||
        (reader->separator == GG_IN_BRACKETS && found.first == 0))
        return GG_OK;
    if (found.other != found.first)
        return gg_ask_which(
            reader, at,
            "this table has two readings; give --headers %s if %s, or --headers %s if %s",
            gg_header_names[found.first], conditions[found.first], gg_header_names[found.other],
            conditions[found.other]);
    gg_piece word = find_odd_word(reader, layout, found.first);
    return gg_ask_which(reader, word.begin, "'%.*s' is %s; mend it, or give --headers %s if %s",
                        gg_min(gg_piece_length(word), 40), word.begin,
                        is_word(word) ? "not a number" : "unlike the other numbers",
                        gg_header_names[found.first], conditions[found.first]);
}

/* Finds the only column of words, if that is not the first. Row numbers with no name, as pandas
 * and R print before it, are left out. */
static void find_name_field(const gg_table_reader *reader, gg_table_layout *layout)
{
    size_t count = reader->count > SAMPLED ? SAMPLED : reader->count - 1;
    const gg_table_row *last = &reader->rows[reader->count - 1];
    int field = 0;
    if (count == 0 || reader->separator >= GG_NO_SEPARATOR + (reader->separator == GG_PIPES) * 3 ||
        gg_tally_row(last).kinds[GG_ENTRY_WORD] != 1)
        return;
    for (gg_field_cursor cursor = gg_cursor_at(last, 0);
         gg_next_field(&cursor) && gg_read_entry(cursor.field, 0).kind != GG_ENTRY_WORD;)
        field++;
    gg_tally column = gg_tally_block(reader->rows + 1, reader->count - 1, field, field + 1);
    gg_tally first =
        gg_tally_block(reader->rows + 1, reader->count - 1, layout->left, layout->left + 1);
    gg_tally top = gg_tally_block(reader->rows, 1, field, field + 1);
    if (field == layout->left || gg_numbers_in(&column) + gg_numbers_in(&top) > 0 ||
        first.kinds[GG_ENTRY_WORD] > 0 ||
        2 * column.kinds[GG_ENTRY_WORD] <= (int)reader->count - 1 ||
        (count == 1 && layout->right - layout->left < 3))
        return;
    layout->name_field = field;
    layout->left += gg_counts_up(&first) && first.first <= 1 &&
                    (shift_of(reader, layout) || reader->rows->first > layout->left);
}

/* A header may take several rows, as with a row of units, but none of the later ones has numbers.
 */
static gg_status find_body(gg_table_reader *reader, gg_table_layout *layout)
{
    int first_value = layout->left + (layout->right > layout->left + 1);
    for (layout->body = 1; layout->body + 1 < reader->count;) {
        const gg_table_row *row = &reader->rows[layout->body];
        gg_tally values = gg_tally_block(row, 1, first_value, INT32_MAX);
        gg_tally all = gg_tally_row(row);
        if (reader->known_header
                ? row->text.begin > reader->known_header
                : values.kinds[GG_ENTRY_WORD] <= (layout->name_field != GG_UNSET) ||
                      gg_numbers_in(&values) > 0 || gg_tally_row(row - 1).kinds[GG_ENTRY_WORD] == 0)
            break;
        if (reader->known_header || gg_numbers_in(&all) == 0) {
            layout->body++;
            continue;
        }
        gg_piece word = gg_field_at(row, first_value);
        GG_TRY(gg_ask_which(reader, word.begin, "'%.*s' is not a number; write '-' for no value",
                            gg_min(gg_piece_length(word), 40), word.begin));
        gg_drop_rows(reader, layout->body, 1);
    }
    return GG_OK;
}

static bool repeats_a_name(const gg_table_row *row, int field)
{
    gg_piece first = gg_field_at(row, field);
    gg_piece second = gg_field_at(row, field + 1);
    return first.begin < first.end && gg_piece_length(first) == gg_piece_length(second) &&
           memcmp(first.begin, second.begin, (size_t)gg_piece_length(first)) == 0;
}

/* Looks more closely at a header with an empty corner. pandas writes names of several levels as
 * several rows, and then gives the name of the row names a line of its own. */
static gg_status check_header(gg_table_reader *reader, gg_table_layout *layout)
{
    enum { MOST_LEVELS = 4 };
    const gg_table_row *top = reader->rows;
    int left = layout->left;
    if (top->first == left || top->fields < layout->right)
        return GG_OK;
    if (top->first > left + 1 && layout->body == 1)
        return gg_ask_which(reader, gg_field_at(top, left + 1).begin,
                            "this column has no name; give --headers both if it holds values, or "
                            "remove it if it holds more row names");
    bool repeats = repeats_a_name(top, left + 1);
    for (size_t y = 2;
         y <= MOST_LEVELS && y + 1 < reader->count && reader->options.rule != GG_TAKE_PICTURED;
         y++) {
        gg_tally names = gg_tally_block(top + y + 1, reader->count - y - 1, left, left + 1);
        if (top[y].past == left + 1 && is_word(gg_field_at(top + y, left)) &&
            (repeats || layout->body == y || names.kinds[GG_ENTRY_WORD] == 0)) {
            layout->body = y + 1;
            return GG_OK;
        }
    }
    if (!repeats || layout->body > 1 || reader->count < 3)
        return GG_OK;
    return gg_ask_which(reader, top[1].text.begin,
                        "this may be a second row of names; give --headers both if it holds "
                        "values, or save the table with one name for each column");
}

/* Spreadsheets leave empty rows around a table and within it, and those are left out. But programs
 * write a row with no values in the same way, unless it has a name. */
static gg_status check_empty_rows(gg_table_reader *reader, const gg_table_layout *layout)
{
    const gg_table_row *top = reader->rows;
    if (layout->name_field != GG_UNSET || reader->has_empty_outer_row || layout->left > 0)
        return GG_OK;
    for (size_t i = 1; i < reader->count; i++)
        if (top[i].follows_empty)
            return gg_ask_which(reader, top[i].text.begin - 1,
                                "this row is empty; remove it, or write '-' in a field of it to "
                                "keep it as a row with no values");
    if (layout->body == 0 && reader->count > 1 && top->past == 1 && layout->right > 2 &&
        reader->separator < GG_SPACES && reader->options.form.headers == GG_UNSET)
        return gg_ask_which(reader, top->text.begin,
                            "this line has two readings; give --headers none if it is a row of "
                            "values, or remove it if it is a title");
    return GG_OK;
}

gg_status gg_lay_out_table(gg_table_reader *reader, gg_table_layout *layout)
{
    int given = reader->options.form.headers;
    *layout = (gg_table_layout){.left = INT32_MAX, .name_field = GG_UNSET};
    for (const gg_table_row *row = reader->rows; row < reader->rows + reader->count; row++) {
        layout->left = gg_min(layout->left, row->first);
        layout->right = gg_max(layout->right, row->past);
    }
    if (given == GG_UNSET || (given & LEFT))
        find_name_field(reader, layout);
    layout->body = 1;
    if (given == GG_UNSET || (given & TOP))
        GG_TRY(find_body(reader, layout));
    readings found = find_readings(reader, layout);
    int headers = given == GG_UNSET ? found.first : given;
    if (given == GG_UNSET)
        GG_TRY(choose(reader, layout, found));
    if (given == GG_UNSET && headers == BOTH && layout->name_field == GG_UNSET &&
        found.other == GG_UNSET)
        GG_TRY(check_header(reader, layout));
    /* If an option says that there are names where the text has only blanks, they are blank. */
    int blank = headers & ~found.first;
    layout->has_blank_header =
        (blank & TOP) && reader->rows->follows_empty &&
        memchr(reader->rest.begin, '\n', (size_t)gg_piece_length(reader->rest)) >=
            (const void *)(reader->rows->text.begin - 1);
    layout->left -= (blank & LEFT) && layout->left > 0;
    if (!(headers & TOP) || reader->count == 1 || layout->has_blank_header)
        layout->body = 0;
    if ((headers & LEFT) && layout->name_field == GG_UNSET && layout->right > layout->left + 1)
        layout->name_field = layout->left;
    return check_empty_rows(reader, layout);
}
