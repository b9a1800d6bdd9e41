/* --tween: the panels are keyframes, and are the job's parts. Each frame gets statements and a plan
 * of its own when it is drawn, and is then drawn like any panel that is a frame. */
#include "job/job.h"

#include "base/limits.h"
#include "raster/raster.h"

#include <stdlib.h>

enum { USUAL_SECONDS = 6, USUAL_FPS = 25 };

/* An image becomes its outline here, so that it is not traced again for every frame. */
gg_status gg_job_match_keyframes(gg_job *job)
{
    gg_motion *motion = &job->plans->motion;
    int count = (int)job->document.count;
    job->report.panel = GG_WHOLE_FIGURE;
    if (job->frame_count != count)
        return GG_FAIL(&job->report, GG_BAD_USAGE, GG_AT_OPTION("tween"),
                       "--tween takes one seed for all its keyframes; for a file each, add --each");
    double fps = motion->fps > 0 ? motion->fps : USUAL_FPS;
    double seconds = motion->duration > 0 ? motion->duration : USUAL_SECONDS;
    job->frame_count = gg_max((int)(seconds * fps + 1e-9), 2);
    if (count > GG_MAX_KEYFRAMES)
        return GG_FAIL(&job->report, GG_TOO_LARGE, GG_AT_OPTION("tween"),
                       "--tween has %d keyframes; %d would fit", count, GG_MAX_KEYFRAMES);
    gg_statements *lists = NULL;
    GG_TRY(GG_ALLOCATE(&job->prepared, lists, count));
    for (int i = 0; i < count; i++) {
        GG_EACH_STATEMENT (statement, &job->plans[i].statements) {
            gg_statement copy = *statement;
            GG_TRY(gg_absorb_file(&copy, &job->prepared, &job->report));
            GG_TRY(GG_PUSH(&job->prepared, &lists[i], copy));
        }
    }
    job->tween = (gg_tween){.count = 0};
    GG_TRY(gg_match_keyframes(lists, count, &job->prepared, &job->tween, &job->report));
    motion->duration = motion->fps > 0 ? job->frame_count / fps : seconds;
    motion->fps = 0;
    return GG_OK;
}

gg_status gg_find_part_between(const gg_job *job, int index, gg_pool *pool, gg_part *part,
                               gg_report *report)
{
    int steps = job->frame_count - !job->is_cyclic;
    double place = (double)index / steps * (job->part_count - 1);
    const gg_part *keyframe = &job->parts[(int)place];
    gg_statements statements = {.count = 0};
    gg_plan *plan = NULL;
    report->panel = keyframe->plan->number;
    GG_TRY(GG_ALLOCATE(pool, plan, 1));
    GG_TRY(gg_statements_between(&job->tween, place, job->is_cyclic, pool, &statements));
    GG_TRY(gg_plan_again(keyframe->plan, statements, pool, plan, report));
    *part = (gg_part){plan, plan->request, plan->style, .inputs = keyframe->inputs};
    part->request.input = keyframe->request.input;
    if (!gg_moves_solver(&job->tween, plan->command))
        part->result = keyframe->result;
    return GG_OK;
}

/* Adds up how much each of two frames differs from the first, over every channel of every pixel. */
static gg_status compare_scenes(const gg_scene scenes[3], gg_pool *pool, int64_t differences[2])
{
    gg_rows *rows[3];
    for (int i = 0; i < 3; i++)
        GG_TRY(gg_rows_of_scene(&scenes[i], pool, &rows[i]));
    for (int y = 0; y < scenes->canvas.height; y++) {
        const gg_colour *first = gg_next_colours(rows[0]);
        for (int i = 0; i < 2; i++) {
            const gg_colour *other = gg_next_colours(rows[i + 1]);
            for (int x = 0; x < scenes->canvas.width; x++)
                differences[i] += abs(first[x].r - other[x].r) + abs(first[x].g - other[x].g) +
                                  abs(first[x].b - other[x].b) + abs(first[x].a - other[x].a);
        }
    }
    return GG_OK;
}

/* A third of a turn may bring a prism back to where it was, so only the pictures can tell. The last
 * keyframe looks like the first if it is nearer to that than the second frame is. A cycle then
 * leaves it out, since it would show the same picture twice running. */
gg_status gg_job_find_cycle(gg_job *job)
{
    const int indices[] = {0, 1, job->frame_count - 1};
    gg_scene scenes[GG_COUNT(indices)] = {{.top = NULL}};
    int64_t differences[2] = {0};
    gg_pool pool = {0};
    gg_status status = GG_OK;
    job->is_cyclic = false;
    for (size_t i = 0; i < GG_COUNT(indices) && status == GG_OK; i++)
        status = job->scenes.draw(job->scenes.context, indices[i], &scenes[i]);
    if (status == GG_OK)
        status = compare_scenes(scenes, &pool, differences);
    gg_pool_free(&pool);
    for (size_t i = 0; i < GG_COUNT(indices); i++)
        gg_scene_free(&scenes[i]);
    job->is_cyclic = 3 * differences[1] <= 2 * differences[0];
    return status;
}
