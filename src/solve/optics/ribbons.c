/* Decides which beams to trace, and how finely. Each surface that a beam lands on starts a
 * reflected beam, and glass also a refracted one. White light is split into wavebands at its first
 * refraction. */
#include "solve/optics/ribbons.h"

#include "base/maths.h"
#include "solve/optics/beam.h"

enum { MOST_RIBBONS = 300000, MOST_BEAMS = 500000, MOST_WORK = 250000000, ROUNDS = 20 };
enum { LEAST_BANDS = 10, MOST_BANDS = 48 };

/* The limit on the length of all ribbons, in sides of the room. Drawing takes that much time. */
static const double most_length = 36000;

/* How much the index of glass rises from red to violet, at a dispersion of 1. */
static const double index_range = 0.07;

/* Rays that leave a lamp within 45 degrees of each other. */
typedef struct fan {
    const gg_lamp *lamp;
    gg_vector axis;
    double lamp_angle; /* in radians, of all the lamp's fans together */
    double offset;     /* as in a route */
} fan;

typedef struct beam {
    double low, high; /* the slopes of its first and last rays at the lamp */
    float flux;
    float boost;      /* in a draft, how many beams it stands for */
    float importance; /* set to 0 once it has been traced */
    int fan, parent;
    gg_bounce bounce; /* its last, unless it has no parent */
    gg_waveband band;
    uint8_t depth, colour, medium;
} beam;

typedef struct tracer {
    gg_beam_cutter cutter;
    gg_pool scratch;
    fan *fans;
    beam *beams;
    size_t count, capacity;
    double lamp_flux; /* the mean */
    double least_flux;
    double least_drafted;    /* in a draft, a beam with less flux than this is weak */
    double passed_over;      /* the weak beams' flux that no beam carries yet, as a share of that */
    double effort;           /* the share of the limits on work that this picture is worth */
    double detail;           /* the share of the wavebands that a picture of this size needs */
    double finest, coarsest; /* the tolerances for the most and the least important light */
} tracer;

/* The importance that a beam needs in a round. It falls by half an octave in each. */
static double threshold_of(int round)
{
    return ldexp(round % 2 ? 1 / GG_SQRT2 : 1, -round / 2);
}

/* A draft cannot follow light that is trapped for long, but must be as bright as if it had. So it
 * follows only some of the weak beams, and gives each the light of those that it passed over. */
static bool survives(tracer *trace, beam *next)
{
    double share = next->flux / trace->least_drafted;
    if (next->depth < 2 || next->band.count > 1 || share >= 1)
        return true;
    trace->passed_over += share;
    if (trace->passed_over < 1 || share < 1e-4)
        return false;
    trace->passed_over -= 1;
    next->boost /= (float)share;
    next->flux /= (float)share;
    next->importance = fmaxf(next->importance, 0.01F);
    return true;
}

/* A narrow beam has little flux, but leaving it out would put a dark line through its neighbours.
 * So its width counts for less than its strength. */
static gg_status queue(tracer *trace, beam next)
{
    double share = gg_angle_between(next.low, next.high) / trace->fans[next.fan].lamp_angle;
    next.importance = (float)(next.flux / trace->lamp_flux * sqrt(next.band.count / share));
    if (trace->cutter.route.optics.is_draft && !survives(trace, &next))
        return GG_OK;
    bool is_faint = next.importance < threshold_of(ROUNDS);
    if (!is_faint && next.depth < GG_LONGEST_ROUTE && trace->count < MOST_BEAMS)
        return GG_APPEND(&trace->scratch, trace->beams, trace->count, trace->capacity, next);
    gg_ribbons *ribbons = trace->cutter.ribbons;
    *(is_faint ? &ribbons->faint : &ribbons->lost) += next.flux / ribbons->flux;
    return GG_OK;
}

/* A strong beam needs many bands to look smooth, and a beam of few ribbons can afford them. */
static int count_bands(const tracer *trace, const gg_landing *landing)
{
    double wanted = fmax(MOST_BANDS * sqrt(landing->split.refracted / trace->lamp_flux),
                         120.0 / landing->ribbons);
    return (int)ceil(gg_clamp(wanted, LEAST_BANDS, MOST_BANDS) * trace->detail);
}

