/* Draws a scene with half-block characters, two pixels to a character, or with the dots of sextants
 * or Braille. The title and the legend are printed as ordinary text. */
#include "format/printed_text.h"

#include "base/text/number.h"
#include "base/text/unicode.h"
#include "raster/raster.h"

#include <stdlib.h>
#include <string.h>

enum { BAR_LENGTH = 16 };

typedef struct blocks_writer {
    const gg_scene *scene;
    gg_ansi ansi;
    gg_caption_queue captions;
    const gg_display *display;
    int column;
} blocks_writer;

static int brightness(gg_colour colour)
{
    return gg_brightness(colour.r, colour.g, colour.b);
}

/* For output without colour: how strongly to shade a pixel, from 0 to 255. The weight is the
 * difference in brightness between the pixel and the background. */
static int ink_weight(const blocks_writer *writer, gg_colour colour)
{
    gg_colour background = gg_likely_ground(writer->scene->is_dark);
    background = gg_over(background, writer->scene->background);
    int weight = abs(brightness(gg_over(background, colour)) - brightness(background));
    return writer->display->is_inverted ? 255 - weight : weight;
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

/* A terminal cannot show translucency. A very faint colour becomes fully transparent, and any other
 * colour is blended over the terminal's likely background. */
static gg_colour flattened(const blocks_writer *writer, gg_colour colour)
{
    enum { FAINT = 24 };
    return colour.a < FAINT ? (gg_colour){0}
                            : gg_over(gg_likely_ground(writer->scene->is_dark), colour);
}

static void print_pair(blocks_writer *writer, gg_colour top, gg_colour bottom)
{
    top = flattened(writer, top);
    bottom = flattened(writer, bottom);
    /* Only the background can be transparent, and only the foreground can be any colour. */
    bool inks_bottom =
        (gg_is_clear(top) && !gg_is_clear(bottom)) ||
        (!gg_can_be_background(&writer->ansi, bottom) && brightness(bottom) >= brightness(top));
    const char *shape = "▀";
    if (writer->ansi.depth == GG_NO_COLOUR) {
        shape = shade_of(writer->display->is_ascii, ink_weight(writer, top),
                         ink_weight(writer, bottom));
        if (shape[0] == ' ') {
            writer->ansi.spaces++;
            return;
        }
    } else if (writer->display->is_ascii) {
        shape = " ";
        top = gg_is_clear(top) ? bottom : top;
        gg_ansi_background(&writer->ansi, gg_is_clear(bottom) ? top : gg_blend(top, bottom, 1, 2));
    } else if (inks_bottom) {
        shape = gg_can_be_background(&writer->ansi, top) ? "▄" : "█";
        gg_ansi_foreground(&writer->ansi, bottom);
        gg_ansi_background(&writer->ansi, top);
    } else if (gg_same_colour(top, bottom) || gg_is_clear(top)) {
        shape = " ";
        gg_ansi_background(&writer->ansi, top);
    } else {
        gg_ansi_foreground(&writer->ansi, top);
        gg_ansi_background(&writer->ansi, bottom);
    }
    gg_ansi_put(&writer->ansi, shape);
}

static void print_patch(blocks_writer *writer, gg_colour patch[GG_PATCH_AREA])
{
    bool has_colour = writer->ansi.depth != GG_NO_COLOUR;
    for (int i = 0; i < GG_PATCH_AREA; i++) {
        patch[i] = flattened(writer, patch[i]);
        patch[i] =
            has_colour ? patch[i] : gg_rgb((uint32_t)ink_weight(writer, patch[i]) * 0x010101);
    }
    gg_colour ground = gg_over(gg_likely_ground(writer->scene->is_dark), writer->scene->background);
    gg_dotted shown = has_colour
                          ? gg_match_dots(writer->display->dots, patch, ground)
                          : (gg_dotted){.code = gg_threshold_dots(writer->display->dots, patch)};
    if (shown.code != ' ')
        gg_ansi_foreground(&writer->ansi, shown.ink);
    gg_ansi_background(&writer->ansi, shown.paper);
    if (shown.code == ' ' && !has_colour)
        writer->ansi.spaces++;
    else
        gg_ansi_put(&writer->ansi, gg_utf8_encode(shown.code).text);
}

static void end_line(blocks_writer *writer)
{
    gg_ansi_end_line(&writer->ansi);
    writer->column = 0;
}

static void print_words(blocks_writer *writer, const char *words)
{
    gg_ansi_foreground(&writer->ansi, (gg_colour){0});
    gg_ansi_background(&writer->ansi, (gg_colour){0});
    gg_ansi_put(&writer->ansi, words);
}

static void print_bar(blocks_writer *writer, const gg_legend_entry *entry, const char *low,
                      const char *high)
{
    gg_ansi_put(&writer->ansi, entry->label);
    print_words(writer, " ");
    print_words(writer, low);
    print_words(writer, " ");
    for (int i = 0; i < BAR_LENGTH; i++) {
        gg_colour colour =
            entry->inks->colours[gg_ramp_ink(entry->scale->ramp, i / (BAR_LENGTH - 1.0))];
        print_pair(writer, colour, colour);
    }
    print_words(writer, " ");
    print_words(writer, high);
}

static void print_entry(blocks_writer *writer, const gg_legend_entry *entry, int width)
{
    int digits = gg_scale_digits(entry->scale);
    gg_numeral low = gg_with_unit(gg_format_real(entry->scale->low, digits), entry->scale->unit);
    gg_numeral high = gg_with_unit(gg_format_real(entry->scale->high, digits), entry->scale->unit);
    gg_append(high.text, sizeof high.text, "%s", entry->scale->clips_high ? " or more" : "");
    gg_append(low.text, sizeof low.text, "%s", entry->scale->clips_low ? " or less" : "");
    int length = gg_columns_of(entry->label) + 3;
    if (entry->sample == GG_SAMPLE_BAR)
        length += BAR_LENGTH + (int)(strlen(low.text) + strlen(high.text));
    if (writer->column > 0 && writer->column + 2 + length > width)
        end_line(writer);
    print_words(writer, writer->column > 0 ? "  " : "");
    writer->column += length + (writer->column > 0 ? 2 : 0);
    if (entry->sample == GG_SAMPLE_BAR) {
        print_bar(writer, entry, low.text, high.text);
        return;
    }
    if (entry->sample == GG_SAMPLE_CELL || entry->sample == GG_SAMPLE_LETTER)
        print_words(writer, entry->character);
    else if (entry->sample != GG_SAMPLE_NONE)
        for (int i = 0; i < 2; i++)
            print_pair(writer, entry->inks->colours[entry->ink], entry->inks->colours[entry->ink]);
    print_words(writer, entry->sample == GG_SAMPLE_NONE ? "" : " ");
    print_words(writer, entry->label);
}

/* Prints one line. `pixels` has as many rows as a character, each `columns` characters wide. */
static void print_row(blocks_writer *writer, const gg_colour *pixels, int columns, int row)
{
    for (int x = 0; x < columns;) {
        const gg_printed_text *caption = gg_next_caption(&writer->captions, (gg_point){x, row});
        if (caption && caption->at.x == x) {
            print_words(writer, "");
            gg_ansi_foreground(&writer->ansi, caption->colour);
            gg_ansi_background(&writer->ansi, caption->ground);
            gg_ansi_put(&writer->ansi, caption->text);
            x += gg_columns_of(caption->text);
            writer->captions.next++;
        } else if (writer->display->dots == GG_HALF_BLOCKS) {
            print_pair(writer, pixels[x], pixels[columns + x]);
            x++;
        } else {
            gg_colour patch[GG_PATCH_AREA];
            for (int i = 0; i < GG_PATCH_AREA; i++)
                patch[i] = pixels[(i / GG_PATCH_WIDTH * columns + x) * GG_PATCH_WIDTH +
                                  i % GG_PATCH_WIDTH];
            print_patch(writer, patch);
            x++;
        }
    }
    end_line(writer);
}

static gg_status write_blocks(const gg_scenes *scenes, const gg_output *output)
{
    const gg_scene *scene = scenes->still;
    gg_rect canvas = scene->canvas;
    gg_rows *rows = NULL;
    GG_TRY(gg_rows_of_scene(scene, output->scratch, &rows));
    gg_point size = scene->character;
    int columns = (canvas.width + size.x - 1) / size.x;
    size_t stride = (size_t)columns * (size_t)size.x;
    gg_colour *pixels = NULL;
    GG_TRY(GG_ALLOCATE(output->scratch, pixels, stride * (size_t)size.y));

    blocks_writer writer = {scene, gg_ansi_for(output), .display = &output->display};
    GG_EACH_LAYER (layer, scene)
        writer.ansi.keeps_hues |=
            scene->is_dark && (layer->kind == GG_LAYER_GLOW || layer->kind == GG_LAYER_IMAGE);
    gg_add_ramps(&writer.ansi, scene);
    GG_TRY(gg_queue_captions(scene, output->scratch, &writer.captions));
    if (scene->title) {
        print_words(&writer, scene->title);
        end_line(&writer);
    }
    for (int y = 0; y < canvas.height; y += size.y) {
        for (int line = 0; line < size.y; line++) {
            gg_colour *row = pixels + (size_t)line * stride;
            /* A part of a half block can be left out, but not a part of a character with two
             * colours. */
            if (y + line < canvas.height)
                memcpy(row, gg_next_colours(rows), (size_t)canvas.width * sizeof *row);
            else if (size.x == 1)
                memset(row, 0, stride * sizeof *row);
            else
                memcpy(row, row - stride, stride * sizeof *row);
            row[stride - 1] = row[canvas.width - 1];
        }
        print_row(&writer, pixels, columns, y / size.y);
        GG_TRY(gg_row_done(output, y + 1, canvas.height));
    }
    for (int i = 0; scene->legend && i < scene->legend->count; i++)
        print_entry(&writer, &scene->legend->entries[i], output->display.text_columns);
    if (writer.column > 0)
        end_line(&writer);
    return GG_OK;
}

/* clang-format off */
const gg_format gg_blocks_format = {
    .name = "blocks", .medium = GG_MEDIUM_BLOCKS, .traits = GG_FITS_TERMINAL | GG_TAKES_COLOUR,
    .write = write_blocks};
/* clang-format on */
