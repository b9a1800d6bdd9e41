#include "figure/annotation/badges.h"

#include "base/limits.h"
#include "base/text/number.h"
#include "scene/lettering/lines.h"

#include <math.h>
#include <stdlib.h>

enum { LEAST_SCALE = 10, LEAST_BLOCK_SCALE = 2, MIN_DIAMETER = 15, MAX_SHOWN = 4 };

struct gg_badge {
    gg_point cell;
    gg_heading side;
    int64_t number;
    size_t order;
    gg_colour colour;
};

bool gg_has_room_for_badges(const gg_panel *panel, double scale)
{
    return scale >=
           (gg_is_half_blocks(panel) ? LEAST_BLOCK_SCALE * panel->style->character.x : LEAST_SCALE);
}

void gg_add_badge(gg_drawing *drawing, gg_point cell, gg_heading side, int64_t number,
                  gg_colour colour)
{
    if (drawing->badge_count == GG_MAX_NUMBERS || !gg_rect_contains(drawing->viewport.window, cell))
        return;
    gg_badge badge = {cell, side, number, drawing->badge_count, colour};
    if (GG_APPEND(&drawing->scene->pool, drawing->badges, drawing->badge_count,
                  drawing->badge_capacity, badge) != GG_OK)
        drawing->scene->out_of_memory = true;
}

static int compare_badges(const void *first, const void *second)
{
    const gg_badge *a = first;
    const gg_badge *b = second;
    if (!gg_same_point(a->cell, b->cell))
        return a->cell.y != b->cell.y ? a->cell.y - b->cell.y : a->cell.x - b->cell.x;
    if (a->side != b->side)
        return (int)a->side - (int)b->side;
    return (a->order > b->order) - (a->order < b->order);
}

typedef struct painter {
    const gg_drawing *drawing;
    gg_inks *inks;
    gg_pen pen;
} painter;

static void draw_disc(const painter *paint, gg_vector centre, double diameter, const char *digits,
                      gg_colour colour)
{
    const gg_pen *pen = &paint->pen;
    double size = diameter * 0.52;
    double half = fmax(gg_text_width(pen->font, digits, size) + size * 0.5 - diameter, 0) / 2;
    gg_rect bounds = paint->drawing->viewport.bounds;
    double reach = diameter / 2 + 1;
    centre = (gg_vector){
        gg_clamp(centre.x, bounds.x + reach + half, bounds.x + bounds.width - reach - half),
        gg_clamp(centre.y, bounds.y + reach, bounds.y + bounds.height - reach)};
    gg_vector ends[] = {{centre.x - half, centre.y}, {centre.x + half, centre.y}};
    colour.a = GG_OPAQUE;
    gg_colour paper = gg_paper_of(paint->drawing->panel->theme);
    gg_stroke(pen, gg_intern_ink(paint->inks, paper), ends[0], ends[1], diameter + 2);
    gg_stroke(pen, gg_intern_ink(paint->inks, colour), ends[0], ends[1], diameter);
    gg_write_centred(pen, gg_intern_ink(paint->inks, gg_readable_on(colour)),
                     gg_keep_text(paint->drawing->scene, digits), centre, size);
}

/* Draws the badges of one cell. A single badge goes in the middle, and several go in the corners.
 * Those with a side stand in a row there. With more than four, the fourth shows how many are left,
 * such as "+3". */
static void draw_group(const painter *paint, const gg_badge *badges, int count,
                       bool is_middle_taken)
{
    static const gg_vector corners[MAX_SHOWN] = {{-1, -1}, {1, 1}, {1, -1}, {-1, 1}};
    gg_vector centre = gg_cell_centre(&paint->pen, badges->cell, 0);
    double scale = paint->pen.scale;
    if (paint->pen.prints) {
        gg_print_text(paint->drawing->scene,
                      gg_format_integer((int64_t)badges[count - 1].number).text, centre,
                      gg_readable_on(badges->colour), badges->colour);
        return;
    }
    bool is_beside = badges->side != GG_STILL;
    bool is_alone = count == 1 && !is_middle_taken;
    double diameter = fmax(scale * (is_alone && !is_beside ? 0.54 : 0.44), MIN_DIAMETER);
    if (is_beside)
        centre = gg_along(centre, gg_cell_direction(&paint->pen, badges->side),
                          diameter / 2 + scale * 0.08 + 2);
    for (int i = 0; i < gg_min(count, MAX_SHOWN); i++) {
        gg_numeral digits = gg_format_integer((int64_t)badges[i].number);
        if (i == MAX_SHOWN - 1 && count > MAX_SHOWN) {
            digits.text[0] = '\0';
            gg_append(digits.text, sizeof digits.text, "+%d", count - i);
        }
        gg_vector corner = corners[count > 2 ? (int[]){0, 2, 3, 1}[i] : i];
        double apart = is_alone ? 0 : fmax(diameter * 0.53, is_middle_taken ? scale * 0.32 : 0);
        if (is_beside) {
            corner = gg_cell_direction(&paint->pen, gg_turn(badges->side, 2));
            apart = (i - (gg_min(count, MAX_SHOWN) - 1) / 2.0) * diameter * 1.06;
        }
        draw_disc(paint, gg_along(centre, corner, apart), diameter, digits.text, badges[i].colour);
    }
}

gg_status gg_draw_badges(gg_drawing *drawing)
{
    if (drawing->badge_count == 0 ||
        !gg_has_room_for_badges(drawing->panel, drawing->viewport.scale))
        return GG_OK;
    painter paint = {.drawing = drawing};
    GG_TRY(GG_ALLOCATE(&drawing->scene->pool, paint.inks, 1));
    gg_intern_ink(paint.inks, (gg_colour){0});
    paint.pen = gg_add_marks_in(drawing, paint.inks, drawing->viewport.bounds, GG_OF_LABEL);
    qsort(drawing->badges, drawing->badge_count, sizeof(gg_badge), compare_badges);
    const gg_badge *past = drawing->badges + drawing->badge_count;
    for (const gg_badge *first = drawing->badges, *next = first; first < past; first = next) {
        while (next < past && gg_same_point(next->cell, first->cell) && next->side == first->side)
            next++;
        bool is_taken = first->number == 0;
        if (next > first + is_taken)
            draw_group(&paint, first + is_taken, (int)(next - first) - is_taken, is_taken);
    }
    return GG_OK;
}
