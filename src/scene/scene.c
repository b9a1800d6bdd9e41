#include "scene/scene.h"

gg_ink gg_intern_ink(gg_inks *inks, gg_colour colour)
{
    int nearest = 0;
    for (int i = 0; i < inks->count; i++) {
        if (gg_same_colour(inks->colours[i], colour))
            return (gg_ink)i;
        if (nearest == GG_BACKGROUND || gg_colour_distance(inks->colours[i], colour) <
                                            gg_colour_distance(inks->colours[nearest], colour))
            nearest = i;
    }
    if (inks->count == GG_MAX_INKS)
        return (gg_ink)nearest;
    inks->colours[inks->count] = colour;
    return (gg_ink)inks->count++;
}

gg_pen gg_scene_pen(const gg_scene *scene, gg_take_fn *take, void *context)
{
    const gg_frame *frame = &scene->frame;
    return (gg_pen){take,
                    context,
                    {frame->window.x, frame->window.y},
                    {frame->origin.x, frame->origin.y},
                    frame->scale};
}

static void keep_mark(void *context, const gg_mark *mark)
{
    gg_layer *layer = context;
    gg_scene *scene = layer->scene;
    gg_mark *marks = scene->out_of_memory
                         ? NULL
                         : gg_pool_grow(&scene->pool, layer->marks, &layer->capacity,
                                        layer->count + 1, sizeof *marks);
    if (!marks) {
        scene->out_of_memory = true;
        return;
    }
    layer->marks = marks;
    marks[layer->count++] = *mark;
}

void gg_add_cell_layer(gg_scene *scene, gg_draw_fn *draw)
{
    scene->layers[scene->layer_count++] = (gg_layer){.draw = draw, .clip = scene->frame.clip};
}

void gg_add_bottom_layer(gg_scene *scene, gg_draw_fn *draw)
{
    for (int i = scene->layer_count++; i > 0; i--)
        scene->layers[i] = scene->layers[i - 1];
    scene->layers[0] = (gg_layer){.draw = draw, .clip = scene->frame.clip};
}

gg_pen gg_add_list_layer(gg_scene *scene, gg_rect clip)
{
    gg_layer *layer = &scene->layers[scene->layer_count++];
    *layer = (gg_layer){.clip = clip, .scene = scene};
    return gg_scene_pen(scene, keep_mark, layer);
}

gg_pen gg_add_light(gg_scene *scene, double halo)
{
    scene->light = (gg_layer){.clip = scene->frame.clip, .scene = scene};
    scene->halo = halo;
    return gg_scene_pen(scene, keep_mark, &scene->light);
}

void gg_draw_layer(const gg_scene *scene, const gg_layer *layer, gg_rect cells, const gg_pen *pen)
{
    for (size_t i = 0; i < layer->count; i++)
        pen->take(pen->context, &layer->marks[i]);
    if (layer->draw)
        GG_EACH_POINT (cell, cells)
            layer->draw(scene->context, cell, pen);
}
