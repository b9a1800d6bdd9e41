/* An output holds nothing that its picture does not show. Each input hides a marker word, and is
 * drawn again with another word in its place. Any byte of the output that depends on the word is a
 * leak, however the format encodes or compresses it. */
#include "support/testing.h"

typedef struct hiding_place {
    const char *command, *input; /* in either, MARKER is replaced */
} hiding_place;

#define ROOM "+---+\n|C /|\n+---+\n"
#define PAGE "user: alice\npass: MARKER\nMARKER: 12345\n"

static const hiding_place unread[] = {
    {"room", "MARKER\n```\n" ROOM "```\nMARKER\n"},
    {"room", "The MARKER room\n" ROOM "by MARKER\n"},
    {"room --lines 2-4", "MARKER\n" ROOM "MARKER\n"},
    {"room --split --captions", "one\n" ROOM "\ntwo\nMARKER\n" ROOM},
    {"room --separator comma", "MARKER\n#,#,#\n#,C,#\n#,#,#\n"},
    {"step --seed 1", "MARKER\n```\n3 #.. .@# #.#\n```\n"},
    {"walk --seed 1", "; MARKER\n66\n#####\n#@..#\n#####\nTitle: MARKER\nMARKER\n"},
    {"walk --seed 1", "; MARKER\n#####\n#@..#\n#####\n\n>>\n"},
    {"walk --seed 1 --from 0,0 --moves 6", "type MARKER\nheight 1\nwidth 2\nmap\n..\n"},
    {"render", "\033]0;MARKER\aok \033]8;;file:///MARKER\033\\link\033]8;;\033\\\n"},
    {"render", "a\033[8mMARKER\033[mb\n"},
    {"render", "a\033[30;40mMARKER\033[mb\n"},
    {"render", "MARKER\r\033[Kdone\n"},
    {"render", "MARKER\rwritten over\n"},
    {"render", "aMARKER\b\b\b\b\b\b\033[K\n"},
    {"render", "ab\n\032SAUCE00MARKER"},
    {"render --split --animate", "#.\n\033]0;MARKER\a\n.#\n"},
    {"render --view heat", "MARKER,,\n1,2,3\n# MARKER said so\n4,5,6\nSource: MARKER\n"},
    {"render --view table", "MARKER,\n,\na,b\nx,y\n"},
    {"render --view table", "MARKER = [[1, 2], [3, 4]] # MARKER\n"},
    {"render --view heat", "MARKER = [[1, 2], [3, 4]] # MARKER\n"},
    {"render --view heat", "# Created by Octave <MARKER>\n# name: MARKER\n# type: matrix\n 1 2\n"},
    {"render --view heat", "P2 # MARKER\n2 1\n9\n1 2 # MARKER\n"},
    {"render --view heat", "%%MatrixMarket matrix array real general\n% MARKER\n1 1\n5\n"},
    {"render --view heat", "ncols 1\nnrows 1\nxllcorner MARKER\n5\n"},
    {"render --overlay '<MARKER\n```\n.x\n```'", "##\n"},
    {"snowflake 1 --start '<#C MARKER\nx = 2, y = 1\n2o! MARKER'", NULL},
    {"snowflake 1 --stamp '<!Name: MARKER\n.O\nO.'", NULL},
    {"draw", "# MARKER\ngridglow render\nlayer letters=a\n--\n##\n-- a "
             "--\nMARKER\n```\n.x\n```\n-- b --\nMARKER\n"},
    {"draw", "gridglow render\npath @a\n--\n##\n-- a --\nMARKER\n```\n0,0 1,0\n```\n"},
};

/* A .glow file keeps these, and --embed refuses them. */
static const hiding_place cut_away[] = {
    {"render --crop 0,0,5,2", PAGE},
    {"render --crop 0,0,6,2 --view text", PAGE},
    {"render --crop 0,0,6,2 --view text --flip --margin 40", PAGE},
    {"render --crop 7,1,4,1", "MARKER MARKER MARKER\nMARKER word MARKER\nMARKER MARKER MARKER\n"},
    {"render --crop 7,1,4,1 --view text --margin 40",
     "MARKER MARKER MARKER\nMARKER word MARKER\nMARKER MARKER MARKER\n"},
    {"render --crop 6,0,4,1", "MARKERwordMARKER\n"},
    {"render --crop 0,0,1,1 --view heat --values", ",a,MARKER\nx,1,2\nMARKER,3,4\n"},
    {"walk --seed 1 --crop 0,0,6,1 --moves 6 --floor ACEKMORSTZ --margin 40",
     "@.....MARKER\nMARKER......\n"},
    {"draw", "gridglow render\nlayer letters=a\nmargin 40\n--\n##\n-- a --\nxyMARKER\nMARKER\n"},
};

static const char *with_word(const char *text, const char *word)
{
    char *copy = text ? (char *)format("%s", text) : NULL;
    for (char *at = copy; at && (at = strstr(at, "MARKER")); at++)
        for (size_t i = 0; word[i]; i++)
            at[i] = word[i];
    return copy;
}

