#include "raster/coverage.h"

#include "raster/segment.h"
#include "raster/winding.h"
#include "scene/font.h"

#include <stdlib.h>
#include <string.h>

/* Cover is passed over a word at a time where it is clear. */
typedef uint64_t cover_word;

gg_status gg_coverage_begin(gg_coverage *coverage, gg_rect band, gg_pool *pool)
{
    size_t pixels = (size_t)gg_rect_area(band);
    *coverage = (gg_coverage){0};
    coverage->cover = gg_pool_alloc(pool, pixels + sizeof(cover_word), 1);
    coverage->colours = gg_pool_alloc(pool, pixels, sizeof *coverage->colours);
    coverage->last_inks = gg_pool_alloc(pool, pixels, sizeof *coverage->last_inks);
    coverage->winding = gg_pool_alloc(pool, pixels, sizeof *coverage->winding);
    bool has_all = coverage->cover && coverage->colours && coverage->last_inks && coverage->winding;
    return has_all ? GG_OK : GG_NO_MEMORY;
}

/* `share` may pass 0 and 1. */
static inline void accumulate(gg_coverage *coverage, const gg_mark *mark, gg_point at, float share,
                              gg_colour colour)
{
    if (coverage->is_crisp)
        share = share > 0.49F ? 1.0F : 0.0F;
    if (share * GG_FULL_COVER < 0.5F)
        return;
    int cover = share >= 1 ? GG_FULL_COVER : (int)(share * GG_FULL_COVER + 0.5F);

    size_t index = gg_rect_index(coverage->band, at);
    if (cover >= coverage->cover[index])
        coverage->cover[index] = (uint8_t)cover;
    else /* the soft edge of a mark that crosses another */
        colour = gg_blend(coverage->colours[index], colour, cover, coverage->cover[index]);
    coverage->colours[index] = colour;
    coverage->last_inks[index] = mark->ink;
}

static void accumulate_stroke(gg_coverage *coverage, const gg_mark *mark, gg_rect box)
{
    float reach = mark->size / 2 + 0.5F;
    gg_colour colour = gg_mark_colour(mark, coverage->inks);
    gg_segment line = gg_segment_of(mark, reach);
    for (int y = box.y; y < box.y + box.height; y++) {
        gg_span span = gg_segment_span(&line, box, y);
        for (int x = span.from.x; x < span.from.x + span.count; x++) {
            float along = 0;
            float squared = gg_segment_distance_squared(&line, x, y, &along);
            if (squared < reach * reach)
                accumulate(coverage, mark, (gg_point){x, y}, reach - sqrtf(squared),
                           mark->end_ink == mark->ink
                               ? colour
                               : gg_blend(colour, coverage->inks->colours[mark->end_ink],
                                          (int)(along * 64), 64));
        }
    }
}

/* How much of the pixel that starts at `at` lies between two edges. */
static float overlap(int at, float low, float high)
{
    return (float)(gg_clamp(high, at, at + 1) - gg_clamp(low, at, at + 1));
}

static void accumulate_box(gg_coverage *coverage, const gg_mark *mark, gg_rect box)
{
    GG_EACH_POINT (at, box)
        accumulate(coverage, mark, at,
                   overlap(at.x, mark->x0, mark->x1) * overlap(at.y, mark->y0, mark->y1),
                   gg_mark_colour(mark, coverage->inks));
}

static void accumulate_ring(gg_coverage *coverage, const gg_mark *mark, gg_rect box)
{
    GG_EACH_POINT (at, box) {
        float x = (float)at.x + 0.5F - mark->x0;
        float y = (float)at.y + 0.5F - mark->y0;
        float from_rim = fabsf(sqrtf(x * x + y * y) - (mark->x1 - mark->x0));
        accumulate(coverage, mark, at, mark->size / 2 + 0.5F - from_rim,
                   gg_mark_colour(mark, coverage->inks));
    }
}

