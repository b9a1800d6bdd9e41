/* Compresses the part of a frame that changed. It is cut into pieces, as a still picture is, since
 * compressing a frame takes longer than drawing it. */
#include "format/png/data.h"

#include "base/workers.h"

#include <zlib.h>

enum { PIECE_BYTES = 1 << 19, MOST_PIECES = 16 };

typedef struct frame_writer {
    const gg_colour *pixels;
    size_t stride;
    gg_rect area;
    gg_sink *sink;
    int piece_rows, count;
    uint32_t checksum;
    gg_pool pools[MOST_PIECES];
    gg_deflater *deflaters[MOST_PIECES];
    gg_deflated pieces[2 * MOST_PIECES];
} frame_writer;

static gg_status make_piece(void *context, gg_task task)
{
    frame_writer *frame = context;
    size_t row_size = (size_t)frame->area.width * sizeof *frame->pixels;
    gg_deflater *deflater = frame->deflaters[task.worker];
    if (!deflater)
        GG_TRY(gg_deflater_open((gg_compression){false, 6, .strategy = Z_DEFAULT_STRATEGY},
                                row_size, &frame->pools[task.worker], &deflater));
    frame->deflaters[task.worker] = deflater;
    gg_begin_piece(deflater, &frame->pieces[task.slot]);
    int top = task.index * frame->piece_rows;
    for (int y = gg_max(top - 2 - (int)(GG_DEFLATE_WINDOW / row_size), 0);
         y < gg_min(top + frame->piece_rows, frame->area.height); y++) {
        const uint8_t *row = (const uint8_t *)(frame->pixels + (size_t)y * frame->stride);
        if (y < top)
            gg_recall_row(deflater, row);
        else
            gg_deflate_rows(deflater, row, 1);
    }
    return gg_end_piece(deflater, task.index + 1 == frame->count);
}

static gg_status join_piece(void *context, gg_task task)
{
    frame_writer *frame = context;
    return gg_join_piece(&frame->pieces[task.slot], task.index == 0, task.index + 1 == frame->count,
                         &frame->checksum, frame->sink);
}

gg_status gg_write_png_pixels(const gg_colour *pixels, size_t stride, gg_rect area, gg_sink *sink,
                              int threads)
{
    frame_writer frame = {
        pixels, stride, area, sink,
        .count = (int)gg_clamp((double)gg_rect_area(area) * sizeof *pixels / PIECE_BYTES, 1,
                               MOST_PIECES)};
    frame.piece_rows = (area.height + frame.count - 1) / frame.count;
    frame.count = (area.height + frame.piece_rows - 1) / frame.piece_rows;
    gg_status status = gg_run_tasks((gg_tasks){frame.count, gg_max(gg_min(threads, MOST_PIECES), 1),
                                               make_piece, join_piece, .context = &frame});
    for (size_t i = 0; i < GG_COUNT(frame.pools); i++)
        gg_pool_free(&frame.pools[i]);
    for (size_t i = 0; i < GG_COUNT(frame.pieces); i++)
        gg_pool_free(&frame.pieces[i].pool);
    return status;
}
