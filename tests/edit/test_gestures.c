/* What each gesture does to a figure's text. */
#include "edit/editing.h"

#define GRID "--\n##########\n#        #\n#        #\n#        #\n#        #\n##########\n"
#define ROOM(lines) "gridglow room\n" PAGE lines GRID
#define LIGHT(lines) ROOM("view light\n" lines)
#define MAP(lines) "gridglow render\n" PAGE lines "--\n......\n......\n......\n......\n"

static size_t selection[2];

/* The new text, or else the error. Frees the job. */
static const char *apply(gg_job *job, gg_gesture gesture)
{
    bytes written = {0};
    gg_status status = gg_job_edit(job, &gesture, selection, collect, &written);
    const char *result =
        status == GG_OK ? written.data : format("%s", gg_message_text(gg_job_error(job)));
    gg_job_free(job);
    return result;
}

/* Drags a handle by a number of cells. */
static const char *drag(const char *figure, size_t thing, size_t handle, double x, double y)
{
    gg_job *job = job_for(figure);
    assert_non_null(thing_at(job, thing));
    assert_true(handle < thing_at(job, thing)->handle_count);
    gg_vector from = thing_at(job, thing)->handles[handle].at;
    gg_vector points[] = {from, gg_along(from, (gg_vector){x, y}, 20)};
    return apply(job, (gg_gesture){GG_DRAG, thing, handle, NULL, points, 2});
}

/* Drags a handle so that its arm from the first handle is turned and stretched by `by`. */
static const char *swing(const char *figure, size_t handle, gg_vector by)
{
    gg_job *job = job_for(figure);
    const gg_handle *handles = thing_at(job, 0)->handles;
    gg_vector arm = gg_minus(handles[handle].at, handles[0].at);
    gg_vector moved = gg_scaled(gg_minus(gg_turned_by(arm, by), arm), 1.0 / 20);
    gg_job_free(job);
    return drag(figure, 0, handle, moved.x, moved.y);
}

static const char *stroke(const char *figure, gg_gesture_kind kind, const char *what,
                          gg_vector from, gg_vector to)
{
    return apply(job_for(figure), (gg_gesture){kind, 0, 0, what, (gg_vector[]){from, to}, 2});
}

static const char *remove_thing(const char *figure, size_t thing)
{
    return apply(job_for(figure), (gg_gesture){GG_REMOVE, .thing = thing});
}

TEST(a_drag_changes_only_the_numbers_that_it_must)
{
    const char *const cases[][2] = {
        {"candle 2.0, 2.50=rose , power:2", "candle 3.5, 2.50=rose , power:2"},
        {"--candle=\"2,2\"  ", "--candle=\"3.5,2\"  "},
        {"glass circle 4,3.0,1e0=coated\ncandle 1,1",
         "glass circle 5.5,3.0,1e0=coated\ncandle 1,1"},
        {"mirror: 2,1   3,4 / 4,1 5,2\ncandle 1,1",
         "mirror: 3.5,1   4.5,4 / 5.5,1 6.5,2\ncandle 1,1"},
        {"glass text 4,3,2 R2 D2\ncandle 1,1", "glass text 5.5,3,2 R2 D2\ncandle 1,1"},
    };
    for (size_t i = 0; i < GG_COUNT(cases); i++)
        assert_string_equal(drag(format(LIGHT("# 1,2 stays\n%s\n\n"), cases[i][0]), 0, 0, 1.5, 0),
                            format(LIGHT("# 1,2 stays\n%s\n\n"), cases[i][1]));
}

TEST(a_drag_that_goes_nowhere_changes_nothing)
{
    const char *figure =
        LIGHT("glass 2.333,1 6,1.25 4,4\nglass ellipse 4,3,1.23,2,10\ncandle 1,1=aim:10.25\n"
              "mark 1,1\npath 1,1 2,2\nlabel 2,2,in=a\n");
    gg_job *job = job_for(figure);
    size_t count = 0;
    for (; thing_at(job, count); count++)
        for (size_t handle = 0; handle < thing_at(job, count)->handle_count; handle++)
            assert_string_equal(drag(figure, count, handle, 0, 0), figure);
    assert_int_equal(count, 6);
    gg_job_free(job);
}

