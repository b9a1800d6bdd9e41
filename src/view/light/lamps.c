#include "view/light/lamps.h"

#include "command/room/room.h"

#include <string.h>

enum { STOPS = 9, MOST_IN_TURN = 6 };

/* If there are more than GG_MAX_LAMPS candles, the lamps are picked from them at even intervals. */
static void place_lamps(const gg_room *room, gg_lamps *lamps)
{
    int64_t area = gg_rect_area(room->bounds);
    for (int64_t i = 0; i < area; i++)
        lamps->candles += room->cells[i] == GG_CELL_CANDLE;
    int64_t seen = 0;
    GG_EACH_POINT (cell, room->bounds)
        if (gg_cell_at(room, cell) == GG_CELL_CANDLE &&
            seen++ * GG_MAX_LAMPS >= lamps->count * lamps->candles)
            lamps->items[lamps->count++].cell = cell;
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
    const gg_lamp *plain[GG_MAX_LAMPS];
    int count = 0;
    for (const gg_lamp *lamp = lamps->items; lamp < lamps->items + lamps->count; lamp++)
        if (!gg_candle_colour(panel->result, lamp->cell))
            plain[count++] = lamp;
    gg_colour_name usual[MOST_IN_TURN] = {{""}};
    int usual_count = choose_usual_colours(panel, lamps->adds, count, usual);
    int turn = 0;
    int seen = 0;
    for (gg_lamp *lamp = lamps->items; lamp < lamps->items + lamps->count; lamp++) {
        if (seen == count || lamp != plain[seen]) {
            gg_palette own;
            gg_parse_palette(gg_candle_colour(panel->result, lamp->cell),
                             gg_theme_of(panel) == GG_THEME_DARK, &own);
            lamp->colour = intern_name(lamps, gg_name_of_stop(&own, 0));
            continue;
        }
        int twin = count > 2 ? 0 : seen;
        while (twin < seen &&
               distance_squared(bounds, plain[twin]->cell) != distance_squared(bounds, lamp->cell))
            twin++;
        lamp->colour =
            twin < seen++ ? plain[twin]->colour : intern_name(lamps, usual[turn++ % usual_count]);
    }
}

void gg_find_lamps(const gg_panel *panel, gg_lamps *lamps)
{
    gg_theme theme = gg_theme_of(panel);
    gg_colour background = gg_role_colour(panel->style, theme, GG_ROLE_BACKGROUND);
    lamps->adds = background.a == GG_OPAQUE ? gg_is_dark(background) : theme == GG_THEME_DARK;
    place_lamps(gg_as_room(panel->result)->room, lamps);
    if (paint_of_candles(panel->style))
        lamps->colours = 1;
    else
        colour_lamps(panel, lamps);
}

static gg_colour adjust(gg_colour colour, double lightness, double chroma)
{
    gg_oklab own = gg_to_oklab(colour);
    return gg_from_oklab((gg_oklab){lightness, own.a * chroma, own.b * chroma});
}

/* Builds a ramp in the hues of a list of colours. On a dark background the ramp runs from a cool
 * shadow to a white core. On paper it deepens from white, around a white flame. */
static gg_palette ramp_through(const gg_palette *hues, bool adds)
{
    static const double lightness[][STOPS] = {{1, 0.95, 0.88, 0.79, 0.7, 0.61, 0.52, 0.7, 1},
                                              {0.11, 0.22, 0.35, 0.49, 0.63, 0.76, 0.87, 0.95, 1}};
    static const double chroma[][STOPS] = {{0, 0.25, 0.55, 0.85, 1.1, 1.2, 1.15, 1, 0},
                                           {0.1, 0.35, 0.6, 0.85, 1, 0.85, 0.5, 0.2, 0}};
    gg_palette ramp = {.count = STOPS};
    for (int i = 0; i < STOPS; i++) {
        gg_colour hue = gg_mix(gg_palette_at(hues, (i - 2) / 4.0), gg_rgb(0x2020C0),
                               adds && i < 3 ? 0.6 - 0.2 * i : 0);
        ramp.stops[i] = adjust(hue, lightness[adds][i], chroma[adds][i]);
    }
    return ramp;
}

gg_palette gg_lamp_ramp(const gg_panel *panel, const gg_lamps *lamps, int colour)
{
    const gg_assignment *paint = paint_of_candles(panel->style);
    gg_palette palette =
        paint ? (gg_palette){{paint->paint.colour}, .count = 1} : panel->style->palette;
    if (lamps->names[colour].text[0])
        gg_parse_palette(lamps->names[colour].text, false, &palette);
    if (!palette.is_named)
        return ramp_through(&palette, lamps->adds);
    if (palette.kind == GG_SEQUENTIAL || palette.kind == GG_DIVERGING) {
        if (!lamps->adds)
            gg_reverse_palette(&palette);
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
