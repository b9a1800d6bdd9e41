/* A scene as text: each cell's character in the colour of its ink. Grids stand side by side. */
#include "format/printed_text.h"

#include "base/unicode.h"

#include <string.h>

enum { CHUNK = 1 << 12 };

typedef struct typist {
    gg_ansi ansi;
    gg_caption_queue captions;
    gg_ink inks[CHUNK];
} typist;

static void type_cells(typist *text, const gg_layer *layer, gg_span span)
{
    bool has_colour = text->ansi.depth != GG_NO_COLOUR;
    if (has_colour)
        layer->cells.fill(layer->context, span, text->inks);
    for (int i = 0; i < span.count; i++) {
        gg_spelling spare;
        const char *shown = layer->cells.character(
            layer->context, (gg_point){span.from.x + i, span.from.y}, &spare);
        if (shown[0] == ' ') {
            text->ansi.spaces += strlen(shown);
            continue;
        }
        gg_ansi_put_spaces(&text->ansi);
        if (has_colour)
            gg_ansi_foreground(&text->ansi, layer->inks->colours[text->inks[i]]);
        size_t length = strlen(shown);
        if (length > 1 && shown[length - 1] == ' ') { /* then it is in `spare` */
            spare.text[length - 1] = '\0';
            gg_ansi_put(&text->ansi, shown);
            text->ansi.spaces++;
        } else {
            gg_ansi_put(&text->ansi, shown);
        }
    }
}

static gg_status type_row(typist *text, const gg_scene *scene, int y, const gg_output *output)
{
    int column = 0;
    for (const gg_caption *caption;
         (caption = gg_next_caption(&text->captions, (gg_point){column, y}));
         text->captions.next++) {
        text->ansi.spaces += (size_t)(caption->at.x - column);
        gg_ansi_put(&text->ansi, caption->text);
        column = caption->at.x + gg_columns_of(caption->text);
    }
    GG_EACH_LAYER (layer, scene) {
        gg_rect area = layer->viewport.area;
        gg_rect window = layer->viewport.window;
        if (layer->kind != GG_LAYER_CELLS || !gg_rect_contains(area, (gg_point){area.x, y}))
            continue;
        text->ansi.spaces += (size_t)gg_max(area.x - column, 0);
        for (int x = 0; x < window.width; x += CHUNK) {
            gg_span span = {{window.x + x, window.y + y - area.y}, gg_min(CHUNK, window.width - x)};
            type_cells(text, layer, span);
            column = area.x + (x + span.count) * (int)layer->viewport.pitch.x;
            GG_TRY(gg_row_done(output, (int64_t)y * scene->canvas.width + column,
                               gg_rect_area(scene->canvas)));
        }
    }
    gg_ansi_end_line(&text->ansi);
    return GG_OK;
}

static gg_status write_ascii(const gg_scenes *scenes, const gg_output *output)
{
    typist text = {.ansi = gg_ansi_for(output)};
    GG_TRY(gg_queue_captions(scenes->still, output->scratch, &text.captions));
    if (scenes->still->title) {
        gg_ansi_put(&text.ansi, scenes->still->title);
        gg_ansi_end_line(&text.ansi);
        gg_ansi_end_line(&text.ansi);
    }
    for (int y = 0; y < scenes->still->canvas.height; y++)
        GG_TRY(type_row(&text, scenes->still, y, output));
    return GG_OK;
}

const gg_format gg_ascii_format = {"ascii", "txt", GG_MEDIUM_TEXT,
                                   GG_TAKES_COLOUR | GG_YIELDS_TO_SHOW, .write = write_ascii};
