#include "support/testing.h"

#include "job/job.h"

TEST(as_text_panels_stand_side_by_side_under_their_captions)
{
    assert_string_equal(
        output_of(
            "render --title One --heading All --next '<c\nd\ne' --next --title Three --panels 2",
            "ab"),
        "All\n\nOne\nab      c\n        d\n        e\n\nThree\nc\nd\ne\n");
    assert_string_equal(output_of("step --seed 1-2", "6 ....@...."),
                        "1     2\n...   ...\n..@   ..@\n...   ...\n");
}

TEST(as_json_they_are_a_list_even_of_one)
{
    const char *one = output_of("render --format json", "a");
    assert_string_equal(output_of("render --split --format json", "a"),
                        format("{\"panels\": [\n%s]}\n", one));
    assert_contains(output_of("render --split --format json", "a\n\nb"), "},\n{\n  \"width\"");
}

TEST(split_cuts_at_blank_lines_form_feeds_and_clear_codes)
{
    const char *inputs[] = {"a\nb\n\n \nc\nd\n",
                            "a\r\nb\r\n\r\nc\r\nd",
                            "a\nb\fc\nd",
                            "a\nb\n\f\nc\nd",
                            "\x1B[2J\x1B[Ha\nb\n\x1B[H\x1B[2J\x1B[3Jc\nd\n",
                            "\x1B[?25l\033ca\nb\n\x1B[1;1H\x1B[31mc\x1B[0m\nd\n\x1B[?25h",
                            "```\na\nb\n```\n```text\nc\nd\n```\n"};
    for (size_t i = 0; i < GG_COUNT(inputs); i++)
        assert_string_equal(output_of("render --split", inputs[i]), "a   c\nb   d\n");
    assert_string_equal(output_of("render --split --lines 3-", "a\n\nb\n\nc"), "b   c\n");
    assert_refused("room --split", "#C#\n\n#C#\n#x#", GG_BAD_INPUT, "in:4:2:");
}

TEST(a_panel_inherits_all_but_its_title_and_pointers)
{
    gg_job *job = make_job("render --title A --label 0,0=B --mark 0,0 --path 0,0 --axes --crop "
                           "0,0,1,1 --next --theme dark --png --next --no-axes",
                           text("ab"));
    assert_int_equal(gg_job_prepare(job), GG_OK);
    const gg_panel *panels = job->figure.panels;
    const gg_pointers *second = job->figure.panels[1].pointers;
    assert_true(!panels[1].style->title &&
                second->labels.count + second->marks.count + second->paths.count == 0);
    assert_true(panels[1].has_axes && !panels[2].has_axes && panels[2].window.width == 1);
    assert_int_equal(panels[0].theme, GG_THEME_DARK);
    assert_contains(job->scenes.record.command_line, "--path 0,0 --next --next --no-axes");
    gg_job_free(job);
    assert_string_equal(output_of("room --candle 1,0 --next --candle 2,0", "#..#"),
                        "#C.#   #.C#\n");
    /* What is inherited need not apply. */
    assert_int_equal(run("room --view heat --palette ice --next --view rays --png", "#C.#").status,
                     GG_OK);
    assert_contains(
        output_of("room --random 5x3 --seed 1 --next '<#C.#' --next --random 4x3", NULL), "#C.#");
}

TEST(panels_share_a_cell_size_a_scale_and_a_legend)
{
    const char *line = "render --view heat --palette black,white --next '<0,5,10' --next '<5\n-'  "
                       "--separator comma --panels 2";
    gg_job *job = make_job(format("%s --png", line), text("5,5"));
    assert_int_equal(gg_job_prepare(job), GG_OK);
    const gg_slot *slots = job->figure.layout.slots;
    gg_rect areas[] = {slots[0].viewport.area, slots[1].viewport.area, slots[2].viewport.area};
    assert_int_equal(job->figure.legend.count, 2);
    assert_true(areas[0].y == areas[1].y &&
                2 * areas[0].x + areas[0].width == 2 * areas[2].x + areas[2].width);
    assert_true(areas[0].width == 96 && areas[1].width == 144 &&
                areas[2].y > areas[0].y + areas[0].height);
    picture image = drawing_of(job);
    assert_int_equal(*pixel(image, areas[0].x + 9, areas[0].y + 9),
                     *pixel(image, areas[1].x + 57, areas[1].y + 9));
    assert_int_equal(*pixel(image, areas[1].x + 9, areas[1].y + 9), 0x000000FF);
}

TEST(every_panel_fits_any_canvas_without_touching_another)
{
    const char *sizes[] = {"--png",
                           "--png --size 900x200",
                           "--png --size 200x900",
                           "--png --size 120x90 --fit cover",
                           "--format blocks",
                           "--png --cell-size 3"};
    for (size_t i = 0; i < 7 * GG_COUNT(sizes); i++) {
        gg_job *job =
            make_job(format("room --random 12x7 --axes --title 'A longer caption' --seed 1-%zu %s",
                            2 + i % 7, sizes[i / 7]),
                     text(NULL));
        assert_int_equal(gg_job_prepare(job), GG_OK);
        const gg_slot *slots = job->figure.layout.slots;
        for (const gg_slot *own = slots; own < slots + job->figure.count; own++) {
            assert_int_equal(gg_rect_area(gg_rect_intersect(own->viewport.area, job->still.canvas)),
                             gg_rect_area(own->viewport.area));
            for (const gg_slot *other = slots; other < own; other++)
                assert_int_equal(
                    gg_rect_area(gg_rect_intersect(own->viewport.bounds, other->viewport.bounds)),
                    0);
        }
        gg_job_free(job);
    }
}

TEST(limits_and_mistakes)
{
    assert_int_equal(run("step --seed 1-400", "6 ....@....").status, GG_OK);
    assert_refused("step --seed 1-401", "6 ....@....", GG_TOO_LARGE, "at most 400 panels");
    assert_refused("crystal --seed 0-9007199254740991", NULL, GG_TOO_LARGE, "at most 400 panels");
    assert_refused("step --seed 2-1", NULL, GG_BAD_USAGE, "a list such as");
    assert_refused("render --panels 2", "a", GG_BAD_USAGE, "needs several panels");
    assert_refused("render --seed 1-99 --size 9x9 --png", "a", GG_BAD_USAGE,
                   "no room for 99 panels");
    assert_string_equal(run("render --seed 1-30 --gridlines --cell-size 1 --png", "a").notes,
                        run("render --gridlines --cell-size 1 --png", "a").notes);
}

SUITE(CASE(as_text_panels_stand_side_by_side_under_their_captions),
      CASE(as_json_they_are_a_list_even_of_one),
      CASE(split_cuts_at_blank_lines_form_feeds_and_clear_codes),
      CASE(a_panel_inherits_all_but_its_title_and_pointers),
      CASE(panels_share_a_cell_size_a_scale_and_a_legend),
      CASE(every_panel_fits_any_canvas_without_touching_another), CASE(limits_and_mistakes))
