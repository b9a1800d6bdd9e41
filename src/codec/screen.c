#include "codec/screen.h"

#include "base/colours.h"

#include <string.h>

static unsigned attributes_of(uint32_t colour)
{
    return colour >> GG_ATTRIBUTE_SHIFT;
}

/* Bold and dim are turned off by one code, so all the old attributes go before the new come. */
static void send_attributes(gg_sink *sink, unsigned wanted, unsigned current)
{
    for (int i = 0; i < GG_ATTRIBUTES; i++)
        if (current & GG_BIT(i))
            gg_put_format(sink, "\033[%dm", gg_attribute_code(i, false));
    for (int i = 0; i < GG_ATTRIBUTES; i++)
        if (wanted & GG_BIT(i))
            gg_put_format(sink, "\033[%dm", gg_attribute_code(i, true));
}

void gg_send_colour(gg_sink *sink, int plane, uint32_t wanted, uint32_t *current)
{
    const uint32_t colour_bits = (1U << GG_ATTRIBUTE_SHIFT) - 1;
    uint32_t old = *current;
    *current = wanted;
    if (attributes_of(wanted) != attributes_of(old))
        send_attributes(sink, attributes_of(wanted), attributes_of(old));
    wanted &= colour_bits;
    if (wanted == (old & colour_bits))
        return;
    gg_put(sink, "\033[");
    if (wanted & GG_IS_BASIC_COLOUR) {
        gg_put_integer(sink, (wanted & 8 ? 90 : 30) + 10 * plane + (int)(wanted & 7));
    } else if (!wanted) {
        gg_put(sink, plane ? "49" : "39");
    } else {
        gg_put(sink, plane ? "48" : "38");
        gg_put(sink, wanted & GG_IS_TRUE_COLOUR ? ";2" : ";5");
        for (int shift = wanted & GG_IS_TRUE_COLOUR ? 16 : 0; shift >= 0; shift -= 8) {
            gg_put_byte(sink, ';');
            gg_put_integer(sink, (uint8_t)(wanted >> shift));
        }
    }
    gg_put_byte(sink, 'm');
}

gg_status gg_screen_begin(gg_screen *screen, int columns, int rows)
{
    gg_rect bounds = {0, 0, columns, rows};
    size_t area = (size_t)gg_rect_area(bounds);
    if (!screen->shown || screen->bounds.width != columns || screen->bounds.height != rows) {
        gg_pool_free(&screen->pool);
        GG_TRY(GG_ALLOCATE(&screen->pool, screen->shown, 2 * area));
        screen->wanted = screen->shown + area;
        screen->bounds = bounds;
        screen->needs_redraw = true;
    }
    memset(screen->wanted, 0, area * sizeof *screen->wanted);
    screen->pen = screen->origin;
    return GG_OK;
}

void gg_screen_print(gg_screen *screen, const char *text, const uint32_t colours[2])
{
    gg_screen_cell *last = NULL;
    while (*text) {
        const char *start = text;
        gg_rune rune = gg_next_rune(&text);
        gg_point end = {screen->pen.x + rune.width - 1, screen->pen.y};
        if (rune.width > 0)
            last = gg_rect_contains(screen->bounds, end)
                       ? &screen->wanted[gg_rect_index(screen->bounds, screen->pen)]
                       : NULL;
        screen->pen.x += rune.width;
        if (!last)
            continue;
        size_t used = strlen(last->text);
        if (rune.code != ' ' && used + (size_t)rune.size < sizeof last->text)
            memcpy(last->text + used, start, (size_t)rune.size);
        last->colours[0] = last->text[0] || attributes_of(colours[0]) ? colours[0] : 0;
        last->colours[1] = colours[1];
        if (rune.width == 2)
            last[1].is_covered = true;
    }
}

/* Moves the cursor to the top left of the screen, which grows to at least this many rows. New lines
 * scroll, so the rows are there even at the bottom of the terminal. */
static void enter(gg_screen *screen, int rows, gg_sink *sink)
{
    if (screen->is_full) {
        gg_put(sink, screen->needs_redraw ? "\033[H\033[J" : "\033[H");
        return;
    }
    gg_put_byte(sink, '\r');
    for (; screen->rows < rows; screen->rows++)
        gg_put_byte(sink, '\n');
    if (screen->rows > 0)
        gg_put_format(sink, "\033[%dA", screen->rows);
    gg_put(sink, screen->needs_redraw ? "\033[J" : "");
}

/* Terminals differ on where a picture leaves the cursor, so it is saved and restored. */
void gg_screen_begin_image(gg_screen *screen, int rows, gg_sink *sink)
{
    enter(screen, rows, sink);
    screen->needs_redraw = false;
    if (screen->is_full)
        gg_put_format(sink, "\033[%d;%dH", screen->origin.y + 1, screen->origin.x + 1);
    else
        gg_put(sink, "\0337");
}

void gg_screen_end_image(const gg_screen *screen, gg_sink *sink)
{
    if (!screen->is_full)
        gg_put_format(sink, "\0338\033[%dB", screen->rows);
}

static bool differ(const gg_screen_cell *a, const gg_screen_cell *b)
{
    return a->colours[0] != b->colours[0] || a->colours[1] != b->colours[1] ||
           a->is_covered != b->is_covered || a->is_reversed != b->is_reversed ||
           strcmp(a->text, b->text) != 0;
}

static void move_cursor(gg_point *cursor, gg_point to, gg_sink *sink)
{
    if (to.y > cursor->y)
        gg_put_format(sink, "\033[%dB", to.y - cursor->y);
    if (to.x != cursor->x)
        gg_put_format(sink, to.x == 0 ? "\r" : "\033[%dG", to.x + 1);
    *cursor = to;
}

void gg_screen_update(gg_screen *screen, gg_sink *sink)
{
    size_t area = (size_t)gg_rect_area(screen->bounds);
    uint32_t colours[2] = {0};
    gg_point cursor = {0, 0};
    if (screen->needs_redraw)
        memset(screen->shown, 0, area * sizeof *screen->shown);
    screen->rows = gg_min(screen->rows, screen->bounds.height);
    enter(screen, gg_min(screen->pen.y, screen->bounds.height), sink);
    GG_EACH_POINT (at, screen->bounds) {
        const gg_screen_cell *cell = &screen->wanted[gg_rect_index(screen->bounds, at)];
        if (cell->is_covered || !differ(cell, &screen->shown[cell - screen->wanted]))
            continue;
        move_cursor(&cursor, at, sink);
        bool shows_foreground =
            cell->text[0] || cell->is_reversed || attributes_of(cell->colours[0] | colours[0]);
        for (int plane = shows_foreground ? 0 : 1; plane < 2; plane++)
            gg_send_colour(sink, plane, cell->colours[plane], &colours[plane]);
        gg_put(sink, cell->is_reversed ? "\033[7m" : "");
        gg_put(sink, cell->text[0] ? cell->text : " ");
        gg_put(sink, cell->is_reversed ? "\033[27m" : "");
        cursor.x += cell->text[0] ? gg_columns_of(cell->text) : 1;
    }
    gg_put(sink, colours[0] || colours[1] ? "\033[0m" : "");
    if (!screen->is_full)
        move_cursor(&cursor, (gg_point){0, screen->rows}, sink);
    memcpy(screen->shown, screen->wanted, area * sizeof *screen->shown);
    screen->needs_redraw = false;
}
