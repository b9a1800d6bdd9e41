/* Turns a text or an image into a curve for --glass or --mirror. */
#include "command/room/room.h"

#include "base/limits.h"
#include "base/maths.h"
#include "trace/mask.h"

/* Gives a text or an image the points of an outline whose size is `unit`. They are rounded to about
 * five digits, so that a saved outline is short. */
static void place_knots(gg_element *element, gg_vector centre, double unit)
{
    double size = element->radii.x;
    double per_step = 1e4;
    while (per_step * size < 1e4)
        per_step *= 10;
    /* Text turns about its own centre, which its outline would not know. */
    gg_vector axis =
        gg_unit_vector(element->kind == GG_TEXT ? element->modifiers.degrees / 360 : 0);
    for (gg_vector *at = element->points; at < element->points + element->count; at++) {
        *at = gg_along(element->centre, gg_turned_by(gg_minus(*at, centre), axis), size / unit);
        *at = (gg_vector){round(at->x * per_step) / per_step + 0.0,
                          round(at->y * per_step) / per_step + 0.0};
    }
    element->modifiers.degrees = element->kind == GG_TEXT ? 0 : element->modifiers.degrees;
    element->kind = GG_CURVE;
}

/* Where two edges are very close, their curves may cross. They are then fitted more closely. */
static gg_status fit_outline(const gg_mask *mask, gg_pool *scratch, gg_pool *pool,
                             gg_element *element, gg_report *report)
{
    const gg_place place = {.source = element->file.name};
    for (int fineness = 1; fineness <= 8; fineness *= 2) {
        gg_path_builder knots = {.pool = pool};
        GG_TRY(gg_fit_mask(mask, fineness, scratch, &knots));
        if (knots.count == 0)
            return GG_FAIL(report, GG_BAD_INPUT, &place,
                           element->kind == GG_TEXT
                               ? "this text has nothing to see, so it makes no shape"
                               : "this image has no shape; draw it dark on white, or on a "
                                 "transparent background");
        if (knots.count > GG_MAX_ELEMENT_POINTS)
            break;
        element->points = knots.path.points;
        element->count = knots.count;
        element->ends = knots.path.ends;
        element->contours = knots.path.contours;
        gg_element traced = *element;
        traced.kind = GG_CURVE;
        const char *fault = NULL;
        GG_TRY(gg_check_outline(&traced, scratch, &fault));
        if (!fault) {
            place_knots(element, mask->centre, mask->size);
            return GG_OK;
        }
    }
    return GG_FAIL(report, GG_TOO_LARGE, &place,
                   "this shape has too much fine detail; a bolder one of up to %d points would fit",
                   GG_MAX_ELEMENT_POINTS);
}

gg_status gg_trace_element(gg_element *element, const char *family, gg_pool *pool,
                           gg_report *report)
{
    if (element->kind != GG_TEXT && element->kind != GG_IMAGE)
        return GG_OK;
    gg_pool scratch = {0};
    gg_mask mask;
    gg_status status = GG_OK;
    if (element->kind == GG_TEXT)
        status = gg_mask_of_words(element->words, family, &scratch, &mask, report);
    else if (element->file.bytes)
        status = gg_mask_of_png(element->file, &scratch, &mask, report);
    else
        status = GG_FAIL(report, GG_BAD_USAGE, NULL,
                         "the file of an image was not handed over with gg_job_input");
    if (status == GG_OK)
        status = fit_outline(&mask, &scratch, pool, element, report);
    gg_pool_free(&scratch);
    if (status != GG_OK && !element->file.bytes)
        gg_move_message(&report->error, element->position);
    return status;
}
