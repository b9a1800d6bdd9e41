/* Flakes are placed as in a picture, on a sky whose unit is the width of a character. The near ones
 * are small drawings, and each far one is a character. */
#include "view/flake/text_snow.h"

#include "figure/annotation/words.h"
#include "view/flake/snow.h"
#include "view/flake/snowfall.h"

enum { SHADES = 6 };

typedef struct text_snow {
    gg_sky sky;
    gg_flake *flakes;
    int count;
    gg_ramp ramp;
    gg_lines words; /* of --text; the text is NULL if there is none */
    gg_rect box;    /* that they take */
} text_snow;

typedef struct spot {
    char text[2];
    gg_ink ink;
} spot;

static gg_status set_words(gg_panel *panel, text_snow *snow)
{
    snow->words = (gg_lines){.size = 1, .wrap_width = INFINITY};
    GG_TRY(gg_words_of(panel, &snow->words.text));
    gg_lines_size size = gg_measure_lines(NULL, snow->words);
    int spare = gg_max(panel->window.height - size.count, 0);
    const int tops[] = {
        [GG_AT_MIDDLE] = spare / 2, [GG_AT_TOP] = spare / 10, [GG_AT_BOTTOM] = spare - spare / 10};
    snow->box = (gg_rect){(panel->window.width - size.columns) / 2, tops[panel->words_at],
                          size.columns, size.count};
    return GG_OK;
}

gg_status gg_prepare_text_snow(gg_panel *panel)
{
    text_snow *snow = NULL;
    GG_TRY(GG_ALLOCATE(&panel->pool, snow, 1));
    panel->state = snow;
    snow->count = ((const gg_snow_options *)gg_view_options(panel, &gg_snow_group))->flakes;
    /* These blues show on a dark terminal and on a light one. The largest flakes use the terminal's
     * own text colour, which GG_BACKGROUND asks for. */
    gg_palette palette = gg_choose_palette(panel, "5F6FC8,4A8CE8,2FA8E8");
    snow->ramp = gg_declare_ramp(panel, &palette, SHADES, (gg_colour){0});
    gg_point size = panel->page->characters;
    panel->window = (gg_rect){0, 0, size.x, size.y};
    panel->loops = panel->has_no_cells = true;
    return panel->style->words ? set_words(panel, snow) : GG_OK;
}

gg_status gg_fit_text_snow(gg_panel *panel, const gg_viewport *viewport)
{
    text_snow *snow = panel->state;
    gg_rect words = gg_rect_expand(
        (gg_rect){snow->box.x, 2 * snow->box.y, snow->box.width, 2 * snow->box.height}, 2);
    GG_TRY(GG_ALLOCATE(&panel->pool, snow->flakes, snow->count));
    snow->sky = gg_make_sky((gg_vector){viewport->window.width, 2.0 * viewport->window.height},
                            snow->words.text ? words : (gg_rect){0}, false, panel->style->animates);
    gg_scatter_flakes(&snow->sky, panel->result->seed, snow->flakes, snow->count);
    return GG_OK;
}

static void put(const gg_drawing *drawing, gg_point at, char symbol, gg_ink ink)
{
    gg_rect window = drawing->viewport.window;
    if (gg_rect_contains(window, at))
        ((spot *)drawing->state)[gg_rect_index(window, at)] = (spot){{symbol}, ink};
}

/* A near flake hides the far ones in its gaps too, which would spoil its shape. */
static void put_drawing(const gg_drawing *drawing, const gg_text_flake *shape, int radius,
                        gg_point centre, gg_ink ink)
{
    GG_EACH_POINT (at, ((gg_rect){-2 * radius, -radius, 4 * radius + 1, 2 * radius + 1})) {
        char symbol = shape->rows[GG_LARGEST_TEXT_FLAKE + at.y][2 * GG_LARGEST_TEXT_FLAKE + at.x];
        if (symbol || at.x * at.x + 3 * at.y * at.y <= 4 * radius * radius)
            put(drawing, (gg_point){centre.x + at.x, centre.y + at.y}, symbol, ink);
    }
}

static void put_flake(const gg_drawing *drawing, int index)
{
    const gg_result *result = drawing->panel->result;
    const text_snow *snow = drawing->panel->state;
    gg_flake flake = gg_flake_at(&snow->sky, snow->flakes[index], drawing->moment);
    int radius = flake.is_near ? gg_min((int)(flake.radius * 0.4), GG_LARGEST_TEXT_FLAKE) : 0;
    gg_text_flake shape = {{{0}}};
    int kind = index % (1 + GG_COMPANIONS);
    if (radius > 0)
        gg_draw_text_flake(kind ? result->companions[kind - 1] : result, radius, &shape);
    char far = "*+."[index % 3];
    if (flake.is_near || flake.opacity < 0.55)
        far = flake.is_near ? '*' : '.';
    gg_ink ink = radius > 1 && drawing->panel->style->palette.count == 0
                     ? GG_BACKGROUND
                     : gg_ramp_ink(snow->ramp, flake.is_near ? 1 : flake.opacity * 0.7);
    for (int copy = 0; copy >= -snow->sky.falls; copy--) {
        gg_point centre = {(int)floor(flake.centre.x),
                           (int)floor((flake.centre.y + copy * snow->sky.period.y) / 2)};
        if (radius > 0)
            put_drawing(drawing, &shape, radius, centre, ink);
        else if (flake.opacity > 0.15)
            put(drawing, centre, far, ink);
    }
}

static void fill_inks(const void *context, gg_span span, gg_ink *row)
{
    const gg_drawing *drawing = context;
    const spot *spots =
        (const spot *)drawing->state + gg_rect_index(drawing->viewport.window, span.from);
    for (int i = 0; i < span.count; i++)
        row[i] = spots[i].ink;
}

static const char *text_at(const void *context, gg_point cell, GG_UNUSED gg_cell_string *spare)
{
    const gg_drawing *drawing = context;
    const spot *shown =
        (const spot *)drawing->state + gg_rect_index(drawing->viewport.window, cell);
    return shown->text[0] ? shown->text : " ";
}

static void print_words(const gg_drawing *drawing)
{
    const text_snow *snow = drawing->panel->state;
    gg_rect area = drawing->viewport.area;
    GG_EACH_POINT (at, gg_rect_expand(snow->box, 1))
        put(drawing, at, '\0', GG_BACKGROUND);
    static const gg_inks plain = {.count = 1}; /* the terminal's own colour */
    gg_pen pen = gg_add_marks_in(drawing, &plain, area, GG_OF_TEXT);
    gg_write_lines(&pen, GG_BACKGROUND, snow->words,
                   (gg_vector){area.x + area.width / 2.0, area.y + snow->box.y});
}

gg_status gg_draw_text_snow(gg_drawing *drawing)
{
    const text_snow *snow = drawing->panel->state;
    spot *spots = NULL;
    GG_TRY(GG_ALLOCATE(&drawing->scene->pool, spots, gg_rect_area(drawing->viewport.window)));
    drawing->state = spots;
    for (int i = snow->count; i-- > 0;)
        put_flake(drawing, i);
    if (snow->words.text)
        print_words(drawing);
    GG_TRY(gg_add_cells(drawing, fill_inks));
    drawing->cells->cells.character = text_at;
    return GG_OK;
}
