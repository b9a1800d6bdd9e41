#include "support/testing.h"

#include "grid/clean.h"
#include "grid/table/table.h"

#include <math.h>

/* As "a b|x: 1 2/y: # -", with the names of any columns and rows. */
static const char *table_of(const char *input, int separator)
{
    gg_report *report = allocate(1, sizeof *report);
    gg_pool pool = {0};
    gg_text text;
    gg_table table;
    gg_source source = {"in", (const unsigned char *)input, .size = strlen(input)};
    gg_status status = gg_text_open(source, (gg_reading){.tab_width = 8}, &pool, &text, report);
    if (status == GG_OK)
        status = gg_read_table(&text, (gg_table_options){.form = {separator, GG_UNSET, GG_UNSET}},
                               &pool, &table, report);
    const char *all = status == GG_OK ? "" : report->error.text;
    for (int x = 0; status == GG_OK && table.column_names && x < table.bounds.width; x++)
        all = format("%s%s%s", all, table.column_names[x], x + 1 < table.bounds.width ? " " : "|");
    GG_EACH_POINT (at, status == GG_OK ? table.bounds : (gg_rect){0}) {
        double value = table.values[gg_rect_index(table.bounds, at)];
        all = format("%s%s", all, at.x ? " " : at.y ? "/" : "");
        all = at.x == 0 && table.row_names ? format("%s%s: ", all, table.row_names[at.y]) : all;
        all = value > GG_NO_VALUE || isinf(value) ? format("%s%g", all, value)
                                                  : format("%s%c", all, isnan(value) ? '#' : '-');
    }
    gg_pool_free(&pool);
    return all;
}

TEST(every_way_of_saving_a_table_gives_the_same_numbers)
{
    const char *saved[] = {
        "1.5,-2,30\n4,0.25,6\n",
        "1.5, -2, 3e1\r\n+4, .25, 6.\r\n",
        "1,5;-2;30\n4;0,25;6\n",
        "1,5;-2;30;\n4;0,25;6;\n",
        "1.5\t-2\t30\n4\t0.25\t6\n",
        "\t1.5\t-2\t30\n\t4\t0.25\t6\n",
        "  1.5    -2   30\n    4  0.25    6\n",
        "\"1.5\",\"-2\",\"30\"\n\"4\",\"0.25\",\"6\"\n",
        "\"1,5\",-2,30\n4,\"0,25\",6\n",
        "\xEF\xBB\xBFHeights,,\n,,\n1.5,-2,30\n,,\n\n4,0.25,6\n,,\n",
        "Heights; north, 2020\n\n1.5,-2,30,\n4,0.25,6\n",
        "The heights of the hills in 2020\n1.5 -2 30\n4 0.25 6\n",
        "sep=;\n1,5;-2;30\n4;0,25;6\n",
        ",,,\n,1.5,-2,30\n,4,0.25,6\n",
        "1.5,\u22122,\u00A030\n\x1B[31m4\x1B[0m,0.25,6\n",
        "[[np.float64(1.5), np.int64(-2), 30], [4, 0.25, 6]]",
        "[[1.5, -2, 30], [4, 0.25, 6]]",
        "[1.5, -2, 30]\n[4, 0.25, 6]\n",
        "[[ 1.5  -2.\n   30.  ]\n [ 4.    0.25  6.  ]]\n",
        "array([[ 1.5 , -2.  , 30.  ],\n       [ 4.  ,  0.25,  6.  ]], dtype=float32)\n",
        "grid = [\n    (1.5, -2, 30),\n    (4, 0.25, 6),\n]\n",
        "# a comment\n1.500e+00 -2.000e+00 3.000e+01\n4.000e+00 2.500e-01 6.000e+00\n",
        "```\n1.5,-2,30\n4,0.25,6\n```\n",
    };
    for (size_t i = 0; i < GG_COUNT(saved); i++)
        assert_string_equal(table_of(saved[i], GG_UNSET), "1.5 -2 30/4 0.25 6");
}

