/* Shapes from words and images, the words after a shape or a candle, and posters. */
#include "support/testing.h"

#include "base/text/unicode.h"
#include "command/room/room.h"
#include "solve/optics/surface.h"

#include <png.h>

/* A cell is ten pixels wide, and the centre of cell 1,1 is pixel 5,5. */
#define STAGE "room --layout empty --png --size 320x180 "
#define BEAM STAGE "--candle 2,9=white,aim:0,width:2 "

static gg_rect around(double x, double y)
{
    return (gg_rect){(int)(x * 10) - 7, (int)(y * 10) - 7, 4, 4};
}

static double light_at(const char *line, double x, double y)
{
    return mean_grey(picture_of(line, NULL), around(x, y));
}

/* A ring with a square hole, dark on white or else white on nothing. */
static bytes ring_png(int side, bool has_alpha)
{
    uint8_t *pixels = allocate((size_t)side * (size_t)side, 2);
    GG_EACH_POINT (at, ((gg_rect){0, 0, side, side})) {
        gg_vector offset = {(at.x + 0.5) / side - 0.5, (at.y + 0.5) / side - 0.5};
        bool is_in = gg_length_of(offset) < 0.4 && fmax(fabs(offset.x), fabs(offset.y)) > 0.15;
        uint8_t *both = pixels + 2 * ((size_t)at.y * (size_t)side + (size_t)at.x);
        both[0] = is_in && !has_alpha ? 0 : 255;
        both[1] = !is_in && has_alpha ? 0 : 255;
    }
    png_image image = {.version = PNG_IMAGE_VERSION, .format = PNG_FORMAT_GA};
    image.width = image.height = (png_uint_32)side;
    png_alloc_size_t size = 1 << 20;
    bytes file = {allocate(size, 1), 0};
    assert_true(png_image_write_to_memory(&image, file.data, &size, 0, pixels, 0, NULL));
    file.size = size;
    return file;
}

static outcome run_with_image(const char *line, bytes file)
{
    gg_job *job = make_job(line, (bytes){0});
    gg_job_input(job, "glass", "logo.png", file.data, file.size);
    return finish(job);
}

TEST(a_traced_circle_is_round_and_a_traced_square_has_four_sides)
{
    for (int has_alpha = 0; has_alpha < 2; has_alpha++) {
        bytes file = ring_png(has_alpha ? 1500 : 400, has_alpha);
        gg_pool pool = {0};
        gg_element ring = {GG_IMAGE, true, .centre = {-0.5, -0.5}, .radii = {10, 10},
                           .file = {"ring", (unsigned char *)file.data, .size = file.size}};
        gg_surfaces surfaces = {0};
        assert_int_equal(gg_trace_element(&ring, NULL, &pool, &(gg_report){0}), GG_OK);
        assert_int_equal(gg_add_surfaces(&ring, &pool, &surfaces), GG_OK);
        int sides = 0;
        for (size_t i = 0; i < surfaces.count; i++) {
            const gg_surface *piece = &surfaces.items[i];
            sides += piece->contour == 1;
            for (int quarter = 0; quarter < 4 && piece->contour == 0; quarter++) {
                double t = quarter / 4.0;
                gg_vector at = gg_point_on(piece, t);
                gg_vector way = gg_normalised(gg_minus(gg_point_on(piece, t + 1e-4), at));
                assert_float_equal(gg_length_of(at), 4, 0.015);
                assert_true(fabs(gg_dot(way, gg_normalised(at))) < 0.03); /* under 2 degrees */
            }
        }
        assert_int_equal(sides, 4);
        gg_pool_free(&pool);
    }
}

TEST(a_saved_figure_has_the_text_and_the_outline_and_draws_the_same)
{
    const char *line =
        "room --layout empty --size 160x90 --candle 6,9 --mirror 'text 24,9,3 E=mc2' "
        "--glass 'image 9,9,10 my logo.png=teal,rotate:20' --format %s";
    bytes file = ring_png(200, false);
    const char *figure = run_with_image(format(line, "glow"), file).output.data;
    assert_contains(figure, "mirror text 24,9,3 E=mc2");
    assert_contains(figure, " / ");
    assert_null(strstr(figure, "logo"));
    assert_same_picture(decode_png(run_with_image(format(line, "png"), file).output),
                        picture_of("draw --png", figure));
}

