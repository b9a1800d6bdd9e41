/* Janko Gravner and David Griffeath, "Modeling snow crystal growth II", Physica D 237 (2008).
 *
 * Ice holds no vapour, so diffusion is the same sum everywhere, and vectorises; all that is
 * particular happens on the rim, which is a list. A seed must make the same crystal in every
 * release, so even the order of these sums is fixed. */
#include "solve/crystal.h"

#include "base/limits.h"
#include "solve/weather.h"

enum { NEIGHBOURS = 6, STEPS_PER_REPORT = 64 };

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

typedef struct cloud {
    gg_pool scratch;
    gg_crystal *crystal;
    int rings;            /* beyond these the vapour never changes */
    float *vapour, *next; /* before and after diffusion */
    float *share;         /* of the sum around it that a site takes: a seventh, or none on ice */
    int32_t *rim_slot;    /* one more than a site's place in `rim`, or 0 */
    rim_site *rim;
    size_t rim_count, rim_capacity;
} cloud;

static void mirror_ends(const cloud *air)
{
    for (int ring = 0; ring <= air->rings + 1; ring++) {
        float *row = air->vapour + gg_ring_start(ring);
        int last = ring / 2;
        row[last + 1] = ring > 0 ? row[ring - last - 1] : 0;
        if (ring > 1)
            air->vapour[gg_ring_start(ring - 1) - 1] = row[1];
    }
    air->vapour[gg_ring_start(0) - 1] = air->vapour[gg_ring_start(1)];
}

GG_WIDE_VECTORS static void diffuse(const float *restrict vapour, const float *restrict share,
                                    float *restrict next, int rings)
{
    for (int ring = 1; ring <= rings; ring++) {
        int start = gg_ring_start(ring);
        const float *inner = vapour + gg_ring_start(ring - 1);
        const float *own = vapour + start;
        const float *outer = vapour + gg_ring_start(ring + 1);
        for (int i = 0; i <= ring / 2; i++)
            next[start + i] =
                share[start + i] * ((own[i - 1] + own[i + 1]) + (inner[i - 1] + inner[i]) +
                                    (outer[i] + outer[i + 1]) + own[i]);
    }
}

/* Ice reflects, so each site of it gives back the rim site's own vapour. */
static void condense(cloud *air, rates habit)
{
    for (rim_site *at = air->rim; at < air->rim + air->rim_count; at++) {
        float vapour =
            air->next[at->index] + (float)at->ice_neighbours * air->vapour[at->index] * (1.0F / 7);
        at->boundary_mass += (1 - habit.kappa) * vapour;
        at->crystal_mass += habit.kappa * vapour;
        air->next[at->index] = 0;
    }
    float *old = air->vapour;
    air->vapour = air->next;
    air->next = old;
}

static float vapour_around(const cloud *air, gg_point site)
{
    float sum = 0;
    for (int which = 0; which < NEIGHBOURS; which++)
        sum += air->vapour[gg_wedge_index(gg_hex_neighbour(site, which))];
    return sum;
}

static bool freezes(const cloud *air, const rim_site *at, rates habit)
{
    if (at->ice_neighbours <= 2)
        return at->boundary_mass >= habit.beta;
    return at->ice_neighbours >= 4 || at->boundary_mass >= 1 ||
           (at->boundary_mass >= habit.alpha && vapour_around(air, at->site) < habit.theta);
}

static int count_ice_around(const gg_crystal *crystal, gg_point site)
{
    int count = 0;
    for (int which = 0; which < NEIGHBOURS; which++)
        count += crystal->births[gg_wedge_index(gg_hex_neighbour(site, which))] > 0;
    return count;
}

static gg_status touch(cloud *air, gg_point site)
{
    int index = gg_wedge_index(site);
    if (air->crystal->births[index])
        return GG_OK;
    if (!air->rim_slot[index]) {
        rim_site *rim = gg_pool_grow(&air->scratch, air->rim, &air->rim_capacity,
                                     air->rim_count + 1, sizeof *rim);
        if (!rim)
            return GG_NO_MEMORY;
        int ring = gg_ring_of(site);
        int along = index - gg_ring_start(ring);
        air->rim = rim;
        rim[air->rim_count++] = (rim_site){{ring - along, along}, .index = index};
        air->rim_slot[index] = (int32_t)air->rim_count;
    }
    air->rim[air->rim_slot[index] - 1].ice_neighbours = count_ice_around(air->crystal, site);
    return GG_OK;
}

