/* Sets one option at a time, and explains what is wrong with its name or its value. */
#include "job/catalog.h"

#include "base/number.h"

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

static bool is_view(const gg_option *option)
{
    return option->field == offsetof(gg_settings, view);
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
                   is_operand ? "the " : "--", option->name, value, is_view(option) ? " for " : "",
                   is_view(option) ? command->name : "", expected);
}

static bool undoes(const gg_option *later, const gg_option *earlier)
{
    if (later == earlier)
        return true;
    size_t length = strlen(earlier->name);
    for (const char *word = later->replaces; word && *word; word += strspn(word, " ")) {
        if (strcspn(word, " ") == length && strncmp(word, earlier->name, length) == 0)
            return true;
        word += strcspn(word, " ");
    }
    return false;
}

static void replace_source(gg_settings *settings, gg_source *old, gg_source source)
{
    gg_pool_release(&settings->pool, old->name);
    gg_pool_release(&settings->pool, old->bytes);
    *old = source;
}

/* The input, if `option` is NULL. */
static gg_source *source_of(gg_settings *settings, const gg_option *option)
{
    gg_request *request = &settings->request;
    return !option                          ? &request->input
           : option->kind == &gg_file_value ? &request->start
                                            : &request->stamp_file;
}

/* Drops what an option undoes, so that a job which is set over and over does not grow. */
static void forget(gg_settings *settings, const gg_option *option, bool only_its_own)
{
    size_t kept = 0;
    for (size_t i = 0; i < settings->given_count; i++) {
        gg_setting old = settings->given[i];
        if (only_its_own ? old.option == option : undoes(option, old.option))
            gg_pool_release(&settings->pool, old.value);
        else
            settings->given[kept++] = old;
    }
    settings->given_count = kept;
    if (option->flags & GG_READS_FILE)
        replace_source(settings, source_of(settings, option), (gg_source){0});
}

static gg_status record(gg_settings *settings, const gg_option *option, const char *value)
{
    gg_setting *given = gg_pool_grow(&settings->pool, settings->given, &settings->given_capacity,
                                     settings->given_count + 1, sizeof *given);
    if (!given)
        return GG_NO_MEMORY;
    settings->given = given;
    if (!(option->flags & GG_REPEATS))
        forget(settings, option, !value);
    given[settings->given_count++] = (gg_setting){option, value};
    return GG_OK;
}

gg_status gg_settings_set_source(gg_settings *settings, const gg_option *option, gg_source source)
{
    if (option)
        GG_TRY(record(settings, option, "FILE"));
    replace_source(settings, source_of(settings, option), source);
    return GG_OK;
}

static gg_status parse(gg_settings *settings, const gg_option *option, const char *value,
                       gg_report *report)
{
    gg_status status =
        option->kind->parse(option, value, (char *)settings + option->field, &settings->pool);
    if (status == GG_OK && is_view(option) &&
        !(gg_view_at((size_t)settings->view)->puzzles & GG_BIT(settings->puzzle)))
        status = GG_BAD_USAGE;
    return status == GG_BAD_USAGE ? refuse_value(settings, option, value, report) : status;
}

/* Starts again from the defaults, with all that was given but this option. */
static gg_status unset(gg_settings *settings, const gg_option *option, gg_report *report)
{
    forget(settings, option, true);
    gg_settings old = *settings;
    gg_pool_release(&old.pool, old.request.candles.points);
    gg_settings_begin(settings, old.puzzle);
    settings->pool = old.pool;
    settings->given = old.given;
    settings->given_count = old.given_count;
    settings->given_capacity = old.given_capacity;
    settings->request.input = old.request.input;
    settings->request.start = old.request.start;
    settings->request.stamp_file = old.request.stamp_file;
    for (size_t i = 0; i < old.given_count; i++) {
        const gg_setting *given = &old.given[i];
        if (!(given->option->flags & GG_READS_FILE) || !source_of(settings, given->option)->name)
            GG_TRY(parse(settings, given->option, given->value, report));
    }
    return GG_OK;
}

gg_status gg_settings_set(gg_settings *settings, const char *name, const char *value,
                          gg_report *report)
{
    const gg_option *option = strncmp(name, "no-", 3) == 0 ? gg_option_find(name + 3) : NULL;
    bool turns_off = option != NULL;
    GG_TRY(gg_settings_find(settings, turns_off ? name + 3 : name, &option, report));
    bool takes_value = option->value && !turns_off;
    if (value && !takes_value)
        return GG_FAIL(report, GG_BAD_USAGE, NULL, "--%s takes no value", name);
    if (!value && takes_value)
        return GG_FAIL(report, GG_BAD_USAGE, NULL, "--%s needs a value: --%s %s", name, name,
                       option->value);
    if (turns_off && option->value)
        return unset(settings, option, report);

    const char *kept = turns_off ? NULL : "";
    if (value) {
        kept = gg_pool_copy(&settings->pool, value, strlen(value));
        if (!kept)
            return GG_NO_MEMORY;
    }
    GG_TRY(parse(settings, option, kept, report));
    return record(settings, option, kept);
}
