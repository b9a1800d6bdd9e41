/* What a table's cells hold. A block is one cell, or several that were merged. */
#include "figure/table/table.h"

#include "base/limits.h"
#include "grid/table/table.h"

#include <string.h>

static const char *word_at(const gg_result *result, gg_point cell)
{
    return result->words[gg_rect_index(result->grid.bounds, cell)];
}

/* Whether `word` is all of `text`, or a part of it between spaces. */
static bool holds_word(const char *text, const char *word)
{
    size_t length = strlen(word);
    for (const char *at = text; (at = strstr(at, word)); at++)
        if ((at == text || at[-1] == ' ') && (!at[length] || at[length] == ' '))
            return true;
    return false;
}

gg_status gg_merge_cells(gg_panel *panel, gg_rect cells, gg_position position, gg_report *report)
{
    gg_rect grid = panel->result->grid.bounds;
    if (gg_rect_area(gg_rect_intersect(grid, cells)) < gg_rect_area(cells))
        return GG_FAIL(report, GG_BAD_INPUT, GG_AT_STATEMENT(position),
                       "--merge %d,%d,%d,%d runs off the table of %d columns and %d rows; X,Y "
                       "counts from 0,0, without the headers",
                       cells.x, cells.y, cells.width, cells.height, grid.width, grid.height);
    if (!panel->table.merged)
        /* NOLINTNEXTLINE(bugprone-sizeof-expression): it is an array of pointers */
        GG_TRY(GG_ALLOCATE(&panel->pool, panel->table.merged, gg_rect_area(grid)));
    gg_block *block = NULL;
    gg_buffer text = {.pool = &panel->pool};
    GG_TRY(GG_ALLOCATE(&panel->pool, block, 1));
    gg_buffer_add(&text, "");
    GG_EACH_POINT (at, cells) {
        const gg_block **owner = &panel->table.merged[gg_rect_index(grid, at)];
        const char *word = word_at(panel->result, at);
        if (*owner)
            return GG_FAIL(report, GG_BAD_INPUT, GG_AT_STATEMENT(position),
                           "the cell %d,%d is in two of --merge; leave it out of one", at.x, at.y);
        *owner = block;
        GG_TRY(gg_buffer_status(&text));
        if (!*word || holds_word(text.text, word))
            continue;
        gg_buffer_add(&text, text.size > 0 ? " " : "");
        gg_buffer_add(&text, word);
        if (text.size > GG_LONGEST_CELL)
            return GG_FAIL(report, GG_TOO_LARGE, GG_AT_STATEMENT(position),
                           "the merged cells hold too much text; %d bytes would fit",
                           GG_LONGEST_CELL);
    }
    *block = (gg_block){cells, text.text};
    return gg_buffer_status(&text);
}

gg_block gg_block_at(const gg_panel *panel, gg_point cell, gg_numeral *spare)
{
    const gg_result *result = panel->result;
    const gg_table_shape *table = &panel->table;
    const gg_block *merged =
        table->merged ? table->merged[gg_rect_index(result->grid.bounds, cell)] : NULL;
    gg_rect alone = {cell.x, cell.y, 1, 1};
    if (merged)
        return (gg_block){gg_rect_intersect(merged->cells, panel->window), merged->text};
    if (result->words)
        return (gg_block){alone, word_at(result, cell)};
    if (result->terrain.is_board)
        return (gg_block){alone, result->grid.glyphs[gg_result_symbol(result, cell)].text};
    double value = gg_value_at(result, cell);
    *spare = gg_with_unit(gg_spell_value(value, table->digits, table->is_fixed),
                          gg_is_number(value) ? result->field.unit : NULL);
    return (gg_block){alone, spare->text};
}

const char *gg_row_name(const gg_panel *panel, int y)
{
    const char *const *names = panel->result->row_names;
    return names && panel->style->axes != false ? names[y] : NULL;
}

const char *gg_column_name(const gg_panel *panel, int x)
{
    const char *const *names = panel->result->column_names;
    return names && panel->style->axes != false ? names[x] : NULL;
}

static void cover_text(gg_point *size, const char *text)
{
    int lines = 1;
    for (const char *at = text; at && (at = strchr(at, '\n')); at++)
        lines++;
    *size = (gg_point){gg_max(size->x, text ? gg_columns_of(text) : 0), gg_max(size->y, lines)};
}

gg_vector gg_measure_words(const gg_panel *panel)
{
    gg_rect window = panel->window;
    gg_vector whole = {0, 0};
    /* The row names are the column before the first. */
    for (int x = window.x - 1; x < window.x + window.width && panel->result->words; x++) {
        gg_point column = {0, 0};
        cover_text(&column, x < window.x ? panel->result->corner : gg_column_name(panel, x));
        for (gg_point at = {x, window.y}; at.y < window.y + window.height; at.y++)
            cover_text(&column,
                       x < window.x ? gg_row_name(panel, at.y) : word_at(panel->result, at));
        whole = (gg_vector){whole.x + column.x + 2, fmax(whole.y, column.y)};
    }
    return whole;
}
