/* gridglow solves grid puzzles and draws them. This header includes the whole API.
 *
 * The library keeps no global state and never prints, exits or aborts; but Pango, which it loads
 * for system fonts and PDF, aborts if memory runs out. Separate objects may be used from separate
 * threads. Pointer arguments must not be NULL unless their comment allows it. */
#ifndef GRIDGLOW_GRIDGLOW_H
#define GRIDGLOW_GRIDGLOW_H

#include <gridglow/base.h>
#include <gridglow/catalog.h>
#include <gridglow/crystal.h>
#include <gridglow/edit.h>
#include <gridglow/job.h>
#include <gridglow/play.h>
#include <gridglow/room.h>
#include <gridglow/slide.h>
#include <gridglow/snowflake.h>

#endif
