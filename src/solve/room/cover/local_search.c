/* Moves one candle at a time, from where it is least missed to where it lights a dark cell best. A
 * cell gains weight for as long as it stays dark, which pushes the search out of any dead end. */
#include "solve/room/cover/cover.h"

#include "base/random.h"

#include <string.h>

enum { SHORTLIST = 3, MOST_SAMPLED = 64, RESTING_STEPS = 3, NONE = -1 };
enum { MOST_STEPS = 1 << 24, MOST_GREEDY_WORK = 600000000 };

typedef struct cell_state {
    int32_t lighters;    /* how many of the candles light it, plus 1 if it was never dark */
    int32_t lighter_xor; /* their cells, combined so that a lone one can be read off */
    int32_t weight;
    uint32_t visit; /* the last walk over tracks that met it */
} cell_state;

struct gg_search {
    gg_cover *cover;
    const gg_tracks *tracks;
    cell_state *cells;
    int64_t *track_weights; /* of the dark cells on each */
    int64_t *losses;        /* for a cell with a candle, the weight that only it lights */
    int64_t *moved_at;      /* the step at which a cell last got or lost a candle */
    int32_t *candles, *dark, *dark_index;
    int count, dark_count;
    uint32_t visit;
    int64_t step, work;
    gg_random random;
};

static void weigh_tracks(gg_search *search, int32_t cell, int64_t change)
{
    GG_EACH_TRACK (track, search->tracks, cell)
        search->track_weights[*track] += change;
}

static void darken(gg_search *search, int32_t cell)
{
    search->dark_index[cell] = search->dark_count;
    search->dark[search->dark_count++] = cell;
    weigh_tracks(search, cell, search->cells[cell].weight);
}

static void brighten(gg_search *search, int32_t cell)
{
    int32_t last = search->dark[--search->dark_count];
    search->dark[search->dark_index[last] = search->dark_index[cell]] = last;
    weigh_tracks(search, cell, -search->cells[cell].weight);
}

/* `change` is 1 for a candle that is put down, and -1 for one that is taken up. */
static void shine(gg_search *search, int32_t candle, int change)
{
    uint32_t visit = ++search->visit;
    search->moved_at[candle] = search->step;
    search->losses[candle] = 0;
    GG_EACH_TRACK (track, search->tracks, candle) {
        search->work += gg_track_length(search->tracks, *track);
        GG_EACH_ON_TRACK (cell, search->tracks, *track) {
            cell_state *state = &search->cells[*cell];
            if (state->visit == visit || state->weight == 0)
                continue;
            int32_t others = change > 0 ? state->lighters : state->lighters - 1;
            int32_t other = change > 0 ? state->lighter_xor : state->lighter_xor ^ candle;
            *state = (cell_state){state->lighters + change, state->lighter_xor ^ candle,
                                  state->weight, visit};
            if (others == 1) {
                search->losses[other] -= (int64_t)change * state->weight;
            } else if (others == 0) {
                search->losses[candle] += state->weight;
                (change > 0 ? brighten : darken)(search, *cell);
                search->work += GG_AXES;
            }
        }
    }
}

static void put_down(gg_search *search, int32_t cell)
{
    search->candles[search->count++] = cell;
    shine(search, cell, 1);
}

static int32_t take_up(gg_search *search, int index)
{
    int32_t cell = search->candles[index];
    search->candles[index] = search->candles[--search->count];
    shine(search, cell, -1);
    return cell;
}

/* Of two equal choices, the cell that has been left alone for longer is better. */
static bool beats(const gg_search *search, int64_t score, int32_t cell, int64_t best,
                  int32_t best_cell)
{
    return best_cell == NONE || score > best ||
           (score == best && search->moved_at[cell] < search->moved_at[best_cell]);
}

/* The index of the candle that is least missed, apart from the newest if `spares_newest`. */
static int least_missed(gg_search *search, bool spares_newest)
{
    int among = search->count - (spares_newest && search->count > 1);
    int best = NONE;
    for (int i = 0; i < gg_min(among, MOST_SAMPLED); i++, search->work += 2) {
        int index = among > MOST_SAMPLED ? gg_random_below(&search->random, among) : i;
        int32_t cell = search->candles[index];
        if (best == NONE || beats(search, -search->losses[cell], cell,
                                  -search->losses[search->candles[best]], search->candles[best]))
            best = index;
    }
    return best;
}

