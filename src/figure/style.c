#include "figure/style.h"

#include "base/limits.h"
#include "command/result.h"

#include "base/text/number.h"

#include <string.h>

GG_PARSER(parse_colour)
{
    gg_optional_colour *colour = field;
    colour->is_set = true;
    return gg_valid_if(gg_take_colour_pair(&text, &colour->pair) && !*text);
}

static const gg_value_kind colour_value = {parse_colour, .expected = GG_COLOUR_FORMS};

GG_PARSER(parse_background)
{
    gg_background_colour given = {.is_set = true};
    bool has_pair = false;
    do {
        text += strspn(text, " ");
        if (given.light.count == GG_MAX_GRADIENT_COLOURS ||
            !gg_take_colour_pair(&text, &given.pair))
            return GG_BAD_USAGE;
        given.light.colours[given.light.count++] = given.pair.light;
        given.dark.colours[given.dark.count++] = given.pair.dark;
        has_pair |= given.pair.is_pair;
    } while (gg_take_word(&text, ","));
    if (given.light.count > 1)
        given.pair = (gg_colour_pair){gg_gradient_at(&given.light, 0.5),
                                      gg_gradient_at(&given.dark, 0.5), has_pair};
    else
        given.light.count = given.dark.count = 0;
    *(gg_background_colour *)field = given;
    return gg_valid_if(!*text);
}

static const gg_value_kind background_value = {parse_background, .expected = GG_COLOUR_FORMS
                                                                 ", or up to 8 with commas"};

GG_PARSER(parse_palette)
{
    *(const char **)field = text;
    return gg_valid_if(gg_parse_palette(text, false, &(gg_palette){.count = 0}));
}

static const gg_value_kind palette_value = {
    parse_palette, .expected = "up to 64 colours such as navy,#f80,white, or one of"};

/* Consumes "CHAR=" or "WORDS=". Finds the list's entry of that name, which is added if new. */
static gg_status take_assignment(const char **text, gg_assignments *list, gg_assignment **entry)
{
    const char *start = *text;
    gg_glyph name;
    if (!gg_take_glyph(text, &name))
        return GG_BAD_USAGE;
    size_t length = (size_t)(*text - start) + strcspn(*text, "=");
    if (**text != '=' && length < sizeof name.text) {
        name = (gg_glyph){.code = GG_NOT_A_CHARACTER};
        memcpy(name.text, start, length);
        *text = start + length;
    }
    if (!gg_take_word(text, "="))
        return GG_BAD_USAGE;
    int index = 0;
    while (index < list->count && strcmp(list->items[index].name.text, name.text) != 0)
        index++;
    if (index == GG_MAX_ASSIGNMENTS)
        return GG_TOO_LARGE;
    list->count = gg_max(list->count, index + 1);
    list->items[index].name = name;
    *entry = &list->items[index];
    return GG_OK;
}

GG_PARSER(parse_paint)
{
    gg_assignment *paint = NULL;
    GG_TRY(take_assignment(&text, field, &paint));
    paint->statement = statement;
    return gg_valid_if(gg_take_colour_pair(&text, &paint->paint.pair) && !*text);
}

static const char *diagnose_name(const char *text)
{
    _Static_assert(sizeof(gg_glyph){0}.text == 38 + 1, "the message gives the limit");
    return strchr(text, '=') && strcspn(text, "=") >= sizeof(gg_glyph){0}.text
               ? "a text of at most 38 bytes before the '='"
               : NULL;
}

static const gg_value_kind paint_value = {
    parse_paint, .expected = "one character or a table cell's text, '=', and " GG_COLOUR_FORMS,
    .diagnose = diagnose_name};

GG_PARSER(parse_key)
{
    gg_assignment *key = NULL;
    GG_TRY(take_assignment(&text, field, &key));
    key->statement = statement;
    key->text = text;
    return gg_valid_if(*text && gg_is_label(text));
}

static const char *diagnose_key(const char *text)
{
    return strlen(text) > GG_LONGEST_LABEL ? "at most 1000 bytes, and this is too long"
                                           : diagnose_name(text);
}

static const gg_value_kind key_value = {
    parse_key, .expected = "one character or the name of an entry, '=', and its meaning",
    .diagnose = diagnose_key};

GG_PARSER(parse_words)
{
    *(const char **)field = *text ? text : NULL;
    return gg_valid_if(strlen(text) <= GG_LONGEST_LABEL && gg_is_printable_text(text, "\n"));
}

static const gg_value_kind words_value = {
    parse_words,
    .expected = "up to 1000 bytes of UTF-8, with no control characters but line breaks"};