TEST(walls_gaps_and_blocks_of_digits)
{
    assert_string_equal(table_of("#,,.,-,nan,inf,-inf,1\n1,2,3,4,5,6,7,8", GG_UNSET),
                        "# - - - - inf -inf 1/1 2 3 4 5 6 7 8");
    assert_string_equal(table_of("[np.float64(nan), np.int64(1)]", GG_UNSET), "- 1");
    assert_string_equal(table_of("1,2,\n3,4,5", GG_UNSET), "1 2 -/3 4 5");
    assert_string_equal(table_of("[['#', None], [1, nan]]", GG_UNSET), "# -/1 -");
    assert_string_equal(table_of("Heights\n  09#\n  .-7\n", GG_UNSET), "0 9 #/- - 7");
    assert_string_equal(table_of("12\n34\n", GG_COMMAS), "12/34");
    assert_string_equal(table_of("1,5 2,5\n3 4\n", GG_SPACES), "1.5 2.5/3 4");
}

TEST(headers_name_the_axes)
{
    const char *both[] = {",a,b\nx,1,2\ny,3,4", "Title\nname,a,b\nx,1,2\ny,3,4",
                          "   a  b\nx  1  2\ny  3  4", "\"a\",\"b\"\n\"x\",1,2\n\"y\",3,4",
                          "\ta\tb\nx\t1\t2\ny\t3\t4"};
    for (size_t i = 0; i < GG_COUNT(both); i++)
        assert_string_equal(table_of(both[i], GG_UNSET), "a b|x: 1 2/y: 3 4");
    assert_string_equal(table_of("a,\"b, \"\"c\"\"\"\n1,2", GG_UNSET), "a b, \"c\"|1 2");
    assert_string_equal(table_of(",a,b\n\"x\nx\",1,2\ny,3,4", GG_UNSET), "a b|x\nx: 1 2/y: 3 4");
    assert_string_equal(table_of("x,1,2\ny,3,4", GG_UNSET), "x: 1 2/y: 3 4");
    assert_string_equal(table_of(",2019,2020\nx,1,2\ny,3,4", GG_UNSET), "2019 2020|x: 1 2/y: 3 4");
    assert_string_equal(table_of(",0,1\n0,5,6\n1,7,8", GG_UNSET), "0 1|0: 5 6/1: 7 8");
    assert_string_equal(table_of(",5,6\n0,5,6\n1,7,8", GG_UNSET), "5 6|0: 5 6/1: 7 8");
}

/* Each must be read with no warning. */
static void assert_tables(const char *cases[][2], size_t count)
{
    for (size_t i = 0; i < count; i++) {
        assert_string_equal(table_of(cases[i][0], GG_UNSET), cases[i][1]);
        const char *notes = run("render --view heat", cases[i][0]).notes;
        if (strstr(notes, "warning"))
            fail_msg("%s: %s", cases[i][0], notes);
    }
}

TEST(nothing_in_a_name_is_structure)
{
    const char *cases[][2] = {
        {",\"t=[0, 1]\",\"t=[1, 2]\"\nx,1,2\ny,3,4", "t=[0, 1] t=[1, 2]|x: 1 2/y: 3 4"},
        {"[0, 1]\t[1, 2]\n1\t2", "[0, 1] [1, 2]|1 2"},
        {",\"Jan\n24\",\"Feb\n\n24\"\nx,1,2", "Jan\n24 Feb\n\n24|x: 1 2"},
        {"c,NA,EU\nNone,1,2\ny,3,4", "NA EU|None: 1 2/y: 3 4"},
        {"12\" pipes\na,\"b;c\"\n1,2", "a b;c|1 2"},
        {",h,w\nh,,\nw,0.7,", "h w|h: - -/w: 0.7 -"},
        {"gain,0.1,0.5\n1,5,6\n2.5,7,8", "0.1 0.5|1: 5 6/2.5: 7 8"},
        {"y \\ x,2,1\n9,5,6", "2 1|9: 5 6"},
        {"t,v\ns,m/s\n1.5,2\n3,4", "t\ns v\nm/s|1.5 2/3 4"},
    };
    assert_tables(cases, GG_COUNT(cases));
}

