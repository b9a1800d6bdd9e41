/* The public calls that take a job's output: writing, checking and drawing. */
#include "job/job.h"

#include "command/plain_text.h"
#include "raster/raster.h"

#include <errno.h>
#include <string.h>

static gg_status write_results(const gg_job *job, const gg_output *output)
{
    const gg_part *parts = job->parts;
    if (job->plans->mode == GG_MODE_PLAIN_TEXT && parts->request.is_game) {
        job->game.rules->write(&job->game, output->sink);
        return GG_OK;
    }
    if (job->plans->mode == GG_MODE_PLAIN_TEXT)
        return gg_write_plain_text(parts->result, parts->window, output->sink, output->report);
    gg_panel_result *panels = NULL;
    GG_TRY(GG_ALLOCATE(output->scratch, panels, job->part_count));
    for (int i = 0; i < job->part_count; i++)
        panels[i] = (gg_panel_result){parts[i].result, parts[i].window};
    return job->plans->format->write_data(
        &(gg_results){panels, job->part_count, job->plans->has_panels}, output);
}

static gg_status write_output(gg_job *job, gg_write_fn *write, void *context)
{
    const gg_plan *plan = job->plans;
    gg_output output = {&job->report, plan->display, .scratch = &(gg_pool){0}};
    if (job->scenes.still) /* playback needs a clock, so a plain write gives its last picture */
        return gg_write_scenes(plan->format->write,
                               plan->mode == GG_MODE_PLAYBACK ? &(gg_scenes){.still = &job->still}
                                                              : &job->scenes,
                               output, write, context);
    gg_status status = gg_open_output(&output, write, context);
    return gg_close_output(&output, status == GG_OK ? write_results(job, &output) : status);
}

/* In bytes. Many web sites refuse a larger file. */
enum { LARGE_ANIMATION = 10000000 };

typedef struct counter {
    gg_write_fn *write;
    void *context;
    int64_t size;
} counter;

static bool count_and_write(void *context, const void *bytes, size_t size)
{
    counter *output = context;
    output->size += (int64_t)size;
    return output->write(output->context, bytes, size);
}

gg_status gg_job_write(gg_job *job, gg_write_fn *write, void *context)
{
    GG_TRY(gg_job_prepare_for(job, GG_FOR_WRITING));
    counter output = {write, context, 0};
    gg_status status = write_output(job, count_and_write, &output);
    if (status == GG_OK && job->plans->mode == GG_MODE_ANIMATION && output.size > LARGE_ANIMATION)
        gg_warn(&job->report, GG_AT_OPTION("size fps duration"),
                "the animation is %d MB; a smaller --size, a lower --fps or a shorter --duration "
                "would shrink it",
                (int)(output.size / 1000000));
    return gg_job_end_call(job, status);
}

typedef struct stream_writer {
    FILE *stream;
    int error;
} stream_writer;

static bool write_to_stream(void *context, const void *bytes, size_t size)
{
    stream_writer *writer = context;
    bool is_written = fwrite(bytes, 1, size, writer->stream) == size;
    writer->error = is_written ? 0 : errno;
    return is_written;
}

gg_status gg_job_write_file(gg_job *job, FILE *stream)
{
    GG_TRY(gg_job_prepare_for(job, GG_FOR_WRITING));
    stream_writer writer = {stream, 0};
    gg_status status = gg_job_write(job, write_to_stream, &writer);
    if (status == GG_OK && fflush(stream) != 0) {
        writer.error = errno;
        status = GG_IO_FAILED;
    }
    if (status == GG_IO_FAILED)
        gg_set_error(&job->report, NULL, "cannot write: %s",
                     strerror(writer.error ? writer.error : EIO));
    return status;
}

gg_status gg_job_check(gg_job *job, const void *bytes, size_t size)
{
    GG_TRY(gg_job_prepare_for(job, GG_FOR_WRITING));
    gg_status status;
    if (job->plans->format->compare) {
        gg_pool scratch = {0};
        status = job->plans->format->compare(&job->scenes, bytes, size, &scratch, &job->report);
        gg_pool_free(&scratch);
    } else {
        gg_bytes_left rest = {bytes, size};
        status = write_output(job, gg_match_bytes, &rest);
        status = gg_verdict(status, rest);
    }
    if (status == GG_DIFFERENT && job->still.font)
        gg_set_error(
            &job->report, NULL,
            "its words are set in system fonts, so it also depends on the fonts installed");
    return gg_job_end_call(job, status);
}

static gg_status measure(gg_job *job, gg_purpose purpose, int *width, int *height)
{
    *width = *height = 0;
    GG_TRY(gg_job_prepare_for(job, purpose));
    *width = job->still.canvas.width;
    *height = job->still.canvas.height;
    return GG_OK;
}

static gg_status paint(gg_job *job, const gg_scene *scene, void *pixels, size_t stride, size_t size)
{
    gg_rect canvas = scene->canvas;
    size_t row_size = (size_t)canvas.width * sizeof(gg_colour);
    if (stride < row_size || size < row_size ||
        (size - row_size) / stride < (size_t)canvas.height - 1)
        return GG_FAIL(&job->report, GG_BAD_USAGE, NULL,
                       "the buffer cannot hold %d rows of %zu bytes", canvas.height, row_size);
    return gg_draw_scene(scene, pixels, stride, &job->report);
}

static gg_status draw(gg_job *job, gg_purpose purpose, void *pixels, size_t stride, size_t size)
{
    GG_TRY(gg_job_prepare_for(job, purpose));
    return gg_job_end_call(job, paint(job, &job->still, pixels, stride, size));
}

gg_status gg_job_picture_size(gg_job *job, int *width, int *height)
{
    return measure(job, GG_FOR_BUFFER, width, height);
}

gg_status gg_job_draft_size(gg_job *job, int *width, int *height)
{
    return measure(job, GG_FOR_DRAFT, width, height);
}

gg_status gg_job_draw(gg_job *job, void *pixels, size_t stride, size_t size)
{
    return draw(job, GG_FOR_BUFFER, pixels, stride, size);
}

gg_status gg_job_draw_draft(gg_job *job, void *pixels, size_t stride, size_t size)
{
    return draw(job, GG_FOR_DRAFT, pixels, stride, size);
}

gg_status gg_job_frame_count(gg_job *job, int *count, int *width, int *height)
{
    gg_status status = measure(job, GG_FOR_FRAMES, width, height);
    *count = job->scenes.frames;
    return status;
}

gg_status gg_job_draw_frame(gg_job *job, int index, void *pixels, size_t stride, size_t size,
                            int *milliseconds)
{
    *milliseconds = 0;
    GG_TRY(gg_job_prepare_for(job, GG_FOR_FRAMES));
    const gg_scenes *scenes = &job->scenes;
    if (index < 0 || index >= scenes->frames)
        return GG_FAIL(&job->report, GG_BAD_USAGE, NULL,
                       "there is no frame %d; there are %d, from 0", index, scenes->frames);
    *milliseconds = 10 * scenes->centiseconds(scenes->context, index);
    gg_scene scene = {.top = NULL};
    gg_status status = scenes->draw(scenes->context, index, &scene);
    status = status == GG_OK ? paint(job, &scene, pixels, stride, size) : status;
    gg_scene_free(&scene);
    return gg_job_end_call(job, status);
}
