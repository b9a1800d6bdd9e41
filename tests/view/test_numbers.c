#include "support/testing.h"

#include "scene/lettering/lettering.h"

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
    const char *in_order[] = {"#ffffff", ">0.50<", "#000000", ">12.25<"};
    for (size_t i = 0; i < GG_COUNT(in_order); i++)
        assert_non_null(words = strstr(words, in_order[i]));
    assert_contains(output_of("room --view heat --measure passes --values --format svg", "#C.C#"),
                    ">2</text>");
    assert_contains(output_of(HEAT "--values --format svg", "0.004,1.5"), ">0.004</text>");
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
    assert_contains(output.data, " 1_ 20@\n");
    gg_job_set(job, "no-view", NULL);
    assert_string_equal(finish(job).output.data, "1,20\n");
    assert_contains(output_of("render --format json", "1,20"), "\"1,20\"");
}

static void assert_all_differ(picture image, int count)
{
    for (int x = 0; x < count; x++)
        for (int other = 0; other < x; other++)
            assert_int_not_equal(corner_of(image, x), corner_of(image, other));
}

TEST(an_infinity_is_neither_a_gap_nor_a_number)
{
    const char *table = "-inf,0,4,inf,nan,#";
    const char *looks[] = {"", "--theme dark", "--theme mono", "--palette viridis"};
    for (size_t i = 0; i < GG_COUNT(looks); i++)
        assert_all_differ(picture_of(format(HEAT "%s", looks[i]), table), 6);
    assert_int_equal(corner_of(picture_of(HEAT, table), 2), corner_of(picture_of(HEAT, "0,4"), 1));
    const char *legend = output_of("render --view heat --format svg", table);
    assert_true(strstr(legend, ">∞<") && strstr(legend, ">−∞<") && strstr(legend, ">no value<"));
    const char *values = output_of(HEAT "--values --contours 3 --format svg", table);
    assert_true(strstr(values, ">∞<") && strstr(values, ">-∞<"));
    assert_contains(output_of("render --view heat --key ∞=never --format svg", table), ">never<");
    assert_contains(output_of("render --view heat --format json", table),
                    "[-1e999,0,4,1e999,null,null]");
    assert_contains(output_of("render --view heat", table),
                    " -inf_    0_    4@  inf@    -     #\n");
    assert_int_equal(gg_lettering_lacks("−∞"), 0);
}

TEST(what_has_no_logarithm_has_a_colour_of_its_own)
{
    picture image = picture_of(HEAT "--log", "-1000,1,1000,-,0");
    assert_all_differ(image, 4);
    assert_int_equal(corner_of(image, 0), corner_of(image, 4));
    const char *line = "render --view heat --log --format svg";
    assert_contains(output_of(line, "-1000,1,1000"), ">0 or less<");
    assert_contains(output_of(line, "0,1,1000"), ">0<");
    assert_null(strstr(output_of(line, "1,1000"), ">0"));
}

TEST(values_have_the_same_decimals)
{
    const char *line = HEAT "--values --format svg";
    const char *svg = output_of(line, "0.5123456,0.0031234\n-0.7812345,-0.0012345");
    assert_true(strstr(svg, ">0.51<") && strstr(svg, ">0.00<") && !strstr(svg, ">-0.00"));
    svg = output_of(line, "0.51,0.003,1");
    assert_true(strstr(svg, ">0.510<") && strstr(svg, ">0.003<") && strstr(svg, ">1.000<"));
}

TEST(long_fractions_in_names_are_rounded_in_the_picture)
{
    const char *pivot = ",0.3333333333333333,0.6666666666666666\n"
                        "1000.3333333333334,1,2\n1000.6666666666666,3,4\n";
    const char *svg = output_of("render --view heat --headers both --format svg", pivot);
    assert_true(strstr(svg, ">0.333<") && strstr(svg, ">0.667<") && strstr(svg, ">1000.67<"));
    assert_contains(output_of("render --view heat --headers both --format json", pivot),
                    "\"0.3333333333333333\"");
    svg = output_of("render --view heat --format svg",
                    ",\"(0.30000000000000004, 0.6666666]\"\nv1.23456789,1\n");
    assert_true(strstr(svg, ">(0.3, 0.667]<") && strstr(svg, ">v1.23456789<"));
}

static int count_of(const char *whole, const char *part)
{
    int count = 0;
    for (; (whole = strstr(whole, part)); whole++)
        count++;
    return count;
}

TEST(both_halves_of_an_auto_theme_give_a_value_the_same_colour)
{
    picture light = picture_of(HEAT, "0,1");
    const char *svg = output_of(HEAT "--theme auto --format svg", "0,1");
    for (int x = 0; x < 2; x++)
        assert_int_equal(count_of(svg, format("#%06x", corner_of(light, x) >> 8)), 2);
}

SUITE(CASE(an_infinity_is_neither_a_gap_nor_a_number),
      CASE(what_has_no_logarithm_has_a_colour_of_its_own), CASE(values_have_the_same_decimals),
      CASE(long_fractions_in_names_are_rounded_in_the_picture),
      CASE(both_halves_of_an_auto_theme_give_a_value_the_same_colour),
      CASE(a_cell_has_the_colour_of_its_value), CASE(both_signs_diverge_from_zero),
      CASE(values_are_written_so_that_they_can_be_read), CASE(headers_and_a_log_scale_are_labelled),
      CASE(only_heat_reads_numbers))
