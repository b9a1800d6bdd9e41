/* Opens the files that a job reads. */
#include "cli/cli.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

/* A pipe can be read only once, but --each may need it for many files, and it may be needed to
 * choose the command. */
typedef struct kept_pipe {
    const char *name;
    char *bytes;
    size_t size;
} kept_pipe;

enum { MOST_PIPES = 16, LONGEST_PIPE = (256 << 20) + 1 /* enough for the job to refuse it */ };

#define OVERWRITES_INPUT "the output would overwrite this input; write it to another file"

static kept_pipe pipes[MOST_PIPES];

static bool is_output(const struct stat *source, const invocation *call)
{
    struct stat target;
    bool has_target =
        (call->output ? stat(call->output, &target) : fstat(STDOUT_FILENO, &target)) == 0;
    return has_target && S_ISREG(source->st_mode) && is_same_file(source, &target);
}

/* The pipe of this name, or else the first free entry. NULL if there is neither. */
static kept_pipe *find_pipe(const char *name)
{
    for (kept_pipe *kept = pipes; kept < pipes + MOST_PIPES; kept++)
        if (!kept->name || strcmp(kept->name, name) == 0)
            return kept;
    return NULL;
}

static exit_code keep_pipe(const char *name, FILE *stream, kept_pipe *kept)
{
    FILE *copy = open_memstream(&kept->bytes, &kept->size);
    char piece[BUFSIZ];
    for (size_t size = 0, all = 0;
         copy && all < LONGEST_PIPE && (size = fread(piece, 1, sizeof piece, stream)) > 0;
         all += size)
        (void)fwrite(piece, 1, size, copy);
    bool has_failed = !copy || ferror(stream) || ferror(copy);
    if ((copy && fclose(copy) != 0) || has_failed)
        return cannot("read", name, errno);
    kept->name = name;
    return EXIT_DONE;
}

void forget_pipes(void)
{
    for (kept_pipe *kept = pipes; kept < pipes + MOST_PIPES; kept++)
        free(kept->bytes);
}

static void note_slow_input(int number)
{
    static const char note[] = "gridglow: note: nothing is drawn until the input ends; --watch "
                               "draws each frame as it comes\n";
    (void)number;
    (void)!write(STDERR_FILENO, note, sizeof note - 1);
}

static bool takes_frames(const invocation *call)
{
    return gg_option_applies(gg_option_find("split"), gg_command_find(call->command));
}

/* Starts or stops the wait after which a slow pipe gets a note. There is none with --timeout, which
 * also uses SIGALRM. */
static void time_pipe(FILE *stream, const invocation *call, bool starts)
{
    static struct sigaction before;
    const struct itimerval patience = {.it_value = {starts, starts ? 500000 : 0}};
    if (call->is_quiet || call->timeout || call->plays || isatty(fileno(stream)))
        return;
    if (starts)
        sigaction(SIGALRM,
                  &(struct sigaction){.sa_handler = note_slow_input, .sa_flags = SA_RESTART},
                  &before);
    setitimer(ITIMER_REAL, &patience, NULL);
    if (!starts)
        sigaction(SIGALRM, &before, NULL);
}

static exit_code read_with_note(gg_job *job, const char *name, FILE *stream, const invocation *call)
{
    bool may_note = strcmp(call->command, "draw") != 0 && takes_frames(call);
    if (may_note)
        time_pipe(stream, call, true);
    gg_status status = gg_job_read(job, NULL, name, stream);
    if (may_note)
        time_pipe(stream, call, false);
    return report_status(job, status);
}

/* A file that cannot be read has no bytes here. Its real reading reports that. */
static void peek_at_file(const char *path, const char **bytes, size_t *size)
{
    static char start[4096];
    FILE *stream = fopen(path, "rb");
    *bytes = start;
    *size = stream ? fread(start, 1, sizeof start, stream) : 0;
    if (stream)
        (void)fclose(stream);
}

exit_code peek_at_input(const char *path, const invocation *call, const char **bytes, size_t *size)
{
    struct stat file;
    bool is_standard_input = strcmp(path, "-") == 0;
    if (!is_standard_input && stat(path, &file) != 0)
        return EXIT_DONE;
    const char *slash = strrchr(path, '/');
    if (!is_standard_input && S_ISREG(file.st_mode) && !strchr(slash ? slash : path, '.'))
        peek_at_file(path, bytes, size);
    if (!is_standard_input && !S_ISFIFO(file.st_mode))
        return EXIT_DONE;
    const char *name = is_standard_input ? "<stdin>" : path;
    FILE *stream = is_standard_input ? stdin : fopen(path, "rb");
    if (!stream)
        return cannot("read", path, errno);
    exit_code code = EXIT_DONE;
    if (fstat(fileno(stream), &file) == 0 && is_output(&file, call))
        code = complain(EXIT_FAILED, name, OVERWRITES_INPUT, NULL);
    time_pipe(stream, call, true);
    code = code == EXIT_DONE ? keep_pipe(name, stream, pipes) : code;
    time_pipe(stream, call, false);
    *bytes = pipes->bytes;
    *size = pipes->size;
    if (!is_standard_input)
        (void)fclose(stream);
    return code;
}

