/* render: any text grid, as it stands. */
#include "command/map/depiction.h"
#include "command/map/table.h"
#include "grid/map/pattern.h"

/* Whether --crop starts beyond a Life pattern. Such a crop must be meant for the file's source
 * text, so the caller draws the text instead. */
static bool is_cropped_away(const gg_request *request, const gg_pattern *pattern)
{
    return request->first_shown.x >= pattern->width || request->first_shown.y >= pattern->height;
}

/* Leaves the grid without cells if the pattern cannot be drawn. */
static gg_status read_life(const gg_request *request, const gg_text *text, gg_result *result,
                           gg_report *report)
{
    gg_grid *grid = &result->grid;
    gg_pattern pattern;
    gg_status status = gg_pattern_read(text, false, &result->pool, &pattern, report);
    if (status == GG_NO_MEMORY)
        return status;
    if (status != GG_OK || is_cropped_away(request, &pattern)) {
        gg_note(report, GG_AT_OPTION("crop"), "this Life file is lettered as it stands: %s",
                status == GG_OK ? "--crop starts beyond its pattern" : report->error.text);
        report->error = (gg_message){0};
        return GG_OK;
    }
    GG_TRY(gg_grid_allocate(grid, &result->pool, pattern.width, pattern.height));
    grid->text = *text;
    for (int64_t i = 0; i < gg_rect_area(grid->bounds); i++)
        grid->cells[i] = pattern.cells[i] ? '#' : '.';
    return GG_OK;
}

static gg_status read_cells(const gg_request *request, gg_result *result, gg_report *report)
{
    gg_grid *grid = &result->grid;
    gg_text text;
    GG_TRY(gg_open_map(request, GG_TILDES_GUESS, result, &text, report));
    gg_skip_moving_ai_header(&text);
    if ((request->wants & GG_WANTS_DEPICTION) && gg_is_life_file(&text))
        GG_TRY(read_life(request, &text, result, report));
    if (grid->cells && result->transcript)
        gg_transcribe_pattern(&result->input, result->transcript);
    if (grid->cells)
        return GG_OK;
    gg_transcribe_lines(result, &text);
    GG_TRY(gg_grid_read(grid, &result->pool, &text, true, report));
    return request->wants & GG_WANTS_COLOURS
               ? gg_read_colourings(grid, &result->pool, &result->colourings, report)
               : GG_OK;
}

/* On a board no character is a line or a word. A space among hexagons is no cell at all. */
static gg_status make_board(const gg_map *map, gg_result *result)
{
    gg_grid *grid = &result->grid;
    gg_terrain *terrain = &result->terrain;
    gg_colouring *colourings = (gg_colouring *)result->colourings;
    gg_board_form form = {result->tiling, .may_be_spaced = map->separator == GG_UNSET};
    GG_TRY(gg_pack_board(grid, form, &colourings, &result->pool, &result->spacing));
    if (result->tiling == GG_SQUARES)
        GG_TRY(gg_take_coordinates(grid, colourings, &result->spacing, &result->pool,
                                   &result->column_names, &result->row_names));
    result->colourings = colourings;
    for (size_t symbol = 0; symbol < grid->glyph_count; symbol++)
        if (gg_is_line(terrain->tiles[symbol]))
            terrain->tiles[symbol] = (gg_tile){GG_TILE_LETTER, 0};
    if (result->tiling == GG_SQUARES && terrain->tiles[' '].kind == GG_TILE_BLANK)
        terrain->tiles[' '].kind = GG_TILE_FLOOR;
    result->is_table = terrain->is_board = terrain->has_floor = terrain->is_open = true;
    return GG_OK;
}

static gg_status solve(const gg_request *request, gg_result *result, gg_report *report)
{
    result->tiling = request->tiling;
    if (request->wants & GG_WANTS_NUMBERS)
        return gg_render_table(request, (gg_rendered *)result, report);
    const gg_map *map = gg_values_of(request->options, &gg_map_group);
    const gg_grid *grid = &result->grid;
    GG_TRY(read_cells(request, result, report));
    if (result->transcript)
        return GG_OK;
    if ((request->wants & GG_WANTS_SHAPES) && (map->walls || map->floors || map->glyphs))
        gg_note(report, GG_AT_OPTION("wall floor glyph"),
                "--view text letters every character, whatever --wall, --floor and --glyph say");
    GG_TRY(gg_result_allocate_tiles(result));
    GG_TRY(gg_letter_glyphs(map, result));
    for (size_t symbol = 0; symbol < grid->glyph_count; symbol++) {
        gg_assigned_tile(map, grid->text.is_moving_ai, &grid->glyphs[symbol],
                         &result->terrain.tiles[symbol]);
        if (result->terrain.lettered[symbol])
            result->terrain.tiles[symbol] = (gg_tile){GG_TILE_LETTER, 0};
    }
    result->terrain.is_drawing = true;
    return request->wants & GG_WANTS_BOARD ? make_board(map, result)
                                           : gg_depict(result, request->wants);
}

const gg_command gg_render_command = {
    "render",
    "draw any text grid as it stands, or a table",
    "gridglow render map.txt --axes --key '@=the player' -o map.svg\n"
    "gridglow render map.txt --view cells --cell-size 4 -o pixels.png\n"
    "gridglow render table.csv -o table.png\n",
    .groups = {&gg_map_group, &gg_table_group},
    .result_size = sizeof(gg_rendered),
    .result_type = GG_RENDER_RESULT,
    .solve = solve,
    .imply = gg_survey_table,
    .write_json = gg_write_table_json,
    .reads_terminal_text = true,
    .reads_tables = true,
    .frames_drift = true,
};
