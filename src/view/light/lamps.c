#include "view/light/lamps.h"

#include "base/maths.h"
#include "command/room/room.h"

#include <string.h>

enum { STOPS = 9, MOST_IN_TURN = 6 };

/* A narrower fan is brighter, so that a beam stands out among other candles. It does not get all of
 * a candle's light, which would drown them. */
static gg_lamp lamp_of(gg_candle candle)
{
    const double usual_fan = 20;
    double fan = !isnan(candle.fan) ? candle.fan : !isnan(candle.aim) ? usual_fan : 0;
    gg_vector drift = {gg_clamp(candle.at.x - candle.cell.x, -0.499, 0.499),
                       gg_clamp(candle.at.y - candle.cell.y, -0.499, 0.499)};
    double strength = (isnan(candle.power) ? 1 : candle.power) * (fan > 0 ? sqrt(360 / fan) : 1);
    return (gg_lamp){candle.cell, drift, 0, strength, isnan(candle.aim) ? 0 : candle.aim, fan};
}

/* If there are more than GG_MAX_LAMPS candles, the lamps are picked from them at even intervals. */
static void place_lamps(const gg_result *result, gg_lamps *lamps)
{
    const gg_room *room = gg_as_room(result)->room;
    int64_t area = gg_rect_area(room->bounds);
    for (int64_t i = 0; i < area; i++)
        lamps->candles += room->cells[i] == GG_CELL_CANDLE;
    int64_t seen = 0;
    GG_EACH_POINT (cell, room->bounds)
        if (gg_cell_at(room, cell) == GG_CELL_CANDLE &&
            seen++ * GG_MAX_LAMPS >= lamps->count * lamps->candles)
            lamps->items[lamps->count++] = lamp_of(gg_find_candle(result, cell));
    double strongest = 0;
    for (int i = 0; i < lamps->count; i++) {
        strongest = fmax(strongest, lamps->items[i].strength);
        lamps->is_any_aimed |= lamps->items[i].fan > 0;
    }
    for (int i = 0; i < lamps->count; i++)
        lamps->items[i].strength /= strongest;
}

/* The colours for `count` lamps when there is no --palette. A room that somebody drew gets the
 * first scheme, which starts with a candle's amber. A random room's seed picks its scheme. */
static int choose_scheme(const gg_panel *panel, bool adds, int count, gg_colour_name *names)
{
    /* No scheme has two complementary colours, because they would mix to grey. */
    static const gg_colour_name schemes[][3] = {
        {{"amber"}, {"frost"}, {"peony"}}, {{"lagoon"}, {"peony"}, {"frost"}},
        {{"rose"}, {"frost"}, {"iris"}},   {{"iris"}, {"amber"}, {"frost"}},
        {{"frost"}, {"rose"}, {"iris"}},   {{"dawn"}, {"lagoon"}, {"rose"}},
        {{"jade"}, {"iris"}, {"frost"}},   {{"amber"}, {"iris"}, {"rose"}},
        {{"peony"}, {"frost"}, {"amber"}}, {{"frost"}, {"peony"}, {"jade"}},
        {{"dawn"}, {"frost"}, {"peony"}},
    };
    static const gg_colour_name on_paper[] = {{"honey"}, {"sky"}, {"petal"}};
    size_t scheme = panel->look.has_own_colours ? panel->result->seed % GG_COUNT(schemes) : 0;
    count = gg_theme_of(panel) == GG_THEME_MONO ? 1 : count == 3 ? 3 : 2;
    for (int i = 0; i < count; i++)
        names[i] = adds ? schemes[scheme][i] : on_paper[(scheme + (size_t)i) % GG_COUNT(on_paper)];
    return count;
}

/* The colours that `count` lamps with none of their own take in turn. Returns how many there are. A
 * list of more colours than lamps is blended into one ramp. */
static int choose_usual_colours(const gg_panel *panel, bool adds, int count, gg_colour_name *names)
{
    const gg_palette *palette = &panel->style->palette;
    if (palette->count == 0)
        return choose_scheme(panel, adds, count, names);
    if (palette->is_named || (palette->count > count && !palette->names[0]))
        return 1;
    count = gg_min(palette->count, MOST_IN_TURN);
    for (int i = 0; i < count; i++)
        names[i] = gg_name_of_stop(palette, i);
    return count;
}

