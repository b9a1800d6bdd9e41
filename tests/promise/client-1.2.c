/* A program written against 1.2. It is compiled with 1.2's headers and with today's, calls every
 * function that 1.2 added, and runs with today's shared library. */
#include <gridglow/gridglow.h>

#include "expect.h"

enum { TEXT_SIZE = 1 << 16 };

static const char room_text[] = "+---+\n|   |\n|   |\n+---+\n";

static bool keep_text(void *context, const void *bytes, size_t size)
{
    char *text = context;
    size_t length = strlen(text);
    if (length + size >= TEXT_SIZE)
        return false;
    memcpy(text + length, bytes, size);
    text[length + size] = '\0';
    return true;
}

static void check_types(void)
{
    EXPECT_FROM_ZERO(GG_IS_STILL, GG_IS_RECORDED, GG_IS_PLAYED, GG_IS_ENDLESS);
    const size_t number = sizeof(int);
    EXPECT_FROM_ZERO(
        offsetof(gg_room_answer, added) / number, offsetof(gg_room_answer, dark) / number,
        offsetof(gg_room_answer, bound) / number, offsetof(gg_room_answer, is_proven) / number);
    EXPECT(sizeof(gg_room_answer) == 4 * number && GG_ENOUGH_CANDLES == -1);
}

static void check_values(void)
{
    size_t length = 0;
    const char *file = gg_option_file_in(gg_option_find("layer"), "letters=a.txt", &length);
    EXPECT(file && same(file, "a.txt") && length == 5);
    uint64_t seed = 0;
    EXPECT(gg_seed_at("3,7,20-24", 3, &seed) && seed == 21 && !gg_seed_at("3,7", 2, &seed));
    bool has_breaks = false;
    EXPECT(gg_frame_length("ab\n", 3, &has_breaks) == 0 && !has_breaks);
    EXPECT(gg_frame_length("ab\n\fcd", 6, &has_breaks) == 3 && has_breaks);
}

static FILE *open_room(void *context, const char *owner, const char *name, const char **reason)
{
    EXPECT(same(owner, "figure.glow") && same(name, "room.txt") && reason);
    return fmemopen(context, strlen(context), "r");
}

static void check_figure(void)
{
    static const char figure[] = "gridglow room room.txt\ncandle 1,1\n";
    static char text[TEXT_SIZE];
    gg_job *job = gg_job_new("draw");
    gg_job_set_opener(job, open_room, (void *)room_text);
    EXPECT(gg_job_input(job, NULL, "figure.glow", figure, strlen(figure)) == GG_OK);
    EXPECT(gg_job_write(job, keep_text, text) == GG_OK);
    EXPECT(same(text, "+---+\n|C  |\n|  @|\n+---+\n"));
    gg_job_free(job);

    text[0] = '\0';
    job = gg_job_new("render");
    EXPECT(gg_job_set(job, "theme", "dark") == GG_OK);
    EXPECT(gg_job_write_style(job, keep_text, text) == GG_OK && strstr(text, "theme dark\n"));
    gg_job_free(job);
}

static void check_search(void)
{
    gg_room *room = NULL;
    EXPECT(gg_room_new(4, 4, NULL, &room) == GG_OK);
    gg_room_answer answer = {0};
    EXPECT(gg_room_solve(room, GG_ENOUGH_CANDLES, &answer) == GG_OK);
    EXPECT(answer.added == 2 && answer.dark == 0 && answer.bound == 2 && answer.is_proven);
    gg_room_free(room);
}

static gg_job *on_terminal(const char *command, const char *input)
{
    gg_job *job = gg_job_new(command);
    gg_job_set_terminal(job, true, NULL);
    gg_job_set_terminal_size(job, 40, 20, 0, 0);
    gg_job_set_full_screen(job, true);
    EXPECT(!input || gg_job_input(job, NULL, NULL, input, strlen(input)) == GG_OK);
    return job;
}

static void check_screen(void)
{
    static char text[TEXT_SIZE];
    double next = 0;
    gg_job *first = on_terminal("render", "abc\n");
    EXPECT(gg_job_motion(first) == GG_IS_STILL);
    EXPECT(gg_job_write_screen(first, 0, &next, keep_text, text) == GG_OK && strstr(text, "abc"));
    gg_job *second = on_terminal("render", "xyz\n");
    gg_job_follow(second, first, true);
    EXPECT(gg_job_write_screen(second, 1, &next, keep_text, text) == GG_OK && strstr(text, "xyz"));
    EXPECT(!gg_job_takes_mouse(second));
    gg_job_free(first);
    gg_job_free(second);

    gg_job *game = on_terminal("room", NULL);
    EXPECT(gg_job_set(game, "play", NULL) == GG_OK && gg_job_set(game, "puzzle", "easy") == GG_OK);
    EXPECT(gg_job_set(game, "seed", "1") == GG_OK);
    EXPECT(gg_job_write_screen(game, 0, &next, keep_text, text) == GG_OK);
    EXPECT(gg_job_takes_mouse(game) && gg_job_point(game, 20, 9, false) == GG_OK);
    gg_job_free(game);
}

int main(void)
{
    check_types();
    check_values();
    check_figure();
    check_search();
    check_screen();
    return EXIT_SUCCESS;
}
