#include "view/light/lamps.h"

#include "command/room/room.h"

#include <string.h>

enum { MOST_IN_TURN = 6 };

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

gg_palette gg_lamp_palette(const gg_panel *panel, const gg_lamps *lamps, int colour)
{
    const gg_assignment *paint = paint_of_candles(panel->style);
    gg_palette palette =
        paint ? (gg_palette){{paint->paint.colour}, .count = 1} : panel->style->palette;
    if (lamps->names[colour].text[0])
        gg_parse_palette(lamps->names[colour].text, false, &palette);
    return palette;
}
