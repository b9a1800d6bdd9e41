/* A seed must make the same room in every release: any change here, or in what this calls, breaks
 * that promise. */
#include "solve/optics/composer.h"

/* Consecutive seeds go through the kinds in turn, and neighbours are as unlike as can be. */
gg_status gg_compose_optics(gg_rect bounds, uint64_t seed, gg_pool *pool,
                            gg_composition *composition)
{
    static gg_compose_fn *const kinds[] = {
        gg_compose_fibre, gg_compose_prism,   gg_compose_marbles,  gg_compose_gallery,
        gg_compose_wheel, gg_compose_cup,     gg_compose_bench,    gg_compose_waves,
        gg_compose_drop,  gg_compose_rosette, gg_compose_ricochet, gg_compose_lenses};
    *composition = (gg_composition){.dispersion = 1};
    gg_composer composer = gg_begin_composing(bounds, seed, pool, composition);
    kinds[seed % GG_COUNT(kinds)](&composer);
    /* Layouts of white light have raised the dispersion. The others look cleaner with none, and are
     * ten times faster to draw. */
    bool has_glass = false;
    for (size_t i = 0; i < composition->elements.count; i++)
        has_glass |= composition->elements.items[i].is_glass;
    if (has_glass && composition->dispersion == 1)
        composition->dispersion = 0;
    return composer.status;
}
