/* Joins a mesh's strokes into long paths. */
#include "format/svg/marks.h"

#include "base/limits.h"
#include "base/text/buffer.h"

#include <math.h>
#include <stdlib.h>

/* One end of a stroke, and the position of the other end. Each stroke is stored twice, once from
 * each end. */
typedef struct stroke_end {
    gg_ink ink;
    bool is_drawn;
    float width, x, y, far_x, far_y;
} stroke_end;

typedef struct stroke_mesh {
    gg_svg *svg;
    gg_buffer collected; /* the ends, until they are all there */
    stroke_end *ends;
    size_t count;
} stroke_mesh;

static stroke_end other_end(stroke_end end)
{
    return (stroke_end){.ink = end.ink,
                        .width = end.width,
                        .x = end.far_x,
                        .y = end.far_y,
                        .far_x = end.x,
                        .far_y = end.y};
}

static void add_stroke(stroke_mesh *mesh, stroke_end end)
{
    stroke_end both[] = {end, other_end(end)};
    if (++mesh->svg->shapes <= GG_MAX_VECTOR_SHAPES)
        gg_buffer_write(&mesh->collected, both, sizeof both);
}

/* A stroke that fades between two inks is split into two halves, each in one colour. */
static void take_stroke(void *context, const gg_mark *stroke)
{
    stroke_end end = {.ink = stroke->ink,
                      .width = stroke->size,
                      .x = stroke->x0,
                      .y = stroke->y0,
                      .far_x = stroke->x1,
                      .far_y = stroke->y1};
    if (stroke->end_ink != stroke->ink) {
        stroke_end second = other_end(end);
        second.ink = stroke->end_ink;
        second.far_x = end.far_x = (stroke->x0 + stroke->x1) / 2;
        second.far_y = end.far_y = (stroke->y0 + stroke->y1) / 2;
        add_stroke(context, second);
    }
    add_stroke(context, end);
}

/* Compares two ends by their first `count` keys. Ends that are equal in 2 keys have the same ink
 * and width. Ends that are equal in 4 keys also meet at one point. */
static int compare_keys(const stroke_end *a, const stroke_end *b, size_t count)
{
    const float keys[][2] = {{a->ink, b->ink}, {a->width, b->width}, {a->y, b->y},
                             {a->x, b->x},     {a->far_y, b->far_y}, {a->far_x, b->far_x}};
    for (size_t i = 0; i < count; i++)
        if (keys[i][0] != keys[i][1])
            return keys[i][0] < keys[i][1] ? -1 : 1;
    return 0;
}

static int compare_ends(const void *a, const void *b)
{
    return compare_keys(a, b, 6);
}

/* Finds the range of sorted ends that meet at the same point as `end`. Returns the first, and sets
 * `*past` to just after the last. */
static stroke_end *joint_of(const stroke_mesh *mesh, stroke_end *end, stroke_end **past)
{
    *past = end;
    while (*past < mesh->ends + mesh->count && compare_keys(*past, end, 4) == 0)
        ++*past;
    while (end > mesh->ends && compare_keys(end - 1, end, 4) == 0)
        end--;
    return end;
}

static double turn_between(const stroke_end *from, const stroke_end *to)
{
    gg_vector a = {from->far_x - from->x, from->far_y - from->y};
    gg_vector b = {to->far_x - to->x, to->far_y - to->y};
    return 1 - gg_dot(a, b) / sqrt(gg_dot(a, a) * gg_dot(b, b) + 1e-30);
}

/* Marks both ends of a stroke as drawn. Returns the undrawn stroke that continues from its far end
 * with the smallest turn, or NULL. */
static stroke_end *follow(const stroke_mesh *mesh, stroke_end *stroke)
{
    stroke_end far = other_end(*stroke);
    stroke_end *past = NULL;
    stroke_end *next = NULL;
    bool is_back_drawn = false;
    stroke->is_drawn = true;
    stroke_end *back = bsearch(&far, mesh->ends, mesh->count, sizeof far, compare_ends);
    for (stroke_end *end = joint_of(mesh, back, &past); end < past; end++) {
        if (!end->is_drawn && !is_back_drawn && compare_ends(end, &far) == 0)
            end->is_drawn = is_back_drawn = true;
        else if (!end->is_drawn &&
                 (!next || turn_between(stroke, end) < turn_between(stroke, next)))
            next = end;
    }
    return next;
}

static bool is_odd_joint(const stroke_mesh *mesh, stroke_end *at)
{
    stroke_end *past = NULL;
    bool is_odd = false;
    for (const stroke_end *end = joint_of(mesh, at, &past); end < past; end++)
        is_odd ^= !end->is_drawn;
    return is_odd;
}

static void put_trail(const stroke_mesh *mesh, stroke_end *stroke)
{
    gg_svg_join_path(mesh->svg,
                     &(gg_mark){.kind = GG_MARK_PATH, .ink = stroke->ink, .size = stroke->width});
    gg_svg_point(mesh->svg, "M", stroke->x, stroke->y);
    for (stroke_end *next = NULL; stroke; stroke = next) {
        next = follow(mesh, stroke);
        if (!next || turn_between(stroke, next) > 1e-6)
            gg_svg_point(mesh->svg, " ", stroke->far_x, stroke->far_y);
    }
}

/* Writes the strokes as trails, which are paths drawn without lifting the pen. A trail must start
 * or end wherever an odd number of strokes meet, so the first pass starts trails at those joints.
 * The second pass draws the closed loops that remain. */
gg_status gg_svg_mesh(gg_svg *svg, const gg_layer *layer, const gg_output *output)
{
    stroke_mesh mesh = {.svg = svg, .collected.pool = output->scratch};
    GG_TRY(gg_put_marks(output, layer, take_stroke, &mesh, &svg->shapes));
    GG_TRY(gg_buffer_status(&mesh.collected));
    mesh.ends = (void *)mesh.collected.text;
    mesh.count = mesh.collected.size / sizeof *mesh.ends;
    if (mesh.count > 0)
        qsort(mesh.ends, mesh.count, sizeof *mesh.ends, compare_ends);
    for (size_t first = 0, past = 0; first < mesh.count; first = past) {
        while (past < mesh.count && compare_keys(&mesh.ends[past], &mesh.ends[first], 2) == 0)
            past++;
        for (int pass = 0; pass < 2; pass++)
            for (stroke_end *end = mesh.ends + first; end < mesh.ends + past; end++)
                if (!end->is_drawn && (pass > 0 || is_odd_joint(&mesh, end)))
                    put_trail(&mesh, end);
    }
    return GG_OK;
}
