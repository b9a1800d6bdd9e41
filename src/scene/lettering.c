#include "scene/lettering.h"

#include "base/number.h"
#include "base/unicode.h"
#include "scene/typeface.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static const double stroke_weight = 0.112; /* of the size */
static const double bold_weight = 1.55;
static const double tracking = 1.5;    /* units added to every letter */
static const double squareness = 0.59; /* of a quarter oval; 0.55 is a circle's */

static const gg_shape missing_shapes[] = {
    {0, 0, 0, ""},
    {5, 24, 5, "M0 0 L0 40 24 40 24 0 0 0"},
    {6, 42, 6, "M0 0 L0 40 42 40 42 0 0 0"},
};

static gg_letterform letterform_or_box(gg_rune rune)
{
    gg_letterform form = gg_find_letterform(rune.code);
    if (!form.base)
        form.base = &missing_shapes[rune.width];
    return form;
}

/* Pixels per unit of the paths. Their capitals are short of the size by one stroke. */
static double unit_of(double size)
{
    return size * (1 - stroke_weight) / GG_CAP_HEIGHT;
}

/* Small text is spaced more widely, since its strokes cannot be thinner than a pixel. */
static double advance(const gg_shape *shape, double size)
{
    int units = shape->before + shape->width + shape->after;
    return units ? (units + tracking) * unit_of(size) + gg_clamp(0.9 - size / 22, 0, 1) : 0;
}

double gg_lettering_width(const char *text, double size)
{
    double width = 0;
    while (*text)
        width += advance(letterform_or_box(gg_next_rune(&text)).base, size);
    return width;
}

uint32_t gg_lettering_lacks(const char *text)
{
    while (*text) {
        uint32_t code = gg_utf8_next(&text);
        gg_letterform form = gg_find_letterform(code);
        if (!form.base && !form.accent)
            return code;
    }
    return 0;
}

/* Places one letter. The baseline, the tops of small letters and of capitals, and the letter's two
 * sides all fall on the edges of pixels, which keeps small text sharp. */
typedef struct stylus {
    const gg_pen *pen;
    gg_ink ink;
    double weight, unit;
    double spread;                     /* added to the weight, without moving anything */
    double baseline, x_line, cap_line; /* the middles of their strokes */
    double left, x_unit;
    double squeeze; /* of the widths, where a letter must fit its cell */
    double lift;    /* in units, for an accent over a capital; a cedilla stays where it is */
    gg_vector at;
} stylus;

static gg_vector take_point(const stylus *tip, const char **path)
{
    int64_t units[2] = {0};
    for (int i = 0; i < 2; i++) {
        gg_take_integer(path, &units[i]);
        gg_take_word(path, " ");
    }
    double height = (double)units[1] + (units[1] > 0 ? tip->lift : 0);
    double y = tip->cap_line - (height - GG_CAP_HEIGHT) * tip->unit;
    if (height <= GG_X_HEIGHT)
        y = tip->baseline + (tip->x_line - tip->baseline) * height / GG_X_HEIGHT;
    else if (height < GG_CAP_HEIGHT)
        y = tip->x_line +
            (tip->cap_line - tip->x_line) * (height - GG_X_HEIGHT) / (GG_CAP_HEIGHT - GG_X_HEIGHT);
    return (gg_vector){tip->left + (double)units[0] * tip->x_unit, y};
}

static void line_to(stylus *tip, gg_vector to)
{
    gg_stroke(tip->pen, tip->ink, tip->at, to, tip->weight + tip->spread);
    tip->at = to;
}

