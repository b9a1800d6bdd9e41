/* --layout words: a poster of --text, in letters of glass or mirror. Glass that is lit from outside
 * cannot be read. So a glass letter has candles inside it, and only a mirror is lit from outside.
 *
 * A seed must make the same poster in every release: any change here breaks that promise. */
#include "command/room/room.h"

#include "base/limits.h"
#include "base/maths.h"
#include "base/random.h"
#include "base/unicode.h"
#include "solve/optics/surface.h"

#include <string.h>

enum { MOST_LINES = 6, SAMPLES = 20, CHORDS = 3, SCHEME = 6 };

/* The distance between baselines, and a usual letter's width, in heights of a capital. */
static const double leading = 1.5;
static const double letter_width = 0.95;

typedef struct design {
    enum { GLASS, MIRROR, BLACK } material;
    enum { INSIDE, BETWEEN, OUTSIDE } lighting;
    enum { PLAIN, LAMPS, POOL, SPECTRA, BEAMS } setting;
    double exposure;
} design;

typedef struct poster {
    gg_composition *made;
    gg_pool *pool, scratch;
    gg_random random;
    gg_rect floor;
    gg_vector centre, size;    /* of the floor */
    gg_vector extent;          /* of the words */
    double height;             /* of a capital */
    const char *const *scheme; /* of colours, in the order of a rainbow */
    gg_status status;
} poster;

static double choose(poster *art, double low, double high)
{
    return gg_random_real(&art->random, low, high);
}

static double rounded(double value)
{
    return round(value * 100) / 100 + 0.0;
}

static gg_vector rounded_point(gg_vector point)
{
    return (gg_vector){rounded(point.x), rounded(point.y)};
}

static void check(poster *art, gg_status status)
{
    art->status = art->status == GG_OK ? status : art->status;
}

static void put_shape(poster *art, gg_element shape)
{
    gg_elements *all = &art->made->elements;
    shape.centre = rounded_point(shape.centre);
    shape.radii = rounded_point(shape.radii);
    check(art, GG_APPEND(art->pool, all->items, all->count, all->capacity, shape));
}

/* Returns a candle on the floor, in a colour of the scheme. */
static gg_candle make_candle(const poster *art, gg_vector at, int colour, double power)
{
    gg_candle candle = gg_candle_at(rounded_point(
        (gg_vector){gg_clamp(at.x, 1, art->floor.width), gg_clamp(at.y, 1, art->floor.height)}));
    candle.colour = art->scheme[colour % SCHEME];
    candle.is_by_seed = true;
    candle.turn = colour;
    candle.power = fmax(rounded(power), 0.01);
    return candle;
}

static void put_candle(poster *art, gg_candle candle)
{
    gg_candles *all = &art->made->candles;
    for (size_t i = 0; i < all->count; i++)
        if (gg_same_point(all->items[i].cell, candle.cell))
            return;
    check(art, GG_APPEND(art->pool, all->items, all->count, all->capacity, candle));
}

/* ---- Setting the words ---- */

typedef struct lines {
    const char *text[MOST_LINES];
    int count, longest; /* in columns */
} lines;

/* Breaks the words at line breaks, and at the last space before a line passes `columns`. There are
 * no lines if they would be too many. The text is changed. */
static lines break_lines(char *words, int columns)
{
    lines broken = {.count = 0};
    for (char *line = words; *(line += strspn(line, " \n"));) {
        char *end = line;
        for (char *next = line; *next && *next != '\n'; end = next) {
            next += strspn(next, " ");
            next += strcspn(next, " \n");
            char after = *next;
            *next = '\0';
            bool fits = gg_columns_of(line) <= columns || end == line;
            *next = after;
            if (!fits)
                break;
        }
        if (broken.count == MOST_LINES)
            return (lines){.count = 0};
        broken.text[broken.count++] = line;
        char *rest = end + (*end != '\0');
        while (end[-1] == ' ')
            end--;
        *end = '\0';
        broken.longest = gg_max(broken.longest, gg_columns_of(line));
        line = rest;
    }
    return broken;
}

static double height_that_fits(const poster *art, double width, int count)
{
    return fmin(0.82 * art->size.x / width, 0.68 * art->size.y / ((count - 1) * leading + 1.2));
}

