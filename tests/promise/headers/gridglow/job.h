/* A job does all that the gridglow command does: name a command, set options, hand over the
 * input, and take the output.
 *
 * Once a call that describes the job has failed (new, set, input or read), every later call fails
 * in the same way, so it is enough to check the last one. After any other failure the job can be
 * changed and used again. If only the style changes, the input is not read or solved again.
 *
 * The library opens none of the caller's files. It does load iconv's converters for input that is
 * not UTF-8. It also loads its font module and the system's fonts for the "font" option, for PDF,
 * and for characters that the built-in lettering lacks. */
#ifndef GRIDGLOW_JOB_H
#define GRIDGLOW_JOB_H

#include <gridglow/base.h>

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

typedef struct gg_job gg_job;
typedef struct gg_message gg_message;

/* Takes the next bytes of output. Returning false fails the job with GG_IO_FAILED. */
typedef bool gg_write_fn(void *context, const void *bytes, size_t size);

/* Called when `fraction` (0 to 1) of a stage such as "drawing" is done. Returning false fails the
 * job with GG_CANCELLED. */
typedef bool gg_progress_fn(void *context, const char *stage, double fraction);

/* Opens a file that a figure or a style names. `owner` is the name that the figure or the style was
 * handed over with. `name` is relative to its folder, and no part of `name` starts with a dot, but
 * for "./". The job reads the stream and closes it. On failure, return NULL and set *reason to a
 * few words that outlast the call. A figure may come from a stranger, so refuse a link that leads
 * out of the folder, and anything but a regular file. */
typedef FILE *gg_open_fn(void *context, const char *owner, const char *name, const char **reason);

/* ---- Describing a job ---- */

/* `command` is "room", "step", "walk", "snowflake", "crystal", "render" or "draw"; for any other,
 * later calls return GG_BAD_USAGE. The input of "draw" is a .glow file, or a picture that gridglow
 * made. The caller frees the job. NULL if memory runs out. */
GG_API gg_job *gg_job_new(const char *command);

/* Accepts NULL. */
GG_API void gg_job_free(gg_job *job);

/* Sets an option by its long name, without dashes. `value` is copied, and is read the same in every
 * locale; a switch takes NULL. With "no-" before the name, and NULL, a switch is turned off and any
 * other option returns to its default. GG_BAD_USAGE or GG_NO_MEMORY.
 *
 * Acting on "output", "check", "each", "help", "version" and "completions" is left to the caller.
 * The job uses "output" only to choose the format from its extension. With "check", the job only
 * refuses output that would differ from run to run because no seed was given. */
GG_API gg_status gg_job_set(gg_job *job, const char *option, const char *value);

/* Hands over a copy of the input (`option` NULL), or of an option's file, such as "stamp" or
 * "style". `name` is what messages call it, and may be NULL. GG_BAD_USAGE, GG_TOO_LARGE or
 * GG_NO_MEMORY. */
GG_API gg_status gg_job_input(gg_job *job, const char *option, const char *name, const void *bytes,
                              size_t size);

/* Like gg_job_input, but reads a stream to its end and leaves the stream open. Can also return
 * GG_IO_FAILED. */
GG_API gg_status gg_job_read(gg_job *job, const char *option, const char *name, FILE *stream);

/* Whether the job cannot run until it is given its input. A random room needs none, nor does a
 * snowflake whose "level" is set. */
GG_API bool gg_job_needs_input(const gg_job *job);

/* Lets a figure or a style name files. Without an opener, to name one is an error. */
GG_API void gg_job_set_opener(gg_job *job, gg_open_fn *open, void *context);

/* Gives the name that each {} in the "text" option stands for, as --each does. NULL leaves them as
 * they are. */
GG_API gg_status gg_job_set_name(gg_job *job, const char *name);

/* Tells the job whether its output goes straight to a terminal. The job works out the terminal's
 * abilities from `environment`, which holds "NAME=value" strings and then NULL. `environment` may
 * itself be NULL, and is not kept. */
GG_API void gg_job_set_terminal(gg_job *job, bool is_terminal, const char *const *environment);