TEST(a_bad_image_or_text_is_named)
{
    const char *line = STAGE "--glass 'image 9,9,9 logo.png'";
    bytes file = ring_png(64, false);
    assert_contains(run_with_image(line, text("GIF89a")).error, "not a PNG");
    assert_contains(run_with_image(line, (bytes){file.data, file.size / 2}).error, "damaged");
    assert_contains(run_with_image(line, ring_png(2, false)).error, "no shape");
    assert_contains(run_with_image(line, ring_png(4097, false)).error, "16777216 px");
    assert_refused(STAGE "--glass 'text 9,9,3'", NULL, GG_BAD_USAGE, "text X,Y,H WORDS");
    assert_refused(format(STAGE "--glass 'text 9,9,3 %061d'", 0), NULL, GG_BAD_USAGE, "60 char");
    assert_refused(STAGE "--glass 'circle 9,9,3=hiden'", NULL, GG_BAD_USAGE, "hidden, black");
    assert_refused(STAGE "--glass '1,1 9,1 5,9 / 4,2 20,2 5,4'", NULL, GG_BAD_USAGE, "each other");
    assert_refused(STAGE "--candle 3,3=fan:2,width:2", NULL, GG_BAD_USAGE, "not both");
}

TEST(every_built_in_letter_makes_glass)
{
    for (uint32_t code = '!'; code <= 0xFF; code += code == '~' ? 0xC0 - '~' : 1) {
        gg_pool pool = {0};
        gg_element letter = {GG_TEXT, true, .radii = {9, 9},
                             .words = format("%s", gg_utf8_encode(code).text)};
        gg_status status = gg_trace_element(&letter, NULL, &pool, &(gg_report){0});
        assert_true(status == GG_OK || (code > '~' && !has_feature("fonts")));
        assert_true(letter.count < 400);
        gg_pool_free(&pool);
    }
}

TEST(a_hole_is_air)
{
    /* A slab moves a slanting beam aside, and a hole of nearly its size undoes that. */
    const char *slant = STAGE "--candle 2,2=white,aim:30,width:0.4 --dispersion 0";
    const char *slab = "--glass '8,-9 20,-9 20,30 8,30%s=coated'";
    const char *hole = " / 8.01,-8 8.01,29 19.99,29 19.99,-8";
    assert_true(light_at(format("%s %s", slant, format(slab, "")), 24, 14.7) < 40);
    assert_true(light_at(format("%s %s", slant, format(slab, hole)), 24, 14.7) > 120);
}

TEST(a_parallel_beam_keeps_its_width_and_has_smooth_edges)
{
    picture beam = picture_of(BEAM, NULL);
    assert_float_equal(mean_grey(beam, around(6, 9.7)), mean_grey(beam, around(30, 9.7)), 4);
    assert_true(mean_grey(beam, around(30, 10.6)) < mean_grey(beam, around(30, 9.7)) / 3);
    /* Along an edge that drops a pixel in twenty, no pixel differs much from the one before. */
    beam = picture_of(STAGE "--candle 2,5=white,aim:2.86,width:2", NULL);
    GG_EACH_POINT (at, ((gg_rect){40, 20, 200, 60}))
        assert_float_equal(mean_grey(beam, (gg_rect){at.x, at.y, 1, 1}),
                           mean_grey(beam, (gg_rect){at.x + 1, at.y, 1, 1}), 22);
}

TEST(the_words_of_a_shape_do_what_they_say)
{
    assert_true(light_at(BEAM "--glass 'circle 12,9,3=black'", 20, 9) < 20);
    uint32_t red = *pixel(picture_of(BEAM "--glass '9,2 11,2 11,16 9,16=red'", NULL), 200, 85);
    assert_true(red >> 24 > 200 && (red >> 8 & 0xFF) < 120);
    const char *pane = BEAM "--dispersion 0 --glass '12,5 20,13 19.9,13.1 11.9,5.1%s'";
    assert_true(light_at(format(pane, ""), 16, 16) > light_at(format(pane, "=coated"), 16, 16) + 8);
    assert_true(
        largest_difference(picture_of(BEAM "--mirror '12,9 20,9=rotate:45'", NULL),
                           picture_of(BEAM "--mirror '13.1716,6.1716 18.8284,11.8284'", NULL)) < 4);
    gg_rect corner = {230, 130, 50, 50};
    assert_true(mean_grey(picture_of(BEAM "--glass 'circle 26,16,1'", NULL), corner) >
                mean_grey(picture_of(BEAM "--glass 'circle 26,16,1=hidden'", NULL), corner) + 0.5);
    assert_true(light_at(STAGE "--view light --candle 9,9=aim:0", 8.8, 9) >
                light_at(STAGE "--view light --candle 9,9=aim:0,hidden", 8.8, 9) + 10);
}