static gg_status queue_onward(tracer *trace, int index, const gg_landing *landing)
{
    beam next = trace->beams[index];
    next.low = landing->low;
    next.high = landing->high;
    next.parent = index;
    next.bounce = landing->bounce;
    next.depth++;
    next.flux = (float)landing->split.reflected;
    const gg_surface *surface = &trace->cutter.route.geometry->surfaces.items[next.bounce.surface];
    uint8_t tinted = surface->tint ? surface->tint - 1 : next.colour;
    if (surface->material != GG_GLASS)
        next.colour = tinted;
    else if (next.medium != GG_IN_LIT_GLASS)
        next.medium = next.bounce.is_from_behind ? GG_IN_GLASS : GG_IN_AIR;
    GG_TRY(queue(trace, next));
    next.colour = tinted;
    bool disperses = next.band.count == 1 && trace->cutter.route.optics.dispersion > 0;
    int bands = disperses ? count_bands(trace, landing) : 1;
    next.bounce.refracts = true;
    next.medium = next.bounce.is_from_behind ? GG_IN_AIR : GG_IN_GLASS;
    next.flux = (float)(landing->split.refracted / bands);
    for (int i = 0; i < bands && next.flux > 0; i++) {
        next.band = disperses ? (gg_waveband){(uint8_t)i, (uint8_t)bands} : next.band;
        GG_TRY(queue(trace, next));
    }
    return GG_OK;
}

/* Faint light may be cut coarsely. So may a waveband, since its neighbours hide its steps. */
static void set_up_cutter(tracer *trace, const beam *light)
{
    gg_beam_cutter *cutter = &trace->cutter;
    gg_route *route = &cutter->route;
    const fan *source = &trace->fans[light->fan];
    double bands = light->band.count;
    double range = bands > 1 ? index_range * route->optics.dispersion : 0;
    route->axis = (gg_ray){gg_lamp_position(source->lamp), source->axis};
    route->offset = source->offset;
    route->strength = source->lamp->strength * light->boost / bands;
    route->index = 1.5 + range * ((light->band.index + 0.5) / bands - GG_GREEN_POSITION);
    route->count = light->depth;
    for (const beam *ancestor = light; ancestor->depth > 0;
         ancestor = &trace->beams[ancestor->parent])
        route->bounces[ancestor->depth - 1] = ancestor->bounce;
    cutter->like = (gg_ribbon){.band = light->band, light->colour, light->medium};
    cutter->index_span = range / bands;
    cutter->least_flux = trace->least_flux;
    cutter->tolerance =
        fmin(trace->finest * sqrt(sqrt(bands / light->importance)), trace->coarsest);
}

static gg_status trace_beam(tracer *trace, int index)
{
    gg_beam_cutter *cutter = &trace->cutter;
    beam *light = &trace->beams[index];
    set_up_cutter(trace, light);
    light->importance = 0;
    GG_TRY(gg_cut_beam(cutter, light->low, light->high));
    for (size_t i = 0; i < cutter->count; i++) {
        const gg_landing *landing = &cutter->landings[i];
        cutter->ribbons->absorbed +=
            (landing->flux - landing->split.reflected - landing->split.refracted) /
            cutter->ribbons->flux;
        GG_TRY(queue_onward(trace, index, landing));
    }
    return GG_OK;
}

/* The angle in degrees over which a lamp shines. */
static double degrees_of(const gg_lamp *lamp, gg_optics optics)
{
    return lamp->fan > 0 ? lamp->fan : GG_HEADINGS * optics.spread;
}

/* Every lamp's direct light is queued, however faint it is. */
static gg_status queue_lamp(tracer *trace, const gg_lamp *lamp)
{
    const double radians = GG_TAU / 360;
    const gg_route *route = &trace->cutter.route;
    double degrees = degrees_of(lamp, route->optics);
    int count = lamp->fan > 0 ? (int)ceil(lamp->fan / 45) : GG_HEADINGS;
    double width = degrees / count;
    gg_vector edge = gg_unit_vector(width / 720);
    const gg_surface anywhere = {.may_be_covered = true};
    bool is_in_glass = gg_is_covered(route->geometry, &anywhere, gg_lamp_position(lamp), edge,
                                     &trace->cutter.work);
    for (int i = 0; i < count; i++) {
        double middle = lamp->aim + (lamp->fan > 0 ? (i + 0.5) * width - degrees / 2 : 45 * i);
        double flux = lamp->strength * width * radians;
        trace->fans[trace->count] = (fan){lamp, gg_unit_vector(middle / 360), degrees * radians,
                                          lamp->width / 2 * edge.x / edge.y};
        beam direct = {.low = -edge.y / edge.x,
                       .high = edge.y / edge.x,
                       .flux = (float)flux,
                       .boost = 1,
                       .importance = (float)fmax(flux / trace->lamp_flux * sqrt(count), 0.01),
                       .fan = (int)trace->count,
                       .band.count = 1,
                       .colour = (uint8_t)lamp->colour,
                       .medium = is_in_glass ? GG_IN_LIT_GLASS : GG_IN_AIR};
        GG_TRY(GG_APPEND(&trace->scratch, trace->beams, trace->count, trace->capacity, direct));
    }
    return GG_OK;
}

