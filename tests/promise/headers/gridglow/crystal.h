/* A six-armed snow crystal, by Gravner and Griffeath's model without its noise.
 *
 * It grows on a hexagonal lattice, whose sites have axial coordinates: the seed is at 0,0, and a
 * site's neighbours are one step along x, along y, or along +x and -y together. */
#ifndef GRIDGLOW_CRYSTAL_H
#define GRIDGLOW_CRYSTAL_H

#include <gridglow/job.h>

#include <stdint.h>

/* The model's parameters. beta, alpha and theta range from 0 to 10, and the others from 0 to 1. */
typedef struct gg_habit {
    double beta;  /* the mass that a site needs to freeze beside one or two sites of ice */
    double alpha; /* the mass needed beside three, if the nearby vapour is below theta */
    double theta;
    double kappa; /* the share of the vapour at the rim that becomes crystal mass */
    double mu;    /* the share of boundary mass that melts in each step */
    double gamma; /* the share of crystal mass that melts in each step */
} gg_habit;

/* A habit that takes over when the ice has reached the fraction `from` of the radius. */
typedef struct gg_phase {
    gg_habit habit;
    double from;
} gg_phase;

enum { GG_MAX_PHASES = 32 };

/* The first phase must have a `from` of 0. Each later phase must have a greater `from` than the
 * phase before it, and less than 1. */
typedef struct gg_weather {
    double vapour; /* from 0.01 to 3 */
    int count;
    gg_phase phases[GG_MAX_PHASES];
} gg_weather;

typedef struct gg_crystal gg_crystal;

/* Parses weather as --habit does, such as "fern" or "plate,fern@0.3". Also sets the default vapour
 * for that weather. GG_BAD_USAGE if the text is not valid. */
GG_API gg_status gg_weather_parse(const char *text, gg_weather *weather);

/* The weather that a seed chooses, which is the same in every release. Cannot fail. */
GG_API void gg_weather_from_seed(uint64_t seed, gg_weather *weather);

/* Grows a crystal until it reaches `radius` or stalls. `progress` may be NULL. The caller frees
 * *crystal, which is NULL after a failure: GG_BAD_USAGE for a radius below 1 or weather out of
 * range, GG_TOO_LARGE past radius 1000, GG_NO_MEMORY or GG_CANCELLED. */
GG_API gg_status gg_crystal_grow(int radius, const gg_weather *weather, gg_progress_fn *progress,
                                 void *context, gg_crystal **crystal);

/* Accepts NULL. */
GG_API void gg_crystal_free(gg_crystal *crystal);

/* How far the ice reached: less than the radius asked for only if it stalled. */
GG_API int gg_crystal_reach(const gg_crystal *crystal);

GG_API int gg_crystal_steps(const gg_crystal *crystal);

/* How many sites are ice. */
GG_API int64_t gg_crystal_count(const gg_crystal *crystal);

/* The step in which a site froze, from 0 for the seed; or -1 off the ice. */
GG_API int gg_crystal_birth(const gg_crystal *crystal, gg_point site);

/* A site's crystal mass; 0 off the ice. */
GG_API double gg_crystal_mass(const gg_crystal *crystal, gg_point site);

#endif
