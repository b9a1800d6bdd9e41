#include "view/map/phrases.h"

#include "scene/font.h"
#include "view/coloured.h"

#include <string.h>

bool gg_is_in_phrase(const gg_panel *panel, gg_point cell)
{
    const gg_result *result = panel->result;
    return result->terrain.in_phrase && gg_rect_contains(result->grid.bounds, cell) &&
           result->terrain.in_phrase[gg_rect_index(result->grid.bounds, cell)] &&
           panel->paint[gg_terrain_symbol(result, cell)] == GG_UNSET;
}

static bool starts_phrase(const gg_panel *panel, gg_point cell)
{
    return gg_is_in_phrase(panel, cell) && !gg_is_in_phrase(panel, gg_step(cell, GG_W));
}

/* Words are narrower than their cells. They stay against a line that leads to them, or under the
 * start of the line above, and are otherwise centred. */
static double anchor_of(const gg_panel *panel, gg_point first, gg_point last)
{
    bool has_left = gg_tile_at(panel->result, gg_step(first, GG_W)).arms & GG_BIT(GG_E);
    bool has_right = gg_tile_at(panel->result, gg_step(last, GG_E)).arms & GG_BIT(GG_W);
    if (has_left != has_right || first.x == last.x)
        return first.x == last.x ? 0.5 : has_right;
    bool is_column =
        starts_phrase(panel, gg_step(first, GG_N)) || starts_phrase(panel, gg_step(first, GG_S));
    bool is_bullet =
        gg_tile_at(panel->result, (gg_point){first.x - 2, first.y}).arms & GG_BIT(GG_E);
    return is_column || is_bullet || !starts_phrase(panel, first) ? 0 : 0.5;
}

/* Writes the cells of one colour from `first` on, and returns the column after them. */
static int write_run(const gg_drawing *drawing, const gg_pen *pen, gg_point first)
{
    const gg_panel *panel = drawing->panel;
    const gg_result *result = panel->result;
    char text[GG_LONGEST_LINE] = "";
    gg_point at = first;
    for (size_t length = 0;
         gg_rect_contains(drawing->viewport.window, at) && gg_is_in_phrase(panel, at) &&
         length + sizeof result->grid.glyphs->text < sizeof text;
         at.x++) {
        const gg_glyph *glyph = &result->grid.glyphs[gg_terrain_symbol(result, at)];
        if (glyph->code != ' ' &&
            !gg_same_colouring(gg_colouring_at(result, at), gg_colouring_at(result, first)))
            break;
        size_t size = glyph->width > 0 ? strlen(glyph->text) : 0;
        memcpy(text + length, glyph->text, size);
        length += size;
    }
    int end = at.x;
    if (gg_terrain_symbol(result, gg_step(at, GG_W)) == ' ') {
        text[strlen(text) - 1] = '\0';
        at.x--;
    }
    double size = gg_letter_size(pen, 1);
    double room = pen->pitch.x * (at.x - first.x);
    double spare = fmax(room - gg_text_width(pen->font, text, size), 0);
    double inset = fmin(spare / 2, pen->pitch.x * 0.15);
    gg_vector corner = gg_cell_corner(pen, first);
    double left =
        corner.x + inset + (spare - 2 * inset) * anchor_of(panel, first, gg_step(at, GG_W));
    gg_pen coloured = gg_coloured_pen(panel, first, pen);
    gg_write_within(&coloured, panel->ink[GG_ROLE_TEXT], gg_keep_text(drawing->scene, text),
                    (gg_vector){left + (room - spare) / 2, corner.y + (pen->pitch.y + size) / 2},
                    size, room);
    return end;
}

void gg_add_phrases(gg_drawing *drawing)
{
    const gg_panel *panel = drawing->panel;
    gg_rect window = drawing->viewport.window;
    gg_pen pen = {.take = NULL};
    for (int y = window.y; y < window.y + window.height && panel->result->terrain.in_phrase; y++) {
        for (int x = window.x; x < window.x + window.width;) {
            gg_point cell = {x++, y};
            if (!gg_is_in_phrase(panel, cell) || gg_terrain_symbol(panel->result, cell) == ' ')
                continue;
            pen = pen.take ? pen : gg_add_marks(drawing, drawing->viewport.clip, GG_OF_LETTER);
            x = write_run(drawing, &pen, cell);
        }
    }
}
