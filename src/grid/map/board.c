#include "grid/map/board.h"

#include "grid/tile.h"

#include <stdlib.h>

static const gg_glyph *glyph_at(const gg_grid *grid, gg_point at)
{
    return &grid->glyphs[*gg_grid_cell(grid, at)];
}

static bool is_gap(const gg_glyph *glyph)
{
    return glyph->code == ' ' || glyph->width == 0;
}

/* The straight arms of a character that can be part of a rule. A comma parts cells as a bar does.
 */
static unsigned arms_of(const gg_glyph *glyph)
{
    if (glyph->code == '=' || glyph->code == ',')
        return glyph->code == '=' ? GG_ARMS_HORIZONTAL : GG_ARMS_VERTICAL;
    return glyph->code == '+' ? GG_ARMS_STRAIGHT : gg_tile_of(glyph->code).arms & GG_ARMS_STRAIGHT;
}

/* What a typed row or column holds. A column's leaves out the rows that are rules. */
typedef enum line_kind { BLANK, RULE, CELLS } line_kind;

typedef struct survey {
    const gg_grid *grid;
    uint8_t *rows, *columns; /* a line_kind for each */
    int row_counts[CELLS + 1], column_counts[CELLS + 1];
    bool is_full; /* there is a character wherever a row and a column of cells cross */
} survey;

static line_kind kind_of_row(const gg_grid *grid, int y)
{
    bool has_dash = false;
    bool is_blank = true;
    for (gg_point at = {0, y}; at.x < grid->bounds.width; at.x++) {
        const gg_glyph *glyph = glyph_at(grid, at);
        if (!is_gap(glyph) && !arms_of(glyph))
            return CELLS;
        has_dash |= arms_of(glyph) == GG_ARMS_HORIZONTAL;
        is_blank &= is_gap(glyph);
    }
    if (has_dash)
        return RULE;
    return is_blank ? BLANK : CELLS;
}

static gg_status take_survey(const gg_grid *grid, gg_pool *pool, survey *found)
{
    *found = (survey){grid, .is_full = true};
    GG_TRY(GG_ALLOCATE(pool, found->rows, grid->bounds.height));
    GG_TRY(GG_ALLOCATE(pool, found->columns, grid->bounds.width));
    for (int y = 0; y < grid->bounds.height; y++)
        found->row_counts[found->rows[y] = kind_of_row(grid, y)]++;
    GG_EACH_POINT (at, grid->bounds) {
        const gg_glyph *glyph = glyph_at(grid, at);
        if (found->rows[at.y] == CELLS && !is_gap(glyph) && found->columns[at.x] != CELLS)
            found->columns[at.x] = arms_of(glyph) == GG_ARMS_VERTICAL ? RULE : CELLS;
    }
    for (int x = 0; x < grid->bounds.width; x++)
        found->column_counts[found->columns[x]]++;
    GG_EACH_POINT (at, grid->bounds)
        found->is_full &= found->rows[at.y] != CELLS || found->columns[at.x] != CELLS ||
                          !is_gap(glyph_at(grid, at));
    return GG_OK;
}

/* Bars alone could be pieces. They are rules if dashes or spaces go with them, or they are commas.
 */
static bool is_ruled(const survey *found)
{
    const gg_grid *grid = found->grid;
    return found->column_counts[RULE] > 0 && found->column_counts[CELLS] > 0 &&
           (found->row_counts[RULE] > 0 || found->column_counts[BLANK] > 0 ||
            gg_grid_count(grid, ',') > 0);
}

/* Marks the blank columns between two bars that are cells all the same. They are the ones in step
 * with the other cells there, or else the middle one. */
static void fill_band(uint8_t *columns, int first, int past)
{
    int start = GG_UNSET;
    int last = GG_UNSET;
    int stride = 2;
    for (int x = first; x < past; x++) {
        start = start == GG_UNSET && columns[x] == CELLS ? x : start;
        last = columns[x] == CELLS ? x : last;
        stride = columns[x] == CELLS && (x - start) % 2 ? 1 : stride;
    }
    if (start == GG_UNSET && first < past)
        start = last = (first + past - 1) / 2;
    bool is_padded = first < past && columns[first] == BLANK && columns[past - 1] == BLANK;
    for (int x = first; x < past; x++) {
        bool is_inside =
            stride == 1 ? x >= start && x <= last : x >= first + is_padded && x < past - is_padded;
        columns[x] = x == start || (is_inside && (x - start) % stride == 0) ? CELLS : BLANK;
    }
}

static void fill_bands(survey *found)
{
    int width = found->grid->bounds.width;
    for (int first = 0, x = 0; x <= width; x++) {
        if (x == width || found->columns[x] == RULE) {
            fill_band(found->columns, first, x);
            first = x + 1;
        }
    }
}

/* Whether the characters stand in every second column, and if so whether the first is odd. In a
 * picture of hexagons, those columns alternate from row to row. */
