/* Iterates over the lines and characters of UTF-8 text, decoding on demand. Nothing is copied. An
 * input that is too large can therefore be refused without allocating memory, and the lines and
 * columns in messages are those of the original file. */
#ifndef GG_GRID_LINES_H
#define GG_GRID_LINES_H

#include "base/report.h"
#include "base/source.h"

/* A run of whole lines of a source. */
typedef struct gg_text {
    gg_source source;
    int tab_width;
    size_t begin, end;
    int first_line;
    int blank_lines; /* how many blank lines were dropped from before `begin` */
    bool keeps_indent;
    bool is_moving_ai; /* a Moving AI header was skipped */
} gg_text;

typedef struct gg_line {
    size_t begin, end; /* without the line break */
    size_t next;
    int number;
    int64_t indent, width; /* in cells; width omits trailing spaces, and is 0 if blank */
    bool is_plain;         /* only printable ASCII, so one byte is one cell */
    bool is_ascii;         /* only printable ASCII and tabs */
    bool is_faulty;        /* has a control character, or bytes that are not UTF-8 */
} gg_line;

/* One character of a line. Colour codes and invisible marks are skipped. Every kind of space,
 * including a tab, has the code ' '. */
typedef struct gg_character {
    uint32_t code;
    int64_t x;  /* its first cell */
    int width;  /* in cells: 0 for a combining mark, several for a tab */
    int column; /* from 1, counting every code point in the file */
    int columns_passed;
    size_t begin, next;
} gg_character;

/* The whole source, past its byte-order mark. */
gg_text gg_text_of(gg_source source, int tab_width);

/* These step to the next line or character, and return false at the end. To begin, pass a zeroed
 * line or character. */
bool gg_next_line(const gg_text *text, gg_line *line);
bool gg_next_character(const gg_text *text, const gg_line *line, gg_character *character);

/* The next character that is neither a space nor a combining mark. */
bool gg_next_visible(const gg_text *text, const gg_line *line, gg_character *character);

/* The first line; a blank one if the text is empty. */
gg_line gg_first_line(const gg_text *text);

/* The line with this number, or the last line if the text ends sooner. */
gg_line gg_line_at(const gg_text *text, int number);

/* gg_text_skip narrows the text to the lines after `line`. gg_text_narrow narrows it to the lines
 * from `first` to `last`, inclusive. */
void gg_text_skip(gg_text *text, const gg_line *line);
void gg_text_narrow(gg_text *text, const gg_line *first, const gg_line *last);

/* Appends a character as it was typed, or '?' if it cannot be printed. */
void gg_append_character(char *buffer, size_t size, const gg_text *text, gg_character character);

/* The start of a line, without its indent, as a string. */
typedef struct gg_quote {
    char text[64];
} gg_quote;

gg_quote gg_quote_line(const gg_text *text, const gg_line *line);

/* Places for messages. They point at the whole source, at a line, and at the character that covers
 * cell `x` of a line. The last includes an excerpt of the line with a caret. */
gg_place gg_place_of_text(const gg_text *text);
gg_place gg_place_of_line(const gg_text *text, const gg_line *line);
gg_place gg_place_of_cell(const gg_text *text, const gg_line *line, int64_t x);

#endif
