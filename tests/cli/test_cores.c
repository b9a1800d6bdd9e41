#include "support/testing.h"

#include "cli/cores.h"

#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

static void put_file(const char *path, const char *contents)
{
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    assert_true(fputs(contents, file) >= 0 && fclose(file) == 0);
}

TEST(a_quota_is_found_whatever_lines_come_before_its_group)
{
    static const char *const folders[] = {"proc",   "proc/self",     "sys",
                                          "sys/fs", "sys/fs/cgroup", "sys/fs/cgroup/job"};
    char root[] = "cores-XXXXXX";
    assert_non_null(mkdtemp(root));
    for (size_t i = 0; i < GG_COUNT(folders); i++)
        assert_int_equal(mkdir(format("%s/%s", root, folders[i]), 0700), 0);
    const char *groups = format("%s/proc/self/cgroup", root);
    const char *quota = format("%s/sys/fs/cgroup/job/cpu.max", root);
    put_file(quota, "250000 100000\n");
    put_file(groups, "0::/job/step\n");
    assert_int_equal(cores_in_quota(root), 3);
    put_file(groups, "10:net_cls:/\n1:name=systemd:/other\n0::/job\n");
    assert_int_equal(cores_in_quota(root), 3);
    put_file(groups, "0::/other\n");
    assert_int_equal(cores_in_quota(root), LONG_MAX);
    assert_true(remove(groups) == 0 && remove(quota) == 0);
    for (size_t i = GG_COUNT(folders); i-- > 0;)
        assert_int_equal(rmdir(format("%s/%s", root, folders[i])), 0);
    assert_int_equal(rmdir(root), 0);
}

SUITE(CASE(a_quota_is_found_whatever_lines_come_before_its_group))
