#include "catalog/meanings.h"
#include "support/testing.h"

#include "job/job.h"
#include "view/views.h"

TEST(a_mistake_gets_the_nearest_name_or_the_list)
{
    assert_refused("rooom", "", GG_BAD_USAGE, "did you mean room?");
    assert_refused("frobnicate", "", GG_BAD_USAGE, "room, step, walk, snowflake, crystal, render");
    assert_refused("room --colour", "", GG_BAD_USAGE, "did you mean --color?");
    assert_refused("room --moves 6", "", GG_BAD_USAGE, "--moves is for walk, not for room");
    assert_refused("room --theme drak", "", GG_BAD_USAGE, "'drak'; did you mean dark?");
    assert_refused("room --theme zebra", "", GG_BAD_USAGE, "light, dark, mono, auto");
    assert_refused("snowflake --view glow", "", GG_BAD_USAGE,
                   "growth, overlap, ice, backlit, outline, cells");

    assert_refused("room --view", "", GG_BAD_USAGE, "needs a value");
}

TEST(a_word_from_another_program_leads_to_the_option)
{
    static const struct {
        const char *line, *advice;
    } cases[] = {
        {"render --cmap", "unknown option --cmap; use --palette viridis"},
        {"render --Color_Map", "use --palette viridis"},
        {"render --scale", "use --cell-size 24"},
        {"room --light", "use --theme light"},
        {"render --no-cbar", "use --no-legend"},
        {"snowflake --annot", "--values does that, but only for room, walk and render"},
        {"render --color red", "--color cannot be 'red'; use --fg red"},
        {"render --color #f80", "use --fg '#f80'"},
        {"render --color magma", "use --palette magma"},
        {"render --view heatmap", "use --view heat"},
        {"snowflake --view heatmap", "it must be one of growth"},
        {"render --format jpg", "use --format png"},
        {"render --theme night", "use --theme dark"},
        {"plot", "use 'gridglow FILE'"},
        {"show", "use 'gridglow FILE --show'"},
    };
    for (size_t i = 0; i < GG_COUNT(cases); i++)
        assert_refused(cases[i].line, "", GG_BAD_USAGE, cases[i].advice);
}

TEST(each_meaning_gives_advice_that_is_accepted)
{
    for (size_t i = 0; gg_meaning_at(i); i++) {
        const gg_meaning *meaning = gg_meaning_at(i);
        assert_non_null(gg_option_meant(meaning));
        gg_job *job = gg_job_new("draw");
        if (!gg_option_reads_file(gg_option_meant(meaning)) &&
            gg_job_set(job, meaning->option, meaning->example) != GG_OK)
            fail_msg("%s", gg_message_text(gg_job_error(job)));
        gg_job_free(job);
        for (size_t j = 0; !meaning->of && gg_option_at(j); j++)
            assert_false(gg_list_has(meaning->words, gg_option_name(gg_option_at(j))));
    }
}

TEST(wrong_values_are_refused)
{
    const char *wrong[] = {"--cell-size 0",
                           "--cell-size 1.5",
                           "--cell-size 99999999999999999999",
                           "--size 10x",
                           "--size 0x5",
                           "--size 1.5x2",
                           "--size 1inx2mm",
                           "--margin -1",
                           "--crop 1,2,0,4",
                           "--candle 1",
                           "--candle -1,2",
                           "--lines 5-2",
                           "--lines 0-2",
                           "--range 2,1",
                           "--reflectance 1.1",
                           "--reach 0",
                           "--reach nan",
                           "--seed -1",
                           "--seed 9007199254740992",
                           "--fg blurple",
                           "--key a=",
                           "--palette red,,blue",
                           "--random 2x9",
                           "--tabs 0"};
    for (size_t i = 0; i < GG_COUNT(wrong); i++)
        assert_refused(format("room %s", wrong[i]), "C", GG_BAD_USAGE, "it must be");
}

TEST(an_option_that_cannot_apply_says_what_would_work)
{
    const char *cases[][2] = {
        {"room --title T", "--png"},
        {"room --view glow", "--png"},
        {"room --view rays --measure passes", "--view heat"},
        {"room --png --reach 3", "--view heat or --view glow"},
        {"room --png --palette ice", "--view heat or --view glow"},
        {"room --view heat --measure passes --reach 3", "--measure energy"},
        {"room --png --fit cover", "--size"},
        {"room --png --duration 2", "--animate"},
        {"room --png --columns 9", "--show"},
        {"room --png --color always", "ASCII"},
        {"room --show --dpi 72", "PNG, SVG or PDF"},
        {"room --format svg --animate", "needs PNG"},
        {"room --animate --view cells", "--view rays or --view heat"},
        {"room --format json --view heat", "JSON"},
        {"room --candle-count 2", "--random"},
        {"room --check", "--output"},
        {"room --output a.jpg", "use .png"},
        {"room --wall a --floor ba", "both"},
        {"room --random 5x5", "no file is read"},
        {"step --all --png", "plain ASCII"},
        {"render --output a.apng", "--split to cut the input"},
        {"snowflake 1 --lines 1-2", "--start"},
        {"snowflake -1 --view cells --shape dot", "--view growth"},
    };
    for (size_t i = 0; i < GG_COUNT(cases); i++)
        assert_refused(cases[i][0], "C", GG_BAD_USAGE, cases[i][1]);
    assert_refused("room --random 9x9 --check --output a.txt", NULL, GG_BAD_USAGE, "--seed");
    assert_refused("step --check --output a.txt", "7 ##. #@# ..#", GG_BAD_USAGE, "--seed");
    assert_int_equal(run("step --check --output a.png", "7 ##. #@# ..#").status, GG_OK);
}

