/* Turns a program's output into what a terminal showed, line by line. */
#ifndef GG_GRID_ANSI_REPLAY_H
#define GG_GRID_ANSI_REPLAY_H

#include "base/report.h"
#include "base/source.h"
#include "base/text/buffer.h"

/* Rewrites a UTF-8 source. Moves and erasures within a line are obeyed, concealed text becomes
 * spaces, and each line starts with the colours that earlier lines left on. The lines keep their
 * numbers. Codes between frames, and whatever is not understood, are left in place.
 *
 * With `cr_rewinds_line`, a CR goes back to the start of its line, unless the source has no LF and
 * erases nothing after a CR. Otherwise it ends a line. */
gg_status gg_replay_output(gg_source *source, int tab_width, bool cr_rewinds_line, gg_pool *pool,
                           gg_report *report);

#endif
