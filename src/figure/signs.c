#include "figure/signs.h"

#include <math.h>
#include <string.h>

typedef struct rect {
    gg_vector low, high, middle;
    double side; /* of the largest square that fits in the box */
} rect;

/* The point at fractions x and y across a cell's box. It is rounded to whole pixels, so that
 * neighbouring cells leave no seam. */
static gg_vector snap_point(const rect *cell, double x, double y)
{
    return (gg_vector){round(cell->low.x + (cell->high.x - cell->low.x) * x),
                       round(cell->low.y + (cell->high.y - cell->low.y) * y)};
}

static void draw_bar(const gg_pen *pen, gg_ink ink, gg_sign bar, const rect *cell)
{
    bool is_flipped = gg_is_flipped(&pen->transform);
    int top = is_flipped ? 8 - bar.edges[3] : bar.edges[1];
    int bottom = is_flipped ? 8 - bar.edges[1] : bar.edges[3];
    gg_vector low = snap_point(cell, bar.edges[0] / 8.0, top / 8.0);
    gg_vector high = snap_point(cell, bar.edges[2] / 8.0, bottom / 8.0);
    gg_mark box = gg_make_mark(GG_MARK_BOX, ink, low, high, 0);
    box.thinning = (uint8_t)(4 - bar.weight);
    gg_put_mark(pen, box);
}

static void draw_mosaic(const gg_pen *pen, gg_ink ink, gg_sign sign, const rect *cell)
{
    gg_vector size = {(cell->high.x - cell->low.x) / 2, (cell->high.y - cell->low.y) / sign.weight};
    double dot = sign.kind == GG_SIGN_BRAILLE ? fmin(size.x, size.y) * 0.8 : 0;
    GG_EACH_POINT (at, ((gg_rect){0, 0, 2, sign.weight})) {
        int row = gg_is_flipped(&pen->transform) ? sign.weight - 1 - at.y : at.y;
        if (!(sign.bits & GG_BIT(2 * row + at.x)))
            continue;
        if (dot > 2)
            gg_disc(pen, ink,
                    (gg_vector){cell->low.x + (at.x + 0.5) * size.x,
                                cell->low.y + (at.y + 0.5) * size.y},
                    dot);
        else
            gg_fill_box(pen, ink, snap_point(cell, at.x / 2.0, (double)at.y / sign.weight),
                        snap_point(cell, (at.x + 1) / 2.0, (at.y + 1.0) / sign.weight));
    }
}

/* Draws a square sign. An emoji square fills its cell, less a small gap if the cell is large
 * enough. */
static void draw_square(const gg_pen *pen, gg_ink ink, gg_sign sign, const rect *cell, double line)
{
    double half = round(cell->side * 0.36);
    double gap = floor(cell->side * 0.05);
    gg_vector low = sign.colour
                        ? gg_along(cell->low, (gg_vector){1, 1}, gap)
                        : (gg_vector){round(cell->middle.x) - half, round(cell->middle.y) - half};
    gg_vector high = sign.colour ? gg_along(cell->high, (gg_vector){1, 1}, -gap)
                                 : gg_along(low, (gg_vector){2, 2}, half);
    if (sign.is_hollow)
        gg_stroke_box(pen, ink, (gg_box){low, high}, line);
    else
        gg_fill_box(pen, ink, low, high);
}

static void draw_triangle(const gg_pen *pen, gg_ink ink, gg_sign sign, const rect *cell,
                          double line)
{
    gg_heading heading = gg_shown_heading(&pen->transform, (gg_heading)__builtin_ctz(sign.bits));
    gg_vector base = gg_along(cell->middle, gg_direction(heading), -cell->side * 0.34);
    gg_vector tip = gg_along(cell->middle, gg_direction(heading), cell->side * 0.38);
    gg_vector normal = gg_direction(gg_turn(heading, 2));
    const gg_vector corners[] = {tip, gg_along(base, normal, cell->side * 0.38),
                                 gg_along(base, normal, -cell->side * 0.38)};
    for (int i = 0; i < 3 && sign.is_hollow; i++)
        gg_stroke(pen, ink, corners[i], corners[(i + 1) % 3], line);
    if (!sign.is_hollow)
        gg_put_mark(pen, gg_make_mark(GG_MARK_ARROW, ink, base, tip, cell->side * 0.8));
}

