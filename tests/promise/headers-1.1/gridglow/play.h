/* Playing a job on a terminal: an animation, or a game. The job works out what to send, and the
 * caller has the clock, the keys and the terminal's modes. Since 1.1. */
#ifndef GRIDGLOW_PLAY_H
#define GRIDGLOW_PLAY_H

#include <gridglow/job.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum gg_play_kind {
    GG_PLAYS_NOTHING = 0,
    GG_PLAYS_ANIMATION =
        1,            /* "animate", with the output on a terminal; gg_job_write gives a still */
    GG_PLAYS_GAME = 2 /* "play" */
} gg_play_kind;

/* Of a job that has been prepared. */
GG_API gg_play_kind gg_job_play_kind(const gg_job *job);

/* Writes what turns the screen into the frame that is due at `seconds`, on any clock; the first
 * call is the start. Frames that are past are dropped. Sets *next to when another is due, or to -1
 * if none is. It starts at the cursor's line and leaves the cursor below the picture, where the
 * next call must find it. After gg_job_set_terminal_size it starts afresh at the cursor. */
GG_API gg_status gg_job_write_screen(gg_job *job, double seconds, double *next, gg_write_fn *write,
                                     void *context);

/* Gives a game a key, as a Unicode code point. The arrow keys are the arrow signs, such as U+2191.
 * Sets *is_over if the player asked to leave. The job then writes and draws the game as it stands.
 */
GG_API gg_status gg_job_press(gg_job *job, uint32_t key, bool *is_over);

/* Writes a game's moves or its room as text, whatever the options say of formats. */
GG_API gg_status gg_job_write_game(gg_job *job, gg_write_fn *write, void *context);

#ifdef __cplusplus
}
#endif

#endif
