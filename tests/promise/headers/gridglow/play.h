/* Playing a job on a terminal, as an animation or a game. The job works out what to send. The
 * caller keeps the clock, reads the keys and sets the terminal's modes. */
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

typedef enum gg_motion_kind {
    GG_IS_STILL = 0,    /* or the options are in error */
    GG_IS_RECORDED = 1, /* an animation is written to a file */
    GG_IS_PLAYED = 2,   /* an animation plays on the terminal, and ends */
    GG_IS_ENDLESS = 3   /* it plays there for ever */
} gg_motion_kind;

/* How the job's output moves. The job need not be prepared, nor have its input. */
GG_API gg_motion_kind gg_job_motion(gg_job *job);

/* Gives the job the whole terminal. Pictures then fill it, and gg_job_write_screen draws from its
 * top left, leaves the cursor anywhere, and can show a still picture too. An endless animation of
 * a random room or a snowfall makes its next picture on another thread, which runs between calls.
 */
GG_API void gg_job_set_full_screen(gg_job *job, bool is_full);

/* A job that has both "show" and an "output" such as a.png writes that file's format. While this is
 * set, it writes the same picture for the terminal instead. */
GG_API void gg_job_set_preview(gg_job *job, bool is_preview);

/* Makes a job the successor of one that had an earlier form of its input. It takes over the screen
 * and any seed that was left to chance. With `is_frame`, its input is the next frame of a stream:
 * it is read as "split" reads frames, and its colour scale and its size do not shrink. `previous`
 * may be NULL. Call this after describing the terminal. */
GG_API void gg_job_follow(gg_job *job, gg_job *previous, bool is_frame);

/* The length of the first frame in the bytes that a stream has given so far, or 0 if what ends that
 * frame has not yet come. What ends it belongs to the next frame. *has_breaks starts as false, and
 * remembers whether the stream has had a form feed or a code that clears the screen. */
GG_API size_t gg_frame_length(const void *bytes, size_t size, bool *has_breaks);

enum { GG_CLOSING_WORDS_SIZE = 1024 };

/* Whether `rest`, which is all that a stream has given since `frame`, is a few lines of words, such
 * as a program's answer, and no frame. If so, `words` gets those lines without their escape codes.
 */
GG_API bool gg_closing_words(const void *frame, size_t frame_size, const void *rest,
                             size_t rest_size, char words[GG_CLOSING_WORDS_SIZE]);

/* Gives a game a key, as a Unicode code point. Pass an arrow key as its arrow character, such as
 * U+2191 for up. Sets *is_over if the player asked to leave. Later writes and drawings show the
 * game in its current state. */
GG_API gg_status gg_job_press(gg_job *job, uint32_t key, bool *is_over);

/* Whether the job is a game that has begun, and that the mouse can play. */
GG_API bool gg_job_takes_mouse(const gg_job *job);

/* Tells a game that the mouse is over a character, counted from 0 at the top left of what
 * gg_job_write_screen last wrote, and whether it was clicked there. */
GG_API gg_status gg_job_point(gg_job *job, int column, int row, bool clicks);

/* Writes a game's moves or its room as text, whatever the options say of formats. */
GG_API gg_status gg_job_write_game(gg_job *job, gg_write_fn *write, void *context);

#ifdef __cplusplus
}
#endif

#endif
