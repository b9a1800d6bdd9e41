/* Janko Gravner and David Griffeath, "Modeling snow crystal growth II", Physica D 237 (2008).
 *
 * Ice holds no vapour, so diffusion is the same sum at every site, and the compiler can vectorise
 * it. All the special cases happen on the rim: the sites next to the ice, which are kept in a list.
 *
 * A seed must make the same crystal in every release. Even the order of the floating-point sums
 * must not change. */
#include "solve/flake/crystal.h"

#include "base/limits.h"
#include "solve/flake/weather.h"

enum { NEIGHBOURS = 6, STEPS_PER_REPORT = 64, LANES = GG_RING_LANES };

typedef struct rim_site {
    gg_point site;
    int index;
    int ice_neighbours;
    float boundary_mass, crystal_mass;
    bool freezes;
} rim_site;

typedef struct rates {
    float beta, alpha, theta, kappa, mu, gamma;
} rates;

typedef struct simulation {
    gg_pool scratch;
    gg_crystal *crystal;
    int rings;            /* how many rings are simulated; vapour beyond is constant */
    float *vapour, *next; /* before and after diffusion */
    float *weight;        /* a site's weight for the vapour sum: 1/7, or 0 on ice */
    int32_t *solid;       /* for each ring, how many of its first sites are ice */
    int32_t *rim_slot;    /* a site's index in `rim` plus 1, or 0 if not on the rim */
    rim_site *rim;
    size_t rim_count, rim_capacity;
} simulation;

/* Fills the padding at both ends of each ring with the mirrored neighbours from outside the wedge,
 * so that diffuse needs no special case at the wedge's edges. */
static void mirror_ends(const simulation *sim)
{
    for (int ring = 0; ring <= sim->rings + 1; ring++) {
        float *row = sim->vapour + gg_ring_start(ring);
        int last = ring / 2;
        row[last + 1] = ring > 0 ? row[ring - last - 1] : 0;
        if (ring > 1)
            sim->vapour[gg_ring_start(ring - 1) - 1] = row[1];
    }
    sim->vapour[gg_ring_start(0) - 1] = sim->vapour[gg_ring_start(1)];
}

static inline void diffuse_lanes(const float *inner, const float *middle, const float *outer,
                                 const float *weight, float *restrict next)
{
    for (int i = 0; i < LANES; i++)
        next[i] = weight[i] * ((middle[i - 1] + middle[i + 1]) + (inner[i - 1] + inner[i]) +
                               (outer[i] + outer[i + 1]) + middle[i]);
}

/* Each ring is summed in whole vectors, from the first that is not all ice. The last vector runs on
 * into the ring's padding. */
GG_WIDEST_VECTORS static void diffuse(const simulation *sim)
{
    int start = gg_ring_start(0);
    int next_start = gg_ring_start(1);
    for (int ring = 1; ring <= sim->rings; ring++) {
        const float *inner = sim->vapour + start;
        start = next_start;
        next_start = gg_ring_start(ring + 1);
        /* Past the ice all rings have the same weights, and reusing one keeps it in the cache. */
        const float *weight =
            sim->weight + (ring <= sim->crystal->reach ? start : gg_ring_start(sim->rings));
        for (int i = sim->solid[ring] / LANES * LANES; i <= ring / 2; i += LANES)
            diffuse_lanes(inner + i, sim->vapour + start + i, sim->vapour + next_start + i,
                          weight + i, sim->next + start + i);
    }
}

/* Turns all the vapour on the rim into boundary mass and crystal mass. Ice is a reflecting
 * boundary, so each ice neighbour first adds the rim site's own vapour to the diffusion sum. */
static void condense(simulation *sim, rates habit)
{
    for (rim_site *at = sim->rim; at < sim->rim + sim->rim_count; at++) {
        float vapour =
            sim->next[at->index] + (float)at->ice_neighbours * sim->vapour[at->index] * (1.0F / 7);
        at->boundary_mass += (1 - habit.kappa) * vapour;
        at->crystal_mass += habit.kappa * vapour;
        sim->next[at->index] = 0;
    }
    float *old = sim->vapour;
    sim->vapour = sim->next;
    sim->next = old;
}

