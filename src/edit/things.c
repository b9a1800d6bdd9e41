/* What the subjects share as they list their things. */
#include "edit/things.h"

gg_edited_panel gg_edited_panel_of(gg_job *job, int index)
{
    const gg_viewport *viewport = &job->figure.layout.slots[index].viewport;
    return (gg_edited_panel){job,
                             index,
                             job->parts[index].plan,
                             &job->figure.panels[index],
                             viewport,
                             gg_viewport_pen(viewport)};
}

int gg_panel_under(const gg_job *job, gg_vector pixel)
{
    for (int i = 0; i < job->figure.count; i++) {
        gg_rect area = job->figure.layout.slots[i].viewport.area;
        if (pixel.x >= area.x && pixel.x < area.x + area.width && pixel.y >= area.y &&
            pixel.y < area.y + area.height)
            return i;
    }
    return GG_UNSET;
}

gg_point gg_nearest_cell(const gg_edited_panel *edited, gg_vector pixel)
{
    gg_rect area = edited->viewport->area;
    gg_rect window = edited->viewport->window;
    gg_point cell = gg_cell_under(
        edited->viewport, (gg_point){(int)gg_clamp(pixel.x, area.x, area.x + area.width - 1),
                                     (int)gg_clamp(pixel.y, area.y, area.y + area.height - 1)});
    return (gg_point){gg_min(gg_max(cell.x, window.x), window.x + window.width - 1),
                      gg_min(gg_max(cell.y, window.y), window.y + window.height - 1)};
}

void gg_lift_pen(gg_things *things)
{
    gg_add_point(&things->outline, (gg_vector){NAN, NAN});
}

void gg_add_handle(gg_things *things, gg_handle_kind kind, gg_vector at)
{
    if (things->handle_count < GG_MOST_HANDLES)
        things->handles[things->handle_count++] = (gg_handle){at, kind};
}

gg_status gg_add_thing(gg_things *things, const gg_edited_panel *edited, gg_listed_thing thing)
{
    gg_pool *pool = &edited->job->prepared;
    gg_handle *handles = NULL;
    GG_TRY(things->outline.out_of_memory ? GG_NO_MEMORY
                                         : GG_ALLOCATE(pool, handles, things->handle_count));
    memcpy(handles, things->handles, things->handle_count * sizeof *handles);
    thing.shown.panel = edited->index;
    thing.shown.outline = (gg_outline){things->outline.path.points, things->outline.count};
    thing.shown.handles = handles;
    thing.shown.handle_count = things->handle_count;
    things->outline = (gg_path_builder){.pool = pool};
    things->handle_count = 0;
    return GG_PUSH(pool, things, thing);
}

gg_status gg_remove_line(const gg_editing *editing, const gg_listed_thing *thing)
{
    gg_replace(editing->rewrite, gg_whole_line(editing->rewrite, thing->shown.line), "");
    return GG_OK;
}
