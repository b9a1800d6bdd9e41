/* How the lines of a map are joined. Lines run through the centres of cells, because that is where
 * rays turn. */
#include "command/joins.h"
#include "view/terrain.h"

#include <math.h>
#include <stdlib.h>

/* The length of each arm, where 1 reaches the next cell's centre. */
typedef struct lengths {
    double of[GG_HEADINGS];
} lengths;

static const double to_edge = 0.5;
static const double mirror_reach = 0.36;

static unsigned opposite(gg_heading heading)
{
    return GG_BIT(gg_turn(heading, 4));
}

/* Whether a neighbour's line leads into this cell, or this cell's line ends on the neighbour. */
static bool meets(const gg_result *result, gg_point cell, gg_tile tile, gg_heading heading)
{
    gg_tile next = gg_tile_at(result, gg_step(cell, heading));
    bool is_straight = !gg_is_diagonal(heading);
    bool may_join = (tile.arms & GG_BIT(heading)) || (tile.kind == GG_TILE_CORNER && is_straight);
    bool takes_any = next.kind == GG_TILE_CORNER || (next.kind == GG_TILE_SOLID && is_straight);
    bool is_pointed_at = is_straight && (tile.arms & GG_BIT(heading)) &&
                         next.kind == GG_TILE_LINE && (next.arms & GG_ARMS_STRAIGHT);
    return (next.arms & opposite(heading)) || (takes_any && may_join) || is_pointed_at;
}

static bool borders_floor(const gg_result *result, gg_point cell)
{
    return gg_tile_at(result, gg_step(cell, GG_W)).kind == GG_TILE_FLOOR ||
           gg_tile_at(result, gg_step(cell, GG_E)).kind == GG_TILE_FLOOR;
}

/* A '+' joins every line that meets it, and a '-' or '|' joins those that end on it. A mirror that
 * only points at a wall is not part of that wall. */
static bool joins(const gg_result *result, gg_point cell, gg_tile tile, gg_heading heading)
{
    /* NetHack draws a slanting wall as a staircase of '-'. Two of them, one above the other, are
     * joined if there is floor beside either, so that the wall has no gap. */
    gg_point next = gg_step(cell, heading);
    if (tile.arms == GG_ARMS_HORIZONTAL && (heading == GG_N || heading == GG_S) &&
        !result->terrain.lines_are_mirrors && !result->terrain.is_open &&
        gg_tile_at(result, next).arms == GG_ARMS_HORIZONTAL &&
        (borders_floor(result, cell) || borders_floor(result, next)))
        return true;
    bool is_straight = tile.arms == GG_ARMS_VERTICAL || tile.arms == GG_ARMS_HORIZONTAL;
    unsigned open = is_straight ? GG_ARMS_STRAIGHT : tile.arms;
    return (tile.kind != GG_TILE_LINE || (open & GG_BIT(heading))) &&
           meets(result, cell, tile, heading);
}

static void stroke_arms(lengths arms, gg_point cell, gg_ink ink, double width, const gg_pen *pen)
{
    gg_vector centre = gg_cell_centre(pen, cell, width);
    for (gg_heading heading = GG_N; heading < GG_S; heading++) {
        double ahead = arms.of[heading];
        double behind = arms.of[gg_turn(heading, 4)];
        gg_vector dir = gg_cell_way(pen, heading);
        if (ahead + behind > 0)
            gg_stroke(pen, ink, gg_along(centre, dir, -behind), gg_along(centre, dir, ahead),
                      width);
    }
}

/* The length of an arm that joins nothing. It is shortened by the radius of its round cap, so that
 * the cap stays inside the cell. */
static double free_reach(double width, const gg_pen *pen)
{
    return fmax(to_edge - width / 2 / pen->scale, 0.01);
}

void gg_draw_arms(unsigned arms, gg_point cell, gg_ink ink, double width, const gg_pen *pen)
{
    lengths all = {{0}};
    for (int heading = 0; heading < GG_HEADINGS; heading++)
        all.of[heading] = arms & GG_BIT(heading) ? to_edge : 0;
    stroke_arms(all, cell, ink, width, pen);
}

