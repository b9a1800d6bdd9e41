#include "solve/optics/geometry.h"

#include <stdlib.h>

enum { MOST_DEPTH = 64 };

/* A node's first child follows it. */
typedef struct gg_bvh_node {
    gg_box box;
    int surface; /* of a leaf; otherwise GG_UNSET */
    int second_child;
    gg_vector middle; /* of a leaf's surface */
} node;

typedef struct leaf {
    double key;
    int surface;
} leaf;

static int compare_leaves(const void *first, const void *second)
{
    const leaf *a = first;
    const leaf *b = second;
    return a->key != b->key ? (a->key > b->key) - (a->key < b->key) : a->surface - b->surface;
}

/* Splits the surfaces in half along the longer side of their box. They take 2 × count - 1 nodes. */
/* NOLINTNEXTLINE(misc-no-recursion): the depth is the logarithm of the count */
static void build(gg_geometry *geometry, int index, leaf *leaves, int count)
{
    const gg_surface *surfaces = geometry->surfaces.items;
    gg_box box = surfaces[leaves->surface].box;
    for (int i = 1; i < count; i++)
        box = gg_box_of_both(box, surfaces[leaves[i].surface].box);
    int half = count / 2;
    const gg_vector slack = {1e-6, 1e-6};
    geometry->nodes[index] = (node){{gg_minus(box.low, slack), gg_along(box.high, slack, 1)},
                                    count == 1 ? leaves->surface : GG_UNSET,
                                    index + 2 * half,
                                    gg_point_on(&surfaces[leaves->surface], 0.5)};
    if (count == 1)
        return;
    bool is_wide = box.high.x - box.low.x > box.high.y - box.low.y;
    for (int i = 0; i < count; i++) {
        gg_box leaf_box = surfaces[leaves[i].surface].box;
        leaves[i].key =
            is_wide ? leaf_box.low.x + leaf_box.high.x : leaf_box.low.y + leaf_box.high.y;
    }
    qsort(leaves, (size_t)count, sizeof *leaves, compare_leaves);
    build(geometry, index + 1, leaves, half);
    build(geometry, index + 2 * half, leaves + half, count - half);
}

typedef struct element_extent {
    gg_box box;
    size_t first, past; /* its surfaces */
} element_extent;

static gg_status add_elements(const gg_elements *elements, gg_pool *pool, gg_surfaces *surfaces)
{
    element_extent *pieces = NULL; /* of glass */
    size_t count = 0;
    GG_TRY(GG_ALLOCATE(pool, pieces, elements->count));
    for (size_t i = 0; i < elements->count; i++) {
        size_t first = surfaces->count;
        GG_TRY(gg_add_surfaces(&elements->items[i], pool, surfaces));
        if (surfaces->count == first || surfaces->items[first].material != GG_GLASS)
            continue;
        element_extent *extent = &pieces[count++];
        *extent = (element_extent){surfaces->items[first].box, first, surfaces->count};
        while (++first < extent->past)
            extent->box = gg_box_of_both(extent->box, surfaces->items[first].box);
    }
    for (const element_extent *extent = pieces; extent < pieces + count; extent++)
        for (const element_extent *other = pieces; other < pieces + count; other++)
            for (size_t i = extent->first; i < extent->past && other != extent; i++)
                surfaces->items[i].may_be_covered |=
                    gg_boxes_overlap(surfaces->items[i].box, other->box);
    return GG_OK;
}

gg_status gg_make_geometry(const gg_obstacles *obstacles, const gg_elements *elements,
                           gg_pool *pool, gg_geometry *geometry)
{
    *geometry = (gg_geometry){.size = gg_max(obstacles->bounds.width, obstacles->bounds.height)};
    GG_TRY(add_elements(elements, pool, &geometry->surfaces));
    geometry->element_surfaces = geometry->surfaces.count;
    GG_TRY(gg_add_walls(obstacles, pool, &geometry->surfaces));
    int count = (int)geometry->surfaces.count;
    leaf *leaves = NULL;
    if (count == 0)
        return GG_OK;
    GG_TRY(GG_ALLOCATE(pool, leaves, count));
    GG_TRY(GG_ALLOCATE(pool, geometry->nodes, 2 * count));
    for (int i = 0; i < count; i++)
        leaves[i].surface = i;
    build(geometry, 0, leaves, count);
    gg_pool_release(pool, leaves);
    return GG_OK;
}

/* Goes through the surfaces whose boxes a ray passes. */
typedef struct traversal {
    const node *nodes;
    gg_vector origin, per_direction;
    int stack[MOST_DEPTH], depth;
    int64_t *work;
} traversal;

static void begin(traversal *walk, const gg_geometry *geometry, gg_ray ray, int64_t *work)
{
    walk->nodes = geometry->nodes;
    walk->origin = ray.origin;
    walk->per_direction = (gg_vector){1 / ray.direction.x, 1 / ray.direction.y};
    walk->stack[0] = 0;
    walk->depth = geometry->nodes != NULL;
    walk->work = work;
}