/* Returns how many formats took the input. */
static int check_formats(hiding_place place, const char *options, bool skips_figure)
{
    const char *name = NULL;
    int written = 0;
    for (size_t i = 0; (name = gg_option_choice(gg_option_find("format"), NULL, i)); i++) {
        const char *line = format("%s --format %s %s", place.command, name, options);
        if (skips_figure && strcmp(name, "glow") == 0)
            continue;
        outcome first = run(line, place.input);
        outcome second = run(with_word(line, "ZOCSTA"), with_word(place.input, "ZOCSTA"));
        assert_int_equal(first.status, second.status);
        if (first.output.size != second.output.size ||
            (first.output.size > 0 &&
             memcmp(first.output.data, second.output.data, first.output.size) != 0))
            fail_msg("%s leaks from: %s", line, place.input);
        written += first.status == GG_OK;
    }
    return written;
}

TEST(what_is_not_read_is_in_no_output)
{
    for (size_t i = 0; i < GG_COUNT(unread); i++) {
        if (check_formats(unread[i], "", false) < 3 + has_feature("gif") ||
            check_formats(unread[i], "--embed", false) < 2)
            fail_msg("%s is refused: %s", unread[i].command,
                     run(unread[i].command, unread[i].input).error);
    }
    hiding_place life = {"render", "#N MARKER\nx = 2, y = 1\n2o! MARKER\n"};
    assert_true(check_formats(life, "--embed", false) >= 2);
}

TEST(what_is_stored_still_draws_the_same)
{
    for (size_t i = 0; i < GG_COUNT(unread); i++) {
        const char *figure =
            output_of(format("%s --format glow", unread[i].command), unread[i].input);
        picture drawn = picture_of(format("%s --png", unread[i].command), unread[i].input);
        picture again = picture_of("draw --png", figure);
        if (again.width != drawn.width || again.height != drawn.height ||
            largest_difference(again, drawn) > 0)
            fail_msg("%s draws otherwise from: %s", unread[i].command, figure);
    }
    assert_string_equal(
        output_of("draw", output_of("render --format glow", "```\nab\n~~~\ncd\n~~~\n```\n")),
        "ab\n~~~\ncd\n~~~\n");
    const char *quoted = "````\n```\nab\n```\n````\n";
    assert_string_equal(output_of("draw", output_of("render --format glow", quoted)),
                        "```\nab\n```\n");
}

TEST(what_is_cut_away_is_in_no_picture)
{
    for (size_t i = 0; i < GG_COUNT(cut_away); i++) {
        assert_true(check_formats(cut_away[i], "", true) >= 5);
        assert_refused(format("%s --png --embed", cut_away[i].command), cut_away[i].input,
                       GG_BAD_INPUT, ".glow");
    }
    assert_refused("render --size 40x400 --fit cover --png --embed", PAGE, GG_BAD_INPUT, ".glow");
    assert_int_equal(run("render --crop 0,0,99,99 --png --embed", PAGE).status, GG_OK);
}

TEST(lines_and_clear_letters_stay_out_of_a_vector_file)
{
    const char *inputs[] = {"⠿⠿⠁─\n⠂⠄╬┐\n", "⠿⠿⠈│\n⠐⠠╔┘\n"};
    const char *line = "render --view text --crop 0,0,2,1 --margin 20 --format svg";
    assert_string_equal(output_of(line, inputs[0]), output_of(line, inputs[1]));
    assert_null(strstr(output_of("render --view text --paint Z=white --format svg", "aZ"), ">Z<"));
    assert_null(strstr(output_of("render --view text --fg none --format svg", "Z"), ">Z<"));
}

TEST(a_picture_that_holds_more_than_was_asked_is_stale)
{
    const char *extras[] = {"--embed", "--alt Hall"};
    for (size_t i = 0; i < GG_COUNT(extras); i++) {
        bytes file = run(format("room --png %s", extras[i]), ROOM).output;
        gg_job *job = make_job("room --png", text(ROOM));
        assert_int_equal(gg_job_check(job, file.data, file.size), GG_DIFFERENT);
        gg_job_free(job);
    }
}

TEST(no_frame_of_an_animation_hides_what_embed_would_store)
{
    const char *line = "render --split --crop 0,0,2,2 --embed --format apng";
    assert_refused(line, "ab\nab\n\nab\nab\n\nabSECRET\nab\n\nab\nab\n", GG_BAD_INPUT, "--embed");
    assert_refused("draw --embed --format apng",
                   "gridglow render\nsplit\nlayer letters=top\n--\nab\n\nab\n\nab\n"
                   "-- top --\nx\n\nxxSECRET\n\nx\n",
                   GG_BAD_INPUT, "--embed");
    assert_int_equal(run(line, "ab\nab\n\nba\nab\n\nab\nab\n").status, GG_OK);
}

SUITE(CASE(what_is_not_read_is_in_no_output), CASE(what_is_stored_still_draws_the_same),
      CASE(what_is_cut_away_is_in_no_picture),
      CASE(lines_and_clear_letters_stay_out_of_a_vector_file),
      CASE(a_picture_that_holds_more_than_was_asked_is_stale),
      CASE(no_frame_of_an_animation_hides_what_embed_would_store))
