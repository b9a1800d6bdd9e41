#include "scene/transform.h"

#include <math.h>

double gg_steps_across(const gg_transform *transform, double columns)
{
    const double *edges = transform->edges;
    if (columns <= 0)
        return columns;
    if (columns >= transform->columns)
        return edges[transform->columns] + columns - transform->columns;
    int column = (int)columns;
    return edges[column] + (columns - column) * (edges[column + 1] - edges[column]);
}

double gg_columns_across(const gg_transform *transform, double steps)
{
    const double *edges = transform->edges;
    int low = 0;
    int high = transform->columns;
    if (steps <= 0)
        return steps;
    if (steps >= edges[high])
        return high + steps - edges[high];
    while (high - low > 1) {
        int middle = low + (high - low) / 2;
        *(edges[middle] <= steps ? &low : &high) = middle;
    }
    return low + (steps - edges[low]) / (edges[high] - edges[low]);
}
