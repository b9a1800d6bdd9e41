/* The designs of posters, and the light around their words. */
#include "command/room/poster/poster.h"

#include "base/text/unicode.h"

#include <string.h>

/* A place above the words if `side` is -1, or below if it is 1. `across` runs from -1 to 1, and
 * `out` from 0 beside the words to 1 at the wall. */
static gg_vector place_beside(const gg_poster *art, int side, double across, double out)
{
    double near = art->centre.y + side * (art->extent.y / 2 + 0.3 * art->height);
    double wall = art->centre.y + side * art->size.y / 2;
    return (gg_vector){art->centre.x + across * art->size.x / 2, near + (wall - near) * out};
}

static void light_from_outside(gg_poster *art, double power)
{
    int each = 2 + gg_random_below(&art->random, 2);
    bool is_hidden = gg_poster_choose(art, 0, 1) < 0.3;
    for (int i = 0; i < 2 * each; i++) {
        int side = i < each ? -1 : 1;
        double across = (2.0 * (i % each) / (each - 1) - 1) * (each == 2 ? 0.6 : 0.8);
        across += gg_poster_choose(art, -0.14, 0.14);
        gg_vector at = place_beside(art, side, across, gg_poster_choose(art, 0.3, 0.75));
        gg_candle candle =
            gg_poster_candle(art, at, side < 0 ? i : GG_SCHEME_COLOURS - 1 - i % each, power);
        candle.is_hidden = is_hidden;
        gg_poster_light(art, candle);
    }
    for (int side = -1; side <= 1; side += 2) {
        gg_vector at = {art->centre.x + side * art->size.x, art->centre.y};
        gg_candle candle = gg_poster_candle(art, at, side < 0 ? 0 : each, power * 0.4);
        candle.is_hidden = true;
        gg_poster_light(art, candle);
    }
}

/* Lights the space between two lines, which is `down` from the middle of the words. */
static void light_gap(gg_poster *art, double down, double degrees)
{
    int count = (int)(art->extent.x / art->height / 1.5) + 1;
    for (int i = 0; i < count; i++) {
        gg_vector offset = {((i + 0.5) / count - 0.5) * art->extent.x, down + 0.08 * art->height};
        gg_vector at =
            gg_along(art->centre, gg_turned_by(offset, gg_unit_vector(degrees / 360)), 1);
        gg_candle candle = gg_poster_candle(art, at, i * GG_SCHEME_COLOURS / count, 0.22);
        candle.is_hidden = true;
        gg_poster_light(art, candle);
    }
}

/* Light comes down through ripples, as it does into a pool. The water lies along the top wall. */
static void add_pool(gg_poster *art, double power)
{
    int crests = (int)(art->size.x / gg_poster_choose(art, 3.2, 4.6)) + 2;
    double depth = (place_beside(art, -1, 0, 0).y - 0.5) * 0.42;
    gg_element water = {GG_CURVE, true, .count = (size_t)crests + 8, .modifiers.is_hidden = true};
    water.modifiers.is_coated = true;
    gg_keep_failure(&art->status, GG_ALLOCATE(art->pool, water.points, water.count));
    if (!water.points)
        return;
    gg_vector *at = water.points;
    for (int i = 0; i <= crests; i++)
        *at++ = gg_point_in_hundredths(
            (gg_vector){(art->size.x + 3) * i / crests - 1,
                        depth + (i % 2 ? 1 : -1) * gg_poster_choose(art, 0.25, 0.6)});
    const gg_vector corners[] = {at[-1],   {at[-1].x, -2},  {at[-1].x, -2}, {-1, -2},
                                 {-1, -2}, water.points[0], water.points[0]};
    memcpy(at, corners, sizeof corners);
    gg_poster_shape(art, water);
    for (int i = 0; i < 4; i++) {
        double x = art->size.x * (i + gg_poster_choose(art, 0.3, 0.7)) / 4;
        gg_candle lamp = gg_poster_candle(art, (gg_vector){x, 0}, GG_SCHEME_COLOURS - 1 - i, power);
        lamp.aim = 90;
        lamp.fan = 130;
        lamp.is_hidden = true;
        gg_poster_light(art, lamp);
    }
}

/* A prism in each of two corners throws its spectrum at the words. */
static void add_spectra(gg_poster *art, double power)
{
    int side = gg_poster_choose(art, 0, 1) < 0.5 ? -1 : 1;
    double room = fabs(place_beside(art, 1, 0, 1).y - place_beside(art, 1, 0, 0).y);
    double size = fmin(room * 0.42, art->size.x * 0.07);
    for (int hand = -1; hand <= 1; hand += 2) {
        gg_vector apex = place_beside(art, side * hand, -0.78 * hand, 0.5);
        gg_vector target = place_beside(art, side * hand, 0.5 * hand, 0.05);
        /* At its least deviation, a prism turns the beam by 37 degrees. */
        double out = gg_turns_of(gg_minus(target, apex));
        gg_vector along = gg_unit_vector(out - side * 18.6 / 360);
        gg_vector up = gg_scaled(gg_perpendicular(along), -side);
        gg_element prism = {GG_POLYLINE, true, .count = 3, .modifiers.is_coated = true};
        gg_keep_failure(&art->status, GG_ALLOCATE(art->pool, prism.points, prism.count));
        for (int i = 0; i < 3 && prism.points; i++)
            prism.points[i] = gg_point_in_hundredths(
                gg_along(apex, gg_turned_by(up, gg_unit_vector(i / 3.0)), size));
        if (prism.points)
            gg_poster_shape(art, prism);
        double in = out - side * 37.2 / 360;
        gg_vector entry = gg_along(apex, along, -0.577 * size);
        gg_candle beam =
            gg_poster_candle(art, gg_along(entry, gg_unit_vector(in), -1.4 * size), 0, power);
        beam.colour = "white";
        beam.is_by_seed = false;
        beam.aim = gg_hundredths(360 * gg_turns_of(gg_minus(entry, beam.at)));
        beam.fan = 9;
        gg_poster_light(art, beam);
    }
    art->made->dispersion = 6;
}