static bool is_spaced(const gg_grid *grid, bool is_staggered, int *parity)
{
    *parity = GG_UNSET;
    GG_EACH_POINT (at, grid->bounds) {
        int here = (at.x + is_staggered * at.y) % 2;
        if (is_gap(glyph_at(grid, at)))
            continue;
        if (*parity != GG_UNSET && here != *parity)
            return false;
        *parity = here;
    }
    return true;
}

static int number_cells(const uint8_t *kinds, int count, int *places)
{
    int next = 0;
    for (int i = 0; i < count; i++)
        places[i] = kinds[i] == CELLS ? next++ : GG_UNSET;
    return next;
}

/* Leaves the spacing zeroed if the cells stand side by side. */
static gg_status find_spacing(const gg_grid *grid, gg_tiling tiling, gg_pool *pool,
                              gg_spacing_map *map)
{
    gg_rect typed = grid->bounds;
    survey found;
    GG_TRY(take_survey(grid, pool, &found));
    bool has_rules = is_ruled(&found);
    bool has_gaps = found.is_full && found.column_counts[BLANK] > 0 &&
                    found.column_counts[CELLS] > 0 &&
                    found.row_counts[RULE] + found.column_counts[RULE] == 0;
    int parity = 0;
    bool is_even = is_spaced(grid, false, &parity);
    bool is_staggered = !is_even && tiling == GG_POINTED_HEXAGONS && is_spaced(grid, true, &parity);
    if (!has_rules && !has_gaps && !is_even && !is_staggered)
        return GG_OK;
    *map = (gg_spacing_map){.typed = typed};
    int shift = is_staggered && parity > 0;
    GG_TRY(GG_ALLOCATE(pool, map->columns, typed.width));
    GG_TRY(GG_ALLOCATE(pool, map->rows, typed.height));
    if (has_rules)
        fill_bands(&found);
    if (has_rules || has_gaps) {
        map->size = (gg_point){number_cells(found.columns, typed.width, map->columns),
                               number_cells(found.rows, typed.height, map->rows)};
        return GG_OK;
    }
    for (int x = 0; x < typed.width; x++)
        map->columns[x] = is_staggered || x % 2 == gg_max(parity, 0) ? (x + shift) / 2 : GG_UNSET;
    for (int y = 0; y < typed.height; y++)
        map->rows[y] = y;
    map->size = (gg_point){(typed.width - 1 + shift) / 2 + 1, typed.height};
    return GG_OK;
}

/* The cell of a typed place; x is GG_UNSET if there is none. */
static gg_point place_of(const gg_spacing_map *map, gg_point at)
{
    bool is_cell = gg_rect_contains(map->typed, at) && map->rows[at.y] != GG_UNSET;
    return is_cell ? (gg_point){map->columns[at.x], map->rows[at.y]} : (gg_point){GG_UNSET, 0};
}

static void narrow_glyphs(gg_grid *grid)
{
    for (size_t symbol = GG_ASCII_SYMBOLS; symbol < grid->glyph_count; symbol++)
        grid->glyphs[symbol].width = grid->glyphs[symbol].width > 0;
}

/* Moves each character to its cell. With no map, the characters of a row only close up. */
static gg_status pack(gg_grid *grid, gg_point origin, const gg_spacing_map *map,
                      gg_colouring **colourings, gg_pool *pool)
{
    const gg_grid typed = *grid;
    const gg_colouring *typed_colourings = colourings ? *colourings : NULL;
    gg_point size = map->columns ? map->size : (gg_point){1, typed.bounds.height};
    for (int y = 0; y < typed.bounds.height && !map->columns; y++)
        for (int x = 0, count = 0; x < typed.bounds.width; x++) {
            count += glyph_at(&typed, (gg_point){x, y})->width > 0;
            size.x = is_gap(glyph_at(&typed, (gg_point){x, y})) ? size.x : gg_max(size.x, count);
        }
    GG_TRY(gg_grid_allocate(grid, pool, size.x, size.y));
    if (typed_colourings)
        GG_TRY(GG_ALLOCATE(pool, *colourings, gg_rect_area(grid->bounds)));
    int next = 0;
    GG_EACH_POINT (at, typed.bounds) {
        const gg_glyph *glyph = glyph_at(&typed, at);
        next = at.x == 0 ? 0 : next;
        gg_point to = map->columns ? place_of(map, (gg_point){at.x + origin.x, at.y + origin.y})
                                   : (gg_point){next, at.y};
        next += glyph->width > 0;
        if (glyph->width == 0 || !gg_rect_contains(grid->bounds, to) ||
            (is_gap(glyph) && *gg_grid_cell(grid, to) != ' '))
            continue;
        *gg_grid_cell(grid, to) = *gg_grid_cell(&typed, at);
        if (typed_colourings)
            (*colourings)[gg_rect_index(grid->bounds, to)] =
                typed_colourings[gg_rect_index(typed.bounds, at)];
    }
    gg_pool_release(pool, typed.cells);
    narrow_glyphs(grid);
    return GG_OK;
}