TEST(shapes_turn_and_resize_and_candles_aim)
{
    const gg_vector quarter = {0, 1};
    const gg_vector twice = {2, 0};
    const struct {
        const char *before;
        size_t handle;
        gg_vector by;
        const char *after;
    } cases[] = {
        {"glass 3,2 5,2 5,4 3,4", 2, quarter, "glass 3,2 5,2 5,4 3,4=rotate:90"},
        {"glass 3,2 5,2 5,4 3,4=red", 2, quarter, "glass 3,2 5,2 5,4 3,4=red,rotate:90"},
        {"mirror 3,2 5,2=rotate:120,red", 2, quarter, "mirror 3,2 5,2=rotate:-150,red"},
        {"glass ellipse 4,3,1,2,10", 2, quarter, "glass ellipse 4,3,1,2,100"},
        {"glass text 4,3,1 a=b", 2, quarter, "glass text 4,3,1 a=b=rotate:90"},
        {"glass text 4,3,1 a=red=", 2, quarter, "glass text 4,3,1 a=red=rotate:90"},
        {"glass 3,2 5,2 5,4 3,4", 1, twice, "glass 2,1 6,1 6,5 2,5"},
        {"glass circle 4,3,1=rotate:5", 1, twice, "glass circle 4,3,2=rotate:5"},
        {"glass ellipse 4,3,0.5,1", 1, twice, "glass ellipse 4,3,1,2"},
        {"mirror arc 4,3,1,10,90", 1, twice, "mirror arc 4,3,2,10,90"},
        {"glass text 4,3,1 42", 1, twice, "glass text 4,3,2 42"},
    };
    for (size_t i = 0; i < GG_COUNT(cases); i++)
        assert_string_equal(
            swing(format(LIGHT("%s\ncandle 1,1\n"), cases[i].before), cases[i].handle, cases[i].by),
            format(LIGHT("%s\ncandle 1,1\n"), cases[i].after));
    assert_string_equal(swing(LIGHT("candle 2,2\n"), 1, quarter), LIGHT("candle 2,2=aim:90\n"));
    assert_string_equal(swing(LIGHT("candle 2,2=AIM:-20,fan:3\n"), 1, quarter),
                        LIGHT("candle 2,2=AIM:70,fan:3\n"));
}

TEST(a_point_of_a_turned_shape_follows_the_pointer)
{
    assert_string_equal(drag(LIGHT("mirror 3,2 5,2=rotate:90\ncandle 1,1\n"), 0, 4, 0, 1),
                        LIGHT("mirror 3,2 6,2=rotate:90\ncandle 1,1\n"));
}

TEST(a_flipped_picture_is_dragged_the_way_that_it_looks)
{
    assert_string_equal(drag(LIGHT("flip\ncandle 2,2\n"), 0, 0, 0, -1),
                        LIGHT("flip\ncandle 2,3\n"));
    assert_string_equal(drag(MAP("flip\nmark 1,1\n"), 0, 0, 0, -1), MAP("flip\nmark 1,2\n"));
}

TEST(a_candle_that_is_typed_moves_in_the_grid)
{
    const char *figure = "gridglow room\n" PAGE "--\n#####\n#C  #\n#  /#\n#####\n";
    assert_contains(drag(figure, 0, 0, 1, 1), "--\n#####\n#   #\n# C/#\n#####\n");
    assert_memory_equal(drag(figure, 0, 0, 1, 1) + selection[0], "C/", 2);
    assert_string_equal(drag(figure, 0, 0, 2, 1), "a candle needs a free cell of floor");
    assert_contains(drag("gridglow room\n" PAGE "--\n┌──┐\n│C.│\n└──┘\n", 0, 0, 1, 0), "│.C│");
    assert_contains(
        swing("gridglow room\n" PAGE "view light\n--\n####\n#C #\n####\n", 1, (gg_vector){0, 1}),
        "candle 1,1=aim:90\n--\n####\n#  #\n####\n");
}

TEST(a_room_keeps_its_own_letters_for_floor_and_candle)
{
    assert_contains(drag("gridglow room\n" PAGE "wall .\n--\n.....\n.c  .\n.....\n", 0, 0, 1, 0),
                    "\n. c .\n");
    assert_contains(drag("gridglow room\n" PAGE "floor _\n--\n#####\n#C__#\n#####\n", 0, 0, 1, 0),
                    "#_C_#");
}

TEST(a_candle_that_is_said_twice_moves_and_goes_as_one)
{
    const char *figure =
        "gridglow room\n" PAGE "candle 1,1=red\ncandle 1,1=power:2\n--\n#####\n#C C#\n#####\n";
    assert_contains(drag(figure, 0, 0, 1, 0),
                    "candle 2,1=red\ncandle 2,1=power:2\n--\n#####\n#  C#\n");
    assert_string_equal(remove_thing(figure, 0),
                        "gridglow room\n" PAGE "--\n#####\n#  C#\n#####\n");
}

