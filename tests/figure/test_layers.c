/* Layers, the styles of paths, sides of labels, --flip and --captions. Cells are 40 pixels. */
#include "support/testing.h"

#include <math.h>

#define MAP "render --cell-size 40 --margin 0 --no-legend "
#define BLANK ".....\n.....\n.....\n"

static const uint32_t red = 0xFF0000FF;

static gg_rect cell_at(int x, int y)
{
    return (gg_rect){40 * x, 40 * y, 40, 40};
}

TEST(a_tint_is_an_overlay_and_an_outline_goes_around_its_region)
{
    assert_same_picture(picture_of(MAP "--layer 'tint=<.aa'", BLANK),
                        picture_of(MAP "--overlay '<.aa'", BLANK));
    picture image = picture_of(MAP "--layer 'outline=<.aa' --paint a=red", BLANK);
    assert_true(*pixel(image, 41, 20) == red && *pixel(image, 118, 20) == red &&
                *pixel(image, 80, 38) == red);
    assert_int_equal(count_pixels(image, (gg_rect){70, 10, 20, 20}, red), 0);
}

TEST(a_hatch_and_letters_show_on_any_colour)
{
    const char *layers[] = {"hatch=<aa", "letters=<→x"};
    const char *heat = MAP "--view heat --palette black,white";
    for (size_t i = 0; i < GG_COUNT(layers); i++) {
        picture image = picture_of(format("%s --layer '%s'", heat, layers[i]), "0,1");
        assert_true(mean_grey(image, cell_at(0, 0)) > 5 && mean_grey(image, cell_at(1, 0)) < 250);
    }
    picture both =
        picture_of(format("%s --values --layer 'letters=<→→' --paint →=red", heat), "0,1");
    assert_true(count_pixels(both, (gg_rect){40, 20, 40, 20}, red) > 0);
    assert_int_equal(count_pixels(both, (gg_rect){40, 0, 40, 20}, red), 0);
    assert_true(mean_grey(both, (gg_rect){40, 0, 40, 20}) < 253);
}

TEST(layers_have_limits_notes_and_keys)
{
    assert_contains(run(MAP "--png --layer 'tint=<aaaaaaa'", BLANK).notes,
                    "7 columns by 1 row and its panel 5 by 3");
    assert_refused(MAP "--png --layer 'dots=<a'", BLANK, GG_BAD_USAGE, "letters, outline");
    assert_refused(MAP "--png --layer tint=a.txt", BLANK, GG_BAD_USAGE, "not handed over");
    const char *nine = MAP "--png";
    for (int i = 0; i < 9; i++)
        nine = format("%s --layer 'tint=<a'", nine);
    assert_refused(nine, BLANK, GG_TOO_LARGE, "8 would fit");
    const char *svg = output_of("render --format svg --layer 'hatch=<a' --path '0,0 1,0' --path "
                                "'0,1 1,1=wide' --key a=mud --key path=one --key path2=two",
                                BLANK);
    assert_true(strstr(svg, ">mud<") && strstr(svg, ">one<") && strstr(svg, ">two<"));
}

TEST(a_layer_with_as_many_parts_as_the_input_is_split_with_it)
{
    assert_same_picture(
        picture_of(MAP "--split --layer 'tint=<a.\n\n.a\n'", "..\n\n..\n"),
        picture_of(MAP "--layer 'tint=<a.' --next --no-layer --layer 'tint=<.a'", "..\n"));
}

TEST(a_route_from_a_file_is_the_same_path_and_is_saved)
{
    picture typed = picture_of(MAP "--path '0,0 2,0 2,1=red,dashed'", BLANK);
    const char *files[] = {"[(0, 0), (2, 0), (2, 1)]\n", "\xEF\xBB\xBFx,y\r\n0,0\r\n2,0\r\n2,1\r\n",
                           "0.0e+00 0.0\n2.0 0.0\n2.0 1.0\n"};
    for (size_t i = 0; i < GG_COUNT(files); i++)
        assert_same_picture(picture_of(format(MAP "--path '@<%s=red,dashed'", files[i]), BLANK),
                            typed);
    const char *line = MAP "--path '@<0,0 >>v=red,wide' --layer 'letters=<ab'";
    assert_same_picture(
        picture_of("draw --png", output_of(format("%s --format glow", line), BLANK)),
        picture_of(line, BLANK));
    assert_refused(MAP "--png --path '@<0,0\n1,x'", BLANK, GG_BAD_INPUT, "path:2:3");
    assert_refused(MAP "--png --path '0,0 1,1=thick'", BLANK, GG_BAD_USAGE, "wide, dashed");
}

