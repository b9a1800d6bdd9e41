#include "figure/pieces.h"

#include "base/text/unicode.h"

/* The backing is the character with thicker strokes, which also fill a hollow one. */
enum { BACKING_SPREAD = GG_SPREAD_STEPS / 6 };

bool gg_is_piece(uint32_t code)
{
    return code >= GG_ASCII_SYMBOLS && gg_utf8_contains("♔♕♖♗♘♙♚♛♜♝♞♟⛀⛁⛂⛃☖☗⛉⛊", code);
}

bool gg_is_counter(uint32_t code)
{
    return code >= GG_ASCII_SYMBOLS && gg_utf8_contains("●○⬤◯", code);
}

static void take_piece(void *context, const gg_mark *mark)
{
    const gg_pen *through = context;
    gg_mark backing = *mark;
    backing.style.colour = gg_rgb(0xFFFFFF);
    if (mark->kind == GG_MARK_TEXT) {
        backing.style.spread = BACKING_SPREAD;
    } else if (mark->kind == GG_MARK_RING) {
        backing.kind = GG_MARK_STROKE;
        backing.size = (float)(2 * gg_mark_length(mark) + mark->size * 2);
        backing.x1 = mark->x0;
        backing.y1 = mark->y0;
    } else {
        backing.size += fmaxf(mark->size / 8, 2);
    }
    through->take(through->context, &backing);
    through->take(through->context, mark);
}

gg_pen gg_piece_pen(gg_pen *through)
{
    gg_pen pen = *through;
    pen.take = take_piece;
    pen.context = through;
    pen.style.colour = gg_rgb(0x000000);
    return pen;
}
