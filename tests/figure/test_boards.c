/* --boxes, --checker and walls between cells. Cells are 40 pixels, within a margin of 10. */
#include "support/testing.h"

#define BOARD "render --cell-size 40 --margin 10 --no-legend --fg red "
#define EMPTY "...\n...\n"
#define MAZE "+-+-+-+\n|   | |\n+-+ + +\n      |\n+-+-+-+\n"

static const uint32_t red = 0xFF0000FF;
static const uint32_t blue = 0x0000FFFF;
static const uint32_t white = 0xFFFFFFFF;

/* `x` and `y` count half cells, so an even one is on an edge. */
static uint32_t colour_at(picture image, int x, int y)
{
    return *pixel(image, 10 + 20 * x, 10 + 20 * y);
}

static picture walls_of(const char *maze)
{
    return picture_of(format(BOARD "--layer 'walls=<%s'", maze), EMPTY);
}

TEST(walls_stand_where_the_maze_has_them)
{
    picture image = walls_of(MAZE);
    for (int y = 0; y < 5; y++)
        for (int x = 1 - y % 2; x < 7; x += 2)
            assert_int_equal(colour_at(image, x, y) == red, MAZE[8 * y + x] != ' ');
}

TEST(a_maze_reads_the_same_in_every_form)
{
    const char *forms[] = {
        "+---+---+---+\n| S     |   |\n+---+   +   +\n  -1  *   E |\n+---+---+---+\n",
        ("+--+--+--+\r\n|     |  |\r\n|     |  |\r\n+--+  +  +\r\n         |\r\n         "
         "|\r\n+--+--+--+\r\n"),
        ("Maze 3-by-2\n\n  o--o--o--o\n  |     |  |\n  o--o  o  o\n           |\n  "
         "o--o--o--o\nseed "
         "1\n"),
        "┌───┬─┐\n│   │ │\n└─╴ ╵ │\n      │\n╶─────┘\n",
        "Maze\n====\n+---+---+---+\n|+1 --- |   |\n+---+ | +   +\n  ----+     |\n+---+---+---+\n",
        "┌─────┬──┐\n│-1   │  │\n└──╴  ╵  │\n         │\n╶────────┘\n",
        "╔═══╦═╗\n╚═╴ ╵ ║\n╶═════╝\n",
        "#######\n#...#.#\n###+#.#\n......#\n#######\n",
        "██████████████\n██      ██  ██\n██████  ██  ██\n            ██\n██████████████\n",
        " _ _ _\n|_  | |\n _ _ _|\n",
    };
    for (size_t i = 0; i < GG_COUNT(forms); i++) {
        const char *line = format(BOARD "--layer 'walls=<%s'", forms[i]);
        assert_same_picture(picture_of(line, EMPTY), walls_of(MAZE));
        const char *saved = output_of(format("%s --format glow", line), EMPTY);
        assert_same_picture(picture_of("draw", saved), walls_of(MAZE));
        assert_true(!strstr(saved, "seed") && !strstr(saved, " S "));
    }
}

TEST(a_room_of_box_characters_may_hold_many_cells)
{
    assert_same_picture(walls_of("┌─────┐\n│     │\n│     │\n│     │\n└─────┘\n"),
                        walls_of("+-+-+-+\n|     |\n+ + + +\n|     |\n+-+-+-+\n"));
}

TEST(a_maze_that_does_not_fit_gives_both_sizes)
{
    assert_refused(BOARD "--png --layer 'walls=<" MAZE "'", "....\n....\n", GG_BAD_INPUT,
                   "3 cells across by 2 down, but its panel is 4 by 2");
    /* Its characters would suit a panel twice as wide. */
    assert_refused(BOARD "--png --layer 'walls=<+---+\n|   |\n+---+'", "..\n", GG_BAD_INPUT,
                   "1 cell across");
    assert_refused(BOARD
                   "--png --layer 'walls=<┌───┬───┐\n│   │   │\n│   ╵   │\n│       │\n└───────┘'",
                   "....\n....\n....\n....\n", GG_BAD_INPUT, "2 cells across by 2 down");
    assert_int_equal(colour_at(walls_of("#######\n#     #\n##### #\n#     #\n#######"), 3, 2), red);
    const char *others[] = {"hello", "####\n#..#\n#.##\n####", "+", "-"};
    for (size_t i = 0; i < GG_COUNT(others); i++)
        assert_refused(format(BOARD "--png --layer 'walls=<%s'", others[i]), EMPTY, GG_BAD_INPUT,
                       "7x5 of #");
}

