/* --glass and --mirror: reading a shape and its modifiers, and writing them. */
#include "command/room/room.h"

#include "base/text/number.h"
#include "option/template.h"
#include "scene/palette.h"

#include <string.h>

enum { MOST_DEGREES = 3600 };

static const struct {
    const char *name;
    size_t member;
} switches[] = {{"hidden", offsetof(gg_modifiers, is_hidden)},
                {"black", offsetof(gg_modifiers, is_black)},
                {"coated", offsetof(gg_modifiers, is_coated)}};

static bool *switch_of(gg_modifiers *modifiers, size_t index)
{
    return (bool *)((char *)modifiers + switches[index].member);
}

static bool read_word(const char *word, gg_modifiers *modifiers)
{
    const char *rest = word;
    if (gg_take_word(&rest, "rotate:"))
        return gg_take_real(&rest, &modifiers->degrees) && !*rest &&
               fabs(modifiers->degrees) <= MOST_DEGREES;
    for (size_t i = 0; i < GG_COUNT(switches); i++)
        if (gg_is_word(word, switches[i].name))
            return *switch_of(modifiers, i) = true;
    bool is_first = !modifiers->colour[0];
    (void)snprintf(modifiers->colour, sizeof modifiers->colour, "%s", word);
    return is_first && gg_parse_palette(word, false, &(gg_palette){.count = 0});
}

static bool read_modifiers(const char *text, gg_modifiers *modifiers)
{
    *modifiers = (gg_modifiers){.degrees = 0};
    char word[sizeof modifiers->colour];
    while (*text)
        if (!gg_take_item(&text, word, sizeof word) || !read_word(word, modifiers))
            return false;
    return true;
}

/* The length of a shape without its modifiers. What follows a final '=' in a text or a file's name
 * belongs to that, unless it can be read as modifiers. */
static size_t find_modifiers(const char *text, gg_modifiers *modifiers)
{
    const char *sign = strrchr(text, '=');
    if (sign && read_modifiers(sign + 1, modifiers))
        return (size_t)(sign - text);
    *modifiers = (gg_modifiers){.degrees = 0};
    return strlen(text);
}

static gg_status read_shape(const char *text, bool is_glass, gg_pool *pool, gg_element *element,
                            const char **fault)
{
    gg_modifiers modifiers;
    const char *form = gg_pool_copy(pool, text, find_modifiers(text, &modifiers));
    if (!form)
        return GG_NO_MEMORY;
    gg_status status = gg_read_element(form, is_glass, pool, element, fault);
    element->modifiers = modifiers;
    const char *tail = strrchr(form, '=');
    /* A text may end in "=anything". But "rotate:" there is a mistake, and not words to letter. */
    if (status == GG_OK && tail && strstr(tail, "rotate:") && strcmp(form, text) == 0)
        status = GG_BAD_USAGE;
    if (status == GG_BAD_USAGE && !*fault && tail)
        *fault = "a shape whose modifiers after '=' are hidden, black, coated, one colour or "
                 "rotate:DEGREES, up to 3600";
    if (status == GG_OK && modifiers.is_coated && !is_glass) {
        *fault = "a mirror without 'coated', which is for glass";
        return GG_BAD_USAGE;
    }
    return status;
}

static const char *find_image(const char *text, size_t *length)
{
    size_t end = find_modifiers(text, &(gg_modifiers){.degrees = 0});
    const char *name = gg_find_image_name(text);
    while (name && text + end > name && text[end - 1] == ' ')
        end--;
    *length = name && text + end > name ? (size_t)(text + end - name) : 0;
    return *length > 0 ? name : NULL;
}

/* ---- Writing ---- */

