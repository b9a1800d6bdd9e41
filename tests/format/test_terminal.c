/* Each terminal protocol, decoded back to pixels. */
#include "support/testing.h"

#include "codec/terminal.h"
#include "scene/colour.h"

#define ENVIRONMENT(...) ((const char *const[]){__VA_ARGS__, NULL})
#define BUSY "room --random 16x10 --seed 1 --cell-size 21"

static outcome on_terminal(const char *line, const char *input, const char *const *environment)
{
    gg_job *job = make_job(line, text(input));
    gg_job_set_terminal(job, true, environment);
    gg_job_set_terminal_size(job, 80, 24, 800, 480);
    return finish(job);
}

static int take_number(const char **at)
{
    char *end = NULL;
    int number = (int)strtol(*at, &end, 10);
    *at = end + (*end == ';');
    return number;
}

static void take(const char **at, const char *expected)
{
    assert_memory_equal(*at, expected, strlen(expected));
    *at += strlen(expected);
}

TEST(kitty_carries_the_png_in_pieces)
{
    const char *at = output_of(BUSY " --format kitty", NULL);
    bytes file = {0};
    int pieces = 0;
    for (int more = 1; more; pieces++) {
        take(&at, pieces ? "\033_Gm=" : "\033_Ga=T,f=100,q=2,m=");
        more = take_number(&at);
        assert_in_range(strcspn(at, "\033"), 4, 4096);
        take_base64(&at, &file);
        take(&at, "\033\\");
    }
    assert_true(pieces > 2 && strcmp(at, "\n") == 0);
    assert_same_picture(decode_png(file), picture_of(BUSY, NULL));
}

TEST(iterm_carries_the_png_and_its_size)
{
    const char *at = output_of(BUSY " --format iterm", NULL);
    bytes file = {0};
    take(&at, "\033]1337;File=inline=1;size=");
    int size = take_number(&at);
    take(&at, ":");
    take_base64(&at, &file);
    assert_true(size == (int)file.size && strcmp(at, "\a\n") == 0);
    assert_same_picture(decode_png(file), picture_of(BUSY, NULL));
    assert_contains(output_of("snowflake 1 --format iterm --columns 30", NULL), ";width=30:");
    assert_contains(output_of("snowflake 1 --format kitty --columns 30", NULL), ",c=30,");
}

static uint32_t take_channels(const char **at, int full)
{
    uint32_t colour = 0;
    for (int i = 0; i < 3; i++)
        colour = colour << 8 | (uint32_t)((take_number(at) * 255 + full / 2) / full);
    return colour << 8 | 0xFF;
}

static void paint_column(picture image, gg_point top, int bits, uint32_t colour)
{
    for (int y = 0; y < 6; y++)
        if (bits >> y & 1)
            *pixel(image, top.x, top.y + y) = colour;
}

static picture decode_sixel(const char *at)
{
    take(&at, "\033P0;1;0q\"1;1;");
    int width = take_number(&at);
    picture image = blank_picture(width, take_number(&at));
    uint32_t registers[256] = {0};
    gg_point pen = {0, 0};
    for (int chosen = 0; *at != '\033';) {
        char command = *at++;
        int count = command == '!' ? take_number(&at) : 1;
        if (command == '#') {
            chosen = take_number(&at);
            assert_true(chosen >= 0 && chosen < 256);
            if (at[-1] == ';' && take_number(&at) == 2)
                registers[chosen] = take_channels(&at, 100);
        } else if (command == '$' || command == '-') {
            pen = (gg_point){0, pen.y + 6 * (command == '-')};
        } else {
            for (int bits = (command == '!' ? *at++ : command) - '?'; count--; pen.x++)
                paint_column(image, pen, bits, registers[chosen]);
        }
    }
    assert_string_equal(at, "\033\\\n");
    return image;
}