TEST(a_crop_keeps_the_walls_around_its_cells)
{
    picture image = picture_of(BOARD "--layer 'walls=<" MAZE "' --crop 1,0,1,1", EMPTY);
    assert_true(colour_at(image, 1, 0) == red && colour_at(image, 2, 1) == red);
    assert_true(colour_at(image, 0, 1) != red && colour_at(image, 1, 2) != red);
}

TEST(boxes_count_from_the_corner_of_the_grid)
{
    const char *five = ".....\n.....\n.....\n";
    picture image = picture_of(BOARD "--boxes 2x2", five);
    for (int x = 0; x <= 5; x++)
        assert_int_equal(colour_at(image, 2 * x, 1) == red, x % 2 == 0 || x == 5);
    assert_true(colour_at(image, 1, 4) == red && colour_at(image, 1, 2) != red);
    assert_true(colour_at(image, 2, 1) != white && colour_at(image, 1, 1) == white); /* no dot */
    assert_int_equal(colour_at(picture_of(BOARD "--boxes 2x2 --no-gridlines", five), 2, 1), white);
    picture cropped = picture_of(BOARD "--boxes 2x2 --crop 1,0,3,3", five);
    assert_true(colour_at(cropped, 0, 1) != red && colour_at(cropped, 2, 1) == red);
}

TEST(the_checker_spares_the_top_left_and_painted_cells)
{
    picture image = picture_of(BOARD "--checker blue --paint x=lime", ".. \nx..\n");
    assert_true(colour_at(image, 1, 1) == white && colour_at(image, 3, 1) == blue &&
                colour_at(image, 5, 3) == blue);
    assert_int_equal(*pixel(image, 15, 55), 0x00FF00FF);
    picture ground = picture_of(BOARD "--checker blue --paint .=lime", "Q.\n.Q\n");
    assert_true(*pixel(ground, 15, 15) == 0x00FF00FF && *pixel(ground, 55, 15) == blue);
    assert_true(count_pixels(picture_of(BOARD "--checker blue --headers none", "1,2\n3,4\n"),
                             (gg_rect){50, 10, 40, 40}, blue) > 1000);
    assert_refused(BOARD "--png --checker blue --view heat", "1,2\n", GG_BAD_USAGE, "--view table");
}

TEST(a_board_reads_the_same_however_it_is_spaced)
{
    const char *plain = "1..2\n.3..\n..4.\n5..6\n";
    const char *forms[] = {"1 . . 2\n. 3 . .\n. . 4 .\n5 . . 6\n", "1. .2\n.3 ..\n\n.. 4.\n5. .6\n",
                           "+-----+-----+\n| 1 . | . 2 |\n| . 3 | . . |\n+-----+-----+\n| . . | 4 "
                           ". |\n| 5 . | . 6 |\n+-----+-----+\n",
                           output_of("render --boxes 2x2 --charset unicode", plain)};
    for (size_t i = 0; i < GG_COUNT(forms); i++)
        assert_same_picture(picture_of(BOARD "--boxes 2x2", forms[i]),
                            picture_of(BOARD "--boxes 2x2", plain));
    assert_same_picture(
        picture_of(BOARD "--boxes 2x2 --layer 'tint=<a . . .\n. . . a\n. . . .\n. . . .'", plain),
        picture_of(BOARD "--boxes 2x2 --layer 'tint=<a...\n...a\n....\n....'", plain));
}

