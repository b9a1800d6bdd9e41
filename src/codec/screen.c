#include "codec/screen.h"

#include "codec/ansi.h"

#include <string.h>

gg_status gg_screen_begin(gg_screen *screen, int columns, int rows)
{
    gg_rect bounds = {0, 0, columns, rows};
    size_t area = (size_t)gg_rect_area(bounds);
    if (!screen->shown || screen->bounds.width != columns || screen->bounds.height != rows) {
        gg_pool_free(&screen->pool);
        screen->shown = gg_pool_alloc(&screen->pool, 2 * area, sizeof *screen->shown);
        if (!screen->shown)
            return GG_NO_MEMORY;
        screen->wanted = screen->shown + area;
        screen->bounds = bounds;
        screen->is_forgotten = true;
    }
    memset(screen->wanted, 0, area * sizeof *screen->wanted);
    screen->pen = (gg_point){0, 0};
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
        if (rune.code != ' ')
            gg_append(last->text, sizeof last->text, "%.*s", rune.size, start);
        last->colours[0] = last->text[0] ? colours[0] : 0;
        last->colours[1] = colours[1];
        if (rune.width == 2)
            last[1].is_covered = true;
    }
}

/* New lines scroll, so the rows are there even at the bottom of the terminal. */
void gg_screen_enter(gg_screen *screen, int rows, gg_sink *sink)
{
    gg_put_byte(sink, '\r');
    for (; screen->rows < rows; screen->rows++)
        gg_put_byte(sink, '\n');
    if (screen->rows > 0)
        gg_put_format(sink, "\033[%dA", screen->rows);
    gg_put(sink, screen->is_forgotten ? "\033[J" : "");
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
    if (screen->is_forgotten)
        memset(screen->shown, 0, area * sizeof *screen->shown);
    screen->rows = gg_min(screen->rows, screen->bounds.height);
    gg_screen_enter(screen, gg_min(screen->pen.y, screen->bounds.height), sink);
    GG_EACH_POINT (at, screen->bounds) {
        const gg_screen_cell *cell = &screen->wanted[gg_rect_index(screen->bounds, at)];
        if (cell->is_covered || !differ(cell, &screen->shown[cell - screen->wanted]))
            continue;
        move_cursor(&cursor, at, sink);
        for (int plane = cell->text[0] || cell->is_reversed ? 0 : 1; plane < 2; plane++)
            gg_send_colour(sink, plane, cell->colours[plane], &colours[plane]);
        gg_put_format(sink, cell->is_reversed ? "\033[7m%s\033[27m" : "%s",
                      cell->text[0] ? cell->text : " ");
        cursor.x += cell->text[0] ? gg_columns_of(cell->text) : 1;
    }
    gg_put(sink, colours[0] || colours[1] ? "\033[0m" : "");
    move_cursor(&cursor, (gg_point){0, screen->rows}, sink);
    memcpy(screen->shown, screen->wanted, area * sizeof *screen->shown);
    screen->is_forgotten = false;
}
