#include "support/testing.h"

#include "job/job.h"

#define BARE " --cell-size 40 --margin 0 --no-legend "
#define FLOOR "......\n......\n......\n......\n"
#define ROOM "+-----+\n|C  \\ |\n|     |\n|   / |\n+-----+\n"

static int count_of(const char *whole, const char *part)
{
    int count = 0;
    for (; (whole = strstr(whole, part)); whole++)
        count++;
    return count;
}

TEST(every_spelling_of_a_route_draws_the_same_arrow)
{
    const char *routes[] = {"[(1, 1), (2, 1), (3, 1), (3, 2)]",
                            "[[1 1]\n [2 1]\n [3 1]\n [3 2]]",
                            "(1,1)->(2,1)->(3,1)->(3,2)",
                            "1,1 >>v",
                            "1,1 RRd",
                            "1,1 →→↓",
                            "1,1 2,1 >v"};
    picture image = picture_of("render" BARE "--path '1,1 2,1 3,1 3,2=red'", FLOOR);
    assert_true(*pixel(image, 80, 60) == 0xFF0000FF && *pixel(image, 140, 80) == 0xFF0000FF);
    assert_true(count_pixels(image, (gg_rect){120, 90, 40, 20}, 0xFF0000FF) > 80);
    for (size_t i = 0; i < GG_COUNT(routes); i++)
        assert_same_picture(picture_of(format("render" BARE "--path '%s=red'", routes[i]), FLOOR),
                            image);
    const char *faults[] = {"", ">>", "1", "1,1 2", "1,1 x", "1.5,2"};
    for (size_t i = 0; i < GG_COUNT(faults); i++)
        assert_refused(format("render --png --path '%s'", faults[i]), FLOOR, GG_BAD_USAGE,
                       "a start and moves");
    assert_refused("render --png --mark 1,1=reed", FLOOR, GG_BAD_USAGE, "a CSS name such as navy");
}

TEST(a_route_that_doubles_back_shows_both_ways_and_every_number)
{
    picture image = picture_of("render" BARE "--path '0,1 5,1 1,1=red'", FLOOR);
    assert_true(*pixel(image, 130, 55) == 0xFF0000FF && *pixel(image, 130, 64) == 0xFF0000FF &&
                *pixel(image, 130, 60) != 0xFF0000FF);
    const char *svgs[] = {output_of("render --format svg --number --path '0,0 >><<'", FLOOR),
                          output_of("walk --format svg --number", "6644\n@..")};
    for (size_t i = 0; i < 4 * GG_COUNT(svgs); i++)
        assert_int_equal(count_of(svgs[i / 4], format(">%zu</text>", i % 4 + 1)), 1);
    assert_refused("render --png --number", FLOOR, GG_BAD_USAGE, "needs --path");
}

TEST(a_mark_outlines_and_tints_its_block)
{
    picture image =
        picture_of("render --view cells" BARE "--paint .=white --mark 1,1,2,1=blue", FLOOR);
    assert_true(*pixel(image, 80, 40) == 0x0000FFFF && *pixel(image, 119, 60) == 0x0000FFFF);
    assert_true(*pixel(image, 80, 60) == 0xCBCBFFFF && *pixel(image, 120, 60) == 0xFFFFFFFF);
}

TEST(a_cell_off_the_grid_is_an_error_that_explains_itself)
{
    const char *options[] = {"--label 2,5=A", "--mark 2,3,1,3", "--path '2,3 vv'"};
    for (size_t i = 0; i < GG_COUNT(options); i++) {
        assert_refused(format("render --png %s", options[i]), FLOOR, GG_BAD_INPUT,
                       "off the grid of 6 columns and 4 rows");
        assert_refused(format("render --png %s", options[i]), FLOOR, GG_BAD_INPUT,
                       "X is the column");
    }
    assert_contains(run("render --png --crop 0,0,2,2 --label 5,3=A", FLOOR).notes, "not shown");
}