TEST(a_board_loses_no_cell)
{
    assert_string_equal(output_of("render --checker red", "o o\n o\n"), "o   o\n  o\n");
    assert_string_equal(output_of("render --checker red", "x-o\n---\no-x\n"),
                        "x - o\n- - -\no - x\n");
    assert_string_equal(output_of("render --checker red", "x-o\n---\noxx\n"),
                        "x - o\n- - -\no x x\n");
    assert_string_equal(output_of("render --checker red --separator none", "a b\n"), "a   b\n");
    assert_string_equal(output_of("render --checker red", "王.\n.将\n"), "王 .\n.  将\n");
    assert_int_equal(picture_of(BOARD "--checker red", "🟥.\n.🟦\n").width, 100);
}

TEST(only_whole_rules_are_dropped_and_blank_cells_between_them_stay)
{
    const char *cases[][2] = {
        {". + .\n. + .\n", ". + .\n. + .\n"},
        {"#.#\n+++\n#.#\n", "# . #\n+ + +\n# . #\n"},
        {".|.\n.|.\n", ". | .\n. | .\n"},
        {"QQ\n\nQQ\n", "Q Q\n\nQ Q\n"},
        {" X |   | O\n---+---+---\n   |   |\n---+---+---\n O |   | X\n", "X   O\n\nO   X\n"},
        {"+-------+---+\n| 1   3 | 4 |\n|       | 5 |\n+-------+---+\n", "1   3 4\n      5\n"},
        {"4 8 |9 2\n----+---\n. 7 |. .\n", "4 8 9 2\n. 7 . .\n"},
    };
    for (size_t i = 0; i < GG_COUNT(cases); i++)
        assert_string_equal(output_of("render --checker red", cases[i][0]), cases[i][1]);
}

TEST(a_layer_lands_where_it_was_typed_and_takes_the_place_of_a_letter)
{
    const char *layers[] = {"\n  X\n", "...\n.X.\n...\n", ". . .\n. X .\n. . .\n",
                            ".,.,.\n.,X,.\n.,.,.\n"};
    picture wanted = picture_of(BOARD "--boxes 3x3 --layer 'letters=<\n X'", "...\n...\n...\n");
    for (size_t i = 0; i < GG_COUNT(layers); i++)
        assert_same_picture(picture_of(format(BOARD "--boxes 3x3 --layer 'letters=<%s'", layers[i]),
                                       ". . .\n. 0 .\n. . .\n"),
                            wanted);
}

TEST(coordinates_around_a_board_become_its_axes)
{
    const char *forms[] = {
        "3 k . .\n2 . . .\n1 . . K\n  a b c\n",
        "  a b c\n3 k . . 3\n2 . . . 2\n1 . . K 1\n  a b c\n",
        "  +-------+\n3 | k . . |\n2 | . . . |\n1 | . . K |\n  +-------+\n    a b c\n"};
    for (size_t i = 0; i < GG_COUNT(forms); i++)
        assert_string_equal(output_of("render --checker red", forms[i]),
                            "  a b c\n3 k . .\n2 . . .\n1 . . K\n");
    assert_string_equal(output_of("render --checker red --no-axes", forms[0]),
                        "k . .\n. . .\n. . K\n");
}

TEST(the_light_squares_stay_light_in_the_dark_theme)
{
    picture image = picture_of(BOARD "--checker tan --theme dark", EMPTY);
    assert_true(mean_grey(image, (gg_rect){20, 20, 9, 9}) >
                mean_grey(image, (gg_rect){60, 20, 9, 9}));
}

TEST(a_box_cuts_no_merged_cell_and_needs_room)
{
    picture image =
        picture_of(BOARD "--view table --headers none --boxes 1x1 --merge 0,0,2,1", ",\n1,2\n");
    assert_true(colour_at(image, 2, 1) != red && colour_at(image, 2, 3) == red);
    assert_contains(run("render --png --cell-size 1 --boxes 2x2", EMPTY).notes,
                    "too small for --boxes");
}

