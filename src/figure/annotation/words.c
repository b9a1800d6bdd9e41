#include "figure/annotation/words.h"

#include "figure/annotation/annotations.h"
#include "scene/font.h"

#include <string.h>

enum { HALO = 1, LETTERS, HALO_PASSES = 8, SMALLEST_SIZE = 4 };

/* The distance between baselines, as a multiple of the height of a capital. */
static const double leading = 1.75;

/* These are fractions of the picture's size. */
static const double default_size = 0.075;
static const double default_width = 0.66;
static const double max_width = 0.92;
static const double inset = 0.09;

/* Copies `typed` to `split`, with a NUL in place of each line break or `\n` escape. Returns the
 * number of lines. */
static int split_lines(const char *typed, char *split)
{
    int count = 1;
    gg_unescape_lines(typed, split);
    for (; (split = strchr(split, '\n')); count++)
        *split++ = '\0';
    return count;
}

typedef struct paragraphs {
    char text[GG_LONGEST_LINE];
    int count;
    const gg_font *font;
} paragraphs;

/* Wraps the text at `width`, sets `words->count`, and returns the size of the text. If `kept` is
 * not NULL, also copies the lines into `kept` and points `words->lines` at the copies. */
static gg_extent wrap(const paragraphs *typed, double size, double width, gg_words *words,
                      char *kept)
{
    gg_extent extent = {0};
    const char *rest = typed->text;
    words->count = 0;
    for (int i = 0; i < typed->count; i++, rest++) {
        do {
            char line[GG_LONGEST_LINE];
            gg_wrap_line(typed->font, &rest, size, width, line);
            extent.width = fmax(extent.width, gg_text_width(typed->font, line, size));
            if (kept) {
                words->lines[words->count] = memcpy(kept, line, strlen(line) + 1);
                kept += strlen(line) + 1;
            }
            words->count++;
        } while (*rest);
    }
    extent.height = ((words->count - 1) * leading * gg_line_spacing(typed->font) + 1) * size;
    return extent;
}

/* The default text size. Long lines are shrunk to fit, but to no less than 60% of the usual size. A
 * line that is still too long will wrap. */
static double auto_size(const paragraphs *typed, gg_rect area)
{
    double size = gg_min(area.width, area.height) * default_size;
    double width = wrap(typed, size, INFINITY, &(gg_words){0}, NULL).width;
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
    halo.a = panel->is_cut_out ? 0 : makes_room ? 7 : panel->theme == GG_THEME_DARK ? 34 : 90;
    set->inks = (gg_inks){{{0}, halo, letters}, 3};
}

gg_status gg_set_words_on(gg_panel *panel, const gg_viewport *viewport, gg_set_words *set,
                          gg_report *report)
{
    const gg_style *style = panel->style;
    const gg_page *page = panel->page;
    gg_rect area = viewport->area;
    paragraphs typed = {.font = panel->font};
    typed.count = split_lines(style->words, typed.text);
    double wanted = gg_page_pixels(page, style->words_size) * GG_CAP_SHARE;
    if (page->size[0] > 0 && page->screen[0] > 0 &&
        !panel->has_neighbours) /* a terminal may have shrunk the page */
        wanted *= (double)viewport->bounds.width / page->size[0];
    double size =
        round(gg_clamp(wanted > 0 ? wanted : auto_size(&typed, area), SMALLEST_SIZE, 1e6));
    double width = area.width * (wanted > 0 ? max_width : (default_width + max_width) / 2);
    gg_extent extent = wrap(&typed, size, width, &set->words, NULL);
    for (; size > SMALLEST_SIZE &&
           (extent.width > area.width * max_width || extent.height > area.height * 0.8);) {
        size = floor(size * 0.95);
        extent = wrap(&typed, size, width, &set->words, NULL);
    }
    if (size + 1 < wanted && !gg_is_half_blocks(panel))
        gg_note(report, NULL, "--text would not fit at its --text-size, and is set smaller");
    if (gg_is_half_blocks(panel))
        width = INFINITY; /* a terminal prints the text in its own font */

    size_t most_lines = strlen(style->words) + 1;
    set->words.lines = gg_pool_alloc(&panel->pool, most_lines, sizeof *set->words.lines);
    char *kept = gg_pool_alloc(&panel->pool, most_lines, 2);
    if (!set->words.lines || !kept)
        return GG_NO_MEMORY;
    extent = wrap(&typed, size, width, &set->words, kept);
    double spare = area.height - extent.height;
    double edge = fmin(area.height * inset, spare / 2);
    double top = style->words_at == GG_AT_TOP      ? edge
                 : style->words_at == GG_AT_BOTTOM ? spare - edge
                                                   : spare / 2;
    set->size = size;
    set->words.box = (gg_rect){area.x + (int)((area.width - extent.width) / 2), area.y + (int)top,
                               (int)ceil(extent.width), (int)ceil(extent.height)};
    panel->words = gg_rect_expand(set->words.box, (int)(size * 0.6));
    choose_inks(panel, set);
    return GG_OK;
}

typedef struct halo_pen {
    gg_pen pen;
    uint8_t spread;
} halo_pen;

static void spread_mark(void *context, const gg_mark *mark)
{
    const halo_pen *halo = context;
    gg_mark spread = *mark;
    spread.spread = halo->spread;
    halo->pen.take(halo->pen.context, &spread);
}

/* The halo is several faint copies of the text, each with a different stroke width. Each copy has
 * its own layer, because opacity adds up between layers but not within a layer. */
void gg_draw_words(const gg_set_words *set, gg_scene *scene)
{
    const gg_words *words = &set->words;
    int line = scene->character.y;
    int top = gg_min(words->box.y + words->box.height / 2 - (words->count - 1) * line / 2,
                     scene->canvas.height + 1 - line * words->count);
    for (int i = 0; i < words->count && scene->medium == GG_MEDIUM_BLOCKS; i++)
        gg_print_text(scene, words->lines[i],
                      (gg_vector){words->box.x + words->box.width / 2.0, gg_max(top, 0) + line * i},
                      set->inks.colours[LETTERS], scene->background);
    int pass = set->inks.colours[HALO].a > 0 ? HALO_PASSES : 0;
    for (; pass >= 0 && scene->medium != GG_MEDIUM_BLOCKS; pass--) {
        gg_layer layer = {GG_LAYER_MARKS,
                          {.clip = scene->canvas},
                          .inks = &set->inks,
                          .subject = pass ? GG_NO_SUBJECT : GG_OF_TEXT};
        halo_pen halo = {gg_layer_pen(gg_add_layer(scene, layer)), (uint8_t)(pass * (pass + 5))};
        for (int i = 0; i < words->count; i++)
            gg_write_text(
                &(gg_pen){.take = spread_mark,
                          .context = &halo,
                          .style = halo.pen.style,
                          .font = scene->font},
                pass ? HALO : LETTERS, words->lines[i],
                (gg_vector){words->box.x + words->box.width / 2.0,
                            words->box.y +
                                (1 + i * leading * gg_line_spacing(scene->font)) * set->size},
                set->size, 0.5);
    }
}
