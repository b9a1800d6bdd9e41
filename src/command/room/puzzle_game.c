/* room --puzzle --play: light the room with the few candles that there are. */
#include "command/game.h"

#include "base/limits.h"
#include "command/room/room.h"

#include <inttypes.h>
#include <string.h>

typedef struct position {
    int count;
    gg_point candles[GG_MOST_PUZZLE_CANDLES];
} position;

typedef struct game_state {
    position *history; /* those after `now` can be redone */
    size_t now, count, capacity;
    int hints;
    bool has_pointed; /* the last key was a hint that only pointed */
    bool saw_answer;
} game_state;

static gg_lit_room *room_of(const gg_game *game)
{
    return (gg_lit_room *)game->result;
}

static position current(const gg_game *game)
{
    const game_state *state = game->state;
    return state->history[state->now];
}

static int index_of(const gg_point *cells, int count, gg_point wanted)
{
    while (count-- > 0 && !gg_same_point(cells[count], wanted))
        continue;
    return count;
}

static void set_status(gg_game *game, const char *news)
{
    const game_state *state = game->state;
    const gg_lit_room *lit = room_of(game);
    int64_t dark = gg_count_dark(lit->room);
    int left = lit->puzzle.count - current(game).count;
    if (dark > 0)
        GG_SET_STATUS(game, "%d candle%s left, %" PRId64 " dark%s%s", left, gg_plural(left), dark,
                      *news ? "  |  " : "", news);
    else if (state->saw_answer)
        GG_SET_STATUS(game, "This is the only answer. N is the next puzzle.");
    else if (state->hints > 0)
        GG_SET_STATUS(game, "Solved, with %d hint%s! N is the next puzzle.", state->hints,
                      gg_plural(state->hints));
    else
        GG_SET_STATUS(game, "Solved, with no help! N is the next puzzle.");
}

/* Makes the room and its grid show the current position. */
static gg_status relight(gg_game *game, const char *news)
{
    gg_lit_room *lit = room_of(game);
    ((game_state *)game->state)->has_pointed = false;
    position now = current(game);
    GG_EACH_POINT (at, lit->room->bounds) {
        gg_cell cell = gg_cell_at(lit->room, at);
        if (gg_is_open(cell))
            gg_room_set_cell(lit->room, at,
                             index_of(now.candles, now.count, at) < 0 ? GG_CELL_FLOOR
                                                                      : GG_CELL_CANDLE);
    }
    gg_room_to_grid(lit->room, '.', &lit->result.grid);
    memcpy(lit->drawn, lit->result.grid.cells,
           (size_t)gg_rect_area(lit->room->bounds) * sizeof *lit->drawn);
    GG_TRY(gg_room_trace(lit->room, &lit->fading, NULL));
    gg_mark_dark_floor(lit);
    set_status(game, news);
    return gg_measure_room(lit);
}

static gg_status go_to(gg_game *game, position next, const char *news)
{
    game_state *state = game->state;
    state->count = state->now + 1;
    GG_TRY(GG_APPEND(&game->result->pool, state->history, state->count, state->capacity, next));
    state->now++;
    return relight(game, news);
}

static gg_status start_puzzle(gg_game *game)
{
    game_state *state = game->state;
    *state = (game_state){state->history, .capacity = state->capacity};
    GG_TRY(GG_APPEND(&game->result->pool, state->history, state->count, state->capacity,
                     (position){0}));
    gg_rect bounds = room_of(game)->room->bounds;
    game->target = (gg_point){bounds.width / 2, bounds.height / 2};
    while (!gg_is_open(gg_cell_at(room_of(game)->room, game->target)))
        game->target = gg_rect_next(bounds, game->target);
    game->player = game->target;
    char news[48] = "";
    gg_append(news, sizeof news, "puzzle %" PRIu64 ": light every cell", game->result->seed);
    return relight(game, news);
}

static gg_status begin(gg_game *game, GG_UNUSED gg_report *report)
{

    game->result->ringed_count = 0;
    game->state = gg_pool_alloc(&game->result->pool, 1, sizeof(game_state));
    return game->state ? start_puzzle(game) : GG_NO_MEMORY;
}

static gg_status toggle_candle(gg_game *game)
{
    const gg_lit_room *lit = room_of(game);
    position next = current(game);
    int index = index_of(next.candles, next.count, game->target);
    if (index >= 0) {
        next.candles[index] = next.candles[--next.count];
        return go_to(game, next, "");
    }
    if (gg_cell_at(lit->room, game->target) != GG_CELL_FLOOR)
        return relight(game, "a candle must stand on the floor");
    if (next.count == lit->puzzle.count)
        return relight(game, "pick one up first");
    next.candles[next.count++] = game->target;
    return go_to(game, next, next.count == lit->puzzle.count ? "not yet; move one" : "");
}

