/* Traces beams of light exactly, by reflecting the room instead of the light.
 *
 * Every mirror lies along a line of symmetry of the grid, so the room reflected in a mirror is
 * still aligned with the grid. A beam can therefore go straight on through the mirror, into the
 * reflected room.
 *
 * Each octant around a lamp has a coordinate frame in which its rays have slopes from 0 to 1. A
 * beam is a range of those slopes. Beams are split at the slopes of the obstacles' corners. A
 * corner's slope comes out the same for the beams on both sides of it, so no light leaks between
 * them.
 *
 * A frame's coordinates are in half cells, from the centre of the lamp's cell. */
#include "solve/room/wedges.h"

#include "base/maths.h"

#include <math.h>
#include <stdlib.h>

enum {
    MOST_WEDGES = 100000,
    MOST_VISITS = 100000000,
    MOST_OVERLAP = 24,
    MANY_LAMPS = 1000,
    FAINTEST_OCTAVE = 15,
    FAINTEST_IF_COARSE = 7
};

/* The limit on the total length of all wedges, in multiples of the room's side. The cost of drawing
 * the wedges is proportional to this length. */
static const double most_length = 5000;

/* A line in a frame: the points p with normal · p = offset. The lamp is on the side where
 * normal · p < offset. */
typedef struct line {
    gg_point normal;
    int offset;
} line;

/* The start line of a beam that comes straight from its lamp, and not from a mirror. Every point
 * counts as beyond this line. */
static const line no_line = {{0, 0}, -1};

typedef struct frame {
    /* `origin` is the room's cell at the frame's 0,0. `across` and `up` are the steps in the room
     * that correspond to one cell along the frame's x and y axes. */
    gg_point origin, across, up;
    gg_vector lamp;
} frame;

typedef struct slopes {
    double low, high;
} slopes;

typedef struct beam {
    frame frame;
    slopes range;
    line start;
    double strength; /* set to 0 once the beam has been traced */
    int colour;
} beam;

/* Part of a beam's range of slopes, and the column of cells that this part has reached. */
typedef struct sub_beam {
    slopes range;
    int column;
} sub_beam;

typedef struct hit {
    slopes range;
    line line;
    double reflectance;
} hit;

#define LIST(type)                                                                                 \
    struct {                                                                                       \
        type *items;                                                                               \
        size_t count, capacity;                                                                    \
    }

typedef struct tracer {
    const gg_obstacles *obstacles;
    gg_optics optics;
    gg_pool *pool, scratch;
    gg_wedges *wedges;
    LIST(beam) beams;
    LIST(sub_beam) sub_beams;
    LIST(hit) hits;
    int64_t visits;       /* how many cells have been tested */
    double length, power; /* totals over the beams traced so far */
} tracer;

#define APPEND(pool, list, ...)                                                                    \
    GG_TRY(GG_APPEND(pool, (list).items, (list).count, (list).capacity, __VA_ARGS__))

static gg_point in_room(const frame *coords, gg_point step)
{
    return (gg_point){coords->across.x * step.x + coords->up.x * step.y,
                      coords->across.y * step.x + coords->up.y * step.y};
}

static gg_point cell_in_room(const frame *coords, gg_point cell)
{
    gg_point step = in_room(coords, cell);
    return (gg_point){coords->origin.x + step.x, coords->origin.y + step.y};
}

static gg_vector vector_in_room(const frame *coords, gg_vector step, double scale)
{
    return (gg_vector){(coords->across.x * step.x + coords->up.x * step.y) * scale,
                       (coords->across.y * step.x + coords->up.y * step.y) * scale};
}

static int dot(gg_point a, gg_point b)
{
    return a.x * b.x + a.y * b.y;
}

static bool is_no_line(line start)
{
    return dot(start.normal, start.normal) == 0;
}

static double gap_to(const frame *coords, line to)
{
    return to.offset - (to.normal.x * coords->lamp.x + to.normal.y * coords->lamp.y);
}

/* How far a ray of this slope goes along the frame's x axis, from the lamp to a line. */
static double run_to(const frame *coords, line to, double slope)
{
    return is_no_line(to) ? 0 : gap_to(coords, to) / (to.normal.x + to.normal.y * slope);
}

static double slope_to(const frame *coords, gg_point at)
{
    return at.x > coords->lamp.x ? (at.y - coords->lamp.y) / (at.x - coords->lamp.x) : INFINITY;
}