static int64_t exact_gain(gg_search *search, int32_t candle)
{
    uint32_t visit = ++search->visit;
    int64_t gain = 0;
    GG_EACH_TRACK (track, search->tracks, candle) {
        if (search->track_weights[*track] == 0)
            continue;
        search->work += gg_track_length(search->tracks, *track) / 2;
        GG_EACH_ON_TRACK (cell, search->tracks, *track) {
            cell_state *state = &search->cells[*cell];
            gain += state->lighters == 0 && state->visit != visit ? state->weight : 0;
            state->visit = visit;
        }
    }
    return gain;
}

typedef struct shortlist {
    int32_t cells[SHORTLIST];
    int64_t scores[SHORTLIST];
} shortlist;

/* The score counts a cell twice where two tracks cross again, so it only makes a shortlist. */
static void consider(const gg_search *search, int32_t cell, shortlist *best)
{
    int64_t score = 0;
    int tracks = 0;
    GG_EACH_TRACK (track, search->tracks, cell) {
        score += search->track_weights[*track];
        tracks++;
    }
    score -=
        search->cells[cell].lighters == 0 ? (int64_t)(tracks - 1) * search->cells[cell].weight : 0;
    if (score < best->scores[SHORTLIST - 1] ||
        search->step - search->moved_at[cell] < RESTING_STEPS)
        return;
    int at = SHORTLIST;
    while (at > 0 && beats(search, score, cell, best->scores[at - 1], best->cells[at - 1]))
        at--;
    if (at == SHORTLIST || (at > 0 && best->cells[at - 1] == cell))
        return;
    for (int i = SHORTLIST - 1; i > at; i--) {
        best->cells[i] = best->cells[i - 1];
        best->scores[i] = best->scores[i - 1];
    }
    best->cells[at] = cell;
    best->scores[at] = score;
}

/* The best place from which to light a dark cell that is drawn at random. */
static int32_t best_place_for_candle(gg_search *search)
{
    int32_t dark = search->dark[gg_random_below(&search->random, search->dark_count)];
    shortlist list = {{NONE, NONE, NONE}, {0}};
    GG_EACH_TRACK (track, search->tracks, dark) {
        search->work += gg_track_length(search->tracks, *track);
        GG_EACH_ON_TRACK (cell, search->tracks, *track)
            consider(search, *cell, &list);
    }
    int32_t best_cell = NONE;
    int64_t best = 0;
    for (int i = 0; i < SHORTLIST && list.cells[i] != NONE && list.scores[i] > best; i++) {
        int64_t gain = exact_gain(search, list.cells[i]);
        if (beats(search, gain, list.cells[i], best, best_cell)) {
            best_cell = list.cells[i];
            best = gain;
        }
    }
    return best_cell == NONE ? dark : best_cell;
}

static void keep_if_better(gg_search *search)
{
    gg_cover *cover = search->cover;
    if (search->dark_count > cover->dark ||
        (search->dark_count == cover->dark && search->count >= cover->count))
        return;
    memcpy(cover->candles, search->candles, (size_t)search->count * sizeof *search->candles);
    search->work += search->count / 8;
    cover->count = search->count;
    cover->dark = search->dark_count;
}

static void drop_needless(gg_search *search)
{
    for (int i = search->count; i-- > 0;)
        if (search->losses[search->candles[i]] == 0)
            take_up(search, i);
}

/* Finishes the first answer in one pass, by putting a candle on each cell that is still dark, and
 * ends the search. It is for a room such as a comb, where each of thousands of candles would walk
 * the same long track. */
static gg_status finish_in_haste(gg_search *search, gg_pool *pool)
{
    gg_cover *cover = search->cover;
    bool *is_lit = NULL;
    GG_TRY(GG_ALLOCATE(pool, is_lit, search->tracks->track_count));
    keep_if_better(search);
    for (int is_counting = 0; is_counting < 2; is_counting++) {
        cover->dark = 0;
        for (const int32_t *cell = search->dark; cell < search->dark + search->dark_count; cell++) {
            bool is_dark = true;
            GG_EACH_TRACK (track, search->tracks, *cell)
                is_dark &= !is_lit[*track];
            cover->dark += is_dark;
            if (!is_dark || cover->count == cover->most)
                continue;
            cover->candles[cover->count++] = *cell;
            GG_EACH_TRACK (track, search->tracks, *cell)
                is_lit[*track] = true;
        }
    }
    search->step = MOST_STEPS;
    return GG_OK;
}

