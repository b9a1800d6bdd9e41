/* Features fail where they meet, so every source is written in every view and format. The commands,
 * views and formats come from the catalog. Most of the judging is left to the sanitizers. */
#include "support/testing.h"

#include "format/format.h"

#define ROOM "+-----+\n|C  \\ |\n| /   |\n+-----+\n"
#define DARK_ROOM "+-----+\n|   \\ |\n| /   |\n+-----+\n"
#define BRIEFLY "--duration 0.2 --fps 10"
#define MAP "#####\n#@..#\n#.#.#\n#####\n"

typedef struct source {
    const char *command, *options, *input;
    bool may_always_fail;
} source;

static const source sources[] = {
    {"room", "", .input = ROOM},
    {"room", "", DARK_ROOM, .may_always_fail = true},
    {"room", "--candle 2,1", .input = DARK_ROOM},
    {"room", "--solve all", .input = DARK_ROOM},
    {"room", "--solve 1", .input = DARK_ROOM},
    {"room", "--solve move", .input = ROOM},
    {"room", "--random 9x7 --seed 1", .input = NULL},
    {"room", "--random 16x12 --layout optics --seed 1", .input = NULL},
    {"room", "--puzzle easy --seed 1", .input = NULL},
    {"room", "--puzzle easy --seed 1 --solve all", .input = NULL},
    {"room", "--split", .input = ROOM "\n" ROOM},
    {"step", "", .input = "9 #...@##.#"},
    {"step", "", .input = "7 ##. #@# ..#"},
    {"step", "--all", .input = "7 ##. #@# ..#"},
    {"step", "", .input = "8 ####@####"},
    {"walk", "", .input = "662\n" MAP},
    {"walk", "--moves 8", .input = MAP},
    {"walk", "--to 3,2", .input = MAP},
    {"snowflake", "0", .input = NULL},
    {"snowflake", "3", .input = NULL},
    {"snowflake", "2 --start <#.#", .input = NULL},
    {"snowflake", "2 --stamp random --seed 1", .input = NULL},
    {"snowflake", "2 --scatter 3 --seed 1", .input = NULL},
    {"crystal", "12 --seed 1", .input = NULL},
    {"crystal", "12 --habit plate,fern@0.3 --seed 1-2", .input = NULL},
    {"crystal", "12 --scatter 3 --seed 1", .input = NULL},
    {"render", "", .input = MAP},
    {"render", "", .input = "7\n"},
    {"render", "", .input = "\033[31mred\033[0m 雪\n\033[44m┌─┐\033[0m\n"},
    {"render", "", .input = ",a,b\nx,-1.5,\ny,inf,2\n"},
    {"render", "--split", .input = "123\n456\n\n654\n321\n"},
    {"render", "--shape hex", .input = ",1,2\n3,inf,\n"},
    {"render", "--shape hex-flat", .input = "\033[44m♛\033[0m雪\n# .\n"},
    {"render", "--boxes 2x1 --checker red", .input = "1,2\n♘,4\n"},
    {"draw", "", .input = "gridglow render\nbetween ×\nlink 0,0=0,0,2,1\nnext\n---\n12\n"},
    {"draw", "", .input = "gridglow snowflake 2\n"},
    {"draw", "", .input = "gridglow room\nrandom 9x7\nseed 1\n\nnext\nseed 2\n"},
};

enum { MOST_CHOICES = 64 };

/* What has succeeded at least once. */
typedef struct tally {
    bool views[MOST_CHOICES], formats[MOST_CHOICES], sources[GG_COUNT(sources)];
    bool has_animated;
} tally;

static const char *choice(const char *option, const char *command, size_t index)
{
    assert_true(index < MOST_CHOICES);
    return gg_option_choice(gg_option_find(option), command ? gg_command_find(command) : NULL,
                            index);
}

static size_t index_of_view(const char *name)
{
    size_t index = 0;
    while (strcmp(choice("view", NULL, index), name) != 0)
        index++;
    return index;
}

static bool is_picture(const gg_format *kind)
{
    return kind->medium != GG_MEDIUM_TEXT;
}

static bool is_built(const char *name)
{
    return strcmp(name, "gif") == 0 ? has_feature("gif")
                                    : strcmp(name, "pdf") != 0 || has_feature("fonts");
}