TEST(sixel_is_close_to_the_png_and_leaves_clear_pixels_alone)
{
    const char *flat = "snowflake 2 --cell-size 5 --fg #ff3300 --bg none";
    assert_same_picture(decode_sixel(output_of(format("%s --format sixel", flat), NULL)),
                        picture_of(flat, NULL));
    picture found = decode_sixel(output_of(BUSY " --format sixel", NULL));
    picture wanted = picture_of(BUSY, NULL);
    assert_true(found.width == wanted.width && found.height == wanted.height);
    for (int i = 0; i < found.width * found.height; i++)
        assert_in_range(
            gg_colour_distance(gg_rgb(found.pixels[i] >> 8), gg_rgb(wanted.pixels[i] >> 8)), 0,
            40 * 40);
}

static picture decode_blocks(const char *at, int width, int height)
{
    picture image = blank_picture(width, height + height % 2);
    uint32_t planes[2] = {0};
    for (gg_point pen = {0, 0}; *at; at++) {
        if (*at == '\033') {
            at += 2;
            int code = take_number(&at);
            if (code == 0)
                planes[0] = planes[1] = 0;
            else
                planes[code / 10 - 3] =
                    code % 10 == 8 && take_number(&at) == 2 ? take_channels(&at, 255) : 0;
        } else if (*at == '\n') {
            assert_true(pen.x == width && !planes[0] && !planes[1]);
            pen = (gg_point){0, pen.y + 2};
        } else {
            *pixel(image, pen.x, pen.y) = planes[strncmp(at, "▀", 3) != 0];
            *pixel(image, pen.x++, pen.y + 1) = planes[strncmp(at, "▄", 3) != 0];
            at += *at == ' ' ? 0 : 2;
        }
    }
    image.height = height;
    return image;
}

TEST(blocks_are_the_same_pixels_in_true_colour)
{
    const char *lines[] = {"snowflake 3 --cell-size 1 --margin 0 --theme dark",
                           "snowflake 3 --cell-size 3 --margin 0 --bg none"};
    for (size_t i = 0; i < GG_COUNT(lines); i++) {
        picture wanted = picture_of(lines[i], NULL);
        const char *blocks =
            on_terminal(format("%s --png", lines[i]), NULL, ENVIRONMENT("COLORTERM=truecolor"))
                .output.data;
        assert_same_picture(decode_blocks(blocks, wanted.width, wanted.height), wanted);
    }
    assert_string_equal(output_of("snowflake 0 --show --cell-size 2 --fg red", NULL),
                        "\033[48;5;196m  \033[0m\n");
    assert_string_equal(output_of("snowflake 1 --show --cell-size 1 --color never", NULL),
                        "▄█ █▄\n▄▄▀▄▄\n ▀ ▀\n");
}

TEST(pictures_fit_the_screen)
{
    const char *lines[] = {"snowflake -300", "room --random 200x9 --seed 1 --show --title T",
                           "room --random 25x90 --seed 1 --show --cell-size 9",
                           "room --random 9x9 --seed 1 --show --size 3840x2160"};
    for (size_t i = 0; i < GG_COUNT(lines); i++) {
        int rows = 0;
        int column = 0;
        for (const char *at = on_terminal(lines[i], NULL, ENVIRONMENT("NO_COLOR=1")).output.data;
             *at; at++) {
            column = *at == '\n' ? 0 : column + ((*at & 0xC0) != 0x80);
            rows += *at == '\n';
            assert_true(column <= 80 && *at != '\033');
        }
        assert_in_range(rows, 2, 22);
        picture sixel =
            decode_sixel(on_terminal(lines[i], NULL, ENVIRONMENT("TERM=foot")).output.data);
        assert_true(sixel.width <= 800 && sixel.height <= 440);
    }
    decode_blocks(
        on_terminal("snowflake -3 --columns 40", NULL, ENVIRONMENT("COLORTERM=24bit")).output.data,
        40, 39);
}

