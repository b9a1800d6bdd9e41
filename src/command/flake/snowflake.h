/* The snowflake command: Beta's snowflake, or a variant grown from another start or stamp. */
#ifndef GG_COMMAND_FLAKE_SNOWFLAKE_H
#define GG_COMMAND_FLAKE_SNOWFLAKE_H

#include "command/result.h"
#include "solve/flake/snowflake.h"

typedef struct gg_grown_flake {
    gg_result result;
    gg_snowflake *flake;
} gg_grown_flake;

/* For the views of this command. */
static inline const gg_snowflake *gg_as_snowflake(const gg_result *result)
{
    assert(result->type == GG_SNOWFLAKE_RESULT);
    return ((const gg_grown_flake *)result)->flake;
}

#endif
