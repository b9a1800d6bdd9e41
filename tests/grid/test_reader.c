/* Files as people save them, for every command. */
#include "support/testing.h"

static const struct {
    const char *line, *input;
} clean[] = {
    {"room", "+----+\n|   C|\n|    |\n+----+\n"},
    {"step", "9\n#..\n.@#\n#.#\n"},
    {"walk", "66\n#####\n#@  #\n#####\n"},
    {"render", " a b\nc   d\n"},
    {"snowflake", "2\n"},
};

static const char *replace(const char *whole, char old, const char *new)
{
    const char *result = "";
    for (; *whole; whole++)
        result = *whole == old ? format("%s%s", result, new) : format("%s%c", result, *whole);
    return result;
}

static bytes as_utf16(const char *ascii, int high)
{
    bytes wide = {0};
    collect(&wide, high ? "\xFF\xFE" : "\xFE\xFF", 2);
    for (; *ascii; ascii++) {
        char unit[2] = {0};
        unit[!high] = *ascii;
        collect(&wide, unit, 2);
    }
    return wide;
}

TEST(every_command_reads_a_saved_or_pasted_file_as_a_clean_one)
{
    for (size_t i = 0; i < GG_COUNT(clean); i++) {
        const char *input = clean[i].input;
        const bytes variants[] = {
            text(replace(input, '\n', "\r\n")),
            text(replace(input, '\n', "\r")),
            text(format("\r\n\r%.*s\r", (int)strlen(input) - 1, input)),
            {(char *)input, strlen(input) - 1},
            text(replace(input, '\n', " \t \n")),
            text(format("\n \n%s\n\n", input)),
            text(format("\xEF\xBB\xBF%s", input)),
            as_utf16(replace(input, '\n', "\r\n"), 1),
            as_utf16(input, 0),
            text(replace(input, ' ', "\xC2\xA0")),
            text(format("    %s", replace(input, '\n', "\n    "))),
            text(format("\t%s", replace(input, '\n', "\n        "))),
            text(format("# Title\n\nProse \xFF.\n\n```text\n%s```\nMore.\n", input)),

            text(format("\033[1;38;5;200m%s", replace(input, '\n', "\033[0m\n\033[31m"))),
        };
        for (size_t v = 0; v < GG_COUNT(variants); v++) {
            outcome result = finish(make_job(clean[i].line, variants[v]));
            assert_string_equal(result.output.data, output_of(clean[i].line, input));
            assert_string_equal(result.notes, "");
        }
    }
}

TEST(every_command_names_what_is_not_text)
{
    static const char *const faults[][2] = {
        {"", "in: the input is empty"},
        {"\n", "blank lines"},
        {"\x89PNG\r\n\x1A\n", "if the file is plain text"},
        {"{\\rtf1\\ansi 2}", "rich-text"},
        {"\n#\xE9#", "in:2:2: byte 0xE9 is not UTF-8"},
        {"ab\033[2Ac", "in:1:3: control character U+001B"},
        {"a\xC2\x9B", "U+009B"},
        {"\xFF\xFE\x01\xD8", "damaged UTF-16"},
        {"```\n1\n```\n\n```\n2\n```\n", "--lines 2-2 or --lines 6-6"},
    };
    for (size_t i = 0; i < GG_COUNT(clean); i++) {
        for (size_t f = 0; f < GG_COUNT(faults); f++) {
            assert_refused(clean[i].line, faults[f][0], GG_BAD_INPUT, faults[f][1]);
            assert_null(strpbrk(run(clean[i].line, faults[f][0]).error, "\033\a\xE9\x9B"));
        }
        assert_contains(finish(make_job(clean[i].line, (bytes){"#\0#", 3})).error,
                        "in:1:2: a NUL byte");
    }
}

TEST(styling_is_ignored_but_a_move_to_another_line_is_refused)
{
    const char *styled[] = {"a\033(B\033[mb", "a\033[m\017b", "\033[?25lab\033[?25h",
                            "\033]8;;file:x\033\\a\033]8;;\033\\b", "\033]8;id=1;file:x\aab"};
    for (size_t i = 0; i < GG_COUNT(styled); i++)
        assert_string_equal(output_of("render", styled[i]), "ab\n");
    assert_refused("render", "a\n\033[Ab", GG_BAD_INPUT, "tmux capture-pane -e");
    assert_refused("render", "\033#8", GG_BAD_INPUT, "U+001B");
}

TEST(a_fence_that_is_read_as_a_row_gets_a_note)
{
    const char *inputs[] = {"~~~ text\nab\n~~~", "```\nab", "> ```\n> ab\n> ```"};
    for (size_t i = 0; i < GG_COUNT(inputs); i++)
        assert_contains(run("render", inputs[i]).notes, "looks like a Markdown fence");
}