static void draw_arrow(const gg_pen *pen, gg_ink ink, gg_sign sign, const rect *cell, double line)
{
    bool has_two = sign.bits & (sign.bits - 1);
    bool is_tall = cell->high.y - cell->low.y > cell->side * 1.4;
    double lone_head = sign.weight == GG_LIGHT_LINE ? 0.4 : 0.48;
    double head = cell->side * (has_two ? 0.32 : lone_head);
    for (gg_heading heading = GG_N; heading <= GG_NW; heading++) {
        if (!(sign.bits & GG_BIT(gg_shown_heading(&pen->transform, heading))))
            continue;
        gg_vector dir = gg_direction(heading);
        gg_vector normal = gg_direction(gg_turn(heading, 2));
        double reach = cell->side * (is_tall && dir.x == 0 ? 0.66 : 0.46);
        gg_vector tip = gg_along(cell->middle, dir, reach);
        gg_vector neck = gg_along(tip, dir, -head);
        gg_vector tail = gg_along(cell->middle, dir, has_two ? 0 : line - reach);
        double apart = sign.weight == GG_DOUBLE_LINE ? cell->side * 0.09 : 0;
        for (int side = apart > 0 ? -1 : 1; side <= 1; side += 2)
            gg_stroke(pen, ink, gg_along(tail, normal, side * apart),
                      gg_along(neck, normal, side * apart),
                      sign.weight == GG_HEAVY_LINE ? cell->side * 0.2 : line);
        gg_put_mark(pen, gg_make_mark(GG_MARK_ARROW, ink, neck, tip,
                                      head * (sign.weight == GG_LIGHT_LINE ? 1.05 : 1.4)));
    }
}

void gg_draw_sign(const gg_pen *pen, gg_ink ink, const gg_glyph *glyph, gg_point cell, double line)
{
    gg_sign sign = gg_sign_of(glyph);
    gg_box whole = gg_whole_block(pen, (gg_rect){cell.x, cell.y, glyph->width, 1});
    rect box = {.low = whole.low, .high = whole.high};
    box.middle = (gg_vector){(box.low.x + box.high.x) / 2, (box.low.y + box.high.y) / 2};
    box.side = fmin(box.high.x - box.low.x, box.high.y - box.low.y);
    double fine = fmax(box.side * 0.08, 1);
    gg_pen tinted = *pen;
    tinted.style.colour = sign.colour ? gg_rgb(sign.colour) : pen->style.colour;
    if (sign.kind == GG_SIGN_BOX)
        gg_draw_box_sign(pen, ink, sign, cell, line);
    else if (sign.kind == GG_SIGN_BAR)
        draw_bar(pen, ink, sign, &box);
    else if (gg_is_block(sign))
        draw_mosaic(pen, ink, sign, &box);
    else if (sign.kind == GG_SIGN_SQUARE)
        draw_square(&tinted, ink, sign, &box, fine);
    else if (sign.kind == GG_SIGN_DISC && sign.is_hollow)
        gg_ring(pen, ink, box.middle, box.side * 0.72, fine);
    else if (sign.kind == GG_SIGN_DISC)
        gg_disc(&tinted, ink, box.middle, box.side * (sign.colour ? 0.9 : 0.78));
    else
        (sign.kind == GG_SIGN_ARROW ? draw_arrow : draw_triangle)(pen, ink, sign, &box, fine);
}

const char *gg_shown_text(const gg_pen *pen, const char *text)
{
    static const char *const pairs[][2] = {{"^", "v"}, {"/", "\\"}, {"↑", "↓"},
                                           {"↗", "↘"}, {"↖", "↙"},  {"▲", "▼"}};
    for (size_t i = 0; i < 2 * GG_COUNT(pairs) && gg_is_flipped(&pen->transform); i++)
        if (strcmp(text, pairs[i / 2][i % 2]) == 0)
            return pairs[i / 2][1 - i % 2];
    return text;
}

const char *gg_shown_letter(const gg_result *result, const gg_pen *pen, const char *text,
                            gg_point cell)
{
    const char *shown = gg_shown_text(pen, text);
    for (gg_point next = {cell.x - 1, cell.y}; next.x <= cell.x + 1 && shown != text; next.x += 2) {
        gg_symbol beside =
            gg_rect_contains(result->grid.bounds, next) ? gg_result_symbol(result, next) : ' ';
        if (beside >= 'a' && beside <= 'z' && beside != 'v')
            return text;
    }
    return shown;
}

void gg_draw_character(const gg_result *result, const gg_pen *pen, gg_ink ink,
                       const gg_glyph *glyph, gg_point cell, double line)
{
    if (glyph->width == 0 || (pen->prints && !gg_shows_small(glyph, pen->scale)))
        return;
    if (gg_sign_of(glyph).kind == GG_NO_SIGN)
        gg_letter_cell(pen, ink, gg_shown_letter(result, pen, glyph->text, cell),
                       (gg_span){cell, glyph->width});
    else
        gg_draw_sign(pen, ink, glyph, cell, line);
}

bool gg_shows_small(const gg_glyph *glyph, double scale)
{
    gg_sign sign = gg_sign_of(glyph);
    return scale >= 1 && (gg_is_block(sign) || sign.colour);
}
