/* Draws each --path as one line: an arrow over the cells, or a wide band under their contents. */
#include "figure/annotation/pointers.h"

#include "figure/annotation/badges.h"
#include "figure/layer/layers.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_MAPPED = 1 << 22,
    MOST_WALKED = 1 << 24,
    MAX_COMPARED = 3000,
    BAND_ALPHA = 195,
    CASING_ALPHA = 190
};

static bool retraces(const gg_point *a, const gg_point *b)
{
    gg_vector run = {a[1].x - a[0].x, a[1].y - a[0].y};
    gg_vector from = {b[0].x - a[0].x, b[0].y - a[0].y};
    gg_vector to = {b[1].x - a[0].x, b[1].y - a[0].y};
    return gg_cross(run, from) == 0 && gg_cross(run, to) == 0 &&
           gg_dot(run, to) < gg_dot(run, from) && gg_dot(run, from) > 0 &&
           gg_dot(run, to) < gg_dot(run, run);
}

/* Whether any segment of a route runs back over an earlier segment. The search is quadratic, so a
 * very long route is assumed to double back. */
static bool doubles_back(const gg_point_list *route)
{
    for (size_t i = 0; i + 1 < route->count && route->count <= MAX_COMPARED; i++)
        for (size_t later = i + 1; later + 1 < route->count; later++)
            if (retraces(&route->points[i], &route->points[later]))
                return true;
    return route->count > MAX_COMPARED;
}

/* In pixels. */
typedef struct line_style {
    double width, head;
    double shift;         /* to the right of travel, so that a retraced segment shows twice */
    double lane;          /* to one side, whichever way the path travels */
    double clearances[2]; /* from the centre of the first cell, and of the last */
    gg_vector aside;      /* from the centres of the cells, to pass by their numbers */
    bool is_dashed, has_dot;
    bool avoids_writing;
} line_style;

typedef struct segment {
    gg_vector dir, right;
    double offset;
} segment;

static segment segment_of(gg_vector from, gg_vector to, line_style style)
{
    gg_vector dir = gg_normalised(gg_minus(to, from));
    gg_vector right = gg_perpendicular(dir);
    return (segment){dir, right,
                     style.shift + (right.x - 0.42 * right.y > 0 ? style.lane : -style.lane)};
}

/* Adds the point where two offset segments meet. At a sharp turn or none, each keeps its own end.
 */
static void add_corner(gg_path_builder *line, gg_vector at, segment in, segment out, double shift)
{
    double turn = gg_cross(in.dir, out.dir);
    if (fabs(turn) > 0.5) {
        gg_add_point(line,
                     gg_along(gg_along(at, out.dir, in.offset / turn), in.dir, -out.offset / turn));
        return;
    }
    double back = gg_dot(in.dir, out.dir) < 0 ? shift : 0;
    gg_add_point(line, gg_along(gg_along(at, in.right, in.offset), in.dir, -back));
    gg_add_point(line, gg_along(gg_along(at, out.right, out.offset), out.dir, back));
}

/* Returns how many steps of the route the line has reached, when `share` of its length is drawn. */
static size_t trace_route(const gg_pen *pen, const gg_point_list *route, line_style style,
                          double share, gg_path_builder *line)
{
    double left = 0;
    for (size_t i = 1; i < route->count; i++)
        left += gg_distance(gg_cell_centre(pen, route->points[i - 1], 0),
                            gg_cell_centre(pen, route->points[i], 0));
    left = share < 1 ? left * share : INFINITY;
    gg_vector from = gg_cell_centre(pen, route->points[0], style.width);
    segment last = {.offset = 0};
    size_t step = 1;
    for (; step < route->count && left > 0; step++) {
        gg_vector to = gg_cell_centre(pen, route->points[step], style.width);
        double length = gg_distance(from, to);
        if (length == 0)
            continue;
        segment next = segment_of(from, to, style);
        if (line->count == 0)
            gg_add_point(line, gg_along(gg_along(from, next.right, next.offset), next.dir,
                                        fmin(style.clearances[0], fmin(left, length) / 2)));
        else
            add_corner(line, from, last, next, style.shift);
        from = left < length ? gg_along(from, next.dir, left) : to;
        left -= length;
        last = next;
    }
    gg_add_point(line, gg_along(from, last.right, last.offset));
    for (size_t i = 0; i < line->count; i++)
        line->path.points[i] = gg_along(line->path.points[i], style.aside, 1);
    return step - 1 - (left < 0);
}

