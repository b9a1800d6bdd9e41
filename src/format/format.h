/* The output formats. Each is one file here and one row in formats.c, and sees only scenes. */
#ifndef GG_FORMAT_FORMAT_H
#define GG_FORMAT_FORMAT_H

#include "codec/ansi.h"
#include "codec/dots.h"
#include "scene/scene.h"

/* How a terminal is to show the output. */
typedef struct gg_display {
    gg_colour_depth colours;
    int columns;        /* the width that --columns gives a picture, or 0 */
    int text_columns;   /* where words wrap */
    gg_point character; /* the size of a character, in pixels */
    bool is_ascii;      /* the terminal has no block characters */
    bool is_inverted;   /* without colour, blocks stand for the paper and not the ink */
    gg_dots dots;
    gg_screen *screen; /* during playback, takes the characters in place of the sink */
    uint32_t image;    /* during playback, an id for this picture that differs from the last */
} gg_display;

/* Where a format writes. */
typedef struct gg_output {
    gg_report *report;
    gg_display display;
    gg_sink *sink;    /* flushed afterwards */
    gg_pool *scratch; /* freed afterwards */
} gg_output;

enum {
    GG_IS_BINARY = 1 << 0,     /* it never goes to a terminal as it is */
    GG_FITS_TERMINAL = 1 << 1, /* it is a picture for a terminal, sized to the screen */
    GG_TAKES_COLOUR = 1 << 2,  /* --color applies */
    GG_CAN_ANIMATE = 1 << 3,
    GG_IMPLIES_ANIMATION = 1 << 4,  /* a view that cannot move is an error */
    GG_ANIMATES_IF_IT_CAN = 1 << 5, /* a view that cannot move gives a still */
    GG_EMBEDS_FONTS = 1 << 6,
    GG_HOLDS_TWO_THEMES = 1 << 7, /* it can hold a picture for light pages and one for dark */
    /* It writes the figure's options and inputs, for any other format to draw. */
    GG_SAVES_FIGURE = 1 << 8,
    GG_IS_STRETCHED = 1 << 9,   /* a terminal stretches it to the width of `columns` */
    GG_NEVER_SCROLLS = 1 << 10, /* its picture may cover a terminal's last line */
};

typedef struct gg_results gg_results;

typedef gg_status gg_format_fn(const gg_scenes *scenes, const gg_output *output);

/* GG_OK or GG_DIFFERENT. */
typedef gg_status gg_compare_fn(const gg_scenes *scenes, const unsigned char *bytes, size_t size,
                                gg_pool *scratch, gg_report *report);

/* Reads the command and the figure from a file's bytes into a zeroed record. Returns GG_DIFFERENT
 * if the file is not in this format. An error has no place yet. */
typedef gg_status gg_read_record_fn(const unsigned char *bytes, size_t size, gg_pool *pool,
                                    gg_record *record, gg_report *report);

typedef struct gg_format {
    const char *name;
    const char *extension; /* or NULL */
    gg_medium medium;
    unsigned traits;
    gg_format_fn *write;
    /* The rest may be left out. */
    const char *recorded_as; /* the --format in the command that it records; NULL if it has none */
    gg_status (*check_limits)(const gg_scenes *scenes, gg_report *report); /* before any output */
    gg_compare_fn *compare;         /* for --check; without it, the bytes must be the same */
    gg_read_record_fn *read_record; /* for `draw`; such a format also stores --alt and --embed */
    /* Takes a picture off a terminal, if clearing its lines would leave it there. */
    void (*erase)(uint32_t image, gg_sink *sink);
    /* In place of `write`, for a format that holds the results' numbers and no picture. */
    gg_status (*write_data)(const gg_results *results, const gg_output *output);
} gg_format;

extern const gg_format gg_ascii_format, gg_png_format;

/* From index 0; NULL past the last. */
const gg_format *gg_format_at(size_t index);

/* There must be a format of this name. */
const gg_format *gg_format_named(const char *name);

/* NULL if a file's name is NULL or has no extension. The dot of a hidden file starts none. */
const char *gg_extension_of(const char *name);

/* The format that has the name's extension, or NULL. */
const gg_format *gg_format_for(const char *name);

/* ---- output.c ---- */

/* Gives an output a sink for the callback, in its scratch pool. It must be closed even if this
 * fails. */
gg_status gg_open_output(gg_output *output, gg_write_fn *write, void *context);

/* Flushes the sink unless `status` is a failure, and frees the scratch pool. */
gg_status gg_close_output(const gg_output *output, gg_status status);

/* Opens an output with a scratch pool of its own, runs a format, and closes the output. */
gg_status gg_write_scenes(gg_format_fn *format, const gg_scenes *scenes, gg_output output,
                          gg_write_fn *write, void *context);

/* A gg_write_fn that only adds up the sizes, in the int64_t that is its context. */
bool gg_count_bytes(void *context, const void *bytes, size_t size);

typedef struct gg_bytes_left {
    const unsigned char *next;
    size_t size;
} gg_bytes_left;

/* A gg_write_fn that fails unless it is given the gg_bytes_left that are its context. */
bool gg_match_bytes(void *context, const void *bytes, size_t size);

/* The status of a write to gg_match_bytes: GG_DIFFERENT if it failed, or left bytes over. */
static inline gg_status gg_verdict(gg_status written, gg_bytes_left rest)
{
    return written == GG_IO_FAILED || (written == GG_OK && rest.size > 0) ? GG_DIFFERENT : written;
}

/* For vector formats: reports progress, and fails once `shapes` is past the limit. */
gg_status gg_shapes_done(const gg_output *output, int64_t shapes, int row, int rows);

/* For vector formats: hands each mark that a layer shows to `take`, which counts them in *shapes.
 */
gg_status gg_put_marks(const gg_output *output, const gg_layer *layer, gg_take_fn *take,
                       void *context, const int64_t *shapes);

static inline gg_ansi gg_ansi_for(const gg_output *output)
{
    return (gg_ansi){output->sink, output->display.colours, .screen = output->display.screen};
}

static inline void gg_add_ramps(gg_ansi *ansi, const gg_scene *scene)
{
    GG_EACH_LAYER (layer, scene)
        if (layer->kind == GG_LAYER_CELLS && layer->cells.ramp.count > 0)
            gg_ansi_add_ramp(ansi, layer->inks->colours + layer->cells.ramp.first,
                             layer->cells.ramp.count);
}

/* The lines of a terminal that a picture in pixels takes. */
static inline int gg_rows_taken(const gg_display *display, gg_rect canvas)
{
    gg_point character = display->character;
    double width = display->columns > 0 ? display->columns * character.x : canvas.width;
    return (int)ceil(canvas.height * width / canvas.width / gg_max(character.y, 1));
}

static inline gg_status gg_row_done(const gg_output *output, int64_t done, int64_t total)
{
    return gg_sink_progress(output->sink, output->report, done, total);
}

/* ---- trim.c ---- */

/* A clip only hides what lies outside it, and a vector file would still hold that. This shortens a
 * line to what its layer can show. Returns false if none of the mark shows. */
bool gg_trim_mark(const gg_layer *layer, gg_mark *mark);

#endif
