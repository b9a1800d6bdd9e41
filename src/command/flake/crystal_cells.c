/* Samples a crystal on a square grid. The grid can be very wide, so its cells are computed on
 * demand and not stored. */
#include "command/flake/crystal.h"

/* From thin ice to thick. */
static const char shades[] = " .:-=+*#%@";

/* Each cell of text is the mean of this many points across and down. */
enum { POINTS_PER_SIDE = 4 };

static const double thickest = 2.4;

/* The lattice site nearest to a point of a cell. `within` is the point's offset in the cell, from 0
 * to 1. The crystal is symmetric, so the point is mirrored into one quarter. Both sides then round
 * in the same way, and the picture stays symmetric. */
static gg_point site_under(const gg_grown_crystal *grown, gg_point cell, gg_vector within)
{
    gg_rect bounds = grown->result.grid.bounds;
    double x = fabs(cell.x + within.x - bounds.width / 2.0) * grown->cell.x;
    double y = fabs(cell.y + within.y - bounds.height / 2.0) * grown->cell.y;
    gg_point nearest = {0};
    double least = INFINITY;
    for (int column = (int)(x / GG_COLUMN_PITCH), end = column + 2; column < end; column++) {
        double up = floor(y - column / 2.0 + 0.5);
        gg_vector off = {x - column * GG_COLUMN_PITCH, y - column / 2.0 - up};
        if (off.x * off.x + off.y * off.y < least) {
            least = off.x * off.x + off.y * off.y;
            nearest = (gg_point){(int)up, column};
        }
    }
    return nearest;
}

/* Returns the mean mass over a cell. Sets *birth to the mean step in which the cell's ice froze, or
 * to NAN if the cell has no ice. */
static double mass_of_cell(const gg_grown_crystal *grown, gg_point cell, double *birth)
{
    int side = grown->cell.x == grown->cell.y ? 1 : POINTS_PER_SIDE;
    double mass = 0;
    double births = 0;
    int frozen = 0;
    GG_EACH_POINT (at, ((gg_rect){0, 0, side, side})) {
        gg_point site =
            site_under(grown, cell, (gg_vector){(at.x + 0.5) / side, (at.y + 0.5) / side});
        int step = gg_crystal_birth(grown->crystal, site);
        mass += gg_crystal_mass(grown->crystal, site);
        births += gg_max(step, 0);
        frozen += step >= 0;
    }
    *birth = frozen ? births / frozen : NAN;
    return mass / (side * side);
}

static gg_symbol shade_at(const gg_result *result, gg_point cell)
{
    double birth = NAN;
    double share = mass_of_cell(gg_as_crystal(result), cell, &birth) / thickest;
    int darkest = sizeof shades - 2;
    return (gg_symbol)shades[isnan(birth) ? 0 : (int)gg_clamp(ceil(share * darkest), 1, darkest)];
}

static gg_symbol ice_at(const gg_result *result, gg_point cell)
{
    return isnan(gg_value_at(result, cell)) ? ' ' : 'x';
}

static void fill(const gg_result *result, gg_span span, const uint8_t *value_of_symbol,
                 uint8_t *row)
{
    for (int i = 0; i < span.count; i++)
        row[i] =
            value_of_symbol[gg_result_symbol(result, (gg_point){span.from.x + i, span.from.y})];
}

static void births_row(const gg_result *result, gg_span span, double *values)
{
    for (int i = 0; i < span.count; i++)
        mass_of_cell(gg_as_crystal(result), (gg_point){span.from.x + i, span.from.y}, &values[i]);
}

/* A character is twice as high as it is wide. */
static gg_vector cell_size(int reach, int columns)
{
    double width = columns > 0 ? (2 * reach * GG_COLUMN_PITCH + 1) / columns : 1;
    return (gg_vector){width, columns > 0 ? 2 * width : 1};
}

gg_rect gg_crystal_bounds(int reach, int columns)
{
    if (columns == 0)
        return (gg_rect){0, 0, 2 * reach + 1, 2 * reach + 1};
    return (gg_rect){0, 0, columns,
                     2 * (int)((reach + 0.25) / cell_size(reach, columns).y + 0.4) + 1};
}

void gg_sample_crystal(gg_grown_crystal *grown, int columns)
{
    gg_result *result = &grown->result;
    grown->cell = cell_size(grown->crystal->reach, columns);
    result->grid.bounds = gg_crystal_bounds(grown->crystal->reach, columns);
    result->characters = columns > 0 ? (gg_characters){shade_at, fill, .alphabet = shades}
                                     : (gg_characters){ice_at, fill, " x", 'x'};
    result->field =
        (gg_field){births_row, "frozen at step", GG_FIELD_REAL, .high = grown->crystal->last_birth};
}
