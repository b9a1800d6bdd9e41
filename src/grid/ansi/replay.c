#include "grid/ansi/replay.h"

#include "base/limits.h"
#include "base/text/unicode.h"
#include "grid/ansi/escape.h"

#include <string.h>

enum { SHIFT_OUT = 0x0E, SHIFT_IN = 0x0F, MOST_COLUMNS = 1 << 20, MOST_CELLS_TOUCHED = 1 << 28 };

/* One column of the line. The columns after the first of a wide character or a tab have a width of
 * 0 and no bytes. */
typedef struct cell {
    const unsigned char *bytes;
    int size, width;
    gg_colouring colouring;
} cell;

typedef struct terminal {
    gg_buffer shown;
    gg_pool scratch;
    int tab_width;
    gg_colouring colouring, saved_colouring;
    bool draws_lines[2]; /* in the usual set of characters, and in the one after SHIFT_OUT */
    bool is_shifted;
    uint32_t erased_ground; /* the colour of the line past its last cell */
    cell *cells;
    size_t capacity;
    int length, x;
    int saved_x;     /* GG_UNSET if the cursor was not saved on this line */
    int64_t touched; /* a few bytes can move many cells, so the work has a limit of its own */
} terminal;

static cell space_in(gg_colouring colouring)
{
    return (cell){(const unsigned char *)" ", 1, 1, colouring};
}

/* Erased cells keep only the background. */
static cell erased_by(const terminal *screen)
{
    return space_in((gg_colouring){.ground = screen->colouring.ground});
}

static gg_status lengthen(terminal *screen, int length)
{
    screen->touched += gg_max(length - screen->length, 0);
    if (length > MOST_COLUMNS || screen->touched > MOST_CELLS_TOUCHED)
        return GG_TOO_LARGE;
    cell *cells = gg_pool_grow(&screen->scratch, screen->cells, &screen->capacity,
                               (size_t)length + 1, sizeof *cells);
    if (!cells)
        return GG_NO_MEMORY;
    for (screen->cells = cells; screen->length < length; screen->length++)
        cells[screen->length] = space_in((gg_colouring){.ground = screen->erased_ground});
    return GG_OK;
}

/* Makes sure that no wide character lies across the left edge of column x. */
static void split_at(terminal *screen, int x)
{
    if (x >= screen->length || screen->cells[x].width > 0)
        return;
    while (screen->cells[x].width == 0)
        x--;
    cell whole = screen->cells[x];
    for (int i = 0; i < whole.width; i++)
        screen->cells[x + i] = space_in(whole.colouring);
}

static gg_status fill(terminal *screen, int from, int count, cell with)
{
    screen->touched += count;
    GG_TRY(lengthen(screen, from + count));
    split_at(screen, from);
    split_at(screen, from + count);
    for (int i = 0; i < count; i++)
        screen->cells[from + i] = i % with.width == 0 ? with : (cell){.colouring = with.colouring};
    return GG_OK;
}

/* Text in the colour of its background is as hidden as concealed text. */
static bool hides_text(gg_colouring colouring)
{
    return (colouring.attributes & GG_CONCEALED) ||
           (colouring.ink && colouring.ink == colouring.ground);
}

static gg_status put(terminal *screen, cell character, int copies)
{
    /* A picture in half blocks often has one colour on both sides of a block. */
    uint32_t code = gg_decode_rune(character.bytes, (size_t)character.size).code;
    bool is_block = code >= U'▀' && code <= U'▟' && !(screen->colouring.attributes & GG_CONCEALED);
    if (hides_text(screen->colouring) && !is_block) {
        copies *= character.width;
        character = space_in(screen->colouring);
        character.colouring.attributes &= GG_REVERSED;
    }
    GG_TRY(fill(screen, screen->x, copies * character.width, character));
    screen->x += copies * character.width;
    return GG_OK;
}

/* The character that ends just before the cursor, or NULL. */
static cell *last_character(const terminal *screen)
{
    int x = screen->x - 1;
    if (x < 0 || x >= screen->length)
        return NULL;
    while (screen->cells[x].width == 0)
        x--;
    return &screen->cells[x];
}

