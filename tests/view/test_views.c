/* What each view's pixels mean. */
#include "support/testing.h"

#include "scene/colour.h"

#define BARE " --cell-size 40 --margin 0 --no-legend"
#define ROOM "+-----+\n|C  \\ |\n|     |\n|     |\n+-----+\n"

static const uint32_t white = 0xFFFFFFFF;
static const uint32_t wall = 0x262E42FF;

static gg_rect cell(int x, int y)
{
    return (gg_rect){40 * x, 40 * y, 40, 40};
}

static uint32_t centre(picture image, int x, int y)
{
    return *pixel(image, 40 * x + 20, 40 * y + 20);
}

static double lightness(uint32_t colour)
{
    return gg_to_oklab(gg_rgb(colour >> 8)).l;
}

TEST(cells_are_exactly_the_ascii_output)
{
    const char *jobs[][2] = {{"room", ROOM},
                             {"step", "9 #...@##.#"},
                             {"walk", "6\n#@.T#"},
                             {"snowflake 3", NULL},
                             {"render", "abc x\n#.@~"}};
    for (size_t i = 0; i < GG_COUNT(jobs); i++) {
        picture image = picture_of(format("%s --view cells --cell-size 3", jobs[i][0]), jobs[i][1]);
        uint32_t colour_of[128] = {[' '] = white};
        const char *line = output_of(jobs[i][0], jobs[i][1]);
        for (int y = 0; y < image.height; y += 3, line = strchr(line, '\n') + 1) {
            for (int x = 0; x < image.width; x += 3) {
                int shown = x / 3 < (int)strcspn(line, "\n") ? (unsigned char)line[x / 3] : ' ';
                for (int other = 0; other < 128 && !colour_of[shown]; other++)
                    assert_int_not_equal(colour_of[other], *pixel(image, x, y));
                colour_of[shown] = colour_of[shown] ? colour_of[shown] : *pixel(image, x, y);
                assert_int_equal(count_pixels(image, (gg_rect){x, y, 3, 3}, colour_of[shown]), 9);
            }
        }
        assert_string_equal(line, "");
    }
}

TEST(cells_take_the_colours_asked_for)
{
    picture image = picture_of(
        "render --view cells --cell-size 1 --fg red --bg none --paint a=#00ff0080", "x a");
    assert_same_picture(image, (picture){3, 1, (uint32_t[]){0xFF0000FF, 0, 0x00FF0080}});
}

TEST(a_ray_keeps_its_colour_through_a_mirror_and_touches_the_wall)
{
    const uint32_t east = 0x009E73FF;
    picture image = picture_of("room" BARE, ROOM);
    assert_int_equal(*pixel(image, 3 * 40 + 5, 62), east); /* right of its way east is below */
    assert_int_equal(*pixel(image, 177, 3 * 40 + 20), east);
    assert_int_equal(*pixel(image, 177, 176), east);
    assert_int_equal(*pixel(image, 177, 178), wall);
    assert_int_equal(centre(image, 4, 1), wall);
    assert_int_equal(*pixel(image, 3 * 40 + 2, 42), 0xFFF6DBFF);
    assert_true(count_pixels(image, cell(2, 3), 0xD5DBE5FF) > 1500);
    assert_true(count_pixels(image, cell(2, 1), east) >
                count_pixels(image, cell(3, 1), east) + 15); /* an arrowhead */
}

TEST(a_wall_has_no_bumps_even_when_it_is_translucent)
{
    picture image = picture_of("render --fg #00000080" BARE, "----─---");
    assert_int_equal(centre(image, 0, 0), 0x7F7F7FFF);
    for (int y = 0; y < 40; y++)
        assert_int_equal(count_pixels(image, (gg_rect){20, y, 280, 1}, *pixel(image, 20, y)), 280);
}

TEST(a_transparent_background_leaves_no_dark_fringe)
{
    picture image =
        picture_of("snowflake 2 --shape dot --bg none --fg #ffcc00 --cell-size 15", NULL);
    int edges = 0;
    for (int i = 0; i < image.width * image.height; i++) {
        assert_true(image.pixels[i] == 0 || image.pixels[i] >> 8 == 0xFFCC00);
        edges += image.pixels[i] != 0 && image.pixels[i] != 0xFFCC00FF;
    }
    assert_true(edges > 500);
}

