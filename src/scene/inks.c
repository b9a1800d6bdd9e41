#include "scene/inks.h"

gg_ink gg_intern_ink(gg_inks *inks, gg_colour colour)
{
    int nearest = 0;
    for (int i = 0; i < inks->count; i++) {
        if (gg_same_colour(inks->colours[i], colour))
            return (gg_ink)i;
        if (nearest == GG_BACKGROUND || gg_colour_distance(inks->colours[i], colour) <
                                            gg_colour_distance(inks->colours[nearest], colour))
            nearest = i;
    }
    if (inks->count == GG_MAX_INKS)
        return (gg_ink)nearest;
    inks->colours[inks->count] = colour;
    return (gg_ink)inks->count++;
}
