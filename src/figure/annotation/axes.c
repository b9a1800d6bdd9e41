/* A grid's axes. Each shows names, a numeric scale, or the numbers of its rows or columns. */
#include "figure/annotation/annotations.h"

#include "figure/annotation/ticks.h"
#include "scene/font.h"

#include <string.h>

/* These are multiples of the type size. */
static const double gap = 0.6;
static const double tick_length = 0.45;
static const double title_room = 2.2;
static const double line_pitch = 1.42; /* the least distance between the baselines of two names */

static const double diagonal = 0.7071067811865476;

/* Up to this many headers of a numeric axis each get a tick, if there is room. */
enum { MOST_HEADER_TICKS = 13 };

static bool read_header(const char *name, double *value)
{
    char plain[sizeof(gg_numeral)] = "";
    gg_append(plain, sizeof plain, "%s", name);
    char *comma = strchr(plain, ',');
    if (comma && strlen(comma + 1) != 3) /* "1,000" may be a thousand, so it stays a name */
        *comma = '.';
    const char *rest = plain;
    bool is_code = plain[0] == '0' && gg_is_digit((unsigned char)plain[1]); /* such as 007 */
    return !is_code && gg_take_real(&rest, value) && !*rest && fabs(*value) < 1e150;
}

/* Headers are often rounded, so each may be off by a twentieth of a step. */
static gg_axis make_axis(const char *const *names, int count, const char *title)
{
    gg_axis axis = {names, .title = title && *title ? title : NULL};
    double last = 0;
    if (!names || count < 3 || !read_header(names[0], &axis.start) ||
        !read_header(names[count - 1], &last))
        return axis;
    double step = (last - axis.start) / (count - 1);
    for (int i = 1; i < count - 1; i++) {
        double value = 0;
        if (!read_header(names[i], &value) || fabs(value - axis.start - i * step) > fabs(step) / 20)
            return axis;
    }
    axis.step = fabs(step) > fmax(fabs(last) * 1e-12, 1e-150) ? step : 0;
    return axis;
}

void gg_prepare_axes(gg_panel *panel)
{
    const gg_result *result = panel->result;
    const gg_style *style = panel->style;
    /* The names of a table of text are part of its rules, unless it has hexagons. */
    bool is_on = panel->has_axes && (!result->words || result->tiling != GG_SQUARES);
    panel->x_axis = make_axis(is_on ? result->column_names : NULL, result->grid.bounds.width,
                              style->x_title || !is_on ? style->x_title : result->x_title);
    panel->y_axis = make_axis(is_on ? result->row_names : NULL, result->grid.bounds.height,
                              style->y_title || !is_on ? style->y_title : result->y_title);
    if (result->terrain.is_board) /* its ranks are names, and not a scale */
        panel->x_axis.step = panel->y_axis.step = 0;
}

bool gg_have_same_rows(const gg_panel *a, const gg_panel *b)
{
    gg_axis first = a->y_axis;
    gg_axis second = b->y_axis;
    if (!first.names || !second.names || a->window.height != b->window.height ||
        a->style->flips != b->style->flips ||
        strcmp(first.title ? first.title : "", second.title ? second.title : "") != 0)
        return false;
    for (int y = 0; y < a->window.height; y++)
        if (strcmp(first.names[a->window.y + y], second.names[b->window.y + y]) != 0)
            return false;
    return true;
}

/* An axis over the cells that are shown. */
typedef struct ruler {
    gg_axis axis;
    int first, count;
    double pitch, size;
    const gg_font *font;
    bool is_vertical;
    gg_heading heading; /* of the labels' text */
} ruler;

static bool has_names(const ruler *along)
{
    return along->axis.names && along->axis.step == 0;
}

