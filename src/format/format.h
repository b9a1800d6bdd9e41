/* The output formats. Each is one file here and one row in formats.c, and sees only scenes. */
#ifndef GG_FORMAT_FORMAT_H
#define GG_FORMAT_FORMAT_H

#include "codec/ansi.h"
#include "scene/scene.h"

/* How a terminal is to show it. */
typedef struct gg_display {
    gg_colour_depth colours;
    int columns;        /* asked of a picture, or 0 */
    int text_columns;   /* where words wrap */
    gg_point character; /* its size in pixels */
    bool is_ascii;      /* it has no blocks */
    bool is_inverted;   /* without colour, blocks stand for the paper and not the ink */
    gg_screen *screen;  /* takes the characters, while it plays */
    uint32_t image;     /* while it plays, a number for this picture that the last did not have */
} gg_display;

/* Where a format writes. */
typedef struct gg_output {
    gg_report *report;
    gg_display display;
    gg_sink *sink;    /* flushed afterwards */
    gg_pool *scratch; /* freed afterwards */
} gg_output;

enum {
    GG_IS_BINARY = 1 << 0, /* never goes to a terminal */
    GG_FITS_TERMINAL = 1 << 1,
    GG_TAKES_COLOUR = 1 << 2, /* --color applies */
    GG_HOLDS_DATA = 1 << 3,   /* a result's numbers, which no scene has: the command writes it */
    GG_CAN_ANIMATE = 1 << 4,
    GG_IMPLIES_ANIMATION = 1 << 5,
    GG_ANIMATES_IF_IT_CAN = 1 << 6,
    GG_IS_OPTIONAL = 1 << 7, /* it needs a library that a build may lack */
    GG_EMBEDS_FONTS = 1 << 8,
    GG_FOLLOWS_READER = 1 << 9, /* it can hold a picture for light pages and one for dark */
};

typedef gg_status gg_format_fn(const gg_scenes *scenes, const gg_output *output);

/* GG_OK or GG_DIFFERENT. */
typedef gg_status gg_compare_fn(const gg_scenes *scenes, const unsigned char *bytes, size_t size,
                                gg_pool *scratch, gg_report *report);

typedef struct gg_format {
    const char *name;
    const char *extension; /* or NULL */
    gg_medium medium;
    unsigned traits;
    gg_format_fn *write;
    /* Checks the format's own limits, before any output. May be NULL. */
    gg_status (*vet)(const gg_scenes *scenes, gg_report *report);
    gg_compare_fn *compare; /* if NULL, the bytes must be the same */
} gg_format;

/* From index 0; NULL past the last. */
const gg_format *gg_format_at(size_t index);

/* The name is that of a format. */
const gg_format *gg_format_named(const char *name);

gg_format_fn gg_write_ascii, gg_write_png, gg_write_svg, gg_write_pdf, gg_write_gif,
    gg_write_blocks, gg_write_kitty, gg_write_iterm, gg_write_sixel;
gg_compare_fn gg_compare_png;
gg_status gg_vet_png(const gg_scenes *scenes, gg_report *report);
gg_status gg_vet_pdf(const gg_scenes *scenes, gg_report *report);
gg_status gg_vet_gif(const gg_scenes *scenes, gg_report *report);
gg_status gg_vet_svg(const gg_scenes *scenes, gg_report *report);

/* Runs a format to a callback. It gives `output` a sink and a scratch pool of its own. */
gg_status gg_write_scenes(gg_format_fn *format, const gg_scenes *scenes, gg_output output,
                          gg_write_fn *write, void *context);

/* A gg_write_fn that only adds up the sizes, in the int64_t that is its context. */
bool gg_count_bytes(void *context, const void *bytes, size_t size);

/* A gg_write_fn that fails unless it is given what is expected. */
typedef struct gg_expected {
    const unsigned char *bytes;
    size_t size;
} gg_expected;

bool gg_match_bytes(void *context, const void *bytes, size_t size);

/* GG_DIFFERENT if a write to that failed, or left anything. */
static inline gg_status gg_verdict(gg_status written, gg_expected rest)
{
    return written == GG_IO_FAILED || (written == GG_OK && rest.size > 0) ? GG_DIFFERENT : written;
}

gg_status gg_compare_bytes(gg_format_fn *format, const gg_scenes *scenes, gg_output output,
                           const unsigned char *bytes, size_t size);

static inline gg_ansi gg_ansi_for(const gg_output *output)
{
    return (gg_ansi){output->sink, output->display.colours, .screen = output->display.screen};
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

#endif
