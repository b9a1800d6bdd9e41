/* Puts candles inside a poster's letters, in their holes, or between them. */
#include "command/room/poster/poster.h"

enum { SAMPLES = 20, CHORDS = 3 };

/* How far a point is inside glass, or 0 if it is outside. Also gives the nearest contour. */
static double depth_at(const gg_surfaces *surfaces, gg_vector at, int *contour)
{
    double nearest = INFINITY;
    int crossings = 0;
    for (const gg_surface *edge = surfaces->items; edge < surfaces->items + surfaces->count;
         edge++) {
        gg_vector gap = {fmax(fmax(edge->box.low.x - at.x, at.x - edge->box.high.x), 0),
                         fmax(fmax(edge->box.low.y - at.y, at.y - edge->box.high.y), 0)};
        for (int i = 0; i < CHORDS && (gap.y == 0 || gg_length_of(gap) < nearest); i++) {
            gg_vector from = gg_minus(gg_point_on(edge, (double)i / CHORDS), at);
            gg_vector to = gg_minus(gg_point_on(edge, (i + 1.0) / CHORDS), at);
            gg_vector run = gg_minus(to, from);
            crossings += (from.y > 0) != (to.y > 0) && (gg_cross(from, run) > 0) == (run.y > 0);
            double distance = gg_length_of(gg_nearest_on_segment(from, run));
            *contour = distance < nearest ? edge->contour : *contour;
            nearest = fmin(nearest, distance);
        }
    }
    return crossings % 2 ? nearest : 0;
}

/* A piece of glass, such as a letter or the dot of an i. */
typedef struct piece {
    gg_vector spots[SAMPLES * SAMPLES]; /* places well inside it */
    int count;
    double area, width;
} piece;

static void survey(const gg_surfaces *surfaces, gg_box box, int contour, piece *found)
{
    double depths[SAMPLES * SAMPLES];
    double deepest = 0;
    gg_vector step = gg_scaled(gg_minus(box.high, box.low), 1.0 / SAMPLES);
    found->count = 0;
    found->area = 0;
    found->width = box.high.x - box.low.x;
    GG_EACH_POINT (sample, ((gg_rect){0, 0, SAMPLES, SAMPLES})) {
        gg_vector at = {box.low.x + (sample.x + 1) * step.x, box.low.y + (sample.y + 1) * step.y};
        int nearest = GG_UNSET;
        double depth = depth_at(surfaces, gg_along(at, (gg_vector){1, 1}, 0.5), &nearest);
        found->area += depth > 0 ? step.x * step.y : 0;
        if (depth == 0 || nearest != contour)
            continue;
        deepest = fmax(deepest, depth);
        depths[found->count] = depth;
        found->spots[found->count++] = at;
    }
    int kept = 0;
    for (int i = 0; i < found->count; i++)
        if (depths[i] > 0.62 * deepest)
            found->spots[kept++] = found->spots[i];
    found->count = kept;
}

/* Whether a contour is the outside of a piece, and not a hole. Glass runs clockwise. */
static bool is_outer(const gg_surfaces *surfaces, int contour)
{
    double area = 0;
    for (const gg_surface *edge = surfaces->items; edge < surfaces->items + surfaces->count; edge++)
        area += edge->contour == contour ? gg_cross(gg_point_on(edge, 0), gg_point_on(edge, 1)) : 0;
    return area > 0;
}

typedef enum colouring { RAINBOW, ALTERNATE, TWO_TONE, ONE_COLOUR, COLOURINGS } colouring;

/* A piece gets candles along its length, which together are as strong as it is large. Total
 * reflection then carries their light all round it. */
static void light_piece(gg_poster *art, const piece *letter, colouring pattern, bool is_hidden,
                        int nth)
{
    double share = letter->area / (art->height * art->height);
    int candles = (int)gg_clamp(share / 0.26 + 0.9, 1, 8);
    gg_vector way = gg_unit_vector(candles > 3 ? 0 : gg_poster_choose(art, 0.13, 0.37));
    double apart = candles > 3 ? letter->width / candles : 0.6 * art->height;
    for (int i = 0; i < candles && letter->count > 0; i++) {
        gg_vector middle = {0, 0};
        for (int spot = 0; spot < letter->count; spot++)
            middle = gg_along(middle, letter->spots[spot], 1.0 / letter->count);
        gg_vector wanted = gg_along(middle, way, (i + (1 - candles) / 2.0) * apart);
        gg_vector best = letter->spots[0];
        for (int spot = 0; spot < letter->count; spot++)
            if (gg_distance(letter->spots[spot], wanted) < gg_distance(best, wanted))
                best = letter->spots[spot];
        double across = gg_clamp((middle.x - art->centre.x) / art->extent.x + 0.5, 0, 0.999);
        const int colours[] = {[RAINBOW] = (int)(across * GG_SCHEME_COLOURS),
                               [ALTERNATE] = nth % 2 * 3,
                               [TWO_TONE] = i % 2 * 2,
                               [ONE_COLOUR] = 0};
        gg_candle candle = gg_poster_candle(art, best, colours[pattern],
                                            (share > 0.33 ? share * 3 : sqrt(share * 3)) / candles);
        candle.is_hidden = is_hidden;
        gg_poster_light(art, candle);
    }
}

/* A lit hole keeps a dark letter legible. */
static void light_hole(gg_poster *art, gg_box box, double power, int nth)
{
    gg_candle candle =
        gg_poster_candle(art, gg_scaled(gg_along(box.low, box.high, 1), 0.5), nth, power);
    candle.is_hidden = true;
    gg_poster_light(art, candle);
}

/* Candles on either side of a letter make it a silhouette. */
static void light_sides(gg_poster *art, const gg_surfaces *surfaces, gg_box box, int nth)
{
    for (int side = nth > 0; side < 2; side++) {
        gg_vector at = {side ? box.high.x + 0.07 * art->height : box.low.x - 0.3 * art->height,
                        box.low.y + (box.high.y - box.low.y) * gg_poster_choose(art, 0.3, 0.7)};
        gg_candle candle = gg_poster_candle(art, at, nth + side, 1);
        candle.is_hidden = true;
        if (depth_at(surfaces, gg_along(candle.at, (gg_vector){1, 1}, 0.5), &(int){0}) == 0)
            gg_poster_light(art, candle);
    }
}

void gg_light_letters(gg_poster *art, const gg_element *outlines, int count,
                      const gg_poster_design *plan)
{
    bool is_hidden = gg_poster_choose(art, 0, 1) < 0.5;
    colouring pattern = gg_random_below(&art->random, COLOURINGS + 2) % COLOURINGS;
    int nth = 0;
    for (const gg_element *line = outlines; line < outlines + count; line++) {
        gg_surfaces surfaces = {0};
        gg_keep_failure(&art->status, gg_add_surfaces(line, &art->scratch, &surfaces));
        for (size_t i = 0; i < line->contours && art->status == GG_OK; i++) {
            gg_element contour = gg_contour_of(line, i);
            gg_box box = gg_box_of_points(&contour);
            piece letter;
            if (!is_outer(&surfaces, (int)i)) {
                if (plan->lighting != GG_LIT_INSIDE)
                    light_hole(art, box, plan->material == GG_BLACK_LETTERS ? 0.3 : 0.06, nth);
            } else if (plan->lighting == GG_LIT_INSIDE) {
                survey(&surfaces, box, (int)i, &letter);
                light_piece(art, &letter, pattern, is_hidden, nth++);
            } else if (plan->lighting == GG_LIT_BETWEEN) {
                light_sides(art, &surfaces, box, nth++);
            }
        }
    }
}
