/* Counts the dark cells on each cell's tracks, in time that grows with the room and not with its
 * square. Tracks may cross many times, so each track adds only the dark cells that none of the
 * cell's longer tracks has. Those are found by inclusion and exclusion. */
#include "solve/room/cover/tracks.h"

#include <string.h>

/* How many dark cells of the current track also lie on all of some longer tracks. */
typedef struct tally {
    int32_t tracks[GG_AXES - 1];
    int32_t count; /* 0 for an empty slot */
} tally;

typedef struct table {
    tally *slots;
    size_t mask, capacity;
} table;

static bool is_longer(const gg_tracks *tracks, int32_t a, int32_t b)
{
    int32_t difference = gg_track_length(tracks, a) - gg_track_length(tracks, b);
    return difference != 0 ? difference > 0 : a < b;
}

/* Lists in rising order the tracks of a cell that are longer than `shorter`. Returns a mask with a
 * bit for each. */
static unsigned list_longer(const gg_tracks *tracks, int32_t cell, int32_t shorter,
                            int32_t longer[GG_AXES])
{
    int count = 0;
    GG_EACH_TRACK (track, tracks, cell) {
        if (!is_longer(tracks, *track, shorter))
            continue;
        int at = count++;
        for (; at > 0 && longer[at - 1] > *track; at--)
            longer[at] = longer[at - 1];
        longer[at] = *track;
    }
    return GG_BIT(count) - 1;
}

/* The slot for those of `longer` that the bits of `subset` choose. */
static tally *find_slot(const table *seen, const int32_t *longer, unsigned subset)
{
    tally wanted = {.count = 0};
    uint64_t hash = 0;
    for (int i = 0, count = 0; subset >> i; i++) {
        if (subset >> i & 1) {
            wanted.tracks[count++] = longer[i] + 1;
            hash = (hash + (uint64_t)longer[i] + 1) * 0x9E3779B97F4A7C15U;
        }
    }
    for (size_t at = hash >> 32;; at++) {
        tally *slot = &seen->slots[at & seen->mask];
        if (slot->count == 0)
            *slot = wanted;
        if (memcmp(slot->tracks, wanted.tracks, sizeof wanted.tracks) == 0)
            return slot;
    }
}

static gg_status add_track(const gg_tracks *tracks, int32_t track, table *seen, gg_pool *pool,
                           int32_t *gains)
{
    int32_t longer[GG_AXES] = {0};
    size_t entries = 0;
    int32_t dark = 0;
    GG_EACH_ON_TRACK (cell, tracks, track) {
        dark += tracks->is_dark[*cell];
        entries += tracks->is_dark[*cell] ? list_longer(tracks, *cell, track, longer) : 0;
    }
    if (dark == 0)
        return GG_OK;
    for (seen->mask = 1; seen->mask < entries + entries / 2 + 1;)
        seen->mask = 2 * seen->mask + 1;
    seen->slots = gg_pool_grow(pool, seen->slots, &seen->capacity, seen->mask + 1, sizeof(tally));
    if (!seen->slots)
        return GG_NO_MEMORY;
    memset(seen->slots, 0, (seen->mask + 1) * sizeof(tally));
    GG_EACH_ON_TRACK (cell, tracks, track)
        for (unsigned subset = tracks->is_dark[*cell] ? list_longer(tracks, *cell, track, longer)
                                                      : 0;
             subset > 0; subset--)
            find_slot(seen, longer, subset)->count++;
    GG_EACH_ON_TRACK (cell, tracks, track) {
        gains[*cell] += dark;
        for (unsigned subset = list_longer(tracks, *cell, track, longer); subset > 0; subset--)
            gains[*cell] +=
                find_slot(seen, longer, subset)->count * (__builtin_parity(subset) ? -1 : 1);
    }
    return GG_OK;
}

gg_status gg_count_gains(const gg_tracks *tracks, gg_pool *pool, int32_t **gains)
{
    table seen = {.slots = NULL};
    GG_TRY(GG_ALLOCATE(pool, *gains, tracks->cell_count));
    for (int32_t track = 0; track < tracks->track_count; track++)
        GG_TRY(add_track(tracks, track, &seen, pool, *gains));
    gg_pool_release(pool, seen.slots);
    return GG_OK;
}
