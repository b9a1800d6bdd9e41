/* The kinds of value that options take. */
#include "job/catalog.h"

#include "base/limits.h"
#include "base/number.h"
#include "base/unicode.h"
#include "grid/encoding.h"

#include <string.h>

/* Two of these still add up within an int. Limits proper are checked later, with better advice. */
enum { LARGEST = 1000000000, LONGEST_LABEL = 1000 };

static gg_status valid_if(bool condition)
{
    return condition ? GG_OK : GG_BAD_USAGE;
}

/* `count` whole numbers from `least`, with a separator between, and nothing after. */
static bool read_integers(const char *text, const char *separator, int count, int least,
                          int *values)
{
    for (int i = 0; i < count; i++) {
        int64_t value = 0;
        if (i > 0 && !gg_take_word(&text, separator))
            return false;
        gg_take_word(&text, " ");
        if (!gg_take_integer(&text, &value) || value < least || value > LARGEST)
            return false;
        values[i] = (int)value;
    }
    return *text == '\0';
}

static bool is_label(const char *text)
{
    if (strlen(text) > LONGEST_LABEL)
        return false;
    while (*text)
        if (!gg_is_printable(gg_utf8_next(&text)))
            return false;
    return true;
}

/* Most parsers need neither the option nor the pool. */
#define PARSER(name)                                                                               \
    static gg_status name(GG_UNUSED const gg_option *option, GG_UNUSED const char *text,           \
                          GG_UNUSED void *field, GG_UNUSED gg_pool *pool)

PARSER(parse_switch)
{
    *(int *)field = text != NULL;
    return GG_OK;
}

PARSER(parse_choice)
{
    for (size_t i = 0; gg_choice_at(option, i); i++) {
        *(int *)field = (int)i;
        if (strcmp(text, gg_choice_at(option, i)) == 0)
            return GG_OK;
    }
    return GG_BAD_USAGE;
}

PARSER(parse_integer)
{
    return valid_if(read_integers(text, "", 1, (int)option->least, field) &&
                    *(int *)field <= option->most);
}

PARSER(parse_real)
{
    double *value = field;
    return valid_if(gg_take_real(&text, value) && !*text && *value >= option->least &&
                    *value <= option->most);
}

PARSER(parse_level)
{
    return valid_if(gg_take_integer(&text, field) && !*text);
}

PARSER(parse_seed)
{
    int64_t *seed = field;
    return valid_if(gg_take_integer(&text, seed) && !*text && *seed >= 0 && *seed <= GG_MAX_SEED);
}

PARSER(parse_text)
{
    *(const char **)field = text;
    return GG_OK;
}

PARSER(parse_keys)
{
    *(const char **)field = text;
    while (*text) {
        uint32_t code = gg_utf8_next(&text);
        if (!gg_is_printable(code) && !gg_utf8_contains("\t\r\n", code))
            return GG_BAD_USAGE;
    }
    return GG_OK;
}

PARSER(parse_label)
{
    *(const char **)field = *text ? text : NULL;
    return valid_if(is_label(text));
}

PARSER(parse_point)
{
    int values[2] = {0};
    bool is_valid = read_integers(text, ",", 2, 0, values);
    *(gg_point *)field = (gg_point){values[0], values[1]};
    return valid_if(is_valid);
}

PARSER(parse_point_list)
{
    gg_point_list *list = field;
    gg_point *points =
        gg_pool_grow(pool, list->points, &list->capacity, list->count + 1, sizeof *points);
    if (!points)
        return GG_NO_MEMORY;
    list->points = points;
    return parse_point(option, text, &points[list->count++], pool);
}

PARSER(parse_room_size)
{
    return valid_if(read_integers(text, "x", 2, 3, field) || read_integers(text, "×", 2, 3, field));
}

PARSER(parse_lines)
{
    int *lines = field;
    int64_t first = 0;
    if (!gg_take_integer(&text, &first) || first < 1 || first > LARGEST)
        return GG_BAD_USAGE;
    lines[0] = (int)first;
    lines[1] = *text ? LARGEST : lines[0];
    return valid_if(!*text || (gg_take_word(&text, "-") &&
                               (!*text || read_integers(text, "", 1, lines[0], &lines[1]))));
}

PARSER(parse_crop)
{
    int *crop = field;
    return valid_if(read_integers(text, ",", 4, -LARGEST, crop) && crop[2] > 0 && crop[3] > 0);
}

PARSER(parse_range)
{
    double *range = field;
    return valid_if(gg_take_real(&text, &range[0]) && gg_take_word(&text, ",") &&
                    gg_take_real(&text, &range[1]) && !*text && range[0] >= -1e6 &&
                    range[1] <= 1e6 && range[1] - range[0] >= 1e-6);
}

static bool take_length(const char **text, gg_length *length)
{
    if (!gg_take_real(text, &length->amount) || length->amount < 0 || length->amount > LARGEST)
        return false;
    length->per_inch = gg_take_word(text, "mm")   ? 25.4
                       : gg_take_word(text, "cm") ? 2.54
                       : gg_take_word(text, "in") ? 1
                                                  : 0;
    if (length->per_inch == 0)
        gg_take_word(text, "px");
    return true;
}

