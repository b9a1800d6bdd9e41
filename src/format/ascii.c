/* A scene as text: each cell's character in the colour of its ink. Grids stand side by side. */
#include "format/printed_text.h"

#include "base/text/unicode.h"

#include <string.h>

enum { CHUNK = 1 << 12 };

typedef struct ascii_writer {
    gg_ansi ansi;
    gg_caption_queue captions;
    gg_ink inks[CHUNK];
    bool is_coloured; /* the input's own colouring is in force */
    int column;       /* while a table prints its line */
} ascii_writer;

/* Spaces are held back until something follows them, and must not take on a background or a line.
 */
static void end_colouring(ascii_writer *writer)
{
    if (writer->is_coloured)
        gg_ansi_colouring(&writer->ansi, (gg_colouring){0});
    writer->is_coloured = false;
}

/* Prints a cell in the colouring that the input gave it. Returns false if it has none. */
static bool print_coloured(ascii_writer *writer, const gg_layer *layer, gg_point cell,
                           const char *shown)
{
    gg_colouring colouring = layer->cells.colouring(layer->context, cell);
    if (gg_same_colouring(colouring, (gg_colouring){0})) {
        end_colouring(writer);
        return false;
    }
    gg_ansi_put_spaces(&writer->ansi);
    gg_ansi_colouring(&writer->ansi, colouring);
    gg_ansi_put(&writer->ansi, shown);
    writer->is_coloured = true;
    return true;
}

/* Prints any words that start at this place, and returns how many columns they take. */
static int print_words_at(ascii_writer *writer, gg_point at)
{
    const gg_printed_text *words = gg_next_caption(&writer->captions, at);
    if (!words || words->at.x != at.x)
        return 0;
    end_colouring(writer);
    gg_ansi_foreground(&writer->ansi, words->colour);
    gg_ansi_put(&writer->ansi, words->text);
    return gg_columns_of(words->text);
}

/* `start` is the column and row of the span. */
static void print_cells(ascii_writer *writer, const gg_layer *layer, gg_span span, gg_point start)
{
    bool has_colour = writer->ansi.depth != GG_NO_COLOUR;
    if (has_colour)
        layer->cells.fill(layer->context, span, writer->inks);
    for (int i = 0; i < span.count; i++) {
        int taken =
            writer->captions.next < writer->captions.past
                ? print_words_at(writer,
                                 (gg_point){start.x + i * (int)layer->viewport.pitch.x, start.y})
                : 0;
        if (taken > 0) {
            i += taken - 1;
            continue;
        }
        gg_cell_string spare;
        gg_point cell = {span.from.x + i, span.from.y};
        const char *shown = layer->cells.character(layer->context, cell, &spare);
        if (has_colour && layer->cells.colouring && print_coloured(writer, layer, cell, shown))
            continue;
        if (shown[0] == ' ') {
            writer->ansi.spaces += strlen(shown);
            continue;
        }
        gg_ansi_put_spaces(&writer->ansi);
        if (has_colour)
            gg_ansi_foreground(&writer->ansi, layer->inks->colours[writer->inks[i]]);
        size_t length = strlen(shown);
        if (length > 1 && shown[length - 1] == ' ') { /* a padded string is always in `spare` */
            spare.text[length - 1] = '\0';
            gg_ansi_put(&writer->ansi, shown);
            writer->ansi.spaces++;
        } else {
            gg_ansi_put(&writer->ansi, shown);
        }
    }
}

/* A terminal's thin letters read better in white on a strong red than a ratio of contrast says. */
static gg_colour legible_on(gg_colour ground)
{
    return gg_rgb(gg_to_oklab(ground).l > 0.67 ? 0x000000 : 0xFFFFFF);
}