TEST(heat_follows_energy_and_the_faintest_differs_from_the_dark)
{
    const char *room = "#########\n#C      #\n###     #\n#########\n";
    const char *themes[] = {"light", "dark", "mono"};
    for (size_t i = 0; i < GG_COUNT(themes); i++) {
        picture image =
            picture_of(format("room --view heat --reach 1 --theme %s" BARE, themes[i]), room);
        double sign = i == 1 ? 1 : -1;
        for (int x = 2; x < 6; x++)
            assert_true(sign * lightness(centre(image, x, 1)) >
                        sign * lightness(centre(image, x + 1, 1)));
        assert_true(gg_delta_e(gg_rgb(centre(image, 7, 1) >> 8), gg_rgb(centre(image, 7, 2) >> 8)) >
                    0.11);
        assert_int_equal(count_pixels(image, cell(3, 1), centre(image, 3, 1)), 1600);
    }
    picture fixed =
        picture_of("room --view heat --measure passes --range 0,1 --palette red,blue" BARE, room);
    assert_int_equal(centre(fixed, 5, 1), 0x0000FFFF);
}

TEST(glow_is_bright_on_a_ray_and_fades_along_and_beside_it)
{
    picture image =
        picture_of("room --view glow --cell-size 40",
                   "############\n#C         #\n##         #\n#          #\n############\n");
    assert_true(lightness(centre(image, 1, 1)) > 0.95);
    assert_true(lightness(centre(image, 5, 1)) > lightness(centre(image, 10, 1)) + 0.03);
    assert_true(lightness(centre(image, 8, 1)) > lightness(*pixel(image, 340, 70)) + 0.1);
    assert_true(lightness(*pixel(image, 340, 70)) > lightness(centre(image, 8, 3)) + 0.05);
    picture two = picture_of("room --view glow --palette red,blue --cell-size 40",
                             "#######\n#C #  #\n#  # C#\n#######\n");
    assert_true(centre(two, 2, 1) >> 24 > 200 && (centre(two, 4, 2) >> 8 & 255) > 200);
}

TEST(glow_knows_dark_floor_from_a_wall_drawn_as_it_prints)
{
    assert_same_picture(
        picture_of("room --view glow --cell-size 9 --wall @", "@@@@@\n@C  @\n@   @\n@@@@@"),
        picture_of("room --view glow --cell-size 9", "#####\n#C  #\n#   #\n#####"));
    uint32_t flame = centre(
        picture_of("room --view glow --cell-size 40 --bg none", "#####\n#C  #\n#####"), 1, 1);
    assert_true(lightness(flame) > 0.95 && (flame & 0xFF) > 240);
}

TEST(on_paper_glow_is_ink_and_a_named_palette_colours_its_candles)
{
    const char *room = "#########\n#C      #\n##      #\n#       #\n#########\n";
    picture paper = picture_of("room --view glow --theme mono --cell-size 40", room);
    assert_true(lightness(centre(paper, 5, 1)) < 0.5 && lightness(centre(paper, 6, 3)) > 0.95);
    assert_int_equal(centre(paper, 5, 1) >> 24, centre(paper, 5, 1) >> 8 & 255);
    uint32_t ember =
        *pixel(picture_of("room --view glow --palette ember --cell-size 40", room), 220, 66);
    uint32_t ice =
        *pixel(picture_of("room --view glow --palette ice --cell-size 40", room), 220, 66);
    assert_true(ember >> 24 > (ember >> 8 & 255) && ice >> 24 < (ice >> 8 & 255));
}

TEST(a_key_shows_its_cell_as_the_view_draws_it)
{
    const char *jobs[][2] = {
        {"room --view glow --paint C=red --key C=candle", ROOM},
        {"walk --paint @=red --key @=player", "6\n@.."},
        {"render --paint ~=red --key ~=water", "~."},
        {"snowflake 1 --start '<x x' --view overlap --paint o=red --key o=overlap", NULL},
    };
    for (size_t i = 0; i < GG_COUNT(jobs); i++) {
        picture image = picture_of(jobs[i][0], jobs[i][1]);
        assert_in_range(
            count_pixels(image, (gg_rect){0, image.height - 48, image.width, 48}, 0xFF0000FF), 20,
            400);
        assert_contains(output_of(format("%s --show", jobs[i][0]), jobs[i][1]),
                        strrchr(jobs[i][0], '=') + 1);
    }
}

