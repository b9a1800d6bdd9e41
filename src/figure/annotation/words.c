#include "figure/annotation/words.h"

#include "base/maths.h"
#include "base/text/unicode.h"
#include "figure/annotation/annotations.h"
#include "scene/lettering/lettering.h"
#include "scene/rgba.h"

#include <string.h>

enum { HALO = 1, LETTERS, CASING_SPREAD = 30, SMALLEST_SIZE = 4 };

/* The distance between baselines, as a multiple of the height of a capital. */
static const double leading = 1.75;

/* How far a shadow reaches beyond the words, in the same unit. */
static const double shadow_reach = 3.5;

/* These are fractions of the picture's size. */
static const double default_size = 0.075;
static const double caption_size = 0.042;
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

/* Whether the words stand above or below a flake, and not over it. */
static bool is_caption(const gg_panel *panel)
{
    return panel->avoids_words && !panel->refers_to_cells && panel->words_at != GG_AT_MIDDLE;
}

/* The default text size. Long lines are shrunk to fit, but to no less than 60% of the usual size. A
 * line that is still too long will wrap. */
static double auto_size(const gg_panel *panel, const char *text, gg_rect area)
{
    const gg_font *font = panel->font;
    double size =
        gg_min(area.width, area.height) * (is_caption(panel) ? caption_size : default_size);
    double width = gg_measure_lines(font, (gg_lines){text, size, .wrap_width = INFINITY}).width;
    return size * gg_clamp(area.width * default_width / width, 0.6, 1);
}

/* The hue of a gradient's darkest colour, as dark as ink. */
static gg_colour deepest_tone(const gg_gradient *gradient)
{
    gg_oklab darkest = {.l = 2};
    for (int i = 0; i < gradient->count; i++) {
        gg_oklab colour = gg_to_oklab(gradient->colours[i]);
        darkest = colour.l < darkest.l ? colour : darkest;
    }
    return gg_from_oklab((gg_oklab){0.28, darkest.a * 0.6, darkest.b * 0.6});
}

/* Words over a shaded picture get a soft shadow, and words over a flat one a crisp casing. */
static void choose_inks(const gg_panel *panel, gg_rect bounds, gg_set_words *set)
{
    gg_colour letters = panel->inks.colours[panel->ink[GG_ROLE_TEXT]];
    gg_colour ground = panel->inks.colours[GG_BACKGROUND];
    bool is_dark = panel->theme == GG_THEME_DARK;
    if (panel->gradient.count > 0) {
        ground = gg_gradient_at(&panel->gradient,
                                (set->box.y + set->box.height / 2.0 - bounds.y) / bounds.height);
        is_dark = ground.a > GG_OPAQUE / 2 ? gg_is_dark(ground) : is_dark;
        if (!panel->style->foreground.is_set)
            letters = deepest_tone(&panel->gradient);
    }
    if (is_dark && !panel->style->foreground.is_set)
        letters = gg_rgb(0xFFFFFF);
    if (ground.a == 0)
        ground = gg_rgb(gg_is_dark(letters) ? 0xFFFFFF : 0);
    set->has_shadow = panel->is_smooth;
    ground.a = set->has_shadow ? 120 : 215;
    if (panel->is_cut_out || set->is_clear)
        ground.a = 0;
    set->inks = (gg_inks){{{0}, ground, letters}, 3};
}

/* The top of the words. At the top or the bottom they take the canvas that the cells leave empty,
 * if it is tall enough. */
static double place_words(const gg_panel *panel, const gg_viewport *viewport, gg_set_words *set,
                          double height)
{
    gg_rect area = viewport->area;
    gg_rect bounds = viewport->bounds;
    double spare = area.height - height;
    set->is_clear = panel->backdrop[0] > 0;
    if (panel->words_at == GG_AT_MIDDLE)
        return area.y + spare / 2;
    bool is_top = panel->words_at == GG_AT_TOP;
    int empty = is_top ? area.y - bounds.y : bounds.y + bounds.height - area.y - area.height;
    if (empty >= height + set->lines.size && !panel->has_axes && !panel->has_neighbours) {
        set->is_clear = true;
        double gap = (empty - height) * 0.42;
        return is_top ? area.y - gap - height : area.y + area.height + gap;
    }
    set->is_clear |= is_caption(panel);
    double edge = fmin(area.height * (is_caption(panel) ? inset / 4 : inset), spare / 2);
    return area.y + (is_top ? edge : spare - edge);
}

