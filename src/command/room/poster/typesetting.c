/* Breaks a poster's words into lines, and sets them as large as fits. */
#include "command/room/poster/poster.h"

#include "base/text/unicode.h"

#include <string.h>

/* Of a usual letter, in heights of a capital. */
static const double letter_width = 0.95;

/* Breaks the words at line breaks, and at the last space before a line passes `columns`. There are
 * no lines if they would be too many. The text is changed. */
static gg_poster_lines break_lines(char *words, int columns)
{
    gg_poster_lines broken = {.count = 0};
    for (char *line = words; *(line += strspn(line, " \n"));) {
        char *end = line;
        for (char *next = line; *next && *next != '\n'; end = next) {
            next += strspn(next, " ");
            next += strcspn(next, " \n");
            char after = *next;
            *next = '\0';
            bool fits = gg_columns_of(line) <= columns || end == line;
            *next = after;
            if (!fits)
                break;
        }
        if (broken.count == GG_POSTER_LINES)
            return (gg_poster_lines){.count = 0};
        broken.text[broken.count++] = line;
        char *rest = end + (*end != '\0');
        while (end[-1] == ' ')
            end--;
        *end = '\0';
        broken.longest = gg_max(broken.longest, gg_columns_of(line));
        line = rest;
    }
    return broken;
}

static double height_that_fits(const gg_poster *art, double width, int count)
{
    return fmin(0.82 * art->size.x / width,
                0.68 * art->size.y / ((count - 1) * GG_POSTER_LEADING + 1.2));
}

gg_poster_lines gg_choose_lines(gg_poster *art, const char *words)
{
    gg_poster_lines best = {.count = 0};
    double best_height = 0;
    for (int columns = 2 * GG_MAX_SHAPE_LETTERS; columns > 0 && art->status == GG_OK; columns--) {
        char *copy = gg_pool_string(&art->scratch, words);
        gg_keep_failure(&art->status, copy ? GG_OK : GG_NO_MEMORY);
        gg_poster_lines tried = copy ? break_lines(copy, columns) : best;
        double height = height_that_fits(art, tried.longest * letter_width, tried.count);
        if (tried.count > 0 && height > best_height * 1.15) {
            best = tried;
            best_height = height;
        }
    }
    return best;
}

void gg_set_poster_words(gg_poster *art, gg_poster_lines broken, const char *family,
                         gg_element like, gg_element *outlines, gg_report *report)
{
    double width = 0;
    for (int i = 0; i < broken.count && art->status == GG_OK; i++) {
        outlines[i] = (gg_element){GG_TEXT, true, .radii = {1, 1}, .words = broken.text[i]};
        gg_keep_failure(&art->status,
                        gg_trace_element(&outlines[i], family, &art->scratch, report));
        if (art->status == GG_OK)
            width = fmax(width, gg_box_of_points(&outlines[i]).high.x -
                                    gg_box_of_points(&outlines[i]).low.x);
    }
    if (art->status != GG_OK)
        return;
    art->height = fmax(
        gg_hundredths(height_that_fits(art, width, broken.count) * gg_poster_choose(art, 0.84, 1)),
        0.01);
    art->extent =
        gg_scaled((gg_vector){width, (broken.count - 1) * GG_POSTER_LEADING + 1}, art->height);
    gg_vector axis = gg_unit_vector(like.modifiers.degrees / 360);
    for (int i = 0; i < broken.count; i++) {
        double down = (i - (broken.count - 1) / 2.0) * GG_POSTER_LEADING * art->height;
        like.centre = gg_point_in_hundredths(gg_along(art->centre, gg_perpendicular(axis), down));
        like.radii = (gg_vector){art->height, art->height};
        like.words = gg_pool_string(art->pool, broken.text[i]);
        gg_keep_failure(&art->status, like.words ? GG_OK : GG_NO_MEMORY);
        gg_poster_shape(art, like);
        for (gg_vector *at = outlines[i].points; at < outlines[i].points + outlines[i].count; at++)
            *at = gg_along(like.centre, gg_turned_by(*at, axis), art->height);
    }
}
