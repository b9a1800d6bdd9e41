#include "support/testing.h"

#include "base/limits.h"
#include "base/maths.h"
#include "base/pool.h"
#include "base/text/number.h"
#include "base/text/unicode.h"

#include <math.h>

TEST(powers_agree_with_libm)
{
    for (int i = -400; i <= 400; i++) {
        assert_true(fabs(gg_exp2(i * 0.137) / exp2(i * 0.137) - 1) < 1e-13);
        double base = (i + 401) * 0.0031;
        assert_true(fabs(gg_pow(base, 2.4) / pow(base, 2.4) - 1) < 1e-13);
    }
    assert_true(gg_pow(0, 3) == 0 && gg_exp2(-1e300) == 0);
}

TEST(random_numbers_are_splitmix64)
{
    gg_random random = {0};
    assert_true(gg_random_bits(&random) == 0xE220A8397B1DCDAFU);
    assert_true(gg_random_bits(&random) == 0x6E789E6AA1B965F4U);
}

TEST(every_character_survives_utf8)
{
    for (uint32_t code = 1; code < GG_NOT_A_CHARACTER; code++) {
        gg_utf8 encoded = gg_utf8_encode(code);
        const char *rest = encoded.text;
        bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
        assert_int_equal(gg_utf8_next(&rest), is_surrogate ? GG_NOT_A_CHARACTER : code);
    }
    const char *invalid[] = {"\xC0\x80", "\xE0\x9F\xBF", "\xF4\x90\x80\x80", "\x80", "\xE2\x94"};
    for (size_t i = 0; i < GG_COUNT(invalid); i++)
        assert_int_equal(gg_utf8_next(&invalid[i]), GG_NOT_A_CHARACTER);
}

TEST(reals_are_read_and_written_with_a_full_stop)
{
    const char *rest = "-12.5e-1,";
    double value = 0;
    assert_true(gg_take_real(&rest, &value) && value == -1.25);
    assert_string_equal(rest, ",");
    rest = ".";
    assert_false(gg_take_real(&rest, &value));
    assert_string_equal(gg_format_real(0.000012345, 3).text, "1.23e-05");
}

TEST(angles_agree_with_libm)
{
    for (int i = -2000; i <= 2000; i++) {
        gg_vector unit = gg_unit_vector(i / 720.0);
        double angle = i * acos(-1) / 360;
        assert_true(hypot(unit.x - cos(angle), unit.y - sin(angle)) < 1e-13);
    }
}

TEST(sizes_cannot_overflow)
{
    gg_pool pool = {0};
    size_t capacity = 0;
    assert_null(gg_pool_alloc(&pool, SIZE_MAX / 2, 4));
    assert_null(gg_pool_grow(&pool, NULL, &capacity, SIZE_MAX / 2, 4));
    assert_false(gg_grid_fits(INT64_MAX, INT64_MAX));
    assert_false(gg_grid_fits((int64_t)1 << 32, (int64_t)1 << 32));
    gg_pool_free(&pool);
}

TEST(a_symbol_with_emoji_presentation_is_wide_with_any_utf8proc)
{
    const char *star = "\u2605\uFE0F";
    assert_int_equal(gg_next_rune(&star).width, 2);
}

SUITE(CASE(a_symbol_with_emoji_presentation_is_wide_with_any_utf8proc),
      CASE(powers_agree_with_libm), CASE(angles_agree_with_libm),
      CASE(random_numbers_are_splitmix64), CASE(every_character_survives_utf8),
      CASE(reals_are_read_and_written_with_a_full_stop), CASE(sizes_cannot_overflow))
