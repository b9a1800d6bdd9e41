#include "scene/pen.h"

#include "scene/hexagon.h"

#include <math.h>

gg_vector gg_direction(gg_heading heading)
{
    gg_point offset = gg_offset(heading);
    return (gg_vector){offset.x / gg_step_length(heading), offset.y / gg_step_length(heading)};
}

double gg_pen_width(const gg_pen *pen, double share)
{
    double width = floor(pen->scale * share + 0.5);
    return width > 1 ? width : 1;
}

double gg_bold_width(const gg_pen *pen, double share)
{
    return pen->prints ? 1 : fmax(gg_pen_width(pen, share), 2);
}

gg_pen gg_pen_for_sample(const gg_pen *pen, gg_span cells, gg_vector corner, double side)
{
    gg_pen sample = *pen;
    sample.scale = side;
    sample.pitch = (gg_vector){side / cells.count, side};
    sample.transform = (gg_transform){cells.from, corner, .step = sample.pitch};
    if (gg_is_flipped(&pen->transform)) {
        sample.transform.origin.y += side;
        sample.transform.step.y = -side;
    }
    return sample;
}

gg_pen gg_pen_within(const gg_pen *pen, gg_point cell, double share)
{
    double side = pen->scale * share;
    gg_vector corner =
        gg_along(gg_cell_middle(&pen->transform, cell), (gg_vector){1, 1}, -side / 2);
    return gg_pen_for_sample(pen, (gg_span){cell, 1}, corner, side);
}

gg_vector gg_cell_way(const gg_pen *pen, gg_heading heading)
{
    gg_point way = gg_offset(gg_shown_heading(&pen->transform, heading));
    return (gg_vector){way.x * pen->pitch.x, way.y * pen->pitch.y};
}

gg_vector gg_cell_direction(const gg_pen *pen, gg_heading heading)
{
    return gg_direction(gg_shown_heading(&pen->transform, heading));
}

gg_vector gg_cell_corner(const gg_pen *pen, gg_point cell)
{
    if (pen->transform.tiling != GG_SQUARES)
        return gg_along(gg_cell_middle(&pen->transform, cell), pen->pitch, -0.5);
    return gg_to_canvas(&pen->transform,
                        (gg_vector){cell.x, cell.y + gg_is_flipped(&pen->transform)});
}

double gg_cell_width(const gg_pen *pen, int x)
{
    if (!pen->transform.edges)
        return pen->pitch.x;
    gg_box box = gg_whole_cell(pen, (gg_point){x, 0});
    return box.high.x - box.low.x;
}

gg_box gg_block_corners(const gg_pen *pen, gg_rect cells)
{
    if (pen->transform.tiling != GG_SQUARES) {
        gg_vector one = gg_cell_corner(pen, (gg_point){cells.x, cells.y});
        gg_vector other =
            gg_cell_corner(pen, (gg_point){cells.x + cells.width - 1, cells.y + cells.height - 1});
        return (gg_box){
            {fmin(one.x, other.x), fmin(one.y, other.y)},
            gg_along((gg_vector){fmax(one.x, other.x), fmax(one.y, other.y)}, pen->pitch, 1)};
    }
    gg_vector first = gg_to_canvas(&pen->transform, (gg_vector){cells.x, cells.y});
    gg_vector last =
        gg_to_canvas(&pen->transform, (gg_vector){cells.x + cells.width, cells.y + cells.height});
    if (gg_is_flipped(&pen->transform))
        return (gg_box){{first.x, last.y}, {last.x, first.y}};
    return (gg_box){first, last};
}

gg_box gg_whole_block(const gg_pen *pen, gg_rect cells)
{
    gg_box box = gg_block_corners(pen, cells);
    if (pen->scale < 1)
        return box;
    return (gg_box){{round(box.low.x), round(box.low.y)}, {round(box.high.x), round(box.high.y)}};
}

