/* Chambers of solid blocks, with doors, pillars and torches. A seed must make the same dungeon in
 * every release. */
#include "solve/room/layouts.h"

enum { MOST_CHAMBERS = 8, LEAST_SIDE = 6 };

static void fill(gg_room_builder *builder, gg_rect area, gg_cell kind)
{
    GG_EACH_POINT (at, area)
        gg_room_set_cell(builder->room, at, kind);
}

/* Swaps x and y if `swaps` is set, so that the same code makes horizontal and vertical cuts. */
static gg_rect transposed_if(bool swaps, gg_rect area)
{
    return swaps ? (gg_rect){area.y, area.x, area.height, area.width} : area;
}

/* Cuts a chamber across its longer side, with a wall that has one door or a row of arches. *chamber
 * becomes the first part, and the second part is returned. */
static gg_rect divide(gg_room_builder *builder, gg_rect *chamber)
{
    bool swaps = chamber->height > chamber->width;
    gg_rect whole = transposed_if(swaps, *chamber);
    int cut = gg_pick(builder, whole.width * 36 / 100, whole.width * 64 / 100);
    int door = gg_pick_length(builder, (gg_range){1.2, 2});
    int doors = gg_pick(builder, 1, gg_max(whole.height / (door + 2), 1));
    doors = gg_max(doors, whole.height / (door * 5));
    fill(builder, transposed_if(swaps, (gg_rect){whole.x + cut, whole.y, 1, whole.height}),
         GG_CELL_SOLID);
    for (int i = 0; i < doors; i++) {
        int y = whole.y + (2 * i + 1) * whole.height / (2 * doors) - door / 2;
        gg_rect gap = {whole.x + cut, y, 1, door};
        fill(builder, transposed_if(swaps, gg_rect_intersect(gap, whole)), GG_CELL_FLOOR);
    }
    *chamber = transposed_if(swaps, (gg_rect){whole.x, whole.y, cut, whole.height});
    return transposed_if(
        swaps, (gg_rect){whole.x + cut + 1, whole.y, whole.width - cut - 1, whole.height});
}

static size_t largest_of(const gg_rect *chambers, size_t count)
{
    size_t largest = 0;
    for (size_t i = 1; i < count; i++)
        largest = gg_rect_area(chambers[i]) > gg_rect_area(chambers[largest]) ? i : largest;
    return largest;
}

static void place_pillars(gg_room_builder *builder, gg_rect chamber)
{
    int pitch = gg_max(gg_pick_length(builder, (gg_range){2.4, 3.8}), 3);
    gg_rect rows = {0, 0, (chamber.width - 5) / pitch + 1, (chamber.height - 5) / pitch + 1};
    gg_point first = {chamber.x + (chamber.width - (rows.width - 1) * pitch) / 2,
                      chamber.y + (chamber.height - (rows.height - 1) * pitch) / 2};
    GG_EACH_POINT (at, rows)
        if (!gg_rect_contains(gg_rect_expand(rows, -1), at))
            gg_fit_pillar(builder, (gg_point){first.x + at.x * pitch, first.y + at.y * pitch},
                          gg_max((int)builder->unit, 1));
}

void gg_lay_out_dungeon(gg_room_builder *builder)
{
    gg_rect chambers[MOST_CHAMBERS] = {builder->floor};
    size_t count = 1;
    for (int cuts = gg_pick(builder, 4, MOST_CHAMBERS - 1); cuts > 0; cuts--) {
        gg_rect *largest = &chambers[largest_of(chambers, count)];
        if (gg_max(largest->width, largest->height) > 2 * LEAST_SIDE)
            chambers[count++] = divide(builder, largest);
    }
    /* Only the larger chambers get a torch. The others are lit through their doors. */
    int torches = (int)count / 2 + 1;
    for (; count > 0; torches--) {
        size_t index = largest_of(chambers, count);
        gg_rect chamber = chambers[index];
        chambers[index] = chambers[--count];
        if (torches > 0) {
            gg_point torch = {
                chamber.x + gg_pick(builder, chamber.width * 3 / 10, chamber.width * 7 / 10), 0};
            torch.y =
                chamber.y + gg_pick(builder, chamber.height * 3 / 10, chamber.height * 7 / 10);
            gg_fit_cell(builder, torch, GG_CELL_CANDLE);
            gg_place_on_rays(builder, torch, 2, (gg_range){8, 18}, (gg_range){1, 2.5});
        }
        if (gg_pick(builder, 0, 3) > 0)
            place_pillars(builder, chamber);
    }
}
