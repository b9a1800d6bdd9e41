/* Chess pieces for a board. They are drawn as shapes, so they need no font and look the same
 * everywhere. */
#include "figure/board/board.h"

#include "base/text/unicode.h"

enum { KINDS = 6, MOST_POINTS = 24, MOST_KNOBS = 5, WHITE_KING = 0x2654 };

/* Lengths are hundredths of the square, from its middle, with y going down. Each list ends with
 * zeros. A piece is drawn from the back: its body, then its knobs, its detail and its foot. */
typedef struct piece {
    int8_t body[MOST_POINTS][2]; /* the right half from the top, unless it `is_whole` */
    bool is_whole;
    int8_t knobs[MOST_KNOBS][3]; /* x, y and diameter */
    int8_t detail[4];            /* a line from one point to another */
} piece;

/* In Unicode's order: king, queen, rook, bishop, knight and pawn. */
/* clang-format off */
static const piece pieces[KINDS] = {
    {.body = {{3, -41}, {3, -35}, {10, -35}, {10, -29}, {3, -29}, {3, -21}, {7, -14}, {13, -18},
              {22, -19}, {30, -15}, {34, -7}, {32, 2}, {25, 11}, {20, 19}, {20, 28}},
     .detail = {-20, 19, 20, 19}},
    {.body = {{0, -33}, {7, -3}, {17, -29}, {19, -1}, {33, -21}, {26, 9}, {20, 19}, {20, 28}},
     .knobs = {{0, -35, 10}, {17, -31, 10}, {-17, -31, 10}, {33, -23, 10}, {-33, -23, 10}},
     .detail = {-20, 19, 20, 19}},
    {.body = {{6, -33}, {6, -24}, {13, -24}, {13, -33}, {24, -33}, {24, -16}, {16, -9}, {17, 17},
              {23, 23}, {23, 28}},
     .detail = {-16, -9, 16, -9}},
    {.body = {{0, -31}, {8, -25}, {15, -17}, {19, -8}, {19, -1}, {16, 6}, {10, 11}, {16, 14},
              {16, 18}, {10, 20}, {17, 28}},
     .knobs = {{0, -35, 10}},
     .detail = {9, -18, 0, -5}},
    {.body = {{-4, -38}, {3, -29}, {13, -25}, {21, -17}, {26, -5}, {28, 10}, {27, 28}, {-18, 28},
              {-15, 17}, {-7, 8}, {-1, -3}, {-12, 1}, {-21, 9}, {-28, 8}, {-33, 2}, {-30, -5},
              {-19, -21}, {-15, -27}, {-17, -37}, {-9, -30}},
     .is_whole = true,
     .detail = {-13, -17, -12, -19}},
    {.body = {{6, -12}, {15, -6}, {15, -1}, {8, 0}, {9, 10}, {14, 20}, {20, 28}},
     .knobs = {{0, -19, 24}}},
};
/* clang-format on */

static const piece foot = {.body = {{23, 28}, {27, 31}, {27, 37}}};

bool gg_is_drawn_piece(const gg_panel *panel, const char *text)
{
    uint32_t code = gg_utf8_next(&text);
    return panel->result->terrain.is_board && panel->style->medium < GG_MEDIUM_BLOCKS &&
           code >= WHITE_KING && code < WHITE_KING + 2 * KINDS;
}

typedef struct painter {
    gg_pen fill, edge;
    gg_vector centre;
    double unit, width;
} painter;

static gg_vector point_at(const painter *paint, int x, int y)
{
    return gg_along(paint->centre, (gg_vector){x, y}, paint->unit);
}

static void draw_body(const painter *paint, const piece *shape)
{
    gg_vector points[2 * MOST_POINTS];
    size_t count = 0;
    for (; shape->body[count][0] || shape->body[count][1]; count++)
        points[count] = point_at(paint, shape->body[count][0], shape->body[count][1]);
    for (size_t i = shape->is_whole ? 0 : count; i-- > 0;)
        points[count++] = point_at(paint, -shape->body[i][0], shape->body[i][1]);
    gg_polygon(&paint->fill, GG_BACKGROUND, points, count, 0);
    gg_polygon(&paint->edge, GG_BACKGROUND, points, count, paint->width);
}

static void draw_parts(const painter *paint, const piece *shape)
{
    draw_body(paint, shape);
    for (int i = 0; i < MOST_KNOBS && shape->knobs[i][2]; i++) {
        gg_vector at = point_at(paint, shape->knobs[i][0], shape->knobs[i][1]);
        gg_disc(&paint->edge, GG_BACKGROUND, at, shape->knobs[i][2] * paint->unit + paint->width);
        gg_disc(&paint->fill, GG_BACKGROUND, at, shape->knobs[i][2] * paint->unit - paint->width);
    }
    draw_body(paint, &foot);
}

/* A black piece has a pale rim, which shows it on a dark square and no other. */
void gg_draw_chess_piece(const gg_pen *pen, gg_colour fill, const char *text, gg_vector centre,
                         double side)
{
    uint32_t index = gg_utf8_next(&text) - WHITE_KING;
    const piece *shape = &pieces[index % KINDS];
    const gg_colour black = gg_rgb(0x14171F);
    const gg_colour white = gg_rgb(0xFFFFFF);
    bool is_black = index >= KINDS;
    double line = fmax(side * 0.032, 1);
    painter paint = {*pen, *pen, centre, .unit = side / 100, .width = 2.1 * line};
    paint.fill.style.colour = paint.edge.style.colour = white;
    if (is_black)
        draw_parts(&paint, shape);
    paint.width = line;
    paint.fill.style.colour = is_black ? black : white;
    if (fill.a > 0)
        paint.fill.style.colour = fill;
    paint.edge.style.colour = black;
    draw_parts(&paint, shape);
    const int8_t *detail = shape->detail;
    paint.edge.style.colour = is_black ? white : black;
    if (detail[0])
        gg_stroke(&paint.edge, GG_BACKGROUND, point_at(&paint, detail[0], detail[1]),
                  point_at(&paint, detail[2], detail[3]), line);
}
