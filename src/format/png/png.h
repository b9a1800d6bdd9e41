/* Writes a PNG in base64, for embedding in SVG or in a terminal's escape codes. */
#ifndef GG_FORMAT_PNG_PNG_H
#define GG_FORMAT_PNG_PNG_H

#include "codec/base64.h"
#include "format/format.h"

/* `put_piece` may be NULL. */
gg_status gg_write_png_in_base64(const gg_scenes *scenes, const gg_output *output,
                                 gg_piece_fn *put_piece);

/* The keywords of the text chunks that hold a gg_record. */
#define GG_COMMAND_KEYWORD "Comment"
#define GG_FIGURE_KEYWORD "gridglow figure"
#define GG_ALT_KEYWORD "Description"

/* record.c */
gg_read_record_fn gg_read_png_record;

/* compare.c: decodes a PNG or APNG, and compares its pixels with the scenes. */
gg_compare_fn gg_compare_png;

/* Writes the bytes that gg_write_png_in_base64 encodes. They are the same with or without ISA-L. */
gg_status gg_write_embedded_png(const gg_scenes *scenes, const gg_output *output,
                                gg_write_fn *write, void *context);

#endif
