/* A room as a set cover, in bits: the cells that must be lit, and the places worth a candle. */
#ifndef GG_SOLVE_ROOM_COVER_MATRIX_H
#define GG_SOLVE_ROOM_COVER_MATRIX_H

#include "solve/room/cover/tracks.h"

typedef uint64_t gg_word;

#define GG_EACH_BIT(index, set, words)                                                             \
    for (int index##_word = 0, (index) = 0; index##_word < (words); index##_word++)                \
        for (gg_word index##_rest = (set)[index##_word];                                           \
             index##_rest && ((index) = 64 * index##_word + __builtin_ctzll(index##_rest), true);  \
             index##_rest &= index##_rest - 1)

static inline void gg_flip_bit(gg_word *set, int index)
{
    set[index / 64] ^= (gg_word)1 << index % 64;
}

static inline bool gg_has_bit(const gg_word *set, int index)
{
    return set[index / 64] >> index % 64 & 1;
}

typedef struct gg_matrix {
    int cells, places, cell_words, place_words;
    int32_t *cell_of_place; /* as the tracks number it */
    gg_word *lit,
        *lighters; /* the cells that each place lights, and the places that light each cell */
} gg_matrix;

/* A place is left out if another lights all that it does. If `lights_all`, so is a cell that is lit
 * whenever some other is. Time and memory grow with the square of the room. */
gg_status gg_make_matrix(const gg_tracks *tracks, bool lights_all, gg_pool *pool,
                         gg_matrix *matrix);

#endif