static void find_ticks(const ruler *along, gg_ticks *ticks)
{
    gg_axis axis = along->axis;
    double ends[] = {axis.start + along->first * axis.step,
                     axis.start + (along->first + along->count - 1) * axis.step};
    double margin = fabs(axis.step) * 0.49;
    gg_colour_scale scale = {.low = fmin(ends[0], ends[1]) - margin,
                             .high = fmax(ends[0], ends[1]) + margin,
                             .is_whole = axis.step == floor(axis.step)};
    gg_tick_room room = {along->count * along->pitch, along->size, along->font, along->is_vertical};
    ticks->count = along->count <= MOST_HEADER_TICKS ? along->count : 0;
    for (int i = 0; i < ticks->count; i++)
        read_header(axis.names[along->first + i], &ticks->values[i]);
    if (ticks->count == 0 || !gg_label_ticks(&scale, room, ticks))
        gg_find_ticks(&scale, room, ticks);
}

static const char *label_of(const ruler *along, int index, gg_numeral *spare)
{
    *spare = along->axis.names ? (gg_numeral){""} : gg_format_real(index, 10);
    return along->axis.names ? along->axis.names[index] : spare->text;
}

static double width_at(const ruler *along, int index)
{
    gg_numeral spare;
    return gg_text_width(along->font, label_of(along, index, &spare), along->size);
}

static double widest_label(const ruler *along)
{
    double widest = 0;
    gg_ticks ticks = {.count = 0};
    if (along->axis.step != 0)
        find_ticks(along, &ticks);
    for (int i = 0; i < ticks.count; i++)
        widest = fmax(widest, gg_text_width(along->font, ticks.labels[i].text, along->size));
    for (int i = along->axis.names ? 0 : along->count - 1; i < along->count && ticks.count == 0;
         i++)
        widest = fmax(widest, width_at(along, along->first + i));
    return widest;
}

/* Column names are level if they fit, and otherwise rise as steeply as they must. */
static gg_heading heading_of(const ruler *columns)
{
    bool fits = true;
    for (int i = 1; i < columns->count && fits && has_names(columns); i++)
        fits = (width_at(columns, columns->first + i - 1) + width_at(columns, columns->first + i) +
                columns->size) /
                   2 <=
               columns->pitch;
    if (fits)
        return GG_E;
    return columns->pitch * diagonal >= line_pitch * columns->size ? GG_NE : GG_N;
}

static ruler ruler_of(const gg_panel *panel, gg_rect window, gg_axes_spec spec, bool is_vertical)
{
    gg_axis axis = is_vertical ? panel->y_axis : panel->x_axis;
    ruler along = {.axis = axis,
                   .first = is_vertical ? window.y : window.x,
                   .count = is_vertical ? window.height : window.width,
                   .pitch = is_vertical ? spec.pitch.y : spec.pitch.x,
                   .size =
                       gg_small_type(panel->page, spec.type_size, axis.names ? 1 : GG_AXIS_SIZE),
                   .font = panel->font,
                   .is_vertical = is_vertical};
    along.heading = is_vertical ? GG_E : heading_of(&along);
    return along;
}

static bool is_along_bottom(const gg_panel *panel)
{
    return !panel->has_axes || panel->x_axis.step != 0 || panel->style->flips;
}

/* How far a ruler's labels reach from the grid. */
static double depth_of(const ruler *along, double type_size)
{
    double depth = along->size + 1;
    if (along->is_vertical || along->heading == GG_N)
        depth = widest_label(along);
    else if (along->heading == GG_NE)
        depth = (widest_label(along) + along->size) * diagonal;
    return depth + type_size * (gap + (along->axis.step != 0 ? tick_length : 0));
}

/* How far the column labels stick out past the grid's left or right side. */
static double overhang_of(const ruler *columns, bool is_bottom, bool is_right)
{
    enum { MOST_MEASURED = 40 };
    gg_heading heading = columns->heading;
    double most = columns->axis.step != 0 ? (widest_label(columns) - columns->pitch) / 2 : 0;
    if (heading == GG_N || (heading == GG_NE && is_bottom == is_right))
        return 0;
    for (int i = 0; i < gg_min(columns->count, MOST_MEASURED) && has_names(columns); i++)
        most =
            fmax(most, width_at(columns, columns->first + (is_right ? columns->count - 1 - i : i)) *
                               (heading == GG_E ? 0.5 : diagonal) -
                           (i + 0.5) * columns->pitch);
    return fmax(most, 0);
}

