#include "scene/lettering/lettering.h"

#include "base/text/number.h"
#include "base/text/unicode.h"
#include "scene/lettering/typeface.h"

#include <math.h>

static const double stroke_weight = 0.112; /* as a fraction of the text's size */
static const double bold_weight = 1.55;
static const double light_weight = 0.5;
static const double tracking = 1.5;    /* path units added to every letter's advance */
static const double squareness = 0.59; /* the Bézier handle of a quarter oval; 0.55 is a circle */

static const gg_shape missing_shapes[] = {
    {0, 0, 0, ""},
    {5, 24, 5, "M0 0 L0 40 24 40 24 0 0 0"},
    {6, 42, 6, "M0 0 L0 40 42 40 42 0 0 0"},
};

/* A superscript is its plain character, at this share of the size. */
static const double superscript_size = 0.7;

/* The plain form of a superscript digit or minus, or 0. */
static char lowered(uint32_t code)
{
    const char *raised = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻";
    for (int i = 0; code > '~' && *raised; i++)
        if (gg_utf8_next(&raised) == code)
            return "0123456789-"[i];
    return 0;
}

static gg_letterform letterform_or_box(gg_rune rune)
{
    gg_letterform form = gg_find_letterform(rune.code);
    if (!form.base)
        form.base = &missing_shapes[rune.width];
    return form;
}

/* Pixels per path unit. A path follows the middle of its stroke, so a capital's path is one stroke
 * width shorter than `size`. */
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
    while (*text) {
        gg_rune rune = gg_next_rune(&text);
        char plain = lowered(rune.code);
        rune.code = plain ? (uint32_t)plain : rune.code;
        width += advance(letterform_or_box(rune).base, plain ? size * superscript_size : size);
    }
    return width;
}

uint32_t gg_lettering_lacks(const char *text)
{
    while (*text) {
        uint32_t code = gg_utf8_next(&text);
        gg_letterform form = gg_find_letterform(code);
        if (!form.base && !form.accent && !lowered(code))
            return code;
    }
    return 0;
}

/* The state for drawing one glyph. The baseline, the x-height, the cap height and the glyph's two
 * sides are all snapped to pixel edges, which keeps small text sharp. */
typedef struct glyph_pen {
    const gg_pen *pen;
    gg_ink ink;
    double weight, dot, unit;          /* the width of a stroke, of a dot, and of a path unit */
    double spread;                     /* thickens the strokes without moving them */
    double baseline, x_line, cap_line; /* the y of the middle of a stroke on each line */
    double left, x_unit;
    double x_scale; /* horizontal scale, below 1 where a letter must fit its cell */
    double lift;    /* path units to raise an accent over a capital; a cedilla is not raised */
    gg_vector at;
} glyph_pen;

static gg_vector take_point(const glyph_pen *glyph, const char **path)
{
    int64_t units[2] = {0};
    for (int i = 0; i < 2; i++) {
        gg_take_integer(path, &units[i]);
        gg_take_word(path, " ");
    }
    double height = (double)units[1] + (units[1] > 0 ? glyph->lift : 0);
    double y = glyph->cap_line - (height - GG_CAP_HEIGHT) * glyph->unit;
    if (height <= GG_X_HEIGHT)
        y = glyph->baseline + (glyph->x_line - glyph->baseline) * height / GG_X_HEIGHT;
    else if (height < GG_CAP_HEIGHT)
        y = glyph->x_line + (glyph->cap_line - glyph->x_line) * (height - GG_X_HEIGHT) /
                                (GG_CAP_HEIGHT - GG_X_HEIGHT);
    return (gg_vector){glyph->left + (double)units[0] * glyph->x_unit, y};
}

static void line_to(glyph_pen *glyph, gg_vector to)
{
    gg_stroke(glyph->pen, glyph->ink, glyph->at, to, glyph->weight + glyph->spread);
    glyph->at = to;
}

static void curve_to(glyph_pen *glyph, gg_vector first, gg_vector second, gg_vector to)
{
    gg_vector from = glyph->at;
    /* Enough line segments to stay within about a twentieth of a pixel of the curve. */
    int segments = (int)(sqrt(glyph->unit * GG_CAP_HEIGHT) * 1.6) + 2;
    for (int i = 1; i <= segments; i++) {
        double t = (double)i / segments;
        double s = 1 - t;
        gg_vector point = gg_along((gg_vector){0, 0}, from, s * s * s);
        point = gg_along(gg_along(point, first, 3 * s * s * t), second, 3 * s * t * t);
        line_to(glyph, gg_along(point, to, t * t * t));
    }
}

static void quarter_to(glyph_pen *glyph, gg_vector to, bool starts_horizontally)
{
    gg_vector across = {to.x - glyph->at.x, 0};
    gg_vector down = {0, to.y - glyph->at.y};
    curve_to(glyph, gg_along(glyph->at, starts_horizontally ? across : down, squareness),
             gg_along(to, starts_horizontally ? down : across, -squareness), to);
}