static bool enters(const traversal *walk, const gg_box *box, double limit)
{
    gg_vector a = {(box->low.x - walk->origin.x) * walk->per_direction.x,
                   (box->low.y - walk->origin.y) * walk->per_direction.y};
    gg_vector b = {(box->high.x - walk->origin.x) * walk->per_direction.x,
                   (box->high.y - walk->origin.y) * walk->per_direction.y};
    gg_vector near = {a.x < b.x ? a.x : b.x, a.y < b.y ? a.y : b.y};
    gg_vector far = {a.x > b.x ? a.x : b.x, a.y > b.y ? a.y : b.y};
    double entry = near.x > near.y ? near.x : near.y;
    double exit = far.x < far.y ? far.x : far.y;
    return (entry > 0 ? entry : 0) <= (exit < limit ? exit : limit);
}

/* The next surface that the ray may meet within `limit`, or GG_UNSET. */
static inline int next_surface(traversal *walk, double limit)
{
    while (walk->depth > 0) {
        int index = walk->stack[--walk->depth];
        const node *visited = &walk->nodes[index];
        ++*walk->work;
        if (!enters(walk, &visited->box, limit))
            continue;
        if (visited->surface != GG_UNSET)
            return visited->surface;
        bool is_wide =
            visited->box.high.x - visited->box.low.x > visited->box.high.y - visited->box.low.y;
        bool goes_forward = (is_wide ? walk->per_direction.x : walk->per_direction.y) > 0;
        walk->stack[walk->depth++] = goes_forward ? visited->second_child : index + 1;
        walk->stack[walk->depth++] = goes_forward ? index + 1 : visited->second_child;
    }
    return GG_UNSET;
}

/* Which side of the line from `from` to `to` a box is on: 1 or -1, or 0 if it touches the line. */
static int side_of(gg_vector from, gg_vector to, gg_box box)
{
    gg_vector run = gg_minus(to, from);
    gg_vector half = gg_scaled(gg_minus(box.high, box.low), 0.5);
    double side = gg_cross(run, gg_minus(gg_along(box.low, half, 1), from));
    double reach = fabs(run.x) * half.y + fabs(run.y) * half.x;
    return (side > reach) - (side < -reach);
}

bool gg_hides_surface(const gg_geometry *geometry, const gg_vector corners[4], const int ends[2],
                      int64_t *work)
{
    gg_box around = {corners[0], corners[0]};
    for (int i = 1; i < 4; i++)
        around = gg_box_with(around, corners[i]);
    int stack[MOST_DEPTH];
    stack[0] = 0;
    for (int depth = 1; depth > 0; ++*work) {
        int index = stack[--depth];
        const node *visited = &geometry->nodes[index];
        bool is_leaf = visited->surface != GG_UNSET;
        gg_box box = is_leaf ? (gg_box){visited->middle, visited->middle} : visited->box;
        if (!gg_boxes_overlap(around, box) ||
            side_of(corners[0], corners[1], box) * side_of(corners[2], corners[3], box) > 0)
            continue;
        if (!is_leaf) {
            stack[depth++] = index + 1;
            stack[depth++] = visited->second_child;
        } else if (visited->surface != ends[0] && visited->surface != ends[1] &&
                   !geometry->surfaces.items[visited->surface].may_be_covered) {
            return true;
        }
    }
    return false;
}

/* A ray from just outside the surface leaves more glass than it enters only if it starts in some.
 * Its direction is one that no drawn edge is likely to share. */
bool gg_is_covered(const gg_geometry *geometry, const gg_surface *surface, gg_vector at,
                   gg_vector normal, int64_t *work)
{
    if (!surface->may_be_covered)
        return false;
    gg_ray ray = {gg_along(at, gg_normalised(normal), 1e-5), gg_normalised((gg_vector){0.1372, 1})};
    traversal walk;
    begin(&walk, geometry, ray, work);
    int exits = 0;
    for (int index = 0; (index = next_surface(&walk, INFINITY)) != GG_UNSET;) {
        gg_hit hits[GG_MOST_HITS];
        const gg_surface *other = &geometry->surfaces.items[index];
        for (int i = other->material == GG_GLASS ? gg_intersect(other, ray, hits) : 0; i-- > 0;)
            exits += gg_dot(hits[i].normal, ray.direction) > 0 ? 1 : -1;
    }
    return exits > 0;
}

int gg_cast(const gg_geometry *geometry, gg_ray ray, gg_hit *hit, int64_t *work)
{
    traversal walk;
    begin(&walk, geometry, ray, work);
    int first = GG_UNSET;
    double limit = INFINITY;
    for (int index = 0; (index = next_surface(&walk, limit)) != GG_UNSET;) {
        gg_hit hits[GG_MOST_HITS];
        const gg_surface *surface = &geometry->surfaces.items[index];
        /* Where surfaces coincide, glass comes last, so that no light slips past the other. */
        double handicap = surface->material == GG_GLASS ? 1e-9 : 0;
        for (int i = gg_intersect(surface, ray, hits); i-- > 0;) {
            gg_vector at = gg_along(ray.origin, ray.direction, hits[i].distance);
            if (hits[i].distance + handicap >= limit ||
                gg_is_covered(geometry, surface, at, hits[i].normal, work))
                continue;
            limit = hits[i].distance + handicap;
            *hit = hits[i];
            first = index;
        }
    }
    return first;
}
