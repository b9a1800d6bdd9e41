#include "trace/mask.h"

#include "base/limits.h"
#include "base/text/unicode.h"
#include "scene/font.h"
#include "scene/lettering/lettering.h"

#include <png.h>
#include <string.h>

/* In pixels. A larger image is averaged down to LONGEST_SIDE, and a small one is not blurred. */
enum { CAPITAL = 160, BASELINE = 280, RAISE = 14 };
enum { BORDER = 3, LONGEST_SIDE = 1024, LEAST_BLURRED_SIDE = 128 };

/* The values of a pixel that is empty and of one that is full. */
static const double empty = 1;
static const double full = -1;

static gg_status begin_map(gg_point size, gg_pool *pool, gg_height_map *map)
{
    *map = (gg_height_map){.grid = {0, 0, size.x + 2 * BORDER, size.y + 2 * BORDER},
                           .origin = {0.5 - BORDER, 0.5 - BORDER},
                           .pitch = {1, 1},
                           .low = {-INFINITY, -INFINITY},
                           .high = {INFINITY, INFINITY},
                           .is_solid = true,
                           .tolerance = 0.01};
    GG_TRY(GG_ALLOCATE(pool, map->values, gg_rect_area(map->grid)));
    for (int64_t i = 0; i < gg_rect_area(map->grid); i++)
        map->values[i] = empty;
    return GG_OK;
}

static gg_rect pixels_of(const gg_height_map *map)
{
    return (gg_rect){0, 0, map->grid.width - 2 * BORDER, map->grid.height - 2 * BORDER};
}

static double *value_at(const gg_height_map *map, gg_point pixel)
{
    return &map->values[gg_rect_index(map->grid, (gg_point){pixel.x + BORDER, pixel.y + BORDER})];
}

/* An edge that is one pixel wide would be traced with a ripple, so it is widened a little. */
static void blur(const gg_height_map *map)
{
    const int64_t steps[] = {1, map->grid.width};
    for (size_t axis = 0; axis < GG_COUNT(steps); axis++) {
        int64_t step = steps[axis];
        for (int64_t first = 0; first < step; first++) {
            double before = empty;
            for (int64_t i = first; i + step < gg_rect_area(map->grid); i += step) {
                double here = map->values[i];
                map->values[i] = (before + 2 * here + map->values[i + step]) / 4;
                before = here;
            }
        }
    }
}

/* ---- Words ---- */

/* Each value is the distance to the nearest stroke, which gives an exact edge. */
static void take_stroke(void *context, const gg_mark *stroke)
{
    const gg_height_map *map = context;
    gg_vector from = {stroke->x0 - 0.5, stroke->y0 - 0.5};
    gg_vector run = {stroke->x1 - stroke->x0, stroke->y1 - stroke->y0};
    /* At this weight, the dot of an i would touch its stem. */
    if (gg_length_of(run) == 0 && from.y < BASELINE - 0.8 * CAPITAL)
        from.y -= RAISE;
    gg_rect near =
        gg_rect_intersect(gg_rect_expand(gg_mark_bounds(stroke), 2 + RAISE), pixels_of(map));
    GG_EACH_POINT (pixel, near) {
        gg_vector offset = gg_minus((gg_vector){pixel.x, pixel.y}, from);
        double along = gg_clamp(gg_dot(offset, run) / (gg_dot(run, run) + 1e-12), 0, 1);
        double distance = gg_length_of(gg_along(offset, run, -along)) - stroke->size / 2;
        double *value = value_at(map, pixel);
        *value = distance / 2 < *value ? distance / 2 : *value;
    }
}

/* The letters are set one by one, since bold ones need more room than the lettering gives them.
 * Returns their width. With no map, that is all it does. */
static double letter_words(const char *words, gg_vector start, gg_height_map *map)
{
    const double gap = 0.115 * CAPITAL;
    double x = start.x;
    while (*words) {
        const char *first = words;
        gg_next_rune(&words);
        for (const char *next = words; *next && gg_next_rune(&next).width == 0;)
            words = next;
        char letter[32] = "";
        gg_append(letter, sizeof letter, "%.*s", (int)(words - first), first);
        double width = gg_lettering_width(letter, CAPITAL);
        gg_mark mark = gg_make_mark(GG_MARK_TEXT, 0, (gg_vector){x, start.y},
                                    (gg_vector){x + width, start.y}, CAPITAL);
        mark.text = letter;
        mark.style = (gg_mark_style){.is_bold = true, .spread = 3};
        if (map)
            gg_letter(&mark, 0, INT32_MAX / 2, &(gg_pen){.take = take_stroke, .context = map});
        x += width + gap;
    }
    return x - gap - start.x;
}