TEST(the_environment_names_the_protocol)
{
    const char *cases[][3] = {
        {"TERM=xterm-256color", "A=", "blocks"},       {"TERM=xterm-kitty", "A=", "kitty"},
        {"TERM=xterm-kitty", "TMUX=/tmp/t", "blocks"}, {"TERM=xterm", "KITTY_PID=1", "blocks"},
        {"TERM_PROGRAM=iTerm.app", "TMUX=", "iterm"},  {"LC_TERMINAL=iTerm2", "A=", "iterm"},
        {"KONSOLE_VERSION=220400", "A=", "sixel"},     {"KONSOLE_VERSION=211200", "A=", "blocks"},
    };
    for (size_t i = 0; i < GG_COUNT(cases); i++)
        assert_string_equal(gg_detect_terminal(ENVIRONMENT(cases[i][0], cases[i][1])).graphics,
                            cases[i][2]);
    gg_job *redirected = make_job("snowflake 1 --show", text(NULL));
    gg_job_set_terminal(redirected, false, ENVIRONMENT("TERM=xterm-kitty"));
    assert_contains(finish(redirected).output.data, "\033[48;5;");
    assert_refused("snowflake 1 --show --animate", NULL, GG_BAD_USAGE, "-o NAME.apng");
}

TEST(a_locale_without_unicode_gets_no_blocks)
{
    const char *lines[] = {"snowflake 9 --show", "snowflake 9 --show --color never"};
    for (size_t i = 0; i < GG_COUNT(lines); i++) {
        for (const char *at =
                 on_terminal(lines[i], NULL, ENVIRONMENT("LANG=en_GB.UTF-8", "LC_ALL=C"))
                     .output.data;
             *at; at++)
            assert_in_range(*at, 1, 126);
        assert_contains(on_terminal(lines[i], NULL, ENVIRONMENT("LANG=C.utf8")).output.data,
                        "\xE2\x96");
    }
}

TEST(half_blocks_print_the_letters_of_a_map)
{
    const char *shown =
        on_terminal("render --show", "#####\n#@d$#\n#.~.#\n#####", NULL).output.data;
    for (const char *letter = "@d$~"; *letter; letter++)
        assert_non_null(strchr(shown, *letter));
}

TEST(a_picture_lies_on_the_terminals_own_ground)
{
    const char *line = "render --show --cell-size 2";
    const char *dark = on_terminal(line, "# #", ENVIRONMENT("COLORTERM=truecolor")).output.data;
    assert_string_equal(dark,
                        "\033[48;2;128;144;180m  \033[49m  \033[48;2;128;144;180m  \033[0m\n");
    assert_contains(
        on_terminal(line, "# #", ENVIRONMENT("COLORTERM=truecolor", "COLORFGBG=0;15")).output.data,
        "38;46;66m  \033[49m");
    assert_null(
        strstr(on_terminal("snowflake 5", NULL, ENVIRONMENT("COLORFGBG=0;default;15")).output.data,
               "38;5;231m"));
    assert_string_equal(
        on_terminal("render --show --cell-size 2 --color never --theme light", "# #", NULL)
            .output.data,
        "  ██\n");
    assert_string_equal(
        on_terminal("render --show --cell-size 2 --color never --theme dark", "# #", NULL)
            .output.data,
        "██  ██\n");
}

TEST(a_glow_is_colour_on_black_and_fades_on_no_ground)
{
    const char *room = "room --random 16x10 --seed 1 --show --view glow --mirror-density 0";
    const char *shown = on_terminal(room, NULL, NULL).output.data;
    for (int grey = 232; grey < 240; grey++)
        assert_null(strstr(shown, format("8;5;%dm", grey)));
    int dimmest = 255;
    for (const char *at =
             on_terminal(format("%s --bg none", room), NULL, ENVIRONMENT("COLORTERM=truecolor"))
                 .output.data;
         (at = strstr(at, "8;2;"));) {
        at += 4;
        int brightest = 0;
        for (int channel = 0; channel < 3; channel++)
            brightest = gg_max(brightest, take_number(&at));
        dimmest = gg_min(dimmest, brightest);
    }
    assert_in_range(dimmest, 10, 50);
}

TEST(kitty_is_told_the_rows_with_the_columns)
{
    assert_contains(on_terminal("snowflake 3 --format kitty --columns 30", NULL, NULL).output.data,
                    "c=30,r=15,");
}

