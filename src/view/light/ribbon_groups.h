/* Sorts ribbons into the groups that are each drawn in one pass. */
#ifndef GG_VIEW_LIGHT_RIBBON_GROUPS_H
#define GG_VIEW_LIGHT_RIBBON_GROUPS_H

#include "base/limits.h"
#include "solve/optics/ribbons.h"

enum { GG_RIBBON_GROUPS = 2 * GG_MAX_LAMP_COLOURS };

typedef struct gg_ribbon_entry {
    float top, bottom; /* in cells */
    const gg_ribbon *ribbon;
} gg_ribbon_entry;

/* Ribbons in the order in which they are drawn: for each colour, the steep and then the flat. */
typedef struct gg_ribbon_groups {
    gg_ribbon_entry *entries;
    size_t starts[GG_RIBBON_GROUPS + 1];
    bool is_tinted[GG_RIBBON_GROUPS]; /* some are wavebands */
    double flux;
} gg_ribbon_groups;

/* The ribbons must last as long as their groups. */
gg_status gg_group_ribbons(const gg_ribbons *ribbons, gg_pool *pool, gg_ribbon_groups *groups);

#endif
