#include "solve/flake/stamps.h"

/* clang-format off */
#define STAMP(width, height, ...) \
    &(const gg_pattern){width, height, (const unsigned char[]){__VA_ARGS__}}

static const struct {
    const char *name;
    const gg_pattern *pattern;
} stamps[] = {
    {"beta",     STAMP(2, 2, 1, 0,
                             1, 1)},
    {"weave",    STAMP(3, 3, 0, 1, 1,
                             0, 0, 1,
                             1, 0, 0)},
    {"coral",    STAMP(4, 4, 0, 1, 0, 0,
                             0, 1, 0, 0,
                             1, 0, 1, 1,
                             1, 1, 0, 0)},
    {"pinwheel", STAMP(4, 2, 0, 1, 0, 0,
                             1, 0, 0, 1)},
    {"random",   NULL},
};
/* clang-format on */

const char *gg_stamp_name(size_t index)
{
    return index < GG_COUNT(stamps) ? stamps[index].name : NULL;
}

const gg_pattern *gg_stamp_at(size_t index)
{
    return stamps[index].pattern;
}
