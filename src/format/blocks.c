/* Half blocks: two pixels a character, with the title and the legend as ordinary words. */
#include "codec/ansi.h"

#include "base/number.h"
#include "base/unicode.h"
#include "raster/raster.h"

#include <stdlib.h>
#include <string.h>

enum { BAR_LENGTH = 16 };

typedef struct printer {
    const gg_figure *figure;
    gg_ansi ansi;
    size_t spaces; /* without colour, held back until something follows them */
    int column;
} printer;

static int brightness(gg_colour colour)
{
    return (2 * colour.r + 5 * colour.g + colour.b) / 8;
}

/* Without colour a pixel is as much ink as it differs from the background, from 0 to 255. */
static int ink_weight(const printer *print, gg_colour colour)
{
    gg_colour paper = gg_rgb(print->figure->theme == GG_THEME_DARK ? 0x000000 : 0xFFFFFF);
    paper = gg_over(paper, print->figure->inks.colours[GG_BACKGROUND]);
    return abs(brightness(gg_over(paper, colour)) - brightness(paper));
}

static const char *shade_of(int top, int bottom)
{
    enum { FAINT = 30, SOLID = 190 };
    static const char *const halves[] = {" ", "▀", "▄", "█"};
    static const char *const shades[] = {"░", "░", "▒", "▓", "▓"};
    if ((top < FAINT || top > SOLID) && (bottom < FAINT || bottom > SOLID))
        return halves[(top > SOLID) + 2 * (bottom > SOLID)];
    return shades[(top + bottom) / 104];
}

static void print_pair(printer *print, gg_colour top, gg_colour bottom)
{
    const char *shape = "▀";
    if (print->ansi.depth == GG_NO_COLOUR) {
        shape = shade_of(ink_weight(print, top), ink_weight(print, bottom));
        if (shape[0] == ' ') {
            print->spaces++;
            return;
        }
        gg_put_repeated(print->ansi.sink, ' ', print->spaces);
        print->spaces = 0;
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
    gg_put(print->ansi.sink, shape);
}

static void end_line(printer *print)
{
    gg_ansi_end_line(&print->ansi);
    print->spaces = 0;
    print->column = 0;
}

static void print_words(printer *print, const char *words)
{
    gg_ansi_foreground(&print->ansi, (gg_colour){0});
    gg_ansi_background(&print->ansi, (gg_colour){0});
    gg_put_repeated(print->ansi.sink, ' ', print->spaces);
    print->spaces = 0;
    gg_put(print->ansi.sink, words);
}

static int columns_of(const char *text)
{
    int columns = 0;
    while (*text)
        columns += gg_next_rune(&text).width;
    return columns;
}

static void print_bar(printer *print, const char *label, const char *low, const char *high)
{
    const gg_figure *figure = print->figure;
    gg_put_format(print->ansi.sink, "%s %s ", label, low);
    for (int i = 0; i < BAR_LENGTH; i++) {
        gg_colour colour = figure->inks.colours[gg_ramp_ink(figure->ramp, i / (BAR_LENGTH - 1.0))];
        print_pair(print, colour, colour);
    }
    print_words(print, " ");
    print_words(print, high);
}

static void print_entry(printer *print, const gg_legend_entry *entry, int width)
{
    const gg_figure *figure = print->figure;
    gg_numeral low = gg_format_real(figure->range[0], 3);
    gg_numeral high = gg_format_real(figure->range[1], figure->result->flake ? 9 : 3);
    int length = columns_of(entry->label) + 3;
    if (entry->sample == GG_SAMPLE_BAR)
        length += BAR_LENGTH + (int)(strlen(low.text) + strlen(high.text));
    if (print->column > 0 && print->column + 2 + length > width)
        end_line(print);
    print_words(print, print->column > 0 ? "  " : "");
    print->column += length + (print->column > 0 ? 2 : 0);
    if (entry->sample == GG_SAMPLE_BAR) {
        print_bar(print, entry->label, low.text, high.text);
        return;
    }
    if (entry->sample == GG_SAMPLE_CELL)
        print_words(
            print, figure->result->grid.glyphs[gg_result_symbol(figure->result, entry->cell)].text);
    else if (entry->sample != GG_SAMPLE_NONE)
        for (int i = 0; i < 2; i++)
            print_pair(print, figure->inks.colours[entry->ink], figure->inks.colours[entry->ink]);
    print_words(print, entry->sample == GG_SAMPLE_NONE ? "" : " ");
    print_words(print, entry->label);
}

gg_status gg_write_blocks(const gg_document *document, gg_sink *sink, gg_pool *scratch)
{
    const gg_scene *scene = &document->stage->scene;
    const gg_figure *figure = document->stage->figure;
    gg_rect canvas = gg_canvas(&scene->frame);
    gg_raster *raster = NULL;
    GG_TRY(gg_raster_open(scene, canvas, false, scratch, &raster));
    gg_colour *top = gg_pool_alloc(scratch, (size_t)canvas.width, sizeof *top);
    if (!top)
        return GG_NO_MEMORY;

    printer print = {figure, .ansi = {.sink = sink, .depth = document->colours}};
    if (figure->style->title) {
        print_words(&print, figure->style->title);
        end_line(&print);
    }
    for (int y = 0; y < canvas.height; y += 2) {
        memcpy(top, gg_raster_next_colours(raster), (size_t)canvas.width * sizeof *top);
        const gg_colour *bottom = y + 1 < canvas.height ? gg_raster_next_colours(raster) : NULL;
        for (int x = 0; x < canvas.width; x++)
            print_pair(&print, top[x], bottom ? bottom[x] : (gg_colour){0});
        end_line(&print);
        GG_TRY(gg_row_done(document, sink, y + 1, canvas.height));
    }
    for (int i = 0; i < figure->entry_count; i++)
        print_entry(&print, &figure->entries[i], document->text_columns);
    if (print.column > 0)
        end_line(&print);
    return GG_OK;
}
