/* In an aligned table, each column's name and values end at the same character of their lines. Any
 * row names are what is left at the start of each line. */
#include "grid/table/rows.h"

#include <string.h>

/* Takes a line's words from its end. */
typedef struct word_reader {
    gg_piece rest, word;
    int x; /* how many characters are in `rest` */
} word_reader;

static int count_characters(gg_piece text)
{
    int count = 0;
    for (; text.begin < text.end; text.begin++)
        count += (*text.begin & 0xC0) != 0x80;
    return count;
}

static void drop_spaces(word_reader *reader)
{
    for (; reader->rest.end > reader->rest.begin && reader->rest.end[-1] == ' '; reader->x--)
        reader->rest.end--;
}

static word_reader read_backwards(const gg_table_row *row)
{
    word_reader reader = {row->text, .x = count_characters(row->text)};
    drop_spaces(&reader);
    return reader;
}

static bool take_word(word_reader *reader)
{
    reader->word = (gg_piece){reader->rest.end, reader->rest.end};
    while (reader->word.begin > reader->rest.begin && reader->word.begin[-1] != ' ')
        reader->word.begin--;
    reader->rest.end = reader->word.begin;
    reader->x -= count_characters(reader->word);
    drop_spaces(reader);
    return reader->word.begin < reader->word.end;
}

static bool take_value(word_reader *reader)
{
    return take_word(reader) && gg_is_value(gg_read_entry(reader->word, 0));
}

/* How many of a row's last words are values that end where a word of the header does. */
static int count_aligned(const gg_table_row *header, const gg_table_row *row)
{
    word_reader names = read_backwards(header);
    word_reader values = read_backwards(row);
    int count = 0;
    for (; names.x == values.x && take_value(&values); count++)
        while (take_word(&names) && names.x > values.x)
            continue;
    return count;
}

typedef struct alignment {
    size_t header, body; /* a row between them holds the name of the row names */
    int columns;
    bool names_end_in_values; /* every row name's last word could be a value */
    int names_end;            /* the length of the longest row name, or 0 */
} alignment;

static bool has_gap(gg_piece text)
{
    for (; text.begin + 1 < text.end; text.begin++)
        if (text.begin[0] == ' ' && text.begin[1] == ' ')
            return true;
    return false;
}

/* Whether what stands before the values can be row names: they start their lines, and are not just
 * more numbers that happen not to be aligned. */
static bool measure_names(const gg_table_rows *rows, size_t end, alignment *found)
{
    bool are_numbers = true;
    size_t indent = strspn(rows->items[found->body].text.begin, " ");
    for (size_t i = found->body; i < end; i++) {
        word_reader reader = read_backwards(&rows->items[i]);
        for (int column = 0; column < found->columns; column++)
            take_word(&reader);
        gg_piece name = gg_trimmed(reader.rest);
        if (reader.x > 0 && (strspn(reader.rest.begin, " ") != indent || has_gap(name)))
            return false;
        found->names_end = gg_max(found->names_end, reader.x);
        bool has_value = take_value(&reader) && reader.x > 0;
        found->names_end_in_values &= has_value;
        are_numbers &= has_value && take_value(&reader);
    }
    return !are_numbers;
}

/* Where the header's corner ends, or NULL if the header has no break above the row names' end. */
static const char *end_of_corner(const gg_table_row *header, int names_end)
{
    const char *at = header->text.begin;
    for (int x = 0; at < header->text.end && (x < names_end || (*at & 0xC0) == 0x80); at++)
        x += (*at & 0xC0) != 0x80;
    /* A corner may be longer than every row name. Two spaces then follow it. */
    for (const char *gap = at; *at != ' ' && gap + 1 < header->text.end; gap++)
        if (gap[0] == ' ' && gap[1] == ' ')
            return gap;
    return at < header->text.end && *at == ' ' ? at : NULL;
}

static bool ends_in_value(const gg_table_row *row)
{
    word_reader reader = read_backwards(row);
    return take_value(&reader);
}

static bool has_word(const gg_table_row *row)
{
    for (word_reader reader = read_backwards(row); reader.x > 0;)
        if (!take_value(&reader))
            return true;
    return false;
}

