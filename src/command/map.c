#include "command/map.h"

#include "grid/map/separated_map.h"
#include "grid/table/table.h"

/* clang-format off */
static const gg_option rows[] = {
    {"wall", "CHARS", &gg_label_value, offsetof(gg_map, walls), GG_TOPIC_INPUT,
     "these characters are solid", .needs = "grid render:map"},
    {"floor", "CHARS", &gg_label_value, offsetof(gg_map, floors), GG_TOPIC_INPUT,
     "these characters are floor", .needs = "grid render:map"},
    {"glyph", "CHARS", &gg_label_value, offsetof(gg_map, glyphs), GG_TOPIC_INPUT,
     "draw these characters as they are typed", .needs = "picture render:map"},
    {"separator", "SIGN", &gg_choice_value, offsetof(gg_map, separator), GG_TOPIC_INPUT,
     "what separates the cells", "By default it is detected in a table, and a map has none.",
     .names = gg_separator_names, .needs = "grid"},
};
/* clang-format on */

static const gg_map defaults = {.separator = GG_UNSET};
const gg_option_group gg_map_group = GG_OPTION_GROUP(rows, defaults);

gg_status gg_open_map(const gg_request *request, gg_tildes usual, gg_result *result, gg_text *text,
                      gg_report *report)
{
    const gg_map *map = gg_values_of(request->options, &gg_map_group);
    gg_glyph wall;
    for (const char *walls = map->walls; walls && gg_take_glyph(&walls, &wall);)
        if (gg_glyph_in_list(map->floors, &wall))
            return GG_FAIL(report, GG_BAD_USAGE, GG_AT_OPTION("wall floor"),
                           "'%s' is in both --wall and --floor; take it out of one", wall.text);
    bool is_named = gg_utf8_contains(map->walls, '~') || gg_utf8_contains(map->floors, '~') ||
                    gg_utf8_contains(map->glyphs, '~');
    GG_TRY(gg_open_input(request, is_named ? GG_TILDES_WATER : usual, result, text, report));
    if (map->separator == GG_UNSET || map->separator == GG_NO_SEPARATOR)
        return GG_OK;
    GG_TRY(gg_normalise_text(text, &result->pool));
    return gg_remove_separators(text, (gg_separator)map->separator, &result->pool, report);
}

bool gg_assigned_tile(const gg_map *map, bool is_moving_ai, const gg_glyph *glyph, gg_tile *tile)
{
    bool is_wall = gg_glyph_in_list(map->walls, glyph);
    bool is_floor = gg_glyph_in_list(map->floors, glyph);
    if (!is_wall && !is_floor && is_moving_ai) {
        is_floor = gg_utf8_contains(".GS", glyph->code);
        is_wall = !is_floor;
    }
    if (is_wall || is_floor)
        *tile = (gg_tile){is_wall ? GG_TILE_SOLID : GG_TILE_FLOOR, 0};
    else
        *tile = gg_tile_of(glyph->code);
    return is_wall || is_floor;
}

gg_status gg_letter_glyphs(const gg_map *map, gg_result *result)
{
    const gg_grid *grid = &result->grid;
    GG_TRY(GG_ALLOCATE(&result->pool, result->terrain.lettered, grid->glyph_count));
    for (size_t at = 0; map->glyphs && at < grid->glyph_count; at++)
        result->terrain.lettered[at] =
            at != ' ' && gg_glyph_in_list(map->glyphs, &grid->glyphs[at]);
    return GG_OK;
}

void gg_rewrite_moving_ai_walls(const gg_map *map, gg_grid *grid)
{
    if (!grid->text.is_moving_ai)
        return;
    gg_symbol last = '#';
    gg_tile tile = {GG_TILE_SOLID, 0};
    GG_EACH_POINT (at, grid->bounds) {
        gg_symbol *cell = gg_grid_cell(grid, at);
        if (*cell != last)
            gg_assigned_tile(map, true, &grid->glyphs[*cell], &tile);
        last = *cell;
        if (tile.kind == GG_TILE_SOLID)
            *cell = '#';
    }
}

gg_status gg_check_on_grid(const gg_grid *grid, const char *option, gg_point at, gg_report *report)
{
    if (gg_rect_contains(grid->bounds, at))
        return GG_OK;
    gg_place place = gg_place_of_text(&grid->text);
    place.options = option;
    return GG_FAIL(report, GG_BAD_INPUT, &place,
                   "--%s %d,%d is off the map, which runs from 0,0 to %d,%d; X is the column",
                   option, at.x, at.y, grid->bounds.width - 1, grid->bounds.height - 1);
}

gg_shell_word gg_quote_with(const char *given, const char *more)
{
    char characters[400] = "";
    gg_append(characters, sizeof characters, "%.80s%s", given ? given : "", more);
    gg_shell_word word = {"'"};
    for (const char *at = characters; *at; at++)
        gg_append(word.text, sizeof word.text, *at == '\'' ? "'\\%c'" : "%c", *at);
    gg_append(word.text, sizeof word.text, "'");
    return word;
}
