/* The rules by which a drawing is read as a map. Cells are 20 pixels, with no margin. */
#include "support/testing.h"

enum { CELL = 20 };

static const uint32_t wall = 0x262E42FF;
static const uint32_t floor_tint = 0xF0F2F6FF;
static const uint32_t letter = 0x0B62A4FF;
static const uint32_t paper = 0xFFFFFFFF;

static picture tiles_of(const char *map)
{
    return picture_of("render --margin 0 --cell-size 20", map);
}

static int count_in_cell(picture image, int x, int y, uint32_t colour)
{
    return count_pixels(image, (gg_rect){x * CELL, y * CELL, CELL, CELL}, colour);
}

/* A curve is partly covered pixels, which are paler than the wall. */
static bool is_dark(uint32_t colour)
{
    return colour >> 24 < 0x80;
}

static void erase_piece(picture image, gg_point first)
{
    gg_point *stack = allocate((size_t)image.width * (size_t)image.height, sizeof *stack);
    size_t count = 1;
    stack[0] = first;
    while (count > 0) {
        gg_point at = stack[--count];
        for (gg_heading heading = GG_N; heading <= GG_STILL; heading++) {
            gg_point next = gg_step(at, heading);
            if (gg_rect_contains((gg_rect){0, 0, image.width, image.height}, next) &&
                is_dark(*pixel(image, next.x, next.y))) {
                *pixel(image, next.x, next.y) = paper;
                stack[count++] = next;
            }
        }
    }
}

static int pieces_of_wall(const char *map)
{
    picture image = picture_of("render --cell-size 20", map);
    int pieces = 0;
    GG_EACH_POINT (at, ((gg_rect){0, 0, image.width, image.height})) {
        pieces += *pixel(image, at.x, at.y) == wall;
        if (*pixel(image, at.x, at.y) == wall)
            erase_piece(image, at);
    }
    return pieces;
}

TEST(rock_drawn_in_letters_has_no_floor_under_it)
{
    picture image = tiles_of("xxxxxxxx\nxxx..xxx\nxxx..ttt\nxxxxxttt\n");
    GG_EACH_POINT (at, ((gg_rect){0, 0, 8, 4}))
        assert_int_equal(count_in_cell(image, at.x, at.y, floor_tint) > 0,
                         gg_rect_contains((gg_rect){3, 1, 2, 2}, at));
}

TEST(a_field_with_mirrors_and_letters_has_an_even_floor)
{
    picture image = tiles_of("a/..|..\\\n\\\\.ab..-\n../cd/..\n-..//..z\n");
    assert_int_equal(count_pixels(image, (gg_rect){0, 0, image.width, image.height}, paper), 0);
    image = tiles_of("--------\n|a/....|\n|\\\\.ab.|\n|../c/.|\n--------\n");
    assert_int_equal(count_pixels(image, (gg_rect){10, 10, 140, 80}, paper), 0);
    assert_int_equal(count_pixels(image, (gg_rect){0, 0, 160, 7}, floor_tint), 0);
}

TEST(underscores_and_bars_make_one_maze)
{
    assert_int_equal(
        pieces_of_wall(" _________\n|  _  |_  |\n| |  _|  _|\n|_|___ _| |\n|_________|\n"), 1);
    /* An opening one character wide stays open. */
    assert_int_equal(*pixel(tiles_of("___ ___\n| |   |\n|_____|\n"), 70, 19), paper);
}

TEST(a_line_reaches_what_it_points_at)
{
    picture image = tiles_of("|.||..|\n|.|---|\n|.|   |\n");
    assert_int_equal(count_pixels(image, (gg_rect){50, 29, 80, 1}, wall), 80);
}

TEST(a_plus_in_a_straight_run_stays_visible)
{
    picture image = tiles_of("---+---\n|.....|\n+..@..|\n|.....|\n-------\n");
    assert_int_equal(*pixel(image, 69, 15), wall);
    assert_int_equal(*pixel(image, 15, 49), wall);
    assert_int_equal(*pixel(tiles_of("+-+-+\n| | |\n"), 49, 3), paper);
}

TEST(signs_in_words_are_lettered)
{
    const char *texts[] = {
        "web-ui read/write v1.2 a_b C# -1 end.\n",
        "I like C++ and __init__.py\n+#include -rw-r--r--\n+ main.c wait... .75\n+ util.h 1.50\n"};
    for (size_t i = 0; i < GG_COUNT(texts); i++) {
        const char *svg = output_of("render --format svg", texts[i]);
        assert_null(strstr(svg, "gg-wall"));
        assert_contains(svg,
                        i ? ">I like C++ and __init__.py<" : "read/write v1.2 a_b C# -1 end.<");
    }
    assert_true(count_in_cell(tiles_of("..a/b..\n.......\n"), 3, 0, wall) > 0);
}

