/* A game is a result that changes as keys are pressed. This code knows nothing of the terminal. */
#ifndef GG_COMMAND_GAME_H
#define GG_COMMAND_GAME_H

#include "command/command.h"
#include "command/walk/player.h"

typedef struct gg_game {
    const gg_game_rules *rules;
    gg_result *result; /* owned by the game; NULL until the game begins */
    gg_keys keys;
    void *state; /* private to the rules; allocated in the result's pool */

    /* `target` is the cell that editing keys act on. In a game without such keys, it is the
     * player's cell. */
    gg_point player, target;
    gg_point goal;
    bool has_goal;
    char status[200];
    int view, view_count; /* `v` cycles through the command's first `view_count` views */
    bool shows_help, is_over;
    gg_rect window;          /* the cells that were last shown */
    gg_vector origin, pitch; /* where those were, and how large, in characters */
} gg_game;

/* The rules of one game. Each function that changes the game sets its status line, and leaves the
 * result valid even if memory runs out. */
struct gg_game_rules {
    const char *keys; /* a one-line summary of the keys */
    const char *help; /* the help text; each line ends in a newline */
    gg_status (*begin)(gg_game *game, gg_report *report);
    gg_status (*move)(gg_game *game, gg_heading heading);
    gg_status (*undo)(gg_game *game);
    gg_status (*act)(gg_game *game, uint32_t key);     /* handles any other key; may be NULL */
    void (*write)(const gg_game *game, gg_sink *sink); /* writes the moves or the room */
    /* Puts a free cursor on a cell. NULL in a game that has none, and then `v` changes the view. */
    gg_status (*point)(gg_game *game, gg_point cell, bool clicks);
};

extern const gg_game_rules gg_walk_game, gg_room_game, gg_puzzle_game;

/* The `write` of both games in a room. */
void gg_write_drawn_room(const gg_game *game, gg_sink *sink);

gg_status gg_game_press(gg_game *game, uint32_t key);

/* The mouse is over this character of the screen. */
gg_status gg_game_point(gg_game *game, gg_point character, bool clicks);

/* Sizes the window to at most `width` by `height` cells, and scrolls it just enough to keep the
 * player well inside. Returns the new window. */
gg_rect gg_game_scroll(gg_game *game, int width, int height);

/* Replaces the status. */
#define GG_SET_STATUS(game, ...)                                                                   \
    ((game)->status[0] = '\0', gg_append((game)->status, sizeof(game)->status, __VA_ARGS__))

/* Sets the status line to the outcome of a move, such as "asked N: went N". */
void gg_describe_move(gg_game *game, gg_move move);

/* Frees the game's result, and zeroes *game. */
void gg_game_free(gg_game *game);

#endif
