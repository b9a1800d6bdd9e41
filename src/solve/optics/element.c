#include "solve/optics/element.h"

#include "base/limits.h"
#include "base/text/number.h"
#include "base/text/unicode.h"

#include <string.h>

enum { MOST_NUMBERS = 5 };

static const double furthest = 100000;

static const char *const names[] = {[GG_POLYLINE] = "", "curve", "ellipse", "arc", "text", "image"};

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
    size_t end_capacity = 0;
    bool goes_on = true;
    while (goes_on) {
        double numbers[2];
        if (take_numbers(text, 2, numbers, fault) != 2 || !strchr(" \t/", **text))
            return GG_BAD_USAGE;
        if (element->count == GG_MAX_ELEMENT_POINTS) {
            *fault = "a shape of at most 10000 points";
            return GG_BAD_USAGE;
        }
        GG_TRY(GG_APPEND(pool, element->points, element->count, capacity,
                         (gg_vector){numbers[0], numbers[1]}));
        bool has_next_list = take_word(text, "/");
        if (has_next_list || !**text)
            GG_TRY(GG_APPEND(pool, element->ends, element->contours, end_capacity, element->count));
        goes_on = has_next_list || **text;
    }
    return GG_OK;
}

/* Takes the centre and the size of a text or an image, and the spaces after them. */
static bool take_frame(const char **text, gg_element *element, const char **fault)
{
    double numbers[3];
    if (take_numbers(text, 3, numbers, fault) != 3 || !strchr(" \t", **text))
        return false;
    element->centre = (gg_vector){numbers[0], numbers[1]};
    element->radii = (gg_vector){numbers[2], numbers[2]};
    *text += strspn(*text, " \t");
    return **text;
}

const char *gg_find_image_name(const char *text)
{
    bool is_image = take_word(&text, names[GG_IMAGE]) &&
                    take_frame(&text, &(gg_element){.count = 0}, &(const char *){NULL});
    return is_image ? text : NULL;
}

static gg_status take_words(const char *text, gg_element *element, const char **fault)
{
    if (!take_frame(&text, element, fault))
        return GG_BAD_USAGE;
    element->words = text;
    int letters = 0;
    for (uint32_t code = 0; element->kind == GG_TEXT && (code = gg_utf8_next(&text));)
        letters += gg_is_printable(code) ? 1 : GG_MAX_SHAPE_LETTERS + 1;
    *fault = letters > GG_MAX_SHAPE_LETTERS ? "a text of one line and at most 60 characters" : NULL;
    return *fault ? GG_BAD_USAGE : GG_OK;
}

static gg_status take_form(const char *text, gg_pool *pool, gg_element *element, const char **fault)
{
    bool is_circle = take_word(&text, "circle");
    element->kind = is_circle ? GG_ELLIPSE : GG_POLYLINE;
    for (gg_element_kind kind = GG_CURVE; kind <= GG_IMAGE && element->kind == GG_POLYLINE; kind++)
        element->kind = take_word(&text, names[kind]) ? kind : GG_POLYLINE;
    if (element->kind == GG_POLYLINE || element->kind == GG_CURVE)
        return take_points(&text, pool, element, fault);
    if (element->kind == GG_TEXT || element->kind == GG_IMAGE)
        return take_words(text, element, fault);

    double numbers[MOST_NUMBERS] = {0};
    bool is_arc = element->kind == GG_ARC;
    int count = take_numbers(&text, is_circle ? 3 : MOST_NUMBERS, numbers, fault);
    element->centre = (gg_vector){numbers[0], numbers[1]};
    element->radii = (gg_vector){numbers[2], numbers[is_circle || is_arc ? 2 : 3]};
    element->from = is_arc ? numbers[3] : 0;
    *(is_arc ? &element->to : &element->turn) = numbers[4];
    int least = is_circle ? 3 : 4 + is_arc;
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
        *fault = element->words ? "a shape of some size, which is at least 0.001"
                                : "a shape of some size, with a radius of at least 0.001";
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

void gg_write_element(const gg_element *element, bool is_in_full, gg_buffer *text)
{
    bool is_arc = element->kind == GG_ARC;
    bool is_circle = element->kind == GG_ELLIPSE && element->radii.x == element->radii.y &&
                     element->turn == 0 && !is_in_full;
    gg_buffer_add(text, is_circle ? "circle" : names[element->kind]);
    for (size_t list = 0; list < gg_count_contours(element); list++) {
        gg_element contour = gg_contour_of(element, list);
        gg_buffer_add(text, list > 0 ? " /" : "");
        for (size_t i = 0; i < contour.count; i++)
            write_numbers((double[]){contour.points[i].x, contour.points[i].y}, 2, text);
    }
    if (element->count == 0)
        write_numbers((double[]){element->centre.x, element->centre.y, element->radii.x,
                                 is_arc ? element->from : element->radii.y,
                                 is_arc ? element->to : element->turn},
                      is_circle || element->words ? 3 : MOST_NUMBERS, text);
}