/* The terminal's size in characters and in pixels; 0 for what is not known. */
GG_API void gg_job_set_terminal_size(gg_job *job, int columns, int rows, int width, int height);

/* NULL turns progress off. */
GG_API void gg_job_set_progress(gg_job *job, gg_progress_fn *progress, void *context);

/* ---- Running it. Any of these can return any status; gg_job_error then says why. ---- */

/* Checks that the options fit together for writing, before any input is waited for. Optional. */
GG_API gg_status gg_job_validate(gg_job *job);

/* Reads the input, solves it, checks every limit for writing, and collects the notes. Afterwards a
 * write can fail only if memory runs out, the destination fails or the caller cancels. This call is
 * optional, since writing and checking prepare the job themselves. */
GG_API gg_status gg_job_prepare(gg_job *job);

/* Writes the output in the format that the options name, ASCII by default. */
GG_API gg_status gg_job_write(gg_job *job, gg_write_fn *write, void *context);

/* Like gg_job_write, but writes to a stream, which is flushed and left open. */
GG_API gg_status gg_job_write_file(gg_job *job, FILE *stream);

/* Writes the options that were set as a style, leaving out files and whatever a style cannot hold.
 * It needs no input. To write a figure, set "format" to "glow" and call gg_job_write. */
GG_API gg_status gg_job_write_style(gg_job *job, gg_write_fn *write, void *context);

/* GG_OK if `bytes` hold the job's output (for PNG, the same pixels in every frame), else
 * GG_DIFFERENT. `bytes` may come from anywhere, and may be NULL if `size` is 0. */
GG_API gg_status gg_job_check(gg_job *job, const void *bytes, size_t size);

/* The size in pixels of the picture that gg_job_draw draws. This prepares the job for drawing. */
GG_API gg_status gg_job_picture_size(gg_job *job, int *width, int *height);

/* Draws the finished picture, whatever the format options say, as bytes R, G, B, A (sRGB, straight
 * alpha). Rows start `stride` bytes apart. GG_BAD_USAGE if `size` bytes cannot hold them. */
GG_API gg_status gg_job_draw(gg_job *job, void *pixels, size_t stride, size_t size);

/* The same for a draft, which suits a picture that someone is dragging. It has the same size and
 * composition, and its brightness is within a few percent. Light among glass has less fine detail,
 * and takes less work. Any other view's draft is its finished picture. */
GG_API gg_status gg_job_draw_draft(gg_job *job, void *pixels, size_t stride, size_t size);

/* The size of that draft, which is the picture's. This prepares the job for a draft, so it costs
 * less than gg_job_picture_size. A job is prepared again each time it changes between the two. */
GG_API gg_status gg_job_draft_size(gg_job *job, int *width, int *height);

/* How many frames the job's animation has, and their size. This prepares the job for them, whatever
 * the options say of formats. GG_BAD_USAGE if nothing in the picture can move. */
GG_API gg_status gg_job_frame_count(gg_job *job, int *count, int *width, int *height);

/* Draws a frame from 0 as gg_job_draw would, and says how long it is shown. */
GG_API gg_status gg_job_draw_frame(gg_job *job, int index, void *pixels, size_t stride, size_t size,
                                   int *milliseconds);

/* ---- Messages. The job owns them, until its next call that returns a status. ---- */

/* Why the last call failed. Never NULL; its text is empty after a success. */
GG_API const gg_message *gg_job_error(const gg_job *job);

/* The notes and warnings of the last preparation, from index 0; NULL past the last. */
GG_API const gg_message *gg_job_note(const gg_job *job, size_t index);

/* One line of UTF-8 without control characters, as "NAME:LINE:COLUMN: what is wrong". */
GG_API const char *gg_message_text(const gg_message *message);

/* The offending line and a caret under it, each ended by a newline; or empty. */
GG_API const char *gg_message_excerpt(const gg_message *message);

/* Whether a note is a warning: the result is probably not what was meant. */
GG_API bool gg_message_is_warning(const gg_message *message);

/* The message's line and column in the input, counted from 1; or 0 if it has none. Columns count
 * characters. */
GG_API int gg_message_line(const gg_message *message);
GG_API int gg_message_column(const gg_message *message);

#endif