static exit_code read_stream(gg_job *job, const char *option, const char *name, FILE *stream,
                             const invocation *call)
{
    struct stat source;
    if (fstat(fileno(stream), &source) != 0)
        return cannot("read", name, errno);
    if (S_ISDIR(source.st_mode))
        return complain(EXIT_FAILED, name, "this is a directory; name a file in it", NULL);
    if (is_output(&source, call))
        return complain(EXIT_FAILED, name, OVERWRITES_INPUT, NULL);
    kept_pipe *kept =
        call->is_each && (stream == stdin || !S_ISREG(source.st_mode)) ? find_pipe(name) : NULL;
    if (!kept && !option && !S_ISREG(source.st_mode))
        return read_with_note(job, name, stream, call);
    if (!kept)
        return report_status(job, gg_job_read(job, option, name, stream));
    CLI_TRY(keep_pipe(name, stream, kept));
    return report_status(job, gg_job_input(job, option, name, kept->bytes, kept->size));
}

/* With --watch, a job is given the frame that has last come through the pipe. */
static exit_code give_frame(gg_job *job, const char *option, const char *name,
                            const invocation *call)
{
    watched *inputs = call->watched;
    bool is_draw = strcmp(call->command, "draw") == 0;
    bool is_grid = option ? strcmp(option, "input") == 0 : !is_draw;
    if (!is_grid || !takes_frames(call) || (inputs->name && strcmp(inputs->name, name) != 0))
        return complain(EXIT_USAGE, name,
                        "--watch takes only the frames of one grid from a pipe; put this in a file",
                        NULL);
    inputs->name = name;
    if (inputs->pipe < 0 &&
        (inputs->pipe = strcmp(name, "<stdin>") == 0 ? STDIN_FILENO : open(name, O_RDONLY)) < 0)
        return cannot("read", name, errno);
    gg_job_set(job, "split", NULL);
    return report_status(job, gg_job_input(job, option, name, inputs->frame, inputs->size));
}

exit_code read_file(gg_job *job, const char *option, const char *path, const invocation *call)
{
    bool is_standard_input = strcmp(path, "-") == 0;
    struct stat file;
    if (call->watched && (is_standard_input || (stat(path, &file) == 0 && !S_ISREG(file.st_mode) &&
                                                !S_ISDIR(file.st_mode))))
        return give_frame(job, option, is_standard_input ? "<stdin>" : path, call);
    if (call->watched)
        watch_file(call->watched, path);
    const kept_pipe *kept = find_pipe(is_standard_input ? "<stdin>" : path);
    if (kept && kept->name)
        return report_status(job, gg_job_input(job, option, kept->name, kept->bytes, kept->size));
    if (is_standard_input && feof(stdin))
        return complain(EXIT_USAGE, NULL,
                        "standard input can be read only once; give the level as an operand, and "
                        "the rest as files",
                        NULL);
    if (is_standard_input)
        return read_stream(job, option, "<stdin>", stdin, call);
    FILE *stream = fopen(path, "rb");
    if (!stream)
        return cannot("read", path, errno);
    exit_code code = read_stream(job, option, path, stream, call);
    (void)fclose(stream);
    return code;
}

/* The folder of a figure, with links resolved. One that came from a pipe or from standard input has
 * the current folder. The caller frees the result. */
static char *folder_of(const char *owner)
{
    struct stat file;
    char folder[PATH_SIZE] = ".";
    bool is_file = stat(owner, &file) == 0 && S_ISREG(file.st_mode) && !names_a_descriptor(owner) &&
                   strcmp(owner, "/dev/stdin") != 0;
    return !is_file || sibling_path(owner, ".", folder) ? realpath(folder, NULL) : NULL;
}

/* Returns why a figure may not name the file at this resolved path, or NULL if it may. */
static const char *refuse_path(const char *folder, const char *path, const invocation *call)
{
    size_t length = strcmp(folder, "/") == 0 ? 0 : strlen(folder);
    struct stat file;
    if (stat(path, &file) != 0 || !S_ISREG(file.st_mode))
        return "it is not a regular file";
    if (strncmp(path, folder, length) != 0 || path[length] != '/')
        return "it is a link that leads out of the folder";
    if (strstr(path + length, "/."))
        return "it is a link to a hidden file";
    return is_output(&file, call) ? "the output would overwrite it" : NULL;
}

FILE *open_beside(void *context, const char *owner, const char *name, const char **reason)
{
    char *folder = folder_of(owner);
    char joined[PATH_SIZE];
    errno = folder ? ENAMETOOLONG : errno;
    bool fits = folder && snprintf(joined, sizeof joined, "%s/%s", folder, name) < PATH_SIZE;
    const invocation *call = context;
    int error = errno;
    if (fits && call->watched)
        watch_file(call->watched, joined);
    errno = error;
    char *path = fits ? realpath(joined, NULL) : NULL;
    *reason = path ? refuse_path(folder, path, call) : strerror(errno);
    FILE *stream = *reason ? NULL : fopen(path, "rb");
    *reason = stream || *reason ? *reason : strerror(errno);
    free(path);
    free(folder);
    return stream;
}
