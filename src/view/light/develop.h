/* Turns a row of light into colours, through the tones. */
#ifndef GG_VIEW_LIGHT_DEVELOP_H
#define GG_VIEW_LIGHT_DEVELOP_H

#include "view/light/tones.h"

/* Each pointer is to the row's first pixel. */
typedef struct gg_lit_row {
    const float *light; /* of the first colour; the other planes follow, and then any tints */
    size_t plane_size;
    const float *totals; /* of all the colours */
    const float *gloss;  /* the extra gain of a highlight */
    /* From one row of `totals` to the next, if they have a border; or 0 to leave edges as they are.
     */
    ptrdiff_t stride;
    gg_span pixels;
    bool is_dithered;
} gg_lit_row;

void gg_develop(const gg_tones *tones, gg_lit_row row, gg_colour *colours);

#endif
