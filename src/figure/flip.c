#include "figure/flip.h"

#include <stdlib.h>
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

/* A character beside one of these is part of a word, as the v of "love" is, and does not point. */
static bool is_word_letter(const char *text)
{
    return text[0] >= 'a' && text[0] <= 'z' && text[0] != 'v';
}

static bool is_in_word(const gg_result *result, gg_point cell)
{
    for (gg_point next = {cell.x - 1, cell.y}; next.x <= cell.x + 1; next.x += 2)
        if (gg_rect_contains(result->grid.bounds, next) &&
            is_word_letter(result->grid.glyphs[gg_result_symbol(result, next)].text))
            return true;
    return false;
}

static bool is_beside_letter(const gg_printed_text *own, const gg_printed_text *other, double pitch)
{
    return other->at.y == own->at.y && abs(other->at.x - own->at.x) <= ceil(pitch) &&
           is_word_letter(other->text);
}

static gg_mark mirror_mark(gg_mark mark, double sum)
{
    bool is_rect = mark.kind == GG_MARK_BOX || mark.kind == GG_MARK_PATH;
    float first = (float)sum - (is_rect ? mark.y1 : mark.y0);
    mark.y1 = (float)sum - (is_rect ? mark.y0 : mark.y1);
    mark.y0 = first;
    if (mark.kind == GG_MARK_TEXT)
        mark.y0 = mark.y1 = roundf(mark.y0 + mark.size);
    return mark;
}

/* The context of a mirrored layer's callbacks. */
typedef struct mirror {
    gg_layer original;
    double sum;
    const gg_result *result;
} mirror;

typedef struct mirror_pen {
    const gg_pen *pen;
    double sum;
    bool is_in_word;
} mirror_pen;

static void take_mirrored(void *context, const gg_mark *mark)
{
    const mirror_pen *own = context;
    gg_mark mirrored = mirror_mark(*mark, own->sum);
    if (mark->kind == GG_MARK_TEXT && mark->style.subject == GG_OF_LETTER && !own->is_in_word)
        mirrored.text = mirror_text(mark->text);
    own->pen->take(own->pen->context, &mirrored);
}

static void draw_mirrored(const void *context, gg_point cell, const gg_pen *pen)
{
    const mirror *own = context;
    gg_pen inner = *pen;
    inner.take = take_mirrored;
    cell = mirror_cell(own->original.viewport.window, cell);
    inner.context = &(mirror_pen){pen, own->sum, is_in_word(own->result, cell)};
    own->original.draw(own->original.context, cell, &inner);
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
    *own = (mirror){*layer, sum, drawing->panel->result};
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
    gg_printed_text *texts = scene->captions;
    double pitch = drawing->viewport.pitch.x;
    for (size_t i = printed; i < scene->caption_count; i++)
        texts[i].at.y = (int)((sum - 1) / 2) - texts[i].at.y; /* a row of text is two pixels */
    for (size_t i = printed; i < scene->caption_count; i++)
        if (!(i > printed && is_beside_letter(&texts[i], &texts[i - 1], pitch)) &&
            !(i + 1 < scene->caption_count && is_beside_letter(&texts[i], &texts[i + 1], pitch)))
            texts[i].text = mirror_text(texts[i].text);
    return GG_OK;
}
