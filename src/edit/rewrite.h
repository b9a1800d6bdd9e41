/* A rewrite is a list of small changes to a figure's text. Each points into the old text, which
 * stays as it is, so the changes can be made in any order. */
#ifndef GG_EDIT_REWRITE_H
#define GG_EDIT_REWRITE_H

#include "document/lexer.h"
#include "plan/plan.h"

#include <gridglow/edit.h>

typedef struct gg_splice {
    gg_slice old;
    const char *text;
    size_t order; /* among splices at one place */
} gg_splice;

/* Running out of memory is remembered, so only gg_end_rewrite needs a check. */
typedef struct gg_rewrite {
    gg_pool pool;
    gg_slice text;
    const char *line_end; /* the text's own */
    gg_token *tokens;
    size_t token_count, token_capacity;
    gg_splice *splices;
    size_t count, capacity;
    size_t selected;     /* the `order` of the splice that holds the selection, or SIZE_MAX */
    size_t selection[2]; /* within that splice's text */
    bool has_last_line_end, out_of_memory;
} gg_rewrite;

void gg_begin_rewrite(gg_rewrite *rewrite, gg_source figure);

/* Writes the new text unless `status` is a failure, and frees the rewrite. */
gg_status gg_end_rewrite(gg_rewrite *rewrite, gg_status status, size_t selection[2],
                         gg_write_fn *write, void *context);

/* A whole line with its end. Past the last line, it is the empty end of the text. */
gg_slice gg_whole_line(const gg_rewrite *rewrite, int line);

/* The value of the statement on a line, as it was typed, and the same up to its first '='. */
gg_slice gg_typed_value(const gg_rewrite *rewrite, int line);
gg_slice gg_typed_geometry(const gg_rewrite *rewrite, int line);

/* `text` is copied. */
void gg_replace(gg_rewrite *rewrite, gg_slice old, const char *text);

/* Selects some bytes of the text that the last change put in. */
void gg_select(gg_rewrite *rewrite, size_t from, size_t to);

void gg_put_cursor_on(gg_rewrite *rewrite, int line);

/* Gives a statement's first numbers new values. One that is NAN, or no different, is left as it
 * was typed. */
void gg_set_numbers(gg_rewrite *rewrite, int line, const double *numbers, size_t count);

/* Adds `shift` to one pair of a statement's numbers, or to every pair if `pair` is SIZE_MAX. */
void gg_shift_numbers(gg_rewrite *rewrite, int line, gg_vector shift, size_t pair);

/* Sets a word such as "aim:30" among those after a statement's last '='. `has_words` is false if
 * what follows any '=' is something else. */
void gg_set_word(gg_rewrite *rewrite, int line, bool has_words, const char *name, double number);

/* Adds a line to a plan's panel, after any of the same option. */
void gg_add_line(gg_rewrite *rewrite, const gg_plan *plan, const char *name, const char *value);

/* Changes the panel's own line for an option, or else adds one. */
void gg_set_line(gg_rewrite *rewrite, const gg_plan *plan, const char *name, const char *value);

/* Adds a grid as the part that has no name. */
void gg_add_grid(gg_rewrite *rewrite, const char *grid);

#endif
