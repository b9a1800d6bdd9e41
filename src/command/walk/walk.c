/* walk: which cells of a map are floor, and where the player starts. */
#include "command/game.h"
#include "command/map.h"
#include "command/walk/moves.h"

typedef struct walk_options {
    const char *moves;
    gg_point from, to;
} walk_options;

/* clang-format off */
static const gg_option rows[] = {
    {"moves", "KEYS", &gg_keys_value, offsetof(walk_options, moves), GG_TOPIC_PUZZLE,
     "the moves (default: the input's first line)", "Spaces and commas are ignored.",
     .letter = 'm'},
    {"from", "X,Y", &gg_point_value, offsetof(walk_options, from), GG_TOPIC_PUZZLE,
     "start here; any other @ is then a wall", .details = NULL},
    {"to", "X,Y", &gg_point_value, offsetof(walk_options, to), GG_TOPIC_PUZZLE,
     "walk here in the fewest moves", "With `--play`, it is the goal.", .needs = "!--moves"},
};
/* clang-format on */

static const walk_options defaults = {.from = {GG_UNSET, GG_UNSET}, .to = {GG_UNSET, GG_UNSET}};
static const gg_option_group walk_group = GG_OPTION_GROUP(rows, defaults);

/* The part of a row from its first character to its last. The spaces outside this part count as
 * wall. */
static gg_rect drawn_part(const gg_grid *grid, int y)
{
    const gg_symbol *row = gg_grid_cell(grid, (gg_point){0, y});
    int left = 0;
    int right = grid->bounds.width;
    while (right > 0 && row[right - 1] == ' ')
        right--;
    while (left < right && row[left] == ' ')
        left++;
    return (gg_rect){left, y, right - left, 1};
}

static void count_symbols(const gg_grid *grid, int *counts)
{
    for (int y = 0; y < grid->bounds.height; y++) {
        gg_rect drawn = drawn_part(grid, y);
        GG_EACH_POINT (at, drawn)
            counts[*gg_grid_cell(grid, at)]++;
    }
}

/* Returns the commonest floor symbol, which is what lies under the player. */
static gg_symbol assign_tiles(const gg_map *map, gg_result *result, const int *counts)
{
    const gg_grid *grid = &result->grid;
    gg_symbol commonest = '.';
    int most = 0;
    for (size_t symbol = 0; symbol < grid->glyph_count; symbol++) {
        const gg_glyph *glyph = &grid->glyphs[symbol];
        gg_tile *tile = &result->terrain.tiles[symbol];
        if (!gg_assigned_tile(map, grid->text.is_moving_ai, glyph, tile) && symbol == ' ' &&
            counts[' '] > counts['.'])
            tile->kind = GG_TILE_FLOOR;
        if (tile->kind == GG_TILE_FLOOR && glyph->width == 1 && symbol != '@' &&
            counts[symbol] > most) {
            commonest = (gg_symbol)symbol;
            most = counts[symbol];
        }
    }
    return commonest;
}

/* Chooses which floor characters are drawn as letters. The commonest floor is drawn bare. Any other
 * floor, such as a door or a goal, shows its character. */
static gg_status letter_floors(const gg_map *map, gg_result *result, const int *counts)
{
    const gg_grid *grid = &result->grid;
    GG_TRY(gg_letter_glyphs(map, result));
    size_t commonest = 0;
    for (size_t symbol = 0; symbol < grid->glyph_count; symbol++)
        if (result->terrain.tiles[symbol].kind == GG_TILE_FLOOR &&
            counts[symbol] > counts[commonest])
            commonest = symbol;
    /* A dot is drawn as a goal, as in Sokoban, only in a map whose commonest floor is spaces. */
    for (size_t symbol = 0; symbol < grid->glyph_count; symbol++)
        result->terrain.lettered[symbol] |=
            result->terrain.tiles[symbol].kind == GG_TILE_FLOOR && symbol != ' ' &&
            (symbol != '.' || commonest == ' ') &&
            grid->glyphs[symbol].code != grid->glyphs[commonest].code;
    return GG_OK;
}

static gg_status find_player(gg_point from, gg_walked *walked, gg_report *report)
{
    const gg_grid *grid = &walked->result.grid;
    gg_point *start = &walked->walk.start;
    *start = from;
    if (start->x >= 0)
        return gg_check_on_grid(grid, "from", *start, report);
    GG_EACH_POINT (at, grid->bounds) {
        if (*gg_grid_cell(grid, at) != '@')
            continue;
        if (start->x >= 0)
            return GG_FAIL(report, GG_BAD_INPUT, GG_AT(gg_grid_place(grid, at)),
                           "more than one player '@'; choose one with --from %d,%d or --from "
                           "%d,%d, or choose one map with --lines",
                           start->x, start->y, at.x, at.y);
        *start = at;
    }
    if (start->x >= 0)
        return GG_OK;
    for (const char *sign = "^><v+S"; *sign; sign++) { /* as other games draw a player */
        if (gg_grid_count(grid, (gg_symbol)*sign) != 1 ||
            !gg_result_find(&walked->result, grid->bounds, &grid->glyphs[(int)*sign], start))
            continue;
        return GG_FAIL(report, GG_BAD_INPUT, GG_AT(gg_grid_place(grid, *start)),
                       "the map has no player '@'; if this '%c' is one, start with --from %d,%d",
                       *sign, start->x, start->y);
    }
    return GG_FAIL(report, GG_BAD_INPUT, GG_AT(gg_place_of_text(&grid->text)),
                   "the map has no player; draw an '@', or start with --from X,Y");
}

