/* What step and walk share: the keys that name headings, and moving the player. */
#include "command/command.h"

static const struct {
    const char *keys; /* clockwise from north, then standing still */
    const char *description;
} layouts[] = {
    [GG_KEYS_KEYPAD] = {"896321475", "1 to 9, as on the numeric keypad"},
    [GG_KEYS_PHONE] = {"236987415", "1 to 9, as on a phone"},
    [GG_KEYS_VI] = {"kulnjbhy.", "h j k l y u b n and '.'"},
};

bool gg_key_heading(gg_keys keys, uint32_t key, gg_heading *heading)
{
    for (*heading = GG_N; *heading < GG_STILL; ++*heading)
        if (key == (uint32_t)layouts[keys].keys[*heading])
            return true;
    return key == (uint32_t)layouts[keys].keys[GG_STILL];
}

const char *gg_keys_description(gg_keys keys)
{
    return layouts[keys].description;
}

void gg_finish_walk(gg_result *result, uint64_t seed)
{
    gg_walk_run(&result->walk, &(gg_random){seed});
    result->used_chance = result->walk.met_tie;
    gg_symbol *end = gg_grid_cell(&result->grid, result->walk.end);
    result->under_player = *end;
    *end = '@';
}
