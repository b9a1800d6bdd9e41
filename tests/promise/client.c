/* A program written against the last release. It is compiled with that release's headers and with
 * today's, calls every public function, and runs with today's shared library. */
#include <gridglow/gridglow.h>

#include "expect.h"

enum { TEXT_SIZE = 1 << 16, RIGHT_ARROW = 0x2192 };

static const char room_text[] = "+---+\n|   |\n|   |\n+---+\n";

/* Appends to a string in an array of TEXT_SIZE. */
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

static bool near(double a, double b)
{
    return a - b < 1e-5 && b - a < 1e-5;
}

static bool count_and_cancel(void *context, const char *stage, double fraction)
{
    *(int *)context += *stage && fraction >= 0 && fraction <= 1;
    return false;
}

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

    EXPECT_FROM_ZERO(GG_PLAYS_NOTHING, GG_PLAYS_ANIMATION, GG_PLAYS_GAME);
    const size_t number = sizeof(double);
    EXPECT_FROM_ZERO(offsetof(gg_habit, beta) / number, offsetof(gg_habit, alpha) / number,
                     offsetof(gg_habit, theta) / number, offsetof(gg_habit, kappa) / number,
                     offsetof(gg_habit, mu) / number, offsetof(gg_habit, gamma) / number);
    EXPECT(offsetof(gg_phase, from) == 6 * number && sizeof(gg_phase) == 7 * number);
    EXPECT(GG_MAX_PHASES == 32 && offsetof(gg_weather, count) == number);
    EXPECT(sizeof(gg_weather) == offsetof(gg_weather, phases) + 32 * sizeof(gg_phase));

    EXPECT_FROM_ZERO(GG_IS_STILL, GG_IS_RECORDED, GG_IS_PLAYED, GG_IS_ENDLESS);
    const size_t whole = sizeof(int);
    EXPECT_FROM_ZERO(
        offsetof(gg_room_answer, added) / whole, offsetof(gg_room_answer, dark) / whole,
        offsetof(gg_room_answer, bound) / whole, offsetof(gg_room_answer, is_proven) / whole);
    EXPECT(sizeof(gg_room_answer) == 4 * whole && GG_ENOUGH_CANDLES == -1);
}

static void check_editing_types(void)
{
    EXPECT(sizeof(gg_vector) == 2 * sizeof(double) && offsetof(gg_vector, y) == sizeof(double));
    EXPECT_FROM_ZERO(GG_TOKEN_COMMENT, GG_TOKEN_PROGRAM, GG_TOKEN_COMMAND, GG_TOKEN_OPTION,
                     GG_TOKEN_VALUE, GG_TOKEN_MARKER);
    EXPECT_FROM_ZERO(GG_HANDLE_MOVE, GG_HANDLE_TURN, GG_HANDLE_RESIZE, GG_HANDLE_POINT);
    EXPECT_FROM_ZERO(GG_DRAG, GG_REMOVE, GG_ADD, GG_PAINT, GG_SET_SEED, GG_WRITE_OUT);
    EXPECT(GG_TAKES_POINTERS == 1 && GG_TAKES_OPTICS == 2 && GG_TAKES_SEED == 4);
    EXPECT(GG_NEEDS_WRITING_OUT == 8 && GG_HAS_FRAMES == 16 && GG_HAS_DRAFT == 32);
    EXPECT(GG_CLOSING_WORDS_SIZE == 1024 && sizeof(gg_spot){0}.value == 64);
}

