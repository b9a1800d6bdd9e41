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
        "+--+--+--+\r\n|     |  |\r\n|     |  |\r\n+--+  +  +\r\n         |\r\n         "
        "|\r\n+--+--+--+\r\n",
        "Maze 3-by-2\n\n  o--o--o--o\n  |     |  |\n  o--o  o  o\n           |\n  o--o--o--o\nseed "
        "1\n",
        "┌───┬─┐\n│   │ │\n└─╴ ╵ │\n      │\n╶─────┘\n",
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

SUITE(CASE(walls_stand_where_the_maze_has_them), CASE(a_maze_reads_the_same_in_every_form),
      CASE(a_room_of_box_characters_may_hold_many_cells),
      CASE(a_maze_that_does_not_fit_gives_both_sizes),
      CASE(a_crop_keeps_the_walls_around_its_cells), CASE(boxes_count_from_the_corner_of_the_grid),
      CASE(the_checker_spares_the_top_left_and_painted_cells),
      CASE(a_board_reads_the_same_however_it_is_spaced), CASE(a_board_loses_no_cell),
      CASE(chess_pieces_need_no_font_and_keep_their_sides), CASE(as_text_boxes_are_rules))
