/* The public calls that run a job: text to result, to figure, to scene, to output. */
#include "job/job.h"

#include "base/limits.h"
#include "figure/layout.h"
#include "format/animation.h"
#include "raster/raster.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

static gg_status make_plan(gg_job *job)
{
    const gg_settings *settings = &job->settings;
    int64_t level = settings->level;
    if (settings->puzzle == GG_SNOWFLAKE && !gg_given(settings, "level") &&
        settings->request.input.name)
        GG_TRY(gg_read_level(settings->request.input, &level, &job->report));
    return gg_make_plan(&job->plan, settings, &job->destination, level, job->chance, &job->report);
}

gg_status gg_job_validate(gg_job *job)
{
    GG_TRY(gg_job_commence(job));
    gg_job_unprepare(job);
    job->destination.is_buffer = false;
    /* A level that is yet to be read may still ask for a picture. */
    if (job->settings.puzzle == GG_SNOWFLAKE && gg_job_needs_input(job) &&
        gg_make_plan(&job->plan, &job->settings, &job->destination, -1, 0, &job->report) == GG_OK)
        return GG_OK;
    job->report.error = (gg_message){0};
    return gg_job_conclude(job, make_plan(job));
}

static gg_status account_for_chance(gg_job *job)
{
    const gg_result *result = &job->result;
    bool has_walk = GG_BIT(result->puzzle) & GG_FOR_MOVES;
    bool prints_seed = has_walk && (job->plan.format->traits & GG_HOLDS_DATA);
    if (!job->plan.is_left_to_chance || !(result->used_chance || prints_seed))
        return GG_OK;
    if (job->settings.check)
        return GG_FAIL(&job->report, GG_BAD_USAGE, NULL,
                       "--check cannot match what is left to chance; give --seed N");
    if (!has_walk)
        gg_note(&job->report, NULL, "--seed %" PRIu64 " makes this %s again", result->seed,
                result->room ? "room" : "stamp");
    return GG_OK;
}

/* Every frame visits the cells again. */
static gg_status check_cells_animated(gg_job *job)
{
    int64_t cells = gg_rect_area(job->stage.scene.frame.window);
    int frames = job->plan.document.frames;
    if (gg_product_fits(cells, frames, GG_MAX_VISITED_CELLS))
        return GG_OK;
    return GG_FAIL(&job->report, GG_TOO_LARGE, NULL,
                   "%d frames of %" PRId64 " cells are past the limit of %" PRId64
                   "; a --crop of %" PRId64 " cells would fit",
                   frames, cells, GG_MAX_VISITED_CELLS, GG_MAX_VISITED_CELLS / frames);
}

static gg_status complete_document(gg_job *job)
{
    gg_plan *plan = &job->plan;
    gg_document *document = &plan->document;
    const gg_frame *frame = &job->stage.scene.frame;
    document->stage = &job->stage;
    if (plan->style.medium == GG_MEDIUM_TEXT)
        return GG_OK;
    document->recipe =
        gg_write_recipe(plan, &job->settings, job->result.used_chance, &job->figure.pool);
    if (!document->recipe)
        return GG_NO_MEMORY;
    if (plan->animates) {
        gg_plan_animation(document);
        GG_TRY(check_cells_animated(job));
        GG_TRY(gg_check_picture_size(frame->width, frame->height, document->frames + 1,
                                     frame->scale, &job->report));
    }
    if ((plan->format->traits & GG_IS_BINARY) &&
        gg_rect_area(gg_canvas(frame)) > GG_MAX_BROWSER_PIXELS)
        gg_note(&job->report, NULL, "at %dx%d px, the picture is too large for browsers to open",
                frame->width, frame->height);
    return plan->format->vet ? plan->format->vet(document) : GG_OK;
}

static gg_status build(gg_job *job)
{
    gg_plan *plan = &job->plan;
    gg_report *report = &job->report;
    report->note_count = 0;
    GG_TRY(make_plan(job));
    if (gg_job_needs_input(job))
        return GG_FAIL(report, GG_BAD_USAGE, NULL, "the job has no input");
    GG_TRY(gg_result_begin(&job->result, job->settings.puzzle));
    job->result.seed = plan->request.seed;
    GG_TRY(gg_command_at(job->settings.puzzle)->solve(&plan->request, &job->result, report));
    GG_TRY(account_for_chance(job));
    GG_TRY(gg_figure_open(&job->figure, &job->result, plan->view, &plan->style, report));
    GG_TRY(gg_stage_open(&job->stage, &job->figure, 1));
    return complete_document(job);
}

static gg_status prepare(gg_job *job, bool for_buffer)
{
    GG_TRY(gg_job_commence(job));
    if (job->is_prepared && job->destination.is_buffer == for_buffer)
        return GG_OK;
    gg_job_unprepare(job);
    job->destination.is_buffer = for_buffer;
    gg_status status = build(job);
    job->is_prepared = status == GG_OK;
    return gg_job_conclude(job, status);
}

gg_status gg_job_prepare(gg_job *job)
{
    return prepare(job, false);
}

gg_status gg_job_write(gg_job *job, gg_write_fn *write, void *context)
{
    GG_TRY(prepare(job, false));
    return gg_job_conclude(
        job, gg_write_document(job->plan.format->write, &job->plan.document, write, context));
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
    GG_TRY(prepare(job, false));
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
    GG_TRY(prepare(job, false));
    return gg_job_conclude(job,
                           gg_compare_document(job->plan.format, &job->plan.document, bytes, size));
}

gg_status gg_job_picture_size(gg_job *job, int *width, int *height)
{
    *width = *height = 0;
    GG_TRY(prepare(job, true));
    *width = job->stage.scene.frame.width;
    *height = job->stage.scene.frame.height;
    return GG_OK;
}

static gg_status draw(gg_job *job, unsigned char *pixels, size_t stride, size_t size,
                      gg_pool *scratch)
{
    gg_rect canvas = gg_canvas(&job->stage.scene.frame);
    size_t row_size = (size_t)canvas.width * sizeof(gg_colour);
    if (stride < row_size || size < row_size ||
        (size - row_size) / stride < (size_t)canvas.height - 1)
        return GG_FAIL(&job->report, GG_BAD_USAGE, NULL,
                       "the buffer cannot hold %d rows of %zu bytes", canvas.height, row_size);
    gg_raster *raster = NULL;
    GG_TRY(gg_raster_open(&job->stage.scene, canvas, false, scratch, &raster));
    for (int y = 0; y < canvas.height; y++) {
        memcpy(pixels + (size_t)y * stride, gg_raster_next_colours(raster), row_size);
        GG_TRY(gg_progress(&job->report, "drawing", y + 1, canvas.height));
    }
    return GG_OK;
}

gg_status gg_job_draw(gg_job *job, void *pixels, size_t stride, size_t size)
{
    GG_TRY(prepare(job, true));
    gg_pool scratch = {0};
    gg_status status = draw(job, pixels, stride, size, &scratch);
    gg_pool_free(&scratch);
    return gg_job_conclude(job, status);
}
