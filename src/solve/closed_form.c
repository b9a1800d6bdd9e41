/* Any cell of the plain snowflake without the others. `far` and `near` are the larger and the
 * smaller of a cell's distances from the centre along the two axes. */
#include "solve/snowflake.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

int gg_plain_birth(int level, int x, int y)
{
    int far = gg_max(abs(x), abs(y));
    int near = gg_min(abs(x), abs(y));
    bool grows = false;
    int birth = 0;
    if (far < 2) {
        grows = far == near;
        birth = far;
    } else if (near > far / 2) {
        grows = (far + near) % 3 != 1;
        birth = (far + near + 2) / 3;
    } else {
        int phase = far % 4 + near % 2;
        grows = far % 2 == 1 || phase == 0 || phase == 3;
        birth = (far + 1) / 2;
    }
    return grows && birth <= level ? birth : -1;
}

void gg_plain_births(int level, gg_span span, double *births)
{
    for (int i = 0; i < span.count; i++) {
        int birth = gg_plain_birth(level, span.from.x + i, span.from.y);
        births[i] = birth < 0 ? NAN : (double)birth;
    }
}

/* The first x past `x` at which row `y` may enter another region of the closed form. */
static int next_region(int level, int x, int y)
{
    int edge = gg_min(2 * level, 3 * level - y);
    /* Each is the last distance from the centre of some region. */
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
