#include "support/testing.h"

#include "base/text/unicode.h"
#include "scene/font.h"
#include "scene/palette.h"
#include "scene/scene.h"

#include <math.h>

TEST(oklab_has_the_published_values_and_inverts)
{
    gg_oklab red = gg_to_oklab(gg_rgb(0xFF0000));
    assert_true(fabs(red.l - 0.6280) < 1e-4 && fabs(red.a - 0.2249) < 1e-4 &&
                fabs(red.b - 0.1258) < 1e-4);
    for (uint32_t hex = 0; hex <= 0xFFFFFF; hex += 4099)
        assert_true(gg_same_colour(gg_from_oklab(gg_to_oklab(gg_rgb(hex))), gg_rgb(hex)));
}

TEST(a_viewport_finds_the_cell_that_it_placed)
{
    for (int is_flipped = 0; is_flipped < 2; is_flipped++) {
        gg_viewport viewport = {.window = {2, 5, 4, 3},
                                .origin = {10, 20},
                                .pitch = {6, 12.5},
                                .is_flipped = is_flipped};
        gg_transform transform = gg_transform_of(&viewport);
        GG_EACH_POINT (cell, viewport.window) {
            gg_vector middle = gg_to_canvas(&transform, (gg_vector){cell.x + 0.5, cell.y + 0.5});
            assert_true(gg_same_point(
                gg_cell_under(&viewport, (gg_point){(int)middle.x, (int)middle.y}), cell));
        }
        gg_point top_left = {2, is_flipped ? 7 : 5};
        assert_true(gg_same_point(gg_cell_under(&viewport, viewport.origin), top_left));
        assert_true(gg_same_point(gg_shown_cell(&viewport, 0, 0), top_left));
    }
}

TEST(named_palettes_only_ever_get_lighter)
{
    for (size_t i = 0; gg_palette_name(i); i++) {
        gg_palette palette;
        assert_true(gg_parse_palette(gg_palette_name(i), false, &palette));
        bool rises = palette.kind == GG_SEQUENTIAL || palette.kind == GG_LIGHT_ON_DARK;
        for (int step = 0; step < 16 && rises; step++)
            assert_true(gg_to_oklab(gg_palette_at(&palette, step / 16.0)).l <
                        gg_to_oklab(gg_palette_at(&palette, (step + 1) / 16.0)).l);
    }
}

TEST(colours_are_read_in_every_form)
{
    gg_palette list;
    assert_true(gg_parse_palette("#f80,FF8800,#ff880080, Navy,none", false, &list));
    const gg_colour wanted[] = {
        {255, 136, 0, 255}, {255, 136, 0, 255}, {255, 136, 0, 128}, {0, 0, 128, 255}, {0}};
    assert_memory_equal(list.stops, wanted, sizeof wanted);
    const char *wrong[] = {"", "#12", "#12345", "reddish", "red,", "#ggg"};
    for (size_t i = 0; i < GG_COUNT(wrong); i++)
        assert_false(gg_parse_palette(wrong[i], false, &list));
}

static void digest_mark(void *context, const gg_mark *mark)
{
    double *digest = context;
    assert_true(mark->x1 > -12 && mark->x1 < 70 && mark->y1 > -60 && mark->y1 < 16);
    *digest = fmod(*digest * 1.37 + mark->x1 * 3.1 + mark->y1 * 7.3 + mark->y0, 1e6);
}

TEST(every_ascii_and_latin_letter_has_a_shape_of_its_own)
{
    double digests[256] = {0};
    for (uint32_t code = '!'; code <= 0xFF; code = code == '~' ? 0xC0 : code + 1) {
        gg_utf8 letter = gg_utf8_encode(code);
        assert_int_equal(gg_lettering_lacks(letter.text), 0);
        gg_mark text = {.kind = GG_MARK_TEXT, .x1 = 100, .size = 40, .text = letter.text};
        gg_letter(&text, 0, 100, &(gg_pen){.take = digest_mark, .context = &digests[code]});
        for (uint32_t other = ' '; other < code; other++)
            if (digests[other] == digests[code])
                fail_msg("U+%04X looks like U+%04X", code, other);
    }
    assert_int_equal(gg_lettering_lacks("abc 中"), 0x4E2D);
}

SUITE(CASE(oklab_has_the_published_values_and_inverts), CASE(named_palettes_only_ever_get_lighter),
      CASE(colours_are_read_in_every_form), CASE(a_viewport_finds_the_cell_that_it_placed),
      CASE(every_ascii_and_latin_letter_has_a_shape_of_its_own))