TEST(a_path_is_whole_under_numbers_and_spares_the_letters_at_its_ends)
{
    picture image = picture_of(
        MAP "--view heat --values --palette white,white --path '0,0 2,0=red'", "11,22,33");
    for (int x = 40; x < 70; x++)
        assert_int_equal(*pixel(image, x, 33), red);
    image = picture_of(MAP "--path '0,0 4,0=red'", "S...G");
    assert_int_equal(count_pixels(image, (gg_rect){8, 8, 24, 24}, red) +
                         count_pixels(image, (gg_rect){168, 8, 24, 24}, red),
                     0);
    picture wide = picture_of(MAP "--path '0,0 4,0=red,wide'", "S...G");
    assert_int_equal(count_pixels(wide, cell_at(0, 0), 0x0B62A4FF),
                     count_pixels(image, cell_at(0, 0), 0x0B62A4FF));
}

TEST(paths_that_share_cells_run_side_by_side)
{
    const char *seconds[] = {"0,0 4,0", "4,0 0,0"};
    for (size_t i = 0; i < GG_COUNT(seconds); i++) {
        picture image =
            picture_of(format(MAP "--path '0,0 4,0=red' --path '%s=#00f'", seconds[i]), BLANK);
        assert_true(count_pixels(image, cell_at(2, 0), red) >= 120 &&
                    count_pixels(image, cell_at(2, 0), 0x0000FFFF) >= 120);
    }
}

TEST(a_lone_path_grows)
{
    animation *film =
        decode_strictly(run(MAP "--path '0,0 4,0=red' --animate --loop 1", BLANK).output);
    assert_true(count_pixels(film->frames[film->count / 2], cell_at(1, 0), red) > 0);
    assert_int_equal(count_pixels(film->frames[film->count / 2], cell_at(4, 0), red), 0);
    assert_true(count_pixels(film->frames[film->count - 1], cell_at(4, 0), red) > 0);
}

static gg_vector place_of(const char *svg, const char *words)
{
    const char *at = strstr(svg, format(">%s</text>", words));
    assert_non_null(at);
    while (*at != '<')
        at--;
    return (gg_vector){strtod(strstr(at, " x=\"") + 4, NULL),
                       strtod(strstr(at, " y=\"") + 4, NULL)};
}

TEST(a_label_goes_on_its_side_or_in_its_cell)
{
    const char *svg = output_of("render --format svg --label 0,0,in=i --label 0,0,W=west --label "
                                "0,0,SE=se --label '0,0,N=a\\nb'",
                                BLANK);
    gg_vector cell = place_of(svg, "i");
    assert_true(place_of(svg, "west").x < cell.x - 40 &&
                fabs(place_of(svg, "west").y - cell.y) < 3);
    assert_true(place_of(svg, "se").x > cell.x + 24 && place_of(svg, "se").y > cell.y + 24);
    assert_true(place_of(svg, "a").y < place_of(svg, "b").y && place_of(svg, "b").y < cell.y - 24);
    assert_string_equal(run("step --png --cell-size 64 --label 1,0=0° --label 0,0=45° --label "
                            "2,0=45° --label 0,1=90° --label 2,1=90° --label 2,2=135°",
                            "8###\n#@#\n#..")
                            .notes,
                        "");
}

TEST(flipping_is_drawing_the_rows_in_reverse)
{
    assert_same_picture(
        picture_of(MAP "--view heat --flip --mark 0,0 --layer 'letters=<↓' --label 1,0,in=x",
                   "1,2\n3,4"),
        picture_of(MAP "--view heat --mark 0,1 --layer 'letters=<..\n↑' --label 1,1,in=x",
                   "3,4\n1,2"));
    const char *svg = output_of(MAP "--view heat --values --flip --format svg", "1\n3");
    assert_true(fabs(place_of(svg, "1").y - 66) <= 1 && fabs(place_of(svg, "3").y - 26) <= 1);
    const char *views[] = {"glow", "light"};
    for (size_t i = 0; i < GG_COUNT(views); i++) {
        const char *line = format("room --view %s --cell-size 10", views[i]);
        picture plain = picture_of(line, "#####\n#C..#\n#./.#\n#####\n");
        picture flipped = picture_of(format("%s --flip", line), "#####\n#C..#\n#./.#\n#####\n");
        assert_true(fabs(mean_grey(plain, (gg_rect){10, 10, 30, 10}) -
                         mean_grey(flipped, (gg_rect){10, 20, 30, 10})) < 1);
    }
}

TEST(captions_title_panels_and_frames)
{
    assert_string_equal(
        output_of("render --split --captions", "step 1\n#.\n\n\033[1mstep 2\033[m\n\n.#\n"),
        "step 1   step 2\n#.       .#\n");
    assert_same_picture(picture_of("render --captions --view heat", "Run 7\n1,2\n"),
                        picture_of("render --title 'Run 7' --view heat", "1,2\n"));
    assert_refused("render --captions", "alone\n", GG_BAD_INPUT, "no grid follows");
    assert_refused("room --captions", "name\n+-+\n|?|\n", GG_BAD_INPUT, "in:3:2");
}

