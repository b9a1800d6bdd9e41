/* Measures and draws labels. A leader is the line from a label's box to its cell. */
#include "figure/annotation/pointers.h"

#include "figure/layer/layers.h"
#include "scene/lettering/lines.h"

/* These are multiples of the type size. */
static const double longest_line = 20;
static const double leading = 1.65;
static const double padding = 0.6;

double gg_label_wrap(double type_size, double room)
{
    return fmin(longest_line * type_size, room - 2.4 * padding * type_size);
}

gg_extent gg_measure_label(const gg_panel *panel, const char *text, double size, double wrap_width)
{
    const gg_font *font = panel->font;
    if (gg_is_half_blocks(panel)) {
        gg_point character = panel->style->character;
        gg_lines_size printed =
            gg_measure_lines(font, (gg_lines){text, size, .wrap_width = INFINITY});
        return (gg_extent){(double)printed.columns * character.x,
                           (printed.count + 0.5) * character.y};
    }
    gg_lines_size lines = gg_measure_lines(font, (gg_lines){text, size, .wrap_width = wrap_width});
    return (gg_extent){
        ceil(lines.width + 2.4 * padding * size),
        ceil((2 * padding + 1 + (lines.count - 1) * leading) * size * gg_line_spacing(font))};
}

gg_vector gg_leader_start(const gg_callout *callout)
{
    gg_rect box = callout->box;
    return (gg_vector){gg_clamp(callout->target.x, box.x, box.x + box.width),
                       gg_clamp(callout->target.y, box.y, box.y + box.height)};
}

static void draw_box(const gg_pen *pen, gg_ink ink, gg_rect box, double inset, double rounding)
{
    gg_vector low = {box.x + inset + rounding, box.y + inset + rounding};
    gg_vector high = {box.x + box.width - inset - rounding, box.y + box.height - inset - rounding};
    gg_fill_box(pen, ink, gg_along(low, (gg_vector){1, 1}, -rounding / 2),
                gg_along(high, (gg_vector){1, 1}, rounding / 2));
    gg_stroke_box(pen, ink, (gg_box){low, high}, 2 * rounding);
}

/* Writes a label in its cell, under any number. It shrinks to fit, but only so far, and then runs
 * over. */
static void write_inside(const gg_drawing *drawing, gg_pen pen, const gg_pointer *label)
{
    const gg_panel *panel = drawing->panel;
    gg_point cell = {label->block.x, label->block.y};
    if (!gg_rect_contains(drawing->viewport.window, cell))
        return;
    gg_colour ground = gg_colour_under(drawing, cell);
    pen.pitch.x = gg_cell_width(&pen, cell.x);
    gg_vector at = gg_along(gg_cell_corner(&pen, cell), pen.pitch, 0.5);
    double size = panel->type_size;
    gg_extent box = gg_measure_label(panel, label->text, size, INFINITY);
    pen.style.colour = gg_readable_on(ground);
    pen.ground = ground;
    if (pen.prints) {
        at.y -= (box.height - 1.5 * panel->style->character.y) / 2;
    } else {
        double height = box.height / gg_line_spacing(pen.font) - 2 * padding * size;
        double fit = fmin(pen.pitch.x * 0.88 / (box.width - 2.4 * padding * size),
                          pen.pitch.y * (panel->has_values ? 0.3 : 0.8) / height);
        size = round(fmax(size * fmin(fit, 1), gg_small_type(panel->page, size, 0.65)));
        at.y += panel->has_values ? pen.pitch.y * 0.2 : 0;
        at.y += size - height * size / panel->type_size / 2;
    }
    gg_write_lines(&pen, panel->pointing->text,
                   (gg_lines){label->text, size, .wrap_width = INFINITY, .leading = leading * size},
                   at);
}

