/* What is thin is thickened by running a disc along the shape's skeleton. Where the shape is wide
 * enough the disc stays inside it, so nothing else changes. */
#include "view/flake/silhouette.h"

#include "base/flood.h"

#include <math.h>
#include <string.h>

enum { FAR = 1 << 13, SMOOTHING_PASSES = 2 };

/* The way from a point to the nearest of some others. */
typedef struct offset {
    int16_t x, y;
} offset;

typedef struct workbench {
    gg_silhouette *shape;
    int width, area;
    int around[GG_HEADINGS]; /* from a point's index to its neighbours' */
    offset *nearest;
    gg_point *cells; /* room for every point, for flood fills and for peeling */
    uint8_t *marks;
} workbench;

static int length_squared(offset way)
{
    return way.x * way.x + way.y * way.y;
}

static int index_of(const workbench *bench, gg_point at)
{
    return at.y * bench->width + at.x;
}

static gg_point point_of(const workbench *bench, int index)
{
    return (gg_point){index % bench->width, index / bench->width};
}

static void change_disc(gg_silhouette *shape, gg_vector centre, double radius, bool adds)
{
    gg_rect box = gg_rect_expand((gg_rect){(int)centre.x, (int)centre.y, 1, 1}, (int)radius + 3);
    box = gg_rect_intersect(box, gg_rect_expand(shape->grid, -1));
    GG_EACH_POINT (at, box) {
        float *depth = &shape->depths[gg_rect_index(shape->grid, at)];
        float own = (float)(radius - sqrt((at.x - centre.x) * (at.x - centre.x) +
                                          (at.y - centre.y) * (at.y - centre.y)));
        *depth = adds ? fmaxf(*depth, own) : fminf(*depth, -own);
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

static inline void consider(const workbench *bench, int index, gg_heading heading)
{
    offset beyond = bench->nearest[index + bench->around[heading]];
    offset way = {(int16_t)(beyond.x + gg_offset(heading).x),
                  (int16_t)(beyond.y + gg_offset(heading).y)};
    if (length_squared(way) < length_squared(bench->nearest[index]))
        bench->nearest[index] = way;
}

/* Finds the nearest marked point to each, by handing it on down the grid and then up (Danielsson).
 */
static void find_nearest(const workbench *bench)
{
    for (int i = 0; i < bench->area; i++)
        bench->nearest[i] = bench->marks[i] ? (offset){0, 0} : (offset){FAR, FAR};
    int width = bench->width;
    for (int pass = 0; pass < 2; pass++) {
        gg_heading behind = pass ? GG_S : GG_N;
        for (int row = width; row < bench->area - width; row += width) {
            int start = pass ? bench->area - width - row : row;
            for (int i = start + 1; i < start + width - 1; i++) {
                for (int side = -1; side <= 1; side++)
                    consider(bench, i, gg_turn(behind, side));
                consider(bench, i, GG_W);
            }
            for (int i = start + width - 2; i > start; i--)
                consider(bench, i, GG_E);
        }
    }
}

typedef struct region {
    const workbench *bench;
    bool is_inside;
} region;

static bool claim_point(void *context, gg_point at)
{
    const region *filled = context;
    const workbench *bench = filled->bench;
    int index = index_of(bench, at);
    return gg_rect_contains(bench->shape->grid, at) && !bench->marks[index] &&
           (bench->shape->depths[index] > 0) == filled->is_inside && (bench->marks[index] = true);
}

/* Marks the piece or hole that holds a point, leaves its points in `cells`, and counts them. The
 * fill cannot fail, since `cells` has room for every point. */
static int flood(const workbench *bench, int start)
{
    gg_flood fill = {claim_point, &(region){bench, bench->shape->depths[start] > 0},
                     .cells = bench->cells, .capacity = (size_t)bench->area};
    (void)gg_flood_add(&fill, point_of(bench, start));
    (void)gg_flood_spread(&fill);
    return (int)fill.count;
}

static int largest_piece(const workbench *bench, int *pieces)
{
    int largest = 0;
    memset(bench->marks, false, (size_t)bench->area);
    for (int i = 0, most = 0; i < bench->area; i++) {
        int size = bench->shape->depths[i] > 0 && !bench->marks[i] ? flood(bench, i) : 0;
        *pieces += size > 0;
        largest = size > most ? i : largest;
        most = gg_max(most, size);
    }
    return largest;
}

/* Each loose piece gets a bar to the largest, by the shortest way. */
static gg_status join_pieces(const workbench *bench, gg_pool *scratch)
{
    int pieces = 0;
    int largest = largest_piece(bench, &pieces);
    if (pieces <= 1)
        return GG_OK;
    int *ends = NULL;
    GG_TRY(GG_ALLOCATE(scratch, ends, pieces));
    memset(bench->marks, false, (size_t)bench->area);
    flood(bench, largest);
    find_nearest(bench);
    int loose = 0;
    for (int i = 0; i < bench->area; i++) {
        if (bench->shape->depths[i] <= 0 || bench->marks[i])
            continue;
        ends[loose] = i;
        for (int member = flood(bench, i); member-- > 0;)
            if (length_squared(bench->nearest[index_of(bench, bench->cells[member])]) <
                length_squared(bench->nearest[ends[loose]]))
                ends[loose] = index_of(bench, bench->cells[member]);
        loose++;
    }
    for (int i = 0; i < loose; i++) {
        offset way = bench->nearest[ends[i]];
        gg_point end = point_of(bench, ends[i]);
        int steps = (int)sqrt(length_squared(way)) + 1;
        for (int step = 0; step <= steps; step++)
            gg_add_disc(bench->shape,
                        gg_along((gg_vector){end.x, end.y}, (gg_vector){way.x, way.y},
                                 (double)step / steps),
                        2);
    }
    return GG_OK;
}

/* Between two edges that face each other, and not merely in a corner. */
static bool is_on_ridge(const workbench *bench, int index)
{
    offset own = bench->nearest[index];
    for (int heading = GG_N; heading <= GG_W; heading += 2) {
        offset other = bench->nearest[index + bench->around[heading]];
        double product = own.x * other.x + own.y * other.y;
        if (product < -0.35 * sqrt((double)length_squared(own) * length_squared(other)))
            return length_squared(own) > 2;
    }
    return false;
}

/* Whether it can go without cutting the marked points in two or opening a hole (Yokoi's number). */
static bool is_simple(const workbench *bench, int index)
{
    int crossings = 0;
    for (int heading = GG_N; heading <= GG_W; heading += 2) {
        const uint8_t *marks = bench->marks + index;
        crossings += !marks[bench->around[heading]] && (marks[bench->around[gg_turn(heading, 1)]] ||
                                                        marks[bench->around[gg_turn(heading, 2)]]);
    }
    return crossings == 1;
}

/* Peels the shape from the outside in, as far as a disc of `radius` could matter, and leaves
 * marked its ridges, what holds them together, and all that is deeper. */
static void find_skeleton(const workbench *bench, double radius)
{
    for (int i = 0; i < bench->area; i++)
        bench->marks[i] = bench->shape->depths[i] <= 0;
    find_nearest(bench);
    int count = 0;
    for (int i = 0; i < bench->area; i++) {
        bench->marks[i] = !bench->marks[i];
        if (bench->marks[i] && length_squared(bench->nearest[i]) < (radius + 2) * (radius + 2) &&
            !is_on_ridge(bench, i))
            bench->cells[count++] = point_of(bench, i);
    }
    for (int depth = 1, before = 0; depth < radius + 3 || count < before; depth++) {
        before = count;
        count = 0;
        for (int i = 0; i < before; i++) {
            int index = index_of(bench, bench->cells[i]);
            if (length_squared(bench->nearest[index]) <= depth * depth && is_simple(bench, index))
                bench->marks[index] = false;
            else
                bench->cells[count++] = bench->cells[i];
        }
    }
}

static void thicken(const workbench *bench, double radius)
{
    find_skeleton(bench, radius);
    find_nearest(bench);
    float *depths = bench->shape->depths;
    for (int i = 0; i < bench->area; i++)
        depths[i] = (float)gg_clamp(
            fmax(depths[i], radius - sqrt(length_squared(bench->nearest[i]))), -3, 3);
}

/* By 1, 2, 1 along one axis. */
static void smooth(const workbench *bench, int stride)
{
    float *depths = bench->shape->depths;
    for (int i = 0; i + stride < bench->area; i++)
        depths[i] = (depths[i] + depths[i + stride]) / 2;
    for (int i = bench->area - 1; i >= stride; i--)
        depths[i] = (depths[i] + depths[i - stride]) / 2;
}

static void fill_small_holes(const workbench *bench, double least_area)
{
    memset(bench->marks, false, (size_t)bench->area);
    flood(bench, 0);
    for (int i = 0; i < bench->area; i++) {
        int size = bench->shape->depths[i] <= 0 && !bench->marks[i] ? flood(bench, i) : 0;
        for (int member = 0; member < size && size < least_area; member++)
            bench->shape->depths[index_of(bench, bench->cells[member])] = 1;
    }
}

gg_status gg_strengthen(gg_silhouette *shape, double width, gg_pool *scratch)
{
    size_t area = (size_t)gg_rect_area(shape->grid);
    workbench bench = {shape, shape->grid.width, .area = (int)area};
    for (gg_heading heading = GG_N; heading <= GG_NW; heading++)
        bench.around[heading] = gg_offset(heading).y * bench.width + gg_offset(heading).x;
    bench.nearest = gg_pool_alloc(scratch, area, sizeof *bench.nearest);
    bench.cells = gg_pool_take(scratch, area, sizeof *bench.cells);
    bench.marks = gg_pool_alloc(scratch, area, sizeof *bench.marks);
    if (!bench.nearest || !bench.cells || !bench.marks)
        return GG_NO_MEMORY;
    GG_TRY(join_pieces(&bench, scratch));
    thicken(&bench, width / 2 + 0.5);
    for (int pass = 0; pass < 2 * SMOOTHING_PASSES; pass++)
        smooth(&bench, pass % 2 ? bench.width : 1);
    fill_small_holes(&bench, fmax(width * width / 2, 40));
    return GG_OK;
}
