/* Axes, scales and contours say what the numbers are. */
#include "support/testing.h"

#include <math.h>

#define HEAT "render --view heat "
#define BARE HEAT "--cell-size 40 --margin 0 --no-legend "

static const char *svg_of(const char *options, const char *table)
{
    return output_of(format(HEAT "--format svg %s", options), table);
}

/* An attribute of the text element that holds these words. */
static double attribute_of(const char *svg, const char *words, const char *name)
{
    const char *at = strstr(svg, format(">%s</text>", words));
    assert_non_null(at);
    while (*at != '<')
        at--;
    return strtod(strstr(at, format(" %s=\"", name)) + strlen(name) + 3, NULL);
}

static int count_of(const char *whole, const char *part)
{
    int count = 0;
    for (; (whole = strstr(whole, part)); whole++)
        count++;
    return count;
}

TEST(a_diverging_scale_is_neutral_at_zero_in_any_range)
{
    picture image = picture_of(BARE "--range -1,5", "-1,0,2");
    assert_true(mean_grey(image, (gg_rect){42, 2, 1, 1}) > 238);
    assert_true(mean_grey(image, (gg_rect){82, 2, 1, 1}) < 200);
}

TEST(panels_share_a_range_only_if_they_share_a_bar)
{
    picture alone = picture_of(BARE, "-5,5");
    assert_int_equal(*pixel(picture_of(BARE "--next '<1,1000' --log", "-5,5"), 2, 2),
                     *pixel(alone, 2, 2));
    assert_int_not_equal(*pixel(picture_of(BARE "--next '<1,1000'", "-5,5"), 2, 2),
                         *pixel(alone, 2, 2));
    assert_string_equal(run(HEAT "--png --next '<1,1000' --log", "-5,5").notes, "");
    const char *svg =
        svg_of("--title A --key value=a --next '<1,1000' --title B --key value=b", "-5,5");
    assert_true(attribute_of(svg, "a", "x") < attribute_of(svg, "A", "x"));
    assert_true(attribute_of(svg, "b", "x") > attribute_of(svg, "A", "x"));
    assert_true(attribute_of(svg, "b", "y") == attribute_of(svg, "a", "y"));
}

TEST(values_are_as_typed_or_else_told_apart)
{
    assert_contains(svg_of("--values", "1 20 3.5\n7 80 9"), ">3.5<");
    assert_contains(svg_of("--values", "1.50,0.25"), ">1.50<");
    const char *svg = svg_of("--values", "12.4100001,12.3800001,0.1");
    assert_contains(svg, ">12.41<");
    assert_contains(svg, ">12.38<");
}

TEST(ticks_are_at_least_three_with_a_minus_sign_and_one_notation)
{
    assert_true(count_of(svg_of("", "0.019,0.9927993293459649"), "</text>") >= 4);
    assert_contains(svg_of("", "-4,4"), ">−4<");
    const char *svg = svg_of("--log", "1e-5,0.01");
    assert_contains(svg, ">10⁻⁵<");
    assert_contains(svg, ">10⁻²<");
    assert_contains(svg_of("", "0,0.0004"), ">2×10⁻⁴<");
    assert_string_equal(run(HEAT "--log --png", "1e-5,0.01").notes, "");
}

TEST(a_bar_has_a_point_where_values_are_clipped)
{
    assert_int_equal(count_of(svg_of("--range 0,9", "1,9"), "gg-legend gg-stroke"), 0);
    assert_int_equal(count_of(svg_of("--range 0,5", "1,9"), "gg-legend gg-stroke"), 1);
    assert_contains(output_of(HEAT "--range 2,5 --format blocks", "1,9"), "2 or less");
}

TEST(a_palette_can_be_reversed)
{
    assert_same_picture(picture_of(BARE "--palette gray_r", "1,2"),
                        picture_of(BARE "--palette gray", "2,1"));
}

TEST(names_turn_to_fit_and_a_note_tells_of_any_left_out)
{
    const char *table = ",spring,summer,autumn\na,1,2,3";
    assert_null(strstr(svg_of("--cell-size 90", table), "rotate"));
    assert_int_equal(count_of(svg_of("--cell-size 30", table), "rotate(-45"), 3);
    assert_int_equal(count_of(svg_of("--cell-size 17", table), "rotate(-90"), 3);
    assert_contains(run(HEAT "--png --cell-size 6", table).notes, "no room for their names");
}

