#include "solve/outside.h"

/* While the room is sorted out, its spaces are one of these, or floor once that is certain. */
enum {
    DRY = GG_CELL_OUTSIDE,
    FLOODED = GG_CELL_CANDLE + 1,
    ENCLOSED, /* flooded, but between drawn characters in an open room */
};

/* Spreads through cells of one kind by orthogonal steps, nearest first, and repaints them. */
typedef struct flood {
    gg_room *room;
    gg_pool pool;
    uint8_t through, paint;
    gg_point *queue;
    size_t next, count, capacity;
} flood;

static int kind_at(const gg_room *room, gg_point at)
{
    return gg_rect_contains(room->bounds, at) ? room->cells[gg_rect_index(room->bounds, at)]
                                              : FLOODED;
}

static gg_status pour(flood *water, gg_point at)
{
    if (kind_at(water->room, at) != water->through)
        return GG_OK;
    gg_point *queue =
        gg_pool_grow(&water->pool, water->queue, &water->capacity, water->count + 1, sizeof *queue);
    if (!queue)
        return GG_NO_MEMORY;
    water->queue = queue;
    queue[water->count++] = at;
    water->room->cells[gg_rect_index(water->room->bounds, at)] = water->paint;
    return GG_OK;
}

static gg_status spread(flood *water)
{
    while (water->next < water->count) {
        gg_point at = water->queue[water->next++];
        for (int heading = GG_N; heading <= GG_W; heading += 2)
            GG_TRY(pour(water, gg_step(at, heading)));
    }
    return GG_OK;
}

static gg_status flood_from_beyond(flood *water)
{
    gg_rect bounds = water->room->bounds;
    for (int x = 0; x < bounds.width; x++) {
        GG_TRY(pour(water, (gg_point){x, 0}));
        GG_TRY(pour(water, (gg_point){x, bounds.height - 1}));
    }
    for (int y = 0; y < bounds.height; y++) {
        GG_TRY(pour(water, (gg_point){0, y}));
        GG_TRY(pour(water, (gg_point){bounds.width - 1, y}));
    }
    return spread(water);
}

/* A candle with a flooded cell beside it and no dry floor. */
static bool stands_in_flood(const gg_room *room, gg_point candle)
{
    bool is_wet = false;
    for (gg_heading heading = GG_N; heading <= GG_NW; heading++) {
        gg_point beside = gg_step(candle, heading);
        int kind = kind_at(room, beside);
        if (kind == DRY || kind == GG_CELL_FLOOR)
            return false;
        is_wet |= kind == FLOODED && gg_rect_contains(room->bounds, beside);
    }
    return is_wet;
}

static bool is_drawn(uint8_t kind)
{
    return kind != DRY && kind != FLOODED && kind != ENCLOSED;
}

/* Along one row or column, the spaces between its first and last drawn characters. */
static void enclose(uint8_t *cells, size_t stride, size_t count)
{
    while (count > 0 && !is_drawn(cells[(count - 1) * stride]))
        count--;
    size_t i = 0;
    while (i < count && !is_drawn(cells[i * stride]))
        i++;
    for (; i < count; i++)
        if (cells[i * stride] == FLOODED)
            cells[i * stride] = ENCLOSED;
}

static bool touches_outside(const gg_room *room, gg_point at)
{
    for (int heading = GG_N; heading <= GG_W; heading += 2)
        if (kind_at(room, gg_step(at, heading)) == FLOODED)
            return true;
    return false;
}

static gg_status open_up(flood *water, gg_point candle, gg_opening *opening)
{
    gg_room *room = water->room;
    size_t width = (size_t)room->bounds.width;
    size_t height = (size_t)room->bounds.height;
    for (size_t y = 0; y < height; y++)
        enclose(room->cells + y * width, 1, width);
    for (size_t x = 0; x < width; x++)
        enclose(room->cells + x, width, height);

    *opening = (gg_opening){true, candle};
    water->through = ENCLOSED;
    water->paint = GG_CELL_FLOOR;
    water->next = water->count = 0;
    for (gg_heading heading = GG_N; heading <= GG_NW; heading++)
        GG_TRY(pour(water, gg_step(candle, heading)));
    GG_TRY(spread(water));
    for (size_t i = water->count; i-- > 0;)
        if (touches_outside(room, water->queue[i]))
            opening->gap = water->queue[i];
    return GG_OK;
}

static gg_status sort_spaces(flood *water, gg_opening *opening)
{
    const gg_room *room = water->room;
    GG_TRY(flood_from_beyond(water));
    if (water->count == 0)
        return GG_OK;
    GG_EACH_POINT (at, room->bounds)
        if (kind_at(room, at) == GG_CELL_CANDLE && stands_in_flood(room, at))
            return open_up(water, at, opening);
    return GG_OK;
}

gg_status gg_room_find_floor(gg_room *room, gg_opening *opening)
{
    *opening = (gg_opening){0};
    flood water = {.room = room, .through = DRY, .paint = FLOODED};
    gg_status status = sort_spaces(&water, opening);
    gg_pool_free(&water.pool);

    uint8_t *end = room->cells + gg_rect_area(room->bounds);
    for (uint8_t *cell = room->cells; cell < end; cell++)
        if (!is_drawn(*cell))
            *cell = *cell == FLOODED ? GG_CELL_OUTSIDE : GG_CELL_FLOOR;
    return status;
}