gg_box gg_whole_cell(const gg_pen *pen, gg_point cell)
{
    return gg_whole_block(pen, (gg_rect){cell.x, cell.y, 1, 1});
}

/* The offset of a line's middle within a cell. With a whole pitch, the line's edges are snapped to
 * pixels. With a fractional pitch the cells do not line up with pixels, so even spacing matters
 * more, and the line goes through the exact middle. */
static double middle_of(double pitch, double width)
{
    return pitch == floor(pitch) ? floor((pitch - width) / 2) + width / 2 : pitch / 2;
}

gg_vector gg_cell_centre(const gg_pen *pen, gg_point cell, double width)
{
    if (pen->transform.tiling != GG_SQUARES)
        return gg_cell_middle(&pen->transform, cell);
    gg_vector corner = gg_cell_corner(pen, cell);
    return (gg_vector){corner.x + middle_of(gg_cell_width(pen, cell.x), width),
                       corner.y + middle_of(pen->pitch.y, width)};
}

gg_mark gg_make_mark(gg_mark_kind kind, gg_ink ink, gg_vector from, gg_vector to, double size)
{
    return (gg_mark){.kind = (uint8_t)kind,
                     .ink = ink,
                     .end_ink = ink,
                     .x0 = (float)from.x,
                     .y0 = (float)from.y,
                     .x1 = (float)to.x,
                     .y1 = (float)to.y,
                     .size = (float)size};
}

void gg_put_mark(const gg_pen *pen, gg_mark mark)
{
    mark.style = pen->style;
    pen->take(pen->context, &mark);
}

void gg_stroke(const gg_pen *pen, gg_ink ink, gg_vector from, gg_vector to, double width)
{
    gg_put_mark(pen, gg_make_mark(GG_MARK_STROKE, ink, from, to, width));
}

void gg_dashes_along(const gg_pen *pen, gg_ink ink, gg_vector from, gg_vector to, double width,
                     gg_dashes dashes)
{
    gg_vector delta = gg_minus(to, from);
    double length = gg_length_of(delta);
    double gap = width * 2.1;
    double period = dashes == GG_DASHED ? gap + width * 1.5 : gap;
    int count = dashes == GG_SOLID ? 1 : (int)((length + gap) / period + 0.5);
    if (count <= 1) {
        gg_stroke(pen, ink, from, to, width);
        return;
    }
    /* The pattern is stretched a little, so that the line begins and ends with a dash. */
    double pattern_length = count * period - gap;
    for (int i = 0; i < count; i++)
        gg_stroke(pen, ink, gg_along(from, delta, i * period / pattern_length),
                  gg_along(from, delta, ((i + 1) * period - gap) / pattern_length), width);
}

void gg_disc(const gg_pen *pen, gg_ink ink, gg_vector centre, double diameter)
{
    gg_stroke(pen, ink, centre, centre, diameter);
}

void gg_ring(const gg_pen *pen, gg_ink ink, gg_vector centre, double diameter, double width)
{
    gg_vector rim = {centre.x + diameter / 2, centre.y};
    gg_put_mark(pen, gg_make_mark(GG_MARK_RING, ink, centre, rim, width));
}

void gg_x_mark(const gg_pen *pen, gg_ink ink, gg_vector centre, double span, double width)
{
    for (int side = -1; side <= 1; side += 2)
        gg_stroke(pen, ink, gg_along(centre, (gg_vector){1, side}, -span / 2),
                  gg_along(centre, (gg_vector){1, side}, span / 2), width);
}

void gg_fill_box(const gg_pen *pen, gg_ink ink, gg_vector top_left, gg_vector bottom_right)
{
    gg_put_mark(pen, gg_make_mark(GG_MARK_BOX, ink, top_left, bottom_right, 0));
}

void gg_stroke_box(const gg_pen *pen, gg_ink ink, gg_box box, double width)
{
    const gg_vector corners[] = {
        box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}};
    for (int side = 0; side < 4; side++)
        gg_stroke(pen, ink, corners[side], corners[(side + 1) % 4], width);
}

