#include "format/frames.h"

#include "base/limits.h"
#include "base/workers.h"
#include "raster/raster.h"

#include <string.h>

/* Pixels are updated in runs of this length, because scattered changes compress badly. */
enum { RUN = 16 };

typedef struct frame_renderer {
    const gg_scenes *scenes;
    int step, count;
    gg_frame_fn *visit;
    void *context;
    const gg_report *report;
    gg_colour *pixels; /* a frame for each slot */
} frame_renderer;

static int index_of(const frame_renderer *renderer, int task)
{
    return gg_min(task * renderer->step, gg_max(renderer->scenes->frames - 1, 0));
}

static gg_colour *pixels_of(const frame_renderer *renderer, int slot)
{
    return renderer->pixels + slot * gg_rect_area(renderer->scenes->still->canvas);
}

static gg_status draw_frame(void *context, gg_task task)
{
    const frame_renderer *renderer = context;
    const gg_scenes *scenes = renderer->scenes;
    gg_scene scene = {.top = NULL};
    gg_status status = scenes->frames > 0
                           ? scenes->draw(scenes->context, index_of(renderer, task.index), &scene)
                           : GG_OK;
    if (status == GG_OK)
        status = gg_draw_scene(scenes->frames > 0 ? &scene : scenes->still,
                               (unsigned char *)pixels_of(renderer, task.slot),
                               (size_t)scenes->still->canvas.width * sizeof(gg_colour), NULL);
    gg_scene_free(&scene);
    return status;
}

static gg_status take_frame(void *context, gg_task task)
{
    const frame_renderer *renderer = context;
    const gg_scenes *scenes = renderer->scenes;
    int index = index_of(renderer, task.index);
    gg_frame frame = {index, scenes->frames > 0 ? scenes->centiseconds(scenes->context, index) : 0,
                      task.index + 1 == renderer->count, scenes->still->canvas,
                      pixels_of(renderer, task.slot)};
    GG_TRY(renderer->visit(renderer->context, &frame));
    return gg_progress(renderer->report, renderer->step > 1 ? "sampling" : "animating",
                       task.index + 1, renderer->count);
}

gg_status gg_each_frame(const gg_scenes *scenes, int step, gg_frame_fn *visit, void *context,
                        const gg_report *report)
{
    int64_t area = gg_rect_area(scenes->still->canvas);
    frame_renderer renderer = {scenes, step,    (gg_max(scenes->frames, 1) + step - 2) / step + 1,
                               visit,  context, report,
                               NULL};
    int threads = gg_threads_for(gg_min(report->threads, renderer.count), area * renderer.count,
                                 GG_LEAST_SHARED_WORK);
    threads = gg_threads_for(threads, GG_MAX_HELD_PIXELS, area * gg_slots_for(2) / 2);
    gg_pool pool = {0};
    renderer.pixels =
        gg_pool_take(&pool, (size_t)(area * gg_slots_for(threads)), sizeof *renderer.pixels);
    gg_status status = renderer.pixels
                           ? gg_run_tasks((gg_tasks){renderer.count, threads, draw_frame,
                                                     take_frame, .context = &renderer})
                           : GG_NO_MEMORY;
    gg_pool_free(&pool);
    return status;
}

static inline int largest_change(const uint8_t *before, const uint8_t *after, size_t size)
{
    uint8_t largest = 0;
    for (size_t i = 0; i < size; i++) {
        uint8_t change =
            (uint8_t)(before[i] > after[i] ? before[i] - after[i] : after[i] - before[i]);
        largest = change > largest ? change : largest;
    }
    return largest;
}

GG_WIDE_VECTORS static gg_rect apply_changes(const gg_frame *frame, gg_colour *shown,
                                             bool *is_opaque)
{
    gg_rect canvas = frame->canvas;
    gg_rect changed = {0};
    int tolerance = frame->index == 0 ? -1 : frame->is_last ? 0 : GG_FRAME_TOLERANCE;
    int alpha = GG_OPAQUE;
    gg_colour *pixels = frame->pixels;
    for (int y = 0; y < canvas.height; y++) {
        gg_rect row = {canvas.width, y, 0, 1};
        for (int x = 0, count = 0; x < canvas.width; x += count, pixels += count, shown += count) {
            count = gg_min(RUN, canvas.width - x);
            size_t size = (size_t)count * sizeof *pixels;
            int change =
                count == RUN
                    ? largest_change((const uint8_t *)shown, (const uint8_t *)pixels,
                                     RUN * sizeof *pixels)
                    : largest_change((const uint8_t *)shown, (const uint8_t *)pixels, size);
            if (change <= tolerance) {
                memset(pixels, 0, size);
                continue;
            }
            memcpy(shown, pixels, size);
            for (int i = 0; i < count; i++)
                alpha &= pixels[i].a;
            row.x = gg_min(row.x, x);
            row.width = x + count - row.x;
        }
        changed = gg_rect_union(changed, row);
    }
    *is_opaque = alpha == GG_OPAQUE;
    return changed;
}

gg_rect gg_diff_frame(const gg_frame *frame, gg_colour *shown, bool *is_opaque)
{
    return apply_changes(frame, shown, is_opaque);
}
