#include "raster/cells.h"

#include <string.h>

/* Small cells are each written as one word, which the next cell partly overwrites. */
typedef uint64_t ink_word;

gg_status gg_ground_open(gg_ground *ground, const gg_scene *scene, gg_rect area, bool indexed,
                         gg_pool *pool)
{
    *ground = (gg_ground){.scene = scene, .area = area, .is_indexed = indexed};
    if (scene->cells)
        ground->cell_area = gg_rect_intersect(area, scene->frame.area);
    size_t width = (size_t)area.width;
    ground->cells = gg_pool_alloc(pool, width, sizeof *ground->cells);
    ground->inks = gg_pool_alloc(pool, width + sizeof(ink_word), sizeof *ground->inks);
    ground->colours = gg_pool_alloc(pool, indexed ? 0 : width, sizeof *ground->colours);
    if (!ground->cells || !ground->inks || !ground->colours)
        return GG_NO_MEMORY;
    if (gg_has_whole_cells(&scene->frame) || ground->cell_area.width == 0)
        return GG_OK;
    ground->averager = gg_averager_new(scene, ground->cell_area.x, ground->cell_area.width, pool);
    return ground->averager ? GG_OK : GG_NO_MEMORY;
}

/* Repeats each cell `size` times, less `skipped` for the first, until `count` pixels are made. */
static void enlarge(const gg_ink *cells, int size, int skipped, gg_ink *pixels, int count)
{
    gg_ink *end = pixels + count;
    memset(pixels, *cells++, (size_t)gg_min(size - skipped, count));
    pixels += gg_min(size - skipped, count);
    if (size <= (int)sizeof(ink_word)) {
        for (; end - pixels > size; pixels += size) {
            ink_word word = *cells++ * (ink_word)0x0101010101010101U;
            memcpy(pixels, &word, sizeof word);
        }
    }
    for (; pixels < end; pixels += gg_min(size, (int)(end - pixels)))
        memset(pixels, *cells++, (size_t)gg_min(size, (int)(end - pixels)));
    memset(end, GG_BACKGROUND, sizeof(ink_word));
}

static void lay_whole_cells(gg_ground *ground, int y)
{
    const gg_scene *scene = ground->scene;
    const gg_frame *frame = &scene->frame;
    gg_rect shown = ground->cell_area;
    int size = (int)frame->scale;
    int row = (y - frame->origin.y) / size;
    int left = shown.x - frame->origin.x;
    gg_span span = {{frame->window.x + left / size, frame->window.y + row},
                    (left + shown.width - 1) / size - left / size + 1};
    gg_ink *pixels = ground->inks + (shown.x - ground->area.x);
    scene->cells(scene->context, span, size == 1 ? pixels : ground->cells);
    if (size > 1)
        enlarge(ground->cells, size, left % size, pixels, shown.width);
    ground->bottom = gg_min(frame->origin.y + (row + 1) * size, shown.y + shown.height);
}

static void lay_row(gg_ground *ground, int y)
{
    gg_rect shown = ground->cell_area;
    bool has_cells = y >= shown.y && y < shown.y + shown.height;
    ground->top = y;
    if (!has_cells) {
        memset(ground->inks, GG_BACKGROUND, (size_t)ground->area.width);
        ground->bottom = y < shown.y ? shown.y : INT32_MAX;
    } else if (ground->averager) {
        ground->bottom = y + 1;
    } else {
        lay_whole_cells(ground, y);
    }
    if (ground->is_indexed)
        return;
    const gg_colour *colours = ground->scene->inks->colours;
    for (int x = 0; x < ground->area.width; x++)
        ground->colours[x] = colours[ground->inks[x]];
    if (has_cells && ground->averager)
        gg_average_row(ground->averager, y, ground->colours + (shown.x - ground->area.x));
}

gg_pixel_row gg_ground_row(gg_ground *ground, int y)
{
    if (y < ground->top || y >= ground->bottom)
        lay_row(ground, y);
    return (gg_pixel_row){ground->is_indexed ? (void *)ground->inks : (void *)ground->colours,
                          ground->bottom - y};
}
