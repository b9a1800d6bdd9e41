#include "scene/font.h"

#include "base/text/unicode.h"
#include <math.h>
#include <stdio.h>
#include <string.h>

bool gg_open_font(gg_font *font, const char *family)
{
    font->module = gg_load_module(&font->fault);
    font->face = font->module ? font->module->open_face(family) : NULL;
    font->family = family;
    return font->module;
}

void gg_close_font(gg_font *font)
{
    if (font->face)
        font->module->close_face(font->face);
    *font = (gg_font){0};
}

double gg_text_width(const gg_font *font, const char *text, double size)
{
    return font ? font->module->measure(font->face, text) * size / GG_CAP_SHARE
                : gg_lettering_width(text, size);
}

uint32_t gg_font_lacks(const gg_font *font, const char *text)
{
    return font ? font->module->find_missing(font->face, text) : gg_lettering_lacks(text);
}

/* The next offset in `text`, after `from`, at which a line may break. */
static size_t next_break(const gg_font *font, const char *text, size_t from)
{
    from += strspn(text + from, " ");
    size_t end = font && text[from] ? font->module->next_break(font->face, text, from)
                                    : from + strcspn(text + from, " ");
    while (end > from && text[end - 1] == ' ')
        end--;
    return end;
}

void gg_wrap_line(const gg_font *font, const char **text, double size, double width,
                  char line[GG_LONGEST_LINE])
{
    char words[GG_LONGEST_LINE];
    (void)snprintf(words, sizeof words, "%.*s", (int)strcspn(*text, "\n"), *text);
    size_t length = font && gg_text_width(font, words, size) <= width ? strlen(words) : 0;
    for (size_t end = length; words[end]; length = end) {
        end = next_break(font, words, end);
        (void)snprintf(line, GG_LONGEST_LINE, "%.*s", (int)end, words);
        if (length > 0 && gg_text_width(font, line, size) > width)
            break;
    }
    (void)snprintf(line, GG_LONGEST_LINE, "%.*s", (int)length, words);
    *text += length + strspn(words + length, " ");
    *text += **text == '\n';
}

static void put_text(const gg_pen *pen, gg_ink ink, const char *text, gg_vector start, double width,
                     double size)
{
    start.y = floor(start.y + 0.5);
    gg_mark mark =
        gg_make_mark(GG_MARK_TEXT, ink, start, (gg_vector){start.x + width, start.y}, size);
    mark.text = text;
    gg_put_mark(pen, mark);
}

void gg_write_text(const gg_pen *pen, gg_ink ink, const char *text, gg_vector at, double size,
                   double anchor)
{
    double width = gg_text_width(pen->font, text, size);
    if (pen->style.is_light && !pen->font)
        width += 0.3 * size * gg_max(gg_columns_of(text) - 1, 0);
    put_text(pen, ink, text, (gg_vector){at.x - width * anchor, at.y}, width, size);
}

void gg_write_towards(const gg_pen *pen, gg_ink ink, const char *text, gg_vector at, double size,
                      double anchor, gg_heading heading)
{
    double width = gg_text_width(pen->font, text, size);
    gg_vector start = gg_along(at, gg_direction(heading), -width * anchor);
    start = (gg_vector){round(start.x), round(start.y)};
    gg_mark mark =
        gg_make_mark(GG_MARK_TEXT, ink, start, gg_along(start, gg_direction(heading), width), size);
    mark.text = text;
    gg_put_mark(pen, mark);
}

void gg_write_within(const gg_pen *pen, gg_ink ink, const char *text, gg_vector at, double size,
                     double room)
{
    double width = fmin(gg_text_width(pen->font, text, size), room);
    put_text(pen, ink, text, (gg_vector){at.x - width / 2, at.y}, width, size);
}