/* Narrow beams cross the room behind the words, like searchlights. */
static void add_beams(gg_poster *art, double power)
{
    int count = 3 + gg_random_below(&art->random, 3);
    int side = gg_poster_choose(art, 0, 1) < 0.5 ? -1 : 1;
    double focus = gg_poster_choose(art, -0.5, 0.6);
    for (int i = 0; i < count; i++) {
        double across = (2.0 * i / (count - 1) - 1) * 0.88;
        gg_candle beam = gg_poster_candle(art, place_beside(art, side, across, 0.96), i + 1, power);
        gg_vector target = {art->centre.x + across * focus * art->extent.x, art->centre.y};
        beam.aim = gg_hundredths(360 * gg_turns_of(gg_minus(target, beam.at)));
        beam.fan = gg_hundredths(gg_poster_choose(art, 14, 30));
        gg_poster_light(art, beam);
    }
}

/* Consecutive seeds go through the designs in turn, so that neighbours differ. */
static void compose(gg_poster *art, const gg_request *request, gg_poster_lines broken,
                    gg_report *report)
{
    static const gg_poster_design designs[] = {
        {GG_GLASS_LETTERS, GG_LIT_INSIDE, GG_IN_DARK, -0.3},
        {GG_MIRROR_LETTERS, GG_LIT_OUTSIDE, GG_AMONG_LAMPS, 0},
        {GG_MIRROR_LETTERS, GG_LIT_INSIDE, GG_IN_SPECTRA, -0.3},
        {GG_BLACK_LETTERS, GG_LIT_BETWEEN, GG_AMONG_LAMPS, 0.3},
        {GG_MIRROR_LETTERS, GG_LIT_INSIDE, GG_IN_POOL, -0.4},
        {GG_GLASS_LETTERS, GG_LIT_INSIDE, GG_IN_BEAMS, -0.4},
        {GG_MIRROR_LETTERS, GG_LIT_INSIDE, GG_AMONG_LAMPS, -0.4},
        {GG_MIRROR_LETTERS, GG_LIT_OUTSIDE, GG_IN_BEAMS, 0.2},
        {GG_MIRROR_LETTERS, GG_LIT_INSIDE, GG_IN_BEAMS, -0.5}};
    /* Neighbours are near in hue, since opposite colours would mix to mud. */
    static const char *const schemes[][GG_SCHEME_COLOURS] = {
        {"amber", "rose", "peony", "iris", "frost", "lagoon"},
        {"frost", "iris", "peony", "rose", "amber", "amber"},
        {"jade", "lagoon", "frost", "frost", "iris", "peony"},
        {"amber", "amber", "rose", "rose", "peony", "iris"},
        {"lagoon", "frost", "frost", "iris", "iris", "peony"},
        {"rose", "peony", "iris", "frost", "lagoon", "jade"},
        {"iris", "peony", "rose", "rose", "amber", "amber"}};
    const gg_poster_design *plan = &designs[request->seed % GG_COUNT(designs)];
    art->scheme = schemes[request->seed % GG_COUNT(schemes)];
    gg_element like = {GG_TEXT, plan->material == GG_GLASS_LETTERS,
                       .modifiers.is_black = plan->material == GG_BLACK_LETTERS};
    like.modifiers.degrees = gg_poster_choose(art, 0, 1) < 0.3 ? -6 : 0;
    gg_element outlines[GG_POSTER_LINES];
    gg_set_poster_words(art, broken, request->font, like, outlines, report);
    if (art->status != GG_OK)
        return;
    gg_light_letters(art, outlines, broken.count, plan);
    art->made->dispersion = 0;
    art->made->exposure = plan->exposure;
    double power = gg_clamp(art->extent.x * art->extent.y / (art->height * art->height) / 4, 1, 4);
    if (plan->lighting != GG_LIT_INSIDE || plan->setting == GG_AMONG_LAMPS)
        light_from_outside(art, plan->lighting == GG_LIT_INSIDE ? 0.5 * power : 1.3);
    for (int gap = 1; gap < broken.count && plan->lighting == GG_LIT_OUTSIDE; gap++)
        light_gap(art, (gap - broken.count / 2.0) * GG_POSTER_LEADING * art->height,
                  like.modifiers.degrees);
    if (plan->setting == GG_IN_POOL)
        add_pool(art, 1.2 * power);
    if (plan->setting == GG_IN_SPECTRA)
        add_spectra(art, 6 * power);
    if (plan->setting == GG_IN_BEAMS)
        add_beams(art, plan->material == GG_GLASS_LETTERS ? 0.6 * power : 1.5 * power);
}

gg_status gg_compose_poster(const gg_request *request, gg_lit_room *lit, gg_report *report)
{
    gg_rect floor = gg_rect_expand(lit->room->bounds, -1);
    gg_poster art = {.made = &lit->composition,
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
    gg_poster_lines broken = letters <= GG_MAX_SHAPE_LETTERS ? gg_choose_lines(&art, words)
                                                             : (gg_poster_lines){.count = 0};
    if (broken.count > 0)
        compose(&art, request, broken, report);
    gg_pool_free(&art.scratch);
    GG_TRY(art.status);
    if (broken.count == 0)
        return GG_FAIL(report, GG_TOO_LARGE, GG_AT_OPTION("text"),
                       "--text is too long for a poster; %d characters on %d lines would fit",
                       GG_MAX_SHAPE_LETTERS, GG_POSTER_LINES);
    return GG_OK;
}
