/* Chooses at most 256 colours to stand for many. */
#ifndef GG_CODEC_QUANTISE_H
#define GG_CODEC_QUANTISE_H

#include "base/geometry.h"
#include "base/pool.h"
#include "scene/inks.h"

typedef struct gg_quantiser gg_quantiser;

/* NULL if memory runs out. */
gg_quantiser *gg_quantiser_new(gg_pool *pool);

void gg_count_colours(gg_quantiser *quantiser, const gg_colour *colours, size_t count);

/* Chooses a palette of up to `most` colours. Call it after every colour has been counted. */
void gg_choose_colours(gg_quantiser *quantiser, int most, gg_inks *palette);

/* The palette's entry for a colour that was counted. */
int gg_quantised(const gg_quantiser *quantiser, gg_colour colour);

/* The palette entry for any colour, with ordered dithering. The entry depends only on the colour
 * and the position, so the still parts of an animation do not shimmer. */
int gg_dithered(gg_quantiser *quantiser, gg_colour colour, gg_point at);

#endif
