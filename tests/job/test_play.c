/* Animations and games, played into a terminal that is only an array. */
#include "support/testing.h"

#include "base/text/unicode.h"

#define ROOM "+-----+\n|C    |\n|     |\n|     |\n+-----+\n"
#define MAP "#####\n#@..#\n#.#.#\n#####\n"

enum { COLUMNS = 80, ROWS = 14 };

typedef struct terminal {
    gg_job *job;
    uint32_t cells[ROWS][COLUMNS];
    gg_point cursor;
    size_t sent;
    double next;
} terminal;

static terminal *open_terminal(const char *line, const char *input)
{
    terminal *screen = allocate(1, sizeof *screen);
    screen->job = make_job(line, text(input));
    gg_job_set_terminal(screen->job, true, NULL);
    gg_job_set_terminal_size(screen->job, COLUMNS, ROWS, 0, 0);
    assert_int_equal(gg_job_prepare(screen->job), GG_OK);
    return screen;
}

static void obey(terminal *screen, const char **at)
{
    int count = (int)strtol(*at + 1, NULL, 10);
    *at += strspn(*at, "[?0123456789;");
    char code = *(*at)++;
    assert_non_null(strchr("ABGJmhl", code));
    screen->cursor.y += code == 'A' ? -count : code == 'B' ? count : 0;
    screen->cursor.x = code == 'G' ? count - 1 : screen->cursor.x;
    if (code == 'J')
        memset(screen->cells[screen->cursor.y], 0,
               (size_t)(ROWS - screen->cursor.y) * sizeof *screen->cells);
}

/* What is on the screen at a time, without trailing spaces or lines. */
static const char *shown_at(terminal *screen, double seconds)
{
    bytes sent = {0};
    collect(&sent, "", 0);
    assert_int_equal(gg_job_write_screen(screen->job, seconds, &screen->next, collect, &sent),
                     GG_OK);
    screen->sent = sent.size;
    for (const char *at = sent.data; *at;) {
        uint32_t code = gg_utf8_next(&at);
        assert_true(gg_rect_contains((gg_rect){0, 0, COLUMNS + 1, ROWS}, screen->cursor));
        if (code == 0x1B)
            obey(screen, &at);
        else if (code == '\r' || code == '\n')
            screen->cursor = (gg_point){0, screen->cursor.y + (code == '\n')};
        else
            screen->cells[screen->cursor.y][screen->cursor.x++] = code == ' ' ? 0 : code;
    }
    const char *lines = "";
    for (int y = 0; y < screen->cursor.y; y++) {
        int end = COLUMNS;
        while (end > 0 && !screen->cells[y][end - 1])
            end--;
        for (int x = 0; x < end; x++)
            lines = format("%s%s", lines,
                           screen->cells[y][x] ? gg_utf8_encode(screen->cells[y][x]).text : " ");
        lines = format("%s\n", lines);
    }
    return lines;
}

static const char *press(terminal *screen, const char *keys)
{
    for (bool is_over = false; *keys;) {
        uint32_t key = gg_utf8_next(&keys);
        assert_int_equal(gg_job_press(screen->job, key, &is_over), GG_OK);
        assert_int_equal(is_over, key == 'q');
    }
    return shown_at(screen, 0);
}

static const char *kept(const terminal *screen)
{
    bytes written = {0};
    assert_int_equal(gg_job_write_game(screen->job, collect, &written), GG_OK);
    return written.data;
}

