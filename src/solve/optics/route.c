#include "solve/optics/route.h"

/* How a ray meets a surface. */
typedef struct incidence {
    gg_vector normal; /* of length 1, on the side that the ray goes to */
    double ratio;     /* the index before the surface, over that beyond it */
    double cosine,
        bent; /* of the angles of incidence and refraction; `bent` is 0 if there is none */
} incidence;

static inline incidence incidence_of(gg_vector direction, gg_vector normal, double index)
{
    normal = gg_normalised(normal);
    double cosine = gg_dot(direction, normal);
    double ratio = cosine > 0 ? index : 1 / index;
    double square = 1 - ratio * ratio * (1 - cosine * cosine); /* Snell's law */
    return (incidence){gg_scaled(normal, cosine > 0 ? 1 : -1), ratio, fabs(cosine),
                       square > 0 ? sqrt(square) : 0};
}

static inline gg_split split_of(const gg_route *route, const gg_surface *surface, incidence at)
{
    gg_material material = surface->material;
    if (material != GG_GLASS)
        return (gg_split){material == GG_MIRROR       ? route->optics.mirror_reflectance
                          : material == GG_OUTER_WALL ? route->optics.wall_reflectance
                                                      : 0,
                          0};
    if (at.bent == 0)
        return (gg_split){1, 0};
    if (surface->is_coated)
        return (gg_split){0, 1};
    double s = (at.ratio * at.cosine - at.bent) / (at.ratio * at.cosine + at.bent);
    double p = (at.cosine - at.ratio * at.bent) / (at.cosine + at.ratio * at.bent);
    double reflected = (s * s + p * p) / 2;
    return (gg_split){reflected, 1 - reflected};
}

gg_split gg_split_at(const gg_route *route, int surface, gg_vector direction, gg_vector normal)
{
    return split_of(route, &route->geometry->surfaces.items[surface],
                    incidence_of(direction, normal, route->index));
}

double gg_follow(const gg_route *route, double slope, double index, gg_ray *ray)
{
    gg_vector axis = route->axis.direction;
    *ray =
        (gg_ray){route->axis.origin, gg_normalised(gg_along(axis, gg_perpendicular(axis), slope))};
    if (route->offset > 0)
        *ray = (gg_ray){gg_along(ray->origin, gg_perpendicular(axis), slope * route->offset), axis};
    double strength = route->strength;
    for (const gg_bounce *bounce = route->bounces;
         bounce < route->bounces + route->count && strength > 0; bounce++) {
        const gg_surface *surface = &route->geometry->surfaces.items[bounce->surface];
        gg_hit hits[GG_MOST_HITS];
        const gg_hit *hit = NULL;
        for (int i = gg_intersect(surface, *ray, hits); i-- > 0;)
            if ((gg_dot(hits[i].normal, ray->direction) > 0) == bounce->is_from_behind &&
                (!hit || hits[i].distance < hit->distance))
                hit = &hits[i];
        if (!hit)
            return 0;
        incidence at = incidence_of(ray->direction, hit->normal, index);
        gg_split split = split_of(route, surface, at);
        strength *= bounce->refracts ? split.refracted : split.reflected;
        ray->origin = gg_along(ray->origin, ray->direction, hit->distance);
        ray->direction = bounce->refracts ? gg_along(gg_scaled(ray->direction, at.ratio), at.normal,
                                                     at.bent - at.ratio * at.cosine)
                                          : gg_along(ray->direction, at.normal, -2 * at.cosine);
    }
    return strength;
}
