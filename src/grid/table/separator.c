/* Finds what separates a table's fields, by trying each separator on the first lines. */
#include "grid/table/reader.h"

#include "base/text/number.h"

#include <string.h>

#define BLOCK_CHARACTERS "0123456789#.-"

typedef struct trial {
    int separated; /* lines that it splits */
    int good;      /* those of them that are then values, perhaps after a name */
    bool is_last_good;
} trial;

bool gg_is_rule(gg_slice line)
{
    bool has_run = false;
    bool has_space = false;
    line = gg_trimmed(line);
    for (const char *at = line.begin; at < line.end; at++) {
        if (!strchr("|+-:= ", *at))
            return false;
        has_space |= *at == ' ';
        has_run |= at + 2 < line.end && !memchr(at, ' ', 3) && !memchr(at, '|', 3);
    }
    return has_run || (!has_space && gg_slice_length(line) > 2 && *line.begin == '|' &&
                       gg_has_byte(line, '-'));
}

gg_slice gg_within_pipes(gg_slice line)
{
    gg_slice inner = gg_trimmed(line);
    if (gg_slice_length(inner) < 2 || *inner.begin != '|' || inner.end[-1] != '|')
        return line;
    return (gg_slice){inner.begin + 1, inner.end - 1};
}

/* With spaces a name may be several fields, so only the last field is asked to be a value. */
static bool has_values(gg_slice line, gg_separator separator)
{
    bool is_good = true;
    gg_field_cursor cursor = {line, .separator = separator};
    while (gg_next_field(&cursor) && cursor.field.begin == cursor.field.end)
        continue;
    bool starts_with_word = !gg_holds_value(cursor.field);
    for (int count = 0; count < GG_SAMPLED_ROWS; count++) {
        bool follows_comma = cursor.field.end > line.begin && strchr(",;", cursor.field.end[-1]);
        if (!gg_next_field(&cursor))
            return is_good && (count > 0 || !starts_with_word);
        is_good =
            gg_holds_value(cursor.field) && (separator == GG_SPACES ? !follows_comma : is_good);
    }
    return is_good;
}

/* Whether a line is a row of digits, or else a single value. */
static bool needs_no_separator(gg_slice line)
{
    line = gg_trimmed(line);
    gg_field_cursor cursor = {line, .separator = GG_COMMAS};
    gg_next_field(&cursor);
    return gg_has_only(line, BLOCK_CHARACTERS) ||
           (cursor.is_done && !gg_has_byte(line, ' ') && gg_holds_value(cursor.field));
}

/* Tabs around a line may be only an indent. They separate if some line has one between two fields,
 * or if the lines differ in how many they start with. */
static bool has_separating_tabs(gg_slice rest)
{
    int indent = GG_UNSET;
    gg_slice line;
    for (int count = 0; count < GG_SAMPLED_ROWS && gg_take_record(&rest, GG_TABS, &line); count++) {
        gg_table_row row = gg_measure_row(line, GG_TABS);
        if (row.past - row.first > 1 ||
            (row.past > 0 && indent != GG_UNSET && row.first != indent && !gg_has_byte(line, ',')))
            return true;
        indent = row.past > 0 && row.fields > 1 ? row.first : indent;
    }
    return false;
}

static trial try_separator(gg_slice rest, gg_separator separator)
{
    trial found = {0, 0, false};
    gg_slice line;
    if (separator == GG_TABS && !has_separating_tabs(rest))
        return found;
    for (int count = 0; count < GG_SAMPLED_ROWS && gg_take_record(&rest, separator, &line);) {
        if (gg_slice_length(gg_trimmed(line)) == 0 ||
            (separator != GG_NO_SEPARATOR && gg_is_rule(line)))
            continue;
        gg_field_cursor cursor = {line, .separator = separator};
        bool has_first = separator != GG_NO_SEPARATOR && gg_next_field(&cursor);
        bool is_separated = separator == GG_NO_SEPARATOR ? needs_no_separator(line)
                                                         : has_first && gg_next_field(&cursor);
        found.is_last_good =
            is_separated &&
            (separator == GG_NO_SEPARATOR ||
             has_values(separator == GG_PIPES ? gg_within_pipes(line) : line, separator));
        found.separated += is_separated;
        found.good += found.is_last_good;
        count++;
    }
    return found;
}

/* The separator that makes the most lines into rows of values. */
static gg_separator find_separator(gg_slice text)
{
    /* On a tie the earlier wins, because a comma may be a decimal mark and a space may be padding.
     */
    static const gg_separator by_priority[] = {GG_SEMICOLONS, GG_TABS,   GG_PIPES,
                                               GG_COMMAS,     GG_SPACES, GG_NO_SEPARATOR};
    gg_separator best = GG_NO_SEPARATOR;
    int best_score = 0;
    trial tabbed = {0, 0, false};
    for (size_t i = 0; i < GG_COUNT(by_priority); i++) {
        gg_separator separator = by_priority[i];
        char delimiter = gg_delimiter_of(separator);
        if (separator != GG_SPACES && delimiter && !gg_has_byte(text, delimiter))
            continue;
        trial found = try_separator(text, separator);
        /* Splitting at spaces also splits at tabs, and may score higher by chance. So tabs are kept
         * unless spaces do much better. */
        if (separator == GG_SPACES && best == GG_TABS &&
            (found.separated <= tabbed.separated || 2 * tabbed.good >= found.good))
            continue;
        /* Amounts such as $1,200 between tabs are no values, but would end in one at their commas.
         */
        if (separator == GG_COMMAS && best == GG_TABS && tabbed.good == 0 &&
            tabbed.separated >= gg_max(found.separated, 2))
            continue;
        int score = (2 * found.good + found.is_last_good) * (GG_SAMPLED_ROWS + 1) +
                    (found.good == 0 ? found.separated : 0);
        tabbed = separator == GG_TABS ? found : tabbed;
        best = score > best_score ? separator : best;
        best_score = gg_max(score, best_score);
    }
    return best;
}