static void check_base(void)
{
    EXPECT(strspn(gg_version(), "0123456789.") >= strlen("1.0.0"));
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

static void check_search(void)
{
    gg_room *room = NULL;
    EXPECT(gg_room_new(4, 4, NULL, &room) == GG_OK);
    gg_room_answer answer = {0};
    EXPECT(gg_room_solve(room, GG_ENOUGH_CANDLES, &answer) == GG_OK);
    EXPECT(answer.added == 2 && answer.dark == 0 && answer.bound == 2 && answer.is_proven);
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

static void check_catalog(void)
{
    const gg_command *flake = gg_command_find("snowflake");
    const gg_option *stamp = gg_option_find("stamp");
    EXPECT(flake && stamp);
    EXPECT(gg_command_find(gg_command_name(gg_command_at(0))) == gg_command_at(0));
    EXPECT(same(gg_command_name(flake), "snowflake") && same(gg_command_operand(flake), "level"));
    EXPECT(*gg_command_summary(flake) && strstr(gg_command_examples(flake), "gridglow snowflake"));
    EXPECT(same(gg_option_name(stamp), "stamp") && *gg_option_topic(stamp));
    EXPECT(*gg_option_summary(stamp) && gg_option_value(stamp) && gg_option_reads_file(stamp));
    EXPECT(gg_option_letter(gg_option_find("output")) == 'o');
    EXPECT(gg_option_applies(stamp, flake) && !gg_option_applies(stamp, gg_command_find("room")));
    EXPECT(same(gg_option_choice(stamp, flake, 0), "beta"));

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

static void check_names(void)
{
    static char text[TEXT_SIZE];
    EXPECT(gg_command_for("a.glow", NULL, 0) == gg_command_find("draw"));
    EXPECT(gg_command_for(NULL, "1,2", 3) == gg_command_find("render"));
    EXPECT(gg_option_is_for_figures(gg_option_find("title")));
    EXPECT(!gg_option_is_for_figures(gg_option_find("output")));
    size_t length = 0;
    const char *name = gg_seed_name_at("3,Ana", 1, &length);
    EXPECT(name && same(name, "Ana") && length == 3 && !gg_seed_name_at("3,Ana", 0, &length));
    char words[GG_CLOSING_WORDS_SIZE];
    EXPECT(gg_closing_words("#.\n.#\n", 6, "Part 1: 22\n", 11, words));
    EXPECT(same(words, "Part 1: 22\n"));

    gg_job *job = gg_job_new("snowflake");
    gg_job_set(job, "level", "1");
    gg_job_set(job, "text", "For {}");
    gg_job_set(job, "output", "card.svg");
    gg_job_set(job, "show", NULL);
    EXPECT(gg_job_set_name(job, "Ana") == GG_OK);
    EXPECT(gg_job_write(job, keep_text, text) == GG_OK && strstr(text, "For Ana"));
    text[0] = '\0';
    gg_job_set_terminal_size(job, 40, 20, 0, 0);
    gg_job_set_preview(job, true);
    EXPECT(gg_job_write(job, keep_text, text) == GG_OK && *text && !strstr(text, "<svg"));
    gg_job_free(job);
}

static void check_text_job(void)
{
    static char text[TEXT_SIZE];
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
    int calls = 0;
    gg_job_set_progress(job, count_and_cancel, &calls);
    EXPECT(gg_job_write(job, keep_text, text) == GG_CANCELLED && calls == 1);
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

static bool keep_value(void *context, const gg_token *token)
{
    *(gg_token *)context = *token;
    return token->kind != GG_TOKEN_VALUE;
}

static void check_editing(void)
{
    static const char figure[] = "gridglow render\nmark 0,0\ncell-size 20\nmargin 0\n--\nab\ncd\n";
    static char text[TEXT_SIZE];
    gg_token token = {.line = 0};
    gg_scan_figure(figure, strlen(figure), keep_value, &token);
    EXPECT(token.line == 2 && token.line_start == 16 && token.start == 21 && token.end == 24);
    EXPECT(token.option == gg_option_find("mark") && token.command == gg_command_find("render"));

    gg_job *job = gg_job_new("draw");
    unsigned traits = 0;
    const gg_thing *thing = NULL;
    gg_spot spot;
    gg_job_input(job, NULL, "figure.glow", figure, strlen(figure));
    gg_job_set_chance(job, 1);
    EXPECT(gg_job_traits(job, &traits) == GG_OK && (traits & GG_TAKES_POINTERS));
    EXPECT(gg_job_thing(job, 0, &thing) == GG_OK && thing && same(thing->name, "mark"));
    EXPECT(thing->line == 2 && thing->outline.count > 0 && thing->handles->kind == GG_HANDLE_MOVE);
    EXPECT(near(thing->step.x, 20) && gg_job_pick(job, 33, 33, 1, &spot) == GG_OK);
    EXPECT(spot.cell.x == 1 && spot.cell.y == 1 && spot.corner_count == 4 && same(spot.value, "d"));
    const gg_vector points[] = {{10, 10}, {30, 10}};
    const gg_gesture drag = {GG_DRAG, 0, 0, NULL, points, 2};
    size_t selection[2];
    EXPECT(gg_job_edit(job, &drag, selection, keep_text, text) == GG_OK &&
           strstr(text, "mark 1,0"));
    text[0] = '\0';
    EXPECT(gg_job_write_source(job, keep_text, text) == GG_OK && same(text, figure));
    gg_job_free(job);
}

static void check_drafts_and_frames(void)
{
    static char pixels[TEXT_SIZE];
    int width = 0;
    int height = 0;
    int count = 0;
    int milliseconds = 0;
    gg_job *job = gg_job_new("render");
    gg_job_input(job, NULL, NULL, "#.\n\n.#\n", 7);
    gg_job_set(job, "size", "80x80");
    EXPECT(gg_job_draft_size(job, &width, &height) == GG_OK && width == 80 && height == 80);
    EXPECT(gg_job_draw_draft(job, pixels, 320, sizeof pixels) == GG_OK && pixels[3] == '\377');
    EXPECT(gg_job_shrink(job, job, 1600) == GG_OK);
    gg_job_set(job, "split", NULL);
    gg_job_set(job, "fps", "5");
    EXPECT(gg_job_frame_count(job, &count, &width, &height) == GG_OK && count == 2 && width == 40);
    EXPECT(gg_job_draw_frame(job, 0, pixels, 160, sizeof pixels, &milliseconds) == GG_OK);
    EXPECT(milliseconds == 200);
    gg_job_free(job);
}

static gg_job *on_terminal(const char *command, const char *input)
{
    gg_job *job = gg_job_new(command);
    gg_job_set_terminal(job, true, NULL);
    gg_job_set_terminal_size(job, 40, 20, 0, 0);
    EXPECT(!input || gg_job_input(job, NULL, NULL, input, strlen(input)) == GG_OK);
    return job;
}

static void check_animation(void)
{
    gg_job *job = on_terminal("render", "abc\n\nxyz\n");
    gg_job_set(job, "split", NULL);
    gg_job_set(job, "format", "ascii");
    gg_job_set(job, "color", "never");
    EXPECT(gg_job_prepare(job) == GG_OK && gg_job_play_kind(job) == GG_PLAYS_NOTHING);
    gg_job_set(job, "animate", NULL);
    gg_job_set(job, "fps", "2");
    EXPECT(gg_job_prepare(job) == GG_OK && gg_job_play_kind(job) == GG_PLAYS_ANIMATION);

    static char first[TEXT_SIZE];
    static char last[TEXT_SIZE];
    double next = 0;
    EXPECT(gg_job_write_screen(job, 100, &next, keep_text, first) == GG_OK && near(next, 100.5));
    EXPECT(strstr(first, "abc") && !strstr(first, "xyz"));
    EXPECT(gg_job_write_screen(job, 200, &next, keep_text, last) == GG_OK && next == -1);
    EXPECT(strstr(last, "xyz") && !strstr(last, "abc"));
    gg_job_free(job);
}

static void check_game(void)
{
    gg_job *job = on_terminal("walk", "#####\n#@..#\n#.#.#\n#####\n");
    gg_job_set(job, "play", NULL);
    EXPECT(gg_job_prepare(job) == GG_OK && gg_job_play_kind(job) == GG_PLAYS_GAME);
    static char screen[TEXT_SIZE];
    double next = 0;
    EXPECT(gg_job_write_screen(job, 0, &next, keep_text, screen) == GG_OK && strchr(screen, '@'));

    bool is_over = true;
    EXPECT(gg_job_press(job, RIGHT_ARROW, &is_over) == GG_OK && !is_over);
    for (const char *key = "94z2q"; *key; key++)
        EXPECT(gg_job_press(job, (uint32_t)*key, &is_over) == GG_OK && is_over == (*key == 'q'));
    static char moves[TEXT_SIZE];
    EXPECT(gg_job_write_game(job, keep_text, moves) == GG_OK && same(moves, "692\n"));
    gg_job_free(job);
}

static void check_screen(void)
{
    static char text[TEXT_SIZE];
    double next = 0;
    gg_job *first = on_terminal("render", "abc\n");
    gg_job_set_full_screen(first, true);
    EXPECT(gg_job_motion(first) == GG_IS_STILL);
    EXPECT(gg_job_write_screen(first, 0, &next, keep_text, text) == GG_OK && strstr(text, "abc"));
    gg_job *second = on_terminal("render", "xyz\n");
    gg_job_set_full_screen(second, true);
    gg_job_follow(second, first, true);
    EXPECT(gg_job_write_screen(second, 1, &next, keep_text, text) == GG_OK && strstr(text, "xyz"));
    EXPECT(!gg_job_takes_mouse(second));
    gg_job_free(first);
    gg_job_free(second);

    gg_job *game = on_terminal("room", NULL);
    gg_job_set_full_screen(game, true);
    EXPECT(gg_job_set(game, "play", NULL) == GG_OK && gg_job_set(game, "puzzle", "easy") == GG_OK);
    EXPECT(gg_job_set(game, "seed", "1") == GG_OK);
    EXPECT(gg_job_write_screen(game, 0, &next, keep_text, text) == GG_OK);
    EXPECT(gg_job_takes_mouse(game) && gg_job_point(game, 20, 9, false) == GG_OK);
    gg_job_free(game);
}

int main(void)
{
    check_types();
    check_editing_types();
    check_base();
    check_room();
    check_search();
    check_snowflake();
    check_weather();
    check_crystal();
    check_catalog();
    check_values();
    check_names();
    check_text_job();
    check_picture_job();
    check_figure();
    check_editing();
    check_drafts_and_frames();
    check_animation();
    check_game();
    check_screen();
    return EXIT_SUCCESS;
}