TEST(a_diagram_has_round_corners_and_a_ruled_head)
{
    assert_int_equal(pieces_of_wall(".---.\n|   |\n'---'\n"), 1);
    assert_int_equal(pieces_of_wall(".-----.\n|.---.|\n|'---'|\n'-----'\n"), 2);
    assert_int_equal(pieces_of_wall(".-.    .-.\n| |<-->| |\n'-'    '-'\n"), 1);
    assert_int_equal(pieces_of_wall("|--\n`--\n"), 1);
    assert_same_picture(tiles_of("+--+\n|  |\n+==+\n"), tiles_of("+--+\n|  |\n+--+\n"));
    assert_true(count_in_cell(tiles_of("#.#\n#+#\n#.#\n"), 1, 1, letter) > 0);
}

TEST(arrowheads_sit_on_their_lines)
{
    assert_int_equal(pieces_of_wall("|--->|<--+\n|    |   v\n+----+----\n"), 1);
    picture image = tiles_of("|--->|\n");
    assert_int_equal(count_in_cell(image, 4, 0, letter), 0);
    assert_true(count_in_cell(image, 4, 0, wall) > count_in_cell(image, 3, 0, wall));
    assert_int_equal(count_in_cell(tiles_of("-->...\n......\n"), 2, 0, wall) > 20, false);
}

static bool differs_in_cell(picture a, picture b, int x, int y)
{
    gg_rect cell = {x * CELL, y * CELL, CELL, CELL};
    return mean_grey(a, cell) != mean_grey(b, cell);
}

TEST(a_walk_still_shows_doors_and_goals)
{
    const char *walk = "walk --margin 0 --cell-size 20 --no-legend --moves 5 ";
    picture image = picture_of(format("%s--floor '+>'", walk), "@..+.>..\n");
    assert_true(differs_in_cell(image, picture_of(walk, "@.......\n"), 3, 0));
    assert_true(differs_in_cell(image, picture_of(walk, "@.......\n"), 5, 0));
    assert_true(
        differs_in_cell(picture_of(walk, "#@  . #\n"), picture_of(walk, "#@    #\n"), 4, 0));
    assert_true(differs_in_cell(picture_of(format("%s--glyph '#'", walk), "@.#\n"),
                                picture_of(walk, "@.#\n"), 2, 0));
}

TEST(a_room_letters_its_glyphs_in_every_view)
{
    const char *views[] = {"rays", "heat", "glow", "light"};
    for (size_t i = 0; i < GG_COUNT(views); i++) {
        const char *room =
            format("room --margin 0 --cell-size 20 --no-legend --view %s ", views[i]);
        const char *map = "+----+\n|C   |\n|  T |\n+----+\n";
        assert_true(differs_in_cell(picture_of(format("%s--glyph T", room), map),
                                    picture_of(format("%s--floor T", room), map), 3, 2));
    }
}

TEST(a_life_file_is_drawn_as_its_pattern)
{
    const char *files[] = {"#N small\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n",
                           "!Name: glider\n.O\n..O\nOOO\n",
                           "#Life 1.06\n0 -1\n1 0\n-1 1\n0 1\n1 1\n"};
    for (size_t i = 0; i < GG_COUNT(files); i++) {
        assert_same_picture(tiles_of(files[i]), tiles_of(".#.\n..#\n###\n"));
        assert_string_equal(output_of("render", files[i]), files[i]);
        assert_true(picture_of("render --view text --cell-size 1", files[i]).width > 3);
    }
    outcome damaged = run("render --png", "x = 3, y = 3\nb?o!\n");
    assert_int_equal(damaged.status, GG_OK);
    assert_contains(damaged.notes, "lettered as it stands");
    assert_int_equal(run("render --png --crop 9,0,3,3", files[0]).status, GG_OK);
    assert_string_equal(run("render --png", "x = 3\nbo\n").notes, "");
}

TEST(another_crop_reads_a_life_file_again)
{
    const char *life = "x = 1, y = 1\no!";
    gg_job *job = make_job("render --crop 0,0,3,1", text(life));
    assert_int_equal(gg_job_set(job, "png", NULL), GG_OK);
    assert_int_equal(gg_job_prepare(job), GG_OK);
    assert_int_equal(gg_job_set(job, "crop", "2,0,3,1"), GG_OK);
    assert_same_picture(decode_png(finish(job).output),
                        picture_of("render --crop 2,0,3,1 --png", life));
}

TEST(a_line_may_touch_a_word)
{
    picture image = tiles_of("pump---->tank\n");
    assert_int_equal(count_pixels(image, (gg_rect){4 * CELL + 10, 9, 3 * CELL, 1}, wall), 3 * CELL);
}

TEST(what_is_far_away_changes_nothing)
{
    const char *parts[] = {".--.  a-b\n|ok|->C++\n'--'  x.y\n", "#####\n#.@.#\n#####\n"};
    const char *others[] = {"Words, words and more words of prose.", "#.........#", "|_|_|"};
    const char *line = "render --margin 0 --cell-size 20 --crop 0,0,5,3";
    for (size_t i = 0; i < GG_COUNT(parts); i++)
        for (size_t other = 0; other < GG_COUNT(others); other++)
            assert_same_picture(picture_of(line, format("%s\n\n%s\n", parts[i], others[other])),
                                picture_of(line, format("%s\n\nx\n", parts[i])));
}

