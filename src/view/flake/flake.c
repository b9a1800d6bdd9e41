#include "view/flake/flake.h"

#include <math.h>

enum { LEAST_DOT_SCALE = 3, LEAST_LACE_SCALE = 2, MAX_TABLE_SIZE = 1 << 16 };

typedef struct flake_drawing {
    gg_flake_ink_fn *ink_of;
    double level;  /* the last level that is fully grown */
    double growth; /* how far the next level has grown, from 0 to 1 */
    gg_ink *inks;  /* a lookup table by `whole_row` value, or NULL */
} flake_drawing;

/* How far a cell has grown, from 0 to 1. Only cells of the level now growing lie in between. */
static double growth_of(const gg_drawing *drawing, gg_point cell)
{
    const flake_drawing *flake = drawing->state;
    double birth = gg_value_at(drawing->panel->result, cell);
    if (birth <= flake->level)
        return 1;
    return birth == flake->level + 1 ? flake->growth : 0;
}

static gg_ink ink_at(const gg_drawing *drawing, gg_point cell)
{
    double birth = gg_value_at(drawing->panel->result, cell);
    return ((const flake_drawing *)drawing->state)->ink_of(drawing->panel, cell, birth);
}

static void colour_squares(const void *context, gg_span span, gg_ink *row)
{
    const gg_drawing *drawing = context;
    const gg_panel *panel = drawing->panel;
    const flake_drawing *flake = drawing->state;
    gg_field_reader births = gg_read_field(panel->result, panel->result->field.row, span);
    for (int i = 0; i < span.count; i++) {
        gg_point cell = {span.from.x + i, span.from.y};
        double birth = gg_next_value(&births);
        row[i] = birth <= flake->level ? flake->ink_of(panel, cell, birth) : drawing->fill[' '];
    }
}

static void look_up_squares(const void *context, gg_span span, gg_ink *row)
{
    enum { CHUNK = 1024 };
    const gg_drawing *drawing = context;
    const gg_result *result = drawing->panel->result;
    const gg_ink *inks = ((const flake_drawing *)drawing->state)->inks;
    for (int done = 0; done < span.count; done += CHUNK) {
        int32_t values[CHUNK];
        int count = gg_min(CHUNK, span.count - done);
        result->field.whole_row(result, (gg_span){{span.from.x + done, span.from.y}, count},
                                values);
        for (int i = 0; i < count; i++)
            row[done + i] = inks[values[i]];
    }
}

/* Builds a lookup table from birth level to ink. This is done only if the ink depends on the birth
 * level alone, and there are not too many levels. */
static gg_status build_ink_table(gg_drawing *drawing, flake_drawing *flake)
{
    const gg_panel *panel = drawing->panel;
    const gg_field *field = &panel->result->field;
    if (!field->whole_row || field->high > MAX_TABLE_SIZE || panel->scale.ramp.count == 0)
        return GG_OK;
    GG_TRY(GG_ALLOCATE(&drawing->scene->pool, flake->inks, (size_t)field->high + 2));
    for (int birth = -1; birth <= (int)field->high; birth++)
        flake->inks[birth + 1] = birth >= 0 && birth <= flake->level
                                     ? gg_painted(panel, 'x', gg_scale_ink(&panel->scale, birth))
                                     : gg_painted(panel, ' ', GG_BACKGROUND);
    return GG_OK;
}

static void draw_growing_square(const void *context, gg_point cell, const gg_pen *pen)
{
    double growth = growth_of(context, cell);
    gg_vector middle = gg_along(gg_cell_corner(pen, cell), pen->pitch, 0.5);
    if (growth > 0 && growth < 1)
        gg_fill_box(pen, ink_at(context, cell), gg_along(middle, pen->pitch, -growth / 2),
                    gg_along(middle, pen->pitch, growth / 2));
}

static void draw_dot(const void *context, gg_point cell, const gg_pen *pen)
{
    if (growth_of(context, cell) > 0)
        gg_disc(pen, ink_at(context, cell), gg_along(gg_cell_corner(pen, cell), pen->pitch, 0.5),
                pen->scale * GG_DOT_WIDTH * growth_of(context, cell));
}