static const gg_assignment *paint_of_candles(const gg_style *style)
{
    for (int i = 0; i < style->paints.count; i++)
        if (style->paints.items[i].name.code == 'C')
            return &style->paints.items[i];
    return NULL;
}

static int intern_name(gg_lamps *lamps, gg_colour_name name)
{
    for (int i = 0; i < lamps->colours; i++)
        if (strcmp(lamps->names[i].text, name.text) == 0)
            return i;
    if (lamps->colours == GG_MAX_LAMP_COLOURS) {
        lamps->has_too_many_colours = true;
        return 0;
    }
    lamps->names[lamps->colours] = name;
    return lamps->colours++;
}

static int64_t distance_squared(gg_rect bounds, gg_point cell)
{
    int64_t x = cell.x - (bounds.width - 1) / 2;
    int64_t y = cell.y - (bounds.height - 1) / 2;
    return x * x + y * y;
}

/* Lamps with no colour of their own take the usual ones in turn. With three or more of them, those
 * equally far from the centre share a colour, so a symmetric room stays symmetric. */
static void colour_lamps(const gg_panel *panel, gg_lamps *lamps)
{
    gg_rect bounds = panel->result->grid.bounds;
    bool has_palette = panel->style->palette.count > 0;
    const gg_lamp *plain[GG_MAX_LAMPS];
    int count = 0;
    for (const gg_lamp *lamp = lamps->items; lamp < lamps->items + lamps->count; lamp++)
        if (!gg_candle_colour(panel->result, lamp->cell, has_palette))
            plain[count++] = lamp;
    gg_colour_name usual[MOST_IN_TURN] = {{""}};
    int usual_count = choose_usual_colours(panel, lamps->adds, count, usual);
    int turn = 0;
    int seen = 0;
    for (gg_lamp *lamp = lamps->items; lamp < lamps->items + lamps->count; lamp++) {
        if (seen == count || lamp != plain[seen]) {
            gg_palette own;
            gg_parse_palette(gg_candle_colour(panel->result, lamp->cell, has_palette),
                             gg_theme_of(panel) == GG_THEME_DARK, &own);
            lamp->colour = intern_name(lamps, gg_name_of_stop(&own, 0));
            continue;
        }
        int chosen = gg_find_candle(panel->result, lamp->cell).turn;
        int twin = count > 2 && chosen == GG_UNSET ? 0 : seen;
        while (twin < seen &&
               distance_squared(bounds, plain[twin]->cell) != distance_squared(bounds, lamp->cell))
            twin++;
        lamp->colour =
            twin < seen++
                ? plain[twin]->colour
                : intern_name(lamps, usual[(chosen == GG_UNSET ? turn++ : chosen) % usual_count]);
    }
}

void gg_find_lamps(const gg_panel *panel, gg_lamps *lamps)
{
    gg_theme theme = gg_theme_of(panel);
    gg_colour background = gg_role_colour(panel->style, theme, GG_ROLE_BACKGROUND);
    lamps->adds = background.a == GG_OPAQUE ? gg_is_dark(background) : theme == GG_THEME_DARK;
    place_lamps(panel->result, lamps);
    if (paint_of_candles(panel->style))
        lamps->colours = 1;
    else
        colour_lamps(panel, lamps);
}

/* A colour's hue, turned by some degrees, at another lightness. Its chroma is cut to what a screen
 * can show, because clipping the channels would change the hue. */
static gg_colour adjust(gg_oklab hue, double degrees, double lightness, double chroma)
{
    gg_vector turn = gg_unit_vector(degrees / 360);
    gg_oklab wanted = {lightness, (hue.a * turn.x - hue.b * turn.y) * chroma,
                       (hue.a * turn.y + hue.b * turn.x) * chroma};
    for (int tries = 0; tries < 20; tries++) {
        gg_oklab got = gg_to_oklab(gg_from_oklab(wanted));
        if (fabs(got.l - wanted.l) + fabs(got.a - wanted.a) + fabs(got.b - wanted.b) < 0.02)
            break;
        wanted = (gg_oklab){lightness, wanted.a * 0.92, wanted.b * 0.92};
    }
    return gg_from_oklab(wanted);
}

/* The colour of one stop of a ramp on a dark background. As light fades, its hue turns towards the
 * blue of night: warm colours by way of red and purple, and greens by way of teal. A dark orange
 * that kept its hue would be brown. */