/* Inserts cells at the cursor, or deletes them if `count` is negative. */
static gg_status shift(terminal *screen, int count)
{
    int x = screen->x;
    int length = screen->length;
    if (x >= length)
        return GG_OK;
    count = gg_max(count, x - length);
    screen->touched += length - x;
    split_at(screen, x);
    split_at(screen, x - gg_min(count, 0));
    GG_TRY(lengthen(screen, length + count));
    memmove(screen->cells + x + gg_max(count, 0), screen->cells + x - gg_min(count, 0),
            (size_t)(length - x + gg_min(count, 0)) * sizeof *screen->cells);
    screen->length = length + count;
    for (int i = 0; i < count; i++)
        screen->cells[x + i] = erased_by(screen);
    return GG_OK;
}

/* Erases after the cursor (0), up to it (1), or the whole line (2). */
static gg_status erase_line(terminal *screen, int part)
{
    if (part == 1)
        return fill(screen, 0, gg_min(screen->x + 1, screen->length), erased_by(screen));
    split_at(screen, screen->x);
    if (part != 2 && screen->colouring.ground != screen->erased_ground)
        GG_TRY(lengthen(screen, screen->x));
    screen->length = part == 2 ? 0 : gg_min(screen->length, screen->x);
    screen->erased_ground = screen->colouring.ground;
    return GG_OK;
}

static gg_status obey(terminal *screen, const gg_escape *code)
{
    int count = gg_max(code->values[0], 1);
    switch (code->final) {
    case 'K':
        return erase_line(screen, code->values[0]);
    case 'X':
        return fill(screen, screen->x, count, erased_by(screen));
    case 'P':
    case '@':
        return shift(screen, code->final == 'P' ? -count : count);
    case 'b':
        return last_character(screen) ? put(screen, *last_character(screen), count) : GG_OK;
    case 's':
        screen->saved_x = screen->x;
        return GG_OK;
    case 'u':
        screen->x = screen->saved_x;
        return GG_OK;
    case 'D':
        screen->x = gg_max(screen->x - count, 0);
        return GG_OK;
    default:
        screen->x = strchr("G`", code->final) ? count - 1 : gg_min(screen->x + count, MOST_COLUMNS);
        return GG_OK;
    }
}

/* Writes the line so far, and starts it afresh. */
static void flush(terminal *screen)
{
    for (int x = 0; x < screen->length; x++) {
        const cell *shown = &screen->cells[x];
        if (x == 0 || !gg_same_colouring(shown->colouring, shown[-1].colouring))
            gg_buffer_add(&screen->shown, gg_escape_for(shown->colouring).text);
        gg_buffer_write(&screen->shown, shown->bytes, (size_t)shown->size);
    }
    if (screen->erased_ground) {
        gg_buffer_add(&screen->shown,
                      gg_escape_for((gg_colouring){.ground = screen->erased_ground}).text);
        gg_buffer_add(&screen->shown, "\033[K");
    }
    if (screen->length > 0 || screen->erased_ground)
        gg_buffer_add(&screen->shown, "\033[0m");
    screen->erased_ground = 0;
    screen->length = screen->x = 0;
    screen->saved_x = GG_UNSET;
}

static void leave_in_place(terminal *screen, const unsigned char *bytes, size_t size)
{
    flush(screen);
    gg_buffer_write(&screen->shown, bytes, size);
}

