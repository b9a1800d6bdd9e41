/* room: a drawing or a random room, lit by its candles. */
#ifndef GG_COMMAND_ROOM_ROOM_H
#define GG_COMMAND_ROOM_ROOM_H

#include "command/map.h"
#include "solve/optics/composition.h"
#include "solve/room/obstacles.h"
#include "solve/room/puzzle.h"

/* A --solve. */
typedef struct gg_search_option {
    enum { GG_NO_SEARCH, GG_ADD_CANDLES, GG_MOVE_CANDLES } kind;
    int most; /* to add, or GG_ENOUGH_CANDLES */
} gg_search_option;

typedef enum gg_measure { GG_ENERGY, GG_PASSES, GG_GAIN } gg_measure;

typedef struct gg_room_options {
    gg_candles candles;
    int random_size[2]; /* 0 for a room that is read, and GG_UNSET for "auto" */
    int layout;         /* or GG_UNSET */
    int candle_count;
    double mirror_density;
    int level; /* of a --puzzle, or GG_UNSET */
    gg_search_option search;
    int measure; /* gg_measure */
    gg_fading fading;
} gg_room_options;

/* All four groups fill the same gg_room_options. The last three apply only with a view that lists
 * them. */
extern const gg_option_group gg_room_group, gg_measure_group, gg_reach_group, gg_reflectance_group;

/* --glass, --mirror and --dispersion. Only the light view lists their group. */
typedef struct gg_element_options {
    gg_elements elements;
    double dispersion; /* or GG_UNSET */
} gg_element_options;

extern const gg_option_group gg_element_group;

typedef struct gg_lit_room {
    gg_result result;
    gg_room *room;
    gg_fading fading;
    gg_symbol *drawn;     /* the cells before dark floor was marked; NULL unless needed */
    gg_candles described; /* the candles of --candle and of the composition, in reading order */
    /* With --tween, those of --candle are also kept apart, so that two can cross in one cell. */
    gg_candles moving;
    gg_composition composition; /* of --layout optics, or a layout after it */
    gg_measure measure;
    int32_t *gains;   /* of each cell, if that is the measure */
    gg_puzzle puzzle; /* its `count` is 0 if the room is no puzzle */
    bool is_searched;
    gg_room_answer answer; /* the result's `ringed` cells are its candles */
} gg_lit_room;

/* For the views of this command. */
static inline const gg_lit_room *gg_as_room(const gg_result *result)
{
    assert(result->type == GG_ROOM_RESULT);
    return (const gg_lit_room *)result;
}

/* ---- candles.c ---- */

extern const gg_value_kind gg_candle_value;

/* Writes a candle as --candle takes it, with this colour, which may be empty. */
void gg_write_candle(gg_candle candle, const char *colour, char *text, size_t size);

/* Sets the room's `described` candles. Those for one cell are merged, and later words win. The
 * given candles must not be in the room yet. */
gg_status gg_describe_candles(const gg_candles *given, bool is_tweened, gg_lit_room *lit);

/* What was said of the candle in a cell, which may be nothing. */
gg_candle gg_find_candle(const gg_result *result, gg_point cell);

/* ---- shapes.c ---- */

extern const gg_value_kind gg_glass_value, gg_mirror_value;

/* Writes an element as --glass takes it. */
void gg_write_shape(const gg_element *element, gg_buffer *text);

/* ---- tracing.c ---- */

/* Turns a text or an image into a curve, and leaves any other element as it is. `family` is that
 * of --font, or NULL. */
gg_status gg_trace_element(gg_element *element, const char *family, gg_pool *pool,
                           gg_report *report);

/* ---- poster/poster.c ---- */

/* Sets the `composition` of --layout words. */
gg_status gg_compose_poster(const gg_request *request, gg_lit_room *lit, gg_report *report);

/* ---- source.c: each function sets the result's grid, tiles and unlit room ---- */

gg_status gg_read_room(const gg_request *request, const gg_room_options *options, gg_lit_room *lit,
                       gg_report *report);
gg_status gg_make_random_room(const gg_request *request, const gg_room_options *options,
                              gg_lit_room *lit, gg_report *report);

gg_status gg_make_puzzle_room(const gg_request *request, const gg_room_options *options,
                              gg_lit_room *lit, gg_report *report);

/* Writes a room's cells into a grid of the same size, as characters. */
void gg_room_to_grid(const gg_room *room, gg_symbol floor_symbol, gg_grid *grid);

/* The layout of a random room. */
int gg_layout_of(const gg_room_options *options, uint64_t seed);

/* ---- search.c ---- */

/* Adds or moves candles in a room that is not yet lit, and notes how good the answer is. */
gg_status gg_search_room(gg_search_option search, gg_lit_room *lit, gg_report *report);

/* Sets the room's `gains`. */
gg_status gg_measure_gains(gg_lit_room *lit);

/* ---- saving.c ---- */

gg_status gg_spell_out_room(const gg_request *request, const gg_result *result, gg_saving *saving);

/* ---- obstacles.c ---- */

/* A mirror's end does not stick out past a line that it meets. */
gg_status gg_find_obstacles(const gg_result *result, gg_pool *pool, gg_obstacles *obstacles);

/* ---- counts.c ---- */

/* The symbol that a room's bare floor has. */
gg_symbol gg_floor_symbol(const gg_result *result);
int64_t gg_count_cells(const gg_room *room, gg_cell kind);
int64_t gg_count_dark(const gg_room *room);

/* ---- numbers.c ---- */

/* Rewrites the grid so that dark floor is '@', and lit floor is not. */
void gg_mark_dark_floor(gg_lit_room *lit);

/* Sets a lit room's field to its measure. */
gg_status gg_measure_room(gg_lit_room *lit);

gg_status gg_write_room_json(const gg_result *result, gg_json *json);

#endif