/* Tries every length of line, and keeps the one that gives the largest letters. */
static lines choose_lines(poster *art, const char *words)
{
    lines best = {.count = 0};
    double best_height = 0;
    for (int columns = 2 * GG_MAX_SHAPE_LETTERS; columns > 0 && art->status == GG_OK; columns--) {
        char *copy = gg_pool_copy(&art->scratch, words, strlen(words));
        check(art, copy ? GG_OK : GG_NO_MEMORY);
        lines tried = copy ? break_lines(copy, columns) : best;
        double height = height_that_fits(art, tried.longest * letter_width, tried.count);
        if (tried.count > 0 && height > best_height * 1.15) {
            best = tried;
            best_height = height;
        }
    }
    return best;
}

static gg_box_2d box_of(const gg_element *outline)
{
    gg_box_2d box = {outline->points[0], outline->points[0]};
    for (size_t i = 0; i < outline->count; i++)
        box = gg_box_with(box, outline->points[i]);
    return box;
}

/* Adds a text for each line, and gives its outline. */
static void set_words(poster *art, lines broken, const char *family, gg_element like,
                      gg_element *outlines, gg_report *report)
{
    double width = 0;
    for (int i = 0; i < broken.count && art->status == GG_OK; i++) {
        outlines[i] = (gg_element){GG_TEXT, true, .radii = {1, 1}, .words = broken.text[i]};
        check(art, gg_trace_element(&outlines[i], family, &art->scratch, report));
        if (art->status == GG_OK)
            width = fmax(width, box_of(&outlines[i]).most.x - box_of(&outlines[i]).least.x);
    }
    if (art->status != GG_OK)
        return;
    art->height =
        fmax(rounded(height_that_fits(art, width, broken.count) * choose(art, 0.84, 1)), 0.01);
    art->extent = gg_scaled((gg_vector){width, (broken.count - 1) * leading + 1}, art->height);
    gg_vector axis = gg_unit_vector(like.finish.degrees / 360);
    for (int i = 0; i < broken.count; i++) {
        double down = (i - (broken.count - 1) / 2.0) * leading * art->height;
        like.centre = rounded_point(gg_along(art->centre, gg_perpendicular(axis), down));
        like.radii = (gg_vector){art->height, art->height};
        like.words = gg_pool_copy(art->pool, broken.text[i], strlen(broken.text[i]));
        check(art, like.words ? GG_OK : GG_NO_MEMORY);
        put_shape(art, like);
        for (gg_vector *at = outlines[i].points; at < outlines[i].points + outlines[i].count; at++)
            *at = gg_along(like.centre, gg_turned_by(*at, axis), art->height);
    }
}

/* ---- Candles inside the letters ---- */

