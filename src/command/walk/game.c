/* walk --play. Each key replays the whole walk, so the game always matches what --moves would give
 * for the same keys. */
#include "command/game.h"

#include "base/limits.h"

static gg_walk *walk_of(const gg_game *game)
{
    return &((gg_walked *)game->result)->walk;
}

static void update_status(gg_game *game)
{
    const gg_walk *walk = walk_of(game);
    game->player = game->target = walk->end;
    const gg_walked *walked = gg_as_walk(game->result);
    gg_append(game->status, sizeof game->status, "%s%zu move%s, at %d,%d",
              game->status[0] ? "; " : "", walk->move_count, gg_plural((int64_t)walk->move_count),
              walk->end.x, walk->end.y);
    if (!walked->has_goal)
        return;
    int over = (int)walk->move_count - walked->par;
    if (!gg_same_point(walk->end, walked->goal))
        gg_append(game->status, sizeof game->status, "; par %d", walked->par);
    else if (over == 0)
        GG_SET_STATUS(game, "You are there in %d move%s, which is par!", walked->par,
                      gg_plural(walked->par));
    else
        GG_SET_STATUS(game, "You are there in %zu moves, %d over par; z undoes", walk->move_count,
                      over);
}

static gg_status begin(gg_game *game, GG_UNUSED gg_report *report)
{
    gg_walked *walked = (gg_walked *)game->result;
    walked->move_capacity = walked->walk.move_count;
    game->has_goal = walked->has_goal;
    game->goal = walked->goal;
    update_status(game);
    return GG_OK;
}

static gg_status replay(const gg_game *game)
{
    gg_result *result = game->result;
    *gg_grid_cell(&result->grid, result->terrain.covered_cell) = result->terrain.covered;
    walk_of(game)->met_tie = false;
    gg_finish_walk((gg_walked *)result);
    return gg_measure_walk((gg_walked *)result);
}

static gg_status move(gg_game *game, gg_heading heading)
{
    gg_walk *walk = walk_of(game);
    if (walk->move_count == GG_MAX_MOVES) {
        GG_SET_STATUS(game, "a walk can have no more moves");
        return GG_OK;
    }
    GG_TRY(GG_APPEND(&game->result->pool, walk->moves, walk->move_count,
                     ((gg_walked *)game->result)->move_capacity,
                     (gg_move){.direction = (uint8_t)heading}));
    GG_TRY(replay(game));
    gg_describe_move(game, walk->moves[walk->move_count - 1]);
    update_status(game);
    return GG_OK;
}

static gg_status undo(gg_game *game)
{
    gg_walk *walk = walk_of(game);
    GG_SET_STATUS(game, "%s", walk->move_count > 0 ? "undone" : "nothing to undo");
    walk->move_count -= walk->move_count > 0;
    GG_TRY(replay(game));
    update_status(game);
    return GG_OK;
}

static void write_moves(const gg_game *game, gg_sink *sink)
{
    const gg_walk *walk = walk_of(game);
    for (size_t i = 0; i < walk->move_count; i++)
        gg_put_byte(sink, (unsigned char)gg_key_for(game->keys, walk->moves[i].direction));
    gg_put_byte(sink, '\n');
}

const gg_game_rules gg_walk_game = {
    .keys = "arrows or keypad move  z undo  ? help  q leave",
    .help = "A move that is blocked slides along the wall, by the least turn.\n"
            "On leaving, the moves are printed. This draws them:\n"
            "  gridglow walk MAP --moves MOVES -o walk.png\n",
    .begin = begin,
    .move = move,
    .undo = undo,
    .write = write_moves,
};
