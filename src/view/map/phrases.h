/* Sets a drawing's words as words, in the text colour, and not as a letter in each cell. */
#ifndef GG_VIEW_MAP_PHRASES_H
#define GG_VIEW_MAP_PHRASES_H

#include "figure/drawing.h"

/* Whether a cell's letter is in a word. --paint colours single cells, so it keeps a letter in its
 * cell. */
bool gg_is_in_phrase(const gg_panel *panel, gg_point cell);

void gg_add_phrases(gg_drawing *drawing);

#endif