TEST(text_can_have_line_characters_and_square_cells)
{
    const char *room = "+----+\n|C   |\n|    |\n+----+\n";
    assert_string_equal(output_of("room --charset unicode --view rays", room),
                        "┏━━━━┓\n┃C─*─┃\n┃│╳░╳┃\n┗━━━━┛\n");
    assert_string_equal(output_of("room --charset unicode", "+--+\n|C#|\n|##|\n+--+\n"),
                        "┌──┐\n│C█│\n│██│\n└──┘\n");
    assert_string_equal(output_of("snowflake 1 --square", NULL),
                        "  xx  xx\nxxxx  xxxx\n    xx\nxxxx  xxxx\n  xx  xx\n");
    assert_string_equal(output_of("render --square", "+-+\n|a|\n"), "+---+\n| a |\n");
    assert_refused("snowflake 1 --square --png", NULL, GG_BAD_USAGE, "--aspect");
}

TEST(colour_never_changes_the_characters)
{
    const char *jobs[][2] = {{"room", "+---+\n|C  |\n|   |\n+---+"},
                             {"room --view heat", "#C..#"},
                             {"snowflake 3", NULL},
                             {"walk --view trail", "6\n@.."},
                             {"render --paint a=red", "a漢#"},
                             {"step --all", "7 ##. #@# ..#"}};
    for (size_t i = 0; i < GG_COUNT(jobs); i++) {
        const char *plain = output_of(jobs[i][0], jobs[i][1]);
        const char *coloured = on_terminal(jobs[i][0], jobs[i][1], NULL).output.data;
        assert_contains(coloured, "\033[38;5;");
        assert_string_equal(output_of(format("%s --color always", jobs[i][0]), jobs[i][1]),
                            coloured);
        assert_string_equal(output_of("render", coloured), plain);
        assert_string_equal(
            on_terminal(jobs[i][0], jobs[i][1], ENVIRONMENT("NO_COLOR=0")).output.data, plain);
        assert_string_equal(
            on_terminal(jobs[i][0], jobs[i][1], ENVIRONMENT("TERM=dumb")).output.data, plain);
    }
    assert_string_equal(output_of("snowflake 0 --color always --palette red,blue", NULL),
                        "\033[38;5;196mx\033[0m\n");
}

/* The next background among the 256, or a transparent colour if there is none. */
static gg_colour take_background(const char **at)
{
    static const uint32_t levels[] = {0, 95, 135, 175, 215, 255};
    if (!*at || !(*at = strstr(*at, "48;5;")))
        return (gg_colour){0};
    *at += strlen("48;5;");
    int index = take_number(at) - 16;
    if (index >= 216)
        return gg_rgb((uint32_t)(8 + 10 * (index - 216)) * 0x010101);
    return gg_rgb(levels[index / 36] << 16 | levels[index / 6 % 6] << 8 | levels[index % 6]);
}

static const char *const grounds[] = {"COLORFGBG=15;0", "COLORFGBG=0;15"};
static const char *const heat_lines[] = {"render --view heat --no-legend",
                                         "render --view heat --no-legend --format blocks"};

TEST(in_256_colours_each_side_of_a_diverging_scale_keeps_its_hue)
{
    for (int i = 0; i < 4; i++) {
        const char *at =
            on_terminal(heat_lines[i / 2], "-4.6,3.4,29", ENVIRONMENT(grounds[i % 2])).output.data;
        gg_colour below = take_background(&at);
        gg_colour above = take_background(&at);
        assert_true(below.b > below.r && above.r > above.b);
    }
}

