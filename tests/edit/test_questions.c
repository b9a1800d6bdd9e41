/* What an editor can ask of a figure's text and of its picture. */
#include "edit/editing.h"

#include "base/report.h"

typedef struct listing {
    const char *figure;
    char text[512];
} listing;

static bool list_token(void *context, const gg_token *token)
{
    listing *list = context;
    gg_append(list->text, sizeof list->text, "%d%c[%.*s]%s ", token->line, "#pcovm"[token->kind],
              (int)(token->end - token->start), list -> figure + token -> start,
              token -> option ? gg_option_name(token->option) : "");
    return true;
}

TEST(tokens_are_what_the_reader_would_see)
{
    listing list = {"# a\n gridglow snowflake 3\n--title=\"a # b\"\n\nno-axes\nbogus 1\n--- x "
                    "---\n# row\n--\n---",
                    ""};
    gg_scan_figure(list.figure, strlen(list.figure), list_token, &list);
    assert_string_equal(
        list.text, "1#[# a] 2p[gridglow] 2c[snowflake] 2v[3]level 3o[title]title 3v[a # b]title "
                   "5o[no-axes]axes 6o[bogus] 6v[1] 7m[--- x ---] 10m[---] ");
    assert_true(gg_option_is_for_figures(gg_option_find("view")));
    assert_false(gg_option_is_for_figures(gg_option_find("output")));
}

static gg_spot pick(const char *figure, gg_vector at)
{
    gg_job *job = job_for(figure);
    gg_spot spot;
    assert_int_equal(gg_job_pick(job, at.x, at.y, 3, &spot), GG_OK);
    gg_job_free(job);
    return spot;
}

TEST(a_point_gives_its_cell_and_its_value)
{
    const char *heat = "gridglow render\n" PAGE "view heat\n--\n1,2.125\n-,#\n";
    assert_string_equal(pick(heat, AT(1, 0)).value, "2.125");
    assert_string_equal(pick(heat, AT(0, 1)).value, "no value");
    assert_string_equal(pick(heat, AT(1, 1)).value, "#");
    assert_int_equal(pick(heat, AT(2, 0)).panel, -1);
    assert_int_equal(pick(heat, AT(NAN, 0)).corner_count, 0);
    gg_spot spot = pick("gridglow render\n" PAGE "flip\ncrop 1,0,2,2\n--\nabé\ndef\n", AT(1, 1));
    assert_string_equal(spot.value, "é");
    assert_true(spot.cell.x == 2 && spot.cell.y == 0 && spot.corner_count == 4);
    assert_true(spot.corners[0].x == 20 && spot.corners[2].y == 40);
    assert_int_equal(
        pick("gridglow render\n" PAGE "shape hex\n--\nab\ncd\n", AT(0, 0)).corner_count, 6);
    spot = pick(
        format("gridglow render\nview table\nheaders none\nsize 40x20\nmargin 0\n--\n%062déé\n", 0),
        AT(0.5, 0));
    assert_int_equal(strlen(spot.value), 62);
}

/* Wherever cells are, in whatever shape, a mark's own handle picks its cell and the mark. */
TEST(handles_and_picks_agree_in_every_layout)
{
    const char *const layouts[] = {"axes\ntitle T", "flip",
                                   "shape hex",     "shape hex-flat\nflip",
                                   "aspect 1:2",    "view table\nseparator none",
                                   "size 300x900",  "next\nnext"};
    for (size_t i = 0; i < GG_COUNT(layouts); i++) {
        gg_job *job =
            job_for(format("gridglow render\n%s\nmark 2,1\n--\n1234\n5678\n9012\n", layouts[i]));
        const gg_thing *mark = thing_at(job, 0);
        gg_spot spot;
        assert_int_equal(gg_job_pick(job, mark->handles->at.x, mark->handles->at.y, 0, &spot),
                         GG_OK);
        assert_string_equal(
            format("%s: %d,%d %s %d", layouts[i], spot.cell.x, spot.cell.y, spot.value, spot.thing),
            format("%s: 2,1 7 0", layouts[i]));
        assert_int_equal(spot.panel, mark->panel);
        gg_job_free(job);
    }
}

TEST(a_thing_knows_its_line_and_a_small_one_can_be_picked_inside_a_large_one)
{
    const char *figure = "gridglow room\n" PAGE
                         "glass circle 3,2,1.9\n--\n#######\n#     #\n#  C  #\n#     #\n#######\n";
    gg_job *job = job_for(figure);
    assert_string_equal(thing_at(job, 0)->name, "glass");
    assert_true(thing_at(job, 0)->line == 6 && thing_at(job, 0)->column == 0);
    assert_true(thing_at(job, 1)->line == 10 && thing_at(job, 1)->column == 4);
    assert_null(thing_at(job, 2));
    gg_job_free(job);
    assert_int_equal(pick(figure, AT(3, 2)).thing, 1);
    assert_int_equal(pick(figure, AT(4, 2)).thing, 0);
    assert_int_equal(pick(figure, AT(6, 0)).thing, -1);
}

TEST(things_stop_at_their_limit)
{
    gg_job *job = job_for("gridglow room\nrandom 90x90\ncandle-count 900\nseed 1\nview cells\n");
    assert_true(thing_at(job, 899) && !thing_at(job, 900) && thing_at(job, 0)->line == 0);
    gg_job_free(job);
    char *row = allocate(GG_MAX_THINGS + 2, 1);
    memset(row, 'C', GG_MAX_THINGS + 1);
    job = job_for(format("gridglow room\nview cells\n--\n%s\n", row));
    assert_true(thing_at(job, GG_MAX_THINGS - 1) && !thing_at(job, GG_MAX_THINGS));
    gg_job_free(job);
}

