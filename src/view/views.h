/* The table of views. */
#ifndef GG_VIEW_VIEWS_H
#define GG_VIEW_VIEWS_H

#include "figure/panel.h"

/* A command's views from index 0, and NULL past the last. The first is its default for pictures,
 * and the last is the plainest. A NULL command lists every view. */
const gg_view *gg_view_at(const gg_command *command, size_t index);

/* The index of the command's view with this name, or -1. */
int gg_find_view(const gg_command *command, const char *name);

/* Whether a view acts on a group's options: it lists the group, or no view does. */
bool gg_view_takes(const gg_view *view, const gg_option_group *group);

#endif
