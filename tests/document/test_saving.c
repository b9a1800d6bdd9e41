/* A saved figure, and a picture's own record, draw what the command drew. */
#include "support/testing.h"

#define ROOM "+-------+\n|C  \\   |\n|  -   C|\n+-------+\n"
#define MAP "6632\n#######\n#@..+.#\n#..#..#\n#######\n"
#define PICK(random, ...)                                                                          \
    pick(random, (const char *[]){__VA_ARGS__}, GG_COUNT(((const char *[]){__VA_ARGS__})))

static const char *pick(gg_random *random, const char **choices, size_t count)
{
    return choices[gg_random_below(random, (int)count)];
}

static const char *random_room(gg_random *dice)
{
    return format("%s --seed %d",
                  PICK(dice, "--random auto", "--random 14x9", "--random 21x15 --layout dungeon",
                       "--random 20x12 --candle-count 5", "--random 25x17 --layout kaleidoscope",
                       "--random 12x8 --candle 3,3=teal/jade"),
                  (int)gg_random_below(dice, 1000));
}

static const char *random_panel(gg_random *dice, const char *command)
{
    const char *own =
        strcmp(command, "room") == 0
            ? format("%s %s %s",
                     gg_random_below(dice, 3)
                         ? random_room(dice)
                         : PICK(dice, "'<" ROOM "'", "'<" ROOM "' --candle 2,2=red",
                                "'<x\n" ROOM "' --lines 2-5", "--random 9x7 --seed 4,9"),
                     PICK(dice, "--view light --reflectance 0.3", "--view glow", "--view rays",
                          "--view heat"),
                     PICK(dice, "", "", "", "--palette ice", "--palette red,gold", "--no-bare",
                          "--paint C=pink", "--glyph C"))
        : strcmp(command, "walk") == 0
            ? PICK(dice, "'<" MAP "'", "'<" MAP "' --floor + --moves '66\n66' --number",
                   "'<8\n.#.\n.@.'")
        : strcmp(command, "render") == 0
            ? PICK(dice, "'<--\n-- a --\n---' --view tiles", "'<1,2\n3,4' --view heat --values",
                   "'<ab\n\ncd' --split", "'<\033[31mab' --also '<\n c'",
                   "'<\xC9\xBB' --encoding cp437", "'<\033[31mab' --color never",
                   "'<ab\ncd' --overlay '<\n x'")
        : strcmp(command, "crystal") == 0
            ? PICK(dice, "9 --seed 3", "8 --habit fern --view growth", "6 --seed 2 --scatter 5")
            : PICK(dice, "-3", "2 --stamp random --seed 8",
                   "1 --stamp '<x x' --start '<xx\nx' --lines 1");
    return format(
        "%s %s %s", own,
        PICK(dice, "", "", "--title ' \"A\" '", "--no-legend", "--legend --key x=y", "--axes"),
        PICK(dice, "", "", "--mark 0,0=red/blue", "--text 'a\\\nb'", "--bg ivory/navy",
             "--fg gray"));
}

static const char *random_command(gg_random *dice)
{
    const char *command =
        PICK(dice, "room", "room", "room", "walk", "render", "crystal", "snowflake");
    const char *line = format("%s %s %s %s", command,
                              PICK(dice, "--size 160x120", "--size 90x170", "--size 150",
                                   "--cell-size 4", "--size 160x120 --fit contain"),
                              PICK(dice, "", "", "--theme light", "--theme mono", "--theme dark"),
                              random_panel(dice, command));
    while (gg_random_below(dice, 4) == 0)
        line = format("%s --next %s", line, random_panel(dice, command));
    return line;
}

static void assert_draws(const char *line, bytes stored, picture wanted)
{
    outcome again = finish(make_job("draw --png", stored));
    if (again.status != GG_OK)
        fail_msg("%s: %s", line, again.error);
    picture found = decode_png(again.output);
    if (found.width != wanted.width || found.height != wanted.height ||
        largest_difference(found, wanted) > 0)
        fail_msg("%s differs from\n%s", line, stored.data);
}

