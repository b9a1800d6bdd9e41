/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#define _GNU_SOURCE /* for sched_getaffinity */

#include "cli/cores.h"

#include <fcntl.h>
#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { TEXT_SIZE = 8192 };

/* Reads a small file of the system's. A missing file gives an empty text. */
static char *read_text(const char *folder, const char *name, char text[TEXT_SIZE])
{
    char path[2 * TEXT_SIZE];
    (void)snprintf(path, sizeof path, "%s/%s", folder, name);
    int file = open(path, O_RDONLY);
    ssize_t size = file >= 0 ? read(file, text, TEXT_SIZE - 1) : 0;
    text[size > 0 ? size : 0] = '\0';
    if (file >= 0)
        close(file);
    return text;
}

static long cores_in(long quota, long period)
{
    return quota > 0 && period > 0 ? (quota - 1) / period + 1 : LONG_MAX;
}

/* In version 2 of control groups, the
 * process's own group may have a quota, and so may each group above it. Of version 1, only the
 * group at the top of a container is read. */
long cores_in_quota(const char *root)
{
    char text[TEXT_SIZE + 1] = "\n";
    char group[TEXT_SIZE];
    (void)snprintf(group, sizeof group, "%s/sys/fs/cgroup/cpu", root);
    long old_quota = strtol(read_text(group, "cpu.cfs_quota_us", text + 1), NULL, 10);
    if (old_quota > 0)
        return cores_in(old_quota, strtol(read_text(group, "cpu.cfs_period_us", text), NULL, 10));
    /* Version 2 has the line that starts with "0::". Any lines of version 1 come before it. */
    read_text(root, "proc/self/cgroup", text + 1);
    const char *path = strstr(text, "\n0::/");
    if (!path)
        return LONG_MAX;
    path += strlen("\n0::");
    (void)snprintf(group, sizeof group, "%s/sys/fs/cgroup%.*s", root, (int)strcspn(path, "\n"),
                   path);
    long least = LONG_MAX;
    for (; strlen(group) > strlen(root) + strlen("/sys/fs"); *strrchr(group, '/') = '\0') {
        char *period = NULL;
        long quota = strtol(read_text(group, "cpu.max", text), &period, 10);
        long cores = cores_in(quota, strtol(period, NULL, 10));
        least = cores < least ? cores : least;
    }
    return least;
}

/* The cores that this process may run on, which can be fewer than the machine has. */
static long cores_allowed(void)
{
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores > 1 ? cores : 1;
}

int count_cores(int most)
{
    long allowed = cores_allowed();
    long quota = cores_in_quota("");
    long usable = quota < allowed ? quota : allowed;
    return usable < most ? (int)usable : most;
}
