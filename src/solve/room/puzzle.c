/* Changes one cell at a time, and keeps the change unless it leaves more answers or none. */
#include "solve/room/puzzle.h"

#include "base/flood.h"
#include "base/random.h"

#include <string.h>

enum { MOST_CHANGES = 400, FIRST_LIMIT = 40 };

/* An answer with candles to spare counts as this many answers for each, since a spare candle could
 * stand on any of about that many cells. */
enum { ANSWERS_PER_SPARE = 40 };

/* `effort` is how many placings it takes to be sure of the answer, for a player who always turns to
 * the cell that is hardest to light. */
typedef struct recipe {
    gg_point floor; /* at most 64 cells */
    int candles, least_obstacles, most_obstacles, least_effort, most_effort;
    bool has_mirror_walls;
    const char *obstacles; /* to draw from */
} recipe;

static const recipe recipes[] = {
    {{6, 5}, 3, 4, 7, 0, 25, false, "###/\\"},
    {{8, 6}, 4, 7, 10, 70, 200, false, "####//\\\\|-"},
    {{9, 7}, 5, 14, 17, 400, INT32_MAX, true, "######//\\\\|-"},
};

gg_point gg_puzzle_size(int level)
{
    return (gg_point){recipes[level].floor.x + 2, recipes[level].floor.y + 2};
}

void gg_mark_seen(const gg_room *room, gg_point from, bool *is_seen)
{
    is_seen[gg_rect_index(room->bounds, from)] = true;
    for (gg_heading first = GG_N; first <= GG_NW; first++) {
        gg_point at = gg_step(from, first);
        for (gg_heading heading = first; heading != GG_STILL && !gg_same_point(at, from);
             at = gg_step(at, heading)) {
            gg_cell cell = gg_cell_at(room, at);
            if (gg_is_open(cell))
                is_seen[gg_rect_index(room->bounds, at)] = true;
            else
                heading = gg_deflect(cell, heading);
        }
    }
}

/* Sets of cells have a bit for each cell inside the outer wall. */
typedef struct counter {
    const recipe *wanted;
    uint64_t seen[64];
    int placed[GG_MOST_PUZZLE_CANDLES], answer[GG_MOST_PUZZLE_CANDLES];
    int answers, limit, effort;
} counter;

static gg_point cell_of_bit(const recipe *wanted, int bit)
{
    return (gg_point){1 + bit % wanted->floor.x, 1 + bit / wanted->floor.x};
}

/* NOLINTNEXTLINE(misc-no-recursion): it is as deep as there are candles */
GG_WIDE_VECTORS static void count_from(counter *tally, uint64_t dark, uint64_t allowed, int depth)
{
    int spare = tally->wanted->candles - depth;
    if (!dark) {
        tally->answers += spare > 0 ? ANSWERS_PER_SPARE * spare : 1;
        memcpy(tally->answer, tally->placed, sizeof tally->answer);
        return;
    }
    uint64_t choices = allowed;
    for (uint64_t rest = dark; rest && choices; rest &= rest - 1) {
        uint64_t lighters = tally->seen[__builtin_ctzll(rest)] & allowed;
        if (spare == 1)
            choices &= lighters;
        else if (__builtin_popcountll(lighters) < __builtin_popcountll(choices))
            choices = lighters;
    }
    for (; choices && tally->answers <= tally->limit; choices &= choices - 1) {
        int bit = tally->placed[depth] = __builtin_ctzll(choices);
        allowed &= ~((uint64_t)1 << bit);
        tally->effort++;
        count_from(tally, dark & ~tally->seen[bit], allowed, depth + 1);
    }
}

/* Counts the answers, but stops once there are more than `limit`. */
static counter count_answers(const gg_room *room, const recipe *wanted, int limit)
{
    counter tally = {wanted, .limit = limit};
    int bits = wanted->floor.x * wanted->floor.y;
    uint64_t floor = 0;
    for (int bit = 0; bit < bits; bit++) {
        bool is_seen[GG_MOST_PUZZLE_CELLS] = {false};
        if (gg_cell_at(room, cell_of_bit(wanted, bit)) != GG_CELL_FLOOR)
            continue;
        floor |= (uint64_t)1 << bit;
        gg_mark_seen(room, cell_of_bit(wanted, bit), is_seen);
        for (int other = 0; other < bits; other++)
            tally.seen[bit] |=
                (uint64_t)is_seen[gg_rect_index(room->bounds, cell_of_bit(wanted, other))] << other;
    }
    count_from(&tally, floor, floor, 0);
    return tally;
}

/* Walls up a floor cell, in a copy of the room. */
static bool claim_floor(void *copy, gg_point cell)
{
    return gg_cell_at(copy, cell) == GG_CELL_FLOOR &&
           gg_room_set_cell(copy, cell, GG_CELL_SOLID) == GG_OK;
}

