/* Characters that are geometry, a terminal's colours, and the shape of a cell. */
#include "base/text/unicode.h"
#include "support/testing.h"

#define PLAIN "render --margin 0 --theme mono "

static const uint32_t black = 0x000000FF;
static const uint32_t white = 0xFFFFFFFF;

/* One character in a cell of 24 pixels, as a mask of the parts that are wholly ink. */
static unsigned parts_of(const char *view, uint32_t code, int rows)
{
    picture image =
        picture_of(format(PLAIN "--cell-size 24 --view %s", view), gg_utf8_encode(code).text);
    unsigned parts = 0;
    for (int i = 0; i < 2 * rows; i++) {
        gg_rect part = {i % 2 * 12, i / 2 * 24 / rows, 12, 24 / rows};
        int inked = count_pixels(image, part, black);
        assert_true(inked == gg_rect_area(part) ||
                    count_pixels(image, part, white) == gg_rect_area(part));
        parts |= inked ? GG_BIT(i) : 0;
    }
    return parts;
}

TEST(quadrants_and_sextants_fill_their_parts_exactly)
{
    const char *quadrants = "▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
    for (unsigned parts = 1; parts < 16; parts++) {
        uint32_t code = gg_utf8_next(&quadrants);
        assert_int_equal(parts_of("tiles", code, 2), parts);
        assert_int_equal(parts_of("text", code, 2), parts);
    }
    for (uint32_t parts = 1, code = 0x1FB00; parts < 63; parts++)
        if (parts != 21 && parts != 42)
            assert_int_equal(parts_of("tiles", code++, 3), parts);
}

TEST(blocks_meet_without_a_seam_at_any_size)
{
    const char *sizes[] = {"--cell-size 2", "--cell-size 7", "--size 100x100 --aspect 1:1",
                           "--size 11x11 --aspect 1:1"};
    for (size_t i = 0; i < GG_COUNT(sizes); i++) {
        picture image = picture_of(format(PLAIN "%s", sizes[i]), "▗▄▖\n▐█▌\n▝▀▘\n");
        gg_rect middle = {image.width / 3, image.height / 3, image.width / 3 + 1,
                          image.height / 3 + 1};
        assert_int_equal(count_pixels(image, middle, black), gg_rect_area(middle));
    }
}

TEST(eighths_and_shades_have_their_share_of_ink)
{
    picture image = picture_of(PLAIN "--cell-size 16", "▁▂▃▄▅▆▇█░▒▓\n▏▎▍▌▋▊▉█\n");
    for (int i = 0; i < 16; i++)
        assert_int_equal(count_pixels(image, (gg_rect){i % 8 * 16, i / 8 * 16, 16, 16}, black),
                         (i % 8 + 1) * 32);
    for (int i = 0; i < 3; i++)
        assert_in_range(mean_grey(image, (gg_rect){(8 + i) * 16, 0, 16, 16}), 189 - 64 * i,
                        194 - 64 * i);
}

TEST(braille_dots_are_where_their_numbers_say)
{
    const gg_point places[] = {{0, 0}, {0, 1}, {0, 2}, {1, 0}, {1, 1}, {1, 2}, {0, 3}, {1, 3}};
    for (size_t dot = 0; dot < 8; dot++) {
        picture image = picture_of(PLAIN "--cell-size 20 --aspect 1:2",
                                   gg_utf8_encode(0x2800 + GG_BIT(dot)).text);
        GG_EACH_POINT (at, ((gg_rect){0, 0, 2, 4}))
            assert_int_equal(*pixel(image, at.x * 10 + 5, at.y * 10 + 5),
                             gg_same_point(at, places[dot]) ? black : white);
    }
}

TEST(every_box_character_and_arrow_is_told_apart_with_no_font)
{
    const char *others = "←↑→↓↖↗↘↙↔↕⇐⇑⇒⇓⬅⬆⬇➡▲▶▼◀△■□●○";
    picture images[200];
    int count = 0;
    setenv("GRIDGLOW_MODULES", "/nonexistent", 1);
    for (uint32_t code = 0x2500; code < 0x2580 || *others; code++) {
        gg_utf8 sign = gg_utf8_encode(code < 0x2580 ? code : gg_utf8_next(&others));
        outcome made = run("render --view text --cell-size 48 --margin 0 --png", sign.text);
        assert_string_equal(made.notes, "");
        images[count] = decode_png(made.output);
        for (int earlier = 0; earlier < count; earlier++)
            assert_memory_not_equal(images[earlier].pixels, images[count].pixels,
                                    sizeof(uint32_t) * 48 * 48);
        count++;
    }
}

TEST(a_double_line_has_a_clear_channel_round_its_corners)
{
    picture image = picture_of(PLAIN "--cell-size 40", "╔╦╗\n╚╩╝\n");
    assert_int_equal(count_pixels(image, (gg_rect){20, 20, 80, 1}, white), 80);
    assert_int_equal(count_pixels(image, (gg_rect){60, 20, 1, 40}, white), 40);
    assert_int_equal(count_pixels(image, (gg_rect){14, 15, 92, 1}, black), 92);
}

