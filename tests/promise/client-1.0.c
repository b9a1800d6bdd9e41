/* A program written against 1.0. It is compiled with 1.0's headers and with today's, calls every
 * function that 1.0 has, and runs with today's shared library. */
#include <gridglow/gridglow.h>

#include "expect.h"

static void check_types(void)
{
    EXPECT_FROM_ZERO(GG_OK, GG_BAD_INPUT, GG_BAD_USAGE, GG_TOO_LARGE, GG_NO_MEMORY, GG_IO_FAILED,
                     GG_CANCELLED, GG_DIFFERENT);
    EXPECT_FROM_ZERO(GG_N, GG_NE, GG_E, GG_SE, GG_S, GG_SW, GG_W, GG_NW, GG_STILL);
    EXPECT_FROM_ZERO(GG_CELL_FLOOR, GG_CELL_OUTSIDE, GG_CELL_SLASH, GG_CELL_BACKSLASH,
                     GG_CELL_VERTICAL, GG_CELL_HORIZONTAL, GG_CELL_SOLID, GG_CELL_CANDLE);
    EXPECT_FROM_ZERO(GG_RAY_TURNED, GG_RAY_ABSORBED, GG_RAY_ESCAPED);
    EXPECT(sizeof(gg_point) == 2 * sizeof(int) && offsetof(gg_point, y) == sizeof(int));
    EXPECT(offsetof(gg_pattern, height) == sizeof(int));
    EXPECT(sizeof(gg_pattern) == 2 * sizeof(int) + sizeof(void *));
}

static void check_base(void)
{
    EXPECT(strncmp(gg_version(), "1.", 2) == 0);
    EXPECT(same(gg_status_text(GG_NO_MEMORY), "out of memory"));
    EXPECT(gg_neighbour((gg_point){4, 4}, GG_NE).y == 3 && same(gg_heading_name(GG_SW), "SW"));
    gg_heading outcomes[2];
    EXPECT(gg_slide(1U << GG_NW | 1U << GG_NE, GG_N, outcomes) == 2 && outcomes[0] == GG_NW);
}

static void check_room(void)
{
    const gg_cell cells[] = {GG_CELL_CANDLE, GG_CELL_FLOOR, GG_CELL_FLOOR};
    gg_point middle = {1, 0};
    gg_room *room = NULL;
    EXPECT(gg_room_new(3, 1, cells, &room) == GG_OK);
    EXPECT(gg_room_width(room) == 3 && gg_room_height(room) == 1);
    EXPECT(gg_room_set_cell(room, (gg_point){2, 0}, GG_CELL_SLASH) == GG_OK);
    EXPECT(gg_room_cell(room, (gg_point){2, 0}) == GG_CELL_SLASH);
    gg_room_light(room);
    EXPECT(gg_room_passes(room, middle) == 1 && gg_room_headings(room, middle) == 1U << GG_E);
    EXPECT(gg_room_heat(room, 1, 1) == GG_OK && gg_room_energy(room, middle) == 0.5);
    gg_heading heading = GG_E;
    EXPECT(gg_room_follow(room, &middle, &heading) == GG_RAY_TURNED && heading == GG_N);
    gg_room_free(room);
}

static void check_snowflake(void)
{
    gg_snowflake *flake = NULL;
    char row[6] = "";
    EXPECT(gg_snowflake_new(1, &flake) == GG_OK && gg_snowflake_count(flake) == 13);
    gg_snowflake_row(flake, (gg_point){0, 1}, 5, '.', 'x', (unsigned char *)row);
    EXPECT(same(row, "xx.xx") && gg_snowflake_birth(flake, (gg_point){2, 2}) == 0);
    gg_snowflake_free(flake);
    gg_pattern pair = {3, 1, (const unsigned char[]){1, 0, 1}};
    EXPECT(gg_snowflake_grow(1, &pair, NULL, &flake) == GG_OK);
    EXPECT(gg_snowflake_width(flake) == 7 && gg_snowflake_height(flake) == 5);
    EXPECT(gg_snowflake_overlaps(flake, (gg_point){3, 0}));
    gg_snowflake_free(flake);
}