TEST(words_after_the_last_frame_are_skipped)
{
    const char *frames = "step 1\n#.\n.@\n\nstep 2\n#@\n..\n\n";
    const char *lines[] = {"render --split --format gif", "render --split --captions --format gif",
                           "render --split --captions"};
    const char *endings[] = {"Part 1: 22\n", "Done", "Part 1: 22\nPart 2: 7\n",
                             "Part 1: 22\n\n\033[1mPart 2: 7\033[m\n"};
    for (size_t i = 0; i < GG_COUNT(lines); i++) {
        bytes wanted = run(lines[i], frames).output;
        for (size_t j = 0; j < GG_COUNT(endings); j++) {
            outcome found = run(lines[i], format("%s%s", frames, endings[j]));
            assert_contains(found.notes, "in:9");
            assert_int_equal(found.output.size, wanted.size);
            assert_memory_equal(found.output.data, wanted.data, wanted.size);
        }
    }
    const char *grids[] = {"ab\ncd\n\nef\n", "....\n\nab..\n", "#.\n.#\n\noo\n"};
    for (size_t i = 0; i < GG_COUNT(grids); i++)
        assert_null(strstr(run(lines[0], grids[i]).notes, "skipped"));
}

TEST(frames_that_are_not_split_get_a_note)
{
    const char *frames = "#.\n.@\n\n#@\n..\n";
    assert_contains(run("render --format gif", frames).notes, "--split");
    const char *meant[] = {"render --format gif --split", "render --format gif --no-animate",
                           "render --format png"};
    for (size_t i = 0; i < GG_COUNT(meant); i++)
        assert_string_equal(run(meant[i], frames).notes, "");
    assert_string_equal(run("render --format gif", "Map\n\n#.\n.@\n").notes, "");
}

TEST(colours_do_not_depend_on_what_else_is_shown)
{
    assert_true(count_pixels(picture_of(MAP "--fg red", ".G.\n"), cell_at(1, 0), red) > 0);
    assert_contains(output_of("room --ray SE --format svg", "C.\n..\n"), "#85691c");
}

TEST(flipping_turns_arrows_and_leaves_words)
{
    const char *svg = output_of(MAP "--flip --view text --format svg", "love v");
    assert_true(strstr(svg, ">v<") && strstr(svg, ">^<"));
    assert_true(place_of(svg, "v").x < place_of(svg, "^").x);
    assert_same_picture(
        picture_of("render --view heat --flip --layer 'letters=<v' --key v=a", "1,2"),
        picture_of("render --view heat --layer 'letters=<^' --key ^=a", "1,2"));
}

TEST(a_layer_takes_each_half_of_a_pair_of_colours)
{
    const char *styles[] = {"outline", "tint", "hatch", "letters"};
    for (size_t i = 0; i < GG_COUNT(styles); i++) {
        const char *svg = output_of(
            format(MAP "--layer '%s=<aa' --paint a=red/lime --theme auto --format svg", styles[i]),
            BLANK);
        assert_true(strstr(svg, "#ff0000") && strstr(svg, "#00ff00"));
    }
}

TEST(a_piece_keeps_its_side_on_any_cell)
{
    const gg_rect middles[] = {{18, 20, 4, 4}, {58, 20, 4, 4}};
    const char *sides[][2] = {{"●", "○"}, {"♟", "♙"}};
    for (size_t i = 0; i < (has_feature("fonts") ? 2 : 1); i++) {
        picture black =
            picture_of(format(MAP "--view heat --palette black,white --layer 'letters=<%s%s'",
                              sides[i][0], sides[i][0]),
                       "0,1");
        picture white =
            picture_of(format(MAP "--view heat --palette black,white --layer 'letters=<%s%s'",
                              sides[i][1], sides[i][1]),
                       "0,1");
        for (size_t x = 0; x < GG_COUNT(middles); x++)
            assert_true(mean_grey(black, middles[x]) < 60 && mean_grey(white, middles[x]) > 150);
    }
    picture map = picture_of(MAP "--theme dark", "●○..\n....\n");
    assert_true(mean_grey(map, middles[0]) < 10 && mean_grey(map, middles[1]) > 245);
}

SUITE(CASE(words_after_the_last_frame_are_skipped), CASE(frames_that_are_not_split_get_a_note),
      CASE(a_piece_keeps_its_side_on_any_cell), CASE(a_layer_takes_each_half_of_a_pair_of_colours),
      CASE(flipping_turns_arrows_and_leaves_words),
      CASE(a_tint_is_an_overlay_and_an_outline_goes_around_its_region),
      CASE(a_hatch_and_letters_show_on_any_colour), CASE(layers_have_limits_notes_and_keys),
      CASE(a_layer_with_as_many_parts_as_the_input_is_split_with_it),
      CASE(a_route_from_a_file_is_the_same_path_and_is_saved),
      CASE(a_path_is_whole_under_numbers_and_spares_the_letters_at_its_ends),
      CASE(paths_that_share_cells_run_side_by_side), CASE(a_lone_path_grows),
      CASE(a_label_goes_on_its_side_or_in_its_cell), CASE(flipping_is_drawing_the_rows_in_reverse),
      CASE(captions_title_panels_and_frames), CASE(colours_do_not_depend_on_what_else_is_shown))