TEST(tables_as_python_prints_them)
{
    const char *cases[][2] = {
        {"     a    b\n0  1.5  2.5\n1  3.5  4.5\n\n[2 rows x 2 columns]",
         "a b|0: 1.5 2.5/1: 3.5 4.5"},
        {"          low dose  b\ncity\nNew York         1  2\nLake 2           3  4",
         "low dose b|New York: 1 2/Lake 2: 3 4"},
        {"# north,east\n1,2", "north east|1 2"},
        {"# A remark\n# north east\n1 2\n# another\n3 4", "north east|1 2/3 4"},
        {"# 1 2\n3 4 5", "# 1 2/3 4 5"},
        {"|    |   a\\|b |\n|---:|------:|\n|  7 |   1.5 |", "a|b|7: 1.5"},
        {"1.0e+00\n2.5e+00", "1/2.5"},
        {"x\n0.5\n\"\"\n12.25", "x|0.5/-/12.25"},
        {"[ True False]", "1 0"},
    };
    assert_tables(cases, GG_COUNT(cases));
    assert_contains(output_of("render --view heat --headers both", "a b\n0 1 2\n1 3 4"),
                    "  a  b\n0 1_ 2:\n1 3* 4@\n");
}

TEST(tables_as_r_and_excel_write_them)
{
    const char *cases[][2] = {
        {"\"\",\"2\",\"1\"\n\"7\",5,NA\n\"3\",7,8", "2 1|7: 5 -/3: 7 8"},
        {"\"\";\"a\";\"b\"\n\"1\";0,5;2\n\"2\";3;4", "a b|1: 0.5 2/2: 3 4"},
        {"\"a b\" \"say \\\"hi\\\"\"\n\"1\" 5 6\n\"2\" 7 8", "a b say \"hi\"|1: 5 6/2: 7 8"},
        {"     [,1] [,2]\n[1,]    5    6\n[2,]    7    8", "[,1] [,2]|[1,]: 5 6/[2,]: 7 8"},
        {"TRUE,FALSE\r\nfalse,True\r\n", "1 0/0 1"},
        {",FALSE,TRUE\nFALSE,5,6\nTRUE,7,8", "FALSE TRUE|FALSE: 5 6/TRUE: 7 8"},
        {"Year,Q1,Q2\r\n7,12%,7.5%\r\n3,0,-3 %", "Q1 Q2|7: 12 7.5/3: 0 -3"},
        {"a,b\n\"640,000\",\"1,200,000\"\n95,\"1,020.5\"", "a b|640000 1.2e+06/95 1020.5"},
        {"Tag;a;b\n01.02.2020;1.234,5;2.000\n02.02.2020;1 000;0,5",
         "a b|01.02.2020: 1234.5 2000/02.02.2020: 1000 0.5"},
        {"Sales,,,\r\n,,,\r\n,,a,b\r\n,x,1,2\r\n,,,\r\n,y,3,4\r\nSource: us\r\n",
         "a b|x: 1 2/y: 3 4"},
    };
    assert_tables(cases, GG_COUNT(cases));
    assert_contains(output_of("render --view heat --values --format svg", "12%,40%"),
                    ">12%</text>");
}

TEST(what_is_skipped_is_reported)
{
    const char *cases[][2] = {
        {"Heights\n1 2 3\n4 5 6", "in:1:1: note: 1 line was skipped above the table"},
        {"1,2\n3,4\nSource: us", "in:3:1: note: 1 line was skipped in or below the table"},
        {"row 0: [1, 2]\nrow 1: [3, 4]", "in:2:1: note: the text outside the array's brackets"},
    };
    for (size_t i = 0; i < GG_COUNT(cases); i++)
        assert_contains(run("render --view heat", cases[i][0]).notes, cases[i][1]);
}