TEST(life_files_are_read_or_named)
{
    const char *gliders[] = {"#Life 1.05\n#D small\n#P -1 -1\n.*.\n..*\n***",
                             "#Life 1.05\n#P 0 1\n***\n#P 1 -1\n*\n.*",
                             "#Life 1.06\n-1 1\n0 -1\n1 0\n0 1\n1 1"};
    for (size_t i = 0; i < GG_COUNT(gliders); i++)
        assert_string_equal(output_of(format("snowflake 0 --start '<%s'", gliders[i]), NULL),
                            " x\n  x\nxxx\n");
    assert_refused("snowflake 0 --start '<[M2] (golly 2.0)\n.*$'", NULL, GG_BAD_INPUT,
                   "a macrocell file");
    assert_refused("snowflake 0 --start '<#Life 1.06\n1 x'", NULL, GG_BAD_INPUT,
                   "a column and a row");
}

TEST(tabs_stop_where_asked_and_uneven_indents_stay)
{
    assert_string_equal(output_of("render", "a\tb\n"), "a       b\n");
    assert_string_equal(output_of("render --tabs 3", "a\tb\tc\n"), "a  b  c\n");
    const char *flake = output_of("snowflake 1", NULL);
    assert_string_equal(output_of("render", flake), flake);
}

TEST(a_double_spaced_paste_is_closed_up_but_not_by_render)
{
    outcome room = run("room", "###\n\n#C#\n\n###\n");
    assert_string_equal(room.output.data, "###\n#C#\n###\n");
    assert_contains(room.notes, "every second line is blank");
    assert_refused("room", "###\n\n#C#\n\n#?#\n", GG_BAD_INPUT, "in:5:2:");
    assert_string_equal(output_of("walk --moves 5", "#@#\n###\n\n###\n"), "#@#\n###\n\n###\n");
    assert_string_equal(output_of("render", "a\n\nb\n"), "a\n\nb\n");
}

TEST(lines_are_chosen_by_their_numbers_in_the_file)
{
    assert_string_equal(output_of("render --lines 2-3", "a\nb\nc\n\xFF\n"), "b\nc\n");
    assert_string_equal(output_of("render --lines 5-7", "```\na\n```\n\n```\nb\n```\n"), "b\n");
    assert_refused("room --lines 3-4", "\n\n#C#\n#?#\n", GG_BAD_INPUT, "in:4:2:");
    assert_refused("render --lines 5-6", "a\nb\n", GG_BAD_INPUT, "only 2 lines");
}

TEST(tildes_are_a_fence_unless_they_may_be_water)
{
    for (size_t i = 0; i < GG_COUNT(clean); i++) {
        const char *wanted = output_of(clean[i].line, clean[i].input);
        assert_string_equal(output_of(clean[i].line, format("~~~c++\n%s~~~\n", clean[i].input)),
                            wanted);
        assert_string_equal(output_of(clean[i].line, format("  ~~~\n%s  ~~~\n", clean[i].input)),
                            wanted);
    }
    assert_string_equal(output_of("step --direction 4", "~~~\n#..\n.@#\n#.#\n~~~"),
                        "#..\n@.#\n#.#\n");
    const char *lakes[] = {"~~~\n~a~\n~~~\n", "~~~ T\n..\n~~~~\n", "~~~~\n..\n~~~~\n"};
    for (size_t i = 0; i < GG_COUNT(lakes); i++)
        assert_string_equal(output_of("render", lakes[i]), lakes[i]);
    const char *doubtful = "~~~\n.@..\n~~~~\n";
    assert_contains(run("render", doubtful).notes, "in:3: note: only the block");
    assert_string_equal(output_of("render --floor ~", doubtful), doubtful);
}

TEST(a_moving_ai_map_has_its_own_floor)
{
    const char *map = "type octile\nheight 2\nwidth 4\nmap\n.GS@\nTW.O\n";
    assert_string_equal(output_of("walk --moves 66 --from 0,0", map), ".G@#\n##.#\n");
    assert_string_equal(output_of("room --candle 0,0", map), "CGS#\n##@#\n");
    assert_string_equal(output_of("render", map), ".GS@\nTW.O\n");
    assert_refused("walk", map, GG_BAD_INPUT, "--moves and --from");
}

TEST(cells_are_terminal_columns)
{
    const char *box = "┌───┐\n│漢e\xCC\x81│\n└───┘\n";
    assert_string_equal(output_of("render", box), box);
    assert_contains(output_of("render --format json", box), "\"width\": 5,");
    assert_string_equal(output_of("render --crop 4,0,1,3", box), "┐\n│\n┘\n");
    assert_string_equal(output_of("render --crop 2,1,3,1", box), " e\xCC\x81│\n");
    assert_string_equal(output_of("walk --moves 2", "漢@\n##.\n"), "漢.\n##@\n");
    assert_string_equal(
        finish(make_job("render", (bytes){"\xFF\xFE\x3D\xD8\x25\xDD", 6})).output.data, "🔥\n");
}