gg_status gg_pack_board(gg_grid *grid, gg_board_form form, gg_colouring **colourings, gg_pool *pool,
                        gg_spacing_map *map)
{
    *map = (gg_spacing_map){.columns = NULL};
    if (form.may_be_spaced)
        GG_TRY(find_spacing(grid, form.tiling, pool, map));
    return pack(grid, (gg_point){0, 0}, map, colourings, pool);
}

/* Whether each character of a layer was typed over a cell of the board, or is a rule. */
static bool is_typed_over(const gg_overlay *layer, const gg_spacing_map *map)
{
    GG_EACH_POINT (at, layer->grid.bounds) {
        const gg_glyph *glyph = glyph_at(&layer->grid, at);
        gg_point typed = {at.x + layer->origin.x, at.y + layer->origin.y};
        bool is_beside_cell = !is_gap(glyph) && at.x > 0 &&
                              !is_gap(glyph_at(&layer->grid, gg_step(at, GG_W))) &&
                              place_of(map, typed).x == place_of(map, gg_step(typed, GG_W)).x;
        if (!is_gap(glyph) && !arms_of(glyph) &&
            (place_of(map, typed).x == GG_UNSET || is_beside_cell))
            return false;
    }
    return true;
}

gg_status gg_pack_layer(gg_overlay *layer, const gg_grid *board, gg_tiling tiling,
                        const gg_spacing_map *map, gg_pool *pool)
{
    gg_grid *grid = &layer->grid;
    if (map->columns && is_typed_over(layer, map)) {
        gg_point origin = layer->origin;
        layer->origin = (gg_point){0, 0};
        return pack(grid, origin, map, NULL, pool);
    }
    gg_board_form form = {tiling, .may_be_spaced = grid->bounds.width > board->bounds.width};
    return gg_pack_board(grid, form, NULL, pool, &(gg_spacing_map){.columns = NULL});
}

/* Whether some cells in a line hold characters that count up or down, such as abc or 876. */
static bool counts(const gg_grid *grid, gg_point at, gg_heading heading, int length)
{
    enum { FEWEST = 3 };
    int first_change = 0;
    for (int i = 1; i < length; i++, at = gg_step(at, heading)) {
        int change =
            (int)glyph_at(grid, gg_step(at, heading))->code - (int)glyph_at(grid, at)->code;
        first_change = i == 1 ? change : first_change;
        if (abs(change) != 1 || change != first_change)
            return false;
    }
    return length >= FEWEST;
}

static gg_status copy_names(const gg_grid *grid, gg_point at, gg_heading heading, int length,
                            gg_pool *pool, const char *const **names)
{
    const char **copied = NULL;
    GG_TRY(GG_ALLOCATE(pool, copied, length));
    for (int i = 0; i < length; i++, at = gg_step(at, heading))
        copied[i] = glyph_at(grid, at)->text;
    *names = copied;
    return GG_OK;
}

static void shift_places(int *places, int count, int first, int kept)
{
    for (int i = 0; i < count; i++)
        places[i] = places[i] >= first && places[i] < first + kept ? places[i] - first : GG_UNSET;
}

gg_status gg_take_coordinates(gg_grid *grid, gg_colouring *colourings, gg_spacing_map *map,
                              gg_pool *pool, const char *const **columns, const char *const **rows)
{
    gg_rect typed = grid->bounds;
    gg_point last = {typed.width - 1, typed.height - 1};
    bool has_top = is_gap(glyph_at(grid, (gg_point){0, 0}));
    bool has_bottom = is_gap(glyph_at(grid, (gg_point){0, last.y}));
    int named_row = has_top ? 0 : last.y;
    bool has_right = is_gap(glyph_at(grid, (gg_point){last.x, named_row}));
    gg_rect cells = {1, has_top, last.x - has_right, typed.height - has_top - has_bottom};
    if (!(has_top || has_bottom) || !counts(grid, (gg_point){1, named_row}, GG_E, cells.width) ||
        !counts(grid, (gg_point){0, cells.y}, GG_S, cells.height) ||
        (has_right && !counts(grid, (gg_point){last.x, cells.y}, GG_S, cells.height)) ||
        (has_bottom && !counts(grid, (gg_point){1, last.y}, GG_E, cells.width)))
        return GG_OK;
    GG_TRY(copy_names(grid, (gg_point){1, named_row}, GG_E, cells.width, pool, columns));
    GG_TRY(copy_names(grid, (gg_point){0, cells.y}, GG_S, cells.height, pool, rows));
    GG_EACH_POINT (at, cells) { /* each cell moves to an earlier index */
        grid->cells[gg_rect_index(cells, at)] = grid->cells[gg_rect_index(typed, at)];
        if (colourings)
            colourings[gg_rect_index(cells, at)] = colourings[gg_rect_index(typed, at)];
    }
    grid->bounds = (gg_rect){0, 0, cells.width, cells.height};
    if (map->columns) {
        shift_places(map->columns, map->typed.width, cells.x, cells.width);
        shift_places(map->rows, map->typed.height, cells.y, cells.height);
        map->size = (gg_point){cells.width, cells.height};
    }
    return GG_OK;
}
