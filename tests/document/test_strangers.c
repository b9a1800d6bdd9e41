/* A figure may come from a stranger. tests/cli/figures.sh has the rules that need real files. */
#include "support/testing.h"

#include "base/limits.h"

#include <zlib.h>

static const char *asked;

static FILE *open_any(GG_UNUSED void *context, const char *owner, const char *name,
                      GG_UNUSED const char **reason)
{
    asked = format("%s %s", owner, name);
    return fmemopen("x\n", 2, "r");
}

static outcome draw_with_files(bytes figure)
{
    gg_job *job = make_job("draw", figure);
    gg_job_set_opener(job, open_any, NULL);
    asked = NULL;
    return finish(job);
}

static void add_chunk(bytes *file, const char *type, const void *data, size_t size)
{
    uint32_t words[] = {(uint32_t)size,
                        (uint32_t)crc32(crc32(0, (const Bytef *)type, 4), data, (uInt)size)};
    for (size_t i = 0; i < GG_COUNT(words); i++) {
        for (int shift = 24; shift >= 0; shift -= 8)
            collect(file, &(uint8_t){(uint8_t)(words[i] >> shift)}, 1);
        collect(file, type, i == 0 ? 4 : 0);
        collect(file, data, i == 0 ? size : 0);
    }
}

/* A PNG with no image, and one compressed text. */
static bytes png_with(const char *keyword, bytes words)
{
    uLongf size = compressBound(words.size);
    size_t start = strlen(keyword) + 2;
    char *data = allocate(start + size, 1);
    memcpy(data, keyword, start - 1);
    assert_int_equal(compress2((Bytef *)data + start, &size, (Bytef *)words.data, words.size, 1),
                     Z_OK);
    bytes file = {0};
    collect(&file, "\x89PNG\r\n\x1A\n", 8);
    add_chunk(&file, "zTXt", data, start + size);
    add_chunk(&file, "IEND", "", 0);
    return file;
}

TEST(a_picture_opens_after_another_program_has_rewritten_its_text)
{
    const char *commands[] = {"gridglow snowflake 0 --title Zo\xEB",
                              "gridglow snowflake 0 --title Zoë"};
    for (size_t i = 0; i < GG_COUNT(commands); i++) {
        bytes ours = png_with("Comment", text(commands[i]));
        bytes file = {0};
        collect(&file, ours.data, 8);
        add_chunk(&file, "tEXt", "Title\0caf\xE9", 10);
        add_chunk(&file, "tEXt", "Comment\0Saved", 13);
        collect(&file, ours.data + 8, ours.size - 8);
        assert_contains(finish(make_job("draw --format glow", file)).output.data, "title Zoë\n");
    }
}

TEST(a_file_says_only_what_is_drawn)
{
    const char *lines[] = {"output a.png",    "format png", "png",  "show",
                           "check",           "each",       "play", "style s",
                           "threads 9",       "quiet",      "help", "version",
                           "completions zsh", "no-check",   "embed"};
    for (size_t i = 0; i < GG_COUNT(lines); i++) {
        assert_refused("draw", format("gridglow room\n%s\n--\nC\n", lines[i]), GG_BAD_INPUT,
                       "in:2: a figure says only what is drawn");
        assert_int_equal(run(format("room --style '<%s'", lines[i]), "C").status,
                         strcmp(lines[i], "embed") == 0 ? GG_OK : GG_BAD_INPUT);
        bytes file = png_with("Comment", text(format("gridglow snowflake 0 --%s", lines[i])));
        outcome recorded = finish(make_job("draw", file));
        assert_int_equal(recorded.status, i == 1 ? GG_OK : GG_BAD_INPUT);
        assert_string_equal(recorded.output.data, i == 1 ? "x\n" : "");
    }
}

