#include "figure/annotation/words.h"

#include "figure/annotation/annotations.h"

#include <string.h>

enum { HALO = 1, LETTERS, HALO_PASSES = 8, SMALLEST_SIZE = 4 };

/* The distance between baselines, as a multiple of the height of a capital. */
static const double leading = 1.75;

/* These are fractions of the picture's size. */
static const double default_size = 0.075;
static const double default_width = 0.66;
static const double max_width = 0.92;
static const double inset = 0.09;

gg_status gg_words_of(gg_panel *panel, const char **text)
{
    char *plain = NULL;
    GG_TRY(GG_ALLOCATE(&panel->pool, plain, strlen(panel->style->words) + 2));
    gg_unescape_lines(panel->style->words, plain);
    plain[strlen(plain)] = '\n';
    *text = plain;
    return GG_OK;
}

/* Sets the lines at a size, and returns the room that they take. */
static gg_extent set_at(const gg_font *font, gg_set_words *set, double size)
{
    double spacing = leading * gg_line_spacing(font);
    set->lines.size = size;
    set->lines.leading = spacing * size;
    gg_lines_size taken = gg_measure_lines(font, set->lines);
    set->count = taken.count;
    return (gg_extent){taken.width, ((taken.count - 1) * spacing + 1) * size};
}

/* The default text size. Long lines are shrunk to fit, but to no less than 60% of the usual size. A
 * line that is still too long will wrap. */
static double auto_size(const gg_font *font, const char *text, gg_rect area)
{
    double size = gg_min(area.width, area.height) * default_size;
    double width = gg_measure_lines(font, (gg_lines){text, size, .wrap_width = INFINITY}).width;
    return size * gg_clamp(area.width * default_width / width, 0.6, 1);
}

static void choose_inks(const gg_panel *panel, gg_set_words *set)
{
    gg_colour letters = panel->inks.colours[panel->ink[GG_ROLE_TEXT]];
    gg_colour halo = panel->inks.colours[GG_BACKGROUND];
    bool makes_room = panel->backdrop[0] > 0 && halo.a > 0;
    if (panel->theme == GG_THEME_DARK && !panel->style->foreground.is_set)
        letters = gg_rgb(0xFFFFFF);
    if (halo.a == 0)
        halo = gg_rgb(gg_is_dark(letters) ? 0xFFFFFF : 0);
    halo.a = panel->theme == GG_THEME_DARK ? 34 : 90;
    if (panel->is_cut_out || makes_room)
        halo.a = panel->is_cut_out ? 0 : 7;
    set->inks = (gg_inks){{{0}, halo, letters}, 3};
}

gg_status gg_set_words_on(gg_panel *panel, const gg_viewport *viewport, gg_report *report)
{
    const gg_style *style = panel->style;
    const gg_page *page = panel->page;
    gg_rect area = viewport->area;
    gg_set_words *set = NULL;
    GG_TRY(GG_ALLOCATE(&panel->pool, set, 1));
    panel->set_words = set;
    GG_TRY(gg_words_of(panel, &set->lines.text));
    double wanted = gg_page_pixels(page, style->words_size) * GG_CAP_SHARE;
    if (page->size[0] > 0 && page->screen[0] > 0 &&
        !panel->has_neighbours) /* a terminal may have shrunk the page */
        wanted *= (double)viewport->bounds.width / page->size[0];
    double size = round(gg_clamp(
        wanted > 0 ? wanted : auto_size(panel->font, set->lines.text, area), SMALLEST_SIZE, 1e6));
    set->lines.wrap_width = area.width * (wanted > 0 ? max_width : (default_width + max_width) / 2);
    gg_extent extent = set_at(panel->font, set, size);
    while (size > SMALLEST_SIZE &&
           (extent.width > area.width * max_width || extent.height > area.height * 0.8)) {
        size = floor(size * 0.95);
        extent = set_at(panel->font, set, size);
    }
    if (size + 1 < wanted && !gg_is_half_blocks(panel))
        gg_note(report, GG_AT_OPTION("text-size"),
                "--text would not fit at its --text-size, and is set smaller");
    if (gg_is_half_blocks(panel)) { /* a terminal prints the text in its own font */
        set->lines.wrap_width = INFINITY;
        extent = set_at(panel->font, set, size);
    }
    double spare = area.height - extent.height;
    double edge = fmin(area.height * inset, spare / 2);
    double top = spare / 2;
    if (style->words_at != GG_AT_MIDDLE)
        top = style->words_at == GG_AT_TOP ? edge : spare - edge;
    set->box = (gg_rect){area.x + (int)((area.width - extent.width) / 2), area.y + (int)top,
                         (int)ceil(extent.width), (int)ceil(extent.height)};
    panel->words = gg_rect_expand(set->box, (int)(size * 0.6));
    choose_inks(panel, set);
    return GG_OK;
}

/* The halo is several faint copies of the text, each with a different stroke width. Each copy has
 * its own layer, because opacity adds up between layers but not within a layer. */
void gg_draw_words(const gg_set_words *set, gg_scene *scene)
{
    gg_vector at = {set->box.x + set->box.width / 2.0, set->box.y + set->lines.size};
    int passes = set->inks.colours[HALO].a > 0 ? HALO_PASSES : 0;
    if (scene->medium == GG_MEDIUM_BLOCKS) {
        int line = scene->character.y;
        int top = gg_min(set->box.y + set->box.height / 2 - (set->count - 1) * line / 2,
                         scene->canvas.height + 1 - line * set->count);
        at.y = gg_max(top, 0);
        passes = 0;
    }
    for (int pass = passes; pass >= 0; pass--) {
        gg_layer layer = {.kind = GG_LAYER_MARKS,
                          .viewport.clip = scene->canvas,
                          .inks = &set->inks,
                          .subject = pass ? GG_NO_SUBJECT : GG_OF_TEXT};
        gg_pen pen = gg_layer_pen(gg_add_layer(scene, layer));
        pen.style.spread = (uint8_t)(pass * (pass + 5));
        pen.ground = scene->background;
        gg_write_lines(&pen, pass ? HALO : LETTERS, set->lines, at);
    }
}