static float vapour_around(const simulation *sim, gg_point site)
{
    float sum = 0;
    for (int which = 0; which < NEIGHBOURS; which++)
        sum += sim->vapour[gg_wedge_index(gg_hex_neighbour(site, which))];
    return sum;
}

static bool freezes(const simulation *sim, const rim_site *at, rates habit)
{
    if (at->ice_neighbours <= 2)
        return at->boundary_mass >= habit.beta;
    return at->ice_neighbours >= 4 || at->boundary_mass >= 1 ||
           (at->boundary_mass >= habit.alpha && vapour_around(sim, at->site) < habit.theta);
}

static int count_ice_around(const gg_crystal *crystal, gg_point site)
{
    int count = 0;
    for (int which = 0; which < NEIGHBOURS; which++)
        count += crystal->births[gg_wedge_index(gg_hex_neighbour(site, which))] > 0;
    return count;
}

/* Called for each neighbour of a newly frozen site. Unless the neighbour is ice, adds it to the rim
 * if it is new, and recounts the ice around it. */
static gg_status update_rim_site(simulation *sim, gg_point site)
{
    int index = gg_wedge_index(site);
    if (sim->crystal->births[index])
        return GG_OK;
    if (!sim->rim_slot[index]) {
        int ring = gg_ring_of(site);
        int along = index - gg_ring_start(ring);
        GG_TRY(GG_APPEND(&sim->scratch, sim->rim, sim->rim_count, sim->rim_capacity,
                         (rim_site){{ring - along, along}, .index = index}));
        sim->rim_slot[index] = (int32_t)sim->rim_count;
    }
    sim->rim[sim->rim_slot[index] - 1].ice_neighbours = count_ice_around(sim->crystal, site);
    return GG_OK;
}

/* Turns a site into ice. `site` must lie in the stored wedge. */
static gg_status freeze(simulation *sim, gg_point site, float mass)
{
    gg_crystal *crystal = sim->crystal;
    int index = gg_wedge_index(site);
    crystal->births[index] = crystal->steps + 1;
    crystal->last_birth = crystal->steps;
    crystal->mass[index] = mass;
    int images = site.y == 0 || site.y == site.x ? 6 : 12;
    crystal->count += site.x == 0 ? 1 : images;
    crystal->reach = gg_max(crystal->reach, gg_ring_of(site));
    sim->weight[index] = sim->vapour[index] = sim->next[index] = 0;
    int ring = gg_ring_of(site);
    while (sim->solid[ring] <= ring / 2 && crystal->births[gg_ring_start(ring) + sim->solid[ring]])
        sim->solid[ring]++;
    for (int which = 0; which < NEIGHBOURS; which++)
        GG_TRY(update_rim_site(sim, gg_hex_neighbour(site, which)));
    return GG_OK;
}

static gg_status take_step(simulation *sim, rates habit)
{
    sim->crystal->steps++;
    mirror_ends(sim);
    diffuse(sim);
    condense(sim, habit);
    for (size_t i = 0; i < sim->rim_count; i++)
        sim->rim[i].freezes = freezes(sim, &sim->rim[i], habit);
    /* A frozen site is removed by moving the list's last site into its slot. Iterate backwards, so
     * that the moved site has either been handled already or was only added in this step. */
    for (size_t i = sim->rim_count; i-- > 0;) {
        rim_site *at = &sim->rim[i];
        if (at->freezes) {
            rim_site frozen = *at;
            *at = sim->rim[--sim->rim_count];
            sim->rim_slot[at->index] = (int32_t)i + 1;
            GG_TRY(freeze(sim, frozen.site, frozen.crystal_mass + frozen.boundary_mass));
        } else {
            sim->vapour[at->index] = habit.mu * at->boundary_mass + habit.gamma * at->crystal_mass;
            at->boundary_mass *= 1 - habit.mu;
            at->crystal_mass *= 1 - habit.gamma;
        }
    }
    return GG_OK;
}

