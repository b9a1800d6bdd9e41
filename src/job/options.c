/* The option table. */
#include "job/catalog.h"

#include "format/format.h"
#include "solve/stamps.h"

#include <string.h>

static const char *view_name(size_t index)
{
    return gg_view_at(index) ? gg_view_at(index)->name : NULL;
}

static const char *format_name(size_t index)
{
    return gg_format_at(index) ? gg_format_at(index)->name : NULL;
}

#define FIELD(member) offsetof(gg_settings, member)
#define NAMES(...) .names = ((const char *const[]){__VA_ARGS__, NULL})

static const char puzzle[] = "Puzzle";
static const char input[] = "Input";
static const char output[] = "Output";
static const char picture[] = "Picture";
static const char colours[] = "Colours";
static const char labels[] = "Annotations";
static const char program[] = "Program";

/* clang-format off */
static const gg_option options[] = {
    {"candle", "X,Y", GG_FOR_ROOM, &gg_point_list_value, FIELD(request.candles), puzzle,
     "put a candle on this floor cell; repeatable", .flags = GG_REPEATS},
    {"random", "WxH", GG_FOR_ROOM, &gg_room_size_value, FIELD(request.random_size), puzzle,
     "make a closed room instead of reading one", .flags = 0},
    {"candle-count", "N", GG_FOR_ROOM, &gg_integer_value, FIELD(request.candle_count), puzzle,
     "candles in a random room", .least = 1, .most = 1e9, .requires = "random"},
    {"mirror-density", "FRACTION", GG_FOR_ROOM, &gg_real_value, FIELD(request.mirror_density),
     puzzle, "the share of a random room's floor that is mirrors", .most = 1, .requires = "random"},
    {"measure", "WHAT", GG_FOR_ROOM, &gg_choice_value, FIELD(style.measure), puzzle,
     "what heat shows", NAMES("energy", "passes"), .need = GG_NEEDS_VIEW,
     .view_trait = GG_HAS_MEASURE},
    {"reach", "N", GG_FOR_ROOM, &gg_real_value, FIELD(request.fading.reach), puzzle,
     "cells over which energy halves (default: the longer side)", .least = 0.001, .most = 1e15,
     .view_trait = GG_HAS_ENERGY},
    {"reflectance", "R", GG_FOR_ROOM, &gg_real_value, FIELD(request.fading.reflectance), puzzle,
     "the share of energy that a mirror keeps (default 0.9)", .most = 1,
     .view_trait = GG_HAS_ENERGY},
    {"range", "MIN,MAX", GG_FOR_ROOM, &gg_range_value, FIELD(style.range), puzzle,
     "fix heat's scale, to compare two rooms", .need = GG_NEEDS_VIEW, .view_trait = GG_HAS_MEASURE},
    {"direction", "D", GG_FOR_STEP, &gg_keys_value, FIELD(request.direction), puzzle,
     "a key, or N, NE and so on, in place of the input's", .letter = 'd'},
    {"all", NULL, GG_FOR_STEP, &gg_switch_value, FIELD(wants_all), puzzle,
     "print both outcomes of a tie", .need = GG_NEEDS_TEXT},
    {"moves", "KEYS", GG_FOR_WALK, &gg_keys_value, FIELD(request.moves), puzzle,
     "the moves (default: the input's first line)", .letter = 'm'},
    {"from", "X,Y", GG_FOR_WALK, &gg_point_value, FIELD(request.from), puzzle,
     "start here; any other @ is then a wall", .flags = 0},
    {"keys", "LAYOUT", GG_FOR_MOVES, &gg_choice_value, FIELD(request.keys), puzzle,
     "the keys that name directions", NAMES("keypad", "phone", "vi")},
    {"level", "N", GG_FOR_SNOWFLAKE, &gg_level_value, FIELD(level), puzzle,
     "the same as the operand; negative for a picture", .flags = GG_UNRECORDED},
    {"start", "FILE", GG_FOR_SNOWFLAKE, &gg_file_value, FIELD(ignored), puzzle,
     "level 0: a drawing, or a Life .cells or .rle file", .flags = GG_READS_FILE},
    {"stamp", "NAME|FILE", GG_FOR_SNOWFLAKE, &gg_choice_value, FIELD(request.stamp), puzzle,
     "the shape put on each corner", .flags = GG_READS_FILE, .name_at = gg_stamp_name},
    {"seed", "N", GG_FOR_ALL, &gg_seed_value, FIELD(seed), puzzle,
     "fix every random choice", .flags = GG_UNRECORDED},

    {"wall", "CHARS", GG_FOR_MAPS, &gg_label_value, FIELD(request.walls), input,
     "these characters are solid", .need = GG_NEEDS_GRID},
    {"floor", "CHARS", GG_FOR_MAPS, &gg_label_value, FIELD(request.floors), input,
     "these characters are floor", .need = GG_NEEDS_GRID},
    {"glyph", "CHARS", GG_FOR_RENDER, &gg_label_value, FIELD(request.glyphs), input,
     "letter these characters as typed", .need = GG_NEEDS_PICTURE},
    {"lines", "A-B", GG_FOR_ALL, &gg_lines_value, FIELD(request.reading.lines), input,
     "read only these lines of the file", .need = GG_NEEDS_GRID},
    {"tabs", "N", GG_FOR_ALL, &gg_integer_value, FIELD(request.reading.tab_width), input,
     "tab stops (default 8)", .least = 1, .most = 64, .need = GG_NEEDS_GRID},
    {"encoding", "NAME", GG_FOR_ALL, &gg_encoding_value, FIELD(request.reading.encoding), input,
     "the file's encoding, such as cp437 (default UTF-8)", .need = GG_NEEDS_GRID},

    {"output", "FILE", GG_FOR_ALL, &gg_text_value, FIELD(output), output,
     "write here; .png .apng .svg .json or .txt sets the format", 'o', .flags = GG_UNRECORDED},
    {"png", NULL, GG_FOR_ALL, &gg_switch_value, FIELD(png), output,
     "write PNG; on a terminal, show the picture", .flags = GG_UNRECORDED,
     .replaces = "show format"},
    {"show", NULL, GG_FOR_ALL, &gg_switch_value, FIELD(show), output,
     "show the picture in the terminal", .flags = GG_UNRECORDED, .replaces = "png format"},
    {"format", "F", GG_FOR_ALL, &gg_choice_value, FIELD(format), output,
     "the format", 'f', GG_UNRECORDED, .name_at = format_name, .replaces = "png show"},
    {"columns", "N", GG_FOR_ALL, &gg_integer_value, FIELD(columns), output,
     "the width of a terminal picture", .flags = GG_UNRECORDED, .least = 1, .most = 10000,
     .need = GG_NEEDS_TERMINAL},
    {"color", "WHEN", GG_FOR_ALL, &gg_choice_value, FIELD(colour), output,
     "ANSI colour", .flags = GG_UNRECORDED, NAMES("auto", "always", "never")},
    {"crop", "X,Y,W,H", GG_FOR_ALL, &gg_crop_value, FIELD(crop), output,
     "only this window of cells", .flags = 0},
    {"check", NULL, GG_FOR_ALL, &gg_switch_value, FIELD(check), output,
     "write nothing; exit 3 unless the -o file is up to date", .flags = GG_UNRECORDED,
     .requires = "output"},

    {"view", "V", GG_FOR_ALL, &gg_choice_value, FIELD(view), picture,
     "what to draw", .name_at = view_name, .need = GG_NEEDS_VIEW},
    {"shape", "SHAPE", GG_FOR_SNOWFLAKE, &gg_choice_value, FIELD(style.shape), picture,
     "how cells are drawn", NAMES("square", "dot", "lace"), .need = GG_NEEDS_PICTURE,
     .view_trait = GG_HAS_SHAPES},
    {"cell-size", "N", GG_FOR_ALL, &gg_integer_value, FIELD(cell_size), picture,
     "pixels per cell (default: up to 48, within 1200 px)", .least = 1, .most = 1e9,
     .need = GG_NEEDS_PICTURE, .replaces = "size"},
    {"size", "WxH", GG_FOR_ALL, &gg_size_value, FIELD(size), picture,
     "exactly this canvas: 1920x1080, 420x594mm or 8x10in", .need = GG_NEEDS_PICTURE,
     .replaces = "cell-size"},
    {"fit", "HOW", GG_FOR_ALL, &gg_choice_value, FIELD(fit), picture,
     "how the grid meets --size", NAMES("contain", "cover"), .need = GG_NEEDS_PICTURE,
     .requires = "size"},
    {"margin", "N", GG_FOR_ALL, &gg_length_value, FIELD(margin), picture,
     "around the figure, in pixels, mm or in", .need = GG_NEEDS_PICTURE},
    {"dpi", "N", GG_FOR_ALL, &gg_integer_value, FIELD(dpi), picture,
     "the print resolution (300 with mm or in)", .least = 1, .most = 100000,
     .need = GG_NEEDS_PRINT},
    {"animate", NULL, GG_FOR_ALL & ~GG_FOR_RENDER, &gg_switch_value, FIELD(animate), picture,
     "write an animated PNG", .flags = GG_UNRECORDED, .need = GG_NEEDS_PNG},
    {"duration", "SECONDS", GG_FOR_ALL & ~GG_FOR_RENDER, &gg_real_value, FIELD(duration), picture,
     "the animation's length before its last frame", .least = 0.04, .most = 600,
     .requires = "animate"},

    {"theme", "THEME", GG_FOR_ALL, &gg_choice_value, FIELD(style.theme), colours,
     "the set of colours", NAMES("light", "dark", "mono"), .need = GG_NEEDS_VIEW},
    {"palette", "NAME|COLOUR,...", GG_FOR_ROOM | GG_FOR_SNOWFLAKE, &gg_palette_value,
     FIELD(style.palette), colours, "the ramp for heat, growth and glow",
     .name_at = gg_palette_name, .need = GG_NEEDS_VIEW, .view_trait = GG_HAS_PALETTE},
    {"fg", "COLOUR", GG_FOR_ALL, &gg_colour_value, FIELD(style.foreground), colours,
     "walls, lettering and snowflakes: #rgb, #rrggbb[aa] or a name", .need = GG_NEEDS_PICTURE},
    {"bg", "COLOUR", GG_FOR_ALL, &gg_colour_value, FIELD(style.background), colours,
     "the background; none is transparent", .need = GG_NEEDS_PICTURE},
    {"paint", "CHAR=COLOUR", GG_FOR_ALL, &gg_paint_value, FIELD(style.paints), colours,
     "colour the cells that print as CHAR; repeatable", .flags = GG_REPEATS, .need = GG_NEEDS_VIEW},

    {"title", "TEXT", GG_FOR_ALL, &gg_label_value, FIELD(style.title), labels,
     "a title above the picture", .need = GG_NEEDS_PICTURE},
    {"axes", NULL, GG_FOR_ALL, &gg_switch_value, FIELD(style.axes), labels,
     "number the rows and columns", .need = GG_NEEDS_PICTURE},
    {"gridlines", NULL, GG_FOR_ALL, &gg_switch_value, FIELD(style.gridlines), labels,
     "draw lines between the cells", .need = GG_NEEDS_PICTURE},
    {"legend", NULL, GG_FOR_ALL, &gg_switch_value, FIELD(style.legend), labels,
     "explain the colours (on for rays, heat and trail)", .need = GG_NEEDS_PICTURE},
    {"key", "CHAR=TEXT", GG_FOR_ALL, &gg_key_value, FIELD(style.keys), labels,
     "explain a character in the legend; repeatable", .flags = GG_REPEATS,
     .need = GG_NEEDS_PICTURE},

    {"quiet", NULL, GG_FOR_ALL, &gg_switch_value, FIELD(quiet), program,
     "no notes, warnings or progress", 'q', .flags = GG_UNRECORDED},
    {"help", NULL, GG_FOR_ALL, &gg_switch_value, FIELD(ignored), program,
     "print this help", 'h', .flags = GG_UNRECORDED},
    {"version", NULL, GG_FOR_ALL, &gg_switch_value, FIELD(ignored), program,
     "print the version", .flags = GG_UNRECORDED},
    {"completions", "SHELL", GG_FOR_ALL, &gg_choice_value, FIELD(ignored), program,
     "print a completion script", .flags = GG_UNRECORDED, NAMES("bash", "zsh", "fish")},
};
/* clang-format on */

