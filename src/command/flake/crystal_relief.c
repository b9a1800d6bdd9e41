/* A crystal as a smooth slab. One quarter of the hexagonal lattice is resampled on a square grid,
 * with just enough blur to hide the lattice. A spline interpolates between the grid's points. */
#include "command/flake/crystal.h"

#include "base/maths.h"

#include <string.h>

/* The grid has a margin of BORDER points on each side. Beyond an axis, the margin mirrors the
 * points inside. A crystal that reaches further than FINEST_REACH gets a grid half as dense. */
enum { BORDER = 2, RUN = 80, FINEST_REACH = 400, MOST_TAPS = 7 * 6 };

/* The radii of the blur for the outline and for the height, in lattice units. */
static const double edge_radius = 2.9;
static const double height_radius = 2.1;

/* Converts blurred ice to a distance from the edge: distance = (ice - 0.5) * edge_softness. */
static const float edge_softness = 2.3F;

/* How high a polished surface rises for each unit of mass, and how far it falls at the edge. */
static const float relief_depth = 3.1F;
static const float bevel_depth = 4.6F;

/* The first four members of a gg_facet, as a SIMD vector. */
typedef float facet_vector __attribute__((vector_size(4 * sizeof(float))));

typedef struct slab {
    gg_vector centre;
    double density; /* grid points per cell, along each axis */
    int width, height;
    gg_facet *points;
} slab;

typedef struct site {
    float ice, mass, age;
} site;

/* One quarter of the lattice. The sites of odd columns lie half a step further out. */
typedef struct quarter {
    int columns, rows;
    site *sites;
    bool is_polished;
} quarter;

/* The state of a site at a step, which may be fractional. A site fills gradually, from when its
 * first neighbour froze until it freezes itself, so that growth looks smooth between steps. */
static site site_at(const gg_crystal *crystal, gg_point at, double step)
{
    int birth = gg_crystal_birth(crystal, at);
    if (birth < 0)
        return (site){0};
    int touched = birth - 1;
    for (int which = 0; which < 6 && birth > step; which++) {
        int neighbour = gg_crystal_birth(crystal, gg_hex_neighbour(at, which));
        touched = neighbour >= 0 ? gg_min(touched, neighbour) : touched;
    }
    float ice = (float)gg_clamp((step - touched) / (birth - touched), 0, 1);
    return (site){ice, ice * (float)gg_crystal_mass(crystal, at),
                  ice * (float)birth / (float)gg_max(crystal->last_birth, 1)};
}

/* The site at a column and a row, which may lie beyond an axis. Past the rim there is nothing. */
static inline site site_in(const quarter *lattice, int column, int row)
{
    column = abs(column);
    row = row < 0 ? -row - (column & 1) : row;
    return column < lattice->columns && row < lattice->rows
               ? lattice->sites[column * lattice->rows + row]
               : (site){0};
}

/* Refraction shows the least ripple, so each site's ice and mass are first replaced by a weighted
 * mean of it and its six neighbours. */
static gg_status polish(quarter *lattice, gg_pool *pool)
{
    site *blurred = NULL;
    GG_TRY(GG_ALLOCATE(pool, blurred, lattice->columns * lattice->rows));
    GG_EACH_POINT (at, ((gg_rect){0, 0, lattice->rows, lattice->columns})) {
        int above = at.x - 1 + (at.y & 1);
        const site ring[] = {
            site_in(lattice, at.y, at.x - 1),  site_in(lattice, at.y, at.x + 1),
            site_in(lattice, at.y - 1, above), site_in(lattice, at.y - 1, above + 1),
            site_in(lattice, at.y + 1, above), site_in(lattice, at.y + 1, above + 1)};
        site mean = site_in(lattice, at.y, at.x);
        mean.ice /= 4;
        mean.mass /= 4;
        for (size_t i = 0; i < GG_COUNT(ring); i++) {
            mean.ice += ring[i].ice / 8;
            mean.mass += ring[i].mass / 8;
        }
        blurred[at.y * lattice->rows + at.x] = mean;
    }
    gg_pool_release(pool, lattice->sites);
    lattice->sites = blurred;
    lattice->is_polished = true;
    return GG_OK;
}

static float weight_at(double distance_squared, double reach)
{
    float rest = (float)gg_clamp(1 - distance_squared / (reach * reach), 0, 1);
    return rest * rest * rest * rest;
}