/* Whether the segment from `a` to `b` stops any ray with a slope in `range`. If so, *found gets the
 * slopes that are stopped and the segment's line. */
static bool segment_stops(const beam *light, slopes range, gg_point a, gg_point b, hit *found)
{
    if (gg_max(dot(light->start.normal, a), dot(light->start.normal, b)) <= light->start.offset)
        return false;
    double to_a = slope_to(&light->frame, a);
    double to_b = slope_to(&light->frame, b);
    found->range = (slopes){gg_clamp(to_a < to_b ? to_a : to_b, range.low, range.high),
                            gg_clamp(to_a < to_b ? to_b : to_a, range.low, range.high)};
    if (found->range.low >= found->range.high)
        return false;
    gg_point normal = {(b.y > a.y) - (b.y < a.y), (a.x > b.x) - (a.x < b.x)};
    found->line = (line){normal, dot(normal, a)};
    if (gap_to(&light->frame, found->line) < 0)
        found->line = (line){{-normal.x, -normal.y}, -found->line.offset};
    return true;
}

static bool cell_stops(const tracer *trace, const beam *light, slopes range, gg_point cell,
                       hit *found)
{
    /* The arms are listed in the order that a ray meets them, whichever side of the cell's centre
     * the ray passes. */
    static const gg_point arms[] = {{-1, 0},  {-1, 1}, {0, 1},  {1, 1},
                                    {-1, -1}, {0, -1}, {1, -1}, {1, 0}};
    static const gg_heading headings[3][3] = {
        {GG_NW, GG_N, GG_NE}, {GG_W, GG_STILL, GG_E}, {GG_SW, GG_S, GG_SE}};
    unsigned obstacle = gg_obstacle_at(trace->obstacles, cell_in_room(&light->frame, cell));
    if (!obstacle)
        return false;
    gg_point centre = {2 * cell.x, 2 * cell.y};
    if (!(obstacle & GG_OBSTACLE_ARMS)) {
        gg_point near = {centre.x - 1, centre.y - 1};
        found->reflectance = 0;
        return segment_stops(light, range, near, (gg_point){near.x, near.y + 2}, found) ||
               segment_stops(light, range, near, (gg_point){near.x + 2, near.y}, found);
    }
    found->reflectance = obstacle & GG_OBSTACLE_OUTER ? trace->optics.wall_reflectance
                                                      : trace->optics.mirror_reflectance;
    for (size_t i = 0; i < GG_COUNT(arms); i++) {
        gg_point way = in_room(&light->frame, arms[i]);
        if ((obstacle & GG_BIT(headings[way.y + 1][way.x + 1])) &&
            segment_stops(light, range, centre,
                          (gg_point){centre.x + arms[i].x, centre.y + arms[i].y}, found))
            return true;
    }
    return false;
}

/* Moves a sub-beam forward, column by column, to the first obstacle that stops any of its rays. */
static hit advance(tracer *trace, const beam *light, sub_beam *part)
{
    gg_vector lamp = light->frame.lamp;
    hit found = {0};
    for (; part->column <= trace->wedges->reach + 1; part->column++) {
        double near = 2 * part->column - 1 - lamp.x;
        int first = (int)((lamp.y + (near > 0 ? near : 0) * part->range.low + 1 - 1e-6) / 2);
        int last = (int)((lamp.y + (near + 2) * part->range.high + 1 + 1e-6) / 2);
        trace->visits += last - first + 1;
        for (int row = first; row <= last; row++)
            if (cell_stops(trace, light, part->range, (gg_point){part->column, row}, &found))
                return found;
    }
    return (hit){part->range, {{1, 0}, 2 * part->column + 1}, 0};
}

static int compare_hits(const void *a, const void *b)
{
    double gap = ((const hit *)a)->range.low - ((const hit *)b)->range.low;
    return (gap > 0) - (gap < 0);
}

/* Finds what stops each part of a beam. The results are left in trace->hits, sorted by slope. */
static gg_status find_hits(tracer *trace, const beam *light)
{
    double run = fmin(run_to(&light->frame, light->start, light->range.low),
                      run_to(&light->frame, light->start, light->range.high));
    trace->hits.count = 0;
    APPEND(&trace->scratch, trace->sub_beams, (sub_beam){light->range, (int)(run / 2)});
    while (trace->sub_beams.count > 0) {
        sub_beam part = trace->sub_beams.items[--trace->sub_beams.count];
        hit found = advance(trace, light, &part);
        APPEND(&trace->scratch, trace->hits, found);
        const slopes rest[] = {{part.range.low, found.range.low},
                               {found.range.high, part.range.high}};
        for (size_t i = 0; i < GG_COUNT(rest); i++)
            if (rest[i].low < rest[i].high)
                APPEND(&trace->scratch, trace->sub_beams, (sub_beam){rest[i], part.column});
    }
    qsort(trace->hits.items, trace->hits.count, sizeof(hit), compare_hits);
    return GG_OK;
}

