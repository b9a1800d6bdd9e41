#include "support/testing.h"

#include "job/job.h"
#include "raster/raster.h"

/* Other areas have other bands, and other widths have bands of other heights. */
TEST(a_pixel_does_not_depend_on_the_area_or_the_band)
{
    const char *jobs[] = {
        "room --random 30x9 --seed 1 --title Bands --axes --size 4500x300",
        "room --random 30x20 --seed 2 --view glow --size 333x222 --fit cover",
        "room --random 30x20 --seed 3 --view heat --cell-size 5 --gridlines",
        "snowflake 5 --shape lace --cell-size 11 --bg none",
        "snowflake 90 --size 200x150",
        "room --random 9x7 --seed 1-3 --label 2,2=Label --path '1,1 >>v' --number --cell-size 30",
        "room --random 9x7 --seed 1 --view heat --values",
        "room --random auto --seed 2 --view light --size 333x222",
        "room --random 40x5 --seed 2 --view light --cell-size 70 --bg none",
        "room --random auto --layout optics --seed 1 --size 333x222",
        "crystal 30 --seed 1 --size 333x222 --text Words",
        "crystal 20 --seed 1 --scatter 40 --seamless --size 2500x150",
        "snowflake 4 --view ice --bg none --cell-size 13",
        "crystal 20 --seed 2 --view outline --size 150x150",
    };
    gg_random random = {1};
    for (size_t i = 0; i < GG_COUNT(jobs); i++) {
        picture whole = drawing_of(make_job(jobs[i], text(NULL)));
        gg_job *job = make_job(format("%s --png", jobs[i]), text(NULL));
        assert_int_equal(gg_job_prepare(job), GG_OK);
        for (int trial = 0; trial < 8; trial++) {
            gg_rect area = {.x = gg_random_below(&random, whole.width)};
            area.y = gg_random_below(&random, whole.height);
            area.width = 1 + gg_random_below(&random, whole.width - area.x);
            area.height = 1 + gg_random_below(&random, whole.height - area.y);
            gg_pool pool = {0};
            const gg_raster *raster = NULL;
            gg_rows *rows = NULL;
            assert_int_equal(gg_raster_new(&job->still, &pool, &raster), GG_OK);
            assert_int_equal(gg_rows_open(raster, area, false, &pool, &rows), GG_OK);
            for (int y = 0; y < area.height; y++) {
                const gg_colour *row = gg_next_colours(rows);
                for (int x = 0; x < area.width; x++)
                    assert_int_equal(big_endian((const char *)&row[x]),
                                     *pixel(whole, area.x + x, area.y + y));
            }
            gg_pool_free(&pool);
        }
        gg_job_free(job);
    }
}

TEST(a_sample_of_a_huge_snowflake_looks_like_its_exact_average)
{
    gg_job *job = make_job("snowflake 1500 --size 120x120 --png", text(NULL));
    assert_int_equal(gg_job_prepare(job), GG_OK);
    picture drawn[2] = {blank_picture(120, 120), blank_picture(120, 120)};
    for (int is_exact = 0; is_exact < 2; is_exact++) {
        for (gg_layer *layer = job->still.bottom; layer && is_exact; layer = layer->above)
            if (layer->kind == GG_LAYER_CELLS)
                layer->cells.is_periodic = false;
        assert_int_equal(gg_draw_scene(&job->still, (unsigned char *)drawn[is_exact].pixels,
                                       120 * sizeof(gg_colour), NULL),
                         GG_OK);
    }
    gg_job_free(job);
    assert_in_range(largest_difference(drawn[0], drawn[1]), 1, 8);
}

SUITE(CASE(a_pixel_does_not_depend_on_the_area_or_the_band),
      CASE(a_sample_of_a_huge_snowflake_looks_like_its_exact_average))
