#include "figure/drawing.h"

#include "figure/table/table.h"
#include "scene/font.h"

#include <math.h>

static gg_layer layer_of(const gg_drawing *drawing, gg_layer_kind kind, gg_subject subject)
{
    return (gg_layer){kind, drawing->viewport, &drawing->panel->inks, drawing, .subject = subject};
}

gg_layer *gg_add_base(gg_drawing *drawing, gg_layer_kind kind, gg_subject subject)
{
    gg_layer layer = layer_of(drawing, kind, subject);
    drawing->base =
        drawing->base ? gg_insert_layer(drawing->base, layer) : gg_add_layer(drawing->scene, layer);
    return drawing->base;
}

gg_status gg_add_cells(gg_drawing *drawing, gg_cells_fn *cells)
{
    const gg_result *result = drawing->panel->result;
    drawing->cells = gg_add_base(drawing, GG_LAYER_CELLS, GG_NO_SUBJECT);
    drawing->cells->cells =
        (gg_cells){cells, gg_cell_character,
                   .print = gg_is_printed_table(drawing->panel) ? gg_print_table_line : NULL,
                   .is_periodic = result->is_periodic};
    if (drawing->scene->out_of_memory) /* the next layer to fail would overwrite this one */
        return GG_NO_MEMORY;
    return GG_ALLOCATE(&drawing->scene->pool, drawing->fill, result->grid.glyph_count);
}

void gg_fill_by_symbol(const void *context, gg_span span, gg_ink *row)
{
    const gg_drawing *drawing = context;
    gg_result_fill(drawing->panel->result, span, drawing->fill, row);
}

void gg_add_image(gg_drawing *drawing, gg_rect clip, const void *context, gg_image image)
{
    gg_layer *layer = gg_add_base(drawing, GG_LAYER_IMAGE, GG_NO_SUBJECT);
    layer->viewport.clip = clip;
    layer->context = context;
    layer->image = image;
}

gg_layer *gg_add_cell_marks(gg_drawing *drawing, gg_draw_fn *draw, gg_subject subject)
{
    gg_layer layer = layer_of(drawing, GG_LAYER_MARKS, subject);
    layer.draw = draw;
    return gg_add_layer(drawing->scene, layer);
}

void gg_add_cell_words(gg_drawing *drawing, gg_draw_fn *write, gg_subject subject)
{
    gg_layer *layer = gg_add_cell_marks(drawing, write, subject);
    gg_pen pen = gg_layer_pen(layer);
    if (!pen.prints)
        return;
    layer->draw = NULL;
    GG_EACH_POINT (cell, drawing->viewport.window)
        write(drawing, cell, &pen);
}

gg_pen gg_add_marks_in(const gg_drawing *drawing, const gg_inks *inks, gg_rect clip,
                       gg_subject subject)
{
    gg_layer layer = layer_of(drawing, GG_LAYER_MARKS, subject);
    layer.inks = inks;
    layer.viewport.clip = clip;
    return gg_layer_pen(gg_add_layer(drawing->scene, layer));
}

gg_pen gg_add_marks(const gg_drawing *drawing, gg_rect clip, gg_subject subject)
{
    return gg_add_marks_in(drawing, &drawing->panel->inks, clip, subject);
}

gg_ink gg_letter_ink(const gg_drawing *drawing, gg_ink under, gg_role role)
{
    const gg_panel *panel = drawing->panel;
    return (under == GG_BACKGROUND || under == panel->ink[GG_ROLE_FLOOR]) &&
                   !panel->result->terrain.is_board
               ? panel->ink[role]
               : drawing->letter_inks[under];
}

double gg_letter_size(const gg_pen *pen, int width)
{
    return fmax(
        floor(fmin(pen->pitch.y * 0.58, pen->pitch.x * width * (width > 1 ? 0.62 : 0.98)) + 0.5),
        1);
}

void gg_letter_cell(const gg_pen *pen, gg_ink ink, const char *text, gg_span cells)
{
    double room = pen->pitch.x * cells.count;
    double size = gg_letter_size(pen, cells.count);
    gg_vector corner = gg_cell_corner(pen, cells.from);
    gg_write_within(pen, ink, text,
                    (gg_vector){corner.x + room / 2, corner.y + (pen->pitch.y + size) / 2}, size,
                    room);
}
