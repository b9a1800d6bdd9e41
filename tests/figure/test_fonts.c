/* Words in the system's fonts, and what happens without them. */
#include "support/testing.h"

#include "scene/font.h"

#define ROOM "+-----+\n|C    |\n+-----+\n"

static const char *modules;

static void hide_module(bool hides)
{
    modules = modules ? modules : format("%s", getenv("GRIDGLOW_MODULES"));
    setenv("GRIDGLOW_MODULES", hides ? "/nonexistent" : modules, 1);
}

static void need_fonts(void)
{
    hide_module(false);
    if (!has_feature("fonts"))
        skip();
}

TEST(without_the_module_only_a_font_and_pdf_are_errors)
{
    hide_module(true);
    outcome boxes = run("room --png --title θ", ROOM);
    assert_int_equal(boxes.status, GG_OK);
    assert_contains(boxes.notes, "no 'θ' (U+03B8)");
    assert_refused("room --png --font serif", ROOM, GG_BAD_USAGE, "libpango1.0-dev");
    assert_refused("room --format pdf", ROOM, GG_BAD_USAGE, "libpango1.0-dev");
    assert_contains(output_of("room --format svg --title θ", ROOM), ">θ</text>");
}

TEST(ordinary_words_need_no_font)
{
    hide_module(true);
    picture alone = picture_of("room --title 'Café → bar' --axes", ROOM);
    need_fonts();
    assert_same_picture(picture_of("room --title 'Café → bar' --axes", ROOM), alone);
}

TEST(one_missing_letter_sets_every_word_in_system_fonts)
{
    need_fonts();
    const char *places[] = {"--title θ", "--label 2,1=θ", "--key C=θ", "--text θ"};
    for (size_t i = 0; i < GG_COUNT(places); i++) {
        outcome made = run(format("room --png --axes %s", places[i]), ROOM);
        assert_string_equal(made.notes, "");
        assert_same_picture(
            decode_png(made.output),
            picture_of(format("room --axes --font 'Noto Sans' %s", places[i]), ROOM));
    }
}

TEST(symbols_in_cells_are_told_apart_and_emoji_have_colour)
{
    need_fonts();
    picture image = picture_of("render --margin 0 --cell-size 30 --theme mono", "≈♣†∩Ωπ😀\n");
    for (int i = 1; i < 6; i++)
        assert_true(mean_grey(image, (gg_rect){30 * i, 0, 30, 30}) !=
                    mean_grey(image, (gg_rect){30 * i - 30, 0, 30, 30}));
    int yellow = 0;
    GG_EACH_POINT (at, ((gg_rect){180, 0, 60, 30}))
        yellow +=
            *pixel(image, at.x, at.y) >> 24 > 200 && (*pixel(image, at.x, at.y) >> 8 & 0xFF) < 100;
    assert_true(yellow > 100);
}

TEST(what_no_font_has_is_named)
{
    need_fonts();
    assert_contains(run("room --png --title a\U0010FFF0", ROOM).notes, "U+10FFF0");
    assert_contains(run("room --png --font 'No Such Face'", ROOM).notes, "'No Such Face'");
    assert_string_equal(run("room --png --font serif --text 'a\\nb'", ROOM).notes, "");
}

TEST(thai_breaks_between_words_and_arabic_joins)
{
    need_fonts();
    gg_font font;
    assert_true(gg_open_font(&font, NULL));
    const char *rest = "แสงเทียนสะท้อนกระจก";
    char line[GG_LONGEST_LINE];
    gg_wrap_line(&font, &rest, 10, gg_text_width(&font, "แสงเทียนสะ", 10), line);
    assert_string_equal(line, "แสงเทียน");
    assert_string_equal(rest, "สะท้อนกระจก");
    assert_true(gg_text_width(&font, "ببب", 10) < 2.5 * gg_text_width(&font, "ب", 10));
    assert_true(gg_text_width(&font, "<b>x</b>", 10) > 5 * gg_text_width(&font, "x", 10));
    gg_close_font(&font);
}

TEST(a_failed_check_says_that_fonts_matter)
{
    need_fonts();
    bytes old = run("room --png --title α", ROOM).output;
    gg_job *job = make_job("room --png --title β", text(ROOM));
    assert_int_equal(gg_job_check(job, old.data, old.size), GG_DIFFERENT);
    assert_contains(gg_message_text(gg_job_error(job)), "fonts installed");
    assert_int_equal(gg_job_set(job, "title", "α"), GG_OK);
    assert_int_equal(gg_job_check(job, old.data, old.size), GG_OK);
    gg_job_free(job);
}

TEST(a_pdf_has_limits)
{
    need_fonts();
    assert_refused("room --format pdf --size 20000x100", ROOM, GG_TOO_LARGE, "--dpi 101");
    assert_refused("room --format pdf --view glow --size 1200x1200mm", ROOM, GG_TOO_LARGE,
                   "lower --dpi");
    assert_refused("snowflake 600 --format pdf", NULL, GG_TOO_LARGE, "shapes");
}

TEST(the_headers_of_any_frame_can_ask_for_fonts)
{
    hide_module(true);
    outcome boxes = run("render --split --view heat --animate",
                        ",a,b\nx,1,9\ny,3,4\n\n,北,南\nx,2,3\ny,3,4\n\n,a,b\nx,2,2\ny,3,4\n");
    hide_module(false);
    assert_contains(boxes.notes, "北");
}

TEST(a_family_that_fontconfig_finds_gets_no_warning)
{
    if (!has_feature("fonts"))
        skip();
    assert_string_equal(run("render --png --font 'No Such,serif'", "a").notes, "");
    assert_string_equal(run("render --png --font cursive", "a").notes, "");
    assert_contains(run("render --png --font 'No Such,Nor This'", "a").notes,
                    "no font of the family");
    assert_contains(output_of("render --format svg --font 'No Such, serif'", "a"),
                    "'No Such', serif, ");
}

SUITE(CASE(a_family_that_fontconfig_finds_gets_no_warning),
      CASE(the_headers_of_any_frame_can_ask_for_fonts),
      CASE(without_the_module_only_a_font_and_pdf_are_errors), CASE(ordinary_words_need_no_font),
      CASE(one_missing_letter_sets_every_word_in_system_fonts),
      CASE(symbols_in_cells_are_told_apart_and_emoji_have_colour), CASE(what_no_font_has_is_named),
      CASE(thai_breaks_between_words_and_arabic_joins), CASE(a_failed_check_says_that_fonts_matter),
      CASE(a_pdf_has_limits))
