#include "solve/room/outside.h"

#include "base/flood.h"

/* Temporary kinds for a room's spaces, while they are being classified. Every space starts as
 * UNREACHED. A flood fill from the border makes those it reaches FLOODED. In the end, FLOODED
 * spaces are outside and all other spaces are floor. */
enum {
    UNREACHED = GG_CELL_OUTSIDE,
    FLOODED = GG_CELL_CANDLE + 1,
    ENCLOSED, /* flooded, but between drawn characters in an open room, so floor */
};

/* The first and the last drawn cell of a row or a column, counted from 1. */
typedef struct extent {
    int first, last;
} extent;

/* A flood fill that changes cells of kind `from_kind` to `to_kind`. */
typedef struct space_fill {
    gg_room *room;
    uint8_t from_kind, to_kind;
    gg_flood flood;
    extent *rows, *columns; /* NULL until they are measured */
} space_fill;

static int kind_at(const gg_room *room, gg_point at)
{
    return gg_rect_contains(room->bounds, at) ? room->cells[gg_rect_index(room->bounds, at)]
                                              : FLOODED;
}

static bool claim_space(void *context, gg_point at)
{
    const space_fill *fill = context;
    if (kind_at(fill->room, at) != fill->from_kind)
        return false;
    fill->room->cells[gg_rect_index(fill->room->bounds, at)] = fill->to_kind;
    return true;
}

static gg_status flood_from_border(space_fill *fill)
{
    gg_rect bounds = fill->room->bounds;
    for (int x = 0; x < bounds.width; x++) {
        GG_TRY(gg_flood_add(&fill->flood, (gg_point){x, 0}));
        GG_TRY(gg_flood_add(&fill->flood, (gg_point){x, bounds.height - 1}));
    }
    for (int y = 0; y < bounds.height; y++) {
        GG_TRY(gg_flood_add(&fill->flood, (gg_point){0, y}));
        GG_TRY(gg_flood_add(&fill->flood, (gg_point){bounds.width - 1, y}));
    }
    return gg_flood_spread(&fill->flood);
}

/* Whether the flood got into the room and reached this candle. That is so if the candle has a
 * flooded neighbour, and no neighbour that is floor or an unreached space. */
static bool is_reached_by_flood(const gg_room *room, gg_point candle)
{
    bool has_flooded_neighbour = false;
    for (gg_heading heading = GG_N; heading <= GG_NW; heading++) {
        gg_point beside = gg_step(candle, heading);
        int kind = kind_at(room, beside);
        if (kind == UNREACHED || kind == GG_CELL_FLOOR)
            return false;
        has_flooded_neighbour |= kind == FLOODED && gg_rect_contains(room->bounds, beside);
    }
    return has_flooded_neighbour;
}

static bool is_drawn(uint8_t kind)
{
    return kind != UNREACHED && kind != FLOODED && kind != ENCLOSED;
}

static void extend(extent *line, int index)
{
    *line = (extent){line->first ? line->first : index + 1, index + 1};
}

static gg_status measure_extents(space_fill *fill)
{
    gg_rect bounds = fill->room->bounds;
    GG_TRY(GG_ALLOCATE(fill->flood.pool, fill->rows, bounds.height));
    GG_TRY(GG_ALLOCATE(fill->flood.pool, fill->columns, bounds.width));
    GG_EACH_POINT (at, bounds) {
        if (is_drawn((uint8_t)kind_at(fill->room, at))) {
            extend(&fill->rows[at.y], at.x);
            extend(&fill->columns[at.x], at.y);
        }
    }
    return GG_OK;
}

static bool is_between(extent line, int index)
{
    return line.first < index + 1 && index + 1 < line.last;
}

/* Along how many of the two axes a cell lies between drawn characters. */
static int enclosing_axes(const space_fill *fill, gg_point at)
{
    return is_between(fill->rows[at.y], at.x) + is_between(fill->columns[at.x], at.y);
}