/* Takes a length off the end of a line, and returns the way in which the line was going there. */
static gg_vector shorten(gg_path_builder *line, double length)
{
    gg_vector *points = line->path.points;
    gg_vector dir = {0, 0};
    for (; line->count > 1; line->count--) {
        gg_vector *end = &points[line->count - 1];
        double last = gg_distance(end[-1], *end);
        dir = last > 0 ? gg_normalised(gg_minus(*end, end[-1])) : dir;
        if (last > 0 && last > length) {
            *end = gg_along(*end, dir, -length);
            break;
        }
        length -= last;
    }
    return dir;
}

/* A line that is cut into short pieces is drawn faster, and only where it is near the picture. With
 * --crop, its ends can be too far away for a mark's coordinates to hold. */
static void cut_line(const gg_path_builder *line, gg_rect near, gg_path_builder *pieces)
{
    enum { MOST_POINTS = 512 };
    const gg_vector *points = line->path.points;
    for (size_t i = 1, count = 0; i < line->count; i++) {
        double part[2];
        gg_vector run = gg_minus(points[i], points[i - 1]);
        if (!gg_clip_segment(points[i - 1], points[i], near, 0, part))
            continue;
        if (count++ == 0)
            gg_add_point(pieces, gg_along(points[i - 1], run, part[0]));
        gg_add_point(pieces, gg_along(points[i - 1], run, part[1]));
        if (part[1] < 1 || count == MOST_POINTS || i + 1 == line->count) {
            gg_end_contour(pieces, 0);
            count = 0;
        }
    }
}

/* Draws back the end of a line until its head covers no writing. Returns the way that it points. */
static gg_vector clear_head(const gg_writing *writing, gg_path_builder *line, gg_vector dir,
                            double head)
{
    for (int back = 0; back < writing->viewport->scale / 2 && line->count > 1; back++) {
        gg_vector tip = line->path.points[line->count - 1];
        gg_vector neck = gg_along(tip, dir, -head);
        if (!gg_touches_writing(writing, (gg_vector){fmin(tip.x, neck.x), fmin(tip.y, neck.y)},
                                (gg_vector){fmax(tip.x, neck.x), fmax(tip.y, neck.y)}))
            break;
        dir = shorten(line, 1);
    }
    return dir;
}

/* `pens` holds the pen of the line, and then that of its casing, which may have no colour. */
static gg_status draw_line(const gg_drawing *drawing, const gg_pen pens[2], gg_path_builder *line,
                           line_style style)
{
    if (line->out_of_memory)
        return GG_NO_MEMORY;
    gg_writing writing = {drawing->panel, &drawing->viewport, .margin = 2};
    gg_vector dir = shorten(line, style.clearances[1]);
    if (style.avoids_writing)
        dir = clear_head(&writing, line, dir, style.head);
    gg_vector tip = line->path.points[line->count - 1];
    bool has_head = style.head > 0 && line->count > 1;
    gg_vector neck = gg_along(tip, dir, -style.head);
    shorten(line, has_head ? style.head : 0);
    gg_path_builder pieces = {.pool = &drawing->scene->pool};
    cut_line(line, gg_rect_expand(drawing->viewport.bounds, (int)style.width + 2), &pieces);
    if (style.avoids_writing && !pieces.out_of_memory) {
        gg_path whole = pieces.path;
        pieces = (gg_path_builder){.pool = pieces.pool};
        writing.margin += style.width / 2;
        gg_break_at_writing(&writing, &whole, &pieces);
    }
    double gap = style.head > 0 ? 2.4 * style.width : 1.4 * style.width;
    if (style.is_dashed)
        pieces = gg_dashed(&pieces, gap * 0.6, gap);
    for (int is_casing = 0; is_casing < 2 && pens[is_casing].style.colour.a > 0; is_casing++) {
        const gg_pen *pen = &pens[is_casing];
        double width = style.width + 2 * is_casing;
        GG_TRY(gg_stroke_lines(pen, GG_BACKGROUND, &pieces, width));
        if (style.has_dot || line->count == 1)
            gg_disc(pen, GG_BACKGROUND, line->path.points[0],
                    style.head > 0 ? style.width * 2.2 + 2 * is_casing : width);
        if (has_head)
            gg_put_mark(pen,
                        gg_make_mark(GG_MARK_ARROW, GG_BACKGROUND, gg_along(neck, dir, -is_casing),
                                     gg_along(tip, dir, 2.4 * is_casing),
                                     style.head * 0.95 + 3.3 * is_casing));
    }
    return GG_OK;
}

