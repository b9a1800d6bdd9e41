/* Half blocks: two pixels a character, with the title and the legend as ordinary words. */
#include "format/printed_text.h"

#include "base/number.h"
#include "base/unicode.h"
#include "raster/raster.h"

#include <stdlib.h>
#include <string.h>

enum { BAR_LENGTH = 16 };

typedef struct printer {
    const gg_scene *scene;
    gg_ansi ansi;
    gg_caption_queue captions;
    const gg_display *display;
    int column;
} printer;

static int brightness(gg_colour colour)
{
    return gg_brightness(colour.r, colour.g, colour.b);
}

/* Without colour a pixel is as much ink as it differs from the background, from 0 to 255. */
static int ink_weight(const printer *print, gg_colour colour)
{
    gg_colour paper = gg_likely_ground(print->scene->is_dark);
    paper = gg_over(paper, print->scene->background);
    int weight = abs(brightness(gg_over(paper, colour)) - brightness(paper));
    return print->display->is_inverted ? 255 - weight : weight;
}

static const char *shade_of(bool is_ascii, int top, int bottom)
{
    enum { FAINT = 30, SOLID = 190 };
    static const char *const halves[][4] = {{" ", "▀", "▄", "█"}, {" ", "\"", "_", "#"}};
    static const char *const shades[][5] = {{"░", "░", "▒", "▓", "▓"}, {".", ":", "+", "*", "%"}};
    if ((top < FAINT || top > SOLID) && (bottom < FAINT || bottom > SOLID))
        return halves[is_ascii][(top > SOLID) + 2 * (bottom > SOLID)];
    return shades[is_ascii][(top + bottom) / 104];
}

/* A terminal has no translucency, so what is more than faint is mixed with its likely ground. */
static gg_colour flattened(const printer *print, gg_colour colour)
{
    enum { FAINT = 24 };
    return colour.a < FAINT ? (gg_colour){0}
                            : gg_over(gg_likely_ground(print->scene->is_dark), colour);
}

static void print_pair(printer *print, gg_colour top, gg_colour bottom)
{
    top = flattened(print, top);
    bottom = flattened(print, bottom);
    const char *shape = "▀";
    if (print->ansi.depth == GG_NO_COLOUR) {
        shape =
            shade_of(print->display->is_ascii, ink_weight(print, top), ink_weight(print, bottom));
        if (shape[0] == ' ') {
            print->ansi.spaces++;
            return;
        }
    } else if (print->display->is_ascii) {
        shape = " ";
        gg_ansi_background(&print->ansi, gg_is_clear(top)      ? bottom
                                         : gg_is_clear(bottom) ? top
                                                               : gg_blend(top, bottom, 1, 2));
    } else if (gg_same_colour(top, bottom) || (gg_is_clear(top) && gg_is_clear(bottom))) {
        shape = " ";
        gg_ansi_background(&print->ansi, top);
    } else if (gg_is_clear(top)) { /* only a background can be the terminal's own */
        shape = "▄";
        gg_ansi_foreground(&print->ansi, bottom);
        gg_ansi_background(&print->ansi, top);
    } else {
        gg_ansi_foreground(&print->ansi, top);
        gg_ansi_background(&print->ansi, bottom);
    }
    gg_ansi_put(&print->ansi, shape);
}

static void end_line(printer *print)
{
    gg_ansi_end_line(&print->ansi);
    print->column = 0;
}

static void print_words(printer *print, const char *words)
{
    gg_ansi_foreground(&print->ansi, (gg_colour){0});
    gg_ansi_background(&print->ansi, (gg_colour){0});
    gg_ansi_put(&print->ansi, words);
}

static void print_bar(printer *print, const gg_legend_entry *entry, const char *low,
                      const char *high)
{
    gg_ansi_put(&print->ansi, entry->label);
    print_words(print, " ");
    print_words(print, low);
    print_words(print, " ");
    for (int i = 0; i < BAR_LENGTH; i++) {
        gg_colour colour =
            entry->inks->colours[gg_ramp_ink(entry->scale->ramp, i / (BAR_LENGTH - 1.0))];
        print_pair(print, colour, colour);
    }
    print_words(print, " ");
    print_words(print, high);
}