TEST(pointers_move_by_cells_and_stay_on_the_grid)
{
    assert_string_equal(drag(MAP("mark 1,1,2,2=red\n"), 0, 0, 9, -9), MAP("mark 4,0,2,2=red\n"));
    assert_string_equal(drag(MAP("mark 1,1=red\n"), 0, 1, 2, 1), MAP("mark 1,1,3,2=red\n"));
    assert_string_equal(drag(MAP("mark (1, 1), (2, 2)\n"), 0, 1, 1, 0),
                        MAP("mark (1, 1), (3, 2)\n"));
    assert_string_equal(drag(MAP("label 1,1,in=7 up\n"), 0, 0, 1, 2), MAP("label 2,3,in=7 up\n"));
    assert_string_equal(drag(MAP("path 0,0 >>v 4,1\n"), 0, 0, 1, 1), MAP("path 1,1 >>v 5,2\n"));
    assert_string_equal(drag(MAP("path [(np.int64(0), 1) -> (2, 1)]=#123456\n"), 0, 2, 0, 1),
                        MAP("path [(np.int64(0), 1) -> (2, 2)]=#123456\n"));
}

TEST(each_tool_adds_one_line_after_its_kind)
{
    const char *const added[][2] = {
        {"label", "label 4,3=label"}, {"mark", "mark 2,1,3,3"}, {"path", "path 2,3 4,1"}};
    for (size_t i = 0; i < GG_COUNT(added); i++)
        assert_string_equal(
            stroke(MAP("# last\n"), GG_ADD, added[i][0], AT(2, i ? 3 : 1), AT(4, i ? 1 : 3)),
            format(MAP("%s\n# last\n"), added[i][1]));
    const char *labelled = stroke(MAP(""), GG_ADD, "label", AT(0, 0), AT(0, 0));
    assert_memory_equal(labelled + selection[0] - 1, "=label\n", 7);
    assert_int_equal(selection[1] - selection[0], 5);
    const char *const optics[][2] = {{"ball", "glass circle 3,3,2"},
                                     {"lens", "glass ellipse 3,3,0.7,2,0"},
                                     {"prism", "glass 3,1 4.73,4 1.27,4"},
                                     {"mirror", "mirror 3,3 3,1"}};
    for (size_t i = 0; i < GG_COUNT(optics); i++)
        assert_string_equal(stroke(LIGHT("candle 1,1\n"), GG_ADD, optics[i][0], AT(3, 3), AT(3, 1)),
                            format(LIGHT("candle 1,1\n%s\n"), optics[i][1]));
    assert_string_equal(stroke(LIGHT("candle 1,1\nbare\n"), GG_ADD, "candle", AT(3, 3), AT(5, 3)),
                        LIGHT("candle 1,1\ncandle 3,3=white,aim:0,width:0.3\nbare\n"));
    assert_contains(stroke(ROOM("view glow\ncandle 1,1\n"), GG_ADD, "ball", AT(3, 3), AT(3, 2)),
                    "view light\ncandle 1,1\nglass circle 3,3,1\n");
}

TEST(a_panel_keeps_the_candles_that_it_inherited)
{
    gg_job *job = job_for(ROOM("candle 1,1=red\nnext\n"));
    gg_vector candle = thing_at(job, 1)->handles->at;
    assert_int_equal(thing_at(job, 1)->panel, 1);
    assert_contains(apply(job, (gg_gesture){GG_ADD, .what = "candle",
                                            &(gg_vector){candle.x + 40, candle.y}, 1}),
                    "candle 1,1=red\nnext\ncandle 1,1=red\ncandle 3,1\n--");
}

TEST(painting_types_in_the_grid_however_it_was_saved)
{
    assert_contains(stroke(ROOM("candle 3,2\n"), GG_PAINT, "#", AT(1, 2), AT(5, 2)),
                    "\n### ##   #\n");
    assert_contains(stroke(ROOM("candle 1,4\n"), GG_PAINT, "\\", AT(1, 1), AT(3, 3)),
                    "#\\       #\n# \\      #\n#  \\     #\n");
    assert_contains(stroke("gridglow room\n" PAGE "--\n#####\n#C/.#\n#####\n", GG_PAINT, "",
                           AT(1, 1), AT(3, 1)),
                    "#C..#");
    /* A byte-order mark, an indent, CRLF, a tab, a short line and no last line end. */
    assert_string_equal(stroke("\xEF\xBB\xBF  gridglow room\r\n" PAGE
                               "tabs 4\r\n  --\r\n  #######\r\n  #C\t#\r\n  #####",
                               GG_PAINT, "#", AT(3, 1), AT(6, 2)),
                        "\xEF\xBB\xBF  gridglow room\r\n" PAGE
                        "tabs 4\r\n  --\r\n  #######\r\n  #C ##\r\n  #######");
    assert_contains(stroke("gridglow room\n" PAGE
                           "separator comma\n--\n#,#,#,#\n#,C,.,#\n#,#,#,#\n",
                           GG_PAINT, "#", AT(2, 1), AT(2, 1)),
                    "not typed side by side");
}

