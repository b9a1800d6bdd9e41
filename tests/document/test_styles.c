/* House styles, and colours that follow the theme. */
#include "support/testing.h"

#define ROOM "+---+\n|C\\ |\n+---+\n"
#define HOUSE                                                                                      \
    "--style '<# Ours\nsize 120\ndpi 200\ntheme auto\npalette ember\nshape dot\nview heat\n"       \
    "paint ~=blue\nkey ~=water\nvalues\nloop 2\nembed\nreach 5\nfit cover\nseed 3\n'"

TEST(one_style_serves_every_command_and_format)
{
    const char *jobs[][2] = {{"room", ROOM},
                             {"step", "3 ... .@. ..."},
                             {"walk", "6\n@."},
                             {"snowflake 2", NULL},
                             {"crystal 5", NULL},
                             {"render", "1,2"},
                             {"draw", "gridglow snowflake 1"}};
    const char *formats[] = {"ascii", "png", "svg", "json", "blocks", "glow"};
    for (size_t i = 0; i < GG_COUNT(jobs); i++) {
        for (size_t j = 0; j < GG_COUNT(formats); j++) {
            outcome result =
                run(format("%s " HOUSE " --format %s", jobs[i][0], formats[j]), jobs[i][1]);
            assert_string_equal(result.error, "\n");
            assert_null(strchr(result.notes, '~'));
        }
    }
}

TEST(the_later_wins_and_repeatable_options_add_up)
{
    const char *style = "--style '<size 99\ntheme dark\ntitle S\npaint a=red\npaint b=red\naxes'";
    const char *figure = "gridglow render\ntitle F\ntheme mono\npaint b=blue\n--\nabc\n";
    assert_same_picture(
        picture_of(
            format("draw --png --theme light --paint c=green --cell-size 20 --no-axes %s", style),
            figure),
        picture_of("render --png --theme light --title F --paint a=red --paint b=blue --paint "
                   "c=green --cell-size 20",
                   "abc"));
    assert_string_equal(output_of("room --style '<animate\npalette ice'", ROOM),
                        output_of("room", ROOM));
}

TEST(what_a_style_leaves_unused_has_no_effect)
{
    const char *style = "--style '<palette magma\npaint ~=red\nkey ~=water\npaint a=red\nkey a=A'";
    assert_string_equal(output_of(format("render %s", style), "ab"), "ab\n");
    assert_string_equal(output_of(format("render --format glow %s", style), "ab"),
                        "gridglow render\npaint a=red\nkey a=A\n--\nab\n");
    assert_refused("render --png --style '<\nlabel 9,9=x'", "ab", GG_BAD_INPUT, "style:2: --label");
}

TEST(a_style_is_checked_even_where_it_is_passed_over)
{
    const char *cases[][2] = {
        {"\nhabit odd", "style:2: --habit cannot be 'odd'"},
        {"view sideways", "style:1: --view cannot be"},
        {"background red", "style:1: unknown option 'background'; use 'bg white'"},
        {"colour red", "style:1: unknown option 'colour'"},
        {"next", "'next' belongs in a figure"},
        {"input a", "'input' belongs in a figure"},
        {"gridglow room", "style:1: this is a figure"},
        {"axes\n--\nC", "style:2: a style has only options"}};
    for (size_t i = 0; i < GG_COUNT(cases); i++)
        assert_refused(format("room --style '<%s'", cases[i][0]), ROOM, GG_BAD_INPUT, cases[i][1]);
}

TEST(a_statement_overrules_all_of_its_rivals)
{
    const char *snow = "crystal 4 --seed 1 --scatter 2 --size 30x20 --format svg";
    assert_string_equal(
        output_of(format("%s --style '<crop 0,0,3,3\ncell-size 4\ngridlines\naxes'", snow), NULL),
        output_of(snow, NULL));
}

TEST(the_library_writes_a_style)
{
    gg_job *job =
        make_job("draw --png --theme dark --no-legend --paint x=red --title ' T'", text(NULL));
    bytes style = {0};
    assert_int_equal(gg_job_write_style(job, collect, &style), GG_OK);
    assert_string_equal(style.data, "theme dark\nno-legend\npaint x=red\ntitle \" T\"\n");
    gg_job_free(job);
}

TEST(a_pair_follows_the_theme_and_never_chooses_it)
{
    const char *themes[][2] = {{"", "gold"},
                               {"--theme light", "gold"},
                               {"--theme mono", "gold"},
                               {"--theme dark", "navy"}};
    const char *uses[] = {"--fg %s",
                          "--paint C=%s",
                          "--mark 1,1=%s",
                          "--path '1,1 >=%s'",
                          "--view heat --palette red,%s,green",
                          "--view heat --palette %s"};
    for (size_t i = 0; i < GG_COUNT(themes); i++) {
        const char *line = format("room --png --cell-size 12 %s", themes[i][0]);
        for (size_t j = 0; j < GG_COUNT(uses); j++)
            assert_same_picture(
                picture_of(format("%s %s", line, format(uses[j], "gold/navy")), ROOM),
                picture_of(format("%s %s", line, format(uses[j], themes[i][1])), ROOM));
    }
    assert_same_picture(picture_of("room --png --bg black/white", ROOM),
                        picture_of("room --png --bg black --theme light", ROOM));
    const char *both =
        output_of("room --format svg --theme auto --fg rebeccapurple/PapayaWhip", ROOM);
    assert_true(strstr(both, "#663399") < strstr(both, "class=\"gg-on-dark\""));
    assert_contains(strstr(both, "class=\"gg-on-dark\""), "#ffefd5");
}

TEST(a_typed_palette_outranks_a_figures_candles)
{
    const char *figure = "gridglow room\nview light\ncell-size 9\ncandle 1,1=jade\n--\n" ROOM;
    picture wanted = picture_of("room --png --view light --cell-size 9 --palette rose", ROOM);
    assert_same_picture(picture_of("draw --png --palette rose", figure), wanted);
    assert_same_picture(
        picture_of("draw --png", output_of("draw --palette rose --format glow", figure)), wanted);
    assert_same_picture(picture_of("draw --png --palette rose --candle 1,1", figure), wanted);
    assert_true(
        largest_difference(picture_of("draw --png --style '<palette rose'", figure), wanted) > 50);
}

SUITE(CASE(one_style_serves_every_command_and_format),
      CASE(the_later_wins_and_repeatable_options_add_up),
      CASE(a_style_is_checked_even_where_it_is_passed_over),
      CASE(a_statement_overrules_all_of_its_rivals), CASE(the_library_writes_a_style),
      CASE(what_a_style_leaves_unused_has_no_effect),
      CASE(a_pair_follows_the_theme_and_never_chooses_it),
      CASE(a_typed_palette_outranks_a_figures_candles))
