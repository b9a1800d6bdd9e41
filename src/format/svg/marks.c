#include "format/svg/marks.h"

#include "base/text/number.h"
#include "base/text/unicode.h"
#include "scene/font.h"

#include <math.h>
#include <string.h>

static void put_number(gg_svg *svg, const char *before, double value)
{
    int64_t hundredths = llround(fabs(value) * 100);
    gg_put(svg->sink, before);
    gg_put(svg->sink, value < 0 && hundredths ? "-" : "");
    gg_put_integer(svg->sink, hundredths / 100);
    if (hundredths % 100)
        gg_put_bytes(
            svg->sink,
            (char[]){'.', (char)('0' + hundredths / 10 % 10), (char)('0' + hundredths % 10)},
            hundredths % 10 ? 3 : 2);
}

void gg_svg_point(gg_svg *svg, const char *command, double x, double y)
{
    put_number(svg, command, x);
    put_number(svg, " ", y);
}

/* Every element has these attributes, so they avoid printf, which took half of an SVG's time. */
static void open_attribute(gg_svg *svg, const char *name)
{
    gg_put_byte(svg->sink, ' ');
    gg_put(svg->sink, name);
    gg_put_bytes(svg->sink, "=\"", 2);
}

void gg_svg_number(gg_svg *svg, const char *name, double value)
{
    open_attribute(svg, name);
    put_number(svg, "", value);
    gg_put_byte(svg->sink, '"');
}

void gg_svg_colour(gg_svg *svg, const char *name, gg_colour colour)
{
    int rgb = colour.r << 16 | colour.g << 8 | colour.b;
    open_attribute(svg, name);
    gg_put_byte(svg->sink, '#');
    for (int shift = 20; shift >= 0; shift -= 4)
        gg_put_byte(svg->sink, "0123456789abcdef"[rgb >> shift & 15]);
    gg_put_byte(svg->sink, '"');
    if (colour.a != GG_OPAQUE)
        gg_put_format(svg->sink, " %s-opacity=\"%s\"", name,
                      gg_format_real(colour.a / 255.0, 3).text);
}

void gg_svg_class(gg_svg *svg, gg_subject subject, const char *painted)
{
    static const char *const names[] = {[GG_OF_BACKGROUND] = "background",
                                        [GG_OF_RAY] = "ray",
                                        [GG_OF_WALL] = "wall",
                                        [GG_OF_FLOOR] = "floor",
                                        [GG_OF_CANDLE] = "candle",
                                        [GG_OF_LETTER] = "letter",
                                        [GG_OF_TRAIL] = "trail",
                                        [GG_OF_TITLE] = "title",
                                        [GG_OF_AXIS] = "axis",
                                        [GG_OF_LEGEND] = "legend",
                                        [GG_OF_LABEL] = "label",
                                        [GG_OF_MARK] = "mark",
                                        [GG_OF_PATH] = "path",
                                        [GG_OF_TEXT] = "text",
                                        [GG_OF_LAYER] = "layer",
                                        [GG_OF_CONTOUR] = "contour"};
    if (subject == GG_NO_SUBJECT)
        return;
    const char *parts[] = {" class=\"gg-", names[subject], " gg-", painted, "\""};
    for (size_t i = 0; i < GG_COUNT(parts); i++)
        gg_put(svg->sink, parts[i]);
}

static void put_paint(gg_svg *svg, const gg_mark *mark, bool is_stroked)
{
    gg_svg_class(svg, mark->style.subject, is_stroked ? "stroke" : "fill");
    gg_svg_colour(svg, is_stroked ? "stroke" : "fill", gg_mark_colour(mark, svg->inks));
}

void gg_svg_text(gg_svg *svg, const char *text)
{
    for (; *text; text++) {
        static const char *const entities[UINT8_MAX + 1] = {
            ['<'] = "&lt;", ['>'] = "&gt;", ['&'] = "&amp;"};
        const char *entity = entities[(uint8_t)*text];
        if (entity)
            gg_put(svg->sink, entity);
        else
            gg_put_byte(svg->sink, (unsigned char)*text);
    }
}

