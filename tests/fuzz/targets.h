/* The fuzz targets. Each aborts if a promise of the library is broken. */
#ifndef FUZZ_TARGETS_H
#define FUZZ_TARGETS_H

#include <stddef.h>
#include <stdint.h>

/* `target` is the name of a folder of the corpus. */
void fuzz(const char *target, const uint8_t *data, size_t size);

#endif