static bool is_aligned_with(const gg_table_rows *rows, size_t index, alignment *found)
{
    const gg_table_row *header = &rows->items[index];
    size_t end = rows->count < index + GG_SAMPLED_ROWS ? rows->count : index + GG_SAMPLED_ROWS;
    *found = (alignment){index, index + 1, .columns = INT32_MAX, .names_end_in_values = true};
    found->body += index + 2 < end && read_backwards(header + 1).x < read_backwards(header).x &&
                   !ends_in_value(header + 1);
    while (end > found->body + 1 && !ends_in_value(&rows->items[end - 1]))
        end--; /* a footer */
    if (strncmp(header->text.begin, "# ", 2) == 0 || header[1].follows_blank ||
        (!has_word(header) && header->fields >= rows->items[found->body].fields))
        return false;
    for (size_t i = found->body; i < end && found->columns > 0; i++)
        found->columns = gg_min(found->columns, count_aligned(header, &rows->items[i]));
    if (found->columns == 0 || !measure_names(rows, end, found))
        return false;
    /* The line under the header names the row names, so there are some, however they line up. */
    if (found->names_end == 0 && found->body > index + 1 && found->columns > 1) {
        found->columns--;
        found->names_end_in_values = false;
        measure_names(rows, end, found);
    }
    if (found->names_end == 0)
        return found->body == index + 1 && has_word(header);
    if ((int)strspn(header->text.begin, " ") > found->names_end)
        return true;
    /* With a corner, the header might be a row of values or a title that is aligned by chance. */
    const char *corner = end_of_corner(header, found->names_end);
    return corner && corner < gg_trimmed(header->text).end && !found->names_end_in_values &&
           (found->body > index + 1 || !ends_in_value(header));
}

/* Puts a tab in the space at `at`. The text is this reader's own copy. */
static void cut(const char *at)
{
    *(char *)at = '\t';
}

static void cut_header(const gg_table_rows *rows, const alignment *found)
{
    const gg_table_row *header = &rows->items[found->header];
    const char *corner = found->names_end > 0 ? end_of_corner(header, found->names_end) : NULL;
    word_reader names = read_backwards(header);
    word_reader values = read_backwards(&rows->items[found->body]);
    for (int column = 1; column < found->columns; column++) {
        take_word(&values);
        while (take_word(&names) && names.x > values.x)
            continue;
        cut(names.rest.end);
    }
    if (corner)
        cut(corner);
}

static void cut_values(const gg_table_row *row, int cuts)
{
    word_reader reader = read_backwards(row);
    for (; cuts > 0 && take_word(&reader) && reader.word.begin > reader.rest.begin; cuts--)
        cut(reader.word.begin - 1);
}

void gg_cut_aligned_columns(gg_table_rows *rows)
{
    gg_piece all = gg_piece_of(rows->text);
    alignment found;
    size_t index = 0;
    if (memchr(all.begin, '\t', (size_t)gg_piece_length(all)))
        return;
    for (; index + 1 < rows->count && !is_aligned_with(rows, index, &found); index++)
        if (index == GG_MOST_TITLES || !has_word(&rows->items[index]))
            return;
    /* R quotes its names when it does not align them. */
    if (index + 1 >= rows->count ||
        (*rows->items[index].text.begin == '"' && !strstr(rows->items[index].text.begin, "  ")))
        return;
    cut_header(rows, &found);
    int width = read_backwards(&rows->items[index]).x;
    for (size_t i = 0; i < rows->count; i++) {
        gg_table_row *row = &rows->items[i];
        if (i >= found.body && (read_backwards(row).x == width || !has_word(row)))
            cut_values(row, found.columns - (found.names_end == 0));
        bool follows_blank = row->follows_blank;
        *row = gg_measure_row(row->text, GG_ALIGNED);
        row->follows_blank = follows_blank;
    }
    rows->separator = GG_ALIGNED;
    rows->known_header = rows->items[index].text.begin;
}

/* Whether two rows have as many words, but some pair of their values shares no column. */
static bool is_shifted(const gg_table_row *first, const gg_table_row *second)
{
    word_reader a = read_backwards(first);
    word_reader b = read_backwards(second);
    for (int ends[] = {a.x, b.x};
         first->fields == second->fields && take_value(&a) && take_value(&b);
         ends[0] = a.x, ends[1] = b.x)
        if (ends[0] - count_characters(a.word) >= ends[1] ||
            ends[1] - count_characters(b.word) >= ends[0])
            return true;
    return false;
}

void gg_warn_of_shifted_columns(const gg_table_rows *rows)
{
    for (size_t i = 1; i < rows->count && i < GG_SAMPLED_ROWS; i++) {
        const gg_table_row *row = &rows->items[i];
        if (gg_piece_length(row->text) == gg_piece_length(row[-1].text) &&
            has_gap(gg_trimmed(row->text)) && has_gap(gg_trimmed(row[-1].text)) &&
            is_shifted(row - 1, row)) {
            gg_warn(rows->report, GG_AT(gg_place_of_byte(rows->text, row->text.begin)),
                    "this row does not line up with the one above, so its values may be in the "
                    "wrong columns; write '-' in each blank cell");
            return;
        }
    }
}
