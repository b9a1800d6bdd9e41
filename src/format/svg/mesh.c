#include "format/svg/mesh.h"

#include "base/limits.h"

#include <math.h>
#include <stdlib.h>

/* One end of a stroke, and the position of the other end. Each stroke is stored twice, once from
 * each end. */
struct gg_mesh_end {
    gg_ink ink;
    bool is_drawn;
    float width, x, y, far_x, far_y;
};

static void add_stroke(gg_svg_mesh *mesh, gg_mesh_end end)
{
    if (++mesh->svg->shapes > GG_MAX_VECTOR_SHAPES || mesh->out_of_memory)
        return;
    gg_mesh_end *ends =
        gg_pool_grow(mesh->pool, mesh->ends, &mesh->capacity, mesh->count + 2, sizeof *ends);
    mesh->out_of_memory = !ends;
    if (!ends)
        return;
    mesh->ends = ends;
    ends[mesh->count++] = end;
    ends[mesh->count++] =
        (gg_mesh_end){end.ink, false, end.width, end.far_x, end.far_y, end.x, end.y};
}

void gg_mesh_take(void *context, const gg_mark *stroke)
{
    gg_mesh_end end = {stroke->ink, false,      stroke->size, stroke->x0,
                       stroke->y0,  stroke->x1, stroke->y1};
    if (stroke->end_ink != stroke->ink) {
        end.far_x = (stroke->x0 + stroke->x1) / 2;
        end.far_y = (stroke->y0 + stroke->y1) / 2;
        add_stroke(context, (gg_mesh_end){stroke->end_ink, false, end.width, stroke->x1, stroke->y1,
                                          end.far_x, end.far_y});
    }
    add_stroke(context, end);
}

/* Compares two ends by their first `count` keys. Ends that are equal in 2 keys have the same ink
 * and width. Ends that are equal in 4 keys also meet at one point. */
static int compare_keys(const gg_mesh_end *a, const gg_mesh_end *b, size_t count)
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
static gg_mesh_end *joint_of(const gg_svg_mesh *mesh, gg_mesh_end *end, gg_mesh_end **past)
{
    *past = end;
    while (*past < mesh->ends + mesh->count && compare_keys(*past, end, 4) == 0)
        ++*past;
    while (end > mesh->ends && compare_keys(end - 1, end, 4) == 0)
        end--;
    return end;
}

static double turn_between(const gg_mesh_end *from, const gg_mesh_end *to)
{
    gg_vector a = {from->far_x - from->x, from->far_y - from->y};
    gg_vector b = {to->far_x - to->x, to->far_y - to->y};
    return 1 - (a.x * b.x + a.y * b.y) /
                   sqrt((a.x * a.x + a.y * a.y) * (b.x * b.x + b.y * b.y) + 1e-30);
}

/* Marks both ends of a stroke as drawn. Returns the undrawn stroke that continues from its far end
 * with the smallest turn, or NULL. */
static gg_mesh_end *follow(const gg_svg_mesh *mesh, gg_mesh_end *stroke)
{
    gg_mesh_end far = {stroke->ink,   false,     stroke->width, stroke->far_x,
                       stroke->far_y, stroke->x, stroke->y};
    gg_mesh_end *past = NULL;
    gg_mesh_end *next = NULL;
    bool is_back_drawn = false;
    stroke->is_drawn = true;
    gg_mesh_end *back = bsearch(&far, mesh->ends, mesh->count, sizeof far, compare_ends);
    for (gg_mesh_end *end = joint_of(mesh, back, &past); end < past; end++) {
        if (!end->is_drawn && !is_back_drawn && compare_ends(end, &far) == 0)
            end->is_drawn = is_back_drawn = true;
        else if (!end->is_drawn &&
                 (!next || turn_between(stroke, end) < turn_between(stroke, next)))
            next = end;
    }
    return next;
}

static bool is_odd_joint(const gg_svg_mesh *mesh, gg_mesh_end *at)
{
    gg_mesh_end *past = NULL;
    bool is_odd = false;
    for (const gg_mesh_end *end = joint_of(mesh, at, &past); end < past; end++)
        is_odd ^= !end->is_drawn;
    return is_odd;
}

static void put_trail(const gg_svg_mesh *mesh, gg_mesh_end *stroke)
{
    gg_svg_join_path(mesh->svg,
                     &(gg_mark){.kind = GG_MARK_PATH, .ink = stroke->ink, .size = stroke->width});
    gg_svg_point(mesh->svg, "M", stroke->x, stroke->y);
    for (gg_mesh_end *next = NULL; stroke; stroke = next) {
        next = follow(mesh, stroke);
        if (!next || turn_between(stroke, next) > 1e-6)
            gg_svg_point(mesh->svg, " ", stroke->far_x, stroke->far_y);
    }
}

/* Writes the strokes as trails, which are paths drawn without lifting the pen. A trail must start
 * or end wherever an odd number of strokes meet, so the first pass starts trails at those joints.
 * The second pass draws the closed loops that remain. */
gg_status gg_write_mesh(gg_svg_mesh *mesh)
{
    if (mesh->out_of_memory)
        return GG_NO_MEMORY;
    if (mesh->count > 0)
        qsort(mesh->ends, mesh->count, sizeof *mesh->ends, compare_ends);
    for (size_t first = 0, past = 0; first < mesh->count; first = past) {
        while (past < mesh->count && compare_keys(&mesh->ends[past], &mesh->ends[first], 2) == 0)
            past++;
        for (int pass = 0; pass < 2; pass++)
            for (gg_mesh_end *end = mesh->ends + first; end < mesh->ends + past; end++)
                if (!end->is_drawn && (pass > 0 || is_odd_joint(mesh, end)))
                    put_trail(mesh, end);
    }
    return GG_OK;
}
