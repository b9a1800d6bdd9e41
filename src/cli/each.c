/* --each: runs a job for each of the first panel's operands, inputs and seeds. */
#include "cli/cli.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_FILES = 10000, MOST_SOURCES = 4 * MOST_FILES, LEAST_FILES_PER_WORKER = 4 };

typedef struct word_list {
    const char *words[MOST_FILES];
    size_t count; /* may pass the limit, and then the further words are not kept */
} word_list;

typedef struct output_file {
    const char *operand, *input;
    char *seed; /* as a number or a name; or NULL */
    char *name; /* what {} stands for */
    char *path;
    char *key; /* the same for any two paths that lead to one file, but perhaps for case */
    const struct output_file *twin; /* an earlier one whose key differs at most in case */
} output_file;

typedef struct batch {
    const invocation *call;
    word_list operands, inputs;
    const char *seeds;
    size_t seed_count;
    bool reads_a_pipe;
    struct stat sources[MOST_SOURCES]; /* the files that are read */
    size_t source_count;
    output_file files[MOST_FILES];
    size_t count;
    argument room[]; /* for the arguments of one file */
} batch;

static exit_code worse(exit_code a, exit_code b)
{
    /* A failure matters more than a file that is only out of date. */
    return a == EXIT_DONE || (a == EXIT_DIFFERENT && b != EXIT_DONE) ? b : a;
}

static void add_word(batch *all, word_list *list, const char *word)
{
    if (list->count++ >= MOST_FILES)
        return;
    list->words[list->count - 1] = word;
    all->source_count += stat(word, &all->sources[all->source_count]) == 0;
}

static bool names_a_pipe(const argument *found)
{
    struct stat file;
    char within[PATH_SIZE];
    const char *path = is_operand(found) || names_a_file(found) ? found->value : NULL;
    if (find_file_within(found, within))
        path = within;
    return path && (strcmp(path, "-") == 0 || (stat(path, &file) == 0 && !S_ISREG(file.st_mode)));
}

/* Lists what varies. A job that is never run tries the options, so a typing mistake is told once.
 */
static exit_code read_arguments(batch *all, gg_job *trial)
{
    bool is_first_panel = true;
    for (const argument *found = all->call->arguments; found < all->call->end; found++) {
        is_first_panel &= !starts_panel(found);
        all->reads_a_pipe |= names_a_pipe(found);
        if (is_foreign(found, gg_command_find(all->call->command)))
            CLI_TRY(report_status(trial, gg_job_set(trial, found->whole_word, NULL)));
        else if (!is_operand(found) && !names_a_file(found))
            CLI_TRY(report_status(trial, gg_job_set(trial, found->name, found->value)));
        if (is_first_panel && is_option(found, "seed"))
            all->seeds = found->value;
        else if (is_first_panel && is_option(found, "input") && found->value)
            add_word(all, &all->inputs, found->value);
        else if (is_first_panel && (is_operand(found) || is_option(found, "also")) && found->value)
            add_word(all, &all->operands, found->value);
    }
    all->reads_a_pipe |= all->operands.count == 0 && gg_job_needs_input(trial);
    while (all->seeds && all->seed_count <= MOST_FILES &&
           gg_seed_at(all->seeds, all->seed_count, &(uint64_t){0}))
        all->seed_count++;
    return EXIT_DONE;
}

static FILE *open_and_list(void *context, const char *owner, const char *name, const char **reason)
{
    batch *all = context;
    FILE *stream = open_beside((void *)all->call, owner, name, reason);
    if (stream && all->source_count < MOST_SOURCES)
        all->source_count += fstat(fileno(stream), &all->sources[all->source_count]) == 0;
    return stream;
}

/* Lists the files that the figures name, so that no other figure's output replaces one. Any error
 * is left for the figure's own run to report. */
static void list_named_files(batch *all)
{
    for (size_t i = 0; i < all->operands.count && !all->reads_a_pipe; i++) {
        FILE *figure = fopen(all->operands.words[i], "rb");
        gg_job *job = figure ? gg_job_new("draw") : NULL;
        if (job) {
            gg_job_set_opener(job, open_and_list, all);
            gg_job_read(job, NULL, all->operands.words[i], figure);
            gg_job_validate(job);
        }
        gg_job_free(job);
        if (figure)
            (void)fclose(figure);
    }
}

/* Prints a file's name without its folder and its extension. */
static void print_stem(FILE *stream, const char *path)
{
    const char *base = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    base = strcmp(path, "-") == 0 ? "stdin" : base;
    const char *dot = strrchr(base, '.');
    (void)fwrite(base, 1, dot && dot > base ? (size_t)(dot - base) : strlen(base), stream);
}

/* Prints what {} stands for: each of the operand, the input and the seed that varies. If none does,
 * it is the input's name, or else a file operand's, or else the seed. */
