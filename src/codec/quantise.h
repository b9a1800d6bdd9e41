/* Chooses at most 256 colours to stand for many. */
#ifndef GG_CODEC_QUANTISE_H
#define GG_CODEC_QUANTISE_H

#include "base/pool.h"
#include "scene/inks.h"

typedef struct gg_quantiser gg_quantiser;

/* NULL if memory runs out. */
gg_quantiser *gg_quantiser_new(gg_pool *pool);

void gg_count_colours(gg_quantiser *counts, const gg_colour *colours, int count);

/* Once every colour has been counted. */
void gg_choose_colours(gg_quantiser *counts, gg_inks *palette);

/* The palette's entry for a colour that was counted. */
int gg_quantised(const gg_quantiser *quantiser, gg_colour colour);

#endif