/* How far the thread from a cell to a neighbour has grown, from 0 to 1. Lace always joins
 * orthogonal neighbours. A diagonal thread shrinks away as either of the two cells beside it
 * grows. */
static double thread_growth(const gg_drawing *drawing, gg_point cell, gg_heading heading)
{
    double growth = growth_of(drawing, gg_step(cell, heading));
    for (int side = -1; side <= 1 && growth > 0 && gg_is_diagonal(heading); side += 2)
        growth = fmin(growth, 1 - growth_of(drawing, gg_step(cell, gg_turn(heading, side))));
    return growth;
}

/* Draws a cell's threads. A thread belongs to the cell at its upper or left end, so it is drawn
 * only once. Its colour blends into that of the cell at the other end. */
static void draw_lace(const void *context, gg_point cell, const gg_pen *pen)
{
    double grown = growth_of(context, cell);
    if (grown == 0)
        return;
    double width = gg_pen_width(pen, GG_THREAD_WIDTH);
    gg_vector centre = gg_cell_centre(pen, cell, width);
    gg_ink ink = ink_at(context, cell);
    bool is_alone = true;
    for (gg_heading heading = GG_N; heading <= GG_NW; heading++) {
        bool is_own = heading >= GG_E && heading <= GG_SW;
        double growth = is_own || is_alone ? thread_growth(context, cell, heading) : 0;
        if (growth == 0)
            continue;
        is_alone &= growth < grown;
        gg_point next = gg_step(cell, heading);
        gg_mark thread = gg_make_mark(GG_MARK_STROKE, ink, centre, gg_cell_centre(pen, next, width),
                                      width * fmin(grown, growth));
        thread.end_ink = ink_at(context, next);
        if (is_own)
            pen->take(pen->context, &thread);
    }
    if (is_alone)
        gg_disc(pen, ink, centre, width * 1.4 * grown);
}

static int least_scale_of(int shape)
{
    return shape == GG_DOT ? LEAST_DOT_SCALE : LEAST_LACE_SCALE;
}

gg_status gg_fit_flake(gg_panel *panel, const gg_viewport *viewport, gg_report *report)
{
    int shape = panel->style->shape;
    if (shape != GG_SQUARE && viewport->scale < least_scale_of(shape) &&
        panel->style->medium != GG_MEDIUM_TEXT)
        gg_note(report, GG_AT_OPTION("shape"),
                "this --shape needs cells of %d px or more, so they are squares",
                least_scale_of(shape));
    return GG_OK;
}

gg_status gg_draw_flake(gg_drawing *drawing, gg_flake_ink_fn *ink_of)
{
    const gg_panel *panel = drawing->panel;

    flake_drawing *flake = drawing->state = gg_pool_alloc(&drawing->scene->pool, 1, sizeof *flake);
    if (!flake)
        return GG_NO_MEMORY;
    double level = drawing->moment * panel->result->field.high;
    *flake =
        (flake_drawing){.ink_of = ink_of, .level = floor(level), .growth = level - floor(level)};
    GG_TRY(build_ink_table(drawing, flake));
    int shape = panel->style->shape;
    bool has_squares = shape == GG_SQUARE || drawing->viewport.scale < least_scale_of(shape);
    gg_cells_fn *squares = flake->inks ? look_up_squares : colour_squares;
    GG_TRY(gg_add_cells(drawing, has_squares ? squares : gg_fill_by_symbol));
    drawing->fill[' '] = gg_painted(panel, ' ', GG_BACKGROUND);
    if (has_squares && flake->growth > 0 && drawing->viewport.scale >= LEAST_DOT_SCALE)
        gg_add_cell_marks(drawing, draw_growing_square, GG_NO_SUBJECT);
    if (has_squares)
        return GG_OK;
    drawing->fill['x'] = drawing->fill[' '];
    gg_add_cell_marks(drawing, shape == GG_DOT ? draw_dot : draw_lace, GG_NO_SUBJECT)->is_mesh =
        shape == GG_LACE;
    drawing->draw_cell = draw_dot;
    return GG_OK;
}