/* Whether a cell shows something that a path's end would hide. */
static bool has_contents(const gg_panel *panel, gg_point cell)
{
    const gg_result *result = panel->result;
    gg_tile_kind kind = result->terrain.tiles ? gg_tile_at(result, cell).kind : GG_TILE_BLANK;
    return gg_letter_layer_at(panel, cell) || kind == GG_TILE_LETTER || kind == GG_TILE_CANDLE ||
           (panel->letters_all && gg_result_symbol(result, cell) != ' ');
}

/* A band lies under text, so it is paled towards the paper, and is then mostly opaque. That keeps
 * its hue over any colour, where a strong colour that is mostly clear would turn grey. */
static gg_colour line_colour(const gg_panel *panel, size_t nth)
{
    const gg_pointer *path = &panel->pointers->paths.items[nth];
    gg_colour colour = gg_pointer_colour(panel, path, GG_FOR_PATH, nth);
    if (!path->is_wide)
        return colour;
    double in_mono = panel->scale.ramp.count > 0 ? 0.97 : 0.62; /* a grey is lost among greys */
    gg_colour pale =
        gg_mix(colour, gg_paper_of(panel->theme), panel->theme == GG_THEME_MONO ? in_mono : 0.45);
    pale.a = colour.a;
    return gg_cap_alpha(pale, BAND_ALPHA);
}

gg_status gg_map_paths(gg_panel *panel, gg_rect window)
{
    const gg_pointer_list *paths = &panel->pointers->paths;
    if (paths->count == 0 || !gg_has_writing(panel) || gg_rect_area(window) > MOST_MAPPED)
        return GG_OK;
    GG_TRY(GG_ALLOCATE(&panel->pool, panel->path_colours, gg_rect_area(window)));
    int64_t walked = 0;
    for (size_t i = 0; i < paths->count; i++) {
        const gg_point_list *route = &paths->items[i].route;
        gg_colour colour = line_colour(panel, i);
        for (size_t step = 1; step < route->count && paths->items[i].is_wide; step++) {
            gg_point from = route->points[step - 1];
            gg_point run = {route->points[step].x - from.x, route->points[step].y - from.y};
            int length = gg_max(gg_max(abs(run.x), abs(run.y)), 1);
            double part[2];
            if (!gg_clip_segment((gg_vector){from.x, from.y},
                                 (gg_vector){from.x + run.x, from.y + run.y}, window, 1, part))
                continue;
            for (int done = (int)(part[0] * length);
                 done <= part[1] * length && walked++ < MOST_WALKED; done++) {
                gg_point cell = {from.x + (int)round((double)run.x * done / length),
                                 from.y + (int)round((double)run.y * done / length)};
                if (gg_rect_contains(window, cell))
                    panel->path_colours[gg_rect_index(window, cell)] = colour;
            }
        }
    }
    return GG_OK;
}

/* Between two numbers a line would look like a minus sign, so it runs below them. Where a layer's
 * letters are there already, it keeps to the corner of each cell. */
static void step_aside(const gg_panel *panel, const gg_pen *pen, const gg_point_list *route,
                       line_style *style)
{
    if (gg_has_layer(panel, GG_AS_LETTERS)) {
        style->aside = (gg_vector){round(pen->pitch.x * 0.34), round(pen->pitch.y * 0.41)};
        style->clearances[0] = style->clearances[1] = 0;
        style->has_dot = true;
        return;
    }
    bool runs_level = false;
    for (size_t i = 1; i < route->count; i++)
        runs_level |= route->points[i].y == route->points[i - 1].y;
    if (!runs_level || pen->transform.tiling == GG_FLAT_HEXAGONS) {
        style->has_dot = false; /* it would lie on the first number */
        return;
    }
    style->aside.y = round(pen->pitch.y * 0.33);
    /* From above, the arrow stops at the last number. Beyond it, it would point at the next. */
    const gg_point *last = &route->points[route->count - 1];
    if (route->count > 1 && (last->y - last[-1].y) * pen->transform.step.y > 0)
        style->clearances[1] = fmax(style->clearances[1], style->aside.y);
}

