/* JSON, SVG and long rows of ASCII. */
#include "support/testing.h"

TEST(a_room_as_json)
{
    const char *json =
        output_of("room --format json --reach 1 --reflectance 0.5", "C.\\\n##.\n.##\n");
    assert_contains(
        json,
        "{\n  \"width\": 3,\n  \"height\": 3,\n  \"rows\": [\n    \"C.\\\\\",\n    \"##.\",\n    "
        "\"@##\"\n  ],\n"
        "  \"lit\": 2,\n  \"dark\": 1,\n"
        "  \"passes\": [\n    [null,1,null],\n    [null,null,1],\n    [0,null,null]\n  ],\n"
        "  \"energy\": [\n    [null,0.5,null],\n    [null,null,0.0625],\n    [0,null,null]\n  ],\n"
        "  \"rays\": [\n    {\"candle\": [0,0], \"heading\": \"N\", \"points\": [[0,0]], \"end\": "
        "\"escaped\"},\n");
    assert_contains(
        json, "\"heading\": \"E\", \"points\": [[0,0],[2,0],[2,2]], \"end\": \"absorbed\"},\n");
    assert_contains(json, "\"NW\", \"points\": [[0,0]], \"end\": \"escaped\"}\n  ]\n}\n");
    const char *cropped = output_of("room --format json --crop 1,0,1,1", "C.\\\n##.\n.##\n");
    assert_contains(
        cropped, "\"width\": 1,\n  \"height\": 1,\n  \"rows\": [\n    \".\"\n  ],\n  \"lit\": 2,");
    assert_contains(cropped, "\"passes\": [\n    [1]\n  ]");
}

TEST(the_other_commands_as_json)
{
    assert_string_equal(
        output_of("walk --moves 58 --seed 9007199254740991 --format json --crop 1,0,1,1", "#.@.#"),
        "{\n  \"width\": 1,\n  \"height\": 1,\n  \"rows\": [\n    \".\"\n  ],\n  \"seed\": "
        "9007199254740991,\n"
        "  \"steps\": [\n    {\"from\": [2,0], \"asked\": null, \"to\": [2,0], \"tie\": false},\n"
        "    {\"from\": [2,0], \"asked\": \"N\", \"to\": [3,0], \"tie\": true}\n  ]\n}\n");
    assert_contains(output_of("walk --moves '' --format json", "@."), "\"steps\": []\n}");
    assert_contains(output_of("snowflake 100000000 --crop 0,0,2,1 --format json", NULL),
                    "\"\"\n  ],\n  \"level\": 100000000,\n  \"cells\": 100000000599999997\n}");
    assert_contains(output_of("render --format json", "\"é\"\n\n\\"),
                    "\"\\\"é\\\"\",\n    \"\",\n    \"\\\\\"");
}

TEST(svg_keeps_text_as_text)
{
    const char *svg =
        output_of("render --format svg --title 'a <b> & \"c\"' --key '<=</text>'", "<ไ");
    assert_contains(svg, "<title>a &lt;b&gt; &amp; \"c\"</title>");
    assert_contains(svg, ">a &lt;b&gt; &amp; \"c\"</text>");
    assert_contains(svg, ">&lt;/text&gt;</text>");
    assert_contains(svg, ">&lt;ไ</text>");
    assert_refused("render --format svg --title 'a\033b'", "a", GG_BAD_USAGE, "'a\\x1Bb'");
}

TEST(svg_has_the_geometry_of_the_png_and_merges_runs)
{
    const char *svg =
        output_of("render --view cells --fg red --cell-size 10 --margin 3 --format svg", "xxx x");
    assert_contains(svg, "width=\"56\" height=\"16\" viewBox=\"0 0 56 16\"");
    assert_contains(
        svg,
        "translate(3 3) scale(10 10)\">\n<path fill=\"#ff0000\" d=\"M0 0h3v1h-3zM4 0h1v1h-1z\"/>");
    assert_contains(
        output_of("room --format svg --cell-size 40 --margin 0 --no-legend", "###\nC.#\n###"),
        "stroke=\"#009e73\" stroke-width=\"2\" d=\"M80 62L22 62\"");
    assert_contains(
        output_of("render --view cells --cell-size 2 --paint x=#ff000080 --format svg", "x x"),
        "M0 0h6v2h-6zM0 0h6v2h-6z\" fill-rule");
    assert_contains(output_of("snowflake 1 --shape lace --palette red,blue --format svg", NULL),
                    "stroke=\"#ff0000\"");
    assert_contains(output_of("room --view glow --format svg", "#C.#"), "feGaussianBlur");
    assert_contains(output_of("snowflake 1 --size 4x2in --format svg", NULL),
                    "width=\"101.6mm\" height=\"50.8mm\" viewBox=\"0 0 1200 600\"");
}

TEST(rows_longer_than_a_chunk_equal_the_cells_one_by_one)
{
    const char *lines[] = {"snowflake 20000 --crop 0,100,80001,3",
                           "snowflake 20000 --crop 5,39999,70000,3"};
    for (size_t i = 0; i < GG_COUNT(lines); i++) {
        char *digits = (char *)output_of(format("%s --view growth", lines[i]), NULL);
        for (char *at = digits; *at; at++)
            *at = (char)(*at >= '0' ? 'x' : *at);
        assert_true(strlen(digits) > 150000);
        assert_true(strcmp(output_of(lines[i], NULL), digits) == 0);
    }
}

SUITE(CASE(a_room_as_json), CASE(the_other_commands_as_json), CASE(svg_keeps_text_as_text),
      CASE(svg_has_the_geometry_of_the_png_and_merges_runs),
      CASE(rows_longer_than_a_chunk_equal_the_cells_one_by_one))
