/* Computes any cell of the plain snowflake directly, without growing the other cells. `far` and
 * `near` are the larger and the smaller of a cell's distances from the centre along the two
 * axes. */
#include "solve/flake/snowflake.h"

#include <stdlib.h>
#include <string.h>

/* Returns the level at which the cell is born plus 1, or 0 if the cell is empty at `level`. The
 * code has no branch and no division, so that the compiler can vectorise a loop over a row. */
static inline int32_t level_of(int level, int x, int y)
{
    int far = gg_max(abs(x), abs(y));
    int near = gg_min(abs(x), abs(y));
    int third = (int)((far + near + 2.5) * (1.0 / 3));
    int phase = (far & 3) + (near & 1);
    int on_diagonals = 3 * third < far + near + 2 ? third + 1 : 0;
    int on_arms = (far & 1) + (phase == 0) + (phase == 3) > 0 ? (far + 3) >> 1 : 0;
    int at_centre = far == near ? far + 1 : 0;
    int outside = near > far >> 1 ? on_diagonals : on_arms;
    int birth_plus_one = far < 2 ? at_centre : outside;
    return birth_plus_one <= level + 1 ? birth_plus_one : 0;
}

int gg_plain_birth(int level, int x, int y)
{
    return level_of(level, x, y) - 1;
}

GG_WIDE_VECTORS static void find_levels(int level, gg_span span, int32_t *levels)
{
    for (int i = 0; i < span.count; i++)
        levels[i] = level_of(level, span.from.x + i, span.from.y);
}

void gg_plain_levels(int level, gg_span span, int32_t *levels)
{
    find_levels(level, span, levels);
}

/* The first x past `x` at which row `y` may enter another region of the closed form. */
static int next_region(int level, int x, int y)
{
    int edge = gg_min(2 * level, 3 * level - y);
    /* Each entry is the greatest distance from the centre column that some region reaches. */
    const int ends[] = {1, y / 2, y, 2 * y - 1, edge};
    int next = INT32_MAX;
    for (size_t i = 0; i < GG_COUNT(ends); i++) {
        if (-ends[i] > x)
            next = gg_min(next, -ends[i]);
        if (ends[i] + 1 > x)
            next = gg_min(next, ends[i] + 1);
    }
    return next;
}

/* Within a region a row repeats every 2, 3 or 4 cells, so 12 are computed and the rest copied. */
void gg_plain_row(int level, gg_span span, uint8_t empty, uint8_t filled, uint8_t *row)
{
    enum { PERIOD = 12 };
    int y = abs(span.from.y);
    int end = span.from.x + span.count;
    for (int x = span.from.x; x < end;) {
        int length = gg_min(next_region(level, x, y), end) - x;
        int done = gg_min(length, PERIOD);
        for (int i = 0; i < done; i++)
            row[i] = gg_plain_birth(level, x + i, y) >= 0 ? filled : empty;
        for (; done < length; done *= 2)
            memcpy(row + done, row, (size_t)gg_min(done, length - done));
        row += length;
        x += length;
    }
}