static gg_half_plane half_plane_beyond(const frame *coords, gg_vector normal, double gap)
{
    double length = sqrt(normal.x * normal.x + normal.y * normal.y);
    return (gg_half_plane){vector_in_room(coords, normal, 1 / length), gap / length / 2};
}

static gg_wedge make_wedge(const beam *light, hit end)
{
    const frame *coords = &light->frame;
    line start = light->start;
    gg_vector centre = {coords->origin.x + 0.5, coords->origin.y + 0.5};
    gg_wedge wedge = {gg_along(centre, vector_in_room(coords, coords->lamp, 1), 0.5),
                      {half_plane_beyond(coords, (gg_vector){-end.range.low, 1}, 0),
                       half_plane_beyond(coords, (gg_vector){end.range.high, -1}, 0)},
                      is_no_line(start)
                          ? (gg_half_plane){{0, 0}, -INFINITY}
                          : half_plane_beyond(coords, (gg_vector){start.normal.x, start.normal.y},
                                              gap_to(coords, start)),
                      half_plane_beyond(coords, (gg_vector){-end.line.normal.x, -end.line.normal.y},
                                        -gap_to(coords, end.line)),
                      {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}},
                      light->strength,
                      light->colour};
    for (int corner = 0; corner < 4; corner++) {
        double slope = corner % 2 ? end.range.low : end.range.high;
        gg_vector at = gg_along(wedge.source, vector_in_room(coords, (gg_vector){1, slope}, 0.5),
                                run_to(coords, corner / 2 ? start : end.line, slope));
        wedge.box = gg_box_with(wedge.box, at);
    }
    return wedge;
}

static gg_point reflect(gg_point step, gg_point normal)
{
    int twice = 2 * dot(step, normal) / dot(normal, normal);
    return (gg_point){step.x - twice * normal.x, step.y - twice * normal.y};
}

static frame reflect_frame(const frame *coords, line mirror)
{
    int steps = mirror.offset / dot(mirror.normal, mirror.normal);
    return (frame){
        cell_in_room(coords, (gg_point){mirror.normal.x * steps, mirror.normal.y * steps}),
        in_room(coords, reflect((gg_point){1, 0}, mirror.normal)),
        in_room(coords, reflect((gg_point){0, 1}, mirror.normal)), coords->lamp};
}

/* A beam's power: its strength times its angle. The tangent of the angle is close enough to use in
 * place of the angle. */
static double power_of(const beam *light)
{
    return light->strength * (light->range.high - light->range.low) /
           (1 + light->range.low * light->range.high);
}

static bool is_same_surface(const hit *a, const hit *b)
{
    return gg_same_point(a->line.normal, b->line.normal) && a->line.offset == b->line.offset &&
           a->reflectance == b->reflectance;
}

/* Traces one beam. Adds a wedge for each surface that the beam reaches, and queues a reflected beam
 * for each of those surfaces that reflects. */
static gg_status trace_beam(tracer *trace, size_t index)
{
    beam light = trace->beams.items[index];
    trace->beams.items[index].strength = 0;
    trace->power += power_of(&light);
    GG_TRY(find_hits(trace, &light));
    const hit *past = trace->hits.items + trace->hits.count;
    for (const hit *next = trace->hits.items; next < past;) {
        hit end = *next;
        for (; next < past && is_same_surface(next, &end); next++)
            end.range.high = next->range.high;
        gg_wedge wedge = make_wedge(&light, end);
        APPEND(trace->pool, *trace->wedges, wedge);
        trace->length +=
            fmax(wedge.box.high.x - wedge.box.low.x, wedge.box.high.y - wedge.box.low.y);
        if (end.reflectance > 0)
            APPEND(&trace->scratch, trace->beams,
                   (beam){reflect_frame(&light.frame, end.line), end.range, end.line,
                          light.strength * end.reflectance, light.colour});
    }
    return GG_OK;
}

