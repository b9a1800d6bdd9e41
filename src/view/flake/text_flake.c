/* Draws a flake in ASCII. */
#include "command/flake/crystal.h"
#include "view/flake/text_snow.h"

#include <string.h>

enum { MIDDLE_ROW = GG_LARGEST_TEXT_FLAKE, MIDDLE_COLUMN = 2 * GG_LARGEST_TEXT_FLAKE };

static char mirrored(char symbol, const char *from, const char *to)
{
    const char *found = strchr(from, symbol);
    return (char)(found ? to[found - from] : symbol);
}

/* Puts a character `x` columns right of the centre and `y` rows above it, and its mirror images in
 * the other three quarters. What is already there stays. */
static void put(gg_text_flake *flake, int x, int y, char symbol)
{
    for (int quarter = 0; quarter < 4; quarter++) {
        char image = (char)(quarter & 1 ? mirrored(symbol, "/\\<>", "\\/><") : symbol);
        image = (char)(quarter & 2 ? mirrored(image, "/\\.'", "\\/'.") : image);
        char *cell = &flake->rows[MIDDLE_ROW + (quarter & 2 ? y : -y)]
                                 [MIDDLE_COLUMN + (quarter & 1 ? -x : x)];
        *cell = (char)(*cell ? *cell : image);
    }
}

/* How far the ice goes from a point of an arm, along a side branch. `place` and the result are
 * shares of the arm's length. */
static double branch_at(const gg_crystal *crystal, double place)
{
    int longest = 0;
    for (int along = (int)((place - 0.1) * crystal->reach); along <= (place + 0.1) * crystal->reach;
         along++) {
        int length = 0;
        while (length < along && gg_crystal_birth(crystal, (gg_point){along, length + 1}) >= 0)
            length++;
        longest = gg_max(longest, length);
    }
    return (double)longest / gg_max(crystal->reach, 1);
}

/* Six arms, two of them level. A step along the others is one row and one column, which is nearly
 * 60 degrees. The side branches are as long as the crystal's own. */
static void draw_crystal(const gg_crystal *crystal, int radius, gg_text_flake *flake)
{
    bool is_solid = branch_at(crystal, 0.25) > 0.24;
    put(flake, 0, 0, is_solid ? 'O' : '*');
    for (int step = radius - 1; step >= 1; step -= 2) {
        double share = branch_at(crystal, (double)step / radius);
        int length = gg_min((int)(share * radius + 0.75), gg_min(radius - step, step / 2));
        put(flake, 2 * step, 0, '<');
        for (int i = 1; i <= length; i++) {
            put(flake, 2 * step + i, i, '/');
            put(flake, step - i, step + i, '\\');
            put(flake, step + 2 * i - 1, step, '-');
            put(flake, step + 2 * i, step, '-');
        }
    }
    bool has_plates = radius > 1 && branch_at(crystal, 0.8) > 0.15;
    put(flake, radius, radius, has_plates ? 'o' : '/');
    put(flake, 2 * radius, 0, has_plates ? 'o' : '-');
    for (int step = 1; step < 2 * radius; step++) {
        put(flake, step, 0, '-');
        put(flake, (step + 1) / 2, (step + 1) / 2, '/');
    }
}

/* The cells of the last level that fits, with a space between columns. */
static void draw_cells(const gg_result *result, int radius, gg_text_flake *flake)
{
    gg_rect bounds = result->grid.bounds;
    gg_point centre = {bounds.x + bounds.width / 2, bounds.y + bounds.height / 2};
    gg_rect near = gg_rect_expand((gg_rect){centre.x, centre.y, 1, 1}, radius);
    double past = result->field.high + 1;
    GG_EACH_POINT (at, gg_rect_expand(near, 1))
        past = gg_rect_contains(near, at) ? past : fmin(past, gg_value_at(result, at));
    GG_EACH_POINT (at, near) {
        double birth = gg_value_at(result, at);
        if (birth < fmax(past, 1))
            flake->rows[MIDDLE_ROW + at.y - centre.y][MIDDLE_COLUMN + 2 * (at.x - centre.x)] =
                birth == 0 ? '*' : 'x';
    }
    if (past < 2) /* no level fits, so it is a cross */
        put(flake, 2, 1, 'x');
}

void gg_draw_text_flake(const gg_result *result, int radius, gg_text_flake *flake)
{
    if (result->type == GG_CRYSTAL_RESULT)
        draw_crystal(gg_as_crystal(result)->crystal, radius, flake);
    else
        draw_cells(result, radius, flake);
}