/* `site` is in the wedge. */
static gg_status freeze(cloud *air, gg_point site, float mass)
{
    gg_crystal *crystal = air->crystal;
    int index = gg_wedge_index(site);
    crystal->births[index] = crystal->steps + 1;
    crystal->last_birth = crystal->steps;
    crystal->mass[index] = mass;
    crystal->count += site.x == 0 ? 1 : site.y == 0 || site.y == site.x ? 6 : 12;
    crystal->reach = gg_max(crystal->reach, gg_ring_of(site));
    air->share[index] = air->vapour[index] = 0;
    for (int which = 0; which < NEIGHBOURS; which++)
        GG_TRY(touch(air, gg_hex_neighbour(site, which)));
    return GG_OK;
}

static gg_status take_step(cloud *air, rates habit)
{
    air->crystal->steps++;
    mirror_ends(air);
    diffuse(air->vapour, air->share, air->next, air->rings);
    condense(air, habit);
    for (size_t i = 0; i < air->rim_count; i++)
        air->rim[i].freezes = freezes(air, &air->rim[i], habit);
    /* Backwards, so that the sites which fill a gap in the list have had their turn, or are new. */
    for (size_t i = air->rim_count; i-- > 0;) {
        rim_site *at = &air->rim[i];
        if (at->freezes) {
            rim_site frozen = *at;
            *at = air->rim[--air->rim_count];
            air->rim_slot[at->index] = (int32_t)i + 1;
            GG_TRY(freeze(air, frozen.site, frozen.crystal_mass + frozen.boundary_mass));
        } else {
            air->vapour[at->index] = habit.mu * at->boundary_mass + habit.gamma * at->crystal_mass;
            at->boundary_mass *= 1 - habit.mu;
            at->crystal_mass *= 1 - habit.gamma;
        }
    }
    return GG_OK;
}

static gg_status fill_cloud(cloud *air, float vapour)
{
    gg_crystal *crystal = air->crystal;
    air->rings = crystal->radius * 135 / 100 + 10;
    size_t sites = (size_t)gg_ring_start(air->rings + 2);
    air->vapour = gg_pool_alloc(&air->scratch, sites, 3 * sizeof *air->vapour);
    air->rim_slot = gg_pool_alloc(&air->scratch, sites, sizeof *air->rim_slot);
    crystal->births = gg_pool_alloc(&crystal->pool, sites, sizeof *crystal->births);
    crystal->mass = gg_pool_alloc(&crystal->pool, sites, sizeof *crystal->mass);
    if (!air->vapour || !air->rim_slot || !crystal->births || !crystal->mass)
        return GG_NO_MEMORY;
    air->next = air->vapour + sites;
    air->share = air->next + sites;
    for (size_t i = 0; i < sites; i++) {
        air->vapour[i] = air->next[i] = vapour;
        air->share[i] = 1.0F / 7;
    }
    air->next[gg_ring_start(0)] = 0;
    return freeze(air, (gg_point){0, 0}, 1);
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

static gg_status grow(cloud *air, const gg_weather *weather, gg_progress_fn *progress,
                      void *context)
{
    const gg_crystal *crystal = air->crystal;
    GG_TRY(fill_cloud(air, (float)weather->vapour));
    for (int idle = 0; crystal->reach < crystal->radius && idle < GG_STALLED_STEPS;) {
        int reach = crystal->reach;
        if (progress && crystal->steps % STEPS_PER_REPORT == 0 &&
            !progress(context, "growing", (double)reach / crystal->radius))
            return GG_CANCELLED;
        GG_TRY(take_step(air, rates_at(weather, crystal)));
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
    cloud air = {.crystal = &grown};
    gg_status status = grow(&air, weather, progress, context);
    gg_pool_free(&air.scratch);
    *crystal = status == GG_OK ? gg_pool_alloc(&grown.pool, 1, sizeof grown) : NULL;
    if (!*crystal) {
        gg_pool_free(&grown.pool);
        return status == GG_OK ? GG_NO_MEMORY : status;
    }
    **crystal = grown;
    return GG_OK;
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
