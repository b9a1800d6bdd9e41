/* Weighs whether a table's first row and first column are names. */
#include "grid/table/tally.h"

enum { TOP = GG_HEADER_ON_TOP, LEFT = GG_HEADER_AT_LEFT, BOTH = GG_BOTH_HEADERS, SAMPLED = 32 };

/* The regions of a table whose first row and column may be names. */
typedef struct evidence {
    gg_tally corner, top, side, body;
    gg_tally next;   /* the row under `top` */
    gg_tally beside; /* the column right of `side` */
    gg_slice corner_text;
    bool lacks_corner; /* the first row is a field short */
    bool has_margin;   /* an empty column lies left of all this */
} evidence;

static gg_header_guess only(int headers)
{
    return (gg_header_guess){headers, GG_UNSET};
}

static gg_header_guess unless_mistyped(int headers)
{
    return (gg_header_guess){headers, headers};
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

static bool is_name(const gg_tally *field, const gg_tally *values)
{
    return words_in(field, values) > 0 || stands_apart(field, values);
}

/* As the corner "True \ Predicted" does. Beside words, a backslash is only part of a name. */
static bool names_both_axes(const evidence *table)
{
    return gg_has_byte(table->corner_text, '\\') && table->top.kinds[GG_ENTRY_WORD] == 0;
}

static bool are_years(const gg_tally *line)
{
    return line->fractions == 0 && line->least >= 1800 && line->most <= 2200;
}

/* Whether a line reaches further from the values than they do from each other. */
static bool lies_apart(const gg_tally *line, const gg_tally *body)
{
    double spread = body->most - body->least;
    return gg_numbers_in(body) > 0 &&
           (line->least < body->least - spread || line->most > body->most + spread);
}

/* Whether a first row of numbers may be names: it is in order, and unlike the rows under it. */
static bool may_be_names(const evidence *table)
{
    const gg_tally *top = &table->top;
    const gg_tally *next = &table->next;
    if (gg_is_sorted(top) && top->filled > 2 && lies_apart(top, &table->body))
        return true;
    if (!gg_is_sorted(top) || top->falls > 0 || top->filled < 2)
        return top->filled == 1 && are_years(top) && !are_years(next);
    if (top->fractions == 0 && table->body.fractions > 0 &&
        table->body.fractions == gg_numbers_in(&table->body))
        return true;
    if (top->filled == 2)
        return top->fractions == 0 &&
               ((top->first == 0 && top->last == 1 && table->body.most > 1) ||
                (top->first >= 10 && top->least > table->body.most));
    if (top->fractions > 0 && next->fractions > 0 && top->is_uneven &&
        top->longest >= next->longest - 1)
        return false;
    return !gg_is_sorted(next) || next->falls > 0 || (top->fractions > 0 && next->fractions == 0) ||
           (gg_counts_up(top) && !gg_counts_up(next)) || (!top->is_uneven && next->is_uneven);
}

/* Whether the first column is names, in a table whose corner is no help. */
static gg_header_guess read_side(const evidence *table, int headers)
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
        return (gg_header_guess){headers | LEFT, headers};
    bool is_mostly_words =
        words + table->corner.kinds[GG_ENTRY_WORD] * !headers > numbers && side->fractions == 0;
    return is_mostly_words ? only(headers | LEFT) : unless_mistyped(headers | LEFT);
}

/* The first row is names. Is the first column? */
static gg_header_guess read_under_header(const evidence *table)
{
    if (table->corner.filled == table->corner.kinds[GG_ENTRY_WALL] || names_both_axes(table))
        return only(BOTH);
    gg_header_guess found = read_side(table, TOP);
    const gg_tally *side = &table->side;
    bool is_axis =
        gg_is_sorted(side) && side->filled >= 4 && !side->is_uneven && table->beside.is_uneven;
    bool is_index = is_axis || (gg_counts_up(side) && side->filled >= 3);
    bool is_calendar = side->filled >= 2 && gg_numbers_in(side) == side->filled &&
                       gg_is_sorted(side) && are_years(side) && gg_numbers_in(&table->body) > 0 &&
                       !are_years(&table->body);
    if (found.first == TOP && (is_index || is_calendar) && side->kinds[GG_ENTRY_EMPTY] == 0 &&
        !table->has_margin)
        found.other = BOTH;
    return found;
}

