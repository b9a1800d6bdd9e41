/* --layout words: a poster of --text, in letters of glass or mirror. Glass that is lit from outside
 * cannot be read. So a glass letter has candles inside it, and only a mirror is lit from outside.
 *
 * A seed must make the same poster in every release. Any change to a number in this folder, or to
 * the order of its random choices, breaks that promise. So does one to the built-in letters, or to
 * how src/trace outlines them, since the candles are placed inside those outlines. */
#ifndef GG_COMMAND_ROOM_POSTER_POSTER_H
#define GG_COMMAND_ROOM_POSTER_POSTER_H

#include "base/limits.h"
#include "base/maths.h"
#include "base/random.h"
#include "command/room/room.h"
#include "solve/optics/surface.h"

enum { GG_POSTER_LINES = 6, GG_SCHEME_COLOURS = 6 };

/* The distance between baselines, in heights of a capital. */
#define GG_POSTER_LEADING 1.5

typedef struct gg_poster_design {
    enum { GG_GLASS_LETTERS, GG_MIRROR_LETTERS, GG_BLACK_LETTERS } material;
    enum { GG_LIT_INSIDE, GG_LIT_BETWEEN, GG_LIT_OUTSIDE } lighting;
    enum { GG_IN_DARK, GG_AMONG_LAMPS, GG_IN_POOL, GG_IN_SPECTRA, GG_IN_BEAMS } setting;
    double exposure;
} gg_poster_design;

typedef struct gg_poster {
    gg_composition *made;
    gg_pool *pool, scratch;
    gg_random random;
    gg_rect floor;
    gg_vector centre, size;    /* of the floor */
    gg_vector extent;          /* of the words */
    double height;             /* of a capital */
    const char *const *scheme; /* of colours, in the order of a rainbow */
    gg_status status;
} gg_poster;

typedef struct gg_poster_lines {
    const char *text[GG_POSTER_LINES];
    int count, longest; /* in columns */
} gg_poster_lines;

static inline double gg_poster_choose(gg_poster *art, double low, double high)
{
    return gg_random_real(&art->random, low, high);
}

/* ---- pieces.c ---- */

void gg_poster_shape(gg_poster *art, gg_element shape);

/* Returns a candle on the floor, in a colour of the scheme. */
gg_candle gg_poster_candle(const gg_poster *art, gg_vector at, int colour, double power);

/* Adds a candle, unless its cell has one. */
void gg_poster_light(gg_poster *art, gg_candle candle);

gg_box gg_box_of_points(const gg_element *outline);

/* ---- typesetting.c ---- */

/* Tries every length of line, and keeps the one that gives the largest letters. */
gg_poster_lines gg_choose_lines(gg_poster *art, const char *words);

/* Adds a text for each line, and gives its outline. */
void gg_set_poster_words(gg_poster *art, gg_poster_lines broken, const char *family,
                         gg_element like, gg_element *outlines, gg_report *report);

/* ---- letters.c ---- */

void gg_light_letters(gg_poster *art, const gg_element *outlines, int count,
                      const gg_poster_design *plan);

#endif
