/* room --play: carry a candle, and set mirrors in the cell ahead of it. */
#include "command/game.h"

#include "base/random.h"
#include "command/plain_text.h"
#include "command/room/room.h"

#include <gridglow/slide.h>

#include <inttypes.h>
#include <string.h>

typedef struct piece {
    gg_point at;
    gg_cell cell;
    gg_symbol symbol;
} piece;

/* Everything that one turn can change, saved from before the turn. */
typedef struct undo_step {
    piece under;  /* the cell under the player's candle */
    piece edited; /* the cell that was edited; after a move, the cell that the player left */
    gg_heading facing;
} undo_step;

typedef struct game_state {
    piece under;
    gg_heading facing;
    gg_symbol floor;
    gg_random coin;
    undo_step *history;
    size_t count, capacity;
} game_state;

static const char mirrors[] = "-\\|/"; /* clockwise */
static const gg_cell mirror_cells[] = {GG_CELL_HORIZONTAL, GG_CELL_BACKSLASH, GG_CELL_VERTICAL,
                                       GG_CELL_SLASH};

static gg_lit_room *room_of(const gg_game *game)
{
    return (gg_lit_room *)game->result;
}

static piece piece_at(const gg_game *game, gg_point at)
{
    const gg_lit_room *lit = room_of(game);
    return (piece){at, gg_cell_at(lit->room, at), lit->drawn[gg_rect_index(lit->room->bounds, at)]};
}

static void put(const gg_game *game, piece placed)
{
    gg_lit_room *lit = room_of(game);
    gg_room_set_cell(lit->room, placed.at, placed.cell);
    lit->drawn[gg_rect_index(lit->room->bounds, placed.at)] = placed.symbol;
}

static void stand_at(const gg_game *game, gg_point at)
{
    ((game_state *)game->state)->under = piece_at(game, at);
    put(game, (piece){at, GG_CELL_CANDLE, 'C'});
}

static gg_status relight(gg_game *game)
{
    const game_state *state = game->state;
    gg_lit_room *lit = room_of(game);
    const gg_room *room = lit->room;
    GG_TRY(gg_room_trace(lit->room, &lit->fading, NULL));
    GG_TRY(gg_measure_room(lit));
    memcpy(lit->result.grid.cells, lit->drawn,
           (size_t)gg_rect_area(room->bounds) * sizeof *lit->drawn);
    gg_mark_dark_floor(lit);
    int64_t dark = gg_count_dark(room);
    char previous[sizeof game->status];
    memcpy(previous, game->status, sizeof previous);
    if (dark > 0)
        GG_SET_STATUS(game, "%" PRId64 " dark cell%s", dark, gg_plural(dark));
    else
        GG_SET_STATUS(game, "the whole room is lit!");
    gg_append(game->status, sizeof game->status, "%s%s", previous[0] ? "  |  " : "", previous);
    game->player = state->under.at;
    game->target = gg_step(game->player, state->facing);
    return GG_OK;
}

static gg_status announce(gg_game *game, const char *news)
{
    GG_SET_STATUS(game, "%s", news);
    return relight(game);
}

static gg_status begin(gg_game *game, gg_report *report)
{
    const gg_lit_room *lit = room_of(game);
    game_state *state = game->state = gg_pool_alloc(&game->result->pool, 1, sizeof *state);
    if (!state)
        return GG_NO_MEMORY;
    *state = (game_state){.facing = GG_E, .floor = ' ', .coin = {game->result->seed}};
    GG_EACH_POINT (at, lit->room->bounds) {
        piece here = piece_at(game, at);
        state->floor = here.cell == GG_CELL_FLOOR && here.symbol == '.' ? '.' : state->floor;
        if (here.cell == GG_CELL_CANDLE && !state->under.symbol)
            state->under = here;
    }
    if (!state->under.symbol)
        return GG_FAIL(
            report, GG_BAD_INPUT, NULL,
            "--play needs a candle to carry; draw a 'C', or place one with --candle X,Y");
    state->under = (piece){state->under.at, GG_CELL_FLOOR, state->floor};
    game->result->ringed_count = 0;
    return relight(game);
}

static gg_status push_undo(const gg_game *game, gg_point edited)
{
    game_state *state = game->state;
    return GG_APPEND(&game->result->pool, state->history, state->count, state->capacity,
                     (undo_step){state->under, piece_at(game, edited), state->facing});
}