TEST(a_saved_figure_draws_what_its_command_did)
{
    gg_random dice = {21};
    int drawn = 0;
    const char *rounds = getenv("ROUNDS");
    for (long round = rounds ? strtol(rounds, NULL, 10) : 150; round > 0; round--) {
        const char *line = random_command(&dice);
        outcome direct = run(format("%s --png --embed", line), NULL);
        if (direct.status != GG_OK)
            continue;
        drawn++;
        const char *figure = output_of(format("%s --format glow", line), NULL);
        assert_draws(line, text(figure), decode_png(direct.output));
        assert_draws(line, direct.output, decode_png(direct.output));
        assert_string_equal(
            output_of("draw --format glow", figure),
            output_of("draw --format glow", output_of("draw --format glow", figure)));
        if (!strchr(line, '<'))
            assert_draws(line, run(format("%s --png", line), NULL).output,
                         decode_png(direct.output));
    }
    assert_true(drawn > 80);
}

TEST(a_saved_figure_is_tidy)
{
    assert_string_equal(
        output_of("render --title ' A' --lines 2-3 --overlay '<x' --next --view text --no-overlay "
                  "--next '<c' --no-lines --format glow",
                  "skipped\n--\nab\nskipped"),
        "gridglow render\ntitle \" A\"\noverlay overlay\n\nnext\nview text\nno-overlay\n\nnext\n"
        "input input-2\n---\n--\nab\n--- overlay ---\nx\n--- input-2 ---\nc\n");
}

TEST(tables_that_were_read_in_different_ways_are_saved_so)
{
    const char *command = "render --view heat --also '<1;2,5\n3;4,5' --format";
    const char *table = "1.5,2\n3,4.5\n";
    assert_string_equal(
        output_of("draw --format json", output_of(format("%s glow", command), table)),
        output_of(format("%s json", command), table));
}

TEST(a_random_room_is_saved_as_its_grid)
{
    const char *figure =
        output_of("room --random 9x5 --candle-count 2 --seed 1 --view light --format glow", NULL);
    assert_contains(figure, "=lagoon\ncandle ");
    assert_contains(figure, "\nbare\n");
    assert_contains(figure, "\nfit cover\n");
    assert_null(strstr(figure, "random"));
    assert_null(strstr(figure, "seed"));
    assert_null(strpbrk(strstr(figure, "\n--\n"), "@C"));
    const char *other_view =
        output_of("room --random 9x5 --candle-count 2 --seed 1 --format glow", NULL);
    assert_same_picture(picture_of("draw --png --view light", other_view),
                        picture_of("draw --png", figure));
}

TEST(adding_a_candle_changes_no_other_candles_colour)
{
    const char *rooms = "#######\n#.#.#.#\n#######\n";
    const char *views[] = {"glow", "light"};
    for (size_t i = 0; i < GG_COUNT(views); i++) {
        const char *line = format("room --png --cell-size 30 --view %s --candle 3,1=jade "
                                  "--candle 5,1=rose",
                                  views[i]);
        picture more = picture_of(format("%s --candle 1,1", line), rooms);
        uint32_t green = *pixel(more, 3 * 30 + 6, 45);
        uint32_t red = *pixel(more, 5 * 30 + 6, 45);
        assert_true((green >> 16 & 255) > green >> 24);
        assert_true(red >> 24 > (red >> 16 & 255));
    }
}

TEST(a_crystal_shows_the_weather_that_its_seed_chose)
{
    char *figure = (char *)output_of("crystal 12 --seed 4 --format glow", NULL);
    assert_contains(figure, "gridglow crystal 12\nseed 4\n# The seed chose");
    *(strstr(figure, "# habit")) = ' ';
    *(strstr(figure, "# vapour")) = ' ';
    assert_string_equal(output_of("draw --no-seed", figure),
                        output_of("crystal 12 --seed 4", NULL));
}

