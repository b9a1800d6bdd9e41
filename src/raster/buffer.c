/* Draws a whole scene into the caller's buffer, with one task for each bin. */
#include "base/workers.h"
#include "raster/bins.h"
#include "raster/raster.h"

#include <string.h>

typedef struct render_target {
    gg_rect canvas;
    unsigned char *pixels;
    size_t stride;
    const gg_report *report;
    gg_rows *rows[GG_MAX_THREADS];
} render_target;

static gg_status paint_bin(void *context, gg_task task)
{
    const render_target *target = context;
    int bottom = gg_min((task.index + 1) * GG_BIN_HEIGHT, target->canvas.height);
    gg_rows_seek(target->rows[task.worker], task.index * GG_BIN_HEIGHT, bottom);
    for (int y = task.index * GG_BIN_HEIGHT; y < bottom; y++)
        memcpy(target->pixels + (size_t)y * target->stride,
               gg_next_colours(target->rows[task.worker]),
               (size_t)target->canvas.width * sizeof(gg_colour));
    return GG_OK;
}

static gg_status report_bin(void *context, gg_task task)
{
    const render_target *target = context;
    return gg_progress(target->report, "drawing",
                       gg_min((task.index + 1) * GG_BIN_HEIGHT, target->canvas.height),
                       target->canvas.height);
}

static gg_status paint(const gg_scene *scene, render_target *target, gg_pool *pool)
{
    const gg_raster *raster = NULL;
    int bins = (target->canvas.height + GG_BIN_HEIGHT - 1) / GG_BIN_HEIGHT;
    int threads = gg_threads_for(target->report ? gg_min(target->report->threads, bins) : 1,
                                 gg_rect_area(target->canvas), GG_LEAST_SHARED_WORK);
    GG_TRY(gg_raster_new(scene, pool, &raster));
    for (int i = 0; i < threads; i++)
        GG_TRY(gg_rows_open(raster, target->canvas, false, pool, &target->rows[i]));
    return gg_run_tasks((gg_tasks){bins, threads, paint_bin, report_bin, .context = target});
}

gg_status gg_draw_scene(const gg_scene *scene, unsigned char *pixels, size_t stride,
                        const gg_report *report)
{
    gg_pool pool = {0};
    render_target target = {scene->canvas, .stride = stride, report};
    target.pixels = pixels;
    gg_status status = paint(scene, &target, &pool);
    gg_pool_free(&pool);
    return status;
}
