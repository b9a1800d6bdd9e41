#include "raster/coverage.h"

#include "base/maths.h"
#include "raster/segment.h"
#include "raster/winding.h"
#include "scene/font.h"

#include <stdlib.h>
#include <string.h>

/* Compositing skips uncovered pixels by testing several of these words at a time. */
typedef uint64_t cover_word;

enum { WORDS_AT_ONCE = 4 };

gg_status gg_coverage_begin(gg_coverage *coverage, gg_rect band, gg_pool *pool)
{
    size_t pixels = (size_t)gg_rect_area(band);
    *coverage = (gg_coverage){0};
    GG_TRY(GG_ALLOCATE(pool, coverage->cover, pixels + WORDS_AT_ONCE * sizeof(cover_word)));
    GG_TRY(GG_ALLOCATE(pool, coverage->colours, pixels));
    GG_TRY(GG_ALLOCATE(pool, coverage->last_inks, pixels));
    return GG_ALLOCATE(pool, coverage->winding, pixels);
}

/* A local copy of the gg_coverage members that inner loops use. A store through a byte pointer may
 * alias anything, so without the copy the compiler would reload them for every pixel. */
typedef struct planes {
    uint8_t *cover;
    gg_colour *colours;
    gg_ink *last_inks;
    gg_ink ink;
    bool is_blocks;
} planes;

static inline planes planes_of(const gg_coverage *coverage, const gg_mark *mark)
{
    return (planes){coverage->cover, coverage->colours, coverage->last_inks, mark->ink,
                    coverage->is_blocks};
}

/* Converts the covered fraction of a pixel to a level of coverage. `share` is clamped to the range
 * 0 to 1. */
static inline int cover_of(float share, bool is_blocks)
{
    float crisp = share > 0.49F ? 1.0F : 0.0F;
    return (int)(gg_unit_clamp(is_blocks ? crisp : share) * GG_FULL_COVER + 0.5F);
}

static inline void add_cover(const planes *to, size_t index, int cover, gg_colour colour)
{
    if (cover >= to->cover[index])
        to->cover[index] = (uint8_t)cover;
    else if (!gg_same_colour(to->colours[index],
                             colour)) /* this mark's soft edge crosses another mark */
        colour = gg_blend(to->colours[index], colour, cover, to->cover[index]);
    to->colours[index] = colour;
    to->last_inks[index] = to->ink;
}

static inline void accumulate(gg_coverage *coverage, const gg_mark *mark, gg_point at, float share,
                              gg_colour colour)
{
    planes to = planes_of(coverage, mark);
    int cover = cover_of(share, to.is_blocks);
    if (cover > 0)
        add_cover(&to, gg_rect_index(coverage->band, at), cover, colour);
}

GG_WIDE_VECTORS static void accumulate_stroke(gg_coverage *coverage, const gg_mark *mark,
                                              gg_rect box)
{
    float reach = mark->size / 2 + 0.5F;
    gg_colour colour = gg_mark_colour(mark, coverage->inks);
    gg_colour end = coverage->inks->colours[mark->end_ink];
    gg_segment line = gg_segment_of(mark, reach);
    planes to = planes_of(coverage, mark);
    bool fades = mark->end_ink != mark->ink;
    for (int y = box.y; y < box.y + box.height; y++) {
        gg_span span = gg_segment_span(&line, box, y);
        size_t index = gg_rect_index(coverage->band, span.from);
        for (int done = 0; done < span.count; done += GG_LANES) {
            float alongs[GG_LANES];
            int covers[GG_LANES];
            for (int i = 0; i < GG_LANES; i++)
                covers[i] = cover_of(reach - sqrtf(gg_segment_distance_squared(
                                                 &line, span.from.x + done + i, y, &alongs[i])),
                                     to.is_blocks);
            for (int i = 0; i < gg_min(GG_LANES, span.count - done); i++)
                if (covers[i] > 0)
                    add_cover(&to, index + (size_t)(done + i), covers[i],
                              fades ? gg_blend(colour, end, (int)(alongs[i] * 64), 64) : colour);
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
    planes to = planes_of(coverage, mark);
    gg_colour colour = gg_mark_colour(mark, coverage->inks);
    for (int y = box.y; y < box.y + box.height; y++) {
        float height = overlap(y, mark->y0, mark->y1);
        int inside = cover_of(height, to.is_blocks);
        size_t index = gg_rect_index(coverage->band, (gg_point){box.x, y});
        for (int i = 0; i < box.width; i++) {
            int cover =
                i > 0 && i + 1 < box.width
                    ? inside
                    : cover_of(overlap(box.x + i, mark->x0, mark->x1) * height, to.is_blocks);
            if (cover > 0)
                add_cover(&to, index + (size_t)i, cover, colour);
        }
    }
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
        float along = (x * dx + y * dy) / length;
        float across = fabsf(x * dy - y * dx) / length;
        float inside_edge = ((length - along) * half - across * length) / side;
        accumulate(coverage, mark, at, (along < inside_edge ? along : inside_edge) + 0.5F,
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
    gg_pen pen = {.take = gg_coverage_take, .context = coverage, .style = mark->style};
    for (size_t contour = 0, i = 0; contour < path->contours; contour++)
        for (size_t last = path->is_open ? i : path->ends[contour] - 1; i < path->ends[contour];
             last = i++)
            gg_stroke(&pen, mark->ink, path->points[last], path->points[i], mark->size);
}

/* Draws text in a system font. An emoji has its own colours, so each pixel's colour comes from the
 * font along with its coverage. */
static void accumulate_glyphs(gg_coverage *coverage, const gg_mark *mark, gg_rect box)
{
    gg_colour text_colour = gg_mark_colour(mark, coverage->inks);
    gg_colour *painted = (gg_colour *)coverage->winding;
    coverage->font->module->paint(
        coverage->font->face, mark,
        (gg_colour){text_colour.r, text_colour.g, text_colour.b, GG_OPAQUE}, box, painted);
    GG_EACH_POINT (at, box) {
        gg_colour colour = *painted++;
        accumulate(coverage, mark, at, (float)colour.a / GG_OPAQUE,
                   (gg_colour){colour.r, colour.g, colour.b, text_colour.a});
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
                  &(gg_pen){.take = gg_coverage_take, .context = coverage, .style = mark->style});
}

/* The index of the first covered pixel from `index` on. If there is none, returns `end` or more. */
static inline size_t next_covered(const uint8_t *cover, size_t index, size_t end)
{
    for (cover_word words[WORDS_AT_ONCE]; index < end && !cover[index]; index += sizeof words) {
        memcpy(words, cover + index, sizeof words);
        if (words[0] | words[1] | words[2] | words[3]) {
            for (size_t word = 0; !words[word]; word++)
                index += sizeof *words;
            while (!cover[index])
                index++;
            break;
        }
    }
    return index;
}

void gg_composite(gg_coverage *coverage, gg_colour *band)
{
    uint8_t *cover = coverage->cover;
    const gg_colour *colours = coverage->colours;
    size_t end = coverage->is_marked ? (size_t)gg_rect_area(coverage->band) : 0;
    for (size_t i = 0; (i = next_covered(cover, i, end)) < end; i++) {
        bool hides = cover[i] == GG_FULL_COVER && colours[i].a == GG_OPAQUE;
        band[i] = hides ? colours[i] : gg_cover(band[i], colours[i], cover[i]);
        cover[i] = 0;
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
