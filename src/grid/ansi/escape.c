#include "grid/ansi/escape.h"

#include "base/report.h"
#include "base/text/number.h"

#include <string.h>

static gg_escape_kind kind_of_sequence(const gg_escape *code, bool is_private)
{
    bool is_home = code->count <= 2 && code->values[0] <= 1 && code->values[1] <= 1;
    if (is_private)
        return strchr("hlmnqu", code->final) ? GG_SILENT_ESCAPE : GG_UNKNOWN_ESCAPE;
    return code->final == 'm'                    ? GG_STYLE_ESCAPE
           : strchr("CDGKXP@ab`su", code->final) ? GG_IN_LINE_ESCAPE
           : strchr(is_home ? "JAFHf" : "JAF", code->final) ? GG_FRAME_ESCAPE
           : strchr("cnt", code->final) ? GG_SILENT_ESCAPE
                                        : GG_UNKNOWN_ESCAPE;
}

/* Reads a code that starts with "ESC[". */
static void read_sequence(const unsigned char *bytes, size_t size, gg_escape *code)
{
    bool is_private = size > 2 && bytes[2] >= '<' && bytes[2] <= '?';
    size_t at = 2 + is_private;
    for (code->count = 1; at < size && bytes[at] >= '0' && bytes[at] <= ';'; at++) {
        uint16_t *value = &code->values[code->count - 1];
        if (gg_is_digit(bytes[at]))
            *value = (uint16_t)gg_min(*value * 10 + bytes[at] - '0', UINT16_MAX);
        else if (code->count < GG_MOST_PARAMETERS)
            code->follows_colon[code->count++] = bytes[at] == ':';
    }
    if (at < size && bytes[at] == ' ') { /* as in the code for the cursor's shape */
        is_private = true;
        at++;
    }
    if (at == size || bytes[at] == '\0')
        return;
    code->final = (char)bytes[at];
    code->kind = kind_of_sequence(code, is_private);
    code->length = code->kind == GG_UNKNOWN_ESCAPE ? 1 : at + 1;
}

/* The length of a code that starts with "ESC]", such as a link or a window's title; or 0. */
static size_t command_length(const unsigned char *bytes, size_t size)
{
    for (size_t at = 2; at < size && bytes[at] != '\n' && bytes[at] != '\r'; at++) {
        if (bytes[at] == '\a')
            return at + 1;
        if (bytes[at] == GG_ESCAPE)
            return at + 1 < size && bytes[at + 1] == '\\' ? at + 2 : 0;
    }
    return 0;
}

gg_escape gg_read_escape(const unsigned char *bytes, size_t size)
{
    gg_escape code = {GG_UNKNOWN_ESCAPE, .length = 1};
    int second = size > 1 ? bytes[1] : 0;
    size_t command = second == ']' ? command_length(bytes, size) : 0;
    if (second == '[')
        read_sequence(bytes, size, &code);
    else if (command > 0 || second == '=' || second == '>') /* those two set the keypad's mode */
        code = (gg_escape){GG_SILENT_ESCAPE, .length = command > 0 ? command : 2};
    else if ((second == '(' || second == ')') && size > 2 && (bytes[2] == '0' || bytes[2] == 'B'))
        code = (gg_escape){GG_CHARSET_ESCAPE, 3, (char)second, .values = {bytes[2] == '0'}};
    else if (second == 'c')
        code = (gg_escape){GG_FRAME_ESCAPE, 2, .final = 'c'};
    else if (second == '7' || second == '8')
        code = (gg_escape){GG_IN_LINE_ESCAPE, 2, .final = second == '7' ? 's' : 'u'};
    return code;
}

static uint32_t colour_of_index(int index)
{
    return index < GG_BASIC_COLOURS ? gg_basic_colour(index) : GG_IS_COLOURED | gg_xterm_rgb(index);
}

static uint32_t byte_at(const gg_escape *code, int at)
{
    return (uint32_t)gg_min(code->values[at], UINT8_MAX);
}

/* Reads an extended colour, "38;5;N" or "38;2;R;G;B", that starts at parameter `at`. In the form
 * with colons, a colour space may come before R. Returns the index of the last parameter used. */
static int take_colour(const gg_escape *code, int at, uint32_t *colour)
{
    if (code->values[at + 1] != 2) {
        *colour = code->values[at + 1] == 5 ? colour_of_index((int)byte_at(code, at + 2)) : *colour;
        return at + 2;
    }
    int red = at + 2 + code->follows_colon[at + 5];
    *colour = GG_IS_COLOURED | byte_at(code, red) << 16 | byte_at(code, red + 1) << 8 |
              byte_at(code, red + 2);
    return at + 4;
}

/* Applies parameter `at` to the current colouring. Returns the index of the last parameter used. */
static int apply_parameter(const gg_escape *code, int at, gg_colouring *current)
{
    int value = code->values[at];
    int tens = value / 10;
    uint32_t unused = 0;
    uint32_t *colour = tens == 3 || tens == 9    ? &current->ink
                       : tens == 4 || tens == 10 ? &current->ground
                                                 : &unused;
    if (value == 38 || value == 48 || value == 58) /* 58 colours underlines, and is ignored */
        return take_colour(code, at, colour);
    if (value == 0)
        *current = (gg_colouring){0};
    *colour = value % 10 < 8 ? colour_of_index(value % 10 + (value >= 90 ? 8 : 0)) : 0;
    /* 21 is a double underline, and 4:0 is none. */
    value = value == 21                                                          ? 4
            : value == 4 && code->follows_colon[at + 1] && !code->values[at + 1] ? 24
                                                                                 : value;
    for (int i = 0; i < GG_ATTRIBUTES; i++) {
        current->attributes |= value == gg_attribute_code(i, true) ? GG_BIT(i) : 0;
        current->attributes &= value == gg_attribute_code(i, false) ? ~GG_BIT(i) : ~0U;
    }
    return at;
}

void gg_apply_escape(const gg_escape *code, gg_colouring *current)
{
    if (code->kind == GG_FRAME_ESCAPE && code->final == 'c')
        *current = (gg_colouring){0};
    for (int i = 0; code->kind == GG_STYLE_ESCAPE && i < code->count; i++)
        i = code->follows_colon[i] ? i : apply_parameter(code, i, current);
}

gg_escape_text gg_escape_for(gg_colouring colouring)
{
    gg_escape_text code = {"\033[0"};
    const uint32_t colours[] = {colouring.ink, colouring.ground};
    for (int i = 0; i < GG_ATTRIBUTES; i++)
        if (colouring.attributes & GG_BIT(i))
            gg_append(code.text, sizeof code.text, ";%d", gg_attribute_code(i, true));
    for (size_t i = 0; i < GG_COUNT(colours); i++)
        if (colours[i])
            gg_append(code.text, sizeof code.text, ";%d;2;%u;%u;%u", i ? 48 : 38,
                      colours[i] >> 16 & 255, colours[i] >> 8 & 255, colours[i] & 255);
    gg_append(code.text, sizeof code.text, "m");
    return code;
}
