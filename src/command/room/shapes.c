/* --glass and --mirror: reading a shape and its words, writing them, and tracing the outline of a
 * text or an image. */
#include "command/room/room.h"

#include "base/limits.h"
#include "base/maths.h"
#include "base/number.h"
#include "option/template.h"
#include "scene/palette.h"
#include "trace/mask.h"

#include <string.h>

enum { MOST_DEGREES = 3600 };

static const struct {
    const char *name;
    size_t member;
} switches[] = {{"hidden", offsetof(gg_finish, is_hidden)},
                {"black", offsetof(gg_finish, is_black)},
                {"coated", offsetof(gg_finish, is_coated)}};

static bool *switch_of(gg_finish *finish, size_t index)
{
    return (bool *)((char *)finish + switches[index].member);
}

static bool read_word(const char *word, gg_finish *finish)
{
    const char *rest = word;
    if (gg_take_word(&rest, "rotate:"))
        return gg_take_real(&rest, &finish->degrees) && !*rest &&
               fabs(finish->degrees) <= MOST_DEGREES;
    for (size_t i = 0; i < GG_COUNT(switches); i++) {
        rest = word;
        if (gg_take_word(&rest, switches[i].name) && !*rest)
            return *switch_of(finish, i) = true;
    }
    bool is_first = !finish->colour[0];
    (void)snprintf(finish->colour, sizeof finish->colour, "%s", word);
    return is_first && gg_parse_palette(word, false, &(gg_palette){.count = 0});
}

static bool read_finish(const char *text, gg_finish *finish)
{
    *finish = (gg_finish){.degrees = 0};
    char word[sizeof finish->colour];
    while (*text)
        if (!gg_take_item(&text, word, sizeof word) || !read_word(word, finish))
            return false;
    return true;
}

/* The length of a shape without its words. What follows a final '=' in a text or a file's name
 * belongs to that, unless it can be read as words. */
static size_t find_finish(const char *text, gg_finish *finish)
{
    const char *sign = strrchr(text, '=');
    if (sign && read_finish(sign + 1, finish))
        return (size_t)(sign - text);
    *finish = (gg_finish){.degrees = 0};
    return strlen(text);
}

static gg_status read_shape(const char *text, bool is_glass, gg_pool *pool, gg_element *element,
                            const char **fault)
{
    gg_finish finish;
    const char *form = gg_pool_copy(pool, text, find_finish(text, &finish));
    if (!form)
        return GG_NO_MEMORY;
    gg_status status = gg_read_element(form, is_glass, pool, element, fault);
    element->finish = finish;
    const char *tail = strrchr(form, '=');
    status = status == GG_OK && tail && strstr(tail, "rotate:") && strcmp(form, text) == 0
                 ? GG_BAD_USAGE
                 : status;
    if (status == GG_BAD_USAGE && !*fault && tail)
        *fault = "a shape whose words after '=' are hidden, black, coated, one colour or "
                 "rotate:DEGREES, up to 3600";
    if (status == GG_OK && finish.is_coated && !is_glass) {
        *fault = "a mirror without 'coated', which is for glass";
        return GG_BAD_USAGE;
    }
    return status;
}

static const char *find_image(const char *text, size_t *length)
{
    size_t end = find_finish(text, &(gg_finish){.degrees = 0});
    const char *name = gg_find_image_name(text);
    while (name && text + end > name && text[end - 1] == ' ')
        end--;
    *length = name && text + end > name ? (size_t)(text + end - name) : 0;
    return *length > 0 ? name : NULL;
}

/* ---- Tracing ---- */

/* Gives a text or an image the points of an outline whose size is `unit`. They are rounded to about
 * five digits, so that a saved outline is short. */
static void place_knots(gg_element *element, gg_vector centre, double unit)
{
    double size = element->radii.x;
    double per_step = 1e4;
    while (per_step * size < 1e4)
        per_step *= 10;
    /* Text turns about its own centre, which its outline would not know. */
    gg_vector axis = gg_unit_vector(element->kind == GG_TEXT ? element->finish.degrees / 360 : 0);
    for (gg_vector *at = element->points; at < element->points + element->count; at++) {
        *at = gg_along(element->centre, gg_turned_by(gg_minus(*at, centre), axis), size / unit);
        *at = (gg_vector){round(at->x * per_step) / per_step + 0.0,
                          round(at->y * per_step) / per_step + 0.0};
    }
    element->finish.degrees = element->kind == GG_TEXT ? 0 : element->finish.degrees;
    element->kind = GG_CURVE;
}

/* Where two edges are very close, their curves may cross. They are then fitted more closely. */
static gg_status fit_outline(const gg_mask *mask, gg_pool *scratch, gg_pool *pool,
                             gg_element *element, gg_report *report)
{
    const gg_place place = {.source = element->file.name};
    for (int fineness = 1; fineness <= 8; fineness *= 2) {
        gg_path_builder knots = {.pool = pool};
        GG_TRY(gg_fit_mask(mask, fineness, scratch, &knots));
        if (knots.count == 0)
            return GG_FAIL(report, GG_BAD_INPUT, &place,
                           element->kind == GG_TEXT
                               ? "this text has nothing to see, so it makes no shape"
                               : "this image has no shape; draw it dark on white, or on a "
                                 "transparent background");
        if (knots.count > GG_MAX_ELEMENT_POINTS)
            break;
        element->points = knots.path.points;
        element->count = knots.count;
        element->ends = knots.path.ends;
        element->contours = knots.path.contours;
        gg_element traced = *element;
        traced.kind = GG_CURVE;
        const char *fault = NULL;
        GG_TRY(gg_check_outline(&traced, scratch, &fault));
        if (!fault) {
            place_knots(element, mask->centre, mask->size);
            return GG_OK;
        }
    }
    return GG_FAIL(report, GG_TOO_LARGE, &place,
                   "this shape has too much fine detail; a bolder one of up to %d points would fit",
                   GG_MAX_ELEMENT_POINTS);
}

gg_status gg_trace_element(gg_element *element, const char *family, gg_pool *pool,
                           gg_report *report)
{
    if (element->kind != GG_TEXT && element->kind != GG_IMAGE)
        return GG_OK;
    gg_pool scratch = {0};
    gg_mask mask;
    gg_status status = GG_OK;
    if (element->kind == GG_TEXT)
        status = gg_mask_of_words(element->words, family, &scratch, &mask, report);
    else if (element->file.bytes)
        status = gg_mask_of_png(element->file, &scratch, &mask, report);
    else
        status = GG_FAIL(report, GG_BAD_USAGE, NULL,
                         "the file of an image was not handed over with gg_job_input");
    if (status == GG_OK)
        status = fit_outline(&mask, &scratch, pool, element, report);
    gg_pool_free(&scratch);
    if (status != GG_OK && !element->file.bytes)
        gg_move_message(&report->error, element->position);
    return status;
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
        if (*switch_of(&element.finish, i)) {
            gg_buffer_add(text, text->size > sign ? "," : "=");
            gg_buffer_add(text, switches[i].name);
        }
    }
    if (element.finish.colour[0]) {
        gg_buffer_add(text, text->size > sign ? "," : "=");
        gg_add_marked(text, is_template ? GG_COLOUR_TEXT : GG_UNMARKED, element.finish.colour);
    }
    if (element.finish.degrees != 0 || is_template) {
        gg_buffer_add(text, text->size > sign ? ",rotate:" : "=rotate:");
        gg_buffer_add(text, gg_format_real(element.finish.degrees, 15).text);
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
    return GG_APPEND(pool, elements->items, elements->count, elements->capacity, element);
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
