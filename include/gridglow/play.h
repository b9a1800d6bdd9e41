/* Playing a job on a terminal, as an animation or a game. The job works out what to send. The
 * caller keeps the clock, reads the keys and sets the terminal's modes. Since 1.1. */
#ifndef GRIDGLOW_PLAY_H
#define GRIDGLOW_PLAY_H

#include <gridglow/job.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum gg_play_kind {
    GG_PLAYS_NOTHING = 0,
    /* "animate" is set and the output is a terminal. gg_job_write would give a still picture. */
    GG_PLAYS_ANIMATION = 1,
    GG_PLAYS_GAME = 2 /* "play" is set */
} gg_play_kind;

/* What the job plays. The job must have been prepared. */
GG_API gg_play_kind gg_job_play_kind(const gg_job *job);

/* Writes the text and escape codes that update the screen to the frame due at `seconds`. Any clock
 * will do, since the first call marks the start. Frames whose time has passed are dropped. Sets
 * *next to the time when the next frame is due, or to -1 if there is none.
 *
 * The picture starts on the cursor's line. Each call leaves the cursor below the picture, and the
 * next call must find the cursor there. After gg_job_set_terminal_size, the picture starts afresh
 * at the cursor. */
GG_API gg_status gg_job_write_screen(gg_job *job, double seconds, double *next, gg_write_fn *write,
                                     void *context);

/* Gives a game a key, as a Unicode code point. Pass an arrow key as its arrow character, such as
 * U+2191 for up. Sets *is_over if the player asked to leave. Later writes and drawings show the
 * game in its current state. */
GG_API gg_status gg_job_press(gg_job *job, uint32_t key, bool *is_over);

/* Whether the job is a game that has begun, and that the mouse can play. Since 1.2. */
GG_API bool gg_job_takes_mouse(const gg_job *job);

/* Tells a game that the mouse is over a character, counted from 0 at the top left of what
 * gg_job_write_screen last wrote, and whether it was clicked there. Since 1.2. */
GG_API gg_status gg_job_point(gg_job *job, int column, int row, bool clicks);

/* Writes a game's moves or its room as text, whatever the options say of formats. */
GG_API gg_status gg_job_write_game(gg_job *job, gg_write_fn *write, void *context);

#ifdef __cplusplus
}
#endif

#endif