static bool may_be_axis(const gg_tally *line)
{
    return line->kinds[GG_ENTRY_EMPTY] == 0 && gg_numbers_in(line) == line->filled &&
           line->kinds[GG_ENTRY_WALL] == 0 &&
           (line->fractions == 0 ? gg_is_sorted(line) || line->least >= 0
                                 : gg_is_sorted(line) && (line->filled > 2 || line->longest <= 3));
}

/* The corner is empty, and the rest of the first row has no words. */
static gg_header_guess read_under_empty_corner(const evidence *table, gg_ambiguity_rule rule)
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
    /* Release 1.2 read these as values, and its pictures are still read so. A stored figure must
     * say which it means, unless they are years. */
    bool is_sure = may_be_axis(top) && may_be_axis(side) &&
                   (rule == GG_REFUSE || (rule != GG_TAKE_PICTURED && are_years(top))) &&
                   ((top->filled > 1 && top->rises == top->filled - 1) ||
                    (side->filled > 1 && side->rises == side->filled - 1));
    return is_sure ? only(BOTH) : (gg_header_guess){0, BOTH};
}

/* The corner is a word, and the rest of the first row has none. */
static gg_header_guess read_under_named_corner(const evidence *table)
{
    const gg_tally *top = &table->top;
    const gg_tally *side = &table->side;
    gg_header_guess found = read_side(table, 0);
    if (names_both_axes(table) || (found.first == LEFT && gg_is_sorted(top) && top->filled > 1 &&
                                   are_years(top) && !are_years(&table->next)))
        return only(BOTH);
    if (found.first == LEFT)
        return may_be_names(table) ? (gg_header_guess){LEFT, BOTH} : found;
    if (top->kinds[GG_ENTRY_GAP] == top->filled && top->kinds[GG_ENTRY_EMPTY] == 0)
        return read_under_header(table); /* the likes of NA are names among names */
    if (side->kinds[GG_ENTRY_GAP] == side->filled)
        return (gg_header_guess){LEFT, TOP};
    if (strchr("0123456789+-.", *table->corner_text.begin) ||
        gg_has_only(table->corner_text, "0123456789.OoIl"))
        return unless_mistyped(BOTH);
    bool is_pivot = gg_is_sorted(top) && gg_is_sorted(side) && top->filled > 1 && side->filled > 1;
    return is_pivot ? only(BOTH) : (gg_header_guess){BOTH, TOP};
}

/* The first row is all values, but may be a program's names for the columns: 0, 1 and so on over
 * fractions, (1), (2) and so on, or years. */
static gg_header_guess read_under_numbers(const evidence *table, const gg_tally *row)
{
    gg_header_guess found =
        row->filled > 1 || table->body.filled > 0 ? read_side(table, 0) : only(0);
    bool has_fractions = table->body.fractions + table->side.fractions > (row->filled == 1);
    if (found.first == 0 &&
        ((gg_counts_up(row) && row->first == 0 && has_fractions &&
          (row->filled > 1 || table->side.fractions == table->side.filled)) ||
         (*table->corner_text.begin == '(' && row->first == -1 && row->last == -row->filled) ||
         (gg_is_sorted(row) && row->filled > 1 && are_years(row) && !are_years(&table->next))))
        found.other = TOP;
    return found;
}