static void curve_to(stylus *tip, gg_vector first, gg_vector second, gg_vector to)
{
    gg_vector from = tip->at;
    /* Enough pieces to stay within about a twentieth of a pixel of the curve. */
    int pieces = (int)(sqrt(tip->unit * GG_CAP_HEIGHT) * 1.6) + 2;
    for (int i = 1; i <= pieces; i++) {
        double t = (double)i / pieces;
        double s = 1 - t;
        gg_vector point = gg_along((gg_vector){0, 0}, from, s * s * s);
        point = gg_along(gg_along(point, first, 3 * s * s * t), second, 3 * s * t * t);
        line_to(tip, gg_along(point, to, t * t * t));
    }
}

static void quarter_to(stylus *tip, gg_vector to, bool sets_off_horizontally)
{
    gg_vector across = {to.x - tip->at.x, 0};
    gg_vector down = {0, to.y - tip->at.y};
    curve_to(tip, gg_along(tip->at, sets_off_horizontally ? across : down, squareness),
             gg_along(to, sets_off_horizontally ? down : across, -squareness), to);
}

static void trace(stylus *tip, const char *path)
{
    char command = 'M';
    while (*path) {
        if (*path >= 'A')
            command = *path++;
        gg_vector point = take_point(tip, &path);
        if (command == 'M') {
            tip->at = point;
        } else if (command == 'L') {
            line_to(tip, point);
        } else if (command == 'D') {
            gg_dot(tip->pen, tip->ink, point, tip->weight * 1.4 + tip->spread);
        } else if (command == 'C') {
            gg_vector second = take_point(tip, &path);
            curve_to(tip, point, second, take_point(tip, &path));
        } else {
            quarter_to(tip, point, command == 'H');
        }
    }
}

static void trace_base(stylus *tip, const gg_shape *shape, double x)
{
    double width = floor(shape->width * tip->unit * tip->squeeze + 0.5);
    double ideal_left =
        x + (shape->before + (shape->width + tracking) / 2) * tip->unit * tip->squeeze - width / 2;
    tip->left = floor(ideal_left - tip->weight / 2 + 0.5) + tip->weight / 2;
    tip->x_unit = shape->width ? width / shape->width : tip->unit;
    tip->lift = 0;
    trace(tip, shape->path);
}

static void trace_accent(stylus tip, const gg_shape *base, bool is_capital, const char *accent)
{
    tip.left += base->width * tip.x_unit / 2;
    tip.x_unit = tip.unit;
    tip.lift = is_capital ? GG_CAP_HEIGHT - GG_X_HEIGHT : 0;
    trace(&tip, accent);
}

void gg_letter(const gg_mark *text, int left, int right, const gg_pen *pen)
{
    double size = text->size;
    stylus tip = {.pen = pen, .ink = text->ink, .unit = unit_of(size)};
    double squeeze = (text->x1 - text->x0) / gg_lettering_width(text->text, size);
    tip.squeeze = squeeze < 0.98 ? squeeze : 1;
    tip.weight = gg_clamp(size * stroke_weight * (text->finish.is_bold ? bold_weight : 1), 1, size);
    tip.spread = size * text->spread / GG_SPREAD_STEPS * 2;
    tip.baseline = text->y0 - tip.weight / 2;
    tip.cap_line = text->y0 - floor(size + 0.5) + tip.weight / 2;
    tip.x_line = text->y0 - floor(GG_X_HEIGHT * tip.unit + tip.weight + 0.5) + tip.weight / 2;

    const gg_shape *base = &missing_shapes[0];
    bool is_capital = false;
    double x = text->x0;
    for (const char *rest = text->text; *rest && x < right + size;) {
        gg_rune rune = gg_next_rune(&rest);
        gg_letterform form = letterform_or_box(rune);
        bool is_visible = x > left - 2 * size;
        if (rune.width > 0) {
            base = form.base;
            is_capital = rune.code < 'a' || (rune.code >= 0xC0 && rune.code < 0xE0);
            if (is_visible)
                trace_base(&tip, base, x);
        }
        if (form.accent && is_visible)
            trace_accent(tip, base, is_capital, form.accent);
        x += advance(form.base, size) * tip.squeeze;
    }
}