TEST(advice_is_given_only_if_it_works)
{
    assert_contains(table_of("1,x,3\n4,5,6", GG_UNSET), "give --headers top");
    assert_null(strstr(table_of("1,2\n3,x\n5,6\n7,z\n1,2", GG_UNSET), "--headers"));
    assert_null(strstr(table_of("$5,$1\n$6,$2", GG_UNSET), "--headers"));
}

TEST(tables_that_have_one_reading)
{
    const char *cases[][2] = {
        {",2019,2020\n1,4,5\n2,6,7", "2019 2020|1: 4 5/2: 6 7"},
        {"city,2020,2021\nOslo,5,6", "2020 2021|Oslo: 5 6"},
        {"from,to\n2020,2025\n2030,2031", "from to|2020 2025/2030 2031"},
        {"n,a\n1,5\n2,7", "n a|1 5/2 7"},
        {"a,b,site\n1.5,(2),north\n(3.25),4,south", "a b|north: 1.5 -2/south: -3.25 4"},
        {"1,north,2\n3,south,4", "north: 1 2/south: 3 4"},
        {",site,a\n0,Oslo,5\n1,Rome,7", "a|Oslo: 5/Rome: 7"},
        {",v,v\nm,1,2\ny,,\n2020,0.1,0.2\n2021,-0.3,0.4", "v\n1 v\n2|2020: 0.1 0.2/2021: -0.3 0.4"},
        {"      Oslo Bern\nBern  1450     \nRome  2000  690",
         "Oslo Bern|Bern: 1450 -/Rome: 2000 690"},
        {"     a    b    c\n0  1.0       3.0\n1       5.0  6.0", "a b c|0: 1 - 3/1: - 5 6"},
        {"pred  0  1\ntrue      \n0     1  0\n1     0  1", "0 1|0: 1 0/1: 0 1"},
        {"# scores for two bases\n#\n   A  C\nA  5 -4\nC -4  5", "A C|A: 5 -4/C: -4 5"},
        {"-1\n-2\n-3", "-1/-2/-3"},
        {"12\n345\n67\n8", "12/345/67/8"},
        {"score\n10\n25\n30", "score|10/25/30"},
        {"123\n456\n789", "1 2 3/4 5 6/7 8 9"},
        {"# of cats,# of dogs\n1,2", "# of cats # of dogs|1 2"},
        {"  a b kind\n1 5 6  oak\n2 7 8  oak", "a b|oak: 5 6/oak: 7 8"},
        {"2×1 DataFrame\n Row │ a\n     │ Int64\n─────┼──────\n   1 │     5\n   2 │     7",
         "a|1: 5/2: 7"},
        {"[1 2; 3 4]", "1 2/3 4"},
        {"0,inf\n-Inf,1e999", "0 inf/-inf inf"},
    };
    assert_tables(cases, GG_COUNT(cases));
    gg_job *job = gg_job_new("render");
    gg_job_set(job, "view", "heat");
    gg_job_set(job, "format", "json");
    gg_job_input(job, NULL, "Rain.CSV", "10\n25\n30", 8);
    assert_contains(finish(job).output.data, "[10],");
}