static bool touches_outside(const gg_room *room, gg_point at)
{
    for (int heading = GG_N; heading <= GG_W; heading += 2)
        if (kind_at(room, gg_step(at, heading)) == FLOODED)
            return true;
    return false;
}

/* Handles a room with a gap in its wall. The spaces between drawn characters are taken as the
 * floor. A second fill, from the candle, then finds the nearest floor cell that touches the
 * outside. */
static gg_status handle_open_room(space_fill *fill, gg_point candle, gg_opening *opening)
{
    gg_room *room = fill->room;
    GG_TRY(measure_extents(fill));
    GG_EACH_POINT (at, room->bounds)
        if (kind_at(room, at) == FLOODED && enclosing_axes(fill, at) > 0)
            room->cells[gg_rect_index(room->bounds, at)] = ENCLOSED;

    *opening = (gg_opening){true, candle, {GG_UNSET, GG_UNSET}};
    fill->from_kind = ENCLOSED;
    fill->to_kind = GG_CELL_FLOOR;
    fill->flood.count = 0;
    for (gg_heading heading = GG_N; heading <= GG_NW; heading++)
        GG_TRY(gg_flood_add(&fill->flood, gg_step(candle, heading)));
    GG_TRY(gg_flood_spread(&fill->flood));
    for (size_t i = fill->flood.count; i-- > 0;)
        if (touches_outside(room, fill->flood.cells[i]))
            opening->gap = fill->flood.cells[i];
    return GG_OK;
}

/* Looks for pockets: flooded spaces that have a wall on all four sides. Sets *pocket to the first,
 * and returns whether there are more of them than sealed floor cells. With no sealed floor at all,
 * walls on two opposite sides are enough. */
static bool find_pockets(const space_fill *fill, gg_point *pocket)
{
    const gg_room *room = fill->room;
    int64_t floor = 0;
    GG_EACH_POINT (at, room->bounds)
        floor += kind_at(room, at) == UNREACHED || kind_at(room, at) == GG_CELL_FLOOR;
    int axes_needed = floor > 0 ? 2 : 1;
    int64_t pockets = 0;
    GG_EACH_POINT (at, room->bounds)
        if (kind_at(room, at) == FLOODED && enclosing_axes(fill, at) >= axes_needed &&
            pockets++ == 0)
            *pocket = at;
    return pockets > floor;
}

static gg_status classify_spaces(space_fill *fill, bool seeks_pockets, gg_opening *opening)
{
    const gg_room *room = fill->room;
    GG_TRY(flood_from_border(fill));
    if (fill->flood.count == 0)
        return GG_OK;
    bool has_candle = false;
    GG_EACH_POINT (at, room->bounds) {
        has_candle |= kind_at(room, at) == GG_CELL_CANDLE;
        if (kind_at(room, at) == GG_CELL_CANDLE && is_reached_by_flood(room, at))
            return handle_open_room(fill, at, opening);
    }
    GG_TRY(seeks_pockets ? measure_extents(fill) : GG_OK);
    bool is_leak = seeks_pockets && find_pockets(fill, &opening->pocket);
    return is_leak && !has_candle ? handle_open_room(fill, opening->pocket, opening) : GG_OK;
}

gg_status gg_room_find_floor(gg_room *room, bool seeks_pockets, gg_opening *opening)
{
    *opening = (gg_opening){.pocket = {GG_UNSET, GG_UNSET}};
    gg_pool pool = {0};
    space_fill fill = {room, UNREACHED, FLOODED, .flood = {claim_space, &fill, .pool = &pool}};
    gg_status status = classify_spaces(&fill, seeks_pockets, opening);
    gg_pool_free(&pool);

    uint8_t *end = room->cells + gg_rect_area(room->bounds);
    for (uint8_t *cell = room->cells; cell < end; cell++)
        if (!is_drawn(*cell))
            *cell = *cell == FLOODED ? GG_CELL_OUTSIDE : GG_CELL_FLOOR;
    return status;
}
