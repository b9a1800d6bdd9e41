#include "solve/room/cover/cover.h"

#include "base/limits.h"

#include <stdlib.h>
#include <string.h>

/* Each round is a search and then an attempt at a proof, with this much work for each. Most small
 * rooms need only the first. In all they take about a second and a half. */
static const struct {
    int64_t search, proof;
} rounds[] = {{40000, 3000000}, {3000000, 60000000}, {150000000, 1500000000}};

static int compare_numbers(const void *first, const void *second)
{
    return *(const int32_t *)first - *(const int32_t *)second;
}

/* Each dark cell costs at least 1/g of a candle, where g is the greatest gain of the places that
 * light it. */
static gg_status bound_candles(gg_cover *cover, gg_pool *pool)
{
    enum { UNIT = 1 << 30 };
    const gg_tracks *tracks = cover->tracks;
    int32_t *best = NULL;
    GG_TRY(GG_ALLOCATE(pool, best, tracks->track_count));
    for (int cell = 0; cell < tracks->cell_count; cell++)
        GG_EACH_TRACK (track, tracks, cell)
            best[*track] = gg_max(best[*track], cover->gains[cell]);
    int64_t shares = 0;
    for (int cell = 0; cell < tracks->cell_count; cell++) {
        int32_t most = 1;
        GG_EACH_TRACK (track, tracks, cell)
            most = gg_max(most, best[*track]);
        shares += tracks->is_dark[cell] ? UNIT / most : 0;
    }
    cover->bound = (int)((shares + UNIT - 1) / UNIT);
    gg_pool_release(pool, best);
    return GG_OK;
}

/* k candles light at most the sum of the k greatest gains. */
static gg_status bound_darkness(gg_cover *cover, gg_pool *pool)
{
    int count = cover->tracks->cell_count;
    int32_t *sorted = NULL;
    GG_TRY(GG_ALLOCATE(pool, sorted, count));
    memcpy(sorted, cover->gains, (size_t)count * sizeof *sorted);
    qsort(sorted, (size_t)count, sizeof *sorted, compare_numbers);
    cover->bound = cover->tracks->dark_count;
    for (int i = 1; i <= gg_min(cover->most, count); i++)
        cover->bound = gg_max(cover->bound - sorted[count - i], 0);
    gg_pool_release(pool, sorted);
    return GG_OK;
}

static gg_status find_cover(gg_cover *cover, gg_pool *pool)
{
    gg_search *search = NULL;
    gg_proof *proof = NULL;
    GG_TRY(GG_ALLOCATE(pool, cover->candles, cover->tracks->dark_count));
    GG_TRY((cover->lights_all ? bound_candles : bound_darkness)(cover, pool));
    GG_TRY(gg_begin_search(cover, pool, &search));
    GG_TRY(gg_is_proven(cover) ? GG_OK : gg_begin_proof(cover, pool, &proof));
    for (size_t i = 0; i < GG_COUNT(rounds) && !gg_is_proven(cover); i++) {
        /* In a small room the search soon has nothing more to find. */
        int64_t cells = cover->tracks->cell_count;
        int64_t work = rounds[i].search * (proof ? 1 : 2);
        GG_TRY(gg_search_on(search, cells * cells < work / 100 ? 100 * cells * cells : work));
        if (proof && i == 1)
            gg_raise_bound(proof);
        GG_TRY(proof ? gg_try_proof(proof, rounds[i].proof) : GG_OK);
    }
    /* Once no cell is dark, spare candles can be saved. */
    return cover->lights_all || cover->dark > 0 ? GG_OK : gg_search_on(search, rounds[1].search);
}

static gg_status add_candles(gg_room *room, gg_cover *cover, gg_point **added, gg_pool *pool,
                             gg_pool *scratch)
{
    GG_TRY(gg_find_tracks(room, scratch, cover->tracks));
    GG_TRY(gg_count_gains(cover->tracks, scratch, &cover->gains));
    GG_TRY(cover->tracks->dark_count > 0 ? find_cover(cover, scratch) : GG_OK);
    GG_TRY(added ? GG_ALLOCATE(pool, *added, cover->count) : GG_OK);
    if (cover->count > 0)
        qsort(cover->candles, (size_t)cover->count, sizeof *cover->candles, compare_numbers);
    for (int i = 0; i < cover->count; i++) {
        int32_t place = cover->tracks->room_indices[cover->candles[i]];
        room->cells[place] = GG_CELL_CANDLE;
        if (added)
            (*added)[i] = (gg_point){place % room->bounds.width, place / room->bounds.width};
    }
    return GG_OK;
}

gg_status gg_add_candles(gg_room *room, int most, gg_room_answer *answer, gg_point **added,
                         gg_pool *pool, const gg_report *report)
{
    *answer = (gg_room_answer){0};
    if (most < 0 && most != GG_ENOUGH_CANDLES)
        return GG_BAD_USAGE;
    if (gg_rect_area(room->bounds) > GG_MAX_SEARCHED_CELLS)
        return GG_TOO_LARGE;
    gg_pool scratch = {0};
    gg_cover cover = {.tracks = &(gg_tracks){0}, .report = report, .lights_all = most < 0};
    cover.most = cover.lights_all ? INT32_MAX : most;
    gg_status status = add_candles(room, &cover, added, pool, &scratch);
    gg_pool_free(&scratch);
    if (status == GG_OK)
        *answer = (gg_room_answer){cover.count, cover.dark, cover.bound, gg_is_proven(&cover)};
    return status;
}

gg_status gg_room_solve(gg_room *room, int most, gg_room_answer *answer)
{
    GG_TRY(gg_add_candles(room, most, answer, NULL, NULL, NULL));
    gg_room_light(room);
    return GG_OK;
}
