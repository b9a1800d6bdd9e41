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

/* Only a build tree has the folder of the module's object files, so a path through it leads nowhere
 * else. An installed command must not run a file that merely lies beside it. */
#define IN_BUILD_TREE "/gridglow-fonts.so.p/.."

/* Where to look for the module, relative to the folder of the library or the program. In order, the
 * paths serve a build folder, an installed library, an installed command, and the top of a build
 * that has gridglow as a subproject. */
static const char *const search_paths[] = {("." IN_BUILD_TREE), "gridglow", GG_MODULES_FROM_BIN,
                                           (GG_MODULES_FROM_TOP IN_BUILD_TREE)};

static const gg_module *load_from(const char *folder, const char *relative_path,
                                  gg_module_fault *fault)
{
    char path[PATH_MAX] = "";
    gg_append(path, sizeof path, "%s/%s/gridglow-fonts.so", folder, relative_path);
    if (access(path, F_OK) != 0)
        return NULL;
    /* GLib cannot be unloaded. */
    void *handle = dlopen(path, RTLD_LAZY | RTLD_LOCAL | RTLD_NODELETE);
    const gg_module *module = handle ? dlsym(handle, "gg_fonts_module") : NULL;
    if (module && strcmp(module->version, GG_VERSION) == 0)
        return module;
    *fault = (gg_module_fault){"gridglow's font module, which cannot be loaded: "};
    gg_append(fault->text, sizeof fault->text, "%s",
              module ? "it belongs to another version of gridglow" : dlerror());
    return NULL;
}

static const gg_module *load_near(const char *file, gg_module_fault *fault)
{
    char folder[PATH_MAX];
    if (!strchr(file, '/') || !realpath(file, folder))
        return NULL;
    *strrchr(folder, '/') = '\0';
    const gg_module *module = NULL;
    for (size_t i = 0; i < GG_COUNT(search_paths) && !module; i++)
        module = load_from(folder, search_paths[i], fault);
    return module;
}

const gg_module *gg_load_module(gg_module_fault *fault)
{
    *fault = (gg_module_fault){"gridglow's font module, which is not installed; it is built with "
                               "Pango and cairo (libpango1.0-dev)"};
    Dl_info info;
    if (!dladdr(search_paths, &info)) /* a wholly static program can load nothing */
        return NULL;
    const char *folder =
        getuid() == geteuid() && getgid() == getegid() ? getenv("GRIDGLOW_MODULES") : NULL;
    if (folder && *folder)
        return load_from(folder, ".", fault);
    const gg_module *module = info.dli_fname[0] == '/' ? load_near(info.dli_fname, fault) : NULL;
    module = module ? module : load_near("/proc/self/exe", fault);
    return module ? module : load_from(GG_MODULES, ".", fault);
}
