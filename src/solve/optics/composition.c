/* A seed must make the same room in every release: any change here, or in what this calls, breaks
 * that promise. */
#include "solve/optics/composer.h"

/* Arranges a kind in one of several ways: alone, close up, as a pair, or in a ring. The copies of a
 * pair or a ring are alike, but for their colours. */
static void vary(gg_composer *composer, gg_compose_fn *compose, uint64_t seed)
{
    static const struct {
        int copies;
        bool is_mirrored;
        double scale, away, most_turn; /* `away` is from the centre, along x */
    } ways[] = {{1, false, 1, 0, 10},      {1, false, 0.9, 0.1, 35},   {2, true, 0.66, 0.48, 50},
                {1, false, 1.3, 0.12, 25}, {3, false, 0.52, 0.3, 180}, {1, false, 1.1, 0.1, 60},
                {2, false, 0.7, 0.42, 40}};
    static const char *const colours[] = {"amber",  "frost", "peony", "jade",  "iris", "dawn",
                                          "lagoon", "rose",  "frost", "amber", "iris"};
    size_t way = seed % GG_COUNT(ways);
    size_t colour = seed % 8 * 3 % 8;
    double scale = ways[way].scale * gg_choose_real(composer, 0.92, 1.08);
    double turn = ways[way].most_turn * gg_choose_real(composer, -1, 1);
    double dispersion = gg_choose_real(composer, 0.7, 1.6);
    int marbles = gg_choose_whole(composer, -3, 4);
    double away = ways[way].away * composer->length;
    /* These lead their light round in a chain, which a wall would break. */
    if (compose == gg_compose_gallery || compose == gg_compose_zigzag) {
        gg_vector axis = gg_towards(turn);
        away = ways[way].copies == 1 ? 0 : away;
        double across = ways[way].copies == 3 ? 1 - away * 0.87 : 1;
        scale = fmin(scale, across / gg_length_of((gg_vector){composer->length * axis.y, axis.x}));
        scale = fmin(scale, (composer->length - away) /
                                gg_length_of((gg_vector){composer->length * axis.x, axis.y}));
    }
    const gg_composer room = *composer;
    for (int copy = 0; copy < ways[way].copies; copy++) {
        double around = 360.0 * copy / ways[way].copies;
        int hand = ways[way].is_mirrored && copy > 0 ? -1 : 1;
        gg_vector x_axis = gg_rotated(room.x_axis, around);
        composer->centre = gg_along(room.centre, x_axis, -away);
        composer->x_axis = gg_scaled(gg_rotated(x_axis, hand * turn), scale);
        composer->y_axis = gg_scaled(gg_rotated(room.y_axis, around + hand * turn), hand * scale);
        composer->random = room.random;
        composer->taken_count = 0;
        composer->colours = colours + colour + copy;
        composer->is_moved = true;
        compose(composer);
        for (int tries = 0, left = marbles; tries < 30 && left > 0 && ways[way].copies == 1;
             tries++) {
            gg_vector at = {room.length * gg_choose_real(composer, -1, 1), 0};
            at.y = gg_choose_real(composer, -1, 1);
            left -= gg_try_ball(composer, at, gg_choose_real(composer, 0.07, 0.2));
        }
    }
    if (composer->made->dispersion > 1)
        composer->made->dispersion =
            round(fmin(composer->made->dispersion * dispersion, 9) * 10) / 10;
}

/* Consecutive seeds go through the kinds in turn, and neighbours are as unlike as can be. */
gg_status gg_compose_optics(gg_rect bounds, int kind, uint64_t seed, gg_pool *pool,
                            gg_composition *composition)
{
    static gg_compose_fn *const kinds[] = {
        gg_compose_rod,   gg_compose_prism,   gg_compose_marbles, gg_compose_gallery,
        gg_compose_wheel, gg_compose_cup,     gg_compose_bench,   gg_compose_ripples,
        gg_compose_drop,  gg_compose_rosette, gg_compose_zigzag,  gg_compose_lenses};
    *composition = (gg_composition){.dispersion = 1};
    gg_composer composer = gg_begin_composing(bounds, seed, pool, composition);
    if (kind == GG_UNSET)
        kinds[seed % GG_COUNT(kinds)](&composer);
    else
        vary(&composer, kinds[kind], seed);
    /* Layouts of white light have raised the dispersion. The others look cleaner with none, and are
     * ten times faster to draw. */
    bool has_glass = false;
    for (size_t i = 0; i < composition->elements.count; i++)
        has_glass |= composition->elements.items[i].is_glass;
    if (has_glass && composition->dispersion == 1)
        composition->dispersion = 0;
    return composer.status;
}