/* What lines with no separator have in them. */
typedef struct bare_lines {
    const char *first; /* the first that is not words; NULL if they cannot be a column */
    int count, width;
    int widest, fractions; /* how many lines have the full width, and how many a decimal point */
    bool has_name;         /* one word stands above them */
    bool has_sign, has_leading_zero, has_other_notation;
} bare_lines;

static bare_lines survey_lines(gg_slice rest)
{
    bare_lines found = {.first = NULL};
    for (gg_slice line; gg_take_record(&rest, GG_COMMAS, &line);) {
        line = gg_trimmed(line);
        gg_field_cursor cursor = {line, .separator = GG_COMMAS};
        gg_next_field(&cursor);
        gg_entry entry = gg_read_entry(cursor.field, 0);
        int length = gg_slice_length(line);
        bool is_digits = gg_has_only(line, BLOCK_CHARACTERS);
        if (length == 0 || (!found.first && !is_digits && !gg_is_value(entry))) {
            found.has_name = found.first ? found.has_name
                                         : length > 0 && !gg_has_byte(line, ' ') &&
                                               !gg_is_digit((unsigned char)*line.begin);
            continue;
        }
        if (!gg_is_value(entry) || !cursor.is_done)
            return (bare_lines){.first = NULL};
        found.first = found.first ? found.first : line.begin;
        found.count++;
        found.widest = (length > found.width ? 0 : found.widest) + (length >= found.width);
        found.width = gg_max(found.width, length);
        found.fractions += entry.mark && entry.mark > line.begin && entry.mark + 1 < line.end;
        found.has_sign |= *line.begin == '-' && length > 1;
        found.has_leading_zero |= *line.begin == '0' && gg_is_digit((unsigned char)line.begin[1]);
        found.has_other_notation |= !is_digits;
    }
    return found;
}

bool gg_is_named_as_table(const gg_source *source)
{
    const char *extension = source->marker_line == 0 ? strrchr(source->name, '.') : NULL;
    return extension && (gg_is_word(extension, ".csv") || gg_is_word(extension, ".tsv"));
}

/* Lines with no separator may be a block of digits, or one column of numbers. */
static gg_status choose_block_or_column(gg_table_reader *reader)
{
    enum { LONGEST_USUAL = 6, LONGEST_EXACT = 15 };
    bare_lines lines = survey_lines(reader->rest);
    bool is_even = lines.widest == lines.count;
    bool is_wide = lines.width >= 3 && lines.count <= lines.width;
    bool has_marks = lines.has_sign || lines.fractions > 0;
    if (!lines.first || (reader->options.rule == GG_TAKE_PICTURED && is_even && lines.width > 1 &&
                         !lines.has_other_notation))
        return GG_OK;
    bool is_column = lines.has_other_notation || lines.width == 1 ||
                     lines.fractions == lines.count || gg_is_named_as_table(&reader->text->source);
    if (!is_column && !has_marks &&
        (lines.width > LONGEST_EXACT || (lines.has_leading_zero && lines.width >= 3) ||
         (is_wide && is_even && (!lines.has_name || lines.width > LONGEST_USUAL))))
        return GG_OK;
    if (is_even)
        is_column |= lines.has_sign ? lines.width <= LONGEST_USUAL : lines.has_name && !is_wide;
    else /* a block with a mistyped row is still wide, and mostly even */
        is_column |= has_marks || lines.has_name || !is_wide || 2 * lines.widest <= lines.count;
    if (!is_column)
        return is_even ? gg_refuse_ambiguous(
                             reader, lines.first,
                             "this has two readings; give --separator none for a block "
                             "of digits, or --separator comma for one column of numbers")
                       : GG_OK;
    reader->separator = GG_TABS; /* since the column's name is unlikely to hold a tab */
    return GG_OK;
}

gg_status gg_choose_separator(gg_table_reader *reader)
{
    gg_table_form form = reader->options.form;
    if (form.separator != GG_UNSET) {
        reader->separator = (gg_separator)form.separator;
        return GG_OK;
    }
    reader->separator = find_separator(reader->rest);
    if (reader->separator == GG_COMMAS && form.decimal == GG_DECIMAL_COMMA &&
        !strchr(strchr(reader->rest.begin, '\n'), '"') && !strstr(reader->rest.begin, "\","))
        reader->separator = GG_TABS;
    return reader->separator == GG_NO_SEPARATOR ? choose_block_or_column(reader) : GG_OK;
}
