/* Branch and bound, on sets of bits. It asks whether k candles can leave at most d cells dark.
 *
 * The bound is Lagrange's. Give each dark cell any weight from 0 to 1. The candles light at most
 * the weight of the k best places together, so if more than d is left over, the answer is no. Each
 * node takes its parent's weights and improves them by a few steps. They are whole numbers, so that
 * a proof never rests on rounding. */
#include "solve/room/cover/cover.h"

#include "solve/room/cover/matrix.h"

#include <string.h>

enum { MOST_CELLS = 2048, MOST_CANDLES = 128, LANES = 16, TOTAL_WEIGHT = 60000, NONE = -1 };

/* With this few candles left, trying them all is quicker than weighing them. */
enum { FEW = 2, STEPS_PER_BRANCH = 4, STEPS_PER_NODE = 8, STEPS_AT_ROOT = 60 };

/* These were tuned on random rooms. A step of the weights keeps `momentum` of the last, and aims at
 * `overshoot` times the gap plus `margin` of a candle's weight. A node stops weighing if its gap is
 * above `widest_gap` of that. */
static const float momentum = 0.6F, overshoot = 1.3F, margin = 0.05F, widest_gap = 0.45F;

/* `dark` has a bit for each dark cell, and `allowed` for each place. */
typedef struct node {
    gg_word *dark, *allowed;
    uint16_t *weights, *gains;
    int total, place;
} node;

struct gg_proof {
    gg_cover *cover;
    gg_matrix matrix;
    int stride;      /* the places, rounded up to whole lanes */
    uint16_t *masks; /* `lighters` again, with all the bits of a lane set or clear */
    node nodes[MOST_CANDLES + 2];
    int slack, unit; /* how many cells may stay dark, and the weight that stands for 1 */
    int64_t work_left;
    int found; /* how many candles the answer has, which is in the nodes' places; or NONE */
    int *open_places, *dark_cells; /* scratch lists */
    float *directions;
    int16_t *shortfalls;
};

static gg_word *lit_by(const gg_proof *proof, int place)
{
    return proof->matrix.lit + (ptrdiff_t)place * proof->matrix.cell_words;
}

static gg_word *lighters_of(const gg_proof *proof, int cell)
{
    return proof->matrix.lighters + (ptrdiff_t)cell * proof->matrix.place_words;
}

static inline int count_common(const gg_word *a, const gg_word *b, int words)
{
    int count = 0;
    for (int i = 0; i < words; i++)
        count += __builtin_popcountll(a[i] & b[i]);
    return count;
}

/* ---- Weights ---- */

static inline void set_weight(const gg_proof *proof, node *branch, int cell, int weight)
{
    uint16_t change = (uint16_t)(weight - branch->weights[cell]);
    const uint16_t *restrict masks = proof->masks + (ptrdiff_t)cell * proof->stride;
    uint16_t *restrict gains = branch->gains;
    if (change == 0)
        return;
    branch->total += weight - branch->weights[cell];
    branch->weights[cell] = (uint16_t)weight;
    for (int i = 0, count = proof->stride & -LANES; i < count; i++)
        gains[i] = (uint16_t)(gains[i] + (masks[i] & change));
}

/* Lists the places with the greatest gains, the best first, and returns how many there are. */
static inline int find_best(const node *branch, const int *places, int count, int wanted, int *best)
{
    int found = 0;
    int least = NONE;
    for (int i = 0; i < count; i++) {
        int gain = branch->gains[places[i]];
        if (gain <= least)
            continue;
        int at = found < wanted ? found++ : found - 1;
        for (; at > 0 && branch->gains[best[at - 1]] < gain; at--)
            best[at] = best[at - 1];
        best[at] = places[i];
        least = found == wanted ? branch->gains[best[found - 1]] : NONE;
    }
    return found;
}

/* Moves weight from the cells that the best places light twice to those that they miss, far enough
 * to close a gap. No sum may pass TOTAL_WEIGHT, or a gain could overflow. */
