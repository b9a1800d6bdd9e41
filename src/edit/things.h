/* Things are what can be picked up in a picture. Each subject lists its own, and knows which
 * numbers of a statement its handles stand for. */
#ifndef GG_EDIT_THINGS_H
#define GG_EDIT_THINGS_H

#include "base/limits.h"
#include "command/room/room.h"
#include "edit/rewrite.h"
#include "job/job.h"

/* One panel of a prepared job, with what it takes to go between its cells and the canvas. */
typedef struct gg_edited_panel {
    gg_job *job;
    int index;
    const gg_plan *plan;
    const gg_panel *panel;
    const gg_viewport *viewport;
    gg_pen pen; /* which only measures */
} gg_edited_panel;

/* A gesture on a panel, and the rewrite that it makes. */
typedef struct gg_editing {
    gg_edited_panel edited;
    const gg_gesture *gesture;
    gg_vector first, last; /* of its points */
    gg_rewrite *rewrite;
} gg_editing;

typedef struct gg_listed_thing gg_listed_thing;
typedef gg_status gg_change_fn(const gg_editing *editing, const gg_listed_thing *thing);

enum { GG_MOST_HANDLES = 40 };

struct gg_listed_thing {
    gg_thing shown; /* first, since it is what the caller gets */
    bool is_solid;  /* a point inside its outline picks it too */
    gg_change_fn *drag, *remove;
    union {
        const gg_pointer *pointer;
        gg_candle candle;
        const gg_element *element;
    };
    gg_vector pivot; /* of a shape, in the numbers of its statement */
};

/* The list, and the thing that is being added to it. All lie in the job's `prepared` pool. */
typedef struct gg_things {
    gg_listed_thing *items;
    size_t count, capacity;
    gg_path_builder outline;
    gg_handle handles[GG_MOST_HANDLES];
    size_t handle_count;
} gg_things;

/* ---- things.c ---- */

gg_edited_panel gg_edited_panel_of(gg_job *job, int index);

/* The panel whose cells lie under a pixel, or GG_UNSET. */
int gg_panel_under(const gg_job *job, gg_vector pixel);

/* The cell under a pixel, or the nearest that is shown. */
gg_point gg_nearest_cell(const gg_edited_panel *edited, gg_vector pixel);

/* Ends a line of the next thing's outline. */
void gg_lift_pen(gg_things *things);

/* A handle past GG_MOST_HANDLES is left out. */
void gg_add_handle(gg_things *things, gg_handle_kind kind, gg_vector at);

/* Lists a thing, with the outline and the handles that were added since the last. */
gg_status gg_add_thing(gg_things *things, const gg_edited_panel *edited, gg_listed_thing thing);

static inline bool gg_has_room_for_things(const gg_things *things)
{
    return things->count < GG_MAX_THINGS;
}

/* Whether a statement is a line of the figure, and not of a style or from the caller. */
static inline bool gg_is_in_figure(const gg_edited_panel *edited, gg_position position)
{
    return position.line > 0 && position.source == edited->job->document.name;
}

/* A `remove` for a thing that is one statement. */
gg_status gg_remove_line(const gg_editing *editing, const gg_listed_thing *thing);

/* ---- pointers.c ---- */

gg_status gg_list_pointers(gg_things *things, const gg_edited_panel *edited);

/* Returns GG_DIFFERENT if the gesture adds something else. */
gg_status gg_add_pointer(const gg_editing *editing);

/* ---- optics.c ---- */

/* Only the light view shows shapes, aims, and fractions of a cell. */
bool gg_shows_optics(const gg_edited_panel *edited);

gg_status gg_list_optics(gg_things *things, const gg_edited_panel *edited);

/* Returns GG_DIFFERENT if the gesture adds something else. */
gg_status gg_add_optics(const gg_editing *editing);

/* ---- grid.c ---- */

/* Whether a panel's room is typed in the figure, and whether it could be written out there. */
bool gg_is_typed_room(const gg_edited_panel *edited);
bool gg_can_write_out(const gg_edited_panel *edited);

/* The line and the column of the figure at which a cell of a typed room stands. */
gg_point gg_typed_place(const gg_edited_panel *edited, gg_point cell);

/* A cell, and the character to type there. */
typedef struct gg_dab {
    gg_point cell;
    char character;
} gg_dab;

/* Types in cells of a typed room, and selects the last. The character '\0' stands for floor. */
gg_status gg_type_cells(const gg_editing *editing, const gg_dab *dabs, size_t count);

/* The letter of the candle that is typed in this cell of the grid, or 0 if none is. */
char gg_typed_candle(const gg_edited_panel *edited, gg_point cell);

gg_status gg_paint_room(const gg_editing *editing);
gg_status gg_write_out_room(const gg_editing *editing);

#define GG_REFUSE_GESTURE(editing, ...)                                                            \
    GG_FAIL(&(editing)->edited.job->report, GG_BAD_USAGE, NULL, __VA_ARGS__)

#endif
