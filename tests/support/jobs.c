#include "support/testing.h"

#include "base/pool.h"

static gg_pool memory;

void *allocate(size_t count, size_t size)
{
    void *block = gg_pool_alloc(&memory, count, size);
    assert_non_null(block);
    return block;
}

int release_all(GG_UNUSED void **state)
{
    gg_pool_free(&memory);
    return 0;
}

const char *format(const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    size_t size = (size_t)vsnprintf(NULL, 0, pattern, arguments) + 1;
    va_end(arguments);
    char *string = allocate(size, 1);
    va_start(arguments, pattern);
    (void)vsnprintf(string, size, pattern, arguments);
    va_end(arguments);
    return string;
}

bytes text(const char *string)
{
    return (bytes){(char *)string, string ? strlen(string) : 0};
}

/* Room doubles, so its size follows from the size that it holds. */
static size_t room_for(size_t size)
{
    size_t room = 64;
    while (room <= size)
        room *= 2;
    return room;
}

bool collect(void *context, const void *data, size_t size)
{
    bytes *all = context;
    if (!all->data || room_for(all->size + size) > room_for(all->size)) {
        char *larger = allocate(room_for(all->size + size), 1);
        if (all->data)
            memcpy(larger, all->data, all->size);
        all->data = larger;
    }
    memcpy(all->data + all->size, data, size);
    all->size += size;
    return true;
}

bytes read_file(const char *path)
{
    FILE *file = fopen(format("%s/%s", SOURCE_ROOT, path), "rb");
    assert_non_null(file);
    bytes all = {0};
    char piece[4096];
    do
        collect(&all, piece, fread(piece, 1, sizeof piece, file));
    while (!feof(file) && !ferror(file));
    assert_int_equal(fclose(file), 0);
    return all;
}

/* NULL at the end of the line. */
static char *take_word(const char **line)
{
    *line += strspn(*line, " ");
    if (!**line)
        return NULL;
    char *word = allocate(strlen(*line) + 1, 1);
    bool is_quoted = false;
    for (char *end = word; **line && (is_quoted || **line != ' '); ++*line) {
        if (**line == '\'')
            is_quoted = !is_quoted;
        else
            *end++ = **line;
    }
    return word;
}

/* In a value such as "letters=<ab", what follows the '<' stands for the file's name and is its
 * contents. */
static void set_with_file(gg_job *job, const char *name, const char *value)
{
    size_t length = 0;
    const char *file =
        gg_option_find(name) ? gg_option_file_in(gg_option_find(name), value, &length) : NULL;
    gg_job_set(job, name, value);
    if (file && *file == '<')
        gg_job_input(job, name, name, file + 1, length - 1);
}

gg_job *make_job(const char *line, bytes input)
{
    const char *command = take_word(&line);
    gg_job *job = gg_job_new(command);
    if (job && input.data)
        gg_job_input(job, NULL, "in", input.data, input.size);
    for (char *word = NULL; job && (word = take_word(&line));) {
        if (strncmp(word, "--", 2) != 0) {
            if (word[0] == '<')
                gg_job_input(job, NULL, "next", word + 1, strlen(word + 1));
            else
                gg_job_set(job, gg_command_operand(gg_command_find(command)), word);
            continue;
        }
        const gg_option *option = gg_option_find(word + 2);
        const char *value = option && gg_option_value(option) ? take_word(&line) : NULL;
        if (value && value[0] == '<' && gg_option_reads_file(option))
            gg_job_input(job, word + 2, word + 2, value + 1, strlen(value + 1));
        else
            set_with_file(job, word + 2, value);
    }
    return job;
}

outcome finish(gg_job *job)
{
    assert_non_null(job);
    outcome result = {.notes = ""};
    collect(&result.output, "", 0);
    result.status = gg_job_write(job, collect, &result.output);
    const gg_message *message = gg_job_error(job);
    result.error = format("%s\n%s", gg_message_text(message), gg_message_excerpt(message));
    for (size_t i = 0; (message = gg_job_note(job, i)); i++)
        result.notes =
            format("%s%s\n%s", result.notes, gg_message_text(message), gg_message_excerpt(message));
    gg_job_free(job);
    return result;
}

outcome run(const char *line, const char *input)
{
    return finish(make_job(line, text(input)));
}

const char *output_of(const char *line, const char *input)
{
    outcome result = run(line, input);
    if (result.status != GG_OK)
        fail_msg("%s: %s", line, result.error);
    return result.output.data;
}

void assert_contains(const char *whole, const char *part)
{
    if (!strstr(whole, part))
        fail_msg("\"%s\" is not in \"%.2000s\"", part, whole);
}

/* .ci/check-messages.py cannot see a message that is put together as the program runs. */
static void assert_short(const char *message)
{
    int breaks = 0;
    for (const char *at = message; (at = strpbrk(at, ".;?")); at++)
        breaks += at > message && at[1] == ' ' && at[-1] != ' ';
    if (breaks > 1)
        fail_msg("this has over two clauses: %s", message);
}

void assert_refused(const char *line, const char *input, gg_status status, const char *part)
{
    outcome result = run(line, input);
    assert_contains(result.error, part);
    assert_short(result.error);
    assert_int_equal(result.status, status);
    assert_int_equal(result.output.size, 0);
}

bool has_feature(const char *name)
{
    const char *features = getenv("FEATURES");
    return features && strstr(features, name);
}
