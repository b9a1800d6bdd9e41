/* Box-drawing characters, with the weights, dashes and round corners that they are typed with. */
#include "view/signs.h"

#include "base/maths.h"

#include <math.h>

typedef struct box_drawing {
    const gg_pen *pen;
    gg_ink ink;
    gg_sign box;
    gg_vector low, high, centre;
    double line, rail; /* the width of a light line, and of each of a double's */
} box_drawing;

static int weight_of(const box_drawing *own, int side)
{
    return own->box.edges[side % 4];
}

/* From the middle of an arm to its outer edge. */
static double half_width(const box_drawing *own, int side)
{
    int weight = weight_of(own, side);
    return weight == 0 ? 0
                       : own->line / 2 + (weight == GG_LIGHT_LINE   ? 0
                                          : weight == GG_HEAVY_LINE ? ceil(own->line / 2)
                                                                    : own->rail);
}

/* How far an arm passes the centre: over those across it, and into its opposite so no seam shows.
 */
static double reach_across(const box_drawing *own, int side)
{
    return fmax(fmax(half_width(own, side + 1), half_width(own, side + 3)), own->line / 2);
}

static double to_edge(const box_drawing *own, int side)
{
    const double distances[] = {own->centre.y - own->low.y, own->high.x - own->centre.x,
                                own->high.y - own->centre.y, own->centre.x - own->low.x};
    return distances[side];
}

/* Part of an arm: between two distances from the centre, and two to its right. */
static void draw_strip(const box_drawing *own, int side, double from, double to, double left,
                       double right)
{
    gg_vector way = gg_direction((gg_heading)(2 * side));
    gg_vector aside = {-way.y, way.x};
    gg_vector a = gg_along(gg_along(own->centre, way, from), aside, left);
    gg_vector b = gg_along(gg_along(own->centre, way, to), aside, right);
    gg_box(own->pen, own->ink, (gg_vector){fmin(a.x, b.x), fmin(a.y, b.y)},
           (gg_vector){fmax(a.x, b.x), fmax(a.y, b.y)});
}

/* Each rail stops at the near rail of a double arm on its side, and otherwise goes round. */
static void draw_double_arm(const box_drawing *own, int side)
{
    double gap = own->line / 2;
    for (int hand = -1; hand <= 1; hand += 2) {
        int beside = side + 4 + hand;
        double from = weight_of(own, beside) == GG_DOUBLE_LINE ? gap : -reach_across(own, side);
        draw_strip(own, side, from, to_edge(own, side), hand * gap, hand * (gap + own->rail));
    }
}

static void draw_arm(const box_drawing *own, int side)
{
    double half = half_width(own, side);
    double from = -reach_across(own, side);
    if (weight_of(own, side + 1) == GG_DOUBLE_LINE && weight_of(own, side + 3) == GG_DOUBLE_LINE &&
        !weight_of(own, side + 2))
        from = own->line / 2;
    if (own->box.weight == 0) {
        draw_strip(own, side, from, to_edge(own, side), -half, half);
        return;
    }
    double period = (to_edge(own, side) + to_edge(own, (side + 2) % 4)) / own->box.weight;
    for (int dash = 0; dash < own->box.weight && side < 2; dash++)
        draw_strip(own, side, to_edge(own, side) - (dash + 0.8) * period,
                   to_edge(own, side) - (dash + 0.2) * period, -half, half);
}

static void draw_bend(const box_drawing *own)
{
    enum { PIECES = 8 };
    int upright = weight_of(own, 0) ? 0 : 2;
    int level = weight_of(own, 1) ? 1 : 3;
    gg_vector way = {level == 1 ? 1 : -1, upright == 2 ? 1 : -1};
    double radius = fmax(fmin(to_edge(own, upright), to_edge(own, level)) - own->line / 2, 0);
    gg_vector hub = gg_along(own->centre, way, radius);
    gg_vector last = {own->centre.x, hub.y};
    for (int i = 1; i <= PIECES; i++) {
        gg_vector turn = gg_unit_vector(0.25 * i / PIECES);
        gg_vector next = {hub.x - way.x * radius * turn.x, hub.y - way.y * radius * turn.y};
        gg_stroke(own->pen, own->ink, last, next, own->line);
        last = next;
    }
    draw_strip(own, upright, radius, to_edge(own, upright), -own->line / 2, own->line / 2);
    draw_strip(own, level, radius, to_edge(own, level), -own->line / 2, own->line / 2);
}

void gg_draw_box_sign(const gg_pen *pen, gg_ink ink, gg_sign box, gg_point cell, double line)
{
    box_drawing own = {pen,
                       ink,
                       box,
                       gg_whole_corner(pen, cell),
                       gg_whole_corner(pen, gg_step(cell, GG_SE)),
                       gg_cell_centre(pen, cell, line),
                       line,
                       fmax(fmin(line, round(pen->scale * 0.1)), 1)};
    for (int side = 0; side < 4 && !box.is_hollow; side++)
        if (weight_of(&own, side))
            (weight_of(&own, side) == GG_DOUBLE_LINE ? draw_double_arm : draw_arm)(&own, side);
    if (box.is_hollow)
        draw_bend(&own);
    if (box.bits & GG_BIT(GG_NW))
        gg_stroke(pen, ink, own.low, own.high, line);
    if (box.bits & GG_BIT(GG_NE))
        gg_stroke(pen, ink, (gg_vector){own.high.x, own.low.y}, (gg_vector){own.low.x, own.high.y},
                  line);
}
