/* Decides, once and from the whole table, whether its first row and its first column are names. */
#include "grid/table/titles.h"

#include <string.h>

enum { BOTH = GG_HEADER_ON_TOP | GG_HEADER_AT_LEFT, SAMPLED_SIDE = 32 };

/* The four regions of a table whose first row and column may be names. */
typedef struct evidence {
    gg_tally corner, top, side, body;
    bool has_backslash; /* the corner names both axes, as "True \ Predicted" does */
    bool is_header_known;
} evidence;

typedef struct reading {
    int headers;
    int other;     /* another reading that is as likely to be meant, or GG_UNSET */
    bool is_mixed; /* names and numbers share a row or column, so a value may be mistyped */
} reading;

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
    bool has_no_plain_number = body->first == 0 && body->last == 0; /* 0 needs no '%' */
    bool has_marks = line->fractions > 0; /* a decimal comma needs quotes too */
    return line->filled > 0 && gg_numbers_in(body) > 0 &&
           ((line->quoted == line->filled && body->quoted == 0 &&
             (!has_marks || body->fractions > 0)) ||
            (percents > 0 && has_no_plain_number && line->kinds[GG_ENTRY_PERCENT] == 0 &&
             line->kinds[GG_ENTRY_NUMBER] > 0 && (line->first != 0 || line->last != 0)) ||
            (percents == 0 && line->kinds[GG_ENTRY_PERCENT] == line->filled));
}

static bool are_years(const gg_tally *line)
{
    return gg_is_sorted(line) && line->fractions == 0 && line->first >= 1800 &&
           line->first <= 2200 && line->last >= 1800 && line->last <= 2200;
}

/* Whether numbers that could be values look more like names. `is_beside_names` says that the table
 * has names on its other side. */
static bool may_be_names(const gg_tally *line, const gg_tally *body, bool is_beside_names)
{
    bool has_only_fractions = body->fractions >= 3 && body->fractions == gg_numbers_in(body);
    if (line->filled > 0 && line->kinds[GG_ENTRY_GAP] == line->filled &&
        line->kinds[GG_ENTRY_EMPTY] == 0)
        return is_beside_names;
    if (are_years(line) && !are_years(body))
        return is_beside_names || line->filled > 1;
    if (!is_beside_names)
        return gg_counts_from(line, 0) && line->filled > 1 &&
               (has_only_fractions || (line->filled > 3 && !gg_is_sorted(body)));
    return line->filled > 1 && ((gg_is_series(line) && (line->filled > 2 || line->first >= 10 ||
                                                        gg_counts_from(line, 0))) ||
                                (gg_is_sorted(line) && line->fractions == 0 && has_only_fractions));
}

static bool has_row_names(const evidence *table)
{
    int words = words_in(&table->side, &table->body);
    return (words > 0 && words + table->side.kinds[GG_ENTRY_GAP] >=
                             gg_numbers_in(&table->side) + table->corner.kinds[GG_ENTRY_NUMBER]) ||
           (stands_apart(&table->side, &table->body) &&
            table->corner.kinds[GG_ENTRY_NUMBER] <= table->corner.quoted);
}

/* The first row is names. Is the first column? */
static reading read_under_header(const evidence *table)
{
    const gg_tally *side = &table->side;
    bool is_mixed = (gg_numbers_in(side) > 0 && side->kinds[GG_ENTRY_WORD] > 0) ||
                    side->kinds[GG_ENTRY_PERCENT] > 0;
    if (table->corner.filled == table->corner.kinds[GG_ENTRY_WALL] || table->has_backslash)
        return (reading){BOTH, .other = GG_UNSET};
    if (has_row_names(table))
        return (reading){
            BOTH,
            is_mixed || side->kinds[GG_ENTRY_BOOLEAN] == side->filled ? GG_HEADER_ON_TOP : GG_UNSET,
            is_mixed};
    return (reading){GG_HEADER_ON_TOP,
                     .other = may_be_names(side, &table->body, true) ? BOTH : GG_UNSET};
}