static gg_status point(gg_game *game, gg_point cell, bool clicks)
{
    if (!gg_rect_contains(gg_rect_expand(room_of(game)->room->bounds, -1), cell))
        return GG_OK;
    game->player = game->target = cell;
    return clicks ? toggle_candle(game) : GG_OK;
}

static gg_status move(gg_game *game, gg_heading heading)
{
    return point(game, gg_step(game->target, heading), heading == GG_STILL);
}

static gg_status undo(gg_game *game)
{
    game_state *state = game->state;
    bool can = state->now > 0;
    state->now -= can;
    return relight(game, can ? "undone" : "nothing to undo");
}

static gg_status redo(gg_game *game)
{
    game_state *state = game->state;
    bool can = state->now + 1 < state->count;
    state->now += can;
    return relight(game, can ? "redone" : "nothing to redo");
}

/* Finds the dark cell that the fewest places light, and returns how many do. */
static int find_hardest(const gg_room *room, gg_point *hardest)
{
    int fewest = INT32_MAX;
    GG_EACH_POINT (at, room->bounds) {
        bool is_seen[GG_MOST_PUZZLE_CELLS] = {false};
        int count = 0;
        if (gg_cell_at(room, at) != GG_CELL_FLOOR || gg_room_headings(room, at))
            continue;
        gg_mark_seen(room, at, is_seen);
        for (int i = 0; i < GG_MOST_PUZZLE_CELLS; i++)
            count += is_seen[i];
        *hardest = count < fewest ? at : *hardest;
        fewest = gg_min(fewest, count);
    }
    return fewest;
}

/* A first hint points at a wrong candle or at the hardest cell, and a second makes the move. */
static gg_status hint(gg_game *game, bool makes_move)
{
    game_state *state = game->state;
    const gg_lit_room *lit = room_of(game);
    position now = current(game);
    if (gg_count_dark(lit->room) == 0)
        return GG_OK;
    state->hints++;
    for (int i = 0; i < now.count; i++) {
        if (index_of(lit->puzzle.answer, lit->puzzle.count, now.candles[i]) < 0) {
            GG_TRY(point(game, now.candles[i], makes_move));
            return relight(game, makes_move ? "picked it up" : "this candle is wrong");
        }
    }
    gg_point hardest = game->target;
    char news[64] = "";
    gg_append(news, sizeof news, "only %d places light this cell; H again places one",
              find_hardest(lit->room, &hardest));
    bool is_seen[GG_MOST_PUZZLE_CELLS] = {false};
    gg_mark_seen(lit->room, hardest, is_seen);
    const gg_point *lighter = lit->puzzle.answer;
    while (!is_seen[gg_rect_index(lit->room->bounds, *lighter)])
        lighter++;
    GG_TRY(point(game, makes_move ? *lighter : hardest, makes_move));
    return relight(game, makes_move ? "this candle is right" : news);
}

static gg_status show_answer(gg_game *game)
{
    const gg_puzzle *puzzle = &room_of(game)->puzzle;
    position answer = {.count = puzzle->count};
    memcpy(answer.candles, puzzle->answer, sizeof answer.candles);
    ((game_state *)game->state)->saw_answer = true;
    return go_to(game, answer, "");
}

static gg_status next_puzzle(gg_game *game)
{
    gg_lit_room *lit = room_of(game);
    lit->result.seed = (lit->result.seed + 1) & GG_MAX_SEED;
    lit->puzzle = gg_make_puzzle(lit->room, lit->puzzle.level, lit->result.seed);
    return start_puzzle(game);
}

/* Capitals work too, since h and n move the cursor with --keys vi. */
static gg_status act(gg_game *game, uint32_t key)
{
    game_state *state = game->state;
    bool has_pointed = state->has_pointed;
    switch (key >= 'A' && key <= 'Z' ? key - 'A' + 'a' : key) {
    case ' ':
    case '\n':
    case '\r':
    case 'c':
        return toggle_candle(game);
    case 'z':
        return undo(game);
    case 'r':
        return redo(game);
    case 's':
        return go_to(game, (position){0}, "restarted");
    case 'h':
        GG_TRY(hint(game, has_pointed));
        state->has_pointed = !has_pointed;
        return GG_OK;
    case 'a':
        return show_answer(game);
    case 'n':
        return next_puzzle(game);
    default:
        return GG_OK;
    }
}

const gg_game_rules gg_puzzle_game = {
    "Space candle  Z undo  R redo  S restart  H hint  A answer  N next  ? more",
    "Light every cell of the floor with the candles that you have. There is one way.\n"
    "A candle shines in eight directions. Dots show what it would light.\n"
    "  / and \\   turn straight rays, and stop diagonal ones\n"
    "  | and -   turn diagonal rays, and stop straight ones\n"
    "Space or a click puts down a candle, or picks it up. R redoes, S starts again,\n"
    "H gives a hint, A shows the answer, and N is the next puzzle.\n",
    begin,
    move,
    undo,
    act,
    gg_write_drawn_room,
    point,
};
