/* The public calls that keep an editor's preview steady and small. */
#include "job/job.h"

#include "view/views.h"

#include <gridglow/edit.h>

void gg_job_set_chance(gg_job *job, uint32_t seed)
{
    gg_job_unprepare(job);
    job->context.chance = seed;
}

/* A room that fills a canvas of no given size would be framed differently by one, so its cells
 * shrink. Lengths that were given for the large picture are dropped. */
gg_status gg_job_shrink(gg_job *job, const gg_job *model, int pixels)
{
    gg_rect canvas = model->still.canvas;
    if (!model->is_prepared || gg_rect_area(canvas) <= gg_max(pixels, 1))
        return gg_job_begin_call(job);
    double factor = sqrt(gg_max(pixels, 1) / (double)gg_rect_area(canvas));
    const gg_plan *plan = model->plans;
    const gg_viewport *viewport = &model->figure.layout.slots->viewport;
    int cell_size = (int)(viewport->scale * factor);
    bool keeps_cells = plan->page.size[0] == 0 && cell_size >= 4 &&
                       gg_rect_area(viewport->area) == gg_rect_area(canvas) &&
                       gg_view_takes(plan->view, &gg_cell_size_group);
    char value[40] = "";
    gg_append(value, sizeof value, keeps_cells ? "%d" : "%dx%d",
              keeps_cells ? cell_size : gg_max((int)(canvas.width * factor), 1),
              gg_max((int)(canvas.height * factor), 1));
    if (plan->page.margin > 0)
        gg_job_set(job, "no-margin", NULL);
    gg_job_set(job, "no-font-size", NULL);
    gg_job_set(job, "no-dpi", NULL);
    return gg_job_set(job, keeps_cells ? "cell-size" : "size", value);
}
