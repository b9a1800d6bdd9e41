/* Changes the grid of a room: types into its cells, and writes out one that a seed made. */
#include "edit/things.h"

#include "job/spell_out.h"

#include <stdlib.h>

enum { MOST_PAINTED_CELLS = 100000 };

static const gg_grid *grid_of(const gg_edited_panel *edited)
{
    return &edited->panel->result->grid;
}

bool gg_is_typed_room(const gg_edited_panel *edited)
{
    return edited->panel->result->type == GG_ROOM_RESULT &&
           grid_of(edited)->text.source.marker_line > 0;
}

/* Later panels would inherit a written room, and lose the options that make their own. */
bool gg_can_write_out(const gg_edited_panel *edited)
{
    const gg_result *result = edited->panel->result;
    return result->type == GG_ROOM_RESULT && edited->job->part_count == 1 &&
           !edited->plan->has_panels && gg_given(&edited->plan->statements, GG_OPTION_RANDOM) &&
           !gg_as_room(result)->is_searched &&
           gg_count_cells(gg_as_room(result)->room, GG_CELL_CANDLE) <= GG_MAX_LISTED_CANDLES;
}

static int line_of_row(const gg_grid *grid, int y)
{
    return grid->text.first_line + y * grid->lines_per_row;
}

gg_point gg_typed_place(const gg_edited_panel *edited, gg_point cell)
{
    const gg_grid *grid = grid_of(edited);
    return (gg_point){grid->text.source.indent + (int)grid->indent + cell.x + 1,
                      grid->text.source.marker_line + line_of_row(grid, cell.y)};
}

/* The character that was typed in a cell, which is a space past the end of its line. */
static uint32_t typed_at(const gg_grid *grid, gg_point cell)
{
    gg_line line = gg_line_at(&grid->text, line_of_row(grid, cell.y));
    for (gg_character at = {0}; gg_next_visible(&grid->text, &line, &at);)
        if (at.x == grid->indent + cell.x)
            return at.code;
    return ' ';
}

char gg_typed_candle(const gg_edited_panel *edited, gg_point cell)
{
    uint32_t code = gg_is_typed_room(edited) ? typed_at(grid_of(edited), cell) : ' ';
    return (char)(code == 'C' || code == 'c' ? code : 0);
}

/* New floor is typed as the room's first cell of floor is. */
static char typed_floor(const gg_edited_panel *edited)
{
    const gg_room *room = gg_as_room(edited->panel->result)->room;
    GG_EACH_POINT (cell, room->bounds) {
        if (gg_cell_at(room, cell) == GG_CELL_FLOOR) {
            uint32_t code = typed_at(grid_of(edited), cell);
            return (char)(code < GG_ASCII_SYMBOLS && code != '@' ? code : ' ');
        }
    }
    return ' ';
}

/* What to type in one line of the grid. Columns count from the start of that line. */
typedef struct row_dabs {
    char *characters; /* for each column, or 0 to leave it */
    int64_t past;     /* the column after the last to type in */
    int64_t chosen;   /* the column to select, or GG_UNSET */
} row_dabs;

/* Replaces the bytes that fill some columns, if any of those is typed in. The others become spaces.
 */
static gg_status type_over(gg_rewrite *rewrite, gg_slice old, const row_dabs *row, int64_t first,
                           int64_t past)
{
    gg_buffer cells = {.pool = &rewrite->pool};
    bool is_changed = false;
    for (int64_t x = first; x < past && x < row->past; x++)
        is_changed |= row->characters[x] != '\0';
    if (!is_changed)
        return GG_OK;
    for (int64_t x = first; x < past; x++)
        gg_buffer_write(&cells, x < row->past && row->characters[x] ? &row->characters[x] : " ", 1);
    GG_TRY(gg_buffer_status(&cells));
    gg_replace(rewrite, old, cells.text);
    if (row->chosen >= first && row->chosen < past)
        gg_select(rewrite, (size_t)(row->chosen - first), (size_t)(row->chosen - first));
    return GG_OK;
}

/* A tab or a wide character fills several columns, and a line may end before its new cells. */
static gg_status type_row(const gg_editing *editing, int y, const row_dabs *row)
{
    const gg_grid *grid = grid_of(&editing->edited);
    const gg_text *text = &grid->text;
    gg_line line = gg_line_at(text, line_of_row(grid, y));
    gg_slice typed =
        gg_whole_line(editing->rewrite, gg_typed_place(&editing->edited, (gg_point){0, y}).y);
    typed.begin += gg_min((int)gg_indent_of(typed), text->source.indent);
    size_t length = line.end - line.begin;
    if ((size_t)gg_slice_length(typed) < length ||
        memcmp(typed.begin, text->source.bytes + line.begin, length) != 0)
        return GG_REFUSE_GESTURE(
            editing, "this room's cells are not typed side by side, so change them in the text");
    int64_t x = 0;
    for (gg_character at = {0}; x < row->past && gg_next_character(text, &line, &at);
         x = at.x + at.width) {
        gg_slice old = {typed.begin + (at.begin - line.begin),
                        typed.begin + (at.next - line.begin)};
        GG_TRY(type_over(editing->rewrite, old, row, at.x, at.x + at.width));
    }
    return type_over(editing->rewrite, (gg_slice){typed.begin + length, typed.begin + length}, row,
                     x, row->past);
}

