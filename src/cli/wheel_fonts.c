/* Only the wheel's command has this file. The wheel brings its own fontconfig, to a system that may
 * have no fonts and no settings for it. So it also brings a font, and settings that add that font
 * to the system's. */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* This runs before main, since the environment must not change once there are threads. */
__attribute__((constructor)) static void use_font_settings(void)
{
    char folder[PATH_MAX];
    char path[PATH_MAX + sizeof GG_MODULES_FROM_BIN + sizeof "//fonts.conf"];
    if (!realpath("/proc/self/exe", folder))
        return;
    *strrchr(folder, '/') = '\0';
    (void)snprintf(path, sizeof path, "%s/%s/fonts.conf", folder, GG_MODULES_FROM_BIN);
    if (access(path, R_OK) == 0)
        (void)setenv("FONTCONFIG_FILE", path, 0); /* the user's own setting stays */
}