static inline void shift_weights(gg_proof *proof, node *branch, int dark, const int *best,
                                 int count, float gap)
{
    for (int i = 0; i < dark; i++)
        proof->shortfalls[proof->dark_cells[i]] = 1;
    for (int i = 0; i < count; i++)
        for (int at = 0; at < proof->matrix.cell_words; at++)
            for (gg_word rest = lit_by(proof, best[i])[at] & branch->dark[at]; rest;
                 rest &= rest - 1)
                proof->shortfalls[64 * at + __builtin_ctzll(rest)]--;
    float norm = 0.01F;
    for (int i = 0; i < dark; i++) {
        int cell = proof->dark_cells[i];
        float way = (float)proof->shortfalls[cell] + momentum * proof->directions[i];
        bool is_stopped = branch->weights[cell] == (way < 0 ? 0 : proof->unit);
        proof->directions[i] = is_stopped ? 0 : way;
        norm += proof->directions[i] * proof->directions[i];
    }
    for (int i = 0; i < dark; i++) {
        int cell = proof->dark_cells[i];
        int most = gg_min(proof->unit, TOTAL_WEIGHT - branch->total + branch->weights[cell]);
        float wanted = (float)branch->weights[cell] + proof->directions[i] * gap / norm + 0.5F;
        set_weight(proof, branch, cell, wanted > (float)most ? most : wanted < 0 ? 0 : (int)wanted);
    }
    proof->work_left -= (int64_t)dark * (14 + proof->stride / LANES);
}

/* Whether the bound shows that `left` candles cannot do it. If not, it still bars the places that
 * would be too poor a choice. */
GG_WIDE_VECTORS static bool is_hopeless(gg_proof *proof, node *branch, int left, int steps)
{
    int best[MOST_CANDLES];
    int dark = 0;
    int open = 0;
    GG_EACH_BIT (cell, branch->dark, proof->matrix.cell_words) {
        proof->directions[dark] = 0;
        proof->dark_cells[dark++] = cell;
    }
    GG_EACH_BIT (place, branch->allowed, proof->matrix.place_words)
        proof->open_places[open++] = place;
    /* With no cell to spare, only the ratios of the weights matter, so they are kept large. */
    for (int tries = 0; proof->slack == 0 && branch->total < TOTAL_WEIGHT / 4 && tries < 4; tries++)
        for (int i = 0; i < dark; i++)
            set_weight(proof, branch, proof->dark_cells[i],
                       2 * branch->weights[proof->dark_cells[i]] + 1);
    for (int step = 0;; step++) {
        int count = find_best(branch, proof->open_places, open, left, best);
        int excess = branch->total - proof->slack * proof->unit;
        for (int i = 0; i < count; i++)
            excess -= branch->gains[best[i]];
        proof->work_left -= 4 * (int64_t)open + 60;
        if (excess > 0 || count == 0)
            return true;
        int least_gain = count == left ? branch->gains[best[count - 1]] + excess : 0;
        int kept = 0;
        for (int i = 0; i < open; i++) {
            int place = proof->open_places[i];
            proof->open_places[kept] = place;
            if (branch->gains[place] >= least_gain)
                kept++;
            else
                gg_flip_bit(branch->allowed, place);
        }
        open = kept;
        float candle = (float)branch->gains[best[count - 1]];
        if (step == steps ||
            (steps <= STEPS_PER_NODE && step >= 1 && (float)-excess > widest_gap * candle))
            return false;
        float pace =
            steps > STEPS_PER_NODE ? 1.5F * (float)(steps - step) / (float)steps : overshoot;
        shift_weights(proof, branch, dark, best, count,
                      pace * ((float)-excess + margin * candle + 1));
    }
}

/* ---- Branching ---- */

/* The dark cell that the fewest places light. */
static inline int hardest_cell(gg_proof *proof, const node *branch)
{
    int hardest = 0;
    int fewest = INT32_MAX;
    GG_EACH_BIT (cell, branch->dark, proof->matrix.cell_words) {
        int count =
            count_common(lighters_of(proof, cell), branch->allowed, proof->matrix.place_words);
        hardest = count < fewest ? cell : hardest;
        fewest = gg_min(count, fewest);
        proof->work_left -= 3 + proof->matrix.place_words;
    }
    return hardest;
}

