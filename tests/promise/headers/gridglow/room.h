/* A room of mirrors, lit by the eight rays of each candle. */
#ifndef GRIDGLOW_ROOM_H
#define GRIDGLOW_ROOM_H

#include <gridglow/base.h>

#include <stdbool.h>

typedef enum gg_cell {
    GG_CELL_FLOOR = 0,
    /* A ray that would enter this cell has escaped. Every point beyond the room is outside too. */
    GG_CELL_OUTSIDE = 1,
    GG_CELL_SLASH = 2, /* this and the backslash reflect straight rays */
    GG_CELL_BACKSLASH = 3,
    GG_CELL_VERTICAL = 4, /* this and the horizontal reflect diagonal rays */
    GG_CELL_HORIZONTAL = 5,
    GG_CELL_SOLID = 6, /* a corner or a block: absorbs every ray */
    GG_CELL_CANDLE = 7
} gg_cell;

typedef enum gg_ray_event { GG_RAY_TURNED, GG_RAY_ABSORBED, GG_RAY_ESCAPED } gg_ray_event;

typedef struct gg_room gg_room;

/* Makes an unlit room from width × height cells in reading order, which are copied; NULL makes
 * them all floor. The caller frees *room, which is NULL after a failure: GG_BAD_USAGE for a side
 * below 1 or an unknown cell, GG_TOO_LARGE past 2^27 cells, or GG_NO_MEMORY. */
GG_API gg_status gg_room_new(int width, int height, const gg_cell *cells, gg_room **room);

/* Accepts NULL. */
GG_API void gg_room_free(gg_room *room);

GG_API int gg_room_width(const gg_room *room);
GG_API int gg_room_height(const gg_room *room);

/* GG_CELL_OUTSIDE for a point beyond the room. */
GG_API gg_cell gg_room_cell(const gg_room *room, gg_point at);

/* Changes a cell. The light stays as it was until the room is lit again.
 * GG_BAD_USAGE for a point beyond the room or an unknown cell. */
GG_API gg_status gg_room_set_cell(gg_room *room, gg_point at, gg_cell cell);

/* Traces every ray afresh, in time proportional to the room. Cannot fail. */
GG_API void gg_room_light(gg_room *room);

/* Lights the room and also measures energy, which halves every `reach` cell widths (above 0) and
 * is multiplied by `reflectance` (0 to 1) at each mirror. GG_BAD_USAGE or GG_NO_MEMORY. */
GG_API gg_status gg_room_heat(gg_room *room, double reach, double reflectance);

/* How many times a ray entered this floor cell, up to 8. 0 for a dark cell and off the floor. */
GG_API int gg_room_passes(const gg_room *room, gg_point at);

/* The mask of the headings along which rays entered this cell. */
GG_API unsigned gg_room_headings(const gg_room *room, gg_point at);

/* The total energy of the rays that entered this cell. 0 unless the room was last lit by
 * gg_room_heat. */
GG_API double gg_room_energy(const gg_room *room, gg_point at);

/* Follows a ray that leaves *at along *heading, and updates both. The ray stops at its next turn,
 * at the cell that absorbs it, or at its last cell inside the room; the result says which. The room
 * need not be lit. A ray that starts at a candle always ends. A ray that starts elsewhere may
 * circle between mirrors for ever. */
GG_API gg_ray_event gg_room_follow(const gg_room *room, gg_point *at, gg_heading *heading);

/* What gg_room_solve found. `bound` is the fewest that any answer can have: of candles if it was to
 * light every cell, and otherwise of dark cells. */
typedef struct gg_room_answer {
    int added, dark, bound;
    bool is_proven; /* no answer is better */
} gg_room_answer;

enum { GG_ENOUGH_CANDLES = -1 };

/* Adds up to `most` candles that leave the fewest floor cells dark, or with GG_ENOUGH_CANDLES the
 * fewest that leave none, and lights the room. The work is bounded, so in a large room the answer
 * may not be the best. It is the same on every machine, but may change between releases. After a
 * failure the room is unchanged: GG_BAD_USAGE for any other negative `most`, GG_TOO_LARGE past 2^22
 * cells, or GG_NO_MEMORY. */
GG_API gg_status gg_room_solve(gg_room *room, int most, gg_room_answer *answer);

#endif
