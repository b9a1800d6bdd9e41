/* The table view, tables as text, and the view that a file or an option implies. */
#include "support/testing.h"

#define STRUCT ",+0,+1,+2\n0x00,tag,pad,pad\n0x04,length,length,length\n"
#define PEOPLE "name,age,city\nAlice Liddell,7,Oxford\nZoë,121,\"Rio, Brazil\"\n"
#define HOSTS "host,a,b\nweb-0,5,6\nweb-10,7,1500\n"

static gg_job *job_for_file(const char *line, const char *name, const char *input)
{
    gg_job *job = make_job(line, (bytes){0});
    gg_job_input(job, NULL, name, input, strlen(input));
    return job;
}

static const char *output_for_file(const char *line, const char *name, const char *input)
{
    outcome result = finish(job_for_file(line, name, input));
    assert_int_equal(result.status, GG_OK);
    return result.output.data;
}

static outcome on_terminal(const char *line, const char *input, int columns)
{
    gg_job *job = job_for_file(line, "in.csv", input);
    gg_job_set_terminal(job, true, (const char *[]){"TERM=xterm-256color", "LANG=C.UTF-8", NULL});
    gg_job_set_terminal_size(job, columns, 24, 0, 0);
    return finish(job);
}

TEST(a_table_of_text_prints_as_it_was_typed)
{
    assert_string_equal(output_of("render --view table", PEOPLE),
                        " name           age  city\n"
                        "---------------------------------\n"
                        " Alice Liddell    7  Oxford\n"
                        " Zoë            121  Rio, Brazil\n");
    assert_string_equal(output_of("render --view table", "0001,0x10\n∞,1.50"),
                        " 0001  0x10\n    ∞  1.50\n");
    assert_string_equal(output_of("render --view table", "1\n1,1\n1,2,1"), " 1\n 1  1\n 1  2  1\n");
    assert_string_equal(output_of("render --view table --merge 1,0,2,1 --merge 0,1,3,1", STRUCT),
                        "     | +0   +1  +2\n"
                        "-----+-------------\n"
                        "0x00 | tag   pad\n"
                        "0x04 |   length\n");
}

TEST(every_way_to_write_a_table_gives_the_same_cells)
{
    const char *forms[] = {"a,b\nx y,1\n",
                           "a\tb\r\nx y\t1\r\n",
                           "a;b\n\"x y\";1",
                           "| a | b |\n|---|---|\n| x y | 1 |\n",
                           "Title\na,b\nx y,1\n,\n",
                           "Title,\n,\na,b\nx y,1",
                           "# Made today\n# by me\na,b\nx y,1"};
    for (size_t i = 0; i < GG_COUNT(forms); i++)
        assert_contains(
            output_of("render --view table --headers top --format json", forms[i]),
            "[\"a\", \"b\"],\n  \"row_names\": null,\n  \"cells\": [\n    [\"x y\", \"1\"]\n");
}

TEST(a_merge_loses_no_text_and_stays_on_the_table)
{
    assert_contains(output_of("render --merge 0,0,3,2", STRUCT), "tag pad length");
    assert_refused("render --merge 1,0,3,1", STRUCT, GG_BAD_INPUT,
                   "runs off the table of 3 columns");
    assert_refused("render --merge 0,0,2,1 --merge 1,0,1,2", STRUCT, GG_BAD_INPUT, "1,0 is in two");
    assert_refused("render --merge 0,0,0,1", STRUCT, GG_BAD_USAGE, "--merge cannot be");
    assert_refused("render --view table", format("a,%01001d", 7), GG_TOO_LARGE,
                   "in:1:3: this cell");
}