static gg_status draw_words(const char *words, const gg_font *font, gg_pool *pool, gg_mask *made)
{
    const double bold_stretch = 1.08; /* a font measures its regular weight */
    const gg_vector start = {CAPITAL / 2.0, BASELINE};
    double width = font ? gg_text_width(font, words, CAPITAL) * bold_stretch
                        : letter_words(words, start, NULL);
    *made = (gg_mask){.centre = {start.x + width / 2, start.y - CAPITAL / 2.0}, .size = CAPITAL};
    GG_TRY(begin_map((gg_point){(int)width + CAPITAL, 5 * CAPITAL / 2}, pool, &made->map));
    if (!font) {
        letter_words(words, start, &made->map);
        return GG_OK;
    }
    gg_rect box = pixels_of(&made->map);
    gg_colour *pixels = NULL;
    GG_TRY(GG_ALLOCATE(pool, pixels, gg_rect_area(box)));
    gg_mark mark =
        gg_make_mark(GG_MARK_TEXT, 0, start, (gg_vector){start.x + width, start.y}, CAPITAL);
    mark.text = words;
    mark.style.is_bold = true;
    font->module->paint(font->face, &mark, gg_rgb(0), box, pixels);
    GG_EACH_POINT (at, box)
        *value_at(&made->map, at) += (full - empty) * pixels[gg_rect_index(box, at)].a / GG_OPAQUE;
    blur(&made->map);
    return GG_OK;
}

gg_status gg_mask_of_words(const char *words, const char *family, gg_pool *pool, gg_mask *made,
                           gg_report *report)
{
    uint32_t missing = gg_lettering_lacks(words);
    if (!family && !missing)
        return draw_words(words, NULL, pool, made);
    gg_font font;
    if (!gg_open_font(&font, family))
        return GG_FAIL(report, GG_BAD_USAGE, NULL, "%s needs %s",
                       family ? "--font" : "a shape in this script", font.fault.text);
    missing = gg_font_lacks(&font, words);
    gg_status status = missing ? GG_FAIL(report, GG_BAD_INPUT, NULL,
                                         "no installed font has '%s' (U+%04X) to make a shape of",
                                         gg_utf8_encode(missing).text, (unsigned)missing)
                               : draw_words(words, &font, pool, made);
    gg_close_font(&font);
    return status;
}

/* ---- Images ---- */

typedef struct grey_pixel {
    uint8_t grey, alpha;
} grey_pixel;

static gg_status decode(gg_source file, png_image *image, gg_pool *pool, grey_pixel **pixels,
                        gg_report *report)
{
    const gg_place place = {.source = file.name};
    if (file.size < 8 || png_sig_cmp(file.bytes, 0, 8) != 0)
        return GG_FAIL(report, GG_BAD_INPUT, &place, "this is not a PNG; save the image as one");
    if (png_image_begin_read_from_memory(image, file.bytes, file.size)) {
        if ((int64_t)image->width * image->height > GG_MAX_IMAGE_PIXELS)
            return GG_FAIL(report, GG_TOO_LARGE, &place,
                           "an image of %ux%u px is too large for a shape; %d px in all would fit",
                           image->width, image->height, GG_MAX_IMAGE_PIXELS);
        image->format = PNG_FORMAT_GA;
        image->flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
        GG_TRY(GG_ALLOCATE(pool, *pixels, (size_t)image->width * image->height));
        if (png_image_finish_read(image, NULL, *pixels, 0, NULL))
            return GG_OK;
    }
    return GG_FAIL(report, GG_BAD_INPUT, &place, "this PNG is damaged (%s); save it again",
                   image->message);
}

gg_status gg_mask_of_png(gg_source file, gg_pool *pool, gg_mask *made, gg_report *report)
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    grey_pixel *pixels = NULL;
    gg_status status = decode(file, &image, pool, &pixels, report);
    png_image_free(&image);
    GG_TRY(status);
    gg_rect whole = {0, 0, (int)image.width, (int)image.height};
    bool has_alpha = false;
    for (int64_t i = 0; i < gg_rect_area(whole); i++)
        has_alpha |= pixels[i].alpha <= GG_OPAQUE / 2;

    int longer = gg_max(whole.width, whole.height);
    int block = (longer + LONGEST_SIDE - 1) / LONGEST_SIDE;
    *made = (gg_mask){.centre = {whole.width / 2.0 / block, whole.height / 2.0 / block},
                      .size = (double)whole.width / block};
    GG_TRY(
        begin_map((gg_point){whole.width / block + 1, whole.height / block + 1}, pool, &made->map));
    double weight = (full - empty) / GG_OPAQUE / block / block;
    const grey_pixel *pixel = pixels;
    GG_EACH_POINT (at, whole) {
        *value_at(&made->map, (gg_point){at.x / block, at.y / block}) +=
            weight * (has_alpha ? pixel->alpha : GG_OPAQUE - pixel->grey);
        pixel++;
    }
    gg_pool_release(pool, pixels);
    if (longer >= LEAST_BLURRED_SIDE)
        blur(&made->map);
    return GG_OK;
}
