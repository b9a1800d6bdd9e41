/* A program that prints a table of words pads its columns to line up, and a cell may hold spaces.
 * So the cells are told apart by gutters: places at which every line has a space. */
#include "grid/table/reader.h"

/* A place is a position in the lines, counted in characters. These say what the lines have there.
 * A gutter has none of them. */
enum { HAS_TEXT = 1, IN_HEADER = 2, IN_EVERY_ROW = 4 };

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
        int flag = row == table->first ? IN_HEADER : IN_EVERY_ROW * (row == table->first + 1);
        int x = -1;
        for (const char *at = row->text.begin; at < row->text.end; at++) {
            x += starts_character(*at);
            table->filled[x] = (uint8_t)(*at == ' ' ? table->filled[x] & ~IN_EVERY_ROW
                                                    : table->filled[x] | HAS_TEXT | flag);
        }
        for (; reach > x + 1; reach--)
            table->filled[reach - 1] &= (uint8_t)~IN_EVERY_ROW;
        reach = flag == IN_EVERY_ROW ? x + 1 : reach;
    }
}

/* The spaces of "New York" and "San Jose" make a gutter by chance. It is narrow, and on one side of
 * it the header or some row has nothing. Only the first column, of row names, needs no header. */
static void close_false_gutters(block *table)
{
    uint8_t *filled = table->filled;
    bool is_first = true;
    for (int left = 0, right = 0; left < table->width; left = right + 1) {
        int column = 0;
        for (right = left; filled[right]; right++)
            column |= filled[right];
        if (column == 0)
            continue;
        bool is_whole = (column & IN_EVERY_ROW) && ((column & IN_HEADER) || is_first);
        if (!is_whole && right + 1 < table->width && filled[right + 1])
            filled[right] = HAS_TEXT;
        else if (!is_whole && left > 1 && filled[left - 2])
            filled[left - 1] = HAS_TEXT;
        if (filled[right])
            right = left - 1; /* to judge the joined column */
        else
            is_first = false;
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
 * all wide, or if the header leaves a corner empty. */
static bool needs_gutters(const block *table)
{
    const uint8_t *filled = table->filled;
    for (const gg_table_row *row = table->first; row < table->end; row++)
        if (row->fields != table->first->fields)
            return true;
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

gg_status gg_cut_at_gutters(gg_table_reader *reader)
{
    gg_table_row *rows = reader->rows;
    if (reader->count < 2 || gg_has_byte(reader->rest, '\t') || *rows->text.begin == '"')
        return GG_OK;
    /* A title or a footer that is set apart need not line up, and stays in one piece. */
    block table = {rows, rows + reader->count, .width = 0};
    table.first += reader->count > 2 && rows[1].follows_blank && !rows[2].follows_blank;
    table.end -=
        table.end - table.first > 2 && table.end[-1].follows_blank && !table.end[-2].follows_blank;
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
