/* Scenes that are put together by hand, from panels and from layers, and handed to the formats. */
#include "support/testing.h"

#include "figure/board/board.h"
#include "format/format.h"
#include "job/job.h"

static bytes written(const gg_scene *scene, const char *name)
{
    gg_report *report = allocate(1, sizeof *report);
    bytes file = {0};
    assert_int_equal(gg_write_scenes(gg_format_named(name)->write,
                                     &(gg_scenes){scene, .record.command_line = ""},
                                     (gg_output){.report = report}, collect, &file),
                     GG_OK);
    return file;
}

/* Draws a job's panel with its left edge at `x`. */
static gg_job *add_panel(gg_scene *scene, const char *line, int x)
{
    gg_job *job = make_job(line, text(NULL));
    assert_int_equal(gg_job_prepare(job), GG_OK);
    gg_viewport viewport = job->figure.layout.slots->viewport;
    viewport.bounds.x += x;
    viewport.origin.x += x;
    viewport.area.x += x;
    viewport.clip.x += x;
    gg_drawing *drawing = allocate(1, sizeof *drawing);
    *drawing = (gg_drawing){job->figure.panels, viewport, 1, .scene = scene};
    assert_int_equal(job->figure.panels->view->draw(drawing), GG_OK);
    gg_draw_gridlines(drawing);
    return job;
}

static void assert_part_is(picture whole, int left, picture part)
{
    GG_EACH_POINT (at, ((gg_rect){0, 0, part.width, part.height}))
        assert_int_equal(*pixel(whole, left + at.x, at.y), *pixel(part, at.x, at.y));
}

static int count_colours(picture image)
{
    bool *is_seen = allocate(1 << 24, sizeof *is_seen);
    int count = 0;
    for (int i = 0; i < image.width * image.height; i++) {
        count += !is_seen[image.pixels[i] >> 8];
        is_seen[image.pixels[i] >> 8] = true;
    }
    return count;
}

/* Returns the picture of both. */
static picture assert_side_by_side(const char *left, const char *right, bytes *png, bytes *svg)
{
    const char *bare = "--no-legend --margin 0 --png";
    picture parts[] = {picture_of(format("%s %s", left, bare), NULL),
                       picture_of(format("%s %s", right, bare), NULL)};
    gg_scene scene = {
        {0, 0, parts[0].width + 3 + parts[1].width, gg_max(parts[0].height, parts[1].height)},
        .background = gg_rgb(0x123456)};
    gg_job *jobs[] = {add_panel(&scene, format("%s %s", left, bare), 0),
                      add_panel(&scene, format("%s %s", right, bare), parts[0].width + 3)};
    *png = written(&scene, "png");
    *svg = written(&scene, "svg");
    picture both = decode_strictly(*png)->still;
    assert_part_is(both, 0, parts[0]);
    assert_part_is(both, parts[0].width + 3, parts[1]);
    assert_int_equal(count_pixels(both, (gg_rect){parts[0].width, 0, 3, both.height}, 0x123456FF),
                     3 * both.height);
    gg_scene_free(&scene);
    gg_job_free(jobs[0]);
    gg_job_free(jobs[1]);
    return both;
}

TEST(two_results_keep_two_full_ramps_in_one_png_and_one_svg)
{
    bytes png;
    bytes svg;
    picture both = assert_side_by_side("room --random 200x300 --seed 1 --candle-count 150 --view "
                                       "heat --palette inferno --range 0,2 --cell-size 1",
                                       "snowflake 191 --palette viridis --cell-size 1", &png, &svg);
    assert_true(count_colours(both) > 350);
    for (int i = 0; i < both.width * both.height; i += 997)
        assert_contains(svg.data, format("fill=\"#%06x\"", both.pixels[i] >> 8));
    assert_contains(svg.data,
                    "<clipPath id=\"clip-cb-0-2fd-2fd\"><path d=\"M203 0h765v765h-765z\"/>");
}

TEST(panels_share_a_palette_when_they_fit_one)
{
    bytes png;
    bytes svg;
    assert_side_by_side("snowflake 3 --cell-size 5 --gridlines",
                        "snowflake 9 --view overlap --cell-size 4", &png, &svg);
    assert_non_null(find_chunk(png, "PLTE", 0).data);
}

TEST(each_panel_has_its_own_light_marks_and_scale)
{
    bytes png;
    bytes svg;
    assert_side_by_side("room --random 12x9 --seed 1 --view glow --cell-size 7",
                        "room --random 9x9 --seed 2 --view glow --size 30x40 --fit cover --theme "
                        "mono --paint C=none",
                        &png, &svg);
    assert_contains(strstr(svg.data, "<defs><g id=\"light-") + 1, "<defs><g id=\"light-");
}

static void paint_coordinates(GG_UNUSED const void *context, gg_rect pixels, gg_colour *rows,
                              size_t stride, GG_UNUSED void *scratch)
{
    GG_EACH_POINT (at, pixels)
        rows[(size_t)(at.y - pixels.y) * stride + (size_t)(at.x - pixels.x)] =
            (gg_colour){(uint8_t)at.x, (uint8_t)at.y, 0, at.x < 20 ? GG_OPAQUE : 0};
}

