#include "format/animation.h"

#include "raster/raster.h"

#include <math.h>
#include <string.h>

/* Browsers slow down a frame of 10 ms or less to 100 ms, so none is under 40. */
enum { MOST_FRAMES = 250, FRAMES_PER_SECOND = 25, LINGER_CENTISECONDS = 200 };

static const double usual_duration = 4;

void gg_plan_animation(gg_document *document)
{
    double moments = (double)document->stage->figure->moments;
    if (document->duration == 0)
        document->duration = fmin(usual_duration, 0.4 + moments * 0.15);
    double frames = floor(document->duration * FRAMES_PER_SECOND + 1e-9) + 1;
    document->frames = (int)fmin(moments, fmin(frames, MOST_FRAMES));
}

static double moment_of_frame(const gg_document *document, int index)
{
    return index + 1 < document->frames ? (double)index / (document->frames - 1) : 1;
}

static int centiseconds_of(const gg_document *document, int index)
{
    double whole = document->duration * 100;
    if (index + 1 == document->frames)
        return (int)gg_clamp(whole / document->frames * 1.5, LINGER_CENTISECONDS, UINT16_MAX);
    return (int)(lround(whole * moment_of_frame(document, index + 1)) -
                 lround(whole * moment_of_frame(document, index)));
}

/* Found by comparing pixels, so it is right for any view, however far its light spreads. */
static gg_status find_change(const gg_scene *before, const gg_scene *after, gg_pool *pool,
                             gg_rect *changed)
{
    gg_rect canvas = gg_canvas(&after->frame);
    gg_raster *rasters[2];
    GG_TRY(gg_raster_open(before, canvas, false, pool, &rasters[0]));
    GG_TRY(gg_raster_open(after, canvas, false, pool, &rasters[1]));
    *changed = (gg_rect){0};
    for (int y = 0; y < canvas.height; y++) {
        const gg_colour *old = gg_raster_next_colours(rasters[0]);
        const gg_colour *new = gg_raster_next_colours(rasters[1]);
        if (memcmp(old, new, (size_t)canvas.width * sizeof *old) == 0)
            continue;
        int left = 0;
        int right = canvas.width;
        while (gg_same_colour(old[left], new[left]))
            left++;
        while (gg_same_colour(old[right - 1], new[right - 1]))
            right--;
        *changed = gg_rect_union(*changed, (gg_rect){left, y, right - left, 1});
    }
    return GG_OK;
}

static gg_status visit_frames(const gg_document *document, gg_stage stages[2], gg_frame_fn *visit,
                              void *context)
{
    for (int index = 0; index < document->frames; index++) {
        gg_stage *stage = &stages[index % 2];
        gg_stage_close(stage);
        GG_TRY(gg_stage_open(stage, document->stage->figure, moment_of_frame(document, index)));
        gg_animation_frame frame = {&stage->scene, gg_canvas(&stage->scene.frame),
                                    centiseconds_of(document, index)};
        if (index > 0) {
            gg_pool pool = {0};
            gg_status status =
                find_change(&stages[(index - 1) % 2].scene, &stage->scene, &pool, &frame.changed);
            gg_pool_free(&pool);
            GG_TRY(status);
        }
        GG_TRY(visit(context, &frame));
        GG_TRY(gg_progress(document->report, "animating", index + 1, document->frames));
    }
    return GG_OK;
}

gg_status gg_each_frame(const gg_document *document, gg_frame_fn *visit, void *context)
{
    gg_stage stages[2] = {0};
    gg_status status = visit_frames(document, stages, visit, context);
    gg_stage_close(&stages[0]);
    gg_stage_close(&stages[1]);
    return status;
}