TEST(in_256_colours_heat_runs_one_way_with_no_dull_step)
{
    const char *column = "";
    for (int value = 100; value < 300; value++)
        column = format("%s%d,%d\n", column, value, value);
    for (int is_light = 0; is_light < 2; is_light++) {
        const char *at = on_terminal(format("%s --headers none --separator comma", heat_lines[0]),
                                     column, ENVIRONMENT(grounds[is_light]))
                             .output.data;
        int steps = 0;
        gg_colour last = take_background(&at);
        for (gg_colour next = take_background(&at); at; last = next, next = take_background(&at)) {
            if (gg_same_colour(last, next))
                continue;
            steps++;
            assert_int_equal(gg_to_oklab(next).l < gg_to_oklab(last).l, is_light);
            assert_true(gg_max(next.r, gg_max(next.g, next.b)) == 255 ||
                        gg_min(next.r, gg_min(next.g, next.b)) == 0);
        }
        assert_true(steps >= 7);
    }
}

TEST(coloured_text_in_a_pipe_suits_a_light_terminal)
{
    gg_job *job = make_job("render --view heat --color always", text("10,20,30"));
    gg_job_set_terminal(job, false, ENVIRONMENT(grounds[1]));
    assert_string_equal(
        finish(job).output.data,
        on_terminal("render --view heat", "10,20,30", ENVIRONMENT(grounds[1])).output.data);
}

TEST(text_keeps_a_programs_own_colours)
{
    const char *cases[][2] = {
        {"\033[31mA\033[32mB\033[0m\n", "\033[31mA\033[32mB\033[0m\n"},
        {"\033[38;5;130;104mA \033[0m\n", "\033[38;5;130m\033[104mA \033[0m\n"},
        {"\033[1;7mA\033[m \033[4;91mB\n",
         "\033[1m\033[7mA\033[22m\033[27m \033[4m\033[91mB\033[0m\n"}};
    for (size_t i = 0; i < GG_COUNT(cases); i++) {
        assert_string_equal(output_of("render --color always", cases[i][0]), cases[i][1]);
        assert_string_equal(on_terminal("render --view text", cases[i][0], NULL).output.data,
                            cases[i][1]);
    }
    assert_string_equal(output_of("render", cases[0][0]), "AB\n");
    assert_string_equal(output_of("render --color always --paint A=#0000ff", cases[0][0]),
                        "\033[38;5;21mA\033[32mB\033[0m\n");
}

static uint32_t corner_in_kitty(const char *line)
{
    const char *at = on_terminal(line, "# #", ENVIRONMENT("TERM=xterm-kitty")).output.data;
    bytes file = {0};
    while ((at = strchr(at, ';'))) {
        at++;
        take_base64(&at, &file);
    }
    return *pixel(decode_png(file), 0, 0);
}

TEST(pixels_lie_on_the_terminals_own_ground_too)
{
    assert_int_equal(corner_in_kitty("render --show") & 0xFF, 0);
    assert_int_equal(corner_in_kitty("render --show --theme dark") & 0xFF, 0xFF);
    picture sixel =
        decode_sixel(on_terminal("render --show", "# #", ENVIRONMENT("TERM=foot")).output.data);
    assert_int_equal(*pixel(sixel, 0, 0), 0);
}

SUITE(CASE(in_256_colours_each_side_of_a_diverging_scale_keeps_its_hue),
      CASE(in_256_colours_heat_runs_one_way_with_no_dull_step),
      CASE(coloured_text_in_a_pipe_suits_a_light_terminal), CASE(text_keeps_a_programs_own_colours),
      CASE(pixels_lie_on_the_terminals_own_ground_too), CASE(kitty_carries_the_png_in_pieces),
      CASE(iterm_carries_the_png_and_its_size),
      CASE(sixel_is_close_to_the_png_and_leaves_clear_pixels_alone),
      CASE(blocks_are_the_same_pixels_in_true_colour), CASE(pictures_fit_the_screen),
      CASE(the_environment_names_the_protocol), CASE(a_locale_without_unicode_gets_no_blocks),
      CASE(half_blocks_print_the_letters_of_a_map),
      CASE(a_picture_lies_on_the_terminals_own_ground),
      CASE(a_glow_is_colour_on_black_and_fades_on_no_ground),
      CASE(kitty_is_told_the_rows_with_the_columns),
      CASE(text_can_have_line_characters_and_square_cells),
      CASE(colour_never_changes_the_characters))