/* The sites near a point of the grid, and their weights. The lattice repeats in each step down, so
 * one kernel serves every point that is a whole number of steps below. */
typedef struct kernel {
    struct tap {
        gg_point site;
        float wide, narrow;
    } taps[MOST_TAPS];
    int count;
    float totals[2];
} kernel;

static void make_kernel(gg_vector at, kernel *made)
{
    made->count = 0;
    made->totals[0] = made->totals[1] = 0;
    for (int column = (int)ceil((at.x - edge_radius) / GG_COLUMN_PITCH);
         column * GG_COLUMN_PITCH < at.x + edge_radius; column++) {
        double across = column * GG_COLUMN_PITCH - at.x;
        int odd = column & 1;
        for (int row = (int)ceil(at.y - edge_radius - odd / 2.0);
             row + odd / 2.0 < at.y + edge_radius; row++) {
            double down = row + odd / 2.0 - at.y;
            struct tap here = {{abs(column), row},
                               weight_at(across * across + down * down, edge_radius),
                               weight_at(across * across + down * down, height_radius)};
            made->totals[0] += here.wide;
            made->totals[1] += here.narrow;
            made->taps[made->count] = here;
            made->count += here.wide > 0;
        }
    }
}

static gg_facet blur(const quarter *lattice, const kernel *weights, int steps_down)
{
    site sum = {0};
    float wide_mass = 0;
    for (const struct tap *tap = weights->taps; tap < weights->taps + weights->count; tap++) {
        site here = site_in(lattice, tap->site.x, tap->site.y + steps_down);
        wide_mass += here.mass * tap->wide;
        sum = (site){sum.ice + here.ice * tap->wide, sum.mass + here.mass * tap->narrow,
                     sum.age + here.age * tap->wide};
    }
    float ice = sum.ice / weights->totals[0];
    gg_facet facet = {(ice - 0.5F) * edge_softness, .height = sum.mass / weights->totals[1],
                      .age = sum.ice > 0 ? sum.age / sum.ice : 0};
    /* Dividing by the ice carries the mass on past the edge, which is then given a round bevel. */
    if (lattice->is_polished && ice > 0) {
        float rest = 1 - ice;
        facet.height = relief_depth * wide_mass / sum.ice - bevel_depth * rest * rest;
    }
    return facet;
}

/* Fills the points of one column that start at row `first`, and are a whole step apart. */
static void fill_column(slab *ice, const quarter *lattice, int reach, gg_point first)
{
    gg_vector at = {(first.x - BORDER) / ice->density, (first.y - BORDER) / ice->density};
    kernel weights;
    make_kernel(at, &weights);
    for (int y = first.y, steps = 0; y < ice->height; y += (int)ice->density, steps++) {
        bool is_far = at.y + steps + at.x / (2 * GG_COLUMN_PITCH) > reach + 2 * edge_radius;
        ice->points[(ptrdiff_t)y * ice->width + first.x] =
            is_far ? (gg_facet){.edge = -edge_softness / 2} : blur(lattice, &weights, steps);
    }
}

static void fill_slab(slab *ice, const quarter *lattice, int reach)
{
    gg_rect grid = {0, 0, ice->width, ice->height};
    GG_EACH_POINT (first, ((gg_rect){0, 0, ice->width, (int)ice->density}))
        fill_column(ice, lattice, reach, first);
    /* A larger crystal is no thicker, so its slopes are gentler and would catch less light. */
    float gain = (float)(ice->density / 2 * gg_pow(fmax(reach / 200.0, 1), 1.1));
    GG_EACH_POINT (point, gg_rect_expand(grid, -1)) {
        gg_facet *here = &ice->points[gg_rect_index(grid, point)];
        here->slope_x = (here[1].height - here[-1].height) * gain;
        here->slope_y = (here[ice->width].height - here[-ice->width].height) * gain;
    }
}

/* Where a run of samples lie on the slab. This is worked out apart from reading the slab, so that
 * it vectorises. */
typedef struct places {
    int32_t nearest[RUN];
    float across[3][RUN], down[3][RUN];
    float sides[2][RUN]; /* 1 or -1, since a slope changes its sign across an axis */
} places;

