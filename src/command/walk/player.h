/* What step and walk share: the keys that name headings, and a player who has moved. */
#ifndef GG_COMMAND_WALK_PLAYER_H
#define GG_COMMAND_WALK_PLAYER_H

#include "command/command.h"
#include "solve/walk/walk.h"

typedef enum gg_keys { GG_KEYS_KEYPAD, GG_KEYS_PHONE, GG_KEYS_VI } gg_keys;

extern const gg_option_group gg_keys_group;

/* The kind of an option whose value is a string of keys. The string may hold white space. */
extern const gg_value_kind gg_keys_value;

gg_keys gg_chosen_keys(const gg_request *request);

/* Sets *heading to the key's heading, which may be GG_STILL. Returns false if the key is not in the
 * layout. */
bool gg_key_heading(gg_keys keys, uint32_t key, gg_heading *heading);

/* Like gg_key_heading, for ^ > v < and the eight Unicode arrows. */
bool gg_arrow_heading(uint32_t code, gg_heading *heading);

char gg_key_for(gg_keys keys, gg_heading heading);

/* "1 to 9" and the like, for messages. */
const char *gg_keys_description(gg_keys keys);

typedef struct gg_walked {
    gg_result result;
    gg_walk walk;
    bool is_one_step;   /* set by `step`, whose single move is explained in full */
    int32_t *distances; /* of each cell from the player, if the field is wanted */
    bool has_goal;
    gg_point goal;
    int par; /* the fewest moves to the goal */
    gg_keys keys;
    size_t move_capacity; /* of the walk's moves, to which a game adds */
} gg_walked;

/* For the views of these commands. */
static inline const gg_walked *gg_as_walk(const gg_result *result)
{
    assert(result->type == GG_WALK_RESULT);
    return (const gg_walked *)result;
}

/* Runs a walk whose floor, start and moves are set, and moves the '@' on the grid. */
void gg_finish_walk(gg_walked *walked);

/* ---- distances.c ---- */

/* Sets the goal and its par, or fails if it cannot be reached. If `walks`, also sets the moves. */
gg_status gg_find_way(gg_walked *walked, gg_point goal, bool walks, gg_report *report);

/* Sets the field of a finished walk to each cell's distance from the player. */
gg_status gg_measure_walk(gg_walked *walked);

/* ---- player.c ---- */

gg_status gg_write_walk_json(const gg_result *result, gg_json *json);

#endif