static void check_catalog(void)
{
    const gg_command *flake = gg_command_find("snowflake");
    const gg_option *stamp = gg_option_find("stamp");
    EXPECT(gg_command_at(4) && gg_option_at(45) && flake && stamp);
    EXPECT(same(gg_command_name(flake), "snowflake") && same(gg_command_operand(flake), "level"));
    EXPECT(*gg_command_summary(flake) && strstr(gg_command_examples(flake), "gridglow snowflake"));
    EXPECT(same(gg_option_name(stamp), "stamp") && *gg_option_topic(stamp));
    EXPECT(*gg_option_summary(stamp) && gg_option_value(stamp) && gg_option_reads_file(stamp));
    EXPECT(gg_option_letter(gg_option_find("output")) == 'o');
    EXPECT(gg_option_applies(stamp, flake) && !gg_option_applies(stamp, gg_command_find("room")));
    EXPECT(same(gg_option_choice(stamp, flake, 0), "beta"));
}

static bool keep_text(void *context, const void *bytes, size_t size)
{
    return strncat(context, bytes, size < 15 ? size : 15) != NULL;
}

static bool cancel(void *context, const char *stage, double fraction)
{
    return context && *stage && fraction > 1;
}

static void check_text_job(void)
{
    char text[64] = "";
    gg_job *job = gg_job_new("room");
    EXPECT(job && gg_job_needs_input(job) && gg_job_validate(job) == GG_OK);
    EXPECT(gg_job_input(job, NULL, "in", "C?", 2) == GG_OK && gg_job_prepare(job) == GG_BAD_INPUT);
    const gg_message *error = gg_job_error(job);
    EXPECT(gg_message_line(error) == 1 && gg_message_column(error) == 2);
    EXPECT(strstr(gg_message_text(error), "in:1:2:") && strchr(gg_message_excerpt(error), '^'));
    gg_job_input(job, NULL, NULL, "C.#.", 4);
    EXPECT(gg_job_write(job, keep_text, text) == GG_OK && same(text, "C.#@\n"));
    EXPECT(gg_message_is_warning(gg_job_note(job, 0)));
    EXPECT(gg_job_check(job, text, 5) == GG_OK && gg_job_check(job, text, 4) == GG_DIFFERENT);
    gg_job_set_progress(job, cancel, NULL);
    EXPECT(gg_job_write(job, keep_text, text) == GG_CANCELLED);
    gg_job_free(job);
}

static void check_picture_job(void)
{
    FILE *file = tmpfile();
    gg_job *job = gg_job_new("snowflake");
    EXPECT(file && fputs("0", file) >= 0 && fseek(file, 0, SEEK_SET) == 0);
    EXPECT(gg_job_read(job, NULL, NULL, file) == GG_OK);
    gg_job_set_terminal(job, false, NULL);
    gg_job_set_terminal_size(job, 80, 24, 0, 0);
    EXPECT(gg_job_write_file(job, file) == GG_OK && ftell(file) == 3 && fclose(file) == 0);
    gg_job_set(job, "view", "cells");
    gg_job_set(job, "cell-size", "1");
    gg_job_set(job, "fg", "#010203");
    int width = 0;
    int height = 0;
    char pixel[4];
    EXPECT(gg_job_picture_size(job, &width, &height) == GG_OK && width == 1 && height == 1);
    EXPECT(gg_job_draw(job, pixel, 4, 4) == GG_OK && memcmp(pixel, "\1\2\3\377", 4) == 0);
    gg_job_free(job);
}

int main(void)
{
    check_types();
    check_base();
    check_room();
    check_snowflake();
    check_catalog();
    check_text_job();
    check_picture_job();
    return EXIT_SUCCESS;
}