/* A slash between a '-' and a '|', as in "/--", cuts the corner between them. */
static bool draw_chamfer(gg_tile tile, unsigned joined, gg_point cell, gg_ink ink, double width,
                         const gg_pen *pen)
{
    for (int side = GG_N; side <= GG_W; side += 2) {
        gg_heading next = gg_turn(side, 2);
        bool runs_across = tile.arms == (GG_BIT(gg_turn(side, -1)) | GG_BIT(gg_turn(side, 3)));
        if (runs_across && joined == (GG_BIT(side) | GG_BIT(next))) {
            gg_vector centre = gg_cell_centre(pen, cell, width);
            gg_stroke(pen, ink, gg_along(centre, gg_cell_way(pen, side), to_edge),
                      gg_along(centre, gg_cell_way(pen, next), to_edge), width);
            return true;
        }
    }
    return false;
}

static bool is_ledge(const gg_result *result, gg_point cell, gg_heading heading)
{
    return gg_tile_at(result, gg_step(cell, heading)).kind == GG_TILE_LEDGE;
}

/* Whether a '|' stands above or below a cell, a few rows away at most and within the same maze. */
static bool is_in_column_of_bars(const gg_result *result, gg_point cell)
{
    enum { MOST_ROWS = 12 };
    for (int heading = GG_N; heading <= GG_S; heading += 4) {
        gg_point at = gg_step(cell, heading);
        for (int rows = 0; rows < MOST_ROWS; rows++, at = gg_step(at, heading)) {
            bool is_in_maze = false;
            for (int x = at.x - 2; x <= at.x + 2; x++)
                is_in_maze |= gg_is_line(gg_tile_at(result, (gg_point){x, at.y}));
            if (gg_tile_at(result, at).arms == GG_ARMS_VERTICAL)
                return true;
            if (!is_in_maze)
                break;
        }
    }
    return false;
}

/* Draws a ledge ('_') along the bottom of its cell. An end that faces a column of '|' extends to
 * the middle of that column. If the ledge is itself above a '|' and continues on one side only, its
 * free end stops at that '|'. */
static void draw_ledge(const gg_result *result, gg_point cell, gg_ink ink, double width,
                       const gg_pen *pen)
{
    gg_vector middle = gg_along(gg_cell_centre(pen, cell, width), gg_cell_way(pen, GG_S), to_edge);
    gg_vector ends[2];
    for (int end = 0; end < 2; end++) {
        gg_heading heading = end ? GG_E : GG_W;
        gg_point next = gg_step(cell, heading);
        gg_tile tile = gg_tile_at(result, next);
        double reach = to_edge;
        if (tile.arms == GG_ARMS_VERTICAL ||
            (tile.kind == GG_TILE_BLANK && is_in_column_of_bars(result, next)))
            reach = 1;
        else if (tile.kind == GG_TILE_BLANK &&
                 gg_tile_at(result, gg_step(cell, GG_S)).arms == GG_ARMS_VERTICAL &&
                 is_ledge(result, cell, gg_turn(heading, 4)))
            reach = 0;
        ends[end] = gg_along(middle, gg_cell_way(pen, heading), reach);
    }
    gg_stroke(pen, ink, ends[0], ends[1], width);
}

/* Draws an arrowhead, extended to touch the line that it points at. */
static void draw_tip(const gg_result *result, gg_point cell, gg_ink ink, double width,
                     const gg_pen *pen)
{
    gg_heading heading = gg_turn((gg_heading)__builtin_ctz(gg_tile_at(result, cell).arms), 4);
    gg_tile target = gg_tile_at(result, gg_step(cell, heading));
    gg_vector centre = gg_cell_centre(pen, cell, width);
    bool touches = target.kind == GG_TILE_LINE && !(target.arms & opposite(heading));
    gg_vector tip = gg_along(centre, gg_cell_way(pen, heading), touches ? 1 : to_edge);
    double length = fmax(pen->scale * 0.75, width * 3.5);
    gg_stroke(pen, ink, gg_along(centre, gg_cell_way(pen, heading), -to_edge),
              gg_along(tip, gg_cell_direction(pen, heading), -length), width);
    gg_arrowhead(pen, ink, tip, heading, length);
}

static bool borders_any_floor(const gg_result *result, gg_point cell)
{
    for (int heading = GG_N; heading <= GG_W; heading += 2)
        if (gg_is_on_floor(result, gg_step(cell, heading)))
            return true;
    return false;
}

/* Whether lines meet a cell from two opposite sides and from no other, as in "-+-". Such a '+' is a
 * door if it is beside floor. */