TEST(numbers_print_with_their_names_and_their_true_values)
{
    assert_string_equal(output_of("render --view heat", HOSTS),
                        "host      a     b\n"
                        "web-0     5_    6_\n"
                        "web-10    7_ 1500@\n"
                        "scale: 5 _ 304 : 603 + 902 * 1201 @ 1500\n");
    assert_contains(output_of("render --view heat", "0.1,0.25\n1,0.5"),
                    " 0.10_ 0.25_\n 1.00@ 0.50+\n");
    assert_contains(output_of("render --view heat", "1e-12,0.1234567890123"),
                    "1e-12_ 0.1234567890123@");
    assert_string_equal(output_of("render --view heat", "567\n012"), "567\n012\n");
    assert_contains(run("room --view heat", "+---+\n|C  |\n+---+").notes,
                    "the digits 1 to 9 divide the energy");
}

TEST(a_terminal_gets_the_fullest_form_that_fits)
{
    const char *table = "n,first,second,third\nrow,1.23456789,22.3456789,333.456789\n";
    assert_contains(on_terminal("render --color never", table, 80).output.data, "333.456789@");
    outcome rounded = on_terminal("render --color never", table, 30);
    assert_contains(rounded.output.data, "row    1.2_   22.3_  333.5@");
    assert_contains(rounded.notes, "rounded");
    assert_contains(on_terminal("render --color never", "1000.123456,0.25\n7,0.4", 20).output.data,
                    " 0.25_");
    outcome compact = on_terminal("render --color never", table, 12);
    assert_contains(compact.output.data, "\nrow ____@@\nscale: ");
    assert_contains(on_terminal("render", PEOPLE, 24).output.data, " Alice ~");

    const char *coloured = on_terminal("render", HOSTS, 80).output.data;
    assert_contains(coloured, "\033[48;5;");
    assert_string_equal(on_terminal("render --show", HOSTS, 80).output.data, coloured);
    assert_null(strstr(on_terminal("render --show", HOSTS, 10).output.data, "web-0"));
    assert_null(strstr(on_terminal("render --show --mark 0,0", HOSTS, 80).output.data, "web-0"));
}

TEST(a_file_or_an_option_implies_its_view)
{
    const char *cases[][3] = {{"a.csv", HOSTS, "view heat\nvalues\n"},
                              {"a.TSV", "1\t2\n3\t4", "view heat\n"},
                              {"a.csv", PEOPLE, "view table\n"},
                              {"a.csv", "0001,0010\n0100,1000", "view table\n"},
                              {"a.csv", "name,x\na,y\nb,z\nc,3", "view table\n"},
                              {"a.csv", "id,n\n12345678901234567890,1\n2,3", "view table\n"},
                              {"a.csv", ",a,b,c\nx,0,1,2\ny,,,\nz,,,", "view heat\n"},
                              {"a.txt", "1,2\n3,4", "render\n--\n"}};
    for (size_t i = 0; i < GG_COUNT(cases); i++)
        assert_contains(output_for_file("render --format glow", cases[i][0], cases[i][1]),
                        cases[i][2]);
    assert_string_equal(output_for_file("render --view cells", "a.csv", "1,2"), "1,2\n");
    assert_contains(finish(job_for_file("render", "a.csv", "n,x\n1,5\n2,9\n3,4")).error,
                    "two readings");
    assert_string_equal(output_of("render --values --format svg", HOSTS),
                        output_of("render --view heat --values --format svg", HOSTS));
    assert_string_equal(output_of("render --style '<values'", "1,2"), "1,2\n");
    assert_refused("render --view tiles --values --png", HOSTS, GG_BAD_USAGE, "needs --view heat");
}

TEST(a_file_of_text_keeps_every_field)
{
    const char *cases[][3] = {
        {"a.csv", "[1,2],x\n[3,4],y", "[\"[3\", \"4]\", \"y\"]"},
        {"a.csv", "a|b,x\nc|d,y", "[\"c|d\", \"y\"]"},
        {"a.tsv", "Doe, John\nRoe\nPoe", "[\"Doe, John\"]"},
        {"a.csv", "# of legs,animal\nfour,dog\ntwo,hen", "[\"# of legs\", \"animal\"]"},
        {"a.csv", "offset,+0,+1\n0x00,tag,pad", "\"row_names\": [\"0x00\"]"}};
    for (size_t i = 0; i < GG_COUNT(cases); i++)
        assert_contains(output_for_file("render --format json", cases[i][0], cases[i][1]),
                        cases[i][2]);
    assert_refused("render --view table --fit cover --size 40x300 --embed --png", PEOPLE,
                   GG_BAD_INPUT, "--embed");
}

