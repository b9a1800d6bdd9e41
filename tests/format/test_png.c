#include "support/testing.h"

#include "format/png/data.h"
#include "job/job.h"

#include <png.h>

TEST(palettes_packing_and_splicing_change_no_pixel)
{
    const char *views[] = {
        "snowflake %d --view cells",
        "snowflake %d --start '<x x' --view overlap --bg none",
        "room --random %d0x19 --seed 1 --view cells",
        "room --random %d0x19 --seed 1 --view heat --title Heat --gridlines",
        "snowflake %d --legend --axes --paint ' =#12345678'",
        "snowflake %d --shape dot",
    };
    gg_random random = {1};
    unsigned depths = 0;
    int spliced = 0;
    for (size_t trial = 0; trial < 72; trial++) {
        const char *view = format(views[trial % GG_COUNT(views)], 1 + gg_random_below(&random, 14));
        int cell_size = trial < GG_COUNT(views) ? 28 : 1 + gg_random_below(&random, 12);
        const char *line = format("%s --cell-size %d --margin %d --png", view, cell_size,
                                  gg_random_below(&random, 3) * 13);
        gg_job *job = make_job(line, text(NULL));
        assert_int_equal(gg_job_prepare(job), GG_OK);
        const gg_raster *raster = NULL;
        assert_int_equal(gg_raster_new(&job->still, &job->still.pool, &raster), GG_OK);
        gg_png_layout layout = gg_choose_png_layout(&job->scenes, raster);
        depths |= layout.pixel_bits <= 8 ? (unsigned)layout.pixel_bits : 16;
        spliced += layout.compression.spliced_rows > 0;
        bytes file = finish(job).output;
        picture plain = drawing_of(make_job(line, text(NULL)));
        assert_same_picture(decode_strictly(file)->still, plain);
        assert_same_picture(decode_png(file), plain);
        release_all(NULL);
    }
    assert_int_equal(depths, 1 | 2 | 4 | 8 | 16);
    assert_true(spliced >= 5);
}

TEST(a_large_spliced_picture_of_one_bit_reads_back)
{
    const char *line =
        "snowflake 100000 --crop 170000,150000,1100,700 --view cells --cell-size 7 --png";
    bytes file = run(line, NULL).output;
    assert_int_equal(find_chunk(file, "IHDR", 0).data[8], 1);
    gg_job *job = make_job(line, text(NULL));
    assert_int_equal(gg_job_check(job, file.data, file.size), GG_OK);
    gg_job_free(job);
}

static const char *text_chunk(bytes file, int nth)
{
    bytes chunk = find_chunk(file, "iTXt", nth);
    assert_non_null(chunk.data);
    size_t start = strlen(chunk.data) + 5;
    return format("%s=%.*s", chunk.data, (int)(chunk.size - start), chunk.data + start);
}

/* ffmpeg misplaces partial frames of fewer. */
TEST(an_animation_has_eight_bits_a_pixel)
{
    assert_int_equal(find_chunk(run("snowflake 2 --png", NULL).output, "IHDR", 0).data[8], 2);
    assert_int_equal(find_chunk(run("snowflake 2 --animate", NULL).output, "IHDR", 0).data[8], 8);
}

TEST(a_png_records_how_to_make_it_again_and_no_path)
{
    outcome first = run(
        "snowflake --shape lace --output secret.png --stamp random --title 'Été 1' --dpi 300", "2");
    assert_string_equal(text_chunk(first.output, 0), "Title=Été 1");
    const char *command_line = text_chunk(first.output, 1);
    assert_contains(command_line,
                    "Comment=gridglow snowflake 2 --stamp random --shape lace --dpi 300 "
                    "--title 'Été 1' --seed ");
    const char *seed = strstr(command_line, "--seed ");
    assert_contains(first.notes, format("%.*s", (int)(strstr(seed, " --format") - seed), seed));
    bytes again = run(command_line + strlen("Comment=gridglow "), NULL).output;
    assert_int_equal(again.size, first.output.size);
    assert_memory_equal(again.data, first.output.data, again.size);
    gg_job *quoted = make_job("snowflake -1", text(NULL));
    gg_job_set(quoted, "title", "Beta's");
    assert_contains(text_chunk(finish(quoted).output, 1), "--title 'Beta'\\''s'");
    assert_int_equal(big_endian(find_chunk(again, "pHYs", 0).data), 11811);
    assert_string_equal(text_chunk(run("snowflake -1 --start '<x'", NULL).output, 0),
                        "Comment=gridglow snowflake 1 --start FILE --format png");
}

