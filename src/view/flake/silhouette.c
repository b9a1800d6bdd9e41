/* Thin parts of a shape are thickened by sweeping a disc along its skeleton. Where the shape is
 * already wide enough, the disc stays inside it and changes nothing. */
#include "view/flake/silhouette.h"

#include "base/flood.h"

#include <math.h>
#include <string.h>

enum { FAR = 1 << 13, SMOOTHING_PASSES = 2 };

/* The offset from a point to the nearest marked point. */
typedef struct offset {
    int16_t x, y;
} offset;

typedef struct workspace {
    gg_silhouette *shape;
    int width, area;
    int around[GG_HEADINGS]; /* added to a point's index to get each neighbour's */
    offset *nearest;
    gg_point *cells; /* room for every point; used by flood fills and thinning */
    uint8_t *marks;
} workspace;

static int length_squared(offset delta)
{
    return delta.x * delta.x + delta.y * delta.y;
}

static int index_of(const workspace *work, gg_point at)
{
    return at.y * work->width + at.x;
}

static gg_point point_of(const workspace *work, int index)
{
    return (gg_point){index % work->width, index / work->width};
}

static void change_disc(gg_silhouette *shape, gg_vector centre, double radius, bool adds)
{
    gg_rect box = gg_rect_expand((gg_rect){(int)centre.x, (int)centre.y, 1, 1}, (int)radius + 3);
    box = gg_rect_intersect(box, gg_rect_expand(shape->grid, -1));
    GG_EACH_POINT (at, box) {
        float *depth = &shape->depths[gg_rect_index(shape->grid, at)];
        float in_disc = (float)(radius - gg_distance((gg_vector){at.x, at.y}, centre));
        *depth = adds ? fmaxf(*depth, in_disc) : fminf(*depth, -in_disc);
    }
}

void gg_add_disc(gg_silhouette *shape, gg_vector centre, double radius)
{
    change_disc(shape, centre, radius, true);
}

void gg_punch_hole(gg_silhouette *shape, gg_vector centre, double radius)
{
    change_disc(shape, centre, radius, false);
}

static inline void propagate(const workspace *work, int index, gg_heading heading)
{
    offset beyond = work->nearest[index + work->around[heading]];
    offset delta = {(int16_t)(beyond.x + gg_offset(heading).x),
                    (int16_t)(beyond.y + gg_offset(heading).y)};
    if (length_squared(delta) < length_squared(work->nearest[index]))
        work->nearest[index] = delta;
}

/* Finds the nearest marked point to every point, by Danielsson's distance transform. Offsets are
 * passed between neighbours in one sweep down the grid and one sweep up. */
static void find_nearest(const workspace *work)
{
    for (int i = 0; i < work->area; i++)
        work->nearest[i] = work->marks[i] ? (offset){0, 0} : (offset){FAR, FAR};
    int width = work->width;
    for (int pass = 0; pass < 2; pass++) {
        gg_heading behind = pass ? GG_S : GG_N;
        for (int row = width; row < work->area - width; row += width) {
            int start = pass ? work->area - width - row : row;
            for (int i = start + 1; i < start + width - 1; i++) {
                for (int side = -1; side <= 1; side++)
                    propagate(work, i, gg_turn(behind, side));
                propagate(work, i, GG_W);
            }
            for (int i = start + width - 2; i > start; i--)
                propagate(work, i, GG_E);
        }
    }
}

typedef struct region {
    const workspace *work;
    bool is_inside;
} region;

static bool claim_point(void *context, gg_point at)
{
    const region *filled = context;
    const workspace *work = filled->work;
    int index = index_of(work, at);
    return gg_rect_contains(work->shape->grid, at) && !work->marks[index] &&
           (work->shape->depths[index] > 0) == filled->is_inside && (work->marks[index] = true);
}

/* Marks the piece or hole that holds a point, leaves its points in `cells`, and counts them. The
 * fill cannot fail, since `cells` has room for every point. */
static int flood(const workspace *work, int start)
{
    gg_flood fill = {claim_point, &(region){work, work->shape->depths[start] > 0},
                     .cells = work->cells, .capacity = (size_t)work->area};
    (void)gg_flood_add(&fill, point_of(work, start));
    (void)gg_flood_spread(&fill);
    return (int)fill.count;
}

static int largest_piece(const workspace *work, int *pieces)
{
    int largest = 0;
    memset(work->marks, false, (size_t)work->area);
    for (int i = 0, most = 0; i < work->area; i++) {
        int size = work->shape->depths[i] > 0 && !work->marks[i] ? flood(work, i) : 0;
        *pieces += size > 0;
        largest = size > most ? i : largest;
        most = gg_max(most, size);
    }
    return largest;
}

