/* Each limit, just inside and just past. Preparing a job checks it without doing it. */
#include "support/testing.h"

#include "base/limits.h"
#include "base/text/unicode.h"
#include "solve/flake/snowflake.h"

static const char *assert_fits(const char *line, const char *input)
{
    gg_job *job = make_job(line, text(input));
    gg_status status = gg_job_prepare(job);
    const char *note =
        gg_job_note(job, 0) ? format("%s", gg_message_text(gg_job_note(job, 0))) : "";
    assert_string_equal(gg_message_text(gg_job_error(job)), "");
    assert_int_equal(status, GG_OK);
    gg_job_free(job);
    return note;
}

static char *repeated(char character, size_t count)
{
    return memset(allocate(count + 8, 1), character, count);
}

TEST(the_level_and_the_cells_visited)
{
    assert_fits("snowflake 100000000 --crop 0,0,9,9", NULL);
    assert_refused("snowflake --crop 0,0,9,9", "-100000001", GG_TOO_LARGE, "100000000 would fit");
    assert_refused("snowflake 99999999999999999999999", NULL, GG_TOO_LARGE, "would fit");
    assert_fits("snowflake 32767", NULL);
    assert_refused("snowflake 32768 --format json", NULL, GG_TOO_LARGE, "level 32767 would fit");
    assert_fits("snowflake 99999 --crop 0,0,131072,131072", NULL);
    assert_refused("snowflake 99999 --crop 0,0,131072,131073", NULL, GG_TOO_LARGE, "131072x131072");
}

TEST(grids_in_memory)
{
    assert_true(gg_grid_fits(1 << 14, 1 << 13));
    assert_refused("room --random 16384x8193", NULL, GG_TOO_LARGE, "8192 rows would fit");
    assert_refused("render", format("%s%s#", repeated('#', 16384), repeated('\n', 8192)),
                   GG_TOO_LARGE, "16384x8193");
    assert_int_equal(gg_growth_limit(NULL, NULL), 2896);
    assert_refused("snowflake 2897 --view overlap", NULL, GG_TOO_LARGE, "level 2896 would fit");
}

TEST(stamps_and_moves)
{
    assert_fits(format("snowflake 1 --stamp '<%s%sx'", repeated('x', 64), repeated('\n', 63)),
                NULL);
    assert_refused(format("snowflake 1 --stamp '<%s'", repeated('x', 65)), NULL, GG_TOO_LARGE,
                   "64x64 would fit");
    assert_refused(format("snowflake 1 --stamp '<x%sx'", repeated('\n', 64)), NULL, GG_TOO_LARGE,
                   "1x65");
    const char *input = format("%s\n@.", repeated('5', GG_MAX_MOVES + 1));
    assert_fits("walk", input + 1);
    assert_refused("walk", input, GG_TOO_LARGE, "in:1:10000001: too many moves");
}

TEST(inputs_and_their_alphabets)
{
    gg_job *job = gg_job_new("render");
    assert_int_equal(gg_job_input(job, NULL, NULL, "", GG_MAX_INPUT_BYTES + 1), GG_TOO_LARGE);
    gg_job_free(job);
    bytes alphabet = {0};
    for (uint32_t code = 0x20000; code < 0x20000 + 29936; code++)
        collect(&alphabet, gg_utf8_encode(code).text, 4);
    assert_true(strncmp(output_of("render", alphabet.data), alphabet.data, alphabet.size) == 0);
    assert_refused("render", format("%s漢", alphabet.data), GG_TOO_LARGE,
                   "in:1:29937: too many different");
    const char *marked =
        "𠀀\U000E0100\U000E0100\U000E0100\U000E0100\U000E0100\U000E0100\U000E0100\U000E0100";
    assert_fits("render", marked);
    assert_refused("render", format("%s\U000E0100", marked), GG_TOO_LARGE, "8 would fit");
}

TEST(pictures)
{
    assert_fits("snowflake 1 --png --size 1000000x1", NULL);
    assert_refused("snowflake 1 --png --size 1000001x1", NULL, GG_TOO_LARGE, "would fit");
    assert_contains(assert_fits("snowflake 0 --png --view cells --cell-size 131072", NULL),
                    "browsers");
    assert_refused("snowflake 0 --png --view cells --cell-size 131073", NULL, GG_TOO_LARGE,
                   "--cell-size 131072");
    assert_string_equal(assert_fits("snowflake 1 --png --size 32768x16384", NULL), "");
    assert_contains(assert_fits("snowflake 1 --png --size 32768x16385", NULL), "browsers");
    assert_fits("snowflake 3260 --animate --size 9x9", NULL);
    assert_refused("snowflake 3261 --animate --size 9x9", NULL, GG_TOO_LARGE, "101 frames");
    assert_fits("snowflake 2 --animate --size 65536x65536", NULL);
    assert_refused("snowflake 2 --animate --size 65536x65537", NULL, GG_TOO_LARGE,
                   "all its frames");
}

TEST(svg_elements)
{
    const char *row = "snowflake 9000000 --view cells --format svg --size 900x9 --crop";
    assert_fits(format("%s 17000000,0,2000000,1", row), NULL); /* every other cell */
    assert_refused(format("%s 17000000,0,2000002,1", row), NULL, GG_TOO_LARGE, "would fit");
}

TEST(frames_that_next_makes)
{
    const char *figure = "gridglow snowflake 0\ncell-size 1\n";
    for (int i = 0; i < 400; i++)
        figure = format("%snext\nlevel %d\n", figure, i % 3);
    assert_int_equal(
        big_endian(find_chunk(run("draw --format apng", figure).output, "acTL", 0).data), 401);
    assert_refused("draw --png", figure, GG_TOO_LARGE, "at most 400 panels");
}

TEST(pointers_in_a_panel)
{
    const char *kinds[] = {"mark 0,0", "label 0,0=a", "path 0,0 1,0"};
    for (size_t i = 0; i < GG_COUNT(kinds); i++) {
        const char *lines = "";
        for (int count = 0; count < 143; count++)
            lines = format("%s%s\n", lines, kinds[i]);
        const char *figure = format("gridglow render\n%s%s%s%s%s%s%s--\n##\n", lines, lines, lines,
                                    lines, lines, lines, lines);
        assert_refused("draw --png", figure, GG_TOO_LARGE, "in:1002: too many");
    }
}

TEST(coloured_cells)
{
    enum { WIDTH = 1 << 23 };
    char *input = allocate(WIDTH + 20, 1);
    memcpy(input, "\033[31ma\nb\n", 10);
    memset(input + 9, 'c', WIDTH);
    assert_refused("render --view text --crop 0,0,4,4 --png", input, GG_TOO_LARGE, "--color never");
    assert_fits("render --view text --crop 0,0,4,4 --png --color never", input);
}

SUITE(CASE(frames_that_next_makes), CASE(pointers_in_a_panel), CASE(coloured_cells),
      CASE(the_level_and_the_cells_visited), CASE(grids_in_memory), CASE(stamps_and_moves),
      CASE(inputs_and_their_alphabets), CASE(pictures), CASE(svg_elements))