static bool is_whole_if_pixels(gg_length length)
{
    return length.per_inch > 0 || length.amount == (int)length.amount;
}

PARSER(parse_length)
{
    return valid_if(take_length(&text, field) && !*text && is_whole_if_pixels(*(gg_length *)field));
}

PARSER(parse_size)
{
    gg_length *size = field;
    if (!take_length(&text, &size[0]) || !(gg_take_word(&text, "x") || gg_take_word(&text, "×")) ||
        !take_length(&text, &size[1]) || *text)
        return GG_BAD_USAGE;
    if (size[0].per_inch == 0)
        size[0].per_inch = size[1].per_inch;
    return valid_if(size[0].amount > 0 && size[1].amount > 0 &&
                    size[0].per_inch == size[1].per_inch && is_whole_if_pixels(size[0]) &&
                    is_whole_if_pixels(size[1]));
}

PARSER(parse_colour)
{
    gg_optional_colour *colour = field;
    colour->is_set = true;
    return valid_if(gg_take_colour(&text, &colour->colour) && !*text);
}

PARSER(parse_palette)
{
    return valid_if(gg_parse_palette(text, field));
}

/* Takes "CHAR=", and finds the character's entry or adds one. NULL if it cannot. */
static gg_assignment *take_assignment(const char **text, gg_assignments *list)
{
    gg_glyph name;
    if (!gg_take_glyph(text, &name) || !gg_take_word(text, "="))
        return NULL;
    int index = 0;
    while (index < list->count && strcmp(list->items[index].name.text, name.text) != 0)
        index++;
    if (index == GG_MAX_ASSIGNMENTS)
        return NULL;
    list->count = gg_max(list->count, index + 1);
    list->items[index].name = name;
    return &list->items[index];
}

PARSER(parse_paint)
{
    gg_assignment *paint = take_assignment(&text, field);
    return valid_if(paint && gg_take_colour(&text, &paint->colour) && !*text);
}

PARSER(parse_key)
{
    gg_assignment *key = take_assignment(&text, field);
    if (key)
        key->text = text;
    return valid_if(key && *text && is_label(text));
}

PARSER(parse_encoding)
{
    *(const char **)field = text;
    return valid_if(gg_is_encoding(text));
}

PARSER(refuse_path)
{
    return GG_BAD_USAGE;
}

#define COLOUR "#rgb, #rrggbb, #rrggbbaa, a basic name such as navy, or none"

const gg_value_kind gg_switch_value = {parse_switch, NULL};
const gg_value_kind gg_choice_value = {parse_choice, NULL};
const gg_value_kind gg_integer_value = {parse_integer, NULL};
const gg_value_kind gg_real_value = {parse_real, NULL};
const gg_value_kind gg_level_value = {parse_level,
                                      "one whole number, such as 3, or -3 for a picture"};
const gg_value_kind gg_seed_value = {parse_seed, "a whole number from 0 to 9007199254740991"};
const gg_value_kind gg_text_value = {parse_text, NULL};
const gg_value_kind gg_keys_value = {parse_keys, "keys, in UTF-8 with no control characters"};
const gg_value_kind gg_label_value = {parse_label,
                                      "up to 1000 bytes of UTF-8, with no control characters"};
const gg_value_kind gg_point_value = {parse_point, "a column and a row from 0, such as 4,2"};
const gg_value_kind gg_point_list_value = {parse_point_list,
                                           "a column and a row from 0, such as 4,2"};
const gg_value_kind gg_room_size_value = {parse_room_size, "a size of at least 3x3, such as 96x54"};
const gg_value_kind gg_lines_value = {parse_lines, "a first and a last line from 1, such as 6-25"};
const gg_value_kind gg_crop_value = {parse_crop,
                                     "a column, a row, a width and a height, such as 0,0,40,20"};
const gg_value_kind gg_range_value = {parse_range, "a lower and a higher number, such as 0,2.5"};
const gg_value_kind gg_size_value = {parse_size, "a size such as 1920x1080, 420x594mm or 8x10in"};
const gg_value_kind gg_length_value = {parse_length, "a length such as 20, 15mm or 0.5in"};
const gg_value_kind gg_colour_value = {parse_colour, COLOUR};
const gg_value_kind gg_palette_value = {parse_palette,
                                        "up to 64 colours such as navy,#f80,white, or one of"};
const gg_value_kind gg_paint_value = {parse_paint, "one character, '=', and " COLOUR
                                                   " (for up to 100 characters)"};
const gg_value_kind gg_key_value = {
    parse_key, "one character, '=', and its meaning (for up to 100 characters)"};
const gg_value_kind gg_file_value = {refuse_path, "handed over with gg_job_input"};

const gg_value_kind gg_encoding_value = {parse_encoding,
                                         "an encoding that 'iconv -l' lists, such as cp437"};