/* Joins each loose piece to the largest piece with a bar across the shortest gap. */
static gg_status join_pieces(const workspace *work, gg_pool *scratch)
{
    int pieces = 0;
    int largest = largest_piece(work, &pieces);
    if (pieces <= 1)
        return GG_OK;
    int *ends = NULL;
    GG_TRY(GG_ALLOCATE(scratch, ends, pieces));
    memset(work->marks, false, (size_t)work->area);
    flood(work, largest);
    find_nearest(work);
    int loose = 0;
    for (int i = 0; i < work->area; i++) {
        if (work->shape->depths[i] <= 0 || work->marks[i])
            continue;
        ends[loose] = i;
        for (int member = flood(work, i); member-- > 0;)
            if (length_squared(work->nearest[index_of(work, work->cells[member])]) <
                length_squared(work->nearest[ends[loose]]))
                ends[loose] = index_of(work, work->cells[member]);
        loose++;
    }
    for (int i = 0; i < loose; i++) {
        offset delta = work->nearest[ends[i]];
        gg_point end = point_of(work, ends[i]);
        int steps = (int)sqrt(length_squared(delta)) + 1;
        for (int step = 0; step <= steps; step++)
            gg_add_disc(work->shape,
                        gg_along((gg_vector){end.x, end.y}, (gg_vector){delta.x, delta.y},
                                 (double)step / steps),
                        2);
    }
    return GG_OK;
}

/* Whether a point is on the medial axis between two edges that face each other. A point that only
 * lies in a corner does not count. */
static bool is_on_ridge(const workspace *work, int index)
{
    offset to_edge = work->nearest[index];
    for (int heading = GG_N; heading <= GG_W; heading += 2) {
        offset other = work->nearest[index + work->around[heading]];
        double product = to_edge.x * other.x + to_edge.y * other.y;
        if (product < -0.35 * sqrt((double)length_squared(to_edge) * length_squared(other)))
            return length_squared(to_edge) > 2;
    }
    return false;
}

/* Whether a point can be unmarked without splitting the marked region or opening a hole in it. That
 * is so when Yokoi's connectivity number is 1. */
static bool is_simple(const workspace *work, int index)
{
    int crossings = 0;
    for (int heading = GG_N; heading <= GG_W; heading += 2) {
        const uint8_t *marks = work->marks + index;
        crossings += !marks[work->around[heading]] && (marks[work->around[gg_turn(heading, 1)]] ||
                                                       marks[work->around[gg_turn(heading, 2)]]);
    }
    return crossings == 1;
}

/* Thins the shape from the outside in, but only as deep as a disc of `radius` could matter. The
 * points left marked are the ridges, the points that connect the ridges, and all deeper points. */
static void find_skeleton(const workspace *work, double radius)
{
    for (int i = 0; i < work->area; i++)
        work->marks[i] = work->shape->depths[i] <= 0;
    find_nearest(work);
    int count = 0;
    for (int i = 0; i < work->area; i++) {
        work->marks[i] = !work->marks[i];
        if (work->marks[i] && length_squared(work->nearest[i]) < (radius + 2) * (radius + 2) &&
            !is_on_ridge(work, i))
            work->cells[count++] = point_of(work, i);
    }
    for (int depth = 1, before = 0; depth < radius + 3 || count < before; depth++) {
        before = count;
        count = 0;
        for (int i = 0; i < before; i++) {
            int index = index_of(work, work->cells[i]);
            if (length_squared(work->nearest[index]) <= depth * depth && is_simple(work, index))
                work->marks[index] = false;
            else
                work->cells[count++] = work->cells[i];
        }
    }
}

static void thicken(const workspace *work, double radius)
{
    find_skeleton(work, radius);
    find_nearest(work);
    float *depths = work->shape->depths;
    for (int i = 0; i < work->area; i++)
        depths[i] = (float)gg_clamp(
            fmax(depths[i], radius - sqrt(length_squared(work->nearest[i]))), -3, 3);
}

/* Blurs the depths along one axis with a 1, 2, 1 kernel. */
static void smooth(const workspace *work, int stride)
{
    float *depths = work->shape->depths;
    for (int i = 0; i + stride < work->area; i++)
        depths[i] = (depths[i] + depths[i + stride]) / 2;
    for (int i = work->area - 1; i >= stride; i--)
        depths[i] = (depths[i] + depths[i - stride]) / 2;
}

static void fill_small_holes(const workspace *work, double least_area)
{
    memset(work->marks, false, (size_t)work->area);
    flood(work, 0);
    for (int i = 0; i < work->area; i++) {
        int size = work->shape->depths[i] <= 0 && !work->marks[i] ? flood(work, i) : 0;
        for (int member = 0; member < size && size < least_area; member++)
            work->shape->depths[index_of(work, work->cells[member])] = 1;
    }
}

gg_status gg_strengthen(gg_silhouette *shape, double width, gg_pool *scratch)
{
    size_t area = (size_t)gg_rect_area(shape->grid);
    workspace work = {shape, shape->grid.width, .area = (int)area};
    for (gg_heading heading = GG_N; heading <= GG_NW; heading++)
        work.around[heading] = gg_offset(heading).y * work.width + gg_offset(heading).x;
    GG_TRY(GG_ALLOCATE(scratch, work.nearest, area));
    GG_TRY(GG_ALLOCATE(scratch, work.cells, area));
    GG_TRY(GG_ALLOCATE(scratch, work.marks, area));
    GG_TRY(join_pieces(&work, scratch));
    thicken(&work, width / 2 + 0.5);
    for (int pass = 0; pass < 2 * SMOOTHING_PASSES; pass++)
        smooth(&work, pass % 2 ? work.width : 1);
    fill_small_holes(&work, fmax(width * width / 2, 40));
    return GG_OK;
}
