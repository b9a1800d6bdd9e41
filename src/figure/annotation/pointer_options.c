/* Reads --label, --mark, --path, --link and --layer. */
#include "figure/annotation/pointers.h"

#include "base/limits.h"
#include "base/text/number.h"

#include <string.h>

static gg_status add_pointer(const gg_statement *statement, gg_pointer_list *list, gg_pool *pool,
                             gg_pointer **added)
{
    if (list->count == (size_t)statement->option->most)
        return GG_TOO_LARGE;
    gg_pointer pointer = {.statement = statement, .block = {0, 0, 1, 1}, .file = statement->file};
    GG_TRY(GG_PUSH(pool, list, pointer));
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

/* numpy writes whole numbers as 2.000e+00. */
static bool take_whole(const char **text, int64_t *value)
{
    const char *start = *text;
    double real = 0;
    if (!gg_take_integer(text, value))
        return false;
    if (**text != '.')
        return true;
    *text = start;
    if (!gg_take_real(text, &real) || real != floor(real) || fabs(real) > GG_LARGEST_OPTION)
        return false;
    *value = (int64_t)real;
    return true;
}

static bool take_pair(const char **text, int *first, int *second)
{
    int *both[] = {first, second};
    for (size_t i = 0; i < GG_COUNT(both); i++) {
        int64_t value = 0;
        skip_punctuation(text);
        if (!take_whole(text, &value) || value < -GG_LARGEST_OPTION || value > GG_LARGEST_OPTION)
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

/* The diagonals are tried first, because "N" would also match the start of "NE". */
gg_heading gg_take_heading(const char **text)
{
    static const gg_heading order[] = {GG_NE, GG_SE, GG_SW, GG_NW, GG_N, GG_E, GG_S, GG_W};
    for (size_t i = 0; i < GG_COUNT(order); i++)
        if (gg_take_word(text, gg_heading_name(order[i])))
            return order[i];
    return GG_STILL;
}

GG_PARSER(parse_label)
{
    gg_pointer *label = NULL;
    GG_TRY(add_pointer(statement, field, pool, &label));
    if (!take_pair(&text, &label->block.x, &label->block.y))
        return GG_BAD_USAGE;
    label->side = gg_take_heading(&text);
    label->is_inside = label->side == GG_STILL && gg_take_word(&text, "in");
    if (!gg_take_word(&text, "=") || !*text || strlen(text) > GG_LONGEST_LABEL ||
        !gg_is_printable_text(text, "\n"))
        return GG_BAD_USAGE;
    char *words = NULL;
    GG_TRY(GG_ALLOCATE(pool, words, strlen(text) + 1));
    gg_unescape_lines(text, words);
    label->text = words;
    return GG_OK;
}

static bool take_block(const char **text, gg_rect *block)
{
    *block = (gg_rect){.width = 1, .height = 1};
    return take_pair(text, &block->x, &block->y) &&
           (!gg_is_digit((unsigned char)**text) ||
            take_pair(text, &block->width, &block->height)) &&
           block->width > 0 && block->height > 0;
}

GG_PARSER(parse_mark)
{
    gg_pointer *mark = NULL;
    GG_TRY(add_pointer(statement, field, pool, &mark));
    return take_block(&text, &mark->block) ? finish_with_colour(text, mark) : GG_BAD_USAGE;
}

GG_PARSER(parse_link)
{
    gg_pointer *link = NULL;
    GG_TRY(add_pointer(statement, field, pool, &link));
    return gg_valid_if(take_block(&text, &link->block) && gg_take_word(&text, "=") &&
                       take_block(&text, &link->target) && !*text);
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

gg_status gg_take_route(const char **text, gg_pool *pool, gg_pointer *path)
{
    gg_point_list *route = &path->route;
    for (gg_point at = {0, 0}; **text && **text != '=';) {
        if (route->count > 0 && take_move(text, &at))
            path->has_moves = true;
        else if (!take_pair(text, &at.x, &at.y))
            return GG_BAD_USAGE;
        if (route->count == GG_MAX_ROUTE)
            return GG_BAD_USAGE;
        GG_TRY(GG_APPEND(pool, route->points, route->count, route->capacity, at));
    }
    return gg_valid_if(route->count > 0);
}

static bool read_path_words(const char *text, gg_pointer *path)
{
    if (!gg_take_word(&text, "="))
        return !*text;
    do {
        text += strspn(text, " ");
        if (gg_take_word(&text, "wide"))
            path->is_wide = true;
        else if (gg_take_word(&text, "dashed"))
            path->is_dashed = true;
        else if (path->colour.is_set ||
                 !(path->colour.is_set = gg_take_colour_pair(&text, &path->colour.pair)))
            return false;
    } while (gg_take_word(&text, ","));
    return !*text;
}

/* A file's name may hold an '=', so the words start at the last one, unless an extension follows.
 */
static const char *find_route_file(const char *text, size_t *length)
{
    if (text[0] != '@' || !text[1] || text[1] == '=')
        return NULL;
    const char *words = strrchr(text, '=');
    *length = words && !strchr(words, '.') ? (size_t)(words - text - 1) : strlen(text + 1);
    return text + 1;
}

GG_PARSER(parse_path)
{
    gg_pointer *path = NULL;
    size_t length = 0;
    GG_TRY(add_pointer(statement, field, pool, &path));
    if (find_route_file(text, &length))
        text += 1 + length;
    else
        GG_TRY(gg_take_route(&text, pool, path));
    return gg_valid_if(read_path_words(text, path));
}

static const char *diagnose_path(const char *text)
{
    const char *words = strchr(text, '=');
    return words && !read_path_words(words, &(gg_pointer){.text = NULL})
               ? "followed after its '=' by wide, dashed or a colour, with commas between, where a "
                 "colour is " GG_COLOUR_FORMS
               : NULL;
}

static const char *find_layer_file(const char *text, size_t *length)
{
    const char *name = strchr(text, '=');
    *length = name ? strlen(++name) : 0;
    return *length > 0 ? name : NULL;
}

GG_PARSER(parse_layer)
{
    static const char *const styles[] = {[GG_AS_LETTERS] = "letters=",
                                         [GG_AS_OUTLINE] = "outline=",
                                         [GG_AS_HATCH] = "hatch=",
                                         [GG_AS_TINT] = "tint=",
                                         [GG_AS_WALLS] = "walls="};
    gg_pointer *layer = NULL;
    GG_TRY(add_pointer(statement, field, pool, &layer));
    while (layer->style < GG_AS_WALLS && !gg_take_word(&(const char *){text}, styles[layer->style]))
        layer->style++;
    return gg_valid_if(gg_take_word(&text, styles[layer->style]) && *text);
}

bool gg_is_maze_layer(const gg_statement *statement)
{
    const char *text = statement->value;
    return text && statement->option->kind->parse == parse_layer && gg_take_word(&text, "walls=");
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
    parse_label, .expected = "a column, a row, perhaps a side (N, NE and so on, or in), '=' and "
                             "words, such as '3,1=the door' or '3,1,NE=the door'"};
static const gg_value_kind layer_value = {
    parse_layer, .expected = "letters, outline, hatch, tint or walls, then '=' and a file",
    .find_file = find_layer_file};
static const gg_value_kind link_value = {
    parse_link,
    .expected =
        "a cell or a block of this panel, '=', and one of the next panel, such as 3,0,3,3=1,1"};
static const gg_value_kind mark_value = {
    parse_mark,
    .expected = "a cell such as 3,1 or a block such as 3,1,4,2, and perhaps '=' and a colour",
    .diagnose = diagnose_colour};
static const gg_value_kind path_value = {parse_path,
                                         .expected =
                                             "up to a million points as in '1,1 4,1 4,5', a start "
                                             "and moves as in '1,1 >>vv<' or '1,1 RRDL', or @FILE",
                                         .diagnose = diagnose_path, .find_file = find_route_file};

#define FIELD(member) offsetof(gg_pointers, member)

/* clang-format off */
static const gg_option rows[] = {
    {"label", "X,Y[,SIDE]=TEXT", &label_value, FIELD(labels), GG_TOPIC_POINTING,
     "a callout that points at a cell; repeatable",
     "SIDE is `N`, `NE` and so on, or `in` to write in the cell. `\\n` starts a line.",
     .flags = GG_REPEATS | GG_UNINHERITED | GG_HAS_ESCAPES, .needs = "picture",
     .most = GG_MAX_POINTERS},
    {"mark", "X,Y[,W,H][=COLOUR]", &mark_value, FIELD(marks), GG_TOPIC_POINTING,
     "outline a cell or a block; repeatable", "It is tinted too, unless its colour shows a value.",
     .flags = GG_REPEATS | GG_UNINHERITED, .needs = "picture", .most = GG_MAX_POINTERS},
    {"path", "ROUTE[=WORDS]", &path_value, FIELD(paths), GG_TOPIC_POINTING,
     "an arrow through points, '1,1 4,1 4,5', or by moves, '1,1 >>vv<'; repeatable",
     "Brackets and commas are ignored, and moves may be `UDLR` in either case. Walls are ignored. "
     "`@FILE` reads the route. WORDS are a colour, `wide` and `dashed`, with commas between.",
     .flags = GG_REPEATS | GG_UNINHERITED, .needs = "picture", .most = GG_MAX_POINTERS},
    {"link", "X,Y[,W,H]=X,Y[,W,H]", &link_value, FIELD(links), GG_TOPIC_PANELS,
     "join a cell or a block of this panel to one of the next; repeatable",
     "Two cells get an arrow, and blocks two lines. The panels stay in one row, centred on each other.",
     .flags = GG_REPEATS | GG_UNINHERITED, .needs = "picture panels still", .most = GG_MAX_POINTERS},
    {"layer", "HOW=FILE", &layer_value, FIELD(layers), GG_TOPIC_POINTING,
     "draw another grid over the panel as letters, outline, hatch, tint or walls; repeatable",
     "Spaces and `.` are empty. `--paint` and `--key` accept its characters. `walls` takes a maze, "
     "and draws it between the cells.", .flags = GG_REPEATS,
     .needs = "picture", .most = GG_MAX_LAYERS},
    {"overlay", "FILE", &gg_file_value, FIELD(overlay), GG_TOPIC_POINTING,
     "the same as --layer tint=FILE, but the grid must fit the panel",
     "The file's indent and blank rows are kept.",
     .flags = GG_READS_FILE, .needs = "picture"},
    {"number", NULL, &gg_switch_value, FIELD(numbers), GG_TOPIC_POINTING,
     "number the turns of rays, or the steps of a walk or a path", .needs = "picture steps"},
};
/* clang-format on */

static const gg_pointers defaults;
const gg_option_group gg_pointer_group = GG_OPTION_GROUP(rows, defaults);