static void print_entry(printer *print, const gg_legend_entry *entry, int width)
{
    int digits = gg_scale_digits(entry->scale);
    gg_numeral low = gg_format_real(entry->scale->low, digits);
    gg_numeral high = gg_format_real(entry->scale->high, digits);
    int length = gg_columns_of(entry->label) + 3;
    if (entry->sample == GG_SAMPLE_BAR)
        length += BAR_LENGTH + (int)(strlen(low.text) + strlen(high.text));
    if (print->column > 0 && print->column + 2 + length > width)
        end_line(print);
    print_words(print, print->column > 0 ? "  " : "");
    print->column += length + (print->column > 0 ? 2 : 0);
    if (entry->sample == GG_SAMPLE_BAR) {
        print_bar(print, entry, low.text, high.text);
        return;
    }
    if (entry->sample == GG_SAMPLE_CELL)
        print_words(print, entry->character);
    else if (entry->sample != GG_SAMPLE_NONE)
        for (int i = 0; i < 2; i++)
            print_pair(print, entry->inks->colours[entry->ink], entry->inks->colours[entry->ink]);
    print_words(print, entry->sample == GG_SAMPLE_NONE ? "" : " ");
    print_words(print, entry->label);
}

/* `bottom` is NULL below the picture. */
static void print_row(printer *print, const gg_colour *top, const gg_colour *bottom, int row)
{
    for (int x = 0; x < print->scene->canvas.width;) {
        const gg_caption *caption = gg_next_caption(&print->captions, (gg_point){x, row});
        if (caption && caption->at.x == x) {
            print_words(print, "");
            gg_ansi_foreground(&print->ansi, caption->colour);
            gg_ansi_background(&print->ansi, caption->ground);
            gg_ansi_put(&print->ansi, caption->text);
            x += gg_columns_of(caption->text);
            print->captions.next++;
        } else {
            print_pair(print, top[x], bottom ? bottom[x] : (gg_colour){0});
            x++;
        }
    }
    end_line(print);
}

static gg_status write_blocks(const gg_scenes *scenes, const gg_output *output)
{
    const gg_scene *scene = scenes->still;
    gg_rect canvas = scene->canvas;
    gg_rows *rows = NULL;
    GG_TRY(gg_rows_of_scene(scene, output->scratch, &rows));
    gg_colour *top = gg_pool_alloc(output->scratch, (size_t)canvas.width, sizeof *top);
    if (!top)
        return GG_NO_MEMORY;

    printer print = {scene, gg_ansi_for(output), .display = &output->display};
    GG_EACH_LAYER (layer, scene)
        print.ansi.keeps_hues |=
            scene->is_dark && (layer->kind == GG_LAYER_LIGHT || layer->kind == GG_LAYER_IMAGE);
    GG_TRY(gg_queue_captions(scene, output->scratch, &print.captions));
    if (scene->title) {
        print_words(&print, scene->title);
        end_line(&print);
    }
    for (int y = 0; y < canvas.height; y += 2) {
        memcpy(top, gg_next_colours(rows), (size_t)canvas.width * sizeof *top);
        const gg_colour *bottom = y + 1 < canvas.height ? gg_next_colours(rows) : NULL;
        print_row(&print, top, bottom, y / 2);
        GG_TRY(gg_row_done(output, y + 1, canvas.height));
    }
    for (int i = 0; scene->legend && i < scene->legend->count; i++)
        print_entry(&print, &scene->legend->entries[i], output->display.text_columns);
    if (print.column > 0)
        end_line(&print);
    return GG_OK;
}

const gg_format gg_blocks_format = {"blocks", NULL, GG_MEDIUM_BLOCKS,
                                    GG_FITS_TERMINAL | GG_TAKES_COLOUR, .write = write_blocks};
