#include "support/testing.h"

#define HEAT "render --view heat --cell-size 40 --margin 0 --no-legend "

static uint32_t corner_of(picture image, int x)
{
    return *pixel(image, 40 * x + 2, 2);
}

TEST(a_cell_has_the_colour_of_its_value)
{
    picture image = picture_of(HEAT "--palette black,white", "10,20,#,-");
    assert_true(corner_of(image, 0) == 0x000000FF && corner_of(image, 1) == 0xFFFFFFFF);
    assert_true(corner_of(image, 2) == 0x262E42FF && corner_of(image, 3) == 0xDDE2EBFF);
    assert_same_picture(picture_of(HEAT "--log", "1,10,1000"), picture_of(HEAT, "0,1,3"));
    assert_same_picture(picture_of(HEAT "--range 0,3", "0,1,9"), picture_of(HEAT, "0,1,3"));
    assert_refused(HEAT "--log --range 0,9 --png", "1,2", GG_BAD_USAGE, "above 0");
    assert_contains(run(HEAT "--log --png", "0,2").notes, "not above 0");
}

TEST(both_signs_diverge_from_zero)
{
    picture image = picture_of(HEAT, "-1,0,10");
    assert_true(mean_grey(image, (gg_rect){42, 2, 1, 1}) > 235);
    assert_true((corner_of(image, 0) >> 8 & 0xFF) > corner_of(image, 0) >> 24);
    assert_int_equal(corner_of(image, 2), 0x8C1225FF);
}

TEST(values_are_written_so_that_they_can_be_read)
{
    const char *svg = output_of(HEAT "--values --palette black,white --format svg", "0.5,12.25");
    const char *words = strstr(svg, "<text");
    assert_non_null(words);
    const char *in_order[] = {"#ffffff", ">0.5<", "#000000", ">12.25<"};
    for (size_t i = 0; i < GG_COUNT(in_order); i++)
        assert_non_null(words = strstr(words, in_order[i]));
    assert_contains(output_of("room --view heat --measure passes --values --format svg", "#C.C#"),
                    ">2</text>");
    assert_contains(output_of(HEAT "--values --format svg", "0.004,150"), ">0.004</text>");
    assert_contains(output_of("render --view heat --values --format blocks", "123,4"), "123");
    assert_contains(run("render --view heat --values --cell-size 5 --png", "123,4").notes,
                    "too small for --values");
}

TEST(headers_and_a_log_scale_are_labelled)
{
    const char *svg =
        output_of("render --view heat --log --format svg", ",<Jan>,Feb\nNorth,1,1000");
    const char *words[] = {"&lt;Jan&gt;", "North", "1", "10", "100", "1000"};
    for (size_t i = 0; i < GG_COUNT(words); i++)
        assert_contains(svg, format(">%s</text>", words[i]));
    assert_null(
        strstr(output_of("render --view heat --no-axes --format svg", ",Jan\nNorth,1"), ">North<"));
}

TEST(only_heat_reads_numbers)
{
    gg_job *job = make_job("render --view heat", text("1,20"));
    bytes output = {0};
    assert_int_equal(gg_job_write(job, collect, &output), GG_OK);
    assert_string_equal(output.data, "19\n");
    gg_job_set(job, "no-view", NULL);
    assert_string_equal(finish(job).output.data, "1,20\n");
    assert_contains(output_of("render --format json", "1,20"), "\"1,20\"");
}

SUITE(CASE(a_cell_has_the_colour_of_its_value), CASE(both_signs_diverge_from_zero),
      CASE(values_are_written_so_that_they_can_be_read), CASE(headers_and_a_log_scale_are_labelled),
      CASE(only_heat_reads_numbers))