TEST(words_are_set_as_words_but_pieces_keep_their_cells)
{
    assert_contains(output_of("render --format svg", "+-------+\n|web app|\n+-------+\n"),
                    ">web app<");
    assert_int_equal(count_pixels(tiles_of("| web |\n"), (gg_rect){0, 0, 140, 20}, letter), 0);
    assert_true(count_in_cell(tiles_of("#######\n#.orc.#\n#######\n"), 3, 1, letter) > 0);
    assert_null(strstr(output_of("render --format svg", "CAT\nDOG\nEMU\n"), "DOG<"));
}

TEST(a_sokoban_goal_is_a_cross)
{
    assert_true(count_in_cell(tiles_of("######\n#@$ .#\n######\n"), 4, 1, letter) > 0);
    assert_true(count_in_cell(tiles_of("######\n#@$ .#\n######\nNo. 1\n"), 4, 1, letter) > 0);
}

static bool has_word(const char *options, const char *drawing, const char *word)
{
    return strstr(output_of(format("render --format svg %s", options), drawing),
                  format(">%s", word));
}

TEST(a_board_keeps_its_columns)
{
    const char *boards[][2] = {{"XO.\n.XO\nO.X\n", "XO"},
                               {"Move 3\nxo.\n.xo\no.x\n", "xo"},
                               {"XO\n XO\nO X\n", "XO"},
                               {"ab\ncd\n", "ab"},
                               {"+---+  turn 9\n|XOX|\n|XOX|\n|OXO|\n+---+\n", "XO"},
                               {"Mines left: 3\n\n1*21\n12*1\n0111\n", "12"}};
    for (size_t i = 0; i < GG_COUNT(boards); i++)
        assert_false(has_word("", boards[i][0], boards[i][1]));
    assert_true(count_in_cell(tiles_of(boards[0][0]), 2, 0, floor_tint) > 0);
    assert_true(has_word("", boards[1][0], "Move 3"));
    assert_true(has_word("", "main.c\nutil.h\ntest.c\nlist.c\n", "main.c"));
    assert_true(has_word("", "+---+\n|API|\n+---+\n|web|\n+---+\n", "API"));
}

TEST(words_are_not_set_where_anything_refers_to_cells)
{
    const char *options[] = {"--mark 1,0,3,1",     "--label 1,0=here", "--path '0,0 2,0'",
                             "--layer 'tint=<.a'", "--axes",           "--gridlines"};
    assert_true(has_word("", "banana\n", "banana"));
    for (size_t i = 0; i < GG_COUNT(options); i++)
        assert_true(!has_word(options[i], "banana\n", "ba") &&
                    has_word(options[i], "banana\n", "b<"));
}

TEST(a_maze_has_clean_walls)
{
    assert_same_picture(tiles_of("+-+-+\n|   |\n+ +-+\n|   |\n+-+-+\n"),
                        tiles_of("+---+\n|   |\n| +-+\n|   |\n+---+\n"));
    assert_same_picture(tiles_of("+--+--+\n|.....|\n+..+--+\n|.....|\n+--+--+\n"),
                        tiles_of("+-----+\n|.....|\n|..+--+\n|.....|\n+-----+\n"));
}

TEST(a_label_does_not_take_the_edge_of_its_hexagon)
{
    assert_int_equal(pieces_of_wall(" __\n/  \\\n\\__/\n"), 1);
    const char *shapes[] = {" __\n/1 \\\n\\__/\n", " __\n/ab\\\n\\__/\n", "/a\\\n\\b/\n"};
    for (size_t i = 0; i < GG_COUNT(shapes); i++) {
        const char *svg = output_of("render --format svg", shapes[i]);
        assert_true(!strstr(svg, ">/") && !strstr(svg, "\\") && !strstr(svg, "/<"));
    }
    assert_true(has_word("", "my_file\n /usr/bin\n", "/usr/bin"));
}

SUITE(CASE(a_board_keeps_its_columns), CASE(words_are_not_set_where_anything_refers_to_cells),
      CASE(a_maze_has_clean_walls), CASE(a_label_does_not_take_the_edge_of_its_hexagon),
      CASE(a_line_may_touch_a_word), CASE(what_is_far_away_changes_nothing),
      CASE(words_are_set_as_words_but_pieces_keep_their_cells), CASE(a_sokoban_goal_is_a_cross),
      CASE(another_crop_reads_a_life_file_again), CASE(rock_drawn_in_letters_has_no_floor_under_it),
      CASE(a_field_with_mirrors_and_letters_has_an_even_floor),
      CASE(underscores_and_bars_make_one_maze), CASE(a_line_reaches_what_it_points_at),
      CASE(a_plus_in_a_straight_run_stays_visible), CASE(signs_in_words_are_lettered),
      CASE(a_diagram_has_round_corners_and_a_ruled_head), CASE(arrowheads_sit_on_their_lines),
      CASE(a_walk_still_shows_doors_and_goals), CASE(a_room_letters_its_glyphs_in_every_view),
      CASE(a_life_file_is_drawn_as_its_pattern))
