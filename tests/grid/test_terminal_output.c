/* A program's output is read as a terminal showed it, line by line. */
#include "support/testing.h"

static picture text_of(const char *input)
{
    return picture_of("render --view text --margin 0 --cell-size 20", input);
}

TEST(moves_and_erasures_within_a_line_are_obeyed)
{
    static const char *const cases[][2] = {
        {"10%\r50%\r100%\ndone\n", "100%\ndone\n"},
        {"abcd\rX\ne\n", "Xbcd\ne\n"},
        {"abcd\r\033[Kx\ne\n", "x\ne\n"},
        {"abcd\033[2Kx\ne\n", "    x\ne\n"},
        {"ab\r\ncd\r\n", "ab\ncd\n"},
        {"ab\rcd\r", "ab\ncd\n"},
        {"ab\rcd\n", "cd\n"},
        {"token=SECRET\r\033[Kdone", "done\n"},
        {"\016lqk\017 lqk\nx\n", "┌─┐ lqk\nx\n"},
        {"\033(0lq\nmq\033(Bq\n", "┌─\n└─q\n"},
        {"\033)B\016lqk\n", "lqk\n"},
        {"a\033[2Cb", "a  b\n"},
        {"abc\033[2DX", "aXc\n"},
        {"abc\033[1GX", "Xbc\n"},
        {"abc\b\bX", "aXc\n"},
        {"ab\033]0;title\a", "ab\n"},
        {"ab\n\032SAUCE00\001\377", "ab\n"},
    };
    for (size_t i = 0; i < GG_COUNT(cases); i++)
        assert_string_equal(output_of("render", cases[i][0]), cases[i][1]);
    const char *far = "a";
    for (int i = 0; i < 20; i++)
        far = format("%s\033[60000Cb", far);
    assert_refused("render", far, GG_TOO_LARGE, "would fit");
    assert_string_equal(output_of("room", "+-+\r|C|\n+-+\n"), output_of("room", "+-+\n|C|\n+-+\n"));
}

TEST(an_erased_line_has_its_background_up_to_the_edge)
{
    const char *command = "render --view text --png --cell-size 4 --margin 0";
    picture spaces = picture_of(command, "\033[44mbar   \033[0m\nlonger\n");
    const char *erased[] = {"\033[44mbar\033[K\033[0m\nlonger\n",
                            "\033[44m\033[Kbar\033[0m\nlonger\n",
                            "old text\r\033[44m\033[2Kbar\033[0m\nlonger\n"};
    for (size_t i = 0; i < GG_COUNT(erased); i++) {
        assert_same_picture(picture_of(command, erased[i]), spaces);
        assert_same_picture(
            picture_of("draw --png", output_of(format("%s --format glow", command), erased[i])),
            spaces);
    }
    /* grep erases after each colour, and again once the colour is off. */
    assert_same_picture(picture_of(command, "\033[44m\033[Kbar\033[m\033[K\nlonger\n"),
                        picture_of(command, "\033[44mbar\033[m\nlonger\n"));
}

TEST(a_stored_input_may_end_its_lines_with_cr)
{
    assert_string_equal(output_of("draw", "gridglow render\n--\nab\rcd\r\n"), "ab\ncd\n");
}

TEST(concealed_text_is_in_no_output)
{
    const char *input = "a\033[8msecret\033[28mb\n\033[8mx\nhunter\033[mc\n";
    assert_string_equal(output_of("render", input), "a      b\n\n      c\n");
    const char *formats[] = {"json", "svg", "glow"};
    for (size_t i = 0; i < GG_COUNT(formats); i++) {
        const char *output = output_of(format("render --format %s", formats[i]), input);
        assert_null(strstr(output, "secret"));
        assert_null(strstr(output, "hunter"));
    }
    assert_string_equal(output_of("render --format blocks", "a\033[8mxy\033[mb"),
                        output_of("render --format blocks", "a\033[m  b"));
    assert_string_equal(output_of("render --lines 2-2", "\033[3;5H\033[8m\nx\033[ma\n"), "a\n");
    assert_string_equal(output_of("render", "a\033[8m\0337\033[m\0338secret"), "a\n");
    assert_string_equal(output_of("render", "\033[8mall\n"), "\n");
    const char *embedded = output_of("render --format svg --embed", input);
    assert_null(strstr(output_of("draw --format glow", embedded), "secret"));
    assert_string_equal(output_of("draw", embedded), "a      b\n\n      c\n");
}

TEST(dim_underline_and_strike_show)
{
    gg_rect cell = {0, 0, 10, 20};
    double plain = mean_grey(text_of("H"), cell);
    assert_true(mean_grey(text_of("\033[2mH"), cell) > plain + 3);
    assert_true(mean_grey(text_of("\033[4mH"), cell) < plain - 3);
    assert_true(mean_grey(text_of("\033[9mH"), cell) < plain - 3);
    assert_same_picture(text_of("\033[2;4;9m\033[22;24;29mH"), text_of("H"));
}

TEST(colours_carry_into_later_panels_and_chosen_lines)
{
    const char *line = "render --png --cell-size 10";
    assert_same_picture(picture_of(format("%s --split", line), "\033[31m#\n\n#\n"),
                        picture_of(format("%s --split", line), "\033[31m#\033[m\n\n\033[31m#\n"));
    picture red = picture_of(line, "\033[31m#\n");
    assert_same_picture(picture_of(format("%s --lines 2-2", line), "\033[31mx\n#\n"), red);
    assert_same_picture(
        picture_of("draw --png",
                   output_of("render --cell-size 10 --lines 2-2 --format glow", "\033[31mx\n#\n")),
        red);
}

SUITE(CASE(an_erased_line_has_its_background_up_to_the_edge),
      CASE(a_stored_input_may_end_its_lines_with_cr),
      CASE(moves_and_erasures_within_a_line_are_obeyed), CASE(concealed_text_is_in_no_output),
      CASE(dim_underline_and_strike_show), CASE(colours_carry_into_later_panels_and_chosen_lines))
