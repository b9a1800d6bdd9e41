#include "solve/optics/element.h"

#include "base/limits.h"
#include "base/number.h"

#include <string.h>

enum { MOST_NUMBERS = 5 };

static const double furthest = 100000;

static bool take_word(const char **text, const char *word)
{
    *text += strspn(*text, " \t");
    return gg_take_word(text, word);
}

/* Reads up to `most` numbers with commas between, and returns how many. */
static int take_numbers(const char **text, int most, double *numbers, const char **fault)
{
    int count = 0;
    while (count < most && (count == 0 || take_word(text, ","))) {
        *text += strspn(*text, " \t");
        if (!gg_take_real(text, &numbers[count]))
            return 0;
        if (!(fabs(numbers[count++]) <= furthest)) {
            *fault = "a shape whose numbers are between -100000 and 100000";
            return 0;
        }
    }
    return count;
}

static gg_status take_points(const char **text, gg_pool *pool, gg_element *element,
                             const char **fault)
{
    size_t capacity = 0;
    for (; **text; *text += strspn(*text, " \t")) {
        double numbers[2];
        if (take_numbers(text, 2, numbers, fault) != 2 || !strchr(" \t", **text))
            return GG_BAD_USAGE;
        if (element->count == GG_MAX_ELEMENT_POINTS) {
            *fault = "a shape of at most 10000 points";
            return GG_BAD_USAGE;
        }
        GG_TRY(GG_APPEND(pool, element->points, element->count, capacity,
                         (gg_vector){numbers[0], numbers[1]}));
    }
    return element->count > 0 ? GG_OK : GG_BAD_USAGE;
}

static gg_status take_form(const char *text, gg_pool *pool, gg_element *element, const char **fault)
{
    bool is_circle = take_word(&text, "circle");
    element->kind = is_circle || take_word(&text, "ellipse") ? GG_ELLIPSE
                    : take_word(&text, "arc")                ? GG_ARC
                    : take_word(&text, "curve")              ? GG_CURVE
                                                             : GG_POLYLINE;
    if (element->kind == GG_POLYLINE || element->kind == GG_CURVE)
        return take_points(&text, pool, element, fault);
    double numbers[MOST_NUMBERS] = {0};
    bool is_arc = element->kind == GG_ARC;
    int count = take_numbers(&text, is_circle ? 3 : MOST_NUMBERS, numbers, fault);
    element->centre = (gg_vector){numbers[0], numbers[1]};
    element->radii = (gg_vector){numbers[2], numbers[is_circle || is_arc ? 2 : 3]};
    element->from = is_arc ? numbers[3] : 0;
    *(is_arc ? &element->to : &element->turn) = numbers[4];
    int least = is_circle ? 3 : is_arc ? 5 : 4;
    return count >= least && !text[strspn(text, " \t")] ? GG_OK : GG_BAD_USAGE;
}

gg_status gg_read_element(const char *text, bool is_glass, gg_pool *pool, gg_element *element,
                          const char **fault)
{
    *fault = NULL;
    *element = (gg_element){.is_glass = is_glass};
    GG_TRY(take_form(text, pool, element, fault));
    if (element->count > 0) {
        gg_pool scratch = {0};
        gg_status status = gg_check_outline(element, &scratch, fault);
        gg_pool_free(&scratch);
        GG_TRY(status);
    } else if (fmin(element->radii.x, element->radii.y) < GG_LEAST_SIZE) {
        *fault = "a shape of some size, with a radius of at least 0.001";
    } else if (element->kind == GG_ARC && fabs(element->to - element->from) < GG_LEAST_SIZE) {
        *fault = "an arc of some size, between two different angles";
    }
    return *fault ? GG_BAD_USAGE : GG_OK;
}

static void write_numbers(const double *numbers, int count, gg_buffer *text)
{
    for (int i = 0; i < count; i++) {
        gg_buffer_add(text, i > 0 ? "," : text->size > 0 ? " " : "");
        gg_buffer_add(text, gg_format_real(numbers[i], 15).text);
    }
}

void gg_write_element(const gg_element *element, gg_buffer *text)
{
    static const char *const names[] = {"", "curve", "ellipse", "arc"};
    bool is_arc = element->kind == GG_ARC;
    bool is_circle =
        element->kind == GG_ELLIPSE && element->radii.x == element->radii.y && element->turn == 0;
    gg_buffer_add(text, is_circle ? "circle" : names[element->kind]);
    for (size_t i = 0; i < element->count; i++)
        write_numbers((double[]){element->points[i].x, element->points[i].y}, 2, text);
    if (element->count == 0)
        write_numbers((double[]){element->centre.x, element->centre.y, element->radii.x,
                                 is_arc ? element->from : element->radii.y,
                                 is_arc ? element->to : element->turn},
                      is_circle ? 3 : MOST_NUMBERS, text);
}