TEST(a_speck_of_mirror_changes_no_tone)
{
    const char *room = "room --random 30x20 --layout lantern --seed 3 --view light --png";
    picture plain = picture_of(room, NULL);
    picture specked = picture_of(format("%s --mirror '2,2 2.01,2'", room), NULL);
    gg_rect all = {0, 0, plain.width, plain.height};
    assert_float_equal(mean_grey(plain, all), mean_grey(specked, all), 2);
}

TEST(a_poster_saves_as_text_and_its_letters_stand_out)
{
    for (int seed = 0; seed < 8; seed++) {
        const char *line = format("room --layout words --text HI --seed %d --size 160x90", seed);
        const char *figure = output_of(format("%s --format glow", line), NULL);
        picture poster = picture_of(format("%s --png", line), NULL);
        assert_same_picture(poster, picture_of("draw --png", figure));
        /* The same letters in black on paper show where they are. */
        const char *shape = strstr(figure, " text ") + 1;
        int length = (int)strcspn(shape, "\n");
        bool has_words = memchr(shape, '=', (size_t)length);
        picture mask = picture_of(
            format("draw --png --theme light --exposure -10 --no-mirror --glass '%.*s%cblack'",
                   length, shape, has_words ? ',' : '='),
            figure);
        double sums[2] = {0};
        int counts[2] = {0};
        GG_EACH_POINT (at, ((gg_rect){30, 15, 100, 60})) {
            bool is_letter = *pixel(mask, at.x, at.y) >> 24 < 100;
            sums[is_letter] += mean_grey(poster, (gg_rect){at.x, at.y, 1, 1});
            counts[is_letter]++;
        }
        assert_true(counts[1] > 300 && fabs(sums[1] / counts[1] - sums[0] / counts[0]) > 45);
    }
    assert_refused("room --layout words --png", NULL, GG_BAD_USAGE, "--text NOEL");
    assert_refused(format("room --layout words --png --text %061d", 0), NULL, GG_TOO_LARGE, "60");
}

TEST(a_draft_is_as_bright_as_the_finished_picture)
{
    const char *lines[] = {
        "--layout optics --seed 1", "--layout optics --seed 3", "--layout words --text HI --seed 6",
        "--layout words --text WINTER --seed 6", "--random auto --view light --seed 1"};
    for (size_t i = 0; i < GG_COUNT(lines); i++) {
        gg_job *job = make_job(format("room %s --size 240x135", lines[i]), (bytes){0});
        int size[2];
        assert_int_equal(gg_job_draft_size(job, &size[0], &size[1]), GG_OK);
        uint8_t *levels = allocate((size_t)size[0] * (size_t)size[1], 4);
        size_t stride = (size_t)size[0] * 4;
        assert_int_equal(gg_job_draw_draft(job, levels, stride, stride * (size_t)size[1]), GG_OK);
        picture finished = drawing_of(job);
        picture draft = blank_picture(size[0], size[1]);
        for (int at = 0; at < size[0] * size[1]; at++)
            draft.pixels[at] = big_endian((const char *)levels + (ptrdiff_t)at * 4);
        gg_rect whole = {0, 0, size[0], size[1]};
        assert_float_equal(mean_grey(draft, whole), mean_grey(finished, whole), 4);
        GG_EACH_POINT (at, ((gg_rect){0, 0, 3, 3})) {
            gg_rect ninth = {at.x * 80, at.y * 45, 80, 45};
            assert_float_equal(mean_grey(draft, ninth), mean_grey(finished, ninth), 10);
        }
    }
}

SUITE(CASE(a_draft_is_as_bright_as_the_finished_picture),
      CASE(a_traced_circle_is_round_and_a_traced_square_has_four_sides),
      CASE(a_saved_figure_has_the_text_and_the_outline_and_draws_the_same),
      CASE(a_bad_image_or_text_is_named), CASE(every_built_in_letter_makes_glass),
      CASE(a_hole_is_air), CASE(a_parallel_beam_keeps_its_width_and_has_smooth_edges),
      CASE(the_words_of_a_shape_do_what_they_say), CASE(a_speck_of_mirror_changes_no_tone),
      CASE(a_poster_saves_as_text_and_its_letters_stand_out))