TEST(a_table_that_is_drawn_as_a_map_gets_a_note)
{
    assert_contains(run("render", HOSTS).notes, "--view heat");
    assert_contains(run("render --png", "[[1, 2], [3, 4]]").notes, "--view heat");
    assert_contains(run("render", "| a | b |\n|---|---|\n| x | 1 |").notes, "--view heat");
    assert_contains(run("render", "[{\"a\": 1}]").notes, "save it as CSV");
    assert_contains(run("render --view heat", "d,h,n\nMon,9,5\nMon,10,12\nTue,9,7\nTue,10,3").notes,
                    "pivot");
    assert_contains(run("render", PEOPLE).notes, "--view table");
    assert_string_equal(run("render", "12\n34").notes, "");
    assert_string_equal(run("render --view cells", HOSTS).notes, "");
    assert_string_equal(output_of("draw", "gridglow render\nlog\n--\n#ab#"), "#ab#\n");
    assert_contains(output_of("draw", "gridglow render\nvalues\n--\n1,20"), "scale: ");
    assert_string_equal(output_of("draw", "gridglow snowflake 1\nmin-width 1"),
                        output_of("snowflake 1", NULL));
}

TEST(every_frame_has_room_for_its_text)
{
    const char *wide = "a,b\na very long text,END\n";
    picture still = picture_of("render --view table --png", wide);
    animation *played = decode_strictly(
        run("render --view table --split --animate", format("a,b\nx,y\n\n%s\na,b\nx,z", wide))
            .output);
    assert_same_picture(played->frames[1], still);
}

TEST(numbers_are_written_unasked_only_where_they_fit)
{
    assert_contains(output_for_file("render --format svg", "a.csv", HOSTS), ">7<");
    assert_null(strstr(output_for_file("render --format svg --no-values", "a.csv", HOSTS), ">7<"));
    outcome small = finish(job_for_file("render --format svg --cell-size 14", "a.csv", HOSTS));
    assert_null(strstr(small.output.data, ">7<"));
    assert_null(strstr(small.notes, "--values"));
}

/* The box around all the pixels of one colour. */
static gg_rect box_of(picture image, uint32_t colour)
{
    gg_rect box = {0, 0, 0, 0};
    GG_EACH_POINT (at, ((gg_rect){0, 0, image.width, image.height}))
        if (*pixel(image, at.x, at.y) == colour)
            box = box.width ? gg_rect_union(box, (gg_rect){at.x, at.y, 1, 1})
                            : (gg_rect){at.x, at.y, 1, 1};
    return box;
}

TEST(columns_are_as_wide_as_they_need_and_pointers_follow_them)
{
    const uint32_t red = 0xFF0000FF;
    const char *view = "render --view table --png";
    gg_rect wide = box_of(picture_of(format("%s --paint Oxford=#f00", view), PEOPLE), red);
    gg_rect narrow = box_of(picture_of(format("%s --paint 7=#f00", view), PEOPLE), red);
    assert_true(2 * wide.width > 3 * narrow.width && wide.y == narrow.y);
    assert_in_range(wide.x - (narrow.x + narrow.width), 0, 2);
    gg_rect marked = box_of(picture_of(format("%s --mark 2,0=#f00", view), PEOPLE), red);
    assert_true(abs(marked.x - wide.x) <= 2 && abs(marked.width - wide.width) <= 3);
    assert_true(box_of(picture_of(format("%s --paint 7=#f00 --flip", view), PEOPLE), red).y >
                narrow.y);
    assert_refused("render --paint wall=red --png", "#", GG_BAD_USAGE, "--view table");
}