static const char *const animations[][2] = {
    {"room --cell-size 12 --duration 0.5", "+-----+\n|C  \\ |\n|     |\n+-----+\n"},
    {"room --cell-size 1 --duration 0.3", "+-----+\n|C  \\ |\n|     |\n+-----+\n"},
    {"room --view glow --cell-size 8 --duration 0.3", "+-----+\n|C  \\ |\n|     |\n+-----+\n"},
    {"walk --cell-size 14 --bg none", "6565\n@.#\n...\n###"},
    {"snowflake 4 --cell-size 5", NULL},
    {"snowflake 3 --cell-size 7 --shape lace", NULL},
};

static picture draw_moment(const char *line, const char *input, double moment)
{
    gg_job *job = make_job(line, text(input));
    int width = 0;
    int height = 0;
    assert_int_equal(gg_job_picture_size(job, &width, &height), GG_OK);
    gg_scene_free(&job->still);
    assert_int_equal(gg_draw_figure(&job->figure, moment, &job->still), GG_OK);
    return drawing_of(job);
}

TEST(composited_frames_look_like_full_renders_of_their_moments)
{
    for (size_t i = 0; i < GG_COUNT(animations); i++) {
        const char *line = format("%s --animate --loop 1", animations[i][0]);
        const animation *decoded = decode_strictly(run(line, animations[i][1]).output);
        int last = decoded->count - 1;
        assert_true(last >= 3);
        for (int frame = 0; frame <= last; frame++) {
            assert_in_range(
                largest_difference(decoded->frames[frame],
                                   draw_moment(line, animations[i][1], (double)frame / last)),
                0, 3);
            assert_true(decoded->milliseconds[frame] >= (frame == last ? 1500 : 20));
        }
        assert_same_picture(decoded->still, decoded->frames[last]);
        assert_true(gg_rect_area(decoded->areas[1]) > 0 &&
                    gg_rect_area(decoded->areas[1]) <= gg_rect_area(decoded->areas[0]));
        assert_memory_not_equal(decoded->frames[0].pixels, decoded->still.pixels,
                                4 * (size_t)gg_rect_area(decoded->areas[0]));
    }
    const animation *growing =
        decode_strictly(run("snowflake 4 --cell-size 5 --output a.APNG --loop 1", NULL).output);
    assert_in_range(growing->areas[1].height, 1, 25);
    assert_int_equal(decode_strictly(run("snowflake 0 --format apng --duration 600", NULL).output)
                         ->milliseconds[0],
                     655350);
    assert_int_equal(
        decode_strictly(
            run("room --cell-size 2 --no-legend --animate --duration 60", "#C.#").output)
            ->count,
        250);
}

static gg_status check(const char *line, const char *input, bytes file)
{
    gg_job *job = make_job(line, text(input));
    gg_status status = gg_job_check(job, file.data, file.size);
    gg_job_free(job);
    return status;
}

static void append_png(png_structp png, png_bytep data, size_t size)
{
    collect(png_get_io_ptr(png), data, size);
}

static bytes encode_interlaced(picture image)
{
    bytes file = {0};
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, &file, append_png, NULL);
    png_set_IHDR(png, info, (png_uint_32)image.width, (png_uint_32)image.height, 8,
                 PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_ADAM7, 0, 0);
    png_write_info(png, info);
    png_bytep row = allocate((size_t)image.width, 4);
    for (int y = 0, rows = png_set_interlace_handling(png) * image.height; y < rows; y++) {
        for (int x = 0; x < image.width; x++)
            png_save_uint_32(row + 4 * (size_t)x, *pixel(image, x, y % image.height));
        png_write_row(png, row);
    }
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
    return file;
}

