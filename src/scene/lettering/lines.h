/* Lays out words as centred lines, for titles, labels and --text. A pen draws them in a picture,
 * and prints them on a terminal. */
#ifndef GG_SCENE_LETTERING_LINES_H
#define GG_SCENE_LETTERING_LINES_H

#include "scene/font.h"

/* A line ends at each line break, or sooner if it would be wider than `wrap_width`. */
typedef struct gg_lines {
    const char *text;
    double size;       /* the height of a capital, in pixels */
    double wrap_width; /* or INFINITY */
    double leading;    /* pixels from one baseline to the next */
} gg_lines;

typedef struct gg_lines_size {
    int count;
    double width; /* of the widest line, in pixels */
    int columns;  /* the same, on a terminal */
} gg_lines_size;

gg_lines_size gg_measure_lines(const gg_font *font, gg_lines lines);

/* `at` is the middle of the first baseline. A terminal has a size of its own, and does not wrap: it
 * prints the first line on the row of `at`, and the others on the rows below. */
void gg_write_lines(const gg_pen *pen, gg_ink ink, gg_lines lines, gg_vector at);

/* Writes one line with its middle at `centre`. */
void gg_write_centred(const gg_pen *pen, gg_ink ink, const char *text, gg_vector centre,
                      double size);

#endif
