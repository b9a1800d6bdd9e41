#include "view/flake.h"

#include <math.h>

enum { LEAST_DOT_SCALE = 3, LEAST_LACE_SCALE = 2 };

typedef struct flake_stage {
    gg_flake_ink_fn *ink_of;
    int level; /* the last that has grown by now */
} flake_stage;

static bool is_born(const gg_stage *stage, gg_point cell)
{
    int birth = gg_snowflake_birth(stage->figure->result->flake, cell);
    return birth >= 0 && birth <= ((const flake_stage *)stage->state)->level;
}

static gg_ink ink_at(const gg_stage *stage, gg_point cell)
{
    int birth = gg_snowflake_birth(stage->figure->result->flake, cell);
    return ((const flake_stage *)stage->state)->ink_of(stage->figure, cell, birth);
}

static void colour_squares(const void *context, gg_span span, gg_ink *row)
{
    const gg_stage *stage = context;
    const gg_figure *figure = stage->figure;
    const flake_stage *flake = stage->state;
    gg_snowflake_row(figure->result->flake, span.from, span.count, false, true, row);
    for (int i = 0; i < span.count; i++) {
        gg_point cell = {span.from.x + i, span.from.y};
        int birth = row[i] ? gg_snowflake_birth(figure->result->flake, cell) : INT32_MAX;
        row[i] = birth <= flake->level ? flake->ink_of(figure, cell, birth) : stage->fill[' '];
    }
}

static void draw_dot(const void *context, gg_point cell, const gg_pen *pen)
{
    if (is_born(context, cell))
        gg_dot(pen, ink_at(context, cell),
               gg_along(gg_cell_corner(pen, cell), (gg_vector){0.5, 0.5}, pen->scale),
               pen->scale * 0.88);
}

/* Lace joins orthogonal neighbours, and diagonal ones that share no filled orthogonal neighbour. */
static bool is_laced(const gg_stage *stage, gg_point cell, gg_heading heading)
{
    return is_born(stage, gg_step(cell, heading)) &&
           (!gg_is_diagonal(heading) || (!is_born(stage, gg_step(cell, gg_turn(heading, -1))) &&
                                         !is_born(stage, gg_step(cell, gg_turn(heading, 1)))));
}

/* Each thread is drawn once, by its upper or left end, and fades to the colour of the other. */
static void draw_lace(const void *context, gg_point cell, const gg_pen *pen)
{
    if (!is_born(context, cell))
        return;
    double width = gg_pen_width(pen, 0.38);
    gg_vector centre = gg_cell_centre(pen, cell, width);
    gg_ink ink = ink_at(context, cell);
    bool is_alone = true;
    for (gg_heading heading = GG_N; heading <= GG_NW; heading++) {
        bool is_own = heading >= GG_E && heading <= GG_SW;
        if ((!is_own && !is_alone) || !is_laced(context, cell, heading))
            continue;
        is_alone = false;
        gg_point next = gg_step(cell, heading);
        gg_mark thread =
            gg_make_mark(GG_MARK_STROKE, ink, centre, gg_cell_centre(pen, next, width), width);
        thread.end_ink = ink_at(context, next);
        if (is_own)
            pen->take(pen->context, &thread);
    }
    if (is_alone)
        gg_dot(pen, ink, centre, width * 1.4);
}

gg_status gg_draw_flake(gg_stage *stage, gg_flake_ink_fn *ink_of)
{
    const gg_figure *figure = stage->figure;
    gg_scene *scene = &stage->scene;
    flake_stage *flake = stage->state = gg_pool_alloc(&scene->pool, 1, sizeof *flake);
    if (!flake)
        return GG_NO_MEMORY;
    *flake = (flake_stage){ink_of, (int)lround(stage->moment * figure->result->flake->last_birth)};
    GG_TRY(gg_fill_by_symbol(stage));
    stage->fill[' '] = gg_painted(figure, ' ', GG_BACKGROUND);

    int shape = figure->style->shape;
    if (shape == GG_SHAPE_SQUARE ||
        scene->frame.scale < (shape == GG_SHAPE_DOT ? LEAST_DOT_SCALE : LEAST_LACE_SCALE)) {
        scene->cells = colour_squares;
        return GG_OK;
    }
    stage->fill['x'] = stage->fill[' '];
    gg_add_cell_layer(scene, shape == GG_SHAPE_DOT ? draw_dot : draw_lace);
    stage->draw_cell = draw_dot;
    return GG_OK;
}