TEST(an_animation_ends_as_its_still_and_sends_only_changes)
{
    const char *cases[][3] = {{"room --view rays", "--format ascii", ROOM},
                              {"snowflake 2", "--format ascii", NULL},
                              {"walk --view trail --moves 662", "--format ascii", MAP},
                              {"snowflake 2 --show --color never", "", NULL}};
    for (size_t i = 0; i < GG_COUNT(cases); i++) {
        terminal *screen = open_terminal(
            format("%s %s --animate --duration 1", cases[i][0], cases[i][1]), cases[i][2]);
        assert_int_equal(gg_job_play_kind(screen->job), GG_PLAYS_ANIMATION);
        const char *first = shown_at(screen, 100);
        assert_true(screen->next > 100 && screen->next < 100.05);
        shown_at(screen, 100.01);
        assert_int_equal(screen->sent, 0);
        shown_at(screen, 100.97); /* the rest are dropped */
        const char *last = shown_at(screen, 101.01);
        assert_true(screen->next < 0 && strcmp(first, last) != 0);
        gg_job *still = make_job(format("%s --color never", cases[i][0]), text(cases[i][2]));
        gg_job_set_terminal_size(still, COLUMNS, ROWS, 0, 0);
        assert_string_equal(last, finish(still).output.data);
        gg_job_free(screen->job);
    }
    terminal *screen = open_terminal("render --split --animate --format ascii --color never",
                                     "abcdefgh\nijklmnop\n\nabcdefgh\nijkXmnop");
    shown_at(screen, 0);
    assert_string_equal(shown_at(screen, 0.1), "abcdefgh\nijkXmnop\n");
    assert_true(screen->sent < 40);
    gg_job_free(screen->job);
}

TEST(a_screensaver_moves_on_to_the_next_seed)
{
    terminal *screen = open_terminal(
        "room --random auto --seed 4 --animate --format ascii --loop forever --duration 1", NULL);
    shown_at(screen, 0);
    shown_at(screen, 4);
    assert_true(screen->next >= 0);
    assert_contains(gg_message_text(gg_job_note(screen->job, 0)), "--seed 5 ");
    gg_job_free(screen->job);
}

TEST(a_player_slides_and_the_moves_can_be_drawn)
{
    terminal *screen = open_terminal("walk --play", MAP);
    assert_contains(press(screen, "→"), "asked E: went E; 1 move, at 2,1");
    assert_contains(press(screen, "9"), "asked NE: blocked, slid E");
    assert_contains(press(screen, "2z"), "█••@█\n█.█.█");
    assert_contains(press(screen, "?"), "undoes");
    assert_contains(press(screen, "2↓q"), "█.█@█");
    assert_string_equal(kept(screen), "692\n");
    assert_contains(output_of("walk --moves 692", MAP), "#.#@#");
    gg_job_free(screen->job);

    screen = open_terminal("walk --play --keys vi --moves l", MAP);
    press(screen, "u6zzzzj");
    assert_string_equal(kept(screen), "j\n");
    gg_job_free(screen->job);
}

TEST(the_view_follows_the_player_over_a_large_map)
{
    const char *map = "@";
    for (int y = 0; y < 40; y++)
        map = format("%s%.*s\n", map, 119 + (y > 0),
                     "............................................................................."
                     "...........................................");
    terminal *screen = open_terminal("walk --play", map);
    for (int i = 0; i < 110; i++)
        assert_non_null(strchr(press(screen, i < 35 ? "3" : "6"), '@'));
    gg_job_free(screen->job);
}

static int dark_cells(const char *room)
{
    int count = 0;
    for (const char *at = output_of("room", room); *at; at++)
        count += *at == '@';
    return count;
}

TEST(a_room_is_edited_counted_and_undone)
{
    terminal *screen = open_terminal("room --play", ROOM);
    const char *start = shown_at(screen, 0);
    const char *steps[][2] = {{"6m", "| C/  |"},
                              {"m", "| C-  |"},
                              {"|", "| C|  |"},
                              {"2c", "| C   |\n| C   |"},
                              {"x8", "| C|  |\n|     |\n|     |"}};
    for (size_t i = 0; i < GG_COUNT(steps); i++) {
        const char *shown = press(screen, steps[i][0]);
        assert_contains(kept(screen), steps[i][1]);
        int dark = dark_cells(kept(screen));
        assert_contains(shown, dark ? format("%d dark cell", dark) : "the whole room is lit!");
    }
    assert_contains(press(screen, "x"), "outer wall");
    press(screen, "zzzzzzzzzz");
    assert_string_equal(kept(screen), ROOM);
    assert_memory_equal(shown_at(screen, 0), start, strstr(start, "dark") - start);
    for (int view = 0; view < 4; view++)
        assert_contains(press(screen, "v"), "dark cell");
    gg_job_free(screen->job);

    screen = open_terminal("room --play", "#####\n#C..#\n#.###\n#####\n");
    assert_contains(shown_at(screen, 0), "the whole room is lit");
    gg_job_free(screen->job);
}

