#include "command/game.h"

enum { BACKSPACE = 8, DELETE = 0x7F, END_OF_INPUT = 4 };

gg_status gg_game_press(gg_game *game, uint32_t key)
{

    gg_heading heading = GG_STILL;
    bool showed_help = game->shows_help;
    game->shows_help = key == '?' && !showed_help;
    if (showed_help || game->shows_help)
        return GG_OK;
    if (gg_key_heading(game->keys, key, &heading) ||
        (game->keys == GG_KEYS_VI && gg_key_heading(GG_KEYS_KEYPAD, key, &heading)) ||
        (key > DELETE && gg_arrow_heading(key, &heading)))
        return game->rules->move(game, heading);
    if (key == 'z' || key == 'u' || key == BACKSPACE || key == DELETE)
        return game->rules->undo(game);
    if (key == 'v' && !game->rules->point)
        game->view = (game->view + 1) % game->view_count;
    game->is_over = key == 'q' || key == 'Q' || key == END_OF_INPUT;
    return game->rules->act ? game->rules->act(game, key) : GG_OK;
}

gg_status gg_game_point(gg_game *game, gg_point character, bool clicks)
{
    if (!game->rules->point || game->shows_help || game->pitch.x <= 0) {
        game->shows_help &= !clicks;
        return GG_OK;
    }
    gg_vector at = {floor((character.x + 0.5 - game->origin.x) / game->pitch.x),
                    floor((character.y + 0.5 - game->origin.y) / game->pitch.y)};
    if (at.x < 0 || at.y < 0 || at.x >= game->window.width || at.y >= game->window.height)
        return GG_OK;
    return game->rules->point(
        game, (gg_point){game->window.x + (int)at.x, game->window.y + (int)at.y}, clicks);
}

/* Returns the window's new start along one axis. The player stays a quarter of the window away from
 * each end, unless the window has reached the edge of the grid. */
static int scroll_axis(int first, int size, int player, int whole)
{
    int margin = size / 4;
    first = gg_min(gg_max(first, player + margin + 1 - size), player - margin);
    return gg_max(gg_min(first, whole - size), 0);
}

gg_rect gg_game_scroll(gg_game *game, int width, int height)
{
    gg_rect grid = game->result->grid.bounds;
    gg_rect *window = &game->window;
    window->width = gg_max(gg_min(width, grid.width), 1);
    window->height = gg_max(gg_min(height, grid.height), 1);
    window->x = scroll_axis(window->x, window->width, game->player.x, grid.width);
    window->y = scroll_axis(window->y, window->height, game->player.y, grid.height);
    return *window;
}

void gg_describe_move(gg_game *game, gg_move move)
{
    if (move.direction == GG_STILL)
        GG_SET_STATUS(game, "stood still");
    else if (move.taken == GG_STILL)
        GG_SET_STATUS(game, "asked %s: walled in", gg_heading_name(move.direction));
    else
        GG_SET_STATUS(game, "asked %s: %s %s", gg_heading_name(move.direction),
                      move.taken == move.direction ? "went" : "blocked, slid",
                      gg_heading_name(move.taken));
    if (move.other != GG_STILL)
        gg_append(game->status, sizeof game->status, " (a tie with %s)",
                  gg_heading_name(move.other));
}

void gg_game_free(gg_game *game)
{
    gg_result_free(game->result);
    *game = (gg_game){0};
}
