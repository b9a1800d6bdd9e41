#include "support/testing.h"

#define PAGE "render --size 400x300 --margin 0 --bg white "

static gg_rect ink_of(const char *options)
{
    picture image = picture_of(format(PAGE "%s", options), "....\n....\n....");
    gg_rect box = {0};
    GG_EACH_POINT (at, ((gg_rect){0, 0, image.width, image.height}))
        if (*pixel(image, at.x, at.y) >> 24 < 100)
            box = gg_rect_union(box, (gg_rect){at.x, at.y, 1, 1});
    return box;
}

TEST(words_stand_where_and_as_large_as_asked)
{
    gg_rect middle = ink_of("--text HH --text-size 50");
    assert_in_range(middle.height, 33, 42);
    assert_in_range(2 * middle.x + middle.width, 396, 404);
    assert_in_range(2 * middle.y + middle.height, 296, 304);
    assert_in_range(ink_of("--text HH --text-at top").y, 15, 40);
    assert_in_range(ink_of("--text HH --text-size 50 --text-at bottom").y, 220, 250);
    assert_int_equal(ink_of("--text HH --text-size 12pt --dpi 300").height, middle.height);
    gg_rect lines = ink_of("--text 'HH\\nHH' --text-size 50");
    assert_true(lines.width == middle.width && lines.height > 2 * middle.height);
}

TEST(long_words_wrap_and_shrink_to_stay_in_the_picture)
{
    const char *options = "--text 'Wishing you a peaceful and extraordinarily happy new year' "
                          "--text-size 200";
    gg_rect box = ink_of(options);
    assert_true(box.x > 5 && box.y > 5 && box.x + box.width < 395 && box.y + box.height < 295);
    assert_contains(run(format(PAGE "%s --png", options), ".").notes, "set smaller");
}

TEST(words_stay_text_in_svg_and_in_a_terminal)
{
    const char *svg = output_of(PAGE "--text '<b>&\\\\n\\nTwo' --format svg", ".");
    assert_contains(svg, ">&lt;b&gt;&amp;\\n</text>");
    assert_contains(svg, ">Two</text>");
    assert_contains(output_of("snowflake 4 --text Noël --format blocks --color never", NULL),
                    "Noël");
}

SUITE(CASE(words_stand_where_and_as_large_as_asked),
      CASE(long_words_wrap_and_shrink_to_stay_in_the_picture),
      CASE(words_stay_text_in_svg_and_in_a_terminal))
