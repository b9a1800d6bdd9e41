#include "option/values.h"

#include "base/text/number.h"
#include "base/text/unicode.h"

#include <string.h>

const void *gg_values_of(const gg_values *values, const gg_option_group *group)
{
    for (int i = 0; i < values->count; i++)
        if (values->defaults[i] == group->defaults)
            return values->structs[i];
    return group->defaults;
}

bool gg_read_integers(const char *text, const char *separator, int count, int least, int *values)
{
    for (int i = 0; i < count; i++) {
        int64_t value = 0;
        if (i > 0 && !gg_take_word(&text, separator))
            return false;
        gg_take_word(&text, " ");
        if (!gg_take_integer(&text, &value) || value < least || value > GG_LARGEST_OPTION)
            return false;
        values[i] = (int)value;
    }
    return *text == '\0';
}

bool gg_is_printable_text(const char *text, const char *controls)
{
    for (uint32_t code = 0; (code = gg_utf8_next(&text));)
        if (!gg_is_printable(code) && !gg_utf8_contains(controls, code))
            return false;
    return true;
}

void gg_unescape_lines(const char *typed, char *plain)
{
    for (; *typed; typed++) {
        bool is_escape = typed[0] == '\\' && (typed[1] == 'n' || typed[1] == '\\');
        typed += is_escape;
        *plain++ = (char)(is_escape && *typed == 'n' ? '\n' : *typed);
    }
    *plain = '\0';
}

bool gg_is_label(const char *text)
{
    return strlen(text) <= GG_LONGEST_LABEL && gg_is_printable_text(text, NULL);
}

GG_PARSER(parse_switch)
{
    *(int *)field = text != NULL;
    return GG_OK;
}

GG_PARSER(parse_choice)
{
    for (size_t i = 0; gg_choice_at(statement->option, i); i++) {
        *(int *)field = (int)i;
        if (strcmp(text, gg_choice_at(statement->option, i)) == 0)
            return GG_OK;
    }
    return GG_BAD_USAGE;
}

GG_PARSER(parse_integer)
{
    return gg_valid_if(gg_read_integers(text, "", 1, (int)statement->option->least, field) &&
                       *(int *)field <= statement->option->most);
}

GG_PARSER(parse_real)
{
    double *value = field;
    return gg_valid_if(gg_take_real(&text, value) && !*text && *value >= statement->option->least &&
                       *value <= statement->option->most);
}

GG_PARSER(parse_text)
{
    *(const char **)field = text;
    return GG_OK;
}

GG_PARSER(parse_label)
{
    *(const char **)field = *text ? text : NULL;
    return gg_valid_if(gg_is_label(text));
}

GG_PARSER(parse_point)
{
    int values[2] = {0};
    bool is_valid = gg_read_integers(text, ",", 2, 0, values);
    *(gg_point *)field = (gg_point){values[0], values[1]};
    return gg_valid_if(is_valid);
}

static bool take_length(const char **text, gg_length *length)
{
    if (!gg_take_real(text, &length->amount) || length->amount < 0 ||
        length->amount > GG_LARGEST_OPTION)
        return false;
    static const struct {
        const char *name;
        double per_inch;
    } units[] = {{"mm", 25.4}, {"cm", 2.54}, {"pt", 72}, {"in", 1}, {"px", 0}, {"", 0}};
    size_t unit = 0;
    while (!gg_take_word(text, units[unit].name))
        unit++;
    length->per_inch = units[unit].per_inch;
    return true;
}

static bool is_whole_if_pixels(gg_length length)
{
    return length.per_inch > 0 || length.amount == (int)length.amount;
}

GG_PARSER(parse_length)
{
    return gg_valid_if(take_length(&text, field) && !*text &&
                       is_whole_if_pixels(*(gg_length *)field));
}

GG_PARSER(parse_size)
{
    gg_length *size = field;
    size[1] = (gg_length){0};
    if (!take_length(&text, &size[0]))
        return GG_BAD_USAGE;
    if (!*text)
        return gg_valid_if(size[0].amount > 0 && is_whole_if_pixels(size[0]));
    if (!(gg_take_word(&text, "x") || gg_take_word(&text, "×")) || !take_length(&text, &size[1]) ||
        *text)
        return GG_BAD_USAGE;
    if (size[0].per_inch == 0)
        size[0].per_inch = size[1].per_inch;
    return gg_valid_if(size[0].amount > 0 && size[1].amount > 0 &&
                       size[0].per_inch == size[1].per_inch && is_whole_if_pixels(size[0]) &&
                       is_whole_if_pixels(size[1]));
}

GG_PARSER(refuse_path)
{
    return GG_BAD_USAGE;
}

const gg_value_kind gg_switch_value = {parse_switch, .expected = NULL};
const gg_value_kind gg_choice_value = {parse_choice, .expected = NULL};
const gg_value_kind gg_integer_value = {parse_integer, .expected = NULL};
const gg_value_kind gg_real_value = {parse_real, .expected = NULL};
const gg_value_kind gg_text_value = {parse_text, .expected = NULL};
const gg_value_kind gg_label_value = {
    parse_label, .expected = "up to 1000 bytes of UTF-8, with no control characters"};
const gg_value_kind gg_point_value = {parse_point,
                                      .expected = "a column and a row from 0, such as 4,2"};
const gg_value_kind gg_size_value = {
    parse_size,
    .expected = "a size such as 1920x1080, 420x594mm or 8x10in, or a width such as 85mm"};
const gg_value_kind gg_length_value = {parse_length,
                                       .expected = "a length such as 20, 15mm or 0.5in"};
const gg_value_kind gg_file_value = {refuse_path, .expected = "handed over with gg_job_input"};