GG_PARSER(parse_axis_title)
{
    *(const char **)field = text;
    return gg_valid_if(gg_is_label(text));
}

static const gg_value_kind axis_title_value = {
    parse_axis_title, .expected = "up to 1000 bytes of UTF-8, with no control characters"};

GG_PARSER(parse_operator)
{
    gg_texts *list = field;
    if (list->count == (size_t)statement->option->most)
        return GG_TOO_LARGE;
    return *text && gg_is_label(text) ? GG_PUSH(pool, list, text) : GG_BAD_USAGE;
}

static const gg_value_kind operator_value = {parse_operator,
                                             .expected = "a sign such as ×, or a few words"};

GG_PARSER(parse_boxes)
{
    int size[2];
    if (!gg_read_integers(text, strchr(text, 'x') ? "x" : "×", 2, 1, size))
        return GG_BAD_USAGE;
    *(gg_point *)field = (gg_point){size[0], size[1]};
    return GG_OK;
}

static const gg_value_kind boxes_value = {parse_boxes,
                                          .expected = "the columns and rows of a box, such as 3x3"};

#define FIELD(member) offsetof(gg_style, member)

/* clang-format off */
static const gg_option shape_row[] = {
    {"shape", "SHAPE", &gg_choice_value, FIELD(shape), GG_TOPIC_PICTURE, "the shape of each cell",
     "The default is `square`. `hex` shifts the odd rows right, and `hex-flat` the odd columns down.",
     GG_NAMES("square", "dot", "lace", "hex", "hex-flat"), .commands = "snowflake render",
     .name_commands = (const char *const[]){NULL, "snowflake", "snowflake", "render", "render"},
     .needs = "snowflake:picture snowflake:shaped-view render:not-data"},
};
static const gg_option theme_row[] = {
    {"theme", "THEME", &gg_choice_value, FIELD(theme), GG_TOPIC_COLOURS, "the colour theme",
     "The default is dark for artwork and for the terminal, and light for figures; with `--bg`, "
     "it is the theme legible on that colour. `auto` makes an SVG that follows the viewer's theme.",
     GG_NAMES("light", "dark", "mono", "auto"), .flags = GG_OF_FIGURE,
     .needs = "not-data auto:two-themes"},
};

static const gg_option palette_row[] = {
    {"palette", "NAME|COLOUR,...", &palette_value, FIELD(palette_text), GG_TOPIC_COLOURS,
     "the colour ramp for heat, growth, glow, light, ice and backlit",
     "Give a name, or colours separated by commas. `NAME_r` reverses a palette.", .name_at = gg_palette_name, .needs = "not-data"},
};

