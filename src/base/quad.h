/* A SIMD vector: four floats that are added or multiplied in one instruction, where the processor
 * has such an instruction. */
#ifndef GG_BASE_QUAD_H
#define GG_BASE_QUAD_H

typedef float gg_quad __attribute__((vector_size(4 * sizeof(float))));

#endif