/* A terminal has no room for a border, so a label there is in reverse colours. */
static void draw_words(const gg_panel *panel, gg_pen pen, size_t index)
{
    const gg_pointer_layout *pointing = panel->pointing;
    gg_rect box = pointing->callouts[index].box;
    double size = panel->type_size;
    double edge = fmax(round(size / 12), 1);
    gg_lines lines = {.text = panel->pointers->labels.items[index].text,
                      .size = size,
                      .wrap_width = pointing->wrap_width,
                      .leading = leading * size * gg_line_spacing(pen.font)};
    gg_vector at = {box.x + box.width / 2.0, box.y + 1};
    pen.ground = pointing->inks.colours[pointing->text];
    if (!pen.prints) {
        draw_box(&pen, pointing->text, box, 0, size * 0.4);
        draw_box(&pen, pointing->paper, box, edge, size * 0.4 - edge);
        at.y = round(box.y + (padding + 0.95) * size * (1 + gg_line_spacing(pen.font)) / 2);
    }
    gg_write_lines(&pen, pen.prints ? pointing->paper : pointing->text, lines, at);
}

/* A leader stops short of its cell's centre, so that what is there can be read. */
static void draw_leader(const gg_callout *callout, const gg_pen *pen, gg_ink ink, double width,
                        double spread)
{
    gg_vector start = gg_leader_start(callout);
    gg_vector back = gg_minus(start, callout->target);
    gg_vector end =
        gg_along(callout->target, back, fmin(pen->scale * 0.3 / fmax(gg_length_of(back), 1), 1));
    gg_stroke(pen, ink, start, end, width + spread);
    gg_disc(pen, ink, end, (pen->scale < 4 * width ? 2 : 4) * width + spread);
}

/* Beside a number, a leader would look like a minus sign and its dot like a decimal point. So it
 * ends above or below its number, and has a gap wherever it would cross another. */
static void draw_leader_among_numbers(const gg_drawing *drawing, gg_callout callout,
                                      const gg_pen *pen, gg_ink ink, double width, double spread)
{
    double aside = pen->pitch.y * (gg_has_layer(drawing->panel, GG_AS_LETTERS) ? 0.43 : 0.34);
    gg_writing writing = {drawing->panel, &drawing->viewport, .margin = width + 2};
    gg_vector reach = {0, aside};
    if (gg_touches_writing(&writing, gg_along(callout.target, reach, -0.5),
                           gg_along(callout.target, reach, 0.5)))
        callout.target.y += round(callout.box.y > callout.target.y ? aside : -aside);
    gg_path whole = {.points = (gg_vector[]){gg_leader_start(&callout), callout.target},
                     .ends = (size_t[]){2},
                     .contours = 1};
    gg_path_builder parts = {.pool = &drawing->scene->pool};
    gg_break_at_writing(&writing, &whole, &parts);
    drawing->scene->out_of_memory |= gg_stroke_lines(pen, ink, &parts, width + spread) != GG_OK;
    gg_disc(pen, ink, callout.target, 4 * width + spread);
}

void gg_draw_callouts(const gg_drawing *drawing)
{
    const gg_panel *panel = drawing->panel;
    const gg_pointer_layout *pointing = panel->pointing;
    const gg_pointer_list *labels = &panel->pointers->labels;
    if (labels->count == 0)
        return;
    gg_pen pen = gg_add_marks_in(drawing, &pointing->inks, drawing->viewport.bounds, GG_OF_LABEL);
    for (size_t i = 0; i < labels->count; i++)
        if (labels->items[i].is_inside)
            write_inside(drawing, pen, &labels->items[i]);
    double width = pen.prints ? 0.8 : fmax(panel->type_size / 9, 1);
    enum { CASINGS, LEADERS, WORDS };
    for (int pass = pen.prints ? LEADERS : CASINGS; pass <= WORDS; pass++) {
        gg_ink ink = pass == CASINGS ? pointing->paper : pointing->text;
        double spread = pass == CASINGS ? 2 : 0;
        for (size_t i = 0; i < labels->count; i++) {
            if (pointing->callouts[i].box.width == 0)
                continue;
            if (pass == WORDS)
                draw_words(panel, pen, i);
            else if (panel->has_values && !pen.prints)
                draw_leader_among_numbers(drawing, pointing->callouts[i], &pen, ink, width, spread);
            else
                draw_leader(&pointing->callouts[i], &pen, ink, width, spread);
        }
    }
}
