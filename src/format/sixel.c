/* Sixel: bands of six rows, each printed once for every colour in it. */
#include "codec/quantise.h"
#include "format/format.h"
#include "raster/raster.h"

#include <string.h>

enum { BAND = 6, CLEAR = -1 };

typedef struct band {
    int width;
    int16_t *entries; /* the palette entry of each pixel, column by column */
    bool has_entry[GG_MAX_INKS];
    int ground_entry; /* for transparent pixels; may be CLEAR */
} band;

static void put_run(gg_sink *sink, int bits, int count)
{
    if (count > 3)
        gg_put_format(sink, "!%d", count);
    gg_put_repeated(sink, (char)('?' + bits), count > 3 ? 1 : (size_t)count);
}

static void put_colour(gg_sink *sink, const band *rows, int entry)
{
    int run_bits = 0;
    int run = 0;
    gg_put_format(sink, "#%d", entry);
    for (int x = 0; x < rows->width; x++) {
        int bits = 0;
        for (int y = 0; y < BAND; y++)
            bits |= (rows->entries[x * BAND + y] == entry) << y;
        if (bits != run_bits) {
            put_run(sink, run_bits, run);
            run_bits = bits;
            run = 0;
        }
        run++;
    }
    if (run_bits)
        put_run(sink, run_bits, run);
    gg_put_byte(sink, '$');
}

static void read_band(band *rows, gg_rows *pixels, int height, const gg_quantiser *quantiser)
{
    memset(rows->has_entry, 0, sizeof rows->has_entry);
    for (int y = 0; y < BAND; y++) {
        const gg_colour *row = y < height ? gg_next_colours(pixels) : NULL;
        for (int x = 0; x < rows->width; x++) {
            int entry = CLEAR;
            if (row)
                entry = gg_is_clear(row[x]) ? rows->ground_entry : gg_quantised(quantiser, row[x]);
            rows->entries[x * BAND + y] = (int16_t)entry;
            if (entry != CLEAR)
                rows->has_entry[entry] = true;
        }
    }
}

static int percent(uint8_t channel)
{
    return (channel * 100 + 127) / 255;
}

static gg_status write_sixel(const gg_scenes *scenes, const gg_output *output)
{
    gg_sink *sink = output->sink;
    gg_rect canvas = scenes->still->canvas;
    gg_quantiser *quantiser = gg_quantiser_new(output->scratch);
    if (!quantiser)
        return GG_NO_MEMORY;
    gg_rows *pixels = NULL;
    GG_TRY(gg_rows_of_scene(scenes->still, output->scratch, &pixels));
    for (int y = 0; y < canvas.height; y++)
        gg_count_colours(quantiser, gg_next_colours(pixels), (size_t)canvas.width);
    gg_rows_seek(pixels, 0, canvas.height);
    gg_inks palette;
    /* During playback, the frame before would show through transparent pixels. */
    bool paints_ground = output->display.image && scenes->still->background.a < GG_OPAQUE;
    gg_choose_colours(quantiser, GG_MAX_INKS - paints_ground, &palette);
    if (paints_ground)
        palette.colours[palette.count++] = gg_likely_ground(scenes->still->is_dark);
    band rows = {.width = canvas.width, .ground_entry = paints_ground ? palette.count - 1 : CLEAR};
    GG_TRY(GG_ALLOCATE(output->scratch, rows.entries, (size_t)canvas.width * BAND));

    /* This header selects square pixels, and leaves unpainted pixels transparent. */
    gg_put_format(sink, "\033P0;1;0q\"1;1;%d;%d", canvas.width, canvas.height);
    for (int i = 0; i < palette.count; i++) {
        gg_colour colour = palette.colours[i];
        gg_put_format(sink, "#%d;2;%d;%d;%d", i, percent(colour.r), percent(colour.g),
                      percent(colour.b));
    }
    for (int y = 0; y < canvas.height; y += BAND) {
        gg_put(sink, y > 0 ? "-" : "");
        read_band(&rows, pixels, canvas.height - y, quantiser);
        for (int entry = 0; entry < palette.count; entry++)
            if (rows.has_entry[entry])
                put_colour(sink, &rows, entry);
        GG_TRY(gg_row_done(output, y + 1, canvas.height));
    }
    gg_put(sink, output->display.image ? "\033\\" : "\033\\\n");
    return GG_OK;
}

/* clang-format off */
const gg_format gg_sixel_format = {
    .name = "sixel", .medium = GG_MEDIUM_PIXELS,
    .traits = GG_FITS_TERMINAL, .write = write_sixel};
/* clang-format on */
