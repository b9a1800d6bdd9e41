/* Shell completions, from the library's tables. */
#include "cli/cli.h"

#include <string.h>

/* With no command, these files have the options of draw, and any other has those of render. */
#define FIGURE_PATTERNS "*.glow | *.png | *.apng | *.svg"

typedef void option_printer(const gg_option *option, const gg_command *command);

static void each_option(const gg_command *command, option_printer *print)
{
    for (size_t i = 0; gg_option_at(i); i++)
        if (gg_option_applies(gg_option_at(i), command))
            print(gg_option_at(i), command);
}

static void print_choices(const gg_option *option, const gg_command *command)
{
    for (size_t i = 0; gg_option_choice(option, command, i); i++)
        printf("%s%s", i ? " " : "", gg_option_choice(option, command, i));
}

static void print_command_names(const char *separator)
{
    for (size_t i = 0; gg_command_at(i); i++)
        printf("%s%s", i ? separator : "", gg_command_name(gg_command_at(i)));
}

static bool takes_file(const gg_option *option)
{
    return gg_option_value(option) && strstr(gg_option_value(option), "FILE");
}

/* Prints text with a backslash before each `special` character. The text goes inside double quotes.
 * Nothing else needs escaping, because no summary has a character that a shell would expand
 * there. */
static void print_escaped(const char *text, const char *special)
{
    for (; *text; text++)
        printf("%s%c", strchr(special, *text) ? "\\" : "", *text);
}

static void print_bash_value(const gg_option *option, const gg_command *command)
{
    if (!gg_option_value(option))
        return;
    printf("    %s:--%s", gg_command_name(command), gg_option_name(option));
    if (gg_option_letter(option))
        printf(" | %s:-%c", gg_command_name(command), gg_option_letter(option));
    printf(") words='");
    print_choices(option, command);
    printf("' files=%s ;;\n", takes_file(option) ? "yes" : "");
}

static void print_bash_name(const gg_option *option, const gg_command *command)
{
    (void)command;
    printf(" --%s", gg_option_name(option));
    if (!gg_option_value(option))
        printf(" --no-%s", gg_option_name(option));
}

static void print_bash(void)
{
    printf("_gridglow() {\n"
           "    local current=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]}\n"
           "    local command='' commands='' word words files=''\n"
           "    [[ $current == = ]] && current=''\n"
           "    [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD - 2]}\n"
           "    for word in \"${COMP_WORDS[@]:1:COMP_CWORD-1}\"; do\n"
           "        case $word in ");
    print_command_names(" | ");
    printf(") command=${command:-$word} ;; esac\n    done\n"
           "    [[ $command ]] || commands='");
    print_command_names(" ");
    printf("'\n"
           "    case ${COMP_WORDS[1]} in " FIGURE_PATTERNS ") command=${command:-draw} ;; esac\n"
           "    case ${command:-render}:$before in\n");
    for (size_t i = 0; gg_command_at(i); i++) {
        const gg_command *command = gg_command_at(i);
        each_option(command, print_bash_value);
        printf("    %s:*) words=$commands files=%s; [[ $current == -* ]] && words='",
               gg_command_name(command), gg_command_operand(command) ? "" : "yes");
        each_option(command, print_bash_name);
        printf("' ;;\n");
    }
    printf("    esac\n"
           "    COMPREPLY=()\n"
           "    while IFS= read -r word; do COMPREPLY+=(\"$word\"); done < <(\n"
           "        compgen -W \"$words\" -- \"$current\"\n"
           "        [[ $files ]] && compgen -f -- \"$current\"\n"
           "    )\n"
           "}\n"
           "complete -o filenames -F _gridglow gridglow\n");
}

static void print_zsh_option(const gg_option *option, const gg_command *command)
{
    const char *name = gg_option_name(option);
    bool has_value = gg_option_value(option);
    if (gg_option_letter(option))
        printf("        '*'{-%c%s,--%s%s}\"[", gg_option_letter(option), has_value ? "+" : "", name,
               has_value ? "=" : "");
    else
        printf("        \"*--%s%s[", name, has_value ? "=" : "");
    print_escaped(gg_option_summary(option), "[]:");
    if (!has_value) {
        printf("]\" \"*--no-%s\" \\\n", name);
        return;
    }
    printf("]:%s:", gg_option_value(option));
    if (gg_option_choice(option, command, 0)) {
        printf(takes_file(option) ? "{_files; compadd " : "(");
        print_choices(option, command);
        printf(takes_file(option) ? "}\" \\\n" : ")\" \\\n");
    } else {
        printf("%s\" \\\n", takes_file(option) ? "_files" : " ");
    }
}

static void print_zsh(void)
{
    printf("#compdef gridglow\n\nif ((CURRENT == 2)) && [[ $words[2] != -* ]]; then\n"
           "    local -a commands=(\n");
    for (size_t i = 0; gg_command_at(i); i++)
        printf("        \"%s:%s\"\n", gg_command_name(gg_command_at(i)),
               gg_command_summary(gg_command_at(i)));
    printf("    )\n    _describe command commands\n    _files\n    return\nfi\n"
           "local command=render\ncase $words[2] in\n");
    print_command_names(" | ");
    printf(")\n    command=$words[2]\n    shift words\n    ((CURRENT--)) ;;\n" FIGURE_PATTERNS
           ") command=draw ;;\nesac\ncase $command in\n");
    for (size_t i = 0; gg_command_at(i); i++) {
        const gg_command *command = gg_command_at(i);
        printf("%s)\n    _arguments -s -S \\\n", gg_command_name(command));
        each_option(command, print_zsh_option);
        if (gg_command_operand(command))
            printf("        '1:%s: ' ;;\n", gg_command_operand(command));
        else
            printf("        '*:file:_files' ;;\n");
    }
    printf("esac\n");
}

static void print_fish_option(const gg_option *option, const gg_command *command)
{
    for (int negated = 0; negated <= !gg_option_value(option); negated++) {
        printf("complete -c gridglow -n '__fish_seen_subcommand_from %s", gg_command_name(command));
        if (command == gg_command_find("render"))
            printf("; or __gridglow_lacks_command");
        printf("' -l %s%s", negated ? "no-" : "", gg_option_name(option));
        if (gg_option_letter(option) && !negated)
            printf(" -s %c", gg_option_letter(option));
        if (gg_option_value(option)) {
            printf(" %s -a '", takes_file(option) ? "-r -F" : "-x");
            print_choices(option, command);
            printf("'");
        }
        printf(" -d \"%s\"\n", negated ? "" : gg_option_summary(option));
    }
}

static void print_fish(void)
{
    printf("function __gridglow_lacks_command\n    not __fish_seen_subcommand_from ");
    print_command_names(" ");
    printf("\nend\n");
    for (size_t i = 0; gg_command_at(i); i++) {
        const gg_command *command = gg_command_at(i);
        printf("complete -c gridglow -n __fish_use_subcommand -a %s -d \"%s\"\n",
               gg_command_name(command), gg_command_summary(command));
        each_option(command, print_fish_option);
    }
}

bool print_completions(const char *shell)
{
    if (strcmp(shell, "bash") == 0)
        print_bash();
    else if (strcmp(shell, "zsh") == 0)
        print_zsh();
    else if (strcmp(shell, "fish") == 0)
        print_fish();
    else
        return false;
    return true;
}
