/* Replaces a file atomically. After any failure the old file is intact, and no temporary file is
 * left. */
#include "cli/cli.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_LINKS = 40 };

bool sibling_path(const char *path, const char *name, char joined[PATH_SIZE])
{
    const char *slash = name[0] == '/' ? NULL : strrchr(path, '/');
    int length =
        snprintf(joined, PATH_SIZE, "%.*s%s", slash ? (int)(slash + 1 - path) : 0, path, name);
    errno = ENAMETOOLONG;
    return length >= 0 && length < PATH_SIZE;
}

/* realpath would not do, since it needs the target to exist. */
bool follow_links(const char *path, char target[PATH_SIZE])
{
    char link[PATH_SIZE];
    char next[PATH_SIZE];
    if (!sibling_path("", path, target))
        return false;
    for (int count = 0; count < MOST_LINKS; count++) {
        ssize_t length = readlink(target, link, sizeof link - 1);
        if (length < 0)
            return true;
        link[length] = '\0';
        if (!sibling_path(target, link, next))
            return false;
        memcpy(target, next, sizeof next);
    }
    errno = ELOOP;
    return false;
}

static bool copy_permissions(int descriptor, const char *target)
{
    struct stat old;
    if (stat(target, &old) != 0) {
        mode_t mask = umask(0);
        umask(mask);
        old.st_mode = 0666 & ~mask;
    } else if (fchown(descriptor, old.st_uid, old.st_gid) != 0 &&
               fchown(descriptor, (uid_t)-1, old.st_gid) != 0) {
        /* The old group could not be kept. The new group must not inherit its rights, so it gets no
         * more than other users have. */
        old.st_mode &= ~(mode_t)S_IRWXG | (old.st_mode & S_IRWXO) << 3;
    }
    /* Some file systems have no permissions to set. */
    return fchmod(descriptor, old.st_mode & 0777) == 0 || errno == EPERM || errno == ENOTSUP;
}

static bool holds_figure(int descriptor)
{
    char start[sizeof "gridglow "] = "";
    return pread(descriptor, start, sizeof start - 1, 0) > 0 && strcmp(start, "gridglow ") == 0;
}

/* A power cut can leave a renamed file empty, unless it was synced first. That is slow, so it is
 * done only for what could not be made again. */
static exit_code fill(gg_job *job, int descriptor, const char *target, const char *path,
                      bool is_recording)
{
    if (!copy_permissions(descriptor, target))
        return cannot("write", path, errno);
    CLI_TRY(write_to(job, descriptor, path));
    bool has_failed =
        (is_recording || holds_figure(descriptor)) && fsync(descriptor) != 0 && errno != EINVAL;
    return has_failed ? cannot("write", path, errno) : EXIT_DONE;
}

/* A rename would replace even a read-only file, so this checks for write permission. */
exit_code find_target(const char *path, char target[PATH_SIZE])
{
    char folder[PATH_SIZE];
    if (!follow_links(path, target) || (access(target, W_OK) != 0 && errno != ENOENT))
        return cannot("write", path, errno);
    if (!sibling_path(target, ".", folder) || access(folder, W_OK) != 0)
        return cannot("write in its directory", path, errno);
    return EXIT_DONE;
}

exit_code replace_file(gg_job *job, const char *path, bool is_recording)
{
    char target[PATH_SIZE];
    CLI_TRY(find_target(path, target));
    hold_signals(true);
    int descriptor =
        sibling_path(target, ".gridglow-XXXXXX", temporary_path) ? mkstemp(temporary_path) : -1;
    exit_code code = EXIT_FAILED;
    if (descriptor < 0) {
        cannot("write in its directory", path, errno);
    } else {
        hold_signals(false);
        code = close_after(fill(job, descriptor, target, path, is_recording), descriptor, path);
        hold_signals(true);
        if (code == EXIT_DONE && rename(temporary_path, target) != 0)
            code = cannot("write", path, errno);
        if (code != EXIT_DONE)
            unlink(temporary_path);
    }
    temporary_path[0] = '\0';
    hold_signals(false);
    return code;
}