TEST(emoji_squares_have_the_colours_that_they_name)
{
    for (int i = 0; i < 2; i++) {
        picture image = picture_of(i ? "render --margin 0 --view cells --cell-size 10"
                                     : "render --margin 0 --cell-size 10",
                                   "🟩⬛🔴\n");
        assert_int_equal(*pixel(image, 10, 5), 0x5FAE4AFF);
        assert_int_equal(*pixel(image, 30, 5), 0x31373DFF);
        assert_int_equal(*pixel(image, 50, 5), 0xDD2E44FF);
    }
}

TEST(cells_are_tall_for_terminal_art_unless_an_option_shapes_them)
{
    picture image = picture_of("render --margin 0", "🟩🟨\n🟨🟩\n");
    assert_int_equal(image.width, image.height);
    image = picture_of("render --margin 0 --cell-size 5", "🟩🟨\n🟨🟩\n");
    assert_int_equal(image.height, 10);
    image = picture_of("render --margin 0 --cell-size 6 --aspect 3:2 --view cells", "#.\n.#\n");
    assert_true(image.width == 18 && image.height == 12);
    assert_int_equal(count_pixels(image, (gg_rect){0, 0, 18, 12}, *pixel(image, 8, 5)), 2 * 9 * 6);
    assert_refused("render --png --aspect 1:0", "#", GG_BAD_USAGE, "such as 1:2");
    assert_refused("room --png --aspect 1:2", "C", GG_BAD_USAGE, "--view heat");
}

static uint32_t ground_of(const char *options, const char *codes)
{
    return *pixel(picture_of(format("render --margin 0 --cell-size 20 %s", options),
                             format("a\033[%sm \033[mb", codes)),
                  30, 10);
}

TEST(a_picture_keeps_every_kind_of_colour)
{
    assert_int_equal(ground_of("", "41"), 0xCD3131FF);
    assert_int_equal(ground_of("", "104"), 0x3B8EEAFF);
    assert_int_equal(ground_of("", "48;5;196"), 0xFF0000FF);
    assert_int_equal(ground_of("", "48;5;232"), 0x080808FF);
    assert_int_equal(ground_of("--view text", "1;38;2;9;9;9;48;2;1;2;3"), 0x010203FF);
    assert_int_equal(ground_of("", "48:2::1:2:3"), 0x010203FF);
    assert_int_equal(ground_of("", "48:2:1:2:3"), 0x010203FF);
    assert_int_equal(ground_of("", "7;38;5;21"), 0x0000FFFF);
    assert_int_equal(ground_of("", "41;49"), white);
    assert_int_equal(ground_of("--color never", "41"), white);
    assert_int_equal(ground_of("--paint ' =#123456'", "41"), 0x123456FF);

    picture image = picture_of("render --margin 0 --cell-size 20", "\033[38;2;10;90;30m#▀\n-");
    assert_int_equal(*pixel(image, 10, 10), 0x0A5A1EFF);
    assert_int_equal(*pixel(image, 30, 5), 0x0A5A1EFF);
    assert_int_equal(*pixel(image, 10, 30), 0x0A5A1EFF);
    gg_rect cell = {0, 0, 48, 48};
    assert_true(mean_grey(picture_of(PLAIN, "\033[1mH"), cell) <
                mean_grey(picture_of(PLAIN, "H"), cell) - 3);
}

TEST(more_colours_than_a_palette_holds_are_all_exact)
{
    const char *row = "";
    for (int i = 0; i < 600; i++)
        row = format("%s\033[48;2;%d;%d;7m ", row, i % 256, i / 256);
    picture image = picture_of("render --margin 0 --cell-size 1", row);
    for (uint32_t i = 0; i < 600; i++)
        assert_int_equal(*pixel(image, (int)i, 0), i % 256 << 24 | i / 256 << 16 | 0x07FF);
}

TEST(coloured_spaces_are_cells_only_where_their_colours_show)
{
    const char *board = "\033[41m  \033[m\n\033[42m K \033[m\n";
    picture image = picture_of("render --margin 0 --cell-size 1", board);
    assert_true(image.width == 3 && image.height == 2);
    assert_int_equal(picture_of("render --view cells --cell-size 1", board).width, 1);
    assert_string_equal(output_of("render", board), "K\n");
    gg_job *job = make_job("render --margin 0 --cell-size 1", text(board));
    gg_job_set_terminal(job, false, (const char *[]){"NO_COLOR=1", NULL});
    assert_same_picture(drawing_of(job), image);
}

SUITE(CASE(quadrants_and_sextants_fill_their_parts_exactly),
      CASE(blocks_meet_without_a_seam_at_any_size),
      CASE(eighths_and_shades_have_their_share_of_ink),
      CASE(braille_dots_are_where_their_numbers_say),
      CASE(every_box_character_and_arrow_is_told_apart_with_no_font),
      CASE(a_double_line_has_a_clear_channel_round_its_corners),
      CASE(emoji_squares_have_the_colours_that_they_name),
      CASE(cells_are_tall_for_terminal_art_unless_an_option_shapes_them),
      CASE(a_picture_keeps_every_kind_of_colour),
      CASE(more_colours_than_a_palette_holds_are_all_exact),
      CASE(coloured_spaces_are_cells_only_where_their_colours_show))
