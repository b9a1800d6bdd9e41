/* The output formats. Each is one file here and one row in formats.c. */
#ifndef GG_FORMAT_FORMAT_H
#define GG_FORMAT_FORMAT_H

#include "base/sink.h"
#include "figure/figure.h"

typedef enum gg_colour_depth { GG_NO_COLOUR, GG_256_COLOURS, GG_TRUE_COLOUR } gg_colour_depth;

/* All that a format writes from. */
typedef struct gg_document {
    const gg_stage *stage; /* the finished figure */
    gg_report *report;
    bool spells; /* text takes the view's characters, not the plain ones */
    gg_colour_depth colours;
    int columns;        /* asked of a terminal picture, or 0 */
    int text_columns;   /* where a terminal's words wrap */
    int dpi;            /* or 0 */
    const char *recipe; /* the command that makes the picture again */
    int frames;         /* 0 for a still picture */
    double duration;    /* in seconds, up to the last frame */

} gg_document;

enum {
    GG_IS_BINARY = 1 << 0, /* never goes to a terminal */
    GG_FITS_TERMINAL = 1 << 1,
    GG_TAKES_COLOUR = 1 << 2, /* --color applies */
    GG_HOLDS_DATA = 1 << 3,   /* the solver's numbers, and no view */
    GG_IS_ANIMATED = 1 << 4,
};

/* `scratch` is freed afterwards. The caller flushes the sink. */
typedef gg_status gg_format_fn(const gg_document *document, gg_sink *sink, gg_pool *scratch);

typedef struct gg_format {
    const char *name;
    const char *extension; /* or NULL */
    gg_medium medium;
    unsigned traits;
    gg_format_fn *write;
    /* Checks the format's own limits, before any output. May be NULL. */
    gg_status (*vet)(const gg_document *document);
    /* GG_OK or GG_DIFFERENT. If NULL, the bytes must be the same. */
    gg_status (*compare)(const gg_document *document, const unsigned char *bytes, size_t size,
                         gg_pool *scratch);
} gg_format;

/* From index 0; NULL past the last. */
const gg_format *gg_format_at(size_t index);

/* The name is that of a format. */
const gg_format *gg_format_named(const char *name);

gg_format_fn gg_write_ascii, gg_write_png, gg_write_svg, gg_write_json, gg_write_blocks,
    gg_write_kitty, gg_write_iterm, gg_write_sixel;

gg_status gg_vet_svg(const gg_document *document);
gg_status gg_compare_png(const gg_document *document, const unsigned char *bytes, size_t size,
                         gg_pool *scratch);

/* Writes a whole document in a format, through a sink of its own. */
gg_status gg_write_document(gg_format_fn *format, const gg_document *document, gg_write_fn *write,
                            void *context);

gg_status gg_compare_document(const gg_format *format, const gg_document *document,
                              const unsigned char *bytes, size_t size);

/* A gg_write_fn that only adds up the sizes, in the int64_t that is its context. */
bool gg_count_bytes(void *context, const void *bytes, size_t size);

/* Ends a row of output: reports progress, and whether the sink has failed. */
static inline gg_status gg_row_done(const gg_document *document, const gg_sink *sink, int64_t done,
                                    int64_t total)
{
    return sink->status != GG_OK ? sink->status
                                 : gg_progress(document->report, "writing", done, total);
}

#endif