void gg_svg_end_path(gg_svg *svg)
{
    if (svg->path_is_open)
        gg_put(svg->sink, "\"/>\n");
    svg->path_is_open = false;
}

void gg_svg_join_path(gg_svg *svg, const gg_mark *mark)
{
    if (svg->path_is_open && mark->kind == svg->path.kind &&
        gg_same_colour(gg_mark_colour(mark, svg->inks), gg_mark_colour(&svg->path, svg->inks)) &&
        mark->style.subject == svg->path.style.subject && mark->size == svg->path.size)
        return;
    gg_svg_end_path(svg);
    bool is_stroked =
        mark->kind == GG_MARK_STROKE || (mark->kind == GG_MARK_PATH && mark->size > 0);
    gg_put(svg->sink, mark->kind == GG_MARK_BOX && mark->size > 0
                          ? "<path shape-rendering=\"crispEdges\""
                          : "<path");
    put_paint(svg, mark, is_stroked);
    if (is_stroked)
        gg_svg_number(svg, "stroke-width", mark->size);
    gg_put(svg->sink,
           is_stroked && mark->kind == GG_MARK_PATH ? " stroke-linejoin=\"round\" d=\"" : " d=\"");
    svg->path_is_open = true;
    svg->path = *mark;
}

static void put_shape(gg_svg *svg, const gg_mark *mark)
{
    double dx = mark->x1 - mark->x0;
    double dy = mark->y1 - mark->y0;
    /* crispEdges prevents seams between boxes, but could make a thin box vanish when the picture is
     * scaled down. For a box, a `size` of 1 asks gg_svg_join_path for crispEdges. */
    gg_mark style = *mark;
    if (mark->kind == GG_MARK_BOX)
        style.size = fmin(dx, dy) >= 3 ? 1 : 0;
    gg_svg_join_path(svg, &style);
    gg_svg_point(svg, "M", mark->x1, mark->y1);
    if (mark->kind == GG_MARK_STROKE) {
        gg_svg_point(svg, "L", mark->x0, mark->y0);
        return;
    }
    if (mark->kind == GG_MARK_BOX) {
        put_number(svg, "H", mark->x0);
        put_number(svg, "V", mark->y0);
        put_number(svg, "H", mark->x1);
    } else {
        double normal_scale = mark->size / 2 / sqrt(dx * dx + dy * dy);
        gg_svg_point(svg, "L", mark->x0 - dy * normal_scale, mark->y0 + dx * normal_scale);
        gg_svg_point(svg, "L", mark->x0 + dy * normal_scale, mark->y0 - dx * normal_scale);
    }
    gg_put_byte(svg->sink, 'z');
}

static void put_path(gg_svg *svg, const gg_mark *mark)
{
    const gg_path *path = mark->path;
    gg_svg_join_path(svg, mark);
    for (size_t contour = 0, i = 0; contour < path->contours; contour++, svg->shapes++) {
        for (const char *command = "M"; i < path->ends[contour]; i++, command = " ")
            gg_svg_point(svg, command, path->points[i].x, path->points[i].y);
        gg_put(svg->sink, path->is_open ? "" : "z");
    }
    gg_svg_end_path(svg);
}

static void put_ends(gg_svg *svg, const gg_mark *mark)
{
    bool is_dot = mark->x0 == mark->x1 && mark->y0 == mark->y1; /* a gradient needs a length */
    gg_svg_number(svg, "x1", mark->x0);
    gg_svg_number(svg, "y1", mark->y0);
    gg_svg_number(svg, "x2", mark->x1 + (is_dot ? 0.01 : 0));
    gg_svg_number(svg, "y2", mark->y1);
}

void gg_svg_gradient(gg_svg *svg, const char *id, const gg_mark *line, const gg_colour *stops,
                     int count)
{
    gg_svg_end_path(svg);
    gg_put_format(svg->sink, "<linearGradient id=\"%s\" gradientUnits=\"userSpaceOnUse\"", id);
    put_ends(svg, line);
    for (int i = 0; i < count; i++) {
        gg_put_format(svg->sink, "><stop offset=\"%s\" stop-color=\"#%02x%02x%02x\"",
                      gg_format_real((double)i / (count - 1), 4).text, stops[i].r, stops[i].g,
                      stops[i].b);
        if (stops[i].a != GG_OPAQUE)
            gg_svg_number(svg, "stop-opacity", stops[i].a / 255.0);
        gg_put_byte(svg->sink, '/');
    }
    gg_put(svg->sink, "></linearGradient>");
}