static void stroke_path(glyph_pen *glyph, const char *path)
{
    char command = 'M';
    while (*path) {
        if (*path >= 'A')
            command = *path++;
        gg_vector point = take_point(glyph, &path);
        if (command == 'M') {
            glyph->at = point;
        } else if (command == 'L') {
            line_to(glyph, point);
        } else if (command == 'D') {
            gg_disc(glyph->pen, glyph->ink, point, glyph->dot + glyph->spread);
        } else if (command == 'C') {
            gg_vector second = take_point(glyph, &path);
            curve_to(glyph, point, second, take_point(glyph, &path));
        } else {
            quarter_to(glyph, point, command == 'H');
        }
    }
}

static void stroke_base(glyph_pen *glyph, const gg_shape *shape, double x)
{
    double width = floor(shape->width * glyph->unit * glyph->x_scale + 0.5);
    double ideal_left =
        x + (shape->before + (shape->width + tracking) / 2) * glyph->unit * glyph->x_scale -
        width / 2;
    glyph->left = floor(ideal_left - glyph->weight / 2 + 0.5) + glyph->weight / 2;
    glyph->x_unit = shape->width ? width / shape->width : glyph->unit;
    glyph->lift = 0;
    stroke_path(glyph, shape->path);
}

static void stroke_accent(glyph_pen glyph, const gg_shape *base, bool is_capital,
                          const char *accent)
{
    glyph.left += base->width * glyph.x_unit / 2;
    glyph.x_unit = glyph.unit;
    glyph.lift = is_capital ? GG_CAP_HEIGHT - GG_X_HEIGHT : 0;
    stroke_path(&glyph, accent);
}

/* Sets the heights of a pen for capitals of this size. */
static glyph_pen at_size(glyph_pen glyph, const gg_mark *text, double size, double baseline)
{
    glyph.unit = unit_of(size);
    double weight = text->style.is_bold ? bold_weight : 1;
    glyph.weight =
        gg_clamp(size * stroke_weight * (text->style.is_light ? light_weight : weight), 1, size);
    /* A bold dot is no larger, or it would run into the stem of an i. */
    glyph.dot =
        fmax(fmin(gg_clamp(size * stroke_weight, 1, size), glyph.weight) * 1.4, glyph.weight);
    glyph.baseline = baseline - glyph.weight / 2;
    glyph.cap_line = baseline - floor(size + 0.5) + glyph.weight / 2;
    glyph.x_line =
        baseline - floor(GG_X_HEIGHT * glyph.unit + glyph.weight + 0.5) + glyph.weight / 2;
    return glyph;
}

static void letter_level(const gg_mark *text, int left, int right, const gg_pen *pen)
{
    double size = text->size;
    glyph_pen glyph = {.pen = pen, .ink = text->ink};
    double x_scale = (text->x1 - text->x0) / gg_lettering_width(text->text, size);
    glyph.x_scale = x_scale < 0.98 ? x_scale : 1;
    double spare = (text->x1 - text->x0) * (1 - 1 / x_scale);
    double spacing = text->style.is_light ? spare / gg_max(gg_columns_of(text->text) - 1, 1) : 0;
    glyph.spread = size * text->style.spread / GG_SPREAD_STEPS * 2;
    glyph = at_size(glyph, text, size, text->y0);

    const gg_shape *base = &missing_shapes[0];
    bool is_capital = false;
    double x = text->x0;
    for (const char *rest = text->text; *rest && x < right + size;) {
        gg_rune rune = gg_next_rune(&rest);
        if (lowered(rune.code)) {
            const gg_shape *shape = gg_find_letterform((uint32_t)lowered(rune.code)).base;
            glyph_pen raised =
                at_size(glyph, text, size * superscript_size, text->y0 - round(size * 0.55));
            stroke_base(&raised, shape, x);
            x += advance(shape, size * superscript_size) * glyph.x_scale;
            continue;
        }
        gg_letterform form = letterform_or_box(rune);
        bool is_visible = x > left - 2 * size;
        if (rune.width > 0) {
            base = form.base;
            is_capital = rune.code < 'a' || (rune.code >= 0xC0 && rune.code < 0xE0);
            if (is_visible)
                stroke_base(&glyph, base, x);
        }
        if (form.accent && is_visible)
            stroke_accent(glyph, base, is_capital, form.accent);
        x += advance(form.base, size) * glyph.x_scale + spacing * rune.width;
    }
}

typedef struct turn {
    const gg_pen *pen;
    gg_vector origin, along;
} turn;

static gg_vector turned(const turn *by, double x, double y)
{
    return gg_along(gg_along(by->origin, by->along, x), (gg_vector){-by->along.y, by->along.x}, y);
}

static void turn_stroke(void *context, const gg_mark *mark)
{
    const turn *by = context;
    gg_stroke(by->pen, mark->ink, turned(by, mark->x0, mark->y0), turned(by, mark->x1, mark->y1),
              mark->size);
}

/* Rising text is lettered level at the origin, and each of its strokes is then turned. */
void gg_letter(const gg_mark *text, int left, int right, const gg_pen *pen)
{
    if (text->y1 == text->y0) {
        letter_level(text, left, right, pen);
        return;
    }
    double length = gg_mark_length(text);
    turn by = {pen,
               {text->x0, text->y0},
               {(text->x1 - text->x0) / length, (text->y1 - text->y0) / length}};
    gg_mark level = *text;
    level.x0 = level.y0 = level.y1 = 0;
    level.x1 = (float)length;
    letter_level(&level, 0, INT32_MAX, &(gg_pen){.take = turn_stroke, .context = &by});
}