/* The best allowed place that is in a set, or NONE. */
static inline int best_place(const gg_proof *proof, const node *branch, const gg_word *among)
{
    int best = NONE;
    for (int at = 0; at < proof->matrix.place_words; at++)
        for (gg_word rest = among[at] & branch->allowed[at]; rest; rest &= rest - 1) {
            int place = 64 * at + __builtin_ctzll(rest);
            best = best == NONE || branch->gains[place] > branch->gains[best] ? place : best;
        }
    return best;
}

/* Starts the next node, with a candle at the node's place. */
static inline void descend(gg_proof *proof, node *branch, bool keeps_weights)
{
    node *next = branch + 1;
    const gg_word *lit = lit_by(proof, branch->place);
    gg_flip_bit(branch->allowed, branch->place);
    for (int i = 0; i < proof->matrix.place_words; i++)
        next->allowed[i] = branch->allowed[i];
    for (int i = 0; i < proof->matrix.cell_words; i++)
        next->dark[i] = branch->dark[i] & ~lit[i];
    proof->work_left -= 20 + 2 * proof->matrix.place_words;
    if (!keeps_weights)
        return;
    memcpy(next->weights, branch->weights, (size_t)proof->matrix.cells * sizeof *next->weights);
    memcpy(next->gains, branch->gains, (size_t)proof->stride * sizeof *next->gains);
    next->total = branch->total;
    for (int at = 0; at < proof->matrix.cell_words; at++)
        for (gg_word rest = lit[at] & branch->dark[at]; rest; rest &= rest - 1) {
            set_weight(proof, next, 64 * at + __builtin_ctzll(rest), 0);
            proof->work_left -= 4 + proof->stride / LANES;
        }
}

/* Leaves allowed only the places that light every dark cell, and returns whether there are any. */
static inline bool narrow_to_last(gg_proof *proof, node *branch)
{
    GG_EACH_BIT (cell, branch->dark, proof->matrix.cell_words) {
        gg_word any = 0;
        for (int i = 0; i < proof->matrix.place_words; i++)
            any |= branch->allowed[i] &= lighters_of(proof, cell)[i];
        proof->work_left -= 4 + proof->matrix.place_words;
        if (!any)
            return false;
    }
    return true;
}

/* Each turn of the loop tries one place, and then bars it. */
/* NOLINTNEXTLINE(misc-no-recursion): it is no deeper than MOST_CANDLES */
GG_WIDE_VECTORS static bool can_light(gg_proof *proof, node *branch, int left)
{
    if (count_common(branch->dark, branch->dark, proof->matrix.cell_words) <= proof->slack) {
        proof->found = (int)(branch - proof->nodes);
        return true;
    }
    bool is_weighed = left > FEW || proof->slack > 0;
    if (left == 0 || (left == 1 && !is_weighed && !narrow_to_last(proof, branch)))
        return false;
    int cell = NONE;
    for (int steps = branch == proof->nodes ? STEPS_AT_ROOT : STEPS_PER_NODE; proof->work_left > 0;
         steps = STEPS_PER_BRANCH) {
        if (is_weighed && is_hopeless(proof, branch, left, steps))
            return false;
        cell =
            proof->slack == 0 && (is_weighed || cell == NONE) ? hardest_cell(proof, branch) : cell;
        branch->place =
            best_place(proof, branch, cell == NONE ? branch->allowed : lighters_of(proof, cell));
        if (branch->place == NONE)
            return false;
        descend(proof, branch, left - 1 > FEW || proof->slack > 0);
        if (can_light(proof, branch + 1, left - 1))
            return true;
    }
    return false;
}

/* Starts the root, for a question. */
static node *ask(gg_proof *proof, int slack)
{
    node *root = proof->nodes;
    proof->slack = slack;
    proof->unit = slack == 0 ? TOTAL_WEIGHT : TOTAL_WEIGHT / proof->matrix.cells;
    memset(root->allowed, 0, (size_t)proof->matrix.place_words * sizeof(gg_word));
    memset(root->dark, 0, (size_t)proof->matrix.cell_words * sizeof(gg_word));
    for (int place = 0; place < proof->matrix.places; place++)
        gg_flip_bit(root->allowed, place);
    for (int cell = 0; cell < proof->matrix.cells; cell++) {
        gg_flip_bit(root->dark, cell);
        set_weight(proof, root, cell, TOTAL_WEIGHT / proof->matrix.cells / (slack == 0 ? 2 : 1));
    }
    return root;
}

