#include "job/catalog.h"

#include <string.h>

static const gg_command commands[] = {
    [GG_ROOM] = {"room", NULL, gg_solve_room, "light a mirror room",
                 "gridglow room room.txt\n"
                 "gridglow room room.txt -o rays.png\n"
                 "gridglow room room.txt --view heat --theme dark -o heat.png\n"
                 "gridglow room --random 96x54 --view glow --size 3840x2160 -o wallpaper.png\n"},
    [GG_STEP] = {"step", NULL, gg_solve_step, "one wall-sliding move on a 3x3 grid",
                 "printf '9\\n#..\\n.@#\\n#.#\\n' | gridglow step\n"
                 "echo '7 ##. #@# ..#' | gridglow step --all\n"
                 "echo '7 ##. #@# ..#' | gridglow step -o tie.png\n"},
    [GG_WALK] = {"walk", NULL, gg_solve_walk, "many moves on a whole map",
                 "gridglow walk map.txt --view trail\n"
                 "gridglow walk map.txt --keys vi --moves llljj -o trail.png\n"
                 "gridglow walk map.txt -o trail.apng\n"},
    [GG_SNOWFLAKE] = {"snowflake", "level", gg_solve_snowflake, "grow Beta's snowflake",
                      "gridglow snowflake 3\n"
                      "echo -3 | gridglow snowflake > flake.png\n"
                      "gridglow snowflake 7 --stamp random --shape lace -o lace.png\n"},
    [GG_RENDER] = {"render", NULL, gg_solve_render, "draw any text grid as it stands",
                   "gridglow render map.txt --axes --key '@=the player' -o map.svg\n"
                   "gridglow render map.txt --view cells --cell-size 4 -o pixels.png\n"},
};

const gg_command *gg_command_at(size_t index)
{
    return index < GG_COUNT(commands) ? &commands[index] : NULL;
}

const gg_command *gg_command_find(const char *name)
{
    for (size_t i = 0; i < GG_COUNT(commands); i++)
        if (strcmp(commands[i].name, name) == 0)
            return &commands[i];
    return NULL;
}

gg_puzzle gg_command_puzzle(const gg_command *command)
{
    return (gg_puzzle)(command - commands);
}

void gg_name_commands(unsigned puzzles, char *buffer, size_t size)
{
    for (size_t i = 0; i < GG_COUNT(commands); i++) {
        unsigned later = puzzles >> (i + 1);
        if (puzzles & GG_BIT(i))
            gg_append(buffer, size, "%s%s", commands[i].name,
                      !later                ? ""
                      : later & (later - 1) ? ", "
                                            : " and ");
    }
}

const char *gg_command_name(const gg_command *command)
{
    return command->name;
}

const char *gg_command_summary(const gg_command *command)
{
    return command->summary;
}

const char *gg_command_operand(const gg_command *command)
{
    return command->operand;
}

const char *gg_command_examples(const gg_command *command)
{
    return command->examples;
}