void gg_border(const gg_pen *pen, gg_ink ink, gg_box box, double width)
{
    gg_fill_box(pen, ink, box.low, (gg_vector){box.high.x, box.low.y + width});
    gg_fill_box(pen, ink, (gg_vector){box.low.x, box.high.y - width}, box.high);
    gg_fill_box(pen, ink, box.low, (gg_vector){box.low.x + width, box.high.y});
    gg_fill_box(pen, ink, (gg_vector){box.high.x - width, box.low.y}, box.high);
}

void gg_arrowhead(const gg_pen *pen, gg_ink ink, gg_vector tip, gg_heading heading, double length)
{
    gg_vector base = gg_along(tip, gg_cell_direction(pen, heading), -length);
    gg_put_mark(pen, gg_make_mark(GG_MARK_ARROW, ink, base, tip, length * 0.8));
}

void gg_draw_path(const gg_pen *pen, gg_ink ink, const gg_path *path, double width)
{
    if (path->contours == 0)
        return;
    gg_vector low = path->points[0];
    gg_vector high = low;
    for (size_t i = 0; i < path->ends[path->contours - 1]; i++) {
        low = (gg_vector){fmin(low.x, path->points[i].x), fmin(low.y, path->points[i].y)};
        high = (gg_vector){fmax(high.x, path->points[i].x), fmax(high.y, path->points[i].y)};
    }
    gg_mark mark = gg_make_mark(GG_MARK_PATH, ink, low, high, width);
    mark.path = path;
    gg_put_mark(pen, mark);
}

void gg_polygon(const gg_pen *pen, gg_ink ink, gg_vector *points, size_t count, double width)
{
    gg_draw_path(pen, ink, &(gg_path){points, &count, .contours = 1, .is_borrowed = true}, width);
}

void gg_fill_cell(const gg_pen *pen, gg_ink ink, gg_point cell, double inset)
{
    if (pen->transform.tiling == GG_SQUARES) {
        gg_box box = gg_whole_cell(pen, cell);
        gg_fill_box(pen, ink, box.low, box.high);
        return;
    }
    gg_vector corners[GG_HEXAGON_SIDES];
    for (int i = 0; i < GG_HEXAGON_SIDES; i++)
        corners[i] = gg_hexagon_corner(pen, cell, i, inset);
    gg_polygon(pen, ink, corners, GG_HEXAGON_SIDES, 0);
}

/* Clamps a coordinate so that arithmetic on it fits an int. A mark may lie far outside a --crop. */
static int clamp_coordinate(float pixel)
{
    return (int)gg_clamp(pixel, -(1 << 29), 1 << 29);
}

gg_rect gg_mark_bounds(const gg_mark *mark)
{
    float reach = mark->size / 2 + 0.5F;
    if (mark->kind == GG_MARK_BOX)
        reach = 0;
    else if (mark->kind == GG_MARK_RING)
        reach += mark->x1 - mark->x0;
    else if (mark->kind == GG_MARK_TEXT)
        reach = mark->size * (2.2F + (float)mark->style.spread / GG_SPREAD_STEPS) + 2;
    else if (mark->kind == GG_MARK_BEAM)
        reach = mark->size * GG_BEAM_REACH;
    int left = clamp_coordinate(floorf((mark->x0 < mark->x1 ? mark->x0 : mark->x1) - reach));
    int top = clamp_coordinate(floorf((mark->y0 < mark->y1 ? mark->y0 : mark->y1) - reach));
    int right = clamp_coordinate(ceilf((mark->x0 > mark->x1 ? mark->x0 : mark->x1) + reach));
    int bottom = clamp_coordinate(ceilf((mark->y0 > mark->y1 ? mark->y0 : mark->y1) + reach));
    return (gg_rect){left, top, right - left, bottom - top};
}