TEST(a_figure_names_only_plain_paths_below_it)
{
    const char *refused[] = {"/etc/passwd", "../x",   "a/../../x", ".env",
                             ".git/config", "a/.b/c", "..",        "\"\""};
    for (size_t i = 0; i < GG_COUNT(refused); i++) {
        outcome result = draw_with_files(text(format("gridglow render\ninput %s\n", refused[i])));
        assert_contains(result.error, "in:2: '");
        assert_contains(result.error, "no part of its path that starts with a dot");
        assert_null(asked);
    }
    assert_string_equal(draw_with_files(text("gridglow render ./maps/a.b.txt")).output.data, "x\n");
    assert_string_equal(asked, "in ./maps/a.b.txt");
    assert_refused("draw", "gridglow render a.txt", GG_BAD_INPUT, "this program opens no files");
}

TEST(a_picture_names_no_file)
{
    bytes pictures[] = {
        png_with("gridglow figure", text("gridglow render\ninput a.txt\n")),
        png_with("Comment", text("gridglow render a.txt")),
        png_with("Comment", text("gridglow snowflake 1 --stamp a.txt")),
        text("<svg><metadata><gridglow-figure>Z3JpZGdsb3cgcmVuZGVyIGEudHh0</gridglow-figure>"),
    };
    for (size_t i = 0; i < GG_COUNT(pictures); i++) {
        assert_contains(draw_with_files(pictures[i]).error,
                        "'a.txt' is a file, and a figure inside");
        assert_null(asked);
    }
}

TEST(no_shell_reads_a_recorded_command)
{
    bytes file = png_with("Comment", text("gridglow snowflake 0 --title $(id);`id`'|'\\'~*"));
    assert_contains(finish(make_job("draw --format glow", file)).output.data,
                    "title $(id);`id`|'~*\n");
    file = png_with("Comment", text("gridglow snowflake 0 --title 'open"));
    assert_contains(finish(make_job("draw", file)).error, "ends inside quotes");
}

static const char *repeated(const char *start, const char *line, int count)
{
    bytes all = {0};
    collect(&all, start, strlen(start));
    for (int i = 0; i < count; i++)
        collect(&all, line, strlen(line));
    return all.data;
}

TEST(every_limit_holds)
{
    bytes spaces = {allocate(GG_MAX_EMBEDDED_BYTES + 1, 1), GG_MAX_EMBEDDED_BYTES + 1};
    assert_contains(finish(make_job("draw", png_with("gridglow figure", spaces))).error,
                    "inflates past the limit of 64 MiB");
    assert_refused("draw", repeated("gridglow crystal\n", "axes\n", 20001), GG_BAD_INPUT,
                   "in:20002: too many options");
    assert_refused("draw", repeated("gridglow crystal\n", "next\n", 400), GG_TOO_LARGE,
                   "400 panels");
    assert_refused("draw",
                   repeated(repeated("gridglow room\n", "paint x=red\n", 1000), "next\n", 300),
                   GG_BAD_INPUT, "inherit too many options");
    assert_refused("draw", "gridglow room\nrandom 99999x99999\n", GG_TOO_LARGE, "past the limit");
    assert_refused("draw --png", "gridglow snowflake 1\nsize 9000000x9\n", GG_TOO_LARGE, "limit");
}

TEST(a_damaged_picture_is_named_so)
{
    bytes file = run("snowflake 1 --png", NULL).output;
    file.size -= 5;
    assert_contains(finish(make_job("draw", file)).error, "in: this PNG is damaged or cut short");
    assert_contains(finish(make_job("draw", png_with("Title", text("x")))).error,
                    "records no command");
}

SUITE(CASE(a_picture_opens_after_another_program_has_rewritten_its_text),
      CASE(a_file_says_only_what_is_drawn), CASE(a_figure_names_only_plain_paths_below_it),
      CASE(a_picture_names_no_file), CASE(no_shell_reads_a_recorded_command),
      CASE(every_limit_holds), CASE(a_damaged_picture_is_named_so))