static gg_colour glow_at(gg_colour colour, int stop)
{
    static const double lightnesses[STOPS] = {0.11, 0.21, 0.34, 0.48, 0.63, 0.76, 0.87, 0.95, 1};
    static const double chromas[STOPS] = {0.02, 0.08, 0.13, 0.19, 0.22, 0.18, 0.13, 0.07, 0};
    const double night = 275;
    const double yellow = 115; /* the hues on either side of this turn opposite ways */
    gg_oklab own = gg_to_oklab(colour);
    double strength = gg_length_of((gg_vector){own.a, own.b});
    double vividness = gg_smoothstep(strength / fmax(own.l, 0.05), 0.02, 0.13);
    /* White has no hue of its own. It fades through the blues, and is a little lighter. */
    double hue = night + 6 - 7 * stop;
    double lightness = lightnesses[stop] + (1 - vividness) * 0.08 * gg_smoothstep(stop, 2, 4) *
                                               (1 - gg_smoothstep(stop, 5, 8));
    double chroma =
        chromas[stop] * (vividness + (1 - vividness) * gg_clamp(1.2 - stop / 5.2, 0.12, 0.9));
    if (strength > 0.02) {
        double fading = (own.l - lightness) / fmax(own.l - lightnesses[0], 0.3);
        hue = 360 * gg_turns_of((gg_vector){own.a, own.b});
        hue += hue < yellow ? 360 : 0;
        hue += (night - hue) * (fading > 0 ? gg_pow(fading, 1.5) : fading / 4);
    }
    return adjust((gg_oklab){0, 1, 0}, hue, lightness, chroma);
}

/* Builds a ramp in the hues of a list of colours. On a dark background the ramp runs from a cool
 * shadow to a white core. On paper it deepens from white, around a white flame. */
static gg_palette ramp_through(const gg_palette *hues, bool adds)
{
    static const double lightness[STOPS] = {1, 0.95, 0.88, 0.79, 0.7, 0.61, 0.52, 0.7, 1};
    static const double chroma[STOPS] = {0, 0.25, 0.55, 0.85, 1.1, 1.2, 1.15, 1, 0};
    gg_palette ramp = {.count = STOPS};
    for (int i = 0; i < STOPS; i++) {
        gg_colour hue = gg_palette_at(hues, (i - 2) / 4.0);
        ramp.stops[i] =
            adds ? glow_at(hue, i) : adjust(gg_to_oklab(hue), 0, lightness[i], chroma[i]);
    }
    return ramp;
}

static gg_palette palette_of(const gg_panel *panel, const gg_lamps *lamps, int colour)
{
    const gg_assignment *paint = paint_of_candles(panel->style);
    gg_palette palette =
        paint ? (gg_palette){{paint->paint.colour}, .count = 1} : panel->style->palette;
    if (lamps->names[colour].text[0])
        gg_parse_palette(lamps->names[colour].text, false, &palette);
    return palette;
}

gg_colour gg_lamp_colour(const gg_panel *panel, const gg_lamps *lamps, int colour)
{
    gg_palette palette = palette_of(panel, lamps, colour);
    return gg_typical_colour(&palette);
}

gg_palette gg_lamp_ramp(const gg_panel *panel, const gg_lamps *lamps, int colour)
{
    gg_palette palette = palette_of(panel, lamps, colour);
    if (!palette.is_named)
        return ramp_through(&palette, lamps->adds);
    if (palette.kind == GG_SEQUENTIAL || palette.kind == GG_DIVERGING) {
        if (!lamps->adds)
            gg_reverse_palette(&palette);
        else if (gg_to_oklab(palette.stops[0]).l > 0.2) /* it has no darkness to fade into */
            palette = ramp_through(&palette, true);
    } else if (panel->theme == GG_THEME_MONO) {
        gg_parse_palette("FFFFFF,EEEEEE,D4D4D4,B4B4B4,909090,686868,404040,707070,FFFFFF", false,
                         &palette);
    } else if (lamps->adds !=
               (palette.kind == GG_LIGHT_ON_DARK)) { /* it was made for the other background */
        palette =
            ramp_through(&(gg_palette){{gg_typical_colour(&palette)}, .count = 1}, lamps->adds);
    }
    return palette;
}
