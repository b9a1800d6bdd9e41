#include "base/common.h"

const char *gg_version(void)
{
    return GG_VERSION;
}

const char *gg_status_text(gg_status status)
{
    static const char *const texts[] = {
        [GG_OK] = "done",
        [GG_BAD_INPUT] = "bad input",
        [GG_BAD_USAGE] = "bad usage",
        [GG_TOO_LARGE] = "past a limit",
        [GG_NO_MEMORY] = "out of memory",
        [GG_IO_FAILED] = "a read or write failed",
        [GG_CANCELLED] = "cancelled",
        [GG_DIFFERENT] = "the output differs",
    };
    return (size_t)status < GG_COUNT(texts) ? texts[status] : "unknown status";
}