const gg_option *gg_option_at(size_t index)
{
    return index < GG_COUNT(options) ? &options[index] : NULL;
}

const gg_option *gg_option_find(const char *name)
{
    for (size_t i = 0; i < GG_COUNT(options); i++)
        if (strcmp(options[i].name, name) == 0)
            return &options[i];
    return NULL;
}

const char *gg_choice_at(const gg_option *option, size_t index)
{
    for (size_t i = 0; option->names && option->names[i]; i++)
        if (i == index)
            return option->names[i];
    return option->name_at ? option->name_at(index) : NULL;
}

const char *gg_option_choice(const gg_option *option, const gg_command *command, size_t index)
{
    if (option->name_at != view_name || !command)
        return gg_choice_at(option, index);
    for (size_t i = 0; gg_view_at(i); i++)
        if ((gg_view_at(i)->puzzles & GG_BIT(gg_command_puzzle(command))) && index-- == 0)
            return gg_view_at(i)->name;
    return NULL;
}

bool gg_option_applies(const gg_option *option, const gg_command *command)
{
    return option->puzzles & GG_BIT(gg_command_puzzle(command));
}

const char *gg_option_name(const gg_option *option)
{
    return option->name;
}

const char *gg_option_topic(const gg_option *option)
{
    return option->topic;
}

const char *gg_option_summary(const gg_option *option)
{
    return option->summary;
}

char gg_option_letter(const gg_option *option)
{
    return option->letter;
}

const char *gg_option_value(const gg_option *option)
{
    return option->value;
}

bool gg_option_reads_file(const gg_option *option)
{
    return option->flags & GG_READS_FILE;
}
