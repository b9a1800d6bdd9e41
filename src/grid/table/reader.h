/* The steps of reading a table: a loader or find_rows.c cuts the text into rows, titles.c drops the
 * lines around them, layout.c finds the names, and values.c reads the rest as numbers. */
#ifndef GG_GRID_TABLE_READER_H
#define GG_GRID_TABLE_READER_H

#include "grid/table/entry.h"
#include "grid/table/table.h"

/* How many rows are looked at, where a step need not see them all: in all, and above a header. */
enum { GG_SAMPLED_ROWS = 200, GG_MOST_TITLES = 8 };

typedef struct gg_table_row {
    gg_slice text;
    int fields;      /* the count, including empty fields */
    int first, past; /* the first non-empty field, and one past the last */
    uint8_t separator;
    bool follows_blank; /* the line above has nothing in any field */
    bool follows_empty; /* and it has separators, so it could be a row with no values */
} gg_table_row;

typedef struct gg_table_reader {
    gg_text *text; /* which is plain */
    gg_slice rest; /* the text, after any banner that a loader has taken */
    gg_table_options options;
    gg_table *table;
    gg_pool *pool, *scratch; /* for the table, and for what only the reader needs */
    gg_report *report;

    bool has_words; /* its cells are read as they were typed, and not as numbers */
    gg_separator separator;
    gg_table_row *rows; /* empty rows are left out, unless they are cells of a table of words */
    size_t count, capacity;
    bool has_empty_top_row;     /* above the header, as a spreadsheet leaves */
    const char *empty_last_row; /* or NULL */
    /* The text of the row that the form itself shows to be the header's last: the one above a
     * Markdown rule, or the one that columns are aligned with. Or NULL. */
    const char *known_header;
    gg_slice index_name; /* the line that pandas gives to the name of the row names; or NULLs */
    double factor;       /* of every value; or 0 */
    char comment;   /* in a loader's format, this starts a comment that ends with its line; or 0 */
    double no_data; /* the number that stands for no value; or NAN */
    bool takes_advice; /* reading it in another way might mend the error */
} gg_table_reader;

/* Which rows and fields are names, and which are values. */
typedef struct gg_table_layout {
    size_t body;     /* the first row of values; any rows above it are the header */
    int left, right; /* the range of fields that hold values and row names */
    int name_field;  /* or GG_UNSET */
    bool has_blank_header;
} gg_table_layout;

/* ---- reader.c ---- */

#define GG_FAIL_AT(reader, byte, ...)                                                              \
    GG_FAIL((reader)->report, GG_BAD_INPUT, GG_AT(gg_place_of_byte((reader)->text, byte)),         \
            __VA_ARGS__)

/* Refuses a table that has two readings, with a message that says how to choose. Returns GG_OK if
 * the rule is to take the first. */
gg_status gg_refuse_ambiguous(gg_table_reader *reader, const char *at, const char *format, ...)
    GG_PRINTF(3);

/* The separator of thousands that goes with a choice of --decimal, or 0. */
static inline char gg_grouping_for(int decimal)
{
    return (char)(decimal == GG_UNSET ? '\0' : ",."[decimal]);
}

gg_table_row gg_measure_row(gg_slice text, gg_separator separator);
gg_status gg_add_row(gg_table_reader *reader, gg_table_row row);
void gg_drop_rows(gg_table_reader *reader, size_t first, size_t count);

/* Measures a row again, once tabs have been put between its columns. Its line may end before the
 * last of them, so `fields` gives their number. */
void gg_realign_row(gg_table_row *row, int fields);

/* `what` completes "3 lines were skipped ...". */
void gg_note_skipped(const gg_table_reader *reader, const char *first, size_t count,
                     const char *what);

/* A cursor whose next field is the one at this index. */
gg_field_cursor gg_cursor_at(const gg_table_row *row, int field);

/* Empty if the row is too short. */
gg_slice gg_field_at(const gg_table_row *row, int field);

/* Whether text has a letter that is not part of a number. */
bool gg_has_letter(gg_slice text);

/* Adds text to the transcript, if there is one. Aligned columns lose the tabs that were put between
 * them, so their fields must have been read. */
void gg_transcribe_slice(const gg_table_reader *reader, gg_slice text);

/* ---- separator.c ---- */

/* Sets the reader's separator, from the option or else from the text. */
gg_status gg_choose_separator(gg_table_reader *reader);

/* Whether a line is only a rule under a header or between rows, such as |---|--:| or +====+. */
bool gg_is_rule(gg_slice line);

/* Removes the pipes at either end of a row of Markdown. */
gg_slice gg_within_pipes(gg_slice line);

/* ---- one step in each of find_rows.c, aligned.c, titles.c, layout.c and values.c ---- */

/* The separator must have been chosen. */
gg_status gg_find_rows(gg_table_reader *reader);

/* Names in a table that pandas or R printed may hold spaces, and its cells may be blank. If rows
 * that were split at spaces are such a table, splits them again at its columns. */
gg_status gg_cut_aligned_columns(gg_table_reader *reader);

/* From gutters.c: the same for a table of words, whose columns may be aligned in any way. */
gg_status gg_cut_at_gutters(gg_table_reader *reader);

/* Drops titles, comments and footers. Also takes the '#' off a header such as numpy writes. */
gg_status gg_skip_table_titles(gg_table_reader *reader);

gg_status gg_lay_out_table(gg_table_reader *reader, gg_table_layout *layout);

/* For layout.c, from headers.c: the masks of headers that a table could have. `other` is GG_UNSET
 * if there is one reading, and equals `first` if the alternative is a mistyped value. */
typedef struct gg_header_guess {
    int first, other;
} gg_header_guess;
gg_header_guess gg_guess_headers(const gg_table_reader *reader, const gg_table_layout *layout);

/* Such a header starts one field later than it seems to. */
static inline bool gg_lacks_corner(const gg_table_reader *reader, const gg_table_layout *layout)
{
    return reader->count > 1 && reader->rows->fields == layout->right - 1 &&
           reader->rows[1].fields >= layout->right;
}

gg_status gg_read_values(gg_table_reader *reader, const gg_table_layout *layout);

/* Joins the next field of each cursor into one name. */
gg_status gg_read_name(gg_pool *pool, gg_field_cursor *cursors, size_t count, const char **name);

/* ---- words.c, which finds the rows of a table of text, and takes the place of the later steps
 * ---- */

gg_status gg_read_words(gg_table_reader *reader);

/* Gives words to a table whose format holds only numbers. */
gg_status gg_spell_values(gg_table_reader *reader);

/* For a loader too: allocates the values of a table, or refuses its size. */
gg_status gg_allocate_table(const gg_table_reader *reader, int64_t width, int64_t height);

/* Refuses an entry that is no value, or is too large. */
gg_status gg_check_entry(gg_table_reader *reader, gg_slice field, gg_entry entry);

#endif