TEST(check_compares_pixels_and_not_bytes)
{
    for (int cell_size = 1; cell_size < 4; cell_size++) {
        const char *line = format("snowflake %d --cell-size %d --png", cell_size - 1, cell_size);
        picture image = picture_of(line, NULL);
        assert_int_equal(check(line, NULL, encode_interlaced(image)), GG_OK);
        *pixel(image, image.width - 1, image.height - 1) ^= 0x100;
        assert_int_equal(check(line, NULL, encode_interlaced(image)), GG_DIFFERENT);
    }
}

TEST(check_looks_at_every_frame)
{
    const char *line = "walk --cell-size 14 --animate";
    bytes file = run(line, "6565\n@..").output;
    assert_int_equal(check(line, "6565\n@..", file), GG_OK);
    assert_int_equal(check(line, "6655\n@..", file), GG_DIFFERENT); /* the same in the end */
    assert_int_equal(check("walk --cell-size 14 --png", "6565\n@..", file), GG_DIFFERENT);
    assert_int_equal(check(line, "6565\n@..", run("walk --cell-size 14 --png", "6565\n@..").output),
                     GG_DIFFERENT);
}

TEST(any_damage_is_a_difference)
{
    const char *lines[] = {"snowflake 2 --cell-size 2 --animate", "snowflake 1 --png",
                           "snowflake 1 --format svg", "snowflake 1"};
    for (size_t i = 0; i < GG_COUNT(lines); i++) {
        bytes file = run(lines[i], NULL).output;
        assert_int_equal(check(lines[i], NULL, file), GG_OK);
        for (size_t at = 0; at < file.size; at++) {
            assert_int_equal(check(lines[i], NULL, (bytes){at ? file.data : NULL, at}),
                             GG_DIFFERENT);
            file.data[at] ^= 0x10;
            assert_int_equal(check(lines[i], NULL, file), GG_DIFFERENT);
            file.data[at] ^= 0x10;
        }
    }
    assert_int_equal(check("snowflake 0", NULL, text("x\nx\n")), GG_DIFFERENT);
}

TEST(an_animation_says_so_before_any_text)
{
    bytes file = run("snowflake 1 --format apng --duration 0.1 --title Flake", NULL).output;
    assert_non_null(find_chunk(file, "acTL", 0).data);
    assert_true(find_chunk(file, "acTL", 0).data < find_chunk(file, "iTXt", 0).data);
    assert_true(decode_strictly(file)->count > 1);
}

TEST(a_figure_that_is_past_libpngs_usual_limit_is_checked)
{
    enum { SIDE = 3300 };
    gg_random random = {1};
    char *noise = allocate(SIDE * SIDE + 1, 1);
    for (int i = 0; i < SIDE * SIDE; i++)
        noise[i] = (char)(i % SIDE == SIDE - 1 ? '\n' : '!' + gg_random_below(&random, 90));
    const char *line = "render --view cells --size 40 --png --embed";
    bytes file = run(line, noise).output;
    assert_true(file.size > 8000000);
    gg_job *job = make_job(line, text(noise));
    assert_int_equal(gg_job_check(job, file.data, file.size), GG_OK);
    gg_job_free(job);
}

SUITE(CASE(an_animation_says_so_before_any_text),
      CASE(a_figure_that_is_past_libpngs_usual_limit_is_checked),
      CASE(palettes_packing_and_splicing_change_no_pixel),
      CASE(a_large_spliced_picture_of_one_bit_reads_back),
      CASE(an_animation_has_eight_bits_a_pixel),
      CASE(a_png_records_how_to_make_it_again_and_no_path),
      CASE(composited_frames_look_like_full_renders_of_their_moments),
      CASE(check_compares_pixels_and_not_bytes), CASE(check_looks_at_every_frame),
      CASE(any_damage_is_a_difference))