static line_style style_of(const gg_panel *panel, const gg_pen *pen, const gg_pointer *path,
                           gg_lane lane)
{
    double side = lane.index - (lane.count - 1) / 2.0;
    if (path->is_wide) {
        bool fills_cells =
            lane.count > 1 || (panel->has_values && gg_has_layer(panel, GG_AS_LETTERS));
        double width =
            fmax(pen->scale * (fills_cells ? 0.84 / lane.count : 0.6), pen->prints ? 1 : 4);
        return (line_style){width, .lane = side * width, .is_dashed = path->is_dashed};
    }
    const gg_point_list *route = &path->route;
    bool avoids_writing = gg_has_writing(panel) && !pen->prints;
    double width = gg_bold_width(pen, avoids_writing ? 0.07 : 0.1);
    double head = fmax(width * 3.6, pen->prints ? 0 : 8);
    bool starts_clear = has_contents(panel, route->points[0]) && route->count > 1 && !pen->prints;
    bool ends_clear = (has_contents(panel, route->points[route->count - 1]) && !pen->prints) ||
                      panel->pointers->numbers;
    double shift = pen->scale >= 6 * width && doubles_back(route) ? width * 1.2 : 0;
    line_style style = {
        .width = width,
        .head = head,
        .shift = shift,
        .lane = side * (width + 2 * shift + (pen->prints ? 0 : 2)),
        .clearances = {starts_clear ? pen->scale * 0.4 : 0,
                       ends_clear ? pen->scale * 0.36 : -fmin(head / 2, pen->scale * 0.2)},
        .is_dashed = path->is_dashed && !pen->prints,
        .has_dot = !starts_clear,
        .avoids_writing = avoids_writing};
    if (avoids_writing && panel->has_values)
        step_aside(panel, pen, route, &style);
    return style;
}

/* A band has a layer of its own, so that two bands blend where they cross. */
static gg_pen add_band_layer(gg_drawing *drawing)
{
    gg_layer *layer = gg_add_base(drawing, GG_LAYER_MARKS, GG_OF_PATH);
    layer->inks = &drawing->panel->pointing->inks;
    return gg_layer_pen(layer);
}

gg_status gg_draw_paths(gg_drawing *drawing)
{
    const gg_panel *panel = drawing->panel;
    const gg_pointer_layout *pointing = panel->pointing;
    const gg_pointer_list *paths = &panel->pointers->paths;
    if (paths->count == 0)
        return GG_OK;
    gg_pen casing =
        gg_add_marks_in(drawing, &pointing->inks, drawing->viewport.clip, GG_NO_SUBJECT);
    gg_pen over = gg_add_marks_in(drawing, &pointing->inks, drawing->viewport.clip, GG_OF_PATH);
    /* A path grows in an animation, unless the view has a movement of its own. */
    bool grows = !(panel->view->traits & GG_CAN_MOVE) || panel->field.is_typed;

    for (size_t i = 0; i < paths->count; i++) {
        const gg_pointer *path = &paths->items[i];
        gg_colour colour = gg_pointer_colour(panel, path, GG_FOR_PATH, i);
        gg_pen pens[] = {path->is_wide ? add_band_layer(drawing) : over, casing};
        pens[0].style.colour = line_colour(panel, i);
        /* A casing in the paper colour makes the path stand out from any colour beneath. */
        if (!path->is_wide && !over.prints)
            pens[1].style.colour =
                gg_cap_alpha(pointing->inks.colours[pointing->paper], CASING_ALPHA);
        line_style style = style_of(panel, &over, path, pointing->lanes[i]);
        gg_path_builder line = {.pool = &drawing->scene->pool};
        size_t steps = trace_route(&over, &path->route, style, grows ? drawing->moment : 1, &line);
        GG_TRY(draw_line(drawing, pens, &line, style));
        for (size_t step = 1; step <= steps && panel->pointers->numbers; step++)
            gg_add_badge(drawing, path->route.points[step], GG_STILL, (int64_t)step, colour);
    }
    return GG_OK;
}

bool gg_describe_path(gg_panel *panel, const char *name, gg_legend_entry *entry)
{
    int number = 1;
    if (strncmp(name, "path", strlen("path")) != 0)
        return false;
    name += strlen("path");
    if ((*name && !gg_read_integers(name, "", 1, 1, &number)) ||
        (size_t)number > panel->pointers->paths.count)
        return false;
    const gg_pointer *path = &panel->pointers->paths.items[number - 1];
    gg_colour colour = line_colour(panel, (size_t)number - 1);
    entry->sample = path->is_wide ? GG_SAMPLE_BAND : GG_SAMPLE_PATH;
    entry->dashes = path->is_dashed ? GG_DASHED : GG_SOLID;
    entry->ink = gg_intern_ink(&panel->inks, gg_over(panel->inks.colours[GG_BACKGROUND], colour));
    return true;
}