TEST(labels_keep_clear_of_each_other_their_cells_and_the_edge)
{
    gg_random random = {1};
    for (int trial = 0; trial < 30; trial++) {
        const char *line =
            trial % 2 ? "render --png" : "room --random 20x12 --seed 1 --png --cell-size 24";
        int count = trial % 2 ? 4 : 9;
        for (int i = 0; i < count; i++) {
            int x = gg_random_below(&random, trial % 2 ? 6 : 20);
            line = format("%s --label '%d,%d=%.*s'", line, x, gg_random_below(&random, 4),
                          3 + i * 7 % 20, "Some words for a label");
        }
        gg_job *job = make_job(line, text(trial % 2 ? FLOOR : NULL));
        assert_int_equal(gg_job_prepare(job), GG_OK);
        assert_null(gg_job_note(job, 0));
        const gg_callout *all = job->figure.panels->pointing->callouts;
        int half = (int)job->figure.layout.slots->viewport.scale / 2;
        for (const gg_callout *own = all; own < all + count; own++) {
            assert_int_equal(
                gg_rect_area(gg_rect_intersect(own->box, gg_rect_expand(job->still.canvas, -2))),
                gg_rect_area(own->box));
            assert_int_equal(
                gg_rect_area(gg_rect_intersect(own->box, (gg_rect){(int)own->target.x - half,
                                                                   (int)own->target.y - half,
                                                                   2 * half, 2 * half})),
                0);
            for (const gg_callout *other = all; other < own; other++)
                assert_int_equal(gg_rect_area(gg_rect_intersect(own->box, other->box)), 0);
        }
        gg_job_free(job);
    }
    assert_contains(output_of("render --label '0,0=a<b=c' --format svg", FLOOR),
                    ">a&lt;b=c</text>");
    assert_contains(output_of("render --label '0,0=Door' --format blocks", FLOOR), "Door");
}

TEST(an_overlay_keeps_its_indent_and_blank_rows)
{
    const char *line = "render --view cells" BARE "--paint .=white --paint v=red --overlay";
    picture image = picture_of(format("%s '<\n\n   v'", line), FLOOR);
    assert_int_equal(count_pixels(image, (gg_rect){120, 80, 40, 40}, 0xFF8787FF), 1600);
    assert_int_equal(count_pixels(image, (gg_rect){0, 0, 240, 160}, 0xFFFFFFFF), 23 * 1600);
    assert_same_picture(image,
                        picture_of(format("%s '<\n  ......\n  ......\n  ...v..\n  ......'", line),
                                   "\n  ......\n  ......\n  ......\n  ......"));
    assert_contains(output_of("render --overlay '< v' --key v=seen --format svg", FLOOR),
                    ">seen</text>");
    assert_refused("render --overlay '<      v' --png", FLOOR, GG_BAD_INPUT, "7 columns by 1 row");
}

TEST(rays_can_be_chosen_cut_short_and_numbered)
{
    assert_string_equal(output_of("room --view rays --ray E --turns 1", ROOM),
                        "+-----+\n|C>>\\ |\n|  @ @|\n|   / |\n+-----+\n");
    const char *svg = output_of("room --ray e --number --format svg", ROOM);
    assert_true(count_of(svg, ">1</text>") == 1 && count_of(svg, ">2</text>") == 1 &&
                count_of(svg, ">3</text>") == 0);
    assert_true(count_of(svg, ">E</text>") == 1 && count_of(svg, ">S</text>") == 0);
    assert_refused("room --ray up --png", ROOM, GG_BAD_USAGE, "some of N, NE");
}

TEST(an_arrowhead_avoids_a_crossing_and_mono_rays_are_dashed)
{
    const uint32_t east = 0x009E73FF;
    picture image = picture_of("room" BARE, "#######\n#C....#\n##.####\n##C####\n");
    assert_true(count_pixels(image, (gg_rect){120, 40, 40, 40}, east) >
                count_pixels(image, (gg_rect){80, 40, 40, 40}, east) + 15);
    image = picture_of("room --theme mono" BARE, ROOM);
    assert_in_range(count_pixels(image, (gg_rect){120, 62, 40, 1}, 0x505050FF), 10, 32);
}

TEST(a_key_renames_an_entry)
{
    const char *keys[] = {"@=sombre", "dark=sombre", "@=sombre --view heat"};
    for (size_t i = 0; i < GG_COUNT(keys); i++) {
        const char *svg = output_of(format("room --format svg --key %s", keys[i]), ROOM);
        assert_true(count_of(svg, ">sombre</text>") == 1 && count_of(svg, ">dark</text>") == 0);
    }
    assert_contains(output_of("room --format svg --view heat --key energy=Energie", ROOM),
                    ">Energie</text>");
    assert_contains(output_of("step --format svg --key 'as asked=voulu'", "6 ....@...."),
                    ">voulu</text>");
    assert_contains(run("room --png --key drak=x", ROOM).notes, "'drak'");
}

