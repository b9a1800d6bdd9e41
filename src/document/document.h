/* A figure or a style as text: a command, its options and its inputs. It can be read from and
 * written as a .glow file, or as the command line that a picture records. This code knows only the
 * syntax. job/load.c and job/save.c give it meaning. */
#ifndef GG_DOCUMENT_DOCUMENT_H
#define GG_DOCUMENT_DOCUMENT_H

#include "base/buffer.h"
#include "base/report.h"
#include "base/source.h"

#include <gridglow/catalog.h>

/* One option. A comment is written, though never read, as a name that starts with '#'. */
typedef struct gg_statement {
    const char *name;
    const char *value; /* NULL if there is none */
    int line;          /* 0 in a recorded command */
} gg_statement;

/* What the manual calls a part: an input that is stored in the figure. */
typedef struct gg_stored_input {
    const char *name; /* "" for the one that has no name */
    gg_source source;
    bool is_used;
} gg_stored_input;

/* An operand is a statement too, named after the option that it sets or else "input". */
typedef struct gg_document {
    gg_pool *pool;
    const char *name;          /* of the file, for messages */
    const gg_command *command; /* NULL for a style */
    gg_statement *statements;
    size_t count, capacity;
    gg_stored_input *inputs;
    size_t input_count, input_capacity;
} gg_document;

/* What a recorded command has in place of a file's name. */
#define GG_UNNAMED_FILE "FILE"

static inline gg_status gg_add_statement(gg_document *document, gg_statement statement)
{
    return GG_APPEND(document->pool, document->statements, document->count, document->capacity,
                     statement);
}

static inline const char *gg_operand_name(const gg_command *command)
{
    return gg_command_operand(command) ? gg_command_operand(command) : "input";
}

/* ---- read.c ---- */

/* Each fills a document of which only the pool is set. */
gg_status gg_read_figure(gg_source source, gg_document *document, gg_report *report);
gg_status gg_read_style(gg_source source, gg_document *document, gg_report *report);

/* Sets the document's command, or refuses the name. */
gg_status gg_name_command(gg_document *document, const char *name, int line, gg_report *report);

/* NULL if there is none of this name. */
gg_stored_input *gg_find_stored_input(const gg_document *document, const char *name);

/* If a line is a marker such as "-- cost --", returns how many dashes it starts with, and narrows
 * *line and *length to its name. Otherwise returns 0. */
size_t gg_read_marker(const char **line, size_t *length);

/* ---- write.c ---- */

/* Writes a figure, or a style if the document has no command. */
gg_status gg_write_document(const gg_document *document, gg_buffer *text);

/* ---- command_line.c ---- */

/* Splits a recorded command into a document of which the pool and the name are set. */
gg_status gg_split_command(const char *command_line, gg_document *document, gg_report *report);

/* Writes the statements as a command for a POSIX shell. */
gg_status gg_join_command(const gg_document *document, gg_buffer *text);

#endif