void gg_svg_fading_line(gg_svg *svg, const char *id, const gg_mark *mark, const gg_colour ends[2],
                        double width)
{
    gg_svg_gradient(svg, id, mark, ends, 2);
    gg_put_format(svg->sink, "<line stroke=\"url(#%s)\"", id);
    put_ends(svg, mark);
    if (width > 0)
        gg_svg_number(svg, "stroke-width", width);
    gg_put(svg->sink, "/>\n");
    svg->shapes += 4;
}

static void put_ring(gg_svg *svg, const gg_mark *mark)
{
    gg_put(svg->sink, "<circle");
    gg_svg_number(svg, "cx", mark->x0);
    gg_svg_number(svg, "cy", mark->y0);
    gg_svg_number(svg, "r", mark->x1 - mark->x0);
    put_paint(svg, mark, true);
    gg_svg_number(svg, "stroke-width", mark->size);
    gg_put(svg->sink, "/>\n");
}

/* textLength makes the text as wide as the layout expects, whichever font the viewer uses. It is
 * left out for a single character, and for text that the built-in lettering lacks, whose width only
 * the viewer's fonts know. Text that the layout narrowed always gets a textLength. */
static void put_text(gg_svg *svg, const gg_mark *mark)
{
    const char *rest = mark->text;
    gg_utf8_next(&rest);
    gg_put(svg->sink, "<text");
    gg_vector middle = {(mark->x0 + mark->x1) / 2, (mark->y0 + mark->y1) / 2};
    double length = gg_mark_length(mark);
    gg_svg_number(svg, "x", middle.x);
    gg_svg_number(svg, "y", middle.y);
    if (mark->y1 != mark->y0) {
        gg_svg_point(svg,
                     mark->x1 == mark->x0 ? " transform=\"rotate(-90 " : " transform=\"rotate(-45 ",
                     middle.x, middle.y);
        gg_put(svg->sink, ")\"");
    }
    gg_svg_number(svg, "font-size", mark->size / GG_CAP_SHARE);
    put_paint(svg, mark, mark->style.spread);
    gg_put(svg->sink, mark->style.is_bold ? " font-weight=\"bold\"" : "");
    gg_put(svg->sink, mark->style.is_light ? " font-weight=\"300\"" : "");
    if (mark->style.spread) {
        gg_svg_number(svg, "stroke-width", 2.0 * mark->size * mark->style.spread / GG_SPREAD_STEPS);
        gg_put(svg->sink, " stroke-linejoin=\"round\" aria-hidden=\"true\"");
    }
    bool is_narrowed = length < gg_text_width(svg->font, mark->text, mark->size) * 0.98;
    if (is_narrowed || (*rest && !gg_lettering_lacks(mark->text))) {
        gg_svg_number(svg, "textLength", length);
        gg_put(svg->sink, mark->style.is_light ? "" : " lengthAdjust=\"spacingAndGlyphs\"");
    }
    bool needs_preserved_spaces = mark->text[0] == ' ' || strstr(mark->text, "  ");
    gg_put(svg->sink, needs_preserved_spaces ? " xml:space=\"preserve\">" : ">");
    gg_svg_text(svg, mark->text);
    gg_put(svg->sink, "</text>\n");
}

void gg_svg_take(void *context, const gg_mark *mark)
{
    gg_svg *svg = context;
    svg->shapes++;
    if (mark->kind == GG_MARK_RING || mark->kind == GG_MARK_TEXT) {
        gg_svg_end_path(svg);
        (mark->kind == GG_MARK_RING ? put_ring : put_text)(svg, mark);
    } else {
        (mark->kind == GG_MARK_PATH ? put_path : put_shape)(svg, mark);
    }
}