static void print_name(FILE *stream, const batch *all, const output_file *file)
{
    const char *names[] = {all->operands.count > 1 ? file->operand : NULL,
                           all->inputs.count > 1 ? file->input : NULL,
                           all->seed_count > 1 ? file->seed : NULL};
    bool is_file = file->operand && !gg_command_operand(gg_command_find(all->call->command));
    if (!names[0] && !names[1] && !names[2]) {
        names[0] = file->operand ? file->operand : "-";
        if (file->seed && (!is_file || !isdigit((unsigned char)*file->seed)))
            names[0] = file->seed;
        if (file->input)
            names[0] = file->input;
    }
    const char *before = "";
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        if (!names[i])
            continue;
        (void)fputs(before, stream);
        if (names[i] == file->seed)
            (void)fputs(names[i], stream);
        else
            print_stem(stream, names[i]);
        before = "-";
    }
}

/* Sets a file's name and its path. A slash in the name must not make a folder. */
static bool name_output(const batch *all, output_file *file)
{
    size_t size = 0;
    FILE *stream = open_memstream(&file->name, &size);
    if (!stream)
        return false;
    print_name(stream, all, file);
    stream = fclose(stream) == 0 ? open_memstream(&file->path, &size) : NULL;
    for (const char *at = all->call->output; stream && *at; at++) {
        bool is_slot = strncmp(at, "{}", 2) == 0;
        for (const char *letter = file->name; is_slot && *letter; letter++)
            (void)fputc(strchr("/\\", *letter) ? '_' : *letter, stream);
        if (!is_slot)
            (void)fputc(*at, stream);
        at += is_slot;
    }
    return stream && fclose(stream) == 0;
}

/* Returns a new copy of a seed's name or number, or NULL if memory runs out. */
static char *spell_seed(const char *seeds, size_t index)
{
    size_t length = 0;
    const char *name = gg_seed_name_at(seeds, index, &length);
    if (name)
        return strndup(name, length);
    char number[24];
    uint64_t seed = 0;
    gg_seed_at(seeds, index, &seed);
    (void)snprintf(number, sizeof number, "%" PRIu64, seed);
    return strdup(number);
}

/* Finds where a path leads. If that fails, so will writing to it, and the path itself will do. */
static bool make_key(output_file *file)
{
    char target[PATH_SIZE];
    char folder[PATH_SIZE];
    char *real = follow_links(file->path, target) && sibling_path(target, ".", folder)
                     ? realpath(folder, NULL)
                     : NULL;
    if (real) /* the name comes first, so that comparing two keys usually ends early */
        (void)snprintf(folder, sizeof folder, "%.255s%.3800s",
                       strrchr(target, '/') ? strrchr(target, '/') + 1 : target, real);
    const char *key = real ? folder : file->path;
    file->key = key ? strdup(key) : NULL;
    free(real);
    return file->key;
}

static exit_code list_files(batch *all)
{
    size_t operands = all->operands.count + !all->operands.count;
    size_t inputs = all->inputs.count + !all->inputs.count;
    size_t seeds = all->seed_count + !all->seed_count;
    double count = (double)operands * (double)inputs * (double)seeds;
    if (count > MOST_FILES)
        return complain(EXIT_FAILED, NULL, "--each can write at most 10000 files at once", NULL);
    if (!all->call->output || (count > 1 && !strstr(all->call->output, "{}")))
        return complain(EXIT_USAGE, NULL,
                        "--each needs -o with {} for each name or seed, such as -o '{}.png'", NULL);
    for (size_t i = 0; i < operands * inputs * seeds; i++) {
        output_file *file = &all->files[all->count++];
        file->operand = all->operands.words[i / seeds / inputs];
        file->input = all->inputs.words[i / seeds % inputs];
        if ((all->seeds && !(file->seed = spell_seed(all->seeds, i % seeds))) ||
            !name_output(all, file) || !make_key(file))
            return out_of_memory();
        for (const output_file *other = all->files; other < file && !file->twin; other++)
            file->twin = strcasecmp(other->key, file->key) == 0 ? other : NULL;
    }
    return EXIT_DONE;
}

/* Names that differ only in case are one file on some systems, which shows once that file exists.
 */
static const char *find_clash(const batch *all, const output_file *file)
{
    struct stat output;
    struct stat other;
    bool exists = stat(file->path, &output) == 0 && S_ISREG(output.st_mode);
    for (const output_file *earlier = file->twin; earlier && earlier < file; earlier++)
        if (strcmp(earlier->key, file->key) == 0 ||
            (exists && strcasecmp(earlier->key, file->key) == 0 &&
             stat(earlier->path, &other) == 0 && is_same_file(&output, &other)))
            return "an earlier figure, input or seed has the same output, so this was left out";
    for (size_t i = 0; i < all->source_count && exists; i++)
        if (is_same_file(&output, &all->sources[i]))
            return "the output would overwrite an input; write it to another file";
    return NULL;
}