static gg_status lay_floor(gg_walked *walked, gg_symbol under_player)
{
    gg_result *result = &walked->result;
    const gg_grid *grid = &result->grid;
    gg_walk *walk = &walked->walk;
    walk->bounds = grid->bounds;
    GG_TRY(GG_ALLOCATE(&result->pool, walk->is_floor, gg_rect_area(walk->bounds)));
    for (int y = 0; y < grid->bounds.height; y++) {
        gg_rect drawn = drawn_part(grid, y);
        GG_EACH_POINT (at, drawn)
            walk->is_floor[gg_rect_index(walk->bounds, at)] =
                result->terrain.tiles[*gg_grid_cell(grid, at)].kind == GG_TILE_FLOOR;
    }
    gg_symbol *start = gg_grid_cell(grid, walk->start);
    if (*start == '@' || !gg_walk_is_floor(walk, walk->start))
        *start = under_player;
    walk->is_floor[gg_rect_index(walk->bounds, walk->start)] = true;
    return GG_OK;
}

static void warn_if_walled_in(const gg_walked *walked, gg_report *report)
{
    const gg_result *result = &walked->result;
    const gg_grid *grid = &result->grid;
    if (gg_walk_free_headings(&walked->walk, walked->walk.start))
        return;
    char floors[120] = "";
    for (size_t symbol = 0; symbol < grid->glyph_count; symbol++)
        if (result->terrain.tiles[symbol].kind == GG_TILE_FLOOR && grid->glyphs[symbol].width > 0)
            gg_append(floors, sizeof floors, "%s'%s'", floors[0] ? " " : "",
                      grid->glyphs[symbol].text);
    gg_warn(report, GG_AT(gg_grid_place(grid, walked->walk.start)),
            "the player has no free neighbour; the floor is %s, and --floor adds to it",
            floors[0] ? floors : "nothing");
}

static void note_separators(const gg_grid *grid, gg_report *report)
{
    GG_EACH_POINT (at, grid->bounds)
        if (at.x % 2 == 1 && *gg_grid_cell(grid, at) != ' ')
            return;
    gg_place place = gg_place_of_text(&grid->text);
    if (grid->bounds.width >= 5 && grid->bounds.height > 1)
        gg_note(report, &place,
                "every second column is spaces; if they only separate the cells, give --separator "
                "space");
}

static gg_status solve(const gg_request *request, gg_result *result, gg_report *report)
{
    const walk_options *options = gg_values_of(request->options, &walk_group);
    const gg_map *map = gg_values_of(request->options, &gg_map_group);
    gg_walked *walked = (gg_walked *)result;
    gg_grid *grid = &result->grid;
    gg_text text;
    bool has_goal = options->to.x != GG_UNSET;
    bool wants_field = request->is_game || (request->wants & GG_WANTS_NUMBERS);
    walked->keys = gg_chosen_keys(request);
    gg_typed_moves typed = {walked->keys, options->moves,
                            .are_replaced = request->is_game || has_goal,
                            .are_optional = wants_field};
    GG_TRY(gg_open_map(request, GG_TILDES_GUESS, result, &text, report));
    GG_TRY(gg_read_moves(typed, &text, walked, report));
    if (result->transcript)
        return GG_OK;
    GG_TRY(gg_grid_read(grid, &result->pool, &text, false, report));
    gg_rewrite_moving_ai_walls(map, grid);
    GG_TRY(find_player(options->from, walked, report));

    int *counts = NULL;
    GG_TRY(GG_ALLOCATE(&result->pool, counts, grid->glyph_count));
    count_symbols(grid, counts);
    GG_TRY(gg_result_allocate_tiles(result));
    GG_TRY(lay_floor(walked, assign_tiles(map, result, counts)));
    GG_TRY(letter_floors(map, result, counts));
    warn_if_walled_in(walked, report);
    note_separators(grid, report);
    GG_TRY(has_goal ? gg_find_way(walked, options->to, !request->is_game, report) : GG_OK);
    gg_finish_walk(walked);
    return wants_field ? gg_measure_walk(walked) : GG_OK;
}

/* A walk that was played is saved as its moves. */
static gg_status spell_out(const gg_request *request, const gg_result *result, gg_saving *saving)
{
    const gg_walk *walk = &gg_as_walk(result)->walk;
    char *keys = NULL;
    if (!request->is_game)
        return GG_OK;
    GG_TRY(GG_ALLOCATE(saving->pool, keys, walk->move_count + 1));
    for (size_t i = 0; i < walk->move_count; i++)
        keys[i] = gg_key_for(gg_chosen_keys(request), walk->moves[i].direction);
    GG_TRY(saving->set(saving, "to", NULL));
    return saving->set(saving, "moves", keys);
}

static const gg_game_rules *choose_game(GG_UNUSED const gg_result *result)
{
    return &gg_walk_game;
}

const gg_command gg_walk_command = {
    "walk",
    "many moves on a whole map",
    "gridglow walk map.txt --view trail\n"
    "gridglow walk map.txt --keys vi --moves llljj -o trail.png\n"
    "gridglow walk map.txt --to 12,3 --view trail\n"
    "gridglow walk map.txt -o trail.apng\n",
    .groups = {&walk_group, &gg_keys_group, &gg_map_group},
    .result_size = sizeof(gg_walked),
    .result_type = GG_WALK_RESULT,
    .solve = solve,
    .write_json = gg_write_walk_json,
    .spell_out = spell_out,
    .game = choose_game,
    .tosses_coins = true,
};
