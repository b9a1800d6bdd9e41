/* render: any text grid, as it stands. */
#include "command/numbers.h"

static const gg_option options[] = {
    {"glyph", "CHARS", &gg_label_value, 0, GG_TOPIC_INPUT, "letter these characters as typed",
     .need = GG_NEEDS_PICTURE},
};

static const char *const no_glyphs = NULL;
static const gg_option_group render_options = GG_OPTION_GROUP(options, no_glyphs);

static bool any_cell(const gg_result *result, gg_tile_kind kind)
{
    const gg_grid *grid = &result->grid;
    for (int64_t i = 0; i < gg_rect_area(grid->bounds); i++)
        if (result->terrain.tiles[grid->cells[i]].kind == kind)
            return true;
    return false;
}

static gg_status solve(const gg_request *request, gg_result *result, gg_report *report)
{
    if (request->wants & GG_WANTS_NUMBERS)
        return gg_read_numbers(request, (gg_rendered *)result, report);
    const gg_map *map = gg_values(request->settings, &gg_map_options);
    const char *glyphs = gg_given(request->settings, "glyph");
    gg_tildes tildes = gg_utf8_contains(glyphs, '~') ? GG_TILDES_WATER : GG_TILDES_DOUBTFUL;
    gg_grid *grid = &result->grid;
    gg_text text;
    GG_TRY(gg_open_map(request, tildes, result, &text, report));
    gg_skip_moving_ai_header(&text);
    GG_TRY(gg_grid_read(grid, &result->pool, &text, true, report));
    GG_TRY(gg_result_allocate_tiles(result));
    for (size_t symbol = 0; symbol < grid->glyph_count; symbol++) {
        const gg_glyph *glyph = &grid->glyphs[symbol];
        gg_assigned_tile(map, text.is_moving_ai, glyph, &result->terrain.tiles[symbol]);
        if (symbol != ' ' && gg_lists_glyph(glyphs, glyph))
            result->terrain.tiles[symbol] = (gg_tile){GG_TILE_LETTER, 0};
    }
    result->terrain.is_drawing = true;
    result->terrain.has_floor = any_cell(result, GG_TILE_FLOOR);
    return GG_OK;
}

const gg_command gg_render_command = {
    "render",
    "draw any text grid as it stands, or a table of numbers",
    "gridglow render map.txt --axes --key '@=the player' -o map.svg\n"
    "gridglow render map.txt --view cells --cell-size 4 -o pixels.png\n"
    "gridglow render table.csv --view heat --values -o table.png\n",
    .groups = {&gg_map_options, &render_options, &gg_table_options},
    .views = "tiles text heat cells",
    .result_size = sizeof(gg_rendered),
    .solve = solve,
    .check = gg_check_map,
};