static reading read_beside_names(const evidence *table)
{
    const gg_tally *top = &table->top;
    const gg_tally *side = &table->side;
    if (table->has_backslash || (are_years(top) && top->filled > 1 && !are_years(&table->body) &&
                                 (table->body.last < 1800 || table->body.last > 2200)))
        return (reading){BOTH, .other = table->has_backslash ? GG_UNSET : GG_HEADER_AT_LEFT};
    bool is_mixed =
        (side->quoted < side->filled && gg_numbers_in(side) + gg_numbers_in(&table->corner) > 0) ||
        side->kinds[GG_ENTRY_BOOLEAN] == side->filled;
    return (reading){GG_HEADER_AT_LEFT,
                     may_be_names(top, &table->body, true) ? BOTH
                     : is_mixed                            ? 0
                                                           : GG_UNSET,
                     is_mixed};
}

/* The first row has no words after its corner. */
static reading read_under_numbers(const evidence *table)
{
    const gg_tally *top = &table->top;
    const gg_tally *side = &table->side;
    bool has_names = has_row_names(table);
    if (table->corner.filled == 0 && top->kinds[GG_ENTRY_EMPTY] == 0) {
        bool is_index = gg_counts_from(side, 0);
        if (has_names || (gg_counts_from(top, 0) && (top->filled > 1 || is_index)))
            return (reading){BOTH, .other = has_names || gg_is_sorted(side) ? GG_UNSET : 0};
        return (reading){0, .other = top->kinds[GG_ENTRY_WALL] == 0 ? BOTH : GG_UNSET};
    }
    if (has_names)
        return read_beside_names(table);
    if (table->corner.kinds[GG_ENTRY_WORD] > 0 && top->kinds[GG_ENTRY_GAP] == top->filled &&
        top->kinds[GG_ENTRY_EMPTY] == 0)
        return read_under_header(table); /* the likes of NA are names among names */
    if (table->corner.kinds[GG_ENTRY_WORD] > 0 && side->kinds[GG_ENTRY_GAP] == side->filled)
        return (reading){GG_HEADER_AT_LEFT, .other = GG_HEADER_ON_TOP};
    if (table->corner.kinds[GG_ENTRY_WORD] > 0) /* a pivot table, whose names are sorted */
        return (reading){BOTH,
                         table->has_backslash || (gg_is_sorted(top) && gg_is_sorted(side) &&
                                                  side->filled > 1 && top->filled > 1)
                             ? GG_UNSET
                             : GG_HEADER_ON_TOP,
                         true};
    return (reading){0, .other = GG_UNSET};
}

static reading read_layout(const evidence *table, const gg_tally *row, const gg_tally *column)
{
    int words = words_in(&table->top, &table->body);
    int numbers = gg_numbers_in(&table->top) + table->corner.kinds[GG_ENTRY_NUMBER];
    if (table->is_header_known || (words > 0 && numbers == 0) ||
        (stands_apart(&table->top, &table->body) &&
         table->corner.kinds[GG_ENTRY_NUMBER] <= table->corner.quoted))
        return read_under_header(table);
    /* One word among numbers may be a typing mistake, which is better refused than lost in a name.
     */
    if (words > 0 && (words >= numbers || gg_numbers_in(&table->corner) == 0)) {
        reading found = read_under_header(table);
        found.other = found.other == GG_UNSET && table->corner.filled > 0
                          ? found.headers & GG_HEADER_AT_LEFT
                          : found.other;
        found.is_mixed = table->corner.filled > 0;
        return found;
    }
    reading found = read_under_numbers(table);
    if (found.headers == 0 && found.other == GG_UNSET)
        found.other = may_be_names(row, &table->body, false)      ? GG_HEADER_ON_TOP
                      : may_be_names(column, &table->body, false) ? GG_HEADER_AT_LEFT
                                                                  : GG_UNSET;
    return found;
}