TEST(chess_pieces_need_no_font_and_keep_their_sides)
{
    for (int is_dark = 0; is_dark < 2; is_dark++) {
        const char *line = format(BOARD "--checker gray --theme %s", is_dark ? "dark" : "light");
        picture image = picture_of(line, "♔♕♖♗♘♙\n♚♛♜♝♞♟\n");
        for (int x = 0; x < 6; x++)
            assert_true(mean_grey(image, (gg_rect){29 + 40 * x, 32, 2, 2}) > 200 &&
                        mean_grey(image, (gg_rect){29 + 40 * x, 72, 2, 2}) < 60);
        assert_string_equal(run(format("%s --png", line), "♛").notes, "");
    }
    assert_null(strstr(output_of("render --checker gray --format svg", "♛."), "<text"));
}

TEST(as_text_boxes_are_rules)
{
    assert_string_equal(output_of("render --boxes 2x1", "1..\n.23\n"),
                        "1 . | .\n----+--\n. 2 | 3\n");
    assert_string_equal(output_of("render --boxes 2x2 --view table --headers none --crop 1,1,2,2",
                                  "a,b,c\nd,e,f\ng,h,i\n"),
                        " e  | f\n----+---\n h  | i\n");
}

TEST(paint_reaches_a_drawn_chess_piece)
{
    const char *painted = "gridglow render\nchecker tan\npaint ♕=#ff0001\ncell-size 40\n";
    const char *rests[] = {"view text\n--\n♕.\n", "layer letters=top\n--\n..\n-- top --\n♕\n"};
    for (size_t i = 0; i < GG_COUNT(rests); i++) {
        picture image = picture_of("draw", format("%s%s", painted, rests[i]));
        assert_true(count_pixels(image, (gg_rect){0, 0, image.width, image.height}, 0xFF0001FF) >
                    50);
    }
}

TEST(walls_are_dark_on_pale_cells_in_the_dark_theme)
{
    picture image =
        picture_of("draw", "gridglow render\nview heat\ntheme dark\nmargin 0\nno-legend\n"
                           "palette #ffffff,#c6dbef\ncell-size 10\nlayer walls=maze\n--\n"
                           "1,2\n-- maze --\n+--+--+\n|  |  |\n+--+--+\n");
    assert_true(mean_grey(image, (gg_rect){9, 4, 2, 2}) < 60);
}

TEST(flip_turns_the_slash_of_a_layer)
{
    const char *figure = "gridglow render\ncell-size 30\nlayer letters=top\n--\n..\n-- top --\n";
    assert_same_picture(picture_of("draw --flip", format("%s/", figure)),
                        picture_of("draw", format("%s\\", figure)));
}

SUITE(CASE(walls_stand_where_the_maze_has_them), CASE(a_maze_reads_the_same_in_every_form),
      CASE(a_room_of_box_characters_may_hold_many_cells),
      CASE(a_maze_that_does_not_fit_gives_both_sizes),
      CASE(a_crop_keeps_the_walls_around_its_cells), CASE(boxes_count_from_the_corner_of_the_grid),
      CASE(the_checker_spares_the_top_left_and_painted_cells),
      CASE(a_board_reads_the_same_however_it_is_spaced), CASE(a_board_loses_no_cell),
      CASE(only_whole_rules_are_dropped_and_blank_cells_between_them_stay),
      CASE(a_layer_lands_where_it_was_typed_and_takes_the_place_of_a_letter),
      CASE(coordinates_around_a_board_become_its_axes),
      CASE(the_light_squares_stay_light_in_the_dark_theme),
      CASE(a_box_cuts_no_merged_cell_and_needs_room),
      CASE(chess_pieces_need_no_font_and_keep_their_sides), CASE(as_text_boxes_are_rules),
      CASE(paint_reaches_a_drawn_chess_piece), CASE(walls_are_dark_on_pale_cells_in_the_dark_theme),
      CASE(flip_turns_the_slash_of_a_layer))
