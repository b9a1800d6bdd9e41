/* Chooses at most 256 colours for a scene, by drawing it once. */
#ifndef GG_CODEC_QUANTISE_H
#define GG_CODEC_QUANTISE_H

#include "scene/scene.h"

typedef struct gg_quantiser gg_quantiser;

gg_status gg_quantise(const gg_scene *scene, gg_pool *pool, gg_quantiser **quantiser,
                      gg_inks *palette);

/* The palette's entry for a colour of that scene. */
int gg_quantised(const gg_quantiser *quantiser, gg_colour colour);

#endif
