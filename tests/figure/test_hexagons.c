/* --shape hex and hex-flat. Cells are 40 pixels across their flat sides. */
#include "support/testing.h"

#include "scene/hexagon.h"
#include "scene/scene.h"

#define HEX "render --cell-size 40 --margin 0 --no-legend --no-gridlines --shape hex "
#define FLAT "render --cell-size 40 --margin 0 --no-legend --no-gridlines --shape hex-flat "
#define RINGS ",1,1\n1,0,1\n,1,1\n"
#define HEAT "--view heat --headers none --palette red,blue "

static const uint32_t red = 0xFF0000FF;
static const uint32_t blue = 0x0000FFFF;
static const uint32_t white = 0xFFFFFFFF;

static uint32_t middle_of(picture image, int x, int y)
{
    return *pixel(image, 20 + 40 * x + y % 2 * 20, (int)(23.1 + 34.64 * y));
}

static gg_viewport viewport_of(gg_tiling tiling, bool is_flipped)
{
    return (gg_viewport){.window = {1, 1, 5, 4},
                         .origin = {7, 9},
                         .scale = 40,
                         .pitch = {40, 40},
                         .is_flipped = is_flipped,
                         .tiling = tiling};
}

TEST(neighbours_share_their_sides_and_are_one_cell_apart)
{
    for (int form = 0; form < 4; form++) {
        gg_viewport viewport =
            viewport_of(form % 2 ? GG_FLAT_HEXAGONS : GG_POINTED_HEXAGONS, form / 2);
        gg_pen pen = gg_viewport_pen(&viewport);
        gg_vector size = gg_scaled(gg_size_of_cells(viewport.tiling, viewport.window), 40);
        GG_EACH_POINT (cell, viewport.window) {
            gg_vector middle = gg_cell_middle(&pen.transform, cell);
            for (int side = 0; side < GG_HEXAGON_SIDES; side++) {
                gg_point next = gg_hexagon_beyond(viewport.tiling, cell, side);
                gg_vector corner = gg_hexagon_corner(&pen, cell, side, 0);
                assert_float_equal(gg_distance(middle, gg_cell_middle(&pen.transform, next)), 40,
                                   1e-4);
                assert_true(gg_distance(corner, gg_hexagon_corner(&pen, next, side + 4, 0)) < 1e-9);
                assert_true(corner.x > 6.99 && corner.x < 7.01 + size.x && corner.y > 8.99 &&
                            corner.y < 9.01 + size.y);
                gg_vector inside = gg_hexagon_corner(&pen, cell, side, 2);
                assert_true(gg_same_point(
                    gg_cell_under(&viewport, (gg_point){(int)inside.x, (int)inside.y}), cell));
            }
        }
    }
}

TEST(odd_rows_are_shifted_right_and_odd_columns_down)
{
    picture image = picture_of(HEX "--paint a=red --paint b=blue", "a..\nb..\n..a\n");
    assert_true(image.width == 140 && image.height == 116);
    assert_true(*pixel(image, 20, 35) == red && *pixel(image, 40, 70) == blue &&
                *pixel(image, 100, 105) == red);
    assert_true(*pixel(image, 5, 58) == white && *pixel(image, 2, 2) == white);
    picture flat = picture_of(FLAT "--paint a=red --paint b=blue", "ab.\n...\n..a\n");
    assert_true(flat.width == 116 && flat.height == 140);
    assert_true(*pixel(flat, 35, 20) == red && *pixel(flat, 70, 40) == blue &&
                *pixel(flat, 58, 5) == white);
}

TEST(a_crop_keeps_the_parity_of_its_rows)
{
    picture image = picture_of(HEX "--paint a=red --crop 0,1,2,2", "..\na.\n..\n");
    assert_true(*pixel(image, 40, 38) == red && *pixel(image, 10, 20) == white);
}

TEST(nothing_is_drawn_outside_a_crop)
{
    const char *svg = output_of("render --shape hex --format svg --crop 1,0,1,2", "SxG\nS.G\n");
    assert_true(strstr(svg, ">x<") && !strstr(svg, ">S<") && !strstr(svg, ">G<"));
}

TEST(a_cell_with_no_value_is_not_drawn_and_the_outline_is_centred)
{
    picture image = picture_of(HEX HEAT, RINGS);
    assert_int_equal(*pixel(image, image.width / 2, image.height / 2), red);
    gg_rect left = {0, 0, image.width / 2, image.height};
    gg_rect right = {image.width / 2, 0, image.width / 2, image.height};
    assert_int_equal(count_pixels(image, left, blue), count_pixels(image, right, blue));
    assert_int_equal(count_pixels(image, (gg_rect){0, 0, 25, 25}, white), 25 * 25);
    assert_null(strstr(output_of("render --shape hex --format svg " HEAT, RINGS), "no value"));
    assert_int_equal(middle_of(picture_of(HEX HEAT "--paint .=red", RINGS), 0, 0), red);
}

TEST(small_hexagons_leave_no_seams)
{
    for (int size = 1; size < 8; size++) {
        picture image = picture_of(format(HEX "--paint a=red --cell-size %d", size),
                                   "aaaaaa\naaaaaa\naaaaaa\naaaaaa\naaaaaa\n");
        gg_rect inside = {2 * size, size, 3 * size, 2 * size};
        assert_int_equal(count_pixels(image, inside, red), gg_rect_area(inside));
    }
}

