/* Adds shapes and candles to a poster. */
#include "command/room/poster/poster.h"

void gg_poster_shape(gg_poster *art, gg_element shape)
{
    gg_elements *all = &art->made->elements;
    shape.centre = gg_point_in_hundredths(shape.centre);
    shape.radii = gg_point_in_hundredths(shape.radii);
    gg_keep_failure(&art->status, GG_PUSH(art->pool, all, shape));
}

gg_candle gg_poster_candle(const gg_poster *art, gg_vector at, int colour, double power)
{
    gg_candle candle = gg_candle_at(gg_point_in_hundredths(
        (gg_vector){gg_clamp(at.x, 1, art->floor.width), gg_clamp(at.y, 1, art->floor.height)}));
    candle.colour = art->scheme[colour % GG_SCHEME_COLOURS];
    candle.is_by_seed = true;
    candle.turn = colour;
    candle.power = fmax(gg_hundredths(power), 0.01);
    return candle;
}

void gg_poster_light(gg_poster *art, gg_candle candle)
{
    gg_candles *all = &art->made->candles;
    for (size_t i = 0; i < all->count; i++)
        if (gg_same_point(all->items[i].cell, candle.cell))
            return;
    gg_keep_failure(&art->status, GG_PUSH(art->pool, all, candle));
}

gg_box gg_box_of_points(const gg_element *outline)
{
    gg_box box = {outline->points[0], outline->points[0]};
    for (size_t i = 0; i < outline->count; i++)
        box = gg_box_with(box, outline->points[i]);
    return box;
}
