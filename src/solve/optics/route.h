/* A route is the surfaces that a bundle of rays has met since its lamp. Any ray of the bundle can
 * be followed along it exactly, without a search for what it meets. */
#ifndef GG_SOLVE_OPTICS_ROUTE_H
#define GG_SOLVE_OPTICS_ROUTE_H

#include "solve/optics/geometry.h"
#include "solve/room/lamp.h"

enum { GG_LONGEST_ROUTE = 100 };

typedef struct gg_bounce {
    int surface;
    bool is_from_behind; /* the ray goes the way of the normal, as when it leaves glass */
    bool refracts;
} gg_bounce;

typedef struct gg_route {
    const gg_geometry *geometry;
    gg_optics optics;
    gg_ray axis; /* from the lamp; a ray of the bundle is known by its slope against this */
    /* In a parallel beam a slope does not turn a ray, but moves it aside by this multiple. */
    double offset;
    double strength;
    double index; /* of glass, for these rays */
    gg_bounce bounces[GG_LONGEST_ROUTE];
    int count;
} gg_route;

/* The shares of a ray's light that go each way at a surface. The rest is absorbed. */
typedef struct gg_split {
    double reflected, refracted;
} gg_split;

/* By Fresnel's equations for unpolarised light, if the surface is glass. */
gg_split gg_split_at(const gg_route *route, int surface, gg_vector direction, gg_vector normal);

/* Sets *ray to a ray as it leaves the route's last surface, and returns its strength. That is 0 if
 * the ray does not follow the route. */
double gg_follow(const gg_route *route, double slope, double index, gg_ray *ray);

#endif