static const gg_option rows[] = {
    {"fg", "COLOUR", &colour_value, FIELD(foreground), GG_TOPIC_COLOURS,
     "the colour of walls, text and snowflakes: #rgb, #rrggbb[aa] or a name", .needs = "picture"},
    {"bg", "COLOUR,...", &background_value, FIELD(background), GG_TOPIC_COLOURS,
     "the background colour, or a gradient from top to bottom; none is transparent", .needs = "picture"},
    {"paint", "CHAR=COLOUR", &paint_value, FIELD(paints), GG_TOPIC_COLOURS,
     "colour the cells that print as CHAR, or in a table hold that text; repeatable", .flags = GG_REPEATS, .needs = "not-data",
     .most = GG_MAX_ASSIGNMENTS},

    {"title", "TEXT", &gg_label_value, FIELD(title), GG_TOPIC_ANNOTATIONS,
     "a title above the picture, or above one panel", .flags = GG_UNINHERITED, .needs = "titles"},
    {"heading", "TEXT", &gg_label_value, FIELD(heading), GG_TOPIC_PANELS,
     "a title above all the panels", .flags = GG_OF_FIGURE, .needs = "titles"},
    {"alt", "TEXT", &gg_label_value, FIELD(alt), GG_TOPIC_ANNOTATIONS,
     "describe the picture for people who cannot see it", "PNG and SVG store it.",
     .flags = GG_OF_FIGURE, .needs = "metadata"},
    {"font", "FAMILY", &gg_label_value, FIELD(font), GG_TOPIC_ANNOTATIONS,
     "draw all text in this system font, such as serif",
     .flags = GG_OF_FIGURE, .needs = "picture"},
    {"axes", NULL, &gg_switch_value, FIELD(axes), GG_TOPIC_ANNOTATIONS,
     "number the rows and columns", "A table with headers has axes by default.",
     .flags = GG_RECORDED_OFF, .needs = "lettered"},
    {"x-title", "TEXT", &axis_title_value, FIELD(x_title), GG_TOPIC_ANNOTATIONS,
     "a title for the columns", "A table's corner such as `True \\ Predicted` supplies both titles.",
     .needs = "picture"},
    {"y-title", "TEXT", &axis_title_value, FIELD(y_title), GG_TOPIC_ANNOTATIONS,
     "a title for the rows", .needs = "picture"},
    {"flip", NULL, &gg_switch_value, FIELD(flips), GG_TOPIC_PICTURE,
     "put the first row at the bottom", "Coordinates are still the input's.", .needs = "picture",
     .commands = "room step walk snowflake render"},
    {"gridlines", NULL, &gg_switch_value, FIELD(gridlines), GG_TOPIC_ANNOTATIONS,
     "draw lines between the cells", "A board has them by default, unless it has a checker.",
     .flags = GG_RECORDED_OFF, .needs = "picture"},
    {"boxes", "WxH", &boxes_value, FIELD(boxes), GG_TOPIC_ANNOTATIONS,
     "draw a heavier line around every W by H cells, as in a Sudoku",
     "A map becomes a board: each character has a cell of its own, and `.` is empty.",
     .wants = GG_WANTS_BOARD, .needs = "not-data squares", .commands = "render"},
    {"checker", "COLOUR", &colour_value, FIELD(checker), GG_TOPIC_COLOURS,
     "shade alternate cells, as on a chessboard",
     "The top left cell is not shaded. A map becomes a board, as with `--boxes`.",
     .wants = GG_WANTS_BOARD, .needs = "not-data squares unshaded-view", .commands = "render"},
    {"between", "TEXT", &operator_value, FIELD(operators), GG_TOPIC_PANELS,
     "an operator, such as × or =, between this panel and the next",
     "The two stay in one row, centred on each other. For several files or parts, give it once, "
     "or once for each gap.", .flags = GG_REPEATS | GG_UNINHERITED, .most = GG_MAX_PANELS,
     .needs = "not-data panels still"},
    {"legend", NULL, &gg_switch_value, FIELD(legend), GG_TOPIC_ANNOTATIONS,
     "show a legend (on by default for rays, heat and trail)", .flags = GG_RECORDED_OFF,
     .needs = "picture"},
    {"key", "CHAR|NAME=TEXT", &key_value, FIELD(keys), GG_TOPIC_ANNOTATIONS,
     "explain a character in the legend, or rename an entry; repeatable", .flags = GG_REPEATS,
     .needs = "picture", .most = GG_MAX_ASSIGNMENTS},
    {"text", "TEXT", &words_value, FIELD(words), GG_TOPIC_ANNOTATIONS,
     "text on the picture", "`\\n` starts a line, and `\\\\` is a backslash.",
     .flags = GG_HAS_ESCAPES, .needs = "words"},
    {"text-size", "N", &gg_length_value, FIELD(words_size), GG_TOPIC_ANNOTATIONS,
     "the size of --text, in pixels, pt or mm (default: automatic)", .needs = "picture overlaid --text"},
    {"text-at", "WHERE", &gg_choice_value, FIELD(words_at), GG_TOPIC_ANNOTATIONS,
     "where --text is placed", "The default is `middle`, or `bottom` under one backlit flake.", GG_NAMES("middle", "top", "bottom"),
     .needs = "words overlaid --text"},
};
/* clang-format on */

static const gg_style defaults = {.theme = GG_UNSET,
                                  .axes = GG_UNSET,
                                  .gridlines = GG_UNSET,
                                  .legend = GG_UNSET,
                                  .words_at = GG_UNSET};
const gg_option_group gg_shape_group = GG_OPTION_GROUP(shape_row, defaults);
const gg_option_group gg_theme_group = GG_OPTION_GROUP(theme_row, defaults);
const gg_option_group gg_palette_group = GG_OPTION_GROUP(palette_row, defaults);
const gg_option_group gg_style_group = GG_OPTION_GROUP(rows, defaults);

void gg_choose_from_pairs(gg_style *style, gg_theme theme)
{
    style->foreground.colour = gg_half_of(style->foreground.pair, theme);
    style->background.colour = gg_half_of(style->background.pair, theme);
    style->checker.colour = gg_half_of(style->checker.pair, theme);
    for (int i = 0; i < style->paints.count; i++)
        style->paints.items[i].paint.colour = gg_half_of(style->paints.items[i].paint.pair, theme);
    if (style->palette_text)
        gg_parse_palette(style->palette_text, theme == GG_THEME_DARK, &style->palette);
}