TEST(the_format_comes_from_the_last_option_then_the_extension_then_the_level)
{
    const char *cases[][2] = {
        {"1 --output A.SVG", "<svg"},
        {"-1 --output a.txt", " x x"},
        {"-1 --output dir.d/name", "\x89PNG"},
        {"1 --output .hidden", " x x"},
        {"1 --png --format json", "{\n  "},
        {"1 --format json --png", "\x89PNG"},
        {"1 --png --no-png", " x x"},
        {"-1 --no-png", " x x"},
        {"1 --format svg --output a.xml", "<svg"},
        {"1 --no-legend --axes --no-axes", " x x"},
    };
    for (size_t i = 0; i < GG_COUNT(cases); i++)
        assert_memory_equal(output_of(format("snowflake %s", cases[i][0]), NULL), cases[i][1], 4);
}

TEST(a_job_can_be_changed_and_run_again_but_a_failed_description_sticks)
{
    gg_job *job = make_job("snowflake", text(NULL));
    bytes output = {0};
    assert_true(gg_job_needs_input(job));
    assert_int_equal(gg_job_write(job, collect, &output), GG_BAD_USAGE);
    assert_int_equal(gg_job_input(job, NULL, NULL, "\n x", 3), GG_OK);
    assert_int_equal(gg_job_prepare(job), GG_BAD_INPUT);
    assert_true(gg_message_line(gg_job_error(job)) == 2 &&
                gg_message_column(gg_job_error(job)) == 2);
    assert_int_equal(gg_job_set(job, "level", "0"), GG_OK);
    assert_int_equal(gg_job_write(job, collect, &output), GG_OK);
    assert_string_equal(output.data, "x\n");
    assert_string_equal(gg_message_text(gg_job_error(job)), "");
    assert_int_equal(gg_job_set(job, "start", "/etc/passwd"), GG_BAD_USAGE);
    assert_int_equal(gg_job_set(job, "level", "1"), GG_BAD_USAGE);
    assert_contains(finish(job).error, "gg_job_input");
}

TEST(drawing_keeps_within_the_callers_buffer)
{
    gg_job *job = make_job("snowflake 0 --view cells --cell-size 2 --fg #010203", text(NULL));
    unsigned char pixels[20] = {0};
    assert_int_equal(gg_job_draw(job, pixels, 12, sizeof pixels - 1), GG_BAD_USAGE);
    assert_int_equal(gg_job_draw(job, pixels, 7, sizeof pixels), GG_BAD_USAGE);
    assert_int_equal(gg_job_draw(job, pixels, 12, sizeof pixels), GG_OK);
    assert_memory_equal(pixels, "\1\2\3\xFF\1\2\3\xFF\0\0\0\0\1\2\3\xFF\1\2\3\xFF", sizeof pixels);
    gg_job_free(job);
}

TEST(any_option_can_return_to_its_default)
{
    assert_string_equal(
        output_of("snowflake 2 --crop 1,1,1,1 --stamp '<x' --start '<xx' --no-crop --no-stamp",
                  NULL),
        output_of("snowflake 2 --start '<xx'", NULL));
    assert_string_equal(
        output_of("room --candle 2,0 --floor T --no-candle --candle 3,0 --no-tabs", "#TT.#"),
        "#TTC#\n");
}

TEST(a_job_that_is_set_over_and_over_does_not_grow)
{
    gg_job *job = make_job("snowflake 1 --color always --format kitty --columns 9", text(NULL));
    for (int i = 0; i < 100; i++) {
        gg_job_set(job, i % 2 ? "size" : "cell-size", i % 2 ? "9x9" : "3");
        gg_job_input(job, "start", NULL, "x", 1);
        gg_job_input(job, NULL, NULL, "1", 1);
    }
    assert_in_range(job->given.pool.count, 1, 12);
    assert_int_equal(drawing_of(job).width, 9); /* whatever the options say of formats */
}

static bool is_choice(const gg_option *option, const char *name)
{
    for (size_t i = 0; gg_choice_at(option, i); i++)
        if (strcmp(gg_choice_at(option, i), name) == 0)
            return true;
    return false;
}