static bool is_in_straight_run(const gg_result *result, gg_point cell)
{
    unsigned lines = 0;
    for (int heading = GG_N; heading <= GG_W; heading += 2) {
        gg_tile next = gg_tile_at(result, gg_step(cell, heading));
        lines |=
            (next.arms & opposite(heading)) || next.kind == GG_TILE_CORNER ? GG_BIT(heading) : 0;
    }
    return lines == GG_ARMS_VERTICAL || lines == GG_ARMS_HORIZONTAL;
}

static bool meets_ledge(const gg_result *result, gg_point cell, gg_heading heading)
{
    gg_point level = heading == GG_N ? gg_step(cell, GG_N) : cell;
    return (heading == GG_N || heading == GG_S) &&
           (is_ledge(result, level, GG_W) || is_ledge(result, level, GG_E) ||
            is_ledge(result, level, GG_STILL));
}

static bool is_corner_at(const gg_result *result, gg_point cell, int across, int down)
{
    return gg_tile_at(result, (gg_point){cell.x + across, cell.y + down}).kind == GG_TILE_CORNER;
}

/* A maze has a '+' wherever walls could meet, in every second row and a few columns apart. */
static bool is_in_lattice(const gg_result *result, gg_point cell)
{
    enum { WIDEST_PITCH = 5 };
    for (int across = -WIDEST_PITCH; across <= WIDEST_PITCH; across++)
        for (int down = -2; down <= 2 && abs(across) > 1; down += 4)
            if (is_corner_at(result, cell, across, 0) && is_corner_at(result, cell, 0, down) &&
                is_corner_at(result, cell, across, down))
                return true;
    return false;
}

/* A '+' that joins nothing, or is a door in a wall, keeps all four of its arms. */
static gg_arms arms_of(const gg_result *result, gg_point cell)
{
    gg_arms arms = gg_join_arms(result, cell, joins, GG_ARMS_STRAIGHT);
    if (gg_tile_at(result, cell).kind == GG_TILE_CORNER && !result->terrain.lines_are_mirrors &&
        (!arms.joined || (is_in_straight_run(result, cell) && borders_any_floor(result, cell) &&
                          !is_in_lattice(result, cell))))
        arms.free = GG_ARMS_STRAIGHT & ~arms.joined;
    return arms;
}

unsigned gg_joined_arms(const gg_result *result, gg_point cell)
{
    gg_arms arms = arms_of(result, cell);
    return arms.joined | arms.free;
}

static void draw_line(const gg_result *result, gg_point cell, gg_ink ink, double width,
                      const gg_pen *pen)
{
    gg_tile tile = gg_tile_at(result, cell);
    bool is_mirror = result->terrain.lines_are_mirrors;
    if (!is_mirror && (tile.arms & ~GG_ARMS_STRAIGHT) &&
        draw_chamfer(tile, gg_join_arms(result, cell, meets, 0).joined, cell, ink, width, pen))
        return;
    gg_arms reaching = arms_of(result, cell);
    lengths arms = {{0}};
    for (gg_heading heading = GG_N; heading <= GG_NW; heading++) {
        /* Unless they are mirrors, slashes reach the corners of their cells, where they may meet
         * other slashes. */
        bool ends_on_line = gg_is_diagonal(heading)
                                ? !result->terrain.lines_are_mirrors
                                : gg_tile_at(result, gg_step(cell, heading)).arms != 0 ||
                                      meets_ledge(result, cell, heading);
        if (reaching.joined & GG_BIT(heading) || (reaching.free & GG_BIT(heading) && ends_on_line))
            arms.of[heading] = to_edge;
        else if (reaching.free & GG_BIT(heading))
            arms.of[heading] = result->terrain.lines_are_mirrors && gg_is_diagonal(heading)
                                   ? mirror_reach
                                   : free_reach(width, pen);
    }
    stroke_arms(arms, cell, ink, width, pen);
}

void gg_draw_joined(const gg_result *result, gg_point cell, gg_ink ink, double width,
                    const gg_pen *pen)
{
    gg_tile_kind kind = gg_tile_at(result, cell).kind;
    (kind == GG_TILE_LEDGE ? draw_ledge
     : kind == GG_TILE_TIP ? draw_tip
                           : draw_line)(result, cell, ink, width, pen);
}
