/* SVG as a page holds it, and as older programs read it. */
#include "support/testing.h"

/* Every id that both define names the same thing. */
static void assert_can_share_a_page(const char *first, const char *second)
{
    int ids = 0;
    for (const char *at = first; (at = strstr(at + 1, " id=\"")); ids++) {
        const char *twin = strstr(second, format("%.*s", (int)strcspn(at + 5, "\"") + 6, at));
        assert_true(!twin || strncmp(at, twin, strcspn(at, "\n")) == 0);
        assert_true(!twin || strncmp(at, " id=\"light", 10) != 0);
    }
    assert_true(ids > 0);
}

TEST(ids_follow_from_the_content)
{
    assert_can_share_a_page(output_of("room --format svg", "#C.#"),
                            output_of("room --format svg", "#C...#"));
    assert_can_share_a_page(output_of("room --view glow --format svg", "#C..#"),
                            output_of("room --view glow --format svg", "#.C.#"));
}

TEST(links_are_those_of_svg_1_and_spaces_are_kept)
{
    const char *svg = output_of("room --view glow --title 'a   b' --format svg", "#C.#");
    assert_contains(svg, "<use xlink:href=");
    assert_null(strstr(svg, " href="));
    assert_contains(svg, "xml:space=\"preserve\">a   b</text>");
}

SUITE(CASE(ids_follow_from_the_content), CASE(links_are_those_of_svg_1_and_spaces_are_kept))
