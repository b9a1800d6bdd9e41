#include <gridglow/slide.h>

#include "base/geometry.h"

int gg_slide(unsigned free_headings, gg_heading direction, gg_heading outcomes[2])
{
    if ((unsigned)direction >= GG_HEADINGS)
        return 0;
    /* Try the requested heading first. Then try 45° to either side, then 90°, then 135°, and last
     * of all straight back. */
    for (int eighths = 0; eighths <= 4; eighths++) {
        gg_heading left = gg_turn(direction, -eighths);
        gg_heading right = gg_turn(direction, eighths);
        int count = 0;
        if (free_headings & GG_BIT(left))
            outcomes[count++] = left;
        if (right != left && (free_headings & GG_BIT(right)))
            outcomes[count++] = right;
        if (count > 0)
            return count;
    }
    return 0;
}
