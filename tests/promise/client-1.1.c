/* A program written against 1.1. It is compiled with 1.1's headers and with today's, calls every
 * function that 1.1 added, and runs with today's shared library. */
#include <gridglow/gridglow.h>

#include "expect.h"

enum { TEXT_SIZE = 8192, RIGHT_ARROW = 0x2192 };

static void check_types(void)
{
    EXPECT_FROM_ZERO(GG_PLAYS_NOTHING, GG_PLAYS_ANIMATION, GG_PLAYS_GAME);
    const size_t number = sizeof(double);
    EXPECT_FROM_ZERO(offsetof(gg_habit, beta) / number, offsetof(gg_habit, alpha) / number,
                     offsetof(gg_habit, theta) / number, offsetof(gg_habit, kappa) / number,
                     offsetof(gg_habit, mu) / number, offsetof(gg_habit, gamma) / number);
    EXPECT(offsetof(gg_phase, from) == 6 * number && sizeof(gg_phase) == 7 * number);
    EXPECT(GG_MAX_PHASES == 32 && offsetof(gg_weather, count) == number);
    EXPECT(sizeof(gg_weather) == offsetof(gg_weather, phases) + 32 * sizeof(gg_phase));
}

static void check_catalog(void)
{
    const gg_command *crystal = gg_command_find("crystal");
    EXPECT(crystal && same(gg_command_operand(crystal), "radius"));
    EXPECT(same(gg_option_choice(gg_option_find("habit"), crystal, 0), "fern"));
    /* The wording may change, and so may which options have details. */
    size_t explained = 0;
    for (size_t i = 0; gg_option_at(i); i++) {
        const char *details = gg_option_details(gg_option_at(i));
        EXPECT(details && !same(details, gg_option_summary(gg_option_at(i))));
        explained += *details != '\0';
    }
    EXPECT(explained > 0);
}

static bool near(double a, double b)
{
    return a - b < 1e-5 && b - a < 1e-5;
}

static void check_weather(void)
{
    gg_weather weather;
    EXPECT(gg_weather_parse("plate,1/2/3/0.4/0.5/0.6@0.3", &weather) == GG_OK);
    EXPECT(weather.count == 2 && near(weather.vapour, 0.635));
    EXPECT(weather.phases[0].from == 0 && near(weather.phases[0].habit.beta, 2.2));
    const gg_habit *own = &weather.phases[1].habit;
    EXPECT(near(weather.phases[1].from, 0.3) && own->beta == 1 && own->alpha == 2);
    EXPECT(own->theta == 3 && near(own->kappa, 0.4) && own->mu == 0.5 && near(own->gamma, 0.6));
    EXPECT(gg_weather_parse("1/2/3", &weather) == GG_BAD_USAGE);

    gg_weather_from_seed(7, &weather);
    EXPECT(weather.count == 5 && near(weather.vapour, 0.655));
    EXPECT(near(weather.phases[0].habit.beta, 2.134) && near(weather.phases[4].from, 0.94));
}

static bool count_and_cancel(void *context, const char *stage, double fraction)
{
    *(int *)context += *stage && fraction >= 0 && fraction <= 1;
    return false;
}

static void check_crystal(void)
{
    gg_weather fern;
    gg_crystal *crystal = NULL;
    const gg_point seed = {0, 0};
    const gg_point tip = {10, -10};
    const gg_point gap = {5, 5};
    EXPECT(gg_weather_parse("fern", &fern) == GG_OK);
    EXPECT(gg_crystal_grow(10, &fern, NULL, NULL, &crystal) == GG_OK);
    EXPECT(gg_crystal_reach(crystal) == 10 && gg_crystal_steps(crystal) == 139);
    EXPECT(gg_crystal_count(crystal) == 235);
    EXPECT(gg_crystal_birth(crystal, seed) == 0 && gg_crystal_mass(crystal, seed) == 1);
    EXPECT(gg_crystal_birth(crystal, tip) == 139 && near(gg_crystal_mass(crystal, tip), 1.66557));
    EXPECT(gg_crystal_birth(crystal, gap) == -1 && gg_crystal_mass(crystal, gap) == 0);
    gg_crystal_free(crystal);

    int calls = 0;
    EXPECT(gg_crystal_grow(0, &fern, NULL, NULL, &crystal) == GG_BAD_USAGE && !crystal);
    EXPECT(gg_crystal_grow(1001, &fern, NULL, NULL, &crystal) == GG_TOO_LARGE && !crystal);
    EXPECT(gg_crystal_grow(100, &fern, count_and_cancel, &calls, &crystal) == GG_CANCELLED);
    EXPECT(calls == 1 && !crystal);
    gg_crystal_free(NULL);
}

/* Appends to a string in an array of TEXT_SIZE. */
static bool keep_text(void *context, const void *bytes, size_t size)
{
    return strlen(context) + size < TEXT_SIZE && strncat(context, bytes, size) != NULL;
}

static gg_job *job_on_terminal(const char *command, const char *input)
{
    gg_job *job = gg_job_new(command);
    EXPECT(job && gg_job_input(job, NULL, NULL, input, strlen(input)) == GG_OK);
    gg_job_set_terminal(job, true, NULL);
    gg_job_set_terminal_size(job, 80, 24, 0, 0);
    return job;
}

static void check_animation(void)
{
    gg_job *job = job_on_terminal("render", "abc\n\nxyz\n");
    gg_job_set(job, "split", NULL);
    gg_job_set(job, "format", "ascii");
    gg_job_set(job, "color", "never");
    EXPECT(gg_job_prepare(job) == GG_OK && gg_job_play_kind(job) == GG_PLAYS_NOTHING);
    gg_job_set(job, "animate", NULL);
    gg_job_set(job, "fps", "2");
    EXPECT(gg_job_prepare(job) == GG_OK && gg_job_play_kind(job) == GG_PLAYS_ANIMATION);

    char first[TEXT_SIZE] = "";
    char last[TEXT_SIZE] = "";
    double next = 0;
    EXPECT(gg_job_write_screen(job, 100, &next, keep_text, first) == GG_OK && near(next, 100.5));
    EXPECT(strstr(first, "abc") && !strstr(first, "xyz"));
    EXPECT(gg_job_write_screen(job, 200, &next, keep_text, last) == GG_OK && next == -1);
    EXPECT(strstr(last, "xyz") && !strstr(last, "abc"));
    gg_job_free(job);
}

static void check_game(void)
{
    gg_job *job = job_on_terminal("walk", "#####\n#@..#\n#.#.#\n#####\n");
    gg_job_set(job, "play", NULL);
    EXPECT(gg_job_prepare(job) == GG_OK && gg_job_play_kind(job) == GG_PLAYS_GAME);
    char screen[TEXT_SIZE] = "";
    double next = 0;
    EXPECT(gg_job_write_screen(job, 0, &next, keep_text, screen) == GG_OK && strchr(screen, '@'));

    bool is_over = true;
    EXPECT(gg_job_press(job, RIGHT_ARROW, &is_over) == GG_OK && !is_over);
    for (const char *key = "94z2q"; *key; key++)
        EXPECT(gg_job_press(job, (uint32_t)*key, &is_over) == GG_OK && is_over == (*key == 'q'));
    char moves[TEXT_SIZE] = "";
    EXPECT(gg_job_write_game(job, keep_text, moves) == GG_OK && same(moves, "692\n"));
    gg_job_free(job);
}

int main(void)
{
    check_types();
    check_catalog();
    check_weather();
    check_crystal();
    check_animation();
    check_game();
    return EXIT_SUCCESS;
}
