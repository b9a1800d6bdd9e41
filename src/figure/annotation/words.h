/* --text: words over a picture, with a shadow or a casing that keeps them legible. */
#ifndef GG_FIGURE_ANNOTATION_WORDS_H
#define GG_FIGURE_ANNOTATION_WORDS_H

#include "figure/drawing.h"
#include "scene/lettering/lines.h"

struct gg_set_words {
    gg_lines lines;
    int count; /* of lines */
    gg_rect box;
    gg_inks inks;
    bool is_clear;   /* nothing is drawn behind the words */
    bool is_light;   /* as in a mark's style */
    bool is_stroked; /* the letters are lines that a machine can follow, and not text */
    bool has_shadow; /* and not a casing */
};

/* Gives --text with its escapes undone and a line break after every line, even an empty last one.
 */
gg_status gg_words_of(gg_panel *panel, const char **text);

/* Wraps the --text into lines, positions them in the viewport, and sets the panel's `set_words`. */
gg_status gg_set_words_on(gg_panel *panel, const gg_viewport *viewport, gg_report *report);

/* Any shadow stays within `bounds`. */
void gg_draw_words(const gg_set_words *set, gg_rect bounds, gg_scene *scene);

#endif
