/* The shapes of the letters. */
#ifndef GG_SCENE_LETTERING_TYPEFACE_H
#define GG_SCENE_LETTERING_TYPEFACE_H

#include "base/common.h"

/* Heights above the baseline, in the units of the paths. */
enum { GG_X_HEIGHT = 29, GG_CAP_HEIGHT = 40 };

/* A path follows the middle of the stroke, with y upwards:
 *   M x y   move              L x y   line (further pairs go on)     D x y   dot
 *   H x y   a quarter of an oval that sets off horizontally          V x y   or vertically
 *   C x y x y x y   a cubic curve */
typedef struct gg_shape {
    int8_t before, width, after; /* the space on each side, and the width between */
    const char *path;
} gg_shape;

typedef struct gg_letterform {
    const gg_shape *base;
    const char *accent; /* a path centred on x = 0, placed for a lower-case letter; or NULL */
} gg_letterform;

/* A combining accent has no base, and a character that the font lacks has neither part. */
gg_letterform gg_find_letterform(uint32_t code);

#endif
