#include "catalog/check.h"

#include "base/text/number.h"
#include "catalog/meanings.h"
#include "option/suggest.h"
#include "view/views.h"

#include <string.h>

static bool is_option_of(const gg_option *option, const gg_command *command)
{
    return command != &gg_draw_command && gg_option_applies(option, command);
}

/* Lists the commands that have an option, as in "room and walk". */
static void name_commands(const gg_option *option, char *buffer, size_t size)
{
    size_t left = 0;
    for (size_t i = 0; gg_command_at(i); i++)
        left += is_option_of(option, gg_command_at(i));
    for (size_t i = 0; gg_command_at(i); i++) {
        if (!is_option_of(option, gg_command_at(i)))
            continue;
        left--;
        gg_append(buffer, size, "%s", gg_command_at(i)->name);
        if (left > 0)
            gg_append(buffer, size, left > 1 ? ", " : " and ");
    }
}

const char *gg_nearest_option(const gg_command *command, const char *name)
{
    gg_suggestion suggestion = {.typed = name};
    for (size_t i = 0; gg_option_at(i); i++)
        if (gg_option_applies(gg_option_at(i), command))
            gg_consider(&suggestion, gg_option_at(i)->name);
    return suggestion.nearest;
}

/* `name` starts with a dash if it was typed with only one, as ImageMagick's options are. */
static gg_status refuse_name(const gg_command *command, const char *name, gg_report *report)
{
    bool has_one_dash = name[0] == '-';
    char unknown[100] = "";
    gg_append(unknown, sizeof unknown, "unknown option %s%.60s", has_one_dash ? "" : "--", name);
    if (has_one_dash && gg_option_find(name + 1))
        return GG_FAIL(report, GG_BAD_USAGE, NULL, "%s; long ones take two dashes, as in -%s",
                       unknown, name);
    const gg_meaning *meant = gg_find_meaning(command, NULL, name);
    if (meant && gg_option_applies(gg_option_meant(meant), command))
        return GG_FAIL(report, GG_BAD_USAGE, NULL, "%s; use --%s%s%s", unknown, meant->option,
                       meant->example ? " " : "", meant->example ? meant->example : "");
    if (meant) {
        char owners[80] = "";
        name_commands(gg_option_meant(meant), owners, sizeof owners);
        return GG_FAIL(report, GG_BAD_USAGE, NULL, "%s; --%s does that, but only for %s", unknown,
                       meant->option, owners);
    }
    if (gg_means_an_edit(name) && gg_option_applies(gg_option_find("headers"), command))
        return GG_FAIL(report, GG_BAD_USAGE, NULL,
                       "%s; a table is drawn as it stands, so change it before it is read",
                       unknown);
    const char *nearest = gg_nearest_option(command, name + has_one_dash);
    if (nearest && (!has_one_dash || strlen(name) > 2))
        return GG_FAIL(report, GG_BAD_USAGE, NULL, "%s; did you mean --%s?", unknown, nearest);
    return GG_FAIL(report, GG_BAD_USAGE, NULL, "%s; 'gridglow %s --help' lists them", unknown,
                   command->name);
}

gg_status gg_find_option(const gg_command *command, const char *name, const gg_option **option,
                         gg_report *report)
{
    *option = gg_option_find(name);
    if (*option && gg_option_applies(*option, command))
        return GG_OK;
    if (*option && command == &gg_draw_command)
        return GG_FAIL(
            report, GG_BAD_USAGE, NULL,
            "--%s cannot follow draw, whose options hold for every panel; put it in the figure",
            name);
    if (*option) {
        char owners[80] = "";
        name_commands(*option, owners, sizeof owners);
        const gg_meaning *meant = gg_find_meaning(command, command->name, name);
        if (meant)
            return GG_FAIL(report, GG_BAD_USAGE, NULL, "--%s is for %s; use --%s %s", name, owners,
                           meant->option, meant->example);
        return GG_FAIL(report, GG_BAD_USAGE, NULL, "--%s is for %s, not for %s", name, owners,
                       command->name);
    }
    return refuse_name(command, name, report);
}

static bool is_valid_for(const gg_command *command, const gg_option *option, const char *value)
{
    gg_pool scratch = {0};
    gg_statement trial = gg_statement_of(option, value);
    bool is_valid = gg_option_applies(option, command) &&
                    gg_parse_statement(&trial, &scratch, &(gg_values){.count = 0}) == GG_OK;
    gg_pool_free(&scratch);
    return is_valid;
}

/* Finds what a wrong value means, from the table or else as a value of an option that is easily
 * taken for this one. The result has no option if nothing is found. */