TEST(a_new_line_has_the_indent_and_the_end_of_the_others)
{
    assert_string_equal(
        apply(job_for("  gridglow room\r\n  layout rod"), (gg_gesture){GG_SET_SEED, .what = "7"}),
        "  gridglow room\r\n  layout rod\r\n  seed 7\r\n");
    assert_string_equal(
        apply(job_for("gridglow crystal 9\nseed: Ana\n"), (gg_gesture){GG_SET_SEED, .what = "7"}),
        "gridglow crystal 9\nseed: 7\n");
}

TEST(a_room_that_is_written_out_keeps_its_pixels_and_its_comments)
{
    const char *const rooms[] = {"layout optics\nseed 2", "layout words\ntext Hi\nseed 6",
                                 "random 16x9\nview glow\nseed 3\ncandle 2,2=red",
                                 "layout empty\ncandle 3,4 =aim:5,white"};
    for (size_t i = 0; i < GG_COUNT(rooms); i++) {
        const char *figure = format("gridglow room\n# mine\n%s\nsize 160x90\nfps 10", rooms[i]);
        const char *written = apply(job_for(figure), (gg_gesture){.kind = GG_WRITE_OUT});
        assert_contains(written, "gridglow room\n# mine\n");
        assert_contains(written, "size 160x90\nfps 10\n");
        assert_contains(written, i == 3 ? "candle 3,4 =aim:5,white\n" : "\n--\n");
        assert_null(strstr(written, "seed"));
        assert_same_picture(drawing_of(job_for(written)), drawing_of(job_for(figure)));
    }
}

TEST(a_gesture_that_cannot_apply_says_why)
{
    const char *made = "gridglow room\nlayout prism\nseed 1\nsize 160x90\n";
    assert_contains(drag(made, 0, 0, 1, 1), "write the room out first");
    assert_contains(stroke(made, GG_PAINT, "#", AT(2, 2), AT(2, 2)), "not typed in the figure");
    assert_contains(stroke(MAP(""), GG_ADD, "prism", AT(2, 2), AT(2, 2)), "cannot be added here");
    assert_contains(stroke(MAP(""), GG_ADD, "mark", AT(-2, 2), AT(2, 2)), "no cell there");
    assert_contains(stroke(MAP(""), GG_ADD, "mark", AT(2, 2), AT(NAN, 2)), "nowhere near");
    assert_contains(stroke(MAP(""), GG_ADD, NULL, AT(2, 2), AT(2, 2)), "lacks its word");
    assert_contains(stroke(ROOM("candle 1,1\n"), GG_PAINT, "\n", AT(2, 2), AT(2, 2)),
                    "one character");
    assert_contains(remove_thing(MAP(""), 0), "no such thing");
    assert_contains(apply(job_for(made), (gg_gesture){GG_SET_SEED, .what = "1\ntitle x"}),
                    "a number or a name");
    assert_contains(apply(job_for(MAP("")), (gg_gesture){GG_SET_SEED, .what = "1"}),
                    "nothing here is left");
    assert_contains(
        apply(make_job("snowflake --level 2", (bytes){0}), (gg_gesture){.kind = GG_WRITE_OUT}),
        "only a .glow file");
}

SUITE(CASE(a_drag_changes_only_the_numbers_that_it_must),
      CASE(a_drag_that_goes_nowhere_changes_nothing), CASE(shapes_turn_and_resize_and_candles_aim),
      CASE(a_point_of_a_turned_shape_follows_the_pointer),
      CASE(a_flipped_picture_is_dragged_the_way_that_it_looks),
      CASE(a_candle_that_is_typed_moves_in_the_grid),
      CASE(a_room_keeps_its_own_letters_for_floor_and_candle),
      CASE(a_candle_that_is_said_twice_moves_and_goes_as_one),
      CASE(pointers_move_by_cells_and_stay_on_the_grid),
      CASE(each_tool_adds_one_line_after_its_kind),
      CASE(a_panel_keeps_the_candles_that_it_inherited),
      CASE(painting_types_in_the_grid_however_it_was_saved),
      CASE(a_new_line_has_the_indent_and_the_end_of_the_others),
      CASE(a_room_that_is_written_out_keeps_its_pixels_and_its_comments),
      CASE(a_gesture_that_cannot_apply_says_why))