static bool is_built_in(const char *text)
{
    for (uint32_t code = 0; (code = gg_utf8_next(&text));)
        if (code != '\n' && gg_lettering_lacks(gg_utf8_encode(code).text))
            return false;
    return true;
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
    double size = round(gg_clamp(wanted > 0 ? wanted : auto_size(panel, set->lines.text, area),
                                 SMALLEST_SIZE, 1e6));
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
    set->box = (gg_rect){area.x + (int)((area.width - extent.width) / 2),
                         (int)place_words(panel, viewport, set, extent.height),
                         (int)ceil(extent.width), (int)ceil(extent.height)};
    panel->words = gg_rect_expand(set->box, (int)(size * 0.6));
    set->is_light = is_caption(panel) && size >= 14 && extent.width * 1.6 < area.width * max_width;
    set->is_stroked = panel->is_cut_out && !panel->font && is_built_in(set->lines.text);
    if (panel->is_cut_out && !set->is_stroked)
        gg_warn(report, GG_AT_OPTION("text"),
                "words in a system font are live text, which a cutter cannot use; turn them "
                "into paths in a vector editor");
    choose_inks(panel, viewport->bounds, set);
    return GG_OK;
}

/* How much of the shadow falls at a pixel, along one axis. */
static float shadow_share(int pixel, int start, int length, double size)
{
    double outside = fmax(start - (pixel + 0.5), pixel + 0.5 - (start + length));
    double share = 1 - gg_smoothstep(outside, -size, shadow_reach * size);
    return (float)(share * share);
}

static void paint_shadow(const void *context, gg_rect pixels, gg_colour *rows, size_t stride,
                         GG_UNUSED void *scratch)
{
    const gg_set_words *set = context;
    gg_colour shade = set->inks.colours[HALO];
    for (int y = pixels.y; y < pixels.y + pixels.height; y++, rows += stride) {
        float most = (float)set->inks.colours[HALO].a *
                     shadow_share(y, set->box.y, set->box.height, set->lines.size);
        for (int x = pixels.x; x < pixels.x + pixels.width; x++) {
            shade.a =
                (uint8_t)(most * shadow_share(x, set->box.x, set->box.width, set->lines.size) +
                          gg_dither_threshold(x, y));
            rows[x - pixels.x] = shade;
        }
    }
}

static void take_as_strokes(void *pen, const gg_mark *text)
{
    gg_letter(text, 0, INT32_MAX / 2, pen);
}

static void write_words(const gg_set_words *set, gg_scene *scene, gg_ink ink, gg_vector at)
{
    gg_layer layer = {.kind = GG_LAYER_MARKS,
                      .viewport.clip = scene->canvas,
                      .inks = &set->inks,
                      .subject = ink == HALO ? GG_NO_SUBJECT : GG_OF_TEXT};
    gg_pen pen = gg_layer_pen(gg_add_layer(scene, layer));
    pen.style.spread = ink == HALO ? CASING_SPREAD : 0;
    pen.style.is_light = set->is_light;
    pen.ground = scene->background;
    gg_pen stroking = pen;
    stroking.take = take_as_strokes;
    stroking.context = &pen;
    gg_write_lines(set->is_stroked ? &stroking : &pen, ink, set->lines, at);
}

void gg_draw_words(const gg_set_words *set, gg_rect bounds, gg_scene *scene)
{
    gg_vector at = {set->box.x + set->box.width / 2.0, set->box.y + set->lines.size};
    if (scene->medium == GG_MEDIUM_BLOCKS) {
        int line = scene->character.y;
        int top = gg_min(set->box.y + set->box.height / 2 - (set->count - 1) * line / 2,
                         scene->canvas.height + 1 - line * set->count);
        at.y = gg_max(top, 0);
    } else if (set->inks.colours[HALO].a > 0 && set->has_shadow) {
        gg_rect shaded = gg_rect_expand(set->box, (int)ceil(shadow_reach * set->lines.size));
        gg_add_layer(scene, (gg_layer){.kind = GG_LAYER_IMAGE,
                                       .viewport.clip = gg_rect_intersect(shaded, bounds),
                                       .context = set,
                                       .image.paint = paint_shadow});
    } else if (set->inks.colours[HALO].a > 0) {
        write_words(set, scene, HALO, at);
    }
    write_words(set, scene, LETTERS, at);
}