gg_status gg_type_cells(const gg_editing *editing, const gg_dab *dabs, size_t count)
{
    const gg_grid *grid = grid_of(&editing->edited);
    gg_rect extent = {0};
    for (size_t i = 0; i < count; i++)
        extent = gg_rect_union(extent, (gg_rect){dabs[i].cell.x, dabs[i].cell.y, 1, 1});
    char floor = typed_floor(&editing->edited);
    row_dabs row = {.past = 0};
    GG_TRY(GG_ALLOCATE(&editing->rewrite->pool, row.characters, grid->indent + grid->bounds.width));
    for (int y = extent.y; y < extent.y + extent.height; y++) {
        memset(row.characters, 0, (size_t)row.past);
        row = (row_dabs){row.characters, .chosen = GG_UNSET};
        for (size_t i = 0; i < count; i++) {
            int64_t x = grid->indent + dabs[i].cell.x;
            if (dabs[i].cell.y != y)
                continue;
            row.characters[x] = (char)(dabs[i].character ? dabs[i].character : floor);
            row.past = x < row.past ? row.past : x + 1;
            row.chosen = i + 1 == count ? x : row.chosen;
        }
        GG_TRY(type_row(editing, y, &row));
    }
    return GG_OK;
}

static gg_status refuse_untyped(const gg_editing *editing)
{
    return GG_REFUSE_GESTURE(editing,
                             "this room is not typed in the figure, so it cannot be painted");
}

/* A stroke passes over candles, and an eraser over the outside too. */
gg_status gg_paint_room(const gg_editing *editing)
{
    const gg_edited_panel *edited = &editing->edited;
    const gg_gesture *gesture = editing->gesture;
    char brush = gesture->what[0];
    if (!gg_is_typed_room(edited))
        return refuse_untyped(editing);
    if (brush && (gesture->what[1] || brush <= ' ' || brush > '~'))
        return GG_REFUSE_GESTURE(editing, "a brush is one character of ASCII");
    const gg_room *room = gg_as_room(edited->panel->result)->room;
    gg_dab *dabs = NULL;
    size_t count = 0;
    size_t capacity = 0;
    gg_point at = gg_nearest_cell(edited, editing->first);
    for (size_t i = 0; i < gesture->point_count && count < MOST_PAINTED_CELLS; i++) {
        gg_point from = at;
        gg_point to = gg_nearest_cell(edited, gesture->points[i]);
        int steps = gg_max(abs(to.x - from.x), abs(to.y - from.y));
        for (int step = i > 0; step <= steps; step++) {
            double share = steps > 0 ? (double)step / steps : 0;
            at = (gg_point){from.x + (int)round((to.x - from.x) * share),
                            from.y + (int)round((to.y - from.y) * share)};
            gg_cell cell = gg_cell_at(room, at);
            if (cell != GG_CELL_CANDLE && (brush || cell > GG_CELL_OUTSIDE))
                GG_TRY(
                    GG_APPEND(&editing->rewrite->pool, dabs, count, capacity, (gg_dab){at, brush}));
        }
    }
    return count > 0 ? gg_type_cells(editing, dabs, count) : GG_OK;
}

static bool is_among(const gg_statements *list, const gg_statement *wanted)
{
    GG_EACH_STATEMENT (statement, list)
        if (statement->option == wanted->option && statement->value &&
            strcmp(statement->value, wanted->value) == 0)
            return true;
    return false;
}

/* Saving the figure would say the same, but would lose its comments and its order. So only the
 * differences from the saved statements are made in the text. */
gg_status gg_write_out_room(const gg_editing *editing)
{
    const gg_edited_panel *edited = &editing->edited;
    gg_rewrite *rewrite = editing->rewrite;
    const gg_statements *given = &edited->plan->statements;
    if (!gg_can_write_out(edited))
        return refuse_untyped(editing);
    gg_document_panel saved = {.line = 0};
    GG_TRY(gg_spell_out(edited->job, (gg_saved_parts){.input_count = 1, .needs_grid = true}, true,
                        &rewrite->pool, &saved));
    const char *grid = "";
    GG_EACH_STATEMENT (statement, &saved.statements) {
        if (statement->option == gg_known(GG_OPTION_INPUT))
            grid = (const char *)statement->file.bytes;
        else if (statement->value && !statement->position.source && !is_among(given, statement))
            gg_add_line(rewrite, edited->plan, statement->option->name, statement->value);
    }
    GG_EACH_STATEMENT (statement, given)
        if (gg_is_on(statement) && gg_is_in_figure(edited, statement->position) &&
            !statement->file.name && !is_among(&saved.statements, statement))
            gg_replace(rewrite, gg_whole_line(rewrite, statement->position.line), "");
    gg_add_grid(rewrite, grid);
    rewrite->selected = SIZE_MAX;
    return GG_OK;
}
