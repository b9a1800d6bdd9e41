/* Opens the files that a job reads. */
#include "cli/cli.h"

#include <errno.h>
#include <string.h>

bool is_same_file(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

static exit_code read_stream(gg_job *job, const char *option, const char *name, FILE *stream,
                             const char *output)
{
    struct stat source;
    struct stat target;
    if (fstat(fileno(stream), &source) != 0)
        return complain(EXIT_FAILED, name, "cannot read", strerror(errno));
    if (S_ISDIR(source.st_mode))
        return complain(EXIT_FAILED, name, "this is a directory; name a file in it", NULL);
    bool has_target = (output ? stat(output, &target) : fstat(fileno(stdout), &target)) == 0;
    if (has_target && S_ISREG(source.st_mode) && is_same_file(&source, &target))
        return complain(EXIT_FAILED, name,
                        "the output would overwrite this input; write it to another file", NULL);
    return report_status(job, gg_job_read(job, option, name, stream));
}

exit_code read_file(gg_job *job, const char *option, const char *path, const char *output)
{
    bool is_standard_input = strcmp(path, "-") == 0;
    if (is_standard_input && feof(stdin))
        return complain(EXIT_USAGE, NULL,
                        "standard input can be read only once; give the level as an operand, and "
                        "the rest as files",
                        NULL);
    if (is_standard_input)
        return read_stream(job, option, "<stdin>", stdin, output);
    FILE *stream = fopen(path, "rb");
    if (!stream)
        return complain(EXIT_FAILED, path, "cannot read", strerror(errno));
    exit_code code = read_stream(job, option, path, stream, output);
    (void)fclose(stream);
    return code;
}