gg_sides gg_measure_axes(const gg_panel *panel, gg_axes_spec spec)
{
    ruler columns = ruler_of(panel, panel->window, spec, false);
    ruler rows = ruler_of(panel, panel->window, spec, true);
    bool is_bottom = is_along_bottom(panel);
    double title = title_room * spec.type_size * gg_line_spacing(panel->font);
    double across = (panel->has_axes ? depth_of(&columns, spec.type_size) : 0) +
                    (columns.axis.title ? title : 0);
    double beside =
        (panel->has_axes ? depth_of(&rows, spec.type_size) : 0) + (rows.axis.title ? title : 0);
    return (gg_sides){fmax(spec.omits_rows ? 0 : beside, overhang_of(&columns, is_bottom, false)),
                      is_bottom ? 0 : across, overhang_of(&columns, is_bottom, true),
                      is_bottom ? across : 0};
}

/* Every so many rows or columns get a label. */
static int stride_of(const ruler *along)
{
    double need = along->size * (has_names(along) ? line_pitch : 1.7);
    if (!along->is_vertical && along->heading == GG_E)
        need = has_names(along) ? 0 : widest_label(along) + along->size / GG_AXIS_SIZE;
    double cells = gg_clamp(need / along->pitch, 1, 5e8);
    return (int)(has_names(along) ? ceil(cells) : gg_round_step(cells));
}

bool gg_drops_names(const gg_panel *panel, const gg_viewport *viewport, gg_axes_spec spec)
{
    bool drops = false;
    for (int is_vertical = 0; is_vertical < 2; is_vertical++) {
        ruler along = ruler_of(panel, viewport->window, spec, is_vertical);
        along.pitch = is_vertical ? viewport->pitch.y : viewport->pitch.x;
        drops |= has_names(&along) && along.count > 1 && stride_of(&along) > 1;
    }
    return drops;
}

typedef struct painter {
    const gg_drawing *drawing;
    gg_pen pen;
    double type_size;
    bool is_bottom;
} painter;

/* The pixel at the middle of a row or a column, whose index may be fractional. */
static double position_of(const painter *paint, const ruler *along, double index)
{
    gg_vector middle = gg_to_canvas(&paint->pen.transform, (gg_vector){index + 0.5, index + 0.5});
    return along->is_vertical ? middle.y : middle.x;
}

static void write_label(const painter *paint, const ruler *along, const char *text, double at,
                        double apart)
{
    gg_rect area = paint->drawing->viewport.area;
    gg_rect bounds = paint->drawing->viewport.bounds;
    gg_ink ink = paint->drawing->panel->ink[GG_ROLE_TEXT];
    double size = along->size;
    text = gg_keep_text(paint->drawing->scene, text);
    if (!*text || (along->is_vertical ? at < area.y || at > area.y + area.height
                                      : at < area.x || at > area.x + area.width))
        return;
    double edge = paint->is_bottom ? area.y + area.height + apart : area.y - apart;
    double half = gg_text_width(along->font, text, size) / 2;
    if (along->is_vertical)
        gg_write_text(&paint->pen, ink, text,
                      (gg_vector){area.x - apart, fmin(at + size / 2, bounds.y + bounds.height)},
                      size, 1);
    else if (along->heading == GG_E)
        gg_write_text(&paint->pen, ink, text,
                      (gg_vector){gg_clamp(at, bounds.x + half, bounds.x + bounds.width - half),
                                  edge + paint->is_bottom * size},
                      size, 0.5);
    else if (along->heading == GG_N)
        gg_write_towards(&paint->pen, ink, text, (gg_vector){at + size / 2, edge}, size,
                         paint->is_bottom, GG_N);
    else
        gg_write_towards(&paint->pen, ink, text,
                         (gg_vector){at + size * (paint->is_bottom ? 0.5 : 0.1),
                                     edge + paint->is_bottom * size * 0.6},
                         size, paint->is_bottom, GG_NE);
}