TEST(cells_give_every_character_a_colour_of_its_own_in_each_theme)
{
    char all[96] = "";
    for (int i = 0; i < 95; i++)
        all[i] = (char)('~' - i);
    const char *themes[] = {"light", "dark", "mono"};
    for (size_t i = 0; i < GG_COUNT(themes); i++) {
        picture image =
            picture_of(format("render --view cells --cell-size 1 --theme %s", themes[i]), all);
        for (int x = 0; x < 94; x++)
            assert_int_equal(count_pixels(image, (gg_rect){0, 0, 94, 1}, *pixel(image, x, 0)), 1);
    }
}

TEST(floor_is_shaded_up_to_its_walls_and_not_under_a_label)
{
    const uint32_t floor = 0xF0F2F6FF;
    picture stairs = picture_of("render" BARE, " ---\n--..\n|..a\n\nv1.2");
    assert_int_equal(*pixel(stairs, 60, 40), wall);
    assert_true(*pixel(stairs, 70, 30) == floor && *pixel(stairs, 50, 30) == white);
    assert_true(*pixel(stairs, 122, 82) == floor && *pixel(stairs, 42, 162) == white);
    assert_int_equal(*pixel(picture_of("render" BARE, "/\\"), 40, 0), wall);
}

TEST(a_trail_tells_moves_slides_and_blocks_apart)
{
    picture image = picture_of("walk" BARE, "66\n@.#\n...\n###\n");
    assert_int_equal(*pixel(image, 52, 19), 0x0072B2FF);
    assert_int_equal(*pixel(image, 72, 32), 0xE69F00FF);
    assert_true(count_pixels(image, cell(2, 0), 0xF0603CFF) > 10);
    assert_true(count_pixels(image, cell(2, 1), 0x005C94FF) > 400);
}

TEST(a_step_shows_the_cells_tried_and_both_sides_of_a_tie)
{
    picture image = picture_of("step" BARE, "7 ##. #@# ..#");
    assert_true(count_pixels(image, cell(1, 0), 0xF0603CFF) > 5 &&
                count_pixels(image, cell(0, 1), 0xF0603CFF) > 5);
    assert_int_equal(count_pixels(image, cell(2, 2), wall), 1600);
    assert_true(count_pixels(image, cell(2, 0), 0x005C94FF) > 400 &&
                count_pixels(image, cell(0, 2), 0xE69F00FF) > 40);
}

TEST(growth_is_coloured_by_birth_in_each_shape)
{
    picture squares = picture_of("snowflake 2 --palette red,lime,blue --bg black" BARE, NULL);
    assert_true(centre(squares, 4, 4) == 0xFF0000FF && centre(squares, 3, 3) == 0x00FF00FF &&
                centre(squares, 1, 1) == 0x0000FFFF);
    picture dots = picture_of("snowflake 1 --shape dot --fg red --bg white" BARE, NULL);
    assert_true(centre(dots, 2, 2) == 0xFF0000FF && *pixel(dots, 81, 81) == white);
    picture lace = picture_of("snowflake 1 --shape lace --fg red --bg white" BARE, NULL);
    assert_int_equal(*pixel(lace, 80, 80), 0xFF0000FF); /* a diagonal with no cell beside it */
    assert_int_equal(*pixel(lace, 40, 40), white);      /* one that has */
    picture pair = picture_of("snowflake 1 --start '<x x' --view overlap --paint o=red" BARE, NULL);
    assert_true(centre(pair, 3, 0) == 0xFF0000FF && centre(pair, 1, 0) != 0xFF0000FF);
}