static gg_status move(gg_game *game, gg_heading heading)
{
    game_state *state = game->state;
    unsigned free_headings = 0;
    for (gg_heading way = GG_N; way <= GG_NW; way++)
        if (gg_cell_at(room_of(game)->room, gg_step(game->player, way)) == GG_CELL_FLOOR)
            free_headings |= GG_BIT(way);
    gg_heading outcomes[2] = {GG_STILL, GG_STILL};
    int chosen =
        gg_slide(free_headings, heading, outcomes) == 2 ? gg_random_below(&state->coin, 2) : 0;
    GG_TRY(push_undo(game, game->player));
    put(game, state->under);
    stand_at(game, gg_step(game->player, outcomes[chosen]));
    /* Standing still turns on the spot, so that any neighbour can be faced. */
    state->facing = heading == GG_STILL ? gg_turn(state->facing, 1) : heading;
    gg_describe_move(game, (gg_move){(uint8_t)heading, (uint8_t)outcomes[chosen],
                                     (uint8_t)outcomes[1 - chosen]});
    if (heading == GG_STILL)
        GG_SET_STATUS(game, "turned to face %s", gg_heading_name(state->facing));
    return relight(game);
}

static gg_status undo(gg_game *game)
{
    game_state *state = game->state;
    if (state->count == 0)
        return announce(game, "nothing to undo");
    undo_step last = state->history[--state->count];
    put(game, state->under);
    put(game, last.edited);
    stand_at(game, last.under.at);
    state->under = last.under;
    state->facing = last.facing;
    return announce(game, "undone");
}

/* The mirror that a key asks for, as an index of `mirrors`. `old` is the one that is there, or -1.
 */
static int mirror_for(uint32_t key, int old)
{
    if (key != 'm')
        return (int)(strchr(mirrors, (int)key) - mirrors);
    return old < 0 ? 3 : (old + 1) % 4;
}

static gg_status edit(gg_game *game, gg_cell cell, gg_symbol symbol, const char *outcome)
{
    GG_TRY(push_undo(game, game->target));
    put(game, (piece){game->target, cell, symbol});
    return announce(game, outcome);
}

static gg_status act(gg_game *game, uint32_t key)
{
    const game_state *state = game->state;
    const gg_room *room = room_of(game)->room;
    if (!key || !gg_utf8_contains("-\\|/mxc", key))
        return GG_OK;
    gg_cell ahead = gg_cell_at(room, game->target);
    if (ahead == GG_CELL_OUTSIDE || (!gg_is_open(ahead) && gg_touches_outside(room, game->target)))
        return announce(game, "the outer wall stays as it is");
    bool is_floor = ahead == GG_CELL_FLOOR;
    int old = -1;
    for (int i = 0; i < 4; i++)
        old = ahead == mirror_cells[i] ? i : old;
    if (key == 'x' && old < 0 && ahead != GG_CELL_CANDLE)
        return announce(game, "there is no mirror or candle ahead");
    if (key == 'x')
        return edit(game, GG_CELL_FLOOR, state->floor, "removed");
    if (key == 'c' && is_floor)
        return edit(game, GG_CELL_CANDLE, 'C', "dropped a candle");
    if (key != 'c' && (is_floor || old >= 0)) {
        int wanted = mirror_for(key, old);
        gg_symbol symbol = (gg_symbol)mirrors[wanted];
        /* --wall or --floor may have given the mirror's character another meaning. */
        if (game->result->terrain.tiles[symbol].arms)
            return edit(game, mirror_cells[wanted], symbol,
                        is_floor ? "placed a mirror" : "turned the mirror");
    }
    return announce(game, "there is no room for that ahead");
}

void gg_write_drawn_room(const gg_game *game, gg_sink *sink)
{
    const gg_lit_room *lit = room_of(game);
    gg_result drawn = lit->result;
    drawn.grid.cells = lit->drawn;
    (void)gg_write_plain_text(&drawn, drawn.grid.bounds, sink, NULL);
}

const gg_game_rules gg_room_game = {
    .keys = "arrows move  m mirror  x remove  c candle  v view  z undo  ? help  q leave",
    .help = "Light every cell of the floor. These act on the marked cell ahead of you:\n"
            "  m          place a mirror, or turn it\n"
            "  / \\ | -    place that mirror: / and \\ turn straight rays, | and - diagonal\n"
            "  c          drop a candle\n"
            "  x, Delete  remove a mirror or a candle\n"
            "5 turns you on the spot, and v changes the view.\n"
            "On leaving, the room is printed, or written to the file of -o.\n",
    .begin = begin,
    .move = move,
    .undo = undo,
    .act = act,
    .write = gg_write_drawn_room,
};
