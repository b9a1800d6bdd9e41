#include "support/testing.h"

static const uint32_t black = 0x000000FF;
static const uint32_t white = 0xFFFFFFFF;

static gg_rect bounds_of(picture image, uint32_t colour, bool is_wanted)
{
    gg_rect box = {0};
    GG_EACH_POINT (at, ((gg_rect){0, 0, image.width, image.height}))
        if ((*pixel(image, at.x, at.y) == colour) == is_wanted)
            box = gg_rect_union(box, (gg_rect){at.x, at.y, 1, 1});
    return box;
}

/* The grid is a solid block, 4 cells by 2. */
static void assert_placed(const char *options, int width, int height, gg_rect grid)
{
    picture image = picture_of(format("render --theme mono %s", options), "####\n####\n");
    gg_rect found = bounds_of(image, black, true);
    assert_int_equal(image.width, width);
    assert_int_equal(image.height, height);
    assert_memory_equal(&found, &grid, sizeof grid);
    assert_int_equal(count_pixels(image, grid, black), gg_rect_area(grid));
}

TEST(cell_size_margin_and_canvas)
{
    assert_placed("", 240, 144, (gg_rect){24, 24, 192, 96});
    assert_placed("--cell-size 5 --margin 3", 26, 16, (gg_rect){3, 3, 20, 10});
    assert_placed("--size 103x90", 103, 90, (gg_rect){11, 25, 80, 40});
    assert_placed("--size 103x90 --cell-size 2", 10, 6, (gg_rect){1, 1, 8, 4});
    assert_placed("--cell-size 2 --size 50x50 --fit cover", 50, 50, (gg_rect){0, 0, 50, 50});
    assert_placed("--size 2x1in --dpi 50 --margin 2.54mm", 100, 50, (gg_rect){10, 5, 80, 40});
    assert_placed("--size 6x6 --margin 0", 6, 6,
                  (gg_rect){0, 1, 6, 3}); /* whole cells would waste a third */
    assert_int_equal(picture_of("snowflake 7 --margin 0", NULL).width, 29 * 41);
    assert_int_equal(picture_of("snowflake 300 --view cells", NULL).width, 1201);
    assert_refused("render --png --size 10x10 --margin 5", "#", GG_BAD_USAGE, "4 px would fit");
}

TEST(cells_smaller_than_a_pixel_are_averaged_in_linear_light)
{
    assert_int_equal(*pixel(picture_of("render --view cells --fg black --size 1x1", "x\n x"), 0, 0),
                     0xBCBCBCFF);
    assert_int_equal(
        *pixel(picture_of("render --view cells --fg red --bg none --size 1x1", "x\n x"), 0, 0),
        0xFF000080);
}

TEST(a_crop_is_that_part_of_the_whole_picture)
{
    const char *jobs[] = {"room --random 14x10 --seed 1",
                          "room --random 14x10 --seed 1 --view heat", "snowflake 3 --shape lace"};
    for (size_t i = 0; i < GG_COUNT(jobs); i++) {
        const char *line = format("%s --cell-size 8 --margin 0 --no-legend", jobs[i]);
        picture whole = picture_of(line, NULL);
        picture part = picture_of(format("%s --crop 3,2,6,5", line), NULL);
        int differences = 0;
        GG_EACH_POINT (at, ((gg_rect){0, 0, 48, 40}))
            differences += *pixel(part, at.x, at.y) != *pixel(whole, at.x + 24, at.y + 16);
        assert_int_equal(differences, 0);
    }
    assert_string_equal(output_of("snowflake 1 --crop 3,3,99,99", NULL), "xx\nx\n");
    assert_refused("snowflake 1 --crop 5,0,1,1", NULL, GG_BAD_INPUT, "off the grid");
}

TEST(annotations_are_never_clipped)
{
    const char *sizes[] = {"--cell-size 1", "--cell-size 7", "--cell-size 90", "--size 300x300",
                           "--size 900x200"};
    const char *views[] = {"rays", "heat", "heat --measure passes", "cells --legend"};
    for (size_t i = 0; i < GG_COUNT(sizes) * GG_COUNT(views); i++) {
        picture image = picture_of(
            format("room --axes --title 'Åa long title that has to wrap on a small picture, gjpqy' "
                   "--key 'C=a candle that sends out eight rays' --view %s %s",
                   views[i % GG_COUNT(views)], sizes[i / GG_COUNT(views)]),
            "+--+\n|C |\n+--+\n");
        gg_rect drawn = gg_rect_expand(bounds_of(image, white, false), 2);
        assert_int_equal(
            gg_rect_area(gg_rect_intersect(drawn, (gg_rect){0, 0, image.width, image.height})),
            gg_rect_area(drawn));
    }
    assert_contains(run("room --png --size 20x20", "#C.#").notes, "too small");
}

TEST(a_legend_shows_only_what_is_in_the_picture)
{
    const char *straight = output_of("walk --format svg", "6\n@..");
    assert_contains(straight, ">as asked<");
    assert_null(strstr(straight, ">slid<"));
    assert_null(strstr(output_of("room --format svg", "###\n#C.\n###"), ">dark<"));
    outcome keyed = run("render --format svg --key a=here --key b=absent", "a");
    assert_contains(keyed.output.data, ">here<");
    assert_null(strstr(keyed.output.data, ">absent<"));
    assert_contains(keyed.notes, "'b'");
    assert_contains(output_of("room --view heat --range 0,2 --format svg", "#C..#"), ">0.5<");
    assert_contains(output_of("snowflake 99 --axes --crop 200,300,3,3 --format svg", NULL),
                    ">301<");
}

SUITE(CASE(cell_size_margin_and_canvas),
      CASE(cells_smaller_than_a_pixel_are_averaged_in_linear_light),
      CASE(a_crop_is_that_part_of_the_whole_picture), CASE(annotations_are_never_clipped),
      CASE(a_legend_shows_only_what_is_in_the_picture))
