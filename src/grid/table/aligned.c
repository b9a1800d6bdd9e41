/* In an aligned table, each column's name and values end at the same character of their lines. Any
 * row names are what is left at the start of each line. */
#include "grid/table/reader.h"

/* A word of a line, and the characters that it lies between. To begin, zero it. */
typedef struct word {
    gg_slice text;
    int left, right;
} word;

static bool next_word(gg_slice line, word *found)
{
    const char *at = found->text.end ? found->text.end : line.begin;
    for (; at < line.end && *at == ' '; at++)
        found->right++;
    found->left = found->right;
    for (found->text.begin = at; at < line.end && *at != ' '; at++)
        found->right += (*at & 0xC0) != 0x80;
    found->text.end = at;
    return found->right > found->left;
}

static word last_word(gg_slice line)
{
    word last = {.left = 0};
    for (word at = last; next_word(line, &at);)
        last = at;
    return last;
}

static bool has_word(const gg_table_row *row)
{
    for (word at = {.left = 0}; next_word(row->text, &at);)
        if (!gg_holds_value(at.text))
            return true;
    return false;
}

enum { ENDS_HEADER_WORD = 1, ENDS_FIELD };

typedef struct alignment {
    const gg_table_row *header, *body, *end; /* a row before the body names the row names */
    int width;
    uint8_t *ends; /* what ends at each character, up to `width` */
    int names_end; /* where the longest row name ends, or 0 */
} alignment;

/* Finds where the columns and the row names end. Returns false if a row passes the header's end. */
static bool find_ends(alignment *table)
{
    for (word at = {.left = 0}; next_word(table->header->text, &at);)
        table->ends[at.right] = ENDS_HEADER_WORD;
    for (const gg_table_row *row = table->header + 1; row < table->end; row++) {
        for (word at = {.left = 0}; next_word(row->text, &at);) {
            if (at.right > table->width)
                return false;
            bool is_name = row < table->body || (at.left == 0 && table->body > table->header + 1);
            if (table->ends[at.right] && gg_holds_value(at.text) && !is_name)
                table->ends[at.right] = ENDS_FIELD;
            else
                table->names_end = gg_max(table->names_end, at.right);
        }
    }
    memset(table->ends, 0, (size_t)table->names_end);
    table->ends[table->names_end] = table->names_end > 0 ? ENDS_FIELD : 0;
    return table->names_end < table->width && table->ends[table->width] == ENDS_FIELD;
}

/* Whether a row keeps to the columns. A field may have several words, but one space parts them. */
static bool fits(const alignment *table, const gg_table_row *row)
{
    word before = {.left = 0};
    for (word at = before; next_word(row->text, &at); before = at) {
        bool is_same_field = before.right > 0;
        for (int x = before.right; x < at.right; x++) {
            if (table->ends[x] == ENDS_FIELD && x >= at.left)
                return false;
            is_same_field &= table->ends[x] != ENDS_FIELD;
        }
        if (is_same_field && at.left > before.right + 1)
            return false;
    }
    return true;
}

/* Whether what stands before the columns is names, and not values that happen not to line up. */
static bool has_true_names(const alignment *table)
{
    bool are_numbers = true;
    bool end_in_values = true;
    for (const gg_table_row *row = table->body; row < table->end; row++) {
        int words = 0;
        int values = 0;
        bool ends_in_value = false;
        for (word at = {.left = 0}; next_word(row->text, &at) && at.right <= table->names_end;
             words++)
            values += ends_in_value = gg_holds_value(at.text);
        are_numbers &= values == words && words > 1;
        end_in_values &= ends_in_value;
    }
    bool has_corner = (int)strspn(table->header->text.begin, " ") < table->names_end;
    /* With a corner, the header might be a row of values, or a title that lines up by chance. */
    return !are_numbers &&
           (!has_corner || table->body > table->header + 1 ||
            (!end_in_values && !gg_holds_value(last_word(table->header->text).text)));
}

/* A corner may be longer than every row name. Two spaces then follow it. */
static void make_room_for_corner(alignment *table)
{
    word at = {.left = 0};
    if (!next_word(table->header->text, &at) || at.left >= table->names_end)
        return;
    word next = at;
    while (next_word(table->header->text, &next) && next.left == at.right + 1 &&
           table->ends[next.right] != ENDS_FIELD)
        at = next;
    if (at.right > table->names_end && table->ends[at.right] != ENDS_FIELD) {
        table->ends[table->names_end] = 0;
        table->ends[table->names_end = at.right] = ENDS_FIELD;
    }
}