TEST(nothing_is_coloured_until_it_is_asked_for)
{
    picture plain = picture_of("render --view table --theme mono --png", STRUCT);
    GG_EACH_POINT (at, ((gg_rect){0, 0, plain.width, plain.height})) {
        uint32_t colour = *pixel(plain, at.x, at.y);
        assert_true(abs((int)(colour >> 24) - (int)(colour >> 8 & 0xFF)) <= 1);
    }
    assert_contains(output_of("render --view table --format svg", "<b>,&\n1,2"), ">&lt;b&gt;<");
}

TEST(a_saved_table_draws_the_same)
{
    assert_same_picture(picture_of("render --view table --png", STRUCT),
                        drawing_of(make_job("render --view table", text(STRUCT))));
    const char *line = "render --merge 1,0,2,1 --paint pad=#ddd --key pad=padding --label 0,0=A";
    gg_job *layered =
        make_job("render --view table --key tag=T --layer tint=FILE --png", text(STRUCT));
    gg_job_input(layered, "layer", "layer", "a..\n...", 7);
    assert_int_equal(finish(layered).status, GG_OK);
    const char *figure = output_of(format("%s --format glow", line), STRUCT);
    assert_same_picture(picture_of("draw --png", figure),
                        picture_of(format("%s --png", line), STRUCT));
}

TEST(printed_words_keep_their_columns)
{
    /* clang-format off */
    const char *cases[][2] = {
        {"   name  age\n0   Ana    3\n1   Bob    4\n", ",name,age\n0,Ana,3\n1,Bob,4"},
        {"   first name  age\n0         Ana    3\n1         Bob    4\n",
         ",first name,age\n0,Ana,3\n1,Bob,4"},
        {"       city  pop\n0  New York    3\n1  San Jose    4\n\n[2 rows x 2 columns]\n",
         ",city,pop\n0,New York,3\n1,San Jose,4"},
        {"      city pop\n1 New York   3\n2 San Jose   4\n", ",city,pop\n1,New York,3\n2,San Jose,4"},
        {"\"name\" \"age\"\n\"1\" \"Ana\" 3\n\"2\" \"Bo Li\" 4\n", ",name,age\n1,Ana,3\n2,Bo Li,4"},
        {"Our pods\n\nNAME      STATUS      AGE\nweb one   Not ready   3d\ndb                    4h\n",
         "NAME,STATUS,AGE\nweb one,Not ready,3d\ndb,,4h"},
        {"name    age\n------  -----\nAna Li      3\nBo          4\n", "name,age\nAna Li,3\nBo,4"},
        {"  first name   n\n0       it's  27\n1   New York  50\n", ",first name,n\n0,it's,27\n1,New York,50"},
        {"city       first name\nSão Paulo  San Jose\nSan Jose   Bo Li\n",
         "city,first name\nSão Paulo,San Jose\nSan Jose,Bo Li"},
        {"Fruit:\n\n| name | colour |\n| --- | --- |\n| fig | red |\n", "name,colour\nfig,red"},
        {"Name  Age City\nAna     3 Rome\nBob     4\n", "Name,Age,City\nAna,3,Rome\nBob,4,"},
        {"name    age\n\nAna       3\nBo        4\n\nTotal     7\n", "name,age\nAna,3\nBo,4\nTotal,7"},
        {"name    age\nAna       3\nBo Li     4\n\nTotal     7\n", "name,age\nAna,3\nBo Li,4\nTotal,7"},
        {"key  value\na    1\n     2\nb    3\n     4\nb    5\n", "key,value\na,1\n,2\nb,3\n,4\nb,5"},
        {"      1\n    1   1\n  1   2   1\n1   3   3   1\n", "1\n1,1\n1,2,1\n1,3,3,1"},
        {"name   note\n\"A b\"  x\nBo     c\n", "name,note\nA b,x\nBo,c"},
        {"┌───┬───┐\n│ k │ v │\n│───┼───│\n│ x │ y │\n└───┴───┘\n", "k,v\nx,y"},
        {"a  bb c\ndd e  f\n", "a,bb,c\ndd,e,f"},
        {"x =\n\n   1.0e+03 *\n\n    1.5000    2.0000\n    0.0040    1.0000\n", "1500,2000\n4,1000"},
        {"| op | alt |\n| --- | --- |\n| +++ | === |\n| --- | |\n", "op,alt\n+++,===\n---,"},
        {"┌─────┬───┐\n│ k   │ v │\n├─────┼───┤\n│ a|b │ 1 │\n│ c─d │ 2 │\n└─────┴───┘\n",
         "k,v\na|b,1\nc─d,2"},
    };
    /* clang-format on */
    for (size_t i = 0; i < GG_COUNT(cases); i++) {
        const char *wanted = output_of("render --view table --separator comma", cases[i][1]);
        assert_string_equal(output_of("render --view table", cases[i][0]), wanted);
        assert_string_equal(
            output_of("draw", output_of("render --view table --format glow", cases[i][0])), wanted);
    }
    assert_contains(
        output_of("render --view table --format json", "| | |\n|---|---|\n| x | y |\n| z | w |"),
        "[\"x\", \"y\"],\n    [\"z\", \"w\"]");
    assert_contains(output_of("render --view table", "name,note\na,fine\nc,dtype: int64"), "int64");
}

