#include "fuzz/targets.h"

#include <gridglow/gridglow.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

/* A job that is within the limits can still take minutes, so it is cancelled. */
enum { PROGRESS_CALLS = 60, LONGEST_OPTIONS = 400 };

static void require(bool promise)
{
    if (!promise)
        abort();
}

static bool is_patient(void *context, const char *stage, double fraction)
{
    require(*stage && fraction >= 0 && fraction <= 1);
    return ++*(int *)context < PROGRESS_CALLS;
}

static bool discard(void *context, const void *bytes, size_t size)
{
    (void)context;
    return bytes && size;
}

static void require_clean(const gg_message *message)
{
    for (const char *at = gg_message_text(message); *at; at++)
        require((unsigned char)*at >= ' ');
    for (const char *at = gg_message_excerpt(message); *at; at++)
        require((unsigned char)*at >= ' ' || *at == '\n');
}

static gg_status write_job(gg_job *job)
{
    int calls = 0;
    gg_job_set_progress(job, is_patient, &calls);
    gg_status status = gg_job_write(job, discard, NULL);
    gg_job_set_progress(job, NULL, NULL);
    require(status != GG_NO_MEMORY && status != GG_IO_FAILED);
    require((status == GG_OK) == !*gg_message_text(gg_job_error(job)));
    require_clean(gg_job_error(job));
    for (size_t i = 0; gg_job_note(job, i); i++)
        require_clean(gg_job_note(job, i));
    return status;
}

/* As text, and then as a small picture in a view and a format that the input's size picks. */
static void fuzz_reader(const char *command, const char *option, const uint8_t *data, size_t size)
{
    static const char *const formats[] = {"png", "svg", "blocks"};
    gg_job *job = gg_job_new(command);
    gg_job_input(job, option, NULL, data, size);
    gg_job_set(job, "seed", "1");
    gg_job_set(job, "crop", "0,0,24,16");
    if (option)
        gg_job_set(job, "level", "2");
    if (size % 5 == 0 && (!strcmp(command, "room") || !strcmp(command, "walk")))
        gg_job_set(job, command[0] == 'r' ? "candle" : "from", "1,1");
    if (write_job(job) == GG_OK) {
        const char *view =
            gg_option_choice(gg_option_find("view"), gg_command_find(command), size % 5);
        /* These two shade a whole flake whatever the crop, which takes a thousand times as long. */
        bool is_slow = view && strstr("ice outline", view) && size % 61 > 0;
        gg_job_set(job, "view", view && !is_slow ? view : "cells");
        gg_job_set(job, "format", formats[size % 3]);
        gg_job_set(job, "cell-size", size % 7 ? "4" : "14");
        write_job(job);
    }
    gg_job_free(job);
}

/* Large jobs find nothing that small ones do not, and there is time for far fewer of them. */
static bool is_too_slow(const char *name, const char *value)
{
    size_t most_digits = strstr("random radius cell-size scatter", name) ? 2 : 3;
    bool is_a_size = strstr("random radius size cell-size margin dpi columns scatter", name);
    for (; value && *value && is_a_size; value++)
        if (strspn(value, "0123456789") > most_digits || strchr("eEiIcC", *value))
            return strspn(value, "0123456789") < 8;
    return false;
}