TEST(evenly_spaced_headers_make_a_numeric_axis_along_the_bottom)
{
    const char *table = "up \\ along";
    for (int x = 0; x <= 40; x++)
        table = format("%s,%.1f", table, x / 10.0 - 2);
    for (int y = 0; y < 3; y++)
        for (int x = -1; x <= 40; x++)
            table = x < 0 ? format("%s\n%d", table, 70 + y) : format("%s,5.5", table);
    const char *svg = svg_of("--no-legend --margin 0 --cell-size 20", table);
    assert_null(strstr(svg, "1.9<"));
    assert_true(fabs(attribute_of(svg, "1", "x") - attribute_of(svg, "−1", "x") - 400) < 1);
    assert_true(attribute_of(svg, "1", "y") > attribute_of(svg, "72", "y"));
    assert_true(attribute_of(svg, "along", "y") > attribute_of(svg, "1", "y"));
    assert_true(attribute_of(svg, "up", "x") < attribute_of(svg, "70", "x"));
    svg = svg_of("--flip --x-title '' --y-title north", table);
    assert_true(attribute_of(svg, "70", "y") > attribute_of(svg, "72", "y"));
    assert_true(!strstr(svg, ">along<") && strstr(svg, ">north<"));
}

TEST(in_print_nothing_is_under_seven_points_and_no_value_outgrows_its_names)
{
    const char *svg =
        svg_of("--values --size 85mm --font-size 8pt", ",cat,dog\ncow,901,12\nhen,6,921");
    for (const char *at = svg; (at = strstr(at, "font-size=\"")); at++)
        assert_true(strtod(at + strlen("font-size=\""), NULL) * 72 / 300 >= 7);
    assert_true(attribute_of(svg, "901", "font-size") <= attribute_of(svg, "cat", "font-size"));
}

TEST(a_contour_lies_at_its_value_and_is_dashed_below_zero)
{
    /* The level 5 is a quarter of the way from the middle of one cell to that of the next. */
    const char *line = strstr(
        svg_of("--contours 1 --cell-size 40 --margin 0 --no-legend --range 4,5.5", "4,8\n4,8"),
        "gg-contours");
    assert_true(strstr(line, "M30 0 30 80\"") || strstr(line, "M30 80 30 0\""));
    line =
        strstr(svg_of("--contours 1 --no-legend --range -5.5,-4", "-4,-8\n-4,-8"), "gg-contours");
    assert_true(count_of(line, "M") > 5);
    line = strstr(svg_of("--contours 1 --no-legend", "0,0,0\n0,9,0\n0,0,0"), "gg-contours");
    assert_int_equal(count_of(line, "M"), 1);
    assert_contains(run(HEAT "--png --contours 3", "1,1\n1,1").notes, "do not vary");
}

TEST(an_outline_has_its_growth_rings_in_a_group)
{
    const char *line = "crystal 30 --seed 1 --view outline --format svg";
    const char *rings =
        strstr(output_of(format("%s --contours 4", line), NULL), "<g class=\"gg-contours\">");
    assert_non_null(rings);
    assert_contains(rings, "#0a6cd6");
    assert_null(strstr(output_of(line, NULL), "gg-contour"));
}

TEST(headers_and_ticks_are_never_other_numbers)
{
    assert_contains(svg_of("--headers top", "\"1,000\",\"2,000\",\"3,000\"\n7,8,9"), ">2,000<");
    assert_contains(svg_of("--headers top --cell-size 120", "20240101,20240102,20240103\n7,8,9"),
                    ">20240102<");
    assert_true(count_of(svg_of("", "0.3,0.30000000000000004"), ">0.3<") <= 1);
}

TEST(panels_in_a_row_name_their_rows_once)
{
    const char *table = ",a,b\nnorthern,1,2\nsouthern,3,4\n\n";
    const char *other = ",a,b\nnorthern,1,2\nwestern,3,4\n\n";
    const char *same = format("%s%s", table, table);
    const char *mixed = format("%s%s", table, other);
    assert_int_equal(count_of(svg_of("--split", same), ">northern<"), 1);
    assert_int_equal(count_of(svg_of("--split --size 300x200", same), ">northern<"), 1);
    assert_int_equal(count_of(svg_of("--split", mixed), ">northern<"), 2);
    assert_int_equal(
        count_of(svg_of("--split --panels 2", format("%s%s", same, same)), ">northern<"), 2);
    assert_int_equal(
        count_of(svg_of("--split --panels 2", format("%s%s", same, mixed)), ">northern<"), 3);
    assert_true(picture_of(HEAT "--split --no-legend", same).width <
                picture_of(HEAT "--split --no-legend", mixed).width - 40);
}

SUITE(CASE(panels_in_a_row_name_their_rows_once), CASE(headers_and_ticks_are_never_other_numbers),
      CASE(a_diverging_scale_is_neutral_at_zero_in_any_range),
      CASE(panels_share_a_range_only_if_they_share_a_bar),
      CASE(values_are_as_typed_or_else_told_apart),
      CASE(ticks_are_at_least_three_with_a_minus_sign_and_one_notation),
      CASE(a_bar_has_a_point_where_values_are_clipped), CASE(a_palette_can_be_reversed),
      CASE(names_turn_to_fit_and_a_note_tells_of_any_left_out),
      CASE(evenly_spaced_headers_make_a_numeric_axis_along_the_bottom),
      CASE(in_print_nothing_is_under_seven_points_and_no_value_outgrows_its_names),
      CASE(a_contour_lies_at_its_value_and_is_dashed_below_zero),
      CASE(an_outline_has_its_growth_rings_in_a_group))
