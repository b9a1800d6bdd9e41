/* What a job tells its caller: one error, a few notes, and progress. None of it allocates, so
 * running out of memory can be reported too. */
#ifndef GG_BASE_REPORT_H
#define GG_BASE_REPORT_H

#include "base/common.h"

#include <gridglow/job.h>

enum { GG_EXCERPT_SIZE = 1400, GG_MESSAGE_SIZE = 1024, GG_MAX_NOTES = 12 };

/* Where a statement stands in a figure or a style. It is zeroed for one on the command line. */
typedef struct gg_position {
    const char *source;
    int line;
} gg_position;

/* A place in the input. A line or column of 0 is left out of the message. */
typedef struct gg_place {
    const char *source;
    int line, column;
    char excerpt[GG_EXCERPT_SIZE];
    /* The names of the options that are the cause, with spaces between; or NULL. If a figure or a
     * style gave one of them, the job makes that statement the place. */
    const char *options;
} gg_place;

struct gg_message {
    bool is_warning;
    const char
        *source; /* of its place, or NULL; only to compare with, since it may have been freed */
    int line, column;
    const char *options; /* as in its place */
    int panel;           /* as in its report */
    char text[GG_MESSAGE_SIZE];
    size_t place_length; /* of the text's first part, which says where */
    char excerpt[GG_EXCERPT_SIZE];
};

enum { GG_WHOLE_FIGURE = 0 }; /* in place of the number of a panel */

typedef struct gg_report {
    gg_message error;
    gg_message notes[GG_MAX_NOTES];
    size_t note_count;
    int panel;        /* the number of the document's panel that is being worked on, from 1 */
    bool drops_notes; /* set during a trial run, whose notes would mislead or repeat */
    gg_progress_fn *progress;
    void *progress_context;
    int threads; /* the most threads that may work at once; 0 means 1 */
} gg_report;

/* `place` may be NULL. Control characters in the message are escaped. */
void gg_set_error(gg_report *report, const gg_place *place, const char *format, ...) GG_PRINTF(3);
void gg_note(gg_report *report, const gg_place *place, const char *format, ...) GG_PRINTF(3);
void gg_warn(gg_report *report, const gg_place *place, const char *format, ...) GG_PRINTF(3);

/* Sets the error and yields the status. A macro, so that analysers see that it is never GG_OK. */
#define GG_FAIL(report, status, place, ...) (gg_set_error(report, place, __VA_ARGS__), (status))

/* Gives a pointer to a temporary gg_place, such as the value that gg_place_of_line returns. */
#define GG_AT(place) ((gg_place[]){place})

/* The place of a statement, or of whichever statement gave one of some options. */
#define GG_AT_OPTION(names) (&(gg_place){.options = (names)})
#define GG_AT_STATEMENT(position) (&(gg_place){(position).source, .line = (position).line})

/* Moves a message to a statement's line. A position with no line never replaces another place. */
void gg_move_message(gg_message *message, gg_position position);

/* The "; " that starts a message's second clause, or NULL. No message may be given a third. */
char *gg_advice_in(gg_message *message);

/* Copies the notes of `from` to `to`, and also the error if `from` has one. */
void gg_pass_on(const gg_report *from, gg_report *to);

/* Reports progress. Returns GG_CANCELLED if the caller wants to stop. `report` may be NULL. */
gg_status gg_progress(const gg_report *report, const char *stage, int64_t done, int64_t total);

/* Appends to the string in a buffer of `size` bytes, as far as it fits. */
void gg_append(char *buffer, size_t size, const char *format, ...) GG_PRINTF(3);

static inline const char *gg_plural(int64_t count)
{
    return count == 1 ? "" : "s";
}

#endif