/* Lines: a command, then "option" or "option=value". */
static void fuzz_options(const uint8_t *data, size_t size)
{
    static const char *const inputs[] = {
        "+---+\n|C\\ |\n+---+\n", "7 ##. #@# ..#", "66\n#@.é\n#..|", "2", "", "┌─a\n│漢.#"};
    char lines[LONGEST_OPTIONS + 1] = "";
    if (size > 0)
        memcpy(lines, data, size < LONGEST_OPTIONS ? size : LONGEST_OPTIONS);
    const char *command = strtok(lines, "\n");
    gg_job *job = gg_job_new(command ? command : "");
    if (command && strcmp(command, "crystal") == 0)
        gg_job_set(job, "radius", "8");
    bool is_picture = false;
    bool is_sized = false;
    for (char *name = NULL; command && (name = strtok(NULL, "\n"));) {
        char *value = strchr(name, '=');
        if (value)
            *value++ = '\0';
        if (is_too_slow(name, value))
            continue;
        gg_job_set(job, name, value);
        is_sized |= strcmp(name, "size") == 0 || strcmp(name, "cell-size") == 0;
        is_picture |= strcmp(name, "png") == 0 || strcmp(name, "animate") == 0 ||
                      (value && strstr("png apng gif svg pdf kitty iterm sixel", value));
    }
    for (size_t i = 0; command && gg_command_at(i) && i < sizeof inputs / sizeof *inputs; i++)
        if (gg_command_at(i) == gg_command_find(command) && gg_job_needs_input(job))
            gg_job_input(job, NULL, NULL, inputs[i], strlen(inputs[i]));
    if (command && !is_sized && is_picture)
        gg_job_set(job, "size", "96x64");
    write_job(job);
    gg_job_free(job);
}

/* Copies a PNG and mends its chunks' checksums, or no mutation would get past them. */
static uint8_t *mended(const uint8_t *data, size_t size)
{
    uint8_t *file = malloc(size ? size : 1);
    require(file);
    if (size > 0)
        memcpy(file, data, size);
    for (size_t at = 8; at + 12 <= size;) {
        size_t length = (size_t)file[at + 2] << 8 | file[at + 3];
        if (length > size - at - 12)
            break;
        uLong sum = crc32_z(0, file + at + 4, length + 4);
        at += length + 12;
        for (size_t i = 1; i <= 4; i++, sum >>= 8)
            file[at - i] = (uint8_t)sum;
    }
    return file;
}

static void fuzz_check(const uint8_t *data, size_t size)
{
    uint8_t *file = mended(data, size);
    for (int animates = 0; animates < 2; animates++) {
        gg_job *job = gg_job_new("snowflake");
        gg_job_set(job, "level", "-2");
        gg_job_set(job, "cell-size", "1");
        gg_job_set(job, animates ? "animate" : "png", NULL);
        gg_status status = gg_job_check(job, file, size);
        require(status == GG_OK || status == GG_DIFFERENT);
        gg_job_free(job);
    }
    free(file);
}

static void fuzz_table(const uint8_t *data, size_t size)
{
    static const char *const separators[] = {"comma", "semicolon", "tab", "space"};
    gg_job *job = gg_job_new("render");
    gg_job_input(job, NULL, NULL, data, size);
    if (size % 3 == 0) {
        gg_job_set(job, "separator", separators[size % 4]);
        write_job(job);
    }
    gg_job_set(job, "view", "heat");
    gg_job_set(job, size % 5 ? "no-split" : "split", NULL);
    if (write_job(job) == GG_OK) {
        gg_job_set(job, "format", size % 2 ? "svg" : "blocks");
        gg_job_set(job, "values", NULL);
        gg_job_set(job, size % 7 ? "no-log" : "log", NULL);
        write_job(job);
    }
    gg_job_free(job);
}

/* The same text as a board of each shape, as a layer over one, and as the maze of a small panel. */
static void fuzz_board(const uint8_t *data, size_t size)
{
    static const char *const options[][2] = {
        {"boxes", "2x3"}, {"shape", "hex"}, {"shape", "hex-flat"}, {"checker", "red"}};
    static const char *const formats[] = {"png", "ascii", "svg", "blocks", "glow"};
    static const char panel[] = "...\n...\n";
    for (size_t i = 0; i < 3; i++) {
        gg_job *job = gg_job_new("render");
        gg_job_input(job, NULL, NULL, i == 0 ? (const void *)data : panel,
                     i == 0 ? size : strlen(panel));
        if (i < 2)
            gg_job_set(job, options[size % 4][0], options[size % 4][1]);
        if (i > 0) {
            gg_job_set(job, "layer", i == 1 ? "letters=layer" : "walls=maze");
            gg_job_input(job, "layer", NULL, data, size);
        }
        gg_job_set(job, "format", formats[size % 5]);
        gg_job_set(job, "crop", "0,0,24,16");
        write_job(job);
        gg_job_free(job);
    }
}