/* Options that do not apply are errors, so each format gets only its own way of being small. */
static const char *line_for(const source *from, const char *view, const char *name,
                            const char *motion)
{
    const gg_format *kind = gg_format_named(name);
    const char *size = "";
    if (is_picture(kind))
        size = kind->medium == GG_MEDIUM_BLOCKS ? "--columns 40" : "--size 120x90";
    return format("%s %s --view %s --format %s %s %s", from->command, from->options, view, name,
                  size, motion);
}

static bool succeeds(const char *line, const char *input, bool may_be_refused)
{
    outcome result = run(line, input);
    bool is_refused = result.status == GG_BAD_USAGE || result.status == GG_BAD_INPUT;
    bool has_message = result.error[0] != '\n';
    if (result.status == GG_OK ? result.output.size == 0
                               : !(is_refused && has_message && may_be_refused))
        fail_msg("%s: status %d and %zu bytes: %s", line, (int)result.status, result.output.size,
                 result.error);
    return result.status == GG_OK;
}

/* Still and animated. A picture format must take whatever PNG does, if it can move as needed. */
static bool writes(const source *from, const char *view, const gg_format *kind, bool can_stand,
                   bool can_move)
{
    const char *name = kind->name;
    bool is_due = is_picture(kind) && is_built(name);
    bool moves_unasked = (kind->traits & GG_IMPLIES_ANIMATION) ||
                         (can_move && (kind->traits & GG_ANIMATES_IF_IT_CAN));
    bool plain = succeeds(line_for(from, view, name, moves_unasked ? BRIEFLY : ""), from->input,
                          !(is_due && (moves_unasked ? can_move : can_stand)));
    bool animated = succeeds(line_for(from, view, name, "--animate " BRIEFLY), from->input,
                             !(is_due && can_move && (kind->traits & GG_CAN_ANIMATE)));
    return plain || animated;
}

static void write_every_format(size_t index, const char *view, tally *done)
{
    const source *from = &sources[index];
    /* A sanitizer's report does not say what was being drawn. */
    print_message("source %zu: %s %s --view %s\n", index, from->command, from->options, view);
    bool can_stand = succeeds(line_for(from, view, "png", ""), from->input, true);
    bool can_move = succeeds(line_for(from, view, "png", "--animate " BRIEFLY), from->input, true);
    done->has_animated |= can_move;
    /* An outline takes as long at any size, so only its first source goes on to every format. */
    if (strcmp(view, "outline") == 0 && done->views[index_of_view(view)])
        return;
    done->views[index_of_view(view)] |= can_stand;

    const char *name = NULL;
    for (size_t i = 0; (name = choice("format", from->command, i)); i++) {
        const gg_format *kind = gg_format_named(name);
        bool works = kind == gg_format_named("png") ? can_stand || can_move
                                                    : writes(from, view, kind, can_stand, can_move);
        if (works)
            done->sources[index] = done->formats[i] = true;
    }
}

TEST(every_command_has_a_source)
{
    for (size_t c = 0; gg_command_at(c); c++) {
        const char *name = gg_command_name(gg_command_at(c));
        size_t i = 0;
        while (i < GG_COUNT(sources) && strcmp(sources[i].command, name) != 0)
            i++;
        if (i == GG_COUNT(sources))
            fail_msg("add a source for %s", name);
    }
}

TEST(every_source_meets_every_view_and_format)
{
    tally done = {0};
    const char *name = NULL;
    for (size_t s = 0; s < GG_COUNT(sources); s++) {
        for (size_t v = 0; (name = choice("view", sources[s].command, v)); v++)
            write_every_format(s, name, &done);
        if (!done.sources[s] && !sources[s].may_always_fail)
            fail_msg("source %zu, of %s, was always refused", s, sources[s].command);
    }
    for (size_t v = 0; (name = choice("view", NULL, v)); v++)
        if (!done.views[v])
            fail_msg("the view %s was always refused", name);
    for (size_t f = 0; (name = choice("format", NULL, f)); f++)
        if (!done.formats[f] && is_built(name))
            fail_msg("the format %s was always refused", name);
    assert_true(done.has_animated);
}

SUITE(CASE(every_command_has_a_source), CASE(every_source_meets_every_view_and_format))
