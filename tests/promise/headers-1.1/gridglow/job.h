/* A job does all that the gridglow command does: name a command, set options, hand over the
 * input, and take the output.
 *
 * Once a call that describes the job has failed (new, set, input or read), every later call fails
 * in the same way, so it is enough to check the last one. After any other failure the job can be
 * changed and used again; a change of style does not read and solve it again. The library opens
 * no file of the caller's. It does load iconv's converters for input that is not UTF-8; and its
 * font module and the system's fonts for "font", for PDF, and for words that its lettering lacks.
 */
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

/* Told that `fraction` (0 to 1) of a stage such as "drawing" is done. Returning false fails the
 * job with GG_CANCELLED. */
typedef bool gg_progress_fn(void *context, const char *stage, double fraction);

/* ---- Describing a job ---- */

/* `command` is "room", "step", "walk", "snowflake", "crystal" or "render"; for any other, later
 * calls return GG_BAD_USAGE. The caller frees the job. NULL if memory runs out. */
GG_API gg_job *gg_job_new(const char *command);

/* Accepts NULL. */
GG_API void gg_job_free(gg_job *job);

/* Sets an option by its long name, without dashes. `value` is copied, and is read the same in every
 * locale; a switch takes NULL. With "no-" before the name, and NULL, a switch is turned off and any
 * other option returns to its default. GG_BAD_USAGE or GG_NO_MEMORY.
 *
 * Acting on "output", "check", "help", "version" and "completions" is the caller's business. The
 * job only takes the format from the output's extension, and refuses to check what is left to
 * chance. */
GG_API gg_status gg_job_set(gg_job *job, const char *option, const char *value);

/* Hands over a copy of the input (`option` NULL), or of an option's file, such as "stamp".
 * `name` is what messages call it, and may be NULL. GG_BAD_USAGE, GG_TOO_LARGE or GG_NO_MEMORY. */
GG_API gg_status gg_job_input(gg_job *job, const char *option, const char *name, const void *bytes,
                              size_t size);

/* The same from a stream, which is read to its end and left open. Also GG_IO_FAILED. */
GG_API gg_status gg_job_read(gg_job *job, const char *option, const char *name, FILE *stream);

/* Whether the job cannot run until it is given its input. A random room needs none, nor does a
 * snowflake whose "level" is set. */
GG_API bool gg_job_needs_input(const gg_job *job);

/* Says whether output goes straight to a terminal, and gives the environment ("NAME=value"
 * strings, then NULL; may be NULL; not kept) that names the terminal's abilities. */
GG_API void gg_job_set_terminal(gg_job *job, bool is_terminal, const char *const *environment);

/* The terminal's size in characters and in pixels; 0 for what is not known. */
GG_API void gg_job_set_terminal_size(gg_job *job, int columns, int rows, int width, int height);

/* NULL turns progress off. */
GG_API void gg_job_set_progress(gg_job *job, gg_progress_fn *progress, void *context);

/* ---- Running it. Any of these can return any status; gg_job_error then says why. ---- */

/* Checks that the options fit together for writing, before any input is waited for. Optional. */
GG_API gg_status gg_job_validate(gg_job *job);

/* Reads, solves, checks every limit for writing, and leaves the notes. After it a write can fail
 * only for memory, the destination or cancelling. Optional: writing and checking prepare the job.
 */
GG_API gg_status gg_job_prepare(gg_job *job);

/* Writes the output in the format that the options name, ASCII by default. */
GG_API gg_status gg_job_write(gg_job *job, gg_write_fn *write, void *context);

/* The same to a stream, which is flushed and left open. */
GG_API gg_status gg_job_write_file(gg_job *job, FILE *stream);

/* GG_OK if `bytes` hold the job's output (for PNG, the same pixels in every frame), else
 * GG_DIFFERENT. `bytes` may come from anywhere, and may be NULL if `size` is 0. */
GG_API gg_status gg_job_check(gg_job *job, const void *bytes, size_t size);

/* The size in pixels of the picture that gg_job_draw draws. This prepares the job for drawing. */
GG_API gg_status gg_job_picture_size(gg_job *job, int *width, int *height);

/* Draws the finished picture, whatever the format options say, as bytes R, G, B, A (sRGB, straight
 * alpha). Rows start `stride` bytes apart. GG_BAD_USAGE if `size` bytes cannot hold them. */
GG_API gg_status gg_job_draw(gg_job *job, void *pixels, size_t stride, size_t size);

/* ---- Messages. They belong to the job, and last until its next call that returns a status. ----
 */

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

/* The place in the input, from 1, the column in characters; 0 where there is none. */
GG_API int gg_message_line(const gg_message *message);
GG_API int gg_message_column(const gg_message *message);

#endif
