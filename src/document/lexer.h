/* Cuts the text of a figure or a style into lines, words and markers, and copies nothing. */
#ifndef GG_DOCUMENT_LEXER_H
#define GG_DOCUMENT_LEXER_H

#include "base/text/words.h"

typedef struct gg_lexer {
    gg_slice rest;
    gg_slice line; /* the current line, without its end */
    int number;
    char line_end; /* '\r' only in a text that has no '\n' */
} gg_lexer;

/* Starts before the first line, and after any byte-order mark. */
gg_lexer gg_lexer_of(const void *bytes, size_t size);

bool gg_lex_line(gg_lexer *lexer);

/* Steps to the next line that is neither empty nor a comment. */
bool gg_lex_statement(gg_lexer *lexer);

/* A word and the value after it, without any quotes. The value starts at NULL if there is none. */
typedef struct gg_phrase {
    gg_slice word, value;
} gg_phrase;

/* The first word of a text, which ends at a space or at any of `separators`, and the rest. */
gg_phrase gg_cut_word(gg_slice text, const char *separators);

/* The name and the value on an option's line. */
gg_phrase gg_cut_statement(gg_slice line);

/* A word as a string. One that is too long to name anything becomes empty. */
typedef struct gg_name {
    char text[40];
} gg_name;

gg_name gg_name_of(gg_slice word);

/* Without the spaces, tabs and carriage returns around it. */
gg_slice gg_trim_line(gg_slice line);

size_t gg_indent_of(gg_slice line);

/* If a line is a marker such as "-- cost --", returns how many dashes it starts with, and sets
 * *name unless that is NULL. Otherwise returns 0. */
size_t gg_read_marker(gg_slice line, gg_slice *name);

/* What a figure's first marker requires of later ones: as many dashes, and no more indent. */
typedef struct gg_marker_rule {
    size_t dashes, indent;
} gg_marker_rule;

static inline gg_marker_rule gg_rule_of_marker(gg_slice line)
{
    return (gg_marker_rule){gg_read_marker(line, NULL), gg_indent_of(line)};
}

static inline bool gg_is_marker(gg_slice line, gg_marker_rule rule)
{
    return gg_indent_of(line) <= rule.indent && gg_read_marker(line, NULL) == rule.dashes;
}

#endif
