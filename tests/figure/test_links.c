/* --link and --between. */
#include "support/testing.h"

#include "job/job.h"
#include "scene/lettering/lettering.h"

#define TALL "...\n...\n...\n...\n...\n"
#define THREE(first, second)                                                                       \
    "render --png " first " --next '<.\n' " second " --next '<..\n..\n..\n'"

static const uint32_t link_blue = 0x0A6CD6FF;

static const gg_slot *slots_of(const char *line)
{
    static gg_job *job;
    gg_job_free(job);
    job = line ? make_job(line, text(TALL)) : NULL;
    assert_true(!job || gg_job_prepare(job) == GG_OK);
    return job ? job->figure.layout.slots : NULL;
}

static int gap_between(const gg_slot *slots)
{
    return slots[1].viewport.area.x - slots[0].viewport.area.x - slots[0].viewport.area.width;
}

static int twice_middle(const gg_slot *slot)
{
    return 2 * slot->viewport.area.y + slot->viewport.area.height;
}

TEST(joined_panels_are_centred_in_one_row_with_even_gaps)
{
    const char *extras[] = {"",
                            "--panels 1",
                            "--size 400x900",
                            "--size 700",
                            "--title 'A long caption for one cell'",
                            "--axes"};
    for (size_t i = 0; i < GG_COUNT(extras); i++) {
        const gg_slot *slots =
            slots_of(format(THREE("--between ×", "--link 0,0=1,1 %s"), extras[i]));
        assert_true(gap_between(slots) > 0 &&
                    abs(gap_between(slots) - gap_between(slots + 1)) <= 1);
        for (int panel = 1; panel < 3; panel++)
            assert_true(abs(twice_middle(slots) - twice_middle(slots + panel)) <= 2);
        assert_true(slots->viewport.area.x >= 0);
        assert_true(
            gg_rect_contains(slots[2].viewport.bounds,
                             (gg_point){slots[2].viewport.area.x + slots[2].viewport.area.width - 1,
                                        slots[2].viewport.area.y}));
    }
    slots_of(NULL);
}

TEST(the_next_panel_inherits_neither_so_a_row_may_end_there)
{
    const gg_slot *slots = slots_of(THREE("--between = --link 0,0=0,0 --panels 2", ""));
    assert_true(twice_middle(slots) == twice_middle(slots + 1) &&
                twice_middle(slots + 2) > twice_middle(slots) + 200);
    slots_of(NULL);
    const char *svg = output_of(THREE("--between times", "") " --format svg", TALL);
    assert_null(strstr(strstr(svg, ">times</text>") + 1, ">times</text>"));
}

/* How many separate runs of the link's colour cross a column of pixels. */
static int count_crossings(picture image, int x)
{
    int count = 0;
    for (int y = 1; y < image.height; y++)
        count += *pixel(image, x, y) == link_blue && *pixel(image, x, y - 1) != link_blue;
    return count;
}

TEST(cells_get_an_arrow_and_blocks_two_lines_and_both_are_outlined)
{
    const char *links[] = {"2,2=0,2", "1,1,2,3=0,1,2,3"};
    for (int i = 0; i < 2; i++) {
        const char *line = format("render --cell-size 80 --link %s --next", links[i]);
        picture image = picture_of(line, TALL);
        const gg_slot *slots = slots_of(format("%s --png", line));
        assert_int_equal(count_crossings(image, image.width / 2 - 10), i + 1);
        assert_int_equal(count_crossings(image, slots[0].viewport.area.x + 200), 2);
        assert_int_equal(count_crossings(image, slots[1].viewport.area.x + 40), 2);
    }
    slots_of(NULL);
}

TEST(a_link_crosses_no_number)
{
    const char *line =
        "render --view heat --values --no-legend --cell-size 60 --palette white,white %s --next";
    const char *row = "8,8,8\n8,8,8\n8,8,8\n";
    picture plain = picture_of(format(line, "--link 2,0=0,0"), row);
    picture linked = picture_of(format(line, "--link 0,2=2,0 --link 0,0,1,2=2,1,1,2"), row);
    int kept = 0;
    GG_EACH_POINT (at, ((gg_rect){0, 0, plain.width, plain.height}))
        if (*pixel(plain, at.x, at.y) == 0x000000FF && ++kept)
            assert_int_equal(*pixel(linked, at.x, at.y), 0x000000FF);
    assert_true(kept > 100);
}

TEST(a_link_needs_both_of_its_ends)
{
    assert_refused("render --png --link 0,0=0,0", TALL, GG_BAD_USAGE, "needs several panels");
    assert_refused("render --png --next --between =", TALL, GG_BAD_USAGE, "no next one");
    assert_refused("render --png --link 3,0=0,0 --next", TALL, GG_BAD_INPUT, "reaches 3,0");
    assert_refused("render --png --link 0,0=2,0,2,1 --next", TALL, GG_BAD_INPUT,
                   "3,0, which is off the next panel's 3 columns");
    assert_refused("render --png --link 0,0 --next", TALL, GG_BAD_USAGE, "one of the next panel");
    assert_refused("render --animate --link 0,0=0,0 --next", TALL, GG_BAD_USAGE, "frames");
    assert_contains(run("render --png --link 0,0=2,4 --next --crop 0,0,1,1", TALL).notes,
                    "not shown");
    assert_contains(run("draw --png", "gridglow render\nlink 0,0=5,5\nnext\n---\n..\n").error,
                    ":2: --link reaches");
}

TEST(one_operator_joins_all_the_parts_of_an_input)
{
    assert_string_equal(output_of("render --split --between +", "a\n\nb\nb\nb\n\nc\n"),
                        "      b\na  +  b  +  c\n      b\n");
    assert_string_equal(output_of("render --split --between + --between =", "a\n\nb\n\nc\n"),
                        "a  +  b  =  c\n");
    assert_refused("render --split --between + --between =", "a\n\nb\n", GG_BAD_USAGE, "for 1 gap");
    assert_refused("render --between + --next --between +", "a\n", GG_BAD_USAGE, "no next one");
    const char *line = "render --split --between + --link 0,0=0,0";
    assert_same_picture(
        picture_of("draw", output_of(format("%s --format glow", line), "a\n\nb\n\nc\n")),
        picture_of(line, "a\n\nb\n\nc\n"));
}

TEST(the_lettering_has_the_common_operators)
{
    assert_int_equal(gg_lettering_lacks("×÷±−∗⋆⋅·∘⊗⊕⊙⊛=≈≠≡≤≥∩∪∧∨¬∑→←↔⇒⇐⇔↦⟶↗↘↙↖"), 0);
}

SUITE(CASE(joined_panels_are_centred_in_one_row_with_even_gaps),
      CASE(the_next_panel_inherits_neither_so_a_row_may_end_there),
      CASE(cells_get_an_arrow_and_blocks_two_lines_and_both_are_outlined),
      CASE(a_link_crosses_no_number), CASE(a_link_needs_both_of_its_ends),
      CASE(one_operator_joins_all_the_parts_of_an_input),
      CASE(the_lettering_has_the_common_operators))