void gg_raise_bound(gg_proof *proof)
{
    enum { STEPS = 200 };
    gg_cover *cover = proof->cover;
    int unrefuted = cover->lights_all ? cover->count : cover->dark;
    while (cover->bound < unrefuted) {
        int tried = (cover->bound + unrefuted - 1) / 2;
        int candles = cover->lights_all ? tried : cover->most;
        if (candles <= MOST_CANDLES && is_hopeless(proof, ask(proof, cover->lights_all ? 0 : tried),
                                                   gg_max(candles, 1), STEPS))
            cover->bound = tried + 1;
        else
            unrefuted = tried;
    }
}

gg_status gg_try_proof(gg_proof *proof, int64_t work)
{
    gg_cover *cover = proof->cover;
    for (proof->work_left = work; !gg_is_proven(cover) && proof->work_left > 0;) {
        int candles = cover->lights_all ? cover->count - 1 : cover->most;
        GG_TRY(gg_progress(cover->report, "proving", work - proof->work_left, work));
        if (candles > MOST_CANDLES)
            return GG_OK;
        if (can_light(proof, ask(proof, cover->lights_all ? 0 : cover->dark - 1), candles)) {
            const gg_word *dark = proof->nodes[proof->found].dark;
            cover->dark = count_common(dark, dark, proof->matrix.cell_words);
            for (cover->count = 0; cover->count < proof->found; cover->count++)
                cover->candles[cover->count] =
                    proof->matrix.cell_of_place[proof->nodes[cover->count].place];
        } else if (proof->work_left > 0) {
            cover->bound = cover->lights_all ? cover->count : cover->dark;
        }
    }
    return GG_OK;
}

/* ---- Setting up ---- */

static gg_status allocate_nodes(gg_proof *proof, gg_pool *pool)
{
    const gg_cover *cover = proof->cover;
    int deepest = gg_min(cover->lights_all ? cover->count : cover->most, MOST_CANDLES);
    for (node *branch = proof->nodes; branch <= proof->nodes + deepest; branch++) {
        GG_TRY(
            GG_ALLOCATE(pool, branch->dark, proof->matrix.cell_words + proof->matrix.place_words));
        GG_TRY(GG_ALLOCATE(pool, branch->gains, proof->stride + proof->matrix.cells));
        branch->allowed = branch->dark + proof->matrix.cell_words;
        branch->weights = branch->gains + proof->stride;
    }
    GG_TRY(GG_ALLOCATE(pool, proof->open_places, proof->matrix.places));
    GG_TRY(GG_ALLOCATE(pool, proof->dark_cells, proof->matrix.cells));
    GG_TRY(GG_ALLOCATE(pool, proof->directions, proof->matrix.cells));
    return GG_ALLOCATE(pool, proof->shortfalls, proof->matrix.cells);
}

gg_status gg_begin_proof(gg_cover *cover, gg_pool *pool, gg_proof **begun)
{
    *begun = NULL;
    if (cover->tracks->dark_count > MOST_CELLS || cover->tracks->cell_count > 2 * MOST_CELLS)
        return GG_OK;
    GG_TRY(GG_ALLOCATE(pool, *begun, 1));
    gg_proof *proof = *begun;
    proof->cover = cover;
    GG_TRY(gg_make_matrix(cover->tracks, cover->lights_all, pool, &proof->matrix));
    proof->stride = (proof->matrix.places + LANES - 1) / LANES * LANES;
    GG_TRY(GG_ALLOCATE(pool, proof->masks, (size_t)proof->matrix.cells * (size_t)proof->stride));
    for (int place = 0; place < proof->matrix.places; place++)
        GG_EACH_BIT (cell, lit_by(proof, place), proof->matrix.cell_words)
            proof->masks[cell * proof->stride + place] = UINT16_MAX;
    return allocate_nodes(proof, pool);
}
