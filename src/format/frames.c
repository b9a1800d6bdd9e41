#include "format/frames.h"

#include <string.h>

typedef struct drawn_frame {
    gg_scene scene;
    const gg_raster *raster; /* in the scene's pool */
} drawn_frame;

/* Found by comparing pixels, so it is right for any view, however far its light spreads. */
static gg_status find_change(const drawn_frame *before, const drawn_frame *after, gg_pool *pool,
                             gg_rect *changed)
{
    gg_rect canvas = after->scene.canvas;
    gg_rows *rows[2];
    GG_TRY(gg_rows_open(before->raster, canvas, false, pool, &rows[0]));
    GG_TRY(gg_rows_open(after->raster, canvas, false, pool, &rows[1]));
    *changed = (gg_rect){0};
    for (int y = 0; y < canvas.height; y++) {
        const gg_colour *old = gg_next_colours(rows[0]);
        const gg_colour *new = gg_next_colours(rows[1]);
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

static gg_status visit_frames(const gg_scenes *scenes, drawn_frame pair[2], gg_frame_fn *visit,
                              void *context, const gg_report *report)
{
    for (int index = 0; index < scenes->frames; index++) {
        drawn_frame *drawn = &pair[index % 2];
        gg_scene_free(&drawn->scene);
        GG_TRY(scenes->draw(scenes->context, index, &drawn->scene));
        GG_TRY(gg_raster_new(&drawn->scene, &drawn->scene.pool, &drawn->raster));
        gg_frame frame = {drawn->raster, drawn->scene.canvas,
                          scenes->centiseconds(scenes->context, index)};
        if (index > 0) {
            gg_pool pool = {0};
            gg_status status = find_change(&pair[(index - 1) % 2], drawn, &pool, &frame.changed);
            gg_pool_free(&pool);
            GG_TRY(status);
        }
        GG_TRY(visit(context, &frame));
        GG_TRY(gg_progress(report, "animating", index + 1, scenes->frames));
    }
    return GG_OK;
}

gg_status gg_each_frame(const gg_scenes *scenes, gg_frame_fn *visit, void *context,
                        const gg_report *report)
{
    drawn_frame pair[2] = {0};
    gg_status status = visit_frames(scenes, pair, visit, context, report);
    gg_scene_free(&pair[0].scene);
    gg_scene_free(&pair[1].scene);
    return status;
}
