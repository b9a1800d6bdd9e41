/* What a cutter needs of an outline, and a plotter of lace. */
#include "support/testing.h"

#include <math.h>

enum { SIDE = 300 };

static const char *const flakes[] = {
    "crystal 60 --habit fern",
    "crystal 50 --seed 5",
    "snowflake 5",
    "snowflake 3 --shape dot",
    "snowflake 4 --shape lace --stamp coral",
    "snowflake 1 --start '<x         x'",
};

typedef bool mask[SIDE][SIDE];
static const gg_rect all = {0, 0, SIDE, SIDE};

static void cut_out(const char *line, mask piece)
{
    picture image = picture_of(
        format("%s --view outline --size 300x300 --bg white --fg none --paint x=black", line),
        NULL);
    GG_EACH_POINT (at, all)
        piece[at.y][at.x] = *pixel(image, at.x, at.y) >> 24 < 128;
}

/* Where a disc fits. */
static void erode(mask piece, double radius, mask centres)
{
    GG_EACH_POINT (at, all) {
        bool fits = piece[at.y][at.x];
        GG_EACH_POINT (to, gg_rect_expand((gg_rect){at.x, at.y, 1, 1}, fits ? (int)radius : 0))
            if (hypot(to.x - at.x, to.y - at.y) <= radius)
                fits &= gg_rect_contains(all, to) && piece[to.y][to.x];
        centres[at.y][at.x] = fits;
    }
}

/* Clears the part that holds a point, and returns its area. */
static int clear_part(mask piece, gg_point from)
{
    static gg_point queue[SIDE * SIDE];
    int count = 1;
    queue[0] = from;
    piece[from.y][from.x] = false;
    for (int i = 0; i < count; i++) {
        gg_rect around = gg_rect_expand((gg_rect){queue[i].x, queue[i].y, 1, 1}, 1);
        GG_EACH_POINT (at, around) {
            if (gg_rect_contains(all, at) && piece[at.y][at.x]) {
                piece[at.y][at.x] = false;
                queue[count++] = at;
            }
        }
    }
    return count;
}

static int count_parts(mask piece)
{
    int parts = 0;
    GG_EACH_POINT (at, all)
        parts += piece[at.y][at.x] && clear_part(piece, at);
    return parts;
}

TEST(no_part_hangs_by_less_than_the_least_width)
{
    static mask piece;
    static mask centres;
    for (size_t i = 0; i < GG_COUNT(flakes); i++) {
        cut_out(format("%s --min-width 10 --hole 14", flakes[i]), piece);
        erode(piece, 3.9, centres); /* half the width, less what pixels round away */
        assert_int_equal(count_parts(centres), 1);
    }
    cut_out(flakes[4], piece);
    erode(piece, 3.9, centres);
    assert_int_not_equal(count_parts(centres), 1);
}

TEST(the_hole_is_as_wide_as_asked_and_at_the_top)
{
    static mask air;
    cut_out("crystal 40 --habit fern --hole 30", air);
    GG_EACH_POINT (at, all)
        air[at.y][at.x] = !air[at.y][at.x];
    assert_true(air[30][150]);
    assert_in_range(clear_part(air, (gg_point){150, 30}), 690, 725);
}

typedef struct contours {
    int outer, inner;
    gg_vector least, most;
} contours;

static contours read_contours(const char *svg)
{
    contours found = {.least = {INFINITY, INFINITY}};
    double areas[2] = {0};
    int counts[2] = {0};
    char *at = strstr(svg, " d=\"M");
    assert_non_null(at);
    for (at += 4; *at == 'M'; at++) {
        gg_vector first = {strtod(at + 1, &at), 0};
        first.y = strtod(at, &at);
        double area = 0;
        for (gg_vector last = first, next; *at != 'z' && *at != 'Z'; last = next) {
            assert_int_equal(*at, ' ');
            next.x = strtod(at, &at);
            next.y = strtod(at, &at);
            area +=
                (last.x - first.x) * (next.y - first.y) - (next.x - first.x) * (last.y - first.y);
            found.least = (gg_vector){fmin(found.least.x, next.x), fmin(found.least.y, next.y)};
            found.most = (gg_vector){fmax(found.most.x, next.x), fmax(found.most.y, next.y)};
        }
        areas[area > 0] += fabs(area);
        counts[area > 0]++;
    }
    assert_int_equal(*at, '"');
    found.outer = counts[areas[1] > areas[0]];
    found.inner = counts[areas[1] <= areas[0]];
    return found;
}

TEST(an_svg_is_one_closed_piece_at_true_size_and_nothing_else)
{
    for (size_t i = 0; i < GG_COUNT(flakes); i++) {
        const char *svg = output_of(
            format("%s --view outline --size 90x90mm --dpi 254 --hole 3mm --format svg", flakes[i]),
            NULL);
        assert_contains(svg, "width=\"90mm\" height=\"90mm\" viewBox=\"0 0 900 900\"");
        assert_null(strstr(strstr(svg, "<path") + 1, "<path"));
        contours cut = read_contours(svg);
        assert_true(cut.outer == 1 && cut.inner >= 1);
        assert_true(fmin(cut.least.x, cut.least.y) >= 0 && fmax(cut.most.x, cut.most.y) <= 900);
        assert_true(fmax(cut.most.x - cut.least.x, cut.most.y - cut.least.y) > 840);
    }
}

TEST(what_would_spoil_a_cut_gets_a_warning)
{
    const char *line = "--view outline --size 90x90mm --format svg";
    assert_contains(run(format("crystal 9 --habit fern %s --hole 3", line), NULL).notes, "0.25mm");
    assert_contains(run(format("snowflake 30 --shape lace %s --min-width 2mm", line), NULL).notes,
                    "are filled");
    outcome named = run(format("crystal 40 --habit fern %s --min-width 2mm --text 雪", line), NULL);
    assert_contains(named.notes, "a cutter cannot use");
    assert_string_equal(run(format("crystal 40 --habit fern %s --min-width 2mm", line), NULL).notes,
                        "");
    assert_null(strstr(strstr(named.output.data, "<text ") + 1, "<text "));
}

TEST(words_for_a_cutter_are_lines_and_not_text)
{
    const char *line = "crystal 40 --habit fern --view outline --size 90x90mm --format svg";
    outcome named = run(format("%s --text 'Ana\\n2027'", line), NULL);
    assert_string_equal(named.notes, "");
    assert_null(strstr(named.output.data, "<text"));
    assert_contains(named.output.data, "gg-text gg-stroke");
}

TEST(lace_in_svg_is_long_paths)
{
    const char *svg = output_of("snowflake 8 --shape lace --fg red --format svg", NULL);
    int lifts = 0;
    for (const char *at = strstr(svg, "stroke=\"#ff0000\""); *at; at++)
        lifts += *at == 'M';
    assert_in_range(lifts, 1, 685 / 2); /* 685 cells, and more threads than that */
}

SUITE(CASE(no_part_hangs_by_less_than_the_least_width),
      CASE(the_hole_is_as_wide_as_asked_and_at_the_top),
      CASE(an_svg_is_one_closed_piece_at_true_size_and_nothing_else),
      CASE(what_would_spoil_a_cut_gets_a_warning), CASE(words_for_a_cutter_are_lines_and_not_text),
      CASE(lace_in_svg_is_long_paths))
