/* A colour as four floats. It is a SIMD vector, so they are added or multiplied in one instruction
 * where the processor has one. */
#ifndef GG_BASE_RGBA_H
#define GG_BASE_RGBA_H

typedef float gg_rgba __attribute__((vector_size(4 * sizeof(float))));

#endif
