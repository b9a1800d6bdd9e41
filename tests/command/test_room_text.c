#include "support/testing.h"

#define ROOM "+----+\n|   C|\n|    |\n+----+\n"
#define LIT "+----+\n|   C|\n| @  |\n+----+\n"

TEST(captions_are_skipped_with_one_note)
{
    outcome result = run("room", "Input:\n\n" ROOM "## Room 3\n");
    assert_string_equal(result.output.data, LIT);
    assert_string_equal(result.notes, "in:1: note: skipped the caption \"Input:\" and 1 more\n");
    assert_string_equal(output_of("room", "### Комната 1000\n" ROOM), LIT);
    assert_refused("room", "xxxxxx\n|   C|\n+----+\n", GG_BAD_INPUT, "in:1:1: 'x'");
    assert_refused("room", "+-x--+\n|   C|\n+----+\n", GG_BAD_INPUT, "in:1:3: 'x'");
}

TEST(an_unknown_character_is_shown_in_its_place)
{
    assert_string_equal(run("room", "\n\t+---+\n\t|C ?|\n\t+---+\n").error,
                        "in:3:5: '?' is not a room character; try --wall '?' or --floor '?', or "
                        "choose the room with --lines\n"
                        "          |C ?|\n"
                        "             ^\n");
    assert_refused("room --wall x", "#xT{T.C#", GG_BAD_INPUT, "--wall 'xT{' or --floor 'T{'");
    assert_refused("room --wall x", "#x'.C#", GG_BAD_INPUT, "--wall 'x'\\''' or --floor ''\\''',");
    assert_refused("room", "+--+\n|  |\n+--+\n", GG_BAD_INPUT, "--candle");
}

TEST(other_ways_to_draw_a_room)
{
    assert_string_equal(output_of("room", "┌────┐\n│   C│\n│    │\n└────┘\n"),
                        "┌────┐\n│   C│\n│ @  │\n└────┘\n");
    assert_string_equal(output_of("room", "+====+\n|...c|\n|@@@@|\n+____+\n"),
                        "+====+\n|...c|\n|.@..|\n+____+\n");
    assert_string_equal(output_of("room", "█####\n#C  #\n#   #\n#####\n"),
                        "█####\n#C  #\n#  @#\n#####\n");
    assert_string_equal(output_of("room --wall x- --floor T", "xxxxx\nxCT-x\nxTTTx\nxxxxx\n"),
                        "xxxxx\nxCT-x\nxTT@x\nxxxxx\n");
    assert_refused("room", "+--+\n|cc|\n+--+\n", GG_BAD_INPUT, "a candle is 'C'");
}

TEST(candles_can_be_placed)
{
    assert_string_equal(output_of("room --candle 4,1", "+----+\n|    |\n|    |\n+----+\n"), LIT);
    assert_string_equal(output_of("room --candle 1,1", ROOM), "+----+\n|C  C|\n|    |\n+----+\n");
    assert_refused("room --candle 0,1", ROOM, GG_BAD_INPUT, "in:2:1: --candle 0,1 is on a wall");
    assert_refused("room --candle 3,0", "###\n#C##\n####", GG_BAD_INPUT, "is outside the room");
    assert_refused("room --candle 6,1 --candle 4,1", "+-----+\n|\n+-+   |", GG_BAD_INPUT,
                   "4,1 is outside");
    assert_refused("room --candle 2,0", "#c.#", GG_BAD_INPUT, "a candle is 'C'");
    assert_refused("room --candle 6,1", ROOM, GG_BAD_INPUT, "from 0,0 to 5,3");
}

TEST(a_notch_and_an_indent_are_outside)
{
    const char *room = "  +-+ +-+\n  | | | |\n+-+ +-+ |\n|C      |\n+-------+\n";
    outcome result = run("room", room);
    assert_string_equal(result.output.data,
                        "  +-+ +-+\n  |@| |@|\n+-+@+-+@|\n|C      |\n+-------+\n");
    assert_string_equal(result.notes, "");
}

TEST(an_open_room_is_floor_between_its_walls)
{
    outcome result = run("room", "#####\n#C   \n#   #\n#####\n");
    assert_string_equal(result.output.data, "#####\n#C\n#  @#\n#####\n");
    assert_contains(result.notes, "in:2:5: note: the wall is open at 4,1");
    assert_contains(result.notes, "warning: 1 ray escaped from the room, at 4,1");
}

TEST(escapes_at_flat_corners_suggest_walls)
{
    const char *room = "-----\n|...|\n|.C.|\n|...|\n-----\n";
    assert_contains(run("room", room).notes,
                    "4 rays escaped from the room, the first at 4,0; if its corners");
    assert_string_equal(run("room --wall -|", room).notes, "");
    gg_job *job = make_job("room", text(room));
    gg_job_set(job, "wall", "'");
    assert_contains(finish(job).notes, "try --wall ''\\''-|'\n");
}

TEST(views_as_text)
{
    assert_string_equal(output_of("room --view heat --measure passes", "#C  C #\n#######\n"),
                        "#C22C1#\n#######\n");
    assert_string_equal(output_of("room --view heat --reach 1", "######\n#C   #\n######\n"),
                        "######\n#C953#\n######\n");
    assert_string_equal(
        output_of("room --view heat --reach 1 --range 0,1", "######\n#C   #\n######\n"),
        "######\n#C532#\n######\n");
    assert_string_equal(output_of("room --view rays", "######\n#C  C#\n#    #\n######\n"),
                        "######\n#C~~C#\n#v`,v#\n######\n");
}

SUITE(CASE(captions_are_skipped_with_one_note), CASE(an_unknown_character_is_shown_in_its_place),
      CASE(other_ways_to_draw_a_room), CASE(candles_can_be_placed),
      CASE(a_notch_and_an_indent_are_outside), CASE(an_open_room_is_floor_between_its_walls),
      CASE(escapes_at_flat_corners_suggest_walls), CASE(views_as_text))
