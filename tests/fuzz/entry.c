/* libFuzzer's way in. GRIDGLOW_FUZZ names the target. */
#include "fuzz/targets.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *target = getenv("GRIDGLOW_FUZZ");
    fuzz(target ? target : "room", data, size);
    return 0;
}