/* The slope at an angle, kept within an octant. */
static double slope_of(double degrees)
{
    gg_vector way = gg_unit_vector(degrees / 360);
    return degrees <= 0 ? 0 : degrees >= 45 ? 1 : way.y / way.x;
}

/* Traces a lamp's direct light. Each of the lamp's eight rays is a fan `spread` degrees wide, so an
 * octant holds parts of the fans on both its sides. From a spread of 45°, the fans meet and are
 * traced as one beam. */
static gg_status trace_direct_light(tracer *trace, const gg_lamp *lamp)
{
    double half = trace->optics.spread / 2;
    bool is_whole = trace->optics.spread >= 45;

    for (int octant = 0; octant < 8; octant++) {
        gg_heading heading = (gg_heading)(octant / 2 * 2);
        frame coords = {lamp->cell,
                        gg_offset(heading),
                        gg_offset(gg_turn(heading, octant % 2 ? 2 : -2)),
                        {0, 0}};
        coords.lamp =
            (gg_vector){2 * (lamp->drift.x * coords.across.x + lamp->drift.y * coords.across.y),
                        2 * (lamp->drift.x * coords.up.x + lamp->drift.y * coords.up.y)};
        double turn = fmod(octant % 2 ? lamp->aim : -lamp->aim, 45);
        for (int fan = -1; fan <= (is_whole ? -1 : 2); fan++) {
            double middle = turn + 45 * fan;
            slopes range = is_whole ? (slopes){0, 1}
                                    : (slopes){slope_of(middle - half), slope_of(middle + half)};
            if (range.low >= range.high)
                continue;
            APPEND(&trace->scratch, trace->beams,
                   (beam){coords, range, no_line, lamp->strength, lamp->colour});
            GG_TRY(trace_beam(trace, trace->beams.count - 1));
        }
    }
    return GG_OK;
}

/* Traces the queued reflections in rounds, so that the strongest come first. Each round traces the
 * beams whose power reaches a threshold, and the threshold halves from one round to the next. Stops
 * early at the limits on work. */
static gg_status trace_reflections(tracer *trace, const gg_report *report)
{
    double most = most_length * sqrt((double)gg_rect_area(trace->obstacles->bounds));
    for (int octave = 0; octave <= (trace->optics.is_coarse ? FAINTEST_IF_COARSE : FAINTEST_OCTAVE);
         octave++) {
        double least = ldexp(trace->optics.spread / 45, -octave);
        GG_TRY(gg_progress(report, "lighting", octave + 1, FAINTEST_OCTAVE + 1));
        for (size_t i = 0; i < trace->beams.count; i++) {
            if (trace->length > most || trace->visits > MOST_VISITS ||
                trace->wedges->count > MOST_WEDGES)
                return GG_OK;
            if (power_of(&trace->beams.items[i]) >= least)
                GG_TRY(trace_beam(trace, i));
        }
    }
    return GG_OK;
}

static gg_status trace_all(tracer *trace, const gg_lamp *lamps, int count, const gg_report *report)
{
    for (int i = 0; i < count; i++) {
        GG_TRY(gg_progress(report, "lighting", 0, 1));
        GG_TRY(trace_direct_light(trace, &lamps[i]));
    }
    GG_TRY(trace_reflections(trace, report));
    double lost = 0;
    for (size_t i = 0; i < trace->beams.count; i++)
        lost += power_of(&trace->beams.items[i]);
    trace->wedges->lost = lost > 0 ? lost / (lost + trace->power) : 0;
    return GG_OK;
}

gg_status gg_trace_wedges(const gg_obstacles *obstacles, const gg_lamp *lamps, int count,
                          gg_optics optics, gg_pool *pool, gg_wedges *wedges,
                          const gg_report *report)
{
    double area_each = (double)gg_rect_area(obstacles->bounds) / count;
    /* Direct light is never left out. So that it fits in memory, very many lamps each reach less
     * far, though always as far as the usual distance between them. */
    double overlap = gg_clamp(MOST_OVERLAP * MANY_LAMPS / fmax(count, 1), 2, MOST_OVERLAP);
    *wedges = (gg_wedges){.reach = count > MOST_OVERLAP ? sqrt(area_each * overlap / 2) : INFINITY};
    tracer trace = {obstacles, optics, pool, .wedges = wedges};
    gg_status status = trace_all(&trace, lamps, count, report);
    gg_pool_free(&trace.scratch);
    return status;
}
