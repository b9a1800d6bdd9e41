#include "scene/lettering/lines.h"

#include "base/text/unicode.h"
#include "scene/scene.h"

gg_lines_size gg_measure_lines(const gg_font *font, gg_lines lines)
{
    gg_lines_size size = {0};
    for (char line[GG_LONGEST_LINE]; lines.text && *lines.text; size.count++) {
        gg_wrap_line(font, &lines.text, lines.size, lines.wrap_width, line);
        size.width = fmax(size.width, gg_text_width(font, line, lines.size));
        size.columns = gg_max(size.columns, gg_columns_of(line));
    }
    return size;
}

static void print_centred(const gg_pen *pen, gg_ink ink, const char *text, gg_vector at)
{
    if (pen->layer->scene->medium == GG_MEDIUM_TEXT)
        at.x = fmax(at.x - gg_columns_of(text) / 2.0, pen->layer->viewport.area.x);
    gg_colour colour = pen->style.colour.a ? pen->style.colour : pen->layer->inks->colours[ink];
    gg_print_text(pen->layer->scene, text, at, colour, pen->ground);
}

void gg_write_lines(const gg_pen *pen, gg_ink ink, gg_lines lines, gg_vector at)
{
    gg_scene *scene = pen->layer->scene;
    if (pen->prints) {
        lines.wrap_width = INFINITY;
        lines.leading = scene->medium == GG_MEDIUM_TEXT ? 1 : scene->character.y;
    }
    for (char line[GG_LONGEST_LINE]; *lines.text;) {
        gg_wrap_line(pen->font, &lines.text, lines.size, lines.wrap_width, line);
        if (pen->prints)
            print_centred(pen, ink, line, at);
        else
            gg_write_text(pen, ink, gg_keep_text(scene, line), at, lines.size, 0.5);
        at.y += lines.leading;
    }
}

void gg_write_centred(const gg_pen *pen, gg_ink ink, const char *text, gg_vector centre,
                      double size)
{
    if (pen->prints)
        print_centred(pen, ink, text, centre);
    else
        gg_write_text(pen, ink, text, (gg_vector){centre.x, centre.y + size / 2}, size, 0.5);
}
