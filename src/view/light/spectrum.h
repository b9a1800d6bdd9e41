/* The colours of the wavebands in a lamp's light. */
#ifndef GG_VIEW_LIGHT_SPECTRUM_H
#define GG_VIEW_LIGHT_SPECTRUM_H

#include "scene/colour.h"
#include "solve/optics/ribbons.h"

enum { GG_SPECTRUM_STEPS = 128 };

/* Light as an amount and a hue. `red` and `blue` are how much more of the amount is that colour
 * than in the lamp's own light. So they add up to nothing over the whole spectrum. */
typedef struct gg_tint {
    float amount, red, blue;
} gg_tint;

typedef struct gg_spectrum {
    gg_rgba shares; /* of red, green and blue in the lamp's light; they add up to 1 */
    gg_tint sums[GG_SPECTRUM_STEPS + 1]; /* from the red end */
} gg_spectrum;

void gg_make_spectrum(gg_colour colour, gg_spectrum *spectrum);

/* The light of a waveband, for each unit of its flux. */
gg_tint gg_tint_of(const gg_spectrum *spectrum, gg_waveband band);

#endif
