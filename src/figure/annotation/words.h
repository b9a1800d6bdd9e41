/* --text: words over a picture, with a soft halo that keeps them legible. */
#ifndef GG_FIGURE_ANNOTATION_WORDS_H
#define GG_FIGURE_ANNOTATION_WORDS_H

#include "figure/drawing.h"

/* Centred lines over a picture. */
typedef struct gg_words {
    const char **lines;
    int count;
    gg_rect box;
} gg_words;

typedef struct gg_set_words {
    gg_words words;
    double size; /* the height of a capital, in pixels */
    gg_inks inks;
} gg_set_words;

/* Wraps the --text into lines, and positions the lines in the viewport. */
gg_status gg_set_words_on(gg_panel *panel, const gg_viewport *viewport, gg_set_words *set,
                          gg_report *report);

void gg_draw_words(const gg_set_words *set, gg_scene *scene);

#endif
