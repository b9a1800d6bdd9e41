/* The options that the job itself acts on. */
#include "catalog/catalog.h"

#include "base/limits.h"
#include "base/text/number.h"
#include "base/workers.h"
#include "format/format.h"
#include "view/views.h"

#include <string.h>

static const char *view_name(size_t index)
{
    return gg_view_at(NULL, index) ? gg_view_at(NULL, index)->name : NULL;
}

static const char *format_name(size_t index)
{
    return gg_format_at(index) ? gg_format_at(index)->name : NULL;
}

GG_PARSER(parse_crop)
{
    int *crop = field;
    return gg_valid_if(gg_read_integers(text, ",", 4, -GG_LARGEST_OPTION, crop) && crop[2] > 0 &&
                       crop[3] > 0);
}

static const gg_value_kind crop_value = {
    parse_crop, .expected = "a column, a row, a width and a height, such as 0,0,40,20"};

#define FIELD(member) offsetof(gg_job_options, member)

/* Flags for an option about how the output is written. Such an option does not affect the pixels,
 * so a picture does not record it. It also applies to every panel. */
enum { OF_OUTPUT = GG_UNRECORDED | GG_OF_FIGURE };

/* clang-format off */
static const gg_option rows[] = {
    {"seed", "N|A-B|NAME,...", &gg_seeds_value, FIELD(seeds), GG_TOPIC_PUZZLE,
     "fix every random choice; a list such as 3,20-24,Ana makes a panel for each",
     "N is below 2^53. A name starts with a letter, and stands for a number. Without it each run differs, except that pictures of step and walk use "
     "seed 0.", .flags = GG_UNRECORDED | GG_IS_SPENT | GG_IN_FILES},

    {"input", "FILE", &gg_file_value, FIELD(input), GG_TOPIC_INPUT,
     "the input; with draw, it replaces the first panel's",
     "For the other commands it is the same as a FILE operand.",
     .flags = GG_READS_FILE | GG_IS_INPUT | GG_IN_FIGURES,
     .commands = "room step walk snowflake render"},
    {"split", NULL, &gg_switch_value, FIELD(split), GG_TOPIC_INPUT,
     "make a panel of each part of the input",
     "The input is cut at blank lines, Markdown fences, form feeds and codes that clear the "
     "screen. In an animation that has form feeds or such codes, blank lines stay within "
     "their frames.",
     .flags = GG_IN_FILES, .needs = "grid", .commands = "room step walk render"},
    {"captions", NULL, &gg_switch_value, FIELD(captions), GG_TOPIC_INPUT,
     "take the first line of each input, or of each part from --split, as its title",
     .flags = GG_IN_FILES, .needs = "grid", .commands = "room step walk render"},
    {"also", "FILE", &gg_file_value, FIELD(ignored), GG_TOPIC_INPUT,
     "add a panel for this input, as an extra FILE operand does",
     .flags = GG_READS_FILE | GG_REPEATS | GG_UNINHERITED | GG_ADDS_PANEL | GG_IN_FIGURES,
     .needs = "grid", .commands = "room step walk render"},
    {"next", NULL, &gg_switch_value, FIELD(ignored), GG_TOPIC_PANELS,
     "start another panel, with the previous panel's input and options",
     "`--title`, `--label`, `--mark`, `--path`, `--link` and `--between` are not inherited.",
     .flags = GG_UNRECORDED | GG_ADDS_PANEL | GG_IN_FIGURES},

    {"output", "FILE", &gg_text_value, FIELD(output), GG_TOPIC_OUTPUT,
     "write to this file; its extension, such as .png, sets the format", .letter = 'o',
     .flags = OF_OUTPUT},
    {"png", NULL, &gg_switch_value, FIELD(png), GG_TOPIC_OUTPUT,
     "write PNG; on a terminal, show the picture", .flags = OF_OUTPUT,
     .replaces = "format"},
    {"show", NULL, &gg_switch_value, FIELD(show), GG_TOPIC_OUTPUT,
     "show the picture in the terminal", "It is fitted to the terminal's size. With `-o`, the file is written too.",
     .flags = OF_OUTPUT},
    {"format", "F", &gg_choice_value, FIELD(format), GG_TOPIC_OUTPUT, "the format", .letter = 'f',
     .flags = OF_OUTPUT, .name_at = format_name, .replaces = "png"},
    {"columns", "N", &gg_integer_value, FIELD(columns), GG_TOPIC_OUTPUT,
     "the width of a terminal picture, or of a crystal as text",
     .flags = OF_OUTPUT | GG_IN_FILES, .least = 1, .most = 10000, .needs = "terminal"},
    {"color", "WHEN", &gg_choice_value, FIELD(colour), GG_TOPIC_OUTPUT, "ANSI colour",
     "The default is `auto`. `never` also drops an input's colours from a picture.",
     .flags = OF_OUTPUT | GG_IN_FILES, GG_NAMES("auto", "always", "never"),
     .needs = "always:colours"},
    {"charset", "SET", &gg_choice_value, FIELD(charset), GG_TOPIC_OUTPUT,
     "the characters for text, or for a picture in a terminal",
     "The default is `ascii` for text. For a picture in a terminal, it follows the locale. "
     "`unicode` gives text line characters, and a picture half blocks. `sextant` and `braille` draw "
     "a finer picture, and imply `-f blocks`.",
     GG_NAMES("ascii", "unicode", "sextant", "braille"), .flags = OF_OUTPUT | GG_IN_FILES,
     .needs = "characters sextant:blocks braille:blocks"},
    {"square", NULL, &gg_switch_value, FIELD(is_square), GG_TOPIC_OUTPUT,
     "print each cell two columns wide", .flags = OF_OUTPUT | GG_IN_FILES, .needs = "text",
     .commands = "room step walk snowflake render"},
    {"crop", "X,Y,W,H", &crop_value, FIELD(crop), GG_TOPIC_OUTPUT, "show only this window of cells",
     "The window is clipped to the grid.", .flags = GG_IN_FILES},
    {"check", NULL, &gg_switch_value, FIELD(check), GG_TOPIC_OUTPUT,
     "write nothing; exit 3 unless the -o file is up to date", .flags = OF_OUTPUT,
     .needs = "--output output-file"},
    {"each", NULL, &gg_switch_value, FIELD(ignored), GG_TOPIC_OUTPUT,
     "write a file for each figure, input or seed, in place of panels",
     "`{}` in `-o` and in `--text` stands for its name or its seed.", .flags = OF_OUTPUT, .needs = "!--play"},
    {"embed", NULL, &gg_switch_value, FIELD(embed), GG_TOPIC_OUTPUT,
     "store the whole figure in the picture, with its input, for draw",
     .flags = OF_OUTPUT | GG_IN_STYLES, .needs = "metadata"},

    {"style", "FILE", &gg_file_value, FIELD(ignored), GG_TOPIC_PICTURE,
     "take default options from this file, one on a line",
     "Those that cannot apply are passed over.", .flags = GG_READS_FILE | OF_OUTPUT},
    {"view", "V", &gg_choice_value, FIELD(ignored), GG_TOPIC_PICTURE, "what to draw",
     "The first view that a command lists is its default for pictures, but a `.csv` or `.tsv` "
     "file gets `heat` or `table`. A typed option that only one view has implies that view.",
     .name_at = view_name, .flags = GG_IN_FILES, .needs = "data-form text-form"},

    {"play", NULL, &gg_switch_value, FIELD(play), GG_TOPIC_MOTION,
     "play as a game; ? explains the keys",
     "When you leave, the moves or the room are printed, or written to `-o`.", .flags = OF_OUTPUT,
     .needs = "!--check !--watch !--animate !--split !--also one-panel", .commands = "room walk"},
    {"watch", NULL, &gg_switch_value, FIELD(watch), GG_TOPIC_MOTION,
     "draw again when a file changes, or as each frame comes through a pipe",
     "With a pipe and `-o run.gif`, it records until the input ends or you press Ctrl-C.",
     .flags = OF_OUTPUT, .needs = "!--play !--check !--each"},
    {"threads", "N", &gg_integer_value, FIELD(threads), GG_TOPIC_PROGRAM,
     "the most threads to use (default: one for each usable core)",
     "The output is the same for any number. In the library, a job uses one thread by default.",
     .flags = OF_OUTPUT, .least = 1, .most = GG_MAX_THREADS},
    {"quiet", NULL, &gg_switch_value, FIELD(ignored), GG_TOPIC_PROGRAM,
     "no notes, warnings or progress", .letter = 'q', .flags = OF_OUTPUT},
    {"log-file", "FILE", &gg_text_value, FIELD(ignored), GG_TOPIC_PROGRAM,
     "write notes and errors to this file", "It is for a program that cannot read standard error.",
     .flags = GG_UNRECORDED},
    {"timeout", "SECONDS", &gg_integer_value, FIELD(timeout), GG_TOPIC_PROGRAM,
     "stop after this long", "The command then ends by SIGALRM, and leaves no partial file.",
     .flags = GG_UNRECORDED, .least = 1, .most = 1e6},
    {"help", NULL, &gg_switch_value, FIELD(ignored), GG_TOPIC_PROGRAM,
     "print every option; -h, only the usual ones",
     "After a command, it adds that command's options.", .letter = 'h', .flags = GG_UNRECORDED},
    {"version", NULL, &gg_switch_value, FIELD(ignored), GG_TOPIC_PROGRAM, "print the version",
     .flags = GG_UNRECORDED},
    {"completions", "SHELL", &gg_choice_value, FIELD(ignored), GG_TOPIC_PROGRAM,
     "print a completion script", .flags = GG_UNRECORDED, GG_NAMES("bash", "zsh", "fish")},
};
/* clang-format on */

