/* A result that is played with keys. It knows nothing of the terminal. */
#ifndef GG_COMMAND_GAME_H
#define GG_COMMAND_GAME_H

#include "command/command.h"
#include "command/walk/player.h"

typedef struct gg_game {
    gg_result *result; /* its own; NULL until it begins */
    gg_keys keys;
    void *state; /* of its rules, in the result's pool */

    gg_point player, target; /* where the keys act, which is the player's cell if they do not */
    char status[200];
    int view, view_count; /* `v` goes through the first `view_count` of the command's views */
    bool shows_help, is_over;
    gg_rect window; /* that was last shown */
} gg_game;

/* Each leaves the result whole, even if memory runs out, and sets the status. */
struct gg_game_rules {
    const char *keys; /* in brief */
    const char *help; /* lines */
    gg_status (*begin)(gg_game *game);
    gg_status (*move)(gg_game *game, gg_heading heading);
    gg_status (*undo)(gg_game *game);
    gg_status (*act)(gg_game *game, uint32_t key);     /* on any other key; may be NULL */
    void (*write)(const gg_game *game, gg_sink *sink); /* what there is to keep */
};

extern const gg_game_rules gg_walk_game, gg_room_game;

gg_status gg_game_press(gg_game *game, uint32_t key);

/* Moves the window, of at most a size, as little as keeps the player well inside it. */
gg_rect gg_game_scroll(gg_game *game, int width, int height);

/* Replaces the status. */
#define GG_SET_STATUS(game, ...)                                                                   \
    ((game)->status[0] = '\0', gg_append((game)->status, sizeof(game)->status, __VA_ARGS__))

/* "went N", or what happened instead. */
void gg_describe_move(gg_game *game, gg_move move);

/* Leaves it zeroed. */
void gg_game_free(gg_game *game);

#endif