TEST(formats_with_a_signature)
{
    const char *cases[][2] = {
        {"ncols 2\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 9\nNODATA_value -1\n-1 5\n6\n7",
         "- 5/6 7"},
        {"P2\n# by hand\n2 2 9\n0 1 # dark\n8 9", "0 1/8 9"},
        {"nrows 1\nncols 2\nNODATA_value -1e300\n-1e300 2", "- 2"},
        {"┌───┬───┐\n│ 1 │ 2 │\n├───┼───┤\n│ 3 │ 4 │\n└───┴───┘", "1 2/3 4"},
        {"shape: (2,)\nSeries: '2020' [i64]\n[\n\t10\n\t20\n]", "2020|10/20"},
        {"P2\n4\n3", "P2|4/3"},
        {"%%MatrixMarket matrix coordinate real general\n% x\n2 3 2\n1 1 2.5\n2 3 4",
         "2.5 0 0/0 0 4"},
        {"%%MatrixMarket matrix coordinate pattern symmetric\n2 2 1\n2 1", "0 1/1 0"},
        {"%%MatrixMarket matrix array real general\n2 2\n1\n2\n3\n4", "1 3/2 4"},
        {"%%MatrixMarket matrix array real skew-symmetric\n2 2\n5", "0 -5/5 0"},
        {"2×2 Matrix{Float64}:\n 1.5  2.5\n 3.5  4.5", "1.5 2.5/3.5 4.5"},
        {"# Created by Octave 8\n# name: m\n# type: matrix\n# rows: 1\n# columns: 2\n 1 2", "1 2"},
        {"shape: (1, 2)\n┌─────┬─────┐\n│ a   ┆ b   │\n│ --- ┆ --- │\n│ i64 ┆ f64 "
         "│\n╞═════╪═════╡\n│ 1   ┆ 3.5 │\n└─────┴─────┘",
         "a b|1 3.5"},
    };
    assert_tables(cases, GG_COUNT(cases));
    const char *faults[][2] = {
        {"ncols 2\nnrows 2\n1 2 3", "in:3:6: the file ends before all the values"},
        {"ncols 2\nnrows 1\n1 2 3", "in:3:5: the file has more values"},
        {"ncols 99999\nnrows 99999\n1", "is past the limit"},
        {"ncols 1\nnrows 1\nNODATA_value x\n0", "in:3:14: NODATA_value must be a number"},
        {"[1 2; 3 4;;; 5 6; 7 8]", "in:1:10: ';;' joins"},
        {"[1 2 3\n4 5 6]", "in:1:7: this line break may end a row"},
        {"P3\n1 1\n9\n1 2 3", "this is a PBM or PPM image"},
        {"%%MatrixMarket matrix coordinate real general\n2 2 1\n3 1 5",
         "in:3:1: an entry's row must be"},
        {"%%MatrixMarket matrix coordinate complex general\n2 2 1\n1 1 5 5", "a real matrix"},
        {"# name: m\n# type: sparse matrix\n1 1 5", "in:2:1: this Octave variable is not a plain"},
        {"{\"a\":[1,2],\"b\":[3,4]}", "in:1:1: this is a JSON object"},
    };
    for (size_t i = 0; i < GG_COUNT(faults); i++)
        assert_contains(table_of(faults[i][0], GG_UNSET), faults[i][1]);
}

static const char *values_of(const char *line, const char *input)
{
    return strstr(output_of(format("%s --format json", line), input), "\"column_names\"");
}

/* Each table, the option for the reading that 1.2 took, and the option for the other. */
static const char *const ambiguous[][3] = {
    {"10\n25\n30\n", "--separator none", "--separator comma"},
    {"rownames,a\n1,100\n2,102\n3,101\n", "--headers top", "--headers both"},
    {"year,a\n2020,5\n2030,7\n", "--headers top", "--headers both"},
    {"0,1\n0.5,0.7\n0.2,0.9\n", "--headers none", "--headers top"},
    {"2019,2020\n5,7\n", "--headers none", "--headers top"},
    {"1.234;2.500\n3.100;4.000\n", "--decimal point", "--decimal comma"},
    {"hour,0,1,2\nMon,5,9,2\nTue,7,1,8\n", "--headers left", "--headers both"},
    {"id,9,2,5\n1,5,6,7\n2,7,8,9\n", "--headers both", "--headers top"},
    {"name,2023\nA,5\nB,7\n", "--headers left", "--headers both"},
    {"dose,0.1,1,10\nA,5,20,60\nB,2,10,50\n", "--headers left", "--headers both"},
    {"kind,1,2,3\nA,10,20,30\nB,9,2,7\n", "--headers left", "--headers both"},
    {",0.52,0.31\n0.44,0.15,0.96\n0.7,0.18,0.29\n", "--headers none", "--headers both"},
    {"rain\n5,5\n3,0\n", "--separator comma", "--decimal comma"},
};