/* The same words as a route, a block and a label. */
static void fuzz_route(const uint8_t *data, size_t size)
{
    static const char *const options[] = {"path", "mark", "label"};
    char words[LONGEST_OPTIONS + 1] = "";
    if (size > 0)
        memcpy(words, data, size < LONGEST_OPTIONS ? size : LONGEST_OPTIONS);
    for (size_t i = 0; i < sizeof options / sizeof *options; i++) {
        gg_job *job = gg_job_new("snowflake");
        gg_job_set(job, "level", "3");
        gg_job_set(job, "cell-size", "12");
        gg_job_set(job, "format", size % 2 ? "png" : "blocks");
        gg_job_set(job, options[i], words);
        gg_job_set(job, i == 0 ? "number" : "axes", NULL);
        write_job(job);
        gg_job_free(job);
    }
}

/* The first line is the keys, and the rest is the room or the map. */
static void fuzz_game(const uint8_t *data, size_t size)
{
    const uint8_t *end = size > 0 ? memchr(data, '\n', size) : NULL;
    if (!end)
        return;
    gg_job *job = gg_job_new(memchr(end, '@', size - (size_t)(end - data)) ? "walk" : "room");
    gg_job_set(job, "play", NULL);
    gg_job_set_terminal(job, true, NULL);
    gg_job_input(job, NULL, NULL, end + 1, size - (size_t)(end + 1 - data));
    gg_job_set_terminal_size(job, 30, 10, 0, 0);
    bool is_over = gg_job_prepare(job) != GG_OK;
    for (const uint8_t *key = data; key < end && key < data + 40 && !is_over; key++) {
        double next = 0;
        if (*key >= 0x80)
            gg_job_set_terminal_size(job, 1 + (*key & 7) * 5, 1 + (*key >> 3 & 15), 0, 0);
        require(gg_job_press(job, *key, &is_over) == GG_OK);
        require(gg_job_write_screen(job, 0, &next, discard, NULL) == GG_OK);
        require(gg_job_write_game(job, discard, NULL) != GG_NO_MEMORY);
    }
    gg_job_free(job);
}

static void fuzz_frames(const uint8_t *data, size_t size)
{
    static const char *const views[] = {"tiles", "text", "heat", "table", "cells"};
    gg_job *job = gg_job_new("render");
    gg_job_input(job, NULL, NULL, data, size);
    gg_job_set(job, "split", NULL);
    gg_job_set(job, "animate", NULL);
    gg_job_set(job, "size", "96x64");
    gg_job_set(job, "view", views[size % (sizeof views / sizeof *views)]);
    gg_job_set(job, "format", size % 3 ? "apng" : "gif");
    write_job(job);
    gg_job_free(job);
}

static FILE *open_map(void *context, const char *owner, const char *name, const char **reason)
{
    (void)context;
    (void)reason;
    require(*owner && *name != '/' && strncmp(name, "../", 3) != 0 && !strstr(name, "/../"));
    return fmemopen("#C@.\n", 5, "r");
}

/* Draws a figure or a picture. If that works, so must saving it and drawing what was saved. */
static void fuzz_figure(const char *option, const uint8_t *data, size_t size)
{
    gg_job *job = gg_job_new(option ? "render" : "draw");
    gg_job_set_opener(job, open_map, NULL);
    gg_job_input(job, NULL, NULL, "12\n3#", 5);
    gg_job_input(job, option, NULL, data, size);
    gg_job_set(job, "size", "96x64");
    gg_job_set(job, "no-animate", NULL);
    gg_job_set(job, "format", size % 2 ? "ascii" : "glow");
    char *saved = NULL;
    size_t saved_size = 0;
    FILE *stream = open_memstream(&saved, &saved_size);
    require(stream);
    bool is_saved =
        write_job(job) == GG_OK && size % 2 == 0 && gg_job_write_file(job, stream) == GG_OK;
    require(fclose(stream) == 0);
    gg_job_free(job);
    if (is_saved) {
        job = gg_job_new("draw");
        gg_job_input(job, NULL, NULL, saved, saved_size);
        gg_job_set(job, "format", "glow");
        gg_status status = write_job(job);
        require(status == GG_OK || status == GG_CANCELLED);
        gg_job_free(job);
    }
    free(saved);
}

