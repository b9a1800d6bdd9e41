/* The table of commands. */
#include "command/command.h"

#include <string.h>

extern const gg_command gg_room_command, gg_step_command, gg_walk_command, gg_snowflake_command,
    gg_crystal_command, gg_render_command;

/* It solves nothing itself. Its input is a figure, which names one of the others. */
const gg_command gg_draw_command = {
    "draw",
    "draw a .glow file, or a picture that gridglow made",
    .examples = "gridglow draw figure.glow -o figure.svg\n"
                "gridglow draw figure.glow --input room.txt --theme dark -o dark.png\n"
                "gridglow draw dark.png --input room.txt --size 3840x2160 -o large.png\n"
                "gridglow draw *.glow --each -o '{}.svg'\n",
};

const gg_command *gg_command_at(size_t index)
{
    static const gg_command *const commands[] = {
        &gg_room_command,    &gg_step_command,   &gg_walk_command, &gg_snowflake_command,
        &gg_crystal_command, &gg_render_command, &gg_draw_command,
    };
    return index < GG_COUNT(commands) ? commands[index] : NULL;
}

const gg_command *gg_command_find(const char *name)
{
    size_t index = 0;
    while (gg_command_at(index) && strcmp(gg_command_at(index)->name, name) != 0)
        index++;
    return gg_command_at(index);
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
