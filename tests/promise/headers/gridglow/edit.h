/* What an editor of figures needs: the tokens of a .glow file, what lies under a point of its
 * picture, and what a gesture does to its text. The editor never has to read a figure itself.
 *
 * All but gg_scan_figure and gg_job_write_source take a "draw" job whose input is a .glow file in
 * UTF-8. Points are pixels of the picture that the job last drew into memory. A job that has drawn
 * none is prepared for a draft. Lines count from 1. */
#ifndef GRIDGLOW_EDIT_H
#define GRIDGLOW_EDIT_H

#include <gridglow/catalog.h>
#include <gridglow/job.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- The text ---- */

typedef enum gg_token_kind {
    GG_TOKEN_COMMENT = 0,
    GG_TOKEN_PROGRAM = 1, /* the first word of the figure, which should be "gridglow" */
    GG_TOKEN_COMMAND = 2,
    GG_TOKEN_OPTION = 3,
    GG_TOKEN_VALUE = 4, /* without any quotes around it */
    GG_TOKEN_MARKER = 5 /* the lines after it are input, and have no tokens */
} gg_token_kind;

typedef struct gg_token {
    gg_token_kind kind;
    int line;
    size_t line_start, start, end; /* in bytes from the start of the text */
    /* The option that the line sets, and the figure's command. NULL if there is none so named. */
    const gg_option *option;
    const gg_command *command;
} gg_token;

/* Returning false ends the scan. */
typedef bool gg_token_fn(void *context, const gg_token *token);

/* Hands over the tokens of UTF-8 text, in order. The text need not be a valid figure. */
GG_API void gg_scan_figure(const char *text, size_t size, gg_token_fn *take, void *context);

/* Writes a job as text to edit. A .glow file that names no other file keeps its own text, as UTF-8,
 * even if it is in error. Any other job is written as in the format "glow", and an input that
 * looks like a table gets the view for one. A table with a fault in some line is stored as it
 * stands. */
GG_API gg_status gg_job_write_source(gg_job *job, gg_write_fn *write, void *context);

/* Gives the seed to use wherever a figure has none, so that its picture stays from job to job. */
GG_API void gg_job_set_chance(gg_job *job, uint32_t seed);

/* ---- The picture. The job owns what these give, until it is changed or prepared again. ---- */

enum {
    GG_TAKES_POINTERS = 1 << 0, /* labels, marks and paths can be added */
    GG_TAKES_OPTICS = 1 << 1,   /* it is a room: candles, glass, mirrors and walls can be added */
    GG_TAKES_SEED = 1 << 2,     /* another seed would give another picture */
    GG_NEEDS_WRITING_OUT = 1 << 3, /* its room is not in the text: see GG_WRITE_OUT */
    GG_HAS_FRAMES = 1 << 4,        /* it can be animated */
    GG_HAS_DRAFT = 1 << 5          /* its draft may differ from its finished picture */
};

/* Sets *traits to those of the flags above that hold. */
GG_API gg_status gg_job_traits(gg_job *job, unsigned *traits);

/* Sets a job's size so that it draws as `model` did, but in at most about `pixels`. That suits a
 * preview, or a draft that must keep up with a drag. `model` may be the job itself. */
GG_API gg_status gg_job_shrink(gg_job *job, const gg_job *model, int pixels);

/* Lines through points. A point whose `x` is NAN starts another line. */
typedef struct gg_outline {
    const gg_vector *points;
    size_t count;
} gg_outline;

typedef enum gg_handle_kind {
    GG_HANDLE_MOVE = 0,
    GG_HANDLE_TURN = 1, /* turns a shape, or aims a candle */
    GG_HANDLE_RESIZE = 2,
    GG_HANDLE_POINT = 3 /* moves one point of a shape or a path */
} gg_handle_kind;

typedef struct gg_handle {
    gg_vector at;
    gg_handle_kind kind;
} gg_handle;

/* A candle, a piece of glass, a mirror, a label, a mark or a path, in one panel. */
typedef struct gg_thing {
    const char *name; /* of its option */
    int panel;        /* from 0 */
    /* The line of its statement. A candle that is typed in the grid has a column too, from 1. Both
     * are 0 for what a seed placed. */
    int line, column;
    gg_outline outline;
    const gg_handle *handles; /* the first moves it. There are none if it cannot be changed. */
    size_t handle_count;
    gg_vector step; /* how far an arrow key should drag a handle */
} gg_thing;

enum { GG_MAX_THINGS = 2000 };

/* Sets *thing to the thing at an index from 0, or to NULL past the last or past GG_MAX_THINGS. */
GG_API gg_status gg_job_thing(gg_job *job, size_t index, const gg_thing **thing);

/* What lies under a point. `panel` and `thing` are indices, or -1 if there is none. */
typedef struct gg_spot {
    int panel, thing;
    gg_point cell;
    size_t corner_count; /* of the cell: 4 or 6, or 0 if the picture shows no cell there */
    gg_vector corners[6];
    char value[64]; /* the cell's number, text or character, cut short if need be */
} gg_spot;

/* A thing counts if it is within `reach` pixels of the point. */
GG_API gg_status gg_job_pick(gg_job *job, double x, double y, double reach, gg_spot *spot);

/* ---- Gestures ---- */

typedef enum gg_gesture_kind {
    /* Drags a handle of a thing by as much as lies between the first point and the last. */
    GG_DRAG = 0,
    GG_REMOVE = 1,
    /* `what` is "candle", "prism", "ball", "lens", "mirror", "label", "mark" or "path". A path goes
     * through every point. The others reach from the first point to the last. */
    GG_ADD = 2,
    /* Types the character `what` into each cell of a room along the points; "" for floor. */
    GG_PAINT = 3,
    GG_SET_SEED = 4, /* to `what` */
    /* Puts the grid, candles and shapes of a room in place of the options that made it. Painting
     * needs this first, and so does dragging a thing whose line is 0. */
    GG_WRITE_OUT = 5
} gg_gesture_kind;

typedef struct gg_gesture {
    gg_gesture_kind kind;
    size_t thing, handle; /* indices */
    const char *what;
    const gg_vector *points;
    size_t point_count; /* at most 10000 */
} gg_gesture;

/* Writes the figure's text as a gesture would leave it. Only what must change does, so comments and
 * layout stay. The new text may still be in error, as it is with a candle on a wall. `selection`
 * gets the offsets of the bytes that an editor should select in it; both are SIZE_MAX if the
 * selection should stay. The job is unchanged, so a drag can call this for each move.
 * GG_BAD_USAGE if the gesture cannot apply. */
GG_API gg_status gg_job_edit(gg_job *job, const gg_gesture *gesture, size_t selection[2],
                             gg_write_fn *write, void *context);

#ifdef __cplusplus
}
#endif

#endif
