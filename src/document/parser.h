/* Reads a figure, a style or a picture into a document. A file may come from a stranger, so it is
 * held to what a file may say, and to the files that it may name. */
#ifndef GG_DOCUMENT_PARSER_H
#define GG_DOCUMENT_PARSER_H

#include "document/document.h"

/* Opens the files that figures and styles name. Ready when zeroed. */
typedef struct gg_opener {
    gg_open_fn *open;
    void *context;
    size_t fetched; /* how many bytes have come from them */
} gg_opener;

typedef struct gg_parser {
    gg_document *document; /* zeroed, but a style's has the command that it is for */
    gg_opener *opener;
    gg_report *report;
    gg_source input; /* if it has a name, it replaces the first panel's */
    size_t statement_count;
} gg_parser;

/* ---- picture.c, read.c, command_line.c ---- */

/* The source is a .glow file, or a picture that gridglow made. */
gg_status gg_read_figure(gg_parser *parser, gg_source source);

/* Reads a .glow file or a style, as the document's kind says. */
gg_status gg_read_text(gg_parser *parser, gg_source source);

/* Whether the first line that is no comment is such as "gridglow room". */
bool gg_starts_as_figure(gg_source source);

gg_status gg_split_command(gg_parser *parser);

/* ---- parser.c ---- */

/* Sets the document's command and starts its first panel, or refuses the name. */
gg_status gg_take_command(gg_parser *parser, const char *name, int line);

/* `value` is NULL if there is none. Both strings must last as long as the document. */
gg_status gg_take_statement(gg_parser *parser, const char *name, const char *value, int line);

/* Gives the first panel its input, unless a statement has. */
gg_status gg_take_first_input(gg_parser *parser);

/* NULL if there is none of this name. */
gg_stored_input *gg_find_stored_input(const gg_document *document, const char *name);

#endif