static unsigned traits_of(const char *figure)
{
    gg_job *job = job_for(figure);
    unsigned traits = 0;
    assert_int_equal(gg_job_traits(job, &traits), GG_OK);
    gg_job_free(job);
    return traits;
}

TEST(traits_say_what_an_editor_can_offer)
{
    assert_int_equal(traits_of("gridglow render\n--\nab\n"), GG_TAKES_POINTERS);
    assert_int_equal(traits_of("gridglow room\nlayout prism\nsize 64x36\n"), 63);
    assert_false(traits_of("gridglow room\nlayout prism\nseed 1-2\nsize 64x36\n") &
                 (GG_TAKES_SEED | GG_NEEDS_WRITING_OUT));
    assert_int_equal(traits_of("gridglow crystal 9\nscatter 3\nsize 64x36\n"),
                     GG_TAKES_SEED | GG_HAS_FRAMES);
}

TEST(chance_can_be_fixed)
{
    gg_job *job = job_for("gridglow room\nrandom 20x10\n");
    gg_job_set_chance(job, 5);
    assert_string_equal(finish(job).output.data, output_of("room --random 20x10 --seed 5", NULL));
}

TEST(a_shrunk_picture_keeps_its_shape)
{
    const char *const figures[] = {"gridglow room\n--\n#####\n#C  #\n#####\n",
                                   "gridglow crystal 9\nsize 100x50mm\nmargin 10mm\n"};
    for (size_t i = 0; i < GG_COUNT(figures); i++) {
        gg_job *job = job_for(figures[i]);
        gg_point whole;
        gg_point small;
        assert_int_equal(gg_job_draft_size(job, &whole.x, &whole.y), GG_OK);
        assert_int_equal(gg_job_shrink(job, job, whole.x * whole.y / 4), GG_OK);
        assert_int_equal(gg_job_draft_size(job, &small.x, &small.y), GG_OK);
        assert_in_range(small.x, whole.x * 0.45, whole.x * 0.75);
        assert_in_range(small.y, whole.y * 0.45, whole.y * 0.75);
        gg_job_free(job);
    }
}

TEST(frames_are_those_of_the_animation)
{
    const char *figure = "gridglow render\ncell-size 8\nsplit\nfps 5\n--\n#.\n\n.#\n\n##\n";
    gg_job *job = job_for(figure);
    gg_job_set(job, "format", "apng");
    const animation *film = decode_strictly(finish(job).output);
    job = job_for(figure);
    int count = 0;
    picture frame = {0};
    assert_int_equal(gg_job_frame_count(job, &count, &frame.width, &frame.height), GG_OK);
    assert_int_equal(count, 3);
    frame = blank_picture(frame.width, frame.height);
    size_t stride = 4 * (size_t)frame.width;
    for (int i = 0; i <= count; i++) {
        int milliseconds = 0;
        assert_int_equal(gg_job_draw_frame(job, i, frame.pixels, stride,
                                           stride * (size_t)frame.height, &milliseconds),
                         i < count ? GG_OK : GG_BAD_USAGE);
        if (i == count)
            break;
        for (uint32_t *at = frame.pixels; at < pixel(frame, 0, frame.height - 1) + frame.width;
             at++)
            *at = big_endian((const char *)at);
        assert_same_picture(frame, film->frames[i]);
        assert_int_equal(milliseconds, film->milliseconds[i]);
    }
    gg_job_free(job);
}

static const char *source_of(gg_job *job)
{
    bytes written = {0};
    gg_status status = gg_job_write_source(job, collect, &written);
    const char *result =
        status == GG_OK ? written.data : format("%s", gg_message_text(gg_job_error(job)));
    gg_job_free(job);
    return result;
}

TEST(any_input_becomes_text_to_edit)
{
    assert_string_equal(source_of(job_for("\xEF\xBB\xBFgridglow room\n# mine\nbogus")),
                        "gridglow room\n# mine\nbogus");
    assert_string_equal(source_of(make_job("draw", (bytes){"\xFF\xFE#\0\xE9\0", 6})), "#é");
    assert_contains(source_of(make_job("draw", (bytes){"GIF89a\0\0", 8})), "this is no figure");
    assert_string_equal(source_of(make_job("render", text("1,2\n3,4\n"))),
                        "gridglow render\nview heat\n--\n1,2\n3,4\n");
    gg_job *job = gg_job_new("render");
    gg_job_input(job, NULL, "a.tsv", "a\tb\n1,200\t9\n", 12);
    assert_string_equal(source_of(job), "gridglow render\nview heat\n--\na\tb\n1,200\t9\n");
    assert_string_equal(source_of(make_job("render", text("#@\n"))), "gridglow render\n--\n#@\n");
    assert_string_equal(source_of(make_job("draw", run("snowflake --level 2 --png", NULL).output)),
                        "gridglow snowflake 2\n");
}

SUITE(CASE(tokens_are_what_the_reader_would_see), CASE(a_point_gives_its_cell_and_its_value),
      CASE(handles_and_picks_agree_in_every_layout),
      CASE(a_thing_knows_its_line_and_a_small_one_can_be_picked_inside_a_large_one),
      CASE(things_stop_at_their_limit), CASE(traits_say_what_an_editor_can_offer),
      CASE(chance_can_be_fixed), CASE(a_shrunk_picture_keeps_its_shape),
      CASE(frames_are_those_of_the_animation), CASE(any_input_becomes_text_to_edit))