static void draw_scale(const painter *paint, const ruler *along)
{
    gg_rect area = paint->drawing->viewport.area;
    gg_ink ink = paint->drawing->panel->ink[GG_ROLE_TEXT];
    double weight = fmax(1, round(paint->type_size / 12));
    double length = round(paint->type_size * tick_length);
    gg_vector corner = {area.x, area.y + area.height};
    if (along->is_vertical)
        gg_fill_box(&paint->pen, ink, (gg_vector){corner.x - weight, area.y},
                    (gg_vector){corner.x, corner.y + weight});
    else
        gg_fill_box(&paint->pen, ink, corner,
                    (gg_vector){corner.x + area.width, corner.y + weight});
    gg_ticks ticks;
    find_ticks(along, &ticks);
    for (int i = 0; i < ticks.count; i++) {
        double at =
            position_of(paint, along, (ticks.values[i] - along->axis.start) / along->axis.step);
        double low = round(at - weight / 2);
        if (along->is_vertical)
            gg_fill_box(&paint->pen, ink, (gg_vector){corner.x - length, low},
                        (gg_vector){corner.x, low + weight});
        else
            gg_fill_box(&paint->pen, ink, (gg_vector){low, corner.y},
                        (gg_vector){low + weight, corner.y + length});
        write_label(paint, along, ticks.labels[i].text, at, length + paint->type_size * gap);
    }
}

/* Numbers start at a multiple of their stride, if the window has one. */
static void draw_labels(const painter *paint, const ruler *along)
{
    int stride = stride_of(along);
    int past = along->first + along->count;
    int index = (along->first + stride - 1) / stride * stride;
    for (index = index < past && !along->axis.names ? index : along->first; index < past;
         index += stride) {
        gg_numeral spare;
        write_label(paint, along, label_of(along, index, &spare), position_of(paint, along, index),
                    paint->type_size * gap);
    }
}

/* A title that is longer than its side of the picture is set smaller. */
static void draw_title(const painter *paint, const ruler *along, double depth)
{
    const gg_viewport *viewport = &paint->drawing->viewport;
    gg_rect area = viewport->area;
    gg_rect bounds = viewport->bounds;
    const char *title = along->axis.title;
    double first = along->is_vertical ? bounds.y : bounds.x;
    double room = along->is_vertical ? bounds.height : bounds.width;
    double size = paint->type_size;
    size *= fmin(1, room * 0.94 / gg_text_width(along->font, title, size));
    double half = gg_text_width(along->font, title, size) / 2;
    double middle =
        gg_clamp(along->is_vertical ? area.y + area.height / 2.0 : area.x + area.width / 2.0,
                 first + half, first + room - half);
    depth += paint->type_size;
    double baseline = paint->is_bottom ? area.y + area.height + depth + size : area.y - depth;
    gg_vector at =
        along->is_vertical ? (gg_vector){area.x - depth, middle} : (gg_vector){middle, baseline};
    gg_write_towards(&paint->pen, paint->drawing->panel->ink[GG_ROLE_TEXT], title, at, size, 0.5,
                     along->is_vertical ? GG_N : GG_E);
}

void gg_draw_axes(const gg_drawing *drawing, gg_axes_spec spec)
{
    const gg_panel *panel = drawing->panel;
    const gg_viewport *viewport = &drawing->viewport;
    if (!panel->has_axes && !panel->x_axis.title && !panel->y_axis.title)
        return;
    painter paint = {.drawing = drawing,
                     .pen = gg_add_marks(drawing, viewport->bounds, GG_OF_AXIS),
                     .type_size = spec.type_size,
                     .is_bottom = is_along_bottom(panel)};
    for (int is_vertical = 0; is_vertical < (spec.omits_rows ? 1 : 2); is_vertical++) {
        ruler along = ruler_of(panel, viewport->window, spec, is_vertical);
        double depth = panel->has_axes ? depth_of(&along, spec.type_size) : 0;
        if (along.axis.step == 0) /* ticks must be the ones that were measured */
            along.pitch = is_vertical ? viewport->pitch.y : viewport->pitch.x;
        if (panel->has_axes)
            (along.axis.step != 0 ? draw_scale : draw_labels)(&paint, &along);
        if (along.axis.title)
            draw_title(&paint, &along, depth);
    }
}