TEST(a_game_outlives_a_resize_and_a_failure_and_can_be_drawn)
{
    terminal *screen = open_terminal("room --play --random auto --seed 1", NULL);
    press(screen, "6m2m");
    const char *room = kept(screen);
    gg_job_set_terminal_size(screen->job, 30, 90, 0, 0);
    gg_job_set_terminal(screen->job, false, NULL);
    gg_job_set(screen->job, "output", "room.unknown");
    assert_int_equal(gg_job_prepare(screen->job), GG_BAD_USAGE);
    assert_string_equal(kept(screen), room);
    gg_job_set(screen->job, "output", "room.png");
    assert_same_picture(decode_png(finish(screen->job).output), picture_of("room", room));
    assert_refused("snowflake 1 --play", NULL, GG_BAD_USAGE, "room and walk");
}

TEST(a_puzzle_has_few_candles_and_can_be_won_with_hints)
{
    terminal *screen = open_terminal("room --puzzle easy --seed 1 --play --color never", NULL);
    const char *bare = output_of("room --puzzle easy --seed 1", NULL);
    const char *answer = output_of("room --puzzle easy --seed 1 --solve all", NULL);
    assert_true(gg_job_takes_mouse(screen->job));
    assert_contains(shown_at(screen, 0), "3 candles left");
    GG_EACH_POINT (at, ((gg_rect){0, 0, 9, 9}))
        assert_int_equal(gg_job_point(screen->job, at.x, at.y, true), GG_OK);
    assert_contains(shown_at(screen, 0), "0 candles left");
    const char *full = kept(screen);
    assert_contains(press(screen, "z"), "1 candle left");
    press(screen, "r");
    assert_string_equal(kept(screen), full);
    press(screen, "s");
    assert_string_equal(kept(screen), bare);
    assert_contains(press(screen, "zh"), "this candle is wrong");
    assert_contains(press(screen, "hhhhhhhhhhhh"), "Solved, with");
    assert_string_equal(kept(screen), answer);
    press(screen, "n");
    assert_string_equal(kept(screen), output_of("room --puzzle easy --seed 2", NULL));
    assert_contains(press(screen, "a"), "only answer");
    gg_job_free(screen->job);
}

TEST(a_walk_to_a_goal_has_a_par)
{
    terminal *screen = open_terminal("walk --play --to 3,2", "6\n" MAP);
    assert_null(gg_job_note(screen->job, 0));
    assert_contains(shown_at(screen, 0), "█.█X█");
    assert_contains(press(screen, "6"), "par 2");
    assert_contains(press(screen, "62"), "1 over par");
    assert_contains(press(screen, "zz3"), "which is par");
    gg_job_free(screen->job);
}

TEST(a_game_in_ascii_has_no_other_characters)
{
    const char *lines[] = {"room --puzzle easy --seed 1", "room --random 9x7 --seed 1",
                           "room --random 9x7 --seed 1 --view glow"};
    for (size_t i = 0; i < GG_COUNT(lines); i++) {
        terminal *screen = open_terminal(format("%s --play --format ascii", lines[i]), NULL);
        for (const char *at = shown_at(screen, 0); *at; at++)
            assert_in_range(*at, 1, 126);
        gg_job_free(screen->job);
    }
}

SUITE(CASE(a_game_in_ascii_has_no_other_characters),
      CASE(a_puzzle_has_few_candles_and_can_be_won_with_hints), CASE(a_walk_to_a_goal_has_a_par),
      CASE(an_animation_ends_as_its_still_and_sends_only_changes),
      CASE(a_screensaver_moves_on_to_the_next_seed),
      CASE(a_player_slides_and_the_moves_can_be_drawn),
      CASE(the_view_follows_the_player_over_a_large_map), CASE(a_room_is_edited_counted_and_undone),
      CASE(a_game_outlives_a_resize_and_a_failure_and_can_be_drawn))
