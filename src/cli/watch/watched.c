/* Notices when a file changes. It looks at each file's name again and again, which works on any
 * file system, and also when an editor saves by replacing the file. */
#include "cli/cli.h"

#include <stdlib.h>
#include <string.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

static struct stat look_at(const char *path)
{
    struct stat file;
    if (stat(path, &file) != 0)
        memset(&file, 0, sizeof file);
    return file;
}

void watch_file(watched *inputs, const char *path)
{
    for (int i = 0; i < inputs->count; i++)
        if (strcmp(inputs->files[i].path, path) == 0)
            return;
    char *copy = inputs->count < MOST_WATCHED ? strdup(path) : NULL;
    if (!copy)
        return;
    inputs->files[inputs->count].path = copy;
    inputs->files[inputs->count++].seen = look_at(path);
}

void forget_files(watched *inputs)
{
    while (inputs->count > 0)
        free(inputs->files[--inputs->count].path);
}

bool has_changed(watched *inputs)
{
    bool differs = false;
    for (int i = 0; i < inputs->count; i++) {
        struct stat now = look_at(inputs->files[i].path);
        struct stat *seen = &inputs->files[i].seen;
        differs |= !is_same_file(&now, seen) || now.st_size != seen->st_size ||
                   now.st_mode != seen->st_mode || now.st_mtim.tv_sec != seen->st_mtim.tv_sec ||
                   now.st_mtim.tv_nsec != seen->st_mtim.tv_nsec;
        *seen = now;
    }
    return differs;
}