TEST(tiles_join_lines_and_text_interprets_nothing)
{
    picture typed = picture_of("render" BARE, "+-+\n|.|\n+-+\n");
    assert_same_picture(typed, picture_of("render" BARE, "┌─┐\n│.│\n└─┘\n"));
    assert_same_picture(typed, picture_of("render" BARE, "---\n|.|\n---\n"));
    assert_int_equal(count_pixels(typed, (gg_rect){20, 20, 1, 80}, wall), 80);
    assert_int_equal(
        count_pixels(picture_of("render --wall T" BARE, "T#"), (gg_rect){0, 0, 80, 40}, wall),
        3200);
    assert_in_range(count_pixels(picture_of("render --view text" BARE, "#"), cell(0, 0), wall), 40,
                    400);
    assert_in_range(count_pixels(picture_of("render --glyph #" BARE, "#"), cell(0, 0), 0x0B62A4FF),
                    40, 400);
    assert_string_equal(run("render --format svg", "中").notes, "");
}

TEST(a_letter_can_be_read_on_any_paint)
{
    const char *paints[] = {"orange", "#f0603c", "#777", "#757575", "navy", "#0a84ff"};
    for (size_t i = 0; i < 2 * GG_COUNT(paints); i++) {
        picture image = picture_of(
            format("render --paint H=%s --theme %s" BARE, paints[i / 2], i % 2 ? "dark" : "light"),
            "H");
        assert_true(gg_contrast_ratio(gg_rgb(*pixel(image, 1, 1) >> 8),
                                      gg_rgb(*pixel(image, 20, 19) >> 8)) >= 4.5);
    }
}

TEST(glow_lights_a_mirror_beside_its_candle_and_frames_no_random_room)
{
    const char *line = "room --view glow --format svg";
    const char *lit = output_of(line, "#####\n#...#\n#C./#\n#...#\n#####");
    const char *mirror = format("%.24s", strstr(strstr(lit, "<g>"), " stroke="));
    assert_contains(output_of(line, "#####\n#####\n##C/#\n#####\n#####"), mirror);
    assert_null(strstr(
        strstr(output_of(format("%s --random 9x7 --mirror-density 0 --seed 1", line), NULL), "<g>"),
        "<path"));
}

TEST(small_goldens)
{
    const char *jobs[][3] = {
        {"rays", "room --cell-size 24 --title Rays --axes", ROOM},
        {"heat", "room --view heat --theme dark --cell-size 16 --gridlines", ROOM},
        {"glow", "room --view glow --cell-size 16", ROOM},
        {"light", "room --view light --cell-size 16", ROOM},
        {"step", "step", "7 ##. #@# ..#"},
        {"ice", "crystal 30 --seed 1 --size 96x96", NULL},
        {"lace", "snowflake 3 --shape lace --cell-size 9", NULL},
    };
    for (size_t i = 0; i < GG_COUNT(jobs); i++)
        assert_same_picture(picture_of(jobs[i][1], jobs[i][2]),
                            decode_png(read_file(format("tests/golden/%s.png", jobs[i][0]))));
}

SUITE(CASE(cells_are_exactly_the_ascii_output), CASE(cells_take_the_colours_asked_for),
      CASE(a_ray_keeps_its_colour_through_a_mirror_and_touches_the_wall),
      CASE(a_wall_has_no_bumps_even_when_it_is_translucent),
      CASE(a_transparent_background_leaves_no_dark_fringe),
      CASE(heat_follows_energy_and_the_faintest_differs_from_the_dark),
      CASE(glow_is_bright_on_a_ray_and_fades_along_and_beside_it),
      CASE(glow_knows_dark_floor_from_a_wall_drawn_as_it_prints),
      CASE(on_paper_glow_is_ink_and_a_named_palette_colours_its_candles),
      CASE(a_key_shows_its_cell_as_the_view_draws_it),
      CASE(cells_give_every_character_a_colour_of_its_own_in_each_theme),
      CASE(floor_is_shaded_up_to_its_walls_and_not_under_a_label),
      CASE(a_trail_tells_moves_slides_and_blocks_apart),
      CASE(a_step_shows_the_cells_tried_and_both_sides_of_a_tie),
      CASE(growth_is_coloured_by_birth_in_each_shape),
      CASE(tiles_join_lines_and_text_interprets_nothing), CASE(a_letter_can_be_read_on_any_paint),
      CASE(glow_lights_a_mirror_beside_its_candle_and_frames_no_random_room), CASE(small_goldens))
