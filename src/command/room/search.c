/* --solve and --measure gain: where candles should go. */
#include "command/room/room.h"

#include "solve/room/cover/cover.h"

/* Takes every candle out of the room, and lists where they stood. */
static gg_status lift_candles(gg_lit_room *lit, gg_point **lifted)
{
    gg_symbol floor = gg_floor_symbol(&lit->result);
    GG_TRY(GG_ALLOCATE(&lit->result.pool, *lifted, gg_count_cells(lit->room, GG_CELL_CANDLE)));
    gg_point *next = *lifted;
    GG_EACH_POINT (at, lit->room->bounds) {
        if (gg_cell_at(lit->room, at) == GG_CELL_CANDLE) {
            *next++ = at;
            gg_room_set_cell(lit->room, at, GG_CELL_FLOOR);
            *gg_grid_cell(&lit->result.grid, at) = floor;
        }
    }
    return GG_OK;
}

/* Forgets an answer that is no better than the places that the candles had. */
static void keep_old_places(gg_lit_room *lit, int old_dark)
{
    for (int i = 0; i < lit->answer.added; i++)
        gg_room_set_cell(lit->room, lit->result.ringed[i], GG_CELL_FLOOR);
    lit->answer = (gg_room_answer){0, old_dark, lit->answer.bound, old_dark <= lit->answer.bound};
}

/* Candles that the answer can do without go back to where some stood. */
static void put_back(gg_lit_room *lit, gg_point *lifted, int count)
{
    for (const gg_point *old = lifted; lit->answer.added < count; old++) {
        if (gg_cell_at(lit->room, *old) == GG_CELL_FLOOR) {
            gg_room_set_cell(lit->room, *old, GG_CELL_CANDLE);
            lit->answer.added++;
        }
    }
    lit->result.ringed = lifted;
    GG_EACH_POINT (at, lit->room->bounds)
        if (gg_cell_at(lit->room, at) == GG_CELL_CANDLE)
            *lifted++ = at;
}

static void note_answer(gg_search_option search, gg_room_answer answer, gg_report *report)
{
    char text[GG_MESSAGE_SIZE / 4] = "";
    gg_append(text, sizeof text, "%s %d candle%s",
              search.kind == GG_MOVE_CANDLES ? "placed" : "added", answer.added,
              gg_plural(answer.added));
    if (search.most == GG_ENOUGH_CANDLES && answer.is_proven)
        gg_append(text, sizeof text, "; that is proven to be the fewest");
    else if (search.most == GG_ENOUGH_CANDLES)
        gg_append(text, sizeof text, "; that is not proven to be the fewest, which is at least %d",
                  answer.bound);
    else if (answer.dark == 0)
        gg_append(text, sizeof text, ", leaving no cell dark");
    else if (answer.is_proven)
        gg_append(text, sizeof text,
                  ", leaving %d cell%s dark; it is proven that no placing leaves fewer",
                  answer.dark, gg_plural(answer.dark));
    else
        gg_append(
            text, sizeof text,
            ", leaving %d cell%s dark; that is not proven best, but at least %d must stay dark",
            answer.dark, gg_plural(answer.dark), answer.bound);
    gg_note(report, GG_AT_OPTION("solve"), "%s", text);
}

gg_status gg_search_room(gg_search_option search, gg_lit_room *lit, gg_report *report)
{
    gg_result *result = &lit->result;
    gg_point *lifted = NULL;
    int old_dark = 0;

    if (search.kind == GG_MOVE_CANDLES) {
        search.most = (int)gg_count_cells(lit->room, GG_CELL_CANDLE);
        if (search.most == 0)
            return GG_FAIL(report, GG_BAD_USAGE, GG_AT_OPTION("solve"),
                           "--solve move needs a candle to move; place one with --candle X,Y");
        GG_TRY(gg_room_trace(lit->room, NULL, report));
        old_dark = (int)gg_count_dark(lit->room);
        GG_TRY(lift_candles(lit, &lifted));
    }
    GG_TRY(gg_add_candles(lit->room, search.most, &lit->answer, &result->ringed, &result->pool,
                          report));
    if (lifted && old_dark <= lit->answer.dark)
        keep_old_places(lit, old_dark);
    if (lifted)
        put_back(lit, lifted, search.most);
    for (int i = 0; i < lit->answer.added; i++)
        *gg_grid_cell(&result->grid, result->ringed[i]) = 'C';
    result->ringed_count = (size_t)lit->answer.added;
    result->ringed_name = lifted ? "placed" : "added";
    lit->is_searched = true;
    note_answer(search, lit->answer, report);
    return GG_OK;
}

static gg_status count_gains(gg_lit_room *lit, gg_pool *scratch)
{
    gg_tracks tracks;
    int32_t *gains = NULL;
    GG_TRY(gg_find_tracks(lit->room, scratch, &tracks));
    GG_TRY(gg_count_gains(&tracks, scratch, &gains));
    if (!lit->gains)
        GG_TRY(GG_ALLOCATE(&lit->result.pool, lit->gains, gg_rect_area(lit->room->bounds)));
    for (int cell = 0; cell < tracks.cell_count; cell++)
        lit->gains[tracks.room_indices[cell]] = gains[cell];
    return GG_OK;
}

gg_status gg_measure_gains(gg_lit_room *lit)
{

    gg_pool scratch = {0};
    gg_status status = count_gains(lit, &scratch);
    gg_pool_free(&scratch);
    return status;
}
