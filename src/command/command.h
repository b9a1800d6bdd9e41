/* From a command's text to its result. Each command has a file here that reads its input, runs its
 * solver, and leaves the grid that the command prints. */
#ifndef GG_COMMAND_COMMAND_H
#define GG_COMMAND_COMMAND_H

#include "command/result.h"
#include "grid/clean.h"

typedef enum gg_keys { GG_KEYS_KEYPAD, GG_KEYS_PHONE, GG_KEYS_VI } gg_keys;

typedef struct gg_point_list {
    gg_point *points;
    size_t count, capacity;
} gg_point_list;

/* What the options ask of a solver. Where none was given, the mirror density and `from` are
 * negative, and the rest are 0 or their defaults. */
typedef struct gg_request {
    gg_source input, start, stamp_file;
    gg_reading reading;
    uint64_t seed;
    const char *walls, *floors, *glyphs;

    gg_point_list candles;
    int random_size[2];
    int candle_count;
    double mirror_density;
    gg_fading fading;
    bool wants_energy;

    int keys; /* gg_keys */
    const char *direction, *moves;
    gg_point from;
    bool wants_all;

    int level;
    int stamp; /* for gg_stamp_at */
    bool wants_overlaps;
} gg_request;

/* Each fills in a result that gg_result_begin has begun. */
typedef gg_status gg_solve_fn(const gg_request *request, gg_result *result, gg_report *report);

gg_solve_fn gg_solve_room, gg_solve_step, gg_solve_walk, gg_solve_snowflake, gg_solve_render;

/* Reads a snowflake's level, which is negative to ask for a picture. */
gg_status gg_read_level(gg_source source, int64_t *level, gg_report *report);

/* Drops the captions above and below a room, with a note. */
void gg_skip_captions(gg_text *text, const gg_request *request, gg_report *report);

/* What a character depicts, once --wall, --floor and a Moving AI header have had their say.
 * Returns false, and the character's usual tile, if none of them speaks of it. */
bool gg_assigned_tile(const gg_request *request, bool is_moving_ai, uint32_t code, gg_tile *tile);

/* What a character is in a room; a letter if it is no part of one. */
gg_tile gg_room_tile(const gg_request *request, bool is_moving_ai, uint32_t code);

/* Turns the walls of a Moving AI map into '#', so that '@' is free to mean what it does here. */
void gg_rewrite_moving_ai_walls(const gg_request *request, gg_grid *grid);

/* Fails as bad input unless the point that `option` gave is on the grid. */
gg_status gg_check_on_grid(const gg_grid *grid, const char *option, gg_point at, gg_report *report);

/* The heading of a key, GG_STILL too; or false if it is no key. */
bool gg_key_heading(gg_keys keys, uint32_t key, gg_heading *heading);

/* "1 to 9" and the like, for messages. */
const char *gg_keys_description(gg_keys keys);

/* Runs a walk whose floor, start and moves are set, and moves the '@' on the grid. */
void gg_finish_walk(gg_result *result, uint64_t seed);

#endif
