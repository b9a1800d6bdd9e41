/* Sets one option at a time, and explains what is wrong with its name or its value. */
#include "job/catalog.h"

#include "base/number.h"
#include "view/figure.h"

#include <string.h>

void gg_settings_begin(gg_settings *settings, gg_puzzle puzzle)
{
    *settings = (gg_settings){.puzzle = puzzle,
                              .seed = GG_UNSET,
                              .view = GG_UNSET,
                              .format = GG_UNSET,
                              .png = GG_UNSET,
                              .animate = GG_UNSET};
    settings->request = (gg_request){.reading.tab_width = 8,
                                     .mirror_density = GG_UNSET,
                                     .fading.reflectance = 0.9,
                                     .from = {GG_UNSET, GG_UNSET}};
    settings->style.theme = settings->style.legend = GG_UNSET;
}

const char *gg_given(const gg_settings *settings, const char *name)
{
    for (size_t i = settings->given_count; i-- > 0;)
        if (strcmp(settings->given[i].option->name, name) == 0)
            return settings->given[i].value;
    return NULL;
}

gg_status gg_settings_find(const gg_settings *settings, const char *name, const gg_option **option,
                           gg_report *report)
{
    const gg_command *command = gg_command_at(settings->puzzle);
    *option = gg_option_find(name);
    if (*option && gg_option_applies(*option, command))
        return GG_OK;
    if (*option) {
        char owners[80] = "";
        gg_name_commands((*option)->puzzles, owners, sizeof owners);
        return GG_FAIL(report, GG_BAD_USAGE, NULL, "--%s is for %s, not for %s", name, owners,
                       command->name);
    }
    gg_suggestion suggestion = {.typed = name};
    for (size_t i = 0; gg_option_at(i); i++)
        if (gg_option_applies(gg_option_at(i), command))
            gg_consider(&suggestion, gg_option_at(i)->name);
    if (suggestion.nearest)
        return GG_FAIL(report, GG_BAD_USAGE, NULL, "unknown option --%.60s; did you mean --%s?",
                       name, suggestion.nearest);
    return GG_FAIL(report, GG_BAD_USAGE, NULL,
                   "unknown option --%.60s; 'gridglow %s --help' lists them", name, command->name);
}

static gg_status refuse_value(const gg_settings *settings, const gg_option *option,
                              const char *value, gg_report *report)
{
    const gg_command *command = gg_command_at(settings->puzzle);
    gg_suggestion choices = {.typed = value};
    for (size_t i = 0; gg_option_choice(option, command, i); i++)
        gg_consider(&choices, gg_option_choice(option, command, i));
    char expected[600] = "";
    if (choices.list[0])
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
        gg_append(expected, sizeof expected, ". Did you mean %s?", choices.nearest);
    bool is_operand = command->operand && strcmp(command->operand, option->name) == 0;
    return GG_FAIL(report, GG_BAD_USAGE, NULL, "%s%s cannot be '%.60s'%s%s; it must be %s",
                   is_operand ? "the " : "--", option->name, value,
                   option->field == offsetof(gg_settings, view) ? " for " : "",
                   option->field == offsetof(gg_settings, view) ? command->name : "", expected);
}

static bool undoes(const gg_option *later, const gg_option *earlier)
{
    if (later == earlier)
        return !(later->flags & GG_REPEATS);
    size_t length = strlen(earlier->name);
    for (const char *word = later->replaces; word && *word; word += strspn(word, " ")) {
        if (strcspn(word, " ") == length && strncmp(word, earlier->name, length) == 0)
            return true;
        word += strcspn(word, " ");
    }
    return false;
}

static gg_status record(gg_settings *settings, const gg_option *option, const char *value)
{
    gg_setting *given = gg_pool_grow(&settings->pool, settings->given, &settings->given_capacity,
                                     settings->given_count + 1, sizeof *given);
    if (!given)
        return GG_NO_MEMORY;
    settings->given = given;
    for (size_t i = 0; i < settings->given_count && !(option->flags & GG_REPEATS); i++)
        if ((value || given[i].option == option) && undoes(option, given[i].option))
            given[i].value = NULL;
    given[settings->given_count++] = (gg_setting){option, value};
    return GG_OK;
}

gg_status gg_settings_set_file(gg_settings *settings, const gg_option *option, gg_source source)
{
    bool is_stamp = option->kind == &gg_choice_value;
    *(is_stamp ? &settings->request.stamp_file : &settings->request.start) = source;
    return record(settings, option, "FILE");
}

static gg_status parse(gg_settings *settings, const gg_option *option, const char *value,
                       gg_report *report)
{
    gg_status status =
        option->kind->parse(option, value, (char *)settings + option->field, &settings->pool);
    if (status == GG_OK && option->field == offsetof(gg_settings, view) &&
        !(gg_view_at((size_t)settings->view)->puzzles & GG_BIT(settings->puzzle)))
        status = GG_BAD_USAGE;
    if (status == GG_BAD_USAGE)
        return refuse_value(settings, option, value, report);
    if (option->flags & GG_READS_FILE) /* a built-in stamp, in place of any file */
        settings->request.stamp_file = (gg_source){0};
    return status;
}

gg_status gg_settings_set(gg_settings *settings, const char *name, const char *value,
                          gg_report *report)
{
    const gg_option *option = strncmp(name, "no-", 3) == 0 ? gg_option_find(name + 3) : NULL;
    bool turns_off = option != NULL;
    GG_TRY(gg_settings_find(settings, turns_off ? name + 3 : name, &option, report));
    if (turns_off && option->value)
        return GG_FAIL(report, GG_BAD_USAGE, NULL, "--%s is not a switch, so it has no --no- form",
                       option->name);
    if (!option->value && value)
        return GG_FAIL(report, GG_BAD_USAGE, NULL, "--%s is a switch, and takes no value", name);
    if (option->value && !value)
        return GG_FAIL(report, GG_BAD_USAGE, NULL, "--%s needs a value: --%s %s", name, name,
                       option->value);

    const char *kept = turns_off ? NULL : "";
    if (value) {
        kept = gg_pool_copy(&settings->pool, value, strlen(value));
        if (!kept)
            return GG_NO_MEMORY;
    }
    GG_TRY(parse(settings, option, kept, report));
    return record(settings, option, kept);
}