TEST(amounts_between_tabs_are_not_cut_at_their_commas)
{
    const char *cells = "Name\tMon\tTue\nAnn\t$1,200\t$900\nBob\t$300\t$2,000\n";
    assert_contains(run("render", cells).notes, "--view table");
    assert_refused("render --view heat", cells, GG_BAD_INPUT, "$1,200");
}

TEST(a_table_with_two_readings_is_refused_with_the_option_for_each)
{
    for (size_t i = 0; i < GG_COUNT(ambiguous); i++) {
        outcome refused = run("render --view heat", ambiguous[i][0]);
        assert_int_equal(refused.status, GG_BAD_INPUT);
        assert_contains(refused.error, ambiguous[i][1]);
        assert_contains(strstr(refused.error, ambiguous[i][1]), ambiguous[i][2]);
        assert_string_not_equal(
            values_of(format("render --view heat %s", ambiguous[i][1]), ambiguous[i][0]),
            values_of(format("render --view heat %s", ambiguous[i][2]), ambiguous[i][0]));
    }
    assert_contains(values_of("render --view heat --decimal point", "\"1,234\",5"), "[1234,5]");
    assert_contains(values_of("render --view heat --decimal comma", "\"1,234\",5"), "[1.234,5]");
}

TEST(an_old_figure_is_given_its_reading_when_it_is_saved_again)
{
    for (size_t i = 0; i < GG_COUNT(ambiguous); i++) {
        const char *old = format("gridglow render\nview heat\n--\n%s", ambiguous[i][0]);
        assert_refused("draw", old, GG_BAD_INPUT, "gridglow draw old.glow -o new.glow");
        assert_string_equal(
            values_of("draw", output_of("draw --format glow", old)),
            values_of(format("render --view heat %s", ambiguous[i][1]), ambiguous[i][0]));
    }
}

TEST(a_figure_states_its_reading_only_where_there_could_be_two)
{
    assert_string_equal(output_of("render --view heat --format glow", "a,b\n1.5,2\n"),
                        "gridglow render\nview heat\n--\na,b\n1.5,2\n");
    const char *julia = "2-element Vector{Int64}:\n 10\n 25\n";
    const char *formats[] = {"glow", "svg --embed"};
    for (size_t i = 0; i < GG_COUNT(formats); i++) {
        const char *saved = output_of(format("render --view heat --format %s", formats[i]), julia);
        assert_contains(output_of("draw --format glow", saved), "separator space");
        assert_string_equal(values_of("draw", saved), values_of("render --view heat", julia));
    }
    assert_contains(output_of("render --view heat --format glow", ",1,2\n5,6,7\n8,9,0\n"),
                    "headers both");
    /* 1.2 read these years as values, so a new picture must not be taken for one of its. */
    const char *years = ",2019,2020\n1,4,5\n2,6,7\n";
    assert_string_equal(
        values_of("draw", output_of("render --view heat --format svg --embed", years)),
        values_of("render --view heat", years));
}

TEST(headers_that_an_option_asks_for_may_be_blank)
{
    assert_contains(values_of("render --view heat --headers both", ",a,b\n,1,2\n,4,5"), "[1,2],");
    assert_contains(values_of("render --view heat --headers both", ",,\nx,1,2\ny,4,5"), "[1,2],");
    assert_contains(values_of("render --view heat --headers top", "\t\n1\t2\n4\t5"), "[1,2],");
}