static bool is_spent(const tracer *trace)
{
    const gg_beam_cutter *cutter = &trace->cutter;
    return (double)cutter->ribbons->count > MOST_RIBBONS * trace->effort ||
           (double)cutter->work > MOST_WORK * trace->effort ||
           cutter->length > most_length * trace->effort * cutter->route.geometry->size;
}

static gg_status trace_all(tracer *trace, const gg_lamp *lamps, int count, const gg_report *report)
{
    GG_TRY(GG_ALLOCATE(&trace->scratch, trace->fans, count * GG_HEADINGS));
    for (int i = 0; i < count; i++)
        GG_TRY(queue_lamp(trace, &lamps[i]));
    trace->cutter.allowance = MOST_WORK / (int64_t)(trace->count + 8);
    for (size_t i = 0, direct = trace->count; i < direct; i++) {
        GG_TRY(gg_progress(report, "lighting", 0, 1));
        GG_TRY(trace_beam(trace, (int)i));
    }
    trace->cutter.allowance = MOST_WORK / 16;
    for (int round = 0; round <= ROUNDS; round++) {
        double threshold = threshold_of(round);
        GG_TRY(gg_progress(report, "lighting", round, ROUNDS));
        for (size_t i = 0; i < trace->count && !is_spent(trace); i++)
            if (trace->beams[i].importance >= threshold)
                GG_TRY(trace_beam(trace, (int)i));
    }
    gg_ribbons *ribbons = trace->cutter.ribbons;
    for (size_t i = 0; i < trace->count; i++)
        ribbons->lost += trace->beams[i].importance > 0 ? trace->beams[i].flux / ribbons->flux : 0;
    return GG_OK;
}

gg_status gg_trace_ribbons(const gg_geometry *geometry, const gg_lamp *lamps, int count,
                           gg_optics optics, double scale, gg_pool *pool, gg_ribbons *ribbons,
                           const gg_report *report)
{
    *ribbons = (gg_ribbons){0};
    for (int i = 0; i < count; i++)
        ribbons->flux += lamps[i].strength * degrees_of(&lamps[i], optics) * GG_TAU / 360;
    if (count == 0)
        return GG_OK;
    tracer trace = {.lamp_flux = ribbons->flux / count};
    double side = scale * geometry->size; /* in pixels */
    bool is_hasty = optics.is_coarse || optics.is_draft;
    trace.least_flux = trace.lamp_flux * 4e-4 / fmax(side, 100) * (is_hasty ? 10 : 1);
    trace.effort = gg_clamp(side / 2000, 0.1, 1) * (optics.is_coarse ? 0.05 : 1);
    trace.effort = optics.is_draft ? 0.04 : trace.effort;
    trace.least_drafted = ribbons->flux / 1500;
    trace.detail = is_hasty ? 0.3 : gg_clamp(side / 760, 0.45, 1);
    /* A small picture hides coarser steps, and so does the light of many lamps. */
    trace.finest =
        gg_clamp(0.35 / sqrt(side), 0.006, 0.03) * sqrt(fmax(count / 10.0, 1)) * (is_hasty ? 2 : 1);
    trace.coarsest = optics.is_draft ? 0.16 : 0.08;
    trace.cutter = (gg_beam_cutter){{geometry, optics, .count = 0},
                                    .pixel = (optics.is_draft ? 2 : 1) / scale,
                                    .ribbons = ribbons,
                                    .pool = pool};
    gg_status status = trace_all(&trace, lamps, count, report);
    gg_pool_free(&trace.scratch);
    return status;
}