static bool is_aligned(alignment *table)
{
    const gg_table_row *header = table->header;
    word last = last_word(header[1].text);
    bool names_the_index = header + 2 < table->end && *header[1].text.begin != ' ' &&
                           last.right < table->width &&
                           (!gg_holds_value(last.text) || last.left == 0);
    table->body = header + 1 + names_the_index;
    while (table->end > table->body + 1 && !gg_holds_value(last_word(table->end[-1].text).text))
        table->end--; /* a footer */
    if (gg_starts_with(header->text, "# ") || header[1].follows_blank ||
        (!has_word(header) && header->fields >= table->body->fields &&
         *table->body->text.begin == ' ') ||
        !find_ends(table))
        return false;
    make_room_for_corner(table);
    for (const gg_table_row *row = header; row < table->end; row++)
        if (!fits(table, row))
            return false;
    return table->names_end == 0 ? has_word(header) : has_true_names(table);
}

/* Puts a tab at the end of each field, in the reader's own copy of the text. */
static void cut(const alignment *table, gg_table_row *row)
{
    int x = 0;
    for (char *at = (char *)row->text.begin; at < row->text.end && x < table->width; at++) {
        if (*at == ' ' && table->ends[x] == ENDS_FIELD)
            *at = '\t';
        x += (*at & 0xC0) != 0x80;
    }
}

static void cut_all(gg_table_reader *reader, const alignment *table)
{
    int fields = 0;
    for (int x = 0; x <= table->width; x++)
        fields += table->ends[x] == ENDS_FIELD;
    for (gg_table_row *row = reader->rows; row < reader->rows + reader->count; row++) {
        if (row != table->header && (row < table->body || row >= table->end))
            continue;
        cut(table, row);
        gg_realign_row(row, fields);
    }
    reader->separator = GG_ALIGNED;
    reader->known_header = table->header->text.begin;
    if (table->body > table->header + 1) {
        reader->index_name = table->header[1].text;
        gg_drop_rows(reader, (size_t)(table->header + 1 - reader->rows), 1);
    }
}

/* In rows that are padded to line up, a blank cell would move the later values to the left. Such
 * rows have as many words and the same length, but some pair of their values shares no column. */
static bool is_shifted(const gg_table_row *above, const gg_table_row *row)
{
    if (gg_slice_length(above->text) != gg_slice_length(row->text) || above->fields != row->fields)
        return false;
    for (word a = {.left = 0}, b = a; next_word(above->text, &a) && next_word(row->text, &b);) {
        const word *later = a.left > b.left ? &a : &b;
        if (gg_holds_value(a.text) && gg_holds_value(b.text) &&
            later->left > gg_min(a.right, b.right) && strncmp(later->text.begin - 2, "  ", 2) == 0)
            return true;
    }
    return false;
}

gg_status gg_cut_aligned_columns(gg_table_reader *reader)
{
    if (gg_has_byte(reader->rest, '\t') || reader->count < 2)
        return GG_OK;
    const gg_table_row *end = reader->rows + reader->count;
    for (const gg_table_row *row = reader->rows;
         row + 1 < end && row <= reader->rows + GG_MOST_TITLES; row++) {
        alignment table = {row, .end = end, .width = last_word(row->text).right};
        GG_TRY(GG_ALLOCATE(reader->scratch, table.ends, table.width + 1));
        /* R quotes its names when it does not align them. */
        if (*row->text.begin != '"' && is_aligned(&table)) {
            cut_all(reader, &table);
            return GG_OK;
        }
        if (!has_word(row))
            break;
    }
    for (const gg_table_row *row = reader->rows + 1;
         row < end && row < reader->rows + GG_SAMPLED_ROWS; row++)
        if (reader->options.form.separator == GG_UNSET && is_shifted(row - 1, row))
            return gg_refuse_ambiguous(
                reader, row->text.begin,
                "this row does not line up with the one above; give --separator "
                "space if no cell is blank, or write '-' in each blank cell");
    return GG_OK;
}
