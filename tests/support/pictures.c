#include "support/testing.h"

#include <png.h>

picture blank_picture(int width, int height)
{
    return (picture){width, height, allocate((size_t)width * (size_t)height, sizeof(uint32_t))};
}

uint32_t *pixel(picture image, int x, int y)
{
    gg_rect whole = {0, 0, image.width, image.height};
    assert_true(gg_rect_contains(whole, (gg_point){x, y}));
    return &image.pixels[gg_rect_index(whole, (gg_point){x, y})];
}

int count_pixels(picture image, gg_rect area, uint32_t colour)
{
    int count = 0;
    area = gg_rect_intersect(area, (gg_rect){0, 0, image.width, image.height});
    GG_EACH_POINT (at, area)
        count += *pixel(image, at.x, at.y) == colour;
    return count;
}

void assert_same_picture(picture a, picture b)
{
    assert_int_equal(a.width, b.width);
    assert_int_equal(a.height, b.height);
    for (int i = 0; i < a.width * a.height; i++)
        if (a.pixels[i] != b.pixels[i])
            fail_msg("at %d,%d: %08X is not %08X", i % a.width, i / a.width, a.pixels[i],
                     b.pixels[i]);
}

static picture from_bytes(picture image)
{
    for (int i = 0; i < image.width * image.height; i++)
        image.pixels[i] = big_endian((const char *)&image.pixels[i]);
    return image;
}

picture decode_png(bytes file)
{
    png_image png = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_memory(&png, file.data, file.size));
    png.format = PNG_FORMAT_RGBA;
    picture image = blank_picture((int)png.width, (int)png.height);
    assert_true(png_image_finish_read(&png, NULL, image.pixels, 0, NULL));
    return from_bytes(image);
}

picture picture_of(const char *line, const char *input)
{
    outcome result = run(format("%s --png", line), input);
    if (result.status != GG_OK)
        fail_msg("%s: %s", line, result.error);
    return decode_png(result.output);
}

picture drawing_of(gg_job *job)
{
    int width = 0;
    int height = 0;
    assert_int_equal(gg_job_picture_size(job, &width, &height), GG_OK);
    picture image = blank_picture(width, height);
    size_t stride = 4 * (size_t)width;
    assert_int_equal(gg_job_draw(job, image.pixels, stride, stride * (size_t)height), GG_OK);
    gg_job_free(job);
    return from_bytes(image);
}

void take_base64(const char **at, bytes *file)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    size_t length = strspn(*at, digits);
    uint32_t bits = 0;
    for (size_t i = 0; i < length; i++) {
        bits = bits << 6 | (uint32_t)(strchr(digits, (*at)[i]) - digits);
        if (i % 4)
            collect(file, &(unsigned char){(unsigned char)(bits >> (6 - i % 4 * 2))}, 1);
    }
    length += strspn(*at + length, "=");
    assert_int_equal(length % 4, 0);
    *at += length;
}

double mean_grey(picture image, gg_rect area)
{
    double sum = 0;
    GG_EACH_POINT (at, area) {
        uint32_t colour = *pixel(image, at.x, at.y);
        sum += (colour >> 24) + (colour >> 16 & 0xFF) + (colour >> 8 & 0xFF);
    }
    return sum / 3 / (double)gg_rect_area(area);
}

int largest_difference(picture a, picture b)
{
    assert_true(a.width == b.width && a.height == b.height);
    int most = 0;
    for (int i = 0; i < a.width * a.height; i++)
        for (int shift = 0; shift < 32; shift += 8)
            most = gg_max(most,
                          abs((uint8_t)(a.pixels[i] >> shift) - (uint8_t)(b.pixels[i] >> shift)));
    return most;
}