static gg_meaning interpret_value(const gg_command *command, const gg_statement *statement)
{
    static const char *const of_colours[] = {"theme", "fg", "palette"};
    const char *name = statement->option->name;
    const gg_meaning *meant = gg_find_meaning(command, name, statement->value);
    if (meant && gg_option_applies(gg_option_meant(meant), command))
        return *meant;
    for (size_t i = 0; i < GG_COUNT(of_colours) && gg_list_has("color theme palette", name); i++)
        if (is_valid_for(command, gg_option_find(of_colours[i]), statement->value))
            return (gg_meaning){.option = of_colours[i], .example = statement->value};
    return (gg_meaning){.option = NULL};
}

static gg_status refuse_value(const gg_command *command, const gg_statement *statement,
                              gg_report *report)
{
    const gg_option *option = statement->option;
    const char *value = statement->value;
    gg_meaning meant = interpret_value(command, statement);
    if (meant.option) {
        /* A shell would take an unquoted #f80 for a comment. */
        const char *quote = meant.example && meant.example[0] == '#' ? "'" : "";
        return GG_FAIL(report, GG_BAD_USAGE, GG_AT_STATEMENT(statement->position),
                       "--%s cannot be '%.60s'; use --%s%s%s%.200s%s", option->name, value,
                       meant.option, meant.example ? " " : "", quote,
                       meant.example ? meant.example : "", quote);
    }
    gg_suggestion choices = {.typed = value};
    for (size_t i = 0; gg_option_choice(option, command, i); i++)
        gg_consider(&choices, gg_option_choice(option, command, i));
    char expected[600] = "it must be ";
    const char *fault = option->kind->diagnose ? option->kind->diagnose(value) : NULL;
    if (fault)
        gg_append(expected, sizeof expected, "%s", fault);
    else if (choices.list[0])
        gg_append(expected, sizeof expected, "%s%s %s",
                  option->flags & GG_READS_FILE ? "a file or " : "",
                  option->kind->expected ? option->kind->expected : "one of", choices.list);
    else if (option->kind->expected)
        gg_append(expected, sizeof expected, "%s", option->kind->expected);
    else
        gg_append(expected, sizeof expected, "a %snumber from %s to %s",
                  option->kind == &gg_integer_value ? "whole " : "",
                  gg_format_real(option->least, 10).text, gg_format_real(option->most, 10).text);
    if (choices.nearest)
        (void)snprintf(expected, sizeof expected, "did you mean %s?", choices.nearest);
    bool names_command =
        gg_is_for_other_commands(option, value, command) && command != &gg_draw_command;
    bool is_operand = command->operand && strcmp(command->operand, option->name) == 0;
    return GG_FAIL(report, GG_BAD_USAGE, GG_AT_STATEMENT(statement->position),
                   "%s%s cannot be '%.60s'%s%s; %s", is_operand ? "the " : "--", option->name,
                   value, names_command ? " for " : "", names_command ? command->name : "",
                   expected);
}

gg_status gg_parse_or_refuse(const gg_command *command, const gg_statement *statement,
                             gg_pool *pool, gg_values *values, gg_report *report)
{
    const gg_option *option = statement->option;
    const char *value = statement->value;
    gg_status status = gg_is_for_other_commands(option, value, command)
                           ? GG_BAD_USAGE
                           : gg_parse_statement(statement, pool, values);
    if (status == GG_TOO_LARGE)
        return GG_FAIL(report, status, GG_AT_STATEMENT(statement->position),
                       "too many of --%s in one panel; %d would fit", option->name,
                       (int)option->most);
    if (status == GG_BAD_USAGE)
        return refuse_value(command, statement, report);
    /* A value goes into pictures and their records, so it must be text. A file's name does not. */
    if (value && !(option->flags & (GG_UNRECORDED | GG_READS_FILE)) &&
        !gg_option_file_in(option, value, &(size_t){0}) && !gg_is_printable_text(value, "\t\r\n"))
        return GG_FAIL(report, GG_BAD_USAGE, GG_AT_STATEMENT(statement->position),
                       "--%s cannot be '%.60s'; it must be printable UTF-8", option->name, value);
    return status;
}

gg_status gg_make_statement(const gg_command *command, const char *name, const char *value,
                            gg_statement *statement, gg_report *report)
{
    const gg_option *option = NULL;
    bool turns_off = strncmp(name, "no-", 3) == 0 && gg_option_find(name + 3);
    GG_TRY(gg_find_option(command, turns_off ? name + 3 : name, &option, report));
    bool takes_value = option->value && !turns_off;
    if (value && !takes_value)
        return GG_FAIL(report, GG_BAD_USAGE, NULL, "--%s takes no value%s%s", name,
                       turns_off ? "" : "; to turn it off, give --no-", turns_off ? "" : name);
    if (!value && takes_value)
        return GG_FAIL(report, GG_BAD_USAGE, NULL, "--%s needs a value: --%s %s", name, name,
                       option->value);
    *statement = gg_statement_of(option, value || turns_off ? value : "");
    gg_pool scratch = {0};
    gg_status status =
        gg_parse_or_refuse(command, statement, &scratch, &(gg_values){.count = 0}, report);
    gg_pool_free(&scratch);
    return status;
}