TEST(a_row_of_numbers_is_never_lost)
{
    const char *faults[][2] = {
        {"1O,2,3\n4,5,6\n7,8,9", "in:1:1: '1O' is not a number"},
        {"x,y\n1,\"not measured\"\n3,4", "in:2:4: 'not measured' is not a number"},
        {"x,1,oops\ny,3,4", "in:1:5: 'oops' is not a number"},
        {"a,b\n1,2\nx,4", "in:3:1: 'x' is not a number"},
        {"rate,n\n12%,3\n7%,4", "--headers both"},
        {"     [,1] [,2]\n[1,]    1    3\n     [,3] [,4]\n[1,]    7    9",
         "in:3:1: the table was wrapped"},
        {"New York 1 2\nOslo 3 4\nRome 5 6", "in:1:1: this line holds numbers"},
        {"Oslo 3 4\nRome 5 6\nNew York 1 2", "in:3:"},
        {"[1, 2]\n3 4 5", "in:2:1: these numbers are outside"},
        {"1,2\n3,4,5\n6,7,8", "in:1:4: this row has 2 fields"},
        {"1,2\n,\n3,4", "in:2:2: this row is empty"},
        {"a,b\n1,2\n,\n3,4\n,", "in:3:2: this row is empty"},
        {"a\n1.5\n\n3.5", "this row is empty"},
        {"x,,\ny,1,2\nz,3,4", "--headers left if it is a row with no values"},
        {",0.5,0.2\n,,0.3\n,,", "empty rows or columns around it"},
        {"2024,,\n1,2,3", "if it is a title"},
        {",,a\n2020,1,5\n2020,2,6", "this column has no name"},
        {"1.0       3.0\n     5.0  6.0", "does not line up"},
    };
    for (size_t i = 0; i < GG_COUNT(faults); i++)
        assert_contains(table_of(faults[i][0], GG_UNSET), faults[i][1]);
}

TEST(json_shows_what_was_read)
{
    const char *json = output_of("render --view heat --format json --crop 1,0,3,1",
                                 ",a,\"\"\"b\\\n\",c,d\nx,1,0.30000000000000004,,#\ny,1,2,3,4");
    assert_contains(
        json, "\"column_names\": [\"\\\"b\\\\\\n\", \"c\", \"d\"],\n  \"row_names\": [\"x\"]");
    assert_contains(json, "\"values\": [\n    [0.30000000000000004,null,null]\n  ]");
    assert_contains(output_of("render --view heat --format json", "1,2"), "\"row_names\": null");
    assert_null(strstr(output_of("render --format json", "1,2"), "values"));
}

TEST(what_is_ragged_or_ambiguous_gets_its_place_and_cause)
{
    const char *faults[][2] = {
        {"1,2,3\n4,5\n7,8,9", "in:2:4: this row has 2 fields, but the one at line 1 has 3"},
        {"1,2\n4,5,6\n7,8", "in:2:5: this row has 3 fields, but the one at line 1 has 2"},
        {"1,x,3\n4,5,6", "in:1:3: 'x' is not a number"},
        {"1,2,3\n4,5,6\nTotal,7,9", "in:3:1: 'Total' is not a number"},
        {"1,2\n3,4%", "in:2:3: some numbers are percentages and some are not"},
        {"$5,1\n$6,2", "in:1:1: '$5' is not a number"},
        {"tree\tscore\tplot\noak\t6.8\tA\nash\t5.5\tB", "in:2:9: heat needs numbers"},
        {"     a  ...  z\n0  1.5  ...  2\n1  3.5  ...  4", "part of the table was left out"},
        {"\"1,234,567\",\"1,5\"", "in:1:14: ',' separates thousands elsewhere"},
        {"[[1, 2], 3, [4, 5]]", "in:1:10: this stands outside any row"},
        {"12S\n345", "in:1:3: 'S' is not a number"},
        {"123\n45\n678", "for one column of numbers give --separator comma"},
        {"\"1,234\",5\n6,7", "in:1:2: this comma has two readings"},
        {"1,5;2\n1.234;4", "in:2:1: some numbers have a comma and some a point"},
        {"[[1 2 ... 8 9]\n [1 2 ... 8 9]]", "in:1:7: part of the array was left out"},
        {"[[[1, 2]], [[3, 4]]]", "in:1:3: a row of an array must hold plain numbers"},
        {"[[1, 2], [3, 4]", "in:1:1: this bracket is never closed"},
        {"[[1, 2], [3]]", "this row has 1 field"},
        {"1e200,1", "1e150 would fit"},
        {",,\n,,", "the table has no values"},
    };
    for (size_t i = 0; i < GG_COUNT(faults); i++)
        assert_contains(table_of(faults[i][0], GG_UNSET), faults[i][1]);
}