TEST(an_emoji_sequence_is_one_wide_character)
{
    const char *wide[] = {"👍🏽",
                          "❤️",
                          "👨‍👩‍👧",
                          "1️⃣",
                          "🏳️‍🌈",
                          "🧑🏿‍❤️‍💋‍🧑🏻",
                          "🇫🇷",
                          "कि",
                          "\xF0\x9F\xAB\xA9"};
    for (size_t i = 0; i < GG_COUNT(wide); i++) {
        const char *row = format("%s|\n", wide[i]);
        assert_string_equal(output_of("render", row), row);
        assert_string_equal(output_of("render --crop 2,0,9,1", row), "|\n");
    }
    assert_string_equal(output_of("render --crop 1,0,9,1", "❤|"), "|\n");
    assert_string_equal(output_of("render --crop 4,0,9,1", "⬛🏽|"), "|\n");
    assert_string_equal(output_of("render --crop 4,0,9,1", "👍🏽🏿|"), "|\n");
    assert_string_equal(output_of("room --wall 👍🏽❤️ --floor 👍🏿☁️",
                                  "C☁️👍🏿👍🏽☁️"),
                        "C☁️👍🏿👍🏽@@\n");
    assert_contains(run("room --floor 👍🏽", "C👍🏽?").error, "in:1:4:");
    assert_contains(run("room --floor 👍🏽", "C👍🏽?").error, "\n  C👍🏽?\n     ^\n");
    picture hands =
        picture_of("render --view cells --cell-size 1 --paint 👍=blue --paint 👍🏽=red",
                   "👍🏽👍🏿");
    assert_memory_equal(hands.pixels, ((uint32_t[]){0xFF0000FF, 0xFF0000FF, 0xFFFF, 0xFFFF}), 16);
}

TEST(a_named_encoding_is_converted_and_none_is_guessed)
{
    const char *box = "\xC9\xCD\xBB\r\n\xBA"
                      "C\xBA\r\n\xC8\xCD\xBC\r\n";
    assert_string_equal(output_of("room --encoding cp437", box), "╔═╗\n║C║\n╚═╝\n");
    assert_refused("room", box, GG_BAD_INPUT, "--encoding cp437");
    assert_string_equal(output_of("render --encoding Shift_JIS", "\x8A\xBF\x8E\x9A"), "漢字\n");
    assert_string_equal(output_of("render --encoding cp1258", "ba"), "ba\n");
    assert_string_equal(output_of("snowflake 0 --encoding cp437 --start '<\xDB \xDB'", NULL),
                        "x x\n");
    bytes unmarked = {"a\0\n\0b\0", 6};
    assert_string_equal(finish(make_job("render --encoding UTF-16LE", unmarked)).output.data,
                        "a\nb\n");
    assert_refused("render --encoding cp1252", "\xE9\n\xE9\x81", GG_BAD_INPUT,
                   "in:2:2: damaged cp1252");
    assert_refused("render --encoding klingon", "a", GG_BAD_USAGE, "iconv -l");
    char *blocks = memset(allocate(9001, 1), 0xDB, 9000);
    assert_int_equal(strlen(output_of("render --encoding cp437", blocks)), 3 * 9000 + 1);
}

TEST(a_caret_keeps_its_place_on_a_long_line)
{
    assert_contains(run("room", format("C%0200d", 0)).error, "000...\n   ^\n");
    const char *error = run("room", format("C%199s?", "")).error;
    assert_contains(error, "in:1:201:");
    assert_contains(error, format("\n  ...%48s?\n%53s^\n", "", ""));
}

SUITE(CASE(every_command_reads_a_saved_or_pasted_file_as_a_clean_one),
      CASE(every_command_names_what_is_not_text),
      CASE(styling_is_ignored_but_a_move_to_another_line_is_refused),
      CASE(a_fence_that_is_read_as_a_row_gets_a_note), CASE(life_files_are_read_or_named),
      CASE(tabs_stop_where_asked_and_uneven_indents_stay),
      CASE(a_double_spaced_paste_is_closed_up_but_not_by_render),
      CASE(lines_are_chosen_by_their_numbers_in_the_file),
      CASE(tildes_are_a_fence_unless_they_may_be_water), CASE(a_moving_ai_map_has_its_own_floor),
      CASE(cells_are_terminal_columns), CASE(an_emoji_sequence_is_one_wide_character),
      CASE(a_named_encoding_is_converted_and_none_is_guessed),
      CASE(a_caret_keeps_its_place_on_a_long_line))
