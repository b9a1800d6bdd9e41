/* The table of views. */
#ifndef GG_VIEW_VIEWS_H
#define GG_VIEW_VIEWS_H

#include "figure/panel.h"

/* Each from index 0, and NULL past the last: all views, and a command's, from its default on. */
const gg_view *gg_view_at(size_t index);
const gg_view *gg_view_of(const gg_command *command, size_t index);

/* Whether a view acts on an option. */
bool gg_view_takes(const gg_view *view, const gg_option *option);

#endif
