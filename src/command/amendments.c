#include "command/command.h"

#include <string.h>

gg_status gg_amend(gg_amendments *amendments, const char *name, const char *value)
{
    const char *copy = value ? gg_pool_copy(amendments->pool, value, strlen(value)) : NULL;
    if (value && !copy)
        return GG_NO_MEMORY;
    return GG_APPEND(amendments->pool, amendments->items, amendments->count, amendments->capacity,
                     (struct gg_amendment){name, copy, .is_default = false});
}

gg_status gg_amend_default(gg_amendments *amendments, const char *name, const char *value)
{
    GG_TRY(gg_amend(amendments, name, value));
    amendments->items[amendments->count - 1].is_default = true;
    return GG_OK;
}
