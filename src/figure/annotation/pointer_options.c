/* Reads --label, --mark and --path. */
#include "figure/annotation/pointers.h"

#include "base/limits.h"
#include "base/number.h"

#include <string.h>

#define AT_MOST " (up to 1000 of them)"

static gg_status add_pointer(gg_pointer_list *list, gg_pool *pool, gg_pointer **added)
{
    if (list->count == GG_MAX_POINTERS)
        return GG_BAD_USAGE;
    GG_TRY(GG_APPEND(pool, list->items, list->count, list->capacity,
                     (gg_pointer){.block = {0, 0, 1, 1}}));
    *added = &list->items[list->count - 1];
    return GG_OK;
}

/* Skips the punctuation that programs print around coordinates, so that output such as `[(1, 2),
 * (3, 4)]` or `1,2 -> 3,4` can be pasted in. */
static void skip_punctuation(const char **text)
{
    do
        *text += strspn(*text, " \t\r\n,;()[]{}");
    while (gg_take_word(text, "->") || gg_take_word(text, "np.int64") ||
           gg_take_word(text, "np.int32"));
}

static bool take_pair(const char **text, int *first, int *second)
{
    int *both[] = {first, second};
    for (size_t i = 0; i < GG_COUNT(both); i++) {
        int64_t value = 0;
        skip_punctuation(text);
        if (!gg_take_integer(text, &value) || value < -GG_LARGEST_OPTION ||
            value > GG_LARGEST_OPTION)
            return false;
        *both[i] = (int)value;
    }
    skip_punctuation(text);
    return true;
}

static gg_status finish_with_colour(const char *text, gg_pointer *pointer)
{
    pointer->colour.is_set = gg_take_word(&text, "=");
    return gg_valid_if(
        (!pointer->colour.is_set || gg_take_colour_pair(&text, &pointer->colour.pair)) && !*text);
}

GG_PARSER(parse_label)
{
    gg_pointer *label = NULL;
    GG_TRY(add_pointer(field, pool, &label));
    bool has_place = take_pair(&text, &label->block.x, &label->block.y) && gg_take_word(&text, "=");
    label->text = text;
    return gg_valid_if(has_place && *text && gg_is_label(text));
}

GG_PARSER(parse_mark)
{
    gg_pointer *mark = NULL;
    GG_TRY(add_pointer(field, pool, &mark));
    gg_rect *block = &mark->block;
    if (!take_pair(&text, &block->x, &block->y) ||
        (gg_is_digit((unsigned char)*text) && !take_pair(&text, &block->width, &block->height)))
        return GG_BAD_USAGE;
    return block->width > 0 && block->height > 0 ? finish_with_colour(text, mark) : GG_BAD_USAGE;
}

static bool take_move(const char **text, gg_point *at)
{
    static const char *const moves[][3] = {
        {"^", "u", "↑"}, {">", "r", "→"}, {"v", "d", "↓"}, {"<", "l", "←"}};
    for (size_t dir = 0; dir < GG_COUNT(moves); dir++) {
        for (size_t i = 0; i < GG_COUNT(moves[dir]); i++) {
            if (gg_take_word(text, moves[dir][i])) {
                *at = gg_step(*at, (gg_heading)(2 * dir));
                skip_punctuation(text);
                return true;
            }
        }
    }
    return false;
}

GG_PARSER(parse_path)
{
    gg_pointer *path = NULL;
    GG_TRY(add_pointer(field, pool, &path));
    gg_point_list *route = &path->route;
    for (gg_point at = {0, 0}; *text && *text != '=';) {
        if (!(route->count > 0 && take_move(&text, &at)) && !take_pair(&text, &at.x, &at.y))
            return GG_BAD_USAGE;
        if (route->count == GG_MAX_ROUTE)
            return GG_BAD_USAGE;
        GG_TRY(GG_APPEND(pool, route->points, route->count, route->capacity, at));
    }
    return route->count > 0 ? finish_with_colour(text, path) : GG_BAD_USAGE;
}

static const char *diagnose_colour(const char *text)
{
    gg_pointer unused;
    const char *colour = strchr(text, '=');
    return colour && finish_with_colour(colour, &unused) != GG_OK
               ? "followed by a colour after its '=': " GG_COLOUR_FORMS
               : NULL;
}

static const gg_value_kind label_value = {
    parse_label, .expected = "a column, a row, '=' and words, such as '3,1=the door'" AT_MOST};
static const gg_value_kind mark_value = {
    parse_mark,
    .expected =
        "a cell such as 3,1 or a block such as 3,1,4,2, and perhaps '=' and a colour" AT_MOST,
    .diagnose = diagnose_colour};
static const gg_value_kind path_value = {
    parse_path,
    .expected = "up to a million points, such as '1,1 4,1 4,5', or a start and moves, such as '1,1 "
                ">>vv<' or '1,1 RRDL', and perhaps '=' and a colour" AT_MOST,
    .diagnose = diagnose_colour};

#define FIELD(member) offsetof(gg_pointers, member)

/* clang-format off */
static const gg_option rows[] = {
    {"label", "X,Y=TEXT", &label_value, FIELD(labels), GG_TOPIC_POINTING,
     "a callout that points at a cell; repeatable", .flags = GG_REPEATS | GG_UNINHERITED,
     .needs = "picture"},
    {"mark", "X,Y[,W,H][=COLOUR]", &mark_value, FIELD(marks), GG_TOPIC_POINTING,
     "outline and tint a cell or a block; repeatable", .flags = GG_REPEATS | GG_UNINHERITED,
     .needs = "picture"},
    {"path", "ROUTE[=COLOUR]", &path_value, FIELD(paths), GG_TOPIC_POINTING,
     "an arrow through points, '1,1 4,1 4,5', or by moves, '1,1 >>vv<'; repeatable",
     "Brackets and commas are ignored, and moves may be `UDLR` in either case. Walls are ignored.",
     .flags = GG_REPEATS | GG_UNINHERITED, .needs = "picture"},
    {"overlay", "FILE", &gg_file_value, FIELD(overlay), GG_TOPIC_POINTING,
     "tint the cells where the grid in FILE has neither a space nor '.'",
     "The file's indent and blank rows are kept. `--paint` and `--key` accept its characters.",
     .flags = GG_READS_FILE, .needs = "picture"},
    {"number", NULL, &gg_switch_value, FIELD(numbers), GG_TOPIC_POINTING,
     "number the turns of rays, or the steps of a walk or a path", .needs = "picture steps"},
};
/* clang-format on */

static const gg_pointers defaults;
const gg_option_group gg_pointer_group = GG_OPTION_GROUP(rows, defaults);
