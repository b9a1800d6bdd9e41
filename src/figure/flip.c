#include "figure/flip.h"

#include <string.h>

/* A pixel's y and its mirror image add up to this. */
static double sum_of(const gg_viewport *viewport)
{
    return 2 * viewport->origin.y + viewport->window.height * viewport->pitch.y;
}

static gg_rect mirror_rect(gg_rect rect, double sum)
{
    rect.y = (int)round(sum) - rect.y - rect.height;
    return rect;
}

static gg_point mirror_cell(gg_rect window, gg_point cell)
{
    return (gg_point){cell.x, 2 * window.y + window.height - 1 - cell.y};
}

/* The area stays, since it is the cells' own. */
static gg_viewport mirror_viewport(gg_viewport viewport, double sum)
{
    bool clips_to_area = memcmp(&viewport.clip, &viewport.area, sizeof viewport.area) == 0;
    viewport.bounds = mirror_rect(viewport.bounds, sum);
    viewport.clip = clips_to_area ? viewport.area : mirror_rect(viewport.clip, sum);
    return viewport;
}

gg_viewport gg_before_flip(const gg_panel *panel, gg_viewport shown)
{
    return panel->style->flips ? mirror_viewport(shown, sum_of(&shown)) : shown;
}

gg_point gg_flipped_cell(const gg_panel *panel, gg_rect window, gg_point cell)
{
    return panel->style->flips ? mirror_cell(window, cell) : cell;
}

/* A character that points or slants is swapped for its mirror image. */
static const char *mirror_text(const char *text)
{
    static const char *const pairs[][2] = {{"^", "v"}, {"/", "\\"}, {"↑", "↓"},
                                           {"↗", "↘"}, {"↖", "↙"},  {"▲", "▼"}};
    for (size_t i = 0; i < 2 * GG_COUNT(pairs); i++)
        if (strcmp(text, pairs[i / 2][i % 2]) == 0)
            return pairs[i / 2][1 - i % 2];
    return text;
}

static gg_mark mirror_mark(gg_mark mark, double sum)
{
    bool is_rect = mark.kind == GG_MARK_BOX || mark.kind == GG_MARK_PATH;
    float first = (float)sum - (is_rect ? mark.y1 : mark.y0);
    mark.y1 = (float)sum - (is_rect ? mark.y0 : mark.y1);
    mark.y0 = first;
    if (mark.kind == GG_MARK_TEXT) {
        mark.y0 = mark.y1 = roundf(mark.y0 + mark.size);
        mark.text = mark.finish.subject == GG_OF_LETTER ? mirror_text(mark.text) : mark.text;
    }
    return mark;
}

/* The context of a mirrored layer's callbacks. */
typedef struct mirror {
    gg_layer original;
    double sum;
} mirror;

typedef struct mirror_pen {
    const gg_pen *pen;
    double sum;
} mirror_pen;

static void take_mirrored(void *context, const gg_mark *mark)
{
    const mirror_pen *own = context;
    gg_mark mirrored = mirror_mark(*mark, own->sum);
    own->pen->take(own->pen->context, &mirrored);
}

static void draw_mirrored(const void *context, gg_point cell, const gg_pen *pen)
{
    const mirror *own = context;
    gg_pen inner = *pen;
    inner.take = take_mirrored;
    inner.context = &(mirror_pen){pen, own->sum};
    own->original.draw(own->original.context, mirror_cell(own->original.viewport.window, cell),
                       &inner);
}

static void fill_mirrored(const void *context, gg_span span, gg_ink *row)
{
    const gg_layer *original = &((const mirror *)context)->original;
    span.from = mirror_cell(original->viewport.window, span.from);
    original->cells.fill(original->context, span, row);
}

static void paint_mirrored(const void *context, gg_rect pixels, gg_colour *rows, size_t stride,
                           void *scratch)
{
    const mirror *own = context;
    own->original.image.paint(own->original.context, mirror_rect(pixels, own->sum), rows, stride,
                              scratch);
    for (gg_colour *top = rows, *bottom = rows + (size_t)(pixels.height - 1) * stride; top < bottom;
         top += stride, bottom -= stride) {
        for (int x = 0; x < pixels.width; x++) {
            gg_colour swapped = top[x];
            top[x] = bottom[x];
            bottom[x] = swapped;
        }
    }
}

static gg_status mirror_path(gg_mark *mark, double sum, gg_pool *pool)
{
    gg_path *copy = NULL;
    size_t count = mark->path->ends[mark->path->contours - 1];
    GG_TRY(GG_ALLOCATE(pool, copy, 1));
    *copy = *mark->path;
    GG_TRY(GG_ALLOCATE(pool, copy->points, count));
    for (size_t i = 0; i < count; i++)
        copy->points[i] = (gg_vector){mark->path->points[i].x, sum - mark->path->points[i].y};
    mark->path = copy;
    return GG_OK;
}

static gg_status mirror_layer(gg_drawing *drawing, gg_layer *layer, double sum)
{
    gg_pool *pool = &drawing->scene->pool;
    mirror *own = NULL;
    GG_TRY(GG_ALLOCATE(pool, own, 1));
    *own = (mirror){*layer, sum};
    if (layer == drawing->cells) /* the view's own code still asks it about unflipped cells */
        drawing->cells = &own->original;
    layer->viewport = mirror_viewport(layer->viewport, sum);
    layer->context = own;
    if (layer->kind == GG_LAYER_CELLS)
        layer->cells.fill = fill_mirrored;
    else if (layer->kind == GG_LAYER_IMAGE)
        layer->image.paint = paint_mirrored;
    else if (layer->kind == GG_LAYER_MARKS && layer->draw)
        layer->draw = draw_mirrored;
    for (gg_mark *mark = layer->marks; mark && mark < layer->marks + layer->count; mark++) {
        *mark = mirror_mark(*mark, sum);
        GG_TRY(mark->kind == GG_MARK_PATH ? mirror_path(mark, sum, pool) : GG_OK);
    }
    return GG_OK;
}

gg_status gg_flip(gg_drawing *drawing, gg_layer *under, size_t printed)
{
    gg_scene *scene = drawing->scene;
    double sum = sum_of(&drawing->viewport);
    if (scene->out_of_memory)
        return GG_NO_MEMORY;
    for (gg_layer *layer = under ? under->above : scene->bottom; layer; layer = layer->above)
        GG_TRY(mirror_layer(drawing, layer, sum));
    for (; printed < scene->caption_count; printed++) {
        gg_printed_text *own = &scene->captions[printed];
        own->at.y = (int)((sum - 1) / 2) - own->at.y; /* a row of text is two pixels */
        own->text = mirror_text(own->text);
    }
    return GG_OK;
}