static gg_status begin_simulation(simulation *sim, float vapour)
{
    gg_crystal *crystal = sim->crystal;
    sim->rings = crystal->radius * 135 / 100 + 10;
    size_t sites = (size_t)gg_ring_start(sim->rings + 2);
    GG_TRY(GG_ALLOCATE(&sim->scratch, sim->vapour, 3 * (sites + LANES)));
    GG_TRY(GG_ALLOCATE(&sim->scratch, sim->rim_slot, sites));
    GG_TRY(GG_ALLOCATE(&crystal->pool, crystal->births, sites));
    GG_TRY(GG_ALLOCATE(&crystal->pool, crystal->mass, sites));
    GG_TRY(GG_ALLOCATE(&sim->scratch, sim->solid, sim->rings + 1));
    /* A vector that lies within one cache line is read and written twice as fast. */
    sim->vapour += LANES - (uintptr_t)sim->vapour / sizeof *sim->vapour % LANES;
    sim->next = sim->vapour + sites;
    sim->weight = sim->next + sites;
    for (size_t i = 0; i < sites; i++) {
        sim->vapour[i] = sim->next[i] = vapour;
        sim->weight[i] = 1.0F / 7;
    }
    /* Padding that is shut in by ice would decay into denormal numbers, which are slow. */
    for (int ring = 0; ring < sim->rings; ring++)
        for (int i = gg_ring_start(ring) + ring / 2 + 1; i < gg_ring_start(ring + 1); i++)
            sim->weight[i] = 0;
    sim->next[gg_ring_start(0)] = 0;
    return freeze(sim, (gg_point){0, 0}, 1);
}

static rates rates_at(const gg_weather *weather, const gg_crystal *crystal)
{
    int phase = 0;
    while (phase + 1 < weather->count &&
           crystal->reach >= weather->phases[phase + 1].from * crystal->radius - 1e-9)
        phase++;
    gg_habit habit = weather->phases[phase].habit;
    return (rates){(float)habit.beta,  (float)habit.alpha, (float)habit.theta,
                   (float)habit.kappa, (float)habit.mu,    (float)habit.gamma};
}

static gg_status grow(simulation *sim, const gg_weather *weather, gg_progress_fn *progress,
                      void *context)
{
    const gg_crystal *crystal = sim->crystal;
    GG_TRY(begin_simulation(sim, (float)weather->vapour));
    for (int idle = 0; crystal->reach < crystal->radius && idle < GG_STALLED_STEPS;) {
        int reach = crystal->reach;
        if (progress && crystal->steps % STEPS_PER_REPORT == 0 &&
            !progress(context, "growing", (double)reach / crystal->radius))
            return GG_CANCELLED;
        GG_TRY(take_step(sim, rates_at(weather, crystal)));
        idle = crystal->reach > reach ? 0 : idle + 1;
    }
    return GG_OK;
}

gg_status gg_crystal_grow(int radius, const gg_weather *weather, gg_progress_fn *progress,
                          void *context, gg_crystal **crystal)
{
    *crystal = NULL;
    if (radius < 1 || !gg_is_valid_weather(weather))
        return GG_BAD_USAGE;
    if (radius > GG_MAX_RADIUS)
        return GG_TOO_LARGE;
    gg_crystal grown = {.radius = radius};
    simulation sim = {.crystal = &grown};
    gg_status status = grow(&sim, weather, progress, context);
    gg_pool_free(&sim.scratch);
    if (status == GG_OK)
        status = GG_ALLOCATE(&grown.pool, *crystal, 1);
    if (status == GG_OK)
        **crystal = grown;
    else
        gg_pool_free(&grown.pool);
    return status;
}

void gg_crystal_free(gg_crystal *crystal)
{
    if (crystal) {
        gg_pool pool = crystal->pool;
        gg_pool_free(&pool);
    }
}

int gg_crystal_reach(const gg_crystal *crystal)
{
    return crystal->reach;
}

int gg_crystal_steps(const gg_crystal *crystal)
{
    return crystal->steps;
}

int64_t gg_crystal_count(const gg_crystal *crystal)
{
    return crystal->count;
}

int gg_crystal_birth(const gg_crystal *crystal, gg_point site)
{
    gg_rect around = gg_rect_expand((gg_rect){0, 0, 1, 1}, crystal->reach);
    bool may_be_ice = gg_rect_contains(around, site) && gg_ring_of(site) <= crystal->reach;
    return may_be_ice ? crystal->births[gg_wedge_index(site)] - 1 : -1;
}

double gg_crystal_mass(const gg_crystal *crystal, gg_point site)
{
    return gg_crystal_birth(crystal, site) < 0 ? 0 : crystal->mass[gg_wedge_index(site)];
}
