#include "view/room/beams.h"

#include "base/text/number.h"
#include "figure/annotation/pointers.h"

#include <math.h>

GG_PARSER(parse_headings)
{
    unsigned *headings = field;
    *headings = 0;
    do {
        text += strspn(text, " ");
        gg_heading heading = gg_take_heading(&text);
        if (heading == GG_STILL)
            return GG_BAD_USAGE;
        *headings |= GG_BIT(heading);
    } while (gg_take_word(&text, ","));
    return gg_valid_if(!*text);
}

static const gg_value_kind headings_value = {
    parse_headings, .expected = "some of N, NE, E, SE, S, SW, W and NW, with commas between"};

/* clang-format off */
static const gg_option rows[] = {
    {"ray", "HEADINGS", &headings_value, offsetof(gg_ray_choice, headings), GG_TOPIC_POINTING,
     "draw only these rays, such as SE or N,E", .needs = "not-data"},
    {"turns", "N", &gg_integer_value, offsetof(gg_ray_choice, turns), GG_TOPIC_POINTING,
     "stop each ray at its Nth turn", .least = 1,
     .most = GG_LARGEST_OPTION, .needs = "not-data"},
};
/* clang-format on */

static const gg_ray_choice all_rays = {0, INT32_MAX};
const gg_option_group gg_ray_group = GG_OPTION_GROUP(rows, all_rays);

typedef struct filter {
    gg_ray_choice choice;
    gg_stretch_fn *visit;
    void *context;
} filter;

static gg_status visit_if_drawn(void *context, const gg_stretch *stretch)
{
    const filter *chosen = context;
    bool is_drawn = (chosen->choice.headings & GG_BIT(stretch->first_heading)) &&
                    stretch->reflections < chosen->choice.turns;
    return is_drawn ? chosen->visit(chosen->context, stretch) : GG_OK;
}

unsigned gg_drawn_headings(const gg_panel *panel)
{
    const gg_ray_choice *choice = gg_view_options(panel, &gg_ray_group);
    return choice->headings ? choice->headings : UINT8_MAX;
}

gg_status gg_each_drawn_stretch(const gg_panel *panel, gg_stretch_fn *visit, void *context)
{
    filter chosen = {*(const gg_ray_choice *)gg_view_options(panel, &gg_ray_group), visit, context};
    chosen.choice.headings = gg_drawn_headings(panel);
    return gg_room_each_stretch(gg_room_of(panel), visit_if_drawn, &chosen);
}

gg_portion gg_whole_portion(const gg_result *result, const gg_stretch *stretch)
{
    gg_portion part = {0, stretch->steps};
    if (stretch->end == GG_RAY_ESCAPED)
        part.last += 0.45;
    else if (gg_tile_at(result, stretch->to).kind == GG_TILE_SOLID)
        part.last -= 0.5;
    return part;
}

static gg_portion clip_to_axis(gg_portion part, int start, int dir, int low, int count)
{
    double near = low - 0.5 - start;
    double far = near + count;
    if (dir == 0)
        return near < 0 && far > 0 ? part : (gg_portion){0, -1};
    return (gg_portion){gg_clamp(dir > 0 ? near : -far, part.first, INFINITY),
                        gg_clamp(dir > 0 ? far : -near, -INFINITY, part.last)};
}

gg_portion gg_visible_portion(const gg_stretch *stretch, gg_portion part, gg_rect cells,
                              double front)
{
    gg_point dir = gg_offset(stretch->heading);
    part.last =
        gg_clamp((front - stretch->distance) / gg_step_length(stretch->heading), -1, part.last);
    part = clip_to_axis(part, stretch->from.x, dir.x, cells.x, cells.width);
    return clip_to_axis(part, stretch->from.y, dir.y, cells.y, cells.height);
}

gg_vector gg_stretch_point(const gg_pen *pen, const gg_stretch *stretch, double steps, double width)
{
    gg_point dir = gg_offset(gg_shown_heading(&pen->transform, stretch->heading));
    return gg_along(gg_cell_centre(pen, stretch->from, width), (gg_vector){dir.x, dir.y},
                    steps * pen->scale);
}