TEST(numbers_that_may_be_names_are_never_drawn_as_values_unasked)
{
    const char *heads[] = {"8,16,32,64", "1,5,10,20", "0.1,0.01,0.001,0.0001"};
    for (size_t i = 0; i < GG_COUNT(heads); i++)
        assert_refused("render --view heat",
                       format("Model,%s\nA,71,75,80,82\nB,60,66,71,79", heads[i]), GG_BAD_INPUT,
                       "--headers both");
    assert_refused("render --view heat", "Hour,Mon,Tue\n0,5,3\n6,2,9\n12,4,4\n18,3,3", GG_BAD_INPUT,
                   "--headers both");
    assert_contains(output_of("render --view heat", "C,65,70,73\nA,71,75,80\nB,60,66,71"), "65");
    assert_contains(output_of("render --view heat", "a,b\n1,2\n3,4\n5,6\n7,8"), "7");
}

TEST(a_key_may_explain_both_a_cell_and_a_layer)
{
    const char *letters = "abcdefghijklmnopqrstuvwxyz";
    const char *line = "render --view table --headers none --format svg";
    const char *table = "0";
    for (const char *letter = letters; *letter; letter++) {
        line = format("%s --key %c=meaning_%c", line, *letter, *letter);
        table = format("%s,%c", table, *letter);
    }
    gg_job *job = make_job(line, text(table));
    gg_job_set(job, "layer", "letters=layer");
    gg_job_input(job, "layer", "layer", letters, strlen(letters));
    outcome drawn = finish(job);
    assert_int_equal(drawn.status, GG_OK);
    assert_contains(drawn.output.data, "meaning_z");
    assert_refused(format("render --view table --paint %039d=red", 1), "a,b", GG_BAD_USAGE,
                   "at most 38 bytes");
}

SUITE(CASE(a_table_of_text_prints_as_it_was_typed),
      CASE(every_way_to_write_a_table_gives_the_same_cells),
      CASE(a_merge_loses_no_text_and_stays_on_the_table),
      CASE(numbers_print_with_their_names_and_their_true_values),
      CASE(a_terminal_gets_the_fullest_form_that_fits), CASE(a_file_or_an_option_implies_its_view),
      CASE(a_file_of_text_keeps_every_field), CASE(a_table_that_is_drawn_as_a_map_gets_a_note),
      CASE(every_frame_has_room_for_its_text),
      CASE(numbers_are_written_unasked_only_where_they_fit),
      CASE(columns_are_as_wide_as_they_need_and_pointers_follow_them),
      CASE(nothing_is_coloured_until_it_is_asked_for), CASE(a_saved_table_draws_the_same),
      CASE(printed_words_keep_their_columns),
      CASE(numbers_that_may_be_names_are_never_drawn_as_values_unasked),
      CASE(a_key_may_explain_both_a_cell_and_a_layer))