gg_status gg_begin_search(gg_cover *cover, gg_pool *pool, gg_search **begun)
{
    const gg_tracks *tracks = cover->tracks;
    GG_TRY(GG_ALLOCATE(pool, *begun, 1));
    gg_search *search = *begun;
    *search = (gg_search){cover, tracks, .step = RESTING_STEPS};
    GG_TRY(GG_ALLOCATE(pool, search->cells, tracks->cell_count));
    GG_TRY(GG_ALLOCATE(pool, search->track_weights, tracks->track_count));
    GG_TRY(GG_ALLOCATE(pool, search->losses, tracks->cell_count));
    GG_TRY(GG_ALLOCATE(pool, search->moved_at, tracks->cell_count));
    GG_TRY(GG_ALLOCATE(pool, search->candles, tracks->dark_count));
    GG_TRY(GG_ALLOCATE(pool, search->dark, tracks->dark_count));
    GG_TRY(GG_ALLOCATE(pool, search->dark_index, tracks->cell_count));
    int32_t best = 0;
    for (int32_t cell = 0; cell < tracks->cell_count; cell++) {
        search->cells[cell] =
            (cell_state){.lighters = !tracks->is_dark[cell], .weight = tracks->is_dark[cell]};
        if (tracks->is_dark[cell])
            darken(search, cell);
        best = cover->gains[cell] > cover->gains[best] ? cell : best;
    }
    cover->dark = INT32_MAX;
    while (search->dark_count > 0 && search->count < cover->most) {
        if (search->work > MOST_GREEDY_WORK)
            return finish_in_haste(search, pool);
        put_down(search, search->count == 0 ? best : best_place_for_candle(search));
        GG_TRY(search->count % 256 ? GG_OK : gg_progress(cover->report, "searching", 0, 1));
    }
    drop_needless(search);
    keep_if_better(search);
    return GG_OK;
}

static void step_by_weights(gg_search *search)
{
    if (search->dark_count == 0) {
        take_up(search, least_missed(search, false));
        return;
    }
    /* There may be room for another candle, if one was needless. */
    if (search->count > 0 && search->count >= (search->cover->dark == 0 ? search->cover->count - 1
                                                                        : search->cover->most))
        take_up(search, least_missed(search, true));
    put_down(search, best_place_for_candle(search));
    for (int i = 0; i < search->dark_count; i++, search->work += 2) {
        search->cells[search->dark[i]].weight++;
        weigh_tracks(search, search->dark[i], 1);
    }
}

/* Where many cells must stay dark, weights would only chase them around. So a move is made at
 * random, and undone if it is more than a little worse. */
static void step_by_chance(gg_search *search)
{
    int before = search->dark_count;
    int32_t old = take_up(search, gg_random_below(&search->random, search->count));
    int lost = search->dark_count - before;
    put_down(search, search->dark_count > 0 ? best_place_for_candle(search) : old);
    int slack = gg_random_below(&search->random, 8) == 0
                    ? gg_random_below(&search->random, lost / 12 + 2)
                    : 0;
    if (search->dark_count > before + slack) {
        take_up(search, search->count - 1);
        put_down(search, old);
    }
}

gg_status gg_search_on(gg_search *search, int64_t work)
{
    enum { STEPS_PER_REPORT = 256 };
    const gg_cover *cover = search->cover;
    bool saves_candles = !cover->lights_all && cover->dark == 0;
    for (search->work = 0; search->work < work && search->step < MOST_STEPS &&
                           (saves_candles ? cover->count > 1 : !gg_is_proven(cover));
         search->step++) {
        bool is_far_from_lit = search->count == cover->most && cover->dark > 2 * cover->count + 8;
        (is_far_from_lit ? step_by_chance : step_by_weights)(search);
        keep_if_better(search);
        search->work += 20;
        if (search->step % STEPS_PER_REPORT == 0)
            GG_TRY(gg_progress(cover->report, "searching",
                               search->work < work ? search->work : work, work));
    }
    return GG_OK;
}
