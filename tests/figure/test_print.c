#include "support/testing.h"

#include "job/job.h"

#include <math.h>

#define ROOM "room --random 25x11 --seed 1 --axes --title Title "

/* In the SVG's own units. */
static double smallest_font(const char *svg)
{
    double least = INFINITY;
    while ((svg = strstr(svg + 1, "font-size=\"")))
        least = fmin(least, strtod(svg + strlen("font-size=\""), NULL));
    assert_true(isfinite(least));
    return least;
}

TEST(in_print_no_lettering_is_below_seven_points)
{
    const char *options[] = {"85mm", "85x60mm", "85mm --view heat", "3.5in --label 3,3=Label",
                             "120mm --next --next --next"};
    for (size_t i = 0; i < GG_COUNT(options); i++) {
        outcome done = run(format(ROOM "--format svg --size %s", options[i]), NULL);
        assert_string_equal(done.notes, "");
        assert_in_range(smallest_font(done.output.data) * 72 / 300 * 10, 70, 80);
    }
    assert_contains(run(ROOM "--png --size 40x24mm", NULL).notes, "smaller than 7 pt");
}

TEST(font_size_takes_any_unit)
{
    const char *sizes[] = {"50", "12pt", "4.233mm"};
    for (size_t i = 0; i < GG_COUNT(sizes); i++)
        assert_true(fabs(smallest_font(output_of(
                             format("room --format svg --font-size %s", sizes[i]), "#C.#")) -
                         50) < 1);
}

TEST(a_width_alone_lets_the_height_follow)
{
    const char *jobs[] = {ROOM, "snowflake 3 ", "room --random 5x30 --seed 1-3 "};
    for (size_t i = 0; i < GG_COUNT(jobs); i++) {
        gg_job *job = make_job(format("%s--size 85mm --png", jobs[i]), text(NULL));
        assert_int_equal(gg_job_prepare(job), GG_OK);
        gg_rect canvas = job->still.canvas;
        gg_rect last = job->figure.layout.slots[job->figure.count - 1].viewport.area;
        assert_int_equal(canvas.width, 1004);
        assert_in_range(last.x + last.width, 880, 1004);
        assert_in_range(canvas.height - last.y - last.height, 0, 260);
        gg_job_free(job);
    }
    assert_int_equal(picture_of("snowflake 1 --scatter 3 --seed 1 --size 90", NULL).height, 60);
}

SUITE(CASE(in_print_no_lettering_is_below_seven_points), CASE(font_size_takes_any_unit),
      CASE(a_width_alone_lets_the_height_follow))
