#include "format/format.h"

#include "base/limits.h"

#include <string.h>

gg_status gg_open_output(gg_output *output, gg_write_fn *write, void *context)
{
    output->sink = gg_sink_new(output->scratch, write, context);
    return output->sink ? GG_OK : GG_NO_MEMORY;
}

gg_status gg_close_output(const gg_output *output, gg_status status)
{
    status = status == GG_OK ? gg_sink_flush(output->sink) : status;
    gg_pool_free(output->scratch);
    return status;
}

gg_status gg_write_scenes(gg_format_fn *format, const gg_scenes *scenes, gg_output output,
                          gg_write_fn *write, void *context)
{
    output.scratch = &(gg_pool){0};
    gg_status status = gg_open_output(&output, write, context);
    return gg_close_output(&output, status == GG_OK ? format(scenes, &output) : status);
}

gg_status gg_shapes_done(const gg_output *output, int64_t shapes, int row, int rows)
{
    return shapes > GG_MAX_VECTOR_SHAPES ? GG_TOO_LARGE : gg_row_done(output, row, rows);
}

typedef struct mark_filter {
    const gg_layer *layer;
    gg_take_fn *take;
    void *context;
} mark_filter;

static void take_if_shown(void *context, const gg_mark *mark)
{
    const mark_filter *filter = context;
    gg_mark trimmed = *mark;
    if (gg_trim_mark(filter->layer, &trimmed))
        filter->take(filter->context, &trimmed);
}

gg_status gg_put_marks(const gg_output *output, const gg_layer *layer, gg_take_fn *take,
                       void *context, const int64_t *shapes)
{
    mark_filter filter = {layer, take, context};
    gg_pen pen = gg_pen_to(layer, take_if_shown, &filter);
    gg_rect cells = gg_drawn_cells(&layer->viewport);
    for (int y = 0; y < cells.height && layer->draw; y++) {
        for (int x = 0; x < cells.width; x++)
            layer->draw(layer->context, (gg_point){cells.x + x, cells.y + y}, &pen);
        GG_TRY(gg_shapes_done(output, *shapes, y, cells.height));
    }
    for (size_t i = 0; i < layer->count; i++)
        pen.take(pen.context, &layer->marks[i]);
    return gg_shapes_done(output, *shapes, 1, 1);
}

bool gg_count_bytes(void *context, const void *bytes, size_t size)
{
    (void)bytes;
    *(int64_t *)context += (int64_t)size;
    return true;
}

bool gg_match_bytes(void *context, const void *bytes, size_t size)
{
    gg_bytes_left *rest = context;
    if (size > rest->size || memcmp(rest->next, bytes, size) != 0)
        return false;
    rest->next += size;
    rest->size -= size;
    return true;
}
