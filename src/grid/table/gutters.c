/* A program that prints a table of words pads its columns to line up, and a cell may hold spaces.
 * So the cells are told apart by gutters: places at which every line has a space. */
#include "grid/table/reader.h"

/* A place is a position in the lines, counted in characters. These say what the lines have there.
 * A gutter has none of them. IN_WORD is for a character of the body that is not part of a number.
 */
enum { HAS_TEXT = 1, IN_HEADER = 2, IN_BODY = 4, IN_EVERY_ROW = 8, IN_WORD = 16 };

typedef struct block {
    gg_table_row *first, *end;
    uint8_t *filled; /* for each place, and one past the widest line */
    int width;
} block;

static bool starts_character(char byte)
{
    return (byte & 0xC0) != 0x80;
}

static void find_gutters(block *table)
{
    int reach = 0; /* every row so far has come this far */
    for (const gg_table_row *row = table->first; row < table->end; row++) {
        bool starts_body = row == table->first + 1;
        int flags =
            HAS_TEXT | (row == table->first ? IN_HEADER : IN_BODY) | starts_body * IN_EVERY_ROW;
        int x = -1;
        for (const char *at = row->text.begin; at < row->text.end; at++) {
            x += starts_character(*at);
            if (*at == ' ')
                table->filled[x] &= (uint8_t)~IN_EVERY_ROW;
            else if ((flags & IN_BODY) && !strchr("0123456789.,+-%", *at))
                table->filled[x] |= (uint8_t)(flags | IN_WORD);
            else
                table->filled[x] |= (uint8_t)flags;
        }
        for (; reach > x + 1; reach--)
            table->filled[reach - 1] &= (uint8_t)~IN_EVERY_ROW;
        reach = starts_body ? x + 1 : reach;
    }
}

/* Gathers what the lines have in the column that starts at a place, and moves past it. */
static int take_column(const block *table, int *x)
{
    int column = 0;
    while (*x < table->width && table->filled[*x])
        column |= table->filled[(*x)++];
    return column;
}

/* Whether a narrow gutter between two columns is only a space within names and cells. It is if the
 * header or some row has nothing in `column`. But numbers under a header hold no spaces. */
static bool is_false_gutter(int column, int neighbour)
{
    const int whole = IN_HEADER | IN_EVERY_ROW;
    const int headed = IN_HEADER | IN_BODY;
    if ((column & neighbour & headed) == headed && !(column & neighbour & IN_WORD))
        return false;
    return (column & whole) != whole;
}

/* The spaces of "New York" and "San Jose" make a gutter by chance. The part that is no column joins
 * its neighbour on the right if it can, as it does where cells end in line. */
static void close_false_gutters(block *table)
{
    uint8_t *filled = table->filled;
    int before = 0;
    for (int x = 0; x < table->width; x++) {
        int left = x;
        int column = take_column(table, &x);
        if (column == 0)
            continue;
        if (before == 0 && (column & IN_EVERY_ROW))
            column |= IN_HEADER; /* row names need none */
        for (int past = x + 1, next = 0;
             (next = take_column(table, &past)) && is_false_gutter(column, next); x = past++) {
            filled[x] = HAS_TEXT;
            column |= next;
        }
        if (left > 1 && filled[left - 2] && is_false_gutter(column, before)) {
            filled[left - 1] = HAS_TEXT;
            column |= before;
        }
        before = column;
    }
}

/* Whether the gutters explain the padding: some line has two spaces together, but no cell does. */
static bool is_padded(const block *table)
{
    bool has_padding = false;
    for (const gg_table_row *row = table->first; row < table->end; row++) {
        int x = -1;
        int spaces = 0;
        bool is_in_cell = false;
        for (const char *at = row->text.begin; at < row->text.end; at++) {
            x += starts_character(*at);
            if (*at != ' ' && spaces > 1 && is_in_cell)
                return false;
            has_padding |= *at != ' ' && spaces > 1;
            spaces = *at == ' ' ? spaces + 1 : 0;
            is_in_cell = table->filled[x] && (is_in_cell || *at != ' ');
        }
    }
    return has_padding;
}

/* Rows with equal numbers of words may only happen to have gutters. Those then count if they are
 * all wide, or if the header leaves a corner empty, and never if quotes do the job. */
static bool needs_gutters(const block *table)
{
    const uint8_t *filled = table->filled;
    for (const gg_table_row *row = table->first; row < table->end; row++)
        if (row->fields != table->first->fields)
            return true;
    if (gg_has_byte((gg_slice){table->first->text.begin, table->end[-1].text.end}, '"'))
        return false;
    int x = 0;
    while (!filled[x])
        x++;
    while (filled[x] && !(filled[x] & IN_HEADER))
        x++;
    if (!filled[x])
        return true;
    int wide = 0;
    for (; x + 1 < table->width; x++) {
        if (filled[x - (x > 0)] && !filled[x] && filled[x + 1])
            return false;
        wide += !filled[x] && filled[x + 1];
    }
    return wide > 0;
}

/* Puts a tab at the start of each gutter, in the reader's own copy of the text. */
static void cut(const block *table, gg_table_row *row)
{
    int x = -1;
    for (char *at = (char *)row->text.begin; at < row->text.end; at++) {
        x += starts_character(*at);
        if (x > 0 && !table->filled[x] && table->filled[x - 1])
            *at = '\t';
    }
}

/* Whether a line that a blank one sets apart is a title or a footer, and not a row like `other`. */
static bool is_remark(const gg_table_row *row, const gg_table_row *other)
{
    gg_slice text = gg_trimmed(row->text);
    for (const char *at = text.begin; at + 1 < text.end; at++)
        if (at[0] == ' ' && at[1] == ' ')
            return false;
    return row->fields != other->fields || *text.begin == '[';
}

gg_status gg_cut_at_gutters(gg_table_reader *reader)
{
    gg_table_row *rows = reader->rows;
    if (reader->count < 2 || gg_has_byte(reader->rest, '\t') || *rows->text.begin == '"')
        return GG_OK;
    /* A title or a footer need not line up, and stays in one piece. */
    block table = {rows, rows + reader->count, .width = 0};
    table.first += reader->count > 2 && rows[1].follows_blank && !rows[2].follows_blank &&
                   is_remark(rows, rows + 1);
    const gg_table_row *last = table.end - 1;
    table.end -= last > table.first + 1 && last->follows_blank && !last[-1].follows_blank &&
                 is_remark(last, last - 1);
    for (const gg_table_row *row = table.first; row < table.end; row++)
        table.width = gg_max(table.width, gg_slice_length(row->text));
    GG_TRY(GG_ALLOCATE(reader->scratch, table.filled, table.width + 1));
    find_gutters(&table);
    close_false_gutters(&table);
    if (!is_padded(&table) || !needs_gutters(&table))
        return GG_OK;
    int fields = 0;
    for (int x = 0; x < table.width; x++)
        fields += table.filled[x] && !table.filled[x + 1];
    for (gg_table_row *row = rows; row < rows + reader->count; row++) {
        bool is_cut = row >= table.first && row < table.end;
        if (is_cut)
            cut(&table, row);
        gg_realign_row(row, is_cut ? fields : 1);
    }
    reader->separator = GG_ALIGNED;
    return GG_OK;
}