static GG_INLINE void locate(const slab *ice, gg_probe probe, places *restrict found)
{
    for (int i = 0; i < probe.count; i++) {
        gg_vector at = gg_along(probe.origin, probe.step, probe.first + i);
        float x = gg_clamp_to((float)fabs(at.x) + BORDER, (float)ice->width - 2);
        float y = gg_clamp_to((float)fabs(at.y) + BORDER, (float)ice->height - 2);
        gg_point nearest = {(int)(x + 0.5F), (int)(y + 0.5F)};
        float across[3];
        float down[3];
        gg_spline_weights(x - (float)nearest.x, across);
        gg_spline_weights(y - (float)nearest.y, down);
        found->nearest[i] = nearest.y * ice->width + nearest.x;
        for (int tap = 0; tap < 3; tap++) {
            found->across[tap][i] = across[tap];
            found->down[tap][i] = down[tap];
        }
        found->sides[0][i] = copysignf(1, (float)at.x);
        found->sides[1][i] = copysignf(1, (float)at.y);
    }
}

static GG_INLINE gg_facet facet_at(const slab *ice, const places *found, int i, bool wants_age)
{
    const gg_facet *middle = &ice->points[found->nearest[i]];
    if (middle->edge <= -edge_softness / 2)
        return *middle;
    const float across[] = {found->across[0][i], found->across[1][i], found->across[2][i]};
    facet_vector sum = {0};
    float age = 0;
    for (int j = 0; j < 3; j++) {
        const gg_facet *row = &middle[(j - 1) * ice->width - 1];
        facet_vector shapes[3]; /* all but the age */
        for (int tap = 0; tap < 3; tap++)
            memcpy(&shapes[tap], &row[tap], sizeof shapes[tap]);
        sum += (shapes[0] * across[0] + shapes[1] * across[1] + shapes[2] * across[2]) *
               found->down[j][i];
        if (wants_age)
            age += (row[0].age * across[0] + row[1].age * across[1] + row[2].age * across[2]) *
                   found->down[j][i];
    }
    sum *= (facet_vector){1, found->sides[0][i], found->sides[1][i], 1};
    gg_facet facet = {.age = age};
    memcpy(&facet, &sum, sizeof sum);
    return facet;
}

GG_WIDE_VECTORS static void sample(const void *context, gg_probe probe, gg_facet *facets)
{
    const slab *ice = context;
    gg_probe run = {gg_scaled(gg_minus(probe.origin, ice->centre), ice->density),
                    gg_scaled(probe.step, ice->density), .first = probe.first};
    for (; run.first < probe.first + probe.count; run.first += RUN) {
        places found;
        run.count = gg_min(RUN, probe.first + probe.count - run.first);
        locate(ice, run, &found);
        for (int i = 0; i < run.count; i++)
            *facets++ = facet_at(ice, &found, i, !probe.ignores_age);
    }
}

gg_status gg_crystal_relief(const gg_result *result, double moment, unsigned relief_flags,
                            gg_pool *pool, gg_relief *relief)
{
    const gg_crystal *crystal = gg_as_crystal(result)->crystal;
    int reach = crystal->reach;
    slab *ice = NULL;
    GG_TRY(GG_ALLOCATE(pool, ice, 1));
    *ice = (slab){{reach + 0.5, reach + 0.5}, .density = reach <= FINEST_REACH ? 2 : 1};
    ice->width = (int)((reach * GG_COLUMN_PITCH + edge_radius) * ice->density) + 2 * BORDER + 1;
    ice->height = (int)((reach + edge_radius) * ice->density) + 2 * BORDER + 1;
    quarter lattice = {.columns = reach + 2, .rows = reach + 2};
    GG_TRY(GG_ALLOCATE(pool, ice->points, ice->width * ice->height));
    GG_TRY(GG_ALLOCATE(pool, lattice.sites, lattice.columns * lattice.rows));
    for (int column = 0; column < lattice.columns; column++)
        for (int row = 0; row < lattice.rows; row++)
            lattice.sites[column * lattice.rows + row] = site_at(
                crystal, (gg_point){row - column / 2, column}, moment * crystal->last_birth);
    if (relief_flags & GG_POLISHED)
        GG_TRY(polish(&lattice, pool));
    fill_slab(ice, &lattice, reach);
    gg_pool_release(pool, lattice.sites);
    *relief = (gg_relief){sample, ice, .centre = ice->centre, .radius = reach + 1, .detail = 0.7};
    return GG_OK;
}
