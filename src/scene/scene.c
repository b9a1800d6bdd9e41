#include "scene/scene.h"

#include "scene/hexagon.h"

#include "base/text/unicode.h"

#include <string.h>

static gg_layer *link_layer(gg_scene *scene, gg_layer **link, gg_layer layer)
{
    gg_layer *added = scene->out_of_memory ? NULL : gg_pool_alloc(&scene->pool, 1, sizeof *added);
    layer.scene = scene;
    if (!added) {
        scene->out_of_memory = true;
        scene->lost = layer;
        return &scene->lost;
    }
    layer.above = *link;
    *added = layer;
    *link = added;
    if (!added->above)
        scene->top = added;
    return added;
}

gg_layer *gg_add_layer(gg_scene *scene, gg_layer layer)
{
    return link_layer(scene, scene->top ? &scene->top->above : &scene->bottom, layer);
}

gg_layer *gg_insert_layer(gg_layer *under, gg_layer layer)
{
    return link_layer(under->scene, &under->above, layer);
}

void gg_add_gradient(gg_scene *scene, const gg_gradient *gradient, gg_rect area)
{
    gg_wash *wash = gg_pool_alloc(&scene->pool, 1, sizeof *wash);
    scene->out_of_memory |= !wash;
    if (!wash || gg_rect_area(area) == 0)
        return;
    gg_lay_wash(gradient, area, wash);
    scene->has_wash = true;
    gg_add_layer(scene, (gg_layer){.kind = GG_LAYER_IMAGE,
                                   .viewport.clip = area,
                                   .context = wash,
                                   .image = {.paint = gg_paint_wash,
                                             .is_opaque = gg_is_opaque_gradient(gradient),
                                             .wash = wash}});
}

const char *gg_keep_text(gg_scene *scene, const char *text)
{
    const char *copy = gg_pool_string(&scene->pool, text);
    scene->out_of_memory |= !copy;
    return copy ? copy : "";
}

void gg_print_text(gg_scene *scene, const char *text, gg_vector at, gg_colour colour,
                   gg_colour ground)
{
    gg_point start = {(int)at.x, (int)at.y};
    if (scene->medium == GG_MEDIUM_BLOCKS) {
        int columns = gg_columns_of(text);
        gg_point size = scene->character;
        start.x = gg_max(gg_min((int)(at.x / size.x - columns / 2.0 + 0.25),
                                scene->canvas.width / size.x - columns),
                         0);
        start.y = gg_max(gg_min(start.y, scene->canvas.height - 1), 0) / size.y;
    }
    gg_printed_text caption = {gg_keep_text(scene, text), start, colour, ground,
                               (int)scene->caption_count};
    scene->out_of_memory |= GG_APPEND(&scene->pool, scene->captions, scene->caption_count,
                                      scene->caption_capacity, caption) != GG_OK;
}

void gg_scene_free(gg_scene *scene)
{
    gg_pool_free(&scene->pool);
    if (scene->release)
        scene->release(scene->owned);
    *scene = (gg_scene){0};
}

gg_transform gg_transform_of(const gg_viewport *viewport)
{
    gg_transform transform = {.first_cell = {viewport->window.x, viewport->window.y},
                              .origin = {viewport->origin.x, viewport->origin.y},
                              .step = viewport->pitch,
                              .edges = viewport->edges,
                              .columns = viewport->window.width,
                              .tiling = viewport->tiling};
    /* Rows of hexagons interlock, and the points of the first and the last stick out. */
    const double point = (1 / GG_HEXAGON_STEP - GG_HEXAGON_STEP) / 2;
    gg_vector lead = {0, 0};
    if (viewport->tiling == GG_POINTED_HEXAGONS) {
        lead.y = point * viewport->pitch.y;
        transform.step.y *= GG_HEXAGON_STEP;
    } else if (viewport->tiling == GG_FLAT_HEXAGONS) {
        lead.x = point * viewport->pitch.x;
        transform.step.x *= GG_HEXAGON_STEP;
    }
    if (viewport->is_flipped) {
        lead.y =
            gg_size_of_cells(viewport->tiling, viewport->window).y * viewport->pitch.y - lead.y;
        transform.step.y = -transform.step.y;
    }
    transform.origin = gg_along(transform.origin, lead, 1);
    return transform;
}