TEST(pointers_and_layers_land_on_hexagons)
{
    const char *blank = "...\n...\n...\n";
    picture path = picture_of(HEX "--path '0,0 0,1 2,1=red'", blank);
    assert_true(middle_of(path, 0, 1) == red && middle_of(path, 1, 1) == red &&
                *pixel(path, 30, 40) == red);
    /* The outline goes around the two cells, and not between them. */
    const char *outlines[] = {"--mark 0,1,2,1=red",
                              "--layer 'outline=<...\naa.\n...' --paint a=red"};
    for (size_t i = 0; i < GG_COUNT(outlines); i++) {
        picture image = picture_of(format(HEX "%s", outlines[i]), blank);
        assert_true(*pixel(image, 21, 58) == red && *pixel(image, 98, 58) == red &&
                    *pixel(image, 40, 36) == red);
        assert_int_equal(count_pixels(image, (gg_rect){55, 52, 10, 12}, red), 0);
    }
    picture plain = picture_of(HEX, blank);
    picture tint = picture_of(HEX "--layer 'tint=<...\n.a.\n...' --paint a=red", blank);
    assert_true(*pixel(tint, 80, 39) != *pixel(plain, 80, 39) &&
                *pixel(tint, 62, 40) == *pixel(plain, 62, 40));
    picture letter = picture_of(HEX "--layer 'letters=<...\n.+.\n...' --paint +=red", blank);
    assert_true(count_pixels(letter, (gg_rect){76, 54, 8, 8}, red) > 0);
}

TEST(values_and_words_stay_text)
{
    assert_contains(output_of("render --shape hex --format svg --values " HEAT, RINGS),
                    ">0</text>");
    const char *svg = output_of("render --shape hex --format svg --view table --headers none",
                                "ore,wheat\nwood,\n");
    assert_true(strstr(svg, ">wheat</text>") && !strstr(svg, "<image"));
}

TEST(as_text_odd_rows_are_indented_and_read_back_the_same)
{
    const char *staggered = " a b\nc d e\n f g\n";
    assert_string_equal(output_of("render --shape hex", " ab\ncde\n fg\n"),
                        "  a b\n c d e\n  f g\n");
    assert_same_picture(picture_of(HEX, staggered), picture_of(HEX, " ab\ncde\n fg\n"));
    assert_same_picture(picture_of(HEX, "a b\n c d\n"), picture_of(HEX, "ab\ncd\n"));
    assert_string_equal(output_of("render --shape hex-flat", "abc\ndef\n"),
                        "a   c\n  b\nd   f\n  e\n");
    assert_string_equal(
        output_of("render --shape hex --no-legend --view table --headers none", "1,20\n,3\n"),
        "  1  20\n        3\n");
}

TEST(what_needs_squares_says_so)
{
    const char *options[] = {"--boxes 2x2",
                             "--checker red",
                             "--path '0,0 >'",
                             "--layer 'hatch=<a'",
                             "--layer 'walls=<+-+'",
                             "--size 90x90 --fit cover",
                             "--view heat --contours 2",
                             "--view table --merge 0,0,2,1"};
    for (size_t i = 0; i < GG_COUNT(options); i++)
        assert_refused(format(HEX "--png %s", options[i]), "1,2\n3,4\n", GG_BAD_USAGE,
                       "cannot work on hexagons");
    assert_refused("draw", "gridglow render\nshape hex\nboxes 2x2\n--\nab\n", GG_BAD_INPUT,
                   "in:3: --boxes 2x2 cannot work on hexagons");
    assert_null(
        strstr(output_of("draw --shape hex --format glow", "gridglow render\nboxes 2x2\n--\nab\n"),
               "boxes"));
    assert_refused("snowflake 1 --png --shape hex", NULL, GG_BAD_USAGE, "for snowflake");
    assert_refused("render --png --shape lace", "a", GG_BAD_USAGE, "square, hex, hex-flat");
}

TEST(a_style_for_flakes_is_passed_over_and_a_job_may_change_its_shape)
{
    assert_same_picture(picture_of("render --style '<shape lace'", "ab\n"),
                        picture_of("render", "ab\n"));
    gg_job *job = make_job("render --shape hex", text("a b\n c d\n"));
    assert_int_equal(gg_job_prepare(job), GG_OK);
    gg_job_set(job, "shape", "hex-flat");
    assert_string_equal(finish(job).output.data,
                        output_of("render --shape hex-flat", "a b\n c d\n"));
}

SUITE(CASE(neighbours_share_their_sides_and_are_one_cell_apart),
      CASE(odd_rows_are_shifted_right_and_odd_columns_down),
      CASE(a_crop_keeps_the_parity_of_its_rows),
      CASE(a_cell_with_no_value_is_not_drawn_and_the_outline_is_centred),
      CASE(nothing_is_drawn_outside_a_crop), CASE(small_hexagons_leave_no_seams),
      CASE(pointers_and_layers_land_on_hexagons), CASE(values_and_words_stay_text),
      CASE(as_text_odd_rows_are_indented_and_read_back_the_same), CASE(what_needs_squares_says_so),
      CASE(a_style_for_flakes_is_passed_over_and_a_job_may_change_its_shape))
