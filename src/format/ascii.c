/* A scene as text: each cell's character in the colour of its ink. Grids stand side by side. */
#include "format/captions.h"

#include "base/unicode.h"

enum { CHUNK = 1 << 12 };

typedef struct typist {
    gg_ansi ansi;
    gg_caption_queue captions;
    size_t spaces;
    gg_ink inks[CHUNK];
} typist;

static void type_cells(typist *text, const gg_layer *layer, gg_span span)
{
    bool has_colour = text->ansi.depth != GG_NO_COLOUR;
    if (has_colour)
        layer->cells.fill(layer->context, span, text->inks);
    for (int i = 0; i < span.count; i++) {
        char spare[2];
        const char *shown =
            layer->cells.character(layer->context, (gg_point){span.from.x + i, span.from.y}, spare);
        if (shown[0] == ' ') {
            text->spaces++;
            continue;
        }
        gg_put_held_spaces(text->ansi.sink, &text->spaces);
        if (has_colour)
            gg_ansi_foreground(&text->ansi, layer->inks->colours[text->inks[i]]);
        gg_put(text->ansi.sink, shown);
    }
}

static gg_status type_row(typist *text, const gg_scene *scene, int y, const gg_output *output)
{
    int column = 0;
    for (const gg_caption *caption;
         (caption = gg_next_caption(&text->captions, (gg_point){column, y}));
         text->captions.next++) {
        gg_put_repeated(text->ansi.sink, ' ', (size_t)(caption->at.x - column));
        gg_put(text->ansi.sink, caption->text);
        column = caption->at.x + gg_columns_of(caption->text);
    }
    GG_EACH_LAYER (layer, scene) {
        gg_rect area = layer->viewport.area;
        gg_rect window = layer->viewport.window;
        if (layer->kind != GG_LAYER_CELLS || !gg_rect_contains(area, (gg_point){area.x, y}))
            continue;
        text->spaces += (size_t)gg_max(area.x - column, 0);
        for (int x = 0; x < window.width; x += CHUNK) {
            gg_span span = {{window.x + x, window.y + y - area.y}, gg_min(CHUNK, window.width - x)};
            type_cells(text, layer, span);
            column = area.x + x + span.count;
            GG_TRY(gg_row_done(output, (int64_t)y * scene->canvas.width + column,
                               gg_rect_area(scene->canvas)));
        }
    }
    text->spaces = 0;
    gg_ansi_end_line(&text->ansi);
    return GG_OK;
}

gg_status gg_write_ascii(const gg_scenes *scenes, const gg_output *output)
{
    typist text = {.ansi = {.sink = output->sink, .depth = output->display.colours}};
    GG_TRY(gg_queue_captions(scenes->still, output->scratch, &text.captions));
    if (scenes->still->title) {
        gg_put(output->sink, scenes->still->title);
        gg_put(output->sink, "\n\n");
    }
    for (int y = 0; y < scenes->still->canvas.height; y++)
        GG_TRY(type_row(&text, scenes->still, y, output));
    return GG_OK;
}