TEST(an_image_lies_over_what_is_under_it_and_is_embedded_in_svg)
{
    gg_scene scene = {{0, 0, 40, 150}, .background = gg_rgb(0xFFFFFF)};
    gg_add_layer(
        &scene,
        (gg_layer){GG_LAYER_IMAGE, {.clip = {10, 50, 20, 90}}, .image.paint = paint_coordinates});
    picture image = decode_png(written(&scene, "png"));
    assert_int_equal(*pixel(image, 12, 130), 0x0C8200FF);
    assert_int_equal(count_pixels(image, scene.canvas, 0xFFFFFFFF), 40 * 150 - 10 * 90);

    const char *svg = written(&scene, "svg").data;
    assert_contains(svg, "x=\"10\" y=\"50\" width=\"20\" height=\"90\"");
    bytes file = {0};
    take_base64(&(const char *){strstr(svg, "base64,") + strlen("base64,")}, &file);
    picture embedded = decode_png(file);
    assert_int_equal(*pixel(embedded, 2, 80), 0x0C8200FF);
    assert_int_equal(*pixel(embedded, 12, 80) & 0xFF, 0);
    gg_scene_free(&scene);
}

TEST(a_path_is_filled_around_its_holes_or_stroked)
{
    gg_vector points[] = {{-5, 10}, {30.5, 10}, {30.5, 100}, {-5, 100},
                          {10, 20}, {10, 80},   {20, 80},    {20, 20}};
    gg_path frame = {points, (size_t[]){4, 8}, .contours = 2};
    gg_inks inks = {{gg_rgb(0xFFFFFF), gg_rgb(0)}, 2};
    for (int width = 0; width <= 2; width += 2) {
        gg_scene scene = {{0, 0, 40, 110}, .background = inks.colours[0]};
        gg_pen pen = gg_layer_pen(gg_add_layer(
            &scene, (gg_layer){GG_LAYER_MARKS, {.clip = scene.canvas}, .inks = &inks}));
        gg_draw_path(&pen, 1, &frame, width);
        picture image = decode_png(written(&scene, "png"));
        assert_int_equal(*pixel(image, 15, 50), 0xFFFFFFFF);
        assert_int_equal(*pixel(image, 5, 50), width ? 0xFFFFFFFF : 0x000000FF);
        assert_int_equal(*pixel(image, 30, 70), width ? 0x000000FF : 0x7F7F7FFF);
        assert_int_equal(*pixel(image, 15, 19), 0x000000FF);
        if (width == 0)
            assert_int_equal(count_pixels(image, scene.canvas, 0x000000FF), 30 * 90 - 10 * 60);
        assert_contains(written(&scene, "svg").data,
                        "d=\"M-5 10 30.5 10 30.5 100 -5 100zM10 20 10 80 20 80 20 20z\"");
        gg_scene_free(&scene);
    }
}

static bool count_growing(void *context, const char *stage, GG_UNUSED double fraction)
{
    *(int *)context += strcmp(stage, "growing") == 0;
    return true;
}

TEST(a_result_outlives_a_change_of_style_and_text_builds_no_scene)
{
    int growing = 0;
    gg_job *job = make_job("snowflake 1 --stamp random", text(NULL));
    gg_job_set_progress(job, count_growing, &growing);
    assert_int_equal(gg_job_prepare(job), GG_OK);
    assert_null(job->scenes.still);
    gg_job_set(job, "format", "svg");
    gg_job_set(job, "theme", "mono");
    assert_int_equal(gg_job_prepare(job), GG_OK);
    assert_int_equal(growing, 1);
    const char *changes[][2] = {{"seed", "3"}, {"stamp", "coral"}, {"no-tabs", NULL}};
    for (int i = 0; i < 3; i++) {
        gg_job_set(job, changes[i][0], changes[i][1]);
        assert_int_equal(gg_job_prepare(job), GG_OK);
        assert_int_equal(growing, 2 + i);
    }
    gg_job_free(job);

    job = make_job("room", text("Room\nC.#"));
    assert_int_equal(gg_job_prepare(job), GG_OK);
    gg_job_set(job, "view", "heat");
    outcome heat = finish(job);
    assert_string_equal(heat.output.data, "C9#\n");
    assert_contains(heat.notes, run("room", "Room\nC.#").notes);
}

SUITE(CASE(two_results_keep_two_full_ramps_in_one_png_and_one_svg),
      CASE(panels_share_a_palette_when_they_fit_one),
      CASE(each_panel_has_its_own_light_marks_and_scale),
      CASE(an_image_lies_over_what_is_under_it_and_is_embedded_in_svg),
      CASE(a_path_is_filled_around_its_holes_or_stroked),
      CASE(a_result_outlives_a_change_of_style_and_text_builds_no_scene))
