/* The document is the one model of a figure. Arguments, a .glow file, a style and the command that
 * a picture records all become its statements, and saving prints it. */
#ifndef GG_DOCUMENT_DOCUMENT_H
#define GG_DOCUMENT_DOCUMENT_H

#include "catalog/check.h"

/* What was said between one --next and another. It makes several panels of the picture if it has
 * several inputs or seeds. */
typedef struct gg_document_panel {
    gg_statements statements; /* its own, and none that it inherits */
    int line;                 /* where it starts in a figure, or 0 */
    const char *comment;      /* lines that each start with '#', to print after it; or NULL */
} gg_document_panel;

/* An input that is stored in a figure. The manual calls it a part. */
typedef struct gg_stored_input {
    const char *name; /* "" for the one that has no name */
    gg_source source;
    bool is_used;
} gg_stored_input;

typedef enum gg_document_kind {
    GG_ARGUMENTS,
    GG_FIGURE_FILE,
    GG_STYLE_FILE,
    GG_EMBEDDED_FIGURE, /* which may name no file */
    GG_RECORDED_COMMAND /* whose files are only GG_UNNAMED_FILE, and have no bytes */
} gg_document_kind;

/* Ready when zeroed. */
typedef struct gg_document {
    gg_pool pool;
    gg_document_kind kind;
    const char *name; /* of the file, for messages; or NULL */
    const gg_command *command;
    gg_document_panel *panels;
    size_t count, capacity;
    /* These hold for every panel: a style's lie under its statements, and those that were typed
     * after `draw` lie over them. */
    gg_statements defaults, overrides;
    gg_stored_input *inputs;
    size_t input_count, input_capacity;
    const char *command_line; /* the text of a recorded command */
} gg_document;

/* What a recorded command has in place of a file's name. */
#define GG_UNNAMED_FILE "FILE"

/* The option that a command's operand sets. */
static inline const gg_option *gg_operand_of(const gg_command *command)
{
    return command->operand ? gg_option_find(command->operand) : gg_known(GG_OPTION_INPUT);
}

/* ---- document.c ---- */

gg_status gg_add_panel(gg_document *document, int line, gg_report *report);
gg_status gg_refuse_panel_count(gg_report *report);

/* Adds a statement to the last panel, or to the first if it holds for the whole figure. `next`
 * starts a panel. */
gg_status gg_extend_document(gg_document *document, gg_statement statement, gg_report *report);

/* Turns the statements of one panel into those that the next inherits. */
gg_status gg_inherit(const gg_statements *previous, gg_pool *pool, gg_statements *inherited);

/* Fills a list for each panel with all that holds for it. */
gg_status gg_resolve_panels(const gg_document *document, gg_pool *pool, gg_statements *lists,
                            gg_report *report);

/* Whether a statement gives a panel its grid, as an input or --random does. */
static inline bool gg_gives_grid(const gg_statement *statement)
{
    return gg_is_on(statement) && (statement->option->flags & (GG_IS_INPUT | GG_REPLACES_INPUT));
}

/* Whether the command reads an input, and none of the statements gives it a grid. */
bool gg_needs_input(const gg_command *command, const gg_statements *statements);

/* ---- write.c, command_line.c ---- */

/* Prints a figure, or a style if the document has no command. */
gg_status gg_write_document(gg_document *document, gg_buffer *text, gg_report *report);

/* Prints a command for a POSIX shell. */
gg_status gg_join_command(gg_document *document, gg_buffer *text);

/* A statement's value as one line, or NULL if memory runs out. */
const char *gg_value_on_one_line(const gg_statement *statement, gg_pool *pool);

/* ---- stream.c ---- */

/* Reads a stream to its end, for a source that has only its name. Refuses more than `most` bytes.
 */
gg_status gg_read_stream(FILE *stream, size_t most, gg_pool *pool, gg_source *source,
                         gg_report *report);

gg_status gg_refuse_input_size(const char *name, gg_report *report);

#endif