static gg_status take_escape(terminal *screen, const unsigned char **at, const unsigned char *end)
{
    gg_escape code = gg_read_escape(*at, (size_t)(end - *at));
    bool leaves_line =
        code.kind == GG_IN_LINE_ESCAPE && code.final == 'u' && screen->saved_x == GG_UNSET;
    gg_apply_escape(&code, &screen->colouring);
    *at += code.length;
    if (code.kind == GG_CHARSET_ESCAPE)
        screen->draws_lines[code.final == ')'] = code.values[0];
    /* An unknown code is an error only if its line is read. */
    if (code.kind == GG_FRAME_ESCAPE || code.kind == GG_UNKNOWN_ESCAPE || leaves_line)
        leave_in_place(screen, *at - code.length, code.length);
    if (code.kind == GG_IN_LINE_ESCAPE && code.final == 's')
        screen->saved_colouring = screen->colouring;
    if (code.kind == GG_IN_LINE_ESCAPE && code.final == 'u')
        screen->colouring = screen->saved_colouring;
    return code.kind == GG_IN_LINE_ESCAPE && !leaves_line ? obey(screen, &code) : GG_OK;
}

/* The VT100's line-drawing set has these in place of the characters from '`' to '~'. */
static cell line_character(uint32_t code, gg_colouring colouring)
{
    const char *rest = "◆▒␉␌␍␊°±␤␋┘┐┌└┼⎺⎻─⎼⎽├┤┴┬│≤≥π≠£·";
    const char *found = rest;
    for (uint32_t passed = '`'; passed <= code; passed++) {
        found = rest;
        gg_utf8_next(&rest);
    }
    return (cell){(const unsigned char *)found, (int)(rest - found), 1, colouring};
}

static gg_status take_character(terminal *screen, const unsigned char **at,
                                const unsigned char *end)
{
    const unsigned char *bytes = *at;
    gg_rune rune = gg_decode_rune(bytes, (size_t)(end - bytes));
    cell *last = last_character(screen);
    *at += rune.size;
    if (rune.code == '\t') {
        int width = screen->tab_width - screen->x % screen->tab_width;
        screen->x += width;
        /* A tab erases nothing. One at the end of the line is kept, since it may separate fields.
         */
        return screen->x - width < screen->length
                   ? GG_OK
                   : fill(screen, screen->x - width, width, (cell){bytes, 1, width, {0}});
    }
    if (rune.code == '\r' || rune.code == '\b')
        screen->x = rune.code == '\r' ? 0 : gg_max(screen->x - 1, 0);
    else if (rune.code == '\a')
        return GG_OK;
    else if (rune.code == SHIFT_OUT || rune.code == SHIFT_IN)
        screen->is_shifted = rune.code == SHIFT_OUT;
    else if (screen->draws_lines[screen->is_shifted] && rune.code >= '`' && rune.code <= '~')
        return put(screen, line_character(rune.code, screen->colouring), 1);
    else if (!gg_is_printable(rune.code))
        leave_in_place(screen, bytes, (size_t)rune.size);
    else if (rune.width > 0)
        return put(screen, (cell){bytes, rune.size, rune.width, screen->colouring}, 1);
    else if (last && last->bytes + last->size == bytes)
        last->size += rune.size;
    return GG_OK;
}

/* Whether a line has only characters and codes that later steps skip. Follows its colouring. */
static bool is_simple(const unsigned char *at, const unsigned char *end, gg_colouring *colouring)
{
    for (; at < end && !hides_text(*colouring); at++) {
        if (*at < ' ' && *at != '\t' && *at != GG_ESCAPE)
            return false;
        if (*at != GG_ESCAPE)
            continue;
        gg_escape code = gg_read_escape(at, (size_t)(end - at));
        if (code.kind == GG_UNKNOWN_ESCAPE) /* the line will be refused at this very column */
            continue;
        /* A frame may start within a line, and must then be given the colours that are on. */
        bool is_plain_frame =
            code.kind == GG_FRAME_ESCAPE && gg_same_colouring(*colouring, (gg_colouring){0});
        if ((!gg_can_skip(&code) && !is_plain_frame) || (code.final == 'K' && code.values[0] > 0))
            return false;
        gg_apply_escape(&code, colouring);
        at += code.length - 1;
    }
    return at == end && !hides_text(*colouring);
}