TEST(a_route_may_end_far_beyond_the_crop)
{
    const char *line = "snowflake 100000000 --crop 0,0,20,20 --png --path";
    assert_same_picture(picture_of(format("%s '2,5 400000000,5'", line), NULL),
                        picture_of(format("%s '2,5 99,5'", line), NULL));
}

#define VALUES "render --view heat --values --cell-size 40 --no-legend --palette white,white "
#define NINE "1,2,3\n4,5,6\n7,8,9\n"

TEST(a_mark_does_not_change_a_value)
{
    picture plain = picture_of("render --view heat" BARE, NINE);
    picture marked = picture_of("render --view heat" BARE "--mark 1,1=red", NINE);
    assert_int_equal(count_pixels(marked, (gg_rect){44, 44, 32, 32}, *pixel(plain, 60, 60)),
                     32 * 32);
    assert_int_equal(*pixel(marked, 41, 60), 0xFF0000FF);
}

/* Whether the middle of each cell, where its number is, looks as it does with no pointer. */
static bool keeps_numbers(const char *pointers)
{
    picture plain = picture_of(VALUES "--margin 0", NINE);
    picture image = picture_of(format(VALUES "--bg lime %s", pointers), NINE);
    gg_point origin = {0, 0};
    while (count_pixels(image, (gg_rect){0, origin.y, image.width, 1}, 0xFFFFFFFF) < 100)
        origin.y++;
    while (count_pixels(image, (gg_rect){origin.x, 0, 1, image.height}, 0xFFFFFFFF) < 100)
        origin.x++;
    GG_EACH_POINT (cell, ((gg_rect){0, 0, 3, 3})) {
        gg_rect number = {40 * cell.x + 16, 40 * cell.y + 14, 8, 12};
        gg_rect moved = {origin.x + number.x, origin.y + number.y, number.width, number.height};
        if (mean_grey(plain, number) != mean_grey(image, moved))
            return false;
    }
    return true;
}

TEST(a_path_among_values_is_an_arrow_in_its_own_colour)
{
    picture image = picture_of(VALUES "--margin 0 --path '0,0 1,0=red'", NINE);
    assert_int_equal(count_pixels(image, (gg_rect){20, 33, 30, 1}, 0xFF0000FF), 30);
    assert_true(count_pixels(image, (gg_rect){55, 20, 2, 20}, 0xFF0000FF) >
                2 * count_pixels(image, (gg_rect){35, 20, 2, 20}, 0xFF0000FF));
    assert_true(keeps_numbers("--path '0,0 >>vv<^=red'"));
    assert_true(keeps_numbers("--path '0,0 2,2' --path '2,0 2,1'"));
}

TEST(a_label_stands_clear_of_the_values)
{
    const char *sides[] = {"", ",N", ",NE", ",E", ",SE", ",S", ",SW", ",W", ",NW"};
    for (size_t i = 0; i < GG_COUNT(sides); i++)
        assert_true(keeps_numbers(format("--label 1,1%s=here", sides[i])));
    assert_true(keeps_numbers("--label 0,1,N=one --label 1,1,N=two --label 2,2,N=three"));
}

SUITE(CASE(a_mark_does_not_change_a_value), CASE(a_path_among_values_is_an_arrow_in_its_own_colour),
      CASE(a_label_stands_clear_of_the_values), CASE(a_route_may_end_far_beyond_the_crop),
      CASE(every_spelling_of_a_route_draws_the_same_arrow),
      CASE(a_route_that_doubles_back_shows_both_ways_and_every_number),
      CASE(a_mark_outlines_and_tints_its_block),
      CASE(a_cell_off_the_grid_is_an_error_that_explains_itself),
      CASE(labels_keep_clear_of_each_other_their_cells_and_the_edge),
      CASE(an_overlay_keeps_its_indent_and_blank_rows),
      CASE(rays_can_be_chosen_cut_short_and_numbered),
      CASE(an_arrowhead_avoids_a_crossing_and_mono_rays_are_dashed), CASE(a_key_renames_an_entry))
