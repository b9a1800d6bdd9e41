/* The rule that slides a player along walls. */
#ifndef GRIDGLOW_SLIDE_H
#define GRIDGLOW_SLIDE_H

#include <gridglow/base.h>

/* Where a player goes who asks for `direction`, given the mask of headings whose cell is free.
 * Returns how many of `outcomes` were set: 0 if the player stays, 1, or 2 for a tie, which the
 * caller settles with a fair coin. Of a tie, the anticlockwise side comes first. Cannot fail. */
GG_API int gg_slide(unsigned free_headings, gg_heading direction, gg_heading outcomes[2]);

#endif