/* A template has every number, even a rotation of 0. */
static void write_shape(gg_element element, bool is_template, gg_buffer *text)
{
    gg_write_element(&element, is_template, text);
    if (element.words) {
        gg_buffer_add(text, " ");
        gg_add_marked(text, is_template ? GG_FIXED_TEXT : GG_UNMARKED, element.words);
    }
    size_t sign = text->size;
    for (size_t i = 0; i < GG_COUNT(switches); i++) {
        if (*switch_of(&element.modifiers, i)) {
            gg_buffer_add(text, text->size > sign ? "," : "=");
            gg_buffer_add(text, switches[i].name);
        }
    }
    if (element.modifiers.colour[0]) {
        gg_buffer_add(text, text->size > sign ? "," : "=");
        gg_add_marked(text, is_template ? GG_COLOUR_TEXT : GG_UNMARKED, element.modifiers.colour);
    }
    if (element.modifiers.degrees != 0 || is_template) {
        gg_buffer_add(text, text->size > sign ? ",rotate:" : "=rotate:");
        gg_buffer_add(text, gg_format_real(element.modifiers.degrees, 15).text);
    }
    if (text->size == sign && element.words && strchr(element.words, '='))
        gg_buffer_add(text, "=");
}

void gg_write_shape(const gg_element *element, gg_buffer *text)
{
    write_shape(*element, false, text);
}

/* ---- The two options ---- */

static gg_status read_statement(const gg_statement *statement, gg_pool *pool, gg_element *element)
{
    GG_TRY(read_shape(statement->value, statement->option->kind == &gg_glass_value, pool, element,
                      &(const char *){NULL}));
    element->position = statement->position;
    element->file = statement->file;
    return GG_OK;
}

GG_PARSER(parse_shape)
{
    gg_elements *elements = field;
    gg_element element;
    GG_TRY(read_statement(statement, pool, &element));
    return GG_PUSH(pool, elements, element);
}

static gg_status make_template(const gg_statement *statement, gg_buffer *text)
{
    gg_element element;
    GG_TRY(read_statement(statement, text->pool, &element));
    write_shape(element, true, text);
    return GG_OK;
}

static gg_status absorb_image(const gg_statement *statement, gg_buffer *text, gg_report *report)
{
    gg_element element;
    GG_TRY(read_statement(statement, text->pool, &element));
    GG_TRY(gg_trace_element(&element, NULL, text->pool, report));
    element.words = NULL;
    gg_write_shape(&element, text);
    GG_TRY(gg_buffer_status(text));
    const char *fault = NULL;
    gg_status status = read_shape(text->text, element.is_glass, text->pool, &element, &fault);
    if (status != GG_BAD_USAGE)
        return status;
    return GG_FAIL(report, status, GG_AT_STATEMENT(statement->position),
                   "this image's outline could not be read back; it must be %s",
                   fault ? fault : "larger");
}

static const char *diagnose(const char *text, bool is_glass)
{
    gg_pool scratch = {0};
    const char *fault = NULL;
    read_shape(text, is_glass, &scratch, &(gg_element){.count = 0}, &fault);
    gg_pool_free(&scratch);
    return fault;
}

static const char *diagnose_glass(const char *text)
{
    return diagnose(text, true);
}

static const char *diagnose_mirror(const char *text)
{
    return diagnose(text, false);
}

#define SHAPE_VALUE(diagnose_shape)                                                                \
    {                                                                                              \
        .parse = parse_shape,                                                                      \
        .expected = "quoted: 'circle X,Y,R', 'ellipse X,Y,RX,RY[,TURN]', 'arc "                    \
                    "X,Y,R,FROM,TO', '[curve] X,Y X,Y ...', 'text X,Y,H WORDS' or 'image "         \
                    "X,Y,W FILE'",                                                                 \
        .diagnose = (diagnose_shape), .find_file = find_image, .absorb_file = absorb_image,        \
        .make_template = make_template                                                             \
    }

const gg_value_kind gg_glass_value = SHAPE_VALUE(diagnose_glass);
const gg_value_kind gg_mirror_value = SHAPE_VALUE(diagnose_mirror);
