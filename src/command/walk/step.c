/* step: reads a direction and nine cells. White space in the input is ignored. */
#include "command/reading.h"
#include "command/walk/player.h"

#include <string.h>

enum { SIDE = 3, CELLS = SIDE * SIDE, CENTRE = 4 };

typedef struct step_options {
    const char *direction;
    int wants_all;
} step_options;

/* clang-format off */
static const gg_option rows[] = {
    {"direction", "D", &gg_keys_value, offsetof(step_options, direction), GG_TOPIC_PUZZLE,
     "a key, or N, NE and so on (default: in the input)", .letter = 'd'},
    {"all", NULL, &gg_switch_value, offsetof(step_options, wants_all), GG_TOPIC_PUZZLE,
     "print both outcomes of a tie", "A blank line separates them.", .needs = "plain-text"},
};
/* clang-format on */

static const step_options defaults;
static const gg_option_group step_group = GG_OPTION_GROUP(rows, defaults);

typedef struct token {
    uint32_t code;
    int64_t x;
    gg_line line;
} token;

/* The characters of the input: a direction, nine cells, and one spare. If the input is too long,
 * the error points at the spare. */
typedef struct tokens {
    gg_text text;
    gg_keys keys;
    const char *direction; /* from --direction, or NULL */
    token list[1 + CELLS + 1];
    int count;
} tokens;

static void read_tokens(tokens *input)
{
    for (gg_line line = {0}; gg_next_line(&input->text, &line);) {
        for (gg_character at = {0}; gg_next_visible(&input->text, &line, &at);) {
            if (input->count == GG_COUNT(input->list))
                return;
            input->list[input->count++] = (token){at.code, at.x, line};
        }
    }
}

static gg_place place_of(const tokens *input, const token *at)
{
    return gg_place_of_cell(&input->text, &at->line, at->x);
}

static bool is_cell(uint32_t code)
{
    return code == '#' || code == '.' || code == '@';
}

/* --direction takes a key or a compass point. Compass points must be in capitals, because the vi
 * key "n" means south-east. */
static gg_status parse_direction(const tokens *input, gg_heading *direction, gg_report *report)
{
    const char *rest = input->direction;
    if (gg_key_heading(input->keys, gg_utf8_next(&rest), direction) && !*rest)
        return GG_OK;
    for (*direction = GG_N; *direction <= GG_NW; ++*direction)
        if (strcmp(input->direction, gg_heading_name(*direction)) == 0)
            return GG_OK;
    return GG_FAIL(report, GG_BAD_USAGE, GG_AT_OPTION("direction"),
                   "--direction '%.40s' is not a direction; use %s, or N, NE, E and so on",
                   input->direction, gg_keys_description(input->keys));
}

static gg_status read_direction(const tokens *input, bool is_typed, gg_heading *direction,
                                gg_report *report)
{
    if (input->direction)
        return parse_direction(input, direction, report);
    if (is_typed && gg_key_heading(input->keys, input->list[0].code, direction))
        return GG_OK;
    gg_place place = place_of(input, &input->list[0]);
    if (!is_typed)
        return GG_FAIL(report, GG_BAD_INPUT, &place,
                       "no direction before the grid; type one (%s), or give --direction",
                       gg_keys_description(input->keys));
    return GG_FAIL(report, GG_BAD_INPUT, &place,
                   "'%s' is not a direction; use %s, or choose other --keys",
                   gg_utf8_encode(input->list[0].code).text, gg_keys_description(input->keys));
}

static gg_status check_cells(const tokens *input, const token *cells, gg_report *report)
{
    int count = input->count - (int)(cells - input->list);
    gg_place place = place_of(input, count > CELLS ? &cells[CELLS] : &cells[count - 1]);
    if (count > CELLS)
        return GG_FAIL(report, GG_BAD_INPUT, &place,
                       "step takes one direction and nine cells, and here is more; for a larger "
                       "map or more moves use 'gridglow walk'");
    if (count < CELLS)
        return GG_FAIL(report, GG_BAD_INPUT, &place,
                       "the grid ends after %d cell%s; step needs nine: three rows of '#', '.' and "
                       "'@'",
                       count, gg_plural(count));
    for (int i = 0; i < CELLS; i++) {
        place = place_of(input, &cells[i]);
        if (!is_cell(cells[i].code))
            return GG_FAIL(report, GG_BAD_INPUT, &place,
                           "'%s' is not a cell; use '#' for wall, '.' for floor and '@' for the "
                           "player",
                           gg_utf8_encode(cells[i].code).text);
        if ((cells[i].code == '@') != (i == CENTRE))
            return GG_FAIL(report, GG_BAD_INPUT, &place,
                           "the player '@' must be in the centre, and only there; to start "
                           "elsewhere use 'gridglow walk'");
    }
    return GG_OK;
}

