/* Prints --help from the library's tables. Write errors are detected when standard output is
 * closed. */
#include "cli/cli.h"

#include <ctype.h>
#include <string.h>

enum { SUMMARY_COLUMN = 28, LINE_WIDTH = 79 };

static void print_word(const char *word, int length, const char *after, int *column)
{
    if (*column > SUMMARY_COLUMN && *column + 1 + length + (int)strlen(after) > LINE_WIDTH)
        *column = printf("\n") - 1;
    *column += printf("%*s%.*s%s", *column < SUMMARY_COLUMN ? SUMMARY_COLUMN - *column : 1, "",
                      length, word, after);
}

static void print_option(const gg_option *option, const gg_command *command)
{
    char letter = gg_option_letter(option);
    const char *value = gg_option_value(option);
    int column = letter ? printf("  -%c, ", letter) : printf("      ");
    column += printf("--%s%s%s", gg_option_name(option), value ? " " : "", value ? value : "");
    if (column >= SUMMARY_COLUMN - 1)
        column = printf("\n") - 1;

    for (const char *word = gg_option_summary(option); *word; word += strspn(word, " ")) {
        int length = (int)strcspn(word, " ");
        print_word(word, length, !word[length] && gg_option_choice(option, command, 0) ? ":" : "",
                   &column);
        word += length;
    }
    for (size_t i = 0; gg_option_choice(option, command, i); i++) {
        const char *choice = gg_option_choice(option, command, i);
        print_word(choice, (int)strlen(choice), gg_option_choice(option, command, i + 1) ? "," : "",
                   &column);
    }
    printf("\n");
}

static bool is_listed(const gg_option *option, const gg_command *command)
{
    if (command)
        return gg_option_applies(option, command);
    for (size_t i = 0; gg_command_at(i); i++)
        if (!gg_option_applies(option, gg_command_at(i)))
            return false;
    return true;
}

static void print_options(const gg_command *command)
{
    const char *topic = "";
    for (size_t i = 0; gg_option_at(i); i++) {
        const gg_option *option = gg_option_at(i);
        if (!is_listed(option, command))
            continue;
        if (strcmp(topic, gg_option_topic(option)) != 0)
            printf("\n%s:\n", topic = gg_option_topic(option));
        print_option(option, command);
    }
    printf("\n--no-NAME turns a switch off, or returns an option to its default.\n"
           "Cells are X,Y from 0,0 at the top left.\n");
}

typedef struct operand {
    char name[16], bracketed[20];
} operand;

static operand operand_of(const gg_command *command)
{
    const char *option = gg_command_operand(command) ? gg_command_operand(command) : "file";
    operand shown = {"", ""};
    for (size_t i = 0; option[i] && i + 1 < sizeof shown.name; i++)
        shown.name[i] = (char)toupper((unsigned char)option[i]);
    (void)snprintf(shown.bracketed, sizeof shown.bracketed, "[%s]", shown.name);
    return shown;
}

static bool reads_input(const gg_command *command)
{
    gg_job *job = gg_job_new(gg_command_name(command));
    bool needs_input = job && gg_job_needs_input(job);
    gg_job_free(job);
    return needs_input;
}

static void print_examples(const gg_command *command, int most)
{
    for (const char *line = gg_command_examples(command); *line && most > 0; most--) {
        int length = (int)strcspn(line, "\n") + 1;
        printf("  %.*s", length, line);
        line += length;
    }
}

static void print_usage(const gg_command *command)
{
    if (command) {
        printf("gridglow %s: %s\n\nUsage: gridglow %s [OPTION]... %s\n", gg_command_name(command),
               gg_command_summary(command), gg_command_name(command),
               operand_of(command).bracketed);
        return;
    }
    printf("Usage: gridglow FILE... [OPTION]...    draw a table, a text grid or a figure\n"
           "       gridglow COMMAND [OPTION]...    solve or grow a puzzle, and draw it\n\n");
    for (size_t i = 0; gg_command_at(i); i++)
        printf("  %-9s %-9s %s\n", gg_command_name(gg_command_at(i)),
               operand_of(gg_command_at(i)).bracketed, gg_command_summary(gg_command_at(i)));
}

/* A new user may read nothing else, so this shows the usual tasks as whole commands. */
static void print_first_steps(void)
{
    printf("\n"
           "  gridglow data.csv                     a table or heatmap in the terminal\n"
           "  gridglow data.csv -o heat.png         --output a .png, .svg, .pdf or .gif\n"
           "  gridglow map.txt --show --watch       a picture here, redrawn on each change\n"
           "  gridglow room room.txt --solve all    light it all with the fewest candles\n"
           "  gridglow room --puzzle easy --play    make a puzzle, and play it\n"
           "  gridglow snowflake 4 -o flake.png     a snowflake; without -o, as text\n"
           "\n"
           "  --view heat|table|tiles   --palette viridis   --theme dark   --values\n"
           "  --title TEXT              --size 800x600      --bg none      --animate\n");
}

/* The help for -h. It must fit on a screen of 24 lines, together with the shell's prompt. */
static void print_brief_help(const gg_command *command)
{
    static const char *const usual[] = {"random", "moves", "direction", "habit",   "stamp",
                                        "output", "show",  "view",      "size",    "theme",
                                        "title",  "play",  "scatter",   "animate", NULL};
    static const char *const of_draw[] = {"output", "show", "input", "style", "each",
                                          "check",  "size", "theme", NULL};

    if (!command) {
        print_first_steps();
        printf("\n'gridglow COMMAND -h' has more examples, and --help lists every option.\n");
        return;
    }
    printf("\n");
    bool is_draw = command == gg_command_find("draw");
    for (const char *const *name = is_draw ? of_draw : usual; *name; name++)
        if (is_listed(gg_option_find(*name), command))
            print_option(gg_option_find(*name), command);
    printf("\n");
    print_examples(command, 3);
    printf("\n'gridglow %s --help' lists every option.\n", gg_command_name(command));
}

void print_help(const gg_command *command, bool is_brief)
{
    print_usage(command);
    if (is_brief) {
        print_brief_help(command);
        return;
    }
    if (!command)
        printf("\nWith no command, a figure or a picture goes to draw, and other files to render.\n"
               "All take the options below; 'gridglow COMMAND --help' adds each one's own.\n");
    else if (reads_input(command))
        printf("\nWith no %s, or with -, it reads standard input.\n", operand_of(command).name);
    print_options(command);
    printf("\nExamples:\n");
    if (!command)
        printf("  gridglow table.csv\n  gridglow table.csv -o heat.png\n");
    for (size_t i = 0; gg_command_at(i); i++)
        if (!command || command == gg_command_at(i))
            print_examples(gg_command_at(i), command ? 9 : 2);
}
