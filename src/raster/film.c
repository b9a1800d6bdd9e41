#include "raster/film.h"

#include "raster/segment.h"
#include "scene/font.h"

#include <string.h>

/* Cover is passed over a word at a time where it is clear. */
typedef uint64_t cover_word;

gg_status gg_film_begin(gg_film *film, const gg_scene *scene, size_t pixels, gg_pool *pool)
{
    *film = (gg_film){.scene = scene};
    film->cover = gg_pool_alloc(pool, pixels + sizeof(cover_word), 1);
    film->colours = gg_pool_alloc(pool, pixels, sizeof *film->colours);
    film->inks = gg_pool_alloc(pool, pixels, sizeof *film->inks);
    return film->cover && film->colours && film->inks ? GG_OK : GG_NO_MEMORY;
}

/* `coverage` may pass 0 and 1; `along` says how far the mark has faded to its end ink. */
static inline void expose(gg_film *film, const gg_mark *mark, gg_point at, float coverage,
                          float along)
{
    if (film->scene->is_crisp)
        coverage = coverage > 0.49F ? 1.0F : 0.0F;
    if (coverage * GG_FULL_COVER < 0.5F)
        return;
    int cover = coverage >= 1 ? GG_FULL_COVER : (int)(coverage * GG_FULL_COVER + 0.5F);
    const gg_colour *inks = film->scene->inks->colours;
    gg_colour colour = inks[mark->ink];
    if (mark->end_ink != mark->ink)
        colour = gg_blend(colour, inks[mark->end_ink], (int)(along * 64), 64);

    size_t index = gg_rect_index(film->band, at);
    if (cover >= film->cover[index])
        film->cover[index] = (uint8_t)cover;
    else /* the soft edge of a mark that crosses another */
        colour = gg_blend(film->colours[index], colour, cover, film->cover[index]);
    film->colours[index] = colour;
    film->inks[index] = mark->ink;
}

static void expose_stroke(gg_film *film, const gg_mark *mark, gg_rect box)
{
    float reach = mark->size / 2 + 0.5F;
    gg_segment line = gg_segment_of(mark, reach);
    for (int y = box.y; y < box.y + box.height; y++) {
        gg_span span = gg_segment_span(&line, box, y);
        for (int x = span.from.x; x < span.from.x + span.count; x++) {
            float along = 0;
            float squared = gg_segment_distance_squared(&line, x, y, &along);
            if (squared < reach * reach)
                expose(film, mark, (gg_point){x, y}, reach - sqrtf(squared), along);
        }
    }
}

/* How much of the pixel that starts at `at` lies between two edges. */
static float overlap(int at, float low, float high)
{
    return (float)(gg_clamp(high, at, at + 1) - gg_clamp(low, at, at + 1));
}

static void expose_box(gg_film *film, const gg_mark *mark, gg_rect box)
{
    GG_EACH_POINT (at, box)
        expose(film, mark, at,
               overlap(at.x, mark->x0, mark->x1) * overlap(at.y, mark->y0, mark->y1), 0);
}

static void expose_ring(gg_film *film, const gg_mark *mark, gg_rect box)
{
    GG_EACH_POINT (at, box) {
        float x = (float)at.x + 0.5F - mark->x0;
        float y = (float)at.y + 0.5F - mark->y0;
        float from_rim = fabsf(sqrtf(x * x + y * y) - (mark->x1 - mark->x0));
        expose(film, mark, at, mark->size / 2 + 0.5F - from_rim, 0);
    }
}

static void expose_arrow(gg_film *film, const gg_mark *mark, gg_rect box)
{
    float dx = mark->x1 - mark->x0;
    float dy = mark->y1 - mark->y0;
    float length = sqrtf(dx * dx + dy * dy);
    float half = mark->size / 2;
    float side = sqrtf(length * length + half * half);
    GG_EACH_POINT (at, box) {
        float x = (float)at.x + 0.5F - mark->x0;
        float y = (float)at.y + 0.5F - mark->y0;
        float ahead = (x * dx + y * dy) / length;
        float aside = fabsf(x * dy - y * dx) / length;
        float within_side = ((length - ahead) * half - aside * length) / side;
        expose(film, mark, at, (ahead < within_side ? ahead : within_side) + 0.5F, 0);
    }
}

void gg_film_take(void *context, const gg_mark *mark)
{
    gg_film *film = context;
    gg_rect box = gg_rect_intersect(gg_mark_bounds(mark), film->clip);
    if (box.width == 0)
        return;
    film->is_marked = true;
    if (mark->kind == GG_MARK_STROKE)
        expose_stroke(film, mark, box);
    else if (mark->kind == GG_MARK_BOX)
        expose_box(film, mark, box);
    else if (mark->kind == GG_MARK_RING)
        expose_ring(film, mark, box);
    else if (mark->kind == GG_MARK_ARROW)
        expose_arrow(film, mark, box);
    else
        gg_letter(mark, box.x, box.x + box.width, &(gg_pen){.take = gg_film_take, .context = film});
}

/* The first covered pixel from `index` on; at least `end` if there is none. */
static inline size_t next_covered(const uint8_t *cover, size_t index, size_t end)
{
    while (index < end && !cover[index]) {
        cover_word word = 0;
        memcpy(&word, cover + index, sizeof word);
        index += word ? 1 : sizeof word;
    }
    return index;
}

void gg_film_print(gg_film *film, gg_colour *band)
{
    size_t end = film->is_marked ? (size_t)gg_rect_area(film->band) : 0;
    for (size_t i = 0; (i = next_covered(film->cover, i, end)) < end; i++) {
        band[i] = gg_cover(band[i], film->colours[i], film->cover[i]);
        film->cover[i] = 0;
    }
    film->is_marked = false;
}

void gg_film_print_indexed(gg_film *film, uint8_t *band)
{
    int before_edges = film->scene->inks->count - 1;
    size_t end = film->is_marked ? (size_t)gg_rect_area(film->band) : 0;
    for (size_t i = 0; (i = next_covered(film->cover, i, end)) < end; i++) {
        int cover = film->cover[i];
        band[i] = cover == GG_FULL_COVER ? film->inks[i] : (uint8_t)(before_edges + cover);
        film->cover[i] = 0;
    }
    film->is_marked = false;
}