/* Whether every floor cell can be walked to from the first. The fill cannot fail, since `cells` has
 * room for every cell. */
static bool is_connected(const gg_room *room)
{
    gg_point cells[GG_MOST_PUZZLE_CELLS];
    gg_room copy = {.bounds = room->bounds, .cells = (uint8_t[GG_MOST_PUZZLE_CELLS]){0}};
    memcpy(copy.cells, room->cells, (size_t)gg_rect_area(room->bounds));
    gg_flood flood = {claim_floor, &copy, .cells = cells, .capacity = GG_COUNT(cells)};
    size_t floor = 0;
    GG_EACH_POINT (at, room->bounds)
        if (gg_cell_at(room, at) == GG_CELL_FLOOR && floor++ == 0)
            (void)gg_flood_add(&flood, at);
    (void)gg_flood_spread(&flood);
    return flood.count == floor;
}

/* A mirror must be of use, and easy to see: it stands clear of the outer wall and of other mirrors.
 */
static bool suits(const gg_room *room, gg_point at, gg_cell cell)
{
    for (gg_heading heading = GG_N; heading <= GG_W && gg_is_mirror(cell); heading += 2)
        if (gg_is_mirror(gg_cell_at(room, gg_step(at, heading))))
            return false;
    return !gg_is_mirror(cell) || gg_rect_contains(gg_rect_expand(room->bounds, -2), at);
}

static int count_inside(const gg_room *room, bool only_mirrors)
{
    gg_rect inside = gg_rect_expand(room->bounds, -1);
    int count = 0;
    GG_EACH_POINT (at, inside)
        count += only_mirrors ? gg_is_mirror(gg_cell_at(room, at))
                              : gg_cell_at(room, at) != GG_CELL_FLOOR;
    return count;
}

/* Puts an obstacle on a floor cell, or takes one away. The room may be left as it was. */
static void change_cell(gg_room *room, const recipe *wanted, gg_random *random, bool removes)
{
    static const char symbols[] = "/\\|-#";
    gg_point at;
    do
        at = cell_of_bit(wanted, gg_random_below(random, wanted->floor.x * wanted->floor.y));
    while (removes == (gg_cell_at(room, at) == GG_CELL_FLOOR));
    char symbol = wanted->obstacles[gg_random_below(random, (int)strlen(wanted->obstacles))];
    gg_cell cell =
        removes ? GG_CELL_FLOOR : (gg_cell)(GG_CELL_SLASH + (strchr(symbols, symbol) - symbols));
    if (suits(room, at, cell))
        gg_room_set_cell(room, at, cell);
}

static bool is_finished(const gg_room *room, const counter *found)
{
    return found->answers == 1 && found->effort >= found->wanted->least_effort &&
           found->effort <= found->wanted->most_effort &&
           count_inside(room, true) >= found->wanted->candles - 2 && is_connected(room);
}

static counter improve_room(gg_room *room, const recipe *wanted, gg_random *random)
{
    counter best = count_answers(room, wanted, FIRST_LIMIT);
    for (int i = 0; i < MOST_CHANGES && best.answers > 0 && !is_finished(room, &best); i++) {
        uint8_t before[GG_MOST_PUZZLE_CELLS];
        int obstacles = count_inside(room, false);
        memcpy(before, room->cells, (size_t)gg_rect_area(room->bounds));
        if (obstacles == wanted->most_obstacles ||
            (best.answers <= FIRST_LIMIT && gg_random_below(random, 2)))
            change_cell(room, wanted, random, true);
        change_cell(room, wanted, random, false);
        int limit = gg_min(best.answers, FIRST_LIMIT);
        bool is_fit = count_inside(room, false) >= wanted->least_obstacles && is_connected(room);
        counter tried = is_fit ? count_answers(room, wanted, limit) : (counter){.answers = 0};
        if (tried.answers > 0 && (tried.answers <= limit || best.answers > FIRST_LIMIT))
            best = tried;
        else
            memcpy(room->cells, before, (size_t)gg_rect_area(room->bounds));
    }
    return best;
}

gg_puzzle gg_make_puzzle(gg_room *room, int level, uint64_t seed)
{
    const recipe *wanted = &recipes[level];
    gg_random random = {seed};
    counter found;
    do {
        gg_build_walls(room, wanted->has_mirror_walls);
        while (count_inside(room, false) < wanted->least_obstacles)
            change_cell(room, wanted, &random, false);
        found = improve_room(room, wanted, &random);
    } while (!is_finished(room, &found));
    gg_puzzle puzzle = {level, .count = wanted->candles};
    for (int i = 0; i < puzzle.count; i++)
        puzzle.answer[i] = cell_of_bit(wanted, found.answer[i]);
    return puzzle;
}
