#include "command/command.h"

#include <string.h>

gg_status gg_amend(gg_amendments *amendments, const char *name, const char *value, bool is_default)
{
    const char *copy = value ? gg_pool_copy(amendments->pool, value, strlen(value)) : NULL;
    if (value && !copy)
        return GG_NO_MEMORY;
    return GG_APPEND(amendments->pool, amendments->items, amendments->count, amendments->capacity,
                     (struct gg_amendment){name, copy, is_default});
}
