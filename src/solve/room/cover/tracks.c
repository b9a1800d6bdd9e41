#include "solve/room/cover/tracks.h"

#include <string.h>

/* Numbers a track from one of its cells onwards, until it ends or closes. */
static void follow(const gg_room *room, const int32_t *numbers, gg_point at, gg_heading heading,
                   gg_tracks *tracks)
{
    while (heading != GG_STILL) {
        at = gg_step(at, heading);
        gg_cell cell = gg_cell_at(room, at);
        if (!gg_is_open(cell)) {
            heading = gg_deflect(cell, heading);
            continue;
        }
        int32_t *track =
            &tracks->of_cell[numbers[gg_rect_index(room->bounds, at)]][heading % GG_AXES];
        if (*track != GG_NO_TRACK)
            return;
        *track = tracks->track_count;
    }
}

static void number_tracks(const gg_room *room, const int32_t *numbers, gg_tracks *tracks)
{
    memset(tracks->of_cell, 0xFF, (size_t)tracks->cell_count * sizeof *tracks->of_cell);
    for (int cell = 0; cell < tracks->cell_count; cell++) {
        gg_point at = {tracks->room_indices[cell] % room->bounds.width,
                       tracks->room_indices[cell] / room->bounds.width};
        for (int axis = 0; axis < GG_AXES; axis++) {
            if (tracks->of_cell[cell][axis] != GG_NO_TRACK)
                continue;
            tracks->of_cell[cell][axis] = tracks->track_count;
            follow(room, numbers, at, (gg_heading)axis, tracks);
            follow(room, numbers, at, (gg_heading)(axis + GG_AXES), tracks);
            tracks->track_count++;
        }
    }
}

/* A track may cross itself. */
static void drop_repeats(int32_t cell_tracks[GG_AXES])
{
    int kept = 1;
    for (int axis = 1; axis < GG_AXES; axis++) {
        int32_t track = cell_tracks[axis];
        cell_tracks[axis] = GG_NO_TRACK;
        if (track != cell_tracks[0] && track != cell_tracks[1] && track != cell_tracks[2])
            cell_tracks[kept++] = track;
    }
}

static gg_status list_cells(gg_tracks *tracks, gg_pool *pool)
{
    GG_TRY(GG_ALLOCATE(pool, tracks->starts, (size_t)tracks->track_count + 2));
    GG_TRY(GG_ALLOCATE(pool, tracks->cells, (size_t)tracks->cell_count * GG_AXES));
    for (int cell = 0; cell < tracks->cell_count; cell++) {
        drop_repeats(tracks->of_cell[cell]);
        GG_EACH_TRACK (track, tracks, cell)
            tracks->starts[*track + 2]++;
    }
    for (int track = 0; track < tracks->track_count; track++)
        tracks->starts[track + 2] += tracks->starts[track + 1];
    for (int cell = 0; cell < tracks->cell_count; cell++)
        GG_EACH_TRACK (track, tracks, cell)
            tracks->cells[tracks->starts[*track + 1]++] = cell;
    return GG_OK;
}

static gg_status find_dark(const gg_room *room, gg_tracks *tracks, gg_pool *pool)
{
    bool *is_lit = NULL;
    GG_TRY(GG_ALLOCATE(pool, is_lit, tracks->track_count));
    GG_TRY(GG_ALLOCATE(pool, tracks->is_dark, tracks->cell_count));
    for (int cell = 0; cell < tracks->cell_count; cell++)
        GG_EACH_TRACK (track, tracks, cell)
            is_lit[*track] |= room->cells[tracks->room_indices[cell]] == GG_CELL_CANDLE;
    for (int cell = 0; cell < tracks->cell_count; cell++) {
        tracks->is_dark[cell] = true;
        GG_EACH_TRACK (track, tracks, cell)
            tracks->is_dark[cell] &= !is_lit[*track];
        tracks->dark_count += tracks->is_dark[cell];
    }
    gg_pool_release(pool, is_lit);
    return GG_OK;
}

gg_status gg_find_tracks(const gg_room *room, gg_pool *pool, gg_tracks *tracks)
{
    int32_t area = (int32_t)gg_rect_area(room->bounds);
    int32_t *numbers = NULL;
    *tracks = (gg_tracks){0};
    GG_TRY(GG_ALLOCATE(pool, numbers, area));
    GG_TRY(GG_ALLOCATE(pool, tracks->room_indices, area));
    for (int32_t place = 0; place < area; place++) {
        numbers[place] = tracks->cell_count;
        if (gg_is_open(room->cells[place]))
            tracks->room_indices[tracks->cell_count++] = place;
    }
    GG_TRY(GG_ALLOCATE(pool, tracks->of_cell, tracks->cell_count));
    number_tracks(room, numbers, tracks);
    gg_pool_release(pool, numbers);
    GG_TRY(list_cells(tracks, pool));
    return find_dark(room, tracks, pool);
}