static gg_header_guess read_mixed_row(const evidence *table)
{
    gg_header_guess found = read_under_header(table);
    int words = words_in(&table->top, &table->body) +
                (found.first == TOP && table->corner.kinds[GG_ENTRY_WORD]);
    int numbers = gg_numbers_in(&table->top) + table->corner.kinds[GG_ENTRY_NUMBER];
    bool is_sure = table->corner.filled == 0 || (words > numbers && table->top.fractions == 0) ||
                   (are_years(&table->top) && !are_years(&table->next));
    return is_sure || found.other != GG_UNSET ? found : unless_mistyped(found.first);
}

static evidence gather(const gg_table_reader *reader, const gg_table_layout *layout)
{
    const gg_table_row *top = &reader->rows[layout->body - 1];
    size_t count = reader->count - layout->body;
    int left = layout->left;
    int shift = gg_lacks_corner(reader, layout);
    evidence table = {
        .corner = gg_tally_block(reader->rows, shift ? 0 : layout->body, left, left + 1),
        .top = gg_tally_block(top, 1, left + 1 - shift, layout->right - shift),
        .side = gg_tally_block(top + 1, count, left, left + 1),
        .body = gg_tally_block(top + 1, count < SAMPLED ? count : SAMPLED, left + 1,
                               left + 1 + SAMPLED),
        .next = gg_tally_block(top + 1, count > 0, left + 1, layout->right),
        .beside = gg_tally_block(top + 1, count < SAMPLED ? count : SAMPLED, left + 1, left + 2),
        .corner_text = shift ? gg_slice_from("") : gg_field_at(top, left),
        .lacks_corner = shift,
        .has_margin = left > 0};
    if (table.corner.kinds[GG_ENTRY_BOOLEAN] > 0 && table.side.kinds[GG_ENTRY_BOOLEAN] == 0 &&
        gg_numbers_in(&table.side) > 0 && gg_numbers_in(&table.body) > 0) {
        table.corner.kinds[GG_ENTRY_BOOLEAN] = 0; /* as in a table of true against predicted */
        table.corner.kinds[GG_ENTRY_WORD] = 1;
    }
    return table;
}

gg_header_guess gg_guess_headers(const gg_table_reader *reader, const gg_table_layout *layout)
{
    if (reader->separator == GG_NO_SEPARATOR || reader->index_name.begin)
        return only(reader->index_name.begin ? BOTH : 0);
    evidence table = gather(reader, layout);
    gg_tally row = gg_tally_row(reader->rows);
    /* A row that columns are aligned with may as well be the first row of values. */
    bool is_known =
        layout->body > 1 ||
        (reader->known_header && (reader->separator != GG_ALIGNED || table.corner.filled == 0));
    if (layout->name_field != GG_UNSET) {
        is_known |= row.kinds[GG_ENTRY_WORD] > 1 || (are_years(&row) && !are_years(&table.side));
        return only(is_known ? BOTH : LEFT);
    }
    if (layout->right - layout->left == 1)
        return is_known || is_name(&table.corner, &table.side) ? only(TOP)
                                                               : read_under_numbers(&table, &row);
    if (reader->count == 1)
        return only(is_name(&table.corner, &table.top) ? LEFT : 0);
    int words = words_in(&table.top, &table.body);
    int numbers = gg_numbers_in(&table.top) + table.corner.kinds[GG_ENTRY_NUMBER];
    if (is_known || (words > 0 && numbers == 0) ||
        (stands_apart(&table.top, &table.body) &&
         table.corner.kinds[GG_ENTRY_NUMBER] <= table.corner.quoted))
        return read_under_header(&table);
    /* One word after a number is more likely a mistake than a name, and is refused as a value. */
    if (words > 0 &&
        (words >= numbers || gg_numbers_in(&table.corner) == 0 || reader->known_header))
        return read_mixed_row(&table);
    if (table.corner.filled == 0)
        return read_under_empty_corner(&table, reader->options.rule);
    return table.corner.kinds[GG_ENTRY_WORD] > 0 ? read_under_named_corner(&table)
                                                 : read_under_numbers(&table, &row);
}
