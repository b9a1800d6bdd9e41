/* Stands in for scene/module.c in WebAssembly, where there is no Pango and no system to have fonts.
 */
#include "scene/module.h"

const gg_module *gg_load_module(gg_module_fault *fault)
{
    *fault = (gg_module_fault){"the gridglow command, which has the system's fonts"};
    return NULL;
}
