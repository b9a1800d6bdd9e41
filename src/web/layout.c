/* The editor reads these structs by their offsets, which editor/calls.ts lists. If one of them
 * moves, the build fails here. */
#include <gridglow/edit.h>

#define HOLDS(condition) _Static_assert(sizeof(void *) != 4 || (condition), #condition)

HOLDS(offsetof(gg_token, start) == 12 && offsetof(gg_token, command) == 24);
HOLDS(offsetof(gg_handle, kind) == 16 && sizeof(gg_handle) == 24);
HOLDS(offsetof(gg_thing, outline) == 16 && offsetof(gg_thing, step) == 32);
HOLDS(offsetof(gg_spot, corners) == 24 && offsetof(gg_spot, value) == 120 &&
      sizeof(gg_spot) == 184);
HOLDS(offsetof(gg_gesture, what) == 12 && sizeof(gg_gesture) == 24);