/* A simple line is copied as it is, so that messages give its true columns. */
static gg_status take_line(terminal *screen, const unsigned char *at, const unsigned char *end,
                           bool *needs_restyling)
{
    gg_colouring after = screen->colouring;
    bool has_colour = !gg_same_colouring(after, (gg_colouring){0});
    if (screen->draws_lines[0] || screen->is_shifted || !is_simple(at, end, &after)) {
        while (at < end)
            GG_TRY((*at == GG_ESCAPE ? take_escape : take_character)(screen, &at, end));
        flush(screen);
        *needs_restyling = true;
        return GG_OK;
    }
    if (at < end && (has_colour || *needs_restyling))
        gg_buffer_add(&screen->shown, gg_escape_for(screen->colouring).text);
    *needs_restyling &= at == end;
    gg_buffer_write(&screen->shown, at, (size_t)(end - at));
    screen->colouring = after;
    return GG_OK;
}

static bool has_byte(const gg_source *source, int byte, size_t ignored_tail)
{
    return source->size > ignored_tail && memchr(source->bytes, byte, source->size - ignored_tail);
}

/* Whether some CR is followed by more of its line. With `must_erase`, that must be a code that
 * erases the line. */
static bool has_lone_return(const gg_source *source, bool must_erase)
{
    const unsigned char *end = source->bytes + source->size;
    for (const unsigned char *at = source->bytes;
         at < end && (at = memchr(at, '\r', (size_t)(end - at)));) {
        if (++at == end || *at == '\n')
            continue;
        if (!must_erase ||
            (*at == GG_ESCAPE && gg_read_escape(at, (size_t)(end - at)).final == 'K'))
            return true;
    }
    return false;
}

static gg_status replay(terminal *screen, const gg_source *source, bool cr_rewinds_line, int *line)
{
    const unsigned char *end = source->bytes + source->size;
    bool needs_restyling = false; /* the text so far may not end in the terminal's true colouring */
    for (const unsigned char *at = source->bytes; at < end; ++*line) {
        const unsigned char *stop = at;
        while (stop < end && *stop != '\n' &&
               (*stop != '\r' || (cr_rewinds_line && stop + 1 < end && stop[1] != '\n')))
            stop++;
        GG_TRY(take_line(screen, at, stop, &needs_restyling));
        at = stop + (stop < end) + (stop + 1 < end && stop[0] == '\r' && stop[1] == '\n');
        gg_buffer_write(&screen->shown, stop, (size_t)(at - stop));
        GG_TRY(screen->shown.size > 4 * GG_MAX_INPUT_BYTES ? GG_TOO_LARGE
                                                           : gg_buffer_status(&screen->shown));
    }
    return GG_OK;
}

gg_status gg_replay_output(gg_source *source, int tab_width, bool cr_rewinds_line, gg_pool *pool,
                           gg_report *report)
{
    /* A figure ends each of its parts with an LF, even one whose lines end with CR. */
    cr_rewinds_line &=
        has_byte(source, '\n', source->marker_line > 0) || has_lone_return(source, true);
    if (!has_byte(source, GG_ESCAPE, 0) && !has_byte(source, '\b', 0) &&
        !has_byte(source, '\a', 0) && !has_byte(source, SHIFT_OUT, 0) &&
        !(cr_rewinds_line && has_lone_return(source, false)))
        return GG_OK;
    terminal screen = {
        .shown.pool = pool, .tab_width = tab_width, .draws_lines[1] = true, .saved_x = GG_UNSET};
    int line = source->marker_line + 1;
    gg_status status = replay(&screen, source, cr_rewinds_line, &line);
    gg_pool_free(&screen.scratch);
    if (status == GG_TOO_LARGE)
        return GG_FAIL(
            report, status, (&(gg_place){source->name, .line = line}),
            "the codes that move the cursor make too much text; a line of %d columns would "
            "fit, and %d columns in all",
            MOST_COLUMNS, MOST_CELLS_TOUCHED);
    GG_TRY(status);
    source->bytes = (const unsigned char *)screen.shown.text;
    source->size = screen.shown.size;
    source->was_overwritten = screen.touched > 0;
    return GG_OK;
}
