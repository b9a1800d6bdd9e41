#include "command/plain_text.h"

#include <string.h>

enum { CHUNK = 1 << 14 };

typedef struct text_writer {
    const gg_result *result;
    gg_rect window;
    gg_sink *sink;
    size_t spaces; /* spaces not yet written; they are dropped if the line ends first */
    uint8_t identity[GG_ASCII_SYMBOLS];
} text_writer;

const char *gg_cell_text(const gg_result *result, gg_rect window, gg_point cell)
{
    gg_symbol symbol = gg_result_symbol(result, cell);
    const gg_glyph *glyph = &result->grid.glyphs[symbol];
    int way = glyph->width - 1;
    gg_point other = {cell.x + way, cell.y};
    bool is_whole = way == 0 || (gg_rect_contains(window, other) &&
                                 gg_result_symbol(result, other) == symbol + way);
    return !is_whole ? " " : way < 0 ? "" : glyph->text;
}

/* The fast path for ASCII. Each cell is one byte and needs no look-up, so a row is copied whole. */
static void write_ascii(text_writer *text, gg_span span)
{
    static const char blank[] = "                ";
    const size_t stride = sizeof blank - 1;
    uint8_t chunk[CHUNK];
    gg_result_fill(text->result, span, text->identity, chunk);
    size_t end = (size_t)span.count;
    while (end >= stride && memcmp(chunk + end - stride, blank, stride) == 0)
        end -= stride;
    while (end > 0 && chunk[end - 1] == ' ')
        end--;
    if (end > 0) {
        gg_put_repeated(text->sink, ' ', text->spaces);
        text->spaces = 0;
        gg_put_bytes(text->sink, chunk, end);
    }
    text->spaces += (size_t)span.count - end;
}

static void write_glyphs(text_writer *text, gg_span span)
{
    for (gg_point cell = span.from; cell.x < span.from.x + span.count; cell.x++) {
        const char *shown = gg_cell_text(text->result, text->window, cell);
        if (shown[0] == ' ') {
            text->spaces++;
        } else {
            gg_put_repeated(text->sink, ' ', text->spaces);
            text->spaces = 0;
            gg_put(text->sink, shown);
        }
    }
}

gg_status gg_write_plain_text(const gg_result *result, gg_rect window, gg_sink *sink,
                              const gg_report *report)
{
    text_writer text = {result, window, .sink = sink};
    for (int symbol = 0; symbol < GG_ASCII_SYMBOLS; symbol++)
        text.identity[symbol] = (uint8_t)symbol;
    bool is_ascii = result->grid.glyph_count == GG_ASCII_SYMBOLS;
    for (int y = 0; y < window.height; y++) {
        for (int x = 0; x < window.width; x += CHUNK) {
            gg_span span = {{window.x + x, window.y + y}, gg_min(CHUNK, window.width - x)};
            (is_ascii ? write_ascii : write_glyphs)(&text, span);
            GG_TRY(gg_sink_progress(sink, report, (int64_t)y * window.width + x + span.count,
                                    gg_rect_area(window)));
        }
        text.spaces = 0;
        gg_put_byte(sink, '\n');
    }
    return GG_OK;
}
