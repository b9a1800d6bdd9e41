#include "trace/marching.h"

#include <stdlib.h>
#include <string.h>

/* Each point has two edges, to the east and to the south. An edge's link is the next edge along its
 * line plus 1, or 0 if there is none. The sign is minus if no line leads into the edge. */
static int32_t edge_of(const gg_height_map *map, gg_point square, int side)
{
    gg_point from = {square.x + (side == 1), square.y + (side == 2)};
    return (int32_t)(2 * gg_rect_index(map->grid, from)) + side % 2;
}

/* Corners and sides both run clockwise, from the top left and from the top. A line enters at a side
 * where the values rise through the level, and leaves where they fall. If it has two ways out, the
 * mean of the square decides. */
static void link_square(const gg_height_map *map, gg_point square, double level, int32_t *links)
{
    const double *top = &map->values[gg_rect_index(map->grid, square)];
    const double corners[] = {top[0], top[1], top[map->grid.width + 1], top[map->grid.width]};
    unsigned above = 0;
    for (int i = 0; i < 4; i++)
        above |= (unsigned)(corners[i] > level) << i;
    double sum = corners[0] + corners[1] + corners[2] + corners[3];
    if (above == 0 || above == 0xF || isnan(sum))
        return;
    above |= above << 4;
    int turn = map->is_solid || sum > 4 * level ? 3 : 1;
    for (int side = 0; side < 4; side++) {
        if ((above >> side & 3) != 2)
            continue;
        int exit = (side + turn) % 4;
        while ((above >> exit & 3) != 1)
            exit = (exit + turn) % 4;
        links[edge_of(map, square, side)] = -(edge_of(map, square, exit) + 1);
    }
}

static gg_vector place_of(const gg_height_map *map, int x, int y)
{
    return (gg_vector){gg_clamp(map->origin.x + x * map->pitch.x, map->low.x, map->high.x),
                       gg_clamp(map->origin.y + y * map->pitch.y, map->low.y, map->high.y)};
}

static gg_vector crossing_of(const gg_height_map *map, int32_t edge, double level)
{
    int index = edge / 2;
    int is_down = edge % 2;
    gg_point from = {index % map->grid.width, index / map->grid.width};
    double first = map->values[index];
    double second = map->values[index + (is_down ? map->grid.width : 1)];
    gg_vector start = place_of(map, from.x, from.y);
    gg_vector run = gg_along(place_of(map, from.x + !is_down, from.y + is_down), start, -1);
    return gg_along(start, run, (level - first) / (second - first));
}

static void follow(const gg_height_map *map, double level, int32_t edge, int32_t *links,
                   gg_path_builder *lines)
{
    while (edge >= 0 && (links[edge] || !map->is_solid)) {
        gg_add_point(lines, crossing_of(map, edge, level));
        int32_t next = abs(links[edge]) - 1;
        links[edge] = 0;
        edge = next;
    }
    gg_end_contour(lines, map->tolerance);
}

void gg_trace_level(const gg_height_map *map, double level, int32_t *links, gg_path_builder *lines)
{
    int32_t edges = (int32_t)(2 * gg_rect_area(map->grid));
    memset(links, 0, (size_t)edges * sizeof *links);
    GG_EACH_POINT (square, ((gg_rect){0, 0, map->grid.width - 1, map->grid.height - 1}))
        link_square(map, square, level, links);
    if (map->is_solid) { /* every line is a loop, and starts where a southward edge enters a shape
                          */
        for (int32_t edge = 1; edge < edges; edge += 2)
            if (links[edge] && map->values[edge / 2] > level)
                follow(map, level, edge, links, lines);
        return;
    }
    for (int32_t edge = 0; edge < edges; edge++)
        if (links[edge])
            links[abs(links[edge]) - 1] = abs(links[abs(links[edge]) - 1]);
    /* Lines with ends come first, so that only loops are left. */
    for (int32_t edge = 0; edge < edges; edge++)
        if (links[edge] < 0)
            follow(map, level, edge, links, lines);
    for (int32_t edge = 0; edge < edges; edge++)
        if (links[edge] > 0)
            follow(map, level, edge, links, lines);
}