TEST(a_played_game_is_embedded_as_it_was_left)
{
    const char *games[][3] = {{"room --view light", ROOM, "6m2c6"},
                              {"room --random 12x8 --seed 2 --view glow", NULL, "6m2c6"},
                              {"room", "C..\n...", "6c"},
                              {"walk", "#####\n#@..#\n#...#", "662"}};
    for (size_t i = 0; i < GG_COUNT(games); i++) {
        gg_job *job = make_job(format("%s --play --cell-size 9 --output a.png", games[i][0]),
                               text(games[i][1]));
        for (const char *key = games[i][2]; *key; key++)
            assert_int_equal(gg_job_press(job, (uint32_t)*key, &(bool){false}), GG_OK);
        bytes file = finish(job).output;
        assert_draws(games[i][0], file, decode_png(file));
    }
}

TEST(a_picture_holds_its_input_only_if_asked)
{
    const char *formats[] = {"png", "svg", "apng --duration 0.1"};
    for (size_t i = 0; i < GG_COUNT(formats); i++) {
        const char *line = format("room --cell-size 9 --title '<&>' --format %s", formats[i]);
        bytes plain = run(line, ROOM).output;
        bytes embedded = run(format("%s --embed", line), ROOM).output;
        assert_contains(finish(make_job("draw", plain)).error, "give that with --input FILE");
        assert_string_equal(finish(make_job("draw", embedded)).output.data,
                            output_of("room", ROOM));
        bytes again =
            finish(make_job(format("draw --input '<" ROOM "' --format %s", formats[i]), plain))
                .output;
        assert_int_equal(again.size, plain.size);
        assert_memory_equal(again.data, plain.data, plain.size);

        gg_job *job = make_job(format("%s --embed", line), text(ROOM));
        assert_int_equal(gg_job_check(job, embedded.data, embedded.size), GG_OK);
        assert_int_equal(gg_job_check(job, plain.data, plain.size), GG_DIFFERENT);
        gg_job_free(job);
    }
}

TEST(a_picture_at_another_shape_records_the_same_room)
{
    const char *seeds[] = {"5", "5,6"};
    for (size_t i = 0; i < GG_COUNT(seeds); i++) {
        bytes first =
            run(format("room --random auto --view glow --size 200x120 --png --seed %s", seeds[i]),
                NULL)
                .output;
        bytes second = finish(make_job("draw --size 100x240 --png", first)).output;
        assert_draws("reshaped", second, decode_png(second));
        assert_string_equal(finish(make_job("draw", second)).output.data,
                            finish(make_job("draw", first)).output.data);
    }
}

TEST(alt_describes_the_picture)
{
    assert_contains(output_of("snowflake 1 --format svg --title T --alt 'A <flake>'", NULL),
                    "<title>A &lt;flake&gt;</title>");
    assert_null(strstr(output_of("snowflake 1 --format svg", NULL), "<title>"));
    bytes chunk = find_chunk(run("snowflake 1 --png --alt Flake", NULL).output, "iTXt", 0);
    assert_int_equal(chunk.size, 21);
    assert_memory_equal(chunk.data, "Description\0\0\0\0\0Flake", 21);
}

SUITE(CASE(a_saved_figure_draws_what_its_command_did), CASE(a_saved_figure_is_tidy),
      CASE(tables_that_were_read_in_different_ways_are_saved_so),
      CASE(a_random_room_is_saved_as_its_grid),
      CASE(adding_a_candle_changes_no_other_candles_colour),
      CASE(a_crystal_shows_the_weather_that_its_seed_chose),
      CASE(a_played_game_is_embedded_as_it_was_left), CASE(a_picture_holds_its_input_only_if_asked),
      CASE(a_picture_at_another_shape_records_the_same_room), CASE(alt_describes_the_picture))