/* A header with no corner starts one field later than it seems to. */
static int shift_of(const gg_table_rows *rows, const gg_table_layout *layout)
{
    return rows->count > 1 && rows->items->fields == layout->right - 1 &&
           rows->items[1].fields >= layout->right;
}

static reading guess(const gg_table_rows *rows, const gg_table_layout *layout, size_t body)
{
    const gg_table_row *top = &rows->items[body - 1];
    size_t count = rows->count - body;
    int left = layout->left;
    int shift = shift_of(rows, layout);
    evidence table = {gg_tally_block(rows->items, shift ? 0 : body, left, left + 1),
                      gg_tally_block(top, 1, left + 1 - shift, layout->right - shift),
                      gg_tally_block(top + 1, count, left, left + 1),
                      gg_tally_block(top + 1, count < SAMPLED_SIDE ? count : SAMPLED_SIDE, left + 1,
                                     left + 1 + SAMPLED_SIDE),
                      .is_header_known = rows->known_header || body > 1};
    if (table.corner.kinds[GG_ENTRY_BOOLEAN] > 0 && table.side.kinds[GG_ENTRY_BOOLEAN] == 0 &&
        gg_numbers_in(&table.side) > 0 && gg_numbers_in(&table.body) > 0) {
        table.corner.kinds[GG_ENTRY_BOOLEAN] = 0; /* as in a table of true against predicted */
        table.corner.kinds[GG_ENTRY_WORD] = 1;
    }
    gg_field_cursor corner = gg_cursor_at(top, left);
    table.has_backslash = !shift && gg_next_field(&corner) &&
                          table.corner.kinds[GG_ENTRY_WORD] > 0 &&
                          memchr(corner.field.begin, '\\', (size_t)gg_piece_length(corner.field)) &&
                          !gg_tally_block(top, 1, left + 1, layout->right).kinds[GG_ENTRY_WORD];
    if (layout->right - left == 1) { /* one column has no row names */
        bool is_name = table.is_header_known || words_in(&table.corner, &table.side) > 0 ||
                       stands_apart(&table.corner, &table.side);
        return (reading){is_name ? GG_HEADER_ON_TOP : 0, .other = GG_UNSET};
    }
    if (count == 0) {
        bool is_name =
            words_in(&table.corner, &table.top) > 0 || stands_apart(&table.corner, &table.top);
        return (reading){is_name ? GG_HEADER_AT_LEFT : 0, .other = GG_UNSET};
    }
    gg_tally row = gg_tally_block(top, 1, left, layout->right);
    gg_tally column =
        gg_tally_block(top, count < GG_SAMPLED_ROWS ? count + 1 : GG_SAMPLED_ROWS, left, left + 1);
    return read_layout(&table, &row, &column);
}

/* A header may take several rows, as with a row of units. */
static size_t count_header_rows(const gg_table_rows *rows, int left)
{
    size_t count = 1;
    for (; count + 1 < rows->count; count++) {
        const gg_table_row *row = &rows->items[count];
        gg_tally own = gg_tally_block(row, 1, left + (rows->items->past > left + 1), INT32_MAX);
        bool is_above_rule = rows->known_header && row->text.begin <= rows->known_header;
        if (!is_above_rule &&
            (rows->known_header || own.kinds[GG_ENTRY_WORD] == 0 || gg_numbers_in(&own) > 0 ||
             gg_tally_row(row - 1).kinds[GG_ENTRY_WORD] == 0))
            break;
    }
    return count;
}

static void add_doubt(gg_table_rows *rows, reading found)
{
    static const char *const taken[] = {
        "every row and column was read as values", "the first row was read as names",
        "the first column was read as names", "the first row and column were read as names"};
    static const char *const supposed[] = {"there are no names", "only the first row is names",
                                           "only the first column is names",
                                           "the first row and column are names"};
    gg_add_doubt(rows, (gg_doubt){rows->items->text.begin,
                                  taken[found.headers],
                                  supposed[found.other],
                                  {GG_UNSET, found.other},
                                  found.is_mixed});
}

