/* Where the output goes: standard output, a device or pipe, a file to replace, or one to check. */
#include "cli/cli.h"

#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <string.h>

#include <sys/mman.h>
#include <unistd.h>

extern char **environ;

bool is_standard_output(const char *path)
{
    return !path || strcmp(path, "/dev/stdout") == 0 || strcmp(path, "/dev/fd/1") == 0;
}

void describe_destination(gg_job *job, const char *path)
{
    struct stat file;
    int descriptor = STDOUT_FILENO;
    if (!is_standard_output(path))
        descriptor = stat(path, &file) == 0 && S_ISCHR(file.st_mode)
                         ? open(path, O_WRONLY | O_NOCTTY | O_NONBLOCK)
                         : -1;
    bool is_terminal = descriptor >= 0 && isatty(descriptor);
    gg_job_set_terminal(job, is_terminal, (const char *const *)environ);
    if (is_terminal)
        describe_terminal_size(job, descriptor, 0);
    if (descriptor > STDERR_FILENO)
        close(descriptor);
}

static bool is_replaced(const char *path)
{
    struct stat file;
    return !is_standard_output(path) && !names_a_descriptor(path) &&
           (stat(path, &file) != 0 || S_ISREG(file.st_mode));
}

bool has_preview(const invocation *call)
{
    return call->shows && !call->checks && !call->plays && is_replaced(call->output);
}

void set_preview(gg_job *job, bool is_preview)
{
    gg_job_set_preview(job, is_preview);
    gg_job_set_terminal(job, is_preview && isatty(STDOUT_FILENO), (const char *const *)environ);
}

exit_code check_writable(const char *path)
{
    struct stat file;
    if (path && stat(path, &file) == 0 && S_ISDIR(file.st_mode))
        return cannot("write", path, EISDIR);
    char target[PATH_SIZE];
    return is_replaced(path) ? find_target(path, target) : EXIT_DONE;
}

exit_code write_output(gg_job *job, const char *path, bool is_recording)
{
    if (is_replaced(path))
        return replace_file(job, path, is_recording);
    if (is_standard_output(path))
        return close_after(write_to(job, STDOUT_FILENO, "standard output"), STDOUT_FILENO,
                           "standard output");
    int descriptor = open(path, O_WRONLY | O_NOCTTY | (names_a_descriptor(path) ? O_APPEND : 0));
    return descriptor < 0 ? cannot("write", path, errno)
                          : close_after(write_to(job, descriptor, path), descriptor, path);
}

/* The file is mapped, so that checking a huge one takes no more memory than writing it did. */
static exit_code check_descriptor(gg_job *job, int descriptor, const char *path)
{
    struct stat file;
    if (fstat(descriptor, &file) != 0 || !S_ISREG(file.st_mode) ||
        (uintmax_t)file.st_size > SIZE_MAX)
        return complain(EXIT_DIFFERENT, path, "out of date", "it is not a regular file");
    size_t size = (size_t)file.st_size;
    void *bytes = size ? mmap(NULL, size, PROT_READ, MAP_PRIVATE, descriptor, 0) : NULL;
    if (bytes == MAP_FAILED) /* NOLINT(performance-no-int-to-ptr): POSIX defines it so */
        return cannot("read", path, errno);
    gg_status status = gg_job_check(job, bytes, size);
    clear_progress();
    if (bytes)
        munmap(bytes, size);
    if (status != GG_DIFFERENT)
        return report_status(job, status);
    complain(EXIT_DIFFERENT, path, "out of date", "run the same command without --check");
    const char *reason = gg_message_text(gg_job_error(job));
    return strcmp(reason, gg_status_text(status)) == 0
               ? EXIT_DIFFERENT
               : complain(EXIT_DIFFERENT, path, reason, NULL);
}

exit_code check_output(gg_job *job, const char *path)
{
    int descriptor = open(path, O_RDONLY | O_NONBLOCK);
    if (descriptor < 0)
        return complain(EXIT_DIFFERENT, path, "out of date", strerror(errno));
    exit_code code = check_descriptor(job, descriptor, path);
    close(descriptor);
    return code;
}
