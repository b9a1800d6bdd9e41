/* Cuts one input into many: cases in a file, or the frames that a program printed. */
#ifndef GG_GRID_SPLIT_H
#define GG_GRID_SPLIT_H

#include "grid/clean.h"

typedef struct gg_sources {
    gg_source *items;
    size_t count, capacity;
} gg_sources;

/* Splits the lines in `reading.lines` into pieces at blank lines, Markdown fences, form feeds and
 * escape codes that clear the screen. Stops once there are more than `most` pieces. The pieces
 * point into the source or the pool, and are valid as long as both are. */
gg_status gg_split_source(gg_source source, gg_reading reading, size_t most, gg_pool *pool,
                          gg_sources *pieces, gg_report *report);

/* Finds where the first piece of an endless input ends, as gg_frame_length does. */
size_t gg_first_frame(const unsigned char *bytes, size_t size, bool *keeps_blank_lines);

/* Finds whether `rest` is words that a program printed after its last frame, as gg_closing_words
 * does. */
bool gg_read_closing_words(gg_source frame, gg_source rest, char *words, size_t size);

/* Drops any last pieces that are such words, with a note. */
void gg_skip_closing_words(gg_sources *pieces, gg_report *report);

/* Whether the source starts with two pieces of the same height, as frames would be. */
gg_status gg_looks_like_frames(gg_source source, gg_reading reading, bool *has_frames);

/* Moves each piece's first line of words into its `caption`. A piece that has no other line is the
 * caption of the next. */
gg_status gg_take_captions(gg_sources *pieces, gg_reading reading, size_t longest, gg_pool *pool,
                           gg_report *report);

#endif