/* How far a point is inside glass, or 0 if it is outside. Also gives the nearest contour. */
static double depth_at(const gg_surfaces *surfaces, gg_vector at, int *contour)
{
    double nearest = INFINITY;
    int crossings = 0;
    for (const gg_surface *edge = surfaces->items; edge < surfaces->items + surfaces->count;
         edge++) {
        gg_vector gap = {fmax(fmax(edge->box.least.x - at.x, at.x - edge->box.most.x), 0),
                         fmax(fmax(edge->box.least.y - at.y, at.y - edge->box.most.y), 0)};
        for (int i = 0; i < CHORDS && (gap.y == 0 || gg_length_of(gap) < nearest); i++) {
            gg_vector from = gg_minus(gg_point_on(edge, (double)i / CHORDS), at);
            gg_vector to = gg_minus(gg_point_on(edge, (i + 1.0) / CHORDS), at);
            gg_vector run = gg_minus(to, from);
            crossings += (from.y > 0) != (to.y > 0) && (gg_cross(from, run) > 0) == (run.y > 0);
            double distance = gg_length_of(
                gg_along(from, run, gg_clamp(-gg_dot(from, run) / gg_dot(run, run), 0, 1)));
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

static void survey(const gg_surfaces *surfaces, gg_box_2d box, int contour, piece *found)
{
    double depths[SAMPLES * SAMPLES];
    double deepest = 0;
    gg_vector step = gg_scaled(gg_minus(box.most, box.least), 1.0 / SAMPLES);
    found->count = 0;
    found->area = 0;
    found->width = box.most.x - box.least.x;
    GG_EACH_POINT (sample, ((gg_rect){0, 0, SAMPLES, SAMPLES})) {
        gg_vector at = {box.least.x + (sample.x + 1) * step.x,
                        box.least.y + (sample.y + 1) * step.y};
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
static void light_piece(poster *art, const piece *letter, colouring pattern, bool is_hidden,
                        int nth)
{
    double share = letter->area / (art->height * art->height);
    int candles = (int)gg_clamp(share / 0.26 + 0.9, 1, 8);
    gg_vector way = gg_unit_vector(candles > 3 ? 0 : choose(art, 0.13, 0.37));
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
        const int colours[] = {[RAINBOW] = (int)(across * SCHEME),
                               [ALTERNATE] = nth % 2 * 3,
                               [TWO_TONE] = i % 2 * 2,
                               [ONE_COLOUR] = 0};
        gg_candle candle = make_candle(art, best, colours[pattern],
                                       (share > 0.33 ? share * 3 : sqrt(share * 3)) / candles);
        candle.is_hidden = is_hidden;
        put_candle(art, candle);
    }
}

/* A lit hole keeps a dark letter legible. */
static void light_hole(poster *art, gg_box_2d box, double power, int nth)
{
    gg_candle candle =
        make_candle(art, gg_scaled(gg_along(box.least, box.most, 1), 0.5), nth, power);
    candle.is_hidden = true;
    put_candle(art, candle);
}

/* Candles on either side of a letter make it a silhouette. */
static void light_sides(poster *art, const gg_surfaces *surfaces, gg_box_2d box, int nth)
{
    for (int side = nth > 0; side < 2; side++) {
        gg_vector at = {side ? box.most.x + 0.07 * art->height : box.least.x - 0.3 * art->height,
                        box.least.y + (box.most.y - box.least.y) * choose(art, 0.3, 0.7)};
        gg_candle candle = make_candle(art, at, nth + side, 1);
        candle.is_hidden = true;
        if (depth_at(surfaces, gg_along(candle.at, (gg_vector){1, 1}, 0.5), &(int){0}) == 0)
            put_candle(art, candle);
    }
}

static void light_letters(poster *art, const gg_element *outlines, int count, const design *plan)
{
    bool is_hidden = choose(art, 0, 1) < 0.5;
    colouring pattern = gg_random_below(&art->random, COLOURINGS + 2) % COLOURINGS;
    int nth = 0;
    for (const gg_element *line = outlines; line < outlines + count; line++) {
        gg_surfaces surfaces = {0};
        check(art, gg_add_surfaces(line, &art->scratch, &surfaces));
        for (size_t i = 0; i < line->contours && art->status == GG_OK; i++) {
            gg_element contour = gg_contour_of(line, i);
            gg_box_2d box = box_of(&contour);
            piece letter;
            if (!is_outer(&surfaces, (int)i)) {
                if (plan->lighting != INSIDE)
                    light_hole(art, box, plan->material == BLACK ? 0.3 : 0.06, nth);
            } else if (plan->lighting == INSIDE) {
                survey(&surfaces, box, (int)i, &letter);
                light_piece(art, &letter, pattern, is_hidden, nth++);
            } else if (plan->lighting == BETWEEN) {
                light_sides(art, &surfaces, box, nth++);
            }
        }
    }
}

/* ---- Around the letters ---- */

/* A place above the words if `side` is -1, or below if it is 1. `across` runs from -1 to 1, and
 * `out` from 0 beside the words to 1 at the wall. */
static gg_vector place_beside(const poster *art, int side, double across, double out)
{
    double near = art->centre.y + side * (art->extent.y / 2 + 0.3 * art->height);
    double wall = art->centre.y + side * art->size.y / 2;
    return (gg_vector){art->centre.x + across * art->size.x / 2, near + (wall - near) * out};
}

static void light_from_outside(poster *art, double power)
{
    int each = 2 + gg_random_below(&art->random, 2);
    bool is_hidden = choose(art, 0, 1) < 0.3;
    for (int i = 0; i < 2 * each; i++) {
        int side = i < each ? -1 : 1;
        double across = (2.0 * (i % each) / (each - 1) - 1) * (each == 2 ? 0.6 : 0.8);
        across += choose(art, -0.14, 0.14);
        gg_vector at = place_beside(art, side, across, choose(art, 0.3, 0.75));
        gg_candle candle = make_candle(art, at, side < 0 ? i : SCHEME - 1 - i % each, power);
        candle.is_hidden = is_hidden;
        put_candle(art, candle);
    }
    for (int side = -1; side <= 1; side += 2) {
        gg_vector at = {art->centre.x + side * art->size.x, art->centre.y};
        gg_candle candle = make_candle(art, at, side < 0 ? 0 : each, power * 0.4);
        candle.is_hidden = true;
        put_candle(art, candle);
    }
}

/* Lights the space between two lines, which is `down` from the middle of the words. */
static void light_gap(poster *art, double down, double degrees)
{
    int count = (int)(art->extent.x / art->height / 1.5) + 1;
    for (int i = 0; i < count; i++) {
        gg_vector offset = {((i + 0.5) / count - 0.5) * art->extent.x, down + 0.08 * art->height};
        gg_vector at =
            gg_along(art->centre, gg_turned_by(offset, gg_unit_vector(degrees / 360)), 1);
        gg_candle candle = make_candle(art, at, i * SCHEME / count, 0.22);
        candle.is_hidden = true;
        put_candle(art, candle);
    }
}

/* Light comes down through ripples, as it does into a pool. The water lies along the top wall. */
static void add_pool(poster *art, double power)
{
    int crests = (int)(art->size.x / choose(art, 3.2, 4.6)) + 2;
    double depth = (place_beside(art, -1, 0, 0).y - 0.5) * 0.42;
    gg_element water = {GG_CURVE, true, .count = (size_t)crests + 8, .finish.is_hidden = true};
    water.finish.is_coated = true;
    check(art, GG_ALLOCATE(art->pool, water.points, water.count));
    if (!water.points)
        return;
    gg_vector *at = water.points;
    for (int i = 0; i <= crests; i++)
        *at++ = rounded_point((gg_vector){(art->size.x + 3) * i / crests - 1,
                                          depth + (i % 2 ? 1 : -1) * choose(art, 0.25, 0.6)});
    const gg_vector corners[] = {at[-1],   {at[-1].x, -2},  {at[-1].x, -2}, {-1, -2},
                                 {-1, -2}, water.points[0], water.points[0]};
    memcpy(at, corners, sizeof corners);
    put_shape(art, water);
    for (int i = 0; i < 4; i++) {
        double x = art->size.x * (i + choose(art, 0.3, 0.7)) / 4;
        gg_candle lamp = make_candle(art, (gg_vector){x, 0}, SCHEME - 1 - i, power);
        lamp.aim = 90;
        lamp.fan = 130;
        lamp.is_hidden = true;
        put_candle(art, lamp);
    }
}

/* A prism in each of two corners throws its spectrum at the words. */
static void add_spectra(poster *art, double power)
{
    int side = choose(art, 0, 1) < 0.5 ? -1 : 1;
    double room = fabs(place_beside(art, 1, 0, 1).y - place_beside(art, 1, 0, 0).y);
    double size = fmin(room * 0.42, art->size.x * 0.07);
    for (int hand = -1; hand <= 1; hand += 2) {
        gg_vector apex = place_beside(art, side * hand, -0.78 * hand, 0.5);
        gg_vector target = place_beside(art, side * hand, 0.5 * hand, 0.05);
        /* At its least deviation, a prism turns the beam by 37 degrees. */
        double out = gg_turns_of(gg_minus(target, apex));
        gg_vector along = gg_unit_vector(out - side * 18.6 / 360);
        gg_vector up = gg_scaled(gg_perpendicular(along), -side);
        gg_element prism = {GG_POLYLINE, true, .count = 3, .finish.is_coated = true};
        check(art, GG_ALLOCATE(art->pool, prism.points, prism.count));
        for (int i = 0; i < 3 && prism.points; i++)
            prism.points[i] =
                rounded_point(gg_along(apex, gg_turned_by(up, gg_unit_vector(i / 3.0)), size));
        if (prism.points)
            put_shape(art, prism);
        double in = out - side * 37.2 / 360;
        gg_vector entry = gg_along(apex, along, -0.577 * size);
        gg_candle beam =
            make_candle(art, gg_along(entry, gg_unit_vector(in), -1.4 * size), 0, power);
        beam.colour = "white";
        beam.is_by_seed = false;
        beam.aim = rounded(360 * gg_turns_of(gg_minus(entry, beam.at)));
        beam.fan = 9;
        put_candle(art, beam);
    }
    art->made->dispersion = 6;
}

/* Narrow beams cross the room behind the words, like searchlights. */
static void add_beams(poster *art, double power)
{
    int count = 3 + gg_random_below(&art->random, 3);
    int side = choose(art, 0, 1) < 0.5 ? -1 : 1;
    double focus = choose(art, -0.5, 0.6);
    for (int i = 0; i < count; i++) {
        double across = (2.0 * i / (count - 1) - 1) * 0.88;
        gg_candle beam = make_candle(art, place_beside(art, side, across, 0.96), i + 1, power);
        gg_vector target = {art->centre.x + across * focus * art->extent.x, art->centre.y};
        beam.aim = rounded(360 * gg_turns_of(gg_minus(target, beam.at)));
        beam.fan = rounded(choose(art, 14, 30));
        put_candle(art, beam);
    }
}

/* Consecutive seeds go through the designs in turn, so that neighbours differ. */
static void compose(poster *art, const gg_request *request, lines broken, gg_report *report)
{
    static const design designs[] = {{GLASS, INSIDE, PLAIN, -0.3},    {MIRROR, OUTSIDE, LAMPS, 0},
                                     {MIRROR, INSIDE, SPECTRA, -0.3}, {BLACK, BETWEEN, LAMPS, 0.3},
                                     {MIRROR, INSIDE, POOL, -0.4},    {GLASS, INSIDE, BEAMS, -0.4},
                                     {MIRROR, INSIDE, LAMPS, -0.4},   {MIRROR, OUTSIDE, BEAMS, 0.2},
                                     {MIRROR, INSIDE, BEAMS, -0.5}};
    /* Neighbours are near in hue, since opposite colours would mix to mud. */
    static const char *const schemes[][SCHEME] = {
        {"amber", "rose", "peony", "iris", "frost", "lagoon"},
        {"frost", "iris", "peony", "rose", "amber", "amber"},
        {"jade", "lagoon", "frost", "frost", "iris", "peony"},
        {"amber", "amber", "rose", "rose", "peony", "iris"},
        {"lagoon", "frost", "frost", "iris", "iris", "peony"},
        {"rose", "peony", "iris", "frost", "lagoon", "jade"},
        {"iris", "peony", "rose", "rose", "amber", "amber"}};
    const design *plan = &designs[request->seed % GG_COUNT(designs)];
    art->scheme = schemes[request->seed % GG_COUNT(schemes)];
    gg_element like = {GG_TEXT, plan->material == GLASS,
                       .finish.is_black = plan->material == BLACK};
    like.finish.degrees = choose(art, 0, 1) < 0.3 ? -6 : 0;
    gg_element outlines[MOST_LINES];
    set_words(art, broken, request->font, like, outlines, report);
    if (art->status != GG_OK)
        return;
    light_letters(art, outlines, broken.count, plan);
    art->made->dispersion = 0;
    art->made->exposure = plan->exposure;
    double power = gg_clamp(art->extent.x * art->extent.y / (art->height * art->height) / 4, 1, 4);
    if (plan->lighting != INSIDE || plan->setting == LAMPS)
        light_from_outside(art, plan->lighting == INSIDE ? 0.5 * power : 1.3);
    for (int gap = 1; gap < broken.count && plan->lighting == OUTSIDE; gap++)
        light_gap(art, (gap - broken.count / 2.0) * leading * art->height, like.finish.degrees);
    if (plan->setting == POOL)
        add_pool(art, 1.2 * power);
    if (plan->setting == SPECTRA)
        add_spectra(art, 6 * power);
    if (plan->setting == BEAMS)
        add_beams(art, plan->material == GLASS ? 0.6 * power : 1.5 * power);
}

gg_status gg_compose_poster(const gg_request *request, gg_lit_room *lit, gg_report *report)
{
    gg_rect floor = gg_rect_expand(lit->room->bounds, -1);
    poster art = {.made = &lit->composition,
                  .pool = &lit->result.pool,
                  .random = {request->seed},
                  .floor = floor,
                  .centre = {(floor.width + 1) / 2.0, (floor.height + 1) / 2.0},
                  .size = {floor.width, floor.height}};
    const char *words = request->words ? request->words : "";
    int letters = 0;
    for (const char *rest = words; gg_utf8_next(&rest);)
        letters++;
    if (!words[strspn(words, " \n")])
        return GG_FAIL(report, GG_BAD_USAGE, GG_AT_OPTION("layout"),
                       "--layout words needs words, as in --text NOEL");
    lines broken =
        letters <= GG_MAX_SHAPE_LETTERS ? choose_lines(&art, words) : (lines){.count = 0};
    if (broken.count > 0)
        compose(&art, request, broken, report);
    gg_pool_free(&art.scratch);
    GG_TRY(art.status);
    if (broken.count == 0)
        return GG_FAIL(report, GG_TOO_LARGE, GG_AT_OPTION("text"),
                       "--text is too long for a poster; %d characters on %d lines would fit",
                       GG_MAX_SHAPE_LETTERS, MOST_LINES);
    return GG_OK;
}
