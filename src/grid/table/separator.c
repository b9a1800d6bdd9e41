/* Finds what separates a table's fields, by trying each separator on the first lines. */
#include "grid/table/rows.h"

#include <string.h>

typedef struct trial {
    int separated; /* lines that it splits */
    int good;      /* those of them that are then values, perhaps after a name */
    bool is_last_good;
} trial;

bool gg_is_rule(gg_piece line)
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
    return has_run || (!has_space && gg_piece_length(line) > 2 && *line.begin == '|' &&
                       memchr(line.begin, '-', (size_t)gg_piece_length(line)));
}

gg_piece gg_within_pipes(gg_piece line)
{
    gg_piece inner = gg_trimmed(line);
    if (gg_piece_length(inner) < 2 || *inner.begin != '|' || inner.end[-1] != '|')
        return line;
    return (gg_piece){inner.begin + 1, inner.end - 1};
}

/* With spaces a name may be several fields, so only the last field is asked to be a value. */
static bool has_values(gg_piece line, gg_separator separator)
{
    bool is_good = true;
    gg_field_cursor cursor = {line, .separator = separator};
    while (gg_next_field(&cursor) && cursor.field.begin == cursor.field.end)
        continue;
    bool starts_with_word = !gg_is_value(gg_read_entry(cursor.field, 0));
    for (int count = 0; count < GG_SAMPLED_ROWS; count++) {
        bool follows_comma = cursor.field.end > line.begin && strchr(",;", cursor.field.end[-1]);
        if (!gg_next_field(&cursor))
            return is_good && (count > 0 || !starts_with_word);
        is_good = gg_is_value(gg_read_entry(cursor.field, 0)) &&
                  (separator == GG_SPACES ? !follows_comma : is_good);
    }
    return is_good;
}

/* Whether a line is a row of digits, or else a single value. */
static bool needs_no_separator(gg_piece line)
{
    line = gg_trimmed(line);
    size_t length = (size_t)gg_piece_length(line);
    gg_field_cursor cursor = {line, .separator = GG_COMMAS};
    gg_next_field(&cursor);
    return strspn(line.begin, "0123456789#.-") >= length ||
           (cursor.is_done && !memchr(line.begin, ' ', length) &&
            gg_is_value(gg_read_entry(cursor.field, 0)));
}

/* Tabs around a line may be only an indent. They separate if some line has one between two fields,
 * or if the lines differ in how many they start with. */
static bool has_separating_tabs(gg_piece rest)
{
    int indent = GG_UNSET;
    gg_piece line;
    for (int count = 0; count < GG_SAMPLED_ROWS && gg_take_record(&rest, GG_TABS, &line); count++) {
        gg_table_row row = gg_measure_row(line, GG_TABS);
        if (row.past - row.first > 1 ||
            (row.past > 0 && indent != GG_UNSET && row.first != indent &&
             !memchr(line.begin, ',', (size_t)gg_piece_length(line))))
            return true;
        indent = row.past > 0 && row.fields > 1 ? row.first : indent;
    }
    return false;
}

static trial try_separator(gg_piece rest, gg_separator separator)
{
    trial found = {0, 0, false};
    gg_piece line;
    if (separator == GG_TABS && !has_separating_tabs(rest))
        return found;
    for (int count = 0; count < GG_SAMPLED_ROWS && gg_take_record(&rest, separator, &line);) {
        if (gg_piece_length(gg_trimmed(line)) == 0 ||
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

gg_separator gg_find_separator(gg_piece text)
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
        if (separator != GG_SPACES && delimiter &&
            !memchr(text.begin, delimiter, (size_t)gg_piece_length(text)))
            continue;
        trial found = try_separator(text, separator);
        /* Splitting at spaces also splits at tabs, and may score higher by chance. So tabs are kept
         * unless spaces do much better. */
        if (separator == GG_SPACES && best == GG_TABS &&
            (found.separated <= tabbed.separated || 2 * tabbed.good >= found.good))
            continue;
        int score = (2 * found.good + found.is_last_good) * (GG_SAMPLED_ROWS + 1) +
                    (found.good == 0 ? found.separated : 0);
        tabbed = separator == GG_TABS ? found : tabbed;
        best = score > best_score ? separator : best;
        best_score = gg_max(score, best_score);
    }
    return best;
}
