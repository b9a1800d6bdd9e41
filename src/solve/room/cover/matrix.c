#include "solve/room/cover/matrix.h"

/* Light goes both ways, so one square table says both what a cell lights and what lights it. */
typedef struct square {
    int words;
    gg_word *rows;
    gg_word *cells, *places; /* those that are still in */
} square;

static gg_word *row_of(const square *all, int cell)
{
    return all->rows + (ptrdiff_t)cell * all->words;
}

static bool is_subset(const square *all, int part, int whole, const gg_word *among)
{
    for (int i = 0; i < all->words; i++)
        if (row_of(all, part)[i] & among[i] & ~row_of(all, whole)[i])
            return false;
    return true;
}

/* Drops from `set` each member whose row, within `among`, lies inside another's; or with
 * `drops_larger`, holds another's. Returns whether it dropped any. */
static bool drop_dominated(const square *all, gg_word *set, const gg_word *among, bool drops_larger)
{
    bool has_dropped = false;
    GG_EACH_BIT (index, set, all->words) {
        GG_EACH_BIT (other, set, all->words) {
            if (other != index && gg_has_bit(set, index) &&
                is_subset(all, drops_larger ? other : index, drops_larger ? index : other, among)) {
                gg_flip_bit(set, index);
                has_dropped = true;
            }
        }
    }
    return has_dropped;
}

static gg_status fill_square(const gg_tracks *tracks, gg_pool *pool, square *all)
{
    all->words = (tracks->cell_count + 63) / 64;
    GG_TRY(GG_ALLOCATE(pool, all->rows, (size_t)(tracks->cell_count + 3) * (size_t)all->words));
    all->cells = row_of(all, tracks->cell_count);
    all->places = all->cells + all->words;
    gg_word *on_track = all->places + all->words;
    for (int32_t track = 0; track < tracks->track_count; track++) {
        GG_EACH_ON_TRACK (cell, tracks, track)
            gg_flip_bit(on_track, *cell);
        GG_EACH_ON_TRACK (cell, tracks, track)
            for (int i = 0; i < all->words; i++)
                row_of(all, *cell)[i] |= on_track[i];
        GG_EACH_ON_TRACK (cell, tracks, track)
            gg_flip_bit(on_track, *cell);
    }
    for (int cell = 0; cell < tracks->cell_count; cell++) {
        gg_flip_bit(all->places, cell);
        if (tracks->is_dark[cell])
            gg_flip_bit(all->cells, cell);
    }
    return GG_OK;
}

gg_status gg_make_matrix(const gg_tracks *tracks, bool lights_all, gg_pool *pool, gg_matrix *matrix)
{
    enum { MOST_PASSES = 3 };
    square all;
    GG_TRY(fill_square(tracks, pool, &all));
    for (int pass = 0; pass < MOST_PASSES; pass++) {
        drop_dominated(&all, all.places, all.cells, false);
        if (!lights_all || !drop_dominated(&all, all.cells, all.places, true))
            break;
    }
    *matrix = (gg_matrix){0};
    GG_TRY(GG_ALLOCATE(pool, matrix->cell_of_place, tracks->cell_count));
    GG_EACH_BIT (place, all.places, all.words)
        matrix->cell_of_place[matrix->places++] = place;
    for (int i = 0; i < all.words; i++)
        matrix->cells += __builtin_popcountll(all.cells[i]);
    matrix->cell_words = (matrix->cells + 63) / 64;
    matrix->place_words = (matrix->places + 63) / 64;
    GG_TRY(GG_ALLOCATE(pool, matrix->lit, (size_t)matrix->places * (size_t)matrix->cell_words));
    GG_TRY(
        GG_ALLOCATE(pool, matrix->lighters, (size_t)matrix->cells * (size_t)matrix->place_words));
    int number = 0;
    GG_EACH_BIT (cell, all.cells, all.words) {
        for (int place = 0; place < matrix->places; place++) {
            if (gg_has_bit(row_of(&all, cell), matrix->cell_of_place[place])) {
                gg_flip_bit(matrix->lit + (ptrdiff_t)place * matrix->cell_words, number);
                gg_flip_bit(matrix->lighters + (ptrdiff_t)number * matrix->place_words, place);
            }
        }
        number++;
    }
    gg_pool_release(pool, all.rows);
    return GG_OK;
}
