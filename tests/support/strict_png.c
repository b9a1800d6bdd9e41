#include "support/testing.h"

#include <zlib.h>

uint32_t big_endian(const char *data)
{
    const unsigned char *at = (const unsigned char *)data;
    return (uint32_t)at[0] << 24 | (uint32_t)at[1] << 16 | (uint32_t)at[2] << 8 | at[3];
}

/* The type is the four bytes before the data. */
static bytes take_chunk(bytes file, size_t *at)
{
    assert_true(*at + 12 <= file.size);
    bytes chunk = {file.data + *at + 8, big_endian(file.data + *at)};
    *at += chunk.size + 12;
    assert_true(*at <= file.size);
    assert_int_equal(crc32_z(0, (const Bytef *)chunk.data - 4, chunk.size + 4),
                     big_endian(chunk.data + chunk.size));
    return chunk;
}

static bool is_a(bytes chunk, const char *type)
{
    return memcmp(chunk.data - 4, type, 4) == 0;
}

bytes find_chunk(bytes file, const char *type, int nth)
{
    for (size_t at = 8; at < file.size;) {
        bytes chunk = take_chunk(file, &at);
        if (is_a(chunk, type) && nth-- == 0)
            return chunk;
    }
    return (bytes){0};
}

typedef struct pixel_layout {
    int bits;
    bytes palette, alphas;
} pixel_layout;

static uint32_t read_pixel(const pixel_layout *layout, const char *row, size_t x)
{
    size_t bit = x * (size_t)layout->bits;
    if (!layout->palette.data)
        return big_endian(row + bit / 8) | (layout->bits == 24 ? 0xFF : 0);
    size_t index = (size_t)((unsigned char)row[bit / 8] >> (8 - layout->bits - (int)(bit % 8)) &
                            ((1 << layout->bits) - 1));
    assert_true(3 * index < layout->palette.size);
    uint32_t alpha = index < layout->alphas.size ? (unsigned char)layout->alphas.data[index] : 0xFF;
    return (big_endian(layout->palette.data + 3 * index) & ~0xFFU) | alpha;
}

static void paint(picture canvas, gg_rect area, const pixel_layout *layout, bytes stream,
                  bool blends)
{
    size_t row_size = ((size_t)area.width * (size_t)layout->bits + 7) / 8 + 1;
    uLongf size = row_size * (size_t)area.height;
    char *rows = allocate(row_size + size + 4, 1);
    uLong used = stream.size;
    assert_int_equal(
        uncompress2((Bytef *)rows + row_size, &size, (const Bytef *)stream.data, &used), Z_OK);
    assert_int_equal(size, row_size * (size_t)area.height);
    assert_int_equal(used, stream.size);
    for (int y = 0; y < area.height; y++) {
        char *above = rows + row_size * (size_t)y;
        char *row = above + row_size;
        assert_true(row[0] == 0 || row[0] == 2);
        for (size_t i = 1; i < row_size && row[0] == 2; i++)
            row[i] = (char)(row[i] + above[i]);
        for (int x = 0; x < area.width; x++) {
            uint32_t colour = read_pixel(layout, row + 1, (size_t)x);
            assert_true(!blends || (uint8_t)(colour + 1) <= 1); /* clear or opaque */
            if (!blends || (uint8_t)colour)
                *pixel(canvas, area.x + x, area.y + y) = colour;
        }
    }
}

static void begin_frame(animation *decoded, bytes control)
{
    assert_true(control.size == 26 && decoded->count < (int)GG_COUNT(decoded->frames));
    assert_true(control.data[24] == 0);
    uint32_t delay = big_endian(control.data + 20);
    picture frame = blank_picture(decoded->still.width, decoded->still.height);
    if (decoded->count > 0)
        memcpy(frame.pixels, decoded->frames[decoded->count - 1].pixels,
               4 * (size_t)frame.width * (size_t)frame.height);
    decoded->frames[decoded->count] = frame;
    decoded->areas[decoded->count] =
        (gg_rect){(int)big_endian(control.data + 12), (int)big_endian(control.data + 16),
                  (int)big_endian(control.data + 4), (int)big_endian(control.data + 8)};
    decoded->milliseconds[decoded->count++] = (int)((delay >> 16) * 1000 / (delay & 0xFFFF));
}

animation *decode_strictly(bytes file)
{
    animation *decoded = allocate(1, sizeof *decoded);
    bytes header = find_chunk(file, "IHDR", 0);
    assert_non_null(header.data);
    int channels = header.data[9] == 2 ? 3 : header.data[9] == 6 ? 4 : 1;
    pixel_layout layout = {header.data[8] * channels, find_chunk(file, "PLTE", 0),
                           find_chunk(file, "tRNS", 0)};
    decoded->still = blank_picture((int)big_endian(header.data), (int)big_endian(header.data + 4));

    bytes stream = {0};
    uint32_t sequence = 0;
    bool blends = false;
    for (size_t at = 8; at < file.size;) {
        bytes chunk = take_chunk(file, &at);
        size_t numbered = is_a(chunk, "fdAT") || is_a(chunk, "fcTL") ? 4 : 0;
        if (numbered)
            assert_int_equal(big_endian(chunk.data), sequence++);
        if (is_a(chunk, "IDAT") || is_a(chunk, "fdAT")) {
            collect(&stream, chunk.data + numbered, chunk.size - numbered);
        } else if (stream.data && decoded->count == 0) {
            paint(decoded->still, (gg_rect){0, 0, decoded->still.width, decoded->still.height},
                  &layout, stream, false);
            stream = (bytes){0};
        } else if (stream.data) {
            paint(decoded->frames[decoded->count - 1], decoded->areas[decoded->count - 1], &layout,
                  stream, blends);
            stream = (bytes){0};
        }
        if (is_a(chunk, "fcTL")) {
            begin_frame(decoded, chunk);
            blends = chunk.data[25];
        }
    }
    assert_non_null(find_chunk(file, "IEND", 0).data);
    bytes control = find_chunk(file, "acTL", 0);
    assert_int_equal(control.data ? big_endian(control.data) : 0, decoded->count);
    return decoded;
}
