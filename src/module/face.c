/* Text layout and drawing with Pango. Each string is shaped once, without hinting, at a fixed size,
 * and is then scaled. A line therefore has the same shape in pixels as in PDF. */
#include "module/parts.h"

#include <pango/pangocairo.h>
#include <string.h>

enum { EM = 128, MAX_CACHED_LAYOUTS = 4096, LARGEST_OVERSAMPLED = 40, OVERSAMPLING = 4 };

struct gg_face {
    GMutex lock;
    PangoFontMap *fonts;
    PangoContext *context;
    PangoFontDescription *weights[2];
    GHashTable *layouts[2]; /* a cache for each weight, keyed by the text */
};

gg_face *gg_open_face(const char *family)
{
    gg_face *face = g_new0(gg_face, 1);
    g_mutex_init(&face->lock);
    face->fonts = pango_cairo_font_map_new();
    face->context = pango_font_map_create_context(face->fonts);

    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(face->context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(face->context, FALSE);

    for (int is_bold = 0; is_bold < 2; is_bold++) {
        PangoFontDescription *font = face->weights[is_bold] = pango_font_description_new();
        pango_font_description_set_family(font, family ? family : "Noto Sans,sans-serif");
        pango_font_description_set_weight(font, is_bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
        pango_font_description_set_absolute_size(font, EM * PANGO_SCALE);
        face->layouts[is_bold] =
            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
    }
    return face;
}

void gg_close_face(gg_face *face)
{
    for (int is_bold = 0; is_bold < 2; is_bold++) {
        g_hash_table_destroy(face->layouts[is_bold]);
        pango_font_description_free(face->weights[is_bold]);
    }
    g_object_unref(face->context);
    g_object_unref(face->fonts);
    g_mutex_clear(&face->lock);
    g_free(face);
}

/* The family of the font that fontconfig picks for a name. The caller frees it. */
static char *pick_family(gg_face *face, const char *name)
{
    PangoFontDescription *wanted = pango_font_description_copy(face->weights[0]);
    pango_font_description_set_family(wanted, name);
    PangoFont *font = pango_font_map_load_font(face->fonts, face->context, wanted);
    PangoFontDescription *found = font ? pango_font_describe(font) : NULL;
    char *family = g_strdup(found ? pango_font_description_get_family(found) : "");
    pango_font_description_free(found);
    pango_font_description_free(wanted);
    g_clear_object(&font);
    return family;
}

/* fontconfig always picks some font. It knows a name if the font has that name, or is not the one
 * that stands in for any unknown name. A generic name is met by any font. */
bool gg_has_family(gg_face *face, const char *family)
{
    static const char *const generic[] = {"sans-serif", "sans",    "serif",     "monospace",
                                          "cursive",    "fantasy", "system-ui", NULL};
    g_mutex_lock(&face->lock);
    char *stand_in = pick_family(face, "no such family");
    char *picked = pick_family(face, family);
    g_mutex_unlock(&face->lock);
    bool is_found = strcmp(picked, stand_in) != 0;
    char **names = g_strsplit(family, ",", -1);
    for (char **name = names; *name; name++) {
        is_found |= g_ascii_strcasecmp(g_strstrip(*name), picked) == 0;
        for (const char *const *known = generic; *known; known++)
            is_found |= g_ascii_strcasecmp(*name, *known) == 0;
    }
    g_strfreev(names);
    g_free(picked);
    g_free(stand_in);
    return is_found;
}

/* Locks the face and returns the cached layout of `text`. The caller must unlock `face->lock` when
 * it has finished with the layout. */
static PangoLayout *lock_layout(gg_face *face, const char *text, bool is_bold)
{
    g_mutex_lock(&face->lock);
    GHashTable *cache = face->layouts[is_bold];
    PangoLayout *layout = g_hash_table_lookup(cache, text);
    if (layout)
        return layout;
    if (g_hash_table_size(cache) == MAX_CACHED_LAYOUTS)
        g_hash_table_remove_all(cache);
    layout = pango_layout_new(face->context);
    pango_layout_set_font_description(layout, face->weights[is_bold]);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    pango_layout_set_text(layout, text, -1);
    g_hash_table_insert(cache, g_strdup(text), layout);
    return layout;
}

static double width_of(PangoLayout *layout)
{
    int width = 0;
    pango_layout_get_size(layout, &width, NULL);
    return (double)width / PANGO_SCALE;
}

double gg_measure_text(gg_face *face, const char *text)
{
    double width = width_of(lock_layout(face, text, false));
    g_mutex_unlock(&face->lock);
    return width / EM;
}

uint32_t gg_find_missing(gg_face *face, const char *text)
{
    PangoLayoutLine *line = pango_layout_get_line_readonly(lock_layout(face, text, false), 0);
    uint32_t missing = 0;
    for (const GSList *run = line->runs; run && !missing; run = run->next) {
        const PangoGlyphString *glyphs = ((const PangoGlyphItem *)run->data)->glyphs;
        for (int i = 0; i < glyphs->num_glyphs && !missing; i++) {
            PangoGlyph glyph = glyphs->glyphs[i].glyph;
            if (glyph & PANGO_GLYPH_UNKNOWN_FLAG)
                missing = glyph & ~PANGO_GLYPH_UNKNOWN_FLAG;
        }
    }
    g_mutex_unlock(&face->lock);
    return missing;
}

size_t gg_next_break(gg_face *face, const char *text, size_t from)
{
    int count = 0;
    const PangoLogAttr *attributes =
        pango_layout_get_log_attrs_readonly(lock_layout(face, text, false), &count);
    long at = g_utf8_pointer_to_offset(text, text + from) + 1;
    while (at + 1 < count && !attributes[at].is_line_break)
        at++;
    g_mutex_unlock(&face->lock);
    return (size_t)(g_utf8_offset_to_pointer(text, at) - text);
}

/* Draws a run of emoji as an image of EM pixels to the em. Left to itself, cairo would draw them
 * into a PDF at only 72 dots an inch. */
static void show_as_image(cairo_t *cairo, const PangoGlyphItem *run, double x)
{
    int width = pango_glyph_string_get_width(run->glyphs) / PANGO_SCALE + 1;
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, 3 * EM / 2);
    cairo_t *image_cairo = cairo_create(image);
    cairo_set_source(image_cairo, cairo_get_source(cairo));
    cairo_move_to(image_cairo, 0, 9.0 * EM / 8);
    pango_cairo_show_glyph_string(image_cairo, run->item->analysis.font, run->glyphs);
    cairo_destroy(image_cairo);
    cairo_save(cairo);
    cairo_set_source_surface(cairo, image, x, -9.0 * EM / 8);
    cairo_paint(cairo);
    cairo_restore(cairo);
    cairo_surface_destroy(image);
}

static bool is_emoji(const PangoGlyphItem *run)
{
    PangoFontDescription *font =
        run->item->analysis.font ? pango_font_describe(run->item->analysis.font) : NULL;
    bool is_emoji = font && strstr(pango_font_description_get_family(font), "Emoji");
    pango_font_description_free(font);
    return is_emoji;
}

/* Shows a line, or with `as_outline` adds its outline to the path. An outline leaves out emoji.
 * They are bitmaps, which cairo would trace pixel by pixel. */
static void put_line(cairo_t *cairo, const PangoLayoutLine *line, const char *text, bool as_outline)
{
    bool is_pdf = cairo_surface_get_type(cairo_get_target(cairo)) == CAIRO_SURFACE_TYPE_PDF;
    double x = 0;
    for (const GSList *runs = line->runs; runs; runs = runs->next) {
        PangoGlyphItem *run = runs->data;
        cairo_move_to(cairo, x, 0);
        if (as_outline) {
            if (!is_emoji(run))
                pango_cairo_glyph_string_path(cairo, run->item->analysis.font, run->glyphs);
        } else if (is_pdf && is_emoji(run)) {
            show_as_image(cairo, run, x);
        } else {
            pango_cairo_show_glyph_item(cairo, text, run);
        }
        x += (double)pango_glyph_string_get_width(run->glyphs) / PANGO_SCALE;
    }
}

void gg_show_text(gg_face *face, const gg_mark *text, cairo_t *cairo)
{
    PangoLayout *layout = lock_layout(face, text->text, text->style.is_bold);
    PangoLayoutLine *line = pango_layout_get_line_readonly(layout, 0);
    double scale = text->size / GG_CAP_SHARE / EM;
    double length = gg_mark_length(text);
    if (width_of(layout) > 0 && length > 0) {
        cairo_save(cairo);
        cairo_translate(cairo, text->x0, text->y0);
        if (text->y1 != text->y0)
            cairo_rotate(cairo, text->x1 == text->x0 ? -G_PI_2 : -G_PI_4);
        cairo_scale(cairo, length / width_of(layout), scale);
        cairo_move_to(cairo, 0, 0);
        put_line(cairo, line, text->text, text->style.spread);
        if (text->style.spread) {
            cairo_set_line_width(cairo,
                                 2 * EM * GG_CAP_SHARE * text->style.spread / GG_SPREAD_STEPS);
            cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
            cairo_stroke(cairo);
        }
        cairo_new_path(cairo);
        cairo_restore(cairo);
    }
    g_mutex_unlock(&face->lock);
}

/* Averages cairo's premultiplied samples into one colour with straight alpha. */
static gg_colour mean_of(const uint32_t *samples, int count)
{
    uint32_t sums[4] = {0};
    for (int i = 0; i < count; i++)
        for (int channel = 0; channel < 4; channel++)
            sums[channel] += samples[i] >> (8 * channel) & 0xFF;
    if (sums[3] == 0)
        return (gg_colour){0};
    return (gg_colour){
        (uint8_t)MIN(sums[2] * 255 / sums[3], 255), (uint8_t)MIN(sums[1] * 255 / sums[3], 255),
        (uint8_t)MIN(sums[0] * 255 / sums[3], 255), (uint8_t)(sums[3] / (uint32_t)count)};
}

/* cairo may snap each glyph to a whole pixel, which spaces small text badly. So small text is
 * oversampled horizontally and then averaged down. A cairo image is at most 32,767 pixels wide, so
 * a wide box is drawn in pieces. */
void gg_paint_glyphs(gg_face *face, const gg_mark *text, gg_colour colour, gg_rect box,
                     gg_colour *pixels)
{
    enum { PIECE = 4096 };
    int samples = text->size <= LARGEST_OVERSAMPLED ? OVERSAMPLING : 1;
    for (int left = 0; left < box.width; left += PIECE) {
        int width = gg_min(PIECE, box.width - left);
        uint32_t *drawn = g_new0(uint32_t, (size_t)width * samples * box.height);
        cairo_surface_t *surface =
            cairo_image_surface_create_for_data((unsigned char *)drawn, CAIRO_FORMAT_ARGB32,
                                                width * samples, box.height, width * samples * 4);
        cairo_t *cairo = cairo_create(surface);
        cairo_scale(cairo, samples, 1);
        cairo_translate(cairo, -box.x - left, -box.y);
        gg_set_source(cairo, colour);
        gg_show_text(face, text, cairo);
        cairo_destroy(cairo);
        cairo_surface_destroy(surface);
        for (size_t y = 0; y < (size_t)box.height; y++)
            for (size_t x = 0; x < (size_t)width; x++)
                pixels[y * box.width + left + x] =
                    mean_of(drawn + (y * width + x) * samples, samples);
        g_free(drawn);
    }
}
