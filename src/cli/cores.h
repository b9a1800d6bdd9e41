/* How many cores this process can use. */
#ifndef GG_CLI_CORES_H
#define GG_CLI_CORES_H

int count_cores(int most);

/* The cores' worth of time that Linux's control groups allow, rounded up; or LONG_MAX. `root` is
 * the folder that has /proc and /sys, which is "" except in a test. */
long cores_in_quota(const char *root);

#endif
