/* A template is an option's value with marks that tell --tween which parts can move. A number
 * needs no mark. Two values can be blended if their templates differ only in numbers and colours.
 */
#ifndef GG_OPTION_TEMPLATE_H
#define GG_OPTION_TEMPLATE_H

#include "base/text/buffer.h"

/* The marks are control characters, which no value holds. */
typedef enum gg_template_mark {
    GG_UNMARKED,
    GG_FIXED_TEXT,  /* starts text that cannot move, whatever digits it has */
    GG_COLOUR_TEXT, /* starts a colour, or several with commas or slashes between */
    GG_END_OF_TEXT
} gg_template_mark;

static inline void gg_add_marked(gg_buffer *text, gg_template_mark mark, const char *part)
{
    gg_buffer_add(text, (char[]){(char)mark, '\0'});
    gg_buffer_add(text, part);
    gg_buffer_add(text, (char[]){mark == GG_UNMARKED ? '\0' : GG_END_OF_TEXT, '\0'});
}

#endif
