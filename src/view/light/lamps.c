#include "view/light/lamps.h"

#include "command/room/room.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_IN_TURN = 6 };

/* A narrower fan is brighter, so that a beam stands out among other candles. It does not get all of
 * a candle's light, which would drown them. A parallel beam has the light of a fan that would be as
 * wide some 14 cells away. */
static gg_lamp lamp_of(gg_candle candle)
{
    gg_lamp lamp = {.cell = candle.cell,
                    .drift = {gg_clamp(candle.at.x - candle.cell.x, -0.499, 0.499),
                              gg_clamp(candle.at.y - candle.cell.y, -0.499, 0.499)},
                    .strength = isnan(candle.power) ? 1 : candle.power,
                    .is_hidden = candle.is_hidden};
    if (!gg_is_aimed(&candle))
        return lamp;
    lamp.aim = isnan(candle.aim) ? 0 : candle.aim;
    lamp.fan = isnan(candle.fan) ? GG_USUAL_FAN : candle.fan;
    if (!isnan(candle.width)) {
        lamp.width = candle.width;
        lamp.fan = gg_clamp(4 * candle.width, 0.01, 16);
    }
    lamp.strength *= sqrt(360 / lamp.fan);
    return lamp;
}

/* `candles` gets the candle of each lamp. */
static gg_status place_lamps(const gg_result *result, gg_pool *pool, gg_lamps *lamps,
                             gg_candle **candles)
{
    const gg_room *room = gg_as_room(result)->room;
    const gg_candles *moving = &gg_as_room(result)->moving;
    lamps->candles = gg_count_cells(room, GG_CELL_CANDLE);
    lamps->count = 0;
    lamps->unit = 1;
    if (lamps->candles > GG_MAX_LAMPS)
        return GG_OK;
    GG_TRY(GG_ALLOCATE(pool, lamps->items, (size_t)lamps->candles + moving->count));
    GG_TRY(GG_ALLOCATE(pool, *candles, (size_t)lamps->candles + moving->count));
    GG_EACH_POINT (cell, room->bounds)
        if (gg_cell_at(room, cell) == GG_CELL_CANDLE && !gg_find_candle(result, cell).is_moving)
            (*candles)[lamps->count++] = gg_find_candle(result, cell);
    for (size_t i = 0; i < moving->count; i++)
        (*candles)[lamps->count++] = moving->items[i];
    for (int i = 0; i < lamps->count; i++) {
        lamps->items[i] = lamp_of((*candles)[i]);
        lamps->unit = fmax(i > 0 ? lamps->unit : 0, lamps->items[i].strength);
        lamps->is_any_aimed |= lamps->items[i].fan > 0;
    }
    for (int i = 0; i < lamps->count; i++)
        lamps->items[i].strength /= lamps->unit;
    return GG_OK;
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
    size_t scheme = panel->artwork.has_own_colours ? panel->result->seed % GG_COUNT(schemes) : 0;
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

int gg_add_lamp_colour(const gg_panel *panel, gg_lamps *lamps, const char *colour)
{
    gg_palette palette;
    gg_parse_palette(colour, gg_theme_of(panel) == GG_THEME_DARK, &palette);
    return intern_name(lamps, gg_name_of_stop(&palette, 0));
}

static int64_t distance_squared(gg_rect bounds, gg_point cell)
{
    int64_t x = cell.x - (bounds.width - 1) / 2;
    int64_t y = cell.y - (bounds.height - 1) / 2;
    return x * x + y * y;
}

/* A lamp that was given no colour. */
typedef struct plain_lamp {
    int64_t distance; /* from the room's centre, squared */
    int index;
} plain_lamp;

static int compare_plain_lamps(const void *first, const void *second)
{
    const plain_lamp *a = first;
    const plain_lamp *b = second;
    if (a->distance != b->distance)
        return a->distance < b->distance ? -1 : 1;
    return a->index - b->index;
}

/* A lamp's twin is the first of the plain lamps that are as far from the centre as it is. */
static void find_twins(plain_lamp *plain, int count, int *twins)
{
    qsort(plain, (size_t)count, sizeof *plain, compare_plain_lamps);
    for (int i = 0, first = 0; i < count; i++) {
        first = plain[i].distance == plain[first].distance ? first : i;
        twins[plain[i].index] = plain[first].index;
    }
}

/* Lamps with no colour of their own take the usual ones in turn. With three or more of them, those
 * equally far from the centre share a colour, so a symmetric room stays symmetric. */
static gg_status colour_lamps(const gg_panel *panel, const gg_candle *candles, gg_pool *pool,
                              gg_lamps *lamps)
{
    const gg_result *result = panel->result;
    bool has_palette = panel->style->palette.count > 0;
    plain_lamp *plain = NULL;
    int *twins = NULL;
    GG_TRY(GG_ALLOCATE(pool, plain, lamps->count));
    GG_TRY(GG_ALLOCATE(pool, twins, lamps->count));
    int count = 0;
    for (int i = 0; i < lamps->count; i++)
        if (!gg_candle_colour(candles[i], has_palette))
            plain[count++] =
                (plain_lamp){distance_squared(result->grid.bounds, lamps->items[i].cell), i};
    find_twins(plain, count, twins);
    gg_colour_name usual[MOST_IN_TURN] = {{""}};
    int usual_count = choose_usual_colours(panel, lamps->adds, count, usual);
    for (int i = 0, turn = 0; i < lamps->count; i++) {
        gg_lamp *lamp = &lamps->items[i];
        const char *given = gg_candle_colour(candles[i], has_palette);
        int chosen = candles[i].turn;
        if (given) {
            lamp->colour = gg_add_lamp_colour(panel, lamps, given);
        } else if (chosen != GG_UNSET) {
            lamp->colour = intern_name(lamps, usual[chosen % usual_count]);
        } else if (count > 2 && twins[i] < i) {
            lamp->colour = lamps->items[twins[i]].colour;
        } else {
            lamp->colour = intern_name(lamps, usual[turn++ % usual_count]);
        }
    }
    if (lamps->count == 0) /* darkness is the foot of a ramp, so it needs one too */
        intern_name(lamps, usual[0]);
    return GG_OK;
}

gg_status gg_find_lamps(const gg_panel *panel, gg_pool *pool, gg_lamps *lamps)
{
    gg_theme theme = gg_theme_of(panel);
    gg_colour background = gg_role_colour(panel->style, theme, GG_ROLE_BACKGROUND);
    lamps->adds = background.a == GG_OPAQUE ? gg_is_dark(background) : theme == GG_THEME_DARK;
    gg_candle *candles = NULL;
    GG_TRY(place_lamps(panel->result, pool, lamps, &candles));
    if (!paint_of_candles(panel->style))
        return colour_lamps(panel, candles, pool, lamps);
    lamps->colours = 1;
    return GG_OK;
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