static void fuzz_picture(const uint8_t *data, size_t size)
{
    uint8_t *file = mended(data, size);
    fuzz_figure(NULL, file, size);
    free(file);
}

/* A PNG as a shape, drawn or saved as its outline. */
static void fuzz_image(const uint8_t *data, size_t size)
{
    uint8_t *file = mended(data, size);
    gg_job *job = gg_job_new("room");
    gg_job_set(job, "layout", "empty");
    gg_job_set(job, "glass", "image 9,9,9 logo.png");
    gg_job_input(job, "glass", NULL, file, size);
    gg_job_set(job, "size", "32x18");
    gg_job_set(job, "format", size % 2 ? "png" : "glow");
    write_job(job);
    gg_job_free(job);
    free(file);
}

static bool check_token(void *context, const gg_token *token)
{
    size_t *ends = context; /* of the last token, and of the text */
    require(ends[0] <= token->start && token->start <= token->end && token->end <= ends[1]);
    ends[0] = token->end;
    return true;
}

/* Scans a figure, and makes each kind of gesture on its picture, at points that its size picks. */
static void fuzz_edit(const uint8_t *data, size_t size)
{
    static const char *const words[] = {"candle", "prism", "lens", "mirror", "label",
                                        "mark",   "path",  "#",    ""};
    gg_scan_figure(size ? (const char *)data : "", size, check_token, (size_t[]){0, size});
    gg_job *job = gg_job_new("draw");
    int calls = 0;
    gg_job_set_progress(job, is_patient, &calls);
    gg_job_input(job, NULL, NULL, data, size);
    gg_job_set(job, "size", "96x64");
    const gg_vector points[] = {{(double)(size % 53) + 20, 30},
                                {(double)(size % 131), (double)(size % 71)}};
    gg_spot spot;
    bool is_drawn = gg_job_pick(job, points[0].x, points[0].y, 4, &spot) == GG_OK;
    for (size_t i = 0; is_drawn && i < 54; i++) {
        gg_gesture gesture = {
            (gg_gesture_kind)(i / 9), (size + i) % 3, i % 9 / 2, words[i % 9], points, 2};
        gg_status status = gg_job_edit(job, &gesture, (size_t[2]){0}, discard, NULL);
        require(status != GG_NO_MEMORY && status != GG_IO_FAILED);
        require_clean(gg_job_error(job));
    }
    gg_job_free(job);
}

void fuzz(const char *target, const uint8_t *data, size_t size)
{
    if (strcmp(target, "options") == 0)
        fuzz_options(data, size);
    else if (strcmp(target, "table") == 0)
        fuzz_table(data, size);
    else if (strcmp(target, "route") == 0)
        fuzz_route(data, size);
    else if (strcmp(target, "board") == 0)
        fuzz_board(data, size);
    else if (strcmp(target, "game") == 0)
        fuzz_game(data, size);
    else if (strcmp(target, "frames") == 0)
        fuzz_frames(data, size);
    else if (strcmp(target, "check") == 0)
        fuzz_check(data, size);
    else if (strcmp(target, "figure") == 0 || strcmp(target, "style") == 0)
        fuzz_figure(target[0] == 's' ? "style" : NULL, data, size);
    else if (strcmp(target, "picture") == 0)
        fuzz_picture(data, size);
    else if (strcmp(target, "edit") == 0)
        fuzz_edit(data, size);
    else if (strcmp(target, "image") == 0)
        fuzz_image(data, size);
    else if (strcmp(target, "pattern") == 0)
        fuzz_reader("snowflake", size % 2 ? "start" : "stamp", data, size);
    else
        fuzz_reader(target, NULL, data, size);
}
