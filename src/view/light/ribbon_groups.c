#include "view/light/ribbon_groups.h"

static int group_of(const gg_ribbon *ribbon)
{
    return 2 * ribbon->colour +
           (fabsf(ribbon->sides[0].direction.x) > fabsf(ribbon->sides[0].direction.y));
}

gg_status gg_group_ribbons(const gg_ribbons *ribbons, gg_pool *pool, gg_ribbon_groups *groups)
{
    *groups = (gg_ribbon_groups){.flux = ribbons->flux};
    GG_TRY(GG_ALLOCATE(pool, groups->entries, ribbons->count));
    size_t next[GG_RIBBON_GROUPS] = {0};
    for (size_t i = 0; i < ribbons->count; i++)
        groups->starts[group_of(&ribbons->items[i]) + 1]++;
    for (int group = 0; group < GG_RIBBON_GROUPS; group++)
        groups->starts[group + 1] += next[group] = groups->starts[group];
    for (size_t i = 0; i < ribbons->count; i++) {
        const gg_ribbon *ribbon = &ribbons->items[i];
        groups->entries[next[group_of(ribbon)]++] =
            (gg_ribbon_entry){ribbon->low.y, ribbon->high.y, ribbon};
        groups->is_tinted[group_of(ribbon)] |= ribbon->band.count > 1;
    }
    return GG_OK;
}
