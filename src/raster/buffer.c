/* A whole scene, into a buffer that the caller has. */
#include "base/workers.h"
#include "raster/bins.h"
#include "raster/raster.h"

#include <string.h>

typedef struct painter {
    gg_rect canvas;
    unsigned char *pixels;
    size_t stride;
    const gg_report *report;
    gg_rows *rows[GG_MAX_THREADS];
} painter;

static gg_status paint_bin(void *context, int bin, int worker, GG_UNUSED int slot)
{
    const painter *own = context;
    int bottom = gg_min((bin + 1) * GG_BIN_HEIGHT, own->canvas.height);
    gg_rows_seek(own->rows[worker], bin * GG_BIN_HEIGHT, bottom);
    for (int y = bin * GG_BIN_HEIGHT; y < bottom; y++)
        memcpy(own->pixels + (size_t)y * own->stride, gg_next_colours(own->rows[worker]),
               (size_t)own->canvas.width * sizeof(gg_colour));
    return GG_OK;
}

static gg_status report_bin(void *context, int bin, GG_UNUSED int slot)
{
    const painter *own = context;
    return gg_progress(own->report, "drawing",
                       gg_min((bin + 1) * GG_BIN_HEIGHT, own->canvas.height), own->canvas.height);
}

static gg_status paint(const gg_scene *scene, painter *own, gg_pool *pool)
{
    const gg_raster *raster = NULL;
    int bins = (own->canvas.height + GG_BIN_HEIGHT - 1) / GG_BIN_HEIGHT;
    int threads = gg_threads_for(own->report ? gg_min(own->report->threads, bins) : 1,
                                 gg_rect_area(own->canvas), GG_LEAST_SHARED_WORK);
    GG_TRY(gg_raster_new(scene, pool, &raster));
    for (int i = 0; i < threads; i++)
        GG_TRY(gg_rows_open(raster, own->canvas, false, pool, &own->rows[i]));
    return gg_run_tasks((gg_tasks){bins, threads, paint_bin, report_bin, own});
}

gg_status gg_draw_scene(const gg_scene *scene, unsigned char *pixels, size_t stride,
                        const gg_report *report)
{
    gg_pool pool = {0};
    painter own = {scene->canvas, .stride = stride, report};
    own.pixels = pixels;
    gg_status status = paint(scene, &own, &pool);
    gg_pool_free(&pool);
    return status;
}