/* Prints the other outcome of a tie below the first, a blank line between. */
static gg_status add_other_outcome(gg_walked *walked)
{
    gg_result *result = &walked->result;
    gg_grid *grid = &result->grid;
    const gg_walk *walk = &walked->walk;
    gg_symbol board[CELLS];
    memcpy(board, grid->cells, sizeof board);
    board[gg_rect_index(walk->bounds, walk->end)] = '.';
    GG_TRY(gg_grid_allocate(grid, &result->pool, SIDE, 2 * SIDE + 1));
    /* Print the outcomes in reading order, so that the output does not depend on the seed. */
    gg_point ends[] = {walk->end, gg_step(walk->start, walk->moves[0].other)};
    int swap = gg_rect_index(walk->bounds, ends[0]) > gg_rect_index(walk->bounds, ends[1]);
    for (int i = 0; i < 2; i++) {
        gg_symbol *copy = gg_grid_cell(grid, (gg_point){0, i * (SIDE + 1)});
        memcpy(copy, board, sizeof board);
        copy[gg_rect_index(walk->bounds, ends[i ^ swap])] = '@';
    }
    result->used_chance = false;
    return GG_OK;
}

static gg_status lay_out(gg_walked *walked, const token *cells, gg_heading direction)
{
    gg_result *result = &walked->result;
    walked->is_one_step = true;
    GG_TRY(gg_grid_allocate(&result->grid, &result->pool, SIDE, SIDE));
    GG_TRY(gg_result_allocate_tiles(result));
    gg_walk *walk = &walked->walk;
    *walk = (gg_walk){.bounds = result->grid.bounds, .start = {1, 1}, .move_count = 1};
    GG_TRY(GG_ALLOCATE(&result->pool, walk->is_floor, CELLS));
    GG_TRY(GG_ALLOCATE(&result->pool, walk->moves, 1));
    walk->moves[0].direction = (uint8_t)direction;
    for (int i = 0; i < CELLS; i++) {
        walk->is_floor[i] = cells[i].code != '#';
        result->grid.cells[i] = walk->is_floor[i] ? '.' : '#';
    }
    result->terrain.tiles['#'] = gg_tile_of('#');
    result->terrain.tiles['.'] = gg_tile_of('.');
    return GG_OK;
}

static gg_status solve(const gg_request *request, gg_result *result, gg_report *report)
{
    const step_options *options = gg_values_of(request->options, &step_group);
    gg_walked *walked = (gg_walked *)result;
    tokens input = {.keys = gg_chosen_keys(request), .direction = options->direction};
    GG_TRY(gg_open_input(request, GG_TILDES_FENCE, result, &input.text, report));
    gg_transcribe_lines(result, &input.text);
    read_tokens(&input);
    /* With vi keys, '.' is both a direction and floor. A leading '.' is the direction only if nine
     * cells follow it. */
    bool has_direction =
        !is_cell(input.list[0].code) ||
        (input.keys == GG_KEYS_VI && input.list[0].code == '.' && input.count == 1 + CELLS);
    const token *cells = input.list + has_direction;
    gg_heading direction = GG_STILL;
    if (has_direction)
        GG_TRY(read_direction(&input, true, &direction, report));
    GG_TRY(check_cells(&input, cells, report));
    if (!has_direction)
        GG_TRY(read_direction(&input, false, &direction, report));
    GG_TRY(lay_out(walked, cells, direction));
    gg_finish_walk(walked);
    return options->wants_all && walked->walk.met_tie ? add_other_outcome(walked) : GG_OK;
}

const gg_command gg_step_command = {
    "step",
    "one wall-sliding move on a 3x3 grid",
    "printf '9\\n#..\\n.@#\\n#.#\\n' | gridglow step\n"
    "echo '7 ##. #@# ..#' | gridglow step --all\n"
    "echo '7 ##. #@# ..#' | gridglow step -o tie.png\n",
    .groups = {&step_group, &gg_keys_group},
    .result_size = sizeof(gg_walked),
    .result_type = GG_WALK_RESULT,
    .solve = solve,
    .write_json = gg_write_walk_json,
    .tosses_coins = true,
};
