/* The table of views. */
#ifndef GG_VIEW_VIEWS_H
#define GG_VIEW_VIEWS_H

#include "figure/panel.h"

/* Returns a command's view at `index`, or NULL past the last. View 0 is the command's default for
 * pictures, and the last view is the plainest. If `command` is NULL or `draw`, all views are
 * listed. */
const gg_view *gg_view_at(const gg_command *command, size_t index);

/* The index of the command's view with this name, or -1. */
int gg_find_view(const gg_command *command, const char *name);

/* Whether a view accepts a group's options. A group that some view lists is only for the views that
 * list it. Every view accepts a group that no view lists. */
bool gg_view_takes(const gg_view *view, const gg_option_group *group);

#endif