/* The command line that would make one of the files alone. */
static invocation invocation_for(batch *all, const output_file *file)
{
    invocation call = *all->call;
    call.output = file->path;
    call.name = file->name;
    call.arguments = call.end = all->room;
    bool is_first_panel = true;
    for (const argument *given = all->call->arguments; given < all->call->end; given++) {
        argument kept = *given;
        is_first_panel &= !starts_panel(given);
        bool may_vary = is_first_panel && given->value;
        if (is_option(given, "output") && given->value)
            kept.value = file->path;
        if (may_vary && is_option(given, "seed") && file->seed)
            kept.value = file->seed;
        if (may_vary && is_option(given, "also"))
            kept = (argument){.value = given->value};
        bool is_anothers = (is_option(given, "input") && given->value != file->input) ||
                           (is_operand(&kept) && given->value != file->operand);
        if (!may_vary || !is_anothers)
            *call.end++ = kept;
    }
    return call;
}

static exit_code run_files(batch *all, size_t first, size_t end)
{
    exit_code code = EXIT_DONE;
    for (const output_file *file = all->files + first; file < all->files + end; file++) {
        invocation call = invocation_for(all, file);
        const char *clash = find_clash(all, file);
        set_subject(file->path, all->inputs.count + all->seed_count > 1 ? NULL : file->operand);
        const char *input =
            gg_command_operand(gg_command_find(call.command)) ? NULL : file->operand;
        code = worse(code,
                     clash ? complain(EXIT_FAILED, input, file->path, clash) : run_command(&call));
    }
    set_subject(NULL, NULL);
    return code;
}

typedef struct worker {
    pid_t process; /* or -1 if it could not be started */
    int messages;
} worker;

/* Starts a process for a run of files. Its messages wait in a pipe, so that they stay in order. */
static worker start_worker(batch *all, size_t first, size_t end)
{
    int ends[2];
    if (pipe(ends) != 0)
        return (worker){-1, -1};
    worker started = {fork_worker(), ends[0]};
    if (started.process == 0) {
        close(ends[0]);
        dup2(ends[1], STDERR_FILENO);
        _exit((int)run_files(all, first, end));
    }
    close(ends[1]);
    if (started.process < 0)
        close(ends[0]);
    return started;
}

static exit_code finish_worker(worker started)
{
    char piece[BUFSIZ];
    for (ssize_t size = 0; (size = read(started.messages, piece, sizeof piece)) > 0;)
        (void)fwrite(piece, 1, (size_t)size, stderr);
    close(started.messages);
    int status = wait_for_worker(started.process);
    if (WIFEXITED(status))
        return (exit_code)WEXITSTATUS(status);
    return complain(EXIT_FAILED, NULL, "a process was killed, so some files were not made", NULL);
}

/* A small picture is not worth a thread, so the files are shared among processes. A pipe can be
 * read by only one of them, and twins must be written and pictures shown in turn. Each means a
 * single process. */
static exit_code run_batch(batch *all)
{
    size_t count = all->count / LEAST_FILES_PER_WORKER;
    count = count < (size_t)all->call->threads ? count : (size_t)all->call->threads;
    for (size_t i = 0; i < all->count; i++)
        count = all->files[i].twin ? 1 : count;
    if (count < 2 || all->reads_a_pipe || all->call->shows)
        return run_files(all, 0, all->count);
    worker workers[MOST_WORKERS] = {{-1, -1}};
    for (size_t i = 1; i < count; i++)
        workers[i] = start_worker(all, all->count * i / count, all->count * (i + 1) / count);
    exit_code code = EXIT_DONE;
    for (size_t i = 0; i < count; i++)
        code = worse(code, workers[i].process < 0 ? run_files(all, all->count * i / count,
                                                              all->count * (i + 1) / count)
                                                  : finish_worker(workers[i]));
    return code;
}

exit_code run_each(const invocation *call, const gg_command *command)
{
    if (call->plays)
        return complain(EXIT_USAGE, NULL, "--play cannot go with --each; leave out one of them",
                        NULL);
    size_t arguments = (size_t)(call->end - call->arguments);
    batch *all = calloc(1, sizeof *all + arguments * sizeof *all->room);
    if (!all)
        return out_of_memory();
    all->call = call;
    gg_job *trial = gg_job_new(gg_command_name(command));
    exit_code code = trial ? read_arguments(all, trial) : out_of_memory();
    gg_job_free(trial);
    code = code == EXIT_DONE ? list_files(all) : code;
    if (code == EXIT_DONE && command == gg_command_find("draw"))
        list_named_files(all);
    code = code == EXIT_DONE ? run_batch(all) : code;
    for (size_t i = 0; i < all->count; i++) {
        free(all->files[i].seed);
        free(all->files[i].name);
        free(all->files[i].path);
        free(all->files[i].key);
    }
    free(all);
    return code;
}