TEST(short_numbers_are_what_strtod_makes_of_them)
{
    gg_random random = {1};
    for (int i = 0; i < 300; i++) {
        const char *number = format("%.*f", i % 9, gg_random_real(&random, -99999, 99999));
        assert_string_equal(table_of(format("%s,0", number), GG_UNSET),
                            format("%g 0", strtod(number, NULL)));
    }
}

TEST(a_separator_closes_up_a_map)
{
    const char *maps[][2] = {{"space", "# # # #\n# @   #\n# # # #"},
                             {"space", "#  #  #  #\n#  @     #\n#  #  #  #"},
                             {"comma", "#,#,#,#\n#,\"@\",,#\n#, #, #, #"},
                             {"tab", "#\t#\t#\t#\n#\t@\t\t#\n#\t#\t#\t#"}};
    for (size_t i = 0; i < GG_COUNT(maps); i++) {
        assert_string_equal(output_of(format("render --separator %s", maps[i][0]), maps[i][1]),
                            "####\n#@ #\n####\n");
        assert_string_equal(
            output_of(format("walk --separator %s", maps[i][0]), format("666\n%s", maps[i][1])),
            "####\n# @#\n####\n");
    }
    assert_string_equal(output_of("room --separator semicolon", "#;#;#\nC;.;#"), "###\nC.#\n");
    assert_refused("render --separator comma", "#,#\n#,10", GG_BAD_INPUT,
                   "in:2:3: a cell of a map is one character");
}

TEST(what_stands_around_numbers_does_not_change_them)
{
    static const char *const same[][2] = {
        {"[[1 2]\n [3 4]]\nmean 2.5\nstd 1.1\n", "1,2\n3,4\n"},
        {"[1, 2, 3]\nsum 6\n", "1,2,3\n"},
        {"1\t2\n3 4\n", "1,2\n3,4\n"},
        {"   1.0e+03 *\n\n   1.0000   0.0040\n   3.0000   2.0000\n", "1000,4\n3000,2000\n"},
        {"p  1  2\nt      \n1  5  1\n2  2  7\n", "5,1\n2,7\n"},
        {"    pred\ntrue  0  1\n   0 50  3\n   1  4 43\n", "50,3\n4,43\n"},
        {"9    3\n5    2\nName: x, dtype: int64\n", "3\n2\n"},
    };
    for (size_t i = 0; i < GG_COUNT(same); i++)
        assert_string_equal(
            strstr(output_of("render --view heat --format json", same[i][0]), "\"values\""),
            strstr(output_of("render --view heat --format json", same[i][1]), "\"values\""));
    assert_refused("render --view heat", "1,2,3\n4,5,6\n7 8 9\n", GG_BAD_INPUT, "1 field");
}

SUITE(CASE(what_stands_around_numbers_does_not_change_them),
      CASE(every_way_of_saving_a_table_gives_the_same_numbers),
      CASE(walls_gaps_and_blocks_of_digits), CASE(headers_name_the_axes),
      CASE(nothing_in_a_name_is_structure), CASE(tables_as_python_prints_them),
      CASE(tables_as_r_and_excel_write_them), CASE(what_is_skipped_is_reported),
      CASE(advice_is_given_only_if_it_works), CASE(json_shows_what_was_read),
      CASE(tables_that_have_one_reading), CASE(formats_with_a_signature),
      CASE(amounts_between_tabs_are_not_cut_at_their_commas),
      CASE(a_table_with_two_readings_is_refused_with_the_option_for_each),
      CASE(an_old_figure_is_given_its_reading_when_it_is_saved_again),
      CASE(a_figure_states_its_reading_only_where_there_could_be_two),
      CASE(headers_that_an_option_asks_for_may_be_blank), CASE(a_row_of_numbers_is_never_lost),
      CASE(what_is_ragged_or_ambiguous_gets_its_place_and_cause),
      CASE(short_numbers_are_what_strtod_makes_of_them), CASE(a_separator_closes_up_a_map))