static void accumulate_arrow(gg_coverage *coverage, const gg_mark *mark, gg_rect box)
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
        accumulate(coverage, mark, at, (ahead < within_side ? ahead : within_side) + 0.5F,
                   gg_mark_colour(mark, coverage->inks));
    }
}

static void accumulate_fill(gg_coverage *coverage, const gg_mark *mark, gg_rect box)
{
    gg_wind_path(mark->path, box, coverage->winding);
    const int32_t *winding = coverage->winding;
    GG_EACH_POINT (at, box)
        accumulate(coverage, mark, at, (float)abs(*winding++) / GG_WHOLE_WINDING,
                   gg_mark_colour(mark, coverage->inks));
}

static void accumulate_outline(gg_coverage *coverage, const gg_mark *mark)
{
    const gg_path *path = mark->path;
    gg_pen pen = {.take = gg_coverage_take, .context = coverage, .finish = mark->finish};
    for (size_t contour = 0, i = 0; contour < path->contours; contour++)
        for (size_t last = path->ends[contour] - 1; i < path->ends[contour]; last = i++)
            gg_stroke(&pen, mark->ink, path->points[last], path->points[i], mark->size);
}

/* An emoji has colours of its own, so they come with the cover. */
static void accumulate_glyphs(gg_coverage *coverage, const gg_mark *mark, gg_rect box)
{
    gg_colour own = gg_mark_colour(mark, coverage->inks);
    gg_colour *painted = (gg_colour *)coverage->winding;
    gg_paint_text(coverage->font, mark, (gg_colour){own.r, own.g, own.b, GG_OPAQUE}, box, painted);
    GG_EACH_POINT (at, box) {
        gg_colour colour = *painted++;
        accumulate(coverage, mark, at, (float)colour.a / GG_OPAQUE,
                   (gg_colour){colour.r, colour.g, colour.b, own.a});
    }
}

void gg_coverage_take(void *context, const gg_mark *mark)
{
    gg_coverage *coverage = context;
    gg_rect box = gg_rect_intersect(gg_mark_bounds(mark), coverage->clip);
    if (box.width == 0)
        return;
    coverage->is_marked = true;
    if (mark->kind == GG_MARK_STROKE)
        accumulate_stroke(coverage, mark, box);
    else if (mark->kind == GG_MARK_BOX)
        accumulate_box(coverage, mark, box);
    else if (mark->kind == GG_MARK_RING)
        accumulate_ring(coverage, mark, box);
    else if (mark->kind == GG_MARK_ARROW)
        accumulate_arrow(coverage, mark, box);
    else if (mark->kind == GG_MARK_PATH && mark->size > 0)
        accumulate_outline(coverage, mark);
    else if (mark->kind == GG_MARK_PATH)
        accumulate_fill(coverage, mark, box);
    else if (coverage->font)
        accumulate_glyphs(coverage, mark, box);
    else
        gg_letter(mark, box.x, box.x + box.width,
                  &(gg_pen){.take = gg_coverage_take, .context = coverage, .finish = mark->finish});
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

void gg_composite(gg_coverage *coverage, gg_colour *band)
{
    size_t end = coverage->is_marked ? (size_t)gg_rect_area(coverage->band) : 0;
    for (size_t i = 0; (i = next_covered(coverage->cover, i, end)) < end; i++) {
        band[i] = gg_cover(band[i], coverage->colours[i], coverage->cover[i]);
        coverage->cover[i] = 0;
    }
    coverage->is_marked = false;
}

void gg_composite_indexed(gg_coverage *coverage, const uint8_t *entries, int first_edge,
                          uint8_t *band)
{
    size_t end = coverage->is_marked ? (size_t)gg_rect_area(coverage->band) : 0;
    for (size_t i = 0; (i = next_covered(coverage->cover, i, end)) < end; i++) {
        int cover = coverage->cover[i];
        band[i] = cover == GG_FULL_COVER ? entries[coverage->last_inks[i]]
                                         : (uint8_t)(first_edge + cover - 1);
        coverage->cover[i] = 0;
    }
    coverage->is_marked = false;
}
