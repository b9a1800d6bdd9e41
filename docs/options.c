/* Prints the manual's list of options from the option table. Usage: options markdown|scdoc */
#include <gridglow/gridglow.h>

#include <ctype.h>
#include <string.h>

typedef struct markup {
    const char *heading, *before_name, *before_value, *after_value, *before_text, *after_text;
    char code;           /* stands on both sides of what is typed */
    const char *special; /* characters that need a backslash */
} markup;

static const markup markdown = {
    "\n### %s\n\n| Option | Meaning |\n|---|---|\n", "| `", " ", "`", " | ", " |\n", '`', "|"};
static const markup scdoc = {"\n## %s\n", "\n*", "* _", "_", "\n\t", "\n", '*', "_*\\"};

static void print_text(const markup *style, const char *text)
{
    for (; *text; text++)
        printf("%s%c", strchr(style->special, *text) ? "\\" : "",
               *text == '`' ? style->code : *text);
}

static void print_choices(const markup *style, const gg_option *option, const gg_command *command)
{
    for (size_t i = 0; gg_option_choice(option, command, i); i++)
        printf("%s%c%s%c", i ? ", " : " ", style->code, gg_option_choice(option, command, i),
               style->code);
}

static bool has_own_choices(const gg_option *option, const gg_command *command)
{
    for (size_t i = 0; gg_option_choice(option, NULL, i); i++)
        if (gg_option_choice(option, command, i) != gg_option_choice(option, NULL, i))
            return true;
    return false;
}

/* `draw` takes the options of whichever command its figure names, so the lists leave it out. */
static const gg_command *command_at(size_t index)
{
    return gg_command_at(index) == gg_command_find("draw") ? NULL : gg_command_at(index);
}

/* "For room, walk: ", unless every command takes the option. */
static bool print_commands(const gg_option *option)
{
    bool is_for_all = true;
    for (size_t i = 0; command_at(i); i++)
        is_for_all &= gg_option_applies(option, command_at(i));
    const char *before = "For ";
    for (size_t i = 0; command_at(i) && !is_for_all; i++) {
        if (gg_option_applies(option, command_at(i))) {
            printf("%s%s", before, gg_command_name(command_at(i)));
            before = ", ";
        }
    }
    printf("%s", is_for_all ? "" : ": ");
    return !is_for_all;
}

static void print_meaning(const markup *style, const gg_option *option)
{
    const char *summary = gg_option_summary(option);
    if (!print_commands(option))
        putchar(toupper((unsigned char)*summary++));
    print_text(style, summary);
    const char *before = ":";
    for (size_t i = 0; command_at(i); i++) {
        if (gg_option_applies(option, command_at(i)) && has_own_choices(option, command_at(i))) {
            printf("%s for %s", before, gg_command_name(command_at(i)));
            print_choices(style, option, command_at(i));
            before = ";";
        }
    }
    if (*before == ':' && gg_option_choice(option, NULL, 0)) {
        putchar(':');
        print_choices(style, option, NULL);
    }
    printf(*gg_option_details(option) ? ". " : ".");
    print_text(style, gg_option_details(option));
}

static void print_option(const markup *style, const gg_option *option)
{
    printf("%s", style->before_name);
    if (gg_option_letter(option))
        printf("-%c, ", gg_option_letter(option));
    printf("--%s", gg_option_name(option));
    if (gg_option_value(option)) {
        printf("%s", style->before_value);
        print_text(style, gg_option_value(option));
        printf("%s", style->after_value);
    } else {
        putchar(style->code);
    }
    printf("%s", style->before_text);
    print_meaning(style, option);
    printf("%s", style->after_text);
}

int main(int count, char **words)
{
    const markup *style = count > 1 && strcmp(words[1], "scdoc") == 0 ? &scdoc : &markdown;
    const char *topic = "";
    for (size_t i = 0; gg_option_at(i); i++) {
        if (strcmp(topic, gg_option_topic(gg_option_at(i))) != 0)
            printf(style->heading, topic = gg_option_topic(gg_option_at(i)));
        print_option(style, gg_option_at(i));
    }
    putchar('\n');
    return fclose(stdout) != 0;
}