/* Judging a statement asserts that each condition and option in its `needs` exists. */
TEST(every_name_in_a_row_resolves)
{
    gg_job *job = make_job("room --png", text("C"));
    assert_int_equal(gg_job_prepare(job), GG_OK);
    for (size_t i = 0; gg_option_at(i); i++) {
        gg_option row = *gg_option_at(i);
        for (char *word = strtok((char *)format("%s", row.commands ? row.commands : ""), " "); word;
             word = strtok(NULL, " "))
            assert_non_null(gg_command_find(word));
        for (char *word = strtok((char *)format("%s", row.replaces ? row.replaces : ""), " "); word;
             word = strtok(NULL, " "))
            assert_non_null(gg_option_find(word));
        for (char *term = strtok((char *)format("%s", row.needs ? row.needs : ""), " "); term;
             term = strtok(NULL, " ")) {
            char *colon = strchr(term, ':');
            row.needs = colon ? colon + 1 : term;
            gg_statement statement = {&row, &gg_job_group, "", .origin = GG_FROM_USER};
            gg_plan plan = *job->plans;
            plan.statements = (gg_statements){.items = &statement, .count = 1};
            (void)gg_check_statements(&plan, &job->report);
            const char *prefix = format("%.*s", colon ? (int)(colon - term) : 0, term);
            assert_true(!colon || gg_command_find(prefix) || is_choice(&row, prefix));
        }
    }
    gg_job_free(job);
}

TEST(every_command_has_a_default_view_and_ends_with_cells)
{
    for (size_t i = 0; gg_command_at(i); i++) {
        size_t count = 0;
        while (gg_view_at(gg_command_at(i), count))
            count++;
        assert_true(count >= 2);
        assert_string_equal(gg_view_at(gg_command_at(i), count - 1)->name, "cells");
    }
}

TEST(a_later_panel_records_only_what_it_changes)
{
    gg_job *job = make_job("room --key C=a --png --next --no-key --key C=b --next", text("C"));
    assert_int_equal(gg_job_prepare(job), GG_OK);
    assert_string_equal(job->scenes.record.command_line,
                        "gridglow room --key C=a --next --no-key --key C=b --next --format png");
    gg_job_free(job);
}

TEST(an_inherited_option_still_acts_where_it_could_not_be_given)
{
    const char *both = output_of("step --all --next --view trail --panels 1", "7 ##. #@# ..#");
    const char *one =
        output_of("step --all --next --no-all --view trail --panels 1 --seed 1", "7 ##. #@# ..#");
    assert_true(strlen(both) > strlen(one));
}

TEST(quiet_drops_the_notes)
{
    gg_job *job = make_job("room", text("Room\nC."));
    assert_int_equal(gg_job_prepare(job), GG_OK);
    assert_true(!gg_message_is_warning(gg_job_note(job, 0)) &&
                gg_message_is_warning(gg_job_note(job, 1)));
    gg_job_free(job);
    assert_contains(run("room", "C.").notes, "warning");
    assert_string_equal(run("room --quiet", "C.").notes, "");
}

/* The sanitizers judge this. At some lengths, the list of statements was full. */
TEST(an_implied_view_leaves_the_statements_where_they_are)
{
    const char *line = "render --format svg --headers top --key value=depth --key absent=x";
    for (int marks = 0; marks < 50; marks++, line = format("%s --mark 0,0", line))
        assert_contains(output_of(line, "a,b\n1,2"), "depth");
    assert_contains(
        output_of("draw", output_of("render --no-view --headers top --format glow", "a,b\n1,2")),
        "scale:");
}

/* A pool releases a block by its address, so a stale one could release a newer block there. The
 * sanitizers cannot see that, since they do not reuse addresses. */
TEST(a_failed_job_keeps_no_address_of_its_results)
{
    gg_job *job = make_job("room", text("C?"));
    assert_int_equal(gg_job_prepare(job), GG_BAD_INPUT);
    assert_null(job->solutions);
    assert_null(job->inputs);
    gg_job_free(job);
}

SUITE(CASE(a_mistake_gets_the_nearest_name_or_the_list),
      CASE(a_word_from_another_program_leads_to_the_option),
      CASE(each_meaning_gives_advice_that_is_accepted), CASE(wrong_values_are_refused),
      CASE(an_option_that_cannot_apply_says_what_would_work),
      CASE(the_format_comes_from_the_last_option_then_the_extension_then_the_level),
      CASE(a_job_can_be_changed_and_run_again_but_a_failed_description_sticks),
      CASE(drawing_keeps_within_the_callers_buffer), CASE(any_option_can_return_to_its_default),
      CASE(a_job_that_is_set_over_and_over_does_not_grow), CASE(every_name_in_a_row_resolves),
      CASE(every_command_has_a_default_view_and_ends_with_cells),
      CASE(a_later_panel_records_only_what_it_changes),
      CASE(an_inherited_option_still_acts_where_it_could_not_be_given), CASE(quiet_drops_the_notes),
      CASE(an_implied_view_leaves_the_statements_where_they_are),
      CASE(a_failed_job_keeps_no_address_of_its_results))
