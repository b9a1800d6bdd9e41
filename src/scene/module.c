/* Finds the module relative to the library or program that contains this code, so that an installed
 * tree can be moved. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): for       \
                       dladdr */

#include "scene/module.h"

#include "base/report.h"

#include <dlfcn.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Where to look for the module, relative to the folder of the library or the program. In order, the
 * paths serve a build folder, an installed library, an installed command, and the top of a build
 * that has gridglow as a subproject. */
static const char *const search_paths[] = {".", "gridglow", GG_MODULES_FROM_BIN,
                                           GG_MODULES_FROM_TOP};

static const gg_module *load_from(const char *folder, const char *relative_path)
{
    char path[PATH_MAX] = "";
    gg_append(path, sizeof path, "%s/%s/gridglow-fonts.so", folder, relative_path);
    /* GLib cannot be unloaded. */
    void *handle = dlopen(path, RTLD_LAZY | RTLD_LOCAL | RTLD_NODELETE);
    const gg_module *module = handle ? dlsym(handle, "gg_fonts_module") : NULL;
    return module && strcmp(module->version, GG_VERSION) == 0 ? module : NULL;
}

static const gg_module *load_near(const char *file)
{
    char folder[PATH_MAX];
    if (!strchr(file, '/') || !realpath(file, folder))
        return NULL;
    *strrchr(folder, '/') = '\0';
    const gg_module *module = NULL;
    for (size_t i = 0; i < GG_COUNT(search_paths) && !module; i++)
        module = load_from(folder, search_paths[i]);
    return module;
}

const gg_module *gg_load_module(void)
{
    Dl_info info;
    if (!dladdr(search_paths, &info)) /* a wholly static program can load nothing */
        return NULL;
    const char *folder =
        getuid() == geteuid() && getgid() == getegid() ? getenv("GRIDGLOW_MODULES") : NULL;
    if (folder && *folder)
        return load_from(folder, ".");
    const gg_module *module = info.dli_fname[0] == '/' ? load_near(info.dli_fname) : NULL;
    module = module ? module : load_near("/proc/self/exe");
    return module ? module : load_from(GG_MODULES, ".");
}
