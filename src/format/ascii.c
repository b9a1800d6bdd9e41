/* Text: the plain output or a view's characters, in colour or not, without trailing spaces. */
#include "codec/ansi.h"

#include <string.h>

enum { CHUNK = 1 << 14 };

typedef struct typist {
    const gg_document *document;
    const gg_result *result;
    gg_ansi ansi;
    size_t spaces; /* held back until something follows them */
    uint8_t identity[GG_ASCII_SYMBOLS];
    uint8_t chunk[CHUNK];
} typist;

static void release_spaces(typist *text)
{
    gg_put_repeated(text->ansi.sink, ' ', text->spaces);
    text->spaces = 0;
}

/* One byte a cell, and nothing to look up: the speed of copying. */
static void type_plain(typist *text, gg_span span)
{
    static const char blank[] = "                ";
    const size_t stride = sizeof blank - 1;
    gg_result_fill(text->result, span, text->identity, text->chunk);
    size_t end = (size_t)span.count;
    while (end >= stride && memcmp(text->chunk + end - stride, blank, stride) == 0)
        end -= stride;
    while (end > 0 && text->chunk[end - 1] == ' ')
        end--;
    if (end > 0) {
        release_spaces(text);
        gg_put_bytes(text->ansi.sink, text->chunk, end);
    }
    text->spaces += (size_t)span.count - end;
}

static char spelling(const typist *text, gg_point cell)
{
    const gg_stage *stage = text->document->stage;
    const gg_view *view = stage->figure->view;
    return (char)(text->document->spells && view->spell ? view->spell(stage, cell) : 0);
}

/* A wide character prints only if both of its halves are still there; a lone half is a space. */
static const char *text_of(const typist *text, gg_point cell)
{
    gg_symbol symbol = gg_result_symbol(text->result, cell);
    const gg_glyph *glyph = &text->result->grid.glyphs[symbol];
    int way = glyph->width - 1;
    gg_point other = {cell.x + way, cell.y};
    bool is_whole = way == 0 || (gg_rect_contains(text->document->stage->figure->window, other) &&
                                 gg_result_symbol(text->result, other) == symbol + way &&
                                 !spelling(text, other));
    return !is_whole ? " " : way < 0 ? "" : glyph->text;
}

static void type_cells(typist *text, gg_span span)
{
    const gg_scene *scene = &text->document->stage->scene;
    if (text->ansi.depth != GG_NO_COLOUR)
        scene->cells(scene->context, span, text->chunk);
    for (int i = 0; i < span.count; i++) {
        gg_point cell = {span.from.x + i, span.from.y};
        char spelled[] = {spelling(text, cell), '\0'};
        const char *shown = spelled[0] ? spelled : text_of(text, cell);
        if (shown[0] == ' ') {
            text->spaces++;
            continue;
        }
        release_spaces(text);
        if (text->ansi.depth != GG_NO_COLOUR)
            gg_ansi_foreground(&text->ansi, scene->inks->colours[text->chunk[i]]);
        gg_put(text->ansi.sink, shown);
    }
}

gg_status gg_write_ascii(const gg_document *document, gg_sink *sink, gg_pool *scratch)
{
    const gg_figure *figure = document->stage->figure;
    typist *text = gg_pool_alloc(scratch, 1, sizeof *text);
    if (!text)
        return GG_NO_MEMORY;
    text->document = document;
    text->result = figure->result;
    text->ansi = (gg_ansi){.sink = sink, .depth = document->colours};
    for (int symbol = 0; symbol < GG_ASCII_SYMBOLS; symbol++)
        text->identity[symbol] = (uint8_t)symbol;
    bool is_plain = figure->result->grid.glyph_count == GG_ASCII_SYMBOLS &&
                    document->colours == GG_NO_COLOUR && !(document->spells && figure->view->spell);

    gg_rect window = figure->window;
    for (int y = 0; y < window.height; y++) {
        for (int x = 0; x < window.width; x += CHUNK) {
            gg_span span = {{window.x + x, window.y + y}, gg_min(CHUNK, window.width - x)};
            (is_plain ? type_plain : type_cells)(text, span);
            GG_TRY(gg_row_done(document, sink, (int64_t)y * window.width + x + span.count,
                               gg_rect_area(window)));
        }
        text->spaces = 0;
        gg_ansi_end_line(&text->ansi);
    }
    return GG_OK;
}