/* Empty rows and columns with no name are dropped, since spreadsheets write them around a table. In
 * a table with no names, they could as well be gaps. */
static void report_empty(const gg_table_rows *rows, const gg_table_layout *layout)
{
    const gg_table_row *last = &rows->items[rows->count - 1];
    bool has_header = layout->body > 0;
    if (rows->empty_row && !layout->has_row_names &&
        (!has_header || rows->empty_row > rows->items->text.begin))
        gg_warn(rows->report, GG_AT(gg_place_of_byte(rows->text, rows->empty_row)),
                "rows with no value were left out; to keep one, write '-' in a field of it");
    if (!has_header && rows->separator != GG_NO_SEPARATOR &&
        (layout->left > layout->has_row_names || last->fields > layout->right))
        gg_warn(rows->report, GG_AT(gg_place_of_text(rows->text)),
                "empty columns at the side were left out; to keep one, write '-' in a field of it");
    if (layout->body == 1 && rows->items->first > layout->left &&
        rows->items->fields >= layout->right)
        gg_warn(rows->report, GG_AT(gg_place_of_byte(rows->text, rows->items->text.begin)),
                "a column with no name was read as values; if it holds more row names, remove it");
    for (size_t i = layout->body; i < rows->count && rows->separator == GG_PIPES; i++)
        if (layout->has_row_names && rows->items[i].past <= layout->left) {
            gg_warn(rows->report, GG_AT(gg_place_of_byte(rows->text, rows->items[i].text.begin)),
                    "this was read as a row with no values; if it continues the name above, put "
                    "that name on one line");
            break;
        }
}

void gg_lay_out_table(gg_table_rows *rows, int headers, gg_table_layout *layout)
{
    gg_skip_table_titles(rows, headers);
    *layout = (gg_table_layout){.left = INT32_MAX};
    /* pandas prints the name of its index on a line of its own, under the header. */
    if (rows->separator == GG_ALIGNED && rows->count > 2 &&
        rows->items[1].fields < rows->items->fields) {
        layout->corner = gg_trimmed(rows->items[1].text);
        rows->items[1] = rows->items[0];
        rows->items++;
        rows->count--;
    }
    for (const gg_table_row *row = rows->items; row < rows->items + rows->count; row++) {
        layout->left = gg_min(layout->left, row->first);
        layout->right = gg_max(layout->right, row->past);
    }
    size_t header_rows = count_header_rows(rows, layout->left);
    reading found = {headers, .other = GG_UNSET};
    if (headers == GG_UNSET)
        found = rows->separator == GG_NO_SEPARATOR ? (reading){0, .other = GG_UNSET}
                                                   : guess(rows, layout, header_rows);
    if (headers == GG_UNSET && rows->is_series && layout->right == layout->left + 2)
        found = (reading){GG_HEADER_AT_LEFT, .other = GG_UNSET};
    if (headers == GG_UNSET && layout->corner.begin)
        found = (reading){BOTH, .other = GG_UNSET};
    /* An array has no names that are numbers. */
    if (found.other != GG_UNSET && rows->separator != GG_IN_BRACKETS)
        add_doubt(rows, found);
    layout->body = (found.headers & GG_HEADER_ON_TOP) && rows->count > 1 ? header_rows : 0;
    layout->has_row_names = (found.headers & GG_HEADER_AT_LEFT) && layout->right > layout->left + 1;
    layout->left += layout->has_row_names;
    const gg_table_row *top = rows->items;
    if (headers == GG_UNSET && found.headers == 0 && rows->count > 1 &&
        top->past == layout->left + 1 && layout->right > top->past && rows->separator < GG_SPACES)
        gg_warn(rows->report, GG_AT(gg_place_of_byte(rows->text, top->text.begin)),
                "this row was read as values; if it is a title, skip it with --lines");
    report_empty(rows, layout);
}
