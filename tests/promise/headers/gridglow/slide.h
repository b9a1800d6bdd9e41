/* The rule that slides a player along walls. */
#ifndef GRIDGLOW_SLIDE_H
#define GRIDGLOW_SLIDE_H

#include <gridglow/base.h>

/* Finds where a player goes who tries to move in `direction`. `free_headings` is the mask of the
 * headings whose neighbouring cell is free. Returns how many of `outcomes` were set: 0 if the
 * player stays, 1, or 2 for a tie. In a tie the anticlockwise heading comes first, and the caller
 * chooses with a fair coin. Cannot fail. */
GG_API int gg_slide(unsigned free_headings, gg_heading direction, gg_heading outcomes[2]);

#endif