/* Spaces with no colour are held back, so that no line ends with them. */
static void put_piece(void *context, const char *text, gg_colour ink, gg_colour ground)
{
    ascii_writer *writer = context;
    gg_ansi *ansi = &writer->ansi;
    bool is_blank = !text[strspn(text, " ")];
    writer->column += gg_columns_of(text);
    if (!gg_is_clear(ground))
        gg_ansi_put_spaces(ansi);
    gg_ansi_background(ansi, ground);
    if (gg_is_clear(ink) && !gg_is_clear(ground))
        ink = legible_on(gg_shown_background(ansi, ground));
    if (!is_blank)
        gg_ansi_foreground(ansi, ink);
    if (is_blank && gg_is_clear(ground))
        ansi->spaces += strlen(text);
    else
        gg_ansi_put(ansi, text);
}

static bool has_row(const gg_layer *layer, int y)
{
    gg_rect area = layer->viewport.area;
    return layer->kind == GG_LAYER_CELLS && gg_rect_contains(area, (gg_point){area.x, y});
}

/* Prints the words that stand between `from` and a column, outside any grid. Returns the column
 * that the line has reached. */
static int print_captions(ascii_writer *writer, gg_point from, int until)
{
    for (const gg_printed_text *caption;
         (caption = gg_next_caption(&writer->captions, from)) && caption->at.x < until;
         writer->captions.next++) {
        end_colouring(writer);
        gg_ansi_foreground(&writer->ansi, (gg_colour){0});
        writer->ansi.spaces += (size_t)(caption->at.x - from.x);
        gg_ansi_put(&writer->ansi, caption->text);
        from.x = caption->at.x + gg_columns_of(caption->text);
    }
    return from.x;
}

static gg_status print_row(ascii_writer *writer, const gg_scene *scene, int y,
                           const gg_output *output)
{
    int column = 0;
    GG_EACH_LAYER (layer, scene) {
        gg_rect area = layer->viewport.area;
        gg_rect window = layer->viewport.window;
        if (!has_row(layer, y))
            continue;
        column = print_captions(writer, (gg_point){column, y}, area.x);
        end_colouring(writer);
        writer->ansi.spaces += (size_t)gg_max(area.x - column, 0);
        if (layer->cells.print) {
            writer->column = area.x;
            layer->cells.print(layer->context, y - area.y, &(gg_printer){put_piece, writer});
            put_piece(writer, "", (gg_colour){0}, (gg_colour){0});
            column = writer->column;
            GG_TRY(gg_row_done(output, y + 1, scene->canvas.height));
            continue;
        }
        for (int x = 0; x < window.width; x += CHUNK) {
            gg_span span = {{window.x + x, window.y + y - area.y}, gg_min(CHUNK, window.width - x)};
            print_cells(writer, layer, span,
                        (gg_point){area.x + x * (int)layer->viewport.pitch.x, y});
            column = area.x + (x + span.count) * (int)layer->viewport.pitch.x;
            GG_TRY(gg_row_done(output, (int64_t)y * scene->canvas.width + column,
                               gg_rect_area(scene->canvas)));
        }
    }
    print_captions(writer, (gg_point){column, y}, INT32_MAX);
    gg_ansi_end_line(&writer->ansi);
    return GG_OK;
}

static gg_status write_ascii(const gg_scenes *scenes, const gg_output *output)
{
    ascii_writer writer = {.ansi = gg_ansi_for(output)};
    gg_add_ramps(&writer.ansi, scenes->still);
    GG_TRY(gg_queue_captions(scenes->still, output->scratch, &writer.captions));
    if (scenes->still->title) {
        gg_ansi_put(&writer.ansi, scenes->still->title);
        gg_ansi_end_line(&writer.ansi);
        gg_ansi_end_line(&writer.ansi);
    }
    for (int y = 0; y < scenes->still->canvas.height; y++)
        GG_TRY(print_row(&writer, scenes->still, y, output));
    return GG_OK;
}

/* clang-format off */
const gg_format gg_ascii_format = {
    "ascii", "txt", GG_MEDIUM_TEXT, .traits = GG_TAKES_COLOUR,
    .write = write_ascii};
/* clang-format on */