static const gg_job_options defaults = {.seeds = {.first = GG_UNSET, .count = 1},
                                        .png = GG_UNSET,
                                        .format = GG_UNSET,
                                        .charset = GG_UNSET};

/* Some of these say where the output goes, so each row says whether a file may hold it. */
const gg_option_group gg_job_group = {rows, GG_COUNT(rows), &defaults, sizeof defaults,
                                      .allowed = 0};

const char *gg_option_choice(const gg_option *option, const gg_command *command, size_t index)
{
    if (option->name_at == view_name)
        return gg_view_at(command, index) ? gg_view_at(command, index)->name : NULL;
    if (!option->name_commands || !command || command == &gg_draw_command)
        return gg_choice_at(option, index);
    for (size_t i = 0; option->names[i]; i++)
        if ((!option->name_commands[i] || gg_list_has(option->name_commands[i], command->name)) &&
            index-- == 0)
            return option->names[i];
    return NULL;
}

bool gg_is_for_other_commands(const gg_option *option, const char *value, const gg_command *command)
{
    if (!value || (option->name_at != view_name && !option->name_commands))
        return false;
    for (size_t i = 0; gg_option_choice(option, command, i); i++)
        if (strcmp(gg_option_choice(option, command, i), value) == 0)
            return false;
    return true;
}