/* A pixel on the line between two rows shows the one that is lower on the canvas. */
gg_point gg_cell_under(const gg_viewport *viewport, gg_point pixel)
{
    gg_transform transform = gg_transform_of(viewport);
    if (viewport->tiling != GG_SQUARES)
        return gg_hexagon_at(&transform, (gg_vector){pixel.x, pixel.y});
    gg_vector at = gg_to_cells(&transform, (gg_vector){pixel.x, pixel.y});
    return (gg_point){(int)floor(at.x), (int)(viewport->is_flipped ? ceil(at.y) - 1 : floor(at.y))};
}

gg_rect gg_image_pixels(const gg_viewport *viewport, gg_rect pixels)
{
    if (viewport->is_flipped) {
        int bottom = (int)round(gg_transform_of(viewport).origin.y);
        pixels.y = bottom - (pixels.y - viewport->origin.y) - pixels.height;
    }
    return pixels;
}

void gg_paint_image(const gg_layer *layer, gg_rect pixels, gg_colour *rows, size_t stride,
                    void *scratch)
{
    layer->image.paint(layer->context, gg_image_pixels(&layer->viewport, pixels), rows, stride,
                       scratch);
    for (int y = 0; y < pixels.height / 2 && layer->viewport.is_flipped; y++) {
        gg_colour *top = rows + (size_t)y * stride;
        gg_colour *bottom = rows + (size_t)(pixels.height - 1 - y) * stride;
        for (int x = 0; x < pixels.width; x++) {
            gg_colour swapped = top[x];
            top[x] = bottom[x];
            bottom[x] = swapped;
        }
    }
}

gg_pen gg_viewport_pen(const gg_viewport *viewport)
{
    return (gg_pen){
        .transform = gg_transform_of(viewport), .scale = viewport->scale, .pitch = viewport->pitch};
}

gg_pen gg_pen_to(const gg_layer *layer, gg_take_fn *take, void *context)
{
    gg_pen pen = gg_viewport_pen(&layer->viewport);
    pen.take = take;
    pen.context = context;
    pen.style.subject = (uint8_t)layer->subject;
    pen.font = layer->scene->font;
    pen.layer = layer;
    pen.prints = layer->scene->medium >= GG_MEDIUM_BLOCKS;
    return pen;
}

/* Returns a copy of a path of one contour that lasts as long as the scene, or NULL. */
static const gg_path *keep_polygon(gg_scene *scene, const gg_path *polygon)
{
    struct kept_polygon {
        gg_path path;
        size_t end;
        gg_vector points[];
    } *kept = gg_pool_alloc(&scene->pool, 1, sizeof *kept + polygon->ends[0] * sizeof(gg_vector));
    if (!kept)
        return NULL;
    kept->end = polygon->ends[0];
    memcpy(kept->points, polygon->points, kept->end * sizeof(gg_vector));
    kept->path = (gg_path){kept->points, &kept->end, .contours = 1};
    return &kept->path;
}

static void append_mark(void *context, const gg_mark *mark)
{
    gg_layer *layer = context;
    gg_scene *scene = layer->scene;
    gg_mark kept = *mark;
    if (mark->kind == GG_MARK_PATH && mark->path->is_borrowed)
        scene->out_of_memory |= !(kept.path = keep_polygon(scene, mark->path));
    scene->out_of_memory =
        scene->out_of_memory ||
        GG_APPEND(&scene->pool, layer->marks, layer->count, layer->capacity, kept) != GG_OK;
}

gg_pen gg_layer_pen(gg_layer *layer)
{
    return gg_pen_to(layer, append_mark, layer);
}
