/* Box-drawing characters, with the weights, dashes and round corners that they are typed with. */
#include "figure/signs.h"

#include "base/maths.h"

#include <math.h>

typedef struct box_drawing {
    const gg_pen *pen;
    gg_ink ink;
    gg_sign box;
    gg_vector low, high, centre;
    double line, rail; /* the widths of a light line, and of each stroke of a double line */
} box_drawing;

/* Sides count clockwise from the top of the canvas. */
static int weight_of(const box_drawing *ctx, int side)
{
    return ctx->box.edges[gg_shown_heading(&ctx->pen->transform, (gg_heading)(side % 4 * 2)) / 2];
}

/* From the middle of an arm to its outer edge. */
static double half_width(const box_drawing *ctx, int side)
{
    int weight = weight_of(ctx, side);
    if (weight == 0)
        return 0;
    if (weight == GG_LIGHT_LINE)
        return ctx->line / 2;
    return ctx->line / 2 + (weight == GG_HEAVY_LINE ? ceil(ctx->line / 2) : ctx->rail);
}

/* How far an arm extends past the centre. It covers the arms at right angles to it, and overlaps
 * the opposite arm so that no seam shows. */
static double reach_across(const box_drawing *ctx, int side)
{
    return fmax(fmax(half_width(ctx, side + 1), half_width(ctx, side + 3)), ctx->line / 2);
}

static double to_edge(const box_drawing *ctx, int side)
{
    const double distances[] = {ctx->centre.y - ctx->low.y, ctx->high.x - ctx->centre.x,
                                ctx->high.y - ctx->centre.y, ctx->centre.x - ctx->low.x};
    return distances[side];
}

/* Draws a rectangle of an arm. `from` and `to` are distances along the arm from the centre. `left`
 * and `right` are offsets from the arm's axis, positive to its right. */
static void draw_strip(const box_drawing *ctx, int side, double from, double to, double left,
                       double right)
{
    gg_vector dir = gg_direction((gg_heading)(2 * side));
    gg_vector normal = {-dir.y, dir.x};
    gg_vector a = gg_along(gg_along(ctx->centre, dir, from), normal, left);
    gg_vector b = gg_along(gg_along(ctx->centre, dir, to), normal, right);
    gg_fill_box(ctx->pen, ctx->ink, (gg_vector){fmin(a.x, b.x), fmin(a.y, b.y)},
                (gg_vector){fmax(a.x, b.x), fmax(a.y, b.y)});
}

/* Draws the two parallel strokes, or rails, of a double arm. If another double arm is on a rail's
 * side, the rail stops at that arm's nearer rail, as in the inner corner of '╔'. Otherwise the rail
 * runs past the centre, as in the outer corner. */
static void draw_double_arm(const box_drawing *ctx, int side)
{
    double gap = ctx->line / 2;
    for (int sign = -1; sign <= 1; sign += 2) {
        int beside = side + 4 + sign;
        double from = weight_of(ctx, beside) == GG_DOUBLE_LINE ? gap : -reach_across(ctx, side);
        draw_strip(ctx, side, from, to_edge(ctx, side), sign * gap, sign * (gap + ctx->rail));
    }
}

static void draw_arm(const box_drawing *ctx, int side)
{
    double half = half_width(ctx, side);
    double from = -reach_across(ctx, side);
    if (weight_of(ctx, side + 1) == GG_DOUBLE_LINE && weight_of(ctx, side + 3) == GG_DOUBLE_LINE &&
        !weight_of(ctx, side + 2))
        from = ctx->line / 2;
    if (ctx->box.weight == 0) {
        draw_strip(ctx, side, from, to_edge(ctx, side), -half, half);
        return;
    }
    double period = (to_edge(ctx, side) + to_edge(ctx, (side + 2) % 4)) / ctx->box.weight;
    for (int dash = 0; dash < ctx->box.weight && side < 2; dash++)
        draw_strip(ctx, side, to_edge(ctx, side) - (dash + 0.8) * period,
                   to_edge(ctx, side) - (dash + 0.2) * period, -half, half);
}

static void draw_bend(const box_drawing *ctx)
{
    enum { PIECES = 8 };
    int vertical = weight_of(ctx, 0) ? 0 : 2;
    int horizontal = weight_of(ctx, 1) ? 1 : 3;
    gg_vector dir = {horizontal == 1 ? 1 : -1, vertical == 2 ? 1 : -1};
    double radius = fmax(fmin(to_edge(ctx, vertical), to_edge(ctx, horizontal)) - ctx->line / 2, 0);
    gg_vector pivot = gg_along(ctx->centre, dir, radius);
    gg_vector last = {ctx->centre.x, pivot.y};
    for (int i = 1; i <= PIECES; i++) {
        gg_vector turn = gg_unit_vector(0.25 * i / PIECES);
        gg_vector next = {pivot.x - dir.x * radius * turn.x, pivot.y - dir.y * radius * turn.y};
        gg_stroke(ctx->pen, ctx->ink, last, next, ctx->line);
        last = next;
    }
    draw_strip(ctx, vertical, radius, to_edge(ctx, vertical), -ctx->line / 2, ctx->line / 2);
    draw_strip(ctx, horizontal, radius, to_edge(ctx, horizontal), -ctx->line / 2, ctx->line / 2);
}

void gg_draw_box_sign(const gg_pen *pen, gg_ink ink, gg_sign box, gg_point cell, double line)
{
    gg_box whole = gg_whole_cell(pen, cell);
    box_drawing ctx = {.pen = pen,
                       .ink = ink,
                       .box = box,
                       .low = whole.low,
                       .high = whole.high,
                       .centre = gg_cell_centre(pen, cell, line),
                       .line = line,
                       .rail = fmax(fmin(line, round(pen->scale * 0.1)), 1)};
    for (int side = 0; side < 4 && !box.is_hollow; side++)
        if (weight_of(&ctx, side))
            (weight_of(&ctx, side) == GG_DOUBLE_LINE ? draw_double_arm : draw_arm)(&ctx, side);
    if (box.is_hollow)
        draw_bend(&ctx);
    bool is_flipped = gg_is_flipped(&pen->transform);
    if (box.bits & GG_BIT(is_flipped ? GG_NE : GG_NW))
        gg_stroke(pen, ink, ctx.low, ctx.high, line);
    if (box.bits & GG_BIT(is_flipped ? GG_NW : GG_NE))
        gg_stroke(pen, ink, (gg_vector){ctx.high.x, ctx.low.y}, (gg_vector){ctx.low.x, ctx.high.y},
                  line);
}
